// Reads Fluent files for what their messages refer to.
import {
  type Message,
  type MessageReference,
  parse,
  type SelectExpression,
  type VariableReference,
  Visitor,
} from "@fluent/syntax";
import type { MessageFile } from "./messages";

/** The coach's sentences quote this file's messages, and no code names them. */
export const PHRASES = "phrases.ftl";

class Definition extends Visitor {
  readonly variables: string[] = [];
  /** The words and numbers by which it chooses a variant, as "$who you". */
  readonly choices: string[] = [];
  /** The ids of the messages that it quotes. */
  readonly quotes: string[] = [];
  /** Its value as "=", and its attributes as ".headline". */
  readonly parts: string[];

  constructor(
    readonly file: MessageFile,
    message: Message,
  ) {
    super();
    this.parts = [...(message.value ? ["="] : []), ...message.attributes.map(({ id }) => `.${id.name}`)];
    this.visit(message);
  }

  visitVariableReference({ id }: VariableReference) {
    this.variables.push(`$${id.name}`);
  }

  visitMessageReference({ id }: MessageReference) {
    this.quotes.push(id.name);
  }

  visitSelectExpression(select: SelectExpression) {
    this.genericVisit(select);
    if (select.selector.type !== "VariableReference") return;

    for (const { key } of select.variants) {
      this.choices.push(`$${select.selector.id.name} ${key.type === "Identifier" ? key.name : key.value}`);
    }
  }
}

/** The messages of some files, and the faults that those files have in themselves. */
export class Definitions {
  readonly byId = new Map<string, Definition>();
  readonly faults: string[] = [];

  constructor(files: MessageFile[]) {
    for (const file of files) this.read(file);
    for (const [id, definition] of this.byId) this.checkQuotes(id, definition);
  }

  /** What a message has, together with the messages that it quotes. */
  gather(id: string, what: "variables" | "choices"): string[] {
    return [...new Set(this.reach(id).flatMap((reached) => this.byId.get(reached)?.[what] ?? []))];
  }

  /** A message's id, and those of all that it quotes, however indirectly. */
  reach(id: string): string[] {
    const ids = new Set([id]);
    for (const reached of ids) for (const quoted of this.byId.get(reached)?.quotes ?? []) ids.add(quoted);
    return [...ids];
  }

  private read(file: MessageFile) {
    const report = (fault: string) => this.faults.push(`${file.name}: ${fault}`);

    for (const entry of parse(file.text, {}).body) {
      if (entry.type === "Junk") report(`${entry.annotations[0]?.message}\n${entry.content}`);
      if (entry.type === "Term") report(`-${entry.id.name} is a term. Make it a message.`);
      if (entry.type !== "Message") continue;

      if (this.byId.has(entry.id.name)) report(`${entry.id.name} is defined twice.`);
      this.byId.set(entry.id.name, new Definition(file, entry));
    }
  }

  private checkQuotes(id: string, { file, quotes }: Definition) {
    const report = (fault: string) => this.faults.push(`${file.name}: ${id} ${fault}`);
    // In the page, another file may not have loaded yet.
    const inReach = file.isForPage ? [file.name] : [file.name, PHRASES];

    for (const quoted of new Set(quotes)) {
      const home = this.byId.get(quoted)?.file.name ?? "";
      if (!inReach.includes(home)) report(`quotes ${quoted}, which is not in ${inReach.join(" or ")}.`);
      if (this.reach(quoted).includes(id)) report("quotes itself.");
    }
  }
}
