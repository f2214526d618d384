import { request } from "../net/api";
import { loadMe } from "../session/session";
import type { BotToken, Credentials, OwnBots, PasswordChange, PasswordProof } from "../wire";

/** Each of these changes who the player is, or what is known of them. */
async function change(method: string, path: string, body?: object): Promise<void> {
  await request(method, path, body);
  await loadMe();
}

export const register = (given: Credentials) => change("POST", "me/account", given);
export const signIn = (given: Credentials) => change("POST", "session", given);
export const signOut = () => change("DELETE", "session");
export const changePassword = (given: PasswordChange) => change("PUT", "me/password", given);
export const deleteAccount = (given: PasswordProof) => change("DELETE", "me", given);

const listBots = async (method: string, path: string) =>
  (await request<OwnBots>(method, path)).bots;

export const fetchBots = () => listBots("GET", "me/bots");
export const deleteBot = (id: number) => listBots("DELETE", `me/bots/${id}`);
export const createBot = (name: string) => request<BotToken>("POST", "me/bots", { name });
