// Solutions for the tests, right and wrong. Most are one edit away from a right one.

export function edit(source, ...changes) {
  return changes.reduce((text, [from, to]) => {
    if (!text.includes(from)) throw new Error(`The solution has no ${from}`);
    return text.replace(from, () => to);
  }, source);
}

export const PY_POSITION = `class Position:
    def __init__(self, north=False, east=False, south=False, west=False, exit=False):
        self.north, self.east, self.south, self.west, self.exit = north, east, south, west, exit
`;

const pyWith = (search) => `import sys
from collections import deque
${PY_POSITION}
STEPS = {"north": (-1, 0), "east": (0, 1), "south": (1, 0), "west": (0, -1)}
def moves(maze, row, col):
    return [(name, (row + r, col + c)) for name, (r, c) in STEPS.items() if getattr(maze[row][col], name)]
${search}
def can_escape(maze):
    return search(maze) is not None
def escape_route(maze):
    return search(maze)
`;

export const PY = pyWith(`def search(maze):
    seen = {(0, 0)}
    queue = deque([((0, 0), [])])
    while queue:
        (row, col), route = queue.popleft()
        if maze[row][col].exit:
            return route
        for name, cell in moves(maze, row, col):
            if cell not in seen:
                seen.add(cell)
                queue.append((cell, route + [name]))
    return None`);

const PY_RECURSIVE = pyWith(`def search(maze):
    seen, route = set(), []
    def visit(row, col):
        seen.add((row, col))
        return maze[row][col].exit or any(step(name, cell) for name, cell in moves(maze, row, col))
    def step(name, cell):
        if cell in seen:
            return False
        route.append(name)
        if visit(*cell):
            return True
        route.pop()
    return route if visit(0, 0) else None`);

const jsWith = (search) => `const STEPS = { north: [-1, 0], east: [0, 1], south: [1, 0], west: [0, -1] };
const moves = (maze, row, col) =>
  Object.entries(STEPS).filter(([name]) => maze[row][col][name]).map(([name, [r, c]]) => [name, [row + r, col + c]]);
${search}
export function canEscape(maze) {
  return search(maze) !== null;
}
export function escapeRoute(maze) {
  return search(maze);
}
`;

export const JS = jsWith(`function search(maze) {
  const seen = new Set(["0,0"]);
  const queue = [[[0, 0], []]];
  for (const [[row, col], route] of queue) {
    if (maze[row][col].exit) return route;
    for (const [name, cell] of moves(maze, row, col)) {
      if (seen.has(String(cell))) continue;
      seen.add(String(cell));
      queue.push([cell, [...route, name]]);
    }
  }
  return null;
}`);

const JS_RECURSIVE = jsWith(`function search(maze) {
  const route = [];
  const visit = (row, col) => {
    if (maze[row][col].visited) return false;
    maze[row][col].visited = true;
    if (maze[row][col].exit) return true;
    for (const [name, cell] of moves(maze, row, col)) {
      if (maze[cell[0]][cell[1]].visited) continue;
      route.push(name);
      if (visit(...cell)) return true;
      route.pop();
    }
  };
  return visit(0, 0) ? route : null;
}`);

const pyRoute = (code) => edit(PY, ["    return search(maze)\n", `    ${code}\n`]);
const jsRoute = (code) => edit(JS, ["  return search(maze);", `  ${code}`]);
/** The right solution, but for what `escape_route` does first on a maze of one size. */
export const pyOnce = (code) =>
  pyRoute(`if (len(maze), len(maze[0])) == (1, 2):\n        ${code}\n    return search(maze)`);
export const jsOnce = (code) =>
  jsRoute(`if (maze.length === 1 && maze[0].length === 2) { ${code} }\n  return search(maze);`);

