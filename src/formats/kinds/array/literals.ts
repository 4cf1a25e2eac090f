// Finds the lists of lists in a program of any language, by its brackets alone. Nothing is parsed or run.

export interface Literal {
  /** A row is a list of values, or a string with a tile in each character. */
  rows: Row[];
  /** Where it lies in the text. */
  from: number;
  to: number;
  /** The variable that it is given to. */
  name?: string;
}

export interface Row {
  tiles: string | string[];
  from: number;
}

type Item = { from: number; to: number } & (
  | { kind: "word" | "string"; text: string }
  | { kind: "row"; tiles: string[] }
  | { kind: "other" }
);

interface Group {
  from: number;
  opening: string;
  /** What stands between its commas. */
  parts: Item[][];
}

const PIECES = new RegExp(
  [
    String.raw`(?<comment>\/\/.*|\/\*[^]*?(?:\*\/|$(?![^]))|#(?![,\]]).*)`,
    String.raw`(?<long>"""[^]*?"""|'''[^]*?'''|\x60[^\x60]*\x60)`,
    String.raw`(?<string>"(?:[^"\\\n]|\\.){0,9999}"|'(?:[^'\\\n]|\\.){0,9999}')`,
    String.raw`(?<open>[[{(])|(?<close>[\]})])|(?<comma>,)`,
    String.raw`[^\s,;=:[\]{}()"'\x60]+|\S`,
  ].join("|"),
  "g",
);

export interface Program {
  literals: Literal[];
  /** Whether every bracket is closed. If not, the file may be cut off. */
  isWhole: boolean;
  /** The text with its comments and documentation blanked. */
  code: string;
}

export function scanProgram(text: string): Program {
  const program = scan(text);
  // In Python, // divides. Taken for a comment, it may hide the bracket that closes its line.
  return program.isWhole ? program : scan(text.replaceAll("//", "/ "));
}

