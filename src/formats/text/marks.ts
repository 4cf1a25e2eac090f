import type { Cell } from "../../maze/direction.js";
import type { Draft } from "../format.js";

const STARTS = new Set(["S", "A", "^", "🚩"]);
const EXITS = new Set(["E", "G", "F", "T", "X", "B", "🏁"]);

export function isMarkLetter(text: string): boolean {
  return STARTS.has(text.toUpperCase()) || EXITS.has(text.toUpperCase());
}

export function addMark(draft: Draft, text: string, cell: Cell, line?: number): void {
  const letter = text.toUpperCase();
  (STARTS.has(letter) ? draft.starts : draft.exits).push({ row: cell.row, col: cell.col, letter, line });
}
