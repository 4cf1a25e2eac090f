// What drawings and tables share: titles and comments, a size line, blank lines and indentation.
import type { Advice } from "../../maze/advice.js";
import { MazeError, show } from "../../maze/error.js";
import { checkSize } from "../../maze/limits.js";
import { lineError, type ReaderOptions, type Source } from "../format.js";
import type { Line } from "./decode.js";
import { endNamedBy, isMarkLetter } from "./marks.js";

export function isBlank({ text }: Line): boolean {
  return !/[^\s,;]/.test(text);
}

/** Whether a line is words for people. A row with a label beside it is not, so it is never dropped unread. */
function isCaption({ text }: Line, { wall, floor }: ReaderOptions): boolean {
  if (text.length > 500) return false;
  // Nor is a row of a table with a word in it, or a row of the letters that were named as tiles.
  const fields = text.split(/[,;\t]/).filter((field) => field.trim() !== "");
  if (fields.length > 1 && fields.filter((field) => /^\s*"?\d"?\s*$/.test(field)).length * 2 >= fields.length)
    return false;
  const isTile = (tile: string): boolean =>
    ` ${wall ?? ""}${floor ?? ""}`.includes(tile) || isMarkLetter(tile);
  if ((wall ?? floor) !== undefined && [...text].every(isTile)) return false;
  const words = text.replace(/^\s*(#{1,3}|\/\/|--+|[=*]+)\s+(?=\p{L})|\s+(#{1,3}|--+|[=*]+)\s*$/gu, "");
  if (/[#█|│─]|---|\+-|-\+|__|\.\.\.\.|(?:[01][,;\s]+){3}/.test(words)) return false;
  const hasWord = (words.match(/\p{L}{2,}/gu) ?? []).some(
    (word) => endNamedBy(word) || /\p{Lo}/u.test(word) || new Set(word.toLowerCase()).size > 2,
  );
  const letters = words.replace(/[^\p{L}\d]/gu, "").length;
  return hasWord && letters * 2 >= words.replace(/[\s,;"']/g, "").length;
}

const bodies = new WeakMap<Source, { lines: Line[]; captions: Line[] }>();

function split(source: Source): { lines: Line[]; captions: Line[] } {
  const known = bodies.get(source);
  if (known) return known;
  const all = source.lines;
  const captions: Line[] = [];
  let first = 0;
  let last = all.length - 1;
  for (; first <= last && (isBlank(all[first]) || isCaption(all[first], source.options)); first++) {
    if (isBlank(all[first])) continue;
    captions.push(all[first]);
    const below = all[first + 1]?.text.trim() ?? "";
    if (/^(={3,}|-{3,})$/.test(below) && below.length !== all[first + 2]?.text.trim().length) first++;
  }
  for (; last >= first && (isBlank(all[last]) || isCaption(all[last], source.options)); last--) {
    if (!isBlank(all[last])) captions.push(all[last]);
  }
  const found = { lines: all.slice(first, last + 1), captions };
  bodies.set(source, found);
  return found;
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
    if (placesAnEnd(text, number < lines[0].number))
      source.unreadEnds.push(`Line ${number}, ${show(text.trim())},`);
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

/** Takes off the indentation that all lines share, and all trailing space. */
export function dedent(lines: readonly Line[]): Line[] {
  const indents = lines.map(({ text }) => text.search(/\S/)).filter((indent) => indent >= 0);
  const shared = indents.reduce((least, indent) => Math.min(least, indent), Infinity);
  return lines.map(({ number, text }) => ({ number, text: text.slice(shared).trimEnd() }));
}

export interface StatedSize {
  rows: number;
  cols: number;
  line: number;
}

const SIZE_LINE = /^([1-9]\d{0,9})(?:\s*[x×,]\s*|\s+)([1-9]\d{0,9})$/i;

/** Takes a `rows cols` line off the top, if there is one. */
export function takeSize(lines: readonly Line[]): { size?: StatedSize; lines: Line[] } {
  const [, rows, cols] = SIZE_LINE.exec(lines[0].text.slice(0, 80).trim()) ?? [];
  // In a table two wide, "1 1" is a row like the next.
  const isRow =
    Number(rows) <= 3 && Number(cols) <= 3 && /^\w[\s,]+\w$/.test(lines[1]?.text.slice(0, 80).trim() ?? "");
  if (rows === undefined || isRow) return { lines: [...lines] };
  checkSize(Number(rows), Number(cols));
  if (lines.length === 1)
    throw lineError(lines[0].number, "gives a size, but no maze follows. Is the file cut off?");
  return { size: { rows: Number(rows), cols: Number(cols), line: lines[0].number }, lines: lines.slice(1) };
}

export function wrongSize(size: StatedSize, found: string): MazeError {
  const fault = `says ${size.rows} rows of ${size.cols}, but ${found}. Is the file cut off? If not, fix or delete that line.`;
  return lineError(size.line, fault);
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
