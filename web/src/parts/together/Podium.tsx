import type { Standing } from "../../backend/types";
import { t } from "../../i18n";
import { Emblem } from "../player/Emblem";
import { points } from "./tournament";
import "./podium.css";

const MOST_NAMED = 3;

/** It is as large as its font. Those who tie share a step, and no one stands on it without a point. */
export function Podium({ standings }: { standings: Standing[] }) {
  const steps = [1, 2, 3].map((rank) => standings.filter((row) => row.rank === rank && row.score > 0));

  return (
    <ol class="podium">{steps.map(([first, ...tied]) => first && <Step key={first.rank} {...{ first, tied }} />)}</ol>
  );
}

function Step({ first, tied }: { first: Standing; tied: Standing[] }) {
  const { rank, score } = first;
  const named = [first, ...tied].slice(0, MOST_NAMED);

  return (
    <li data-rank={rank} style={{ "--lines": tied.length > 0 ? 1 : 2 }}>
      {tied.length === 0 && <Emblem name={first.name} />}
      {named.map(({ number, name }) => (
        <bdi key={number} style={{ "--letters": longestRun(name, tied.length === 0) }}>
          {name}
        </bdi>
      ))}
      {tied.length >= MOST_NAMED && <small>{t("tournament-and-others")}</small>}
      <span class="step">
        <b>{rank}</b> {t("tournament-points", { score, points: points(score) })}
      </span>
    </li>
  );
}

/** How many letters must fit on a line. */
function longestRun(name: string, mayWrap: boolean): number {
  return mayWrap ? Math.max(...name.split(/[\s-]/).map((word) => word.length)) : name.length;
}
