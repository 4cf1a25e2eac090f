// Tokens that are neither the wall, the floor nor an end: trails, things that lie about, other kinds of terrain.
import { AdvisedError } from "../../../maze/advice.js";
import type { MazeError } from "../../../maze/error.js";
import { unknownCharacter } from "../beside/captions.js";
import { nameThem } from "./named.js";
import { hasRoute, isTrail, listTokens, outcomeOf, type Reading, tokensWith } from "./reading.js";
import type { Token } from "./table.js";
import { isBlock, wallLeaning } from "./vocabulary.js";

/** Each costs a search, and a file with more is unlikely to be a maze of tiles. */
const MOST_WEIGHED = 8;

/** Each is tried as wall and as floor. If both fit, and give different answers, the file is refused. */
export function settleLeftovers(reading: Reading): void {
  const { roles, context } = reading;
  const leftovers = tokensWith(reading, undefined);
  if (leftovers.length === 0) return;
  if (leftovers.length > MOST_WEIGHED) throw unknownTokens(reading, leftovers);
  const asFloor = outcomeOf(reading);
  // Where much of a table is unknown, an equal answer is no sign that the rest was understood.
  const areFew =
    leftovers.length <= 4 &&
    leftovers.reduce((sum, { count }) => sum + count, 0) * 4 <= reading.table.ids.length;
  const isLarge = reading.table.ids.length >= 49;
  const unclear = leftovers.filter((token) => {
    const asWall = outcomeOf(reading, [token, "wall"]);
    const isLikelyWall = wallLeaning(token.text) > 0 && token.count > 1;
    const conclude = (role: "wall" | "floor", why: string): false => {
      const other = role === "wall" ? "floor" : "wall";
      roles.set(token, role);
      context.note(
        `Read ${listTokens([token])} as ${role}, since ${why}.`,
        nameThem(reading, `If it is ${other}`, other, [token]),
      );
      return false;
    };
    if (asWall.buriesAnEnd && !asFloor.buriesAnEnd) return conclude("floor", "the start or an exit is on it");
    if (wallLeaning(token.text) === -2) return conclude("floor", "it usually is");
    if (asFloor.steps === undefined) return true;
    if (isTrail(reading, token)) return conclude("floor", "it draws a route");
    if (asWall.steps === asFloor.steps && areFew)
      return conclude(isLikelyWall ? "wall" : "floor", "the answer is the same either way");
    // A tiny maze may be a test with no way out, but a larger one is meant to be solved.
    if (hasRoute(asFloor) && asWall.steps === Infinity && (token.count > 4 || isLarge) && !isLikelyWall) {
      return conclude("floor", "every route crosses it");
    }
    return true;
  });
  if (unclear.length > 0) throw unknownTokens(reading, unclear);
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
  const advice = [
    nameThem(reading, `If you can walk on ${isOne ? "it" : "them"}`, "floor", tokens),
    nameThem(reading, isOne ? "If it is a wall" : "If they are walls", "wall", [...guessedWalls, ...tokens]),
  ];
  return new AdvisedError(
    "bad-file",
    `${where} has ${listTokens([tokens[0]])}, which is not a known wall, floor or mark.${more}`,
    { cells: [cell], lines: lines.slice(cell.row, cell.row + 1), advice: tokens.length > 30 ? [] : advice },
  );
}
