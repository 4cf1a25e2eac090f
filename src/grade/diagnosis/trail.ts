// Finds out how far a search got, from which fields of which cells it read.
import { escapeRoute } from "../../exercise.js";
import type { Cell } from "../../maze/direction.js";
import { PASSAGES } from "../../maze/grid.js";
import { routeToCells } from "../../route/convert.js";
import { isExercise } from "../assignment/assignment.js";
import type { Question } from "../judge/attempt.js";
import type { Candidate } from "../judge/candidate.js";
import { walledIn } from "../judge/mazes/shapes.js";
import { EXIT_BIT, unpackRows } from "../packed.js";
import type { Example } from "../result.js";

const START: Cell = { row: 0, col: 0 };

/** Either it came to an exit, or it left a door untried on the way to one. */
export type Trail = { sawExit: Cell } | { gaveUp: NonNullable<Example["search"]> };

/** For each cell, the bits of the fields that the function reads. Undefined if that cannot be seen. */
export async function readsOf(candidate: Candidate, question: Question): Promise<number[][] | undefined> {
  if (!isExercise(candidate.assignment)) return undefined;
  const { outcome } = await candidate.askOne(question, { watch: true, hurried: true });
  return outcome.kind === "returned" && outcome.reads ? unpackRows(outcome.reads.fields) : undefined;
}

/** For a maze that can be escaped. Undefined if the reads do not show where the search went. */
export async function findTrail(candidate: Candidate, { task, maze }: Question): Promise<Trail | undefined> {
  const reads = await readsOf(candidate, { task, maze });
  if (!reads || !(reads[0][0] & PASSAGES)) return undefined;
  // Whatever it reads even when it cannot leave the start is a survey of the maze, and no part of the search.
  const survey = (await readsOf(candidate, { task, maze: walledIn(maze, [START]) }))?.flat().slice(1);
  if (!survey || survey.some((bits) => bits & PASSAGES)) return undefined;
  const surveysExits = survey.some((bits) => bits & EXIT_BIT);
  const hasLooked = ({ row, col }: Cell): boolean => (reads[row][col] & ~(surveysExits ? EXIT_BIT : 0)) !== 0;

  const sawExit = maze.exits.find(({ row, col }) => !surveysExits && reads[row][col] & EXIT_BIT);
  if (sawExit) return { sawExit };
  const route = escapeRoute(maze);
  const cells = routeToCells(route, START);
  const missed = cells.findIndex((cell) => !hasLooked(cell));
  // A search that has listed the exits beforehand can arrive at one without reading it.
  if (missed < 1 || (surveysExits && missed === route.length)) return undefined;
  const looked = reads.flatMap((bits, row) => bits.map((_, col) => ({ row, col }))).filter(hasLooked);
  return { gaveUp: { looked, door: { ...cells[missed - 1], direction: route[missed - 1] } } };
}
