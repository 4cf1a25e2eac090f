// Other ways to write a cell's sides, put into the one way that cell-objects.ts reads.
import { isObject, type JsonObject } from "./parse.js";

/** The names of each side, clockwise from the top. */
export const SIDE_NAMES: readonly string[][] = [
  ["north", "top", "up", "n"],
  ["east", "right", "e"],
  ["south", "bottom", "down", "s"],
  ["west", "left", "w"],
];

/** Words that stand beside a side's name, as in `hasTopWall` and `can_go_north`. */
const FILLERS = /^(has|is|can|go|move|walls?|open|door|passage|side|border)$/;

function sideNamed(name: string): number {
  return SIDE_NAMES.findIndex((names) => names.includes(name.toLowerCase()));
}

/** Whether a cell gives a side as true or false, under a plain name. Then any other key is a field of the author's own. */
export function isPlain(cell: JsonObject): boolean {
  const sides = isObject(cell.walls) ? cell.walls : cell;
  return Object.keys(sides).some((key) => sideNamed(key) >= 0 && typeof sides[key] !== "number");
}

/** Reads keys such as `topWall`, values of 0 and 1, and lists such as `"walls": ["N", "E"]`. Other keys are kept. */
export function inPlainSpelling(cell: JsonObject): JsonObject {
  const plain: JsonObject = {};
  const walls: JsonObject = {};
  for (const [key, value] of Object.entries(cell)) {
    const words = key.split(/[_\s-]|(?<=[a-z])(?=[A-Z])/).map((word) => word.toLowerCase());
    const into = /wall|border/i.test(key) ? walls : plain;
    const side = sideNamed(words.filter((word) => !FILLERS.test(word)).join(""));
    const sides =
      side >= 0 ? { [SIDE_NAMES[side][1]]: asFlag(value) } : sidesIn(value, words, into === walls);
    if (sides) Object.assign(into, sides);
    else plain[key] = /^(is)?(exit|start|end|goal)$/i.test(key) ? asFlag(value) : value;
  }
  return Object.keys(walls).length > 0 ? { ...plain, walls } : plain;
}

function asFlag(value: unknown): unknown {
  return value === 0 || value === 1 ? value === 1 : value;
}

function sidesIn(value: unknown, keyWords: readonly string[], areWalls: boolean): JsonObject | undefined {
  if (areWalls && isObject(value)) return inPlainSpelling(value);
  const namesSides =
    areWalls || keyWords.some((word) => /^(open|door|passage|move|direction|exit|path)(ing)?s?$/.test(word));
  const items =
    typeof value === "string" ? (value.match(/^[NESW]+$/i.test(value) ? /./g : /\w+/g) ?? []) : value;
  if (!namesSides || !Array.isArray(items)) return undefined;
  const bySide = (isSet: (side: number) => unknown): JsonObject =>
    Object.fromEntries(SIDE_NAMES.map((names, side) => [names[1], isSet(side)]));
  // A list of four goes clockwise from the top. In any other order the doors would not match, and it is refused.
  if (items.length === 4 && items.every((item) => typeof asFlag(item) === "boolean"))
    return bySide((side) => asFlag(items[side]));
  const named = items.map((item) => sideNamed(String(item)));
  return named.includes(-1) ? undefined : bySide((side) => named.includes(side));
}
