// Writes the type that lets `tsc` check each message's id and arguments. Fails on a message that is malformed, missing,
// defined twice or never used, or whose translation does not fit it. It checks the languages that are named, or all.
import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { Definitions } from "./definitions";
import { ENGLISH, idsNamedIn, messageFiles, SOURCE_FOLDER, translatedTags } from "./messages";
import { faultsOfTranslation } from "./translations";

const englishFiles = messageFiles(ENGLISH);
const page = new Definitions(englishFiles.filter((file) => file.isForPage));
const named = process.argv.slice(2);

const faults = [...new Definitions(englishFiles).faults, ...faultsOfUse(sourceCode())].map((it) => `${ENGLISH}/${it}`);
for (const tag of named.length > 0 ? named : translatedTags()) {
  faults.push(...faultsOfTranslation(messageFiles(tag), englishFiles).map((it) => `${tag}/${it}`));
}
writeVariablesType();

if (faults.length > 0) {
  console.error(faults.join("\n"));
  process.exit(1);
}

function sourceCode(): string {
  const names = readdirSync(SOURCE_FOLDER, { recursive: true, encoding: "utf8" });
  const scripts = names.filter((name) => /\.tsx?$/.test(name) && !name.endsWith(".d.ts"));
  return scripts.map((name) => readFileSync(join(SOURCE_FOLDER, name), "utf8")).join("\n");
}

/** The Rust's tests do the same for its messages. */
function faultsOfUse(code: string): string[] {
  const used = new Set(idsNamedIn(code, [...page.byId.keys()]).flatMap((id) => page.reach(id)));
  const faults: string[] = [];

  for (const [id, { file, parts }] of page.byId) {
    if (!used.has(id)) faults.push(`${file.name}: nothing uses ${id}.`);
    if (parts.join() !== "=") faults.push(`${file.name}: ${id} has attributes. Make each a message.`);
  }

  // `tsc` finds these too, but speaks only of a wrong number of arguments.
  for (const [id] of code.matchAll(/(?<=[^`\w]t\(")[\w-]+(?=")/g)) {
    if (!page.byId.has(id)) faults.push(`*.ftl: no file defines ${id}.`);
  }
  return faults;
}

function writeVariablesType() {
  const fields = [...page.byId.keys()].map((id) => {
    const names = page.gather(id, "variables").map((variable) => `"${variable.slice(1)}"`);
    return `  "${id}": ${names.join(" | ") || "never"};\n`;
  });
  writeFileSync(join(SOURCE_FOLDER, "i18n/variables.d.ts"), `export interface Variables {\n${fields.join("")}}\n`);
}
