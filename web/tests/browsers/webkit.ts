// Playwright drives only its own build of WebKit, so the system's is driven over WebDriver.
import { setTimeout } from "node:timers/promises";
import { expect } from "@playwright/test";
import { Capabilities, WebDriver } from "selenium-webdriver";
import { Executor, HttpClient, type Request } from "selenium-webdriver/http/index.js";
import { findFreePort } from "selenium-webdriver/net/portprober.js";
import { DriverService } from "selenium-webdriver/remote/index.js";
import type { Driver, Size, Visit } from "./driver";
import { deadline, homeAt, withFolder, withProgram } from "./processes";

/** WebKitGTK has no headless mode, so it draws on a virtual display. */
const virtualDisplay = {
  command: "Xvfb",
  args: ["-displayfd", "2", "-screen", "0", "1600x1400x24", "-nolisten", "tcp"],
  address: /^\d+$/,
};

/** That display has no graphics card, and to imitate one is slow. */
const drawingOnTheProcessor = { WEBKIT_SKIA_ENABLE_CPU_RENDERING: "1" };

/** With its usual padding, the browser's toolbar keeps the window wider than a phone. */
const narrowToolbar = { ".config/gtk-3.0/gtk.css": "* { min-width: 0; margin: 0; padding: 0; }" };

/** Its driver cannot forget what a page stored, so each visit has a WebKit of its own. */
export async function withWebKit(use: (visit: Visit) => Promise<void>) {
  await withFolder(narrowToolbar, async (home) => {
    await withProgram(virtualDisplay, async (display) => {
      const env = { ...homeAt(home), ...drawingOnTheProcessor, DISPLAY: `:${display}` };
      await use((useDriver) => withSession(env, (session) => useDriver(webDriver(session))));
    });
  });
}

async function withSession(env: NodeJS.ProcessEnv, use: (session: WebDriver) => Promise<void>) {
  // Now and then the driver never hears from the browser that it has started, before any page is opened.
  const { service, session } = await startSession(env).catch(() => startSession(env));

  try {
    await use(session).finally(() => session.quit());
  } finally {
    await service.kill();
  }
}

/** The session is made without Selenium's `Builder`, which may download browsers and drivers. */
async function startSession(env: NodeJS.ProcessEnv) {
  const port = await findFreePort("127.0.0.1");
  const service = new DriverService("WebKitWebDriver", { port, loopback: true, args: [`--port=${port}`], env });

  try {
    const client = new ImpatientClient(await service.start(deadline));
    const session = WebDriver.createSession(new Executor(client), new Capabilities());
    await session.getSession();
    return { service, session };
  } catch (error) {
    await service.kill();
    throw error;
  }
}

/** Selenium's own client waits for an answer without end. */
class ImpatientClient extends HttpClient {
  override send(request: Request) {
    const lateness = setTimeout(deadline, undefined, { ref: false }).then(() => {
      throw new Error(`WebKit did not answer ${request.method} ${request.path}`);
    });
    return Promise.race([super.send(request), lateness]);
  }
}

function webDriver(session: WebDriver): Driver {
  return {
    goto: (url) => session.get(url),
    evaluate: (expression) => session.executeScript(`return ${expression}`),
    click: ({ x, y }) => session.actions().move({ x, y, duration: 0 }).press().release().perform(),
    type: (text) => session.actions().sendKeys(text).perform(),
    resize: (viewport) => resize(session, viewport),
    screenshot: async () => Buffer.from(await session.takeScreenshot(), "base64"),
  };
}

/** WebDriver sizes the window, of which the toolbar takes a part. */
async function resize(session: WebDriver, wanted: Size) {
  const window = session.manage().window();
  const viewport = () => session.executeScript<Size>("return { width: innerWidth, height: innerHeight }");

  // The driver waits for the size to change, and so never answers if it does not.
  const current = await viewport();
  if (current.width === wanted.width && current.height === wanted.height) return;

  const toolbar = (await window.getRect()).height - current.height;
  await window.setRect({ width: wanted.width, height: wanted.height + toolbar });
  await expect.poll(viewport, { intervals: [20] }).toEqual(wanted);
}
