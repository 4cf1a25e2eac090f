// What the workbench's build does beyond that of the other pages.
import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { gzipSync } from "node:zlib";
import { build, type Plugin, type PluginOption, type Rolldown } from "vite";
import { pythonLibrary } from "./python-library.js";

const SUFFIX = "?script";

/** Makes `import text from "./worker.ts?script"` give that file, with all that it imports, as one classic script. */
export function workerScripts(plugins: () => PluginOption[] = () => []): Plugin {
  return {
    name: "worker-scripts",
    enforce: "pre",
    async load(id) {
      if (!id.endsWith(SUFFIX)) return undefined;
      const { output } = (await build({
        configFile: false,
        logLevel: "warn",
        plugins: plugins(),
        define: { "import.meta.url": '"file:///pyodide/"' },
        build: {
          write: false,
          target: "es2023",
          modulePreload: false,
          chunkSizeWarningLimit: Infinity,
          rolldownOptions: {
            input: id.slice(0, -SUFFIX.length),
            // Pyodide imports these only when it runs in Node.
            external: [/^node:/, "ws"],
            transform: { define: { "import.meta": "{}" } },
            checks: { eval: false, commonJsVariableInEsm: false, pluginTimings: false },
            output: { format: "iife", codeSplitting: false },
          },
        },
      })) as Rolldown.RolldownOutput;
      return { code: `export default ${JSON.stringify(output[0].code)};`, moduleType: "js" };
    },
  };
}

/**
 * Ends the page with its script and then Python's files. The script does not wait for those megabytes, so on a slow
 * connection the editor works while they are still arriving.
 */
export function embedPython(): Plugin {
  const pathOf = createRequire(import.meta.url).resolve;
  const holder = (id: string, bytes: Buffer): string =>
    `<script type="application/octet-stream" id="${id}">${bytes.toString("base64")}</script>`;
  return {
    name: "embed-python",
    enforce: "post",
    generateBundle: {
      order: "post",
      async handler(_, bundle) {
        const page = Object.values(bundle).find(({ fileName }) =>
          fileName.endsWith(".html"),
        ) as Rolldown.OutputAsset;
        const html = String(page.source);
        const start = html.indexOf('<script type="module"');
        const end = html.indexOf("</script>", start) + "</script>".length;
        const ending = [
          html.slice(start, end).replace("<script", "<script async"),
          holder("python-wasm", gzipSync(readFileSync(pathOf("pyodide/pyodide.asm.wasm")))),
          holder("python-library", await pythonLibrary(this.environment.config.cacheDir)),
          "</body>",
        ];
        page.source = (html.slice(0, start) + html.slice(end)).replace("</body>", () => ending.join("\n"));
      },
    },
  };
}
