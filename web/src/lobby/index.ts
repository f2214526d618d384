import { lazyPage } from "../ui";

export { AgainstBotsDialog, playBots } from "./AgainstBotsDialog";
export { usualAudience } from "./audience";
export { LazyTableDialog, tableForm } from "./LazyTableDialog";
export { lastTableKey } from "./lastTable";
export { openAgain, useLastTable } from "./lastTime";
export { NewTableDialog, PrivateSwitch, TableNameField } from "./NewTableDialog";
export { StackField, useStackChoice } from "./stack";
export { TableList } from "./TableList";
export { t as lobbyTexts } from "./texts";
export { useTableSetup } from "./useTableSetup";

export const lobbyPages = {
  lobby: lazyPage(() => import("./LobbyPage")),
  set: lazyPage(() => import("./SetPage")),
};
