// Reads what the text beside a grid says about it: a legend, and where the maze starts and ends.
// The text may be a caption, the keys of a JSON object, or the code of a program.
import type { LegendEntry, Pair, Role, StatedEnd } from "../../format.js";
import { ROLE_WORDS, roleNamedBy } from "../marks.js";

const ROLE = `(?<word>${Object.values(ROLE_WORDS).join("|")})`;
const SYMBOL = String.raw`(?:['"\x60‘“](?<quoted>-?\w{1,5}|.)['"\x60’”]|(?<![\w.])(?<bare>-?\d{1,3}|true|false|[^\s,;:=()[\]{}"'])(?![\w]|\.\d))`;
const MEANS = String.raw`(?: *(?:=>|->|→|[=:]|-(?= ))| +(?:is|are|as|for|means?|marks?|(?:represent|denote|indicate)s?|stands? for)\b) *`;
const LEGENDS = [
  // As in "0 = wall", "'#' is a wall" and "1s are walls".
  String.raw`${SYMBOL.replace("(?![", "(?:'?s)?(?![")}${MEANS}["']?(?:(?:an?|the) )?${ROLE}(?:s|ing|way)?\b(?! *[=(])`,
  // As in "walls are 0", "WALL = '#'" and "#define WALL 1".
  String.raw`(?:\b|_)${ROLE}(?:s(?= +are))?(?:_?(?:char|symbol|value|tile|cell|id))?["']?(?:${MEANS}|(?<=#define \w+) +)${SYMBOL}(?= *(?:$|[,;.)}#/]| [a-z]))(?! *,? *\d+ *(?:$|[,;.)]))`,
].map((pattern) => new RegExp(pattern, "gimu"));

export function legendIn(text: string): LegendEntry[] {
  return LEGENDS.flatMap((pattern) => [...text.matchAll(pattern)]).map(({ groups = {} }) => ({
    symbol: (groups.quoted ?? groups.bare).replace(/^(true|false)$/i, (word) => word.toLowerCase()),
    role: roleNamedBy(groups.word) as Role,
  }));
}

/** The name of an end, as in `start`, `goal_pos`, `endRow` and "starting point". */
const END_NAME = new RegExp(
  String.raw`\b(?:maze_?)?(?<word>${ROLE_WORDS.start}|${ROLE_WORDS.exit}|from(?= \()|to(?= \())(?:ing|s)?` +
    `(?:[_ ]?(?:position|pos|point|cell|node|location|loc|coordinate|coord|state|square)s?)?` +
    String.raw`(?:[_ ]?(?<axis>row|col|column|[rcxyij]))?\d?\b(?:\[\d?\])?["']?` +
    String.raw`(?<link>(?:: *[\w[\], ]{1,30})? *=(?!=)| *:| +(?:is at|is|at)\b|(?= [(\d])) *`,
  "gi",
);
const INDEX = String.raw`(\d{1,9})(?![\d.]\d| *[-+*/] *[\w(])`;
const AXIS = `(?:["']?(row|col|column|[rcxy])["']? *[:=] *)?`;
/** As in `(1, 2)`, `1 2`, `new Point(1, 2)` and `{ row: 1, col: 2 }`. */
const PAIR = new RegExp(
  String.raw`^(?:(?:new )?[\w.:]*(?:\[\])? *(?=[([{]))?[\s([{]*${AXIS}${INDEX}(?:\s*[,;]\s*| +)${AXIS}${INDEX}(?! *, *\d)[\s)\]}]*`,
  "i",
);

/** `where` names a place in the text, for messages. */
export function endsStatedIn(text: string, where: (at: number) => string): StatedEnd[] {
  const stated: StatedEnd[] = [];
  const halves = { start: new Map<string, number>(), exit: new Map<string, number>() };
  for (const { line, at } of statementsOf(text)) {
    for (const { 0: name, index, groups = {} } of line.matchAll(END_NAME)) {
      const role = /^from$/i.test(groups.word) || roleNamedBy(groups.word) === "start" ? "start" : "exit";
      const value = line.slice(index + name.length, index + name.length + 400);
      const number = new RegExp(`^${INDEX}`).exec(value)?.[1];
      const found = groups.axis ? undefined : pairsAt(value);
      if (found) {
        stated.push({ role, where: where(at), ...found });
      } else if (groups.axis && number && groups.link) {
        const pair = pairOf([...halves[role].set(groups.axis.toLowerCase(), Number(number))]);
        // The first half counts as unreadable until the second replaces it.
        const first = pair ? stated.findLastIndex((end) => end.role === role && !end.pairs) : -1;
        if (first >= 0) stated.splice(first, 1);
        if (pair) halves[role].clear();
        stated.push({
          role,
          where: where(at),
          ...(pair && { pairs: [pair.pair], isRowFirst: pair.isRowFirst }),
        });
      } else if (
        groups.axis ? /^[^;,]*\d/.test(value) : /^[\w. ]*[([{][^;]*,/.test(value) && /\d/.test(value)
      ) {
        stated.push({ role, where: where(at) });
      }
    }
  }
  return stated;
}

/** Each line, with `a, b = 1, 2` written out as two assignments. */
function* statementsOf(text: string): Generator<{ line: string; at: number }> {
  for (const { 0: line, index: at } of text.matchAll(/^.{1,2000}/gm)) {
    const [, left, right] = /^\s*([\w.]+(?:, *[\w.]+)+) *= *([^=#]+)/.exec(line) ?? [];
    const [names, values] = [left?.split(",") ?? [], right?.split(/,(?![^([]*[)\]])/) ?? []];
    const isParallel = left !== undefined && names.length === values.length;
    yield {
      line: isParallel ? names.map((name, index) => `${name} = ${values[index].trim()}`).join(";") : line,
      at,
    };
  }
}

/** One pair, or a list of them. */
function pairsAt(value: string): Pick<StatedEnd, "pairs" | "isRowFirst"> | undefined {
  const pairs: Pair[] = [];
  let isRowFirst = false;
  for (
    let rest = value, match = PAIR.exec(rest);
    match;
    match = /^, *[([{]/.test(rest) ? PAIR.exec(rest.replace(/^, */, "")) : null
  ) {
    const [whole, firstAxis = "x", first, secondAxis = "y", second] = match;
    const found = pairOf([
      [firstAxis.toLowerCase(), Number(first)],
      [secondAxis.toLowerCase(), Number(second)],
    ]);
    if (!found) return undefined;
    pairs.push(found.pair);
    isRowFirst = found.isRowFirst;
    rest = rest.replace(/^, */, "").slice(whole.length);
  }
  return pairs.length > 0 ? { pairs, isRowFirst } : undefined;
}

/** Only "row" and "col" settle the order. Many programs write `maze[x][y]`, where x is the row. */
function pairOf(halves: readonly [string, number][]): { pair: Pair; isRowFirst: boolean } | undefined {
  const first = halves.find(([axis]) => /^(row|[rxi])$/.test(axis));
  const second = halves.find(([axis]) => /^(col|column|[cyj])$/.test(axis));
  return first && second && { pair: [first[1], second[1]], isRowFirst: first[0].startsWith("r") };
}
