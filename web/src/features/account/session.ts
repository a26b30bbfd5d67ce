import { me } from "../../backend/identity";
import { createAccount, createSession, deleteAccount, deleteSession } from "../../backend/players";
import type { Player } from "../../backend/types";
import { unfinishedGame } from "../../parts/game/open";

export async function signUp({ name, password }: Record<string, unknown>) {
  me.value = (await createAccount({ name: String(name), password: String(password) })).player;
}

export async function signIn({ name, password }: Record<string, unknown>) {
  become((await createSession({ name: String(name), password: String(password) })).player);
}

export async function signOut() {
  await deleteSession();
  become(null);
}

export async function closeAccount({ password }: Record<string, unknown>) {
  await deleteAccount(String(password));
  become(null);
}

/** The browser now stands for someone else, who has no seat in the game that it left unfinished. */
function become(player: Player | null) {
  unfinishedGame.value = "";
  me.value = player;
}
