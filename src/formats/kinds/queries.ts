// Pairs of cells to route between: a MovingAI scenario, or a table.
import type { Cell } from "../../maze/direction.js";
import { MazeError, show } from "../../maze/error.js";
import { lineError } from "../format.js";
import { isBlank } from "../shared/captions.js";
import { cleanText, decodeText, type Line, splitLines } from "../shared/decode.js";
import { fieldSplitter } from "../shared/fields.js";

export interface Query {
  from: Cell;
  to: Cell;
}

type Size = { rows: number; cols: number };

const COLUMNS = [
  /^(from|start|source)_?(row|y)$|^(row|y)_?1$/,
  /^(from|start|source)_?(col|column|x)$|^(col|x)_?1$/,
  /^(to|goal|end|exit|target)_?(row|y)$|^(row|y)_?2$/,
  /^(to|goal|end|exit|target)_?(col|column|x)$|^(col|x)_?2$/,
];
const TABLE_FORM = "from_row,from_col,to_row,to_col";

export async function readQueries(bytes: Uint8Array, maze: Size): Promise<Query[]> {
  const lines = splitLines(cleanText(decodeText(bytes))).filter(
    (line) => !isBlank(line) && !/^\s*#/.test(line.text),
  );
  if (lines.length === 0)
    throw new MazeError("bad-file", `The file has no queries. Write a line of ${TABLE_FORM} for each.`);
  const isScenario = /^\s*version\s/i.test(lines[0].text);
  const { rows, fieldsOf } = isScenario ? scenario(lines, maze) : await table(lines);
  return rows.map((line) => {
    const fields = fieldsOf(line);
    if (fields.length !== 4 || !fields.every((field) => /^\d+$/.test(field ?? ""))) {
      const form = isScenario ? "bucket map width height startX startY goalX goalY length" : TABLE_FORM;
      throw lineError(line.number, `is ${show(line.text)}. A query is ${form}.`);
    }
    const [fromRow, fromCol, toRow, toCol] = fields.map(Number);
    if (Math.max(fromRow, toRow) >= maze.rows || Math.max(fromCol, toCol) >= maze.cols) {
      throw lineError(
        line.number,
        `names a cell outside the maze, which has ${maze.rows} rows of ${maze.cols}.`,
        "bad-cell",
      );
    }
    return { from: { row: fromRow, col: fromCol }, to: { row: toRow, col: toCol } };
  });
}

interface Layout {
  rows: readonly Line[];
  /** In the order of TABLE_FORM. */
  fieldsOf(line: Line): string[];
}

function scenario(lines: readonly Line[], maze: Size): Layout {
  const fieldsOf = ({ number, text }: Line): string[] => {
    // Counted from the end, since the map's name may hold spaces.
    const fields = text.trim().split(/\s+/);
    if (fields.length < 9) return [];
    const [width, height, fromX, fromY, toX, toY] = fields.slice(-7);
    if (Number(width) !== maze.cols || Number(height) !== maze.rows) {
      throw lineError(
        number,
        `is for a map ${show(width)} wide and ${show(height)} high, and this one is ${maze.cols} by ${maze.rows}.`,
      );
    }
    return [fromY, fromX, toY, toX];
  };
  return { rows: lines.slice(1), fieldsOf };
}

async function table(lines: readonly Line[]): Promise<Layout> {
  const [first] = lines;
  const split = /[,;\t|]/.test(first.text.trim())
    ? await fieldSplitter(first.text)
    : ({ text }: Line) => text.trim().split(/\s+/);
  if (!/\p{L}/u.test(first.text)) return { rows: lines, fieldsOf: split };
  const names = split(first).map((name) => name.toLowerCase().replaceAll(" ", "_"));
  const places = COLUMNS.map((pattern) => names.findIndex((name) => pattern.test(name)));
  if (places.includes(-1))
    throw lineError(first.number, `is not a header that names the columns. Call them ${TABLE_FORM}.`);
  const fieldsOf = (line: Line): string[] => {
    const fields = split(line);
    return places.map((place) => fields[place]);
  };
  return { rows: lines.slice(1), fieldsOf };
}
