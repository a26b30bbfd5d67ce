import { useEffect } from "preact/hooks";
import { challenges, onlineGames } from "../../backend/inbox";
import { countInTitle } from "../../browser/title";

/** Shows how many slow games and challenges wait for the player, in the tab's title and on an installed app's icon. */
export function useWaitingCount() {
  const turns = onlineGames.value?.filter(({ days, your_turn }) => days && your_turn).length;
  const count = (turns ?? 0) + challenges.value.length;

  useEffect(() => {
    countInTitle(count);
    // While the stream is cut, the icon keeps what was last known.
    if (turns !== undefined) navigator.setAppBadge?.(count).catch(() => {});
  }, [count, turns]);
}
