import type { Signal } from "@preact/signals";
import type { Choice, Rules } from "../../backend/types";
import { MarkIcon } from "../../board/MarkIcon";
import { markName } from "../../strings/board";
import { startText as text } from "../../strings/start";
import { levelName, levelNumber, levelTitle, rulesName, rulesSummary } from "../../strings/terms";
import { Form } from "../../ui/Form";
import { Icon } from "../../ui/Icon";
import { Segmented } from "../../ui/Segmented";
import { Slider } from "../../ui/Slider";
import { NameField, OnlineName } from "./NameField";
import * as setup from "./setup";

const modeIcons = { computer: "computer", local: "people", friend: "link", pairing: "globe" } as const;

/** Everything here has a default, so the one button is all that a newcomer needs. */
export function SetupForm() {
  const mode = setup.mode.value;
  return (
    <Form class="card setup" onSubmit={setup.startGame}>
      <Segmented
        label={text.opponent}
        choice={setup.mode}
        values={setup.modes}
        render={(value) => (
          <>
            <Icon name={modeIcons[value]} />
            {text.modes[value]}
          </>
        )}
      />
      <div>
        <Segmented
          label={text.rules}
          choice={setup.rules}
          values={setup.ruleSets}
          render={(value) => rulesName[value]}
        />
        <small class="setup-summary">{rulesSummary[setup.rules.value]}</small>
      </div>
      {mode === "local" && (
        <div class="pair">
          <NameField label={text.nameOf[0]} name={setup.ownName} fallback={text.players[0]} />
          <NameField label={text.nameOf[1]} name={setup.secondName} fallback={text.players[1]} />
        </div>
      )}
      {(mode === "friend" || mode === "pairing") && <OnlineName />}
      {mode === "computer" ? <Level rules={setup.rules.value} /> : <ClockFields />}
      {mode !== "pairing" && <Chances />}
      <div class="setup-foot">
        <button type="submit" class="button primary">
          {text.go[mode]}
        </button>
      </div>
    </Form>
  );
}

/** The computer's level, which is remembered for the next game. */
export function Level({ rules }: { rules: Rules }) {
  const level = setup.levelFor(rules);
  const perfect = rules === "classic" && level.value === 10;
  return (
    <div class="level x">
      <p>
        <b>{levelName(level.value)}</b>
        <span>{perfect ? text.perfect : text.levelFeel[level.value - 1]}</span>
        <small>{levelNumber(level.value)}</small>
      </p>
      <Slider label={text.level} value={level} min={1} max={10} step={1} spoken={levelTitle(level.value)} />
    </div>
  );
}

function ClockFields() {
  const choice = setup.clockChoice();
  const words: Record<string, string> = { none: text.noClock, custom: text.customClock };
  return (
    <>
      <Segmented label={text.clock} choice={choice} values={setup.clocks} render={(value) => words[value] ?? value} />
      {choice.value === "custom" && (
        <div class="pair">
          <NumberField label={text.minutes} value={setup.minutes} min={0.25} max={setup.MOST_MINUTES} step={0.25} />
          <NumberField label={text.increment} value={setup.increment} min={0} max={setup.MOST_INCREMENT} step={1} />
        </div>
      )}
    </>
  );
}

function NumberField({
  label,
  value,
  ...range
}: {
  label: string;
  value: Signal<number>;
  min: number;
  max: number;
  step: number;
}) {
  return (
    <label class="field">
      <span>{label}</span>
      <input
        class="input"
        type="number"
        required
        {...range}
        defaultValue={value.peek()}
        onInput={({ currentTarget: input }) => {
          if (input.validity.valid) value.value = input.valueAsNumber;
        }}
      />
    </label>
  );
}

/** What is left to chance unless the player chooses. */
function Chances() {
  const mode = setup.mode.value;
  const markLabel = mode === "local" ? text.markOf(setup.ownName.value.trim() || text.players[0]) : text.yourMark;
  const render = (chance: string) => (choice: Choice) =>
    choice === "random" ? (
      chance
    ) : (
      <>
        <MarkIcon mark={choice} />
        <span class="unseen">{markName(choice)}</span>
      </>
    );
  return (
    <details>
      <summary>
        {mode === "computer" ? text.moreWithName : text.more}
        <Icon name="next" />
      </summary>
      <div class="setup-more">
        {mode === "computer" && <NameField label={text.yourName} name={setup.ownName} fallback={text.you} />}
        <div class="pair">
          <Segmented label={markLabel} choice={setup.mark} values={setup.choices} render={render(text.randomMark)} />
          <Segmented label={text.first} choice={setup.first} values={setup.choices} render={render(text.randomFirst)} />
        </div>
      </div>
    </details>
  );
}
