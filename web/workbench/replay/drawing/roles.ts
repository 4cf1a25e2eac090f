// Decides how to draw each variable, from all the values that it takes in a recording.
//
// One value is not enough to go by. An empty list may be about to become a queue or a route, (0, 1) may be a cell or
// a step to the east, and four directions may be a route or just the four to try.

import { mapBy } from "../../../../src/grade/lists.js";
import { cellAt } from "../../../../src/maze/grid.js";
import type { Board } from "../../../shared/board.js";
import { isContainer, type Timeline } from "../timeline.js";
import { ANCHORS, type Anchor, clearWalk } from "../walks.js";
import type { Clues, Sighting } from "./clues.js";
import { distance, type Order, type Pair, type Place, pairOf } from "./places.js";
import { shapeOf } from "./shapes.js";

export interface Role {
  /** A queue is any list of cells that loses some. A trail is a list of cells that is a path from an end. */
  kind: "cell" | "area" | "queue" | "trail" | "route";
  /** Its place among the variables that are drawn in the same way. The most important has 0. */
  rank: number;
  anchor?: Anchor;
}

type OrderOf = (key: string) => Order | undefined;

/** By the variables' keys. */
export function rolesOf(timeline: Timeline, clues: Clues, orderOf: OrderOf): Map<string, Role> {
  const roles = new Map<string, Role>();
  const counts = new Map<Role["kind"], number>();
  const weight = (seen: Sighting[]): number =>
    isConstant(seen) ? 0 : seen.reduce((sum, { shape }) => sum + Math.max(shape.entries.length, 1), 0);
  for (const seen of familiesIn(clues).sort((a, b) => weight(b) - weight(a))) {
    const role = roleOf(timeline, seen, orderOf);
    if (!role) continue;
    // The first cell is drawn as where the search stands, which a cell that never moves is not.
    const rank = counts.get(role.kind) ?? Number(role.kind === "cell" && isConstant(seen));
    const isDrawn = role.kind === "route" || seen.some(({ key }) => orderOf(key));
    if (isDrawn) counts.set(role.kind, rank + 1);
    for (const { key } of seen) roles.set(key, { ...role, rank });
  }
  return roles;
}

/** A container looks alike in every function, whatever it is called there. A helper's cell is another cell. */
function familiesIn({ sightings, aliases }: Clues): Sighting[][] {
  const families = new Map(
    [...sightings].map(([key, seen]) => [
      key,
      seen.every(({ shape }) => shape.kind === "cell") ? key : seen[0].name,
    ]),
  );
  for (const [first, second] of aliases) {
    const [kept, merged] = [families.get(first) as string, families.get(second)];
    for (const [key, family] of families) if (family === merged) families.set(key, kept);
  }
  return [...mapBy([...sightings.values()].flat(), ({ key }) => families.get(key)).values()];
}

function isConstant(seen: readonly Sighting[]): boolean {
  const textOf = ({ shape }: Sighting): string =>
    String(shape.kind === "route" ? shape.sides : shape.entries.map(({ numbers }) => numbers));
  const first = textOf(seen[0]);
  return seen.every((each) => textOf(each) === first);
}

function roleOf(
  timeline: Timeline,
  seen: readonly Sighting[],
  orderOf: OrderOf,
): Omit<Role, "rank"> | undefined {
  const edits = [...new Set(seen.flatMap(({ ids }) => ids))]
    .map((id) => timeline.thing(id))
    .flatMap((thing) => (isContainer(thing) ? [thing.edits] : []));
  const isFixed = edits.every((list) => list.length <= 1 && list.every(([step]) => step === 0));
  if (seen[0].scope === "global" && isFixed && isConstant(seen)) return undefined;

  const routes = seen.flatMap(({ shape }) => (shape.kind === "route" ? [shape.sides] : []));
  // A single letter is the direction that is being tried.
  if (edits.length === 0 && routes.length > 0 && routes.every((sides) => sides.length === 1))
    return undefined;
  if (routes.length > 0) return roleOfDirections(timeline, routes, edits.length > 1);

  const places = seen.flatMap(({ shape }) => shape.entries);
  if (places.length === 0) return undefined;
  if (places.every(isOneStep) && places.some(({ numbers }) => numbers.includes(-1))) return undefined;
  const many = seen.filter(({ shape }) => shape.kind !== "cell");
  if (many.length === 0) return { kind: "cell" };
  const isPath = ({ key, shape }: Sighting): boolean =>
    shape.kind === "list" &&
    isTrail(
      timeline.board,
      shape.entries.map((entry) => pairOf(entry, orderOf(key))),
    );
  if (many.every(isPath) && many.some(({ shape }) => shape.entries.length > 2)) return { kind: "trail" };
  const shrinks = edits.some((list) => list.some((edit, at) => at > 0 && edit[4] < list[at - 1][4]));
  const isLinked = timeline.thing(many[0].ids[0]).kind === "object";
  return { kind: (shrinks || isLinked) && many[0].shape.kind === "list" ? "queue" : "area" };
}

/** `isRemade` says whether the variable is given a new list again and again. */
function roleOfDirections(
  timeline: Timeline,
  lists: readonly number[][],
  isRemade: boolean,
): Omit<Role, "rank"> | undefined {
  const { steps } = timeline.recording;
  const fits = ANCHORS.map(
    (anchor) => lists.filter((sides) => clearWalk(timeline.board, sides, anchor)).length,
  );
  const { value } = steps[steps.length - 1];
  const answer = value === undefined ? undefined : shapeOf(timeline, value, steps.length - 1);
  const isReturned = answer?.kind === "route" && lists.some((sides) => sides.join() === answer.sides.join());
  // The four directions to try, or those that are open from a cell, are a choice and not a route.
  const isChoice =
    lists.every((sides) => new Set(sides).size === sides.length) &&
    (lists.every((sides) => sides.length === 4) || (isRemade && Math.max(...fits) < lists.length));
  return isChoice && !isReturned
    ? undefined
    : { kind: "route", anchor: ANCHORS[fits.indexOf(Math.max(...fits))] };
}

/** As in (0, 1) or ("east", 0, 1). */
function isOneStep({ numbers }: Place): boolean {
  return numbers.reduce((sum, number) => sum + Math.abs(number || 0), 0) === 1;
}

/** Whether each cell is next to the one before, and the first or the last is the start or an exit. */
export function isTrail(board: Board, pairs: readonly Pair[]): boolean {
  const isEnd = (pair: Pair): boolean =>
    [board.start, ...board.exits]
      .map((at) => cellAt(board, at))
      .some(({ row, col }) => distance(pair, [row, col]) === 0);
  return (
    (isEnd(pairs[0]) || isEnd(pairs[pairs.length - 1])) &&
    pairs.every((pair, at) => at === 0 || distance(pair, pairs[at - 1]) === 1)
  );
}
