// Grades one solution: loads it, asks it the battery, and turns its failures into a few faults.
import { type Host, type Language, type Loaded, TASKS, type Task } from "./host.js";
import { type Attempt, likenessOf, type Rules, routeOf } from "./judge/attempt.js";
import type { Group } from "./judge/battery.js";
import { Candidate } from "./judge/candidate.js";
import { Diagnoser, type Finding } from "./judge/diagnose.js";
import { isTiny, mayAsk } from "./judge/facts.js";
import { pack } from "./packed.js";
import { codeFor } from "./report/paste.js";
import { wordingOfAbsence, wordingOfLoad } from "./report/unready.js";
import { nameOf, type Voice, type Wording, wordingOf } from "./report/wording.js";
import type { Fault, Grade, Note } from "./result.js";

/** After this many hangs, or one on a tiny maze, the time limit shortens, so that the run ends soon. */
const PATIENCE = 4;

export interface Submission {
  language: Language;
  /** The solution's code, which is only searched for a function that is misnamed. */
  source: string;
  host: Host;
}

export interface GradeOptions {
  /** The limit for each call. The default is 1. */
  seconds?: number;
  rules?: Rules;
  onProgress?(done: number, total: number): void;
}

/** The tests that a battery makes, in the order that a grade has them. */
export function testsOf(groups: readonly Group[]): { group: Group; task: Task }[] {
  return TASKS.flatMap((task) =>
    groups.filter((group) => group.tasks.includes(task)).map((group) => ({ group, task })),
  );
}

interface OpenTest {
  group: Group;
  task: Task;
  faults: Fault[];
}

/** If the host throws, so does this. It stops the host in either case. */
export async function grade(
  { language, source, host }: Submission,
  groups: readonly Group[],
  options: GradeOptions = {},
): Promise<Grade> {
  const candidate = new Candidate(host, options.seconds ?? 1, options.rules ?? {});
  const tests: OpenTest[] = testsOf(groups).map((test) => ({ ...test, faults: [] }));
  const notes: Note[] = [];
  const voice: Voice = { language, names: {} };
  try {
    const outcome = await candidate.load();
    if (outcome.kind === "loaded") {
      voice.names = outcome.names;
      if (outcome.skipped.length > 0) {
        const lines = `${outcome.skipped.length > 1 ? "lines" : "line"} ${outcome.skipped.join(", ")}`;
        const text = `Skipped the test code on ${lines}. It belongs under if __name__ == "__main__":`;
        notes.push({ code: "skipped-code", text });
      }
      for (const task of TASKS) {
        const absence = wordingOfAbsence(task, outcome, source, voice);
        for (const test of tests) if (absence && test.task === task) test.faults.push(absence);
      }
      const open = tests.filter((test) => test.faults.length === 0);
      await addFaults(candidate, await askAll(candidate, open, options), outcome, voice);
    } else {
      const fault = { ...wordingOfLoad(outcome, voice), line: outcome.line, printed: outcome.printed };
      for (const test of tests) test.faults.push(fault);
    }
  } finally {
    await host.stop();
  }
  const faults = [...new Set(tests.flatMap((test) => test.faults))];
  return {
    language,
    names: { can_escape: nameOf("can_escape", voice), escape_route: nameOf("escape_route", voice) },
    tests: tests.map((test) => ({
      group: test.group.name,
      task: test.task,
      faults: test.faults.map((fault) => faults.indexOf(fault)),
    })),
    faults,
    notes,
  };
}

/** Every attempt in order, with the test that it belongs to. */
async function askAll(
  candidate: Candidate,
  tests: readonly OpenTest[],
  { onProgress }: GradeOptions,
): Promise<Map<Attempt, OpenTest>> {
  const attempts = new Map<Attempt, OpenTest>();
  let hangs = 0;
  for (const [done, test] of tests.entries()) {
    onProgress?.(done, tests.length);
    const { task, group } = test;
    const questions = group.mazes.filter((maze) => mayAsk(task, maze)).map((maze) => ({ task, maze }));
    for (const attempt of await candidate.ask(questions, { hurried: hangs >= PATIENCE })) {
      attempts.set(attempt, test);
      if (attempt.symptom === "runaway") hangs += isTiny(attempt.maze) ? PATIENCE : 1;
    }
  }
  return attempts;
}

async function addFaults(
  candidate: Candidate,
  attempts: Map<Attempt, OpenTest>,
  loaded: Loaded,
  voice: Voice,
): Promise<void> {
  const history = [...attempts.keys()];
  const diagnoser = new Diagnoser(candidate, history);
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
      const test = attempts.get(failure) as OpenTest;
      if (!test.faults.includes(known.fault)) test.faults.push(known.fault);
    }
  }
}

/** The failures, grouped by function and symptom. */
function alike(attempts: readonly Attempt[]): Iterable<Attempt[]> {
  const groups = new Map<string, Attempt[]>();
  for (const attempt of attempts.filter(({ symptom }) => symptom)) {
    const key = `${attempt.task} ${likenessOf(attempt)}`;
    groups.set(key, [...(groups.get(key) ?? []), attempt]);
  }
  return groups.values();
}

/** Findings with the same key are one fault. */
function keyOf({ example, cause, isUnsteady }: Finding, { code }: Wording): string {
  return cause || isUnsteady ? code : `${code} ${likenessOf(example)}`;
}

function faultOf({ example, earlier }: Finding, wording: Wording, { helper }: Loaded, voice: Voice): Fault {
  const { task, maze, outcome } = example;
  return {
    ...wording,
    line: outcome.kind === "returned" ? undefined : outcome.line,
    wasInterrupted: outcome.kind === "timeout" || undefined,
    printed: outcome.printed,
    example: {
      task,
      maze: pack(maze),
      rows: maze.rows,
      cols: maze.cols,
      route: routeOf(example),
      earlier: earlier && { task: earlier.task, maze: pack(earlier.maze) },
      code: codeFor(earlier ? [earlier, example] : [example], helper, voice),
    },
  };
}
