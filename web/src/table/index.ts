import { TablePage } from "./TablePage";

export { ReplayViewerLoader } from "./results/replayViewer";

export const tablePages = { t: TablePage };
