import { MazeError } from "../../maze/error.js";
import { type Fault, type Grade, passes } from "../result.js";
import { printable } from "./printable.js";
import { detailsOf } from "./text.js";

/** See https://gradescope-autograders.readthedocs.io/en/latest/specs/. Plain text keeps a solution's prints from being read as HTML. */
export function gradescopeOf(result: Grade | MazeError): object {
  const formats = { output_format: "text", test_output_format: "text", test_name_format: "text" };
  if (result instanceof MazeError) return { score: 0, output: printable(result.message), ...formats };
  const names = new Map<Fault, string>();
  const tests = result.tests.map((test) => {
    const name = printable(`${test.task}: ${test.group}`);
    const outputs = test.faults.map((index) => {
      const fault = result.faults[index];
      const shownUnder = names.get(fault);
      if (!shownUnder) names.set(fault, name);
      return `${printable(fault.headline)}.\n\n${shownUnder ? `See "${shownUnder}".` : detailsOf(fault)}`;
    });
    const status = passes(test) ? "passed" : "failed";
    return { name, score: Number(passes(test)), max_score: 1, status, output: outputs.join("\n\n") };
  });
  const score = result.tests.filter(passes).length;
  return { score, output: `Passed ${score} of ${tests.length} tests.`, ...formats, tests };
}
