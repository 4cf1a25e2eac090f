// The letters and words that name a start, an exit, a wall or a floor.
import type { Cell } from "../../maze/direction.js";
import { checkLimit, LIMITS } from "../../maze/limits.js";
import type { Draft, Role } from "../format.js";

const STARTS = new Set(["S", "A", "^", "🚩"]);
const EXITS = new Set(["E", "G", "F", "T", "X", "B", "🏁"]);

/** Which end a letter usually marks, if any. */
export function markRole(text: string): "start" | "exit" | undefined {
  const letter = text.toUpperCase();
  return STARTS.has(letter) ? "start" : EXITS.has(letter) ? "exit" : undefined;
}

/** Adds a start or an exit: whichever the letter stands for, unless `role` says. */
export function addMark(
  draft: Draft,
  text: string,
  { row, col }: Cell,
  line?: number,
  role: "start" | "exit" | undefined = markRole(text),
): void {
  const marks = role === "start" ? draft.starts : draft.exits;
  const letter = text.toUpperCase();
  checkLimit(marks.push({ row, col, letter, line }), LIMITS.marks, "marks or more", "The file");
}

/** Whether there are several cells, and most touch another, as those of a trail or a wall do. */
export function isChain(cells: readonly Cell[]): boolean {
  const names = new Set(cells.map(({ row, col }) => row * 2 ** 29 + col));
  const touching = [...names].filter((name) =>
    [-1, 1, -(2 ** 29), 2 ** 29].some((by) => names.has(name + by)),
  );
  return cells.length > 2 && touching.length * 2 > cells.length;
}

/** Each is the source of a regular expression. Many courses name things in Spanish, Portuguese or French. */
export const ROLE_WORDS: Readonly<Record<Role, string>> = {
  wall: "wall|blocked|block|obstacle|barrier|solid|impassable|pared|parede|muro",
  floor: "floor|path|passage|corridor|open|free|empty|walkable|passable|road|space|camino|caminho|libre",
  start: "start|begin|entry|entrance|source|src|initial|inicio|início|entrada|origen|depart|départ",
  exit: "exit|end|finish|stop|goal|target|destination|dest|dst|fin|fim|meta|salida|saida|saída|destino|objetivo|sortie|arrivee|ziel",
};

const WHOLE_WORDS = Object.entries(ROLE_WORDS).map(([role, words]) => ({
  role: role as Role,
  pattern: new RegExp(`^(${words})s?$`, "i"),
}));

export function roleNamedBy(word: string): Role | undefined {
  return WHOLE_WORDS.find(({ pattern }) => pattern.test(word))?.role;
}

/** Which end a label such as "Start" or "out" names, if any. */
export function endNamedBy(word: string): "start" | "exit" | undefined {
  if (/^(start|in|entry|entrance|enter)$/i.test(word)) return "start";
  return /^(exit|out|end|finish|goal)$/i.test(word) ? "exit" : undefined;
}
