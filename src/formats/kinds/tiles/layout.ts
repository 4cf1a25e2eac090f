// How tile text is laid out: what its spaces and blank lines mean, and how wide a tile is.
import { MazeError } from "../../../maze/error.js";
import { lineError, type Source } from "../../format.js";
import {
  dedent,
  isBlank,
  isDoubleSpaced,
  withBlankRows,
  withoutBlanks,
} from "../../shared/beside/captions.js";
import type { StatedSize } from "../../shared/beside/header.js";
import type { Line } from "../../shared/decode.js";
import { gcd } from "../../shared/gcd.js";
import { markRole } from "../../shared/marks.js";
import type { TokenTable } from "../../shared/tokens/table.js";
import { BLOCKS, isBlock, usualRole } from "../../shared/tokens/vocabulary.js";

const VALUE = /^([+-]?(0|[1-9]\d*)(\.\d*)?(e[+-]?\d+)?|\p{L}{2,}|["'].["']|.)$/iu;

/** Whether spaces only separate values, as in `0 -1 0` or `a b a`, and none stands for floor. */
export function hasSpacedValues(body: readonly Line[], floor = ""): boolean {
  const rows = body
    .slice(0, 200)
    .filter((line) => !isBlank(line))
    .map(({ text }) => text.trim().split(/\s+/, 200));
  const values = new Set(rows.flat());
  if (floor.includes(" ") || rows[0].length < 2 || ![...values].every((value) => VALUE.test(value)))
    return false;
  if ([...values].some((value) => /^-\d|\d\./.test(value))) return true;
  const hasLargeNumbers =
    [...values].filter((value) => /^\d\d$/.test(value) && value[0] !== value[1]).length > 0 &&
    values.size > 5;
  // Walls of one character, with floor between them, can fall into even columns by chance.
  const common = [...values].filter(
    (value) =>
      rows.filter((row) => row.includes(value)).length > 1 || usualRole(value) === "floor" || value === "0",
  );
  const isWallAndFloor =
    new Set(common.map((value) => (/^(.)\1*$/u.test(value) ? [...value][0] : value))).size > 1;
  const isEven = rows.filter((row) => row.length === rows[0].length).length * 4 >= rows.length * 3;
  const hasLongValues = [...values].some((value) => [...value].length > 1);
  const gaps = new Set(
    body.slice(0, 200).flatMap(({ text }) => text.trim().slice(0, 2000).match(/ +/g) ?? []),
  );
  if (!hasLongValues && gaps.size > 1 && !values.has("0") && !values.has(".")) return false;
  const isRuns =
    hasLongValues && [...values].filter((value) => /^[01]{3,}$|^(\p{L})\1+$/u.test(value)).length > 1;
  return (
    isEven &&
    !isRuns &&
    (isWallAndFloor ||
      hasLargeNumbers ||
      (values.has("0") && rows.every((row) => row.length === rows[0].length)))
  );
}

/** Where another character stands for floor, spaces that only indent or evenly separate tiles are layout. */
export function usesSpaceAsFloor(body: readonly Line[], floor = ""): boolean {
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
  if (divide && !isDoubleSpaced(body)) {
    throw lineError(
      divide.number,
      "is blank, between what look like two mazes. Keep one, or delete that line.",
      "ambiguous",
    );
  }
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
    throw lineError(
      blank.number,
      `is blank, and could be a row of floor or nothing. ${advice}.`,
      "ambiguous",
    );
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

/** How many characters make one tile, and whether that is because each tile is drawn twice. */
export function pitchOf(characters: TokenTable, size?: StatedSize): { pitch: number; isPaired: boolean } {
  const { rows, cols: width, ids, tokens } = characters;
  if (size && width <= size.cols) return { pitch: 1, isPaired: false };
  let spacing = 0;
  for (let at = 0; at < ids.length && spacing !== 1; at++) {
    if (tokens[ids[at]].text !== " ") spacing = gcd(at % width, spacing);
  }
  if (size && spacing > 1)
    return { pitch: Math.max(1, Math.round((width - 1) / Math.max(1, size.cols - 1))), isPaired: false };
  if (spacing > 1) {
    const pitch = [2, 3, 4].findLast((each) => spacing % each === 0) ?? 1;
    const showsFloor = tokens.some(
      ({ text }) =>
        text !== " " &&
        (usualRole(text) === "floor" || (text === "0" && tokens.some((token) => token.text === "1"))),
    );
    if (showsFloor) return { pitch, isPaired: false };
    // With spaces for floor too, only an outer wall drawn as "# # #" shows that they also separate.
    const wall = wallCharacter(characters);
    const isWall = (row: number): boolean =>
      ids.subarray(row * width, (row + 1) * width).filter((id) => tokens[id].text === wall).length * 3 >=
      width;
    if (spacing === 2 && width >= 5 && isWall(0) && isWall(rows - 1)) return { pitch, isPaired: false };
    if (rows > 1) {
      throw new MazeError(
        "ambiguous",
        "The spaces could be floor, or only separate the tiles. Put the number of rows and columns on a first line.",
      );
    }
  }
  const isPaired = pairsUp(characters, size !== undefined);
  return { pitch: isPaired ? 2 : 1, isPaired };
}

/** A first idea of the wall, good enough to measure tiles by: a block, or else what most of the border is made of. */
function wallCharacter({ tokens }: TokenTable): string | undefined {
  const isZeroFloor = !tokens.some(({ text }) => usualRole(text) === "floor");
  const others = tokens
    .filter(({ text }) => text !== "0" || !isZeroFloor)
    .filter(({ text, count }) => count > 1 && usualRole(text) !== "floor" && !(markRole(text) && count < 5));
  return (others.find(({ text }) => isBlock(text)) ?? others.sort((a, b) => b.onBorder - a.onBorder)[0])
    ?.text;
}

/** Whether tiles are two characters wide: every run of wall pairs up, and there is an inner wall to show it. */
export function pairsUp(characters: TokenTable, isStated = false): boolean {
  const { rows, cols, ids, tokens } = characters;
  const wall = wallCharacter(characters) ?? "#";
  if (/\d/.test(wall)) return false;
  const isWall = tokens.map(
    ({ text }) => BLOCKS.test(text) || text === wall || ("[]".includes(wall) && "[]".includes(text)),
  );
  const isFloor = tokens.map(({ text }) => usualRole(text) === "floor" || text === "0");
  let hasInnerWall = isStated;
  for (let row = 0; row < rows; row++) {
    for (let col = 0; col < cols; col += 2) {
      const left = ids[row * cols + col];
      const right = col + 1 < cols ? ids[row * cols + col + 1] : undefined;
      if (isWall[left] !== (right !== undefined && isWall[right])) return false;
      if (right !== undefined && left !== right && !isWall[left] && !isFloor[left] && !isFloor[right])
        return false;
      hasInnerWall ||= isWall[left] && row > 0 && row < rows - 1 && col > 0 && col < cols - 2;
    }
  }
  return hasInnerWall;
}

/** Of each group of characters in a row, the one that says most. */
export function* tilesOf({ cols, ids, tokens }: TokenTable, row: number, pitch: number): Generator<string> {
  const weights = tokens.map(({ text }) => (text === " " ? 0 : usualRole(text) === "floor" ? 1 : 2));
  for (let col = 0; col < cols; col += pitch) {
    let best = ids[row * cols + col];
    for (let next = col + 1; next < Math.min(cols, col + pitch); next++) {
      if (weights[ids[row * cols + next]] > weights[best]) best = ids[row * cols + next];
    }
    yield tokens[best].text;
  }
}
