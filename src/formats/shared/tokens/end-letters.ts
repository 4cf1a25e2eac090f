// Finds the usual marks for the start and the exits: letters such as S and E, and several 3s among 0s and 1s.
import { giveIf } from "../advice.js";
import { isChain, markRole } from "../marks.js";
import { FEW, gapsIn, givenCells, missingEnds, standsOn } from "./known-ends.js";
import { listTokens, type Reading, tokensWith } from "./reading.js";
import { cellsOf, ringOf, type Token, tokenCalled } from "./table.js";

/** Among known walls, a letter may mark up to this many exits. */
const MOST_EXITS = 100;

export function findEndLetters(reading: Reading): void {
  const unknown = tokensWith(reading, undefined);
  for (const role of ["start", "exit"] as const) {
    const letters = unknown.filter(({ text }) => markRole(text) === role);
    const isGiven = reading.context.options[role === "start" ? role : "exits"] !== undefined;
    const marks = letters.filter((token) => isMark(reading, token, role, letters.length === 1 && !isGiven));
    for (const token of marks) reading.roles.set(token, role);
  }
  findThrees(reading);
}

/** A file may use a letter for something else, such as X for wall or E for "empty". Then there are many of it. */
function isMark(reading: Reading, token: Token, role: "start" | "exit", isOnlyHope: boolean): boolean {
  const isCommon = token.count * 4 > reading.table.ids.length;
  if (/^[seg🚩🏁]$/iu.test(token.text))
    return token.count <= FEW || (isOnlyHope && !isCommon) || tokensWith(reading, "floor").length > 0;
  // The other letters are less sure, so they give way to a legend.
  if (tokensWith(reading, role).length > 0) return false;
  if (token.count === 1) return true;
  const areFew = token.count <= (hasWalls(reading) ? MOST_EXITS : FEW);
  return isOnlyHope && areFew && !isChain([...cellsOf(reading.table, token)]);
}

function hasWalls(reading: Reading): boolean {
  return tokensWith(reading, "wall").length > 0 || tokenCalled(reading.table, "1") !== undefined;
}

/** A single 3 is left to the rule for tokens that occur once. */
function findThrees(reading: Reading): void {
  const { table, roles, context } = reading;
  const [two, three] = ["2", "3"].map((text) => tokenCalled(table, text));
  if (!three || roles.has(three) || three.count === 1 || three === ringOf(table)) return;
  const isNumbers = table.tokens.every(
    (token) => /^[0-3 .]$/.test(token.text) || roles.get(token) === "start",
  );
  if (!isNumbers || (two?.count ?? 0) > 1 || (three.count > FEW && !hasWalls(reading))) return;
  roles.set(three, "exit");
  context.note("Read each 3 as an exit.");
}

/** With no other exit, an A beside an S or a D (for "departure") is the "arrival". */
export function chooseAmongStartLetters(reading: Reading): void {
  const { table, roles, context } = reading;
  const lone = table.tokens.filter(({ count }) => count === 1);
  const arrival = lone.find((token) => /^a$/i.test(token.text) && roles.get(token) === "start");
  const start = lone.find((token) => /^[sd]$/i.test(token.text) && roles.get(token) !== "wall");
  if (!arrival || !start || !missingEnds(reading).includes("exit")) return;
  roles.set(start, "start").set(arrival, "exit");
  context.note(`Read ${listTokens([start])} as the start and ${listTokens([arrival])} as the exit.`);
}

/** Where several of the exit letters occur, some of them may mean something else. If none does, the file is refused later. */
export function chooseAmongExitLetters(reading: Reading): void {
  const { table, roles, context } = reading;
  const letters = tokensWith(reading, "exit").filter(({ text }) => markRole(text) === "exit");
  if (letters.length < 2) return;
  const lone = letters.filter((token) => token.count === 1);
  const called = (letter: string): Token | undefined =>
    lone.find(({ text }) => text.toUpperCase() === letter);

  const atStart = lone.find((token) => standsOn(table, token, givenCells(context, "start")));
  if (atStart) {
    roles.set(atStart, "floor");
  } else if (missingEnds(reading).includes("start")) {
    // B is "begin" and E is "entrance", unless a single gap in the outer wall could be the start.
    const entrance = called("B") ?? called("E");
    if (!entrance || lone.length !== 2 || gapsIn(reading) === 1) return;
    roles.set(entrance, "start");
    context.note(`Read ${listTokens([entrance])} as the start, since nothing else marks one.`);
  } else {
    // A game's level has one door, and may have gold (G) and traps (T) all about it.
    const [door, otherDoor] = letters.filter(({ onBorder }) => onBorder > 0);
    const isOnlyDoor = door !== undefined && door === called("E") && !otherDoor && gapsIn(reading) === 0;
    if (!isOnlyDoor || letters.length === lone.length || context.options.exits) return;
    for (const token of letters) if (token !== door) roles.delete(token);
    context.note(`Read ${listTokens([door])} as the exit, since it stands in the outer wall.`);
  }
}

/** A game's level may have many a T for "trap" or G for "gold", so the user must hear that they were taken for exits. */
export function noteRepeatedExits(reading: Reading): void {
  const { context } = reading;
  const repeated = tokensWith(reading, "exit").filter(
    ({ text, count }) => count > 1 && /^[gftxb]$/i.test(text),
  );
  if (repeated.length === 0 || context.options.exits) return;
  context.note(`Read each ${listTokens(repeated)} as an exit.`, giveIf("If the exit is elsewhere", "exits"));
}
