// A grade for other programs to read. These fields are promised: add to them, but change none.
import { type Grade, passes } from "../result.js";

export function jsonOf({ tests, faults, notes }: Grade): object {
  return {
    passed: faults.length === 0,
    tests: tests.map((test) => ({
      name: test.group,
      function: test.task,
      passed: passes(test),
      faults: test.faults,
    })),
    faults: faults.map(({ code, headline, paragraphs, line, suspect, hint, printed, example }) => ({
      code,
      message: `${headline}.`,
      details: paragraphs.join("\n"),
      line,
      suspect,
      hint,
      printed: printed?.text || undefined,
      example: example && {
        function: example.task,
        rows: example.rows,
        cols: example.cols,
        code: example.code,
      },
    })),
    notes: notes.length > 0 ? notes.map(({ code, text }) => ({ code, message: text })) : undefined,
  };
}
