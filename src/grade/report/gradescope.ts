// Gradescope's results.json. See https://gradescope-autograders.readthedocs.io/en/latest/specs/.
import { MazeError } from "../../maze/error.js";
import type { Rubric } from "../assignment/rubric.js";
import { passes } from "../result.js";
import { type Marked, rounded, scoreOf } from "./marks.js";
import { printable } from "./printable.js";
import { detailsOf } from "./text.js";

/** Plain text keeps a solution's prints from being read as HTML. */
const FORMATS = { output_format: "text", test_output_format: "text", test_name_format: "text" };

export function gradescopeOf({ grade, notes }: Marked, rubric: Rubric): object {
  if (grade instanceof MazeError)
    return { score: 0, output: printable([grade.message, ...notes].join("\n")), ...FORMATS };
  // Each fault is explained once, and later tests refer to that one, provided that the student can see it by then.
  const explainedUnder = new Map<string, string>();
  const tests = grade.tests.map((test, at) => {
    const { points, visibility } = rubric.tests[at];
    const name = printable(`${test.task}: ${test.group}`);
    const outputs = test.faults.map((index) => {
      const earlier = explainedUnder.get(`${index} visible`) ?? explainedUnder.get(`${index} ${visibility}`);
      if (!earlier) explainedUnder.set(`${index} ${visibility}`, name);
      const fault = grade.faults[index];
      return `${printable(fault.headline)}.\n\n${earlier ? `See "${earlier}".` : detailsOf(fault)}`;
    });
    return {
      name,
      score: passes(test) ? rounded(points) : 0,
      max_score: rounded(points),
      status: passes(test) ? "passed" : "failed",
      output: outputs.join("\n\n"),
      visibility: visibility === "visible" ? undefined : visibility,
    };
  });
  // Students see this text at once, so it tells nothing about the other tests.
  const visible = grade.tests.filter((_, at) => rubric.tests[at].visibility === "visible");
  const kind = visible.length < tests.length ? "visible tests" : "tests";
  const total = `Passed ${visible.filter(passes).length} of ${visible.length} ${kind}.`;
  const output = printable([total, ...notes, ...grade.notes.map(({ text }) => text)].join("\n"));
  return { score: scoreOf(grade, rubric), output, ...FORMATS, tests };
}

/** Whether a file is the results of an earlier run, or an autograder's stand-in for them, which may be replaced. */
export function isGradescope(text: string): boolean {
  return /^\s*\{\s*(?:"(?:score|output|tests)"\s*:|\}\s*$)/.test(text);
}
