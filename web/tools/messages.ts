// Finds the page's messages in the Fluent files, and the places where the code names them.
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { normalizePath, type Plugin } from "vite";

const pathOf = (relative: string) => normalizePath(fileURLToPath(new URL(relative, import.meta.url)));

export const SOURCE_FOLDER = pathOf("../src");
export const ENGLISH = "en";
const TEXT_FOLDER = pathOf("../../locales");
/** Only a server or a terminal says these, so no browser gets them. */
export const SERVER_FILES = ["gatherings.ftl", "previews.ftl", "terminal.ftl"];
/** These are not for the page's own code. `locales/build.rs` lists those that the Rust reads. */
const OTHER_FILES = [
  ...SERVER_FILES,
  "explanations.ftl",
  "language.ftl",
  "lessons.ftl",
  "notation.ftl",
  "opening-names.ftl",
  "phrases.ftl",
  "refusals.ftl",
];
const COMMENT_LINE = /^ *(\/\/|\/?\*).*$/gm;

export interface MessageFile {
  name: string;
  path: string;
  text: string;
  ids: string[];
  isForPage: boolean;
}

/** Each folder but the English one. */
export function translatedTags(): string[] {
  const folders = readdirSync(TEXT_FOLDER, { withFileTypes: true }).filter((entry) => entry.isDirectory());
  return folders.map(({ name }) => name).filter((tag) => tag !== ENGLISH);
}

export function messageFiles(tag: string): MessageFile[] {
  const names = readdirSync(join(TEXT_FOLDER, tag)).filter((name) => name.endsWith(".ftl"));

  return names.map((name) => {
    const path = normalizePath(join(TEXT_FOLDER, tag, name));
    const text = readFileSync(path, "utf8");
    const ids = text.match(/^[a-z][\w-]*(?= *=)/gm) ?? [];
    return { name, path, text, ids, isForPage: !OTHER_FILES.includes(name) };
  });
}

export const withoutComments = (text: string) => text.replace(/^#.*\n/gm, "");

/** The ids that some code names: whole, as "theme-dark", or by a template that starts with one's first word. */
export function idsNamedIn(source: string, ids: string[]): string[] {
  const code = source.replace(COMMENT_LINE, "");
  const templates = code.match(/(?<=`)[a-z]+-([\w-]|\$\{[^}]*\})*(?=`)/g) ?? [];
  const patterns = templates.map((template) => new RegExp(`^${template.replace(/\$\{[^}]*\}/g, ".+")}$`));

  return ids.filter((id) => code.includes(`"${id}"`) || patterns.some((pattern) => pattern.test(id)));
}

/**
 * Makes each module import the Fluent files whose messages it names. So a screen's text loads with the screen's
 * script, and none can be left out.
 */
export function bundleMessages(): Plugin {
  let files = messageFiles(ENGLISH);

  return {
    name: "bundle-messages",
    enforce: "pre",

    watchChange() {
      files = messageFiles(ENGLISH);
    },

    transform(code, path) {
      if (path.endsWith(".ftl")) {
        return `import { addMessages } from ${JSON.stringify(`${SOURCE_FOLDER}/i18n/index.ts`)};
          addMessages(${JSON.stringify(withoutComments(code))});`;
      }
      if (!path.startsWith(SOURCE_FOLDER) || !/\.tsx?$/.test(path)) return null;

      const needed = files.filter(({ ids, isForPage }) => isForPage && idsNamedIn(code, ids).length > 0);
      return code + needed.map((file) => `\nimport ${JSON.stringify(file.path)};`).join("");
    },
  };
}
