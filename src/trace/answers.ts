// The answers that a picture can give once the shade of its walls is chosen, each with what it assumes.
import type { TracedRoute } from "../draw/over-picture.js";
import type { Pixel } from "../draw/picture.js";
import type { Claim } from "../formats/format.js";
import { doubted } from "../formats/kinds/picture/doubts.js";
import type { Note } from "../maze/advice.js";
import { type End, endAt, fairEnds, type Sign } from "./ends.js";
import { clearOpenings, type Floor, withMargin } from "./floor.js";
import type { TraceOptions } from "./options.js";
import { polylineOf } from "./polyline.js";
import { findRoute } from "./route.js";
import type { Scene } from "./scene.js";
import { onPicture } from "./sheet.js";
import { checkEndsAreNear, checkGoesInside, checkIsLargeEnough, checkNoEscape } from "./verdict.js";

export interface Trace extends TracedRoute {
  escapable: boolean;
  points: Pixel[];
  /** What was taken for what. */
  notes: Note[];
}

export interface Answer {
  trace: Trace;
  /** What it assumes. There is nothing here if the picture or the options settle everything. */
  claims: Claim[];
}

/** The likeliest first. There is at least one. */
export function answersIn(scene: Scene, options: TraceOptions): Answer[] {
  const { floor, marks } = scene;
  const hasPoint = [options.from, options.to].some((end) => typeof end === "object");
  if (!hasPoint) checkIsLargeEnough(floor);
  const byEnds = fairEnds(floor, marks, options).map(({ signs, claims }) =>
    assuming(answersBetween(scene, signs, options), ...claims),
  );
  return [...byEnds.map(([likeliest]) => likeliest), ...byEnds.flatMap((answers) => answers.slice(1))];
}

export function assuming(answers: readonly Answer[], ...more: Claim[]): Answer[] {
  return answers.map(({ trace, claims }) => ({ trace, claims: [...more, ...claims] }));
}

/** With no outer wall to keep it in, a route may also run along the margin. */
function answersBetween(scene: Scene, signs: readonly Sign[], options: TraceOptions): Answer[] {
  const { floor } = scene;
  const inMargin = (): Answer[] => answersOn(withMargin(floor), scene, signs, options);
  if (options.margin === "keep") return inMargin();
  const inside = answersOn(floor, scene, signs, options);
  const isMarkLeftOut = signs.some(
    ({ at, color, opening }) => color !== undefined && !opening && floor.outside[at],
  );
  if (options.margin || clearOpenings(floor).length <= 2 || (inside[0].trace.escapable && !isMarkLeftOut))
    return inside;
  const rivals = inMargin().filter(({ trace }) => trace.escapable);
  if (rivals.length === 0) return inside;
  const doubt = "The picture has no whole outer wall.";
  return [
    ...assuming(rivals, doubted("margin", "keep", "the route may run along the margin", doubt)),
    ...assuming(inside, doubted("margin", "cut", "the route keeps among the walls", doubt)),
  ];
}

function answersOn(floor: Floor, { doubts }: Scene, signs: readonly Sign[], options: TraceOptions): Answer[] {
  const { sheet } = floor;
  const given = [options.from, options.to];
  const ends = signs.map(
    ({ at, opening }): End =>
      opening && floor.openings.includes(opening) ? { at, doors: opening.doors, opening } : endAt(floor, at),
  );
  const [from, to] = given.map((end, i) => (typeof end === "object" ? end : onPicture(sheet, signs[i].at)));
  const notes: Note[] = [];
  const note = (text: string): void => void notes.push({ text, advice: [] });
  if (sheet.shade === "light" && !options.wall) note("Took the light lines for walls, on a dark ground.");
  const taken = signs.flatMap(({ name }, i) => (given[i] ? [] : `${name} for the ${["start", "exit"][i]}`));
  if (taken.length > 0) note(`Took ${taken.join(", and ")}.`);

  const route = findRoute(floor, ends, doubts, note);
  if (!route) checkNoEscape(floor, ends, given.includes(undefined));
  else if (signs.every(({ opening }) => opening)) checkGoesInside(floor, route.pixels);
  checkEndsAreNear(floor, ends);
  const corridorWidth = floor.corridor * sheet.scale;
  const none: Trace = { escapable: false, from, to, points: [], corridorWidth, notes: [...notes] };
  if (!route || (route.unclear && options.unclear === "wall")) return [{ trace: none, claims: [] }];
  const points = polylineOf(floor, route.pixels, ends, [from, to], note);
  const trace = { ...none, escapable: true, points, notes };
  if (!route.unclear || options.unclear) return [{ trace, claims: [] }];
  const doubt = `Every route passes a place that may be a wall, such as ${route.unclear}.`;
  return [
    { trace, claims: [doubted("unclear", "floor", "such places are open", doubt)] },
    { trace: none, claims: [doubted("unclear", "wall", "such places are walls", doubt)] },
  ];
}

/** In pixels. */
export function lengthOf({ points }: Trace): number {
  const lengths = points.slice(1).map(([x, y], i) => Math.hypot(x - points[i][0], y - points[i][1]));
  return Math.round(lengths.reduce((sum, length) => sum + length, 0));
}
