// Turns what the user does in the Reading tab into the reader's options.
import type { End, Role, Symbols } from "../../../../src/formats/format.js";
import { withRole, withSettings } from "../../../../src/formats/options.js";
import type { ReadOptions } from "../../../../src/formats/read.js";
import type { Advice } from "../../../../src/maze/advice.js";
import type { Cell } from "../../../../src/maze/direction.js";
import { cellAt, indexOf, NONE } from "../../../../src/maze/grid.js";
import { type Board, isExit } from "../../../shared/board.js";
import type { Choice } from "../../worker/snapshot.js";
import { asSentence } from "../choices.js";

/** What setting an option does, for advice that has no words of its own. */
const WORDING: Partial<Record<string, (value: string) => string>> = {
  start: (place) => `start at ${place}`,
  exits: (place) => `put an exit at ${place}`,
  wall: (symbol) => `read “${symbol}” as wall`,
  floor: (symbol) => `read “${symbol}” as floor`,
  mismatch: (way) => `${way === "open" ? "open" : "shut"} the one-way doors`,
  variable: (name) => `read the maze named ${name}`,
  format: (name) => `read it as ${name}`,
};

/** Advice that leaves everything blank is no choice: the menus and the clicks give those values. */
export function choicesIn(advice: readonly Advice[], options: ReadOptions): Choice[] {
  return advice.flatMap(({ label, options: settings }) => {
    const phrases = settings.flatMap(({ name, value }) =>
      value === undefined ? [] : (WORDING[name]?.(value) ?? `take ${value} for its ${name}`),
    );
    if (phrases.length === 0) return [];
    const words = label ?? new Intl.ListFormat("en-GB").format(phrases);
    return { label: asSentence(words), options: withSettings(options, settings) };
  });
}

/** Making the only floor a wall, or the only wall a floor, means that the two are the other way round. */
export function givingRole(
  options: ReadOptions,
  symbols: Symbols["list"],
  name: string,
  role: Role,
): ReadOptions {
  const having = (role?: Role): string[] => symbols.flatMap((each) => (each.role === role ? each.name : []));
  const opposite = role === "wall" ? "floor" : role === "floor" ? "wall" : undefined;
  // A picture's "dark" or "light" would overrule the role of any one colour, so its colours take its place.
  const isShade = options.wall?.split(",").some((each) => each === "dark" || each === "light");
  const wall = opposite && isShade ? having("wall").join() || undefined : options.wall;
  const changed = withRole({ ...options, wall }, name, role);
  const isSwap = opposite && having(role).length === 1 && having(opposite).join() === name;
  return isSwap ? withRole(changed, having(role)[0], opposite) : changed;
}

/** An end that is put on the other one changes places with it. */
export function placingEnd(options: ReadOptions, board: Board, end: End, cell: Cell): ReadOptions {
  const at = indexOf(board, cell);
  if (end === "start") {
    const isSwap = isExit(board, at) && board.start !== NONE;
    return { ...options, start: cell, exits: isSwap ? [cellAt(board, board.start)] : options.exits };
  }
  const isSwap = at === board.start && board.exits.length > 0;
  return { ...options, start: isSwap ? cellAt(board, board.exits[0]) : options.start, exits: [cell] };
}

/** Leaves the ends that are named by a symbol. */
export function withoutClickedEnds(options: ReadOptions): ReadOptions {
  const exits = options.exits?.filter((exit) => typeof exit === "string");
  const start = typeof options.start === "string" ? options.start : undefined;
  return { ...options, start, exits: exits?.length ? exits : undefined };
}

/** Options are plain data, and one that is undefined is one that was left out. */
export const isSame = (one: unknown, other: unknown): boolean =>
  JSON.stringify(one) === JSON.stringify(other);
