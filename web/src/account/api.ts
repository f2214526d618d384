import { type Method, request, send } from "../net/api";
import { becomeGuest, changeSession } from "../session";
import type {
  BotToken,
  Credentials,
  InvitationStatus,
  Me,
  Mover,
  NameChoice,
  OwnBots,
  PasswordChange,
  PasswordProof,
  Session,
} from "../wire";

const become = (method: Method, path: string, body: object) =>
  changeSession(() => send<Me>(method, path, body));

const end = (path: string, body?: object) =>
  changeSession(async () => (await send<Session>("DELETE", path, body)).me);

export const register = (given: Credentials) => become("POST", "me/account", given);
export const signIn = (given: Credentials) => become("POST", "session", given);
export const signOut = () => end("session");
export const changePassword = (given: PasswordChange) => become("PUT", "me/password", given);
export const deleteAccount = (given: PasswordProof) => end("me", given);

export const acceptInvitation = (choice: NameChoice, invitation: string) =>
  changeSession(() => becomeGuest({ ...choice, invitation }));

export const checkInvitation = async (token: string) =>
  (await request<InvitationStatus>("POST", "invitations/check", { token })).admits;

export const checkMoveCode = (code: string) => request<Mover>("POST", "move-codes/check", { code });
export const moveIn = (code: string) => become("POST", "move-codes/use", { code });

export const fetchBots = async () => (await request<OwnBots>("GET", "me/bots")).bots;
export const deleteBot = async (id: number) =>
  (await send<OwnBots>("DELETE", `me/bots/${id}`)).bots;
export const createBot = (name: string) => send<BotToken>("POST", "me/bots", { name });
