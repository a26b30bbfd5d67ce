import { useEffect, useRef, useState } from "preact/hooks";
import { loadProgress } from "../../backend/progress";
import { reducedMotion } from "../../browser/settings";
import { t } from "../../i18n";
import { dailyStreak } from "../../parts/progress/daily";
import { useEarlierWins } from "../../parts/progress/useEarlierWins";
import { useLateReviews } from "../../parts/progress/useLateReviews";
import { useLocalDay } from "../../parts/progress/useLocalDay";
import { SetupForm } from "../../parts/setup/SetupForm";
import { mode } from "../../parts/setup/setup";
import { useLoad } from "../../ui/useLoad";
import { DailyCard } from "./DailyCard";
import { FirstGameCard, MoreGames, otherGames, useGamesToGoOn } from "./GameCards";
import { MistakesCard } from "./MistakesCard";
import { OpponentCard } from "./OpponentCard";
import { OtherWays } from "./OtherWays";
import { ChallengeCards, OutOfReachCard, TournamentCards } from "./WaitingCards";
import "./today.css";

/**
 * The first screen for someone who returns. Its own cards have their room from the start, so nothing moves as they fill.
 * Only other people, who wait for the player, add to those.
 */
export function Today() {
  useEarlierWins();
  useLateReviews();
  const day = useLocalDay();
  const games = useGamesToGoOn();
  const { news, rest } = otherGames(games);
  const loading = useLoad(loadProgress, []);
  const isLoaded = loading.ended === true;
  const streak = isLoaded ? dailyStreak() : 0;

  // Two people who last played at this screen have come to do that again.
  const [isForTwo] = useState(mode.peek() === "local");

  const nextSteps = (
    <div class="today-steps">
      <OutOfReachCard />
      <ChallengeCards />
      <MoreGames games={news} />
      <TournamentCards />
      <OpponentCard isLoaded={isLoaded} />
      <DailyCard day={day} isLoaded={isLoaded} />
      <MistakesCard day={day} isLoaded={isLoaded} />
    </div>
  );

  return (
    <main class="today">
      <div class="today-head">
        <h1>{t("today-title")}</h1>
        {streak > 1 && <b>{t("today-streak", { days: streak })}</b>}
      </div>
      <FirstGameCard games={games} />
      {!isForTwo && nextSteps}
      <NewGame />
      {isForTwo && nextSteps}
      {/* These come after the form, since it is not known beforehand how many there are. */}
      <div class="today-more">
        <MoreGames games={rest} />
      </div>
      <OtherWays />
    </main>
  );
}

function NewGame() {
  const section = useRef<HTMLElement>(null);
  const lastMode = useRef(mode.peek());

  // Below the cards, the names and the clock that a choice brings would open out of sight.
  useEffect(() => {
    const bringsNames = mode.value !== lastMode.current && mode.value !== "computer";
    lastMode.current = mode.value;

    const behavior = reducedMotion() ? "instant" : "smooth";
    if (bringsNames) section.current?.querySelector("form")?.scrollIntoView({ block: "nearest", behavior });
  }, [mode.value]);

  return (
    <section ref={section} class="today-new">
      <h2>{t("today-new-game")}</h2>
      <SetupForm />
    </section>
  );
}
