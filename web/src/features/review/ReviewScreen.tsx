import { useLocation } from "preact-iso";
import { getScene, streamReview } from "../../backend/coach";
import { getGame } from "../../backend/games";
import type { Mark, Study } from "../../backend/types";
import { t } from "../../i18n";
import { Commentary } from "../../parts/coach/Commentary";
import { Heading } from "../../parts/coach/Heading";
import { Pending } from "../../parts/coach/Pending";
import { StudyBoard } from "../../parts/coach/StudyBoard";
import { linkedStudy, sceneFrame } from "../../parts/coach/scene";
import { useCoach } from "../../parts/coach/useCoach";
import { who } from "../../parts/game/seats";
import { markName } from "../../strings/board";
import { coachText } from "../../strings/coach";
import type { Who } from "../../strings/game";
import { reviewText as text } from "../../strings/review";
import { Button } from "../../ui/Button";
import { useLoad } from "../../ui/useLoad";
import { Graph } from "./Graph";
import { Walkthrough } from "./Walkthrough";
import "./review.css";

export type Names = Record<Mark, Who>;

/** The review of a stored game, or of the moves in the address. */
export default function ReviewScreen({ id }: { id?: string }) {
  const { url } = useLocation();
  if (id) return <StoredGame key={id} id={id} />;
  const query = new URL(url, location.origin).searchParams;
  const name = (mark: Mark) => query.get(mark) ?? markName(mark);
  const back = { href: "/analysis", label: coachText.analyse };
  return <Reviewing key={url} study={linkedStudy(query)} names={{ x: name("x"), o: name("o") }} back={back} />;
}

function StoredGame({ id }: { id: string }) {
  const path = encodeURIComponent(id);
  const { answer: game, problem } = useLoad(() => getGame(id), [id]);
  if (!game) return <Pending problem={problem} way={{ href: "/games", label: t("shell-my-games") }} />;
  const back = { href: `/game/${path}`, label: text.toGame };
  return <Reviewing study={{ game: id }} names={{ x: who(game, "x"), o: who(game, "o") }} back={back} />;
}

function Reviewing({ study, names, back }: { study: Study; names: Names; back: { href: string; label: string } }) {
  const { answer: scene, problem: refusal } = useCoach(getScene, study);
  const { answer: progress, problem, ended, retry } = useCoach(streamReview, study);
  if (!scene) return <Pending problem={refusal} way={back} />;

  const heading = <Heading title={text.title} back={back} />;
  if (progress?.review) return <Walkthrough scene={scene} review={progress.review} names={names} heading={heading} />;

  // The game plays itself out as the coach goes through it.
  const share = progress?.total ? progress.done / progress.total : 0;
  const stuck = ended || (problem && !problem.passing);
  return (
    <StudyBoard
      frame={sceneFrame(scene, Math.round(share * scene.history.length))}
      caption={text.reading}
      head={
        <>
          {heading}
          <Graph names={names} />
        </>
      }
    >
      <Commentary
        title={stuck ? text.stopped : text.working}
        text={problem?.message ?? (stuck ? undefined : text.method)}
      >
        <div
          class="meter"
          role="progressbar"
          aria-label={text.working}
          aria-valuenow={Math.round(share * 100)}
          style={{ "--filled": share }}
        />
      </Commentary>
      {stuck && <Button onClick={retry}>{coachText.tryAgain}</Button>}
    </StudyBoard>
  );
}
