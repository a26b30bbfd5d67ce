import { useEffect } from "preact/hooks";
import { me } from "../../backend/identity";
import { challenges, onlineGames } from "../../backend/inbox";
import { countInTitle } from "../../browser/title";

/** Shows how many slow games and challenges wait for the player, in the tab's title and on an installed app's icon. */
export function useWaitingCount() {
  const turns = onlineGames.value?.filter(({ days, your_turn }) => days && your_turn).length;
  const count = (turns ?? 0) + challenges.value.length;
  const isKnown = turns !== undefined || me.value === null;

  useEffect(() => {
    // While the stream is cut, both keep what was last known.
    if (!isKnown) return;
    countInTitle(count);
    navigator.setAppBadge?.(count).catch(() => {});
  }, [count, isKnown]);
}
