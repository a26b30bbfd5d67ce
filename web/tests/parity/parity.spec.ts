// One set of cases, against the real server and the real device.
import { existsSync, readdirSync, statSync } from "node:fs";
import { dirname, join, resolve } from "node:path";
import { fileURLToPath } from "node:url";
import type { Page } from "@playwright/test";
import { build } from "vite";
import { languages } from "../../tools/languages";
import { webAssembly } from "../../tools/webAssembly";
import { expect, test } from "../fixtures";
import { binary, Server } from "../server";
import { type Case, cases } from "./cases";

/** These depend on when a request came, and on how long the one before it took. */
const TIMES = ["created_at", "started_at", "ended_at", "time_played", "running_since", "spent"];

/** The folder of the WebAssembly that cargo has built last. */
function modules(): string {
  const builds = resolve(dirname(binary), "build");
  const scripts = readdirSync(builds).map((name) => join(builds, name, "out/wasm/engine.js"));
  const [newest] = scripts.filter(existsSync).sort((a, b) => statSync(b).mtimeMs - statSync(a).mtimeMs);

  if (!newest) throw new Error("The build has no WebAssembly");
  return dirname(newest);
}

/** The last line of each answer, with ids numbered in order, and without what cannot be equal. */
async function answers(page: Page, who: "device" | "server", requests: Case[], wrongMove: string) {
  const ids: string[] = [];
  const all = [];

  for (const request of requests) {
    const json = JSON.stringify(request).replaceAll("$game", ids.at(-1) ?? "");
    const [method, path, body]: Case = JSON.parse(json.replaceAll("$wrong", wrongMove));
    const { status, text } = await page.evaluate((it) => askApi(...it), [who, method, path, body] as const);
    if (status === 201) ids.push(JSON.parse(text).id);

    const numbered = ids.reduce((text, id, number) => text.replaceAll(id, `game ${number}`), text);
    const isRecord = /\/(to-)?record/.test(path) && status === 200;
    const answer = isRecord
      ? text.replace(/Date "\d{4}\.\d\d\.\d\d"/, "Date")
      : JSON.parse(numbered.trim().split("\n").at(-1) ?? "", withoutChance);

    // The games of earlier cases are listed too, and two may have been made in one millisecond.
    if (answer.games?.[0]?.id) answer.games = answer.games.filter(isNumbered).sort(byId);
    all.push({ request: request.slice(0, 2).join(" "), status, answer });
  }
  return all;
}

const isNumbered = ({ id }: { id: string }) => id.startsWith("game ");
const byId = (one: { id: string }, other: { id: string }) => one.id.localeCompare(other.id);

// biome-ignore lint/suspicious/noExplicitAny: it is any JSON
function withoutChance(key: string, value: any) {
  if (TIMES.includes(key)) return value === null ? null : "a time";
  if (key === "clock" && value) return { ...value, x: value.x > 600_000, o: value.o > 600_000 };

  // The two have different code for `exp`, which may differ in the last bit.
  return typeof value === "number" ? Number(value.toPrecision(12)) : value;
}

test("the device answers as the server does", async ({ page }, testInfo) => {
  const root = fileURLToPath(new URL(".", import.meta.url));
  const outDir = testInfo.outputPath("page");
  const plugins = () => [webAssembly(modules())];
  await build({
    root,
    configFile: false,
    logLevel: "error",
    plugins: [languages(), ...plugins()],
    worker: { format: "es", plugins },
    build: { outDir, target: "es2022", minify: false },
  });

  const server = new Server(outDir);
  await server.start();
  try {
    await page.goto(server.url);
    await page.request.post(`${server.url}/api/guests`);
    const { scene, solution } = await (await page.request.get(`${server.url}/api/puzzles/cf4031d2`)).json();
    const wrongMove = scene.options.find(({ move }: { move: string }) => move !== solution[0].move).move;

    for (const [name, requests] of Object.entries(cases)) {
      const expected = await answers(page, "server", requests, wrongMove);
      expect.soft(await answers(page, "device", requests, wrongMove), name).toEqual(expected);
    }
  } finally {
    await server.remove();
  }
});
