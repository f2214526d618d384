import { useState } from "preact/hooks";
import { request } from "../net/api";
import { useLive } from "../net/useLive";
import { useLiveMe } from "../session";
import { CodeForm } from "../sharing";
import { Button, Failure, Loading, Notice, Page } from "../ui";
import type { Lobby } from "../wire";
import { NewTableDialog } from "./NewTableDialog";
import { QuickPlayDialog } from "./QuickPlayDialog";
import { TableList } from "./TableList";
import { t } from "./texts";

function OpenTables() {
  const [lobby, setLobby] = useState<Lobby | null>(null);
  const { failure, retry } = useLive(["lobby"], () =>
    request<Lobby>("GET", "tables").then(setLobby),
  );
  if (failure) return <Failure code={failure} onRetry={retry} />;
  if (!lobby) return <Loading />;
  if (lobby.tables.length === 0) return <Notice text={t().empty} />;
  return (
    <>
      <TableList title={t().openTables} tables={lobby.tables.filter((it) => it.is_attended)} />
      <TableList
        title={t().quietTables}
        tables={lobby.tables.filter((it) => !it.is_attended)}
        isQuiet
      />
    </>
  );
}

export default function LobbyPage() {
  const [opened, open] = useState<"quick" | "new" | null>(null);
  const close = () => open(null);
  useLiveMe();
  return (
    <Page title={t().lobby}>
      <div class="lobby-banner woven printed">
        <Button tone="primary" class="btn-large" onClick={() => open("quick")}>
          {t().quickPlay}
        </Button>
        <Button class="btn-large" onClick={() => open("new")}>
          {t().newTable}
        </Button>
        <CodeForm />
      </div>
      <OpenTables />
      {opened === "quick" && <QuickPlayDialog onClose={close} />}
      {opened === "new" && <NewTableDialog audience="room" onClose={close} />}
    </Page>
  );
}
