// What this page was written with: its assignment, its file, and the starters that a learner can go back to.
import python from "../../exercise/pathfinder.py?raw";
import { type Assignment, EXERCISE, isExercise } from "../../src/grade/assignment/assignment.js";
import { starterOf } from "../../src/grade/assignment/starter.js";
import type { SourceFile } from "../../src/grade/source-file.js";
import { embedded } from "../shared/dom.js";
import typescript from "./starter.ts.txt?raw";

/** The types in the TypeScript starter. Without them, it is the JavaScript one. */
const TYPES = /: (Partial<Position>|Position\[\]\[\]|boolean|string\[\])/g;

const given = embedded<SourceFile & { assignment?: Assignment }>("embedded-file");

export const assignment: Assignment = given?.assignment ?? EXERCISE;

export const ofExercise: SourceFile[] = [
  { name: "pathfinder.py", code: python },
  { name: "pathfinder.mjs", code: typescript.replace(TYPES, "") },
  { name: "pathfinder.ts", code: typescript },
];

export const languageNameOf = ({ name }: SourceFile): string =>
  /py$/i.test(name) ? "Python" : /ts$/i.test(name) ? "TypeScript" : "JavaScript";

/** Whether the exercise's own task and starters are true of it. They say that any route will do. */
export const isPlain: boolean =
  isExercise(assignment) && !assignment.functions.some(({ shortest }) => shortest);

function builtInStarters(): SourceFile[] {
  // A wrapper is written for one language.
  if (assignment.wrapper) return [];
  return isPlain ? ofExercise : [starterOf(assignment, "python"), starterOf(assignment, "javascript")];
}

/** One for each language at most, with the teacher's own first. */
export const starters: SourceFile[] = [assignment.starter ?? [], builtInStarters()]
  .flat()
  .filter((file, at, all) => all.findIndex((other) => languageNameOf(other) === languageNameOf(file)) === at);

export const original: SourceFile = given ? { name: given.name, code: given.code } : starters[0];
