// Decides which of a maze's two main tokens is the wall. Habit gives a guess, and the maze itself may overrule it.
import { AdvisedError } from "../../../maze/advice.js";
import type { MazeError } from "../../../maze/error.js";
import type { Guess } from "./guess-wall.js";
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
import { formsCorridors, inside, isNarrow, isOnePiece, piecesOf } from "./shape.js";
import { innerSize, ringOf, type Token } from "./table.js";
import { wallLeaning } from "./vocabulary.js";

/** A guess, and what comes of it and of its opposite. */
interface Trial {
  reading: Reading;
  wall: Token;
  floor: Token;
  guessed: Outcome;
  turned: Outcome;
  /** Whether the two have strong habits, as 1 and 0 do. */
  isHabit: boolean;
  /** In a small table, any shape can come about by chance. */
  isSmall: boolean;
}

/** Keep the guess, turn it round, or refuse the file for a reason. A rule with nothing to say gives undefined. */
type Verdict = "keep" | "turn" | { doubt: string } | undefined;

export function weighGuess(reading: Reading, { wall, floor }: Guess, isFloorNamed: boolean): void {
  const { roles, context } = reading;
  if (wall.text !== "1" && wall !== ringOf(reading.table) && isTrail(reading, wall)) {
    roles.delete(wall);
    return;
  }
  // Blank space is never the wall, so there is nothing to weigh.
  if (!floor?.text.trim() || isFloorNamed) {
    if (!isFloorNamed || wall.text !== "1") context.note(`Read ${listTokens([wall])} as wall.`);
    return;
  }
  const verdict = verdictOn(reading, wall, floor);
  if (typeof verdict === "object") throw eitherIsWall(reading, verdict.doubt, [wall, floor]);
  const [solid, open] = verdict === "turn" ? [floor, wall] : [wall, floor];
  roles.set(solid, "wall").set(open, "floor");
  const advice =
    wallLeaning(open.text) > -2 ? [nameThem(reading, "If it is the other way round", "wall", [open])] : [];
  context.note(`Read ${listTokens([solid])} as wall and ${listTokens([open])} as floor.`, ...advice);
}

function verdictOn(reading: Reading, wall: Token, floor: Token): Verdict {
  const { table, context } = reading;
  const ring = ringOf(table);
  const isHabit = wallLeaning(wall.text) - wallLeaning(floor.text) >= 2;
  const isSmall = Math.min(table.rows, table.cols) < 7;
  const isOuterWall =
    ring === wall &&
    !isOpenField({ reading, wall, floor, isSmall }) &&
    (isHabit || formsCorridors(reading, floor));
  // Most files end at one of these two returns, without a search of the opposite reading.
  const hasCoordinates = context.options.start || context.options.exits || context.statedEnds.length > 0;
  if (isOuterWall && !hasCoordinates) return "keep";
  const guessed = outcomeOf(reading);
  const isUnremarkable = isHabit && ring !== floor && guessed.steps !== Infinity;
  if (!guessed.buriesAnEnd && (isOuterWall || isUnremarkable)) return "keep";

  const turned = outcomeOf(reading, [wall, "floor"], [floor, "wall"]);
  const trial = { reading, wall, floor, guessed, turned, isHabit, isSmall };
  return byEnds(trial) ?? byBorder(trial) ?? byRoutes(trial);
}

/** A token that fills nearly everything may be open ground, and the other one the obstacles on it. */
function isOpenField({
  reading,
  wall,
  floor,
  isSmall,
}: Pick<Trial, "reading" | "wall" | "floor" | "isSmall">): boolean {
  return !isSmall && floor.count > 2 && wall.count > 0.8 * reading.table.ids.length;
}

