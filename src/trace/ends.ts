// Where a traced route may start and end: at the given points, at coloured marks, or at openings.
import type { Claim } from "../formats/format.js";
import { colorName, isNamed } from "../formats/kinds/picture/color.js";
import { doubted } from "../formats/kinds/picture/doubts.js";
import { give } from "../formats/shared/advice.js";
import { AdvisedError } from "../maze/advice.js";
import { show } from "../maze/error.js";
import { clearOpenings, type Floor, type Opening } from "./floor.js";
import type { Mark } from "./marks.js";
import type { TraceOptions } from "./options.js";
import { middleOf } from "./pieces.js";
import { discAround, distanceBetween, isInSight, leastBy } from "./raster.js";
import { nameOf, onSheet } from "./sheet.js";

export interface End {
  readonly at: number;
  /** The pixels of the floor where a route may begin or finish. */
  readonly doors: readonly number[];
  /** The opening that it was moved to, if it is not in the maze. */
  readonly opening?: Opening;
}

/** Something that may be an end. */
export interface Sign {
  at: number;
  /** As in "the red mark at 40,12". */
  name: string;
  color?: number;
  opening?: Opening;
  /** Whether it is a mark that is no solid dot, as a letter or a piece of a trail is. */
  isHollow?: boolean;
  isRoom?: boolean;
}

/** How far a mark may be from an opening, in corridors, to stand in it and to stand beside it outside the maze. */
const [IN_OPENING, BESIDE_OPENING] = [0.7, 4];
/** More signs make too many pairs to ask about. */
const MOST_PAIRED = 4;
const MOST_LISTED = 6;

/** The pairs that could be the start and the exit, the likeliest first. There is at least one. */
export function fairEnds(
  floor: Floor,
  marks: readonly Mark[],
  options: TraceOptions,
): { signs: Sign[]; claims: Claim[] }[] {
  const { sheet, corridor } = floor;
  const given = [options.from, options.to].map((end): Sign[] | undefined => {
    if (typeof end === "string") return marksNamed(floor, marks, end);
    return end && [{ at: onSheet(sheet, end), name: `the point ${end}` }];
  });
  const known = given.flatMap((signs) => signs ?? []).map(({ at }) => endAt(floor, at).opening?.at ?? at);
  const signs = signsIn(floor, marks);
  const isFree = (sign: Sign): boolean =>
    known.every((at) => distanceBetween(sheet, sign.at, at) >= 1.5 * corridor);
  // With one end given, a green and a red mark settle the other only if it is one of them.
  const usual = greenAndRed(signs)?.filter(isFree);
  const free = usual && usual.length + known.length === 2 ? usual : signs.filter(isFree);
  const [starts, exits] = given.map((some) => some ?? free);
  const pairs =
    known.length === 0
      ? pairsOf(free)
      : starts.flatMap((start) =>
          exits
            .filter(({ at }) => at !== start.at || starts.length + exits.length === 2)
            .map((exit) => [start, exit]),
        );
  if (pairs.length === 0 || (known.length > 0 && pairs.length > MOST_PAIRED)) throw noEnds(options, free);
  return pairs.slice(0, MOST_PAIRED).map((pair) => {
    const claims = pair.flatMap(({ name, at, isHollow }, i): Claim[] => {
      if (given[i]?.length === 1 || (pairs.length === 1 && free.length <= 2 && !isHollow)) return [];
      const doubt = "The picture does not settle where the route starts and ends.";
      return [doubted(["from", "to"][i], nameOf(sheet, at), `${name} is the ${["start", "exit"][i]}`, doubt)];
    });
    return { signs: pair, claims };
  });
}

function noEnds({ from, to }: TraceOptions, signs: readonly Sign[]): AdvisedError {
  const missing = Object.entries({ from, to }).flatMap(([name, end]) =>
    typeof end === "object" ? [] : name,
  );
  const what = missing.map((name) => (name === "from" ? "starts" : "ends")).join(" and ");
  return new AdvisedError(
    missing[0] === "from" ? "no-start" : "no-exit",
    `The picture does not show where the maze ${what}. It has ${listOf(signs) || "no opening or coloured mark to go by"}.`,
    { advice: [give(...missing)] },
  );
}

function listOf(signs: readonly Sign[]): string {
  const names = signs.slice(0, MOST_LISTED).map(({ name }) => name);
  return `${names.join(", ")}${signs.length > MOST_LISTED ? " and more" : ""}`;
}

