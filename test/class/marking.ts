// Marks a class in this process. No solution is run: each says what it scores.
import { readFileSync } from "node:fs";
import { vi } from "vitest";
import { checkOutputs, otherFilesOf } from "../../src/cli/commands/grade/check-outputs.js";
import { Outputs } from "../../src/cli/commands/grade/outputs.js";
import { EXERCISE } from "../../src/grade/assignment/assignment.js";
import { MazeError } from "../../src/maze/error.js";
import { entriesOf } from "../../src/node/class/entries.js";
import { RIGHT } from "./support.js";

/** The paths that the last solution was not to be given. */
export const keptOut = [];

vi.mock("../../src/node/solution/grade-file.js", () => ({
  async gradeFile(file, _, { others }) {
    keptOut.splice(0, Infinity, ...(others ?? []));
    const score = /SCORE = (\d)/.exec(readFileSync(file, "utf8"))?.[1];
    if (score === undefined) throw new MazeError("io", "The disk failed.");
    return gradeOf(Number(score));
  },
}));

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

/** All that `wayout grade` does in the folder `cwd`, but that each grade is made up, from `scoring`. */
export async function mark(cwd, paths, flags, rubric = RUBRIC) {
  const before = process.cwd();
  process.chdir(cwd);
  try {
    checkOutputs(paths, flags);
    const outputs = new Outputs({ seed: 1, ...flags }, rubric);
    const occasion = { otherFiles: otherFilesOf(flags), roster: outputs.roster, assignment: EXERCISE };
    const { entries } = await entriesOf(paths, { ...occasion, purpose: flags.upload && "upload" });
    outputs.prepare(entries);
    const marks = [];
    for (const entry of entries) marks.push({ ...entry, grade: await entry.run([], {}) });
    return (await outputs.write(marks)).join("\n");
  } finally {
    process.chdir(before);
  }
}
