// Whether the visitor has been here before. That is known before anything has loaded, so the first screen never jumps.
import { computed } from "@preact/signals";
import { accountName } from "../../backend/identity";
import { onlineGames } from "../../backend/inbox";
import { progress } from "../../backend/progress";
import { seriesGame, unfinishedGame } from "../../parts/game/open";
import { hasPlayed } from "../../parts/progress/hasPlayed";

export const isReturning = () => hasPlayed.peek() || accountName.peek() !== "";

/** Notes the first game, lesson or puzzle. Call it once. */
export function followFirstPlay() {
  const showsPlay = computed(() => {
    const { lessons, puzzles_seen: puzzles } = progress.value;
    const hasSlowGame = onlineGames.value?.some(({ days }) => days);
    return [unfinishedGame.value, seriesGame.value, hasSlowGame, Object.keys(lessons).length, puzzles.length].some(
      Boolean,
    );
  });

  // Signing out clears the signs one by one, so only the coming of the first one counts.
  showsPlay.subscribe((isShown) => {
    if (isShown) hasPlayed.value = true;
  });
}
