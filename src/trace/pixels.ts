// Finds a route through a picture of a maze, with no lattice. Every length is measured in corridors or in walls, so
// the size of the picture does not matter. In order:
//   1. Look along a few lines for the shades that the walls may have, and for how wide they are (survey.ts).
//   2. Make a working copy, the "sheet", that is as small as the corridors allow and has dark walls (sheet.ts).
//   3. Measure how much darker each pixel is than the paper round it, which undoes uneven light (ink.ts).
//   4. Find the coloured marks and lines (tint.ts, marks.ts), and take them out of the ink (scene.ts, under-marks.ts).
//   5. Split the ink into strokes (strokes.ts), and keep those that are the maze's walls (layout.ts).
//   6. Shut off the outside (outside.ts). What is left is the floor, and where the two meet is an opening (floor.ts).
//   7. For each fair pair of ends (ends.ts), search the floor (route.ts), and keep the corners (polyline.ts).
// Each result is an answer with the claims that it rests on (answers.ts). This file weighs them against each other.
// raster.ts and pieces.ts hold the operations on pixels that the steps share.
import type { Picture } from "../draw/picture.js";
import { question } from "../formats/decide.js";
import { doubted } from "../formats/kinds/picture/doubts.js";
import { MazeError } from "../maze/error.js";
import { type Answer, answersIn, assuming, lengthOf, type Trace } from "./answers.js";
import { clearOpenings } from "./floor.js";
import type { TraceOptions } from "./options.js";
import { type Scene, sceneOf } from "./scene.js";
import { type Survey, surveysOf } from "./survey.js";

export function tracePixels(picture: Picture, options: TraceOptions = {}): Trace {
  const points = [options.from, options.to].filter((end) => typeof end === "object");
  const [likeliest, rival] = surveysOf(picture, points, options.wall);
  const first = likeliest && sceneOf(picture, likeliest, points);
  if (!first) throw new MazeError("bad-file", "The picture has no lines that could be the walls of a maze.");
  const answers = answersIn(first, options);
  // Only where walls and corridors are about equally wide is there a rival. Either shade may then be the wall.
  const isShown =
    clearOpenings(first.floor).length === 2 || (likeliest.shade === "dark" && likeliest.areEndsOnFloor);
  const second = rival && !(isShown && answers.some(escapes)) ? sceneOf(picture, rival, points) : undefined;
  const rivals = second ? withShade(routesIn(second, options), rival) : [];
  return decide(rivals.length > 0 ? [...withShade(answers.slice(0, 2), likeliest), ...rivals] : answers);
}

function decide(answers: readonly Answer[]): Trace {
  if (answers[0].claims.length === 0) return answers[0].trace;
  throw question(
    answers.map(({ claims, trace }) => ({
      claims,
      outcome: trace.escapable ? `a route of ${lengthOf(trace)} pixels` : "no escape",
    })),
  );
}

function escapes({ trace }: Answer): boolean {
  return trace.escapable;
}

/** A reading that is refused is no rival. */
function routesIn(scene: Scene, options: TraceOptions): Answer[] {
  try {
    return answersIn(scene, options).filter(escapes);
  } catch (error) {
    if (error instanceof MazeError) return [];
    throw error;
  }
}

function withShade(answers: readonly Answer[], { shade }: Survey): Answer[] {
  const doubt = "Either the dark or the light parts of the picture could be its walls.";
  return assuming(answers, doubted("wall", shade, `the ${shade} parts are the walls`, doubt));
}
