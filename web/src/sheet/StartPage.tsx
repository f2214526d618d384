import { useContext, useEffect, useState } from "preact/hooks";
import {
  isWhole,
  LinkedSet,
  type NamedSetup,
  recallChoice,
  rememberChoice,
  SHEET_GAME,
} from "../house-rules";
import { formatDate } from "../lib/dates";
import { go, links, type PageProps } from "../lib/router";
import { refusalOf, send } from "../net/api";
import { refusalText } from "../net/refusals";
import { RoomContext } from "../session";
import { Button, Form, Icon, Page } from "../ui";
import type { NewSheet, SheetKeys, Terms } from "../wire";
import { NameInput } from "./NameInput";
import { recents, tokenOf } from "./stored";
import { MOST_STAKE, setupOf, TermsFields } from "./TermsFields";
import { t } from "./texts";
import { recallTokens } from "./tokens";
import "./sheet.css";

const MOST_NAMES = 8;
const LAST_SHEET = "last-sheet";

function firstTerms(linked?: NamedSetup): Terms {
  const { stake, rules } = recallChoice(LAST_SHEET);
  return {
    stake: isWhole(stake, 1, MOST_STAKE) ? stake : 1,
    rules: linked?.rules ?? rules,
  };
}

function StartForm({ linked }: { linked?: NamedSetup }) {
  const [names, setNames] = useState(["", "", "", ""]);
  const [terms, setTerms] = useState(() => firstTerms(linked));
  const given = names.filter((name) => name.trim());

  async function start() {
    const wanted: NewSheet = { names: given, ...terms };
    const { id, token } = await send<SheetKeys>("POST", "sheets", wanted);
    tokenOf(id).set(token);
    rememberChoice(LAST_SHEET, setupOf(terms));
    go(links.sheet(id));
  }

  return (
    <Form label={t().start} disabled={given.length < 2} onSubmit={start}>
      <fieldset class="field sheet-names">
        <legend class="field-label">{t().players}</legend>
        {names.map((name, index) => (
          <NameInput
            key={index}
            label={t().nthName(index + 1)}
            name={name}
            onInput={(typed) => setNames(names.map((old, at) => (at === index ? typed : old)))}
          />
        ))}
        {names.length < MOST_NAMES && (
          <Button tone="quiet" icon="plus" onClick={() => setNames([...names, "", ""])}>
            {t().moreNames}
          </Button>
        )}
      </fieldset>
      <TermsFields value={terms} linked={linked} onChange={setTerms} />
    </Form>
  );
}

function RecentSheets() {
  return (
    <section class="stack">
      <h2 class="section-title">{t().recent}</h2>
      {recents.get().map(({ id, names, games, openedAt }) => (
        <a key={id} class="door panel" href={links.sheet(id)}>
          <span class="door-words sheet-recent">
            <strong>{names.join(", ")}</strong>
            <small>
              {openedAt && `${formatDate(openedAt)} · `}
              {t().gameCount(games)}
              {!tokenOf(id).get() && ` · ${t().readOnly}`}
            </small>
          </span>
          <Icon name="next" />
        </a>
      ))}
    </section>
  );
}

function Start({ linked }: { linked?: NamedSetup }) {
  const hasRoom = useContext(RoomContext) !== null;
  useEffect(() => {
    if (hasRoom) recallTokens().catch(refusalOf);
  }, [hasRoom]);
  return (
    <Page title={t().title}>
      <div class="sheet-columns">
        <section class="sheet-card paper">
          <h2>{t().newSheet}</h2>
          <p class="hint">{t().lead}</p>
          {hasRoom ? (
            <StartForm linked={linked} />
          ) : (
            <p role="status">{refusalText("unreachable")}</p>
          )}
        </section>
        {recents.get().length > 0 && <RecentSheets />}
      </div>
      <p class="home-note">{t().onlyPoints}</p>
    </Page>
  );
}

/** The address may hold a set of house rules to start from. */
export default function StartPage({ subject }: PageProps) {
  const hasRoom = useContext(RoomContext) !== null;
  if (!subject || !hasRoom) return <Start />;
  return (
    <LinkedSet packed={subject} game={SHEET_GAME}>
      {(set) => <Start linked={set} />}
    </LinkedSet>
  );
}
