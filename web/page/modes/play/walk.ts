import { NONE } from "../../../../src/maze/grid.js";
import { type Board, beside, isExit, isOpen } from "../../../shared/board.js";

/** The steps that the player has taken from the start. */
export class Walk {
  /** The side that each step went out by. */
  readonly sides: number[] = [];
  /** The cells from the start to the player, without the dead ends that were walked back out of. */
  readonly path: number[];
  readonly visited: Set<number>;
  readonly #board: Board;

  /** Takes as many of these steps as the board allows, since it may have been edited since they were taken. */
  constructor(board: Board, sides: readonly number[] = []) {
    this.#board = board;
    this.path = board.start === NONE ? [] : [board.start];
    this.visited = new Set(this.path);
    for (const side of sides) if (!this.step(side)) break;
  }

  /** Where the player stands, or NONE in a maze with no start. */
  get here(): number {
    return this.path.at(-1) ?? NONE;
  }

  get canMove(): boolean {
    return this.here !== NONE && !isExit(this.#board, this.here);
  }

  /** Returns whether the step could be taken. */
  step(side: number): boolean {
    if (!this.canMove || !isOpen(this.#board, this.here, side)) return false;
    const to = beside(this.#board, this.here, side);
    if (to === this.path.at(-2)) this.path.pop();
    else this.path.push(to);
    this.sides.push(side);
    this.visited.add(to);
    return true;
  }
}
