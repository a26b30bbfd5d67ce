import type { Review, Scene } from "../../backend/types";
import { startFrame } from "../../board/frame";
import { place, screenPath } from "../../browser/navigation";
import { t } from "../../i18n";
import { linkTo } from "../../parts/coach/links";
import { Link } from "../../ui/Link";

/** The game's opening, as a link to the book's last position in it. Leaving the book is no fault. */
export function OpeningNote({ game, review: { opening } }: { game: Scene; review: Review }) {
  if (!opening) return null;

  const { name, book_moves: known } = opening;
  const next = game.moves[known];
  const study = { rules: game.rules, first: startFrame(game).turn ?? undefined, moves: game.moves.slice(0, known + 1) };
  const back = `${screenPath.value}?${place()}`;

  return (
    <div class="opening-note">
      <Link href={linkTo("/openings", study, { ply: next && known, back })}>{name}</Link>
      {next ? t("review-book-left", { known, move: next }) : t("review-book-all")}
    </div>
  );
}
