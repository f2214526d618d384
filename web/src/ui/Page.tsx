import { type ComponentChildren, createContext } from "preact";
import { useContext, useEffect, useRef } from "preact/hooks";
import { chooseLanguage, language } from "../lib/i18n";
import { roomName } from "../lib/roomName";
import { links, returnIfPossible } from "../lib/router";
import { Button } from "./Button";
import { Icon } from "./Icon";
import logo from "./logo.svg?inline";
import { t } from "./texts";
import "./page.css";

/** A room's name can be longer than any page's. */
const LONG_TITLE = 22;

export function Logo() {
  return <img class="logo" src={logo} alt="" />;
}

export function HomeButton() {
  return (
    <a class="btn btn-quiet btn-icon" href={links.home} aria-label={t().home}>
      <Icon name="back" />
    </a>
  );
}

/** `isCompact` leaves only the globe, for a bar with no room for a word. */
export function LanguageSwitch({ isCompact }: { isCompact?: boolean }) {
  const other = language.value === "vi" ? "en" : "vi";
  return (
    <Button
      tone="quiet"
      class={isCompact ? "btn-icon" : "language-switch"}
      icon="globe"
      lang={other}
      onClick={() => chooseLanguage(other)}
    >
      <span class={isCompact ? "sr-only" : undefined}>{t().otherLanguage}</span>
    </Button>
  );
}

interface Props {
  title: string;
  corner?: ComponentChildren;
  children: ComponentChildren;
}

/** The frame of every page but the table. */
export function Page({ title, corner = <HomeButton />, children }: Props) {
  return (
    <div class="page">
      <header class="page-head">
        {corner}
        <h1 data-long={title.length > LONG_TITLE || undefined}>{title}</h1>
        <LanguageSwitch />
      </header>
      <main class="stack">{children}</main>
    </div>
  );
}

/** For a page that is shown over another: what its back arrow does, in place of leaving both. */
export const WayBack = createContext<(() => void) | null>(null);

/** It takes the focus, since the button that opened its page has gone. */
function CloseArrow({ onClick }: { onClick: () => void }) {
  const arrow = useRef<HTMLButtonElement>(null);
  useEffect(() => arrow.current?.focus(), []);
  return (
    <button
      ref={arrow}
      type="button"
      class="btn btn-quiet btn-icon"
      aria-label={t().back}
      onClick={onClick}
    >
      <Icon name="back" />
    </button>
  );
}

/** Does what the browser's Back does. Somebody who came from outside goes to `orElse`. */
export function BackArrow({ orElse }: { orElse: string }) {
  const close = useContext(WayBack);
  if (close) return <CloseArrow onClick={close} />;
  return (
    <a
      class="btn btn-quiet btn-icon"
      href={orElse}
      aria-label={t().back}
      onClick={returnIfPossible}
    >
      <Icon name="back" />
    </a>
  );
}

interface GateProps {
  title: string;
  hint: string;
  corner?: ComponentChildren;
  children?: ComponentChildren;
}

/** A page for somebody at a door, with a card that invites them in or says why not. */
export function Gate({ title, hint, corner = <Logo />, children }: GateProps) {
  return (
    <Page title={roomName()} corner={corner}>
      <div class="gate woven printed">
        <section class="paper">
          <h2>{title}</h2>
          <p>{hint}</p>
          {children}
        </section>
      </div>
    </Page>
  );
}
