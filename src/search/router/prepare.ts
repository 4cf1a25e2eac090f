// Many queries on one maze, in three stages.
//
// 1. corners.ts: a shortest route need only bend around the ends of walls. The cells there are "corners",
//    and two cells "see" each other when the rectangle between them holds no wall and no other corner.
//    Their distance is then just rows plus columns. The corners and their sight lines make a small graph
//    (a subgoal graph, after Uras and Koenig).
// 2. contract.ts: the corners are ranked, least useful first, and each is bypassed by shortcuts among its
//    neighbours (a contraction hierarchy, after Geisberger and others). Any shortest route can then be
//    travelled by going only up in rank, and then only down.
// 3. meet.ts: a query finds the corners that each end sees, and searches upwards from both sets until they
//    meet. That visits some tens of corners. If the route is wanted, route-writer.ts unpacks
//    the shortcuts on the way.
import type { Cell, Direction } from "../../maze/direction.js";
import { indexOf } from "../../maze/grid.js";
import { gridOf } from "../../maze/grid-of.js";

import type { MazeLike } from "../../maze/maze.js";
import { labelRegions } from "../regions.js";
import { contract } from "./contract.js";
import { Corners } from "./corners.js";
import { Meeting } from "./meet.js";
import { RouteWriter } from "./route-writer.js";

export interface Router {
  /** The steps of a shortest route. Null if the cells are cut off from each other, or either is solid. */
  distance(from: Cell, to: Cell): number | null;
  /** A shortest route, or null where `distance` is. */
  route(from: Cell, to: Cell): Direction[] | null;
}

/** Indexes a maze once, so that each later query between any two cells takes microseconds. */
export function prepare(maze: MazeLike): Router {
  const grid = gridOf(maze);
  const { labels } = labelRegions(grid);
  const corners = new Corners(grid);
  const hierarchy = contract(corners.graph());
  const meeting = new Meeting(hierarchy, corners);
  const writer = new RouteWriter(hierarchy.parts, corners);
  let isInPlainSight = false;

  const distance = (from: Cell, to: Cell): number | null => {
    const region = labels[indexOf(grid, from)];
    if (region !== labels[indexOf(grid, to)] || region === 0) return null;
    const straight = Math.abs(from.row - to.row) + Math.abs(from.col - to.col);
    meeting.reset(from, to);
    isInPlainSight = corners.look(from, to, meeting.forward);
    if (isInPlainSight) return straight;
    corners.look(to, undefined, meeting.backward);
    return meeting.search();
  };

  const route = (from: Cell, to: Cell): Direction[] | null => {
    const steps = distance(from, to);
    return steps === null
      ? null
      : writer.write(from, to, steps, isInPlainSight ? undefined : meeting.crossing());
  };

  return { distance, route };
}
