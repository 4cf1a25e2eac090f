// A failing example as code for the learner's main section, which builds cells as their own Position allows.
import type { Maze } from "../../maze/maze.js";
import { askedOf, type Tiles, type Wrapper } from "../assignment/assignment.js";
import { argumentsOf, literalOf, spellTiles } from "../assignment/spelling.js";
import { isTiny } from "../facts.js";
import type { Language, Loaded } from "../host.js";
import type { Question } from "../judge/attempt.js";
import { openRoom } from "../judge/mazes/shapes.js";
import { FIELDS, pack, unpackRows } from "../packed.js";
import { INDENT, nameOf, pairIn, type Voice } from "./voice.js";

/** How the learner's file makes a cell, and calls a method. */
type Habits = Pick<Loaded, "helper" | "statics">;

export function codeFor(calls: readonly Question[], loaded: Habits, voice: Voice): string {
  const { language, assignment } = voice;
  const { tiles, wrapper } = assignment;
  const helper = tiles ? [] : loaded.helper;
  const lines = calls.flatMap((call, at) => {
    const value = tiles
      ? tilesCode(call.maze, tiles, language)
      : positionsCode(call.maze, language, helper.length > 0);
    if (language === "python") return [`maze = ${value}`, `print(${callCode(call, "maze", loaded, voice)})`];
    // Not `maze`, which the main section may have declared already.
    const variable = at === calls.length - 1 ? "failingMaze" : "earlierMaze";
    return [`const ${variable} = ${value};`, `console.log(${callCode(call, variable, loaded, voice)});`];
  });
  return [...helper, ...(wrapper ? wrapperCode(wrapper, voice) : []), ...lines].join("\n");
}

function callCode({ task, maze }: Question, variable: string, { statics }: Habits, voice: Voice): string {
  const { language, assignment } = voice;
  const [name, method] = nameOf(task, voice).split(".");
  const owner = !assignment.wrapper ? name : language === "python" ? `wrapper["${name}"]` : `wrapper.${name}`;
  const object = statics?.includes(task) ? owner : `${language === "python" ? "" : "new "}${owner}()`;
  const values = argumentsOf(askedOf(assignment, task), pack(maze), variable).map((value) =>
    Array.isArray(value) ? pairIn(language, value.join(", ")) : value,
  );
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

/** A list with a line for each row. */
function listOf(rows: readonly string[], language: Language): string {
  return ["[", ...rows.map((row) => `${INDENT[language]}${row},`), "]"].join("\n");
}

function tilesCode(maze: Maze, tiles: Tiles, language: Language): string {
  const spelt = spellTiles(pack(maze), tiles);
  const rows = (typeof spelt === "string" ? spelt.split("\n") : spelt).map((row) => literalOf(row, language));
  const list = listOf(rows, language);
  if (tiles.rows !== "text") return list;
  return language === "python" ? `"\\n".join(${list})` : `${list}.join("\\n")`;
}

function positionsCode(maze: Maze, language: Language, hasHelper: boolean): string {
  const { rows, cols, exits } = maze;
  const isPython = language === "python";
  /** `values` is the code of each field, or nothing to leave it false. */
  const cellAt = (place: string, values: readonly (string | false)[]): string => {
    const fields = values.flatMap((value, at) => (value ? FIELDS[at] + (isPython ? "=" : ": ") + value : []));
    if (isPython)
      return hasHelper ? `cell(${[place, ...fields].join(", ")})` : `Position(${fields.join(", ")})`;
    return `${hasHelper ? "cell" : "new Position"}(${fields.length > 0 ? `{ ${fields.join(", ")} }` : "{}"})`;
  };
  if (isTiny(maze) || exits.length > 1 || pack(maze) !== pack(openRoom(rows, cols, exits.length))) {
    const valuesOf = (bits: number) =>
      FIELDS.map((_, bit) => (bits & (1 << bit) ? literalOf(true, language) : false));
    const lines = unpackRows(pack(maze)).map(
      (cells, row) => `[${cells.map((bits, col) => cellAt(`${row}, ${col}`, valuesOf(bits))).join(", ")}]`,
    );
    return listOf(lines, language);
  }
  // A room that shows exponential time is too large to write out, but simple enough to write as a loop.
  const isCorner = isPython
    ? `row == ${rows - 1} and col == ${cols - 1}`
    : `row === ${rows - 1} && col === ${cols - 1}`;
  const cell = cellAt("row, col", [
    "row > 0",
    `col < ${cols - 1}`,
    `row < ${rows - 1}`,
    "col > 0",
    exits.length > 0 && isCorner,
  ]);
  return isPython
    ? `[\n    [${cell}\n     for col in range(${cols})]\n    for row in range(${rows})\n]`
    : `Array.from({ length: ${rows} }, (_, row) =>\n  Array.from({ length: ${cols} }, (_, col) =>\n    ${cell}))`;
}
