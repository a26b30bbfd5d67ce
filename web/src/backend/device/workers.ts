// The two workers. The rules have one of their own, so that a move never waits for a search.
import type * as Engine from "wasm:engine";
import type * as Games from "wasm:games";
import { signal } from "@preact/signals";
import { coachTag, loadWholeLanguage, t, translatedText } from "../../i18n";
import { Problem } from "../problem";
import type { Call, Reply } from "./serve";

/** The first call waits for the module, which may come over a slow network. */
const REPLY_WITHIN = 120_000;

type Functions<Module> = { [Name in keyof Module]: (...args: never[]) => unknown };

/** Calls a module's functions in a worker. That starts when it is first needed, and again after a failure. */
class Remote<Module extends Functions<Module>> {
  /** Whether the module has come, so that a call need not wait for the network. */
  readonly isLoaded = signal(false);
  private worker: Worker | undefined;
  private waiting: { resolve: (result: unknown) => void; reject: (problem: Problem) => void }[] = [];

  constructor(private readonly create: () => Worker) {}

  call<Name extends keyof Module & string>(name: Name, ...args: Parameters<Module[Name]>) {
    this.worker ??= this.start();
    this.worker.postMessage({ name, args } satisfies Call);

    const deadline = setTimeout(() => this.fail(notLoaded()), REPLY_WITHIN);
    const result = new Promise((resolve, reject) => this.waiting.push({ resolve, reject }));
    return result.finally(() => clearTimeout(deadline)) as Promise<Awaited<ReturnType<Module[Name]>>>;
  }

  private start(): Worker {
    const worker = this.create();

    worker.onmessage = ({ data }: MessageEvent<Reply>) => {
      if ("result" in data) {
        this.isLoaded.value = true;
        return this.waiting.shift()?.resolve(data.result);
      }
      if (data.failure === "load") return this.fail(notLoaded());

      reportError(new Error(data.cause));
      this.fail(new Problem("bug", t("shell-failed"), false));
    };
    worker.onerror = (event) => {
      event.preventDefault();
      this.fail(notLoaded());
    };
    return worker;
  }

  private fail(problem: Problem) {
    this.worker?.terminate();
    this.worker = undefined;
    for (const { reject } of this.waiting.splice(0)) reject(problem);
  }
}

const notLoaded = () => new Problem("not_loaded", t("device-not-loaded"), true);

export const rules = new Remote<typeof Games>(
  () => new Worker(new URL("games.worker.ts", import.meta.url), { type: "module" }),
);

export const engine = new Remote<typeof Engine>(
  () => new Worker(new URL("engine.worker.ts", import.meta.url), { type: "module" }),
);

/** The engine, for a call whose answer has words. It is told the language each time, as it may have been restarted. */
export async function speakingEngine() {
  await loadWholeLanguage();

  // A failure is met by the call that follows.
  engine.call("set_language", coachTag.peek(), translatedText.peek()).catch(() => {});
  return engine;
}
