import { useSignal } from "@preact/signals";
import { getDailyPuzzle, getNextPuzzle, getPuzzle } from "../../backend/coach";
import type { Theme } from "../../backend/types";
import { navigate } from "../../browser/navigation";
import { oneOf, stored } from "../../browser/stored";
import { Pending } from "../../parts/coach/Pending";
import { puzzleText as text } from "../../strings/puzzles";
import { Icon } from "../../ui/Icon";
import { Select } from "../../ui/Select";
import { useLoad } from "../../ui/useLoad";
import { PuzzleBoard } from "./PuzzleBoard";
import { points, seen } from "./rating";
import "./puzzles.css";

const choices = ["any", ...(Object.keys(text.themes) as Theme[])] as const;
const theme = stored("puzzleTheme", "any", oneOf(choices));

function loadPuzzle(id?: string) {
  if (id === "daily") return getDailyPuzzle();
  if (id) return getPuzzle(id);
  return getNextPuzzle({ rating: points(), seen: seen.value, theme: theme.value === "any" ? undefined : theme.value });
}

/** The puzzle in the address, where "daily" is that of the day, or else one that suits the player. */
export default function PuzzleScreen({ id }: { id?: string }) {
  const round = useSignal(0);
  const { answer: puzzle, problem } = useLoad(() => loadPuzzle(id), [id, round.value], { keepPrevious: true });
  if (!puzzle || problem) return <Pending problem={problem} way={{ href: "/puzzles", label: text.next }} />;

  function next() {
    if (id) return navigate("/puzzles");
    round.value++;
  }

  return (
    <PuzzleBoard puzzle={puzzle} title={id === "daily" ? text.daily : text.title} onNext={next}>
      <div class="card rows puzzle-choices">
        <Select
          label={text.theme}
          value={theme.value}
          values={choices}
          name={(choice) => (choice === "any" ? text.anyTheme : text.themes[choice].name)}
          onChange={(choice) => {
            theme.value = choice;
            next();
          }}
        />
        {id !== "daily" && (
          <a class="row" href="/puzzles/daily">
            <Icon name="calendar" />
            <span>{text.daily}</span>
            <Icon name="next" />
          </a>
        )}
      </div>
    </PuzzleBoard>
  );
}
