import { request } from "../net/api";
import { changeSession } from "../session/session";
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

const become = (method: string, path: string, body: object) =>
  changeSession(() => request<Me>(method, path, body));

const end = (path: string, body?: object) =>
  changeSession(async () => (await request<Session>("DELETE", path, body)).me);

export const register = (given: Credentials) => become("POST", "me/account", given);
export const signIn = (given: Credentials) => become("POST", "session", given);
export const signOut = () => end("session");
export const changePassword = (given: PasswordChange) => become("PUT", "me/password", given);
export const deleteAccount = (given: PasswordProof) => end("me", given);

export const acceptInvitation = (choice: NameChoice, invitation: string) =>
  become("POST", "guests", { ...choice, invitation });

export const checkInvitation = async (token: string) =>
  (await request<InvitationStatus>("POST", "invitations/check", { token })).admits;

export const checkMoveCode = (code: string) => request<Mover>("POST", "move-codes/check", { code });
export const moveIn = (code: string) => become("POST", "move-codes/use", { code });

const listBots = async (method: string, path: string) =>
  (await request<OwnBots>(method, path)).bots;

export const fetchBots = () => listBots("GET", "me/bots");
export const deleteBot = (id: number) => listBots("DELETE", `me/bots/${id}`);
export const createBot = (name: string) => request<BotToken>("POST", "me/bots", { name });
