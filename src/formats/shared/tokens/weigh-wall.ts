// Decides which of a maze's two main tokens is the wall. Each earns points for the signs that it is, and the one
// that leads by LEAD points wins. If neither does, the file is refused, with what speaks for each.
import { AdvisedError } from "../../../maze/advice.js";
import type { MazeError } from "../../../maze/error.js";
import { markRole } from "../marks.js";
import type { Guess } from "./guess-wall.js";
import { standsOn } from "./known-ends.js";
import { nameThem } from "./named.js";
import {
  hasRoute,
  isTrail,
  listTokens,
  type Outcome,
  outcomeOf,
  type Reading,
  tokensWith,
} from "./reading.js";
import { formsCorridors, inside, isNarrow, isOnePiece, isWallInMargin } from "./shape.js";
import { innerSize, ringOf, type Token, type TokenTable } from "./table.js";
import { wallLeaning } from "./vocabulary.js";

const LEAD = 2;
/** The shortest side of a table whose shapes are unlikely to be chance. */
const LARGE = 7;

/** One way round, and where it leads. */
interface Choice {
  wall: Token;
  floor: Token;
  outcome: Outcome;
}

interface Sign {
  points: number;
  /** Follows "since" in a refusal, with the wall as its subject. */
  reason: string;
}

export function weighGuess(reading: Reading, { wall, floor }: Guess, isFloorNamed: boolean): void {
  const { roles, context } = reading;
  if (wall.text !== "1" && wall !== ringOf(reading.table) && isTrail(reading, wall)) {
    roles.delete(wall);
    return;
  }
  // There is nothing to weigh if the floor is blank, was named, or has turned out to be part of a frame.
  if (!floor?.text.trim() || isFloorNamed || roles.get(floor) !== "floor") {
    if (!isFloorNamed || wall.text !== "1") context.note(`Read ${listTokens([wall])} as wall.`);
    return;
  }
  const [solid, open] = isRightWayRound(reading, wall, floor) ? [wall, floor] : [floor, wall];
  roles.set(solid, "wall").set(open, "floor");
  const advice =
    wallLeaning(open.text) > -2 ? [nameThem(reading, "If it is the other way round", "wall", [open])] : [];
  context.note(`Read ${listTokens([solid])} as wall and ${listTokens([open])} as floor.`, ...advice);
}

function isRightWayRound(reading: Reading, wall: Token, floor: Token): boolean {
  const guessed = { wall, floor, outcome: outcomeOf(reading) };
  // Most files end here, which saves a search of the opposite reading.
  const raisesNoDoubt = !guessed.outcome.buriesAnEnd && guessed.outcome.steps !== Infinity;
  if (raisesNoDoubt && habitPoints(guessed) >= LEAD && ringOf(reading.table) !== floor) return true;

  const turned = { wall: floor, floor: wall, outcome: outcomeOf(reading, [wall, "floor"], [floor, "wall"]) };
  const signs = [signsFor(reading, guessed, turned), signsFor(reading, turned, guessed)];
  const [forGuessed, forTurned] = signs.map((each) => each.reduce((sum, { points }) => sum + points, 0));
  if (Math.abs(forGuessed - forTurned) >= LEAD) return forGuessed > forTurned;

  const cases = [wall, floor].flatMap((token, index) => {
    const reasons = signs[index].map(({ reason }) => reason).join(", and ");
    return reasons ? `${listTokens([token])} may be the wall, since ${reasons}.` : [];
  });
  throw eitherIsWall(reading, cases.join(" But ") || "Nothing shows which symbol is the wall.", [
    wall,
    floor,
  ]);
}

function signsFor(reading: Reading, choice: Choice, opposite: Choice): Sign[] {
  const holdsEnds =
    !choice.outcome.buriesAnEnd && (opposite.outcome.buriesAnEnd || holdsStatedEnds(reading, choice));
  const isOnlyWay = hasOnlyRoute(choice, opposite);
  const floor = listTokens([choice.floor]);
  return [
    { points: habitPoints(choice), reason: "it usually is" },
    { points: outerWallPoints(reading, choice, opposite), reason: "it fills the border" },
    { points: holdsEnds ? 4 : 0, reason: `the ends stand on ${floor}` },
    // Most mazes have a way out, but tests without one are common too. So this alone cannot beat a habit.
    {
      points: isOnlyWay ? (hasOwnMarks(reading) || hasOwnNumbers(reading) ? 3 : 2) : 0,
      reason: "only then is there a way out",
    },
    { points: isOnlyWay && liesLikeFloor(reading, choice) ? 4 : 0, reason: `${floor} lies as a floor does` },
  ].filter(({ points }) => points > 0);
}

