// A Jupyter notebook as a Python file: its code cells in order, without the lines that only Jupyter understands.
import { MazeError } from "../maze/error.js";
import type { Line } from "./host.js";
import type { Fault, Grade } from "./result.js";

interface NotebookCode {
  code: string;
  /** For each line of `code`: its cell, counting every kind of cell from 1, and its line in that cell. */
  places: { cell: number; line: number }[];
}

interface NotebookCell {
  cell_type?: unknown;
  source?: unknown;
}

const CELL_TYPES = ["code", "markdown", "raw"];
/** Cell magics whose body is ordinary Python. The body of any other, such as %%bash, is left out. */
const PYTHON_MAGIC = /%%(?:(?:time|timeit|capture|prun)\b|(?:write)?file .*\.py\b)/;
/** `%pip install x`, `!ls`, `files = !ls`, `?len` and `len?`. The first group is the indentation. */
const JUPYTER_LINE = /^([ \t]*)(?:(?:[\w, ]+=\s*)?(?:!(?!=)|%[a-z])|\?|[\w.]+\?\??\s*$)/i;
/** Jupyter also runs its commonest commands without the %, as in `pip install numpy`. No Python has two words so. */
const BARE_COMMAND =
  /^()(?:(?:pip|conda|mamba|uv|matplotlib|load_ext|autoreload|run|cd|ls|cat|mkdir) +(?!(?:if|in|is|and|or|not)\b)[\w"'~]|(?:pip|ls) +-+[a-z]|cd +\.\.|(?:ls|pwd)\s*$)/;
/** What shows things in a notebook. The first group is the indentation, and the second has the names. */
const DISPLAY_IMPORT = /^([ \t]*)from IPython(?:\.core)?\.display import ([\w, ]+?) *(?:#.*)?$/gm;
const DISPLAY = "display = lambda *things, **options: print(*things)  # Jupyter has this built in.";
/** What decides whether the next line starts a statement: strings, comments, brackets and backslashes. */
const TOKEN =
  /"""(?:\\.|[^\\])*?(?:"""|$)|'''(?:\\.|[^\\])*?(?:'''|$)|"(?:\\.|[^"\\\n])*"|'(?:\\.|[^'\\\n])*'|#[^\n]*|\\\n|./sy;

export function notebookToPython(json: string): NotebookCode {
  const lines: string[] = [];
  const places: NotebookCode["places"] = [];
  for (const [at, cell] of cellsOf(json).entries()) {
    if (cell.cell_type !== "code") continue;
    const source = [cell.source].flat().join("").replace(/\r\n?/g, "\n");
    for (const [line, text] of pythonOf(source).split("\n").entries()) {
      lines.push(text);
      places.push({ cell: at + 1, line: line + 1 });
    }
  }
  const user = lines.findIndex((line) => /(?<![\w.])display\(/.test(line));
  if (user >= 0) {
    // Nothing may come before an import from __future__.
    const top = lines.findLastIndex((line) => line.startsWith("from __future__ ")) + 1;
    lines.splice(top, 0, DISPLAY);
    places.splice(top, 0, places[user]);
  }
  return { code: `${lines.join("\n")}\n`, places };
}

function cellsOf(json: string): NotebookCell[] {
  let cells: unknown;
  try {
    cells = JSON.parse(json)?.cells;
  } catch {
    // The message below covers this too.
  }
  if (Array.isArray(cells) && cells.every((cell) => CELL_TYPES.includes(cell?.cell_type))) return cells;
  throw new MazeError(
    "bad-file",
    "The notebook is damaged, or is not a notebook. Open it in Jupyter and save it again.",
  );
}

/** Every line keeps its number. */
function pythonOf(cell: string): string {
  // Jupyter takes the first line's indentation off the whole cell.
  const [, indent = ""] = /^([ \t]*)\S/m.exec(cell) ?? [];
  const source = cell.replace(new RegExp(`^${indent}`, "gm"), "").replace(DISPLAY_IMPORT, standInsFor);
  const [header] = /^\s*%%.*/.exec(source) ?? [];
  if (header === undefined) return withoutJupyterLines(source);
  if (!PYTHON_MAGIC.test(header)) return "";
  return header.replace(/.+/g, "") + withoutJupyterLines(source.slice(header.length));
}

/** The teacher's Python may lack IPython, and there is no notebook to show anything in. */
function standInsFor(_: string, indent: string, names: string): string {
  const bound = names.split(",").flatMap((name) => /\w+(?= *$)/.exec(name) ?? []);
  return `${indent}${bound.join(" = ")} = lambda *things, **options: print(*things)`;
}

/** Only a statement's first line is looked at, since a later one may well begin with Python's own % or !=. */
function withoutJupyterLines(source: string): string {
  let python = "";
  for (let start = 0; start < source.length; ) {
    const lineEnd = source.indexOf("\n", start) + 1 || source.length;
    const line = source.slice(start, lineEnd);
    const [, indent] = JUPYTER_LINE.exec(line) ?? BARE_COMMAND.exec(line) ?? [];
    const end = indent === undefined ? endOfStatement(source, start) : lineEnd;
    // An indented line may be all that its block has, so `pass` takes its place.
    python += indent === undefined ? source.slice(start, end) : line.replace(/.+/, indent && `${indent}pass`);
    start = end;
  }
  return python;
}

function endOfStatement(source: string, start: number): number {
  let depth = 0;
  TOKEN.lastIndex = start;
  for (let token = TOKEN.exec(source); token; token = TOKEN.exec(source)) {
    if ("([{".includes(token[0])) depth++;
    if (")]}".includes(token[0])) depth--;
    if (token[0] === "\n" && depth <= 0) return TOKEN.lastIndex;
  }
  return source.length;
}

/** Takes the grade of a notebook's code, saved as `pythonFile`, and points its line numbers at the notebook's cells. */
export function withNotebookLines(
  grade: Grade,
  pythonFile: string,
  name: string,
  { places }: NotebookCode,
): Grade {
  const inCells = (text: string): string =>
    text.replace(/\bline (\d+)/g, (whole, number: string) => {
      const place = places[Number(number) - 1];
      return place ? `line ${place.line} of cell ${place.cell}` : whole;
    });
  const inCell = (line?: Line): Line | undefined => {
    if (line?.file !== pythonFile) return line;
    const place = places[line.number - 1];
    return place && { ...line, file: `${name}, cell ${place.cell}`, number: place.line };
  };
  const faults = grade.faults.map((fault): Fault => {
    const { line, suspect, headline, paragraphs, hint } = fault;
    // The words beside a line of a helper count that file's lines.
    const isInHelper = line !== undefined && line.file !== pythonFile;
    return {
      ...fault,
      ...(isInHelper ? {} : { headline: inCells(headline), paragraphs: paragraphs.map(inCells) }),
      line: inCell(line),
      suspect: inCell(suspect),
      hint: hint && inCells(hint),
    };
  });
  // A notebook has no main section, so test code at its top level is where it belongs.
  return { ...grade, faults, notes: grade.notes.filter(({ code }) => code !== "skipped-code") };
}
