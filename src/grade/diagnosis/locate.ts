// Has the guest search for the line that holds each mistake (see guest/wayout_guest/repair/search.py), and joins
// the findings that turn out to have the same one.
import type { Maze } from "../../maze/maze.js";
import type { Assignment } from "../assignment/assignment.js";
import { type Host, type Repair, SEARCH_STEP_SECONDS, type SearchRequest, type Task } from "../host.js";
import { bySize, callOf, type Question } from "../judge/attempt.js";
import type { Paper } from "../judge/examine.js";
import { mazesFor } from "../judge/mazes/group.js";
import type { Cause } from "./causes/cause.js";
import { type Finding, failuresOf } from "./finding.js";

interface Marking {
  papers: readonly Paper[];
  failed: ReadonlySet<Paper | undefined>;
  findings: readonly Finding[];
}

function questionsOf({ task, group }: Paper, assignment: Assignment): Question[] {
  const allowed = (mazes: Maze[]): Maze[] => mazesFor(task, { ...group, mazes }, assignment);
  return [
    ...allowed(group.mazes).map((maze) => ({ task, maze })),
    ...allowed(group.large ?? []).map((maze) => ({ task, maze, isLarge: true })),
  ];
}

/** The first finding of each function, unless it cannot be repeated. */
function leadsOf(findings: readonly Finding[]): Finding[] {
  return findings
    .filter(({ example }, at) => findings.findIndex((other) => other.example.task === example.task) === at)
    .filter(({ isUnsteady }) => !isUnsteady);
}

function requestOf({ papers, failed, findings }: Marking, assignment: Assignment): SearchRequest {
  const tests = papers.map((paper) => ({
    task: paper.task,
    passed: !failed.has(paper),
    calls: questionsOf(paper, assignment).map(callOf),
  }));
  const examples = leadsOf(findings).map(({ earlier, example }) =>
    (earlier ? [earlier, example] : [example]).map(callOf),
  );
  const failures = [...findings.map(({ example }) => example), ...findings.flatMap(failuresOf).sort(bySize)];
  return { seconds: SEARCH_STEP_SECONDS, start: { tests, examples, failures: failures.map(callOf) } };
}

async function search(host: Host, marking: Marking, assignment: Assignment): Promise<Repair[]> {
  if (!host.search || leadsOf(marking.findings).length === 0) return [];
  if ((await host.load(assignment)).kind !== "loaded") return [];
  let reply = await host.search(requestOf(marking, assignment));
  while (reply.kind === "searching") reply = await host.search({ seconds: SEARCH_STEP_SECONDS });
  return reply.kind === "searched" ? reply.repairs : [];
}

const DEFINED_TWICE: Cause = {
  code: "defined-twice",
  headline: "runs a function that is defined twice",
  advice: "When two functions have the same name, only the later one is ever called.",
};

/** A line that an experiment has confirmed outranks a theory from behaviour. */
function causeAfter({ kind }: Repair, theory?: Cause): Cause | undefined {
  if (kind === "redefinitions") return DEFINED_TWICE;
  return theory?.borneOutBy?.includes(kind) === false ? undefined : theory;
}

/** The findings, with a repair on each one for which there is one. */
export async function locate(host: Host, marking: Marking, assignment: Assignment): Promise<Finding[]> {
  let findings = [...marking.findings];
  for (const repair of await search(host, marking, assignment)) {
    const isCured = (task: Task): boolean =>
      marking.papers.every((paper, at) => paper.task !== task || repair.passes[at]);
    const lead = findings.find(({ example }) => example.task === repair.task) as Finding;
    const mayJoin = (other: Finding): boolean =>
      !other.repair &&
      // The lead's example will stand for both.
      (other.secrecy ?? 0) >= (lead.secrecy ?? 0) &&
      failuresOf(other).every(({ task }) => isCured(task));
    const cured = findings.filter((each) => each === lead || mayJoin(each));
    const related = cured.flatMap((each) => [...(each === lead ? [] : [each]), ...each.related]);
    const joined: Finding = {
      ...lead,
      repair,
      cause: causeAfter(repair, lead.cause),
      failures: [lead, ...related].flatMap((each) => each.failures),
      related: related.filter(({ example }) => !isCured(example.task)),
    };
    findings = findings.flatMap((each) => (each === lead ? [joined] : cured.includes(each) ? [] : [each]));
  }
  return findings;
}
