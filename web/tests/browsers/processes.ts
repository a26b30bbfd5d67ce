import { spawn } from "node:child_process";
import { on, once } from "node:events";
import { mkdir, mkdtemp, rm, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { createInterface } from "node:readline";

/** How long a browser may take to start, or to answer a command, in milliseconds. */
export const deadline = 30_000;

interface Program {
  command: string;
  args: string[];
  env?: NodeJS.ProcessEnv;
  /** Matches the address that the program writes to its standard error once it is ready. */
  address: RegExp;
}

/** Starts a program, lends its address to `use`, and then ends it. */
export async function withProgram({ command, args, env, address }: Program, use: (address: string) => Promise<void>) {
  const child = spawn(command, args, { env, stdio: ["ignore", "ignore", "pipe"] });
  await once(child, "spawn");

  // A worker that ends on a test's timeout does not reach `finally`.
  const stop = () => child.kill();
  process.once("exit", stop);

  try {
    await use(await firstMatch(child.stderr, address));
  } finally {
    process.off("exit", stop);
    if (stop()) await once(child, "exit", { signal: AbortSignal.timeout(deadline) });
  }
}

async function firstMatch(output: NodeJS.ReadableStream, pattern: RegExp) {
  const lines = on(createInterface(output), "line", { signal: AbortSignal.timeout(deadline), close: ["close"] });
  const said: string[] = [];
  for await (const [line] of lines) {
    const match = pattern.exec(line);
    if (match) return match[0];
    said.push(line);
  }
  throw new Error(`The program ended before it was ready:\n${said.join("\n")}`);
}

/** Lends `use` a new folder that holds these files, and then removes it. */
export async function withFolder(files: Record<string, string>, use: (folder: string) => Promise<void>) {
  const folder = await mkdtemp(join(tmpdir(), "ninefold-browser-"));
  try {
    for (const [name, text] of Object.entries(files)) {
      await mkdir(dirname(join(folder, name)), { recursive: true });
      await writeFile(join(folder, name), text);
    }
    await use(folder);
  } finally {
    await rm(folder, { recursive: true, maxRetries: 5 });
  }
}

/** An environment in which a browser reads and writes nothing of the user's. */
export function homeAt(folder: string): NodeJS.ProcessEnv {
  return {
    PATH: process.env.PATH,
    HOME: folder,
    // Without these GTK starts a session bus, which outlives the browser.
    DBUS_SESSION_BUS_ADDRESS: "disabled:",
    NO_AT_BRIDGE: "1",
  };
}
