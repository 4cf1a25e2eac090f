// Turns coordinates that a file states into cells. A bare pair may be (row, column) or (x, y), and count from 0 or 1.
import { AdvisedError } from "../../maze/advice.js";
import { type Cell, cellName } from "../../maze/direction.js";
import { type Grid, indexAt, NONE } from "../../maze/grid.js";
import type { End, Reading, StatedEnd } from "../format.js";
import { give } from "../shared/advice.js";
import { isFloor, optionFor } from "./places.js";

type Cells = Partial<Record<End, Cell[]>>;

export interface Stated {
  /** The ways to take the numbers that put every end on the floor. */
  ways: Cells[];
  doubt?: string;
  /** Whether the ends may be somewhere else altogether. */
  isUnread?: boolean;
}

/** What the statements say of the `missing` ends. It throws if they are clear, but cannot be true of this reading. */
export function statedWays(all: readonly StatedEnd[], missing: readonly End[], reading: Reading): Stated {
  const { grid } = reading;
  const isUnsaid = (end: End): boolean => !all.some(({ role }) => role === end);
  // Numbers with no name give the first end that is missing.
  const unnamed = missing.find(isUnsaid) ?? missing[0];
  const relevant = all
    .map((stated) => ({ ...stated, role: stated.role === "either" ? unnamed : stated.role }))
    .filter(({ role }) => missing.includes(role))
    .filter((stated) => !stated.isDoubtful || fitting([stated], grid, 0).length > 0);
  const isReadable = ({ role, pairs }: StatedEnd): boolean =>
    role === "start" ? pairs?.length === 1 : pairs !== undefined;
  const readable = missing.map((end) => relevant.filter((each) => each.role === end && isReadable(each)));
  const [first, last] = [0, -1].map((index) => readable.flatMap((each) => each.at(index) ?? []));
  const unread = relevant.find(
    (stated) =>
      !reading.takesStatedEnds ||
      stated.isDoubtful ||
      !first.some(({ role, pairs }) => role === stated.role && `${pairs}` === `${stated.pairs}`),
  );
  if (unread) {
    const ways = distinct([first, last].flatMap((each) => fitting(each, grid, 0)));
    return { ways, isUnread: true, doubt: `${unread.where} seems to say where the maze starts or ends.` };
  }
  if (first.length === 0) return { ways: [] };

  const { where } = first[0];
  const fromZero = fitting(first, grid, 0);
  const ways = fromZero.length > 0 ? fromZero : fitting(first, grid, 1);
  if (ways.length === 0) {
    const cells = cellsIn(ordersOf(first, grid, 0)[0])
      .slice(0, 4)
      .map(cellName);
    const problem = `${where} gives ${cells.join(" and ")}, but that is in a wall or outside the maze.`;
    throw new AdvisedError("bad-cell", problem, { advice: [give(...missing.map(optionFor))] });
  }
  if (ways.length > 1) return { ways, doubt: `${where} gives a pair that could be [row, col] or [x, y].` };
  // Of two bare pairs the start is the first, and so is the first of two gaps. Here those conventions disagree.
  const [{ start, exit }] = ways;
  if (first[0].isBare && start && exit && (exit[0].row - start[0].row || exit[0].col - start[0].col) < 0)
    return { ways: [...ways, { start: exit, exit: start }], doubt: `${where} may give the exit first.` };
  const leavesMaze = (way: Cells): boolean =>
    cellsIn(way).some(({ row, col }) => indexAt(grid, row, col) === NONE);
  const isSure = fromZero.length > 0 || (first.length > 1 && ordersOf(first, grid, 0).every(leavesMaze));
  return isSure ? { ways } : { ways, doubt: `${where} gives numbers that fit only if they count from 1.` };
}

function ordersOf(statements: readonly StatedEnd[], { rows, cols }: Grid, origin: number): Cells[] {
  const along = (index: number, length: number): number => (index < 0 ? length + index : index - origin);
  return [true, false].map((rowFirst) => {
    const cellsOf = ({ pairs = [], isRowFirst }: StatedEnd): Cell[] =>
      pairs
        .map(([a, b]) => (rowFirst || isRowFirst ? [a, b] : [b, a]))
        .map(([row, col]) => ({ row: along(row, rows), col: along(col, cols) }));
    return Object.fromEntries(statements.map((stated) => [stated.role, cellsOf(stated)]));
  });
}

function fitting(statements: readonly StatedEnd[], grid: Grid, origin: number): Cells[] {
  const ways = statements.length > 0 ? ordersOf(statements, grid, origin) : [];
  return distinct(ways.filter((way) => cellsIn(way).every((cell) => isFloor(grid, cell))));
}

function cellsIn(way: Cells): Cell[] {
  return Object.values(way).flat();
}

function distinct(ways: readonly Cells[]): Cells[] {
  return [...new Map(ways.map((way) => [JSON.stringify(way), way])).values()];
}
