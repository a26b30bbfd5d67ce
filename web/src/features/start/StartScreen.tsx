import { useEffect, useState } from "preact/hooks";
import { Board } from "../../board/Board";
import { sampleFrame, sampleGame } from "../../board/sample";
import { useTitle } from "../../browser/navigation";
import { reducedMotion } from "../../browser/settings";
import { unfinishedGame } from "../../parts/game/open";
import { SetupForm } from "../../parts/setup/SetupForm";
import { startText as text } from "../../strings/start";
import { Icon } from "../../ui/Icon";
import "./start.css";

const SAMPLE_FROM = 30;
const SAMPLE_PACE = 1100;

export function StartScreen() {
  useTitle();
  return (
    <main class="start">
      <div class="pitch">
        <h1>{text.headline}</h1>
        <p>
          <span>{text.pitch}</span> <a href="/rules">{text.howToPlay}</a>
        </p>
      </div>
      <Sample />
      <div class="start-form">
        {unfinishedGame.value && (
          <a class="button resume" href={`/game/${unfinishedGame.value}`}>
            {text.resume}
            <Icon name="next" />
          </a>
        )}
        <SetupForm />
      </div>
    </main>
  );
}

/** Plays the end of a game, once. */
function Sample() {
  const [ply, setPly] = useState(SAMPLE_FROM);
  useEffect(() => {
    if (ply === sampleGame.length || reducedMotion()) return;
    const timer = setTimeout(() => setPly(ply + 1), SAMPLE_PACE);
    return () => clearTimeout(timer);
  }, [ply]);
  return (
    <div class="sample">
      <Board frame={sampleFrame(ply)} description={text.sample} />
    </div>
  );
}
