import { useLayoutEffect, useMemo } from "preact/hooks";
import { t } from "../../i18n";
import { promptText } from "../../strings/game";
import { NotFound } from "../../ui/NotFound";
import { Lobby } from "./Lobby";
import { Play } from "./Play";
import { sitAt } from "./table";

export function GameScreen({ id }: { id: string }) {
  const table = useMemo(() => sitAt(id), [id]);
  useLayoutEffect(() => table.leave, [table]);
  const game = table.game.value;

  if (table.missing.value) return <NotFound detail={table.missing.value.message} />;
  if (!game) {
    return (
      <main class="page empty">
        <p class="loading" role="status">
          {table.connected.value ? t("shell-loading") : promptText.reconnecting}
        </p>
      </main>
    );
  }
  return game.players.x && game.players.o ? (
    <Play key={id} table={table} game={game} />
  ) : (
    <Lobby key={id} table={table} game={game} />
  );
}
