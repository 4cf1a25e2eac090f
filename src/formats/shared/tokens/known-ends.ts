// What is known so far of a table's start and exits.
import type { Cell } from "../../../maze/direction.js";
import type { Context } from "../../format.js";
import { type Reading, tokensWith } from "./reading.js";
import { borderLength, type Token, type TokenTable } from "./table.js";

export type End = "start" | "exit";

/** With more of them than this, a token is terrain or a trail, and no mark that was missed. */
export const FEW = 4;

/** The ends that no option, mark or statement gives. */
export function missingEnds(reading: Reading): End[] {
  const { options, statedEnds } = reading.context;
  const given = { start: options.start, exit: options.exits };
  return (["start", "exit"] as const).filter(
    (role) =>
      !given[role] &&
      tokensWith(reading, role).length === 0 &&
      !statedEnds.some((stated) => stated.role === role && stated.pairs),
  );
}

/** Where the options or the file's own words put the start, or any end. The file may give either number first. */
export function givenCells({ options, statedEnds }: Context, end: "start" | "any"): Cell[] {
  const given = [options.start ?? [], end === "start" ? [] : (options.exits ?? [])];
  const stated = statedEnds.flatMap(({ role, pairs = [] }) => (end === "any" || role === end ? pairs : []));
  const eitherOrder = stated.flatMap(([a, b]) => [
    { row: a, col: b },
    { row: b, col: a },
  ]);
  return [...given.flat(), ...eitherOrder];
}

export function standsOn({ cols, ids, tokens }: TokenTable, token: Token, cells: readonly Cell[]): boolean {
  return cells.some(
    (cell) => cell?.col >= 0 && cell.col < cols && tokens[ids[cell.row * cols + cell.col]] === token,
  );
}

/** How many floor cells lie in the outer wall, or undefined if the maze has no outer wall. */
export function gapsIn(reading: Reading): number | undefined {
  const onBorder = (role: "wall" | "floor"): number =>
    tokensWith(reading, role).reduce((sum, token) => sum + token.onBorder, 0);
  return onBorder("wall") * 2 > borderLength(reading.table) ? onBorder("floor") : undefined;
}
