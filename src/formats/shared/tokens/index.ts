// Works out what the tokens of a table mean. Tile text, CSV, JSON matrices and array literals all end up here.
//
// A table of numbers that spell out each cell's walls is read by wall-codes.ts. In any other, a token is a tile.
// Each step gives roles to some of the tokens that have none yet, and the surest evidence comes first:
// 1. The options, and then a legend in the file (named.ts).
// 2. Blocks such as # are wall, and spaces and dots are floor (usual.ts).
// 3. S, E and the like are ends (end-letters.ts).
// 4. If no wall is known yet, the commonest tokens are guessed to be wall and floor (guess-wall.ts).
// 5. Rare tokens are the ends that are still missing (rare-marks.ts).
// 6. The guess is weighed against its opposite, and may be turned round (weigh-wall.ts).
// 7. Whatever is left is tried both as wall and as floor (leftovers.ts).
// A conclusion gets a note. Where two readings fit, the file is refused with the options for each.
import { type Advice, AdvisedError } from "../../../maze/advice.js";
import { MazeError } from "../../../maze/error.js";
import type { Context, Draft } from "../../format.js";
import {
  chooseAmongExitLetters,
  chooseAmongStartLetters,
  findEndLetters,
  noteRepeatedExits,
} from "./end-letters.js";
import { findFrame, guessWall } from "./guess-wall.js";
import { settleLeftovers } from "./leftovers.js";
import { applyLegend, applyOptions } from "./named.js";
import { findRareMarks } from "./rare-marks.js";
import { draftOf, outcomeOf, type Reading, silent } from "./reading.js";
import { checkNoNumbering, type TokenTable } from "./table.js";
import { applyUsualRoles, findCosts } from "./usual.js";
import { draftFromCodes } from "./wall-codes.js";
import { checkLegend, weighGuess } from "./weigh-wall.js";

export function draftFromTokens(table: TokenTable, context: Context): Draft {
  const coded = draftFromCodes(table, context);
  if (coded) return coded;
  checkNoNumbering(table);
  try {
    return draftOf(table, readingOf(table, context).roles);
  } catch (error) {
    if (!(error instanceof MazeError)) throw error;
    const advice = error.advice.flatMap((first) => completed(first, table, context));
    throw new AdvisedError(error.code, error.problem, { cells: error.cells, lines: error.lines, advice });
  }
}

function readingOf(table: TokenTable, context: Context): Reading {
  const reading: Reading = { table, context, roles: new Map() };
  applyOptions(reading);
  // An option settles any doubt about the legend.
  const isUpToLegend = reading.roles.size === 0;
  applyLegend(reading);
  const named = new Set(reading.roles.keys());
  applyUsualRoles(reading);
  findCosts(reading);
  if (isUpToLegend) checkLegend(reading);
  findEndLetters(reading);
  const guess = guessWall(reading);
  findFrame(reading);
  chooseAmongStartLetters(reading);
  chooseAmongExitLetters(reading);
  noteRepeatedExits(reading);
  findRareMarks(reading);
  if (guess) weighGuess(reading, guess, guess.floor !== undefined && named.has(guess.floor));
  settleLeftovers(reading);
  return reading;
}

/** Tries a piece of advice, and adds to it whatever the next refusal would ask for. So one refusal gives every option. */
function completed(advice: Advice, table: TokenTable, context: Context, depth = 0): Advice[] {
  const values = Object.fromEntries(advice.options.map(({ name, value }) => [name, value]));
  const next = { ...silent(context), options: { ...context.options, ...values } };
  next.statedEnds = next.statedEnds.filter((stated) => !stated.isSymbol);
  const joined = (more: Advice): Advice => ({
    when: more.when?.startsWith("If ") ? `${advice.when} and ${more.when.slice(3)}` : advice.when,
    options: [
      ...advice.options.filter(({ name }) => !more.options.some((option) => option.name === name)),
      ...more.options,
    ],
  });
  try {
    const { needs } = outcomeOf(readingOf(table, next));
    return needs.length > 0 ? needs.map(joined) : [advice];
  } catch (error) {
    if (!(error instanceof MazeError)) throw error;
    if (depth > 0 || error.advice.length === 0) return [advice];
    return error.advice.flatMap((more) => completed(joined(more), table, context, depth + 1));
  }
}
