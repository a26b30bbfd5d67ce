import type { Standing } from "../../backend/types";
import { t } from "../../i18n";
import { classes } from "../../ui/classes";
import { Emblem } from "../player/Emblem";
import { points } from "./tournament";
import "./podium.css";

const MOST_LINES = 4;
/** When so many share the first step, there is no other, and it has room for two names in a line. */
const FILLS_THE_PODIUM = 3;

/** It is as large as its font. Those who tie share a step, and no one stands on it without a point. */
export function Podium({ standings }: { standings: Standing[] }) {
  const steps = [1, 2, 3].map((rank) => standings.filter((row) => row.rank === rank && row.score > 0));

  return (
    <ol class="podium">
      {steps.map(([first, ...tied]) => first && <Step key={first.rank} first={first} tied={tied} />)}
    </ol>
  );
}

function Step({ first, tied }: { first: Standing; tied: Standing[] }) {
  const { rank, score } = first;
  const all = [first, ...tied];
  const isWide = rank === 1 && all.length >= FILLS_THE_PODIUM;
  const named = all.slice(0, isWide ? 2 * MOST_LINES : MOST_LINES);
  const isAlone = tied.length === 0;
  const unbroken = isAlone ? first.name.split(/[\s-]/) : named.map(({ name }) => name);
  const letters = Math.max(first.name.length / 2, ...unbroken.map(({ length }) => length));

  return (
    <li data-rank={rank} class={classes(!isAlone && "shared", isWide && "wide")} style={{ "--letters": letters }}>
      {isAlone && <Emblem name={first.name} />}
      {named.map(({ number, name }) => (
        <bdi key={number}>{name}</bdi>
      ))}
      {all.length > named.length && <span class="soft">{t("tournament-and-others")}</span>}
      <span class="step">
        <b>{rank}</b> {t("tournament-points", { score, points: points(score) })}
      </span>
    </li>
  );
}
