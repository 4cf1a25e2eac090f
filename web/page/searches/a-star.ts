import { distances, Maze } from "../../../src/index.js";
import { cellAt, NONE } from "../../../src/maze/grid.js";
import { type Board, isExit, neighbours } from "../../shared/board.js";
import { NEVER, Recorder, type Recording } from "./recording.js";

export function aStar(board: Board): Recording {
  const recorder = new Recorder(board);
  const guess = guesser(board);
  const stepsTo = new Int32Array(board.cells.length).fill(NEVER);
  stepsTo[board.start] = 0;
  // Estimates are whole numbers and never fall, so a list for each serves as the priority queue.
  const byEstimate: { cell: number; fromStep: number }[][] = [];
  byEstimate[guess(board.start)] = [{ cell: board.start, fromStep: NONE }];

  for (let lowest = 0; lowest < byEstimate.length; ) {
    const entry = byEstimate[lowest]?.pop();
    if (!entry) lowest++;
    if (!entry || recorder.hasVisited(entry.cell)) continue;
    const { cell, fromStep } = entry;
    recorder.visit(cell, fromStep);
    if (isExit(board, cell)) break;
    for (const next of neighbours(board, cell)) {
      if (stepsTo[next] <= stepsTo[cell] + 1) continue;
      stepsTo[next] = stepsTo[cell] + 1;
      const estimate = stepsTo[next] + guess(next);
      recorder.enqueue(next, estimate);
      byEstimate[estimate] ??= [];
      byEstimate[estimate].push({ cell: next, fromStep: recorder.step });
    }
  }
  return recorder.finish("no-escape");
}

/** The steps from a cell to the nearest exit if there were no walls, which is never too many. */
function guesser(board: Board): (cell: number) => number {
  const emptyRoom = Maze.fromTiles(new Array(board.rows).fill(new Uint8Array(board.cols)));
  const toExit = distances(emptyRoom, { from: board.exits.map((exit) => cellAt(board, exit)) });
  return (cell) => toExit.distance(cellAt(board, cell)) ?? 0;
}
