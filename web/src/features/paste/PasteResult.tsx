import { useEffect, useRef } from "preact/hooks";
import { getScene, readPaste } from "../../backend/coach";
import { asProblem, Problem } from "../../backend/problem";
import { readRecord } from "../../backend/studies";
import type { Pasted, RefusedGame, Rules, Spelling } from "../../backend/types";
import { Board } from "../../board/Board";
import { emptyFrame } from "../../board/frame";
import { keepPlace, place } from "../../browser/navigation";
import { t } from "../../i18n";
import { linkedNumber, linkTo } from "../../parts/coach/links";
import { sceneFrame } from "../../parts/coach/scene";
import { useCoach } from "../../parts/coach/useCoach";
import { Button } from "../../ui/Button";
import { Link } from "../../ui/Link";
import { Waiting } from "../../ui/Loaded";
import { useLoad } from "../../ui/useLoad";
import { contentOf, type Source } from "./draft";
import { StudyOffer } from "./StudyOffer";
import { factsText, failureTitle, foundTitle, gameTitle, hasMoves } from "./text";

const PAGE_SIZE = 10;
const MOST_REASONS = 5;
const MOST_LINKS = 5;
/** The codes that blame the text itself, so that another try cannot help. */
const REFUSALS = ["unreadable", "too_large"];

interface Props {
  source: Source;
  spelling?: Spelling;
  rules?: Rules;
  takesFocus: boolean;
}

/** What a text or a file was found to hold, or why it could not be read. */
export function PasteResult({ source, spelling, rules, takesFocus }: Props) {
  const { answer, problem, retry } = useLoad(() => read(source, spelling, rules), [spelling, rules], {
    hasWords: true,
  });

  // Only the first result takes the focus. A later one comes while the player is choosing a spelling.
  const heading = useRef<HTMLHeadingElement>(null);
  const wantsFocus = useRef(takesFocus);
  useEffect(() => {
    if (!wantsFocus.current || !heading.current) return;
    heading.current.focus();
    wantsFocus.current = false;
  });

  if (!answer && !problem) return <Waiting loading={{ retry }} failure={failureTitle(source.fileName)} />;

  return (
    <section class="paste-result">
      <h2 ref={heading} tabIndex={-1}>
        {answer ? foundTitle(answer, source.fileName) : failureTitle(source.fileName)}
      </h2>
      {answer && <Refusals refused={answer.refused} hasOthers={answer.games.length > 0} />}
      {answer?.study && <StudyOffer study={answer.study} fileName={source.fileName} />}
      {answer && <GameList games={answer.games} />}
      {problem && <p role="alert">{problem.message}</p>}
      {problem && !REFUSALS.includes(problem.code) && <Button onClick={retry}>{t("shell-try-again")}</Button>}
    </section>
  );
}

async function read(source: Source, spelling?: Spelling, rules?: Rules) {
  if (source.fault === "too-large") throw new Problem("too_large", t("paste-too-large"), false);
  if (source.fault === "not-opened") throw new Problem("unreadable", t("paste-not-opened"), false);

  const content = contentOf(source);
  const options = { from: spelling, rules };

  const paste = await readPaste(content, options);
  const study = paste.games.length > 0 ? await readRecord(content, options).catch(asProblem) : undefined;
  return { ...paste, study };
}

/** Why some games could not be read. A link to a game on a server is no fault here, since the page can open it. */
function Refusals({ refused, hasOthers }: { refused: RefusedGame[]; hasOthers: boolean }) {
  const links = refused.filter(({ game }) => game);
  const faults = refused.filter(({ game }) => !game);

  return (
    <>
      {faults.length > 0 && (
        <div role="alert">
          {(hasOthers || faults.length > 1) && <p>{t("paste-left-out", { count: faults.length })}</p>}
          {faults.slice(0, MOST_REASONS).map((fault) => (
            <p key={fault}>{fault.detail}</p>
          ))}
          {faults.length > MOST_REASONS && <p>{t("paste-more-left-out", { count: faults.length - MOST_REASONS })}</p>}
        </div>
      )}
      {links.slice(0, MOST_LINKS).map((link) => (
        <Link key={link} class="button" href={`/game/${link.game}`}>
          {t("paste-open-link", { line: link.line ?? 1 })}
        </Link>
      ))}
      {links.length > MOST_LINKS && <small>{t("paste-more-links", { count: links.length - MOST_LINKS })}</small>}
    </>
  );
}

function GameList({ games }: { games: Pasted[] }) {
  const shown = linkedNumber(place(), "shown") || PAGE_SIZE;

  return (
    <>
      {games.slice(0, shown).map((game) => (
        <PastedGame key={game} game={game} />
      ))}
      {games.length > shown && (
        <Button onClick={() => keepPlace({ shown: shown + PAGE_SIZE })}>{t("paste-more")}</Button>
      )}
    </>
  );
}

function PastedGame({ game }: { game: Pasted }) {
  const { study, x, o } = game;
  const scene = useCoach(getScene, study).answer;
  const picture = scene ? sceneFrame(scene) : emptyFrame(study.rules ?? "standard", null);

  return (
    <article class="card">
      <div aria-hidden="true">
        <Board frame={picture} />
      </div>
      <div>
        <h3>{gameTitle(game)}</h3>
        <small>{factsText(game)}</small>
        <div class="buttons">
          <Link class={hasMoves(game) ? "button" : "button primary"} href={linkTo("/analysis", study)}>
            {t("coach-analyse")}
          </Link>
          {hasMoves(game) && (
            <Link class="button primary" href={linkTo("/review", study, { x, o })}>
              {t("coach-review")}
            </Link>
          )}
        </div>
      </div>
    </article>
  );
}
