import { t } from "../../i18n";
import { unfinishedGame, unfinishedLevel } from "../../parts/game/open";
import { LEVELS, levelHabit, levelName } from "../../parts/game/terms";
import { Face } from "../../parts/player/Face";
import { nextOpponent } from "../../parts/player/opponents";
import { playOpponent } from "../../parts/setup/setup";
import { Button } from "../../ui/Button";
import { Link } from "../../ui/Link";
import { CardFace } from "./CardFace";

/** The card leads to all the opponents, and its button straight to a game. */
export function OpponentCard({ isLoaded }: { isLoaded: boolean }) {
  const next = nextOpponent();
  const level = next ?? LEVELS.length;
  const name = levelName(level);

  // The first card leads to that opponent already. It is known without the list of games, which may come late.
  if (unfinishedGame.value && unfinishedLevel.value === level) return null;

  return (
    <div class="card today-card">
      <Link href="/opponents">
        {isLoaded ? (
          <CardFace
            picture={<Face level={level} />}
            label={next ? t("today-opponent", { level }) : t("today-all-stars")}
            title={name}
            detail={levelHabit(level)}
          />
        ) : (
          <CardFace label={t("today-opponent-unknown")} />
        )}
      </Link>
      {isLoaded && (
        <Button label={t("today-play-opponent", { name })} onClick={() => playOpponent(level)}>
          {t("today-verb-play")}
        </Button>
      )}
    </div>
  );
}
