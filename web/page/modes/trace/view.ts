// What the page shows of a try at tracing: the user's picture with its route, and a sentence about it.
import type { Pixel } from "../../../../src/draw/picture.js";
import type { End } from "../../../../src/formats/format.js";
import type { Cell } from "../../../../src/maze/direction.js";
import { clamp } from "../../../shared/numbers.js";
import { type Surface, stroke } from "../../../shared/stage/frame.js";
import { drawExit, drawStart } from "../../../shared/stage/pieces.js";
import type { Status } from "../../../shared/status.js";
import type { Attempt } from "./attempts.js";

/** In CSS pixels. */
export const MARK_SIZE = 26;
const CURSOR_ARM = 14;

/** `end` is the one that a click would place. */
export function statusOf({ traced, failure, preview }: Attempt, end: End): Status {
  const click = `A click moves the ${end}.`;
  if (preview) return { title: "Which is meant?", detail: `${failure} Choose below, or click the ${end}.` };
  if (failure) return { title: "Cannot trace a route", detail: `${failure} ${click}`, tone: "bad" };
  if (traced === undefined) return { title: "Tracing…", detail: `You can click the ${end} meanwhile.` };
  if (traced === null)
    return { title: `Click the ${end}`, detail: "Click in a corridor, or at an opening in the outer wall." };
  if (traced.escapable) return { title: "Found a way out", detail: click, tone: "good" };
  return { title: "No escape", detail: `Walls lie between the start and the exit. ${click}`, tone: "bad" };
}

export function drawAttempt(surface: Surface, image: ImageBitmap, attempt: Attempt, cursor?: Cell): void {
  const traced = attempt.traced ?? attempt.preview?.traced;
  const { from, to } = traced ?? attempt.ends;
  const { context, palette, size, density, x, y } = surface;
  const middleOf = ([across, down]: Pixel): [number, number] => [x(across + 0.5), y(down + 0.5)];
  const box = [x(0), y(0), x(image.width) - x(0), y(image.height) - y(0)] as const;
  // The tracer sees a transparent picture over white, so that is how it is shown.
  context.fillStyle = "#fff";
  context.fillRect(...box);
  Object.assign(context, { imageSmoothingEnabled: size < 3, imageSmoothingQuality: "high" });
  context.drawImage(image, ...box);

  if (traced) {
    const width = clamp((traced.corridorWidth * size) / 4, 2 * density, 10 * density);
    stroke(surface, palette.colour("traced"), width, () => {
      for (const point of traced.points) context.lineTo(...middleOf(point));
    });
  }
  if (to) drawExit(surface, ...middleOf(to), MARK_SIZE * density);
  if (from) drawStart(surface, ...middleOf(from), MARK_SIZE * density);
  if (!cursor) return;
  const [left, top] = middleOf([cursor.col, cursor.row]);
  const arm = CURSOR_ARM * density;
  stroke(surface, palette.token, 2 * density, () => {
    context.moveTo(left - arm, top);
    context.lineTo(left + arm, top);
    context.moveTo(left, top - arm);
    context.lineTo(left, top + arm);
  });
}
