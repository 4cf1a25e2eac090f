// The two functions often share a search, and then one mistake in it shows in both.
import { type Assignment, askedOf } from "../assignment/assignment.js";
import { type Attempt, likenessOf, type Symptom } from "../judge/attempt.js";
import type { Candidate } from "../judge/candidate.js";
import type { Finding } from "./finding.js";
import { readsOf } from "./trail.js";

/** What a mistake anywhere in a search can lead to. The other symptoms each point to a mistake of their own. */
const OF_SEARCH: readonly (Symptom | undefined)[] = [
  "false-no",
  "false-yes",
  "wrong-count",
  "bad-route",
  "raised",
  "recursion",
  "runaway",
];

const OF_FORM: readonly (Symptom | undefined)[] = ["nothing", "wrong-type", "not-a-direction"];

/** Whether a failure shows only that the search goes wrong, and not why. */
export function isSearchFailure({ symptom, outcome }: Attempt): boolean {
  const isMisspelt = outcome.kind === "raised" && /^(NameError|ReferenceError)/.test(outcome.text ?? "");
  return OF_SEARCH.includes(symptom) && !isMisspelt;
}

export function isOfSearch(
  { cause, growth, isMiss, trail, example }: Finding,
  assignment: Assignment,
): boolean {
  // To return no route is also how a search gives up, unless it was seen to reach the exit.
  const mayBeMiss =
    askedOf(assignment, example.task).returns !== "boolean" && example.symptom === "nothing" && !trail;
  return !cause && !growth && (isMiss === true || mayBeMiss || isSearchFailure(example));
}

function isSame(a: Finding, b: Finding): boolean {
  if (a.cause || b.cause) return a.cause?.headline === b.cause?.headline;
  if (a.isMiss || b.isMiss) return a.isMiss === b.isMiss;
  // Each function has its own right type, so a wrong one is two mistakes.
  return likenessOf(a.example) === likenessOf(b.example) && a.example.symptom !== "wrong-type";
}

function shareSymptom(a: Finding, b: Finding): boolean {
  return [a, ...a.related].some((ours) => [b, ...b.related].some((theirs) => isSame(ours, theirs)));
}

/** Whether a route goes wrong for no known reason, on a maze where the other function fails too. */
async function failTogether(candidate: Candidate, finding: Finding, other: Finding): Promise<boolean> {
  const { assignment } = candidate;
  const [{ task, maze }, theirs] = [finding.example, other.example];
  if (!isOfSearch(finding, assignment) || askedOf(assignment, task).returns === "boolean") return false;
  // An answer in the wrong form fails on every maze, so that would show nothing.
  if (OF_FORM.includes(theirs.symptom) && !(theirs.symptom === "nothing" && isOfSearch(other, assignment)))
    return false;
  const question = { task: theirs.task, maze };
  return candidate.mayAsk(question) && !(await candidate.passesAll([question]));
}

/** Whether both go wrong for no known reason, and go through a maze in the very same way. */
async function searchAlike(candidate: Candidate, ...findings: [Finding, Finding]): Promise<boolean> {
  const isVague = (each: Finding): boolean =>
    isOfSearch(each, candidate.assignment) || (!each.cause && each.example.symptom === "nothing");
  if (!findings.every(isVague)) return false;
  const [{ example: ours }, { example: theirs }] = findings;
  const reads = await readsOf(candidate, ours);
  if (!reads?.[0][0]) return false;
  return String(reads) === String(await readsOf(candidate, { task: theirs.task, maze: ours.maze }));
}

/** Adds a finding of a later function to one of the `earlier` functions', if it can. */
export async function join(
  candidate: Candidate,
  finding: Finding,
  earlier: readonly Finding[],
): Promise<boolean> {
  const same = earlier.find((other) => isSame(other, finding));
  if (same) {
    same.isInBoth = true;
    same.failures = [...same.failures, ...finding.failures];
    same.related.push(...finding.related);
    return true;
  }
  for (const other of earlier) {
    const isTied =
      shareSymptom(finding, other) ||
      (await failTogether(candidate, finding, other)) ||
      (await searchAlike(candidate, finding, other));
    if (!isTied) continue;
    other.related.push(finding, ...finding.related.splice(0));
    return true;
  }
  return false;
}
