// What symbols usually mean. Only blocks are sure: the rest are habits, which the evidence of a file can overrule.
import type { Role } from "../../format.js";
import { roleNamedBy } from "../marks.js";

export const BLOCKS: RegExp = /[#█▓■⬛🧱]/u;
const FLOORS = new Set([..." .-:·░□⬜↑→↓←•✗", ""]);

export function isBlock(text: string): boolean {
  return BLOCKS.exec(text)?.[0] === text;
}

/** The role of a block, of a usual floor character, or of a word such as "wall". */
export function usualRole(text: string): Role | undefined {
  if (isBlock(text)) return "wall";
  return FLOORS.has(text) ? "floor" : roleNamedBy(text);
}

/** From -2 for a symbol that is nearly always floor, through 0 for one with no habit, to 1 for a likely wall. */
export function wallLeaning(text: string): number {
  if (FLOORS.has(text) || text === "_") return -2;
  if (/^([0op]|🟩|null|none)$/iu.test(text)) return -1;
  return /^(-?1|[xwb*%@~▒])$/i.test(text) ? 1 : 0;
}

/** Which end a symbol that occurs once is more likely to be: a player or mouse starts, and a prize is the goal. */
export function endLeaning(text: string): "start" | "exit" | undefined {
  if (/^[2pmri@🐭🐁🟢🟩]$/iu.test(text)) return "start";
  return /^[39$*🧀🚪🔴🟥]$/u.test(text) ? "exit" : undefined;
}
