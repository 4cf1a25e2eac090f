import { fileURLToPath } from "node:url";
import type { UserConfig } from "vite";
import { viteSingleFile } from "vite-plugin-singlefile";
import { licences } from "./licences.js";

/**
 * Builds the index.html beside a vite.config.ts into one file in dist/, which needs no other.
 * `notices` has licence texts by name, for what comes with no licence file or is embedded without being imported.
 */
export function singlePage(outputFileName: string, notices: Record<string, string> = {}): UserConfig {
  const { collect, insert } = licences(notices);
  return {
    logLevel: "warn",
    plugins: [collect(), insert, viteSingleFile({ outputFileName })],
    // The readers load their decoders on demand, but an inlined worker has to be one script.
    worker: { plugins: () => [collect()], rolldownOptions: { output: { codeSplitting: false } } },
    build: {
      outDir: fileURLToPath(new URL("../../dist", import.meta.url)),
      emptyOutDir: false,
      modulePreload: false,
    },
  };
}
