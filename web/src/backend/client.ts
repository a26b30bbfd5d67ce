// The typed client, from the server's OpenAPI file. Screens call it through the functions in this folder.

import createClient, { type MethodResponse } from "openapi-fetch";
import { answerTo, failAsProblem } from "./answer";
import { askDevice } from "./device/routes";
import { hasDevice } from "./reach";
import { askServer } from "./server";
import type { paths, Study } from "./types";

/** The server's coach may be busy with others, or think for a while between two lines of an answer. */
const NEXT_LINE_WITHIN = 60_000;

/** This is the one place that says who answers: the device if it can, and otherwise the server. */
async function send(request: Request, cancelled?: AbortSignal, deadline?: AbortSignal): Promise<Response> {
  const answer = hasDevice ? await askDevice(request, cancelled) : request;
  return answer instanceof Request ? askServer(answer, deadline) : answer;
}

export const client = createClient<paths>({ fetch: (request) => send(request) });

/** The options of a request that sends a text or a file as it is, for its reader to find the encoding. */
export function rawBody(content: Blob) {
  return { body: "", bodySerializer: () => content, headers: { "Content-Type": "text/plain" } };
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
  const call = client.POST(route, { body: study, parseAs: "stream", fetch: (it) => send(it, cancelled, signal) });
  const body = await inTime(answerTo(call));
  if (!body) return;

  const reader = body.pipeThrough(new TextDecoderStream()).getReader();
  let unfinishedLine = "";
  while (true) {
    const { done, value } = await inTime(reader.read()).catch(failAsProblem);
    if (done) return;

    const lines = (unfinishedLine + value).split("\n");
    unfinishedLine = lines.pop() ?? "";
    for (const line of lines) if (line) yield JSON.parse(line);
  }
}
