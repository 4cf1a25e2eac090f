import { fileURLToPath } from "node:url";
import type { UserConfig } from "vite";
import { viteSingleFile } from "vite-plugin-singlefile";
import { commonHead, type Policy } from "./head.js";
import { licences } from "./licences.js";

interface Extras {
  /** Licence texts by name, for what comes with no licence file or is embedded without being imported. */
  notices?: Record<string, string>;
  /** Where the page needs more than the common Content Security Policy allows. */
  policy?: Policy;
}

/** Builds the index.html beside a vite.config.ts into one file in dist/, which needs no other. */
export function singlePage(outputFileName: string, { notices = {}, policy = {} }: Extras = {}): UserConfig {
  const { collect, insert } = licences(notices);
  return {
    logLevel: "warn",
    plugins: [commonHead(policy), collect(), insert, viteSingleFile({ outputFileName })],
    // The readers load their decoders on demand, but an inlined worker has to be one script.
    worker: { plugins: () => [collect()], rolldownOptions: { output: { codeSplitting: false } } },
    build: {
      outDir: fileURLToPath(new URL("../../dist", import.meta.url)),
      emptyOutDir: false,
      modulePreload: false,
    },
  };
}
