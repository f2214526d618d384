import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { isEverybodyMuted, setMuted } from "../../lib/muting";
import { me } from "../../session";
import { Button, IconButton, toast } from "../../ui";
import type { ChatLine } from "../../wire";
import { canRemove, RemoveDialog } from "../dialogs/PersonDialog";
import { Face, MarkedName } from "../people";
import type { TableClient } from "../TableClient";
import { t as page } from "../texts";
import { isMine } from "./ChatState";
import { t } from "./texts";
import { Words } from "./Words";

const NEAR_THE_END_PX = 40;

interface LineProps {
  table: TableClient;
  line: ChatLine;
  onRemove: () => void;
}

function Line({ table, line, onRemove }: LineProps) {
  const info = table.info.value;
  const speaker = { info, player: line.player, name: line.name };
  const [isOpen, setOpen] = useState(false);
  const item = useRef<HTMLLIElement>(null);
  useLayoutEffect(() => {
    if (isOpen) item.current?.scrollIntoView({ block: "nearest" });
  }, [isOpen]);

  async function report() {
    const { id, name: _, seal = "", ...said } = line;
    if (await table.send({ type: "report", line: id, quote: { ...said, seal } }))
      toast(t().reported);
  }

  return (
    <li ref={item} class="chat-line" data-mine={isMine(line) || undefined}>
      {!isMine(line) && <Face {...speaker} />}
      <p>
        <b class={isMine(line) ? "sr-only" : undefined}>
          <MarkedName {...speaker} />
        </b>{" "}
        <Words text={line.text} phrase={line.phrase} to={line.to} />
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
          {canRemove(table, line.player) && <Button onClick={onRemove}>{page().remove}</Button>}
        </div>
      )}
    </li>
  );
}

/** Follows the latest line, unless the reader has scrolled back. */
export function Lines({ table }: { table: TableClient }) {
  const box = useRef<HTMLDivElement>(null);
  const isFollowing = useRef(true);
  const [unwelcome, setUnwelcome] = useState<ChatLine | null>(null);
  const lines = table.chat.lines.value;
  const unsent = table.chat.unsent.value;
  const isLive = table.status.value === "live";
  const silenced = table.chat.silenced.value;

  function follow() {
    if (isFollowing.current) box.current?.scrollTo(0, box.current.scrollHeight);
  }

  useLayoutEffect(() => {
    table.chat.markRead();
    follow();
  }, [lines, unsent, isLive]);

  // The box gets its size when its sheet opens, and loses some when the keyboard comes up.
  useLayoutEffect(() => {
    const observer = new ResizeObserver(follow);
    if (box.current) observer.observe(box.current);
    return () => observer.disconnect();
  }, []);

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
        {lines.length + unsent.length === 0 && <p class="hint">{t().empty}</p>}
        <ol>
          {lines.map((line) => (
            <Line key={line.id} table={table} line={line} onRemove={() => setUnwelcome(line)} />
          ))}
          {unsent.map(({ id, text = null, phrase = null }) => (
            // It is read out when it arrives.
            <li key={id} class="chat-line" data-mine data-unsent aria-hidden={isLive}>
              <p>
                <Words text={text} phrase={phrase} />
              </p>
            </li>
          ))}
        </ol>
        {unsent.length > 0 && !isLive && <p class="chat-waiting">{t().waiting}</p>}
      </div>
      {(isEverybodyMuted.value || silenced.length > 0) && (
        <Button tone="quiet" class="chat-unmute" onClick={unmute}>
          {isEverybodyMuted.value ? t().everybodyMuted : t().muted(silenced.length)}
        </Button>
      )}
      {unwelcome && (
        <RemoveDialog
          table={table}
          player={unwelcome.player}
          name={unwelcome.name}
          onClose={() => setUnwelcome(null)}
        />
      )}
    </>
  );
}
