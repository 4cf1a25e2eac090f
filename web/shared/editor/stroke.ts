import type { Changes, Passage } from "../../../src/maze/changes.js";
import { type Cell, DIRECTIONS, move } from "../../../src/maze/direction.js";
import { indexAt, NONE } from "../../../src/maze/grid.js";
import { gridOf } from "../../../src/maze/grid-of.js";
import type { Maze } from "../../../src/maze/maze.js";

export type Tool = "wall" | "block" | "start" | "exit";

/** A cell, and the side of it that the wall tool means. A spot that `digs` can only remove a wall. */
export type Spot = Passage & { digs?: boolean };

/** A maze that is being edited. */
export interface Draft {
  maze: Maze;
  /** The thin walls that blocks have covered, by `wallNumber`. They come back when the blocks are removed. */
  covered?: readonly number[];
}

/** One click or drag. Its first spot decides whether all of it adds or removes. */
export class Stroke {
  readonly #tool: Tool;
  #adds: boolean | undefined;

  constructor(tool: Tool) {
    this.#tool = tool;
  }

  /** The draft after passing over these spots, or undefined if they change nothing. */
  apply(draft: Draft, spots: readonly Spot[]): Draft | undefined {
    const { maze, covered } = draft;
    const grid = gridOf(maze);
    const allowed = spots.filter(
      (spot) => indexAt(grid, spot.row, spot.col) !== NONE && this.#isAllowed(maze, spot),
    );
    if (allowed.length === 0) return undefined;
    this.#adds ??= this.#tool === "start" || !(allowed[0].digs || this.#isThere(maze, allowed[0]));
    const changing = (this.#tool === "start" ? allowed.slice(-1) : allowed).filter(
      (spot) => this.#isThere(maze, spot) !== this.#adds,
    );
    if (changing.length === 0) return undefined;
    const covers = this.#tool === "block" && this.#adds;
    return {
      maze: maze.with(this.#changes(draft, changing)),
      covered: covers ? coverWalls(draft, changing) : covered,
    };
  }

  #isAllowed(maze: Maze, spot: Spot): boolean {
    if (this.#tool === "block") return !isAmong([maze.start], spot) && !isAmong(maze.exits, spot);
    return this.#tool === "wall" ? isBetweenFloors(maze, spot) : !maze.isSolid(spot);
  }

  #isThere(maze: Maze, spot: Spot): boolean {
    if (this.#tool === "wall") return !maze.canMove(spot, spot.direction);
    if (this.#tool === "block") return maze.isSolid(spot);
    return isAmong(this.#tool === "start" ? [maze.start] : maze.exits, spot);
  }

  #changes(draft: Draft, spots: Spot[]): Changes {
    const { exits } = draft.maze;
    switch (this.#tool) {
      case "wall":
        return this.#adds ? { close: spots } : { open: spots };
      case "block":
        return this.#adds ? { solid: spots } : { floor: spots, close: wallsUnder(draft, spots) };
      case "start":
        return { start: spots[0] };
      case "exit":
        return { exits: this.#adds ? [...exits, ...spots] : exits.filter((exit) => !isAmong(spots, exit)) };
    }
  }
}

/** Adds the walls around these cells to those that are covered, before the cells become blocks. */
function coverWalls({ maze, covered }: Draft, cells: readonly Cell[]): number[] {
  const walls = new Set(covered);
  for (const side of cells.flatMap(sidesOf).filter((each) => isBetweenFloors(maze, each))) {
    if (maze.canMove(side, side.direction)) walls.delete(wallNumber(maze, side));
    else walls.add(wallNumber(maze, side));
  }
  return [...walls];
}

function wallsUnder({ maze, covered }: Draft, cells: readonly Cell[]): Passage[] {
  const walls = new Set(covered);
  return cells.flatMap(sidesOf).filter((side) => walls.has(wallNumber(maze, side)));
}

/** The same from both sides: twice the index of the cell to its south or east, plus 1 if it is to the east. */
function wallNumber({ cols }: Maze, side: Passage): number {
  const { row, col } = ["south", "east"].includes(side.direction) ? move(side, side.direction) : side;
  return 2 * (row * cols + col) + (DIRECTIONS.indexOf(side.direction) % 2);
}

const sidesOf = ({ row, col }: Cell): Passage[] => DIRECTIONS.map((direction) => ({ row, col, direction }));

function isBetweenFloors(maze: Maze, side: Passage): boolean {
  return !maze.isSolid(side) && !maze.isSolid(move(side, side.direction));
}

function isAmong(cells: readonly (Cell | null)[], { row, col }: Cell): boolean {
  return cells.some((cell) => cell?.row === row && cell.col === col);
}
