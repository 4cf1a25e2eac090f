// The form of reading options, and the page's wording of the advice that names them.
import type { ReadOptions } from "../../../src/formats/read.js";
import type { Advice } from "../../../src/maze/advice.js";
import type { Cell } from "../../../src/maze/direction.js";
import { input } from "../../shared/dom.js";

/** For each option, what setting it to a value does, and what to call filling it in. */
const WORDING: Record<keyof ReadOptions, [withValue: (value: string) => string, blank: string]> = {
  start: [(cell) => `start at (${cell})`, "give the start"],
  exits: [(cell) => `put an exit at (${cell})`, "give the exits"],
  wall: [(symbol) => `read “${symbol}” as wall`, "say what is wall"],
  floor: [(symbol) => `read “${symbol}” as floor`, "say what is floor"],
  mismatch: [
    (way) => `${way === "open" ? "open" : "shut"} the one-way doors`,
    "say what to do with one-way doors",
  ],
  variable: [(name) => `read the maze named ${name}`, "name the maze"],
  format: [(name) => `read it as ${name}`, "choose the format"],
};

const fieldFor = (option: string): HTMLInputElement => input(`read-${option}`);

/** Whether the form has a field for each option that the advice names. */
export const canFollow = ({ options }: Advice): boolean => options.every(({ name }) => name in WORDING);

/** The ends are easier to click in Edit than to type, so advice that settles something else does not wait for them. */
export function withoutBlankEnds(advice: Advice): Advice {
  const options = advice.options.filter(
    ({ name, value }) => value !== undefined || !["start", "exits"].includes(name),
  );
  return options.length > 0 ? { ...advice, options } : advice;
}

/** As in "Read “X” as wall and say what is floor…". The dots say that there is something to fill in. */
export function labelFor({ options }: Advice): string {
  const phrases = options.map(({ name, value }) => {
    const [withValue, blank] = WORDING[name as keyof ReadOptions];
    return value === undefined ? blank : withValue(value);
  });
  const label = new Intl.ListFormat("en-GB").format(phrases);
  return `${label[0].toUpperCase()}${label.slice(1)}${options.some(({ value }) => value === undefined) ? "…" : ""}`;
}

/** Puts the advice's values in the form. Returns the first field that is left for the user to fill in, if any. */
export function fillIn({ options }: Advice): HTMLElement | undefined {
  for (const { name } of options) {
    const values = options.flatMap((each) => (each.name === name ? (each.value ?? []) : []));
    if (values.length > 0) fieldFor(name).value = values.join(" ");
  }
  const blank = options.find(({ value }) => value === undefined);
  return blank && fieldFor(blank.name);
}

export function readOptions(): ReadOptions {
  const field = (name: keyof ReadOptions): string | undefined => fieldFor(name).value || undefined;
  const [start, ...others] = cellsIn(field("start"), "the start") ?? [];
  if (others.length > 0) throw new Error("A maze has one start. Give one cell, as in 0,3.");
  return {
    start,
    exits: cellsIn(field("exits"), "each exit"),
    format: field("format") as ReadOptions["format"],
    mismatch: field("mismatch") as ReadOptions["mismatch"],
    wall: field("wall"),
    floor: field("floor"),
    variable: field("variable")?.trim() || undefined,
  };
}

function cellsIn(text: string | undefined, role: string): Cell[] | undefined {
  if (!text?.trim()) return undefined;
  const pair = /(\d+) *, *(\d+)/g;
  const cells = [...text.matchAll(pair)].map(([, row, col]) => ({ row: Number(row), col: Number(col) }));
  if (cells.length === 0 || /[^\s,;()]/.test(text.replace(pair, "")))
    throw new Error(`Write ${role} as a row and a column, counted from 0, as in 0,3.`);
  return cells;
}
