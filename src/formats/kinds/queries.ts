// Pairs of cells to route between: a MovingAI scenario, or a table.
import type { Cell } from "../../maze/direction.js";
import { show } from "../../maze/error.js";
import { badFile, lineError } from "../format.js";
import { isBlank } from "../shared/beside/lines.js";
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

/** Queries are held as four numbers each, and become objects one at a time. Millions of objects would fill the heap. */
export interface Queries extends Iterable<Query> {
  readonly length: number;
}

export async function readQueries(bytes: Uint8Array, maze: Size): Promise<Queries> {
  // A row's name may begin with # too, so a comment is a line that has no four numbers as fields.
  const isComment = ({ text }: Line): boolean =>
    /^\s*#/.test(text) && !/^\s*#[^,;\t|]*[,;\t|](?:.*?\d+){4}|^\s*#\S+(?: +\d+){4}/.test(text.slice(0, 200));
  const lines = splitLines(cleanText(decodeText(bytes))).filter((line) => !isBlank(line) && !isComment(line));
  const [first] = lines;
  if (!first) throw badFile(`The file has no queries. Write a line of ${TABLE_FORM} for each.`);
  const isScenario = /^\s*version\s/i.test(first.text);
  const { hasHeader, fieldsOf } = isScenario ? scenario(maze) : await table(first);
  const numbers = new Int32Array(4 * lines.length);
  const outside = `names a cell outside the maze, which has ${maze.rows} rows of ${maze.cols}.`;
  let length = 0;
  for (const line of lines) {
    if (hasHeader && line === first) continue;
    const fields = fieldsOf(line);
    if (fields.length !== 4 || !fields.every((field) => /^\d+$/.test(field ?? ""))) {
      const form = isScenario ? "bucket map width height startX startY goalX goalY length" : TABLE_FORM;
      throw lineError(line.number, `is ${show(line.text)}. A query is ${form}.`);
    }
    const [fromRow, fromCol, toRow, toCol] = fields.map(Number);
    if (Math.max(fromRow, toRow) >= maze.rows || Math.max(fromCol, toCol) >= maze.cols)
      throw lineError(line.number, outside, "bad-cell");
    numbers.set([fromRow, fromCol, toRow, toCol], 4 * length++);
  }
  const cellAt = (at: number): Cell => ({ row: numbers[at], col: numbers[at + 1] });
  return {
    length,
    *[Symbol.iterator]() {
      for (let at = 0; at < 4 * length; at += 4) yield { from: cellAt(at), to: cellAt(at + 2) };
    },
  };
}

interface Layout {
  hasHeader: boolean;
  /** In the order of TABLE_FORM. */
  fieldsOf(line: Line): string[];
}

function scenario(maze: Size): Layout {
  const fieldsOf = ({ number, text }: Line): string[] => {
    // Counted from the end, since the map's name may hold spaces.
    const fields = text.trim().split(/\s+/, 1000);
    if (fields.length < 9) return [];
    const [width, height, fromX, fromY, toX, toY] = fields.slice(-7);
    if (Number(width) === maze.cols && Number(height) === maze.rows) return [fromY, fromX, toY, toX];
    const size = `${show(width)} wide and ${show(height)} high`;
    throw lineError(number, `is for a map ${size}, and this one is ${maze.cols} by ${maze.rows}.`);
  };
  return { hasHeader: true, fieldsOf };
}

async function table(first: Line): Promise<Layout> {
  const split = /[,;\t|]/.test(first.text.trim())
    ? await fieldSplitter(first.text)
    : ({ text }: Line) => text.trim().split(/\s+/, 1000);
  if (!/\p{L}/u.test(first.text)) return { hasHeader: false, fieldsOf: split };
  const names = split(first).map((name) => name.toLowerCase().replaceAll(" ", "_"));
  const places = COLUMNS.map((pattern) => names.findIndex((name) => pattern.test(name)));
  if (places.includes(-1))
    throw lineError(first.number, `is not a header that names the columns. Call them ${TABLE_FORM}.`);
  const fieldsOf = (line: Line): string[] => {
    const fields = split(line);
    return places.map((place) => fields[place]);
  };
  return { hasHeader: true, fieldsOf };
}
