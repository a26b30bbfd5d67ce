import type { Explanation, ReviewedMove } from "../../backend/types";
import { startFrame } from "../../board/frame";
import { MoveList } from "../../board/MoveList";
import { t } from "../../i18n";
import { Commentary } from "../../parts/coach/Commentary";
import { Heading } from "../../parts/coach/Heading";
import { linkTo } from "../../parts/coach/links";
import { StudyBoard } from "../../parts/coach/StudyBoard";
import { studyOf } from "../../parts/coach/scene";
import { Button } from "../../ui/Button";
import { IconLink } from "../../ui/Link";
import { Graph } from "./Graph";
import { JudgementBadge } from "./JudgementBadge";
import { OpeningNote } from "./OpeningNote";
import { goTo, type NextStop } from "./place";
import { Retry } from "./Retry";
import type { ReviewProps } from "./Story";
import { ToldActions, ToldCard, useToldBoard } from "./ToldMove";
import { isOwnMark, SYMBOLS, soundMoveText, verdictText } from "./text";

/** Every move of a review, for those who look: the small slips too. */
export function Walkthrough(props: ReviewProps) {
  const { game, review, voice, back, place } = props;
  const ply = place.ply ?? 0;
  const move = review.moves[ply - 1];
  const explanation = move && explanationOf(move);
  const next = nextMistake(props) ?? toTheStory();
  const told = explanation ? { move, index: ply - 1, explanation, voice, place, next } : undefined;
  const playback = useToldBoard(game, ply, told);

  const head = (
    <>
      <Heading title={t("review-title")} back={back} />
      <Graph voice={voice} review={review} ply={ply} onStep={stepTo} />
    </>
  );
  if (told && place.view === "retry") return <Retry game={game} told={told} head={head} />;

  return (
    <StudyBoard {...playback.board} head={head}>
      {told ? (
        <ToldCard told={told} playback={playback}>
          <button type="button" onClick={() => goTo(next.place)}>
            {next.label}
          </button>
        </ToldCard>
      ) : (
        <Blameless {...props} />
      )}
      <Moves {...props} />
      {told ? <ToldActions told={told} /> : <WaysOn next={next} />}
    </StudyBoard>
  );
}

/** What there is to say of a move with no judgement, or of the start. */
function Blameless({ game, review, voice, place: { ply = 0 } }: ReviewProps) {
  const move = review.moves[ply - 1];
  if (!move) return <Commentary title={t("review-start")} text={t("review-how-to-step")} />;

  const wasInBook = ply - 1 <= (review.opening?.book_moves ?? 0);
  return (
    <Commentary badge={<JudgementBadge move={move} />} title={verdictText(move)} text={soundMoveText(voice, move)}>
      {wasInBook && <OpeningNote game={game} review={review} />}
    </Commentary>
  );
}

function WaysOn({ next }: { next: NextStop }) {
  const story = toTheStory();

  return (
    <div class="buttons study-actions">
      {next.place.ply && <Button onClick={() => goTo(story.place)}>{story.label}</Button>}
      <Button primary onClick={() => goTo(next.place)}>
        {next.label}
      </Button>
    </div>
  );
}

const stepTo = (ply: number) => goTo({ ply });

function Moves({ game, review, place: { ply = 0 } }: ReviewProps) {
  const analysisLink = linkTo("/analysis", studyOf(game), { ply: ply < review.moves.length ? ply : null });

  function symbolAt(index: number) {
    const judgement = review.moves[index]?.judgement;
    return judgement && SYMBOLS[judgement];
  }

  return (
    <MoveList history={game.history} first={startFrame(game).turn ?? "x"} ply={ply} onStep={stepTo} note={symbolAt}>
      <IconLink icon="lens" label={t("review-analyse-here")} href={analysisLink} />
    </MoveList>
  );
}

function explanationOf(move: ReviewedMove): Explanation | null {
  const { headline, summary, explanation: text, picture } = move;
  return headline && summary && text && picture ? { ...move, headline, summary, text, picture } : null;
}

const toTheStory = (): NextStop => ({ label: t("review-story"), place: { moment: 1 } });

/** The mistakes of the reader's opponent count only if the game turned on them. */
function nextMistake({ review, voice, place: { ply = 0 } }: ReviewProps): NextStop | undefined {
  function isWorthAStop({ judgement, mark }: ReviewedMove, index: number) {
    return judgement && (isOwnMark(voice, mark) || review.turning_points.includes(index));
  }

  const index = review.moves.findIndex((move, index) => index >= ply && isWorthAStop(move, index));
  return index < 0 ? undefined : { label: t("review-next-mistake"), place: { ply: index + 1 } };
}
