// Tokens that are neither the wall, the floor nor an end: trails, things that lie about, other kinds of terrain.
import { AdvisedError } from "../../../maze/advice.js";
import type { MazeError } from "../../../maze/error.js";
import type { Role } from "../../format.js";
import { unknownCharacter } from "../beside/lines.js";
import { FEW, missingEnds } from "./known-ends.js";
import { nameThem } from "./named.js";
import {
  hasRoute,
  isTrail,
  listTokens,
  type Outcome,
  outcomeOf,
  type Reading,
  stepsAlong,
  tokensWith,
} from "./reading.js";
import type { Token } from "./table.js";
import { isBlock, wallLeaning } from "./vocabulary.js";

/** Each costs a search, and a file with more is unlikely to be a maze of tiles. */
const MOST_WEIGHED = 8;

/** Each is tried as wall and as floor. If both fit, and give different answers, the file is refused. */
export function settleLeftovers(reading: Reading): void {
  findWallTextures(reading);
  const leftovers = tokensWith(reading, undefined);
  if (leftovers.length === 0) return;
  // A single long row with odd tokens in it is more likely a flat list of cells, with their size or ends.
  const isFlatList = reading.table.rows === 1 && reading.table.cols >= 25;
  if (leftovers.length > MOST_WEIGHED || isFlatList) throw unknownTokens(reading, leftovers);
  const asFloor = outcomeOf(reading);
  // Where much of a table is unknown, an equal answer is no sign that the rest was understood.
  const cells = leftovers.reduce((sum, { count }) => sum + count, 0);
  const areFew = leftovers.length <= FEW && cells * 4 <= reading.table.ids.length;
  for (const token of leftovers) {
    const [role, why] = roleOf(reading, token, asFloor, areFew) ?? [];
    if (!role) continue;
    const other = role === "wall" ? "floor" : "wall";
    reading.roles.set(token, role);
    const advice = nameThem(reading, `If it is ${other}`, other, [token]);
    reading.context.note(`Read ${listTokens([token])} as ${role}, since ${why}.`, advice);
  }
  const unclear = tokensWith(reading, undefined);
  if (unclear.length > 0) throw unknownTokens(reading, unclear);
}

/** A game may number its walls by their texture. That shows where several numbers share an outer wall with no gap. */
function findWallTextures(reading: Reading): void {
  const { roles, context } = reading;
  if (tokensWith(reading, "floor").some(({ onBorder }) => onBorder > 0)) return;
  const textures = tokensWith(reading, undefined).filter(
    ({ text, onBorder }) => /^\d+$/.test(text) && onBorder > 1,
  );
  if (textures.length < 2 || textures.length > MOST_WEIGHED || missingEnds(reading).length > 0) return;
  const asWalls = textures.map((token): [Token, Role] => [token, "wall"]);
  if (!hasRoute(outcomeOf(reading, ...asWalls))) return;
  for (const token of textures) roles.set(token, "wall");
  context.note(`Read ${listTokens(textures)} as wall, since each is part of the outer wall.`);
}

/** A role and the reason for it, or nothing if the token is in doubt. */
function roleOf(
  reading: Reading,
  token: Token,
  asFloor: Outcome,
  areFew: boolean,
): ["wall" | "floor", string] | undefined {
  const asWall = outcomeOf(reading, [token, "wall"]);
  if (asWall.buriesAnEnd && !asFloor.buriesAnEnd) return ["floor", "the start or an exit is on it"];
  if (wallLeaning(token.text) === -2) return ["floor", "it usually is"];
  if (asFloor.steps === undefined) return undefined;
  if (isTrail(reading, token)) return ["floor", "it draws a route"];
  const isLikelyWall = wallLeaning(token.text) > 0 && token.count > 1;
  if (asWall.steps === asFloor.steps && areFew)
    return [isLikelyWall ? "wall" : "floor", "the answer is the same either way"];
  // A tiny maze may be a test with no way out, but a larger one is meant to be solved.
  const isMeantToBeSolved = token.count > FEW || reading.table.ids.length >= 49;
  if (!hasRoute(asFloor) || asWall.steps !== Infinity || !isMeantToBeSolved) return undefined;
  return !isLikelyWall || stepsAlong(reading, token) < Infinity
    ? ["floor", "every route crosses it"]
    : undefined;
}

function unknownTokens(reading: Reading, tokens: readonly Token[]): MazeError {
  const { cols, lines } = reading.table;
  const [{ first }] = tokens;
  const cell = { row: Math.floor(first / cols), col: first % cols };
  const where = lines[cell.row] ? `Line ${lines[cell.row]}` : `Cell (${cell.row},${cell.col})`;
  const control = tokens.find((token) => /^\p{Cc}$/u.test(token.text));
  const controlLine = control && lines[Math.floor(control.first / cols)];
  if (controlLine) return unknownCharacter(controlLine, control.text);
  const isOne = tokens.length === 1;
  const more = isOne
    ? ""
    : ` The same goes for ${listTokens(tokens.slice(1, 12))}${tokens.length > 12 ? ", among others" : ""}.`;
  // Once a wall is named, no other is guessed.
  const guessedWalls = tokensWith(reading, "wall").filter(({ text }) => !isBlock(text));
  // These conditions may be joined to others, where "it" would not say which token is meant.
  const names = tokens.length > FEW ? "the other symbols" : listTokens(tokens);
  const advice = [
    nameThem(reading, `If you can walk on ${names}`, "floor", tokens),
    nameThem(reading, `If ${names} ${isOne ? "is a wall" : "are walls"}`, "wall", [
      ...guessedWalls,
      ...tokens,
    ]),
  ];
  return new AdvisedError(
    "bad-file",
    `${where} has ${listTokens([tokens[0]])}, which is not a known wall, floor or mark.${more}`,
    { cells: [cell], lines: lines.slice(cell.row, cell.row + 1), advice: tokens.length > 30 ? [] : advice },
  );
}
