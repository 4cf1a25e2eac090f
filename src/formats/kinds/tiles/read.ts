// Finds the rectangle of tokens in tile text. Once captions and lines of numbers are off, a row is either values with
// spaces between (values.ts) or a run of characters. For characters, it remains to tell whether spaces are floor
// (spaces.ts) and how many characters make a tile (pitch.ts).
import { show } from "../../../maze/error.js";
import { lineError, type Source } from "../../format.js";
import { markRole } from "../../meaning/conventions.js";
import { symbolsIn } from "../../options.js";
import { bodyOf } from "../../shared/beside/captions.js";
import {
  checkHeader,
  type StatedSize,
  sizeInTiles,
  takeHeader,
  wrongSize,
} from "../../shared/beside/header.js";
import { isBlank, unknownCharacter } from "../../shared/beside/lines.js";
import { isNumberLine } from "../../shared/beside/number-lines.js";
import { isCaption } from "../../shared/beside/words.js";
import type { Line } from "../../shared/decode.js";
import { checkNoList, TableBuilder, type TokenTable } from "../../shared/table.js";
import { isFramed, tableInFrame } from "./framed.js";
import { withLabelsAsMarks } from "./labels.js";
import { pitchOf, tilesOf } from "./pitch.js";
import { openRectangle, spacedRows, trimmedRows, usesSpaceAsFloor, withNarrowSpaces } from "./spaces.js";
import { hasSpacedValues, tableOfValues } from "./values.js";

export function readTable(source: Source): TokenTable {
  const body = bodyOf(source);
  if (isFramed(source) && body[0].text.includes("┌")) {
    source.legend.push({ symbol: "S", role: "start" });
    return tableInFrame(body);
  }
  const coloured = body.find(({ text }) => text.includes("\x1b"));
  if (coloured) throw unknownCharacter(coloured.number, "\x1b");

  const header = takeHeader(body, source);
  const { count, size: stated } = header;
  const lines = withoutEndOfData(withLabelsAsMarks(header.lines), source, stated);
  checkAllRows(lines, source);
  const size = sizeInTiles(stated, [lines.filter((line) => !isBlank(line)).length, lines.length], source);
  const table =
    hasSpacedValues(lines, symbolsIn(source.options.floor)) && !isOneTileACharacter(lines, size)
      ? tableOfValues(trimmedRows(source, lines))
      : tableOfCharacters(source, lines, size, size?.rows === stated?.rows);
  checkNoList(table);
  checkHeader({ size, count }, table, source);
  return table;
}

/** Words or numbers among the rows would be filled up with floor, and pass for one more row. */
function checkAllRows(lines: readonly Line[], { options }: Source): void {
  const { text: last } = lines[lines.length - 1];
  const isOdd = (line: Line): boolean =>
    line.text.length * 2 < last.length &&
    (isCaption(line, options) || (isNumberLine(line.text) && !/\d/.test(last)));
  const odd = lines.find(isOdd);
  const advice = "Keep one maze, with nothing between its rows";
  if (odd) throw lineError(odd.number, `is ${show(odd.text)}, among the rows. ${advice}.`);
}

/** Some courses end the grid with a character of its own, such as Z. It shows by lying beyond the stated width. */
function withoutEndOfData(lines: readonly Line[], { note }: Source, size?: StatedSize): readonly Line[] {
  const [others, { number, text }] = [lines.slice(0, -1), lines[lines.length - 1]];
  const [row, mark] = [text.trimEnd().slice(0, -1), text.trimEnd().slice(-1)];
  const isBeyond = [size?.rows, size?.cols].includes(row.length) && /[!-~]/.test(mark) && !markRole(mark);
  const isRow = (line: string): boolean => line.trimEnd().length === row.length && !line.includes(mark);
  if (!isBeyond || others.length === 0 || row.includes(mark) || !others.every(({ text }) => isRow(text)))
    return lines;
  note(`Skipped ${show(mark)} at the end of line ${number}, which lies beyond the stated size.`);
  return [...others, { number, text: row }];
}

function isOneTileACharacter(lines: readonly Line[], size?: StatedSize): boolean {
  return size !== undefined && lines.every(({ text }) => text.trimEnd().length <= size.cols);
}

function tableOfCharacters(
  source: Source,
  body: readonly Line[],
  size: StatedSize | undefined,
  mayWiden: boolean,
): TokenTable {
  const spaceIsFloor = usesSpaceAsFloor(body, symbolsIn(source.options.floor));
  const lines = spaceIsFloor
    ? withNarrowSpaces((size ? undefined : openRectangle(source, body)) ?? spacedRows(body, size))
    : trimmedRows(source, body);

  const tabbed = lines.find(({ text }) => text.includes("\t"));
  if (tabbed) throw unknownCharacter(tabbed.number, "\t");

  const builder = new TableBuilder();
  for (const { number, text } of lines) builder.addRow(text, number);
  // The size may count columns of floor that were trimmed from every line.
  const characters = builder.finish({ filler: " ", cols: spaceIsFloor && mayWiden ? size?.cols : 1 });
  const { pitch, isPaired } = pitchOf(characters, size);
  const cols = Math.ceil(characters.cols / pitch);
  if (size && size.rows !== lines.length) throw wrongSize(size, `the maze has ${lines.length} of ${cols}`);

  const short = builder.lengths.findIndex((length) => Math.ceil(length / pitch) < cols);
  if (short >= 0) {
    // Trimmed spaces can shorten any row, but a short last row alone is what a cut leaves.
    const { text: last } = body.findLast((line) => !isBlank(line)) as Line;
    const written = builder.lengths[short] + last.length - last.trimEnd().length;
    const isCut = short === lines.length - 1 && short > 1 && written <= (cols - 2) * pitch;
    if (!spaceIsFloor || isCut || !(size || mayBeTrimmed(body, characters)))
      throw builder.shortRow(short, characters.cols);
  }
  if (pitch === 1) return characters;

  if (isPaired)
    source.note("Read two characters as one tile. A first line with the size would override that.");
  const tiles = new TableBuilder();
  for (const [row, { number }] of lines.entries()) tiles.addRow(tilesOf(characters, row, pitch), number);
  return tiles.finish({ filler: " ", cols: spaceIsFloor && mayWiden ? size?.cols : 1 });
}

/** Whether rows may have lost spaces at their ends: the maze has spaces elsewhere, or no other symbol for floor. */
function mayBeTrimmed(body: readonly Line[], { tokens }: TokenTable): boolean {
  return (
    body.some(({ text }) => text.includes(" ")) ||
    tokens.every(({ text }) => /^[ #█123]$/.test(text) || markRole(text))
  );
}
