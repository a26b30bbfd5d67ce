import { useRef, useState } from "preact/hooks";
import { useLocation } from "preact-iso";
import { getScene } from "../../backend/coach";
import type { Mark, Rules, Scene } from "../../backend/types";
import { Board } from "../../board/Board";
import { emptyFrame, type Frame, moveAt, NINE, readFrame, withOwners } from "../../board/frame";
import { Stage } from "../../board/Stage";
import { navigate } from "../../browser/navigation";
import { Heading } from "../../parts/coach/Heading";
import { linkedStudy, linkTo } from "../../parts/coach/scene";
import { useCoach } from "../../parts/coach/useCoach";
import { ruleSets } from "../../parts/setup/setup";
import { analysisText, editorText as text } from "../../strings/analysis";
import { coachText } from "../../strings/coach";
import { startText } from "../../strings/start";
import { rulesName } from "../../strings/terms";
import { Button } from "../../ui/Button";
import { Select } from "../../ui/Select";
import { MarkChoice } from "./MarkChoice";
import "../../parts/coach/coach.css";
import "./analysis.css";

const LONGEST_POSITION = 120;

/** A frame in the usual notation, without the owners of its boards. */
function writeFrame({ rules, marks, turn, forced }: Frame): string {
  const cells = (board: number) => NINE.map((cell) => marks[moveAt(rules, board, cell)] ?? ".").join("");
  const side = turn ?? "x";
  return rules === "classic" ? `${cells(1)} ${side}` : `${NINE.map(cells).join("/")} ${side} ${forced ?? "-"}`;
}

/** Half-way through a change a position is often impossible. Boards that are as they last were keep their owners. */
function knownOwners(position: string, possible?: Scene): Scene["owners"] {
  const [now, then] = [position, possible?.position].map((text) => text?.split(/[/ ]/));
  return possible?.owners.map((owner, board) => (now?.[board] === then?.[board] ? owner : null)) ?? [];
}

/** Sets up any position. The server says after each change whether it can occur, and which boards it decides. */
export default function EditorScreen() {
  const linked = linkedStudy(new URL(useLocation().url, location.origin).searchParams);
  const [rules, setRules] = useState(ruleSets.find((known) => known === linked.rules) ?? "standard");
  const [position, setPosition] = useState(linked.position ?? writeFrame(emptyFrame(rules, "x")));
  const { answer: scene, problem } = useCoach(getScene, { rules, position });
  const possible = useRef(scene);
  possible.current = scene ?? possible.current;
  const frame = withOwners(readFrame(rules, position), knownOwners(position, possible.current));
  const change = (news: Partial<Frame>) => setPosition(writeFrame({ ...frame, ...news }));

  function cycle(move: string) {
    const { [move]: mark, ...marks } = frame.marks;
    change({ marks: mark === "o" ? marks : { ...marks, [move]: mark ? "o" : "x" } });
  }

  function changeRules(rules: Rules) {
    setRules(rules);
    change({ rules });
  }

  const turn = {
    get value() {
      return frame.turn ?? "x";
    },
    set value(turn: Mark) {
      change({ turn });
    },
  };

  return (
    <Stage
      head={
        <>
          <Heading title={text.title} back={{ href: linkTo("/analysis", linked), label: text.back }} />
          <p class="study-caption">
            <span>{text.how}</span>
          </p>
        </>
      }
      board={
        <div class="editing">
          <Board frame={frame} onPick={cycle} />
        </div>
      }
    >
      <p class="editor-verdict" role="status" data-tone={problem ? "bad" : "good"}>
        {problem?.message ?? (scene && (scene.result ? coachText.results[scene.result] : text.possible))}
      </p>
      <div class="card editor-fields">
        <MarkChoice label={text.turn} choice={turn} />
        <Select
          label={startText.rules}
          value={rules}
          values={ruleSets}
          name={(set) => rulesName[set]}
          onChange={changeRules}
        />
        {rules !== "classic" && (
          <Select
            label={text.forced}
            value={frame.forced}
            values={[null, ...NINE]}
            name={text.board}
            onChange={(forced) => change({ forced })}
          />
        )}
        <label class="field">
          <span>{analysisText.position}</span>
          <input
            class="input"
            maxLength={LONGEST_POSITION}
            spellcheck={false}
            autocapitalize="off"
            value={position}
            onInput={(event) => setPosition(event.currentTarget.value)}
          />
        </label>
      </div>
      <div class="buttons study-actions">
        <Button onClick={() => change(emptyFrame(rules, "x"))}>{text.clear}</Button>
        <Button primary disabled={!scene} onClick={() => navigate(linkTo("/analysis", { rules, position }))}>
          {coachText.analyse}
        </Button>
      </div>
    </Stage>
  );
}
