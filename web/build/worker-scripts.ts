import { build, type Plugin, type Rolldown } from "vite";

const SUFFIX = "?script";

/** Makes `import text from "./worker.ts?script"` give that file, with all that it imports, as one classic script. */
export function workerScripts(plugins: () => Plugin[]): Plugin {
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
          reportCompressedSize: false,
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
