// Writes the type that lets `tsc` check each message's id and arguments.
// Fails on a message that is malformed, missing, defined twice or never used.
import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { type Message, type MessageReference, parse, type VariableReference, Visitor } from "@fluent/syntax";
import { idsNamedIn, type MessageFile, messageFiles, SOURCE_FOLDER } from "./messages";

/** What a message refers to: its variables, and the messages that it quotes. */
class Definition extends Visitor {
  readonly variables: string[] = [];
  readonly quotes: string[] = [];

  constructor(
    readonly file: MessageFile,
    message: Message,
  ) {
    super();
    this.visit(message);
  }

  visitVariableReference({ id }: VariableReference) {
    this.variables.push(id.name);
  }

  visitMessageReference({ id }: MessageReference) {
    this.quotes.push(id.name);
  }
}

const faults: string[] = [];
const definitions = new Map<string, Definition>();

for (const file of messageFiles()) readMessages(file);
checkUses(sourceCode());
writeVariablesType();

if (faults.length > 0) {
  console.error(faults.join("\n"));
  process.exit(1);
}

function readMessages(file: MessageFile) {
  const report = (fault: string) => faults.push(`${file.name}: ${fault}`);

  for (const entry of parse(file.text, {}).body) {
    if (entry.type === "Junk") report(`${entry.annotations[0]?.message}\n${entry.content}`);
    if (entry.type === "Term") report(`-${entry.id.name} is a term. Make it a message.`);
    if (entry.type !== "Message") continue;

    const id = entry.id.name;
    if (definitions.has(id)) report(`${id} is defined twice.`);
    if (entry.attributes.length > 0) report(`${id} has attributes. Make each a message.`);

    const definition = new Definition(file, entry);
    definitions.set(id, definition);

    // Another file may not have loaded yet.
    for (const quoted of definition.quotes) {
      if (!file.ids.includes(quoted)) report(`${id} quotes ${quoted}, which is not in this file.`);
    }
  }
}

function sourceCode(): string {
  const names = readdirSync(SOURCE_FOLDER, { recursive: true, encoding: "utf8" });
  const scripts = names.filter((name) => /\.tsx?$/.test(name) && !name.endsWith(".d.ts"));
  return scripts.map((name) => readFileSync(join(SOURCE_FOLDER, name), "utf8")).join("\n");
}

function checkUses(code: string) {
  const quoted = [...definitions.values()].flatMap(({ quotes }) => quotes);
  const used = new Set([...idsNamedIn(code, [...definitions.keys()]), ...quoted]);
  for (const [id, { file }] of definitions) {
    if (!used.has(id)) faults.push(`${file.name}: nothing uses ${id}.`);
  }

  // `tsc` finds these too, but speaks only of a wrong number of arguments.
  for (const [id] of code.matchAll(/(?<=[^`\w]t\(")[\w-]+(?=")/g)) {
    if (!definitions.has(id)) faults.push(`No file defines ${id}.`);
  }
}

function writeVariablesType() {
  const fields = [...definitions.keys()].map((id) => {
    const names = [...new Set(variablesOf(id))].map((name) => `"${name}"`);
    return `  "${id}": ${names.join(" | ") || "never"};\n`;
  });
  writeFileSync(join(SOURCE_FOLDER, "i18n/variables.d.ts"), `export interface Variables {\n${fields.join("")}}\n`);
}

function variablesOf(id: string): string[] {
  const definition = definitions.get(id);
  return definition ? [...definition.variables, ...definition.quotes.flatMap(variablesOf)] : [];
}
