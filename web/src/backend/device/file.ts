// All that the device holds of a player, as one file. Loading one adds to what is there, and takes nothing away.
import { addSettings, allSettings } from "../../browser/stored";
import { t } from "../../i18n";
import { asProblem, Problem } from "../problem";
import { createStudy, listStudies, writeRecord } from "../studies";
import type { Fact, LogEntry, Problem as Refusal, StudyContent } from "../types";
import { announce } from "./changes";
import { addFacts, readFacts } from "./facts";
import { isGame, type KeptGame, newGame, readGame, readGames } from "./games";
import { join } from "./merge";
import { currentOwner } from "./owner";
import { newId } from "./request";
import { readAll, write } from "./storage";
import { speakingEngine } from "./workers";

const FORMAT = 1;
const MOST_MEGABYTES = 50;

interface SavedGame {
  id: string;
  events: LogEntry[];
}

interface SavedStudy {
  id: string;
  content: StudyContent;
}

interface Saved {
  ninefold_data: number;
  games: SavedGame[];
  studies: SavedStudy[];
  facts: Fact[];
  settings: Record<string, unknown>;
  /** For whoever may be able to mend it. */
  unreadable?: unknown[];
}

export async function saveData(): Promise<Blob> {
  const owner = await currentOwner();
  const { items, unreadable } = await readAll(owner);
  const games = items.filter(isGame).map(({ id, entries }) => ({ id, events: entries }));
  const studies = (await listStudies()).map(({ id, content }) => ({ id, content }));
  const facts = (await readFacts(owner)).entries;

  const saved: Saved = { ninefold_data: FORMAT, games, studies, facts, settings: allSettings(), unreadable };
  return new Blob([JSON.stringify(saved)], { type: "application/json" });
}

/** Tells how many games and studies were loaded, and why each of the others was not. Rejects with a `Problem`. */
export async function loadData(file: Blob): Promise<{ games: number; studies: number; refusals: string[] }> {
  const { games, studies, facts, settings } = await readFile(file);

  const engine = await speakingEngine();
  const refusedFacts = await engine.call("check_facts", JSON.stringify({ facts }));
  if (refusedFacts) throw badFile(detailOf(refusedFacts));

  const refusals: string[] = [];
  for (const game of games) {
    const refused = await engine.call("check", String(game?.id), JSON.stringify(game?.events ?? []));
    if (refused) refusals.push(detailOf(refused));
    else await addGame(game);
  }
  const refusedGames = refusals.length;

  for (const study of studies) await loadStudy(study).catch((error) => refusals.push(asProblem(error).message));
  const refusedStudies = refusals.length - refusedGames;

  await addFacts(await currentOwner(), facts);
  addSettings(settings);
  return { games: games.length - refusedGames, studies: studies.length - refusedStudies, refusals };
}

async function readFile(file: Blob): Promise<Saved> {
  if (file.size > MOST_MEGABYTES * 1e6) throw badFile(t("data-too-large", { most: MOST_MEGABYTES }));

  const saved: Partial<Saved> = Object(parseOrNull(await textOf(file)));
  const { ninefold_data: format, games, studies = [], facts, settings } = saved;
  if (format && format > FORMAT) throw badFile(t("data-too-new"));
  if (format !== FORMAT || !Array.isArray(games) || !Array.isArray(studies) || !Array.isArray(facts))
    throw badFile(t("data-foreign"));

  return { ninefold_data: format, games, studies, facts, settings: Object(settings) };
}

function parseOrNull(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return null;
  }
}

/** Unlike `Blob.text`, a `FileReader` heeds the mark that an editor puts before UTF-16. */
function textOf(file: Blob): Promise<string> {
  const reader = new FileReader();
  reader.readAsText(file);
  return new Promise((resolve) => (reader.onloadend = () => resolve(String(reader.result))));
}

async function addGame(saved: SavedGame): Promise<void> {
  const game = await gameToStore(saved);
  if (!game) return;

  if (await write([game])) announce({ id: game.id });
  else await addGame(saved);
}

/** Undefined if the device has all of it already. A copy that has gone on differently becomes a game of its own. */
async function gameToStore({ id, events }: SavedGame): Promise<KeptGame | undefined> {
  const owner = await currentOwner();
  const here = await readGame(id);
  if (!here) return newGame(owner, id, events);

  const entries = await join(events, here.entries);
  if (entries) return entries.length === here.entries.length ? undefined : { ...here, entries, elapsed: 0 };

  return (await hasLine(events)) ? undefined : newGame(owner, newId(), events);
}

/** Writing its record checks it as a server would. */
async function loadStudy(saved: SavedStudy) {
  const content = saved?.content ?? {};
  await writeRecord(content);
  await createStudy(content, /^[A-Za-z0-9]{12}$/.test(saved.id) ? saved.id : undefined);
}

/** Whether an earlier loading has made a game of this line. */
async function hasLine(events: LogEntry[]): Promise<boolean> {
  const line = JSON.stringify(events);
  return (await readGames()).some(({ entries }) => JSON.stringify(entries.slice(0, events.length)) === line);
}

const badFile = (detail: string) => new Problem("bad_file", detail, false);

const detailOf = (refusal: string) => (JSON.parse(refusal) as Refusal).detail;
