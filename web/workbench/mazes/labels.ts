// Numbers the rows and columns, so that a learner can find maze[2][3] without counting, and labels the tiles.
import type { Tiles } from "../../../src/grade/assignment/assignment.js";
import { SOLID } from "../../../src/maze/grid.js";
import { isExit } from "../../shared/board.js";
import { centreOf, type Frame, isRoomy, MONOSPACE, SANS, useFont } from "../../shared/stage/frame.js";
import type { Scene } from "../../shared/stage/scene.js";

export function withLabels(scene: Scene, tiles: Tiles | undefined): Scene {
  const under = (frame: Frame): void => {
    scene.under?.(frame);
    frame.context.globalAlpha = 1;
    if (isRoomy(frame, 14)) drawAxes(frame);
  };
  const over = (frame: Frame): void => {
    if (tiles && isRoomy(frame, 24)) drawSymbols(frame, tiles);
    scene.over?.(frame);
  };
  return { ...scene, under, over };
}

/** The teacher's symbols for the walls and for the ends that are marked. */
function drawSymbols(frame: Frame, { wall, start, exit }: Tiles): void {
  const { context, board, palette, size, density } = frame;
  context.save();
  useFont(frame, `${Math.max(size * 0.22, 10 * density)}px ${MONOSPACE}`, palette.ink);
  for (const [at, cell] of board.cells.entries()) {
    const isWall = cell === SOLID;
    const symbol = isWall ? wall : at === board.start ? start : isExit(board, at) ? exit : undefined;
    if (symbol === undefined) continue;
    const [x, y] = centreOf(frame, at);
    const shift = isWall ? 0 : size * 0.38;
    Object.assign(context, {
      fillStyle: isWall ? palette.floor : palette.ink,
      globalAlpha: isWall ? 0.45 : 1,
    });
    context.fillText(String(symbol), x + shift, y - shift * 0.9, size * 0.8);
  }
  context.restore();
}

function drawAxes(frame: Frame): void {
  const { context, palette, density, x, y, top, bottom, left, right } = frame;
  const gap = 8.5 * density;
  useFont(frame, `${10 * density}px ${SANS}`, palette.colour("quiet"));
  // The lines between the cells are faint enough to cross a route without cutting it.
  context.save();
  context.globalAlpha = 0.14;
  for (let col = left + 1; col < right; col++) context.fillRect(x(col), y(top), density, y(bottom) - y(top));
  for (let row = top + 1; row < bottom; row++) context.fillRect(x(left), y(row), x(right) - x(left), density);
  context.restore();
  for (let col = left; col < right; col++) context.fillText(String(col), x(col + 0.5), y(0) - gap);
  for (let row = top; row < bottom; row++)
    context.fillText(String(row), x(0) - gap, y(row + 0.5), 10 * density);
}
