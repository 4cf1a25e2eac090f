// Turns coordinates that a file states into cells. A bare pair may be (row, column) or (x, y).
import { type Advice, AdvisedError } from "../../../maze/advice.js";
import { type Cell, cellName } from "../../../maze/direction.js";
import { type Grid, indexAt, NONE, SOLID } from "../../../maze/grid.js";
import type { Context, Draft, Pair, StatedEnd } from "../../format.js";
import { give } from "../advice.js";

interface Ends {
  start?: Cell;
  exits?: readonly Cell[];
}

/** One way to take the numbers, and the ends that it gives. */
interface Reading extends Ends {
  name: string;
}

/** The statements to go by, if there are any. */
interface Statements {
  start?: StatedEnd;
  exit?: StatedEnd;
}

/** Fills in the ends that are not `known` yet. It refuses a statement that it cannot read, and does not guess. */
export function withStatedEnds(known: Ends, draft: Draft, context: Context): Ends {
  const entrance = markPointedAt(draft, context.statedEnds);
  if (entrance) return { start: known.start ?? entrance, exits: context.options.exits };
  const missing = [...(known.start ? [] : ["start"]), ...(known.exits ? [] : ["exits"])];
  if (missing.length === 0) return known;
  const statements = statementsFor(known, draft, context.statedEnds, missing);
  const used = [statements.start ?? [], statements.exit ?? []].flat();
  if (used.length === 0) return known;

  const readings = readingsOf(statements, draft.grid);
  const [chosen, other] = readings.filter((reading) => fits(reading, draft.grid));
  if (!chosen) {
    const fault = `${used[0].where} gives ${nameCells(readings[0])}, but that is in a wall or outside the maze.`;
    throw new AdvisedError("bad-cell", fault, { advice: [give(...missing)] });
  }
  const isEitherOrder = other && `${cellsIn(chosen).map(cellName)}` === `${cellsIn(other).map(cellName)}`;
  if (other && !isEitherOrder && !used[0].leansRowFirst) {
    const fault = `${used[0].where} gives a pair that could be [row, col] or [x, y].`;
    throw new AdvisedError("ambiguous", fault, { advice: readings.map((each) => adviceFor(each, missing)) });
  }
  if (!isEitherOrder || !used.every((stated) => stated.isKey)) {
    const start = chosen.start && `the start ${cellName(chosen.start)}`;
    const exit = chosen.exits && `the exit ${nameCells({ exits: chosen.exits })}`;
    const why = other ? "They were read as" : "Its numbers fit only as";
    const how = isEitherOrder && !chosen.name.includes("1") ? "" : ` ${why} ${chosen.name}.`;
    context.note(`Took ${[start, exit].filter(Boolean).join(" and ")} from the file's own words.${how}`);
  }
  return { start: known.start ?? chosen.start, exits: known.exits ?? chosen.exits };
}

/** Numbers with no name that point at the only mark say where to start, even if the mark is E, for "entrance". */
function markPointedAt({ starts, exits }: Draft, statedEnds: readonly StatedEnd[]): Cell | undefined {
  if (starts.length + exits.length !== 1 || statedEnds.length !== 1) return undefined;
  const [[mark], [{ role, pairs = [] }]] = [[...starts, ...exits], statedEnds];
  const isAtMark = ([a, b]: Pair): boolean => [`${a},${b}`, `${b},${a}`].includes(`${mark.row},${mark.col}`);
  return role === "either" && pairs.some(isAtMark) ? mark : undefined;
}

function statementsFor(known: Ends, draft: Draft, all: readonly StatedEnd[], missing: string[]): Statements {
  // Numbers with no name give the start, unless that is known already.
  const roleOf = ({ role }: StatedEnd): string => (role !== "either" ? role : known.start ? "exit" : "start");
  const starts = known.start ? [] : all.filter((stated) => roleOf(stated) === "start");
  const exits = known.exits ? [] : all.filter((stated) => roleOf(stated) === "exit");
  const isUnclear = (stated: StatedEnd, _: number, [first]: StatedEnd[]): boolean =>
    !stated.pairs || `${stated.pairs}` !== `${first.pairs}`;
  const unread =
    all.find(({ role, pairs }) => !draft.takesStatedEnds || (role === "either" && !pairs)) ??
    starts.find(isUnclear) ??
    starts.find(({ pairs }) => pairs?.length !== 1) ??
    exits.find(isUnclear);
  if (!unread) return { start: starts[0], exit: exits[0] };
  const fault = `${unread.where} seems to say where the maze starts or ends, in a way that cannot be read.`;
  throw new AdvisedError("ambiguous", fault, { advice: [give(...missing)] });
}

/** Both orders. They count from 1 only if counting from 0 would leave the maze. */
function readingsOf({ start, exit }: Statements, grid: Grid): Reading[] {
  const [fromZero, fromOne] = [0, 1].map((origin) =>
    ["row and column", "x and y"].map((order) => {
      const along = (index: number, length: number): number => (index < 0 ? length + index : index - origin);
      const cellsOf = (stated?: StatedEnd): Cell[] | undefined =>
        stated?.pairs?.map(([a, b]) => {
          const [row, col] = order === "x and y" && !stated.isRowFirst ? [b, a] : [a, b];
          return { row: along(row, grid.rows), col: along(col, grid.cols) };
        });
      return {
        name: origin ? `${order}, counted from 1` : order,
        start: cellsOf(start)?.[0],
        exits: cellsOf(exit),
      };
    }),
  );
  const leavesMaze = (ends: Ends): boolean =>
    cellsIn(ends).some(({ row, col }) => indexAt(grid, row, col) === NONE);
  return start && exit && fromZero.every(leavesMaze) && fromOne.some((ends) => fits(ends, grid))
    ? fromOne
    : fromZero;
}

function cellsIn({ start, exits = [] }: Ends): Cell[] {
  return start ? [start, ...exits] : [...exits];
}

function nameCells(ends: Ends): string {
  return cellsIn(ends).slice(0, 4).map(cellName).join(" and ");
}

function fits(ends: Ends, grid: Grid): boolean {
  return cellsIn(ends).every((cell) => isFloor(grid, cell));
}

function isFloor(grid: Grid, { row, col }: Cell): boolean {
  const at = indexAt(grid, row, col);
  return at !== NONE && !(grid.cells[at] & SOLID);
}

function adviceFor({ name, start, exits = [] }: Reading, missing: readonly string[]): Advice {
  const option = (name: string, { row, col }: Cell): Advice["options"][number] => ({
    name,
    value: `${row},${col}`,
  });
  const options = [
    ...(start ? [option("start", start)] : []),
    ...exits.slice(0, 12).map((exit) => option("exits", exit)),
  ];
  return {
    when: `If the numbers are ${name}`,
    options: options.length > 0 ? options : give(...missing).options,
  };
}
