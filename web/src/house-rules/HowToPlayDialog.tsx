import type { ComponentChildren, ComponentProps } from "preact";
import { loadChunk } from "../net/upgrade";
import { Dialog, Loaded, ScrollableText } from "../ui";
import type { HowToPlay } from "./HowToPlay";

const load = () => loadChunk(import("./HowToPlay"));

interface Props extends ComponentProps<typeof HowToPlay> {
  title: string;
  onClose: () => void;
  /** Goes above the rules. */
  children?: ComponentChildren;
}

/** A game's rules, which are fetched when it first opens. */
export function HowToPlayDialog({ title, onClose, children, ...terms }: Props) {
  return (
    <Dialog title={title} onClose={onClose}>
      <ScrollableText>
        {children}
        <Loaded load={load}>{({ HowToPlay }) => <HowToPlay {...terms} />}</Loaded>
      </ScrollableText>
    </Dialog>
  );
}
