import { type Board, beside, isExit, isOpen } from "../../shared/board.js";
import { Recorder, type Recording } from "./recording.js";

const SIDES = [0, 1, 2, 3];
/** In clockwise quarters: right, straight on, left, back. */
const TURNS = [1, 0, 3, 2];

export function wallFollower(board: Board): Recording {
  const recorder = new Recorder(board);
  const path = [board.start];
  let cell = board.start;
  recorder.visit(cell);

  const walk = (side: number): void => {
    cell = beside(board, cell, side);
    if (cell === path.at(-2)) {
      path.pop();
      recorder.backtrack();
    } else {
      path.push(cell);
      recorder.visit(cell);
    }
  };
  const wallSide = (): number => SIDES.findIndex((side) => !isOpen(board, cell, side));

  // In the open there is no wall to hold, so it first walks north to one.
  while (wallSide() < 0 && !isExit(board, cell)) walk(0);

  let heading = (wallSide() + 3) % 4;
  let firstMove: { cell: number; side: number } | undefined;
  while (!isExit(board, cell)) {
    const side = TURNS.map((turn) => (heading + turn) % 4).find((way) => isOpen(board, cell, way));
    // Each move decides the next, so once the first comes round again they all will.
    if (side === undefined || (firstMove?.cell === cell && firstMove.side === side)) break;
    firstMove ??= { cell, side };
    heading = side;
    walk(side);
  }
  return recorder.finish("gave-up");
}
