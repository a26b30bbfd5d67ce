import { holdsUnstoredData } from "../../backend/device";
import { onlineGames } from "../../backend/inbox";
import { readAddress } from "../../browser/address";
import { unfinishedGame } from "../../parts/game/open";
import { chosenMusic } from "../../parts/music/choice";

/** Screens that hold nothing of the player's when they have just been opened. */
const TOP_LEVEL = ["/", "/learn", "/puzzles", "/analysis", "/you", "/watch", "/games"];

/** Whether a reload, right after a navigation, would lose nothing and interrupt nothing. */
export function isQuietMoment(): boolean {
  const { path, query } = readAddress();

  const reasonsToWait = [
    !TOP_LEVEL.includes(path + query),
    unfinishedGame.value !== "",
    onlineGames.value?.some((game) => game.status !== "over" && !game.days),
    holdsUnstoredData(),
    chosenMusic.value !== "silence",
  ];
  return !reasonsToWait.some(Boolean);
}
