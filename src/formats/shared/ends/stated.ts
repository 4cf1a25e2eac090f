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

const ORDERS = [
  { name: "row and column", cellOf: ([row, col]: Pair): Cell => ({ row, col }) },
  { name: "x and y", cellOf: ([col, row]: Pair): Cell => ({ row, col }) },
];

/** Fills in the ends that are not `known` yet. It refuses a statement that it cannot read, and does not guess. */
export function withStatedEnds(known: Ends, draft: Draft, context: Context): Ends {
  const { statedEnds, note } = context;
  // Numbers with no name that point at the only mark say where to start, even if the mark is E, for "entrance".
  const [mark, ...otherMarks] = [...draft.starts, ...draft.exits];
  const isAtMark = ({ role, pairs = [] }: StatedEnd): boolean =>
    role === "either" &&
    pairs.some((pair) => ORDERS.some(({ cellOf }) => cellName(cellOf(pair)) === cellName(mark)));
  if (mark && otherMarks.length === 0 && statedEnds.length === 1 && isAtMark(statedEnds[0])) {
    return { start: known.start ?? mark, exits: context.options.exits };
  }

  const missing = [...(known.start ? [] : ["start"]), ...(known.exits ? [] : ["exits"])];
  if (missing.length === 0 || statedEnds.length === 0) return known;
  const stating = (role: "start" | "exit"): StatedEnd[] =>
    statedEnds.filter(
      (stated) => stated.role === role || (stated.role === "either" && (role === "exit") === !!known.start),
    );
  const [starts, exits] = [known.start ? [] : stating("start"), known.exits ? [] : stating("exit")];
  const used = [...starts, ...exits];
  const differs = (stated: StatedEnd, _: number, all: StatedEnd[]): boolean =>
    `${stated.pairs}` !== `${all[0].pairs}`;
  const unread =
    statedEnds.find(
      (stated) =>
        !draft.takesStatedEnds || (!stated.pairs && (used.includes(stated) || stated.role === "either")),
    ) ??
    starts.find((stated) => stated.pairs?.length !== 1) ??
    starts.find(differs) ??
    exits.find(differs);
  if (unread) {
    const fault = `${unread.where} seems to say where the maze starts or ends, in a way that cannot be read.`;
    throw new AdvisedError("ambiguous", fault, { advice: [give(...missing)] });
  }
  if (used.length === 0) return known;

  const readingsFrom = (origin: number): (Ends & { name: string })[] =>
    ORDERS.map((order) => {
      const cellsOf = ([stated]: StatedEnd[]): Cell[] | undefined =>
        stated?.pairs?.map(([a, b]) =>
          (stated.isRowFirst ? ORDERS[0] : order).cellOf([a - origin, b - origin]),
        );
      const name = `${order.name}${origin ? ", counted from 1" : ""}`;
      return { name, start: cellsOf(starts)?.[0], exits: cellsOf(exits) };
    });
  const cellsIn = ({ start, exits = [] }: Ends): Cell[] => (start ? [start, ...exits] : [...exits]);
  const fits = (ends: Ends): boolean => cellsIn(ends).every((cell) => isFloor(draft.grid, cell));
  const isOutside = (ends: Ends): boolean =>
    cellsIn(ends).some(({ row, col }) => indexAt(draft.grid, row, col) === NONE);
  let readings = readingsFrom(0);
  if (starts.length > 0 && exits.length > 0 && readings.every(isOutside) && readingsFrom(1).some(fits))
    readings = readingsFrom(1);

  const [chosen, other] = readings.filter(fits);
  const names = (ends: Ends): string => cellsIn(ends).slice(0, 4).map(cellName).join(" and ");
  if (!chosen) {
    const fault = `${used[0].where} gives ${names(readings[0])}, but that is in a wall or outside the maze.`;
    throw new AdvisedError("bad-cell", fault, { advice: [give(...missing)] });
  }
  const isSame = other && `${cellsIn(chosen).map(cellName)}` === `${cellsIn(other).map(cellName)}`;
  if (other && !isSame) {
    const advice = readings.map((ends) => adviceFor(ends, missing));
    throw new AdvisedError("ambiguous", `${used[0].where} gives a pair that could be [row, col] or [x, y].`, {
      advice,
    });
  }
  if (!used.every((stated) => stated.isKey) || !isSame) {
    const took = [
      chosen.start && `the start ${cellName(chosen.start)}`,
      chosen.exits && `the exit ${names({ exits: chosen.exits })}`,
    ];
    const how = isSame && !chosen.name.includes("1") ? "" : ` Its numbers fit only as ${chosen.name}.`;
    note(`Took ${took.filter(Boolean).join(" and ")} from the file's own words.${how}`);
  }
  return { start: known.start ?? chosen.start, exits: known.exits ?? chosen.exits };
}

function isFloor(grid: Grid, { row, col }: Cell): boolean {
  const at = indexAt(grid, row, col);
  return at !== NONE && !(grid.cells[at] & SOLID);
}

function adviceFor({ name, start, exits = [] }: Ends & { name: string }, missing: readonly string[]): Advice {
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
