import { writeFile } from "node:fs/promises";
import { fileURLToPath } from "node:url";
import { expect } from "@playwright/test";
import { build, type Rollup } from "vite";
import type { Driver, Size } from "./driver";
import type * as inside from "./inside";

type Inside = typeof inside;

export const phone = { width: 360, height: 640 };
export const desktop = { width: 1280, height: 720 };

const polling = { intervals: [20, 50, 100] };
const insideScript = await bundle(new URL("inside/index.ts", import.meta.url));

/** What a visitor does and sees, the same in every browser. Each step waits until it can be done. */
export class Tab {
  constructor(
    private readonly driver: Driver,
    private readonly site: string,
  ) {}

  async open(path: string) {
    await this.driver.goto(new URL(path, this.site).href);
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
    await expect.poll(() => this.run("textOf", selector), polling).toMatch(text);
  }

  /** Waits until a selector matches something, or exactly `count` things. */
  async find(selector: string, count?: number) {
    const found = expect.poll(() => this.run("count", selector), { ...polling, message: selector });
    await (count === undefined ? found.toBeGreaterThan(0) : found.toBe(count));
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
    await expect(async () => {
      point = await this.run("pointAt", target);
    }).toPass({ ...polling, timeout: 15_000 });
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
