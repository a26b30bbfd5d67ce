import { useState } from "preact/hooks";
import { isolated, t } from "../../i18n";
import { IconButton } from "../../ui/Icon";
import { useInView } from "../../ui/useInView";
import { deleteFrom } from "./deleting";
import { TreeDialog } from "./TreeDialog";
import { numbered } from "./text";
import { type Step, withPromoted } from "./tree";
import type { View } from "./view";

const isFork = ({ choices }: Step) => choices.length > 1;
const isSideMove = ({ move, choices }: Step) => move !== choices[0];

/** The lines that part nearest to the position in view, once there are any, and the way to all of them. */
export function VariationList({ view }: { view: View }) {
  const [showsTree, setShowsTree] = useState(false);
  const { steps, line, ply } = view;

  const fork = steps.slice(0, ply).findLast(isFork) ?? steps.find(isFork);
  const chosen = useInView(`${fork?.ply} ${fork?.move}`);
  if (!fork) return null;

  const before = line.slice(0, fork.ply - 1);
  const isOnMainLine = !steps.slice(0, before.length).some(isSideMove);
  const sideMove = steps.slice(0, fork.ply).findLast(isSideMove);
  const sideLine = sideMove && view.study.isMine && line.slice(0, sideMove.ply);

  return (
    <section class="variations" aria-label={t("analysis-variations")}>
      <IconButton icon="branch" label={t("analysis-all-lines")} onClick={() => setShowsTree(true)} />
      <ol class="chips">
        {fork.choices.map((move, rank) => (
          <li key={move} ref={move === fork.move ? chosen : undefined}>
            <button
              type="button"
              class="chip"
              aria-pressed={move === fork.move}
              onClick={() => view.show([...before, move])}
            >
              {rank === 0 && isOnMainLine ? t("analysis-main-line") : isolated(numbered(fork.ply, move))}
            </button>
          </li>
        ))}
      </ol>
      {sideLine && (
        <>
          <IconButton
            icon="up"
            label={t("analysis-promote-variation")}
            onClick={() => view.change(withPromoted(view.chapter, sideLine))}
          />
          <IconButton icon="bin" label={t("analysis-delete-variation")} onClick={() => deleteFrom(view, sideLine)} />
        </>
      )}
      {showsTree && <TreeDialog view={view} onClose={() => setShowsTree(false)} />}
    </section>
  );
}
