// The work of `wayout grade`, loaded only when it is asked for.
import { availableParallelism } from "node:os";
import pLimit from "p-limit";
import type { Marked } from "../../../grade/report/marks.js";
import { MazeError } from "../../../maze/error.js";
import { entriesOf } from "../../../node/class/entries.js";
import { type Entry, gradeEntry } from "../../../node/class/entry.js";
import { isJavaScript } from "../../../node/solution/code.js";
import { showProgress } from "../../progress.js";
import { printableName, printNote } from "../../terminal.js";
import { checkOutputs, otherFilesOf } from "./check-outputs.js";
import { checkPython, containmentFor } from "./containment.js";
import { checkFlags, examFor, type GradeFlags, purposeOf } from "./flags.js";
import { Interruption } from "./interruption.js";
import { Outputs } from "./outputs.js";
import { printResult, printSummary } from "./results.js";

const NOT_REACHED = new MazeError("io", "Not graded yet, because the run was stopped.");

const isPython = ({ work }: Entry): boolean => !(work instanceof MazeError || isJavaScript(work.main));

export async function runGrade(paths: string[], flags: GradeFlags): Promise<void> {
  checkFlags(paths, flags);
  const { assignment, groups, rubric, files } = await examFor(flags);
  checkOutputs([...paths, ...files], flags);
  const outputs = new Outputs(flags, rubric);
  const otherFiles = [...otherFilesOf(flags), ...files];
  const occasion = { otherFiles, roster: outputs.roster, purpose: purposeOf(flags), assignment };
  const { entries, notes, isClass } = await entriesOf(paths, occasion);
  // Without Python, a class would get a sheet with no marks on it.
  if (isClass && entries.some(isPython)) checkPython(flags);
  for (const note of notes) printNote(printableName(note));
  outputs.prepare(entries);

  const isAlone = entries.length === 1;
  const setting = { isClass, isAlone, flags, rubric };
  const onProgress = isAlone ? showProgress : undefined;
  const options = { ...containmentFor(flags), seconds: flags.timeLimit, assignment, rubric, onProgress };
  const grades = new Map<Entry, Marked["grade"]>();
  const markOf = (entry: Entry): Marked => ({ ...entry, grade: grades.get(entry) ?? NOT_REACHED });
  const grade = async (entry: Entry): Promise<void> => {
    grades.set(entry, await gradeEntry(entry, groups, options));
    showProgress(grades.size, entries.length);
  };

  // Those whom an interrupted run did not reach go first. They finish in any order, but are printed in the list's.
  const placeOf = ({ student }: Entry): number => Number(outputs.hasScore(student));
  const queue = entries.toSorted((a, b) => placeOf(a) - placeOf(b));
  const interruption = isAlone ? undefined : new Interruption();
  const limit = pLimit(flags.jobs ?? availableParallelism());
  const pending = new Map(queue.map((entry) => [entry, limit(grade, entry)]));
  let printed = 0;
  for (const entry of entries) {
    await Promise.race([pending.get(entry), ...(interruption ? [interruption.happened] : [])]);
    if (!grades.has(entry)) break;
    await printResult(markOf(entry), setting);
    printed++;
  }
  limit.clearQueue();

  // The files come first, since Ctrl-C may also have ended whatever reads the output.
  const marks = entries.map(markOf);
  const finished = marks.filter((marked) => marked.grade !== NOT_REACHED);
  if (finished.length > 0) {
    const notesOnFiles = await outputs.write(marks);
    for (const marked of finished.slice(printed)) await printResult(marked, setting);
    await printSummary(finished, setting);
    for (const note of notesOnFiles) printNote(note);
  }
  if (finished.length < marks.length) {
    const order = flags.csv === undefined ? "" : ", which starts with them";
    printNote(
      `Stopped after ${finished.length} of ${marks.length}. To finish the rest, run the same command again${order}.`,
    );
  }
  interruption?.release();
}
