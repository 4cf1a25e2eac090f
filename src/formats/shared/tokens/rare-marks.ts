// Finds the ends that the usual letters have left open, among the tokens that are rare.

import type { Advice } from "../../../maze/advice.js";
import type { Cell } from "../../../maze/direction.js";
import { swapEnds } from "../advice.js";
import { type End, FEW, gapsIn, givenCells, missingEnds, standsOn } from "./known-ends.js";
import { listTokens, type Reading, tokensWith } from "./reading.js";
import { inside } from "./shape.js";
import { cellsOf, type Token, tokenCalled } from "./table.js";
import { endLeaning, isBlock } from "./vocabulary.js";

export function findRareMarks(reading: Reading): void {
  const gaps = gapsIn(reading);
  for (const token of tokensWith(reading, undefined)) {
    if (token.count === 1 && isOverridden(reading, token, gaps)) reading.roles.set(token, "floor");
  }
  findLoneMarks(reading, gaps);
  findDoors(reading);
  // A rare token that is still unexplained may be the missing end, so the gaps must not be taken in its place.
  const unclear = tokensWith(reading, undefined).find((token) => token.count <= FEW);
  if (unclear && missingEnds(reading).length > 0) {
    const where = `The symbol ${listTokens([unclear])}`;
    reading.context.statedEnds.push({ role: "either", where, isSymbol: true });
  }
}

/** Whether coordinates, from an option or from the file, already give the end that this token marks. */
function isOverridden({ table, context }: Reading, token: Token, gaps = 0): boolean {
  if (standsOn(table, token, givenCells(context, "any"))) return true;
  const { start, exits = [] } = context.options;
  const isGiven = { start: start !== undefined, exit: exits.length > 0 };
  const leaning = endLeaning(token.text);
  if (leaning === undefined || !isGiven[leaning]) return false;
  // It may still be the other end, unless an option or a spare gap gives that one too.
  const isInBorder = (cell: Cell): boolean =>
    cell?.row % (table.rows - 1) === 0 || cell?.col % (table.cols - 1) === 0;
  return (isGiven.start && isGiven.exit) || gaps > [start ?? [], exits].flat().filter(isInBorder).length;
}

function findLoneMarks(reading: Reading, gaps: number | undefined): void {
  const marks = assignEnds(missingEnds(reading), loneTokens(reading, gaps), gaps);
  if (marks.length === 0) return;
  for (const [token, role] of marks) reading.roles.set(token, role);
  const conclusions = marks.map(([token, role]) => `${listTokens([token])} as the ${role}`).join(" and ");
  const why = `since ${marks.length > 1 ? "each" : "it"} occurs once`;
  reading.context.note(`Read ${conclusions}, ${why}.`, ...adviseSwap(reading));
}

/** A mark of the author's own does not say which end it is, so the note offers the opposite. */
function adviseSwap(reading: Reading): Advice[] {
  const { table, context } = reading;
  const [start, exit] = (["start", "exit"] as const).map((role) =>
    tokensWith(reading, role).reduce((sum, { count }) => sum + count, 0) === 1
      ? [...cellsOf(table, tokensWith(reading, role)[0])][0]
      : undefined,
  );
  if (!start || !exit || context.options.start || context.options.exits) return [];
  return [swapEnds("To swap the ends", start, exit)];
}

/** The tokens that occur once, and so could be marks. */
function loneTokens(reading: Reading, gaps: number | undefined): Token[] {
  const { table, context } = reading;
  const lone = tokensWith(reading, undefined).filter((token) => token.count === 1);
  // A single dot among spaces is the goal in Pac-Man layouts.
  const dot = tokenCalled(table, ".");
  if (dot?.count === 1 && gaps === 0 && tokenCalled(table, " ") && !context.options.floor && lone.length < 2)
    lone.push(dot);
  // Where another symbol is the wall, a single block is a mark too.
  const [rarest, wall] = tokensWith(reading, "wall").sort((a, b) => a.count - b.count);
  if (wall && !isBlock(wall.text) && rarest.count === 1 && isBlock(rarest.text) && !context.options.wall)
    lone.push(rarest);
  return lone;
}

/** Of two numbers, the one nearer 0 is the start. Other marks go by habit, and then in reading order. */
function assignEnds(missing: readonly End[], lone: readonly Token[], gaps = 0): [Token, End][] {
  const areNumbered = [/^\d+$/, /^-\d+$/].some((number) => lone.every(({ text }) => number.test(text)));
  if (missing.length === 2 && lone.length === 2 && areNumbered) {
    const ascending = lone.toSorted((a, b) => Math.abs(Number(a.text)) - Math.abs(Number(b.text)));
    return missing.map((role, index) => [ascending[index], role]);
  }
  const byHabit = missing.flatMap((role): [Token, End][] => {
    const leaning = lone.filter(({ text }) => endLeaning(text) === role);
    return leaning.length === 1 ? [[leaning[0], role]] : [];
  });
  const roles = missing.filter((role) => !byHabit.some((mark) => mark[1] === role));
  const tokens = lone.filter((token) => !byHabit.some((mark) => mark[0] === token));
  // A single mark inside the maze is the start, unless gaps could be both ends.
  const isStart = tokens.length === 1 && roles.length === 2 && !tokens[0].onBorder && gaps < 2;
  if (tokens.length !== roles.length && !isStart) return byHabit;
  return [...byHabit, ...tokens.map((token, index): [Token, End] => [token, roles[index]])];
}

/** A rare token that stands only in the outer wall marks its doors. With no start yet, they are gaps like any others. */
function findDoors(reading: Reading): void {
  const { table, roles, context } = reading;
  const missing = missingEnds(reading);
  const [door, other] = tokensWith(reading, undefined).filter((token) => token.count <= FEW);
  if (!door || other || inside(door) > 0 || !missing.includes("exit")) return;
  if (door.count > 1 && gapsIn(reading) === undefined) return;
  const areExits = missing.length === 1 && !standsOn(table, door, givenCells(context, "start"));
  roles.set(door, areExits ? "exit" : "floor");
  if (areExits)
    context.note(`Read each ${listTokens([door])} as an exit, since it stands in the outer wall.`);
}
