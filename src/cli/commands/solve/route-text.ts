import { type Cell, cellName, type Direction } from "../../../maze/direction.js";
import { eachCell, eachMove, eachRun, routeToLetters } from "../../../route/convert.js";

export const ROUTE_STYLES = ["words", "letters", "runs", "cells", "moves"] as const;
export type RouteStyle = (typeof ROUTE_STYLES)[number];

/** A route as pieces of one line of text. */
export function routeText(
  route: readonly Direction[],
  style: RouteStyle,
  start: Cell,
  heading: Direction,
): Iterable<string> {
  switch (style) {
    case "words":
      return joined(route, String, " ");
    case "letters":
      return [routeToLetters(route)];
    case "runs":
      return joined(eachRun(route), (run) => `${run.steps} ${run.direction}`, ", ");
    case "cells":
      return joined(eachCell(route, start), cellName, " ");
    case "moves":
      return joined(eachMove(route, heading), String, " ");
  }
}

function* joined<Item>(
  items: Iterable<Item>,
  name: (item: Item) => string,
  separator: string,
): Generator<string> {
  let before = "";
  for (const item of items) {
    yield before + name(item);
    before = separator;
  }
}
