import { type Context, claiming, type Reading, type Why } from "../format.js";
import {
  borderLength,
  innerSize,
  ringOf,
  type Token,
  type TokenTable,
  tokenCalled,
} from "../shared/table.js";
import { listNames, OPPOSITES, STROKE, wallHabit } from "./conventions.js";
import { bothWaysRound } from "./either-way.js";
import {
  claimOf,
  FEW,
  inside,
  isNumber,
  namedRoles,
  namesOf,
  type Roles,
  readingOf,
  turned,
  withConventions,
} from "./roles.js";

/** `oneIsWall` is for CSV and JSON, where that is the convention. */
export function* readingsOfTable(table: TokenTable, context: Context, oneIsWall = false): Generator<Reading> {
  const named = namedRoles(table, context);
  const roles = withConventions(table, named);
  const having = (role?: string): Token[] =>
    table.tokens.filter((token) => roles.get(token) === role).sort((a, b) => b.count - a.count);
  const [[wall], [floor, otherFloor]] = [having("wall"), having("floor")];
  const open = having(undefined).filter((token) => token.count > 1 || /^([01]|true|false)$/.test(token.text));
  const pair = (a: Token, b: Token): Reading[] => bothWaysRound({ table, context, roles, oneIsWall }, a, b);
  const only = (token: Token, role: "wall" | "floor", evidence: string): Reading =>
    readingOf(table, new Map(roles).set(token, role), claimOf(role, [token], { evidence }));

  const strokes = strokesOf(table, named);
  const areBits = OPPOSITES.some((texts) =>
    texts.every((text) => open.slice(0, 2).some((token) => token.text === text)),
  );
  const outer = open.find(({ onBorder }) => innerSize(table) > 0 && onBorder * 2 > borderLength(table));
  if (strokes) {
    const why = strokes.some(inside)
      ? { doubt: "This looks like a line drawing, but its lines do not form cells." }
      : { evidence: "they frame the maze" };
    yield* framed(table, context, strokes, why);
  } else if (outer && !inside(outer) && open[2]?.count > FEW) {
    yield* framed(table, context, [outer], { evidence: "it frames the maze" });
  } else if (floor && outer) {
    yield only(outer, "wall", "it forms the outer wall");
  } else if (wall && floor) {
    yield* checkedAgainstLegend(table, context, roles, wall);
  } else if (areBits) {
    yield* pair(open[0], open[1]);
  } else if (wall) {
    const [first, second] = open.filter(({ count }) => count > FEW || count === open[0].count);
    const isOnlyFloor = first && (!second || (wallHabit(first.text) < 0 && !isNumber(second)));
    // Blocks may also draw the path through a field of something else.
    if (isOnlyFloor && first === ringOf(table) && !named.has(wall)) yield* pair(wall, first);
    else yield isOnlyFloor ? only(first, "floor", "nothing else could be") : readingOf(table, roles);
  } else if (floor) {
    // Dots may be drawn round corridors of something else, or dashes round dots.
    const isSecondFloor = otherFloor?.count * 6 > table.ids.length && !named.has(otherFloor);
    const rival = open[0] ?? (isSecondFloor ? otherFloor : undefined);
    const isRing = floor === ringOf(table) && floor.text.trim() !== "";
    if (rival && !named.has(floor) && (isRing || rival === otherFloor)) yield* pair(floor, rival);
    else if (open[0] && wallHabit(open[0].text) > 0) yield only(open[0], "wall", "nothing else could be");
    else yield readingOf(table, roles);
  } else if (open.length > 1) {
    yield* pair(open[0], open[1]);
  } else {
    const role = open[0] && wallHabit(open[0].text) > 0 && !isNumber(open[0]) ? "wall" : "floor";
    yield open[0] ? only(open[0], role, "nothing else could be") : readingOf(table, roles);
  }
}

/** Bars down the sides, or posts between spaces, show that dashes are lines here, and no floor. */
function strokesOf(table: TokenTable, named: Roles): Token[] | undefined {
  const [bar, post, dash, space] = [..."|+- "].map((text) => tokenCalled(table, text));
  const hasBars = bar && !named.has(bar) && bar.onBorder >= Math.max(2, table.rows / 2);
  const hasPosts = post && !named.has(post) && post.onBorder > 1 && dash && dash.onBorder > 2 && space;
  if (!hasBars && !hasPosts) return undefined;
  return table.tokens.filter((token) => STROKE.test(token.text) && !named.has(token));
}

function* framed(table: TokenTable, context: Context, frame: readonly Token[], why: Why): Generator<Reading> {
  const wall = [context.options.wall ?? [], namesOf(frame)].flat().join();
  const inner = { ...context, options: { ...context.options, wall } };
  yield* claiming(claimOf("wall", frame, why), readingsOfTable(table, inner));
}

/** A legend that calls the outer wall floor may be a mistake, or about something else. */
function checkedAgainstLegend(table: TokenTable, context: Context, roles: Roles, wall: Token): Reading[] {
  const ring = ringOf(table);
  const { wall: wallOption, floor: floorOption } = context.options;
  const isOdd = ring && roles.get(ring) === "floor" && wallHabit(ring.text) > wallHabit(wall.text);
  if (!isOdd || wallOption || floorOption) return [readingOf(table, roles)];
  const [said, seen] = namesOf([wall, ring]).map((name) => listNames([name]));
  const doubt = `The file says that ${said} is wall, but ${seen} forms the outer wall.`;
  return [turned(table, roles, wall, ring, { doubt }), turned(table, roles, ring, wall, { doubt })];
}
