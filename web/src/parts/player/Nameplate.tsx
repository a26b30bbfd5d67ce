import type { Player } from "../../backend/types";
import { t } from "../../i18n";
import { Emblem } from "./Emblem";
import "./nameplate.css";

export function ratingText({ rating }: Player): string {
  return rating === null ? t("profile-unrated") : t("profile-rated", { rating: String(Math.round(rating)) });
}

/** A player's name. A bot's never stands without its tag. */
export function Name({ player }: { player: Pick<Player, "name" | "bot"> }) {
  return (
    <span class="name">
      <bdi>{player.name}</bdi> {player.bot && <span class="tag">{t("seat-bot")}</span>}
    </span>
  );
}

/** The heading of a screen that is about one player. */
export function Nameplate({ player }: { player: Player }) {
  return (
    <div class="nameplate">
      <Emblem name={player.name} />
      <div>
        <h1>
          <Name player={player} />
        </h1>
        <p class="soft">{ratingText(player)}</p>
      </div>
    </div>
  );
}
