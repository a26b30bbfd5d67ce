import { getProfile } from "../../backend/players";
import { progress } from "../../backend/progress";
import { paragraph, t } from "../../i18n";
import { profileOf } from "../../parts/game/seats";
import { dailyStreak } from "../../parts/progress/daily";
import { RatingChart } from "../../parts/progress/RatingChart";
import { isProvisional } from "../../parts/puzzle/provisional";
import { useLoad } from "../../ui/useLoad";
import { Section } from "./Section";

export function PuzzleRating() {
  const { puzzle_ratings: points, puzzle_rating: rating, best_run: run } = progress.value;
  const streak = dailyStreak();
  const records = [streak > 1 && t("you-daily-streak", { days: streak }), run > 1 && t("you-best-run", { run })];
  const figure =
    rating && !isProvisional() ? t("you-puzzles-earlier", { rating: String(Math.round(rating.rating)) }) : "";
  const noChart = paragraph([figure, t("you-no-puzzles")]);

  return (
    <Section
      title={t("you-puzzles")}
      summary={records.filter(Boolean).join(" · ") || t("you-puzzles-summary")}
      more={{ href: "/puzzles", label: t("you-to-puzzles") }}
    >
      {points.length > 1 ? (
        <RatingChart key={points.length} kind="puzzles" points={points} isProvisional={isProvisional()} />
      ) : (
        <p class="card soft">{noChart}</p>
      )}
    </Section>
  );
}

export function OnlineRating({ name }: { name: string }) {
  const { answer: profile, problem } = useLoad(() => getProfile(name), [name]);
  const more = { href: profileOf(name), label: t("you-to-profile") };
  const hasSomethingToSay = profile ? profile.ratings.length > 0 : problem !== undefined;
  if (!hasSomethingToSay) return null;

  return (
    <Section title={t("you-online")} summary={t("you-online-summary")} more={more}>
      {profile ? (
        <RatingChart kind="games" points={profile.ratings} isProvisional={profile.player.provisional} />
      ) : (
        <p class="card soft">{t("you-online-away")}</p>
      )}
    </Section>
  );
}
