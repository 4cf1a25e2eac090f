// The ways in which a reading's maze may start and end. The usual way takes each end from the first of these that has
// it: an option or the file's word, a mark that a convention explains, coordinates, any other mark, the format's
// convention, the gaps in the outer wall, the corners. It stands alone if it leaves nothing unexplained. Otherwise
// every pair of marks, gaps and corners is a rival.
import type { Note } from "../../maze/advice.js";
import { cellAt, type Grid, SOLID } from "../../maze/grid.js";
import type { Claim, Context, End, Reading, StatedEnd, Wants } from "../format.js";
import { listNames } from "./conventions.js";
import { edgesOf, gapsOf, raggedEdge } from "./gaps.js";
import {
  cornersOf,
  describe,
  ENDS,
  type Ends,
  givenEnds,
  habitOf,
  listCells,
  markPlaces,
  optionsFor,
  overlap,
  type Place,
  placeAt,
  pointsAt,
} from "./places.js";
import { statedWays } from "./stated.js";

export interface Ending extends Ends {
  claims: Claim[];
  notes: Note[];
  /** The ends that the file does not show at all, so that the places here are mere guesses. */
  lacks?: End[];
}

/** What there is to go by. */
interface Signs {
  reading: Reading;
  given: Ends;
  /** Those that no given end stands on. */
  marks: Place[];
  gaps: Place[];
  edges: ReturnType<typeof edgesOf>;
}

/** How likely the usual place is beside its rivals, where 1 is a mark of unknown meaning. */
const USUAL_RANKS: Partial<Record<Place["by"], number>> = { mark: -2, coordinates: -2, habit: 0 };
const MOST_RIVALS = 6;
/** A choice names each of its exits, so it cannot have very many. */
const MOST_CELLS_NAMED = 40;
/** With more unexplained marks than this, the letters are labels, and no convention holds. */
const MOST_SPARE_MARKS = 6;

