// Runs the search on many solutions in one Python process, since starting one for each would take most of the time.
import { join } from "node:path";
import { remembered } from "../../src/formats/shared/remembered.js";
import { testsOf } from "../../src/grade/grade.js";
import { callOf } from "../../src/grade/judge/attempt.js";
import { batteryOf } from "../../src/grade/judge/battery.js";
import { mazesFor } from "../../src/grade/judge/mazes/group.js";
import { sampleOf } from "../../src/grade/lists.js";
import { folderFor, PYTHON, run } from "../grade/processes.js";
import { assignmentOf } from "./styles.js";

const batteryFor = remembered((assignment) => batteryOf(1, false, assignment));

/** With at most about this many mazes in each test. */
function testsFor(assignment, count) {
  return testsOf(batteryFor(assignment)).map(({ task, group }) => {
    const mazes = mazesFor(task, group, assignment);
    const chosen = new Set([...mazes.slice(0, 3), ...sampleOf(mazes, count)]);
    return { task, calls: [...chosen].map((maze) => callOf({ task, maze })) };
  });
}

/**
 * For each solution, `repairs` and the `work` that the search did, or null if it does not load or is right.
 * A solution with a `kind` gets only edits of that kind.
 */
export async function searchAll(context, solutions, count) {
  const assignments = [...new Set(solutions.map(({ style }) => assignmentOf(style)))];
  const job = {
    batteries: assignments.map((assignment) => ({ assignment, tests: testsFor(assignment, count) })),
    solutions: solutions.map(({ style, kind }, at) => ({
      kind,
      file: `s${at}.py`,
      battery: assignments.indexOf(assignmentOf(style)),
    })),
  };
  const files = Object.fromEntries(solutions.map(({ code }, at) => [`s${at}.py`, code]));
  const cwd = folderFor(context, { ...files, "job.json": JSON.stringify(job) });
  const env = { ...process.env, PYTHONHASHSEED: "0" };
  const { status, stdout, stderr } = await run(PYTHON, ["-B", join(import.meta.dirname, "search_all.py")], {
    cwd,
    env,
  });
  if (status !== 0) throw new Error(stderr);
  return stdout
    .trimEnd()
    .split("\n")
    .map((line) => JSON.parse(line));
}
