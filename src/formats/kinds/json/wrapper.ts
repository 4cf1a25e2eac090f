// A JSON object that holds a maze's rows under one key, and its size, ends and legend under others.
import { MazeError, show } from "../../../maze/error.js";
import { checkLimit, LIMITS } from "../../../maze/limits.js";
import { badFile, claiming, type Pair, type Reading, type Source } from "../../format.js";
import { endNamedBy, roleNamedBy } from "../../meaning/conventions.js";
import { legendIn } from "../../shared/beside/legend.js";
import { endsStatedIn } from "../../shared/beside/statements.js";
import { LISTS_COORDINATES } from "../../shared/table.js";
import { field, isObject, type JsonObject } from "./parse.js";
import { asRows, placeOf, readingsOfList } from "./rows.js";

const MAZE_KEY = /^(maze|grid|cells|map|tiles|matrix|layout|board|data|rows)$/i;
const BEGINS_LIKE_AN_END = /^(start|entr|exit|goal|end|finish|dest|target)/i;

export function* readingsOfObject(outer: JsonObject, source: Source): Generator<Reading> {
  const object = unwrapped(outer);
  const [height, width] = [field(object, ["rows", "height"]), field(object, ["cols", "columns", "width"])];
  readKeys(object, source);
  const lists = listsIn(object, Number(width), source.options.variable);
  const walls = Object.keys(object).find((key) => listsWalls(key, object[key]));
  const rival = source.options.variable === lists[0].key ? undefined : (lists[1]?.key ?? walls);
  const doubt = `Both ${show(lists[0].key)} and ${show(rival)} could hold walls.`;
  for (const { key, rows } of lists) {
    const claim = { says: `the maze is ${show(key)}`, options: [{ name: "variable", value: key }], doubt };
    const readings = readingsOfList(rows, source);
    for (const reading of rival ? claiming(claim, readings) : readings) {
      const { rows, cols } = reading.grid;
      // Sizes that differ otherwise are often of another unit, such as cells where the grid holds tiles.
      if (rows !== cols && height === cols && width === rows) {
        const found = `The file says ${height} rows of ${width}, but lists ${rows} of ${cols}`;
        throw new MazeError("ambiguous", `${found}. List the maze by rows, not columns.`);
      }
      yield reading;
    }
  }
}

/** Lifts the keys of an inner object, as in `{ "maze": { "grid": ..., "start": ... } }`. */
function unwrapped(object: JsonObject): JsonObject {
  const keys = Object.keys(object).filter((key) => MAZE_KEY.test(key));
  const inner = keys.map((key) => object[key]).find(isObject);
  return inner && !keys.some((key) => Array.isArray(object[key])) ? { ...object, ...inner } : object;
}

/** The lists that could be the maze. */
function listsIn(object: JsonObject, width: number, variable?: string): { key: string; rows: unknown[] }[] {
  const lists = Object.entries(object).flatMap(([key, value]) => {
    const rows = asRows(value, MAZE_KEY.test(key) ? width : 0);
    return rows ? [{ key, rows }] : [];
  });
  const widthOf = (row: unknown): number => (Array.isArray(row) || typeof row === "string" ? row.length : 0);
  const found = [
    lists.filter(({ key }) => key === variable),
    lists.filter(({ key }) => MAZE_KEY.test(key)),
    // Under any other key, it must not be a list of points.
    lists.filter(({ rows }) => widthOf(rows[0]) > 2 && widthOf(rows[1]) === widthOf(rows[0])),
  ].find((some) => some.length > 0);
  if (found) return found.slice(0, 4);
  if (lists.some(({ key, rows }) => listsWalls(key, rows)))
    throw new MazeError("ambiguous", `The JSON object ${LISTS_COORDINATES}`);
  throw badFile('The JSON object holds no maze. Put a list of rows under "maze" or "grid".');
}

function listsWalls(key: string, value: unknown): boolean {
  return roleNamedBy(key) === "wall" && Array.isArray(value) && pairOf(value[0]) !== undefined;
}

/** Passes on what the other keys say of the ends and of the symbols. */
function readKeys(object: JsonObject, { statedEnds, legend }: Source): void {
  const others: [key: string, line: string][] = [];
  for (const [key, value] of Object.entries(object).slice(0, 1000)) {
    if (value === null || MAZE_KEY.test(key)) continue;
    const [where, role] = [`The key ${show(key)}`, roleNamedBy(key.replace(/_?states?$/i, ""))];
    const items = Array.isArray(value) && !pairOf(value) ? value : [value];
    const pairs = items.every(pairOf) ? items.map((item) => pairOf(item) as Pair) : undefined;
    const stated = { where, pairs, isRowFirst: items.every(isObject) };
    if (pairs && (role === "start" || role === "exit")) {
      checkLimit(pairs.length, LIMITS.marks, "exits", "The file");
      statedEnds.push({ ...stated, role });
    } else if (items.length <= 100) {
      const line = `${JSON.stringify(key)}: ${JSON.stringify(value).slice(0, 1000)}`;
      legend.push(...legendIn(line));
      // A single character names the symbol that marks an end, which the legend has taken.
      if (BEGINS_LIKE_AN_END.test(key) && !/: ".?"$/.test(line)) others.push([key, line]);
      else if (pairOf(value) && !/size|dim|shape/i.test(key))
        statedEnds.push({ ...stated, role: "either", isDoubtful: true });
    }
  }
  // An end may take two keys, as with startRow and startCol.
  const where = `The key ${show(others[0]?.[0])}`;
  const stated = endsStatedIn(others.map(([, line]) => line).join("\n"), () => where);
  statedEnds.push(...stated);
  for (const [key] of others) {
    const role = endNamedBy(key) ?? "either";
    if (!stated.some((each) => role === "either" || each.role === role)) statedEnds.push({ role, where });
  }
}

/** As in `[1, 2]`, `"1,2"` and `{ "row": 1, "col": 2 }`. */
function pairOf(value: unknown): Pair | undefined {
  const place = placeOf(value);
  if (place) return [place.row, place.col];
  const text = typeof value === "string" || (Array.isArray(value) && value.length === 2) ? `${value}` : "";
  const [, first, second] = /^\(?(-?\d+), ?(-?\d+)\)?$/.exec(text) ?? [];
  return first ? [Number(first), Number(second)] : undefined;
}
