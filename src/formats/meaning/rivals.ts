import type { End } from "../format.js";
import { allOf, cornersOf, ENDS, type Ends, habitOf, overlap, type Place, type Signs } from "./places.js";

/** How likely the usual place is beside its rivals, where 1 is a mark of unknown meaning. */
const USUAL_RANKS: Partial<Record<Place["by"], number>> = { mark: -2, coordinates: -2, habit: 0 };
/** An author who marks a maze most likely marks an end, so a pair with no mark drops this far, unless it is the only two gaps. */
const UNUSED_MARKS_RANK = 1.5;
/** A choice names each of its exits, so it cannot have very many. */
const MOST_CELLS_NAMED = 40;

/** Every pair of places, the likeliest first. */
export function pairsOfPlaces({ reading, given, marks, gaps }: Signs, usual: Ends): Ends[] {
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
        : [allOf(openGaps), ...someGaps.toReversed(), allOf(openGaps.slice(1))];
    return [
      ...ranked([usual[end]], USUAL_RANKS[usual[end]?.by ?? "gap"] ?? 1.2),
      ...ranked(ofHabit(end), 0.1),
      ...ranked(ofHabit(undefined), 1),
      ...ranked(atGaps, 1.5),
      ...ranked(ofHabit(end === "start" ? "exit" : "start"), 2),
      ...ranked(singles, 3.2),
      ...ranked(hasCorners ? corners[end] : [], 3.5),
    ];
  };
  const pairs = (hasCorners: boolean): Ends[] => {
    const ranked = candidates("start", hasCorners).flatMap((start) =>
      candidates("exit", hasCorners).map((exit) => {
        const usesNoMark = [start, exit].every(({ place }) => place.by === "gap" || place.by === "corner");
        const rank =
          start.rank +
          exit.rank +
          (usesNoMark && marks.length > 0 && openGaps.length !== 2 ? UNUSED_MARKS_RANK : 0);
        return { ends: { start: start.place, exit: exit.place }, rank };
      }),
    );
    const sorted = ranked.sort((a, b) => a.rank - b.rank).map(({ ends }) => ends);
    return distinct(sorted.filter((ends) => isComplete(ends) && !overlap(ends.start, ends.exit)));
  };
  const shown = pairs(false);
  return shown.length > 2 || (shown.length > 1 && ENDS.every((end) => usual[end]?.name))
    ? shown
    : pairs(true);
}

export function isComplete(ends: Ends): ends is Required<Ends> {
  const { start, exit } = ends;
  const canBeNamed = exit && (exit.cells.length <= MOST_CELLS_NAMED || exit.by !== "gap");
  return start?.cells.length === 1 && canBeNamed === true;
}

export function distinct<Each extends Ends>(all: readonly Each[]): Each[] {
  const keyOf = ({ start, exit }: Ends): string => `${start?.cells} ${exit?.cells.slice(0, 99)}`;
  const keys = all.map(keyOf);
  return all.filter((_, index) => keys.indexOf(keys[index]) === index);
}
