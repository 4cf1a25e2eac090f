// A grade for other programs to read.
import type { Fault, Grade } from "../grade/grade.js";
import { MazeError } from "../maze/error.js";
import { detailsOf, passes } from "./grade-report.js";
import { printable } from "./terminal.js";

export function jsonOf({ tests, faults }: Grade): object {
  return {
    passed: faults.length === 0,
    tests: tests.map((test) => ({
      name: test.group.name,
      function: test.task,
      passed: passes(test),
      faults: test.faults.map((fault) => faults.indexOf(fault)),
    })),
    faults: faults.map(({ code, headline, paragraphs, line, printed, example, paste }) => ({
      code,
      message: `${headline}.`,
      details: paragraphs.join("\n"),
      line,
      printed: printed?.text || undefined,
      example: example && {
        function: example.task,
        rows: example.maze.rows,
        cols: example.maze.cols,
        code: paste,
      },
    })),
  };
}

/** See https://gradescope-autograders.readthedocs.io/en/latest/specs/. Plain text keeps a solution's prints from being read as HTML. */
export function gradescopeOf(result: Grade | MazeError): object {
  const formats = { output_format: "text", test_output_format: "text", test_name_format: "text" };
  if (result instanceof MazeError) return { score: 0, output: printable(result.message), ...formats };
  const names = new Map<Fault, string>();
  const tests = result.tests.map((test) => {
    const name = printable(`${test.task}: ${test.group.name}`);
    const outputs = test.faults.map((fault) => {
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
