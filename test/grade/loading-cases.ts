// Right solutions, as learners' files and folders come.
import { expect } from "vitest";
import { edit, JS, PY, PY_POSITION, pyOnce, RIGHT } from "./solutions.js";
import { gradeAsJson } from "./support.js";

const FIELDS = ["north", "east", "south", "west", "exit"];
/** Each class has a `mark` of its own, which the solution needs. */
const withPosition = (code) =>
  edit(PY, [PY_POSITION, `${code}\n`], ["    seen = {", "    assert maze[0][0].mark is None\n    seen = {"]);
const assigned = `self.${FIELDS.join(", self.")}, self.mark`;

const COMMONJS = `${JS.replaceAll("export ", "")}
module.exports = { can_escape: canEscape, escape_route: escapeRoute };
if (require.main === module) throw new Error("main");
`;
export const TYPED = edit(JS, [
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
  "random numbers, which are the same in every call": {
    "s.py": `import random\n${edit(PY, ["    seen = {", "    assert random.random() == random.Random(0).random()\n    seen = {"])}`,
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

/** Node is slow to start, so of the JavaScript cases only these are among the quick tests. */
const QUICK_IN_NODE = [
  "CommonJS without package.json",
  "TypeScript with a sibling and a main section",
  "a class that is not exported",
];
const isQuick = ([name, files]) => "s.py" in files || QUICK_IN_NODE.includes(name);
export const QUICK_CASES = Object.entries(PASSING).filter(isQuick);
export const OTHER_CASES = Object.entries(PASSING).filter((each) => !isQuick(each));

export async function expectToLoad([, files], context) {
  const { faults, left } = await gradeAsJson(context, files);
  expect({ faults, left }).toEqual({ faults: [], left: Object.keys(files).sort() });
}
