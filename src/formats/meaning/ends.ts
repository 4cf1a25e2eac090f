// The ways in which a reading's maze may start and end. The usual way takes each end from the first of these that has
// it: an option or the file's word, a mark that a convention explains, coordinates, any other mark, the format's
// convention, the gaps in the outer wall, the corners. It stands alone if it leaves nothing unexplained. Otherwise
// every pair of marks, gaps and corners is a rival.
import type { Note } from "../../maze/advice.js";
import { cellAt, type Grid, SOLID } from "../../maze/grid.js";
import type { Claim, Context, End, Reading, StatedEnd, Wants } from "../format.js";
import { doubtAbout } from "./doubts.js";
import { edgesOf, gapsOf } from "./gaps.js";
import {
  allOf,
  describe,
  ENDS,
  type Ends,
  givenEnds,
  habitOf,
  isBeside,
  markPlaces,
  optionsFor,
  overlap,
  type Place,
  placeAt,
  pointsAt,
  type Signs,
} from "./places.js";
import { distinct, isComplete, pairsOfPlaces } from "./rivals.js";
import { statedWays } from "./stated.js";

export interface Ending extends Ends {
  claims: Claim[];
  notes: Note[];
  /** The ends that the file does not show at all, so that the places here are mere guesses. */
  lacks?: End[];
}

const MOST_RIVALS = 6;

/** The likeliest first. It throws if an end that is given or stated cannot be on this reading's floor. */
export function endingsOf(reading: Reading, context: Context, wants: Wants = {}): Ending[] {
  const signs = signsOf(reading, context);
  const { grid } = reading;
  const marked = withMarks(signs.given, signs, "mark");
  const statements = context.statedEnds.filter((each) => !repeatsStart(each, marked, grid));
  const stated = statedWays(statements, missingFrom(marked), reading);
  const usual = (stated.ways.length > 0 ? stated.ways : [{}]).map((way) => {
    const ends = { ...marked };
    for (const end of ENDS) ends[end] ??= way[end] && placeAt(grid, way[end], end, "coordinates");
    return withGaps(withConvention(withMarks(ends, signs, "habit"), reading, wants), signs);
  });
  const [first] = usual;
  const ownDoubt = doubtAbout(first, signs);
  const doubt = stated.doubt ?? ownDoubt;
  const lacks = missingFrom(first);
  if (!doubt && (lacks.length === 0 || wants.ends !== "needed"))
    return [{ ...first, claims: [], notes: notesOn(first, grid) }];

  const isOnlyOrder = !ownDoubt && !stated.isUnread && lacks.length === 0;
  const asStated = stated.ways.length > 0 ? usual.map((ends) => byMarks(ends, signs)) : [];
  const others = isOnlyOrder ? [] : pairsOfPlaces(signs, byMarks(first, signs));
  const rivals = distinct([...asStated, ...others].filter(isComplete));
  const question = doubt ?? `The file does not mark ${lacks[0] === "start" ? "a start" : "an exit"}.`;
  const open = ENDS.filter((end) => !isSettled(signs.given, end));
  const endings = rivals.slice(0, MOST_RIVALS).map((ends): Ending => {
    const says = open.map((end) => `the ${end} is ${describe(grid, ends[end])}`).join(" and ");
    const options = open.flatMap((end) => optionsFor(grid, end, ends[end]));
    const claims = [{ says, options, doubt: question }];
    return { ...ends, claims, notes: [], lacks: doubt ? undefined : lacks };
  });
  return endings.length > 0
    ? endings
    : [{ claims: [{ says: "", options: [], doubt: question }], notes: [], lacks: open }];
}

function signsOf(reading: Reading, context: Context): Signs {
  const { kind } = reading;
  const given = givenEnds(reading, context);
  if (kind === "positions") given.start ??= placeAt(reading.grid, [{ row: 0, col: 0 }], "start", "file");
  if (kind === "positions" || kind === "saved") given.exit ??= { cells: [], by: "file" };
  const edges = kind === "walls" || kind === "tiles" ? edgesOf(reading) : [];
  const gaps = gapsOf(edges).map((cells): Place => ({ cells, by: "gap" }));
  const marks = markPlaces(reading).filter((mark) => !ENDS.some((end) => overlap(mark, given[end])));
  return { reading, given, marks, gaps, edges };
}

