import { useLayoutEffect, useMemo } from "preact/hooks";
import { gamesWithKeptMoves } from "../../backend/unsentMoves";
import { paragraph, t } from "../../i18n";
import { WaitingScreen } from "../../ui/Loaded";
import { NotFound } from "../../ui/NotFound";
import { Lobby } from "./Lobby";
import { Play } from "./Play";
import { GameSession } from "./session";

export function GameScreen({ id }: { id: string }) {
  const session = useMemo(() => new GameSession(id), [id]);
  useLayoutEffect(() => () => session.close(), [session]);

  const game = session.game.value;
  const problem = session.problem.value;
  if (problem?.code === "not_found") return <NotFound detail={problem.message} />;
  if (!game) {
    const isKept = gamesWithKeptMoves().includes(id);
    const failure = isKept ? paragraph([t("cut-unsent"), t("cut-kept")]) : t("game-load-failed");
    return <WaitingScreen loading={{ problem, retry: () => session.load() }} failure={failure} />;
  }

  const Screen = game.players.x && game.players.o ? Play : Lobby;
  return <Screen key={id} session={session} game={game} />;
}
