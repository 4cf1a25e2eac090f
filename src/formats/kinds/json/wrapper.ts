// A JSON object that holds a maze's rows under one key, and its size, ends and legend under others.
import { AdvisedError } from "../../../maze/advice.js";
import { MazeError, show } from "../../../maze/error.js";
import type { Grid } from "../../../maze/grid.js";
import { checkLimit, LIMITS } from "../../../maze/limits.js";
import type { Pair, Role, Source, StatedEnd } from "../../format.js";
import { roleNamedBy } from "../../meaning/conventions.js";
import { giveIf } from "../../shared/advice.js";
import { legendIn } from "../../shared/beside/legend.js";
import { endsStatedIn } from "../../shared/beside/statements.js";
import { LISTS_COORDINATES } from "../../shared/table.js";
import { placeOf } from "./cell-objects.js";
import { field, isObject, type JsonObject } from "./parse.js";

const MAZE_KEY = /^(maze|grid|cells|map|tiles|matrix|layout|board|data|rows)$/i;
const SIZE_KEYS = {
  rows: ["rows", "height"],
  cols: ["cols", "columns", "width"],
};

/** Lifts the keys of an inner object, as in `{ "maze": { "grid": ..., "start": ... } }`. */
export function unwrapped(object: JsonObject): JsonObject {
  const key = Object.keys(object).find((name) => MAZE_KEY.test(name) && isObject(object[name]));
  if (
    key === undefined ||
    Object.keys(object).some((name) => MAZE_KEY.test(name) && Array.isArray(object[name]))
  )
    return object;
  const { [key]: inner, ...rest } = object;
  return { ...rest, ...(inner as JsonObject) };
}

/** The lists that could be the maze. */
export function listsIn(object: JsonObject, variable?: string): { key: string; rows: unknown[] }[] {
  const width = field(object, SIZE_KEYS.cols);
  const lists = Object.entries(object).flatMap(([key, value]) => {
    const rows = asRows(value, MAZE_KEY.test(key) && typeof width === "number" ? width : 0);
    return rows ? [{ key, rows }] : [];
  });
  const asked = lists.find(({ key }) => key === variable);
  if (asked) return [asked];
  const named = lists.filter(({ key }) => MAZE_KEY.test(key));
  // Under any other key, it must not be a list of points.
  const isGrid = ([first, second]: unknown[]): boolean =>
    (Array.isArray(first) || typeof first === "string") &&
    first.length > 2 &&
    (second as string)?.length === first.length;
  const found = named.length > 0 ? named : lists.filter(({ rows }) => isGrid(rows));
  const [chosen] = found;
  if (!chosen && lists.some(({ key, rows }) => roleNamedBy(key) === "wall" && isPair(rows[0])))
    throw new MazeError("ambiguous", `The JSON object ${LISTS_COORDINATES}`);
  if (!chosen)
    throw new MazeError(
      "bad-file",
      'The JSON object holds no maze. Put a list of rows under "maze" or "grid".',
    );
  return found.slice(0, 4);
}

/** Rows may also be the lines of one string, one flat list beside a width, or each wrapped in an object. */
export function asRows(value: unknown, width: number): unknown[] | undefined {
  if (typeof value === "string" && value.trim().includes("\n")) {
    const lines = value.replace(/^\n|\n$/g, "").split(/\r?\n/, LIMITS.lines + 1);
    checkLimit(lines.length, LIMITS.lines, "lines or more", "The maze");
    return lines;
  }
  if (!Array.isArray(value) || value.length === 0) return undefined;
  if (typeof value[0] === "number") {
    if (!(width > 1 && Number.isInteger(width) && value.length % width === 0)) return undefined;
    checkLimit(value.length / width, LIMITS.lines, "rows", "The maze");
    return Array.from({ length: value.length / width }, (_, row) =>
      value.slice(row * width, (row + 1) * width),
    );
  }
  const rowIn = (item: unknown): unknown =>
    isObject(item) && !("walls" in item) && Object.keys(item).length === 1 ? Object.values(item)[0] : item;
  return isObject(value[0]) && Array.isArray(rowIn(value[0])) ? value.map(rowIn) : value;
}

