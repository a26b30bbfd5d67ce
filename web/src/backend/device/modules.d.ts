// What `crates/device/modules` exports. Each text is JSON, apart from an id and a language.

/** Set by `tools/webAssembly.ts`. */
declare const BUILT_WITH_WASM: boolean;

declare module "wasm:games" {
  export default function load(): Promise<unknown>;
  export function play(call: string, body: Uint8Array): string | undefined;
  export function can_read(events: string): boolean;
  export function show(id: string, events: string): string | undefined;
}

declare module "wasm:engine" {
  export default function load(): Promise<unknown>;
  export function set_language(tag: string, text: string): void;
  export function answer(request: string, body: Uint8Array): string;
  export function resume(job: number): string | undefined;
  export function progress(facts: string): string;
  export function play(call: string, body: Uint8Array): string | undefined;
  export function check(id: string, events: string): string | undefined;
  export function check_facts(facts: string): string | undefined;
  export function merge(ours: string, theirs: string): number | undefined;
}
