// Records calls with the workbench's own recorders, but with no browser.
import { spawnSync } from "node:child_process";
import { delimiter, join } from "node:path";
import { expect } from "vitest";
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
from wayout_browser.recorder import Recorder
from wayout_guest.cells import Position, build_maze
for code, packed, limits in json.load(sys.stdin):
    names, printed, maze = {"__name__": "solution"}, io.StringIO(), build_maze(packed, Position)
    exec(code, names)
    recorder = Recorder(names, maze, limits, printed.tell)
    with contextlib.redirect_stdout(printed), contextlib.suppress(IndexError), recorder:
        names["escape_route"](maze)
    assert "__getattribute__" not in vars(Position)
    print(json.dumps([recorder.result(), printed.getvalue()]))`;

/** One Python makes all the calls. Each timeline also has what its call `printed`. */
export function recordPython(calls) {
  const folders = ["web/workbench/hosts/python", "src/grade/guest"].map((folder) => join(ROOT, folder));
  const { stdout, stderr } = spawnSync("python3", ["-B", "-c", DRIVER], {
    input: JSON.stringify(
      calls.map(({ code, maze, limits }) => [code, maze, { ...RECORDING_LIMITS, ...limits }]),
    ),
    env: { ...process.env, PYTHONPATH: folders.join(delimiter) },
    encoding: "utf8",
    maxBuffer: 2 ** 28,
  });
  expect(stderr).toBe("");
  const lines = stdout.split("\n");
  return calls.map(({ code, maze }, at) => {
    const [recording, printed] = JSON.parse(lines[at]);
    return Object.assign(new Timeline(recording, boardOf(unpack(maze)), { name: "a.py", code }), { printed });
  });
}

/** The timeline also has the call's `value`, and what it `printed` with process.stdout.write. */
export async function recordJavaScript({ code, name = "a.js", maze }) {
  let printed = "";
  const probe = new Recorder(() => printed.length);
  const write = (text) => {
    printed += text;
  };
  const { exports } = await runModule({ name, code }, { isMain: false, watchdog() {}, probe, write });
  const positions = unpack(maze).toPositions();
  probe.start(positions);
  const value = exports.escapeRoute(positions);
  return Object.assign(new Timeline(probe.finish(), boardOf(unpack(maze)), { name, code }), {
    value,
    printed,
  });
}
