import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { useBackHandler } from "../lib/router";
import { useKeys } from "../lib/useKeys";
import { Button } from "../ui";

interface Props {
  yes: string;
  no: string;
  onYes: () => void;
  onNo: () => void;
  /** The end of the row that was tapped. The no lies there, for a second tap to land on. */
  askedFrom: "start" | "end";
  /** A button that stays in the middle. */
  children?: ComponentChildren;
}

/** Takes the place of the dock's buttons to ask for a yes, so that every card stays in view. */
export function Confirmation({ yes, no, onYes, onNo, askedFrom, children }: Props) {
  const row = useRef<HTMLDivElement>(null);
  useBackHandler(onNo);
  useKeys((key) => {
    if (key === "Escape") onNo();
    return key === "Escape";
  });
  useLayoutEffect(() => {
    row.current?.querySelector<HTMLElement>(".dock-no")?.focus({ preventScroll: true });
  }, []);
  const buttons = [
    <Button key="yes" tone="primary" onClick={onYes}>
      {yes}
    </Button>,
    children,
    <Button key="no" class="dock-no" onClick={onNo}>
      {no}
    </Button>,
  ];
  return (
    <div ref={row} class="dock-buttons dock-confirmation">
      {askedFrom === "end" ? buttons : buttons.reverse()}
    </div>
  );
}
