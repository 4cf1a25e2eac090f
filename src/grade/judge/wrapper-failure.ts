// An error in a teacher's wrapper must cost a student nothing, so it ends the grading with no mark at all.
import { MazeError } from "../../maze/error.js";
import type { Assignment, Wrapper } from "../assignment/assignment.js";
import type { Loaded, Reply, Stopped } from "../host.js";

/** How Python and JavaScript say that a name is not there. Python also says whose attribute it should be. */
const ABSENT =
  /(?:'(?<owner>\w+)' object )?(?:has no attribute|cannot import name) '(?<name>\w+)'|(?<callee>\w+)\)? is not a (?:function|constructor)/;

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

/** A stop in the wrapper is the student's after all, if they left out something that was asked for. */
export function blamingAbsence<Outcome extends Loaded | Reply>(
  outcome: Outcome,
  assignment: Assignment,
): Outcome | Stopped {
  if (outcome.kind !== "wrapper") return outcome;
  const { owner, callee, name = callee } = ABSENT.exec(outcome.text ?? "")?.groups ?? {};
  const isStudents = !owner || assignment.wrapper?.uses.includes(owner);
  return name && isStudents && isAskedFor(name, assignment) ? { kind: "missing", text: name } : outcome;
}

export class WrapperFailure extends MazeError {
  /** A sentence that begins "It". */
  readonly happened: string;

  constructor({ name }: Wrapper, happened: string) {
    super("io", `The teacher's wrapper, ${name}, failed, so the solution has no mark yet. ${happened}`);
    this.happened = happened;
  }
}

/** For the calls that decide a mark. In an experiment, a wrapper that fails shows only that the idea was wrong. */
export function checkWrapper(outcome: Loaded | Reply, { wrapper }: Assignment): void {
  if (outcome.kind === "wrapper") throw new WrapperFailure(wrapper as Wrapper, `${outcome.text}.`);
}
