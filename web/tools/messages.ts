// Finds the page's messages in the Fluent files, and the places where the code names them.
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { normalizePath, type Plugin } from "vite";

const pathOf = (relative: string) => normalizePath(fileURLToPath(new URL(relative, import.meta.url)));

export const SOURCE_FOLDER = pathOf("../src");
const TEXT_FOLDER = pathOf("../../locales/en");
/** The Rust puts these into words. They never reach the page. */
const RUST_FILES = [
  "explanations.ftl",
  "gatherings.ftl",
  "lessons.ftl",
  "notation.ftl",
  "opening-names.ftl",
  "previews.ftl",
  "refusals.ftl",
];
const COMMENT_LINE = /^ *(\/\/|\/?\*).*$/gm;

export interface MessageFile {
  name: string;
  path: string;
  text: string;
  ids: string[];
}

export function messageFiles(): MessageFile[] {
  const names = readdirSync(TEXT_FOLDER).filter((name) => name.endsWith(".ftl") && !RUST_FILES.includes(name));

  return names.map((name) => {
    const path = normalizePath(join(TEXT_FOLDER, name));
    const text = readFileSync(path, "utf8");
    return { name, path, text, ids: text.match(/^[a-z][\w-]*(?= *=)/gm) ?? [] };
  });
}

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
  let files = messageFiles();

  return {
    name: "bundle-messages",
    enforce: "pre",

    watchChange() {
      files = messageFiles();
    },

    transform(code, path) {
      if (path.endsWith(".ftl")) {
        const withoutComments = code.replace(/^#.*\n/gm, "");
        return `import { addMessages } from ${JSON.stringify(`${SOURCE_FOLDER}/i18n/index.ts`)};
          addMessages(${JSON.stringify(withoutComments)});`;
      }
      if (!path.startsWith(SOURCE_FOLDER) || !/\.tsx?$/.test(path)) return null;

      const needed = files.filter(({ ids }) => idsNamedIn(code, ids).length > 0);
      return code + needed.map((file) => `\nimport ${JSON.stringify(file.path)};`).join("");
    },
  };
}
