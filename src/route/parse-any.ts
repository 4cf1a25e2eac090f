// The two ways of writing a route that depend on where it begins: as cells, and as a robot's moves.
import {
  type Cell,
  COL_STEP,
  cellName,
  DIRECTIONS,
  type Direction,
  ROW_STEP,
  sideOf,
} from "../maze/direction.js";
import { MazeError, show } from "../maze/error.js";
import { checkLimit, LIMITS } from "../maze/limits.js";
import { parseRoute } from "./parse.js";

const CELL = /[([] *(\d{1,9}) *, *(\d{1,9}) *[)\]]/g;

export function isMoves(text: string): boolean {
  return /\bforward\b/i.test(text);
}

/** Reads a route in any style that `wayout solve --route` writes. */
export function parseAnyRoute(text: string, start: Cell, heading: Direction): Direction[] {
  if (isMoves(text)) return parseMoves(text, heading);
  return /^[\s[(]*[([] *\d+ *, *\d+ *[)\]]/.test(text.slice(0, 200))
    ? parseCells(text, start)
    : parseRoute(text);
}

function parseMoves(text: string, heading: Direction): Direction[] {
  const route: Direction[] = [];
  let facing = sideOf(heading, "The heading");
  for (const [word] of text.matchAll(/[^\s,;'"[\]()]+/g)) {
    const move = word.toLowerCase();
    if (move === "forward") addStep(route, facing);
    else if (move === "left" || move === "right") facing = (facing + (move === "left" ? 3 : 1)) % 4;
    else
      throw new MazeError(
        "bad-route",
        `The route has ${show(word)} among its moves. Each must be forward, left or right.`,
      );
  }
  return route;
}

function parseCells(text: string, start: Cell): Direction[] {
  const route: Direction[] = [];
  let previous: Cell | undefined;
  let read = 0;
  const checkBetween = (to: number): void => {
    const stray = /[^\s,;[\]()>→-]+/.exec(text.slice(read, to))?.[0];
    if (stray)
      throw new MazeError(
        "bad-route",
        `The route has ${show(stray)} among its cells. Write each as (ROW,COL).`,
      );
  };
  for (const { 0: written, 1: row, 2: col, index } of text.matchAll(CELL)) {
    checkBetween(index);
    read = index + written.length;
    const cell = { row: Number(row), col: Number(col) };
    if (previous) addStep(route, sideBetween(previous, cell));
    else if (cellName(cell) !== cellName(start)) {
      const fault = `The route begins at ${cellName(cell)}, but the maze starts at ${cellName(start)}.`;
      throw new MazeError("bad-route", `${fault} List every cell as (ROW,COL), from the start on.`);
    }
    previous = cell;
  }
  checkBetween(text.length);
  return route;
}

function sideBetween(from: Cell, to: Cell): number {
  const side = DIRECTIONS.findIndex(
    (_, each) => from.row + ROW_STEP[each] === to.row && from.col + COL_STEP[each] === to.col,
  );
  if (side >= 0) return side;
  const fault = `The route goes from ${cellName(from)} to ${cellName(to)}, which is not next to it.`;
  throw new MazeError("bad-route", `${fault} List every cell on the way.`, { cells: [from, to] });
}

function addStep(route: Direction[], side: number): void {
  checkLimit(route.push(DIRECTIONS[side]), LIMITS.routeSteps, "steps or more", "The route");
}
