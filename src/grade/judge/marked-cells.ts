// A solution may mark the cells that it visits, since each call gets a new maze. But a main section that calls
// both functions on one maze then goes wrong, and that deserves a warning.
import { tasksOf } from "../assignment/assignment.js";
import { isTiny } from "../facts.js";
import { sampleOf } from "../lists.js";
import type { Attempt } from "./attempt.js";
import type { Candidate } from "./candidate.js";

/** Whether the second function fails on a maze that it gets right, once the first has been through the same cells. */
export async function tripsOverMarks(candidate: Candidate, history: readonly Attempt[]): Promise<boolean> {
  const [first, second] = tasksOf(candidate.assignment);
  const tiny = history.filter(({ maze }) => isTiny(maze));
  const solved = new Set(
    tiny.filter(({ task, symptom }) => task === first && !symptom).map(({ maze }) => maze),
  );
  const routed = tiny.filter(({ task, maze, symptom }) => task === second && !symptom && solved.has(maze));
  return !candidate.isolated && !(await candidate.passesAll(sampleOf(routed, 30), { after: first }));
}
