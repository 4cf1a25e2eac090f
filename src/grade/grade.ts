// Grades one solution: asks the battery, then turns the failures into a few faults.
import { existsSync, readFileSync } from "node:fs";
import { basename } from "node:path";
import { type Attempt, RUNAWAY } from "./attempt.js";
import { type Group, isTiny, mayAsk } from "./battery.js";
import type { Printed } from "./child.js";
import { Diagnoser, type Finding } from "./diagnose.js";
import { languageOf } from "./language.js";
import { codeFor } from "./paste.js";
import { type Loaded, type Stopped, TASKS, type Task } from "./protocol.js";
import { Solution } from "./solution.js";
import { wordingOfAbsence, wordingOfLoad } from "./unready.js";
import { nameOf, type Voice, type Wording, wordingOf } from "./wording.js";

/** After this many hangs, or one on a tiny maze, the time limit shortens, so that the run ends soon. */
const PATIENCE = 4;

export interface Fault extends Wording {
  line?: { file: string; number: number; text: string };
  printed?: Printed;
  example?: Attempt;
  /** Code that repeats the example. */
  paste?: string;
}

/** One group, asked of one function. It passes if it has no faults. */
export interface Test {
  group: Group;
  task: Task;
  faults: Fault[];
}

export interface Grade {
  voice: Voice;
  tests: Test[];
  faults: Fault[];
  /** See `Loaded.skipped`. */
  skipped: number[];
}

export interface GradeOptions {
  /** For each call. */
  seconds: number;
  python?: string;
  onProgress(done: number, total: number): void;
}

export async function grade(file: string, groups: readonly Group[], options: GradeOptions): Promise<Grade> {
  const solution = new Solution(file, options.seconds, options.python);
  const tests: Test[] = TASKS.flatMap((task) =>
    groups.filter((group) => group.tasks.includes(task)).map((group) => ({ group, task, faults: [] })),
  );
  try {
    const { outcome, printed } = await solution.load();
    const voice: Voice = {
      language: languageOf(file),
      names: outcome.kind === "loaded" ? outcome.names : {},
    };
    if (outcome.kind !== "loaded") {
      const fault = { ...wordingOfLoad(outcome, voice), line: lineAt(outcome.place), printed };
      for (const test of tests) test.faults.push(fault);
      return { voice, tests, faults: [fault], skipped: [] };
    }
    const source = readFileSync(file, "utf8");
    for (const task of TASKS) {
      const absence = wordingOfAbsence(task, outcome, source, voice);
      for (const test of tests) if (absence && test.task === task) test.faults.push(absence);
    }
    const attempts = await askAll(
      solution,
      tests.filter((test) => test.faults.length === 0),
      options,
    );
    await addFaults(solution, attempts, outcome, voice);
    return {
      voice,
      tests,
      faults: [...new Set(tests.flatMap((test) => test.faults))],
      skipped: outcome.skipped,
    };
  } finally {
    await solution.stop();
  }
}

/** Every attempt in order, with the test that it belongs to. */
async function askAll(
  solution: Solution,
  tests: readonly Test[],
  { onProgress }: GradeOptions,
): Promise<Map<Attempt, Test>> {
  const attempts = new Map<Attempt, Test>();
  let hangs = 0;
  for (const [done, test] of tests.entries()) {
    onProgress(done, tests.length);
    for (const maze of test.group.mazes.filter((each) => mayAsk(test.task, each))) {
      const attempt = await solution.ask({ task: test.task, maze }, { hurried: hangs >= PATIENCE });
      attempts.set(attempt, test);
      if (attempt.symptom === RUNAWAY) hangs += isTiny(maze) ? PATIENCE : 1;
      // The test has failed, and another try would cost a new process.
      if (!solution.isRunning) break;
    }
  }
  return attempts;
}

async function addFaults(
  solution: Solution,
  attempts: Map<Attempt, Test>,
  loaded: Loaded,
  voice: Voice,
): Promise<void> {
  const history = [...attempts.keys()];
  const diagnoser = new Diagnoser(solution, history);
  const faults = new Map<string, { fault: Fault; headline: string; tasks: Set<Task> }>();
  for (const failures of alike(history)) {
    const finding = await diagnoser.diagnose(failures);
    const wording = wordingOf(finding, voice);
    const key = keyOf(finding, wording);
    const known = faults.get(key) ?? {
      fault: faultOf(finding, wording, loaded, voice),
      headline: wording.headline,
      tasks: new Set([finding.example.task]),
    };
    faults.set(key, known);
    known.tasks.add(failures[0].task);
    const [first, second] = [...known.tasks].map((task) => nameOf(task, voice));
    known.fault.headline = `${first} ${known.headline}${second ? `. The same goes for ${second}` : ""}`;
    for (const failure of failures) {
      const test = attempts.get(failure) as Test;
      if (!test.faults.includes(known.fault)) test.faults.push(known.fault);
    }
  }
}

/** The failures, grouped by function and symptom. */
function alike(attempts: readonly Attempt[]): Iterable<Attempt[]> {
  const groups = new Map<string, Attempt[]>();
  for (const attempt of attempts.filter(({ symptom }) => symptom)) {
    const key = `${attempt.task} ${attempt.symptom}`;
    groups.set(key, [...(groups.get(key) ?? []), attempt]);
  }
  return groups.values();
}

/** Findings with the same key are one fault. */
function keyOf({ example, cause, isUnsteady }: Finding, { code }: Wording): string {
  return cause || isUnsteady ? code : `${code} ${example.symptom}`;
}

function faultOf({ example, earlier }: Finding, wording: Wording, { helper }: Loaded, voice: Voice): Fault {
  const line = example.outcome.kind === "returned" ? undefined : lineAt(example.outcome.place);
  const paste = codeFor(earlier ? [earlier, example] : [example], helper, voice);
  return { ...wording, line, printed: example.printed, example, paste };
}

function lineAt(place: Stopped["place"]): Fault["line"] {
  if (!place || !existsSync(place.file)) return undefined;
  const lines = readFileSync(place.file, "utf8")
    .trimEnd()
    .split(/\r\n?|\n/);
  // An unclosed bracket is reported past the last line.
  const number = Math.min(place.line, lines.length);
  return { file: basename(place.file), number, text: lines[number - 1].trim().slice(0, 200) };
}
