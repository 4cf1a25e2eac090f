import { tmpdir } from "node:os";
import { join } from "node:path";
import { readMaze } from "../../src/formats/index.js";
import { simulate, startIn } from "../../src/mouse/simulate.js";
import { worldOf } from "../../src/mouse/world.js";
import { runTrial } from "../../src/node/mouse/trial.js";
import { command, folderWith, jsonLines } from "../support/command.js";

/** The goal is (2,2). The way there is north 4, east 4, south 2, west 2, or else a staircase from (0,1). */
export const FIVE = `
o---o---o---o---o---o
|                   |
o   o---o---o---o   o
|   |           |   |
o   o---o---o---o   o
|   |     G         |
o   o   o---o---o---o
|       |           |
o   o---o   o   o   o
| S |               |
o---o---o---o---o---o
`;

export const worldFrom = async (text) => worldOf((await readMaze(text)).maze);

/** Runs commands that are separated by commas. */
export function play(world, commands) {
  let state = startIn(world);
  const outcomes = (Array.isArray(commands) ? commands : commands.split(", ")).map((line) => {
    const outcome = simulate(state, line);
    state = outcome.state;
    return outcome;
  });
  return { state, replies: outcomes.map(({ reply }) => reply), last: outcomes.at(-1) };
}

/** The start of each test's mouse. `ask` sends a line and waits for the reply. */
const PRELUDE = `
const fs = require("node:fs");
const say = (line) => fs.writeSync(1, line + "\\n");
const log = (line) => fs.writeSync(2, line + "\\n");
const sleep = (ms) => Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, ms);
function hear() {
  let line = "";
  for (const byte = Buffer.alloc(1); fs.readSync(0, byte) > 0 && byte[0] !== 10; ) line += byte;
  return line;
}
const ask = (line) => (say(line), hear());
const solve = () => ["moveForward", "turnRight", "moveForward", "turnLeft", "moveForward", "turnRight", "moveForward"].map(ask);
`;

/** Runs a program in five.txt, without the command and without a copy of any folder. */
export async function resultOfProgram([file, ...args], limits = {}) {
  const [cwd, asItIs] = [tmpdir(), (text) => text];
  const folder = { cwd, pathTo: asItIs, withOwnPaths: asItIs };
  const all = { seconds: 100, runs: 10, commands: 2500, ...limits };
  return runTrial({ file, args, cwd }, folder, await worldFrom(FIVE), all);
}

/** The same for a mouse made of `code`. */
export const resultOf = (code, limits = {}) =>
  resultOfProgram([process.execPath, "-e", PRELUDE + code], limits);

/** Runs `wayout mouse` in a new folder that holds five.txt, `files`, and a mouse made of `code`. */
export async function runMouse(code, args = ["five.txt"], files = {}) {
  const cwd = folderWith({ "mouse.cjs": PRELUDE + code, "five.txt": FIVE, ...files });
  const limit = args.includes("--time-limit") ? [] : ["--time-limit", "100"];
  const run = await command(["mouse", "--run", `"${process.execPath}" mouse.cjs`, ...limit, ...args], {
    cwd,
  });
  return {
    ...run,
    path: (name) => join(cwd, name),
    get results() {
      return jsonLines(run.stdout);
    },
  };
}
