import { writeFile } from "node:fs/promises";
import { fileURLToPath } from "node:url";
import { expect } from "@playwright/test";
import { build, type Rollup } from "vite";
import type { Game } from "../../src/backend/types";
import type { Driver, Size } from "./driver";
import type * as inside from "./inside";

type Inside = typeof inside;

export const smallPhone = { width: 360, height: 640 };
export const phone = { width: 390, height: 844 };
export const desktop = { width: 1280, height: 720 };

/** Tries a step until it passes. One that meets a page in mid-reload throws, and is tried again too. */
const eventually = (step: () => Promise<void>) => expect(step).toPass({ intervals: [20, 50, 100], timeout: 15_000 });

const insideScript = await bundle(new URL("inside/index.ts", import.meta.url));

/** What a visitor does and sees, the same in every browser. Each step waits until it can be done. */
export class Tab {
  constructor(
    private readonly driver: Driver,
    private readonly site: string,
  ) {}

  async open(path: string) {
    await this.expectNoErrors();
    await this.driver.goto(new URL(path, this.site).href);
    await this.run("watchErrors");
  }

  async expectNoErrors() {
    expect(await this.run("errors"), "errors in the page").toEqual([]);
  }

  /** Calls the API as this visitor. A page of the site must be open. */
  async post<Answer = Game>(path: string, body: object = {}): Promise<Answer> {
    const { ok, text } = await this.run("post", path, body);
    expect(ok, text).toBe(true);
    return JSON.parse(text);
  }

  async resize(viewport: Size) {
    await this.driver.resize(viewport);
  }

  async screenshot(path: string) {
    await writeFile(path, await this.driver.screenshot());
  }

  /** Runs one of the functions of `inside/` in the page. */
  run<Name extends keyof Inside>(name: Name, ...args: Parameters<Inside[Name]>) {
    const expression = `(() => { ${insideScript}; return inside.${name}(...${JSON.stringify(args)}); })()`;
    return this.driver.evaluate<Awaited<ReturnType<Inside[Name]>>>(expression);
  }

  /** Waits until the page, or the part of it that a selector names, shows a text. */
  async see(text: string | RegExp, selector = "body") {
    await eventually(async () => expect(await this.run("textOf", selector)).toMatch(text));
  }

  /** Waits until a selector matches something, or exactly `count` things. */
  async find(selector: string, count?: number) {
    await eventually(async () => {
      const found = expect(await this.run("count", selector), selector);
      if (count === undefined) found.toBeGreaterThan(0);
      else found.toBe(count);
    });
  }

  /** Clicks the button, link, choice or field of that name. */
  async press(name: string) {
    await this.clickOn({ name });
  }

  async click(selector: string) {
    await this.clickOn({ selector });
  }

  async fill(name: string, text: string) {
    await this.press(name);
    await this.driver.type(text);
  }

  /** Clicks each cell as soon as it may be played. */
  async play(...moves: string[]) {
    for (const move of moves) await this.click(`.cell.legal[data-move="${move}"]`);
  }

  private async clickOn(target: inside.Target) {
    let point = { x: 0, y: 0 };
    await eventually(async () => {
      point = await this.run("pointAt", target);
    });
    await this.driver.click(point);
  }
}

/** A module and its imports as one script, which leaves the exports in a variable `inside`. */
async function bundle(entry: URL) {
  const [{ output }] = (await build({
    configFile: false,
    logLevel: "silent",
    build: { write: false, minify: false, lib: { entry: fileURLToPath(entry), formats: ["iife"], name: "inside" } },
  })) as [Rollup.RollupOutput];
  return output[0].code;
}
