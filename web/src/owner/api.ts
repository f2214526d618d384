import { type OwnersList, request, send } from "../net/api";
import type { Backups, Overview, PlayerRow } from "../wire";

export const ask = <Answer>(verb: string, body: object = {}) =>
  send<Answer>("POST", `admin/${verb}`, body);

export const actOn = <Answer>(player: Pick<PlayerRow, "id">, verb: string, more: object = {}) =>
  ask<Answer>(verb, { target: `id:${player.id}`, ...more });

export const fetchRows = <Row>(list: OwnersList, text: string, limit: number) =>
  request<Row[]>("POST", `admin/${list}`, { text, limit });

export const fetchOverview = () => request<Overview>("GET", "admin/overview");
export const fetchBackups = () => request<Backups>("GET", "admin/backups");
export const backupAddress = (name: string) => `api/admin/backups/${name}`;

export interface OwnerProps {
  overview: Overview;
  isOwner: boolean;
  /** Takes an action's answer, or else asks again. */
  onChange: (overview?: Overview) => Promise<void>;
}
