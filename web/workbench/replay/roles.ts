// Decides how to draw each variable, from all the values that it takes in a recording.
//
// One value is not enough to go by. An empty list may be about to become a queue or a route, (0, 1) may be a cell or
// a step to the east, and four directions may be a route or just the four to try.
import { indexAt, NONE } from "../../../src/maze/grid.js";
import type { Board } from "../../shared/board.js";
import type { Place } from "./places.js";
import { type Shape, shapeOf } from "./shapes.js";
import { isContainer, type Timeline } from "./timeline.js";
import { scopesAt, type Variable } from "./variables.js";
import { ANCHORS, type Anchor, clearWalk } from "./walks.js";

export interface Role {
  /** A queue is any list of cells that loses some. A trail is a list of cells that is a path from the start. */
  kind: "cell" | "area" | "queue" | "trail" | "route";
  /** Its place among the variables that are drawn in the same way. The most important has 0. */
  rank: number;
  anchor?: Anchor;
}

export interface Survey {
  roles: Map<string, Role>;
  /** Whether the cells that the code reads show that its pairs are (x, y). */
  isXY: boolean;
}

interface Sighting extends Variable {
  shape: Shape;
  isGlobal: boolean;
}

/** A long recording is surveyed at its first steps, and at this many more. */
const SAMPLES = 300;

export function cellOf(board: Board, { pair: [first, second], isBare }: Place, isXY: boolean): number {
  return isBare && isXY ? indexAt(board, second, first) : indexAt(board, first, second);
}

export function survey(timeline: Timeline): Survey {
  const { board, recording } = timeline;
  const sightings = new Map<string, Sighting[]>();
  const stride = Math.ceil(recording.steps.length / SAMPLES);
  let votesForXY = 0;
  for (const [step, { reads }] of recording.steps.entries()) {
    // The stride varies, or it could fall on the same line of a loop every time.
    if (step > SAMPLES && (step + Math.floor(step / stride)) % stride !== 0) continue;
    for (const { kind, variables } of scopesAt(timeline, step, timeline.stack(step))) {
      for (const { name, ids, shape } of variables) {
        if (!shape) continue;
        if (!sightings.has(name)) sightings.set(name, []);
        sightings.get(name)?.push({ name, ids, shape, isGlobal: kind === "global" });
        if (shape.kind !== "cell" || reads.length === 0) continue;
        const isRead = (isXY: boolean): number => Number(cellOf(board, shape.place, isXY) === reads[0][0]);
        votesForXY += isRead(true) - isRead(false);
      }
    }
  }
  const weight = (seen: Sighting[]): number =>
    seen.reduce((sum, { shape }) => sum + (shape.kind === "cells" ? shape.entries.length : 1), 0);
  const roles = new Map<string, Role>();
  for (const [name, seen] of [...sightings].sort((a, b) => weight(b[1]) - weight(a[1]))) {
    const role = roleOf(timeline, seen);
    if (role)
      roles.set(name, { ...role, rank: [...roles.values()].filter(({ kind }) => kind === role.kind).length });
  }
  return { roles, isXY: votesForXY > 0 };
}

function roleOf(timeline: Timeline, seen: readonly Sighting[]): Omit<Role, "rank"> | undefined {
  const shapes = seen.map(({ shape }) => shape);
  const edits = [...new Set(seen.flatMap(({ ids }) => ids))]
    .map((id) => timeline.thing(id))
    .flatMap((thing) => (isContainer(thing) ? [thing.edits] : []));
  const neverChanges = new Set(shapes.map((shape) => JSON.stringify(shape))).size === 1;
  const isConstant = neverChanges && edits.every((list) => list.length <= 1);
  if (seen[0].isGlobal && isConstant && edits.every((list) => list[0][0] === 0)) return undefined;

  const routes = shapes.flatMap((shape) => (shape.kind === "route" ? [shape.sides] : []));
  if (routes.length > 0) return roleOfDirections(timeline, routes, edits.length > 1);

  const lists = shapes.flatMap((shape) => (shape.kind === "cells" ? [shape] : []));
  const places = shapes.flatMap((shape) =>
    shape.kind === "cell" ? [shape.place] : shape.kind === "cells" ? shape.entries : [],
  );
  if (places.length > 0 && places.every(isOneStep) && places.some(({ pair }) => pair.includes(NONE)))
    return undefined;
  if (lists.length === 0) return { kind: "cell" };
  if (
    lists.every(({ isList, entries }) => isList && isTrail(entries)) &&
    lists.some(({ entries }) => entries.length > 2)
  )
    return { kind: "trail" };
  const shrinks = edits.some((list) => list.some((edit, at) => at > 0 && edit[4] < list[at - 1][4]));
  return { kind: shrinks && lists[0].isList ? "queue" : "area" };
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

const isOneStep = ({ pair: [first, second] }: Place): boolean => Math.abs(first) + Math.abs(second) === 1;

export function isTrail(places: readonly Place[]): boolean {
  return places.every(({ pair: [first, second] }, at) => {
    const [fromFirst, fromSecond] = places[at - 1]?.pair ?? [0, 0];
    return Math.abs(first - fromFirst) + Math.abs(second - fromSecond) === Math.min(at, 1);
  });
}
