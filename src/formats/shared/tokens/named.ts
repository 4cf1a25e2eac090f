// The roles that somebody has spelt out: the user in an option, or the file in a legend.
import type { Advice } from "../../../maze/advice.js";
import type { Role } from "../../format.js";
import { giveIf } from "../advice.js";
import { listTokens, type Reading } from "./reading.js";
import { plainValue, type Token, type TokenTable, tokenCalled } from "./table.js";
import { usualRole } from "./vocabulary.js";

const OPPOSITES = [
  ["0", "1"],
  ["false", "true"],
];

/** The tokens that an option names. It is one value such as 255, a list such as 5,6, or a run of characters. */
function tokensNamedBy(table: TokenTable, option = ""): Token[] {
  const isList = option.length > 1 && !tokenCalled(table, ",");
  return (isList ? option.split(",") : [option]).flatMap((part) => {
    const value = plainValue(part);
    const isOneValue = part !== "" && (tokenCalled(table, value) || /^(-?\d+|true|false)$/.test(value));
    return (isOneValue ? [value] : [...part]).flatMap((text) => tokenCalled(table, text) ?? []);
  });
}

/** Advice to name these tokens in an option, together with those that it names already. */
export function nameThem(
  { table, context }: Reading,
  when: string,
  role: "wall" | "floor",
  tokens: readonly Token[],
): Advice {
  const texts = [...new Set([...tokensNamedBy(table, context.options[role]), ...tokens])].map(
    ({ text }) => text,
  );
  const needsCommas =
    texts.some((text) => /\d/.test(text) || [...text].length > 1) && !tokenCalled(table, ",");
  return giveIf(when, role, texts.join(needsCommas ? "," : ""));
}

export function applyOptions(reading: Reading): void {
  const { table, context, roles } = reading;
  for (const role of ["floor", "wall"] as const) {
    for (const token of tokensNamedBy(table, context.options[role])) roles.set(token, role);
  }
  completeOpposites(reading);
}

export function applyLegend(reading: Reading): void {
  const { table, context, roles } = reading;
  const conclusions: string[] = [];
  for (const [token, role] of legendOf(reading)) {
    if (roles.has(token)) continue;
    // In a program, `start = 0` is far more often a counter than a legend.
    const isEnd = role === "start" || role === "exit";
    if (isEnd && (token.count > (role === "start" ? 1 : 4) || /^[01]$/.test(token.text))) continue;
    roles.set(token, role);
    if (role !== usualRole(token.text))
      conclusions.push(`${listTokens([token])} as ${isEnd ? "the " : ""}${role}`);
  }
  if (conclusions.length > 0) context.note(`Read ${conclusions.join(", ")}, as the file says.`);
  completeOpposites({ table, context, roles });
}

/** A token that the legend gives two roles is left out. */
function legendOf({ table, context }: Reading): [Token, Role][] {
  return table.tokens.flatMap((token): [Token, Role][] => {
    const said = new Set(
      context.legend.filter(({ symbol }) => symbol === token.text).map(({ role }) => role),
    );
    return said.size === 1 ? [[token, [...said][0]]] : [];
  });
}

/** To call 0 the wall is to call 1 the floor, and likewise with true and false. */
function completeOpposites({ table, roles }: Reading): void {
  for (const pair of OPPOSITES) {
    const [first, second] = pair.map((text) => tokenCalled(table, text));
    if (!first || !second || roles.has(first) === roles.has(second)) continue;
    const [named, other] = roles.has(first) ? [first, second] : [second, first];
    roles.set(other, roles.get(named) === "wall" ? "floor" : "wall");
  }
}
