import "./nameplate.css";

const TILES = [0, 1, 2].flatMap((row) => [0, 1, 2].map((column) => ({ row, column })));
const MARKS = ["x", "o", undefined];

/** A small board of tiles that follows from a name, the same on its left and its right. */
export function Emblem({ name }: { name: string }) {
  const hash = [...name].reduce((hash, letter) => (hash * 131 + (letter.codePointAt(0) ?? 0)) % 65_521, 7);

  return (
    <svg class="emblem" viewBox="-5 -5 32 32" aria-hidden="true">
      {TILES.map(({ row, column }) => {
        // Each tile takes one of the hash's digits in base 3. The two outer columns share theirs.
        const digit = 2 * row + (column % 2);
        const mark = MARKS[Math.floor(hash / 3 ** digit) % 3];
        const radius = mark === "o" ? 3 : 1.6;
        return (
          <rect key={`${row}${column}`} class={mark} x={column * 8} y={row * 8} width="6" height="6" rx={radius} />
        );
      })}
    </svg>
  );
}
