// Writes the type that lets `tsc` check each message's id and arguments.
// Fails on a message that is malformed, missing, defined twice or never used.
import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { parse, Visitor } from "@fluent/syntax";
import { idsNamedIn, messageFiles, SOURCE_FOLDER } from "./messages.js";

/** Collects the variables of a message, and the messages that it quotes. */
class References extends Visitor {
  variables = new Set();
  messages = new Set();

  visitVariableReference({ id }) {
    this.variables.add(id.name);
  }

  visitMessageReference({ id }) {
    this.messages.add(id.name);
  }
}

const faults = [];
const messages = new Map();

for (const file of messageFiles()) {
  for (const entry of parse(file.text, {}).body) {
    if (entry.type === "Junk") faults.push(`${file.name}: ${entry.annotations[0].message}\n${entry.content}`);
    if (entry.type === "Term") faults.push(`${file.name}: -${entry.id.name} is a term. Make it a message.`);
    if (entry.type !== "Message") continue;

    const id = entry.id.name;
    if (messages.has(id)) faults.push(`${file.name}: ${id} is defined twice.`);
    if (entry.attributes.length > 0) faults.push(`${file.name}: ${id} has attributes. Make each a message.`);

    const references = new References();
    references.visit(entry);
    messages.set(id, { file, references });

    // Another file may not have loaded yet.
    const foreign = [...references.messages].filter((quoted) => !file.ids.includes(quoted));
    faults.push(...foreign.map((quoted) => `${file.name}: ${id} quotes ${quoted}, which is not in this file.`));
  }
}

const sources = readdirSync(SOURCE_FOLDER, { recursive: true }).filter((name) => /(?<!\.d)\.tsx?$/.test(name));
const code = sources.map((name) => readFileSync(join(SOURCE_FOLDER, name), "utf8")).join("\n");
const quoted = [...messages.values()].flatMap(({ references }) => [...references.messages]);
const used = new Set([...idsNamedIn(code, [...messages.keys()]), ...quoted]);

for (const [id, { file }] of messages) {
  if (!used.has(id)) faults.push(`${file.name}: nothing uses ${id}.`);
}

// `tsc` finds these too, but speaks only of a wrong number of arguments.
for (const [, id] of code.matchAll(/[^`\w]t\("([\w-]+)"/g)) {
  if (!messages.has(id)) faults.push(`No file defines ${id}.`);
}

function variablesOf(id) {
  const references = messages.get(id)?.references;
  return references ? [...references.variables, ...[...references.messages].flatMap(variablesOf)] : [];
}

const lines = [...messages.keys()].map((id) => {
  const names = [...new Set(variablesOf(id))].map((name) => `"${name}"`);
  return `  "${id}": ${names.join(" | ") || "never"};\n`;
});
writeFileSync(join(SOURCE_FOLDER, "i18n/variables.d.ts"), `export interface Variables {\n${lines.join("")}}\n`);

if (faults.length > 0) {
  console.error(faults.join("\n"));
  process.exit(1);
}
