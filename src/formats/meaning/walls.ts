// The ways in which a grid of symbols could be read: which is the wall, and which the floor. Options, a legend and
// conventions come first. If they leave both roles open, the two commonest symbols are tried both ways round.
// A symbol that is left over may be a mark (ends.ts), or something in the way (unknown.ts).
import { MazeError } from "../../maze/error.js";
import { checkLimit, LIMITS } from "../../maze/limits.js";
import type { Claim, Context, Reading } from "../format.js";
import { nameOf, symbolsIn } from "../options.js";
import {
  borderLength,
  cellsOf,
  innerSize,
  ringOf,
  type Token,
  type TokenTable,
  tokenCalled,
} from "../shared/table.js";
import { endHabit, listNames, OPPOSITES, STROKE, usualRole, wallHabit } from "./conventions.js";
import { endingsOf } from "./ends.js";
import { isCalled } from "./places.js";
import { formsCorridors, joinedShare, stepsBetween, tileGrid } from "./tiles.js";

type Roles = Map<Token, "wall" | "floor" | "mark">;

/** With more of them than this, a symbol is terrain or a trail, unless it tends to mark exits. */
const FEW = 4;
const MOST_EXITS = 100;
/** The shortest side of a grid whose shapes are unlikely to be chance. */
const LARGE = 7;

