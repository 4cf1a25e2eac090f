// Settles where a traced route starts and ends: at the given points, at coloured marks, or at openings.

import { colorName, startFirst } from "../formats/kinds/picture/color.js";
import { give } from "../formats/shared/advice.js";
import { AdvisedError } from "../maze/advice.js";
import type { Floor, Opening } from "./floor.js";
import type { Mark } from "./marks.js";
import { middleOf } from "./pieces.js";
import { discAround, distanceBetween, isInSight, leastBy } from "./raster.js";
import { nameOf } from "./sheet.js";

export interface End {
  readonly at: number;
  /** The pixels of the floor where a route may begin or finish. */
  readonly doors: readonly number[];
  /** The opening that it was moved to, if it is not in the maze. */
  readonly opening?: Opening;
}

/** Something that may be an end. */
interface Sign {
  at: number;
  name: string;
  color?: number;
  opening?: Opening;
}

/** How far a mark may be from an opening, in corridors, to stand in it and to stand beside it outside the maze. */
const [IN_OPENING, BESIDE_OPENING] = [0.7, 4];
const MOST_LISTED = 6;

/** The start and the exit. Each that is not given is found, with a note. */
export function settleEnds(
  floor: Floor,
  marks: readonly Mark[],
  given: readonly (number | undefined)[],
  note: (text: string) => void,
): [End, End] {
  const { sheet } = floor;
  const [from, to] = given;
  if (from !== undefined && to !== undefined) return [endAt(floor, from), endAt(floor, to)];
  const known = from ?? to;
  const signs = signsIn(floor, marks, known);
  if (signs.length !== (known === undefined ? 2 : 1)) {
    const missing = ["from", "to"].filter((_, i) => given[i] === undefined);
    const seen = signs.slice(0, MOST_LISTED).map(({ name, at }) => `${name} at ${nameOf(sheet, at)}`);
    const found =
      seen.length > 0
        ? `It has ${seen.join(", ")}${signs.length > MOST_LISTED ? " and more" : ""}`
        : "It has no opening or coloured mark to go by";
    const what = known === undefined ? "starts and ends" : from === undefined ? "starts" : "ends";
    throw new AdvisedError(
      from === undefined ? "no-start" : "no-exit",
      `The picture does not show where the maze ${what}. ${found}.`,
      {
        advice: [give(...missing)],
      },
    );
  }
  const [start, exit] = known === undefined ? startFirst(signs[0], signs[1]) : [signs[0], signs[0]];
  const took = ({ name, at }: Sign, role: string): string =>
    `${name.replace(/^an? /, "the ")} at ${nameOf(sheet, at)} for the ${role}`;
  const taken = [from === undefined && took(start, "start"), to === undefined && took(exit, "exit")];
  note(`Took ${taken.filter(Boolean).join(", and ")}.`);
  const endOf = (point: number | undefined, { at, opening }: Sign): End =>
    point === undefined && opening ? { at, doors: opening.doors, opening } : endAt(floor, point ?? at);
  return [endOf(from, start), endOf(to, exit)];
}

/** The marks and openings that are most likely to be the ends, apart from any at the end that is known. */
function signsIn(floor: Floor, marks: readonly Mark[], known: number | undefined): Sign[] {
  const { sheet, corridor, outside } = floor;
  const isNear = (a: number, b: number, corridors: number): boolean =>
    distanceBetween(sheet, a, b) < corridors * corridor;
  const openings = clearOpenings(floor);
  // A mark at an opening, or a drawing beside it, only says which end that opening is.
  const isAt = (opening: Opening, { middle }: Mark): boolean =>
    isNear(opening.at, middle, outside[middle] ? BESIDE_OPENING : IN_OPENING);
  const gaps = openings.map((opening): Sign => {
    const mark = marks.find((each) => isAt(opening, each));
    return mark && isNear(opening.at, mark.middle, IN_OPENING)
      ? signOf(mark)
      : { at: opening.at, name: "an opening", color: mark?.color, opening };
  });
  const dots = marks
    .filter((mark) => !outside[mark.middle] && !openings.some((opening) => isAt(opening, mark)))
    // The parts of one drawing count once.
    .filter((mark, i, all) => !all.slice(0, i).some((larger) => isNear(larger.middle, mark.middle, 1)))
    .map(signOf);
  const unmarked = gaps.filter((gap) => !dots.some((dot) => isNear(dot.at, gap.at, 2)));
  const marked = [...dots, ...unmarked.filter(({ color }) => color !== undefined)];
  const all: Sign[] = [...dots, ...unmarked];
  const middle = all.length === 1 && gaps.length === 1 ? middleRoom(floor) : undefined;
  // The clearest kind of sign that comes as a pair wins.
  const pair =
    middle === undefined
      ? [greenAndRed(floor, marks, dots), dots, marked, all, gaps]
          .find((signs) => signs.length === 2)
          ?.toSorted((a, b) => a.at - b.at)
      : [gaps[0], { at: middle, name: "a room in the middle" }];
  if (known === undefined) return pair ?? all;
  const { at } = endAt(floor, known).opening ?? { at: known };
  const others = (signs: readonly Sign[]): Sign[] => signs.filter((sign) => !isNear(sign.at, at, 1.5));
  return pair && others(pair).length === 1 ? others(pair) : others(all);
}

