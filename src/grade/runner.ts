// Loads a JavaScript or TypeScript solution and answers the grader's requests. See protocol.ts.
import { readSync, writeFileSync } from "node:fs";
import { dirname } from "node:path";
import { fileURLToPath, pathToFileURL } from "node:url";
import { inspect } from "node:util";
import { Worker } from "node:worker_threads";
import { seededRandom } from "../generate/random.js";
import { DIRECTIONS } from "../maze/direction.js";
import { type CellMaker, cellMaker, type PositionClass } from "./cell-maker.js";
import { installHooks, POSITION_KEY } from "./modules.js";
import {
  HAS_GROUPS,
  type Loaded,
  MEMORY_BYTES,
  REPLY_FD,
  REQUEST_FD,
  type Request,
  type Returned,
  type Stopped,
  TASKS,
  type Task,
} from "./protocol.js";

type Exports = Record<string, unknown>;
type Functions = Partial<Record<Task, (maze: object[][]) => unknown>>;

const [file] = process.argv.splice(2);
const OUR_FOLDER = fileURLToPath(new URL("..", import.meta.url));
const SPELLINGS = { can_escape: ["canEscape", "can_escape"], escape_route: ["escapeRoute", "escape_route"] };

// A thread of its own can act while the solution spins. Node's heap limit would miss typed arrays.
const WATCHDOG = `setInterval(() => {
  const isFull = process.memoryUsage.rss() > ${MEMORY_BYTES};
  if (isFull) require("node:fs").writeSync(2, "out of memory");
  if (isFull || process.ppid !== ${process.ppid}) process.kill(${HAS_GROUPS ? -process.pid : process.pid}, "SIGKILL");
}, 20)`;

function reply(message: Loaded | Returned | Stopped): void {
  writeFileSync(REPLY_FD, `${JSON.stringify(message)}\n`);
}

/** Blocks between requests, so that no timer of the solution's can run in another call's time. */
function* requests(): Generator<Request> {
  const chunk = Buffer.alloc(1 << 16);
  let line = "";
  for (let size = readSync(REQUEST_FD, chunk); size > 0; size = readSync(REQUEST_FD, chunk)) {
    line += chunk.toString("latin1", 0, size);
    if (!line.endsWith("\n")) continue;
    yield JSON.parse(line);
    line = "";
  }
}

function show(value: unknown): string {
  const options = { breakLength: Infinity, compact: true, depth: 1, maxArrayLength: 12, maxStringLength: 60 };
  return inspect(value, options).slice(0, 200);
}

function placeIn(stack = ""): Stopped["place"] {
  for (const [, where, line] of stack.matchAll(/^ +at (?:.*? \(|async )?(.+):(\d+):\d+\)?$/gm)) {
    const path = where.startsWith("file:") ? fileURLToPath(where) : where;
    const isSibling = path.startsWith(dirname(file)) && !path.startsWith(OUR_FOLDER);
    if (path === file || (isSibling && !path.includes("node_modules")))
      return { file: path, line: Number(line) };
  }
  return undefined;
}

function stoppedBy(error: unknown, kind: Stopped["kind"] = "raised"): Stopped {
  if (!(error instanceof Error)) return { kind, text: show(error) };
  const [, path, message, line] = /^Error transforming (.+?): (.*) \((\d+):\d+\)$/.exec(error.message) ?? [];
  if (path)
    return { kind: "syntax", text: `SyntaxError: ${message}`, place: { file: path, line: Number(line) } };
  const text = `${error.name}: ${error.message.slice(0, 300)}`;
  const place = placeIn(error.stack);
  return { kind: text.startsWith("RangeError: Maximum call stack") ? "recursion" : kind, text, place };
}

function describe(value: unknown): Omit<Returned, "kind" | "ms"> {
  const type = typeof value === "object" ? Object.prototype.toString.call(value).slice(8, -1) : typeof value;
  const fields = { text: show(value), type, nothing: value === undefined || value === null };
  if (typeof value === "boolean") return { ...fields, truth: value };
  if (!Array.isArray(value)) return fields;
  const odd = value.findIndex((step) => !DIRECTIONS.includes(step));
  const steps = (odd < 0 ? value : value.slice(0, odd)).map((step) => step[0]).join("");
  return { ...fields, steps, odd: odd < 0 ? undefined : show(value[odd]) };
}

async function loadSolution(): Promise<{ functions: Functions; maker: CellMaker }> {
  const module: Exports = await import(pathToFileURL(file).href);
  const owners = [module, Object(module.default) as Exports];
  const ownerOf = (name: string): Exports | undefined =>
    owners.find((owner) => typeof owner[name] === "function");
  const maker = cellMaker(
    ((globalThis as Exports)[POSITION_KEY] ?? ownerOf("Position")?.Position) as PositionClass,
  );
  const loaded: Loaded = { kind: "loaded", names: {}, empty: [], skipped: [], helper: maker.helper };
  const functions: Functions = {};
  for (const task of TASKS) {
    const name = SPELLINGS[task].find(ownerOf);
    if (!name) continue;
    const found = ownerOf(name)?.[name] as (maze: object[][]) => unknown;
    functions[task] = found.bind(ownerOf(name));
    loaded.names[task] = name;
    if (/^[^{]*\{\s*\}$/.test(String(found).replace(/\/\/.*|\/\*.*?\*\//g, ""))) loaded.empty.push(task);
  }
  reply(loaded);
  return { functions, maker };
}

function answer({ task, cells }: Request, functions: Functions, maker: CellMaker): Returned | Stopped {
  let maze: object[][] | undefined;
  try {
    maze = cells.map((row) => row.map(maker.make));
    // The same maze must get the same answer, or it cannot be shrunk.
    const random = seededRandom(0);
    Math.random = () => random(2 ** 32) / 2 ** 32;
    const started = performance.now();
    const value = functions[task]?.(maze);
    return { kind: "returned", ms: performance.now() - started, ...describe(value) };
  } catch (error) {
    return stoppedBy(error, maze ? "raised" : "position");
  }
}

// Node would queue prints in memory until the call returns. Standard error is kept for Node's own last words.
(process.stdout as { _handle?: { setBlocking(on: boolean): void } })._handle?.setBlocking(true);
process.stderr.write = process.stdout.write.bind(process.stdout);
new Worker(WATCHDOG, { eval: true }).unref();
Error.stackTraceLimit = 50;
const exit = process.exit;
process.exit = () => {
  reply({ kind: "exit", place: placeIn(new Error().stack) });
  return exit();
};

installHooks(file);
try {
  const { functions, maker } = await loadSolution();
  for (const request of requests()) reply(answer(request, functions, maker));
} catch (error) {
  const stopped = stoppedBy(error);
  // Node tells where a syntax error is only when it dies of it. The grader reads that from standard error.
  if (stopped.kind === "raised" && error instanceof SyntaxError && !/JSON/.test(error.message)) throw error;
  reply(stopped);
}
exit();
