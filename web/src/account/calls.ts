import { request } from "../net/api";
import { loadMe } from "../session/session";
import type { Credentials, PasswordChange, PasswordProof } from "../wire";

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
