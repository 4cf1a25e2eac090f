// Each texture turns a grid with every wall up into a perfect maze: one route between any two cells.
import { COL_STEP, ROW_STEP } from "../maze/direction.js";
import { MazeError } from "../maze/error.js";
import { joinFloor } from "../maze/from-tiles.js";
import { closePassage, type Grid, NONE, neighbour, offsetsOf, openPassage, PASSAGES } from "../maze/grid.js";
import { LIMITS } from "../maze/limits.js";
import { DisjointSets } from "../search/disjoint-sets.js";
import type { Random } from "./random.js";

export type Texture = "backtracker" | "wilson" | "kruskal" | "prim" | "division";

export const TEXTURES: Record<Texture, (grid: Grid, random: Random) => void> = {
  backtracker,
  wilson,
  kruskal,
  prim,
  division,
};

/** Long winding corridors. The way back is kept in each cell's top two bits, so it needs no stack. */
function backtracker(grid: Grid, random: Random): void {
  const { rows, cols, cells } = grid;
  const offsets = offsetsOf(grid);
  const choices = new Uint8Array(4);
  for (let at = 0, row = 0, col = 0; ; ) {
    let count = 0;
    if (row > 0 && cells[at - cols] === 0) choices[count++] = 0;
    if (col < cols - 1 && cells[at + 1] === 0) choices[count++] = 1;
    if (row < rows - 1 && cells[at + cols] === 0) choices[count++] = 2;
    if (col > 0 && cells[at - 1] === 0) choices[count++] = 3;
    let side: number;
    if (count > 0) {
      side = choices[random(count)];
      openPassage(grid, at, at + offsets[side], side);
      cells[at + offsets[side]] |= (side ^ 2) << 6;
    } else if (at === 0) {
      return;
    } else {
      side = cells[at] >> 6;
      cells[at] &= PASSAGES;
    }
    at += offsets[side];
    row += ROW_STEP[side];
    col += COL_STEP[side];
  }
}

/** Every perfect maze is equally likely. Each cell wanders until it meets the maze; its loops are dropped. */
function wilson(grid: Grid, random: Random): void {
  const { rows, cols, cells } = grid;
  if (Math.max(rows, cols) > LIMITS.wilsonSide) {
    throw new MazeError(
      "too-large",
      `The wilson texture takes too long on a side of more than ${LIMITS.wilsonSide} cells. Use kruskal, which looks much the same.`,
    );
  }
  const offsets = offsetsOf(grid);
  const IN_MAZE = 4;
  // Each cell's neighbours, as passage bits, so that the wandering needs no test for the edge.
  const room = { ...grid, cells: new Uint8Array(cells.length) };
  joinFloor(room);
  const sides = room.cells;
  // Remembering only the side by which a cell was last left is what drops the loops.
  const leftBy = new Uint8Array(cells.length);
  leftBy[0] = IN_MAZE;
  // Any order of cells is fair, but this one is part of each seed's maze.
  for (let i = 0; i < cells.length; i++) {
    const first = rows >= cols ? i : (i % rows) * cols + Math.floor(i / rows);
    for (let at = first; leftBy[at] !== IN_MAZE; ) {
      const side = random(4);
      leftBy[at] = side;
      at += offsets[side] * ((sides[at] >> side) & 1);
    }
    for (let at = first; leftBy[at] !== IN_MAZE; ) {
      const side = leftBy[at];
      leftBy[at] = IN_MAZE;
      openPassage(grid, at, at + offsets[side], side);
      at += offsets[side];
    }
  }
}

/** Many short dead ends. Walls fall in a random order, unless their two cells are joined already. */
function kruskal(grid: Grid, random: Random): void {
  const size = grid.cells.length;
  const sets = new DisjointSets(size);
  // Wall `2 * cell` is that cell's east side, and the next is its south side.
  const walls = new Int32Array(2 * size).map((_, wall) => wall);
  for (let left = walls.length; left > 0; left--) {
    const pick = random(left);
    const wall = walls[pick];
    walls[pick] = walls[left - 1];
    const at = wall >> 1;
    const side = 1 + (wall & 1);
    const next = neighbour(grid, at, side);
    if (next !== NONE && sets.join(at, next)) openPassage(grid, at, next, side);
  }
}

/** Branches that radiate from one spot. A random cell at the maze's rim joins it, again and again. */
function prim(grid: Grid, random: Random): void {
  const size = grid.cells.length;
  const ON_RIM = 1;
  const IN_MAZE = 2;
  const states = new Uint8Array(size);
  const rim = [random(size)];
  while (rim.length > 0) {
    const pick = random(rim.length);
    const at = rim[pick];
    rim[pick] = rim[rim.length - 1];
    rim.pop();
    states[at] = IN_MAZE;
    const choices: number[] = [];
    for (let side = 0; side < 4; side++) {
      const next = neighbour(grid, at, side);
      if (next === NONE || states[next] === ON_RIM) continue;
      if (states[next] === IN_MAZE) {
        choices.push(side);
      } else {
        states[next] = ON_RIM;
        rim.push(next);
      }
    }
    if (choices.length === 0) continue;
    const side = choices[random(choices.length)];
    openPassage(grid, at, neighbour(grid, at, side), side);
  }
}

/** Long straight walls. One open room is split by a wall with one door, and then so is each half. */
function division(grid: Grid, random: Random): void {
  const { cols } = grid;
  joinFloor(grid);
  const rooms = [{ corner: 0, height: grid.rows, width: cols }];
  for (let room = rooms.pop(); room; room = rooms.pop()) {
    const { corner, height, width } = room;
    if (height === 1 || width === 1) continue;
    const level = height === width ? random(2) === 0 : height > width;
    const [span, length, across, along] = level ? [height, width, cols, 1] : [width, height, 1, cols];
    const cut = 1 + random(span - 1);
    const door = random(length);
    const beyond = corner + cut * across;
    for (let i = 0; i < length; i++) {
      if (i !== door) closePassage(grid, beyond + i * along, beyond + i * along - across, level ? 0 : 3);
    }
    if (level) rooms.push({ corner, height: cut, width }, { corner: beyond, height: height - cut, width });
    else rooms.push({ corner, height, width: cut }, { corner: beyond, height, width: width - cut });
  }
}
