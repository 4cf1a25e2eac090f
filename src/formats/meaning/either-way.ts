// Two symbols, of which either could be the wall. One way round is confirmed only by structure that the other lacks.
import { MazeError } from "../../maze/error.js";
import { attempt, type Context, type Reading } from "../format.js";
import { ringOf, type Token, type TokenTable } from "../shared/table.js";
import { listNames, wallHabit } from "./conventions.js";
import { endingsOf } from "./ends.js";
import { claimOf, isNumber, namesOf, type Roles, readingOf, turned } from "./roles.js";
import { joinedShare, stepsBetween } from "./tiles.js";

interface Setting {
  table: TokenTable;
  context: Context;
  roles: Roles;
  oneIsWall: boolean;
}

/** One way round: whether the ends that are given or stated lie on its floor, and how far apart. */
interface Side {
  reading: Reading;
  fits: boolean;
  steps?: number;
  hasRoute: boolean;
}

function sideOf({ table, roles, context }: Setting, wall: Token, floor: Token): Side {
  const reading = turned(table, roles, wall, floor, {
    doubt: "Nothing in the file shows which symbol is the wall.",
  });
  const ends = attempt(() => endingsOf(reading, context)[0]);
  if (ends instanceof MazeError) return { reading, fits: false, hasRoute: false };
  const steps = stepsBetween(reading.grid, ends);
  return { reading, fits: true, steps, hasRoute: Number.isFinite(steps) };
}

function confirmed({ reading }: Side, evidence: string): Reading[] {
  return [{ ...reading, claims: reading.claims?.map(({ says, options }) => ({ says, options, evidence })) }];
}

export function bothWaysRound(setting: Setting, a: Token, b: Token): Reading[] {
  const { table, roles, context, oneIsWall } = setting;
  const [wall, floor] = [a, b].sort(
    (x, y) => wallHabit(y.text) - wallHabit(x.text) || y.onBorder - x.onBorder,
  );
  const usual = sideOf(setting, wall, floor);
  const isHabit = wallHabit(wall.text) > wallHabit(floor.text) && (!isNumber(floor) || floor.text === "0");
  const isBoth = isHabit && wallHabit(wall.text) - wallHabit(floor.text) === 2;
  const hasOtherNumbers = table.tokens.some((token) => isNumber(token) && token !== a && token !== b);

  // What fills the border may also be open ground round some obstacles. A mark in a corner speaks for that.
  const ring = ringOf(table);
  const { cols, ids, tokens } = table;
  const hasCorners = [0, cols - 1, ids.length - cols, ids.length - 1].every((at) =>
    [a, b].includes(tokens[ids[at]]),
  );
  if (ring === wall && isHabit && hasCorners && usual.fits)
    return confirmed(usual, "it forms the outer wall");

  const opposite = sideOf(setting, floor, wall);
  // Numbers other than 0 and 1 may be costs or the ids of tiles, of which none need be a wall.
  const mayBeOpen = isNumber(wall) && isNumber(floor) ? !isBoth : roles.has(a) && roles.has(b);
  const fitting = [usual, opposite].filter(({ fits }) => fits);
  const mayBeOpposite = ring !== a && ring !== b && !hasOtherNumbers && opposite.hasRoute;
  if (fitting.length === 1 && !mayBeOpen && (usual.fits || mayBeOpposite))
    return confirmed(fitting[0], "the ends stand on the other symbol");
  const isFair = isBoth && fitting.length === 2;
  if (isFair && usual.hasRoute && !opposite.hasRoute) return confirmed(usual, "only then is there a way out");
  // Coordinates that fit each way round, in one order or the other, speak for both alike.
  const isStatedBothWays = opposite.hasRoute && context.statedEnds.some(({ pairs }) => pairs);
  if (isFair && usual.hasRoute === opposite.hasRoute && !isStatedBothWays) {
    const [joined, rival] = [usual, opposite].map(({ reading }) => joinedShare(reading.grid));
    if (joined >= 0.9 && rival < 0.75) return confirmed(usual, "only then is the floor in one piece");
    // A floor that is in pieces, as in a maze with no way out, still covers about as much as the walls do.
    const isAmple = floor.count > 0.7 * wall.count;
    const isPlausible = joined >= 0.9 || (isAmple && (joined >= rival || usual.steps === Infinity));
    if (oneIsWall && isNumber(wall) && isPlausible && !(ring === floor && rival >= 0.9))
      return confirmed(usual, "that is the convention of this format");
  }
  const sides = ring === floor && opposite.hasRoute ? [opposite, usual] : [usual, opposite];
  if (!mayBeOpen) return sides.map(({ reading }) => reading);
  const doubt = isNumber(wall)
    ? "The numbers could be costs, or kinds of tile."
    : "Both symbols could be floor.";
  const noWalls = readingOf(table, new Map(roles).set(a, "floor").set(b, "floor"), {
    ...claimOf("floor", [a, b], { doubt }),
    says: `${listNames(namesOf([a, b]))} are both floor`,
  });
  return [...fitting.map(({ reading }) => reading), noWalls];
}
