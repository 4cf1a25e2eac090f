// Runs a teacher's JavaScript wrapper, and tells its errors from the solution's.
import type { Stopped } from "../host.js";

/** The name by which an error's stack knows the wrapper. */
const WRAPPER_SCRIPT = "wayout-wrapper.js";
const SOLUTION = /^(\.\/)?solution(\.[cm]?[jt]s)?$/;

/** Gives whatever a file has under a name, exported or not. */
export type Lookup = (name: string) => unknown;

/** Code for the end of a module. It gives the module's `Lookup`. */
export const LOOKUP_CODE = "((__name) => { try { return eval(__name); } catch {} })";

/** `script` is CommonJS. Whichever way it imports "solution", it gets the names of the student's file. */
export function runWrapper(script: string, find: Lookup): Lookup {
  const solution: object = new Proxy(
    {},
    {
      get: (_, name) =>
        name === "__esModule" || (find(String(name)) ?? (name === "default" ? solution : undefined)),
    },
  );
  const require = (name: string): object => {
    if (SOLUTION.test(name)) return solution;
    throw new Error(`Cannot import "${name}". A wrapper may import only "solution"`);
  };
  const module = { exports: {} as Record<string, unknown> };
  const code = `(require, module, exports) => {${script}\n;return ${LOOKUP_CODE};}\n//# sourceURL=${WRAPPER_SCRIPT}`;
  // biome-ignore lint/security/noGlobalEval: the wrapper arrives as text, since a solution may read no file of the teacher's
  const lookup: Lookup = globalThis.eval(code)(require, module, module.exports);
  return (name) => module.exports[name] ?? lookup(name);
}

/** A stop is the wrapper's if it came from there while none of the learner's code was running. */
export function blamed(stopped: Stopped, stack: string): Stopped {
  const [, number] = new RegExp(`${WRAPPER_SCRIPT}:(\\d+):`).exec(stack) ?? [];
  if (stopped.line || !number) return stopped;
  const happened = { timeout: "ran out of time", exit: "called exit" }[stopped.kind as string];
  const text = `It ${happened ?? "raised an error"} on line ${number}${happened ? "" : `: ${stopped.text}`}`;
  return { kind: "wrapper", text };
}
