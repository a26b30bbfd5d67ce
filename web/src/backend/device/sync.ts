// Keeps the device and the server in step, one task at a time, whenever the server is in reach.
import { effect } from "@preact/signals";
import { answerTo } from "../answer";
import { accountName, identityChanges, loadMe, me } from "../identity";
import { mayPass, Problem } from "../problem";
import { isInReach } from "../reach";
import { askServer, server } from "../server";
import { pause, queue, untilInView } from "../waiting";
import { onChange, PROGRESS, STUDY } from "./changes";
import { type KeptGame, readGame, readGames } from "./games";
import { currentOwner } from "./owner";
import { isUnsent, readAll } from "./storage";
import { fetchFacts, sendFacts } from "./syncFacts";
import { pullIfBehind, sendGame } from "./syncGames";

const TRY_AGAIN_AFTER = 3000;
/** The server holds a poll for 20 seconds. */
const POLL_WITHIN = 30_000;

const inTurn = queue();
let retry: number | undefined;

/** Begins to send each change, and to catch up whenever the server or the player is back. Call it once. */
export function keepInStep() {
  onChange(null, ({ id, isFromElsewhere }) => {
    if (!isFromElsewhere) inBackground(() => (id === PROGRESS ? sendFacts() : sendGame(id)));
  });

  document.addEventListener("visibilitychange", () => {
    if (!document.hidden) inBackground(catchUp);
  });
  effect(() => {
    identityChanges.value;
    if (isInReach.value) inBackground(catchUp);
  });
}

/** Sends all that is left, and tells whether the server now has everything. */
export async function sendAll(): Promise<boolean> {
  if (isInReach.peek() !== false) await inTurn(() => sendGames().then(sendFacts).then(sendStudies)).catch(() => {});

  const { items, unreadable } = await readAll(await currentOwner());
  return !items.some(isUnsent) && unreadable.length === 0;
}

/** Takes in what another device adds to a game, until that is called off. */
export async function followOnServer(id: string, cancelled: AbortSignal) {
  while (!cancelled.aborted) {
    await untilInView();
    const game = await readGame(id);
    const canPoll = isInReach.peek() && game?.sent && !isUnsent(game);

    const isAnswered = canPoll && (await poll(game, cancelled).catch(() => false));
    if (!isAnswered) await pause(TRY_AGAIN_AFTER);
  }
}

/** False if the server has more, which could not be taken in. */
async function poll({ id, sent }: KeptGame, cancelled: AbortSignal): Promise<boolean> {
  const signal = AbortSignal.any([cancelled, AbortSignal.timeout(POLL_WITHIN)]);
  const params = { path: { id }, query: { after: sent } };
  const game = await answerTo(server.GET("/api/games/{id}", { params, fetch: (it) => askServer(it, signal) }));

  // In turn, since the news may be this tab's own upload.
  return inTurn(async () => {
    await pullIfBehind(game);
    return game.version <= ((await readGame(id))?.sent ?? 0);
  });
}

function inBackground(task: () => Promise<void>) {
  if (!isInReach.peek()) return;

  inTurn(task).catch((error) => {
    if (!(error instanceof Problem)) return reportError(error);

    clearTimeout(retry);
    if (mayPass(error)) retry = window.setTimeout(inBackground, TRY_AGAIN_AFTER, () => loadMe().then(catchUp));
  });
}

async function catchUp() {
  if (me.peek() === undefined) await loadMe();

  await sendGames();
  if (me.peek()) await fetchFacts();
  if (me.peek()) await fetchNewestGames();
  await sendFacts();
  if (accountName.peek() || (await studiesHere()).length > 0) await (await loadStudySync())?.syncStudies();
}

async function sendStudies() {
  if ((await studiesHere()).some(isUnsent)) await (await loadStudySync())?.sendStudies();
}

async function studiesHere() {
  const { items } = await readAll(await currentOwner());
  return items.filter(({ id }) => id.startsWith(STUDY));
}

/** A first game does not wait for this script. If it fails to come, studies wait on the device for the next visit. */
const loadStudySync = () => import("./syncStudies").catch(() => undefined);

async function sendGames() {
  for (const { id } of (await readGames()).filter(isUnsent)) await sendGame(id);
}

/** They are to be at hand when the network is not. */
async function fetchNewestGames() {
  const { games } = await answerTo(server.GET("/api/games"));
  for (const game of games) await pullIfBehind(game);
}
