import { useLayoutEffect, useMemo } from "preact/hooks";
import { t } from "../../i18n";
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
  if (!game)
    return <WaitingScreen loading={{ problem, retry: () => session.load() }} failure={t("game-load-failed")} />;

  const Screen = game.players.x && game.players.o ? Play : Lobby;
  return <Screen key={id} session={session} game={game} />;
}
