import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { getScene } from "../../backend/coach";
import type { Review, ReviewedMove, Scene } from "../../backend/types";
import { toned } from "../../board/Board";
import { other, startFrame } from "../../board/frame";
import { MoveList } from "../../board/MoveList";
import { navigate } from "../../browser/navigation";
import { Commentary } from "../../parts/coach/Commentary";
import { StudyBoard } from "../../parts/coach/StudyBoard";
import { linkTo, studyOf } from "../../parts/coach/scene";
import { useCoach } from "../../parts/coach/useCoach";
import { usePlayback } from "../../parts/coach/usePlayback";
import { coachText } from "../../strings/coach";
import { statusText } from "../../strings/game";
import { reviewText as text } from "../../strings/review";
import { Button } from "../../ui/Button";
import { Icon } from "../../ui/Icon";
import { Graph } from "./Graph";
import { Retry } from "./Retry";
import type { Names } from "./ReviewScreen";
import { Sign, Summary } from "./Summary";

/** A move's two lines that the board can play. */
const lines = { line: "bad", best_line: "good" } as const;
type LineName = keyof typeof lines;

interface Props {
  scene: Scene;
  review: Review;
  names: Names;
  heading: ComponentChildren;
}

/** A finished review, which opens with its summary and leads from one mistake to the next. */
export function Walkthrough({ scene, review, names, heading }: Props) {
  const plies = review.moves.length;
  const [{ at, showing, retrying }, go] = useState<{ at?: number; showing?: LineName; retrying?: true }>({});
  const ply = at ?? plies;
  const move = at === undefined ? undefined : review.moves[at - 1];
  const line = move && showing ? move[showing] : [];
  const played = usePlayback(scene, line.length > 0 ? ply - 1 : ply, line);
  const before = useCoach(getScene, retrying ? studyOf(scene, ply - 1) : null).answer;

  const step = (at: number) => go({ at });
  const matters = ({ judgement, mark }: ReviewedMove, index: number) =>
    judgement && (review.turning_points.includes(index) || names[other(mark)] !== null);
  const next = review.moves.findIndex((move, index) => index >= (at ?? 0) && matters(move, index)) + 1;
  const onward = {
    label: next ? (at ? text.nextMistake : text.firstMistake) : at === undefined ? text.stepThrough : text.summary,
    go: () => go(next ? { at: next } : at === undefined ? { at: Math.min(plies, 1) } : {}),
  };
  const head = (
    <>
      {heading}
      <Graph names={names} review={review} ply={ply} onStep={step} />
    </>
  );

  if (move && before) return <Retry scene={before} move={move} head={head} onBack={() => step(ply)} onward={onward} />;

  const judged = move?.judgement ? { ...move, sign: text.signs[move.judgement] } : undefined;
  const cellTones = judged && { ...toned("bad", [judged.move]), ...toned("good", [judged.best]) };
  const analysis = linkTo("/analysis", studyOf(scene), { ply: ply < plies ? ply : null });
  return (
    <StudyBoard
      frame={played.frame}
      labels={judged && !showing ? { [judged.move]: judged.sign, [judged.best]: text.best } : played.labels}
      cellTones={showing ? toned(lines[showing], [line[0]?.move]) : cellTones}
      highlights={showing === "best_line" ? [] : judged?.boards}
      caption={showing ? text.showing[showing] : at === undefined ? text.end(plies) : statusText.past(ply, plies)}
      head={head}
    >
      {move ? (
        <Commentary
          tone={judged ? (judged.judgement === "inaccuracy" ? "hint" : "bad") : undefined}
          badge={<Sign move={move} />}
          title={text.verdict(move)}
          aside={text.swing(move)}
          text={move.explanation ?? text.sound(names[move.mark], move)}
          cellTones={cellTones}
          actions={
            judged &&
            (Object.keys(lines) as LineName[]).map((name) => (
              <button
                key={name}
                type="button"
                class="chip"
                data-tone={lines[name]}
                aria-pressed={showing === name}
                onClick={() => go({ at, showing: showing === name ? undefined : name })}
              >
                <Icon name="run" />
                {text.show[name]}
              </button>
            ))
          }
        />
      ) : at === 0 ? (
        <Commentary title={text.start} text={text.howToStep} />
      ) : (
        <Summary review={review} names={names} onStep={step} />
      )}
      <MoveList
        history={scene.history}
        first={startFrame(scene).turn ?? "x"}
        ply={ply}
        onStep={step}
        note={(index) => text.note(review.moves[index]?.judgement)}
      >
        <a class="icon-button" href={analysis} aria-label={text.analyseHere} title={text.analyseHere}>
          <Icon name="lens" />
        </a>
      </MoveList>
      <div class="buttons study-actions">
        <Button onClick={() => (judged ? go({ at, retrying: true }) : navigate(analysis))}>
          {judged ? coachText.tryAgain : coachText.analyse}
        </Button>
        <Button primary onClick={onward.go}>
          {onward.label}
        </Button>
      </div>
    </StudyBoard>
  );
}
