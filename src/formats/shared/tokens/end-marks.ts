// Finds the tokens that mark the start and the exits: the usual letters, and then any token that occurs once.
import type { Cell } from "../../../maze/direction.js";
import type { Context } from "../../format.js";
import { isChain, markRole } from "../marks.js";
import { listTokens, type Reading, tokensWith } from "./reading.js";
import { borderLength, cellsOf, ringOf, type Token, type TokenTable, tokenCalled } from "./table.js";
import { endLeaning, isBlock } from "./vocabulary.js";

type End = "start" | "exit";

/** With more of them than this, a token is terrain or a trail, and no mark that was missed. */
const FEW = 4;

/** The usual letters, unless the file uses one for something else, such as X for wall or E for "empty". */
export function findEndLetters(reading: Reading): void {
  const { table, roles, context } = reading;
  const unknown = tokensWith(reading, undefined);
  const hasWalls = tokensWith(reading, "wall").length > 0 || tokenCalled(table, "1") !== undefined;
  const hasFloor = tokensWith(reading, "floor").length > 0;
  for (const role of ["start", "exit"] as const) {
    const letters = unknown.filter(({ text }) => markRole(text) === role);
    const isGiven = role === "start" ? context.options.start : context.options.exits;
    const isNamed = tokensWith(reading, role).length > 0;
    for (const token of letters) {
      const isOnlyOne = letters.length === 1 && !isGiven;
      const isMark = /^[seg🚩🏁]$/iu.test(token.text)
        ? token.count <= FEW || hasFloor || isOnlyOne
        : !isNamed &&
          (token.count === 1 ||
            (isOnlyOne && token.count <= (hasWalls ? 100 : FEW) && !isChain([...cellsOf(table, token)])));
      if (isMark) roles.set(token, role);
    }
  }
  // In a table of 0 and 1, there may be several exits marked 3.
  const [two, three] = ["2", "3"].map((text) => tokenCalled(table, text));
  if (!three || roles.has(three) || three.count === 1 || three === ringOf(table) || (two?.count ?? 0) > 1)
    return;
  const isNumbers = table.tokens.every(
    (token) => /^[0-3 .]$/.test(token.text) || roles.get(token) === "start",
  );
  if (!isNumbers || (three.count > FEW && !hasWalls)) return;
  roles.set(three, "exit");
  context.note("Read each 3 as an exit.");
}

/** Looks for the ends that the letters have left open. */
export function findOtherMarks(reading: Reading): void {
  const { roles, context } = reading;
  chooseAmongExitLetters(reading);
  // The same mark in both openings of the outer wall does not say which is which, so they are gaps like any others.
  const [twins, other] = tokensWith(reading, undefined);
  const areTwins = twins?.count === 2 && twins.onBorder === 2 && !other;
  if (areTwins && missingEnds(reading).length === 2 && gapsIn(reading) === 0) roles.set(twins, "floor");
  findLoneMarks(reading);
  const unclear = tokensWith(reading, undefined).find((token) => token.count <= FEW);
  if (unclear && missingEnds(reading).length > 0) {
    context.statedEnds.push({ role: "either", where: `The symbol ${listTokens([unclear])}`, isSymbol: true });
  }
}

/** Several of the exit letters may occur, and then some of them mean something else. */
function chooseAmongExitLetters(reading: Reading): void {
  const { table, roles, context } = reading;
  const letters = tokensWith(reading, "exit").filter(({ text }) => markRole(text) === "exit");
  const lone = letters.filter((token) => token.count === 1);
  if (letters.length < 2) return;
  const atStart = lone.find((token) => standsOn(table, token, givenCells(context, "start")));
  // With no start, B is "begin" and E is "entrance".
  const [entrance] = ["b", "e"].flatMap((letter) => lone.filter(({ text }) => text.toLowerCase() === letter));
  const door = lone.find(({ text, onBorder }) => /^e$/i.test(text) && onBorder);
  if (atStart) {
    roles.set(atStart, "floor");
  } else if (missingEnds(reading).includes("start")) {
    if (!entrance || lone.length !== 2 || gapsIn(reading)) return;
    roles.set(entrance, "start");
    context.note(`Read ${listTokens([entrance])} as the start, since nothing else marks one.`);
  } else if (door && letters.length > lone.length && !context.options.exits && gapsIn(reading) === 0) {
    // A game's level has one door, and may have gold (G) and traps (T) all about it.
    if (letters.some((token) => token !== door && token.onBorder)) return;
    for (const token of letters) if (token !== door) roles.delete(token);
    context.note(`Read ${listTokens([door])} as the exit, since it stands in the outer wall.`);
  }
}

