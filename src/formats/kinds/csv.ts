// A table of tiles, with commas, semicolons or tabs between them.
import { type Format, lineError } from "../format.js";
import { bodyOf, glance, takeSize, withoutBlanks, wrongSize } from "../shared/captions.js";
import { DELIMITERS, fieldSplitter } from "../shared/fields.js";
import { BLOCKS, draftFromTiles, legendFor } from "../shared/symbols.js";

export const csv: Format = {
  claims(source) {
    const lines = glance(source);
    const isTile = (delimiter: string): boolean =>
      `${source.options.wall}${source.options.floor}`.includes(delimiter);
    return DELIMITERS.some(
      (delimiter) =>
        !isTile(delimiter) && lines.filter((line) => line.includes(delimiter)).length * 2 > lines.length,
    );
  },

  async read(source) {
    const { size, lines: rest } = takeSize(bodyOf(source));
    const lines = withoutBlanks(source, rest);
    const split = await fieldSplitter(lines[0].text.trim());
    const first = split(lines[0]);
    const named = first[0] === "" ? first.slice(1) : first;
    if (first.length > 3 && named.every((field, col) => field === String(col))) {
      throw lineError(
        lines[0].number,
        "looks like column numbers, not tiles. Save the table without its header or index.",
        "ambiguous",
      );
    }
    const cols = Math.max(first.length, 1);
    if (size && (size.rows !== lines.length || size.cols !== cols))
      throw wrongSize(size, `the table has ${lines.length} of ${cols}`);
    const legend = legendFor(
      source.options,
      lines.some((line) => BLOCKS.test(line.text)),
    );
    return draftFromTiles(source, legend, { rows: lines.length, cols }, (row) => {
      const { number } = lines[row];
      const tiles = split(lines[row]);
      if (tiles.length !== cols) {
        throw lineError(
          number,
          `has ${tiles.length} values, and the first row has ${cols}. Give every row the same number.`,
        );
      }
      if (tiles.includes(""))
        throw lineError(number, `has an empty value in column ${tiles.indexOf("") + 1}. Write 0 for floor.`);
      return { tiles, line: number };
    });
  },
};
