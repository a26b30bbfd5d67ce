import type { Standing } from "../../backend/types";
import { t } from "../../i18n";
import { Emblem } from "../player/Emblem";
import { points } from "./tournament";
import "./podium.css";

/** It is as large as its font. */
export function Podium({ standings }: { standings: Standing[] }) {
  return (
    <ol class="podium">
      {standings.slice(0, 3).map(({ number, rank, name, score }) => (
        <li key={number} data-rank={rank}>
          <Emblem name={name} />
          <bdi>{name}</bdi>
          <span class="step">
            <b>{rank}</b> {t("tournament-points", { score, points: points(score) })}
          </span>
        </li>
      ))}
    </ol>
  );
}
