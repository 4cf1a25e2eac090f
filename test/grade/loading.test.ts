import { describe, expect, test } from "vitest";
import { syntaxErrorIn } from "../../src/node/solution/lines.js";
import { edit, JS, PY, PY_POSITION, pyOnce, RIGHT } from "./solutions.js";
import { FEW_MAZES, gradeAsJson } from "./support.js";

const load = (context, files) => gradeAsJson(context, files, { groups: FEW_MAZES });

const FIELDS = ["north", "east", "south", "west", "exit"];
/** Each class has a `mark` of its own, which the solution needs. */
const withPosition = (code) =>
  edit(PY, [PY_POSITION, `${code}\n`], ["    seen = {", "    assert maze[0][0].mark is None\n    seen = {"]);
const assigned = `self.${FIELDS.join(", self.")}, self.mark`;

const COMMONJS = `${JS.replaceAll("export ", "")}
module.exports = { can_escape: canEscape, escape_route: escapeRoute };
if (require.main === module) throw new Error("main");
`;
const TYPED = edit(JS, [
  "function search(maze) {",
  "enum Unused { A }\nfunction search(maze: Position[][]): string[] | null {",
]);
const USES_WAYOUT = "if (!new Position({ east: true }).east) throw new Error();\n";
const ownClass = (code) =>
  `${code}\n${edit(RIGHT.recursive.js, ["maze[row][col].exit", "maze[row][col].isExit()"])}`;

const PASSING = {
  "a constructor without arguments": {
    "s.py": withPosition(`class Position:\n    def __init__(self):\n        ${assigned} = [None] * 6`),
  },
  "a frozen dataclass": {
    "s.py": `from __future__ import annotations\n${withPosition(
      `from dataclasses import dataclass\n@dataclass(frozen=True)\nclass Position:\n${FIELDS.map((field) => `    ${field}: bool\n`).join("")}    mark: str = None`,
    )}`,
  },
  "slots, and required arguments with other names": {
    "s.py": withPosition(
      `class Position:\n    __slots__ = ${JSON.stringify([...FIELDS, "mark"])}\n    def __init__(self, row, col, n, e, s, w, is_exit, parent):\n        ${assigned} = n, e, s, w, is_exit, parent if row + col == 0 else 1`,
    ),
  },
  "a Position that is a pair of coordinates": {
    "s.py": edit(PY, [
      PY_POSITION,
      'from collections import namedtuple\nPosition = namedtuple("Position", "row col")\n',
    ]),
  },
  "a solution that wrecks each maze": {
    "s.py": edit(PY, [
      "            return route",
      "            maze[0][0].exit = True\n            maze.clear()\n            return route",
    ]),
  },
  "a tuple or a deque": {
    "s.py": edit(PY, [
      "    return search(maze)\n",
      "    return [tuple, deque][len(maze) % 2](search(maze))\n",
    ]),
  },
  "a Python sibling, and a main section": {
    "s.py": 'from other import *\nif __name__ == "__main__":\n    input()\n',
    "other.py": PY,
  },
  "CommonJS without package.json": {
    "s.js": `const { Position } = require("wayout");\n${USES_WAYOUT}${COMMONJS}`,
  },
  "an ES module without package.json": {
    "s.js": `import { Position } from "wayout";\n${USES_WAYOUT}await 0;\n${JS}`,
  },
  "a default export, with package.json": {
    "s.js": 'import * as other from "./other.js";\nexport default { ...other };',
    "other.js": JS,
    "package.json": '{"type":"module"}',
  },
  "an ES module and its sibling, though package.json says CommonJS": {
    "s.js": 'export * from "./other.js";',
    "other.js": JS,
    "package.json": '{"type":"commonjs"}',
  },
  "CommonJS and its sibling, though package.json says ES module": {
    "s.js": 'module.exports = require("./other.js");',
    "other.js": `/*\nexport is for ES modules.\n*/\n${COMMONJS}`,
    "package.json": '{"type":"module"}',
  },
  "TypeScript with a sibling and a main section": {
    "s.ts": `import { fileURLToPath } from "node:url";
import { Position } from "wayout";
export * from "./other.js";
${USES_WAYOUT}if (process.argv[1] === fileURLToPath(import.meta.url)) throw new Error("main");`,
    "other.ts": TYPED,
  },
  "TypeScript in the CommonJS manner": {
    "s.ts": 'export * from "./other";\nif (require.main === module) throw new Error("main");',
    "other.ts": TYPED,
    "package.json": '{"type":"commonjs"}',
  },
  "annotations that name what is not defined yet": {
    "s.py": edit(PY, ["exit=False):", "exit=False, parent: Position | Later = None):"]),
  },
  "a setting that is asked for at the top": {
    "s.py": `DEBUG = input("Debug? ") == "y"\n${edit(PY, ["    seen = {", "    assert not DEBUG\n    seen = {"])}`,
  },
  "a pool of worker processes": {
    "s.py": `from multiprocessing import Pool\n${pyOnce("with Pool(2) as pool: return pool.apply(search, [maze])")}`,
  },
  "TypeScript namespaces": {
    "s.ts": `declare namespace Unused { export const nothing: number; }
namespace Maze.Search {
  export interface Options { quick: boolean }
  export namespace Count { export let calls = 0; }
${TYPED.replace("function search", "export function search")}}
export const canEscape = (maze: never) => ++Maze.Search.Count.calls > 0 && Maze.Search.canEscape(maze);
export const { escapeRoute } = Maze.Search;`,
  },
  "a class that is not exported": {
    "s.mjs": ownClass("class Position { exit = false; isExit() { return this.exit; } }"),
  },
  "a class that takes an object": {
    "s.ts": ownClass(
      "export class Position { constructor(fields: object) { Object.assign(this, fields); } isExit() { return this.exit; } }",
    ),
  },
};

