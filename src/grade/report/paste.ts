// A failing example as code for the learner's main section, which builds cells as their own Position allows.
import { mazeLiteral } from "../../formats/kinds/python/write.js";
import { gridOf } from "../../maze/grid-of.js";
import type { Maze } from "../../maze/maze.js";
import type { Question } from "../judge/attempt.js";
import { isTiny } from "../judge/facts.js";
import { openRoom } from "../judge/shapes.js";
import { FIELDS, pack } from "../packed.js";
import { nameOf, type Voice } from "./voice.js";

/** `helper` is as in `Loaded`. */
export function codeFor(calls: readonly Question[], helper: readonly string[], voice: Voice): string {
  const lines = calls.flatMap(({ task, maze }, at) => {
    const name = nameOf(task, voice);
    if (voice.language === "python") return [...inPython(maze, helper.length > 0), `print(${name}(maze))`];
    // Not `maze`, which the main section may have declared already.
    const variable = at === calls.length - 1 ? "failingMaze" : "earlierMaze";
    return [...inJavaScript(maze, variable, helper.length > 0), `console.log(${name}(${variable}));`];
  });
  return [...helper, ...lines].join("\n");
}

/** A room that shows exponential time is too large to write out, but simple enough to write as a loop. */
function formulaOf(maze: Maze, and: string, equals: string): [string, string][] | undefined {
  const { rows, cols, exits } = maze;
  if (isTiny(maze) || exits.length > 1) return undefined;
  if (pack(maze) !== pack(openRoom(rows, cols, exits.length))) return undefined;
  const tests = ["row > 0", `col < ${cols - 1}`, `row < ${rows - 1}`, "col > 0"];
  if (exits.length > 0) tests.push(`row ${equals} ${rows - 1} ${and} col ${equals} ${cols - 1}`);
  return tests.map((test, at) => [FIELDS[at], test]);
}

function inPython(maze: Maze, hasHelper: boolean): string[] {
  const formula = formulaOf(maze, "and", "==")?.map((pair) => pair.join("="));
  if (formula) {
    const cell = `${hasHelper ? "cell(row, col, " : "Position("}${formula.join(", ")})`;
    return [
      "maze = [",
      `    [${cell}`,
      `     for col in range(${maze.cols})]`,
      `    for row in range(${maze.rows})`,
      "]",
    ];
  }
  return Array.from(mazeLiteral(gridOf(maze)), (line, at) => {
    let col = 0;
    return hasHelper
      ? line.replace(/Position\((?=(.))/g, (_, next) => `cell(${at - 1}, ${col++}${next === ")" ? "" : ", "}`)
      : line;
  });
}

function inJavaScript(maze: Maze, variable: string, hasHelper: boolean): string[] {
  const cell = (fields: string[]): string =>
    `${hasHelper ? "cell" : "new Position"}(${fields.length > 0 ? `{ ${fields.join(", ")} }` : "{}"})`;
  const formula = formulaOf(maze, "&&", "===")?.map((pair) => pair.join(": "));
  if (formula) {
    return [
      `const ${variable} = Array.from({ length: ${maze.rows} }, (_, row) =>`,
      `  Array.from({ length: ${maze.cols} }, (_, col) =>`,
      `    ${cell(formula)}));`,
    ];
  }
  const rows = maze
    .toPositions()
    .map((row) =>
      row.map((position) => cell(FIELDS.filter((field) => position[field]).map((field) => `${field}: true`))),
    );
  return [`const ${variable} = [`, ...rows.map((row) => `  [${row.join(", ")}],`), "];"];
}
