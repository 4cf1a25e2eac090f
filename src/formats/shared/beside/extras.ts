// What course and contest files put round a grid, besides its size and its ends.
import { show } from "../../../maze/error.js";
import type { Context } from "../../format.js";
import { markRole } from "../../meaning/conventions.js";
import type { Line } from "../decode.js";
import { isBlank } from "./lines.js";
import { isNumberLine, MOST_NUMBER_LINES, numbersOn } from "./number-lines.js";

type Note = Context["note"];

export function withoutExtras(body: readonly Line[], note: Note): readonly Line[] {
  // Contest files often close with a line of -1.
  const [above = "", last] = body.slice(-2).map(({ text }) => text.trim());
  const closes = last === "-1" && above.length > 2;
  const lines = withoutCountedList(withSizeAlone(closes ? body.slice(0, -1) : body, note), note);
  return withoutStrays(withoutAppendix(lines, note), note);
}

/** A size may share its line with a list of the symbols, as in `10x10* o12`. It shows by counting the rows. */
function withSizeAlone(body: readonly Line[], note: Note): readonly Line[] {
  const { number, text } = body[0];
  const [, size, first, second, rest] = /^\s*((\d{1,5})x(\d{1,5}))(\D.{0,9})$/i.exec(text) ?? [];
  if (!size || isNumberLine(text) || ![first, second].map(Number).includes(body.length - 1)) return body;
  note(`Skipped ${show(rest)} after the size on line ${number}.`);
  return [{ number, text: size }, ...body.slice(1)];
}

/** A count and then that many lines of numbers, above rows that have no digit, list things that lie in the maze. */
function withoutCountedList(body: readonly Line[], note: Note): readonly Line[] {
  const count = /^\s*\d{1,4}\s*$/.test(body[0].text) ? Number(body[0].text) : 0;
  const [list, rows] = [body.slice(1, count + 1), body.slice(count + 1, count + 4)];
  const isItem = ({ text }: Line): boolean => text.length < 40 && /^\d+([ ,-]+\d+){2,}$/.test(text.trim());
  if (count === 0 || rows.length < 3 || !list.every(isItem) || rows.some(({ text }) => /\d/.test(text)))
    return body;
  note(`Skipped the list of numbers on lines ${body[0].number} to ${body[count].number}.`);
  return body.slice(count + 1);
}

/** Words after a blank line begin an appendix, if the size shows that the grid has ended or they speak of its solution. */
function withoutAppendix(body: readonly Line[], note: Note): readonly Line[] {
  const first = body
    .slice(0, MOST_NUMBER_LINES)
    .findIndex((line) => !isBlank(line) && !isNumberLine(line.text));
  if (first < 0) return body;
  const sizes = body.slice(0, first).flatMap(numbersOn).slice(0, 2);
  const end = body.findIndex((line, at) => at > first && isBlank(line));
  const below = end < 0 ? [] : body.slice(end, end + 20).filter((line) => !isBlank(line));
  const words = below[0]?.text.slice(0, 500) ?? "";
  const hasEnded = sizes.some((size) => [size, 2 * size + 1].includes(end - first));
  const isProse = /\p{L}\p{Ll}{2} \p{L}{2}|\p{Ll}{3}:/u.test(words);
  if (!(hasEnded && isProse) && !(end - first > 2 && /solu[tc]|solved|answer/i.test(words))) return body;
  note(`Skipped what follows the maze, from line ${below[0].number} on.`);
  return body.slice(0, end);
}

/** A single character on a line of its own is no row of a wide rectangle. It may be part of a legend, or a slip. */
function withoutStrays(body: readonly Line[], note: Note): readonly Line[] {
  const isLong = ({ text }: Line): boolean => text.length > 1;
  const [first, last] = [body.findIndex(isLong), body.findLastIndex(isLong)];
  const strays = [...body.slice(0, Math.max(0, first)), ...body.slice(last + 1)].filter(
    (line) => !isBlank(line),
  );
  if (first < 0 || !strays.some(({ text }) => /\D/.test(text))) return body;
  const rows = body.slice(first, last + 1);
  const isRectangle =
    rows.length > 4 && rows.every(({ text }) => text.length === rows[0].text.length && text.length > 4);
  // Where spaces are floor, a row may have been trimmed to one tile. Below the grid, one may have been cut off.
  const mayBeRow = ({ number, text: tile }: Line): boolean =>
    rows.some(({ text }) => text.includes(tile))
      ? number > rows[0].number || rows.some(({ text }) => text.includes("  "))
      : markRole(tile) !== undefined;
  if (!isRectangle || strays.some(mayBeRow)) return body;
  note(`Skipped the single characters around the maze, from line ${strays[0].number} on.`);
  return rows;
}
