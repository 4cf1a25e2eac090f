// Right solutions in several styles, and every small mistake that can be made in them.
import { parse } from "acorn";
import { fullAncestor } from "acorn-walk";
import MagicString from "magic-string";

const STEPS = "const STEPS = { north: [-1, 0], east: [0, 1], south: [1, 0], west: [0, -1] };";
const BY_SEARCH = `function canEscape(maze) { return search(maze) !== null; }
function escapeRoute(maze) { return search(maze); }`;

export const STYLES = {
  queue: `${STEPS}
function search(maze) {
  const rows = maze.length, cols = maze[0].length;
  const cameFrom = new Map([[0, null]]);
  const queue = [[0, 0]];
  while (queue.length > 0) {
    const [row, col] = queue.shift();
    if (maze[row][col].exit) {
      const route = [];
      for (let link = cameFrom.get(row * cols + col); link !== null; link = cameFrom.get(link.key)) route.push(link.name);
      route.reverse();
      return route;
    }
    for (const name in STEPS) {
      const r = row + STEPS[name][0], c = col + STEPS[name][1];
      if (r < 0 || r >= rows || c < 0 || c >= cols) continue;
      if (maze[row][col][name] && !cameFrom.has(r * cols + c)) {
        cameFrom.set(r * cols + c, { key: row * cols + col, name });
        queue.push([r, c]);
      }
    }
  }
  return null;
}
${BY_SEARCH}`,

  recursion: `${STEPS}
function visit(maze, row, col, seen, route) {
  if (maze[row][col].exit) return true;
  seen.add(row + "," + col);
  for (const name in STEPS) {
    const r = row + STEPS[name][0], c = col + STEPS[name][1];
    if (maze[row][col][name] && !seen.has(r + "," + c)) {
      route.push(name);
      if (visit(maze, r, c, seen, route)) return true;
      route.pop();
    }
  }
  return false;
}
function canEscape(maze) { return visit(maze, 0, 0, new Set(), []); }
function escapeRoute(maze) {
  const route = [];
  visit(maze, 0, 0, new Set(), route);
  return route;
}`,

  stack: `function search(maze) {
  const rows = maze.length, cols = maze[0].length;
  const seen = Array.from({ length: rows }, () => Array(cols).fill(false));
  seen[0][0] = true;
  const stack = [[0, 0]], route = [];
  while (stack.length > 0) {
    const [row, col] = stack[stack.length - 1];
    const here = maze[row][col];
    if (here.exit) return route;
    if (here.north && row > 0 && !seen[row - 1][col]) {
      seen[row - 1][col] = true; stack.push([row - 1, col]); route.push("north");
    } else if (here.east && col < cols - 1 && !seen[row][col + 1]) {
      seen[row][col + 1] = true; stack.push([row, col + 1]); route.push("east");
    } else if (here.south && row < rows - 1 && !seen[row + 1][col]) {
      seen[row + 1][col] = true; stack.push([row + 1, col]); route.push("south");
    } else if (here.west && col > 0 && !seen[row][col - 1]) {
      seen[row][col - 1] = true; stack.push([row, col - 1]); route.push("west");
    } else {
      stack.pop();
      if (route.length > 0) route.pop();
    }
  }
  return null;
}
${BY_SEARCH}`,

  walker: `const NAMES = ["north", "east", "south", "west"], DOWN = [-1, 0, 1, 0], ACROSS = [0, 1, 0, -1];
function search(maze) {
  const seen = new Set([maze[0][0]]), trail = [], route = [];
  let row = 0, col = 0;
  while (!maze[row][col].exit) {
    let side = 0;
    while (side < 4 && (!maze[row][col][NAMES[side]] || seen.has(maze[row + DOWN[side]][col + ACROSS[side]]))) side = side + 1;
    if (side < 4) trail.push(side);
    else if (trail.length === 0) return null;
    else side = (trail.pop() + 2) % 4;
    row = row + DOWN[side];
    col = col + ACROSS[side];
    seen.add(maze[row][col]);
    route.push(NAMES[side]);
  }
  return route;
}
${BY_SEARCH}`,

  flood: `${STEPS}
function search(maze) {
  const rows = maze.length, cols = maze[0].length;
  const far = maze.map((cells) => cells.map(() => -1));
  let edge = [];
  for (let row = 0; row < rows; row++)
    for (let col = 0; col < cols; col++) if (maze[row][col].exit) { far[row][col] = 0; edge.push([row, col]); }
  for (let steps = 1; steps < rows * cols; steps++) {
    const next = [];
    for (const [row, col] of edge)
      for (const name in STEPS) {
        const r = row + STEPS[name][0], c = col + STEPS[name][1];
        if (maze[row][col][name] && far[r][c] < 0) { far[r][c] = steps; next.push([r, c]); }
      }
    edge = next;
  }
  if (far[0][0] < 0) return null;
  const route = [];
  for (let row = 0, col = 0; far[row][col] > 0; ) {
    const name = Object.keys(STEPS).find((way) => maze[row][col][way] && far[row + STEPS[way][0]][col + STEPS[way][1]] < far[row][col]);
    route.push(name);
    row = row + STEPS[name][0];
    col = col + STEPS[name][1];
  }
  return route;
}
${BY_SEARCH}`,
};

