// Colours in cells, for a scene's `under` and `over`.
import { cellAt } from "../../../src/maze/grid.js";
import { eachInView, type Frame } from "./frame.js";

/** Fills each cell for which `colourOf` gives a CSS colour. `inset` is a margin, as a share of the cell's side. */
export function fillCells(frame: Frame, colourOf: (at: number) => string | undefined, inset = 0): void {
  const { context, board, x, y } = frame;
  eachInView(frame, (at) => {
    const colour = colourOf(at);
    if (!colour) return;
    const { row, col } = cellAt(board, at);
    const [left, top] = [x(col + inset), y(row + inset)];
    context.fillStyle = colour;
    context.fillRect(left, top, x(col + 1 - inset) - left, y(row + 1 - inset) - top);
  });
}
