// Marks a class in this process. No solution is run: each says what it scores.
import { checkOutputs, otherFilesOf } from "../../src/cli/commands/grade/check-outputs.js";
import { purposeOf } from "../../src/cli/commands/grade/flags.js";
import { Outputs } from "../../src/cli/commands/grade/outputs.js";
import { EXERCISE } from "../../src/grade/assignment/assignment.js";
import { MazeError } from "../../src/maze/error.js";
import { entriesOf } from "../../src/node/class/entries.js";
import { RIGHT } from "./support.js";

/** A solution that passes this many of the three tests. */
export const scoring = (score) => `SCORE = ${score}\n${RIGHT}`;

const GROUPS = ["rows", "loops", "rooms"];
export const RUBRIC = {
  tests: GROUPS.map((group) => ({ group, task: "can_escape", points: 1, visibility: "visible" })),
};

/** A grade under RUBRIC. */
export function gradeOf(score) {
  const fault = { code: "wrong-answer", headline: `Fault at ${score}`, paragraphs: [`Details of ${score}.`] };
  return {
    names: { can_escape: "can_escape", escape_route: "escape_route" },
    tests: GROUPS.map((group, at) => ({ group, task: "can_escape", faults: at < score ? [] : [0] })),
    faults: score < GROUPS.length ? [fault] : [],
    notes: [],
  };
}

function madeUpGradeOf(work) {
  if (work instanceof MazeError) return work;
  const score = /SCORE = (\d)/.exec(Buffer.from(work.files.get(work.main)()))?.[1];
  return score === undefined ? new MazeError("io", "The disk failed.") : gradeOf(Number(score));
}

/** Does the work with `cwd` as this process's current folder. */
async function within(cwd, work) {
  const before = process.cwd();
  process.chdir(cwd);
  try {
    return await work();
  } finally {
    process.chdir(before);
  }
}

async function prepared(paths, flags, rubric) {
  checkOutputs(paths, flags);
  const outputs = new Outputs({ seed: 1, ...flags }, rubric);
  const occasion = { otherFiles: otherFilesOf(flags), roster: outputs.roster, assignment: EXERCISE };
  return { outputs, ...(await entriesOf(paths, { ...occasion, purpose: purposeOf(flags) })) };
}

/** What `wayout grade` would find in the folder `cwd`. */
export const preparedIn = (cwd, paths, flags = {}) => within(cwd, () => prepared(paths, flags, RUBRIC));
export const entriesIn = async (...args) => (await preparedIn(...args)).entries;

/** All that `wayout grade` does in the folder `cwd`, but that each grade is made up, from `scoring`. */
export const mark = (cwd, paths, flags, rubric = RUBRIC) =>
  within(cwd, async () => {
    const { outputs, entries } = await prepared(paths, flags, rubric);
    outputs.prepare(entries);
    const marks = entries.map((entry) => ({ ...entry, grade: madeUpGradeOf(entry.work) }));
    return (await outputs.write(marks)).join("\n");
  });
