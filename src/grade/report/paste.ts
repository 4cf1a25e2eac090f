// A failing example as code for the learner's main section, which builds cells as their own Position allows.
import { mazeLiteral } from "../../formats/kinds/python/write.js";
import { gridOf } from "../../maze/grid-of.js";
import type { Maze } from "../../maze/maze.js";
import { askedOf, type Literal, type Tiles, type Wrapper } from "../assignment/assignment.js";
import { argumentsOf, literalOf, spellTiles } from "../assignment/spelling.js";
import { isTiny } from "../facts.js";
import type { Language, Loaded } from "../host.js";
import type { Question } from "../judge/attempt.js";
import { openRoom } from "../judge/mazes/shapes.js";
import { FIELDS, pack } from "../packed.js";
import { nameOf, type Voice } from "./voice.js";

export function codeFor(calls: readonly Question[], loaded: Loaded, voice: Voice): string {
  const { language, assignment } = voice;
  const { tiles, wrapper } = assignment;
  const helper = tiles ? [] : loaded.helper;
  const lines = calls.flatMap((call, at) => {
    // In JavaScript not `maze`, which the main section may have declared already.
    const variable = language === "python" ? "maze" : at === calls.length - 1 ? "failingMaze" : "earlierMaze";
    const maze = tiles
      ? tilesCode(call.maze, tiles, variable, language)
      : language === "python"
        ? inPython(call.maze, helper.length > 0)
        : inJavaScript(call.maze, variable, helper.length > 0);
    const code = callCode(call, variable, loaded, voice);
    return [...maze, language === "python" ? `print(${code})` : `console.log(${code});`];
  });
  return [...helper, ...(wrapper ? wrapperCode(wrapper, voice) : []), ...lines].join("\n");
}

function callCode({ task, maze }: Question, variable: string, { statics }: Loaded, voice: Voice): string {
  const { language, assignment } = voice;
  const [name, method] = nameOf(task, voice).split(".");
  const owner = !assignment.wrapper ? name : language === "python" ? `wrapper["${name}"]` : `wrapper.${name}`;
  const object = statics?.includes(task) ? owner : `${language === "python" ? "" : "new "}${owner}()`;
  const values = argumentsOf(askedOf(assignment, task), pack(maze), variable).map((value) => {
    if (!Array.isArray(value)) return value;
    return language === "python" ? `(${value.join(", ")})` : `[${value.join(", ")}]`;
  });
  return `${method ? `${object}.${method}` : owner}(${values.join(", ")})`;
}

/** The learner's file has no wrapper beside it, and may use the same names, so it runs in a scope of its own. */
function wrapperCode({ code, script, uses }: Wrapper, voice: Voice): string[] {
  const heading = "This is how your teacher's tests call your code.";
  if (script === undefined) {
    const text = code.replaceAll("\\", "\\\\").replaceAll("'''", "\\'\\'\\'");
    const setUp = ["import sys", 'sys.modules["solution"] = sys.modules[__name__]', "wrapper = {}"];
    // The report indents all of this, as a main section needs it.
    return [
      `# ${heading}`,
      ...setUp,
      "import textwrap",
      "exec(textwrap.dedent('''",
      text.trimEnd(),
      "'''), wrapper)",
    ];
  }
  const names = voice.assignment.functions.map(({ name }) => nameOf(name, voice).split(".")[0]);
  return [
    `// ${heading}`,
    "const wrapper = ((require, module) => {",
    script.replace(/^"use strict";/, "const { exports } = module;").trimEnd(),
    `return { ${[...new Set(names)].map((name) => `${name}: module.exports.${name} ?? ${name}`).join(", ")} };`,
    `})(() => ({ ${[...uses, ...(script.includes(".default") ? [`default: { ${uses.join(", ")} }`] : [])].join(", ")} }), { exports: {} });`,
  ];
}

function tilesCode(maze: Maze, tiles: Tiles, variable: string, language: Language): string[] {
  const rows = spellTiles(pack(maze), {
    ...tiles,
    rows: tiles.rows === "text" ? "strings" : tiles.rows,
  }) as Literal[];
  const lines = rows.map((row) => `${language === "python" ? "    " : "  "}${literalOf(row, language)},`);
  const isText = tiles.rows === "text";
  return language === "python"
    ? [`${variable} = ${isText ? '"\\n".join([' : "["}`, ...lines, isText ? "])" : "]"]
    : [`const ${variable} = [`, ...lines, isText ? '].join("\\n");' : "];"];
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
