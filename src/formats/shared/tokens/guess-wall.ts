// A first guess at the wall and the floor, among tokens that nobody has named.
import { AdvisedError } from "../../../maze/advice.js";
import { markRole } from "../marks.js";
import { nameThem } from "./named.js";
import { listTokens, type Reading, tokensWith } from "./reading.js";
import { inside } from "./shape.js";
import { borderLength, innerSize, ringOf, type Token, tokenCalled } from "./table.js";
import { wallLeaning } from "./vocabulary.js";

/** The two tokens that make up most of a maze, in the roles that habit suggests. */
export interface Guess {
  wall: Token;
  floor?: Token;
}

const byCount = (a: Token, b: Token): number => b.count - a.count;
const byLeaning = (a: Token, b: Token): number => wallLeaning(b.text) - wallLeaning(a.text);

const isOne = ({ text }: Token): boolean => text === "1" || text === "true";

/** Gives the commonest tokens their likeliest roles. Returns nothing if the walls were known already. */
export function guessWall(reading: Reading): Guess | undefined {
  // A single block may be a mark, and so may any other single token but 1.
  const walls = tokensWith(reading, "wall").filter((token) => token.count > 1);
  const common = tokensWith(reading, undefined)
    .filter((token) => token.count > 1 || isOne(token))
    .sort(byCount);
  const floor = likeliestFloor(reading, walls, common);
  // Beside known inner walls the floor is not weighed, so this is the only word of it.
  if (floor && !reading.roles.has(floor) && walls.some(inside))
    reading.context.note(`Read ${listTokens([floor])} as floor.`);
  if (floor) reading.roles.set(floor, "floor");
  const wall = likeliestWall(
    reading,
    walls,
    common.filter((token) => token !== floor),
  );
  if (!wall) return walls.length === 0 ? guessAmongFloors(reading) : undefined;
  reading.roles.set(wall, "wall");
  // Beside known inner walls, the floor is beyond doubt.
  return walls.some(inside) ? { wall } : { wall, floor };
}

function likeliestFloor(
  reading: Reading,
  walls: readonly Token[],
  common: readonly Token[],
): Token | undefined {
  const [known] = tokensWith(reading, "floor").sort(byCount);
  if (known || walls.some(inside)) return known ?? common[0];
  if (common.length + walls.length < 2) return undefined;
  const mostLikeWallFirst = common.slice(0, 2).sort((a, b) => byLeaning(a, b) || b.onBorder - a.onBorder);
  return mostLikeWallFirst.at(-1);
}

function likeliestWall(
  { table }: Reading,
  walls: readonly Token[],
  unknown: readonly Token[],
): Token | undefined {
  const outerWall = unknown.find((token) => token === ringOf(table));
  // The outer wall may be drawn with another symbol than the inner ones.
  if (walls.some(inside)) return outerWall && wallLeaning(outerWall.text) > 0 ? outerWall : undefined;
  if (outerWall && inside(outerWall)) return outerWall;
  const isDense = (token: Token): boolean => inside(token) > 2 && inside(token) * 5 >= innerSize(table);
  const isFramed = outerWall !== undefined || walls.length > 0;
  const candidates = unknown
    .filter((token) => token.count > 1 || !unknown.some(isDense))
    // Within a frame, a few scattered tokens are things that lie about. It takes more to make the inner walls.
    .filter((token) => !isFramed || isDense(token) || (isOne(token) && inside(token)));
  return candidates.sort(byLeaning)[0] ?? outerWall;
}

/** A maze with two kinds of floor and no wall is unlikely: dots may be drawn round corridors of spaces, or dashes round dots. */
function guessAmongFloors(reading: Reading): Guess | undefined {
  const { table, roles, context } = reading;
  const [first, second] = tokensWith(reading, "floor").sort(byCount);
  if (!second || second.count * 6 < table.ids.length || second.count < 4 || context.options.floor)
    return undefined;
  const wall = first.text === " " || (second.text !== " " && second === ringOf(table)) ? second : first;
  const floor = wall === first ? second : first;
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
    throw new AdvisedError(
      "bad-file",
      "This looks like a line drawing, but not of a kind that can be read.",
      {
        advice: [nameThem(reading, "To read each character as a tile", "wall", strokes)],
      },
    );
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
