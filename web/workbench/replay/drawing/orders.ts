// Decides, for each variable, which of its numbers is the row and which is the column.
//
// (2, 3) may be (row, col) or (x, y), and one program may use both. So each variable starts with every order that
// its values allow, and evidence rules orders out. The strongest is that a line which names the variable reads the
// maze at its cell or next to it, or passes that cell to or from a variable whose order is known. Weaker evidence
// is used only when that runs out, and whatever it settles is passed on in the same way. A variable that is left
// with several orders, or that the code uses in contrary ways, is not drawn until the learner chooses.

import { mapBy } from "../../../../src/grade/lists.js";
import { indexAt, NONE, SOLID } from "../../../../src/maze/grid.js";
import { type Board, neighbours } from "../../../shared/board.js";
import { type Clues, type Flow, linksOf, READS, type Sighting, type Slot, slotsOf } from "./clues.js";
import { distance, type Order, type Place, pairOf } from "./places.js";

export interface Decisions {
  settled: Map<Slot, Order>;
  /** For each of the others, the orders that the learner can choose from. */
  open: Map<Slot, Order[]>;
}

interface Subject {
  slot: Slot;
  /** Every place that it was seen to hold. */
  places: Place[];
  /** Empty for the links of a variable. */
  sightings: Sighting[];
  orders: Order[];
  /** Those that nothing has ruled out. */
  left: Order[];
}

/** Whether an order explains all of something. If none does, that something is no evidence. */
type Test = (order: Order) => boolean;

