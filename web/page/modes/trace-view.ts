// Draws a user's picture, with the route that was traced through it.
import type { Pixel } from "../../../src/draw/picture.js";
import type { Trace } from "../../../src/trace/index.js";
import { type Surface, stroke } from "../../shared/stage/frame.js";
import { drawExit, drawStart } from "../../shared/stage/pieces.js";
import type { TraceEnds } from "../worker/tracing.js";

/** In CSS pixels. */
export const MARK_SIZE = 26;
const CURSOR_ARM = 14;

export interface TraceScene extends Pick<TraceEnds, "from" | "to"> {
  traced?: Trace;
  /** Where Enter would put an end. */
  cursor?: Pixel;
}

export function drawTraced(
  surface: Surface,
  image: ImageBitmap,
  { from, to, traced, cursor }: TraceScene,
): void {
  const { context, palette, size, density, x, y } = surface;
  const middleOf = ([across, down]: Pixel): [number, number] => [x(across + 0.5), y(down + 0.5)];
  const box = [x(0), y(0), x(image.width) - x(0), y(image.height) - y(0)] as const;
  // The tracer sees a transparent picture over white, so that is how it is shown.
  context.fillStyle = "#fff";
  context.fillRect(...box);
  Object.assign(context, { imageSmoothingEnabled: size < 3, imageSmoothingQuality: "high" });
  context.drawImage(image, ...box);

  if (traced) {
    const width = Math.min(Math.max((traced.corridorWidth * size) / 4, 2 * density), 10 * density);
    stroke(surface, palette.colour("traced"), width, () => {
      for (const point of traced.points) context.lineTo(...middleOf(point));
    });
  }
  if (to) drawExit(surface, ...middleOf(to), MARK_SIZE * density);
  if (from) drawStart(surface, ...middleOf(from), MARK_SIZE * density);
  if (!cursor) return;
  const [left, top] = middleOf(cursor);
  const arm = CURSOR_ARM * density;
  stroke(surface, palette.token, 2 * density, () => {
    context.moveTo(left - arm, top);
    context.lineTo(left + arm, top);
    context.moveTo(left, top - arm);
    context.lineTo(left, top + arm);
  });
}
