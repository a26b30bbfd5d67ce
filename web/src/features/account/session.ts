import { signal } from "@preact/signals";
import { me } from "../../backend/identity";
import { createAccount, createSession, deleteAccount, deleteSession } from "../../backend/players";
import type { Credentials, Player, Session } from "../../backend/types";
import { unfinishedGame } from "../../parts/game/open";

/** A bot's new token. The server gives it only once, so it outlasts the screen until the player puts it away. */
export const newToken = signal<Session | null>(null);

export async function signUp(credentials: Credentials) {
  const session = await createAccount(credentials);
  me.value = session.player;
}

export async function signIn(credentials: Credentials) {
  const session = await createSession(credentials);
  become(session.player);
}

export async function signOut() {
  await deleteSession();
  become(null);
}

export async function closeAccount(password: string) {
  await deleteAccount(password);
  become(null);
}

/** The browser stands for someone else, who has neither the last player's seat in a game nor their token. */
function become(player: Player | null) {
  unfinishedGame.value = "";
  newToken.value = null;
  me.value = player;
}
