import { checkLimit, LIMITS } from "../../maze/limits.js";
import type { Claim, Context, Reading, Role, Why } from "../format.js";
import { nameOf, symbolsIn } from "../options.js";
import { borderLength, cellsOf, type Token, type TokenTable, tokenCalled } from "../shared/table.js";
import { endHabit, listNames, OPPOSITES, usualRole } from "./conventions.js";
import { isCalled } from "./places.js";
import { tileGrid } from "./tiles.js";

export type Roles = Map<Token, "wall" | "floor" | "mark">;

/** With more of them than this, a symbol is terrain or a trail, unless it tends to mark exits. */
export const FEW = 4;
const MOST_EXITS = 100;
export const inside = ({ count, onBorder }: Token): number => count - onBorder;
export const isNumber = ({ text }: Token): boolean => /^-?\d/.test(text);
export const namesOf = (tokens: readonly Token[]): string[] => tokens.map(({ text }) => nameOf(text));

/** The roles that the options give, and then those that a legend does. */
export function namedRoles(table: TokenTable, { options, legend }: Context): Roles {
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
      const others = table.tokens.filter((each) => isNumber(each) && !tokens.includes(each));
      if (others.some((each) => roles.get(each) !== "wall" && each.count > Math.max(least, FEW))) continue;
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
  const said = (text: string): Role[] =>
    legend.filter(({ symbol }) => symbol === text).map(({ role }) => role);
  for (const role of ["wall", "floor"] as const) add(role, (text) => `${[...new Set(said(text))]}` === role);
  addOpposites();
  return roles;
}

export function withConventions(table: TokenTable, named: Roles): Roles {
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

export function claimOf(role: "wall" | "floor", tokens: readonly Token[], why: Why): Claim {
  const names = namesOf(tokens);
  const says = `${listNames(names)} ${names.length > 1 ? "are" : "is"} the ${role}`;
  return { says, options: [{ name: role, value: names.join() }], ...why };
}

export function turned(table: TokenTable, roles: Roles, wall: Token, floor: Token, why: Why): Reading {
  const claim = claimOf("wall", [wall], why);
  // Beside other symbols, naming the wall would leave open which of them is the floor.
  const hasOthers = table.tokens.some(
    (token) => token !== wall && token !== floor && roles.get(token) !== "mark",
  );
  const floors = hasOthers || roles.get(floor) === "wall" ? claimOf("floor", [floor], why).options : [];
  const options = [...claim.options, ...floors];
  return readingOf(table, new Map(roles).set(wall, "wall").set(floor, "floor"), { ...claim, options });
}

export function readingOf(table: TokenTable, given: Roles, claim?: Claim): Reading {
  const { ids, tokens, lines } = table;
  const roles = new Map(given);
  const [zero, one] = ["0", "1"].map((text) => tokenCalled(table, text));
  const hasNumberedFloor = tokens.some((token) => isNumber(token) && roles.get(token) === "floor");
  if (zero && one && roles.get(one) === "wall" && !roles.has(zero) && !hasNumberedFloor)
    roles.set(zero, "floor");
  const left = tokens.filter((token) => !roles.has(token));
  const mayBeDoors = (token: Token): boolean =>
    endHabit(token.text) === "exit"
      ? token.onBorder > 0
      : !inside(token) && token.count * 8 < borderLength(table);
  const isMark = (token: Token): boolean =>
    roles.get(token) === "mark" ||
    (!roles.has(token) && token.count <= (mayBeDoors(token) ? MOST_EXITS : FEW));
  const marks = tokens.filter(isMark).map((token) => {
    checkLimit(token.count, LIMITS.marks, "marks", "The file");
    return { name: nameOf(token.text), cells: [...cellsOf(table, token)] };
  });
  const list = tokens.map((token) => {
    const role = roles.get(token);
    return { name: nameOf(token.text), count: token.count, role: role === "mark" ? undefined : role };
  });
  return {
    grid: tileGrid(table, ids, (id) => list[id]?.role === "wall"),
    kind: "tiles",
    marks,
    claims: claim ? [claim] : [],
    symbols: { list, ids },
    unknown: namesOf(left),
    takesStatedEnds: true,
    lineOf: lines.length > 0 ? ({ row }) => lines[row] : undefined,
  };
}
