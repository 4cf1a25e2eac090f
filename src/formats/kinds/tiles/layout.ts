// How tile text is laid out: what its spaces and blank lines mean, and how wide a tile is.
import { MazeError } from "../../../maze/error.js";
import { lineError, type Source } from "../../format.js";
import { dedent, isBlank, isDoubleSpaced, type StatedSize, withoutBlanks } from "../../shared/captions.js";
import type { Line } from "../../shared/decode.js";
import { gcd } from "../../shared/gcd.js";
import type { Legend } from "../../shared/symbols.js";

/** A line's characters. An emoji takes two places in a string, so such a line is a list. */
export type Characters = string | string[];

/** Where another character stands for floor, spaces that only indent or evenly separate tiles are layout. */
export function usesSpaceAsFloor(body: readonly Line[], floor = ""): boolean {
  const floors = [...".-0·░□⬜", ...floor];
  if (floor.includes(" ") || !body.some(({ text }) => floors.some((tile) => text.includes(tile))))
    return true;
  const rows = body.map(({ text }) => text.trim()).filter((row) => row !== "");
  const separator = / +/.exec(rows[0])?.[0];
  if (separator === undefined) return rows.some((row) => row.includes(" "));
  return rows.some((row) => row.split(separator).some((tile) => [...tile].length !== 1));
}

export function trimmedRows(source: Source, body: readonly Line[]): Line[] {
  const isAllWall = (line?: Line): boolean => /^[#█1]{3,}$/.test(line?.text.trim() ?? "");
  const divide = body.find((line, at) => isBlank(line) && isAllWall(body[at - 1]) && isAllWall(body[at + 1]));
  if (divide && !isDoubleSpaced(body)) {
    throw lineError(
      divide.number,
      "is blank, between what look like two mazes. Keep one, or delete that line.",
      "ambiguous",
    );
  }
  return withoutBlanks(source, body).map(({ number, text }) => ({ number, text: text.trim() }));
}

/** The rows of a maze whose floor is the space, where a blank line or an indent may be floor too. */
export function spacedRows(body: readonly Line[], size?: StatedSize): Line[] {
  const filled = body.filter((line) => !isBlank(line));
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
  const asWritten = lines.map(({ number, text }) => ({ number, text: text.trimEnd() }));
  return size && asWritten.every(({ text }) => text.length <= size.cols) ? asWritten : dedent(lines);
}

export function layoutOf(
  rows: readonly Characters[],
  width: number,
  legend: Legend,
  size?: StatedSize,
): { pitch: number; isPaired: boolean } {
  if (size && width <= size.cols) return { pitch: 1, isPaired: false };
  let spacing = 0;
  for (let row = 0; row < rows.length && spacing !== 1; row++) {
    for (let col = 1; col < rows[row].length; col++) if (rows[row][col] !== " ") spacing = gcd(col, spacing);
  }
  if (size && spacing > 1)
    return { pitch: Math.max(1, Math.round((width - 1) / Math.max(1, size.cols - 1))), isPaired: false };
  if (spacing > 1) {
    const pitch = [2, 3, 4].findLast((each) => spacing % each === 0) ?? 1;
    const showsFloor = rows.some((row) => [...row].some((tile) => tile !== " " && legend(tile) === "floor"));
    if (showsFloor) return { pitch, isPaired: false };
    // With spaces for floor too, only an outer wall drawn as "# # #" shows that they also separate.
    const isWall = (row: Characters): boolean =>
      [...row].filter((tile) => legend(tile) === "wall").length * 3 >= width;
    if (spacing === 2 && width >= 5 && isWall(rows[0]) && isWall(rows[rows.length - 1]))
      return { pitch, isPaired: false };
    if (rows.length > 1) {
      throw new MazeError(
        "ambiguous",
        "The spaces could be floor, or only separate the tiles. Put the number of rows and columns on a first line.",
      );
    }
  }
  const isPaired = pairsUp(rows, width, legend, size !== undefined);
  return { pitch: isPaired ? 2 : 1, isPaired };
}

/** Whether tiles are two characters wide: every run of wall pairs up, and there is an inner wall to show it. */
export function pairsUp(
  rows: readonly Characters[],
  width: number,
  legend: Legend,
  isStated = false,
): boolean {
  let hasInnerWall = isStated;
  for (let row = 0; row < rows.length; row++) {
    for (let col = 0; col < rows[row].length; col += 2) {
      const [left, right] = [rows[row][col], rows[row][col + 1] ?? " "];
      const [leftKind, rightKind] = [legend(left), legend(right)];
      if ((leftKind === "wall") !== (rightKind === "wall") || left === "1") return false;
      if (leftKind !== "floor" && rightKind !== "floor" && leftKind !== "wall" && left !== right)
        return false;
      hasInnerWall ||= leftKind === "wall" && row > 0 && row < rows.length - 1 && col > 0 && col < width - 2;
    }
  }
  return hasInnerWall;
}

/** Of each group of characters, the one that says most. */
export function tilesOf(row: Characters, pitch: number, legend: Legend): string[] {
  return Array.from({ length: Math.ceil(row.length / pitch) }, (_, col) => {
    const group = [...row.slice(col * pitch, (col + 1) * pitch)];
    return group.find((tile) => legend(tile) !== "floor") ?? group[0];
  });
}

export function checkLengths(
  lines: readonly Line[],
  lengths: readonly number[],
  cols: number,
  spaceIsFloor: boolean,
): void {
  const last = lengths.length - 1;
  const short = lengths.findIndex((length) => length < cols);
  // Trimmed spaces can shorten any row, but a short last row alone is what a cut leaves.
  if (short < 0 || (spaceIsFloor && (short < last || last < 2 || cols - lengths[short] < 2))) return;
  const widest = lines[lengths.indexOf(cols)];
  const other = widest ? `line ${widest.number} has` : "the first line says";
  throw lineError(
    lines[short].number,
    `has ${lengths[short]} tiles, and ${other} ${cols}. Is it cut off? Give every row the same length.`,
  );
}
