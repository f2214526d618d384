import { useId, useState } from "preact/hooks";
import { defineTexts } from "../lib/i18n";
import { go, links } from "../lib/router";
import { refusalOf, request } from "../net/api";
import { type RefusalCode, refusalText } from "../net/refusals";
import { Problem } from "../ui";
import type { EventView, TableRef } from "../wire";
import "./sharing.css";

const EVENT_CODE_LENGTH = 8;

const t = defineTexts({
  vi: {
    code: "Mã bàn, mã giải hoặc đường dẫn",
    codeExample: "Ví dụ: K7M2XP",
    enter: "Vào",
    codeProblems: {
      bad_request:
        "Mã bàn gồm sáu chữ cái không dấu hoặc chữ số, ví dụ K7M2XP. Mã giải thì có tám.",
      not_found: "Không có giải nào mang mã này. Bạn xem lại mã nhé.",
      no_such_table: "Không có bàn nào mang mã này. Bạn xem lại mã, hoặc có thể bàn đã đóng.",
    } as Record<string, string>,
  },
  en: {
    code: "Table code, event code or link",
    codeExample: "Such as K7M2XP",
    enter: "Go",
    codeProblems: {
      bad_request: "A table code is six letters or digits, such as K7M2XP. An event's has eight.",
      not_found: "No event has that code. Please check it.",
      no_such_table: "No table has that code. Check it, or the table may have closed.",
    },
  },
});

const visitTable = (code: string) =>
  request<TableRef>("GET", `tables/${code}`).then(({ id }) => go(links.table(id)));

const visitEvent = (code: string) =>
  request<EventView>("GET", `events/${code}?top=1`).then(({ id }) => go(links.event(id)));

/** The code in a pasted link, or else what was typed, without its spaces and dashes. */
function readCode(typed: string): string {
  const text = typed.normalize("NFKC");
  const linked =
    /(?:(?:#|%23)(?:\/invite\/\w+)?\/(?:t|e|tv)\/|[?&][te]=|%3F[te]%3D)([0-9a-z]+)/i.exec(
      text,
    )?.[1];
  return (linked ?? text.replace(/[\s\p{P}\p{Cf}]/gu, "")).toUpperCase();
}

export function CodeForm() {
  const id = useId();
  const [typed, setTyped] = useState("");
  const [refusal, setRefusal] = useState<RefusalCode | null>(null);

  async function submit(event: Event) {
    event.preventDefault();
    const code = readCode(typed);
    if (!/^[0-9A-Z]{1,20}$/.test(code)) return setRefusal("bad_request");
    const visit = code.length === EVENT_CODE_LENGTH ? visitEvent : visitTable;
    setRefusal(await visit(code).then(() => null, refusalOf));
  }

  return (
    <form class="code-form field" onSubmit={submit}>
      <label class="field-label" for={id}>
        {t().code}
      </label>
      <div class="field-row">
        <input
          id={id}
          class="input"
          value={typed}
          placeholder={t().codeExample}
          autocomplete="off"
          autocapitalize="characters"
          spellcheck={false}
          enterKeyHint="go"
          aria-invalid={refusal !== null}
          onInput={(event) => {
            setTyped(event.currentTarget.value);
            setRefusal(null);
          }}
        />
        <button type="submit" class="btn btn-gold">
          {t().enter}
        </button>
      </div>
      <Problem text={refusal && (t().codeProblems[refusal] ?? refusalText(refusal))} />
    </form>
  );
}
