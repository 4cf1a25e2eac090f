// A picture of tiles is hard to trace, since its walls are as wide as its corridors, but easy to read as cells.
import type { Placement } from "../draw/paint.js";
import type { Picture, Pixel } from "../draw/picture.js";
import { decide } from "../formats/decide.js";
import type { Reading } from "../formats/format.js";
import { readPicture } from "../formats/kinds/picture/read.js";
import type { Cell } from "../maze/direction.js";
import { MazeError } from "../maze/error.js";
import { indexAt, NONE } from "../maze/grid.js";
import { mazeOf } from "../maze/maze.js";
import { routeToCells } from "../route/convert.js";
import { solve } from "../search/solve.js";
import type { Trace } from "./answers.js";
import type { TraceOptions } from "./options.js";

/** It is undefined if the picture is not tiles, or if they do not settle the ends. */
export function traceTiles(picture: Picture, { from, to, wall, margin }: TraceOptions): Trace | undefined {
  // Each reading counts its cells from its own corner, so a point is handed on as a mark, named after itself.
  const points = [from, to].filter((end) => typeof end === "object");
  const [start, exit] = [from, to].map((end) => (typeof end === "object" ? `at ${end}` : end));
  const options = { start, exits: exit === undefined ? undefined : [exit], wall, margin };
  const context = { options, legend: [], statedEnds: [], note: () => {} };
  function* readings(): Generator<Reading> {
    for (const reading of readPicture(picture, { options, bytes: new Uint8Array() })) {
      // Thin walls trace well, but only this reader knows wayout's own marks.
      if (reading.kind === "walls" && !reading.starts?.length) return;
      for (const point of points) {
        const cell = cellUnder(placementOf(reading), point);
        if (indexAt(reading.grid, cell.row, cell.col) !== NONE)
          reading.marks?.push({ name: `at ${point}`, cells: [cell] });
      }
      yield reading;
    }
  }

  try {
    const { grid, reading, notes } = decide(readings(), context, { ends: "needed" });
    const [maze, placement] = [mazeOf(grid), placementOf(reading)];
    const solution = solve(maze);
    const route = solution.escapable ? solution.route : undefined;
    const cells = routeToCells(route ?? [], maze.start as Cell);
    const turns = cells
      .filter((_, i) => route?.[i] !== route?.[i - 1])
      .map((cell) => middleOf(placement, cell));
    const [first, last] = [cells[0], route ? cells[cells.length - 1] : maze.exits[0]].map((cell, i) => {
      const end = [from, to][i];
      return typeof end === "object" ? end : middleOf(placement, cell);
    });
    const line = [first, ...turns, last].filter((point, i, all) => `${point}` !== `${all[i - 1]}`);
    const corridorWidth = placement.room;
    return { escapable: !!route, from: first, to: last, points: route ? line : [], corridorWidth, notes };
  } catch (error) {
    if (!(error instanceof MazeError)) throw error;
    // A question about the walls is the tracer's too. One about cells would mean nothing to its user.
    const settings = error.advice.flatMap(({ label, options }) => options.map(({ name }) => label && name));
    if (settings.length > 0 && settings.every((name) => name === "wall" || name === "margin")) throw error;
    return undefined;
  }
}

function placementOf({ picture }: Reading): Placement {
  return picture?.placement as Placement;
}

function cellUnder({ left, top, cellWidth, cellHeight }: Placement, [x, y]: Pixel): Cell {
  return { row: Math.floor((y + 0.5 - top) / cellHeight), col: Math.floor((x + 0.5 - left) / cellWidth) };
}

function middleOf({ left, top, cellWidth, cellHeight }: Placement, { row, col }: Cell): Pixel {
  return [
    Math.floor(left + (col + 0.5) * cellWidth + 0.25),
    Math.floor(top + (row + 0.5) * cellHeight + 0.25),
  ];
}
