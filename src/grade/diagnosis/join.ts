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
  if (a.cause || b.cause)
    return (
      a.cause?.code === b.cause?.code &&
      (a.cause?.headline === b.cause?.headline || a.cause?.code === "defined-twice")
    );
  if (a.isMiss || b.isMiss) return a.isMiss === b.isMiss;
  // Each function has its own right type, so a wrong one is two mistakes.
  return likenessOf(a.example) === likenessOf(b.example) && a.example.symptom !== "wrong-type";
}

/** Whether `vague`, which has no cause, may well come from the mistake behind the other function's `finding`. */
async function isTied(candidate: Candidate, vague: Finding, finding: Finding): Promise<boolean> {
  const { assignment } = candidate;
  if (!isOfSearch(vague, assignment)) return false;
  const [ours, theirs] = [vague.example, finding.example];
  // The function with the known mistake fails on the other's maze too, though not simply on every maze.
  const question = { task: theirs.task, maze: ours.maze };
  const symptom = candidate.mayAsk(question) && (await candidate.askOne(question, { hurried: true })).symptom;
  const isFormOfAnswer = theirs.symptom === "wrong-type" || theirs.symptom === "not-a-direction";
  if (symptom && askedOf(assignment, ours.task).returns !== "boolean")
    return !isFormOfAnswer && (theirs.symptom !== "nothing" || isOfSearch(finding, assignment));
  if (!isOfSearch(finding, assignment) && theirs.symptom !== "nothing") return false;
  // Or the two go through the maze in the very same way.
  const reads = await readsOf(candidate, ours);
  const other = await readsOf(candidate, question);
  return reads !== undefined && reads[0][0] !== 0 && String(reads) === String(other);
}

export async function joinFunctions(
  candidate: Candidate,
  first: readonly Finding[],
  second: readonly Finding[],
): Promise<Finding[]> {
  const findings = [...first];
  for (const finding of second) {
    const same = first.find((other) => isSame(other, finding));
    if (same) {
      same.isInBoth = true;
      same.failures = [...same.failures, ...finding.failures];
      same.related.push(...finding.related);
      continue;
    }
    let isJoined = false;
    for (const other of first.filter((each) => findings.includes(each))) {
      const sharesSymptom = [other, ...other.related].some((a) =>
        [finding, ...finding.related].some((b) => isSame(a, b)),
      );
      if (sharesSymptom || (await isTied(candidate, finding, other)))
        other.related.push(finding, ...finding.related.splice(0));
      else if (await isTied(candidate, other, finding)) {
        finding.related.push(other, ...other.related.splice(0));
        findings[findings.indexOf(other)] = finding;
      } else continue;
      isJoined = true;
      break;
    }
    if (!isJoined) findings.push(finding);
  }
  return findings;
}
