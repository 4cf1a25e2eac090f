// A solution may mark the cells that it visits, since each call gets a new maze. But a main section that calls
// both functions on one maze then goes wrong, and that deserves a warning.
import { type Attempt, sampleOf } from "./attempt.js";
import type { Candidate } from "./candidate.js";
import { isTiny } from "./facts.js";

/** Whether escape_route fails on a maze that it gets right, once can_escape has been through the same cells. */
export async function tripsOverMarks(candidate: Candidate, history: readonly Attempt[]): Promise<boolean> {
  const tiny = history.filter(({ maze }) => isTiny(maze));
  const solved = new Set(
    tiny.filter(({ task, symptom }) => task === "can_escape" && !symptom).map(({ maze }) => maze),
  );
  const routed = tiny.filter(
    ({ task, maze, symptom }) => task === "escape_route" && !symptom && solved.has(maze),
  );
  return !candidate.isolated && !(await candidate.passesAll(sampleOf(routed, 30), { afterCanEscape: true }));
}
