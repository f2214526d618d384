import { CardRow } from "../../cards";
import { type CentreProps, chipsWord, type Names, nameAt, shortNames } from "../../game-kit";
import { defineTexts, formatChips } from "../../lib/i18n";
import type { SamLocView } from "../../wire";
import { chopCry, describeEvent } from "./narration";
import { t as words } from "./texts";

const t = defineTexts({
  vi: {
    anyoneForSam: "Có ai báo sâm?",
    inSecret: "Có ai báo sâm? Trả lời kín",
    leads: (name: string) => `${name} đi trước`,
    leadsUnlessSam: (name: string) => `Không ai báo thì ${name} đi trước`,
    because: { winner: " vì thắng ván trước", lowest: " vì có lá nhỏ nhất" },
    outranks: (count: number) => `${count} nhà cùng báo: ai đến lượt trước thì được sâm.`,
    takes: (name: string, chips: string) => `${name} ăn ${chips} ${chipsWord()}`,
    getsBack: (name: string, chips: string) => `${name} lấy lại ${chips} ${chipsWord()}`,
  },
  en: {
    anyoneForSam: "Anyone for sâm?",
    inSecret: "Anyone for sâm? Answers are secret",
    leads: (name) => `${name} leads`,
    leadsUnlessSam: (name) => `With no sâm, ${name} leads`,
    because: { winner: " as the last winner", lowest: " for holding the lowest card" },
    outranks: (count) => `${count} declared, and the first in playing order has it.`,
    takes: (name, chips) => `${name} takes ${chips}`,
    getsBack: (name, chips) => `${name} gets ${chips} back`,
  },
});

/** The declarations, chặt or báo 1 that came with the latest move. */
function news(view: SamLocView, names: Names): string[] {
  const since = view.log.findLastIndex(({ kind }) => kind === "lead" || kind === "beat");
  const events = view.log.slice(since + 1);
  const outranked = events.filter(({ kind }) => kind === "outranked").length;
  return events.flatMap((event) => {
    const { kind, seat, victim } = event;
    const chips = formatChips(event.chips ?? 0);
    if (kind === "chop") return `${chopCry(event)} ${t().takes(nameAt(names, seat), chips)}`;
    if (kind === "chop_return") return t().getsBack(nameAt(names, victim), chips);
    if (kind === "declare" && outranked) {
      return [describeEvent(event, view, names), t().outranks(outranked + 1)];
    }
    return kind === "declare" || kind === "one_left" ? describeEvent(event, view, names) : [];
  });
}

function whyFirst({ view, lastWinner }: CentreProps<SamLocView>): string {
  if (lastWinner === view.first) return t().because.winner;
  return lastWinner === null && view.rules.first_lead === "lowest" ? t().because.lowest : "";
}

/** What the mat says when there is no news. */
function notes(props: CentreProps<SamLocView>): string[] {
  const { view, names } = props;
  const { last_played: played, phase, rules } = view;
  if (played) {
    const what = view.is_lead && phase === "play" ? words().roundOver : words().kinds[played.kind];
    return [`${nameAt(names, played.seat)} · ${what}`];
  }
  const first = nameAt(names, view.first);
  if (phase !== "window") return phase === "play" ? [t().leads(first) + whyFirst(props)] : [];
  const isSecret = rules.sam_priority === "order";
  const question = isSecret ? t().inSecret : t().anyoneForSam;
  // Under these rules the first lead bears on the answer, or tells something of a hand.
  const isLeadTold = isSecret || rules.first_lead === "lowest";
  return isLeadTold ? [question, t().leadsUnlessSam(first) + whyFirst(props)] : [question];
}

export function Centre(props: CentreProps<SamLocView>) {
  const { view } = props;
  const names = shortNames(props.names);
  const played = view.last_played;
  const isSpent = view.is_lead && view.phase === "play";
  const lines = news(view, names);
  return (
    <div class="samloc-centre" data-caption>
      {played && (
        <div class="samloc-played" key={played.cards.join()} data-spent={isSpent || undefined}>
          <CardRow cards={played.cards} />
        </div>
      )}
      {lines.length > 0 ? (
        <p class="mat-note samloc-news">
          {lines.map((line) => (
            <span key={line}>{line}</span>
          ))}
        </p>
      ) : (
        notes({ ...props, names }).map((note) => (
          <p key={note} class="mat-note">
            {note}
          </p>
        ))
      )}
    </div>
  );
}
