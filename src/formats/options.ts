// How options name cells and symbols, and how a front end turns a user's answer into options.
import type { Advice } from "../maze/advice.js";
import type { Cell } from "../maze/direction.js";
import { MazeError, show } from "../maze/error.js";
import type { ReaderOptions, Role } from "./format.js";
import { plainValue } from "./shared/table.js";

/** These cannot stand in a list with commas between, or are hard to type. */
const SPELT_OUT = new Map([
  [" ", "space"],
  [",", "comma"],
  ["", "empty"],
]);

/** What options call a symbol. */
export function nameOf(symbol: string): string {
  return SPELT_OUT.get(symbol) ?? symbol;
}

/** The symbols that `wall` or `floor` names. Each part between its commas is a value, or else a run of characters. */
export function symbolsIn(option = "", values: readonly string[] = []): string[] {
  if (option === "") return [];
  return option.split(",").flatMap((part) => {
    if (part === "") return ",";
    const value = plainValue(part);
    const spelt = [...SPELT_OUT].flatMap(([symbol, name]) => (name === part ? [symbol, name] : []));
    if (spelt.length > 0) return spelt;
    return values.includes(value) || /^(-?\d+|true|false)$/.test(value) ? value : [...part];
  });
}

export function noMazeNamed(variable: string, names: string): MazeError {
  return new MazeError(
    "bad-option",
    `No maze in the file is named ${show(variable)}. The names are: ${names || "none"}.`,
  );
}

/** A cell if the text is ROW,COL, and otherwise the name of a symbol or colour. */
export function parseEnd(text: string): Cell | string {
  const [, row, col] = /^\(? *(-?\d+) *, *(-?\d+) *\)?$/.exec(text.trim()) ?? [];
  return row === undefined ? text : { row: Number(row), col: Number(col) };
}

/** The options with a piece of advice followed. What it leaves blank stays as it was. */
export function withSettings<Options extends ReaderOptions>(
  options: Options,
  settings: Advice["options"],
): Options {
  const changes: Record<string, unknown> = {};
  const exits: (Cell | string)[] = [];
  for (const { name, value } of settings) {
    if (value === undefined) continue;
    if (name === "exits") exits.push(parseEnd(value));
    changes[name] = name === "exits" ? exits : name === "start" ? parseEnd(value) : value;
  }
  return { ...options, ...changes };
}

/** The options with one symbol or colour given a role, and taken out of any other. */
export function withRole<Options extends ReaderOptions>(options: Options, name: string, role: Role): Options {
  const changed = <Item>(items: readonly Item[], own: Role): (Item | string)[] => [
    ...items.filter((item) => item !== name),
    ...(own === role ? [name] : []),
  ];
  const exits = changed(options.exits ?? [], "exit");
  return {
    ...options,
    start: changed(options.start ? [options.start] : [], "start").at(-1),
    exits: exits.length > 0 ? exits : undefined,
    wall: changed(options.wall?.split(",") ?? [], "wall").join() || undefined,
    floor: changed(options.floor?.split(",") ?? [], "floor").join() || undefined,
  };
}
