// What the other pages show of this phone's sheets. It is in the first load.

import { useContext, useEffect, useState } from "preact/hooks";
import { defineTexts } from "../lib/i18n";
import { links, route } from "../lib/router";
import { refusalOf } from "../net/api";
import { loadChunk } from "../net/upgrade";
import { useLive } from "../net/useLive";
import { me, RoomContext } from "../session";
import { keptSheets, sheetsWithUnsent } from "./stored";

const t = defineTexts({ vi: { open: "Mở sổ ghi điểm" }, en: { open: "Open the score sheet" } });

function LazyOutbox({ id }: { id: string }) {
  const [module, setModule] = useState<typeof import("./Outbox") | null>(null);
  useLive([], () => loadChunk(import("./Outbox")).then(setModule));
  return module && <module.default id={id} />;
}

/** This phone's sheets become those of whoever is signed in, and a player's own go with them. */
function useKeeper(): void {
  const [player, hasRoom] = [me.value?.id, useContext(RoomContext) !== null];
  useEffect(() => {
    if (!hasRoom || keptSheets().length === 0) return;
    loadChunk(import("./tokens"))
      .then(({ recallTokens }) => recallTokens())
      .catch(refusalOf);
  }, [player, hasRoom]);
}

export function Outboxes() {
  useKeeper();
  const { page, subject } = route.value;
  const others = sheetsWithUnsent().filter(({ id }) => page !== "sheet" || id !== subject);
  return (
    <>
      {others.map(({ id }) => (
        <LazyOutbox key={id} id={id} />
      ))}
    </>
  );
}

/** For when the room is out of reach. */
export function KeptSheetLink() {
  const [last] = keptSheets();
  if (!last) return null;
  return (
    <a class="btn btn-gold" href={links.sheet(last.id)}>
      {t().open}
    </a>
  );
}
