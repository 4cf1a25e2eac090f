// A size, and then the coordinates of each tile that is wall, under a heading such as "obstacles".

import { MazeError } from "../../maze/error.js";
import { joinFloor } from "../../maze/from-tiles.js";
import { newGrid, SOLID } from "../../maze/grid.js";
import { checkLimit, LIMITS } from "../../maze/limits.js";
import { type Context, type Draft, type Format, lineError, type Pair, type Source } from "../format.js";
import { isBlank } from "../shared/beside/captions.js";
import { endsStatedIn } from "../shared/beside/statements.js";
import type { Line } from "../shared/decode.js";
import { roleNamedBy } from "../shared/marks.js";

const PAIR = /^\s*[([]?(\d{1,9})(?: *[,;] *|\s+)(\d{1,9})[)\]]?[,;]?\s*$/;

function headingOf({ lines }: Source): Line | undefined {
  return lines.slice(0, 20).find(({ text, number }) => {
    const next = lines[number]?.text ?? "";
    return (
      text.length < 40 && roleNamedBy(text.replace(/[\s:#]/g, "")) === "wall" && PAIR.test(next.slice(0, 40))
    );
  });
}

export const wallList: Format = {
  claims: (source) => headingOf(source) !== undefined,

  read(source) {
    const heading = headingOf(source);
    if (!heading)
      throw lineError(
        1,
        'should begin a size, a heading such as "walls", and a pair of numbers for each wall.',
      );
    checkLimit(source.lines.length, LIMITS.marks, "lines", "The list of walls");
    const below = source.lines.slice(heading.number).filter((line) => !isBlank(line));
    const count = below.findLastIndex(({ text }) => PAIR.test(text)) + 1;
    const walls = below.slice(0, count).map(({ number, text }): Pair => {
      const [, a, b] = PAIR.exec(text) ?? [];
      if (a === undefined) throw lineError(number, "is in the list of walls, but is not a pair of numbers.");
      return [Number(a), Number(b)];
    });

    const sizes: number[] = [];
    const others = [...source.lines.slice(0, heading.number), ...below.slice(count)];
    for (const { number, text } of others) {
      const stated = endsStatedIn(text, () => `Line ${number}`);
      source.statedEnds.push(...stated);
      if (stated.length === 0) sizes.push(...(text.slice(0, 200).match(/\d+/g) ?? []).map(Number));
    }
    if (sizes.length < 1 || sizes.length > 2)
      throw lineError(
        heading.number,
        "lists walls, but the size is unclear. Give just the rows and columns above it.",
      );
    const [first, second = first] = sizes;
    const isWidthFirst = others.some(({ text }) => /^\W*width/i.test(text));
    return draftFromWallList({ size: [first, second], isWidthFirst, walls }, source);
  },
};

export interface WallList {
  size: Pair;
  /** Whoever gives a width and a height writes x and y. Otherwise each pair is a row and a column. */
  isWidthFirst: boolean;
  walls: readonly Pair[];
}

export function draftFromWallList({ size, isWidthFirst, walls }: WallList, context: Context): Draft {
  const pairs = [...walls, ...context.statedEnds.flatMap((stated) => stated.pairs ?? [])];
  const fitsFrom = (origin: number): boolean =>
    pairs.every((pair) => pair.every((index, axis) => index >= origin && index - origin < size[axis]));
  const origin = [0, 1].find(fitsFrom);
  if (origin === undefined)
    throw new MazeError(
      "bad-file",
      `The walls and ends do not all lie within the size, ${size.join(" by ")}. Give each pair in the same order as the size.`,
    );

  const rowFirst = ([a, b]: Pair, from = origin): Pair =>
    isWidthFirst ? [b - from, a - from] : [a - from, b - from];
  const grid = newGrid(...rowFirst(size, 0));
  for (const [row, col] of walls.map((pair) => rowFirst(pair))) grid.cells[row * grid.cols + col] = SOLID;
  joinFloor(grid);
  for (const stated of context.statedEnds.filter(({ isRowFirst }) => !isRowFirst))
    Object.assign(stated, { pairs: stated.pairs?.map((pair) => rowFirst(pair)), isRowFirst: true });
  context.note(
    `Read each pair of numbers as ${isWidthFirst ? "x and y" : "a row and a column"}, counted from ${origin}.`,
  );
  return { grid, kind: "map", starts: [], exits: [], takesStatedEnds: true };
}