const inside = ({ count, onBorder }: Token): number => count - onBorder;
const isNumber = ({ text }: Token): boolean => /^-?\d/.test(text);
const namesOf = (tokens: readonly Token[]): string[] => tokens.map(({ text }) => nameOf(text));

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

  const strokes = strokesOf(table, named, roles);
  const areBits = OPPOSITES.some((texts) =>
    texts.every((text) => open.slice(0, 2).some((token) => token.text === text)),
  );
  const outer = open.find(({ onBorder }) => innerSize(table) > 0 && onBorder * 2 > borderLength(table));
  if (strokes && !(wall && inside(wall))) {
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
    yield isOnlyFloor ? only(first, "floor", "nothing else could be") : readingOf(table, roles);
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

/** The roles that the options give, and then those that a legend does. */
function namedRoles(table: TokenTable, { options, legend }: Context): Roles {
  const roles: Roles = new Map();
  const texts = table.tokens.map(({ text }) => text);
  const add = (role: "wall" | "floor" | "mark", isIt: (text: string) => boolean): void => {
    for (const token of table.tokens) if (!roles.has(token) && isIt(token.text)) roles.set(token, role);
  };
  const addOpposites = (): void => {
    for (const pair of OPPOSITES) {
      const tokens = pair.flatMap((text) => tokenCalled(table, text) ?? []);
      // Beside a commoner number, 0 and 1 are just two more kinds of tile.
      const least = tokens.find((token) => !roles.has(token))?.count ?? 0;
      if (
        table.tokens.some(
          (each) =>
            isNumber(each) &&
            !tokens.includes(each) &&
            roles.get(each) !== "wall" &&
            each.count > Math.max(least, FEW),
        )
      )
        continue;
      const known = tokens.map((token) => roles.get(token));
      if (known.includes("wall")) add("floor", (text) => pair.includes(text));
      if (known.includes("floor")) add("wall", (text) => pair.includes(text));
    }
  };
  const ends = [options.start, options.exits].flat().filter((end) => typeof end === "string");
  add("mark", (text) =>
    ends.some((end) => (texts.includes(end) ? text === end : isCalled(nameOf(text), end))),
  );
  for (const role of ["wall", "floor"] as const)
    add(role, (text) => symbolsIn(options[role], texts).includes(text));
  addOpposites();
  for (const role of ["wall", "floor"] as const) {
    add(
      role,
      (text) =>
        `${[...new Set(legend.flatMap((entry) => (entry.symbol === text ? entry.role : [])))]}` === role,
    );
  }
  addOpposites();
  return roles;
}

function withConventions(table: TokenTable, named: Roles): Roles {
  const roles = new Map(named);
  const hasFloor = table.tokens.some(({ text }) => usualRole(text) === "floor");
  for (const token of table.tokens.filter((each) => !roles.has(each))) {
    const { text, count } = token;
    const role = usualRole(text);
    // A single dot among spaces is the goal in Pac-Man layouts, and E may be for "empty".
    if (text === "." && count === 1 && (tokenCalled(table, " ")?.count ?? 0) > FEW) roles.set(token, "mark");
    else if (role === "wall" || role === "floor") roles.set(token, role);
    else if (role && (count <= FEW || hasFloor || count * 4 <= table.ids.length)) roles.set(token, "mark");
  }
  return roles;
}

/** Bars down the sides show that dashes are lines here, and no floor. */
function strokesOf(table: TokenTable, named: Roles, roles: Roles): Token[] | undefined {
  const bar = tokenCalled(table, "|");
  if (!bar || roles.has(bar) || bar.count < Math.max(2, table.rows - 2)) return undefined;
  return table.tokens.filter((token) => STROKE.test(token.text) && !named.has(token));
}

type Why = { evidence: string } | { doubt: string };

function* framed(table: TokenTable, context: Context, frame: readonly Token[], why: Why): Generator<Reading> {
  const wall = [context.options.wall ?? [], namesOf(frame)].flat().join();
  for (const reading of readingsOfTable(table, { ...context, options: { ...context.options, wall } }))
    yield { ...reading, claims: [claimOf("wall", frame, why), ...(reading.claims ?? [])] };
}

function claimOf(role: "wall" | "floor", tokens: readonly Token[], why: Why): Claim {
  const names = namesOf(tokens);
  const says = `${listNames(names)} ${names.length > 1 ? "are" : "is"} the ${role}`;
  return { says, options: [{ name: role, value: names.join() }], ...why };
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

function turned(table: TokenTable, roles: Roles, wall: Token, floor: Token, why: Why): Reading {
  const claim = claimOf("wall", [wall], why);
  // Beside other symbols, naming the wall would leave open which of them is the floor.
  const hasOthers = table.tokens.some(
    (token) => token !== wall && token !== floor && roles.get(token) !== "mark",
  );
  const options = [...claim.options, ...(hasOthers ? claimOf("floor", [floor], why).options : [])];
  return readingOf(table, new Map(roles).set(wall, "wall").set(floor, "floor"), { ...claim, options });
}

interface Setting {
  table: TokenTable;
  context: Context;
  roles: Roles;
  oneIsWall: boolean;
}

/** One way round. Each fact costs a pass over the grid, so it is found only when asked for. */
class Side {
  #reading?: Reading;
  #ends?: { fits: boolean; steps?: number };

  constructor(
    private readonly setting: Setting,
    readonly wall: Token,
    readonly floor: Token,
  ) {}

  get reading(): Reading {
    const { table, roles } = this.setting;
    const doubt = "Nothing in the file shows which symbol is the wall.";
    this.#reading ??= turned(table, roles, this.wall, this.floor, { doubt });
    return this.#reading;
  }

  /** Whether the ends that are given or stated lie on the floor, and how far apart. */
  get ends(): { fits: boolean; steps?: number } {
    try {
      const { reading } = this;
      this.#ends ??= {
        fits: true,
        steps: stepsBetween(reading.grid, endingsOf(reading, this.setting.context)[0]),
      };
    } catch (error) {
      if (!(error instanceof MazeError)) throw error;
      this.#ends = { fits: false };
    }
    return this.#ends;
  }

  get hasRoute(): boolean {
    return Number.isFinite(this.ends.steps);
  }

  confirmedBy(evidence: string): Reading[] {
    const [{ says, options }] = this.reading.claims as Claim[];
    return [{ ...this.reading, claims: [{ says, options, evidence }] }];
  }
}

function bothWaysRound(setting: Setting, a: Token, b: Token): Reading[] {
  const { table, roles } = setting;
  const [wall, floor] = [a, b].sort(
    (x, y) => wallHabit(y.text) - wallHabit(x.text) || y.onBorder - x.onBorder,
  );
  const [usual, opposite] = [new Side(setting, wall, floor), new Side(setting, floor, wall)];
  const isHabit = wallHabit(wall.text) > wallHabit(floor.text) && (!isNumber(floor) || floor.text === "0");
  const isBoth = isHabit && wallHabit(wall.text) - wallHabit(floor.text) === 2;
  const hasOtherNumbers = table.tokens.some((token) => isNumber(token) && token !== a && token !== b);
  const isLarge = Math.min(table.rows, table.cols) >= LARGE;

  // What fills the border is an outer wall, or else open ground round some obstacles.
  const ringed = [usual, opposite].find((side) => side.wall === ringOf(table));
  if (ringed) {
    const { cols, ids, tokens } = table;
    const corners = [0, cols - 1, ids.length - cols, ids.length - 1].map((at) => tokens[ids[at]]);
    // No corridor reaches a corner of an outer wall, so a mark there speaks for open ground.
    const hasCorners = corners.every((token) => token === a || token === b);
    const isUnopposed = ringed === usual && isHabit && hasCorners;
    const isMaze = (): boolean =>
      (hasCorners || ringed.hasRoute) &&
      (ringed === usual ? isHabit || isLarge : isLarge && !hasOtherNumbers) &&
      formsCorridors(table, ringed.floor, ringed.reading.grid);
    if ((isUnopposed && usual.ends.fits) || isMaze()) return ringed.confirmedBy("it forms the outer wall");
  }
  // Numbers other than 0 and 1 may be costs or the ids of tiles, of which none need be a wall.
  const mayBeOpen = isNumber(wall) && isNumber(floor) ? !isBoth : roles.has(a) && roles.has(b);
  const fitting = [usual, opposite].filter((side) => side.ends.fits);
  if (
    fitting.length === 1 &&
    !mayBeOpen &&
    (fitting[0] === usual || (!ringed && !hasOtherNumbers && opposite.hasRoute))
  )
    return fitting[0].confirmedBy("the ends stand on the other symbol");
  if (isBoth && fitting.length === 2) {
    if (usual.hasRoute && !opposite.hasRoute) return usual.confirmedBy("only then is there a way out");
    if (usual.hasRoute === opposite.hasRoute) {
      const [joined, rival] = [usual, opposite].map((side) => joinedShare(side.reading.grid));
      if (joined >= 0.9 && rival < 0.75) return usual.confirmedBy("only then is the floor in one piece");
      if (
        setting.oneIsWall &&
        isNumber(wall) &&
        !(ringed === opposite && rival >= 0.9) &&
        (joined >= Math.min(0.9, rival) || (usual.ends.steps === Infinity && floor.count * 2 > wall.count))
      )
        return usual.confirmedBy("that is the convention of this format");
    }
  }
  const sides = ringed === opposite && opposite.hasRoute ? [opposite, usual] : [usual, opposite];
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

function readingOf(table: TokenTable, given: Roles, claim?: Claim): Reading {
  const { ids, tokens, lines } = table;
  const roles = new Map(given);
  const [zero, one] = ["0", "1"].map((text) => tokenCalled(table, text));
  const hasNumberedFloor = tokens.some((token) => isNumber(token) && roles.get(token) === "floor");
  if (zero && one && roles.get(one) === "wall" && !roles.has(zero) && !hasNumberedFloor)
    roles.set(zero, "floor");
  const left = tokens.filter((token) => !roles.has(token));
  const isMark = (token: Token): boolean =>
    roles.get(token) === "mark" ||
    (!roles.has(token) &&
      token.count <= (endHabit(token.text) === "exit" && token.onBorder ? MOST_EXITS : FEW));
  const marks = tokens.filter(isMark).map((token) => {
    checkLimit(token.count, LIMITS.marks, "marks", "The file");
    return { name: nameOf(token.text), cells: [...cellsOf(table, token)] };
  });
  const list = tokens.map((token) => {
    const role = roles.get(token);
    return { name: nameOf(token.text), count: token.count, role: role === "mark" ? undefined : role };
  });
  return {
    grid: tileGrid(
      table,
      ids,
      list.map(({ role }) => role === "wall"),
    ),
    kind: "tiles",
    starts: [],
    exits: [],
    marks,
    claims: claim ? [claim] : [],
    symbols: { list, ids },
    unknown: namesOf(left),
    takesStatedEnds: true,
    lineOf: lines.length > 0 ? ({ row }) => lines[row] : undefined,
  };
}
