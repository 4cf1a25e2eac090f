// Rows that were copied out of an email, a comment or a list still carry its marks, which would pass for tiles.
import { checkGridLines, countOf, type Line } from "../decode.js";
import { isBlank } from "./lines.js";

const QUOTED_ROW = /^\s*(?:- )?(["'])(?<row>[^"']+)\1,?\s*$/;
const MARKED_ROW = /^\s*(?<mark>>+|\/\/|\*)(?: (?<row>.*))?$/;
const STRING = /^(?:[\w ]{1,40}= *)?(["'])(.*)\1;?$/;
const COMMENT_END = /^\s*(\/\*+|\*\/)\s*$/;

/** The bare rows, if every line is wrapped alike. */
export function unwrapped(lines: Line[]): Line[] {
  // An escaped line break stays as it is typed in most shells.
  if (lines.length === 1 && lines[0].text.includes("\\n")) {
    const [{ number, text }] = lines;
    checkGridLines(countOf(text, "\\n"));
    const bare = text.replace(STRING, "$2");
    return bare.split("\\n").flatMap((row) => (row ? { number, text: row } : []));
  }
  const inner = lines.filter((line) => !COMMENT_END.test(line.text));
  const pattern = [QUOTED_ROW, MARKED_ROW].find((each) =>
    inner.every((line) => isBlank(line) || each.test(line.text)),
  );
  if (!pattern) return lines;
  const rows = inner.map(({ number, text }) => ({ number, text: pattern.exec(text)?.groups?.row ?? "" }));
  // A mark that is among the rows too is a tile, and so is a star outside a comment.
  const mark = pattern.exec(inner[0]?.text)?.groups?.mark?.[0];
  const isTile =
    mark === "*" ? inner.length === lines.length : rows.some(({ text }) => mark && text.includes(mark));
  return isTile || rows.every(isBlank) ? lines : rows;
}
