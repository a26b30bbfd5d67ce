import { useState } from "preact/hooks";
import { getOpeningWithCounts } from "../../backend/openings";
import { isInReach } from "../../backend/reach";
import type { Effect, Game, Opening, Rules, Scene } from "../../backend/types";
import { startFrame } from "../../board/frame";
import { MoveList } from "../../board/MoveList";
import { keepPlace, type PlaceFields, place } from "../../browser/navigation";
import { t } from "../../i18n";
import { type Exit, Heading } from "../../parts/coach/Heading";
import { linkedStudy, linkedWayBack, linkTo, studyFields } from "../../parts/coach/links";
import { StudyBoard } from "../../parts/coach/StudyBoard";
import { sceneFrame, studyOf } from "../../parts/coach/scene";
import { resultText } from "../../parts/coach/text";
import { rulesName } from "../../parts/game/terms";
import { IconLink } from "../../ui/Link";
import { Select } from "../../ui/Select";
import { useLoad } from "../../ui/useLoad";
import { heatMap } from "./heatMap";
import { ownVisits } from "./ownGames";
import { Replies } from "./Replies";
import { rowsOf } from "./rows";

const RULES_WITH_A_BOOK = ["standard", "most-boards", "open-boards"] as const;

export interface View {
  /** The position in view, and what the book says of it. */
  scene: Scene;
  opening: Opening;
  /** The scene's moves, and those that the player has stepped back from. */
  line: Effect[];
}

/** A board with the book's chances on its cells, and the same moves as a list. */
export function Explorer({ scene, opening, line, ownGames }: View & { ownGames: Game[] }) {
  const [pointed, setPointed] = useState<string>();
  const ply = scene.moves.length;
  const next = line[ply]?.move;
  const inView = studyOf(scene);

  const counted = useLoad(isInReach.value ? () => getOpeningWithCounts(inView) : null, [inView], {
    hasWords: true,
  }).answer;
  const rows = rowsOf(opening, { counted, visits: ownVisits(ownGames, scene), next });
  const analysisLink = linkTo("/analysis", inView, treeFields(scene.rules));

  const plyField = (ply: number) => ({ ply: ply < line.length ? ply : null });

  function play(move: string) {
    setPointed(undefined);
    const fields = move === next ? plyField(ply + 1) : { moves: [...scene.moves, move].join(), ply: null };
    keepPlace(fields, { push: true });
  }

  // The rule sets agree on what is legal only until a board is won.
  function changeRules(rules: Rules) {
    const firstWin = line.findIndex(({ decides }) => decides);
    const shared = studyOf({ ...scene, rules, history: line }, firstWin < 0 ? line.length : firstWin);

    const { rules: rulesField, moves } = studyFields(shared);
    keepPlace({ rules: rulesField, moves }, { push: true });
  }

  return (
    <StudyBoard
      frame={sceneFrame(scene)}
      options={scene.options}
      preview={scene.options.find(({ move }) => move === pointed)}
      {...heatMap(opening.moves, next)}
      caption={resultText(scene.result)}
      onPlay={({ move }) => play(move)}
      head={
        <Heading title={t("openings-title")} back={wayBack()}>
          <Select
            label={t("openings-rules")}
            value={scene.rules}
            values={RULES_WITH_A_BOOK}
            name={rulesName}
            onChange={changeRules}
          />
        </Heading>
      }
    >
      <Replies
        key={scene.position}
        name={opening.name}
        mover={scene.turn}
        rows={rows}
        analysisLink={analysisLink}
        onPoint={setPointed}
        onPlay={play}
      />
      <MoveList history={line} first={startFrame(scene).turn ?? "x"} ply={ply} onStep={(to) => keepPlace(plyField(to))}>
        <IconLink icon="lens" label={t("coach-analyse")} href={analysisLink} />
      </MoveList>
    </StudyBoard>
  );
}

/** Has the line added to the side lines and notes of the analysis that led here, while the rules are still its own. */
function treeFields(rules: Rules): PlaceFields {
  const back = new URLSearchParams(linkedWayBack(place())?.split("?")[1]);
  const tree = back.get("tree");

  return tree && rules === (linkedStudy(back).rules ?? "standard") ? { tree, add: 1 } : {};
}

function wayBack(): Exit {
  const href = linkedWayBack(place());
  if (!href) return { href: "/learn", label: t("shell-learn") };

  return { href, label: href.startsWith("/review") ? t("openings-back-to-review") : t("coach-back-to-analysis") };
}
