// Colours and text in cells, for a scene's `under` and `over`.
import { cellAt } from "../../src/maze/grid.js";
import { centreOf, eachInView, type Frame, isRoomy } from "./frame.js";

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

/** Writes in the middle of cells, if they are large enough to read. Long text is squeezed to fit. */
export function drawLabels(frame: Frame, labelOf: (at: number) => string | undefined): void {
  if (!isRoomy(frame, 18)) return;
  const { context, palette, size, density } = frame;
  context.font = `${Math.round(Math.max(size * 0.3, 9 * density))}px system-ui, sans-serif`;
  context.fillStyle = palette.ink;
  context.textAlign = "center";
  context.textBaseline = "middle";
  eachInView(frame, (at) => {
    const label = labelOf(at);
    if (label) context.fillText(label, ...centreOf(frame, at), size * 0.86);
  });
}
