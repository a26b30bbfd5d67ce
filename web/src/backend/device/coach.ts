// The answers that need the engine. Until that has come, the server gives them if it can.
import { computed, signal } from "@preact/signals";
import { isInReach } from "../reach";
import { pause, untilInView } from "../waiting";
import { readFacts } from "./facts";
import { currentOwner } from "./owner";
import { type Answer, type Asked, bytesOf, headOf, requestOf } from "./request";
import { sendAll } from "./sync";
import { engine, speakingEngine } from "./workers";

/** An engine that takes longer than this is not on the device yet. */
const LOADED_WITHIN = 1500;

let patience: Promise<void> | undefined;
const isAwaited = signal(false);

/** Whether the player is kept waiting by the engine's download. */
export const isFetchingEngine = computed(() => isAwaited.value && !engine.isLoaded.value);

/** The device's answer, or else the request to put to the server. */
export async function askCoach(asked: Asked, cancelled?: AbortSignal): Promise<Response | Request> {
  if (await isForTheServer()) return requestOf(asked);

  const coach = await speakingEngine();
  // Requests may overtake each other on the way here, and each job ends the one before it.
  cancelled?.throwIfAborted();

  const answer: Answer = JSON.parse(await coach.call("answer", JSON.stringify(headOf(asked)), bytesOf(asked)));
  return new Response(answer.job === null ? answer.body : linesOf(answer.job, cancelled), { status: answer.status });
}

export async function askProgress(request: Request): Promise<Response | Request> {
  if ((await isForTheServer()) && (await sendAll())) return request;

  const { entries } = await readFacts(await currentOwner());
  return new Response(await engine.call("progress", JSON.stringify(entries)));
}

async function isForTheServer(): Promise<boolean> {
  if (engine.isLoaded.peek()) return false;

  patience ??= pause(LOADED_WITHIN);
  const hasFailed = await Promise.race([patience, engine.call("default").catch(() => true)]);

  isAwaited.value = !hasFailed && !isInReach.peek();
  return !engine.isLoaded.peek() && isInReach.peek() === true;
}

/** The worker does a slice of the job for each line that is read. So it rests while the page is hidden. */
function linesOf(job: number, cancelled?: AbortSignal): ReadableStream<Uint8Array> {
  async function nextSlice() {
    await untilInView();
    return cancelled?.aborted ? undefined : engine.call("resume", job);
  }

  let slice = nextSlice();
  return new ReadableStream({
    async pull(stream) {
      const line = await slice;
      if (line === undefined) return stream.close();

      // The worker goes on while the page draws this line. A failure is met at the next pull, if there is one.
      slice = nextSlice();
      slice.catch(() => {});
      stream.enqueue(new TextEncoder().encode(`${line}\n`));
    },
  });
}
