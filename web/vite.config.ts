import { defineConfig } from "vite";
import { viteSingleFile } from "vite-plugin-singlefile";
import { licences } from "./build/licences.js";

const { collect, insert } = licences();

export default defineConfig({
  logLevel: "warn",
  plugins: [collect(), insert, viteSingleFile({ outputFileName: "page.html" })],
  // The readers load their decoders on demand, but an inlined worker has to be one script.
  worker: { plugins: () => [collect()], rolldownOptions: { output: { codeSplitting: false } } },
  build: { outDir: "../dist", emptyOutDir: false, modulePreload: false },
});
