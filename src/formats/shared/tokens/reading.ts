// A reading gives each token a role. Where the roles are in doubt, readings are tried out and compared.
import type { Advice } from "../../../maze/advice.js";
import { MazeError, show } from "../../../maze/error.js";
import { joinFloor } from "../../../maze/from-tiles.js";
import { NONE, newGrid, SOLID } from "../../../maze/grid.js";
import { searchShortest } from "../../../search/shortest.js";
import type { Context, Draft, Role } from "../../format.js";
import { give } from "../advice.js";
import { settleEnds } from "../ends/index.js";
import { addMark } from "../marks.js";
import { cellsOf, type Token, type TokenTable } from "./table.js";

export type Roles = Map<Token, Role>;

/** The work in progress on one table. */
export interface Reading {
  readonly table: TokenTable;
  readonly context: Context;
  readonly roles: Roles;
}

export function tokensWith({ table, roles }: Reading, role: Role | undefined): Token[] {
  return table.tokens.filter((token) => roles.get(token) === role);
}

/** Tokens for a message, as in `1, "x" and a space`. */
export function listTokens(tokens: readonly Token[]): string {
  const words: Record<string, string> = { " ": "a space", "": "an empty cell" };
  const names = tokens.map(({ text }) =>
    /^-?\d+$/.test(text) ? text : text.trim() ? show(text) : (words[text] ?? show(text)),
  );
  return names.length > 1 ? `${names.slice(0, -1).join(", ")} and ${names.at(-1)}` : names.join();
}

/** A token with no role is drawn as floor. */
export function draftOf(table: TokenTable, roles: Roles): Draft {
  const { ids, tokens, lines } = table;
  const grid = newGrid(table.rows, table.cols);
  const draft: Draft = { grid, kind: "tiles", starts: [], exits: [], takesStatedEnds: true };
  const bytes = tokens.map((token) => (roles.get(token) === "wall" ? SOLID : 0));
  for (let at = 0; at < ids.length; at++) grid.cells[at] = bytes[ids[at]];
  joinFloor(grid);
  for (const [token, role] of roles) {
    if (role !== "start" && role !== "exit") continue;
    for (const cell of cellsOf(table, token)) addMark(draft, token.text, cell, lines[cell.row], role);
  }
  return draft;
}

/** What a reading leads to. */
export interface Outcome {
  /** Whether it puts a start or exit that was given as coordinates inside a wall. */
  buriesAnEnd: boolean;
  /** The length of the shortest route: Infinity if there is none, and undefined if the ends are not known. */
  steps?: number;
  /** The ways to supply the ends that it lacks. */
  needs: readonly Advice[];
}

/** Tries the reading with some roles changed. */
export function outcomeOf({ table, context, roles }: Reading, ...changes: [Token, Role][]): Outcome {
  const draft = draftOf(table, new Map([...roles, ...changes]));
  try {
    settleEnds(draft, silent(context));
  } catch (error) {
    if (!(error instanceof MazeError)) throw error;
    return { buriesAnEnd: error.code === "bad-cell", needs: error.advice };
  }
  const { start, exits } = draft.grid;
  const missing = [...(start === NONE ? ["start"] : []), ...(exits.length === 0 ? ["exits"] : [])];
  if (missing.length > 0) return { buriesAnEnd: false, needs: [give(...missing)] };
  const { exit, steps } = searchShortest(draft.grid, start, exits);
  return { buriesAnEnd: false, steps: exit === NONE ? Infinity : steps, needs: [] };
}

export function hasRoute({ steps }: Outcome): boolean {
  return Number.isFinite(steps);
}

/** The length of the shortest route that keeps to this token, or Infinity. */
export function stepsAlong(reading: Reading, token: Token): number {
  const others = [...tokensWith(reading, "floor"), ...tokensWith(reading, undefined)];
  const asWalls = others.map((other): [Token, Role] => [other, "wall"]);
  return outcomeOf(reading, ...asWalls, [token, "floor"]).steps ?? Infinity;
}

/** Whether the token draws a solution: it leads from the start to an exit, and lies nowhere else. */
export function isTrail(reading: Reading, token: Token): boolean {
  const steps = stepsAlong(reading, token);
  return steps < Infinity && token.count > 2 && steps + 1 >= token.count;
}

/** A copy for trying something out, which leaves no trace. */
export function silent({ options, legend, statedEnds }: Context): Context {
  return { options, legend, statedEnds: [...statedEnds], note() {} };
}