/** The likeliest first. It throws if an end that is given or stated cannot be on this reading's floor. */
export function endingsOf(reading: Reading, context: Context, wants: Wants = {}): Ending[] {
  const signs = signsOf(reading, context);
  const { grid } = reading;
  const marked = withMarks(signs.given, signs, "mark");
  const stated = statedWays(
    context.statedEnds.filter((each) => !repeatsStart(each, marked, grid)),
    missingFrom(marked),
    reading,
  );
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
  const rivals = distinct(
    [
      ...(stated.ways.length > 0 ? usual.map((ends) => byMarks(ends, signs)) : []),
      ...(isOnlyOrder ? [] : pairsOfPlaces(signs, byMarks(first, signs))),
    ].filter(isComplete),
  );
  const question = doubt ?? `The file does not mark ${lacks[0] === "start" ? "a start" : "an exit"}.`;
  const open = ENDS.filter((end) => !isSettled(signs.given, end));
  const endings = rivals.slice(0, MOST_RIVALS).map((ends): Ending => {
    const says = open.map((end) => `the ${end} is ${describe(grid, ends[end])}`).join(" and ");
    const options = open.flatMap((end) => optionsFor(grid, end, ends[end]));
    return {
      ...ends,
      claims: [{ says, options, doubt: question }],
      notes: [],
      lacks: doubt ? undefined : lacks,
    };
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
function repeatsStart({ role, pairs = [] }: StatedEnd, { start }: Ends, grid: Grid): boolean {
  return role === "either" && start !== undefined && pointsAt(pairs, cellAt(grid, start.cells[0]));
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
  const markFor = (end: End): Place | undefined =>
    marks
      .filter(
        (mark) => mark.by === by && habitOf(mark) === end && !ENDS.some((any) => overlap(mark, ends[any])),
      )
      .sort((a, b) => a.cells.length - b.cells.length)[0];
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

function allOf(gaps: readonly Place[]): Place | undefined {
  if (gaps.length === 0) return undefined;
  const is = `at ${gaps.length > 1 ? "gaps" : "a gap"} in the outer wall`;
  return { cells: gaps.flatMap(({ cells }) => cells).sort((a, b) => a - b), by: "gap", is };
}

/** Whether the start is the first tile inside a gap. */
function isBeside(gap: Place, start: Place | undefined, { grid, kind }: Reading): boolean {
  if (!start || kind !== "tiles") return false;
  const { row, col } = cellAt(grid, start.cells[0]);
  return gap.cells.some(
    (at) => Math.abs(Math.floor(at / grid.cols) - row) + Math.abs((at % grid.cols) - col) === 1,
  );
}

/** What the usual way leaves unexplained, if anything. */
function doubtAbout(ends: Ends, signs: Signs): string | undefined {
  const { reading, given, marks, gaps, edges } = signs;
  const { grid } = reading;
  const { start, exit } = ends;
  if (start && start.cells.length > 1)
    return `More than one start is marked: see ${listCells(grid, start.cells)}.`;
  const isUsed = (place: Place): boolean => overlap(place, start) || overlap(place, exit);
  // An option replaces the file's own mark. One in a gap may still be the other end, as S for "salida" is.
  const isReplaced = (mark: Place): boolean =>
    mark.by === "mark" &&
    given[habitOf(mark) as End]?.by === "option" &&
    !gaps.some((gap) => overlap(gap, mark));
  const spare = marks.filter((mark) => mark !== start && mark !== exit && !isReplaced(mark));
  const spareGap = gaps.find((gap) => !isUsed(gap) && !isBeside(gap, start, reading));
  const named = (...places: Place[]): string => listNames(places.slice(0, 4).map(({ name = "" }) => name));

  for (const end of ENDS) {
    const [place, other] = end === "start" ? [start, exit] : [exit, start];
    if (!place || ["gap", "corner", "convention"].includes(place.by)) {
      if (spare.length > 0) return `${named(...spare)} may mark the start or an exit.`;
    } else if (place.by === "mark" || place.by === "habit") {
      const rival = spare.find(
        (mark) => habitOf(mark) === end && (mark.by === "mark" || mark.cells.length === 1),
      );
      if (rival) return `${named(place, rival)} could each mark the ${end}.`;
      if (spare.length > MOST_SPARE_MARKS)
        return `Cells hold labels such as ${named(spare[0])}, so letters may not be marks.`;
      if (place.by === "mark") continue;
      if (spareGap) return `${named(place)} may not mark the ${end}, since the outer wall has a gap too.`;
      const isLastPossible = other && other.by !== "gap" && spare.length === 0 && place.cells.length === 1;
      if (!isLastPossible) return `Nothing shows that ${named(place)} marks the ${end}.`;
    }
  }
  // A closed drawing is what wayout itself writes, with its ends anywhere.
  const areLetters = exit?.name?.toUpperCase() === "E" && /^s?$/i.test(start?.name ?? "") && !given.start;
  if (
    areLetters &&
    start &&
    (reading.kind === "tiles" || gaps.length > 0) &&
    comesFirst(exit.cells, start.cells[0], grid)
  )
    return 'E may be the way in, as in "entrada", and not the exit.';
  if (start?.by !== "gap" && exit?.by === "gap" && exit.cells.length < 4 && isBeside(exit, start, reading))
    return "The only gap in the outer wall is beside the start, so it may be the entrance.";
  // Tile maps may have floor on their border, so only their gaps call for a whole one.
  if (exit?.by === "option" || (reading.kind === "tiles" && exit?.by !== "gap")) return undefined;
  const explained = [start, exit].flatMap((place) => (place && place.by !== "gap" ? place.cells : []));
  const ragged = raggedEdge(grid, edges, new Set(explained));
  return ragged && `${ragged}, so the maze may be cut off.`;
}

/** Mazes tend to run down and to the right, so an E that comes well before the start may be the way in. */
export function comesFirst(exits: readonly number[], start: number, grid: Grid): boolean {
  if (exits.length !== 1) return false;
  const [e, s] = [cellAt(grid, exits[0]), cellAt(grid, start)];
  const [down, right] = [(s.row - e.row) / grid.rows, (s.col - e.col) / grid.cols];
  const isAcross =
    (e.row === 0 && down > 0 && s.row === grid.rows - 1) ||
    (e.col === 0 && right > 0 && s.col === grid.cols - 1);
  return isAcross || (Math.min(e.row, e.col) <= 1 && down + right > 0.4);
}

/** Every pair of places, the likeliest first. */
function pairsOfPlaces({ reading, given, marks, gaps }: Signs, usual: Ends): Ends[] {
  const few = marks.slice(0, 12);
  const apart = ({ cells, by }: Place): Place[] => cells.slice(0, 4).map((at) => ({ cells: [at], by }));
  const singles = few.filter(({ cells }) => cells.length > 1).flatMap(apart);
  const openGaps = gaps.filter((gap) => !few.some((mark) => overlap(gap, mark)));
  const someGaps = openGaps.length > 4 ? [openGaps[0], ...openGaps.slice(-3)] : openGaps;
  const [first, last, bottomLeft, topRight] = cornersOf(reading.grid);
  const corners = { start: [first, bottomLeft, last], exit: [last, topRight, first] };

  const candidates = (end: End, hasCorners: boolean): { place: Place; rank: number }[] => {
    const own = given[end];
    if (own) return (end === "start" ? apart(own) : [own]).map((place) => ({ place, rank: 0 }));
    const ranked = (places: (Place | undefined)[], rank: number): { place: Place; rank: number }[] =>
      places.flatMap((place, index) => (place ? { place, rank: rank + index / 10 } : []));
    const ofHabit = (habit: End | undefined): Place[] => few.filter((mark) => habitOf(mark) === habit);
    const atGaps =
      end === "start"
        ? someGaps.map(({ cells }): Place => ({ cells: [cells[0]], by: "gap" }))
        : [...someGaps.toReversed(), allOf(openGaps.slice(1)), allOf(openGaps)];
    return [
      ...ranked([usual[end]], USUAL_RANKS[usual[end]?.by ?? "gap"] ?? 1.2),
      ...ranked(ofHabit(end), 0.1),
      ...ranked(ofHabit(undefined), 1),
      ...ranked(atGaps, 1.5),
      ...ranked(ofHabit(end === "start" ? "exit" : "start"), 2),
      ...ranked(singles, 2.5),
      ...ranked(hasCorners ? corners[end] : [], 3),
    ];
  };
  const pairs = (hasCorners: boolean): Ends[] =>
    distinct(
      candidates("start", hasCorners)
        .flatMap((start) => candidates("exit", hasCorners).map((exit) => ({ start, exit })))
        .sort((a, b) => a.start.rank + a.exit.rank - b.start.rank - b.exit.rank)
        .map(({ start, exit }) => ({ start: start.place, exit: exit.place }))
        .filter((ends) => isComplete(ends) && !overlap(ends.start, ends.exit)),
    );
  const shown = pairs(false);
  return shown.length > 2 || (shown.length > 1 && ENDS.every((end) => usual[end]?.name))
    ? shown
    : pairs(true);
}

function isComplete(ends: Ends): ends is Required<Ends> {
  const { start, exit } = ends;
  const canBeNamed = exit && (exit.cells.length <= MOST_CELLS_NAMED || exit.by !== "gap");
  return start?.cells.length === 1 && canBeNamed === true;
}

function distinct<Each extends Ends>(all: readonly Each[]): Each[] {
  const keyOf = ({ start, exit }: Ends): string => `${start?.cells} ${exit?.cells.slice(0, 99)}`;
  const keys = all.map(keyOf);
  return all.filter((_, index) => keys.indexOf(keys[index]) === index);
}

function notesOn(ends: Ends, grid: Grid): Note[] {
  return ENDS.flatMap((end) => {
    const place = ends[end];
    if (!place) return [];
    const where = describe(grid, { ...place, by: "file" });
    if (place.by === "coordinates") return `Took the ${end} ${where} from the file's own words.`;
    if (place.by === "habit") return `Took ${where} for the ${end}, since nothing else could be.`;
    return place.is ? `No ${end} is marked: took ${where}, ${place.is}.` : [];
  }).map((text) => ({ text, advice: [] }));
}
