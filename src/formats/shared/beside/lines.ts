// Blank lines and indentation, as drawings and tables have them.
import { type MazeError, show } from "../../../maze/error.js";
import { lineError, type Source } from "../../format.js";
import { giveIf } from "../advice.js";
import type { Line } from "../decode.js";
import { NOT_UTF8 } from "../table.js";

export function isBlank({ text }: Line): boolean {
  return !/[^\s,;]/.test(text);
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
export function unknownCharacter(line: number, found: string): MazeError {
  if (found === "\x1b")
    return lineError(line, "has a terminal's colour codes. Save the maze again without colour.");
  if (found === "\ufffd") return lineError(line, NOT_UTF8);
  if (found === "\t") return lineError(line, "has a tab, whose width is unknown. Replace tabs with spaces.");
  const advice = giveIf("If you can walk on it", "floor", found);
  return lineError(line, `has ${show(found)}, which is not a known wall, floor or mark.`, "bad-file", advice);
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
