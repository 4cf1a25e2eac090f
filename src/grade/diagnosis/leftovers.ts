// Explains a failure that does not happen on its own, by finding one earlier call that brings it about.
import type { Maze } from "../../maze/maze.js";
import { tasksOf } from "../assignment/assignment.js";
import type { Attempt, Question } from "../judge/attempt.js";
import type { Candidate } from "../judge/candidate.js";
import { openRoom } from "../judge/mazes/shapes.js";

interface Leftovers {
  earlier: Question;
  /** It passes on its own, and fails after the earlier call. */
  example: Attempt;
}

/** `before` is the calls that came before the failure, in order. */
export async function findLeftovers(
  candidate: Candidate,
  failure: Attempt,
  before: readonly Attempt[],
): Promise<Leftovers | undefined> {
  const { task } = failure;
  const after = async (calls: readonly Question[], maze: Maze): Promise<Attempt> => {
    await candidate.load();
    await candidate.ask(calls, { fresh: false });
    return candidate.askOne({ task, maze }, { fresh: false });
  };
  const tryPair = async (earlier: Question, maze: Maze): Promise<Leftovers | undefined> => {
    const example = await after([earlier], maze);
    return example.symptom && !(await after([], maze)).symptom ? { earlier, example } : undefined;
  };

  // The usual leftovers, a visited set or a route, show on the smallest mazes.
  const [wide, tall] = [openRoom(1, 2), openRoom(2, 1)];
  const asked = tasksOf(candidate.assignment).filter(
    (each) => each === task || before.some((attempt) => attempt.task === each),
  );
  const pairs: [Question, Maze][] = [
    [{ task, maze: wide }, wide],
    [{ task, maze: openRoom(1, 3) }, openRoom(1, 3)],
    ...asked.map((each): [Question, Maze] => [{ task: each, maze: wide }, tall]),
  ];
  for (const [earlier, maze] of pairs) {
    if (!candidate.mayAsk(earlier) || !candidate.mayAsk({ task, maze })) continue;
    const found = await tryPair(earlier, maze);
    if (found) return found;
  }

  // Otherwise, halving finds the fewest of the earlier calls that spoil this one. The last of them is to blame.
  const calls = before.filter(({ outcome }) => outcome.kind === "returned" || outcome.kind === "raised");
  if (calls.length === 0 || !(await after(calls, failure.maze)).symptom) return undefined;
  let [harmless, harmful] = [0, calls.length];
  while (harmful - harmless > 1) {
    const count = (harmless + harmful) >> 1;
    if ((await after(calls.slice(0, count), failure.maze)).symptom) harmful = count;
    else harmless = count;
  }
  return tryPair(calls[harmful - 1], failure.maze);
}
