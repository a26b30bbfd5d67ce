import { type Signal, signal } from "@preact/signals";

type Accepts<Value> = (value: unknown) => value is Value;

const keyOf = (name: string) => `ninefold.${name}`;

/** A signal that the browser remembers. What is missing, damaged or unknown to `accepts` gives the fallback. */
export function stored<Value>(name: string, fallback: NoInfer<Value>, accepts: Accepts<Value>): Signal<Value> {
  const setting = signal(read(name, fallback, accepts));

  let saved = setting.value;
  setting.subscribe((value) => {
    if (value !== saved) withStorage(() => localStorage.setItem(keyOf(name), JSON.stringify(value)));
    saved = value;
  });

  return setting;
}

/** `stored`, for a record of what the player has done. It follows other tabs, so that none writes back an old one. */
export function shared<Value>(name: string, fallback: NoInfer<Value>, accepts: Accepts<Value>): Signal<Value> {
  const record = stored(name, fallback, accepts);
  addEventListener("storage", ({ key }) => {
    if (key === keyOf(name)) record.value = read(name, fallback, accepts);
  });
  return record;
}

function read<Value>(name: string, fallback: Value, accepts: Accepts<Value>): Value {
  const found = withStorage(() => JSON.parse(localStorage.getItem(keyOf(name)) ?? ""));
  return accepts(found) ? found : fallback;
}

/** Storage may be forbidden, full or hold anything. The page works without it, so a failure gives `undefined`. */
export function withStorage(use: () => unknown): unknown {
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
