// The worker that runs Python. wayout_browser/jobs.py does the jobs, and this reports it if Python itself dies.
import { lineOf, type Stopped } from "../../../../src/grade/host.js";
import type { SourceFile } from "../../../../src/grade/source-file.js";
import { type Job, MOST_MAZE_CELLS, MOST_MAZES, MOST_PRINTED } from "../messages.js";
import { RECORDING_LIMITS } from "../recording.js";
import { files, output, serve, tell } from "../serve.js";
import { startSignals } from "./signals.js";
import { startPython } from "./start.js";

const SOURCES = import.meta.glob<string>(
  ["./wayout_browser/*.py", "../../../../src/grade/guest/wayout_guest/**/*.py"],
  {
    query: "?raw",
    import: "default",
    eager: true,
  },
);
const LIMITS = { ...RECORDING_LIMITS, printed: MOST_PRINTED, mazes: MOST_MAZES, cells: MOST_MAZE_CELLS };
const TRACEBACK_LINE = /^ *File "\/solution\/.*", line (\d+)/;

let file: SourceFile | undefined;
/** The learner's innermost line in the traceback that a dying Python writes. */
let lastLine: number | undefined;

function causeOfDeath(error: unknown): Stopped {
  const line = file && lastLine ? lineOf(file.name, file.code, lastLine) : undefined;
  const { message } = error as Error;
  // signals.ts prevents this, except in C code that recurses with no Python in between.
  if (/Maximum call stack|too much recursion/.test(message))
    return { kind: "recursion", text: "RecursionError: maximum recursion depth exceeded", line };
  return { kind: "crash", text: "an internal error", line };
}

async function main(): Promise<void> {
  const python = await startPython(files, (line) => {
    lastLine ??= Number(TRACEBACK_LINE.exec(line)?.[1]) || undefined;
  });
  // Pyodide would ask the learner to report their own crash to its makers.
  console.error = () => {};
  for (const [path, code] of Object.entries(SOURCES)) {
    const target = path.replace(/.*\/(?=wayout_)/, "/wayout/");
    python.FS.mkdirTree(target.slice(0, target.lastIndexOf("/")));
    python.FS.writeFile(target, code);
  }
  python.runPython('import sys; sys.path[0] = "/wayout"');
  const work: (job: string) => void = python.pyimport("wayout_browser.jobs").start(
    JSON.stringify(LIMITS),
    (message: string) => tell(JSON.parse(message)),
    (text: string) => output.write(text),
  );
  startSignals(python);
  serve((job: Job) => {
    if ("file" in job.given) file = job.given.file;
    lastLine = undefined;
    try {
      work(JSON.stringify(job));
    } catch (error) {
      tell({ result: causeOfDeath(error), isSpent: true });
    }
  });
}

main().catch((error) => tell({ result: String(error) }));
