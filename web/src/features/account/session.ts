import { request } from "../../backend/client";
import { me } from "../../backend/identity";
import type { Player, Session } from "../../backend/types";
import { unfinishedGame } from "../../parts/game/open";

export async function signUp(credentials: object) {
  me.value = (await request<Session>("POST", "/account", credentials)).player;
}

export async function signIn(credentials: object) {
  become((await request<Session>("POST", "/session", credentials)).player);
}

export async function signOut() {
  await request("DELETE", "/session");
  become(null);
}

export async function deleteAccount(password: object) {
  await request("DELETE", "/account", password);
  become(null);
}

/** The browser now stands for someone else, who has no seat in the game that it left unfinished. */
function become(player: Player | null) {
  unfinishedGame.value = "";
  me.value = player;
}
