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
  let steps = 0;
  const step = () => {
    steps++;
    guest.checkTime();
  };
  return {
    async load(assignment) {
      guest = new Guest({ clock: () => steps * STEP_MS, lineIn: () => undefined });
      return guest.adopt(
        define(step, (text) => guest.print(text)),
        () => undefined,
        assignment,
      );
    },
    async call(batch) {
      const { random } = Math;
      try {
        return guest.call(batch);
      } finally {
        Math.random = random;
      }
    },
    async stop() {},
  };
}

export function gradeInMemory(define, groups, options) {
  return grade({ language: "javascript", source: "", host: memoryHost(define) }, groups, options);
}
