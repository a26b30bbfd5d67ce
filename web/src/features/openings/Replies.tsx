import type { Mark } from "../../backend/types";
import { markName } from "../../board/words";
import { t } from "../../i18n";
import { percentText } from "../../parts/coach/text";
import { Link } from "../../ui/Link";
import type { Visit } from "./ownGames";
import type { Row } from "./rows";

interface Input {
  onPoint: (move: string | undefined) => void;
  onPlay: (move: string) => void;
}

interface Props extends Input {
  name: string | null;
  mover: Mark;
  rows: readonly Row[];
  analysisLink: string;
}

/** The opening's name, and the ways on from it. */
export function Replies({ name, mover, rows, analysisLink, ...input }: Props) {
  const isInBook = rows[0]?.chances !== undefined;

  return (
    <section class="card replies">
      <div class="scrolling">
        <div role="status">
          <h2>{name ?? t("openings-first-move")}</h2>
          <p>{isInBook ? t("openings-estimates", { mark: markName(mover) }) : t("openings-beyond")}</p>
        </div>
        {!isInBook && (
          <Link class="button primary" href={analysisLink}>
            {t("openings-analyse")}
          </Link>
        )}
        <ol>
          {rows.map((row) => (
            <li key={row.move}>
              <Reply row={row} {...input} />
            </li>
          ))}
        </ol>
      </div>
    </section>
  );
}

function Reply({ row, onPoint, onPlay }: Input & { row: Row }) {
  const { move, description, chances } = row;

  return (
    <button
      type="button"
      onClick={() => onPlay(move)}
      onPointerEnter={({ pointerType }) => pointerType === "mouse" && onPoint(move)}
      onPointerLeave={() => onPoint(undefined)}
    >
      <span class="reply-move">{move}</span>{" "}
      <span class="reply-words">
        {description} <small>{playedText(row)}</small>
      </span>{" "}
      {chances === undefined ? <NoChances /> : <b>{percentText(chances)}</b>}
    </button>
  );
}

function NoChances() {
  return (
    <span class="soft" role="img" aria-label={t("openings-unknown")} title={t("openings-unknown")}>
      –
    </span>
  );
}

function playedText({ games, visits }: Row): string {
  const facts = [games > 0 && t("openings-on-server", { games }), visits.length > 0 && ownText(visits)];
  return facts.filter(Boolean).join(" · ");
}

/** How a move went for the player. If they never made it, how they fared against it. */
function ownText(visits: Visit[]): string {
  const made = visits.filter(({ isOwnMove }) => isOwnMove);
  return made.length > 0 ? t("openings-made", tally(made)) : t("openings-met", tally(visits));
}

const tally = (visits: Visit[]) => ({ games: visits.length, won: visits.filter(({ isWon }) => isWon).length });