/** Where the options or the file's own words put the start, or any end. The file may give either number first. */
function givenCells({ options, statedEnds }: Context, end: "start" | "any"): Cell[] {
  const given = [options.start ?? [], end === "start" ? [] : (options.exits ?? [])];
  const stated = statedEnds.flatMap(({ role, pairs = [] }) => (end === "any" || role === end ? pairs : []));
  return [
    ...given.flat(),
    ...stated.flatMap(([a, b]) => [
      { row: a, col: b },
      { row: b, col: a },
    ]),
  ];
}

function standsOn({ cols }: TokenTable, { first }: Token, cells: readonly Cell[]): boolean {
  return cells.some((cell) => cell?.row === Math.floor(first / cols) && cell.col === first % cols);
}

function findLoneMarks(reading: Reading): void {
  const { table, roles, context } = reading;
  const gaps = gapsIn(reading);
  for (const token of tokensWith(reading, undefined)) {
    if (token.count === 1 && isOverridden(reading, token, gaps)) roles.set(token, "floor");
  }
  const lone = tokensWith(reading, undefined).filter((token) => token.count === 1);
  // A single dot among spaces is the goal in Pac-Man layouts.
  const dot = tokenCalled(table, ".");
  if (dot?.count === 1 && gaps === 0 && tokenCalled(table, " ") && !context.options.floor && lone.length < 2)
    lone.push(dot);

  // Where another symbol is the wall, a single block is a mark too.
  const [block, otherWall] = tokensWith(reading, "wall").sort((a, b) => a.count - b.count);
  if (
    otherWall &&
    block.count === 1 &&
    isBlock(block.text) &&
    !isBlock(otherWall.text) &&
    !context.options.wall
  )
    lone.push(block);

  const marks = assignEnds(missingEnds(reading), lone, gaps);
  for (const [token, role] of marks) roles.set(token, role);
  // One that stands in the outer wall, with nothing to say which end it is, is a gap like any other.
  if (marks.length === 0 && lone.length === 1 && lone[0].onBorder && missingEnds(reading).length === 2)
    roles.set(lone[0], "floor");
  if (marks.length === 0) return;
  const conclusions = marks.map(([token, role]) => `${listTokens([token])} as the ${role}`);
  context.note(`Read ${conclusions.join(" and ")}, since ${marks.length > 1 ? "each" : "it"} occurs once.`);
}

function assignEnds(
  missing: readonly End[],
  lone: readonly Token[],
  gaps: number | undefined,
): [Token, End][] {
  if (missing.length === 2 && lone.length === 2 && lone.every(({ text }) => /^\d+$/.test(text))) {
    const ascending = lone.toSorted((a, b) => Number(a.text) - Number(b.text));
    return missing.map((role, index) => [ascending[index], role]);
  }
  const marks = missing.flatMap((role): [Token, End][] => {
    const leaning = lone.filter(({ text }) => endLeaning(text) === role);
    return leaning.length === 1 ? [[leaning[0], role]] : [];
  });
  const roles = missing.filter((role) => !marks.some((mark) => mark[1] === role));
  const tokens = lone.filter((token) => !marks.some((mark) => mark[0] === token));
  // What is left pairs up in reading order. A single mark inside is the start, unless gaps could be both ends.
  const isStart = tokens.length === 1 && roles.length === 2 && !tokens[0].onBorder && (gaps ?? 0) < 2;
  if (tokens.length !== roles.length && !isStart) return marks;
  return [...marks, ...tokens.map((token, index): [Token, End] => [token, roles[index]])];
}

/** Whether coordinates, from an option or from the file, already give the end that this token marks. */
function isOverridden({ table, context }: Reading, token: Token, gaps: number | undefined): boolean {
  if (standsOn(table, token, givenCells(context, "any"))) return true;
  const { start, exits = [] } = context.options;
  const given = [start ?? [], exits].flat();
  const [hasStart, hasExits] = [start !== undefined, exits.length > 0];
  const leaning = endLeaning(token.text);
  if (leaning === undefined || !(leaning === "start" ? hasStart : hasExits)) return false;
  // It may still be the other end, if nothing else is.
  const isInBorder = (cell: Cell): boolean =>
    cell?.row % (table.rows - 1) === 0 || cell?.col % (table.cols - 1) === 0;
  return (hasStart && hasExits) || (gaps ?? 0) > given.filter(isInBorder).length;
}

function missingEnds(reading: Reading): End[] {
  const { options, statedEnds } = reading.context;
  const given = { start: options.start, exit: options.exits };
  return (["start", "exit"] as const).filter(
    (role) =>
      !given[role] &&
      tokensWith(reading, role).length === 0 &&
      !statedEnds.some((stated) => stated.role === role && stated.pairs),
  );
}

/** How many floor cells lie in the outer wall, or undefined if the maze has none. */
function gapsIn(reading: Reading): number | undefined {
  const onBorder = (role: "wall" | "floor"): number =>
    tokensWith(reading, role).reduce((sum, token) => sum + token.onBorder, 0);
  return onBorder("wall") * 2 > borderLength(reading.table) ? onBorder("floor") : undefined;
}
