// Builds each page's index.html into one file in dist/, which needs no other.
// `npm run build:pages` builds all three, and `npm run build:pages mouse` only that one.
import { readFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { build, type Plugin } from "vite";
import { viteSingleFile } from "vite-plugin-singlefile";
import { commonHead, type Policy } from "./head.js";
import { licences } from "./licences.js";
import { embedPython } from "./python.js";
import { workerScripts } from "./worker-scripts.js";

interface Page {
  /** Where the page needs more than the common Content Security Policy allows. */
  policy?: Policy;
  /** Licence texts by name, for what comes with no licence file or is embedded without being imported. */
  notices?: Record<string, string>;
  /** `inWorkers` gives the plugins that a worker's own build must have. */
  plugins?(inWorkers: () => Plugin[]): Plugin[];
}

const pathOf = (path: string): string => fileURLToPath(new URL(path, import.meta.url));

const PAGES: Record<string, Page> = {
  workbench: {
    policy: { "script-src": "'unsafe-inline' 'unsafe-eval' data:", "worker-src": "data:" },
    notices: { pyodide: readFileSync(pathOf("pyodide-licences.txt"), "utf8") },
    plugins: (inWorkers) => [workerScripts(inWorkers), embedPython()],
  },
  page: { policy: { "worker-src": "blob: data:", "img-src": "blob: data:" } },
  mouse: {},
};

async function buildPage(name: string): Promise<void> {
  if (!(name in PAGES))
    throw new Error(`There is no page ${name}. Name one of: ${Object.keys(PAGES).join(", ")}.`);
  const { policy = {}, notices = {}, plugins = () => [] } = PAGES[name];
  const { collect, insert } = licences(notices);
  const inWorkers = (): Plugin[] => [collect()];
  await build({
    configFile: false,
    root: pathOf(`../${name}`),
    logLevel: "warn",
    plugins: [
      commonHead(policy),
      collect(),
      insert,
      viteSingleFile({ outputFileName: `${name}.html` }),
      plugins(inWorkers),
    ],
    // Every browser has a WebP decoder, and ours would be a third of the page.
    resolve: { alias: { "./decoders/webp.js": pathOf("../page/worker/browser-decoder.ts") } },
    // The readers load their decoders on demand, but an inlined worker has to be one script.
    worker: { plugins: inWorkers, rolldownOptions: { output: { codeSplitting: false } } },
    build: {
      outDir: pathOf("../../dist"),
      emptyOutDir: false,
      modulePreload: false,
      reportCompressedSize: false,
      rolldownOptions: { checks: { pluginTimings: false } },
    },
  });
}

const named = process.argv.slice(2);
await Promise.all((named.length > 0 ? named : Object.keys(PAGES)).map(buildPage));
