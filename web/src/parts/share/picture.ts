// The picture that is shared: a title, the board, and the product's name.
import { Problem } from "../../backend/problem";
import { within } from "../../backend/waiting";
import { NINE } from "../../board/frame";
import { language, t } from "../../i18n";
import { drawBoard, fill, ninth, rounded } from "./drawBoard";
import { drawFace, type LoadedFace, loadFace } from "./drawFace";
import { drawText, fontOf } from "./drawText";
import { PALETTE } from "./palette";
import type { Shared } from "./shared";

/** Four to five, the tallest shape that chats and feeds commonly show whole. */
export const WIDTH = 1080;
export const HEIGHT = 1350;

const MARGIN = 80;
const INNER = WIDTH - 2 * MARGIN;
const BOARD = { x: MARGIN, y: 260, size: INNER };
const FACE = { y: 56, size: 168 };
const BESIDE_FACE = FACE.size + 36;
const TITLE = { weight: 750, size: 78, colour: PALETTE.ink };
const SUBTITLE = { weight: 500, size: 40, colour: PALETTE.soft };
const BRAND = { middle: 1265, logo: 52, gap: 20, font: fontOf(700, 50) };

const LOAD_WITHIN = 2000;

interface Picture {
  file: File;
  /** A `data:` URL, which a phone lets the player hold to save or share, over plain HTTP too. */
  url: string;
}

export async function drawPicture(shared: Shared): Promise<Picture> {
  // A canvas does not wait for a font, and each script has a file of its own.
  const loadingFont = document.fonts.load(BRAND.font, shared.title + shared.subtitle);
  const [face] = await Promise.all([ifItComes(loadFace(shared.level)), ifItComes(loadingFont)]);

  const canvas = Object.assign(document.createElement("canvas"), { width: WIDTH, height: HEIGHT });
  const pen = canvas.getContext("2d");
  if (!pen) throw new Problem("canvas", t("share-picture-failed-detail"), false);

  pen.fillStyle = PALETTE.page;
  pen.fillRect(0, 0, WIDTH, HEIGHT);
  drawHeading(pen, shared, face);
  drawBoard(pen, shared.frame, BOARD);
  drawBrand(pen);

  const url = canvas.toDataURL("image/png");
  return { url, file: new File([bytesOf(url)], "ninefold.png", { type: "image/png" }) };
}

/** The picture can do without a face, and with the device's own font. */
function ifItComes<Loaded>(loading: Promise<Loaded>): Promise<Loaded | undefined> {
  return within(LOAD_WITHIN, loading).catch(() => undefined);
}

/** The left edge of what stands this far from the side where the language's lines begin. */
const leftOf = (start: number, width: number) => (language.value.direction === "rtl" ? WIDTH - start - width : start);

function drawHeading(pen: CanvasRenderingContext2D, { title, subtitle }: Shared, face?: LoadedFace) {
  if (face) drawFace(pen, face, { ...FACE, x: leftOf(MARGIN, FACE.size) });

  const indent = face ? BESIDE_FACE : 0;
  const width = INNER - indent;
  const column = { x: leftOf(MARGIN + indent, width), width };
  const align = face ? "start" : "center";

  drawText(pen, title, { ...column, y: 56, height: 110 }, { ...TITLE, align });
  drawText(pen, subtitle, { ...column, y: 160, height: 60 }, { ...SUBTITLE, align });
}

/** The logo and the name, side by side in the middle. */
function drawBrand(pen: CanvasRenderingContext2D) {
  const name = t("shell-name");
  pen.font = BRAND.font;
  const { width } = pen.measureText(name);
  const start = (WIDTH - BRAND.logo - BRAND.gap - width) / 2;

  const logo = { x: leftOf(start, BRAND.logo), y: BRAND.middle - BRAND.logo / 2, size: BRAND.logo };
  for (const place of NINE) {
    const isOnDiagonal = place % 4 === 1;
    fill(pen, rounded(ninth(logo, place, 0.09), 0.33), isOnDiagonal ? PALETTE.x : PALETTE.line);
  }

  pen.textAlign = "left";
  pen.textBaseline = "middle";
  pen.fillStyle = PALETTE.ink;
  pen.fillText(name, leftOf(start + BRAND.logo + BRAND.gap, width), BRAND.middle + 3);
}

function bytesOf(dataUrl: string) {
  const base64 = dataUrl.slice(dataUrl.indexOf(",") + 1);
  return Uint8Array.from(atob(base64), (byte) => byte.charCodeAt(0));
}
