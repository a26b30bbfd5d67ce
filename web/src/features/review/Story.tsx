import type { Advice, Game, Moment, Review, Scene, Voice } from "../../backend/types";
import { t } from "../../i18n";
import { type Exit, Heading } from "../../parts/coach/Heading";
import { StudyBoard } from "../../parts/coach/StudyBoard";
import { IconButton } from "../../ui/Icon";
import { Link } from "../../ui/Link";
import { Ending } from "./Ending";
import { Chances } from "./Graph";
import { goTo, type ReviewPlace } from "./place";
import { Retry } from "./Retry";
import { ToldActions, ToldCard, useToldBoard } from "./ToldMove";
import { isOwnMark, outcomeText } from "./text";

export interface ReviewProps {
  game: Scene;
  /** A stored game may have ended otherwise than its moves show, as by a forfeit. */
  stored?: Game;
  review: Review;
  voice: Voice;
  back: Exit;
  place: ReviewPlace;
}

/** The few moments that a game turned on, one at a time, and then what to take from them. */
export function Story({ game, stored, review, voice, back, place }: ReviewProps) {
  const number = place.moment ?? 1;
  const stops = review.moments.length + 1;
  const moment = review.moments[number - 1];
  const move = moment && review.moves[moment.index];
  const next = { label: t("review-next"), place: { moment: number + 1 } };

  const told = move && { move, index: moment.index, explanation: moment, voice, place, next };
  const ply = told ? told.index + 1 : review.moves.length;
  const playback = useToldBoard(game, ply, told);

  const head = (
    <>
      <Heading title={moment ? titleOf(moment, game, review, voice) : t("review-ending")} back={back}>
        {stops > 1 && <Pager number={number} stops={stops} />}
      </Heading>
      <div class="story-graph">
        <Chances review={review} ply={ply} onStep={(ply) => goTo({ ply })} />
      </div>
    </>
  );
  if (told && place.view === "retry") return <Retry game={game} told={told} head={head} />;

  if (!told) {
    // A game that was agreed or given up has no one to move, though its moves leave someone.
    const frame = stored?.result ? { ...playback.board.frame, turn: null } : playback.board.frame;
    return (
      <StudyBoard {...playback.board} frame={frame} head={head} caption={outcomeText(game, stored, voice)}>
        <Ending game={game} review={review} voice={voice} stored={stored} back={back} />
      </StudyBoard>
    );
  }

  const isOwn = isOwnMark(voice, told.move.mark);
  return (
    <StudyBoard {...playback.board} head={head}>
      <ToldCard told={told} playback={playback}>
        {moment?.advice && <NextTime advice={moment.advice} isOwn={isOwn} />}
      </ToldCard>
      <ToldActions told={told} />
    </StudyBoard>
  );
}

function titleOf({ kind, index }: Moment, game: Scene, review: Review, voice: Voice): string {
  const isSlight = review.moves[index]?.judgement === "inaccuracy";
  if (kind === "decisive" && isSlight) return t("review-first-slip");

  // A game that was given up, or ran out of time, may have gone to either side.
  if (kind === "decisive") return game.result ? t("review-decisive") : t("review-turning-point");
  if (kind === "mistake") return index < (review.decisive ?? 0) ? t("review-earlier-mistake") : t("review-mistake");
  return review.moves[index]?.mark === voice.you ? t("review-your-best") : t("review-best");
}

/** The habit that prevents a mistake, as a link to its lesson. */
function NextTime({ advice: { headline, summary, lesson }, isOwn }: { advice: Advice; isOwn: boolean }) {
  return (
    <Link class="next-time" href={`/learn/${lesson}`}>
      <b>{t(isOwn ? "review-next-time" : "review-their-lesson", { habit: headline })}</b>
      <span>{summary}</span>
    </Link>
  );
}

function Pager({ number, stops }: { number: number; stops: number }) {
  const turnTo = (moment: number) => () => goTo({ moment });

  return (
    <div class="pager" dir="ltr" data-repeats>
      <IconButton
        icon="previous"
        label={t("review-previous-moment")}
        disabled={number === 1}
        onClick={turnTo(number - 1)}
      />
      <span dir="auto">{t("review-stop", { number, stops })}</span>
      <IconButton
        icon="next"
        label={t("review-next-moment")}
        disabled={number === stops}
        onClick={turnTo(number + 1)}
      />
    </div>
  );
}
