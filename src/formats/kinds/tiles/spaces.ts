import { lineError, type Source } from "../../format.js";
import type { StatedSize } from "../../shared/beside/header.js";
import { dedent, isBlank, isDoubleSpaced, withBlankRows, withoutBlanks } from "../../shared/beside/lines.js";
import type { Line } from "../../shared/decode.js";

/** Where another character stands for floor, spaces that only indent or evenly separate tiles are layout. */
export function usesSpaceAsFloor(body: readonly Line[], floor: readonly string[]): boolean {
  const floors = [...".-0·░□⬜", ...floor];
  if (floor.includes(" ") || !body.some(({ text }) => floors.some((tile) => text.includes(tile))))
    return true;
  const first = body.find((line) => !isBlank(line))?.text.trim() ?? "";
  const separator = / +/.exec(first)?.[0];
  if (separator === undefined) return body.some(({ text }) => text.trim().includes(" "));
  const unseparated = new RegExp(`\\S\\S|\\S(?!${separator}\\S) `, "u");
  return body.some(({ text }) => unseparated.test(text.trim()));
}

/** The rows of a maze in which spaces at the ends of a line, and blank lines, mean nothing. */
export function trimmedRows(source: Source, body: readonly Line[]): readonly Line[] {
  const isAllWall = (line?: Line): boolean => /^[#█1]{3,}$/.test(line?.text.trim() ?? "");
  const divide = body.find((line, at) => isBlank(line) && isAllWall(body[at - 1]) && isAllWall(body[at + 1]));
  const fault = "is blank, between what look like two mazes. Keep one, or delete that line.";
  if (divide && !isDoubleSpaced(body)) throw lineError(divide.number, fault, "ambiguous");
  return withoutBlanks(source, body).map((line) =>
    line.text.trim() === line.text ? line : { number: line.number, text: line.text.trim() },
  );
}

/** The rows of a maze whose floor is the space, where a blank line or an indent may be floor too. */
export function spacedRows(all: readonly Line[], size?: StatedSize): readonly Line[] {
  const filled = all.filter((line) => !isBlank(line));
  const body = size ? all : all.slice(all.indexOf(filled[0]));
  const blank = body.find((line) => isBlank(line) && line.text.length !== filled[0].text.length);
  const blanksAreRows = size ? filled.length !== size.rows : !isDoubleSpaced(body);
  if (blank && blanksAreRows && !size) {
    const advice = "Delete it, or put the number of rows and columns on a first line";
    const fault = `is blank, and could be a row of floor or nothing. ${advice}.`;
    throw lineError(blank.number, fault, "ambiguous");
  }
  const lines = blanksAreRows ? body : filled;
  const fitsAsWritten = size && lines.every(({ text }) => text.trimEnd().length <= size.cols);
  return dedent(lines, fitsAsWritten ? 0 : undefined);
}

/** An emoji is as wide as two spaces, so people draw one tile of floor beside it as two. */
export function withNarrowSpaces(lines: readonly Line[]): readonly Line[] {
  const isWide = ({ text }: Line): boolean => /\p{Emoji_Presentation}/u.test(text);
  const isUneven = ({ text }: Line): boolean => /(?<! )(?: {2})* (?! )/.test(text);
  if (!isWide(lines[0]) || lines.some(isUneven) || !lines.some(({ text }) => text.includes(" ")))
    return lines;
  const widthOf = ({ text }: Line): number => text.length - (text.match(/[\ud800-\udbff]/g)?.length ?? 0);
  if (!lines.some((line) => widthOf(line) > widthOf(lines[0]) + 1)) return lines;
  return lines.map(({ number, text }) => ({ number, text: text.replaceAll("  ", " ") }));
}

/**
 * The rows of a maze that is padded to a full rectangle and has no outer wall. Its margin of spaces is floor to walk on,
 * where the margin of any other maze is only indentation.
 */
export function openRectangle(source: Source, lines: readonly Line[]): readonly Line[] | undefined {
  const width = lines[0].text.length;
  if (lines.length < 3 || lines.some(({ text }) => text.length !== width || text.includes("\t")))
    return undefined;
  const left = lines.reduce((least, { text }) => Math.min(least, width - text.trimStart().length), width);
  const right = lines.reduce((most, { text }) => Math.max(most, text.trimEnd().length), 0) - 1;
  const isOpen = (col: number): boolean =>
    lines.filter(({ text }) => text[col] === " ").length * 5 >= lines.length * 2;
  return isOpen(left) || isOpen(right)
    ? withBlankRows(source, lines, (text) => text.length === width)
    : undefined;
}
