import type { Assignment } from "../../src/grade/assignment/assignment.js";
import { grade } from "../../src/grade/grade.js";
import { Guest } from "../../src/grade/guest/guest.js";

/** Loops call this to be stopped. A step counts as a hundredth of a millisecond, so no test depends on a clock. */
const STEP_MS = 0.01;

/**
 * A host that needs no process. `define` returns the solution's exports, and is run again at each load.
 * It is given a function to call in each turn of a loop that might not end.
 */
export function memoryHost(define) {
  let guest: Guest;
  let assignment: Assignment;
  let steps = 0;
  const step = () => {
    steps++;
    guest.checkTime();
  };
  return {
    async load(given) {
      assignment = given;
      guest = new Guest({ clock: () => steps * STEP_MS, lineIn: () => undefined });
      return guest.adopt(
        define(step, (text) => guest.print(text)),
        () => undefined,
        assignment,
      );
    },
    async call(batch) {
      const { random } = Math;
      const { stackTraceLimit } = Error;
      // No line is read from a stack here, and the test runner would map all of its frames to their sources.
      Error.stackTraceLimit = assignment.wrapper ? stackTraceLimit : 0;
      try {
        return guest.call(batch);
      } finally {
        Math.random = random;
        Error.stackTraceLimit = stackTraceLimit;
      }
    },
    async stop() {},
  };
}

export function gradeInMemory(define, groups, options) {
  return grade({ language: "javascript", source: "", host: memoryHost(define) }, groups, options);
}
