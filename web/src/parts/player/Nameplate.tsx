import type { Player } from "../../backend/types";
import { t } from "../../i18n";
import { ratingFigure } from "../game/seats";
import { Emblem } from "./Emblem";
import "./nameplate.css";

export function ratingText({ rating, provisional }: Player): string {
  if (rating === null) return t("profile-unrated");
  return t(provisional ? "profile-provisional" : "profile-rated", { rating: ratingFigure(rating, provisional) });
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
        {player.provisional && <small>{t("profile-provisional-detail")}</small>}
      </div>
    </div>
  );
}
