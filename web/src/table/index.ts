import { TablePage } from "./TablePage";

export const tablePages = { t: TablePage };
