// Paints what the mouse drew in its cells, the start and the goal, and the numbers along the maze's sides.

import { NONE } from "../../src/maze/grid.js";
import type { ColorLetter } from "../../src/mouse/drawing.js";
import type { Sketch } from "../../src/mouse/sketch.js";
import { cellIndex, START } from "../../src/mouse/world.js";
import {
  centreOf,
  eachInView,
  type Frame,
  fillCells,
  isRoomy,
  SANS,
  useFont,
} from "../shared/stage/frame.js";
import { drawEnds, drawOutline } from "../shared/stage/pieces.js";
import type { Run } from "./run.js";

/**
 * These are translucent, so that text and walls can be read over them on a light or a dark floor.
 * Black is the colour of mms's own floor, and mice use it to wipe a cell.
 */
const TINTS: Record<ColorLetter, string | undefined> = {
  k: undefined,
  a: "#9993",
  b: "#3b6cff4d",
  c: "#00c8d74d",
  g: "#22c5374d",
  o: "#ff8c004d",
  r: "#ff30304d",
  w: "#d9cfb873",
  y: "#ffd9005c",
  A: "#5556",
  B: "#1a2fa066",
  C: "#00707866",
  G: "#0f6e1e66",
  O: "#96500066",
  R: "#96141466",
  V: "#781e9666",
  Y: "#857a0066",
};

/** As in mms, text is broken into rows of five characters. */
const ROW = /.{1,5}/g;

export function drawColours(frame: Frame, { color }: Sketch): void {
  fillCells(frame, (at) => TINTS[color[at] as ColorLetter]);
}

/** The start and the goal have their usual signs, or only an outline where the mouse has written text. */
export function drawStartAndGoal(frame: Frame, { world, replay }: Run, sketch?: Sketch): void {
  const { board, palette } = frame;
  const [start, { exits }] = [cellIndex(world, START), replay.grid];
  const isBlank = (at: number): boolean => !sketch?.text[at];
  const outline = (at: number, colour: string): void => drawOutline(frame, { at, side: NONE }, colour, 0.7);
  for (const at of exits) if (!isBlank(at)) outline(at, palette.exit);
  if (!isBlank(start)) outline(start, palette.start);
  drawEnds({
    ...frame,
    board: { ...board, start: isBlank(start) ? start : NONE, exits: exits.filter(isBlank) },
  });
}

export function drawTexts(frame: Frame, { text }: Sketch): void {
  if (!isRoomy(frame, 16)) return;
  const { context, palette, size, density } = frame;
  const height = Math.round(Math.max(size * 0.28, 8 * density));
  useFont(frame, `${height}px ${SANS}`, palette.ink);
  // An outline in the floor's colour keeps the trail from striking through the text.
  Object.assign(context, { strokeStyle: palette.floor, lineWidth: height / 4, lineJoin: "round" });
  eachInView(frame, (at) => {
    const rows = text[at].match(ROW) ?? [];
    const [x, middle] = centreOf(frame, at);
    rows.forEach((row, index) => {
      const y = middle + (index - (rows.length - 1) / 2) * height;
      context.strokeText(row, x, y, size * 0.84);
      context.fillText(row, x, y, size * 0.84);
    });
  });
}

/** Numbers the columns and rows as the mouse does, so that its log can be checked against the maze. */
export function drawAxes(frame: Frame): void {
  const { context, board, palette, size, density, x, y } = frame;
  const every = 2 ** Math.max(Math.ceil(Math.log2((16 * density) / size)), 0);
  const gap = Math.min(x(0) / 2, 11 * density);
  useFont(frame, `${10 * density}px ${SANS}`, palette.colour("quiet"));
  for (let col = 0; col < board.cols; col += every)
    context.fillText(String(col), x(col + 0.5), y(board.rows) + 8 * density);
  for (let row = 0; row < board.rows && gap > 0; row += every)
    context.fillText(String(row), x(0) - gap, y(board.rows - row - 0.5));
}