/** Words and signs that are easily written for one another. */
const CONFUSED = [
  "row col",
  "rows cols",
  "r c",
  "r row",
  "c col",
  "north south",
  "east west",
  "north west",
  "south east",
  "pop shift",
  "push unshift",
  "true false",
  "continue break",
  "< <=",
  "> >=",
  "< >",
  "=== !==",
  "&& ||",
  "+ -",
  "* +",
].map((pair) => pair.split(" "));

const othersFor = (word) =>
  CONFUSED.filter((pair) => pair.includes(word)).map((pair) => pair.find((each) => each !== word));

/** The other texts that might stand in a node's place. */
function* changesTo(node, parent, textOf) {
  const text = textOf(node);
  if (node.type === "Identifier" || typeof node.value === "boolean") yield* othersFor(text);
  if (typeof node.value === "number") yield* [node.value + 1, node.value - 1].map((value) => `(${value})`);
  if (typeof node.value === "string") yield* [...othersFor(node.value), ""].map((word) => `"${word}"`);
  if (node.type === "MemberExpression" && !node.computed)
    yield* othersFor(node.property.name).map((name) => `${textOf(node.object)}.${name}`);
  if (node.computed && node.object?.computed)
    yield `${textOf(node.object.object)}[${textOf(node.property)}][${textOf(node.object.property)}]`;
  if (text === "maze[0]" && parent.property?.name === "length") yield "maze";
  if (node.type === "BinaryExpression" || node.type === "LogicalExpression") {
    const [left, right] = [node.left, node.right].map((side) => `(${textOf(side)})`);
    yield* [left, right, ...othersFor(node.operator).map((sign) => `(${left} ${sign} ${right})`)];
  }
  if (node.operator === "!") yield textOf(node.argument);
  if (node.type === "ContinueStatement") yield "break;";
  if (node.type === "ExpressionStatement") yield ";";
  if (node.type === "ReturnStatement") yield `${textOf(node.argument)};`;
}

function visitAll(source, visit) {
  fullAncestor(parse(source, { ecmaVersion: 2022, locations: true }), (node, _, path) =>
    visit(node, path.at(-2)),
  );
}

/** Makes a solution into what `memoryHost` takes. Each loop and each function counts its steps. */
export function compile(source, names = ["canEscape", "escapeRoute"]) {
  const code = new MagicString(source);
  visitAll(source, ({ type, body }) => {
    if (/^(For|While)/.test(type)) code.prependRight(body.start, "{ step(); ").appendLeft(body.end, " }");
    if (type === "FunctionDeclaration") code.appendLeft(body.start + 1, "step();");
  });
  return new Function(
    "step",
    "print",
    `"use strict"; const console = { log: (text) => print(text + "\\n") }; ${code}; return { ${names} };`,
  );
}

export const mutantsOf = (style) => mutantsIn(style, STYLES[style]);

/** Each mutant differs from the source in one place. */
export function mutantsIn(style, source, names) {
  const textOf = (node) => source.slice(node.start, node.end);
  const mutants = new Map();
  visitAll(source, (node, parent) => {
    // To rename a variable where it is declared is no mistake of logic.
    if (parent?.id === node || parent?.type === "ArrayPattern" || parent?.params?.includes(node)) return;
    for (const to of changesTo(node, parent, textOf)) {
      const changed = source.slice(0, node.start) + to + source.slice(node.end);
      const { line, column } = node.loc.start;
      const where = source.split("\n")[line - 1].trim();
      const name = `${style} ${line}:${column} ${textOf(node)} -> ${to}`;
      mutants.set(changed, { name, from: textOf(node), to, where, define: compile(changed, names) });
    }
  });
  return [...mutants.values()];
}
