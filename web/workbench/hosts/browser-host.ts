// Lets the grader talk to a solution in a worker, as it does to one in a process.
import { type Host, LOAD_SECONDS, type Stopped } from "../../../src/grade/host.js";
import type { SourceFile } from "../../../src/grade/source-file.js";
import type { Sandbox } from "./sandbox.js";

/** Each lost worker costs many seconds, and the grader would go on to lose one or two for every test. */
const MOST_LOSSES = 2;

/** What grading rejects with when the solution keeps hanging or crashing the worker itself. */
export class KeepsDying extends Error {
  readonly stopped: Stopped;

  constructor(stopped: Stopped) {
    super();
    this.stopped = stopped;
  }
}

/** Python takes seconds to start, so a fresh load runs the file again in the same worker. */
export function browserHost(sandbox: Sandbox, file: SourceFile, signal: AbortSignal): Host {
  const ask: Sandbox["ask"] = (...job) => {
    signal.throwIfAborted();
    return sandbox.ask(...job);
  };
  let losses = 0;
  return {
    load: (assignment) => ask("load", { file, assignment, seconds: LOAD_SECONDS }, LOAD_SECONDS),
    async call(batch) {
      const answer = await ask("call", batch, batch.seconds);
      if (!Array.isArray(answer) && ++losses > MOST_LOSSES) throw new KeepsDying(answer);
      return answer;
    },
    search: (request) => ask("search", request, request.seconds),
    stop: async () => {},
  };
}
