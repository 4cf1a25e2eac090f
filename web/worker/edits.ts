import { type Cell, type Changes, type Direction, type Maze, move } from "wayout";
import { contains } from "../board.js";

export type Tool = "wall" | "block" | "start" | "exit";

/** A cell, and the side of it that the wall tool means. */
export type Spot = Cell & { direction: Direction };

/** One click or drag. Its first spot decides whether all of it adds or removes. */
export class Stroke {
  readonly #tool: Tool;
  #adds: boolean | undefined;

  constructor(tool: Tool) {
    this.#tool = tool;
  }

  /** The maze after passing over these spots: the same object if they change nothing. */
  apply(maze: Maze, spots: readonly Spot[]): Maze {
    const allowed = spots.filter((spot) => contains(maze, spot) && this.#isAllowed(maze, spot));
    if (allowed.length === 0) return maze;
    this.#adds ??= this.#tool === "start" || !this.#isThere(maze, allowed[0]);
    const changing = (this.#tool === "start" ? allowed.slice(-1) : allowed).filter(
      (spot) => this.#isThere(maze, spot) !== this.#adds,
    );
    return changing.length > 0 ? maze.with(this.#changes(maze, changing)) : maze;
  }

  #isAllowed(maze: Maze, spot: Spot): boolean {
    if (this.#tool === "block") return !isAmong([maze.start], spot) && !isAmong(maze.exits, spot);
    return !maze.isSolid(spot) && (this.#tool !== "wall" || !maze.isSolid(move(spot, spot.direction)));
  }

  #isThere(maze: Maze, spot: Spot): boolean {
    if (this.#tool === "wall") return !maze.canMove(spot, spot.direction);
    if (this.#tool === "block") return maze.isSolid(spot);
    return isAmong(this.#tool === "start" ? [maze.start] : maze.exits, spot);
  }

  #changes({ exits }: Maze, spots: Spot[]): Changes {
    switch (this.#tool) {
      case "wall":
        return this.#adds ? { close: spots } : { open: spots };
      case "block":
        return this.#adds ? { solid: spots } : { floor: spots };
      case "start":
        return { start: spots[0] };
      case "exit":
        return { exits: this.#adds ? [...exits, ...spots] : exits.filter((exit) => !isAmong(spots, exit)) };
    }
  }
}

function isAmong(cells: readonly (Cell | null)[], { row, col }: Cell): boolean {
  return cells.some((cell) => cell?.row === row && cell.col === col);
}
