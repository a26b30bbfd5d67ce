import { type Signal, signal } from "@preact/signals";

type Accepts<Value> = (value: unknown) => value is Value;

/** A signal that the browser remembers. What is missing, damaged or unknown to `accepts` gives the fallback. */
export function stored<Value>(name: string, fallback: NoInfer<Value>, accepts: Accepts<Value>): Signal<Value> {
  const key = `ninefold.${name}`;
  const found = withStorage(() => JSON.parse(localStorage.getItem(key) ?? ""));
  const setting = signal(accepts(found) ? found : fallback);

  let saved = setting.value;
  setting.subscribe((value) => {
    if (value !== saved) withStorage(() => localStorage.setItem(key, JSON.stringify(value)));
    saved = value;
  });

  return setting;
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
