// Mistakes in how a search hands back its answer, or says that it has none.
import { gridOf } from "../../../maze/grid-of.js";
import type { Maze } from "../../../maze/maze.js";
import { type Asked, isCount } from "../../assignment/assignment.js";
import { isEscapable, isTiny } from "../../facts.js";
import { type Attempt, answerOf, leadsOut, rightCount } from "../../judge/attempt.js";
import type { Cause, Theory } from "./cause.js";

function printsAnswer({ maze, outcome }: Attempt, asked: Asked): boolean {
  const text = outcome.printed?.text.toLowerCase() ?? "";
  const endsWith = (answer: unknown): boolean => new RegExp(`\\b${answer}\\W*$`).test(text);
  if (asked.returns === "boolean") return endsWith(isEscapable(maze));
  if (isCount(asked)) return endsWith(rightCount(asked, maze));
  return [text, ...text.split("\n")].some((part) =>
    leadsOut(maze, Array.from(part.matchAll(/north|east|south|west/g), ([word]) => word[0]).join("")),
  );
}

const printing: Theory = ({ asked, failures }) => {
  // A long route may be printed cut short.
  const small = failures.filter(({ maze }) => isTiny(maze));
  if (failures[0].symptom !== "nothing" || small.length === 0) return undefined;
  if (!small.every((attempt) => printsAnswer(attempt, asked))) return undefined;
  return {
    code: "prints-answer",
    headline: "prints its answer, but does not return it",
    advice: "Printing only shows a value on the screen. Hand it back to the caller with a return statement.",
  };
};

/** It is right wherever there is a way out, and has one answer of its own for all other mazes. */
const ownValueForNoRoute: Theory = ({ asked, failures, history }) => {
  if (asked.none === undefined || failures[0].symptom !== "false-yes") return undefined;
  const answers = new Set(
    history.filter(({ maze }) => !isEscapable(maze)).map((each) => answerOf(each).text),
  );
  if (answers.size > 1 || history.some(({ maze, symptom }) => symptom && isEscapable(maze))) return undefined;
  return {
    code: "wrong-none",
    headline: "returns the wrong value when there is no route",
    advice:
      "It gives this same answer on every maze that has no way out, so it may be a value that the search starts with.",
  };
};

/** The error comes on mazes of one kind, on all of them where there is anything to search, and on no other. */
function raisedOn(isOfKind: (maze: Maze) => boolean, cause: Cause): Theory {
  return ({ failures, history }) => {
    const isSearched = ({ maze }: Attempt): boolean => gridOf(maze).cells[gridOf(maze).start] !== 0;
    const ofKind = history.filter((attempt) => isOfKind(attempt.maze) && isSearched(attempt));
    const isOnlyThere = failures.every(({ symptom, maze }) => symptom === "raised" && isOfKind(maze));
    return isOnlyThere && ofKind.length > 0 && ofKind.every(({ symptom }) => symptom === "raised")
      ? cause
      : undefined;
  };
}

export const ANSWER_THEORIES: readonly Theory[] = [
  printing,
  ownValueForNoRoute,
  raisedOn((maze) => maze.exits.length === 0, {
    code: "error-without-exit",
    headline: "raises an error when the maze has no exit",
    advice: "A maze may have no exit at all. Then return the answer that there is no escape.",
  }),
  raisedOn((maze) => !isEscapable(maze), {
    code: "error-when-walled-off",
    headline: "raises an error when the exit is walled off",
    advice:
      "The rules allow such a maze. When the search runs out of cells to try, return the answer that there is no escape.",
    shows: ({ maze }) => maze.exits.length > 0,
  }),
];