function scan(text: string): Program {
  const literals: Literal[] = [];
  const open: Group[] = [{ from: 0, opening: "", parts: [[]] }];
  const add = (item: Item): void => void open[open.length - 1].parts.at(-1)?.push(item);
  /** Whatever could be one row of a maze, wherever it stands. */
  const rows: (Row & { to: number })[] = [];
  let code = "";
  for (const { 0: piece, index: from, groups = {} } of text.matchAll(PIECES)) {
    const to = from + piece.length;
    const isDocumentation =
      groups.long &&
      !/[=(:]\s*[rf]?$/.test(text.slice(Math.max(0, from - 20), from).replace(/:\s*\n\s*$/, ""));
    if (groups.comment || isDocumentation) {
      code += text.slice(code.length, from) + piece.replace(/[^\n]/g, " ");
    } else if (groups.long) {
      literals.push({ rows: rowsOfLongString(piece, from), from, to });
      add({ kind: "other", from, to });
    } else if (groups.string) {
      const lines = linesOfString(piece);
      if (lines.length > 2) literals.push({ rows: lines.map((tiles) => ({ tiles, from })), from, to });
      else if (lines[0].length > 2) rows.push({ tiles: lines[0], from, to });
      add({ kind: "string", text: lines.join("\n"), from, to });
    } else if (groups.open) {
      open.push({ from, opening: piece, parts: [[]] });
    } else if (groups.close && open.length > 1) {
      const item = closed(open.pop() as Group, to, literals);
      if (item.kind === "row" && rows.at(-1)?.tiles !== item.tiles) rows.push(item);
      add(item);
    } else if (groups.comma) {
      open[open.length - 1].parts.push([]);
    } else {
      add({ kind: "word", text: piece, from, to });
    }
  }
  return {
    literals: [...literals, ...runsOf(outside(literals, rows), text)],
    isWhole: open.length === 1,
    code: code + text.slice(code.length),
  };
}

/** Works out what a pair of brackets holds. A grid is added to `literals`. */
function closed({ from, opening, parts }: Group, to: number, literals: Literal[]): Item {
  // numpy prints its values with no commas between them.
  const items =
    parts.length === 1 && opening === "["
      ? parts[0]
      : parts.filter((part) => part.length > 0).map(valueAmong);
  const other: Item = { kind: "other", from, to };
  if (items.length === 1 && opening === "(")
    return items[0].kind === "word" ? other : { ...items[0], from, to };
  const texts = items.flatMap((item) => ("text" in item ? item.text : []));
  const isRowString = (item: Item): boolean => item.kind === "string" && item.text.length > 1;
  if (items.length > 1 && items.every((item) => item.kind === "row" || isRowString(item))) {
    const rows = items.map((item) => ({
      from: item.from,
      tiles: item.kind === "row" ? item.tiles : "text" in item ? item.text : "",
    }));
    literals.push({ rows, from, to });
  }
  if (items.length < 2 || texts.length < items.length) return other;
  // A constant such as Tile.WALL goes by its last word.
  return { kind: "row", tiles: texts.map((text) => text.replace(/^[a-z]\w*\.(?=[a-z])/i, "")), from, to };
}

/** The value among the pieces of one item, such as the row in `new int[]{1, 0}` or the string in `"#.#".split("")`. */
function valueAmong(pieces: readonly Item[]): Item {
  if (pieces.length === 1) return pieces[0];
  const values = pieces.filter(
    (piece) => piece.kind === "row" || (piece.kind === "string" && piece.text !== ""),
  );
  const isWrapping = (piece: Item): boolean =>
    piece.kind !== "word" || /^[&.]?[a-z][\w.!<>]*$|^&$/i.test(piece.text);
  return values.length === 1 && pieces.every(isWrapping)
    ? values[0]
    : { kind: "other", from: pieces[0].from, to: pieces[0].to };
}

function rowsOfLongString(piece: string, from: number): Row[] {
  const quote = piece.startsWith("`") ? 1 : 3;
  const lines = [...piece.slice(quote, -quote).matchAll(/^.*\S.*$/gm)].filter(([line]) => line !== "\\");
  const indent = lines.reduce((least, [line]) => Math.min(least, line.search(/\S/)), Infinity);
  return lines.map(({ 0: line, index }) => ({ tiles: line.slice(indent), from: from + quote + index }));
}

function linesOfString(piece: string): string[] {
  const lines = piece.slice(1, -1).replace(/\\n$/, "").split("\\n");
  return lines.map((line) => line.replace(/\\(.)/g, "$1"));
}

function outside<T extends Row>(literals: readonly Literal[], rows: readonly T[]): T[] {
  const taken = new Set(literals.flatMap((literal) => literal.rows.map(({ tiles }) => tiles)));
  return rows.filter(({ tiles }) => !taken.has(tiles));
}

/**
 * A grid with no brackets round it: one that a program printed, or builds a line at a time, as with `maze.append(...)`.
 * Its rows stand on lines that follow each other, with the same words between them each time.
 */
function runsOf(rows: readonly (Row & { to: number })[], text: string): Literal[] {
  const runs: (Literal & { glue?: string })[] = [];
  for (const row of rows) {
    const run = runs.at(-1);
    const between = run && row.from >= run.to && row.from - run.to < 200 ? text.slice(run.to, row.from) : "";
    const glue = between.replace(/[\s\d,]/g, "") + text[row.from];
    const isNextLine = /^.*\n\s*.*$/.test(between) && text[row.from] === text[run?.from ?? 0];
    // Numbers after a string make it a field of a table, and not a line of code.
    const isField = /^[,;\s]+"?\d/.test(between);
    if (run && isNextLine && !isField && glue === (run.glue ?? glue)) {
      run.rows.push(row);
      Object.assign(run, { to: row.to, glue });
    } else {
      runs.push({ rows: [row], from: row.from, to: row.to });
    }
  }
  // Any two lines have the same words between them each time, so a pair counts only if there are none.
  return runs.filter(({ rows, glue }) => rows.length > 2 || (glue?.length === 1 && !/["']/.test(glue)));
}
