// Reads what a rubric says about its mazes: "tiles", "exits" and "promises".
import type { JsonObject } from "../../formats/kinds/json/parse.js";
import { show } from "../../maze/error.js";
import {
  type Assignment,
  EXITS,
  insetOf,
  isPassed,
  PROMISES,
  ROWS,
  type Tile,
  type Tiles,
} from "./assignment.js";
import { checkFields, choiceAt, objectAt, quoted, refusal, wrongValue } from "./fields.js";
import { isFree } from "./mazes.js";

const ROLES = ["wall", "floor", "start", "exit"] as const;
const SIZE = /^(\d+)x(\d+)$/;
const LONGEST_SIDE = 100;

export function readMazes(json: JsonObject): Pick<Assignment, "tiles" | "exits" | "promises" | "size"> {
  const tiles = json.tiles === undefined ? undefined : readTiles(json.tiles);
  if (!tiles && json.exits !== undefined)
    throw refusal(
      '"exits" is for a grid of tiles. Add "tiles", or remove it: a Position says whether it is an exit.',
    );
  const { exits = "one", promises = [] } = json;
  return { tiles, exits: choiceAt('"exits"', exits, EXITS), ...readPromises(promises) };
}

function readTiles(value: unknown): Tiles {
  const entry = objectAt('"tiles"', value, 'an object, as in { "wall": "#", "floor": "." }');
  checkFields('"tiles"', entry, [...ROLES, "rows"]);
  const rows = choiceAt('"rows" of "tiles"', entry.rows === undefined ? "lists" : entry.rows, ROWS);
  const roles = ROLES.filter((role) => role === "wall" || role === "floor" || entry[role] !== undefined);
  for (const [at, role] of roles.entries()) {
    const [subject, tile] = [`"${role}" of "tiles"`, entry[role]];
    if (typeof tile !== "string" && typeof tile !== "boolean" && !Number.isFinite(tile))
      throw wrongValue(subject, tile, "a string, a number or a boolean");
    if (rows !== "lists" && !(typeof tile === "string" && /^.$/u.test(tile)))
      throw wrongValue(subject, tile, `one character in quotes, since "rows" is "${rows}"`);
    const twin = roles.slice(0, at).find((other) => areAlike(entry[other] as Tile, tile as Tile));
    if (twin)
      throw refusal(
        `${subject} is ${show(tile)}, which a solution could not tell from "${twin}". Choose another.`,
      );
  }
  return { ...(entry as unknown as Tiles), rows };
}

/** In Python, False == 0 and True == 1. */
function areAlike(a: Tile, b: Tile): boolean {
  return typeof a === "string" || typeof b === "string" ? a === b : Number(a) === Number(b);
}

function readPromises(value: unknown): Pick<Assignment, "promises" | "size"> {
  if (!Array.isArray(value)) throw wrongValue('"promises"', value, 'a list, as in ["square", "walled"]');
  const isSize = (word: unknown): boolean => typeof word === "string" && SIZE.test(word);
  const unknown = value.findIndex((word) => !PROMISES.includes(word) && !isSize(word));
  if (unknown >= 0)
    throw refusal(
      `"promises" has ${show(value[unknown])}. It may have ${quoted(PROMISES)}, and a size such as "12x12".`,
    );
  const sizes = [...new Set<string>(value.filter(isSize))];
  if (sizes.length > 1) throw refusal(`"promises" has more than one size: ${quoted(sizes)}. Keep one.`);
  const [rows, cols] = sizes[0]?.split("x").map(Number) ?? [];
  if (Math.max(rows, cols) > LONGEST_SIDE)
    throw refusal(`"promises" has "${sizes[0]}", but a side may be at most ${LONGEST_SIDE}.`);
  return {
    promises: PROMISES.filter((word) => value.includes(word)),
    size: sizes[0] ? { rows, cols } : undefined,
  };
}

/** Refuses fields that are each right, but together allow no maze, or none that could tell right from wrong. */
export function checkAgreement(assignment: Assignment): void {
  const { functions, tiles, exits, promises, size } = assignment;
  if (size) {
    const promised = `"promises" has "${size.rows}x${size.cols}"`;
    const wall = 2 * insetOf(assignment);
    if (promises.includes("square") && size.rows !== size.cols)
      throw refusal(`${promised} and "square", which no maze can both be. Remove one.`);
    if (Math.max(0, size.rows - wall) * Math.max(0, size.cols - wall) < 2)
      throw refusal(
        `${promised}, which leaves no room for a start and an exit${wall ? ' inside the wall that "walled" adds' : ""}.`,
      );
  }
  if (promises.includes("solvable") && functions.every(({ returns }) => returns === "boolean"))
    throw refusal(
      '"promises" has "solvable", so a function that "returns" a "boolean" could always say true. Remove the promise.',
    );
  if (exits === "one") return;
  const clash = (other: string): Error => refusal(`"exits" is "${exits}", ${other}.`);
  if (promises.includes("walled"))
    throw clash('but "promises" has "walled", which leaves no floor on the edge. Remove one');
  if (tiles?.exit !== undefined) throw clash('but "tiles" marks one "exit". Remove one');
  for (const asked of functions) {
    if (isPassed("exit", asked)) throw clash(`but the "call" of ${asked.name} passes one exit. Remove one`);
    if (!isFree("start", asked, assignment)) {
      const fix = promises.includes("corner-start")
        ? 'Remove "corner-start" from "promises"'
        : 'Pass the start in "call", or mark it in "tiles"';
      throw clash(`so a start in the corner would already be on the edge. ${fix}`);
    }
  }
}
