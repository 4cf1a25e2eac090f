// Records calls with the workbench's own recorders, but with no browser.
import { spawnSync } from "node:child_process";
import { delimiter, join } from "node:path";
import { expect } from "vitest";
import { EXERCISE } from "../../src/grade/assignment/assignment.js";
import { argumentsOf, spellTiles, tileRows } from "../../src/grade/assignment/spelling.js";
import { unpack } from "../../src/grade/packed.js";
import { boardOf } from "../../web/shared/board.js";
import { runModule } from "../../web/workbench/hosts/javascript/modules.js";
import { Recorder } from "../../web/workbench/hosts/javascript/recorder.js";
import { RECORDING_LIMITS } from "../../web/workbench/hosts/recording.js";
import { Timeline } from "../../web/workbench/replay/timeline.js";
import { ROOT } from "../support/command.js";

export const lacksPython = spawnSync("python3", ["-c", "dict[str, int]"]).status !== 0 && !process.env.CI;

const DRIVER = `
import contextlib, io, json, sys
from wayout_browser.lookups import with_hooks
from wayout_browser.recorder import Recorder
from wayout_guest.cells import Position
from wayout_guest.spelling import Speller, arguments_of
for code, packed, assignment, limits in json.load(sys.stdin):
    names, printed, asked = {"__name__": "solution"}, io.StringIO(), assignment["functions"][-1]
    maze = Speller(assignment, Position).maze(packed)
    exec(with_hooks(code), names)
    recorder = Recorder(names, [] if "tiles" in assignment else maze, limits, printed.tell)
    with contextlib.redirect_stdout(printed), contextlib.suppress(IndexError), recorder:
        names[asked["name"]](*arguments_of(asked, packed, maze))
    assert "__getattribute__" not in vars(Position)
    print(json.dumps([recorder.result(), printed.getvalue()]))`;

function timelineOf(recording, { code, name = "a.py", maze, assignment = EXERCISE }) {
  const { tiles, functions } = assignment;
  return new Timeline(recording, boardOf(unpack(maze)), {
    file: { name, code },
    directions: functions.at(-1).directions,
    symbols: tiles && tileRows(maze, tiles).flat(),
  });
}

/** One Python makes all the calls, each of its assignment's last function. A timeline also has what was `printed`. */
export function recordPython(calls) {
  const folders = ["web/workbench/hosts/python", "src/grade/guest"].map((folder) => join(ROOT, folder));
  const jobs = calls.map(({ code, maze, assignment = EXERCISE, limits }) => [
    code,
    maze,
    assignment,
    { ...RECORDING_LIMITS, ...limits },
  ]);
  const { stdout, stderr } = spawnSync("python3", ["-B", "-c", DRIVER], {
    input: JSON.stringify(jobs),
    env: { ...process.env, PYTHONPATH: folders.join(delimiter) },
    encoding: "utf8",
    maxBuffer: 2 ** 28,
  });
  expect(stderr).toBe("");
  const lines = stdout.split("\n");
  return calls.map((call, at) => {
    const [recording, printed] = JSON.parse(lines[at]);
    return Object.assign(timelineOf(recording, call), { printed });
  });
}

/** The timeline also has the call's `value`, and what it `printed` with process.stdout.write. */
export async function recordJavaScript({ code, name = "a.js", maze, assignment = EXERCISE }) {
  let printed = "";
  const probe = new Recorder(() => printed.length);
  const write = (text) => {
    printed += text;
  };
  const { exports } = await runModule({ name, code }, { isMain: false, watchdog() {}, probe, write });
  const { tiles, functions } = assignment;
  const spelt = tiles ? spellTiles(maze, tiles) : unpack(maze).toPositions();
  probe.start(tiles ? [] : spelt);
  const value = (exports.escapeRoute ?? exports.solve)(...argumentsOf(functions.at(-1), maze, spelt));
  return Object.assign(timelineOf(probe.finish(), { code, name, maze, assignment }), { value, printed });
}