/** Passes on what the other keys say of the ends and of the symbols. */
export function readKeys(object: JsonObject, { options, statedEnds, legend }: Source): void {
  const entries = Object.entries(object)
    .slice(0, 1000)
    .filter(([, value]) => value !== null);
  const small = entries.filter(
    ([key, value]) => !MAZE_KEY.test(key) && !(Array.isArray(value) && value.length > 100),
  );
  const texts = small.map(([key, value]) => ({
    key,
    text: `${JSON.stringify(key)}: ${JSON.stringify(value).slice(0, 1000)}`,
  }));
  legend.push(...legendIn(texts.map(({ text }) => text).join("\n")));

  const read = new Set<unknown>();
  for (const role of ["start", "exit"] as const) {
    const [key, value] = entries.find(([name, held]) => namesEnd(name, held) === role) ?? [];
    read.add(key);
    // A single character names the symbol that marks that end, which the legend has taken.
    if (
      key === undefined ||
      options[role === "start" ? role : "exits"] ||
      (typeof value === "string" && value.length === 1)
    )
      continue;
    statedEnds.push(statedBy(key, value, role));
  }
  const others = texts.filter(
    ({ key }) => !read.has(key) && /^(start|entr|exit|goal|end|finish|dest|target)/i.test(key),
  );
  const where = `The key ${show(others[0]?.key)}`;
  const stated = endsStatedIn(others.map(({ text }) => text).join("\n"), () => where);
  statedEnds.push(
    ...(stated.length > 0 || others.length === 0 ? stated : [{ role: "either" as const, where }]),
  );
  for (const [key, value] of small) {
    if (
      read.has(key) ||
      others.some((other) => other.key === key) ||
      !isPlace(value) ||
      /size|dim|shape/i.test(key)
    )
      continue;
    statedEnds.push({ ...statedBy(key, value, "start"), role: "either", isDoubtful: true });
  }
}

/** Words such as "source" and "meta" are common keys for other things, so they count only beside a pair. */
function namesEnd(key: string, value: unknown): Role | undefined {
  const isSure = /^(start|entrance|entry|exits?|goals?|end|finish|target|destination)$/i.test(key);
  const holdsPlace = isPlace(value) || (Array.isArray(value) && isPlace(value[0]));
  return isSure || holdsPlace ? roleNamedBy(key.replace(/_?states?$/i, "")) : undefined;
}

function isPlace(item: unknown): boolean {
  return isPair(item) || (isObject(item) && placeOf(item) !== undefined);
}

function isPair(value: unknown): value is Pair {
  return Array.isArray(value) && value.length === 2 && value.every(Number.isInteger);
}

function statedBy(key: string, value: unknown, role: "start" | "exit"): StatedEnd {
  const isWhole = (number: unknown): boolean =>
    Number.isInteger(number) || (typeof number === "string" && /^\d+$/.test(number));
  const items = role === "exit" && Array.isArray(value) && !isWhole(value[0]) ? value : [value];
  checkLimit(items.length, LIMITS.marks, "exits", "The file");
  const pairs = items.map((item): Pair => {
    const place = isObject(item) ? placeOf(item) : undefined;
    if (place) return [place.row, place.col];
    const numbers =
      typeof item === "string" ? /^\(?(\d+), ?(\d+)\)?$/.exec(item)?.slice(1).map(Number) : item;
    if (Array.isArray(numbers) && numbers.length === 2 && numbers.every(isWhole))
      return [Number(numbers[0]), Number(numbers[1])];
    throw new AdvisedError("bad-file", `The ${role} is ${show(item)}. Write it as {"row": 0, "col": 0}.`, {
      advice: [giveIf("To leave the file as it is", role === "start" ? role : "exits")],
    });
  });
  return { role, where: `The key ${show(key)}`, pairs, isRowFirst: items.every(isObject) };
}

export function checkStatedSize(object: JsonObject, grid: Grid): void {
  const stated = [field(object, SIZE_KEYS.rows), field(object, SIZE_KEYS.cols)];
  // Sizes that differ otherwise are often of another unit, such as cells where the grid holds tiles.
  if (grid.rows !== grid.cols && stated[0] === grid.cols && stated[1] === grid.rows) {
    throw new MazeError(
      "ambiguous",
      `The file says ${stated[0]} rows of ${stated[1]}, but lists ${grid.rows} of ${grid.cols}. List the maze by rows, not columns.`,
    );
  }
}
