import type { Game } from "../../backend/types";
import { other } from "../../board/frame";
import { paragraph, t } from "../../i18n";
import { isMyTurn, isSeated, ownMark, shortName } from "../../parts/game/seats";
import { useSecondsUntil } from "../../parts/game/useNow";
import { Banner, CountdownBanner } from "./Banner";
import { keepsMoves } from "./moveSender";
import type { GameProps } from "./session";

/** Says what a lost connection means for the player. `game` is the server's, without a move that is unsent. */
export function CutBanner({ session, game }: GameProps) {
  const { pending, obstacle } = session.moves;
  const { isCut, heardAt } = session.connection;
  if (obstacle.value === "database") return <Banner sentence={t("cut-database")} />;

  const facts = [t("cut-reconnecting"), pending.value && t("cut-unsent"), stakes(game, pending.value !== null)];

  return (
    <CountdownBanner sentence={paragraph(facts)}>
      <Countdown game={game} goneSince={isCut.value ? heardAt : null} />
    </CountdownBanner>
  );
}

function stakes(game: Game, hasUnsentMove: boolean): string | undefined {
  if (!isSeated(game) || game.status !== "playing") return undefined;
  if (game.clock?.running_since) return t(isMyTurn(game) ? "cut-own-clock" : "cut-clocks");
  if (hasUnsentMove) return keepsMoves(game) ? t("cut-kept") : undefined;

  const canWait = !game.clock && !game.abort_at && !game.claim_after;
  return canWait ? t("cut-safe") : undefined;
}

/** A claim is counted down on either turn, since the opponent may have moved unheard. */
function Countdown({ game, goneSince }: { game: Game; goneSince: number | null }) {
  const mark = ownMark(game);
  const abortAt = isMyTurn(game) ? game.abort_at : null;
  const claimAt = goneSince && game.claim_after && goneSince + game.claim_after;
  const seconds = useSecondsUntil(abortAt ?? claimAt);

  if (abortAt) return t(game.tournament ? "cut-lose" : "cut-abort", { seconds });
  if (!mark || !claimAt) return null;
  return t("cut-claim", { name: shortName(game, other(mark)), seconds });
}
