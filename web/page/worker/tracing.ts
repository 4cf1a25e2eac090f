// The jobs for a picture that has no cells, in which a route is traced pixel by pixel.
import { drawTraceOver } from "../../../src/draw/over-picture.js";
import type { Picture, Pixel } from "../../../src/draw/picture.js";
import { MazeError } from "../../../src/maze/error.js";
import { lengthOf, type Trace, type TraceOptions, trace } from "../../../src/trace/index.js";
import { pixelsOf } from "./browser-decoder.js";
import type { Export } from "./exports.js";
import { fileNameFor } from "./file-name.js";

/** The page gives each end as a pixel. The other options come from the answer to a question. */
export interface TraceEnds extends TraceOptions {
  from?: Pixel;
  to?: Pixel;
}

let picture: Picture;

export const tracingJobs = {
  async openPicture(file: Blob): Promise<ImageBitmap> {
    try {
      const image = await createImageBitmap(file);
      picture = pixelsOf(image);
      return image;
    } catch {
      throw new MazeError(
        "bad-file",
        "The browser cannot show this picture. It may be damaged, or too large.",
      );
    }
  },

  /** Null if an end was left out, and the picture does not show where it is. */
  trace(ends: TraceEnds): Trace | null {
    try {
      const traced = trace(picture, ends);
      const { escapable, from, to, corridorWidth } = traced;
      const apart = escapable ? lengthOf(traced) : Math.hypot(to[0] - from[0], to[1] - from[1]);
      if (apart < corridorWidth / 2)
        throw new MazeError("bad-cell", "The start and the exit are at the same place.");
      return traced;
    } catch (error) {
      if (error instanceof MazeError && ["no-start", "no-exit"].includes(error.code)) return null;
      throw error;
    }
  },

  async exportTrace(traced: Trace, name: string): Promise<Export> {
    const file = new Blob([(await drawTraceOver(picture, traced)) as BlobPart], { type: "image/png" });
    return { file, fileName: fileNameFor(name, "png", ["answer"]), notes: [] };
  },
};
