// What students are asked to write. It is plain JSON, so the judge, the guests, the kit and the workbench all read
// the same value. The exercise is the default assignment, and a rubric describes any other: see docs/assignments.md.
import { DIRECTIONS } from "../../maze/direction.js";

export const RETURNS = ["boolean", "steps", "cell-count", "cells", "directions"] as const;
export const PARAMETERS = [
  "maze",
  "start",
  "exit",
  "start_row",
  "start_col",
  "exit_row",
  "exit_col",
] as const;
export const PROMISES = ["square", "walled", "solvable", "no-loops", "corner-start"] as const;
export const EXITS = ["one", "border", "other-border"] as const;
export const ROWS = ["lists", "strings", "text"] as const;

export type Parameter = (typeof PARAMETERS)[number];
export type Tile = string | number | boolean;
export type Literal = Tile | null | Literal[];

export interface SourceFile {
  /** Without a folder. Its ending gives the language. */
  name: string;
  code: string;
}

export interface Tiles {
  wall: Tile;
  floor: Tile;
  /** Only if that end is marked in the grid. */
  start?: Tile;
  exit?: Tile;
  rows: (typeof ROWS)[number];
}

/** One function that is asked for. */
export interface Asked {
  /** As in "solve" or "Solution.nearestExit". */
  name: string;
  parameters: readonly Parameter[];
  returns: (typeof RETURNS)[number];
  /** How a route spells north, east, south and west. */
  directions: readonly string[];
  /** Its answer when there is no route. Without one, a route is asked for only where every exit can be reached. */
  none?: Literal;
  shortest: boolean;
  /** Whether JavaScript has to export it. */
  isExported?: boolean;
}

/** The teacher's code that defines the functions, and calls the student's own. */
export interface Wrapper extends SourceFile {
  /** The names that it takes from the student's file. */
  uses: readonly string[];
  /** A JavaScript wrapper's code as CommonJS, with every line in its place. */
  script?: string;
}

export interface Assignment {
  functions: readonly Asked[];
  /** Without this, a maze is rows of Positions. */
  tiles?: Tiles;
  exits: (typeof EXITS)[number];
  promises: readonly (typeof PROMISES)[number][];
  /** The size of every maze, if that is promised. */
  size?: { rows: number; cols: number };
  /** Any value may stand for a boolean, and counts as an `if` would take it. */
  truthy: boolean;
  /** A route may be any iterable, such as a generator. */
  iterables: boolean;
  /** The teacher's own wording. */
  task?: string;
  starter?: SourceFile;
  wrapper?: Wrapper;
  /** In what is handed out to students: the only groups of mazes that they may see. */
  groups?: readonly string[];
}

const OF_EXERCISE = {
  parameters: ["maze"],
  directions: DIRECTIONS,
  shortest: false,
  isExported: true,
} as const;

export const EXERCISE: Assignment = {
  functions: [
    { ...OF_EXERCISE, name: "can_escape", returns: "boolean" },
    { ...OF_EXERCISE, name: "escape_route", returns: "directions" },
  ],
  exits: "one",
  promises: [],
  truthy: false,
  iterables: false,
};

export function tasksOf({ functions }: Assignment): string[] {
  return functions.map(({ name }) => name);
}

export function askedOf({ functions }: Assignment, task: string): Asked {
  return functions.find(({ name }) => name === task) as Asked;
}

/** The functions, classes and methods that the student's own file defines. */
export function ownNamesOf(assignment: Assignment): string[] {
  return [...(assignment.wrapper?.uses ?? tasksOf(assignment).map((task) => task.replace(/.*\./, "")))];
}

/** Whether it asks for the exercise's functions on the exercise's mazes, whatever its rules and its wording. */
export function isExercise({ functions, tiles, promises, size, wrapper }: Assignment): boolean {
  return functions.every(({ isExported }) => isExported) && !tiles && !promises.length && !size && !wrapper;
}

/** Whether the exercise's own task and starter are true of it. They say that any route will do. */
export function isPlainExercise(assignment: Assignment): boolean {
  return isExercise(assignment) && !assignment.functions.some(({ shortest }) => shortest);
}

/** The name of the file that students write. */
export function fileNameOf(assignment: Assignment): string {
  const ending = assignment.wrapper?.script === undefined ? "py" : "js";
  return assignment.starter?.name ?? (isExercise(assignment) ? "pathfinder.py" : `solver.${ending}`);
}

/** The name of the kit's test file. Python can import it, whatever the solution's file is called. */
export function testFileNameOf(assignment: Assignment): string {
  return `test_${fileNameOf(assignment)
    .replace(/\.\w+$/, "")
    .replace(/\W/g, "_")}.py`;
}

export function isCount({ returns }: Asked): boolean {
  return returns === "steps" || returns === "cell-count";
}

/** Whether the function may be asked about a maze with no way out. */
export function canSayNo({ returns, none }: Asked): boolean {
  return returns === "boolean" || none !== undefined;
}

/** How many tiles thick the promised wall round every maze is. */
export function insetOf({ tiles, promises }: Assignment): number {
  return tiles && promises.includes("walled") ? 1 : 0;
}

/** Whether the function is told where an end is. */
export function isPassed(end: "start" | "exit", { parameters }: Asked): boolean {
  return parameters.some((parameter) => parameter.startsWith(end));
}
