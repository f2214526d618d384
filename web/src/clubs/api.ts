import type { NamedSetup } from "../house-rules";
import { request, send } from "../net/api";
import type {
  Club,
  ClubRef,
  ClubStandings,
  ClubTables,
  EventList,
  InvitingClub,
  NewClub,
  OwnClubs,
} from "../wire";

export const fetchOwnClubs = () => request<OwnClubs>("GET", "me/clubs");

export const foundClub = (club: NewClub) => send<ClubRef>("POST", "clubs", club);

export const checkInvitation = (token: string) =>
  request<InvitingClub>("POST", "club-invitations/check", { token });

export const acceptInvitation = (token: string) =>
  send<ClubRef>("POST", "club-invitations/accept", { token });

export const fetchClub = (id: string) => request<Club>("GET", `clubs/${id}`);

export const changeClub = (id: string, club: NewClub) => send<Club>("PUT", `clubs/${id}`, club);

export const deleteClub = (id: string) => send("DELETE", `clubs/${id}`);

export const renewInvitation = (id: string) => send<Club>("POST", `clubs/${id}/invitation`);

export const setRole = (id: string, player: number, is_owner: boolean) =>
  send<Club>("PUT", `clubs/${id}/members/${player}`, { is_owner });

/** With one's own id, this is leaving. */
export const removeMember = (id: string, player: number) =>
  send("DELETE", `clubs/${id}/members/${player}`);

export const saveClubSet = (id: string, set: NamedSetup) =>
  send<Club>("POST", `clubs/${id}/rule-sets`, set);

export const deleteClubSet = (id: string, { game, name }: NamedSetup) =>
  send<Club>("DELETE", `clubs/${id}/rule-sets`, { game, name });

export interface ClubProps {
  club: Club;
  /** Takes the club as the server has it after a change. */
  onChange: (club: Club) => void;
}

export type ClubDialogProps = ClubProps & { onClose: () => void };

export async function fetchTablesAndEvents(id: string) {
  const [tables, events] = await Promise.all([
    request<ClubTables>("GET", `clubs/${id}/tables`),
    request<EventList>("GET", `clubs/${id}/events`),
  ]);
  return { ...tables, ...events };
}

export const fetchStandings = (id: string, period: string, game: string) =>
  request<ClubStandings>("GET", `clubs/${id}/standings/${period}?game=${game}`);

export const topicOf = (club: string) => `club/${club.toUpperCase()}`;
