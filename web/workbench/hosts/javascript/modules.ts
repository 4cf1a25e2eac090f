// Runs a JavaScript or TypeScript file as a module, with the few parts of Node that a solution's main section uses.
import { transform } from "sucrase";
import { drawText } from "../../../../src/draw/text.js";
import type { Exports } from "../../../../src/grade/guest/guest.js";
import { stripTypes } from "../../../../src/grade/guest/typescript.js";
import { LOOKUP_CODE, type Lookup } from "../../../../src/grade/guest/wrapper.js";
import type { SourceFile } from "../../../../src/grade/source-file.js";
import * as wayout from "../../../../src/index.js";
import { GIVEN, instrument, type Probe, type Watchdog } from "./instrument.js";

/** The name by which an error's stack knows the learner's file. */
export const SCRIPT_NAME = "wayout-solution.js";
const ES_MODULE = /^\s*(import|export)\b(?!\s*=)|\bimport\.meta\b/m;

export interface Surroundings {
  /** Whether the main section runs. */
  isMain: boolean;
  watchdog: Watchdog;
  probe?: Probe<never>;
  write(text: string): void;
  exit(status?: number): never;
}

const urls = {
  fileURLToPath: (url: string | URL): string => decodeURIComponent(new URL(url).pathname),
  pathToFileURL: (path: string): URL => new URL(`file://${path}`),
};
const MODULES: Partial<Record<string, object>> = { wayout, "wayout/draw": { drawText }, url: urls };

function requireModule(name: string): object {
  const found = MODULES[name.replace(/^node:/, "")];
  if (found) return found;
  throw new Error(
    `Cannot import "${name}". The workbench runs one file, which may import "wayout" and "node:url"`,
  );
}

declare const importScripts: ((address: string) => void) | undefined;

/** Safari's stacks have lines only for code that has an address, which `eval` cannot give it. */
function evaluate(expression: string): (...given: unknown[]) => Promise<Lookup | undefined> {
  // biome-ignore lint/security/noGlobalEval: running the learner's code is this worker's whole purpose
  if (typeof importScripts === "undefined") return globalThis.eval(expression);
  importScripts(`data:text/javascript;charset=utf-8,${encodeURIComponent(`self.$file=${expression}`)}`);
  return Reflect.get(globalThis, "$file");
}

/** A syntax error has its line in `loc`. */
export async function runModule(
  { name, code }: SourceFile,
  { isMain, watchdog, probe, write, exit }: Surroundings,
): Promise<{ exports: Exports; lookup: Lookup }> {
  const source = code.replace(/^#!/, "//");
  const script = instrument(
    /ts$/i.test(name) ? stripTypes({ transform }, source, name, false) : source,
    probe ? "record" : isMain ? "run" : "grade",
  );
  const body = ES_MODULE.test(source)
    ? transform(script, { transforms: ["imports"], disableESTransforms: true }).code
    : script;

  const path = `/solution/${name}`;
  const module = { exports: {} };
  const node = {
    module,
    exports: module.exports,
    require: Object.assign((name: string) => requireModule(name), { main: isMain ? module : undefined }),
    process: {
      argv: ["node", isMain ? path : "/grader"],
      env: {},
      stdout: { write },
      stderr: { write },
      exit,
    },
    __filename: path,
  };
  const meta = { url: urls.pathToFileURL(path).href, filename: path, main: isMain };
  // The inner function lets the file declare a `process` of its own. It all begins on line 1, like the file.
  const wrapped = `(${[...GIVEN, ...Object.keys(node)]}) => (async () => {${body}
    ;return ${LOOKUP_CODE}; })()
    //# sourceURL=${SCRIPT_NAME}`;
  const lookup = await evaluate(wrapped)(watchdog, probe, meta, ...Object.values(node));
  return { exports: module.exports, lookup: lookup ?? (() => undefined) };
}