/** Coordinates in a file may fit one choice as row and column, and the other as x and y. The first is commoner. */
function holdsStatedEnds({ table, context }: Reading, { floor }: Choice): boolean {
  const pairs = context.statedEnds.flatMap((stated) => stated.pairs ?? []);
  return pairs.length > 1 && pairs.every(([row, col]) => standsOn(table, floor, [{ row, col }]));
}

function hasOnlyRoute({ outcome }: Choice, { outcome: opposite }: Choice): boolean {
  return hasRoute(outcome) && (opposite.steps === Infinity || opposite.buriesAnEnd);
}

function habitPoints({ wall, floor }: Choice): number {
  return wallLeaning(wall.text) - wallLeaning(floor.text) >= 2 ? 4 : 0;
}

/** A token that fills the border may also be open ground. What shows an outer wall is the maze inside it. */
function outerWallPoints(reading: Reading, choice: Choice, opposite: Choice): number {
  const { table } = reading;
  const { wall, floor, outcome } = choice;
  if (wall !== ringOf(table)) return 0;
  // Corridors that are dug into solid 1s look like open ground too, and may be cut on purpose.
  const isGround = hasEndInCorner(reading) || (wall.text !== "1" && liesLikeFloor(reading, opposite));
  if (isGround && hasOnlyRoute(opposite, choice)) return 0;
  // In a small table, each sign can come about by chance.
  const isSmall = shortSide(table) < LARGE;
  const joinsItsGaps = hasRoute(outcome) && opposite.outcome.steps === undefined;
  const isClosed = floor.onBorder <= (isSmall && !joinsItsGaps && !hasOnlyRoute(choice, opposite) ? 0 : 2);
  const isHalfFloor = inside(floor) * 2 >= innerSize(table) - 4;
  const isCorridors = formsCorridors(reading, floor);
  const signs = [isClosed, isClosed && isHalfFloor, isCorridors, isClosed && isCorridors && joinsItsGaps];
  const most = shortSide(table) < 5 || wallLeaning(wall.text) === -2 ? 1 : isSmall && !joinsItsGaps ? 2 : 3;
  return 2 * Math.min(signs.filter(Boolean).length, most);
}

/** Whether the floor is open ground round a few obstacles, or passages that are all joined. */
function liesLikeFloor(reading: Reading, { wall, floor }: Choice): boolean {
  const { table } = reading;
  const isLarge = shortSide(table) >= LARGE;
  if (floor === ringOf(table)) return isLarge && wall.count > 2 && floor.count > 0.8 * table.ids.length;
  if (isWallInMargin(table, floor)) return false;
  const isUnusual = hasOwnMarks(reading);
  // A few dozen scattered cells can nearly all join by chance.
  const share = floor.count > 50 || isUnusual ? 0.9 : 1;
  return (isUnusual || (isLarge && isNarrow(table, floor))) && isOnePiece(reading, floor, share);
}

/** An author who has left the usual marks aside may well have left the usual wall aside too. */
function hasOwnMarks(reading: Reading): boolean {
  return [...tokensWith(reading, "start"), ...tokensWith(reading, "exit")].some(
    ({ text }) => !markRole(text) && !"239".includes(text),
  );
}

/** Where several numbers are kinds of ground, 0 is as likely as 1 to be the one that blocks. */
function hasOwnNumbers(reading: Reading): boolean {
  return tokensWith(reading, undefined).some(({ text }) => /^\d+$/.test(text));
}

function hasEndInCorner({ table: { cols, ids, tokens }, roles }: Reading): boolean {
  const corners = [0, cols - 1, ids.length - cols, ids.length - 1].map((at) => roles.get(tokens[ids[at]]));
  return corners.includes("start") || corners.includes("exit");
}

function shortSide({ rows, cols }: TokenTable): number {
  return Math.min(rows, cols);
}

/** Refuses a legend that calls the outer wall floor, since one of the two must be a mistake. */
export function checkLegend(reading: Reading): void {
  const ring = ringOf(reading.table);
  const [wall] = tokensWith(reading, "wall").sort((a, b) => b.count - a.count);
  const isSaid = reading.context.legend.some(({ symbol }) => symbol === ring?.text || symbol === wall?.text);
  if (!ring || !wall || !isSaid || reading.roles.get(ring) !== "floor") return;
  if (wallLeaning(ring.text) <= wallLeaning(wall.text) || !formsCorridors(reading, wall)) return;
  const why = `The file says that ${listTokens([wall])} is wall, but ${listTokens([ring])} forms the outer wall.`;
  throw eitherIsWall(reading, why, [wall, ring]);
}

function eitherIsWall(reading: Reading, why: string, tokens: readonly Token[]): MazeError {
  const advice = tokens.map((token) =>
    nameThem(reading, `If ${listTokens([token])} is the wall`, "wall", [token]),
  );
  return new AdvisedError("ambiguous", why, { advice });
}
