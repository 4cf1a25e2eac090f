import { NONE } from "../../../src/maze/grid.js";
import { type Board, isExit, neighbours } from "../../shared/board.js";
import { Recorder, type Recording } from "./recording.js";

export function breadthFirst(board: Board): Recording {
  const recorder = new Recorder(board);
  const queue = [{ cell: board.start, fromStep: NONE }];
  for (const { cell, fromStep } of queue) {
    recorder.visit(cell, fromStep);
    if (isExit(board, cell)) break;
    for (const next of neighbours(board, cell)) {
      if (recorder.hasSeen(next)) continue;
      recorder.enqueue(next, queue.length);
      queue.push({ cell: next, fromStep: recorder.step });
    }
  }
  return recorder.finish("no-escape");
}
