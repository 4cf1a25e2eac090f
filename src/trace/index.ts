// Finds a route through any picture of a maze. Tiles are read as `wayout solve` reads them, which is exact. Anything
// else is traced pixel by pixel.
import type { Picture, Pixel } from "../draw/picture.js";
import { MazeError } from "../maze/error.js";
import { lengthOf, type Trace } from "./answers.js";
import type { TraceOptions } from "./options.js";
import { tracePixels } from "./pixels.js";
import { traceTiles } from "./tiles.js";

export type { Pixel, Trace, TraceOptions };
export { lengthOf };

/** Traces a route between two ends. Where the picture has two fair readings, it throws a question. */
export function trace(picture: Picture, options: TraceOptions = {}): Trace {
  for (const end of [options.from, options.to]) if (typeof end === "object") checkPoint(picture, end);
  return traceTiles(picture, options) ?? tracePixels(picture, options);
}

function checkPoint({ width, height }: Picture, [x, y]: Pixel): void {
  if (Number.isInteger(x) && Number.isInteger(y) && x >= 0 && y >= 0 && x < width && y < height) return;
  const range = `X goes from 0 at the left to ${width - 1}, and Y from 0 at the top to ${height - 1}`;
  throw new MazeError("bad-cell", `The point ${x},${y} is not in the picture. ${range}.`);
}
