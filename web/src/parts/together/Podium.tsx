import type { Standing } from "../../backend/types";
import { t } from "../../i18n";
import { Emblem } from "../player/Emblem";
import { points } from "./tournament";
import "./podium.css";

const MOST_NAMED = 4;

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
  const isAlone = tied.length === 0;
  const unbroken = isAlone ? first.name.split(/[\s-]/) : named.map(({ name }) => name);
  const letters = Math.max(first.name.length / 2, ...unbroken.map(({ length }) => length));

  return (
    <li data-rank={rank} class={isAlone ? undefined : "shared"} style={{ "--letters": letters }}>
      {isAlone && <Emblem name={first.name} />}
      {named.map(({ number, name }) => (
        <bdi key={number}>{name}</bdi>
      ))}
      {tied.length >= MOST_NAMED && <span class="soft">{t("tournament-and-others")}</span>}
      <span class="step">
        <b>{rank}</b> {t("tournament-points", { score, points: points(score) })}
      </span>
    </li>
  );
}
