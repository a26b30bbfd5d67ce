import { signal } from "@preact/signals";
import { changeIdentity, identityChanges } from "../../backend/identity";
import { createAccount, createSession, deleteAccount, deleteSession } from "../../backend/players";
import type { Credentials, Session, SignIn } from "../../backend/types";
import { unfinishedGame } from "../../parts/game/open";

/** A bot's new token. The server gives it only once, so it outlasts the screen until the player puts it away. */
export const newToken = signal<Session | null>(null);

// It is not for the eyes of whoever comes next.
identityChanges.subscribe(() => (newToken.value = null));

export const signUp = (credentials: Credentials) => changeIdentity(createAccount(credentials));

export async function signIn(request: SignIn) {
  await changeIdentity(createSession(request));
  if (!request.bring_games) unfinishedGame.value = "";
}

export const signOut = () => becomeStranger(deleteSession());

export const closeAccount = (password: string) => becomeStranger(deleteAccount(password));

async function becomeStranger(request: Promise<unknown>) {
  await changeIdentity(request.then(() => ({ player: null })));
  unfinishedGame.value = "";
}
