// Grades one solution: loads it, asks it the battery, turns its failures into a few faults, and looks for their lines.

import { MazeError } from "../maze/error.js";
import { type Assignment, EXERCISE, tasksOf } from "./assignment/assignment.js";
import { type Rubric, VISIBILITIES, visibilityOf } from "./assignment/rubric.js";
import { diagnose } from "./diagnosis/diagnose.js";
import { type Finding, failuresOf } from "./diagnosis/finding.js";
import { locate } from "./diagnosis/locate.js";
import type { Host, Language, Loaded } from "./host.js";
import type { Attempt } from "./judge/attempt.js";
import type { Group } from "./judge/battery.js";
import { Candidate } from "./judge/candidate.js";
import { Examination, type Paper } from "./judge/examine.js";
import { tripsOverMarks } from "./judge/marked-cells.js";
import { checkWrapper } from "./judge/wrapper-failure.js";
import { faultOf } from "./report/faults.js";
import { noteOfMarks, noteOfSkipped, noteOfSlowness } from "./report/notes.js";
import { faultOfLoad, faultsOfAbsence } from "./report/unready.js";
import { nameOf, type Voice } from "./report/voice.js";
import type { Fault, Grade, Note } from "./result.js";

export interface Submission {
  language: Language;
  /** The solution's code, which is only searched for a function that is misnamed or defined twice. */
  source: string;
  host: Host;
}

export interface GradeOptions {
  /** The limit for each call. The default is 1. */
  seconds?: number;
  /** The one that the groups were made for. The default is the exercise. */
  assignment?: Assignment;
  /** Without one, students may see every test. */
  rubric?: Rubric;
  /** Told the grade before the search for the faulty line adds to it. */
  onVerdict?(grade: Grade): void;
  onProgress?(done: number, total: number): void;
}

/** The tests that a battery makes, in the order that a grade has them. */
export function testsOf(groups: readonly Group[]): Paper[] {
  return [...new Set(groups.flatMap(({ tasks }) => tasks))].flatMap((task) =>
    groups.filter((group) => group.tasks.includes(task)).map((group) => ({ group, task })),
  );
}

/** Each fault with the tests that it fails. */
type Blame = Map<Fault, Set<Paper | undefined>>;

/** It throws if the host does, or if the teacher's wrapper fails. It stops the host in any case. */
export async function grade(
  { language, source, host }: Submission,
  groups: readonly Group[],
  options: GradeOptions = {},
): Promise<Grade> {
  const { assignment = EXERCISE, seconds = 1 } = options;
  const candidate = new Candidate(host, seconds, assignment);
  const papers = testsOf(groups);
  try {
    checkLanguage(language, assignment);
    const outcome = await candidate.load();
    checkWrapper(outcome, assignment);
    if (outcome.kind !== "loaded") {
      const voice = { language, names: {}, assignment };
      return gradeOf(papers, new Map([[faultOfLoad(outcome, voice), new Set(papers)]]), [], voice);
    }
    const voice = { language, names: outcome.names, assignment };
    const blame: Blame = new Map();
    const absent = faultsOfAbsence(outcome, source, voice);
    for (const fault of absent.values())
      blame.set(fault, new Set(papers.filter(({ task }) => absent.get(task) === fault)));
    const ready = papers.filter(({ task }) => !absent.has(task));
    const { attempts, findings, notes } = await tryOut(candidate, outcome, ready, voice, options);
    const papersOf = (finding: Finding): Set<Paper | undefined> =>
      new Set(failuresOf(finding).map((failure) => attempts.get(failure)));
    const gradeWith = (found: readonly Finding[]): Grade => {
      const faults = found.map((finding) => [faultOf(finding, outcome, voice), papersOf(finding)] as const);
      return gradeOf(papers, new Map([...blame, ...faults]), notes, voice);
    };
    const verdict = gradeWith(findings);
    options.onVerdict?.(verdict);
    if (language !== "python") return verdict;
    const failed = new Set(findings.flatMap((finding) => [...papersOf(finding)]));
    const located = await locate(host, { papers: ready, failed, findings }, assignment);
    const result = gradeWith(located);
    const fixed = located.find(({ repair }) => repair)?.repair?.passes;
    if (!fixed) return result;
    const testsIfFixed = result.tests.map((test, at) =>
      fixed[ready.indexOf(papers[at])] ? { ...test, faults: [] } : test,
    );
    return { ...result, testsIfFixed };
  } finally {
    await host.stop();
  }
}

function checkLanguage(language: Language, { wrapper }: Assignment): void {
  if (!wrapper || (language === "python") === (wrapper.script === undefined)) return;
  const [theirs, wanted] = language === "python" ? ["Python", "JavaScript"] : ["JavaScript", "Python"];
  throw new MazeError(
    "io",
    `The solution is in ${theirs}, but the wrapper, ${wrapper.name}, can call only ${wanted}.`,
  );
}

/**
 * The tests that students may see sooner are asked and explained before the solution meets any other maze. So their
 * faults can give nothing away: not in an example, and not in what the solution prints.
 */
async function tryOut(
  candidate: Candidate,
  loaded: Loaded,
  papers: readonly Paper[],
  voice: Voice,
  { rubric, onProgress }: GradeOptions,
): Promise<{ attempts: Map<Attempt, Paper>; findings: Finding[]; notes: Note[] }> {
  const examination = new Examination(candidate);
  const { attempts, leftOut } = examination;
  const findings: Finding[] = [];
  for (const [secrecy, visibility] of VISIBILITIES.entries()) {
    const stage = papers.filter(({ group }) => visibilityOf(group.name, rubric) === visibility);
    if (stage.length === 0) continue;
    // A mark must not depend on what the experiments left behind.
    if (findings.length > 0) await candidate.load();
    await examination.ask(stage, onProgress);
    const groups = [...new Set(Array.from(attempts.values(), ({ group }) => group))];
    const found = await diagnose(candidate, groups, [...attempts.keys()], findings);
    findings.push(...found.map((finding) => ({ ...finding, secrecy })));
  }
  const notes: Note[] = [];
  if (loaded.skipped.length > 0) notes.push(noteOfSkipped(loaded.skipped));
  if (await tripsOverMarks(candidate, [...attempts.keys()])) notes.push(noteOfMarks(voice));
  if (!examination.isWhole) notes.push(noteOfSlowness(attempts.size, leftOut));
  return { attempts, findings, notes };
}

function gradeOf(papers: readonly Paper[], blame: Blame, notes: Note[], voice: Voice): Grade {
  // Faults are numbered in the order that a reader of the tests meets them.
  const faultsOf = (paper: Paper): Fault[] =>
    [...blame.keys()].filter((fault) => blame.get(fault)?.has(paper));
  const faults = [...new Set(papers.flatMap(faultsOf))];
  return {
    language: voice.language,
    names: Object.fromEntries(tasksOf(voice.assignment).map((task) => [task, nameOf(task, voice)])),
    tests: papers.map((paper) => ({
      group: paper.group.name,
      task: paper.task,
      faults: faultsOf(paper).map((fault) => faults.indexOf(fault)),
    })),
    faults,
    notes,
  };
}
