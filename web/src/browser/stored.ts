import { type Signal, signal } from "@preact/signals";

type Accepts<Value> = (value: unknown) => value is Value;

const PREFIX = "ninefold.";
/** These suit the device, or say who has it. All others are its player's. */
const OF_THE_DEVICE = ["language", "theme", "confirmTaps", "music", "musicVolume", "effectsVolume", "signOutDue"];
const OF_THE_COOKIE = ["account", "signOutDue", "unsentMoves"];

const keyOf = (name: string) => PREFIX + name;

/** For each signal, the way to have it read its value again. */
const rereaders = new Map<string, () => void>();

/** A signal that the browser remembers. What is missing, damaged or unknown to `accepts` gives the fallback. */
export function stored<Value>(name: string, fallback: NoInfer<Value>, accepts: Accepts<Value>): Signal<Value> {
  const setting = signal(read(name, fallback, accepts));

  let saved = setting.value;
  setting.subscribe((value) => {
    if (value !== saved) write(name, value);
    saved = value;
  });

  rereaders.set(name, () => {
    saved = read(name, fallback, accepts);
    setting.value = saved;
  });

  return setting;
}

/** `stored`, for a record of what the player has done. It follows other tabs, so that none writes back an old one. */
export function shared<Value>(name: string, fallback: NoInfer<Value>, accepts: Accepts<Value>): Signal<Value> {
  addEventListener("storage", ({ key }) => {
    if (key === keyOf(name)) rereaders.get(name)?.();
  });
  return stored(name, fallback, accepts);
}

/** Leaves nothing of a player who has signed out: no name, game or draft. */
export function forgetPlayer() {
  const names = new Set([...storedNames(), ...rereaders.keys()]);

  for (const name of [...names].filter((name) => !OF_THE_DEVICE.includes(name))) {
    write(name, undefined);
    rereaders.get(name)?.();
  }
  withStorage(() => sessionStorage.clear());
}

/** All that may go to another browser, by name. */
export function allSettings(): Record<string, unknown> {
  const names = storedNames().filter((name) => !OF_THE_COOKIE.includes(name));
  return Object.fromEntries(names.map((name) => [name, parsed(name)]));
}

/** Takes those settings of another browser that have no value here. */
export function addSettings(settings: Record<string, unknown>) {
  for (const [name, value] of Object.entries(settings)) {
    if (OF_THE_COOKIE.includes(name) || parsed(name) !== undefined) continue;

    write(name, value);
    rereaders.get(name)?.();
  }
}

function write(name: string, value: unknown) {
  const key = keyOf(name);
  withStorage(() =>
    value === undefined ? localStorage.removeItem(key) : localStorage.setItem(key, JSON.stringify(value)),
  );
}

function storedNames(): string[] {
  const keys = withStorage(() => Object.keys(localStorage)) ?? [];
  return keys.filter((key) => key.startsWith(PREFIX)).map((key) => key.slice(PREFIX.length));
}

const parsed = (name: string): unknown => withStorage(() => JSON.parse(localStorage.getItem(keyOf(name)) ?? ""));

function read<Value>(name: string, fallback: Value, accepts: Accepts<Value>): Value {
  const found = parsed(name);
  return accepts(found) ? found : fallback;
}

/** Storage may be forbidden, full or hold anything. The page works without it, so a failure gives `undefined`. */
export function withStorage<Result>(use: () => Result): Result | undefined {
  try {
    return use();
  } catch {
    return undefined;
  }
}

export const oneOf =
  <const Value>(values: readonly Value[]): Accepts<Value> =>
  (value): value is Value =>
    values.includes(value as Value);

export const between =
  (least: number, most: number): Accepts<number> =>
  (value): value is number =>
    typeof value === "number" && value >= least && value <= most;

export const isText = (value: unknown) => typeof value === "string";

export const isBoolean = (value: unknown) => typeof value === "boolean";
