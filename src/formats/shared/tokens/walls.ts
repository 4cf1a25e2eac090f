// Finds the wall and the floor among tokens that nobody has named.
import { MazeError } from "../../../maze/error.js";
import { labelRegions } from "../../../search/regions.js";
import type { Role } from "../../format.js";
import { markRole } from "../marks.js";
import { nameThem } from "./named.js";
import { draftOf, hasRoute, isTrail, listTokens, outcomeOf, type Reading, tokensWith } from "./reading.js";
import { borderLength, innerSize, ringOf, type Token, type TokenTable, tokenCalled } from "./table.js";
import { wallLeaning } from "./vocabulary.js";

/** The two tokens that make up most of a maze, in the roles that habit suggests. */
export interface Guess {
  wall: Token;
  floor?: Token;
}

const inside = ({ count, onBorder }: Token): number => count - onBorder;
const byCount = (a: Token, b: Token): number => b.count - a.count;
const byLeaning = (a: Token, b: Token): number => wallLeaning(b.text) - wallLeaning(a.text);

/** Gives the commonest tokens their likeliest roles. Returns nothing if the walls were known already. */
export function guessWall(reading: Reading): Guess | undefined {
  const { table, roles } = reading;
  const ring = ringOf(table);
  // A single block may be a mark.
  const walls = tokensWith(reading, "wall").filter((token) => token.count > 1);
  const isOne = ({ text }: Token): boolean => text === "1" || text === "true";
  const isDense = (token: Token): boolean => inside(token) > 2 && inside(token) * 5 >= innerSize(table);
  const common = tokensWith(reading, undefined)
    .filter((token) => token.count > 1 || isOne(token))
    .sort(byCount);

  let [floor]: (Token | undefined)[] = tokensWith(reading, "floor").sort(byCount);
  if (!floor && walls.some(inside)) [floor] = common;
  else if (!floor && common.length + walls.length > 1) {
    const rank = (a: Token, b: Token): number => byLeaning(a, b) || b.onBorder - a.onBorder;
    floor = common.slice(0, 2).sort(rank).at(-1);
  }
  if (floor) roles.set(floor, "floor");
  if (walls.some(inside)) {
    // The outer wall may be drawn with another symbol than the inner ones.
    if (!ring || roles.has(ring) || wallLeaning(ring.text) < 1) return undefined;
    roles.set(ring, "wall");
    return { wall: ring };
  }

  let candidates = common.filter((token) => token !== floor);
  if (candidates.some(isDense)) candidates = candidates.filter((token) => token.count > 1);
  const outerWall = candidates.find((token) => token === ring);
  // Within a frame, a few scattered tokens are things that lie about. It takes more of them to make the inner walls.
  if (outerWall || walls.length > 0)
    candidates = candidates.filter((token) => isDense(token) || (isOne(token) && inside(token)));
  const wall = outerWall && inside(outerWall) ? outerWall : (candidates.sort(byLeaning)[0] ?? outerWall);
  if (wall) {
    roles.set(wall, "wall");
    return { wall, floor };
  }
  return walls.length === 0 ? guessAmongFloors(reading) : undefined;
}

/** A maze with two kinds of floor and no wall is unlikely: zeros or dots may be drawn round corridors of spaces. */
function guessAmongFloors(reading: Reading): Guess | undefined {
  const { table, roles, context } = reading;
  const [first, second] = tokensWith(reading, "floor").sort(byCount);
  if (!second || second.count * 6 < table.ids.length || second.count < 4 || context.options.floor)
    return undefined;
  const wall = first.text === " " || (second.text !== " " && second === ringOf(table)) ? second : first;
  const floor = wall === first ? second : first;
  if (floor.text !== " " && !(wall === ringOf(table) && formsCorridors(reading, floor))) return undefined;
  roles.set(wall, "wall");
  return { wall, floor };
}

/** Tokens that stand only on the border, and together close it, are a frame. */
export function findFrame(reading: Reading): void {
  const { table, roles, context } = reading;
  const bar = tokenCalled(table, "|");
  const hasBars = bar !== undefined && bar.onBorder >= Math.max(2, table.rows - 2);
  const hasInnerStrokes = table.tokens.some((token) => /^[|+]$/.test(token.text) && inside(token) > 0);
  if (hasBars && hasInnerStrokes && !context.options.wall) {
    const strokes = table.tokens.filter(({ text }) => /^[-+|_=]$/.test(text));
    throw new MazeError("bad-file", "This looks like a line drawing, but not of a kind that can be read.", {
      advice: [nameThem(reading, "To read each character as a tile", "wall", strokes)],
    });
  }
  const isCorner = ({ first }: Token): boolean =>
    [0, table.cols - 1].includes(first % ((table.rows - 1) * table.cols));
  const frame = table.tokens.filter(
    (token) =>
      inside(token) === 0 &&
      (!roles.has(token) || (hasBars && token.text === "-")) &&
      !markRole(token.text) &&
      (token.count > 2 || (hasBars && isCorner(token))),
  );
  const closed = [...frame, ...tokensWith(reading, "wall")].reduce((sum, token) => sum + token.onBorder, 0);
  if (frame.length === 0 || innerSize(table) === 0 || closed * 4 < borderLength(table) * 3) return;
  // A few odd tokens in an outer wall that is there already may be its doors.
  if (!hasBars && frame.every((token) => token.count * 4 < borderLength(table))) return;
  for (const token of frame) roles.set(token, "wall");
  context.note(`Read ${listTokens(frame)} as the outer wall.`);
}

