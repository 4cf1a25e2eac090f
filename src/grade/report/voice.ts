// The words that differ between the languages, and the shape of what a learner is told.
import { type Assignment, askedOf, isExercise, type Tiles } from "../assignment/assignment.js";
import { isInLetters, literalOf } from "../assignment/spelling.js";
import { inCamelCase } from "../guest/functions.js";
import type { Language, Loaded, Task } from "../host.js";
import type { FaultCode } from "../result.js";

export interface Wording {
  code: FaultCode;
  headline: string;
  /** What happened, and then what to do about it. */
  paragraphs: string[];
}

export interface Voice {
  language: Language;
  names: Loaded["names"];
  assignment: Assignment;
}

export const INDENT: Record<Language, string> = { python: "    ", javascript: "  " };

/** A pair is a tuple in Python, and a list in JavaScript. */
export function pairIn(language: Language, items = "row, col"): string {
  return language === "python" ? `(${items})` : `[${items}]`;
}

export function told(code: FaultCode, headline: string, ...paragraphs: string[]): Wording {
  return { code, headline, paragraphs };
}

/** As the solution spells it, or should. */
export function nameOf(task: Task, { language, names, assignment }: Voice): string {
  return (
    names[task] ??
    (language === "javascript" && askedOf(assignment, task).isExported ? inCamelCase(task) : task)
  );
}

/** What a function must return, to follow "It must return". */
export function dutyOf(task: Task, { language, assignment }: Voice): string {
  const asked = askedOf(assignment, task);
  const code = (value: Parameters<typeof literalOf>[0]): string => literalOf(value, language);
  const start = isExercise(assignment) ? "(0,0)" : "the start";
  const exit = assignment.tiles && assignment.exits === "one" ? "the exit" : "an exit";
  const route = asked.shortest ? "of a shortest route from" : "from";
  const [, east, south] = asked.directions;
  const letters = isInLetters(asked) ? ` or ${code(east + south)}` : "";
  const duties = {
    boolean: `${code(true)} if ${exit} can be reached from ${start}, and ${code(false)} if not`,
    steps: `the fewest steps from ${start} to ${exit}`,
    "cell-count": `the number of cells on a shortest route from ${start} to ${exit}, counting both ends`,
    cells: `a list of the cells ${route} ${start} to ${exit}, with both ends, each as ${pairIn(language)}`,
    directions: `a list of the steps ${route} ${start} to ${exit}, such as ${code([east, south])}${letters}`,
  };
  const hasNone = asked.none !== undefined && !assignment.promises.includes("solvable");
  return `${duties[asked.returns]}${hasNone ? `, or ${code(asked.none ?? null)} if there is no route` : ""}`;
}

/** What a maze is made of, in a sentence or two. */
export function legendOf({ language, assignment: { tiles } }: Voice): string {
  if (!tiles)
    return "A cell is maze[row][col]. Its north, east, south and west say which ways you can walk, and its exit says whether it is a way out.";
  const form = {
    lists: "A tile is maze[row][col].",
    strings: "The maze is a list of strings, and a tile is maze[row][col].",
    text: "The maze is one string, with a line for each row.",
  };
  return `${form[tiles.rows]} ${symbolsOf(tiles, language)}`;
}

/** What each of the teacher's symbols stands for, in a sentence. */
export function symbolsOf(tiles: Tiles, language: Language): string {
  const meanings = { wall: "a wall", floor: "floor", start: "the start", exit: "the exit" } as const;
  const phrases = Object.entries(meanings).flatMap(([role, meaning]) => {
    const symbol = tiles[role as keyof typeof meanings];
    return symbol === undefined ? [] : `${literalOf(symbol, language)} is ${meaning}`;
  });
  return `${new Intl.ListFormat("en-GB").format(phrases)}.`;
}
