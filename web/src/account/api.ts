import { route } from "../lib/router";
import { type Method, refusalOf, request, send } from "../net/api";
import { changeSession, enterAsGuest } from "../session";
import type {
  BotToken,
  Credentials,
  Door,
  Faces,
  InvitationStatus,
  Knock,
  Knocks,
  Me,
  Mover,
  NameChoice,
  OwnBots,
  PasswordChange,
  PasswordProof,
  Session,
  Visit,
} from "../wire";

const become = (method: Method, path: string, body?: object) =>
  changeSession(() => send<Me>(method, path, body));

const end = (path: string, body?: object) =>
  changeSession(async () => (await send<Session>("DELETE", path, body)).me);

export const register = (given: Credentials) => become("POST", "me/account", given);
export const signIn = (given: Credentials) => become("POST", "session", given);
export const signOut = () => end("session");
export const changePassword = (given: PasswordChange) => become("PUT", "me/password", given);
export const deleteAccount = (given: PasswordProof) => end("me", given);

/** As `early-socket/script.js` has it, which knows the time at which the page began too. */
function visitToTable(): Visit | undefined {
  const { page, subject } = route.peek();
  const isTable = page === "t" && /^[0-9A-Za-z]{1,20}$/.test(subject);
  return isTable ? { table: subject, id: String(performance.timeOrigin) } : undefined;
}

export const acceptInvitation = (choice: NameChoice, invitation: string) =>
  enterAsGuest({ ...choice, invitation, visit: visitToTable() });

export const checkInvitation = (token: string) =>
  request<InvitationStatus>("POST", "invitations/check", { token, visit: visitToTable() });

/** An invitation that shows no faces may still let a newcomer in. */
export const fetchFaces = (invitation: string, name?: string) =>
  request<Faces>("POST", "faces", { invitation, name }).then(
    ({ faces }) => faces,
    (error) => (refusalOf(error) === "invitation_needed" ? [] : Promise.reject(error)),
  );

export const fetchKnock = async () => (await request<Door>("GET", "knock")).knock;
export const sendKnock = async (invitation: string, player: number) =>
  (await send<Door>("POST", "knock", { invitation, player })).knock;
export const withdrawKnock = async () => (await send<Door>("DELETE", "knock")).knock;
export const enterByKnock = () => become("POST", "knock/use");

export const fetchKnocks = () =>
  request<Knocks>("POST", "admin/knocks", { is_visible: !document.hidden });
export const letIn = (knocks: Knock[]) =>
  send<Knocks>("POST", "admin/let-in", {
    shown: Object.fromEntries(knocks.map(({ id, risks }) => [id, risks])),
  });
export const turnAway = (knocks: Knock[]) =>
  send<Knocks>("POST", "admin/turn-away", { ids: knocks.map(({ id }) => id) });

export const checkMoveCode = (code: string) => request<Mover>("POST", "move-codes/check", { code });
export const moveIn = (code: string) => become("POST", "move-codes/use", { code });

export const fetchBots = async () => (await request<OwnBots>("GET", "me/bots")).bots;
export const deleteBot = async (id: number) =>
  (await send<OwnBots>("DELETE", `me/bots/${id}`)).bots;
export const createBot = (name: string) => send<BotToken>("POST", "me/bots", { name });
