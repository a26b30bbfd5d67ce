// Draws a line of text within a box, whatever the text holds.
import { language } from "../../i18n";

export const fontOf = (weight: number, size: number) => `${weight} ${size}px "Inter Variable", system-ui, sans-serif`;

interface TextStyle {
  weight: number;
  size: number;
  colour: string;
  align: "start" | "center";
}

interface Box {
  x: number;
  y: number;
  width: number;
  height: number;
}

/** A long line shrinks to this share of its size before it is cut short. */
const SMALLEST = 0.5;

const ISOLATED = /(?<=\u2068)[^\u2068\u2069]+(?=\u2069)/g;
const BEGINS_LEFTWARDS = /^\P{L}*[\p{sc=Arabic}\p{sc=Hebrew}]/u;

export function drawText(pen: CanvasRenderingContext2D, line: string, box: Box, style: TextStyle) {
  const { weight, size, colour, align } = style;
  pen.save();

  pen.font = fontOf(weight, size);
  const scale = Math.min(1, Math.max(SMALLEST, box.width / pen.measureText(line).width));
  pen.font = fontOf(weight, Math.floor(size * scale));

  // Accents can be piled on a letter to any height.
  pen.beginPath();
  pen.rect(box.x, box.y, box.width, box.height);
  pen.clip();

  pen.direction = language.value.direction;
  pen.textAlign = align;
  pen.textBaseline = "middle";
  pen.fillStyle = colour;
  const start = pen.direction === "rtl" ? box.x + box.width : box.x;
  pen.fillText(
    cutToFit(pen, withEmbeddings(line), box.width),
    align === "start" ? start : box.x + box.width / 2,
    box.y + box.height / 2,
  );
  pen.restore();
}

/** WebKit's canvas ignores isolates, and would draw "Bob!" as "!Bob" in Arabic. It does follow the older embeddings. */
function withEmbeddings(line: string): string {
  return line.replace(ISOLATED, (run) => `${BEGINS_LEFTWARDS.test(run) ? "\u202B" : "\u202A"}${run}\u202C`);
}

/** Cuts between letters as a reader sees them, so that no emoji is split. */
function cutToFit(pen: CanvasRenderingContext2D, line: string, width: number): string {
  const letters = Array.from(new Intl.Segmenter().segment(line), ({ segment }) => segment);
  let shown = line;

  while (letters.length > 0 && pen.measureText(shown).width > width) {
    letters.pop();
    shown = `${letters.join("").trimEnd()}…`;
  }
  return shown;
}
