import type { ComponentChildren } from "preact";
import { links } from "../lib/router";
import { me, useRoom } from "../session";
import { common, Notice, Page } from "../ui";
import { t } from "./texts";
import "./history.css";

interface TabsProps {
  label: string;
  tabs: { link: string; name: string; isCurrent: boolean }[];
}

export function Tabs({ label, tabs }: TabsProps) {
  return (
    <nav class="past-tabs" aria-label={label}>
      {tabs.map(({ link, name, isCurrent }) => (
        <a key={link} href={link} aria-current={isCurrent ? "page" : undefined}>
          {name}
        </a>
      ))}
    </nav>
  );
}

type Section = keyof ReturnType<typeof t>["tabs"];

interface FrameProps {
  section: Section;
  /** The page is somebody else's, so it is none of the viewer's tabs. */
  isForeign?: boolean;
  children: ComponentChildren;
}

/** The frame of the pages that look back, with a tab for each. */
export function HistoryLayout({ section, isForeign, children }: FrameProps) {
  const addresses: [Section, string | null][] = [
    ["history", links.history],
    ["statement", links.statement],
    ["profile", me.value && links.profile(me.value.id)],
    ["leaders", links.leaders(useRoom().games[0]?.name ?? "")],
  ];
  const tabs = addresses.flatMap(([each, link]) =>
    link ? { link, name: t().tabs[each], isCurrent: each === section && !isForeign } : [],
  );
  return (
    <Page title={t().titles[section]}>
      <Tabs label={t().lookingBack} tabs={tabs} />
      {children}
    </Page>
  );
}

/** Stands in for a list that only playing can fill. */
export function NothingYet({ text }: { text: string }) {
  return (
    <Notice text={text}>
      <div class="field-row">
        <a class="btn btn-gold" href={links.home}>
          {t().playNow}
        </a>
        {!me.value && (
          <a class="btn btn-quiet" href={links.account}>
            {common().signIn}
          </a>
        )}
      </div>
    </Notice>
  );
}
