import { useEffect, useState } from "preact/hooks";
import { links, route } from "../lib/router";
import { me, type Namesake, namesake } from "../session";
import { Avatar, Button, Loaded, Opener, StackedDialog } from "../ui";
import type { KnownFace } from "../wire";
import { fetchFaces } from "./api";
import { SignInForm } from "./forms";
import { t as entering } from "./gateTexts";
import { t } from "./knockTexts";
import { knockAs } from "./ownKnock";
import { t as account } from "./texts";
import "./account.css";

function OwnWaysIn() {
  return (
    <>
      <p class="hint">{t().ownWaysIn}</p>
      <Opener label={account().signIn} tone="primary">
        {() => <SignInForm />}
      </Opener>
      <a class="btn" href={links.move()}>
        {account().enterCode}
      </a>
    </>
  );
}

function Question({ name, invitation, answer }: Namesake) {
  const [askedAt] = useState(route.peek());
  const isSettled = me.value !== null || route.value !== askedAt;
  useEffect(() => {
    if (isSettled) answer(false);
  }, [isSettled]);

  const offer = (faces: KnownFace[], token: string) =>
    faces.map((face) => (
      <Button
        key={face.id}
        tone="primary"
        class="btn-large namesake"
        onClick={() => knockAs(face, token).then(() => answer(false))}
      >
        <Avatar name={face.name} avatar={face.avatar} />
        {t().itIsMe(face.name)}
        {faces.length > 1 && ` (${entering().games(face.games)})`}
      </Button>
    ));

  return (
    <StackedDialog title={t().isThisYou} onClose={() => answer(false)}>
      <p>{t().nameKnown(name.trim())}</p>
      {invitation ? (
        <Loaded load={() => fetchFaces(invitation, name)}>
          {(faces) => (faces.length > 0 ? offer(faces, invitation) : <OwnWaysIn />)}
        </Loaded>
      ) : (
        <OwnWaysIn />
      )}
      <Button onClick={() => answer(true)}>{t().somebodyNew}</Button>
    </StackedDialog>
  );
}

export default function IsThisYou() {
  return namesake.value && <Question {...namesake.value} />;
}
