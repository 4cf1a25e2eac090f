// Turns a solution's failures into a few findings, each with a small example. For each function:
//   1. Failures that look alike are grouped, and one of each group is repeated in a fresh start. If it then
//      passes, something is left over from an earlier call.
//   2. The known mistakes are tested by experiment (see causes/).
//   3. A search that has one mistake fails in many ways, so the failures that remain make one finding.
// Last, a finding of one function is joined to a finding of the other if the evidence ties them together.
import { tasksOf } from "../assignment/assignment.js";
import { cellCount, isEscapable, isShallow, isTiny, MOST_CELLS } from "../facts.js";
import { type Attempt, bySize, isEmptyRoute, likenessOf } from "../judge/attempt.js";
import type { Candidate } from "../judge/candidate.js";
import type { Group } from "../judge/mazes/group.js";
import { ANSWER_THEORIES } from "./causes/answers.js";
import { ASSUMPTION_THEORIES } from "./causes/assumptions.js";
import type { Evidence, Theory } from "./causes/cause.js";
import { DEAD_END_THEORIES } from "./causes/dead-ends.js";
import { MOVE_THEORIES } from "./causes/moves.js";
import { SLIP_THEORIES } from "./causes/slips.js";
import type { Finding } from "./finding.js";
import { findGrowth } from "./growth.js";
import { isOfSearch, isSearchFailure, join } from "./join.js";
import { findLeftovers } from "./leftovers.js";
import { shrink } from "./shrink.js";
import { findTrail } from "./trail.js";

/** Failures that look alike, the smallest first, and that one's repeat in a fresh start. */
interface Cluster {
  failures: Attempt[];
  example: Attempt;
}

/** Each of these must explain all of a function's failures, however unalike they look. */
const OF_ALL_FAILURES = [...MOVE_THEORIES, ...ASSUMPTION_THEORIES, ...SLIP_THEORIES];
const OF_ONE_CLUSTER = [...ANSWER_THEORIES, ...SLIP_THEORIES, ...DEAD_END_THEORIES];

/** A rubric may leave only a few mazes visible, and those could fit a theory by chance. */
const FEWEST_MAZES = 20;

const isSmall = ({ maze }: Attempt): boolean => cellCount(maze) <= MOST_CELLS;

const keyOf = (failure: Attempt): string => `${failure.task} ${likenessOf(failure)}`;

function alike(attempts: readonly Attempt[]): Attempt[][] {
  const groups = new Map<string, Attempt[]>();
  for (const attempt of attempts.filter(({ symptom }) => symptom).sort(bySize)) {
    const key = keyOf(attempt);
    if (!groups.get(key)?.push(attempt)) groups.set(key, [attempt]);
  }
  return [...groups.values()];
}

/**
 * `history` is every attempt so far, in order. Failures that look like one in an `earlier` finding are added to it,
 * which changes nothing that it says. The result is the findings for the others.
 */
export async function diagnose(
  candidate: Candidate,
  groups: readonly Group[],
  history: readonly Attempt[],
  earlier: readonly Finding[],
): Promise<Finding[]> {
  const known = earlier.flatMap((finding) => [finding, ...finding.related]);
  const clusters: Cluster[] = [];
  const unrepeated: Attempt[][] = [];
  for (const failures of alike(history)) {
    const twin = known.find((finding) => finding.failures.some((each) => keyOf(each) === keyOf(failures[0])));
    if (twin) {
      twin.failures = [...new Set([...twin.failures, ...failures])];
      continue;
    }
    // A maze of one cell is too bare to learn from.
    const first = failures.find(({ maze }) => cellCount(maze) > 1) ?? failures[0];
    const isHang = first.symptom === "runaway";
    const again = await candidate.askOne(first, { fresh: true, hurried: isHang && isTiny(first.maze) });
    if (likenessOf(again) !== likenessOf(first)) unrepeated.push(failures);
    else clusters.push({ failures, example: isHang && first.seconds > again.seconds ? first : again });
  }
  const findings = unrepeated.length > 0 ? [await explainUnrepeated(candidate, unrepeated, history)] : [];
  const ofTasks: Finding[] = [];
  for (const asked of candidate.assignment.functions) {
    const task = asked.name;
    const ours = clusters.filter(({ example }) => example.task === task);
    if (ours.length === 0) continue;
    const mazes = groups.flatMap((group) =>
      group.mazes.filter((maze) => cellCount(maze) <= MOST_CELLS && candidate.mayAsk({ task, maze })),
    );
    const attempts = history.filter((attempt) => attempt.task === task && isSmall(attempt));
    const evidence = { task, asked, history: attempts, mazes, candidate };
    const others = [...ofTasks];
    for (const finding of await findingsOf(ours, evidence, others))
      if (!(await join(candidate, finding, others))) ofTasks.push(finding);
  }
  return [...findings, ...ofTasks];
}