export function decideOrders(board: Board, clues: Clues): Decisions {
  const subjects = subjectsOf(clues);
  const settled = new Map<Slot, Order>([[READS, "known"]]);
  const cellOf = (place: Place, order: Order): number => indexAt(board, ...pairOf(place, order));
  const areJoined = (from: number, to: number): boolean =>
    from !== NONE && neighbours(board, from).includes(to);

  const passesCells = (flows: readonly Flow[], reach: number) => (subject: Subject) =>
    flows.flatMap((flow) => testOfFlow(flow, subject.slot, settled, reach));
  const isAlias = ({ slot }: Subject): Test[] =>
    clues.aliases
      .flatMap((keys) => [keys, keys.map(linksOf)])
      .filter((slots) => slots.includes(slot))
      .flatMap((slots) => slots.flatMap((other) => settled.get(other) ?? []))
      .map((known) => (order) => order === known);
  const linksAvoidWalls = ({ slot }: Subject): Test[] =>
    [...clues.sightings].flatMap(([key, sightings]): Test[] => {
      if (slot !== key && slot !== linksOf(key)) return [];
      const linked = sightings.flatMap(({ shape }) => shape.entries).filter(({ link }) => link);
      const others = subjects.get(slot === key ? linksOf(key) : key)?.left ?? [];
      const fits = (order: Order, linkOrder: Order): boolean =>
        linked.every((entry) => {
          const [from, to] = [cellOf(entry, order), cellOf(entry.link as Place, linkOrder)];
          return from === to || areJoined(from, to);
        });
      return [(order) => others.some((other) => (slot === key ? fits(order, other) : fits(other, order)))];
    });
  const staysInside = ({ places, sightings }: Subject): Test[] => {
    // One cell may be a neighbour that has yet to be checked.
    const margin = sightings[0]?.shape.kind === "cell" ? 1 : 0;
    const isWithin = (number: number, size: number): boolean => number >= -margin && number < size + margin;
    return [
      (order) =>
        places
          .map((place) => pairOf(place, order))
          .every(([row, col]) => isWithin(row, board.rows) && isWithin(col, board.cols)),
    ];
  };
  const marksEnds = ({ places }: Subject): Test[] => [
    (order) => places.every((place) => [board.start, ...board.exits].includes(cellOf(place, order))),
  ];
  /** A set of visited cells is all floor, and a set of walls is all wall. */
  const respectsBlocks = ({ places, sightings }: Subject): Test[] =>
    sightings[0]?.shape.kind === "cell"
      ? []
      : [(order) => new Set(places.map((place) => board.cells[cellOf(place, order)] === SOLID)).size === 1];
  const growsFromStart = ({ sightings }: Subject): Test[] => [
    (order) =>
      sightings.every(({ shape }) => {
        const cells = new Set(shape.entries.map((entry) => cellOf(entry, order)));
        const reached = new Set([board.start]);
        for (const at of reached)
          for (const next of neighbours(board, at)) if (cells.has(next)) reached.add(next);
        return [...cells].every((at) => reached.has(at));
      }),
  ];
  const isNamedSo = ({ places }: Subject): Test[] => [(order) => order === places[0].stated];
  const makesNoDifference = ({ places, left }: Subject): Test[] => {
    const areAlike = left.every((order) =>
      places.every((place) => distance(pairOf(place, order), pairOf(place, left[0])) === 0),
    );
    return [(order) => areAlike && order === left[0]];
  };

  const strongest = (subject: Subject): Test[] => [
    ...passesCells(clues.flows, 1)(subject),
    ...isAlias(subject),
  ];
  const evidence = [
    strongest,
    passesCells(clues.flows, 0),
    linksAvoidWalls,
    staysInside,
    marksEnds,
    respectsBlocks,
    growsFromStart,
    passesCells(clues.echoes, 0),
    isNamedSo,
    makesNoDifference,
  ];
  const narrows = (testsFor: (subject: Subject) => Test[], subject: Subject): boolean => {
    const { left, orders } = subject;
    if (left.length < 2) return false;
    for (const test of testsFor(subject)) {
      // Only the strongest evidence can contradict what is known already.
      const fitting = (testsFor === strongest ? orders : subject.left).filter(test);
      if (fitting.length > 0) subject.left = subject.left.filter((order) => fitting.includes(order));
    }
    return subject.left.length < left.length;
  };
  const all = [...subjects.values()];
  // Whenever some evidence narrows anything, the next round begins again from the strongest.
  for (let hasNarrowed = true; hasNarrowed; ) {
    for (const { slot, left } of all) if (left.length === 1) settled.set(slot, left[0]);
    hasNarrowed = evidence.some((testsFor) =>
      all.map((subject) => narrows(testsFor, subject)).includes(true),
    );
  }
  const open = all.filter(({ slot }) => !settled.has(slot));
  return { settled, open: new Map(open.map(({ slot, orders }) => [slot, orders])) };
}

function subjectsOf({ sightings }: Clues): Map<Slot, Subject> {
  const held = mapBy([...sightings.values()].flat().flatMap(slotsOf), ([slot]) => slot);
  const subjects = new Map<Slot, Subject>();
  for (const [slot, times] of held) {
    const places = [
      ...new Map(times.flatMap(([, all]) => all).map((each) => [`${each.numbers}`, each])).values(),
    ];
    const orders = [...new Set(places.flatMap((place) => Object.keys(place.orders)))].filter((order) =>
      places.some((place) => !pairOf(place, order).includes(NaN)),
    );
    if (orders.length > 0)
      subjects.set(slot, { slot, places, sightings: sightings.get(slot) ?? [], orders, left: orders });
  }
  return subjects;
}

/** Each time, the slot must have had a cell within `reach` steps of one on the flow's other side. */
function testOfFlow({ slots, times }: Flow, slot: Slot, settled: Map<Slot, Order>, reach: number): Test[] {
  const own = slots.indexOf(slot);
  const known = own >= 0 && settled.get(slots[1 - own]);
  if (!known) return [];
  return [
    (order) =>
      times.every((sides) => {
        const others = sides[1 - own].map((place) => pairOf(place, known));
        return sides[own].some((place) =>
          others.some((other) => distance(pairOf(place, order), other) <= reach),
        );
      }),
  ];
}