/** A start or exit that is given as coordinates stands on the floor, unless the coordinates are a mistake. */
function byEnds({ reading, wall, floor, guessed, turned }: Trial): Verdict {
  if (turned.buriesAnEnd) return "keep";
  if (!guessed.buriesAnEnd) return undefined;
  const ring = ringOf(reading.table);
  const wallsInAMaze = ring === wall && isOnePiece(reading, floor);
  if (hasRoute(turned) ? !wallsInAMaze : ring === floor && formsCorridors(reading, wall)) return "turn";
  return { doubt: `The start or an exit is on ${listTokens([wall])}, which seems to be the wall` };
}

/** What was guessed to be floor may close the border, round corridors of what was guessed to be wall. */
function byBorder({ reading, wall, floor, guessed, turned, isSmall }: Trial): Verdict {
  const { table } = reading;
  const onlyTurnedHasRoute = hasRoute(turned) && !hasRoute(guessed);
  const gapsAllowed = isSmall && !onlyTurnedHasRoute ? 0 : 2;
  if (ringOf(table) !== floor || wall.onBorder > gapsAllowed) return undefined;
  // In a maze, corridors take about half of the inside.
  const isDense = inside(wall) * 2 >= innerSize(table) - 4 && Math.min(table.rows, table.cols) >= 5;
  const isCorridors = formsCorridors(reading, wall);
  if (isDense && isCorridors && (isSmall ? onlyTurnedHasRoute : turned.steps !== Infinity)) return "turn";
  // An open field with one large obstacle can look much the same.
  if (!isDense && !(isCorridors && hasRoute(turned) && !isSmall)) return undefined;
  return { doubt: `The border is nearly all ${listTokens([floor])}, so that may be the wall` };
}

/** Most mazes have a way out. That decides between tokens with no habit, and can only cast doubt on a habit. */
function byRoutes(trial: Trial): Verdict {
  const { reading, wall, floor, guessed, turned, isHabit, isSmall } = trial;
  const onlyTurnedHasRoute = guessed.steps === Infinity && hasRoute(turned);
  if (onlyTurnedHasRoute && (!isHabit || (isOpenField(trial) && wall.text !== "1"))) return "turn";
  if (!isHabit)
    return hasRoute(guessed) && turned.steps === Infinity
      ? "keep"
      : { doubt: "Nothing shows which symbol is the wall" };
  if (!onlyTurnedHasRoute || isSmall || wallLeaning(floor.text) === -2) return "keep";
  if (!isOpenField(trial) && !looksCarved(reading, wall)) return "keep";
  return {
    doubt: `There is no way out if ${listTokens([wall])} is the wall, but its cells join the start to the exit`,
  };
}

/** Whether the token lies like a maze's passages. A few dozen cells can nearly do so by chance, so they must all join. */
function looksCarved(reading: Reading, token: Token): boolean {
  if (!isNarrow(reading.table, token) || !formsCorridors(reading, token)) return false;
  return token.count > 50 || piecesOf(reading, token).length === 1;
}

/** Refuses a legend that calls the outer wall floor, since one of the two must be a mistake. */
export function checkLegend(reading: Reading): void {
  const ring = ringOf(reading.table);
  const [wall] = tokensWith(reading, "wall").sort((a, b) => b.count - a.count);
  const isSaid = reading.context.legend.some(({ symbol }) => symbol === ring?.text || symbol === wall?.text);
  if (!ring || !wall || !isSaid || reading.roles.get(ring) !== "floor") return;
  if (wallLeaning(ring.text) <= wallLeaning(wall.text) || !formsCorridors(reading, wall)) return;
  const why = `The file says that ${listTokens([wall])} is wall, but ${listTokens([ring])} forms the outer wall`;
  throw eitherIsWall(reading, why, [wall, ring]);
}

function eitherIsWall(reading: Reading, why: string, tokens: readonly Token[]): MazeError {
  const advice = tokens.map((token) =>
    nameThem(reading, `If ${listTokens([token])} is the wall`, "wall", [token]),
  );
  return new AdvisedError("ambiguous", `${why}.`, { advice });
}