async function explainUnrepeated(
  candidate: Candidate,
  clusters: Attempt[][],
  history: readonly Attempt[],
): Promise<Finding> {
  const failures = clusters.flat();
  const isInBoth = new Set(failures.map(({ task }) => task)).size > 1;
  const [failure] = clusters.find(([{ task }]) => task === tasksOf(candidate.assignment)[0]) ?? clusters[0];
  const leftovers = await findLeftovers(candidate, failure, history.slice(0, history.indexOf(failure)));
  // From here on, nothing that an earlier call left behind may pass for another mistake.
  candidate.isolated = true;
  return { failures, isInBoth, related: [], ...(leftovers ?? { example: failure, isUnsteady: true }) };
}

type Context = Omit<Evidence, "failures">;

/** `known` is what has been found in the other function. */
async function findingsOf(
  clusters: readonly Cluster[],
  context: Context,
  known: readonly Finding[],
): Promise<Finding[]> {
  const { assignment } = context.candidate;
  const isBoolean = context.asked.returns === "boolean";
  const whole = await explain(OF_ALL_FAILURES, clusters, context);
  if (whole) return [whole];
  const findings: Finding[] = [];
  let search: Finding | undefined;
  // A search that goes wrong in several ways could fit a theory about one of them by chance.
  const isErratic = clusters.filter(({ example }) => isSearchFailure(example)).length > 1;
  for (const cluster of clusters) {
    const theories = isErratic && isSearchFailure(cluster.example) ? [] : OF_ONE_CLUSTER;
    const explained = await explain(theories, [cluster], context);
    const finding = explained ?? {
      ...cluster,
      related: [],
      isMiss: isMiss(cluster.example, context.history, isBoolean),
    };
    if (isOfSearch(finding, assignment) && search) {
      search.related.push(finding);
      continue;
    }
    // Each look at a hang is costly, and the other function's will stand for this one.
    const isKnownHang = known.some(
      ({ example }) => example.symptom === "runaway" && cluster.example.symptom === "runaway",
    );
    if (!explained && !isKnownHang) await investigate(finding, context);
    if (isOfSearch(finding, assignment)) search ??= finding;
    findings.push(finding);
  }
  // A function that returns its route in place of a boolean, or None if it has none, makes one mistake.
  const [typed, blank] = ["wrong-type", "nothing"].map((symptom) =>
    findings.find(({ example, cause }) => isBoolean && example.symptom === symptom && !cause),
  );
  if (!typed || !blank) return findings;
  typed.related.push(blank, ...blank.related);
  return findings.filter((finding) => finding !== blank);
}

async function explain(
  theories: readonly Theory[],
  clusters: readonly Cluster[],
  context: Context,
): Promise<Finding | undefined> {
  const all = clusters.flatMap((cluster) => cluster.failures).sort(bySize);
  const failures = all.filter(isSmall);
  // A history that earlier calls have spoilt proves nothing.
  if (context.candidate.isolated || failures.length === 0 || context.mazes.length < FEWEST_MAZES)
    return undefined;
  for (const theory of theories) {
    const cause = await theory({ ...context, failures });
    if (!cause) continue;
    const { shows = () => true } = cause;
    const clear = [...clusters.map(({ example }) => example), ...failures].find(shows);
    if (clear)
      return { failures: all, cause, example: await shrink(context.candidate, clear, shows), related: [] };
  }
  return undefined;
}

/** Whether the answer says "no way out", as None, False or [] do from a function that finds the way in other mazes. */
function isMiss(example: Attempt, history: readonly Attempt[], isBoolean: boolean): boolean {
  if (example.symptom === "false-no") return true;
  const isBlank =
    example.symptom === "nothing" ||
    isEmptyRoute(example) ||
    (example.symptom === "wrong-type" && !isBoolean);
  const failsOnlyWithWayOut = history.every(
    ({ maze, symptom }) => symptom !== example.symptom || isEscapable(maze),
  );
  return isBlank && failsOnlyWithWayOut && history.some(({ maze, symptom }) => !symptom && isEscapable(maze));
}

/** Shrinks the example of a finding that has no cause, and adds what else can be seen. */
async function investigate(finding: Finding, { candidate }: Context): Promise<void> {
  const first = finding.example;
  if (first.symptom === "runaway" && !isTiny(first.maze) && isSmall(first)) {
    finding.growth = await findGrowth(candidate, first);
    if (finding.growth) return;
  }
  // A maze that is only just too deep for the grader's stack would pass in the learner's main section.
  if (first.symptom === "recursion" && !isShallow(first.maze)) return;
  const example = await shrink(candidate, first, (attempt) => {
    // A hurried call that ran out of time on a larger maze may only be slow.
    if (attempt.symptom === "runaway") return isTiny(attempt.maze);
    return isEmptyRoute(attempt) === isEmptyRoute(first);
  });
  finding.example = example;
  const mayHaveMissed = finding.isMiss || example.symptom === "nothing" || isEmptyRoute(example);
  if (!mayHaveMissed || !isEscapable(example.maze) || !isSmall(example)) return;
  finding.trail = await findTrail(candidate, example);
  if (finding.trail && "gaveUp" in finding.trail) finding.isMiss = true;
}