function marksNamed(floor: Floor, marks: readonly Mark[], color: string): Sign[] {
  const signs = dotsOf(floor, marks);
  const named = signs.filter((sign) => isNamed(sign.color as number, color));
  if (named.length > 0) return named;
  const problem = `No mark in the picture has the colour ${show(color)}. It has ${listOf(signs) || "no mark at all"}.`;
  throw new AdvisedError("bad-cell", problem, { advice: [give("from", "to")] });
}

/** Two of a kind go first. Green starts, and red or a room in the middle ends; otherwise the higher one starts. */
function pairsOf(signs: readonly Sign[]): Sign[][] {
  const kinds = [true, false].map((isMark) => signs.filter(({ color }) => (color !== undefined) === isMark));
  const mixed =
    signs.length > MOST_PAIRED ? [] : signs.flatMap((a, i) => signs.slice(i + 1).map((b) => [a, b]));
  const rank = ({ color, isRoom }: Sign): number =>
    color === undefined ? (isRoom ? 2 : 0) : ({ green: -1, red: 1 }[colorName(color)] ?? 0);
  return [...kinds.filter(({ length }) => length === 2), ...mixed]
    .map((pair) => pair.sort((a, b) => rank(a) - rank(b) || a.at - b.at))
    .filter(([a, b], i, all) => all.findIndex((pair) => pair[0] === a && pair[1] === b) === i);
}

/** By custom these are the ends, whatever else is drawn. */
function greenAndRed(signs: readonly Sign[]): Sign[] | undefined {
  const pair = ["green", "red"].map((name) =>
    signs.filter(({ color }) => color !== undefined && isNamed(color, name)),
  );
  return pair.every(({ length }) => length === 1) ? pair.flat() : undefined;
}

/** The marks in and beside the maze, and its openings. */
function signsIn(floor: Floor, marks: readonly Mark[]): Sign[] {
  const { sheet, corridor, outside, clearance } = floor;
  const isNear = (a: number, b: number, corridors: number): boolean =>
    distanceBetween(sheet, a, b) < corridors * corridor;
  const openings = clearOpenings(floor);
  // A mark at an opening, or a drawing beside it, only says which end that opening is. With no outer wall, any
  // stretch of the margin passes for an opening.
  const reach = openings.length > 2 ? IN_OPENING : BESIDE_OPENING;
  const isAt = (opening: Opening, { middle }: Mark): boolean =>
    isNear(opening.at, middle, outside[middle] ? reach : IN_OPENING);
  const gaps = openings.map((opening): Sign => {
    const mark = marks.find((each) => isAt(opening, each));
    return mark && isNear(opening.at, mark.middle, IN_OPENING)
      ? { ...signOf(floor, mark), isHollow: false }
      : { at: opening.at, name: `the opening at ${nameOf(sheet, opening.at)}`, color: mark?.color, opening };
  });
  const inMaze = marks.filter(
    ({ middle }) => !outside[middle] || clearance[middle] < (openings.length > 2 ? 2 : 0.7) * corridor,
  );
  const loose = inMaze.filter((mark) => !openings.some((opening) => isAt(opening, mark)));
  const dots = dotsOf(floor, loose);
  const all = [...dots, ...gaps.filter((gap) => !dots.some((dot) => isNear(dot.at, gap.at, 2)))];
  return all.length === 1 && gaps.length === 1 ? [...all, ...middleRoom(floor)] : all;
}

/** The parts of one drawing count once. The largest comes first. */
function dotsOf(floor: Floor, marks: readonly Mark[]): Sign[] {
  const isApart = (mark: Mark, i: number): boolean =>
    marks
      .slice(0, i)
      .every(({ middle }) => distanceBetween(floor.sheet, middle, mark.middle) >= floor.corridor);
  return marks.filter(isApart).map((mark) => signOf(floor, mark));
}

function signOf({ sheet }: Floor, { middle, color, pixels }: Mark): Sign {
  const name = `the ${colorName(color)} mark at ${nameOf(sheet, middle)}`;
  return { at: middle, name, color, isHollow: !pixels.includes(middle) };
}

/** A round maze with one opening leads to its middle. */
function middleRoom({ sheet, outside, clearance, passable, corridor }: Floor): Sign[] {
  const inside = Int32Array.from(outside.keys()).filter((at) => !outside[at]);
  const near = discAround(sheet, middleOf(sheet, inside), 1.5 * corridor).filter((at) => passable[at]);
  const at = leastBy(near, (each) => -clearance[each]);
  if (at === undefined || clearance[at] <= 0.75 * corridor) return [];
  return [{ at, name: `the room in the middle at ${nameOf(sheet, at)}`, isRoom: true }];
}

/** From a point in the maze the route goes to the floor beside it, and from a point outside to the nearest opening. */
export function endAt(floor: Floor, at: number): End {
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
