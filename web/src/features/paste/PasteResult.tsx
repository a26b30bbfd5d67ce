import { useEffect, useRef, useState } from "preact/hooks";
import { getScene } from "../../backend/coach";
import type { Pasted } from "../../backend/types";
import { Board } from "../../board/Board";
import { emptyFrame } from "../../board/frame";
import { t } from "../../i18n";
import { linkTo, sceneFrame } from "../../parts/coach/scene";
import { useCoach } from "../../parts/coach/useCoach";
import { coachText } from "../../strings/coach";
import { pasteText as text } from "../../strings/paste";
import { Button } from "../../ui/Button";

const PAGE = 10;

/** What a text or a file was found to hold, or why it could not be read. */
export function PasteResult({ games, refusal, file }: { games?: Pasted[]; refusal?: string; file?: string }) {
  const [shown, setShown] = useState(PAGE);
  const heading = useRef<HTMLHeadingElement>(null);
  useEffect(() => heading.current?.focus(), []);
  if (!games && !refusal) return null;
  return (
    <section class="paste-result">
      <h2 ref={heading} tabIndex={-1}>
        {games ? text.found(games, file) : text.unread(file)}
      </h2>
      {refusal && <p role="alert">{refusal}</p>}
      {games?.slice(0, shown).map((game) => (
        <PastedGame key={game} game={game} />
      ))}
      {games && games.length > shown && <Button onClick={() => setShown(shown + PAGE)}>{t("history-older")}</Button>}
    </section>
  );
}

function PastedGame({ game }: { game: Pasted }) {
  const { study, x, o } = game;
  const scene = useCoach(getScene, study).answer;
  const played = Boolean(study.moves?.length);
  return (
    <article class="card">
      <div aria-hidden="true">
        <Board frame={scene ? sceneFrame(scene) : emptyFrame(study.rules ?? "standard", null)} />
      </div>
      <div>
        <h3>{text.name(game)}</h3>
        <small>{text.facts(game)}</small>
        <div class="buttons">
          <a class={played ? "button" : "button primary"} href={linkTo("/analysis", study)}>
            {coachText.analyse}
          </a>
          {played && (
            <a class="button primary" href={linkTo("/review", study, { x, o })}>
              {coachText.review}
            </a>
          )}
        </div>
      </div>
    </article>
  );
}
