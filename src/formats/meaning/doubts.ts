import { cellAt, type Grid } from "../../maze/grid.js";
import type { End } from "../format.js";
import { listNames } from "./conventions.js";
import { raggedEdge } from "./gaps.js";
import { ENDS, type Ends, habitOf, isBeside, listCells, overlap, type Place, type Signs } from "./places.js";

/** With more unexplained marks than this, the letters are labels, and no convention holds. */
const MOST_SPARE_MARKS = 6;

/** What the usual way leaves unexplained, if anything. */
export function doubtAbout(ends: Ends, signs: Signs): string | undefined {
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
  const spareGaps = gaps.filter((gap) => !isUsed(gap) && !isBeside(gap, start, reading));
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
      // Several of the letter G may be gold or ghosts, where a single one is the goal.
      const isScattered =
        place.name?.toUpperCase() === "G" &&
        place.cells.length > 1 &&
        !gaps.some((gap) => overlap(gap, place));
      if (place.by === "mark" && !(isScattered && spareGaps.length > 0)) continue;
      // Any gap could be an exit, but only a single one would pass for the entrance.
      if (end === "exit" ? spareGaps.length > 0 : spareGaps.length === 1)
        return `${named(place)} may not mark the ${end}, since the outer wall has a gap too.`;
      if (!other)
        return `The file does not mark ${end === "exit" ? "a start" : "an exit"}, unless ${named(place)} does.`;
      const areSingle = [place, other].every((each) => each?.cells.length === 1 || each?.by === "option");
      const isLastPossible = areSingle && other?.by !== "gap" && spare.length === 0;
      if (!isLastPossible) return `Nothing shows that ${named(place)} marks the ${end}.`;
    }
  }
  // A closed drawing is what wayout itself writes, with its ends anywhere.
  const mayBeEntrada =
    exit?.name?.toUpperCase() === "E" && start?.name !== "^" && !given.start && start?.by !== "coordinates";
  const isOpen = reading.kind === "tiles" || gaps.length > 0;
  if (mayBeEntrada && start && isOpen && comesFirst(exit.cells, start.cells[0], grid))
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