/** Numbers with no name that point at the start say nothing of the exit. */
function repeatsStart(stated: StatedEnd, { start }: Ends, grid: Grid): boolean {
  return stated.role === "either" && start !== undefined && pointsAt(stated, cellAt(grid, start.cells[0]));
}

/** A gap that holds a mark is better called by that. */
function byMarks({ start, exit }: Ends, { marks }: Signs): Ends {
  const called = (place?: Place): Place | undefined =>
    (place?.by === "gap" && marks.find(({ cells }) => `${cells}` === `${place.cells}`)) || place;
  return { start: called(start), exit: called(exit) };
}

function missingFrom(ends: Ends): End[] {
  return ENDS.filter((end) => !ends[end]);
}

function isSettled(given: Ends, end: End): boolean {
  return end === "start" ? given.start?.cells.length === 1 : given.exit !== undefined;
}

function withMarks(ends: Ends, { marks }: Signs, by: Place["by"]): Ends {
  const free = marks.filter((mark) => mark.by === by && !ENDS.some((end) => overlap(mark, ends[end])));
  free.sort((a, b) => a.cells.length - b.cells.length);
  const markFor = (end: End): Place | undefined => free.find((mark) => habitOf(mark) === end);
  return { start: ends.start ?? markFor("start"), exit: ends.exit ?? markFor("exit") };
}

function withConvention(ends: Ends, { grid, convention }: Reading, { usualEnds }: Wants): Ends {
  const usual = usualEnds?.(grid) ?? convention;
  if (!usual) return ends;
  const [startIs, exitsAre] = usualEnds ? [] : [usual.startIs, usual.exitsAre];
  return {
    start: ends.start ?? placeAt(grid, [usual.start], "start", "convention", startIs),
    exit: ends.exit ?? placeAt(grid, usual.exits, "exit", "convention", exitsAre),
  };
}

/** The first of two gaps is the way in, and any other is a way out. A closed drawing goes from corner to corner. */
function withGaps({ start, exit }: Ends, { reading, gaps, edges }: Signs): Ends {
  const { grid, kind, mayEndAtCorners = true } = reading;
  const free = gaps.filter((gap) => !overlap(gap, exit));
  if (free.length === (exit ? 1 : 2) || (gaps.length === 2 && free.length > 0))
    start ??= { cells: [free[0].cells[0]], by: "gap", is: "at a gap in the outer wall" };
  if (start && !exit) {
    const others = gaps.filter((gap) => !overlap(gap, start));
    const away = others.filter((gap) => !isBeside(gap, start, reading));
    exit = allOf(away.length > 0 ? away : others);
  }
  if (kind !== "walls" || !mayEndAtCorners || edges.some((edge) => edge.openings > 0)) return { start, exit };
  const last = grid.cells.length - 1;
  if (last > 0 && (start?.cells.includes(last) || exit?.cells.includes(0))) return { start, exit };
  const corner = (at: number, is: string): Place | undefined =>
    grid.cells[at] & SOLID ? undefined : { cells: [at], by: "corner", is };
  return {
    start: start ?? corner(0, "the top-left corner"),
    exit: exit ?? corner(last, "the bottom-right corner"),
  };
}

function notesOn(ends: Ends, grid: Grid): Note[] {
  return ENDS.flatMap((end) => {
    const place = ends[end];
    if (!place) return [];
    const where = describe(grid, { ...place, by: "file" });
    if (place.by === "coordinates") return `Took the ${end} ${where} from the coordinates in the file.`;
    if (place.by === "habit") return `Took ${where} for the ${end}, since nothing else could be.`;
    return place.is ? `No ${end} is marked: took ${where}, ${place.is}.` : [];
  }).map((text) => ({ text, advice: [] }));
}
