// An error in a teacher's wrapper must cost a student nothing, so it ends the grading with no mark at all.
import { MazeError } from "../../maze/error.js";
import type { Assignment, Wrapper } from "../assignment/assignment.js";
import type { Stopped } from "../host.js";

/** How Python and JavaScript say that a name is not there. */
const ABSENT = /(?:has no attribute|cannot import name) '(\w+)'|(\w+)\)? is not a (?:function|constructor)/;

/** Without a starter of the teacher's, the wrapper alone says what students must write. */
function isAskedFor(name: string, { starter, task = "", wrapper }: Assignment): boolean {
  const isUsed = (wrapper as Wrapper).uses.includes(name);
  if (!starter) return isUsed;
  const definition = new RegExp(
    `\\b(def|class|function|const|let|var) +${name}\\b|^\\s*${name}\\(.*\\{`,
    "m",
  );
  return definition.test(starter.code) || (isUsed && new RegExp(`\\b${name}\\b`).test(task));
}

/** Throws for a stop in the wrapper, unless its cause is that the student left out something that was asked for. */
export function unlessWrapperFailed<Outcome extends { kind: string }>(
  outcome: Outcome,
  assignment: Assignment,
): Outcome | Stopped {
  if (outcome.kind !== "wrapper") return outcome;
  const { text = "" } = outcome as Partial<Stopped>;
  const [, inPython, name = inPython] = ABSENT.exec(text) ?? [];
  if (name && isAskedFor(name, assignment)) return { kind: "missing", text: name };
  throw new MazeError(
    "io",
    `The teacher's wrapper, ${assignment.wrapper?.name}, failed, so the solution has no mark yet. ${text}.`,
  );
}