/** A green or red mark that covers the outer wall seems to be outside. It still goes before a game's player in the maze. */
function greenAndRed(
  { sheet, corridor, openings }: Floor,
  marks: readonly Mark[],
  dots: readonly Sign[],
): Sign[] {
  const inWall = marks.filter(({ middle }) =>
    openings.some(({ at }) => distanceBetween(sheet, at, middle) < corridor),
  );
  const called = (name: string, signs: readonly Sign[]): Sign[] =>
    signs.filter(({ color }) => color !== undefined && colorName(color) === name);
  const [greens, reds] = ["green", "red"].map((name) => called(name, [...dots, ...inWall.map(signOf)]));
  const pair = greens.length === 1 && reds.length === 1 ? [...greens, ...reds] : [];
  return dots.length === 2 && pair.some((sign) => dots.includes(sign)) ? pair : [];
}

function signOf({ middle, color }: Mark): Sign {
  const name = colorName(color);
  return { at: middle, name: `${name === "orange" ? "an" : "a"} ${name} mark`, color };
}

/** Without the cracks in the outer wall, and the nooks between it and a drawing, if there are better openings. */
function clearOpenings({ openings, corridor }: Floor): readonly Opening[] {
  const largest = openings.reduce((most, { area }) => Math.max(most, area), 0);
  const wide = openings.filter(({ width }) => width > 0.6 * corridor);
  const leading = (some: readonly Opening[]): Opening[] => some.filter(({ area }) => area > largest / 10);
  const pair = [openings, leading(openings), wide, leading(wide)].find(({ length }) => length === 2);
  return pair ?? (leading(openings).length > 2 ? leading(openings) : openings);
}

/** A round maze with one opening leads to its middle. */
function middleRoom({ sheet, outside, clearance, passable, corridor }: Floor): number | undefined {
  const inside = Int32Array.from(outside.keys()).filter((at) => !outside[at]);
  const near = discAround(sheet, middleOf(sheet, inside), 1.5 * corridor).filter((at) => passable[at]);
  const widest = leastBy(near, (at) => -clearance[at]);
  return widest !== undefined && clearance[widest] > 0.75 * corridor ? widest : undefined;
}

/** From a point in the maze the route goes to the floor beside it, and from a point outside to the nearest opening. */
function endAt(floor: Floor, at: number): End {
  const { sheet, walls, passable, outside, corridor, openings } = floor;
  const distanceTo = (other: number): number => distanceBetween(sheet, at, other);
  const near = discAround(sheet, at, corridor + 2 * sheet.wall).filter(
    (each) => passable[each] || outside[each],
  );
  near.sort((a, b) => distanceTo(a) - distanceTo(b));
  const isSeen = (other: number): boolean => isInSight(sheet, walls, at, other);

  const door = near.find(isSeen) ?? near[0];
  if (door === undefined) return { at, doors: [] };
  if (passable[door]) return { at, doors: [door] };
  // A clear opening is best, unless the point was put right at another.
  const opening = leastBy(clearOpenings(floor), (each) => distanceTo(each.at));
  const beside = openings.find((each) => distanceTo(each.at) < corridor && each !== opening);
  const chosen = opening && distanceTo(opening.at) < corridor ? opening : (beside ?? opening);
  return { at, doors: chosen?.doors ?? [], opening: chosen };
}
