// Packs each translation for the page, and lists the languages in the module `virtual:languages`.
import { FluentBundle, FluentResource } from "@fluent/bundle";
import type { Plugin, Rollup } from "vite";
import { ENGLISH, type MessageFile, messageFiles, SERVER_FILES, translatedTags, withoutComments } from "./messages";

const MODULE = "virtual:languages";

/**
 * A translation has two packs: the files that the page's first script needs, and all the rest, with the coach's.
 * English has none, since its text is in the scripts and in the engine.
 */
export function languages(): Plugin {
  const packs = new Map<string, { first: string; rest: string }>();

  return {
    name: "languages",

    resolveId: (id) => (id === MODULE ? `\0${MODULE}` : null),

    load(id) {
      if (id !== `\0${MODULE}`) return null;

      const emit = (name: string) => this.emitFile({ type: "asset", name });
      const translations = translatedTags().map((tag) => {
        const [first, rest] = [emit(`${tag}-first.ftl`), emit(`${tag}-rest.ftl`)];
        packs.set(tag, { first, rest });

        const urls = [first, rest].map((pack) => `import.meta.ROLLUP_FILE_URL_${pack}`);
        return `{ ${describe(tag)}, packs: [${urls}] }`;
      });
      return `export const english = { ${describe(ENGLISH)}, packs: [] };
        export const translations = [${translations}];`;
    },

    buildEnd(error) {
      if (error) return;

      const firstModules = modulesOfFirstScript(this);
      const firstFiles = messageFiles(ENGLISH).filter(({ path }) => firstModules.has(path));
      const isFirst = (file: MessageFile) => firstFiles.some(({ name }) => name === file.name);
      const pack = (files: MessageFile[]) => files.map(({ text }) => withoutComments(text)).join("\n");

      for (const [tag, { first, rest }] of packs) {
        const files = messageFiles(tag).filter(({ name }) => !SERVER_FILES.includes(name));
        this.setAssetSource(first, pack(files.filter(isFirst)));
        this.setAssetSource(rest, pack(files.filter((file) => !isFirst(file))));
      }
    },
  };
}

/** The fields that a language's `language.ftl` gives. */
function describe(tag: string): string {
  const bundle = new FluentBundle(tag);
  bundle.addResource(new FluentResource(messageFiles(tag).find(({ name }) => name === "language.ftl")?.text ?? ""));

  const fields = ["name", "direction", "gap"].map((name) => {
    const value = bundle.formatPattern(bundle.getMessage(`language-${name}`)?.value ?? "");
    return `${name}: ${JSON.stringify(value)}`;
  });
  return `tag: "${tag}", ${fields}`;
}

function modulesOfFirstScript(build: Rollup.PluginContext): Set<string> {
  const ids = new Set([...build.getModuleIds()].filter((id) => build.getModuleInfo(id)?.isEntry));
  for (const id of ids) for (const imported of build.getModuleInfo(id)?.importedIds ?? []) ids.add(imported);
  return ids;
}
