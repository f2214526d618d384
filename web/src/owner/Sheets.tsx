import { useState } from "preact/hooks";
import { defineTexts } from "../lib/i18n";
import { links } from "../lib/router";
import { ShareLink } from "../sharing";
import { Action, StackedDialog } from "../ui";
import type { SheetKeys, SheetRow } from "../wire";
import { ask } from "./api";
import { formatMoment, PaperList, Row } from "./components";

const t = defineTexts({
  vi: {
    title: "Sổ ghi điểm",
    none: "Chưa có sổ ghi điểm nào.",
    games: (count: number) => `${count} ván`,
    keptBy: (names: string) => `${names} giữ sổ`,
    issue: "Cấp quyền ghi",
    link: "Đường dẫn của người giữ sổ",
    hint: (names: string) =>
      `Bạn chỉ gửi cho người giữ sổ của ${names}. Ai có đường dẫn này đều sửa hoặc xoá được sổ.`,
  },
  en: {
    title: "Score sheets",
    none: "There are no score sheets yet.",
    games: (count) => `${count} ${count === 1 ? "game" : "games"}`,
    keptBy: (names) => `kept by ${names}`,
    issue: "Issue a keeper's link",
    link: "Keeper's link",
    hint: (names) =>
      `Send it only to whoever keeps the score for ${names}. Anybody with this link can change or delete the sheet.`,
  },
});

function SheetLine({ sheet: { id, names, games, changed_at, keepers } }: { sheet: SheetRow }) {
  const [token, setToken] = useState<string | null>(null);
  const issue = async () => setToken((await ask<SheetKeys>("keeper-link", { target: id })).token);
  const facts = [
    changed_at && formatMoment(changed_at),
    t().games(games),
    keepers.length && t().keptBy(keepers.join(", ")),
  ];
  return (
    <Row
      title={<a href={links.sheet(id)}>{names.join(", ")}</a>}
      note={facts.filter(Boolean).join(" · ")}
    >
      <Action label={t().issue} tone="quiet" act={issue} />
      {token && (
        <StackedDialog title={t().link} onClose={() => setToken(null)}>
          <p>{t().hint(names.join(", "))}</p>
          <ShareLink link={links.keeper(token)} label={t().link} />
        </StackedDialog>
      )}
    </Row>
  );
}

/** The room's score sheets, for when a keeper has lost the way to theirs. */
export function Sheets() {
  return (
    <PaperList<SheetRow>
      verb="sheets"
      title={t().title}
      whenEmpty={t().none}
      drawRow={(sheet) => <SheetLine key={sheet.id} sheet={sheet} />}
    />
  );
}
