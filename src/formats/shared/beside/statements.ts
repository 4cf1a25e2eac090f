// Finds where any text says that the maze starts and ends: a caption, the keys of a JSON object, or a program.
// A statement is the name of an end, a link such as "=" or "is at", and a value.
import type { Pair, StatedEnd } from "../../format.js";
import { ROLE_WORDS, roleNamedBy } from "../../meaning/conventions.js";

type End = "start" | "exit";

/** As in `start =`, `goal_pos:`, `endRow =`, "starting point is" and "from (". */
const NAME_AND_LINK = new RegExp(
  [
    String.raw`\b(?:maze_?)?(?<word>${ROLE_WORDS.start}|${ROLE_WORDS.exit}|from(?= \()|to(?= \())(?:ing|s)?`,
    "(?:[_ ]?(?:position|pos|point|cell|node|location|loc|coordinate|coord|state|square)s?)?",
    String.raw`(?:[_ ]?(?<axis>row|col|column|[rcxyij]))?\d?\b(?:\[\d?\])?["']?`,
    // A type may come before the equals sign. In a spreadsheet, the link is the comma before the next cell.
    String.raw`(?<link>(?:: *[\w[\], ]{1,30})? *=(?!=)| *:| +(?:is at|is|at)\b|(?<=^\w+)[,;\t]|(?= [(\d])) *`,
  ].join(""),
  "gi",
);

const NAME_OF_END = new RegExp(String.raw`^[^,]*\b(${ROLE_WORDS.start}|${ROLE_WORDS.exit})(?![a-z])`, "i");

/** The height or width of the maze, as programs write it. */
export const SIZE: string = String.raw`(?:len\([\w.]+(?:\[0\])?\)|[\w.]+(?:\[0\])?\.(?:length|size\(\)|shape\[[01]\])|[\w.]*(?:rows|cols|columns|height|width|size)|[nm])`;
/** A number, or a count back from the far side such as `rows - 1`. Any other sum is not read. */
export const INDEX: string = String.raw`(\d{1,9}|${SIZE} *- *[12])(?![\d.]?\d| *[-+*/] *[\w(])`;
const AXIS = `(?:["']?(row|col|column|[rcxy])["']? *[:=] *)?`;
const ONE_INDEX = new RegExp(`^${INDEX}`, "i");
/** As in `(1, 2)`, `1 2`, `new Point(1, 2)` and `{ row: 1, col: 2 }`. */
const PAIR = new RegExp(
  [
    String.raw`^(?:(?:new )?(?!len\()[\w.:]*(?:\[\])? *(?=[([{]))?[\s([{]*`,
    String.raw`${AXIS}${INDEX}(?:\s*[,;]\s*|[ \t]+)${AXIS}${INDEX}`,
    String.raw`(?! *, *\d)[\s)\]}]*`,
  ].join(""),
  "i",
);

/** A count back from the far side is negative. */
export function indexFrom(text: string): number {
  return Number(/^\d/.test(text) ? text : `-${text.at(-1)}`);
}

/** `where` names a place in the text, for messages. A statement that cannot be read is returned with no pairs. */
export function endsStatedIn(text: string, where: (at: number) => string): StatedEnd[] {
  const stated: StatedEnd[] = [];
  // One end may take two statements, as in `startRow = 1, startCol = 4`.
  const firstHalves = new Map<End, { half: Half; end: StatedEnd }>();
  for (const { role, axis, value, at } of statementsIn(text)) {
    const end: StatedEnd = { role, where: where(at) };
    const index = axis && ONE_INDEX.exec(value)?.[1];
    const first = firstHalves.get(role);
    if (!axis) {
      const found = pairsAt(value);
      if (found || (looksLikePair(value) && !passesOn(value))) stated.push({ ...end, ...found });
    } else if (!index) {
      if (/^[^;,]*\d/.test(value) && !passesOn(value)) stated.push(end);
    } else {
      const half = { axis, index: indexFrom(index) };
      const whole = first && pairOf(first.half, half);
      if (first && whole) {
        Object.assign(first.end, whole);
        firstHalves.delete(role);
      } else {
        stated.push(end);
        firstHalves.set(role, { half, end });
      }
    }
  }
  return stated;
}

function* statementsIn(text: string): Generator<{ role: End; axis?: string; value: string; at: number }> {
  for (const { 0: written, index: at } of text.matchAll(/^.{1,2000}/gm)) {
    const line = oneNameAtATime(written);
    for (const { 0: name, index, groups = {} } of line.matchAll(NAME_AND_LINK)) {
      const role = /^from$/i.test(groups.word) || roleNamedBy(groups.word) === "start" ? "start" : "exit";
      const value = line.slice(index + name.length, index + name.length + 400);
      yield { role, axis: groups.axis, value, at };
    }
  }
}

/** Writes `a, b = 1, 2` out as two assignments. */
function oneNameAtATime(line: string): string {
  const [, left, right] = /^\s*([\w.]+(?:, *[\w.]+)+) *= *([^=#]+)/.exec(line) ?? [];
  if (left === undefined) return line;
  const [names, values] = [left.split(","), splitOutsideBrackets(right)];
  // If the values cannot be dealt out, each name gets a value that cannot be read.
  const valueAt = (index: number): string =>
    names.length === values.length ? values[index].trim() : `[?, ${right}]`;
  return names.map((name, index) => `${name} = ${valueAt(index)}`).join(";");
}

function splitOutsideBrackets(text: string): string[] {
  const parts = [""];
  let depth = 0;
  for (const character of text) {
    depth += Number("([{".includes(character)) - Number(")]}".includes(character));
    if (character === "," && depth === 0) parts.push("");
    else parts[parts.length - 1] += character;
  }
  return parts;
}

/** A value such as `Node(maze.start, 0)` only passes on what was stated elsewhere. */
function passesOn(value: string): boolean {
  return NAME_OF_END.test(value.replace(/[;#].*|\/\/.*/, ""));
}

function looksLikePair(value: string): boolean {
  return /^[\w. ]*[([{][^;]*,/.test(value) && /\d/.test(value);
}

type Pairs = Required<Pick<StatedEnd, "pairs" | "isRowFirst">>;

/** One pair, or a list of them. */
function pairsAt(value: string): Pairs | undefined {
  const [whole, firstAxis = "x", first, secondAxis = "y", second] = PAIR.exec(value) ?? [];
  if (!whole) return undefined;
  const found = pairOf(
    { axis: firstAxis, index: indexFrom(first) },
    { axis: secondAxis, index: indexFrom(second) },
  );
  const rest = /^, *([([{].*)/.exec(value.slice(whole.length))?.[1];
  const more = rest ? (pairsAt(rest)?.pairs ?? []) : [];
  return found && { ...found, pairs: [...found.pairs, ...more] };
}

interface Half {
  axis: string;
  index: number;
}

/** Only "row" and "col" settle the order. Many programs write `maze[x][y]`, where x is the row. */
function pairOf(...halves: Half[]): Pairs | undefined {
  const first = halves.find(({ axis }) => /^(row|[rxi])$/i.test(axis));
  const second = halves.find(({ axis }) => /^(col|column|[cyj])$/i.test(axis));
  if (!first || !second) return undefined;
  const pair: Pair = [first.index, second.index];
  return { pairs: [pair], isRowFirst: /^r/i.test(first.axis) };
}