describe.concurrent("loading a solution", () => {
  test.for(Object.entries(PASSING))("copes with %s, and leaves no litter", async ([, files], context) => {
    const { faults, left } = await load(context, files);
    expect({ faults, left }).toEqual({ faults: [], left: Object.keys(files).sort() });
  });

  test("skips Python test code outside the main section, and says so", async (context) => {
    const source = `${PY}route = escape_route([[Position()]])\nprint(len(route))\ndef main():\n    can_escape(input())\nmain()\n`;
    const { passed, notes } = await load(context, { "s.py": source });
    expect(passed).toBe(true);
    expect(notes[0].message).toContain("Skipped the test code on lines 26, 27, 30.");
  });

  test.for([
    'input("Press Enter")',
    "import unittest\nunittest.main()",
    "from unittest import main as run\nrun()",
    "import sys as system\nsystem.exit(0)",
    "def ask():\n    return int(input())\ndef play():\n    ask()\nwhile True:\n    play()",
  ])("skips a script's %j", async (code, context) => {
    const { notes, faults } = await load(context, { "s.py": `${PY_POSITION}${code}\n` });
    expect([notes[0].code, faults[0].code]).toEqual(["skipped-code", "missing-function"]);
  });

  test("blames the real syntax error in an ES module that package.json calls CommonJS", async (context) => {
    const files = { "s.js": "export const a = 1;\nconst b = = 2;\n", "package.json": '{"type":"commonjs"}' };
    expect((await load(context, files)).faults).toMatchObject([
      { code: "syntax-error", line: { number: 2 } },
    ]);
  });

  test("finds a syntax error in what Node prints on Windows", () => {
    const lastWords =
      "C:\\s.js:3\r\nconst a = = 1;\r\r\n          ^\r\n\r\nSyntaxError: Unexpected token '='\r\n    at x\r\n";
    expect(syntaxErrorIn(lastWords)?.text).toBe("SyntaxError: Unexpected token '='");
  });

  test.for([
    ["syntax-error", "s.mjs", "const a = 1;\r\nconst b = = 2;\r\n", 2],
    ["load-error", "s.py", "import no_such_module\n", 1],
    ["load-error", "s.py", `${PY}1 / 0\n`, 26],
    ["load-error", "s.mjs", `${JS}escapeRoute([]);\n`, 8],
    ["bad-position", "s.py", edit(PY, ["= north, east", "= nroth, east"]), 5],
    ["syntax-error", "s.ts", "type A = 1;\n\nconst a: = 1;\n", 3],
    ["syntax-error", "s.cjs", "function canEscape() {\n  if (true) {\n}\n", 3],
    [
      "exception",
      "s.ts",
      `interface A {\n  a: 1;\n}\n${edit(TYPED, ["return route", "return maze.no.way"])}`,
      12,
    ],
  ])("gives the learner's line for a %s in %s", async ([code, file, source, number], context) => {
    const { faults } = await load(context, { [file]: source });
    expect(faults[0]).toMatchObject({ code, line: { file, number } });
  });
});
