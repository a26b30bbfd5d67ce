// The typed client, from the server's OpenAPI file. Screens call it through `games`, `players` and `coach`.

import createClient, { type MethodResponse } from "openapi-fetch";
import { Problem, unreachable } from "./problem";
import { setServerTime } from "./time";
import type { paths, Problem as Refusal, Study } from "./types";

const ANSWER_WITHIN = 15_000;
/** The coach may be busy with others, or think for a while between two lines of an answer. */
const NEXT_LINE_WITHIN = 60_000;

/** Every request goes through here: this is the one place that says who answers. */
async function send(request: Request, signal: AbortSignal): Promise<Response> {
  const response = await fetch(request, { signal });

  const time = response.headers.get("Ninefold-Time");
  if (time) setServerTime(Number(time));

  return response;
}

export const client = createClient<paths>({ fetch: (request) => send(request, AbortSignal.timeout(ANSWER_WITHIN)) });

function failAsUnreachable(): never {
  throw unreachable();
}

/** The body of a call's answer. Rejects with a `Problem`. */
export async function answerTo<Body>(call: Promise<{ data?: Body; error?: Refusal; response: Response }>) {
  const { data, error, response } = await call.catch(failAsUnreachable);
  if (data !== undefined) return data;

  // An error with no code is a proxy's, which speaks for a server that is away.
  if (!error?.code) throw unreachable();
  throw new Problem(error.code, error.detail, response.status === 503 || response.status === 429);
}

/** Asks a route that answers a line at a time, and gives each line as it comes. Rejects with a `Problem`. */
export async function* linesOf<Path extends "/api/review" | "/api/analysis">(
  path: Path,
  study: Study,
  cancelled: AbortSignal,
): AsyncGenerator<MethodResponse<typeof client, "post", Path>> {
  const silence = new AbortController();
  const signal = AbortSignal.any([cancelled, silence.signal]);

  function inTime<Result>(wait: Promise<Result>): Promise<Result> {
    const timer = setTimeout(() => silence.abort(), NEXT_LINE_WITHIN);
    return wait.finally(() => clearTimeout(timer));
  }

  const route: "/api/review" | "/api/analysis" = path;
  const call = client.POST(route, { body: study, parseAs: "stream", fetch: (request) => send(request, signal) });
  const body = await inTime(answerTo(call));
  if (!body) return;

  const reader = body.pipeThrough(new TextDecoderStream()).getReader();
  let unfinishedLine = "";
  while (true) {
    const { done, value } = await inTime(reader.read()).catch(failAsUnreachable);
    if (done) return;

    const lines = (unfinishedLine + value).split("\n");
    unfinishedLine = lines.pop() ?? "";
    for (const line of lines) if (line) yield JSON.parse(line);
  }
}
