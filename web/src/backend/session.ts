// Signing up, in and out, with what that means for the games on this device. Each call rejects with a `Problem`.
import { forgetGuestsWork, forgetOwner } from "./device/owner";
import { sendAll } from "./device/sync";
import { changeIdentity } from "./identity";
import { createAccount, createSession, deleteAccount, getMe } from "./players";
import { isInReach } from "./reach";
import { isSignOutDue } from "./server";
import type { Credentials, SignIn } from "./types";
import { sendKeptMoves } from "./unsentMoves";
import { within } from "./waiting";

/** Whoever leaves a shared device is not kept waiting for longer by a network that carries nothing. */
const LEAVE_WITHIN = 4000;

export const signUp = (credentials: Credentials) => changeIdentity(() => createAccount(credentials));

export function signIn(request: SignIn) {
  return changeIdentity(async () => {
    const session = await createSession(request);
    if (!request.bring_games) await forgetGuestsWork();
    return session;
  });
}

/** Tries to send what is only on this device, and tells whether the server now has everything. */
export async function isAllSent(): Promise<boolean> {
  const sent = await within(LEAVE_WITHIN, Promise.all([sendAll(), sendKeptMoves()]));
  return sent?.every(Boolean) === true;
}

/** It needs no network: the first request that reaches the server ends the session there. */
export function signOut() {
  return becomeStranger(async () => {
    isSignOutDue.value = true;
    if (isInReach.peek() !== false) await within(LEAVE_WITHIN, getMe()).catch(() => {});
  });
}

export const closeAccount = (password: string) => becomeStranger(() => deleteAccount(password));

function becomeStranger(request: () => Promise<unknown>) {
  return changeIdentity(async () => {
    await request();
    await forgetOwner();
    return { player: null };
  });
}
