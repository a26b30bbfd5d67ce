import type { Player } from "../../backend/types";
import { profileText } from "../../strings/community";
import { seatText } from "../../strings/game";
import "./nameplate.css";

export const standing = ({ rating }: Player) => (rating === null ? profileText.unrated : profileText.rated(rating));

/** A player's name. A bot's never stands without its tag. */
export function Name({ player }: { player: Pick<Player, "name" | "bot"> }) {
  return (
    <span class="name">
      <bdi>{player.name}</bdi> {player.bot && <span class="tag">{seatText.bot}</span>}
    </span>
  );
}

/** A small board of tiles that follows from a name, the same on its left and its right. */
export function Emblem({ name }: { name: string }) {
  const hash = [...name].reduce((hash, letter) => (hash * 131 + (letter.codePointAt(0) ?? 0)) % 65_521, 7);
  const colour = (tile: number) => ["x", "o", undefined][Math.floor(hash / 3 ** tile) % 3];
  return (
    <svg class="emblem" viewBox="-5 -5 32 32" aria-hidden="true">
      {[0, 1, 2].flatMap((row) =>
        [0, 1, 2].map((column) => (
          <rect
            key={`${row}${column}`}
            class={colour(2 * row + (column % 2))}
            x={column * 8}
            y={row * 8}
            width="6"
            height="6"
            rx={colour(2 * row + (column % 2)) === "o" ? 3 : 1.6}
          />
        )),
      )}
    </svg>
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
        <p class="soft">{standing(player)}</p>
      </div>
    </div>
  );
}
