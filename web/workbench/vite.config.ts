import { readFileSync } from "node:fs";
import { mergeConfig } from "vite";
import { singlePage } from "../build/config.js";
import { embedPython, workerScripts } from "../build/workbench-plugins.js";

const pyodide = readFileSync(new URL("../build/pyodide-licences.txt", import.meta.url), "utf8");
const page = singlePage("workbench.html", {
  notices: { pyodide },
  policy: { "script-src": "'unsafe-inline' 'unsafe-eval' data:", "worker-src": "data:" },
});

export default mergeConfig(page, {
  plugins: [workerScripts(page.worker?.plugins), embedPython()],
  build: { rolldownOptions: { checks: { pluginTimings: false } } },
});
