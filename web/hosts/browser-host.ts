// Lets the grader talk to a solution in a worker, as it does to one in a process.
import { type Host, LOAD_SECONDS } from "../../src/grade/host.js";
import type { SourceFile } from "../../src/grade/source-file.js";
import type { Sandbox } from "./sandbox.js";

/** Python takes seconds to start, so a fresh load runs the file again in the same worker. */
export function browserHost(sandbox: Sandbox, file: SourceFile): Host {
  return {
    load: () => sandbox.ask("load", { file, seconds: LOAD_SECONDS }, LOAD_SECONDS),
    call: (batch) => sandbox.ask("call", batch, batch.seconds),
    stop: async () => {},
  };
}
