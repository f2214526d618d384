import type { ComponentChildren } from "preact";
import { Avatar, Button } from "../ui";
import type { KnownFace } from "../wire";
import { t } from "./gateTexts";
import { knockAs } from "./ownKnock";
import "./account.css";

interface Props {
  faces: KnownFace[];
  invitation: string;
  /** A tile that goes before them. */
  children?: ComponentChildren;
}

/** A tap on a face asks the owners to let this browser in as that person. */
export function FaceGrid({ faces, invitation, children }: Props) {
  if (faces.length === 0) return null;
  const hasNamesake = (face: KnownFace) => faces.some((it) => it !== face && it.name === face.name);
  return (
    <div class="faces">
      {children}
      {faces.map((face) => (
        <Button key={face.id} tone="quiet" onClick={() => knockAs(face, invitation)}>
          <Avatar name={face.name} avatar={face.avatar} />
          <bdi>{face.name}</bdi>
          {hasNamesake(face) && <small>{t().games(face.games)}</small>}
        </Button>
      ))}
    </div>
  );
}
