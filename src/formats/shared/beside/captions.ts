// What drawings and tables share: titles and comments, blank lines and indentation.
import type { Advice } from "../../../maze/advice.js";
import { MazeError, show } from "../../../maze/error.js";
import { checkLimit } from "../../../maze/limits.js";
import { lineError, type Source } from "../../format.js";
import type { Line } from "../decode.js";
import { endNamedBy } from "../marks.js";
import { legendIn } from "./legend.js";
import { endsStatedIn } from "./statements.js";
import { isCaption, isLikeRows, isRouteUnder } from "./words.js";

export function isBlank({ text }: Line): boolean {
  return !/[^\s,;]/.test(text);
}

const MOST_CAPTIONS = 100_000;

const bodies = new WeakMap<Source, { lines: Line[]; captions: Line[] }>();

function split(source: Source): { lines: Line[]; captions: Line[] } {
  const known = bodies.get(source);
  if (known) return known;
  const all = source.lines;
  const captions: Line[] = [];
  let first = 0;
  let last = all.length - 1;
  const isWords = (line?: Line): boolean =>
    line !== undefined && isCaption(line, source.options) && !isLikeRows(line, all);
  /** Joins a label such as "Start" to the numbers on the line below it. */
  const labelled = (at: number): Line | undefined => {
    const [label, numbers] = [all[at], all[at + 1]];
    if (
      !label ||
      !numbers ||
      !/^[\s(]*\d{1,5}([ ,]+\d{1,5})?[\s)]*$/.test(numbers.text.slice(0, 40)) ||
      /\d/.test(label.text) ||
      !isWords(label)
    )
      return undefined;
    const joined = { number: label.number, text: `${label.text.trim()} ${numbers.text.trim()}` };
    return endsStatedIn(joined.text, () => "").length > 0 || (at === first && isWords(all[at + 2]))
      ? joined
      : undefined;
  };
  for (; first <= last && (isBlank(all[first]) || isWords(all[first])); first++) {
    if (isBlank(all[first])) continue;
    const joined = labelled(first);
    keep(captions, joined ?? all[first]);
    const below = all[first + 1]?.text.trim() ?? "";
    const isUnderline = /^(={3,}|-{3,})$/.test(below) && below.length !== all[first + 2]?.text.trim().length;
    if (joined || isUnderline) first++;
  }
  for (; last >= first; last--) {
    if (isBlank(all[last])) continue;
    const joined = last > first + 1 ? labelled(last - 1) : undefined;
    if (!joined && !isWords(all[last]) && !isRouteUnder(all[last], all[last - 1])) break;
    keep(captions, joined ?? all[last]);
    if (joined) last--;
  }
  const found = { lines: all.slice(first, last + 1), captions };
  bodies.set(source, found);
  return found;
}

function keep(captions: Line[], caption: Line): void {
  checkLimit(captions.push(caption), MOST_CAPTIONS, "lines of words or more around its maze", "The file");
}

/** The first lines that are neither blank nor a title, trimmed: enough to tell a format by. */
export function glance(source: Source): string[] {
  const lines = split(source).lines.slice(0, 200);
  return lines.filter((line) => !isBlank(line)).map((line) => line.text.slice(0, 2000).trim());
}

/** The lines between any titles and comments, which get a note. Blank lines among them are kept. */
export function bodyOf(source: Source): Line[] {
  const { lines, captions } = split(source);
  if (lines.length === 0) {
    const found = captions.length > 0 ? `only words, from line ${captions[0].number} on` : "nothing in it";
    throw new MazeError("bad-file", `The file has ${found}. Give a drawing, a table or a picture of a maze.`);
  }
  for (const { number, text } of captions) {
    const where = `Line ${number}, ${show(text.trim())},`;
    // In a program these words name all sorts of things, but beside a grid they give the start.
    const stated = endsStatedIn(
      text.replace(/^\s*(pos|position|player|robot|mouse)\b(?=\W+\d+\W+\d)/i, "start"),
      () => where,
    );
    if (stated.length === 0 && placesAnEnd(text.slice(0, 500), number < lines[0].number))
      stated.push({ role: "either", where });
    source.statedEnds.push(...stated);
    source.legend.push(...legendIn(text.slice(0, 500)));
  }
  if (captions.length > 0) {
    const more = captions.length > 1 ? `, and ${captions.length - 1} more,` : ",";
    source.note(
      `Skipped line ${captions[0].number}, ${show(captions[0].text.trim())}${more} as a title or comment.`,
    );
  }
  return lines;
}

/** Whether a caption gives an end's coordinates, or labels one against the reading order that gaps go by. */
function placesAnEnd(caption: string, isAbove: boolean): boolean {
  const ends = (caption.match(/[a-z]+/gi) ?? []).map(endNamedBy);
  if (ends.some((end) => end) && /\d[ ,;]+\d/.test(caption)) return true;
  return ends.every((end) => end) && ends.includes(isAbove ? "exit" : "start");
}

/** Whether every second line is blank, as when line ends were converted twice. */
export function isDoubleSpaced(lines: readonly Line[]): boolean {
  return lines.length > 3 && lines.every((line, index) => isBlank(line) === (index % 2 === 1));
}

export function withoutBlanks(source: Source, lines: readonly Line[]): Line[] {
  const filled = lines.filter((line) => !isBlank(line));
  const blank = lines.find((line) => isBlank(line) && line.number > filled[0]?.number);
  if (blank) source.note(`Skipped blank lines inside the maze, the first at line ${blank.number}.`);
  return filled;
}

/** Takes off all trailing space, and the indentation: by default, as much as all lines share. */
export function dedent(lines: readonly Line[], indent: number = sharedIndent(lines)): Line[] {
  return lines.map((line) => {
    const text = line.text.slice(indent).trimEnd();
    return text.length === line.text.length ? line : { number: line.number, text };
  });
}

function sharedIndent(lines: readonly Line[]): number {
  const indents = lines.map(({ text }) => text.search(/\S/)).filter((indent) => indent >= 0);
  return indents.reduce((least, indent) => Math.min(least, indent), Infinity);
}

/** For a character that no reader knows. */
export function unknownCharacter(line: number, found: string, ...advice: Advice[]): MazeError {
  if (found === "\x1b")
    return lineError(line, "has a terminal's colour codes. Save the maze again without colour.");
  if (found === "\t") return lineError(line, "has a tab, whose width is unknown. Replace tabs with spaces.");
  return lineError(
    line,
    `has ${show(found)}, which is not a known wall, floor or mark.`,
    "bad-file",
    ...advice,
  );
}

/** Takes in the blank lines just above and below a grid that are shaped like its rows, and so are rows of floor. */
export function withBlankRows(
  { lines: all }: Source,
  lines: readonly Line[],
  isRow: (text: string) => boolean,
): readonly Line[] {
  let [from, to] = [lines[0].number - 1, lines[lines.length - 1].number];
  const fits = (line?: Line): boolean => line !== undefined && isBlank(line) && isRow(line.text);
  const [first, last] = [from, to];
  while (fits(all[from - 1])) from--;
  while (fits(all[to])) to++;
  return to - from === last - first ? lines : [...all.slice(from, first), ...lines, ...all.slice(last, to)];
}
