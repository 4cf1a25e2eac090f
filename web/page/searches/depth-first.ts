import { type Board, isExit, neighbours } from "../../shared/board.js";
import { Recorder, type Recording } from "./recording.js";

export function depthFirst(board: Board): Recording {
  const recorder = new Recorder(board);
  const stack = [board.start];
  recorder.visit(board.start);
  for (let cell = board.start; !isExit(board, cell); cell = stack[stack.length - 1]) {
    const untried = neighbours(board, cell).filter((next) => !recorder.hasVisited(next));
    for (const next of untried) recorder.see(next);
    if (untried.length > 0) {
      stack.push(untried[0]);
      recorder.visit(untried[0]);
    } else if (stack.length > 1) {
      stack.pop();
      recorder.backtrack();
    } else break;
  }
  return recorder.finish("no-escape");
}
