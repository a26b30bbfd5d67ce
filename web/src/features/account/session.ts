import { signal } from "@preact/signals";
import { identityChanges } from "../../backend/identity";
import { deleteMusicFile } from "../../backend/musicFile";
import * as session from "../../backend/session";
import type { Session, SignIn } from "../../backend/types";
import { gamesWithKeptMoves } from "../../backend/unsentMoves";
import { paragraph, t } from "../../i18n";
import { unfinishedGame } from "../../parts/game/open";
import { confirm } from "../../ui/confirm";

/** A bot's new token. The server gives it only once, so it outlasts the screen until the player puts it away. */
export const newToken = signal<Session | null>(null);

// It is not for the eyes of whoever comes next.
identityChanges.subscribe(() => (newToken.value = null));

export async function signIn(request: SignIn) {
  await session.signIn(request);
  if (!request.bring_games) unfinishedGame.value = "";
}

/** Nothing of the player stays on the device, so it asks first if something is nowhere else. */
export async function signOut() {
  const question = () => ({
    title: t("account-unsent-question"),
    detail: paragraph([t("account-unsent-detail"), gamesWithKeptMoves().length > 0 && t("account-unsent-move")]),
    yes: t("account-sign-out"),
  });
  if ((await session.isAllSent()) || (await confirm(question))) await session.signOut().then(deleteMusicFile);
}

export const closeAccount = (password: string) => session.closeAccount(password).then(deleteMusicFile);
