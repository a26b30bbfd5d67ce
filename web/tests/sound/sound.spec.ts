import { expect, type Page, test } from "@playwright/test";
import { createServer, type ViteDevServer } from "vite";
import type { EffectName } from "../../src/sound/effects";
import type { Studio } from "./studio";
import { wav } from "./wav";

declare const studio: Studio;

let server: ViteDevServer;

test.describe.configure({ mode: "default" });

test.beforeAll(async () => {
  server = await createServer({
    configFile: false,
    root: `${import.meta.dirname}/../..`,
    optimizeDeps: { noDiscovery: true },
    server: { host: "127.0.0.1", port: 0, watch: null, ws: false },
  });
  await server.listen();
});

test.afterAll(() => server.close());

test.beforeEach(({ page }) => page.goto(`${server.resolvedUrls?.local[0]}tests/sound/`));

async function allowSound(page: Page) {
  await page.getByRole("button").click();
  await page.waitForFunction(() => studio.openMixer().context.state === "running");
}

// Music and effects each stay under half of full scale, so that together they cannot clip.
const headroom = 0.5;

test("each piece is long, evenly loud, unclipped and seamless", async ({ page }) => {
  const rendered = await page.evaluate(() =>
    Promise.all(studio.pieces.map(async (id) => ({ id, ...(await studio.renderPiece(id)) }))),
  );
  expect(rendered).toHaveLength(4);
  for (const piece of rendered) {
    expect(piece.length, piece.id).toBeGreaterThan(60);
    expect(piece.peak, piece.id).toBeLessThan(headroom);
    expect(piece.level, piece.id).toBeGreaterThan(-25);
    expect(piece.level, piece.id).toBeLessThan(-20);
    expect(piece.quietestSecond, piece.id).toBeGreaterThan(-40);
    expect(piece.cornerAtLoop, piece.id).toBeLessThan(1.5 * piece.cornerAtStart);
    expect(Math.abs(piece.secondLapGain), piece.id).toBeLessThan(2);
  }
});

const longest: Record<EffectName, number> = {
  move: 0.25,
  refused: 0.25,
  lowTime: 0.8,
  boardDrawn: 1,
  turn: 1.5,
  toss: 1.5,
  boardX: 2,
  boardO: 2,
  draw: 2,
  loss: 2.5,
  win: 3,
};

test("each effect is prompt, audible, unclipped and short", async ({ page }) => {
  for (const name of Object.keys(longest) as EffectName[]) {
    const effect = await page.evaluate((name) => studio.renderEffect(name), name);
    expect.soft(effect.start, name).toBeLessThan(0.03);
    expect.soft(effect.end, name).toBeLessThan(longest[name]);
    expect.soft(effect.peak, name).toBeGreaterThan(0.15);
    expect.soft(effect.peak, name).toBeLessThan(headroom);
  }
});

test("a won board stands out from a move, and X's is brighter than O's", async ({ page }) => {
  const [move, x, o] = await page.evaluate(() =>
    Promise.all([studio.renderEffect("move"), studio.renderEffect("boardX"), studio.renderEffect("boardO")]),
  );
  expect(Math.min(x.level, o.level)).toBeGreaterThan(move.level + 8);
  expect(x.brightness).toBeGreaterThan(1.4 * o.brightness);
});

test("blocked effects are dropped, not heard later", async ({ page }) => {
  const listen = () => page.evaluate(() => studio.listen("effects", 0.3));
  await page.evaluate(() => studio.playEffect("win"));
  await allowSound(page);
  expect(await listen(), "before the first gesture").toBe(0);

  await page.evaluate(async () => {
    await studio.openMixer().context.suspend();
    studio.playEffect("win");
  });
  await allowSound(page);
  expect(await listen(), "while interrupted").toBe(0);

  const allowed = await page.evaluate(() => {
    studio.playEffect("win");
    return studio.listen("effects", 0.3);
  });
  expect(allowed).toBeGreaterThan(0.05);
});

test("music goes on without the timers that a background tab slows, and has its own volume", async ({ page }) => {
  await allowSound(page);
  const heard = await page.evaluate(async () => {
    Object.assign(window, { setTimeout: () => 0, setInterval: () => 0, requestAnimationFrame: () => 0 });
    studio.setVolumes({ music: 1, effects: 0 });
    await studio.playMusic("arcade");
    const playing = await studio.listen("music", 3.2);
    studio.setVolumes({ music: 0, effects: 1 });
    await studio.listen("music", 0.2);
    return { playing, muted: await studio.listen("music", 0.2) };
  });
  expect(heard.playing).toBeGreaterThan(0.1);
  expect(heard.muted).toBeLessThan(0.001);
});

test("silence wins over a piece that is still loading", async ({ page }) => {
  await allowSound(page);
  const heard = await page.evaluate(async () => {
    await Promise.all([studio.playMusic("waltz"), studio.playMusic(null)]);
    return studio.listen("music", 0.4);
  });
  expect(heard).toBe(0);
});

test("a file loops, and one that is not music or too large is refused without stopping it", async ({ page }) => {
  await allowSound(page);
  await page.evaluate((bytes) => studio.playMusic(new File([new Uint8Array(bytes)], "tone.wav")), wav());
  await expect(page.evaluate(() => studio.playMusic(new File(["milk, eggs"], "list.mp3")))).rejects.toThrow(
    "NotSupportedError",
  );
  await expect(
    page.evaluate(() => studio.playMusic(new File(Array(101).fill(new Blob([new Uint8Array(1e6)])), "opera.wav"))),
  ).rejects.toThrow("RangeError");
  await page.evaluate(() => studio.listen("music", 0.2));
  await expect.poll(() => page.evaluate(() => studio.listen("music", 0.2))).toBeGreaterThan(0.1);
});
