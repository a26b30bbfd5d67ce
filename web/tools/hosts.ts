// Makes one build serve two kinds of host. Its files find each other by relative URLs, and only the HTML and the service
// worker come twice: for our server, and for a static host, where `ninefold site` gives them the first pair's names.
import { createHash } from "node:crypto";
import { fileURLToPath } from "node:url";
import { build, type Plugin, type Rollup } from "vite";
import type { Build } from "./serviceWorker/build";

const WORKER_SOURCE = fileURLToPath(new URL("./serviceWorker/index.ts", import.meta.url));

/** The policy that the server sends as a header, less what a `<meta>` cannot say. */
const POLICY = [
  "default-src 'self'",
  "script-src 'self' 'wasm-unsafe-eval'",
  "img-src 'self' data:",
  "media-src 'self' blob:",
  "object-src 'none'",
  "base-uri 'none'",
  "form-action 'self'",
].join("; ");

const HOSTS = [
  { isStatic: false, pageFile: "index.html", workerFile: "sw.js", adapt: forServer },
  { isStatic: true, pageFile: "static.html", workerFile: "static-sw.js", adapt: forStaticHost },
];

/** The server gives the page at deep paths, such as `/game/x`. */
function forServer(html: string): string {
  return html.replaceAll('="./', '="/');
}

function forStaticHost(html: string): string {
  const policy = `<meta http-equiv="Content-Security-Policy" content="${POLICY}" />`;
  return html.replace("<html", "<html data-static").replace("<title>", `${policy}\n    <title>`);
}

export function hosts(): Plugin {
  return {
    name: "hosts",

    config: () => ({ base: "./" }),

    generateBundle: {
      // Vite's own plugins still change the files in this hook, and the hashes must be of what is written.
      order: "post",

      async handler(_, bundle) {
        const { "index.html": index, ...others } = bundle;
        if (!index) return;
        delete bundle["index.html"];

        const outputs = Object.values(others);
        const files = integrityHashes(outputs.filter((file) => !isExtra(file)));
        const extras = integrityHashes(outputs.filter(isExtra));
        const worker = await bundleWorker();

        for (const { isStatic, pageFile, workerFile, adapt } of HOSTS) {
          const html = adapt(String(contentOf(index)));
          const version = sha256(JSON.stringify([html, files, extras, worker]), "hex").slice(0, 16);
          const description: Build = { version, isStatic, files, extras };

          const page = html.replace(/<html[^>]*/, `$& data-version="${version}"`);
          const script = `const BUILD = ${JSON.stringify(description)};\n${worker}`;
          this.emitFile({ type: "asset", fileName: pageFile, source: page });
          this.emitFile({ type: "asset", fileName: workerFile, source: script });
        }
      },
    },
  };
}

type Output = Rollup.OutputAsset | Rollup.OutputChunk;

/** The translations, and the font's files for scripts other than basic Latin. A player needs few of them, if any. */
const isExtra = ({ fileName }: Output) => /\.(ftl|woff2)$/.test(fileName) && !fileName.includes("inter-latin-wght");

const contentOf = (file: Output) => (file.type === "asset" ? file.source : file.code);

const sha256 = (content: string | Uint8Array, as: "hex" | "base64") => createHash("sha256").update(content).digest(as);

/** In the order of their names, so that the same files always make the same version. */
function integrityHashes(files: Output[]): Build["files"] {
  const entries = files.map((file) => [file.fileName, `sha256-${sha256(contentOf(file), "base64")}`]);
  return Object.fromEntries(entries.sort());
}

/** One classic script, since not every browser takes a module as a service worker. */
async function bundleWorker(): Promise<string> {
  const result = await build({
    configFile: false,
    logLevel: "warn",
    build: { target: "es2022", write: false, rollupOptions: { input: WORKER_SOURCE, output: { format: "iife" } } },
  });

  if (!("output" in result)) throw new Error("The service worker was not built as one script.");
  return result.output[0].code;
}
