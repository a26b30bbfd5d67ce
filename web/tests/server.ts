import { type ChildProcess, execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync } from "node:fs";
import { connect, createServer, type Socket } from "node:net";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { createInterface } from "node:readline";

export const binary = process.env.NINEFOLD_BIN ?? "../target/debug/ninefold";

/** The real binary, on a port and a database of its own. */
export class Server {
  url = "http://127.0.0.1:0";
  private readonly folder = mkdtempSync(join(tmpdir(), "ninefold-"));
  private process: ChildProcess | undefined;

  /** With `pageFolder`, a debug build serves the page from there, so that a test can release another. */
  constructor(private readonly pageFolder = process.env.NINEFOLD_PAGE) {}

  /** After `kill`, starts again on the same port and database. */
  async start() {
    if (this.process) return;
    const where = ["--listen", this.url.replace("http://", ""), "--database", join(this.folder, "ninefold.db")];
    const child = spawn(binary, ["serve", ...where, "--no-open", "--rate-limits", "off", "--log-level", "error"], {
      stdio: ["ignore", "pipe", "inherit"],
      env: { ...process.env, NINEFOLD_PAGE: this.pageFolder },
    });
    await once(child, "spawn");
    this.process = child;
    for await (const line of createInterface(child.stdout)) {
      const address = line.match(/http:\/\/[\d.]+:\d+/);
      if (!address) continue;
      this.url = address[0];
      return;
    }
    throw new Error(`${binary} ended without printing its address`);
  }

  makeModerator(name: string) {
    execFileSync(binary, ["moderator", name, "--database", join(this.folder, "ninefold.db")]);
  }

  /** Ends the process as a crash does. */
  async kill() {
    if (this.process?.kill("SIGKILL")) await once(this.process, "exit");
    this.process = undefined;
  }

  async remove() {
    await this.kill();
    rmSync(this.folder, { recursive: true });
  }
}

/** A second address of a server, through a connection that a test can cut and mend. */
export async function layCable(server: Server) {
  const sockets = new Set<Socket>();
  let whole = true;
  const relay = createServer((near) => {
    if (!whole) return near.destroy();
    const far = connect(Number(new URL(server.url).port), "127.0.0.1");
    for (const [from, to] of [
      [near, far],
      [far, near],
    ] as const) {
      sockets.add(from);
      from
        .on("error", () => {})
        .on("close", () => to.destroy())
        .pipe(to);
    }
  });
  await once(relay.listen(0, "127.0.0.1").unref(), "listening");
  return {
    url: `http://127.0.0.1:${(relay.address() as { port: number }).port}`,
    cut() {
      whole = false;
      for (const socket of sockets) socket.destroy();
    },
    mend() {
      whole = true;
    },
  };
}
