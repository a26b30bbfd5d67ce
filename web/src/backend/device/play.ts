// The way of a move: read the game, have the rules decide, store the events, and only then answer.
import { t } from "../../i18n";
import { Problem } from "../problem";
import type { LogEntry } from "../types";
import { within } from "../waiting";
import { announce, deviceNews } from "./changes";
import { type KeptGame, newGame, readGame } from "./games";
import { currentOwner } from "./owner";
import { type Answer, type Asked, bytesOf, headOf, newId } from "./request";
import { write } from "./storage";
import { fetchGame } from "./syncGames";
import { rules, speakingEngine } from "./workers";

/** A series may have begun on the server. A new game waits this long for its score. */
const FETCH_WITHIN = 2000;

/** As `crates/device/src/games` has it. */
type Outcome = { answered: { answer: Answer; changed: Update[] } } | { needs: string } | { unreadable: string };

interface Update {
  id: string;
  appended: LogEntry[];
  elapsed: number;
}

export async function play(asked: Asked): Promise<Answer> {
  const owner = await currentOwner();
  const games = new Map<string, KeptGame | undefined>();
  const [first, id] = asked.path;
  if (first === "games" && id) games.set(id, await readGame(id));

  // Each round answers, or learns of one more game that is needed.
  while (true) {
    const request = headOf(asked);
    const outcome = await decide(request, games, bytesOf(asked));

    if ("needs" in outcome) {
      games.set(outcome.needs, await find(outcome.needs));
    } else if ("unreadable" in outcome) {
      deviceNews.value = "unreadable";
      throw new Problem("unreadable_game", t("device-unreadable-game"), false);
    } else {
      const { answer, changed } = outcome.answered;
      const updated = changed.map(({ id, appended, elapsed }): KeptGame => {
        const old = games.get(id) ?? newGame(owner, id, []);
        return { ...old, entries: [...old.entries, ...appended], elapsed, seen_at: request.now };
      });
      const news = changed.filter(({ appended }) => appended.length > 0);

      const isStored = updated.length === 0 || (await write(updated, news.length > 0 ? "strict" : "relaxed"));
      if (!isStored) return play(asked);

      for (const { id } of news) announce({ id });
      return answer;
    }
  }
}

async function decide(request: object, games: Map<string, KeptGame | undefined>, body: Uint8Array): Promise<Outcome> {
  const asJson = [...games].map(([id, game]) => [id, game && JSON.stringify(game)]);
  const call = JSON.stringify({ request, new_id: newId(), games: asJson });

  const outcome = await rules.call("play", call, body);
  if (outcome !== undefined) return JSON.parse(outcome);

  // Only the large module has the words for a refusal.
  const engine = await speakingEngine();
  return JSON.parse((await engine.call("play", call, body)) ?? "");
}

async function find(id: string): Promise<KeptGame | undefined> {
  const kept = await readGame(id);
  if (kept) return kept;

  await within(FETCH_WITHIN, fetchGame(id));
  return readGame(id);
}
