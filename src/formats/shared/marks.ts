import type { Cell } from "../../maze/direction.js";
import { checkLimit, LIMITS } from "../../maze/limits.js";
import type { Draft } from "../format.js";

const STARTS = new Set(["S", "A", "^", "🚩"]);
const EXITS = new Set(["E", "G", "F", "T", "X", "B", "🏁"]);

export function isMarkLetter(text: string): boolean {
  return STARTS.has(text.toUpperCase()) || EXITS.has(text.toUpperCase());
}

/** Adds a start or an exit: whichever the letter stands for, unless `role` says. */
export function addMark(
  draft: Draft,
  text: string,
  { row, col }: Cell,
  line?: number,
  role?: "start" | "exit",
): void {
  const letter = text.toUpperCase();
  const marks = (role ? role === "start" : STARTS.has(letter)) ? draft.starts : draft.exits;
  checkLimit(marks.push({ row, col, letter, line }), LIMITS.marks, "marks or more", "The file");
}

/** Which end a word such as "Start" or "out" names, if any. */
export function endNamedBy(word: string): "start" | "exit" | undefined {
  if (/^(start|in|entry|entrance|enter)$/i.test(word)) return "start";
  return /^(exit|out|end|finish|goal)$/i.test(word) ? "exit" : undefined;
}
