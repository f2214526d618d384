import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { isProgramAt, markedNameOf } from "../../session/names";
import { me } from "../../session/session";
import { Button, IconButton } from "../../ui/Button";
import { toast } from "../../ui/toast";
import type { ChatLine } from "../../wire";
import type { TableClient } from "../TableClient";
import { isEverybodyMuted, isMine, setMuted } from "./muting";
import { t } from "./texts";
import { Words } from "./Words";

const NEAR_THE_END_PX = 40;

function Line({ table, line }: { table: TableClient; line: ChatLine }) {
  const [isOpen, setOpen] = useState(false);
  const item = useRef<HTMLLIElement>(null);
  useLayoutEffect(() => {
    if (isOpen) item.current?.scrollIntoView({ block: "nearest" });
  }, [isOpen]);

  async function report() {
    if (await table.send({ type: "report", line: line.id })) toast(t().reported);
  }

  return (
    <li ref={item} class="chat-line" data-mine={isMine(line) || undefined}>
      <p>
        <b class={isMine(line) ? "sr-only" : "one-line"}>
          {markedNameOf({ ...line, is_program: isProgramAt(table.info.value, line.player) })}
        </b>{" "}
        <Words text={line.text} phrase={line.phrase} />
      </p>
      {!isMine(line) && (
        <IconButton
          icon="more"
          label={t().about(line.name)}
          aria-expanded={isOpen}
          onClick={() => setOpen(!isOpen)}
        />
      )}
      {isOpen && (
        <div class="button-row">
          <Button onClick={() => setMuted(line.player, true)}>{t().mute(line.name)}</Button>
          {me.value && <Button onClick={report}>{t().report}</Button>}
        </div>
      )}
    </li>
  );
}

/** Follows the latest line, unless the reader has scrolled back. */
export function Lines({ table }: { table: TableClient }) {
  const box = useRef<HTMLDivElement>(null);
  const isFollowing = useRef(true);
  const lines = table.chat.lines.value;
  const silenced = table.chat.silenced.value;

  useLayoutEffect(() => {
    table.chat.markRead();
    // A dialog has no size until its own effect has opened it.
    queueMicrotask(() => {
      if (isFollowing.current) box.current?.scrollTo(0, box.current.scrollHeight);
    });
  }, [lines]);

  function noteScroll({ currentTarget: list }: { currentTarget: HTMLElement }) {
    isFollowing.current = list.scrollHeight - list.scrollTop - list.clientHeight < NEAR_THE_END_PX;
  }

  function unmute() {
    if (isEverybodyMuted.value) isEverybodyMuted.value = false;
    else for (const player of silenced) setMuted(player, false);
  }

  return (
    <>
      <div
        ref={box}
        class="chat-lines"
        role="log"
        aria-label={t().lines}
        // biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, so a keyboard must reach it
        tabIndex={0}
        onScroll={noteScroll}
      >
        {lines.length === 0 && <p class="hint">{t().empty}</p>}
        <ol>
          {lines.map((line) => (
            <Line key={line.id} table={table} line={line} />
          ))}
        </ol>
      </div>
      {(isEverybodyMuted.value || silenced.length > 0) && (
        <Button tone="quiet" class="chat-unmute" onClick={unmute}>
          {isEverybodyMuted.value ? t().everybodyMuted : t().muted(silenced.length)}
        </Button>
      )}
    </>
  );
}
