// The maps of the MovingAI benchmarks. Their letters are terrain, not marks, and they have no ends.
import { MazeError } from "../../maze/error.js";
import { joinFloor } from "../../maze/from-tiles.js";
import { newGrid, SOLID } from "../../maze/grid.js";
import { checkSize } from "../../maze/limits.js";
import { type Format, lineError, type Source } from "../format.js";
import { symbolsIn } from "../options.js";
import { giveIf } from "../shared/advice.js";
import { isBlank, unknownCharacter } from "../shared/beside/lines.js";

function headerOf({ lines }: Source): { rows: number; cols: number; end: number } | undefined {
  const top = lines.slice(0, 50).map((line) => line.text.slice(0, 200).trim().toLowerCase());
  const end = top.indexOf("map") + 1;
  const sizeCalled = (name: string): number =>
    Number(
      top
        .slice(0, end)
        .map((line) => line.split(/\s+/))
        .find(([key]) => key === name)?.[1],
    );
  const [rows, cols] = [sizeCalled("height"), sizeCalled("width")];
  return [rows, cols].every((size) => Number.isInteger(size) && size > 0) ? { rows, cols, end } : undefined;
}

export const movingai: Format = {
  claims: (source) => headerOf(source) !== undefined,

  read(source) {
    const header = headerOf(source);
    if (!header)
      throw lineError(1, "does not begin a MovingAI map, which has lines for type, height, width and map.");
    const { rows, cols } = header;
    checkSize(rows, cols);
    const lines = source.lines.slice(header.end).filter((line) => !isBlank(line));
    if (lines.length < rows) {
      throw new MazeError(
        "bad-file",
        `The header says ${rows} rows, but ${lines.length} follow. Is the file cut off?`,
      );
    }
    const extra = lines.slice(rows).find(({ text }) => /^[.gs@otw]+$/i.test(text.trim()));
    if (extra)
      throw lineError(extra.number, `is a row beyond the ${rows} that the header gives. Fix the height.`);

    const { wall, floor } = source.options;
    const tiles = new Map<string, number>();
    for (const [letters, tile] of [
      [".GSgs", 0],
      ["@OTWotw", SOLID],
      [symbolsIn(floor), 0],
      [symbolsIn(wall), SOLID],
    ] as const) {
      for (const letter of letters) tiles.set(letter, tile);
    }
    const grid = newGrid(rows, cols);
    for (let row = 0; row < rows; row++) {
      const { number } = lines[row];
      const text = lines[row].text.trim();
      if (text.length !== cols)
        throw lineError(number, `has ${text.length} tiles, but the header says ${cols}.`);
      for (let col = 0; col < cols; col++) {
        const tile = tiles.get(text[col]);
        if (tile === undefined)
          throw unknownCharacter(
            number,
            text[col],
            giveIf("If it is a wall", "wall", text[col]),
            giveIf("If you can walk on it", "floor", text[col]),
          );
        grid.cells[row * cols + col] = tile;
      }
    }
    joinFloor(grid);
    return { grid, kind: "map", starts: [], exits: [] };
  },
};
