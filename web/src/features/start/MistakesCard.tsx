import { progress } from "../../backend/progress";
import { isBoolean, stored } from "../../browser/stored";
import { t } from "../../i18n";
import { lastRoundOn, nextRound } from "../../parts/progress/exercises";
import { Icon } from "../../ui/Icon";
import { Link } from "../../ui/Link";
import { CardFace } from "./CardFace";

/** Whether there were some when progress last loaded, on any screen. So the card has its room before it is filled. */
const hadMistakes = stored("hadMistakes", false, isBoolean);
const notLoaded = progress.peek();

progress.subscribe((latest) => {
  if (latest !== notLoaded) hadMistakes.value = nextRound().length > 0;
});

export function MistakesCard({ day, isLoaded }: { day: string; isLoaded: boolean }) {
  const hasMistakes = isLoaded ? nextRound().length > 0 : hadMistakes.value;
  if (!hasMistakes) return null;

  return (
    <Link class="card today-card" href="/mistakes">
      <CardFace picture={<Icon name="bulb" />} label={t("today-mistakes-label")} {...(isLoaded && words(day))} />
    </Link>
  );
}

function words(day: string) {
  if (lastRoundOn.value === day) return { title: t("today-mistakes-done"), detail: t("today-mistakes-done-detail") };

  const habits = nextRound().map(({ mistake }) => mistake.habit);
  const count = habits.length;
  const isMost = (habit: unknown) => habits.filter((each) => each === habit).length > Math.max(count / 2, 1);
  const detail = t("today-mistakes-detail", { habit: habits.find(isMost) ?? "other" });
  return { title: t("today-mistakes", { count }), detail, verb: t("today-verb-retry") };
}