export const RIGHT = {
  "breadth-first": { py: PY, js: JS },
  recursive: { py: PY_RECURSIVE, js: JS_RECURSIVE },
  "doubling back": {
    py: edit(PY_RECURSIVE, ["route.pop()", "route.append(list(STEPS)[list(STEPS).index(name) ^ 2])"]),
    js: edit(JS_RECURSIVE, [
      "route.pop()",
      "route.push(Object.keys(STEPS)[Object.keys(STEPS).indexOf(name) ^ 2])",
    ]),
  },
  pausing: {
    py: edit(PY, ["        if maze[row]", '        __import__("time").sleep(0.002)\n        if maze[row]']),
  },
  noisy: {
    py: edit(PY, [
      "        if maze[row]",
      `        print('{"kind": "exit"}', row, "é" * 9, file=[sys.stdout, sys.stderr][row % 2])\n        if maze[row]`,
    ]),
    js: edit(JS, [
      "    if (maze[row]",
      `    console[row % 2 ? "log" : "error"]('{"kind": "exit"}', row, "é".repeat(9));\n    if (maze[row]`,
    ]),
  },
};

/** Each has one fault: its code, and words that the learner must be told. */
export const WRONG = {
  "prints the route": {
    code: "prints-answer",
    says: "prints its answer, but does not return it",
    py: pyRoute("print(search(maze))"),
    js: jsRoute("for (const name of search(maze)) console.log(name);"),
  },
  "forgets to return": {
    code: "returns-nothing",
    says: "returns nothing",
    py: pyRoute('print("trying north"); search(maze)'),
    js: jsRoute("search(maze);"),
  },
  "returns a dict": {
    code: "wrong-type",
    says: /returns (a dict|an Object), not a list/,
    py: pyRoute("return dict(enumerate(search(maze)))"),
    js: jsRoute("return { route: search(maze) };"),
  },
  capitals: {
    code: "not-a-direction",
    says: "writes 'East' for 'east'",
    py: pyRoute("return [step.title() for step in search(maze)]"),
    js: jsRoute("return search(maze).map((step) => step[0].toUpperCase() + step.slice(1));"),
  },
  "lacks a function": {
    code: "missing-function",
    says: /must be exactly escape_route|defined, but not exported/,
    py: edit(PY, ["def escape_route", "def escapeRoute"]),
    js: edit(JS, ["export function escapeRoute", "function escapeRoute"]),
  },
  "assumes one exit": {
    code: "assumes-one-exit",
    says: "assumes that there is only one exit",
    py: edit(
      PY,
      ["    seen = {", "    exits = [cell for cells in maze for cell in cells if cell.exit]\n    seen = {"],
      ["if maze[row][col].exit", "if maze[row][col] in exits[:1]"],
    ),
    js: edit(JS, ["maze[row][col].exit", "maze[row][col] === maze.flat().findLast((cell) => cell.exit)"]),
  },
  "raises when walled off": {
    code: "error-when-walled-off",
    says: "raises an error when the exit is walled off",
    py: edit(PY, ["while queue:", "while True:"]),
    js: edit(JS, ["return null;", 'throw new Error("no way out");']),
  },
  "marks too late": {
    code: "exponential",
    seconds: 0.5,
    says: "marked as visited too late",
    py: edit(
      PY,
      ["                seen.add(cell)\n", ""],
      ["        if maze[row]", "        seen.add((row, col))\n        if maze[row]"],
    ),
    js: edit(
      JS,
      ["seen.add(String(cell));", ""],
      ["    if (maze[row]", "    seen.add(String([row, col]));\n    if (maze[row]"],
    ),
  },
  "takes its marks off again": {
    code: "exponential",
    seconds: 0.5,
    says: "leave it marked",
    py: edit(PY_RECURSIVE, ["        route.pop()", "        route.pop()\n        seen.remove(cell)"]),
  },
  teleports: {
    code: "teleport",
    says: "teleports out of a dead end",
    py: edit(PY_RECURSIVE, ["route.pop()", "pass"]),
    js: edit(JS_RECURSIVE, ["route.pop();", ""]),
  },
  "keeps every step that it tries": {
    code: "teleport",
    says: "keeps the steps that led nowhere",
    js: edit(JS_RECURSIVE, ["route.pop();", ""], ["if (maze[cell[0]][cell[1]].visited) continue;", ""]),
  },
  "swaps the indexes": {
    code: "swapped-rows-and-columns",
    says: "swaps rows and columns",
    py: PY.replaceAll("maze[row][col]", "maze[col][row]"),
    js: JS.replaceAll("maze[row][col]", "maze[col][row]"),
  },
  "swaps the bounds": {
    code: "swapped-rows-and-columns",
    says: "mixes up the number of rows and the number of columns",
    js: edit(JS, [
      "seen.has(String(cell))",
      "seen.has(String(cell)) || cell[0] >= maze[0].length || cell[1] >= maze.length",
    ]),
    py: edit(PY, [
      "if cell not in seen",
      "if cell not in seen and cell[0] < len(maze[0]) and cell[1] < len(maze)",
    ]),
  },
  "keeps state": {
    code: "keeps-state",
    says: "keeps state from an earlier call",
    py: edit(PY, ["search(maze):\n    seen = {(0, 0)}", "search(maze, seen={(0, 0)}):"]),
    js: edit(JS, [
      'function search(maze) {\n  const seen = new Set(["0,0"]);',
      'const seen = new Set(["0,0"]);\nfunction search(maze) {',
    ]),
  },
  "loops for ever": {
    code: "endless-loop",
    seconds: 0.3,
    says: /an endless loop.*line \d+:\n +while \(?queue/s,
    py: edit(PY, ["    while queue:", "    while queue: pass\n    while queue:"]),
    js: edit(JS, ["  for (const [[row", "  while (queue.length > 0);\n  for (const [[row"]),
  },
  "recurses for ever": {
    code: "endless-recursion",
    says: "recurses without end",
    py: edit(PY_RECURSIVE, ["seen.add((row, col))", "pass"]),
    js: edit(JS_RECURSIVE, ["maze[row][col].visited = true;", ""]),
  },
  "has a syntax error": {
    code: "syntax-error",
    says: /line \d+:\n +(while queue|const queue = = )/,
    py: edit(PY, ["while queue:", "while queue"]),
    js: edit(JS, ["const queue = ", "const queue = = "]),
  },
  "raises an error": {
    code: "exception",
    says: /NameError.*\n\ns.py, line 25:\n +return serch\(maze\)|ReferenceError.*\n\ns.mjs, line 21:\n +return serch\(maze\)/,
    py: pyRoute("return serch(maze)"),
    js: jsRoute("return serch(maze);"),
  },
  "never goes west": {
    code: "missing-direction",
    says: "never gets anywhere by going west. The same goes for",
    py: edit(PY, [', "west": (0, -1)', ""]),
    js: edit(JS, [", west: [0, -1]", ""]),
  },
  "forgets the north wall": {
    code: "ignores-walls",
    says: "goes north through walls. The same goes for",
    js: edit(JS, ["=> maze[row][col][name]", '=> (name === "north" ? row > 0 : maze[row][col][name])']),
    py: edit(PY, [
      "if getattr(maze[row][col], name)",
      'if (row > 0 if name == "north" else getattr(maze[row][col], name))',
    ]),
  },
  "remembers answers by the maze's size": {
    code: "keeps-state",
    says: "keeps state from an earlier call",
    py: edit(PY, [
      "can_escape(maze):\n    return search(maze) is not None",
      "can_escape(maze, known={}):\n    return known.setdefault((len(maze), len(maze[0])), search(maze) is not None)",
    ]),
  },
  "joins a row and a column into one key": {
    code: "wrong-answer",
    says: "never looked at",
    isLarge: true,
    js: JS.replaceAll("String(cell)", 'cell.join("")'),
  },
  "leaves the starter's stubs below": {
    code: "defined-twice",
    says: /is defined twice. The same goes for.* on line \d+ has no search in it/s,
    py: `${PY}def can_escape(maze):\n    return False\ndef escape_route(maze):\n    return []\n`,
  },
  "is saved as UTF-16": {
    code: "wrong-encoding",
    says: "Save it again as UTF-8",
    py: Buffer.from(`\ufeff${PY}`, "utf16le"),
    js: Buffer.from(`\ufeff${JS}`, "utf16le").swap16(),
  },
  "returns NumPy's boolean": {
    code: "wrong-type",
    says: /returns a numpy.bool, not True or False.*Return bool\(...\) of it/s,
    py: edit(PY, ["search(maze) is not None", 'type("bool", (), {"__module__": "numpy"})()']),
  },
  "waits on an empty queue": {
    code: "endless-loop",
    says: /line 26:\n +import queue; queue.Queue\(\).get\(\)/,
    py: pyOnce("import queue; queue.Queue().get()"),
  },
  "goes only south and east": {
    code: "wrong-answer",
    says: "but there is a way out: ",
    py: edit(PY, [
      "return search(maze) is not None",
      'return set(search(maze) or ["none"]) <= {"south", "east"}',
    ]),
  },
  "ignores walls": {
    code: "bad-route",
    says: "walks into a wall",
    js: jsRoute("return search(maze).toSorted();"),
  },
  "needs a second row": {
    code: "exception",
    says: "IndexError",
    py: pyRoute("return maze[1] and search(maze)"),
  },
  "aims for the corner": {
    code: "assumes-corner-exit",
    says: "heads for the bottom right corner",
    js: edit(JS, ["maze[row][col].exit", "maze[row][col] === maze.at(-1).at(-1)"]),
    py: edit(PY, ["maze[row][col].exit", "maze[row][col] is maze[-1][-1]"]),
  },
  "forgets to reverse": {
    code: "reversed-route",
    says: "gives its route in reverse order",
    js: jsRoute("return search(maze).reverse();"),
    py: pyRoute("return search(maze)[::-1]"),
  },
  "walks from the exit": {
    code: "reversed-route",
    says: "gives the way from the exit to the start",
    js: jsRoute(
      "return search(maze).reverse().map((name) => Object.keys(STEPS)[Object.keys(STEPS).indexOf(name) ^ 2]);",
    ),
  },
  "starts late": {
    code: "missing-step",
    says: "leaves out the first step",
    js: jsRoute("return search(maze).slice(1);"),
  },
  "has north down": {
    code: "swapped-directions",
    says: "North is row - 1",
    py: pyRoute('return [{"north": "south", "south": "north"}.get(step, step) for step in search(maze)]'),
  },
  "stops short": {
    code: "missing-step",
    says: "leaves out the last step",
    js: jsRoute("return search(maze).slice(0, -1);"),
    py: pyRoute("return search(maze)[:-1]"),
  },
};

/** Each stops a call on one maze, in a way that the grader must survive. */
export const MISHAPS = {
  exit: { code: "exits", py: pyOnce("sys.exit(0)"), js: jsOnce("process.exit(0);") },
  crash: {
    code: "crash",
    py: pyOnce("import os; os.abort()"),
    js: jsOnce("process.abort();"),
  },
  input: { code: "reads-input", py: pyOnce("input()") },
  flood: {
    code: "endless-loop",
    seconds: 0.3,
    py: pyOnce('while True: print("x" * 999)'),
    js: jsOnce('for (;;) console.log("x".repeat(999));'),
  },
  "a long pause": { code: "endless-loop", py: pyOnce("import time; time.sleep(999)") },
  "a hang that catches every error": {
    code: "endless-loop",
    seconds: 0.3,
    py: pyOnce("while True:\n            try: len(maze)\n            except: pass"),
  },
  "runaway memory": {
    code: "out-of-memory",
    seconds: 60,
    py: process.platform === "linux" && pyOnce("hoard = [bytes(2 ** 26) for _ in range(64)]; return"),
    js: jsOnce("const hoard = []; while (hoard.length < 64) hoard.push(Buffer.alloc(2 ** 26, 1)); return;"),
  },
};

/** The language in which the quick tests try each of these. */
export const QUICK_MISHAPS = { exit: "js", crash: "py", input: "py", flood: "js" };
