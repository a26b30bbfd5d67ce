// Requests that go to the server, and what each tells of it.
import createClient from "openapi-fetch";
import { isBoolean, shared } from "../browser/stored";
import { language, t } from "../i18n";
import { Problem, unreachable } from "./problem";
import { hasServer, isInReach } from "./reach";
import { setServerTime } from "./time";
import type { paths } from "./types";

const ANSWER_WITHIN = 15_000;
const WHILE_AWAY_WITHIN = 3000;

/** The player has signed out with no network. Only the server can end its cookie, so that comes before all else. */
export const isSignOutDue = shared("signOutDue", false, isBoolean);
let signingOut: Promise<void> | undefined;

/** For the routes that no device answers. */
export const server = createClient<paths>({ fetch: (request) => askServer(request) });

export async function askServer(request: Request, signal = deadlineOf(request)): Promise<Response> {
  if (!hasServer) throw new Problem("no_server", t("shell-no-server"), false);

  if (isSignOutDue.peek()) {
    signingOut ??= finishSignOut().finally(() => (signingOut = undefined));
    await signingOut;
  }
  return send(request, signal);
}

/** A screen soon hears that the server is still away. `/api/me` has the full time, so that a slow server is found. */
function deadlineOf({ method, url }: Request): AbortSignal {
  const deadline = AbortSignal.timeout(ANSWER_WITHIN);
  if (method !== "GET" || url.endsWith("/api/me")) return deadline;

  const givingUp = new AbortController();
  setTimeout(() => isInReach.peek() === false && givingUp.abort(), WHILE_AWAY_WITHIN);
  return AbortSignal.any([deadline, givingUp.signal]);
}

async function finishSignOut() {
  const response = await send(new Request("/api/session", { method: "DELETE" }), AbortSignal.timeout(ANSWER_WITHIN));
  if (!response.ok) throw unreachable();
  isSignOutDue.value = false;
}

async function send(request: Request, signal: AbortSignal): Promise<Response> {
  request.headers.set("Accept-Language", language.peek().tag);

  try {
    const response = await fetch(request, { signal });

    // An answer without the time is a proxy's.
    const time = response.headers.get("Ninefold-Time");
    if (time) setServerTime(Number(time));
    isInReach.value = time !== null && response.status !== 503;

    return response;
  } catch (error) {
    const wasCalledOff = signal.reason?.name === "AbortError";
    if (!wasCalledOff) isInReach.value = false;
    throw error;
  }
}
