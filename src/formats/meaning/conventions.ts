// What symbols, colours and words stand for. A convention is evidence. A habit only orders the choices of a question,
// unless the structure of the maze bears it out.
import { show } from "../../maze/error.js";
import type { End, Role } from "../format.js";

export const BLOCKS: RegExp = /[#█▓■⬛🧱]/u;

/** Letters count in either case. */
const TABLE: Readonly<Record<Role, { convention: RegExp; habit: RegExp }>> = {
  wall: { convention: /^[#█▓■⬛🧱]$/u, habit: /^(-?1|255|true|[xwb*%@~▒+=])$/i },
  floor: { convention: /^[ .:·░□⬜↑→↓←•✗-]?$/u, habit: /^([0op_🟩]|false|null|none)$/iu },
  start: { convention: /^[s^🚩]$/iu, habit: /^([a2pmri@🐭🐁🟢🟩]|green)$/iu },
  exit: { convention: /^[eg🏁]$/iu, habit: /^([ftxbz39$*.🧀🚪🔴🟥]|red)$/iu },
};

/** A start and an exit that are a convention together, though neither is alone. */
export const PAIRS: readonly (readonly [string, string])[] = [
  ["a", "b"],
  ["2", "3"],
  ["green", "red"],
];

/** To call one of these the wall is to call the other the floor. */
export const OPPOSITES: readonly (readonly [string, string])[] = [
  ["0", "1"],
  ["false", "true"],
];

/** What line drawings are made of. */
export const STROKE: RegExp = /^[-+|_=]$/;

/** Each is the source of a regular expression. Many courses name things in Spanish, Portuguese or French. */
export const ROLE_WORDS: Readonly<Record<Role, string>> = {
  wall: "wall|blocked|block|obstacle|barrier|solid|impassable|pared|parede|muro",
  floor: "floor|path|passage|corridor|open|free|empty|walkable|passable|road|space|camino|caminho|libre",
  start: "start|begin|entry|entrance|source|src|initial|inicio|início|entrada|origen|depart|départ|entrée",
  exit: "exit|end|finish|stop|goal|target|destination|dest|dst|fin|fim|meta|salida|saida|saída|destino|objetivo|sortie|arrivee|ziel",
};

const ROLES = Object.keys(TABLE) as Role[];
const WHOLE_WORDS = ROLES.map((role) => new RegExp(`^(${ROLE_WORDS[role]})s?$`, "i"));

export function roleNamedBy(word: string): Role | undefined {
  return ROLES.find((_, index) => WHOLE_WORDS[index].test(word));
}

/** Which end a label such as "Start" or "out" names, if any. */
export function endNamedBy(word: string): End | undefined {
  if (/^(start|in|entry|entrance|enter)$/i.test(word)) return "start";
  return /^(exit|out|end|finish|goal)$/i.test(word) ? "exit" : undefined;
}

/** The role that a symbol, or a word such as "wall", has by convention. */
export function usualRole(text: string): Role | undefined {
  return ROLES.find((role) => TABLE[role].convention.test(text)) ?? roleNamedBy(text);
}

/** 1 for a symbol that tends to be wall, -1 for one that tends to be floor, and otherwise 0. */
export function wallHabit(text: string): number {
  const tendsTo = (role: Role): number => Number(usualRole(text) === role || TABLE[role].habit.test(text));
  return tendsTo("wall") - tendsTo("floor");
}

/** Which end a rare symbol tends to mark, if any. */
export function endHabit(text: string): End | undefined {
  return (["start", "exit"] as const).find((end) => usualRole(text) === end || TABLE[end].habit.test(text));
}

/** Which end a letter marks where nothing but an end could stand, as outside a drawing. */
export function markRole(text: string): End | undefined {
  return /^[saegftxb^🚩🏁]$/iu.test(text) ? endHabit(text) : undefined;
}

/** Symbols for a sentence, as in `1, "x" and a space`. */
export function listNames(names: readonly string[]): string {
  const words = names.map((name) => {
    if (name === "space" || name === "comma") return `a ${name}`;
    return /^(-?\d+|[a-z]{3,12})$/.test(name) ? name : show(name);
  });
  return words.length > 1 ? `${words.slice(0, -1).join(", ")} and ${words.at(-1)}` : words.join();
}