/** Checks a guess against the shape of the maze and its ends. It is kept, turned round, or refused. */
export function weighGuess(reading: Reading, { wall, floor }: Guess, isFloorNamed: boolean): void {
  const { roles, context } = reading;
  if (wall.text !== "1" && wall !== ringOf(reading.table) && isTrail(reading, wall)) {
    roles.delete(wall);
    return;
  }
  if (!floor?.text.trim() || isFloorNamed) {
    if (!isFloorNamed || wall.text !== "1") context.note(`Read ${listTokens([wall])} as wall.`);
    return;
  }
  const [solid, open] = isTurnedRound(reading, wall, floor) ? [floor, wall] : [wall, floor];
  roles.set(solid, "wall").set(open, "floor");
  const advice =
    wallLeaning(open.text) > -2 ? [nameThem(reading, "If it is the other way round", "wall", [open])] : [];
  context.note(`Read ${listTokens([solid])} as wall and ${listTokens([open])} as floor.`, ...advice);
}

function isTurnedRound(reading: Reading, wall: Token, floor: Token): boolean {
  const { table, context } = reading;
  const ring = ringOf(table);
  const isHabit = wallLeaning(wall.text) - wallLeaning(floor.text) >= 2;
  // A token that fills nearly everything may be an open field with a few obstacles.
  const isAlmostAll =
    floor.count > 2 && wall.count > 0.8 * table.ids.length && Math.min(table.rows, table.cols) >= 7;
  const isOuterWall = ring === wall && !isAlmostAll && (isHabit || formsCorridors(reading, floor));
  const hasCoordinates = context.options.start || context.options.exits || context.statedEnds.length > 0;
  if (isOuterWall && !hasCoordinates) return false;

  const guessed = outcomeOf(reading);
  if (!guessed.buriesAnEnd && (isOuterWall || (isHabit && ring !== floor && guessed.steps !== Infinity)))
    return false;
  const turned = outcomeOf(reading, [wall, "floor"], [floor, "wall"]);
  const refuse = (why: string): MazeError => eitherIsWall(reading, why, [wall, floor]);
  const [wallName, floorName] = [listTokens([wall]), listTokens([floor])];
  const isSmall = Math.min(table.rows, table.cols) < 7;

  if (turned.buriesAnEnd) return false;
  if (guessed.buriesAnEnd) {
    if (hasRoute(turned) ? !isOuterWall : ring === floor && formsCorridors(reading, wall)) return true;
    throw refuse(`The start or an exit is on ${wallName}, which seems to be the wall`);
  }
  if (isAlmostAll && guessed.steps === Infinity && hasRoute(turned) && wall.text !== "1") return true;
  if (ring === floor && wall.onBorder <= (isSmall && (hasRoute(guessed) || !hasRoute(turned)) ? 0 : 2)) {
    const isDense = inside(wall) * 2 >= innerSize(table) - 4 && Math.min(table.rows, table.cols) >= 5;
    const isCorridors = formsCorridors(reading, wall);
    const isSure = hasRoute(turned)
      ? !(isSmall && hasRoute(guessed))
      : !isSmall && turned.steps === undefined;
    if (isDense && isCorridors && isSure) return true;
    // An open field with one large obstacle can look much the same.
    if (isDense || (isCorridors && hasRoute(turned) && !isSmall)) {
      throw refuse(`The border is nearly all ${floorName}, so that may be the wall`);
    }
  }
  if (!isHabit) {
    if (hasRoute(guessed) !== hasRoute(turned) && guessed.steps !== undefined && turned.steps !== undefined)
      return hasRoute(turned);
    throw refuse("Nothing shows which symbol is the wall");
  }
  if (
    guessed.steps === Infinity &&
    hasRoute(turned) &&
    !isSmall &&
    (isAlmostAll || (wallLeaning(floor.text) > -2 && formsCorridors(reading, wall)))
  ) {
    throw refuse(`There is no way out if ${wallName} is the wall, but its cells join the start to the exit`);
  }
  return false;
}

/** Refuses a legend that calls the outer wall floor, since one of the two must be a mistake. */
export function checkLegend(reading: Reading): void {
  const ring = ringOf(reading.table);
  const [wall] = tokensWith(reading, "wall").sort(byCount);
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
  return new MazeError("ambiguous", `${why}.`, { advice });
}

/** Whether the token lies as a maze's floor does: it fills a fair part of the inside, nearly all in one piece. */
function formsCorridors({ table, roles }: Reading, corridor: Token): boolean {
  const share = inside(corridor) / innerSize(table);
  if (!(share >= 0.25) || corridor.count > 0.65 * table.ids.length) return false;
  const isSolid = (token: Token): boolean => token !== corridor && /wall|floor/.test(roles.get(token) ?? "");
  const only = table.tokens.map((token): [Token, Role] => [token, isSolid(token) ? "wall" : "floor"]);
  const { labels, count } = labelRegions(draftOf(table, new Map(only)).grid);
  const sizes = new Int32Array(count + 1);
  for (const label of labels) if (label > 0) sizes[label]++;
  return !fillsSecondRing(table, corridor) && sizes.some((size) => size >= 0.9 * corridor.count);
}

/** An outer wall inside a margin of floor is in one piece too. It shows by running all the way round. */
function fillsSecondRing({ rows, cols, ids, tokens }: TokenTable, token: Token): boolean {
  const [id, isOnRing] = [
    tokens.indexOf(token),
    (at: number, length: number): boolean => at === 1 || at === length - 2,
  ];
  let others = 0;
  for (let row = 1; row < rows - 1; row++) {
    const step = isOnRing(row, rows) ? 1 : Math.max(1, cols - 3);
    for (let col = 1; col < cols - 1; col += step) if (ids[row * cols + col] !== id) others++;
  }
  return token.onBorder === 0 && Math.min(rows, cols) > 6 && others <= (Math.min(rows, cols) > 8 ? 2 : 0);
}
