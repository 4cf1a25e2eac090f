// Tells lines of words for people from the rows of a maze, which may be made of letters too.
import type { ReaderOptions } from "../../format.js";
import type { Line } from "../decode.js";
import { endNamedBy, markRole } from "../marks.js";
import { legendIn } from "./legend.js";

/** Whether a line is words for people. A row with a label beside it is not, so it is never dropped unread. */
export function isCaption({ text }: Line, { wall, floor }: ReaderOptions): boolean {
  if (text.length > 500) return false;
  // Nor is a row of a table with a word in it, or a row of the letters that were named as tiles.
  const fields = text.split(/[,;\t]/).filter((field) => field.trim() !== "");
  if (fields.length === 3 && endNamedBy(fields[0].trim()) && /^[\d\s]+$/.test(fields[1] + fields[2]))
    return true;
  if (fields.length > 1 && fields.filter((field) => /^\s*"?\d"?\s*$/.test(field)).length * 2 > fields.length)
    return false;
  const isTile = (tile: string): boolean =>
    ` ${wall ?? ""}${floor ?? ""}`.includes(tile) || markRole(tile) !== undefined;
  if ((wall ?? floor) !== undefined && [...text].every(isTile)) return false;
  const words = text.replace(/^\s*(#{1,3}|\/\/|--+|[=*]+)\s+(?=[\p{L}\d])|\s+(#{1,3}|--+|[=*]+)\s*$/gu, "");
  if (/[#█│─]{2}|---|\+-|-\+|__|\.\.\.\.|(?:[01][,;\s]+){4}/.test(words)) return false;
  const found = (words.match(/\p{L}{2,}/gu) ?? []).filter(
    (word) => endNamedBy(word) || /\p{Lo}/u.test(word) || new Set(word.toLowerCase()).size > 2,
  );
  if (found.length > 0 && legendIn(text).length > 0) return true;
  // A sentence may quote the characters that the maze is drawn with.
  if (/[#█|│─]/.test(words) && found.length < 3) return false;
  const letters = words.replace(/[^\p{L}\d]/gu, "").length;
  return found.length > 0 && letters * 2 >= words.replace(/[\s,;"']/g, "").length;
}

/** Whether a line is made of what the middle of the file is made of, as a row of letters or of words is. */
export function isLikeRows(line: Line, all: readonly Line[]): boolean {
  if (/^\s*\p{L}{3,} ?[:=] ?\d/u.test(line.text)) return false;
  const middle = Math.floor(all.length / 2);
  const others = all
    .slice(Math.max(0, middle - 3), middle + 4)
    .filter((other) => other !== line && other.text.length <= 1000);
  return [/./gu, /[^\s,;]+/g].some((piece) => {
    const piecesOf = ({ text }: Line): string[] => text.trim().match(piece) ?? [];
    const pieces = piecesOf(line);
    const alike = others.map(piecesOf).filter((other) => Math.abs(other.length - pieces.length) <= 1);
    const known = new Set(alike.flat());
    return (
      pieces.length > 2 &&
      known.size <= 8 &&
      pieces.filter((each) => known.has(each)).length * 2 > pieces.length
    );
  });
}

/** Whether a line is an answer printed under its maze, by `wayout solve` or by another program. */
export function isRouteUnder({ text }: Line, above?: Line): boolean {
  if (above?.text.trim().startsWith("└"))
    return /^(\d+ )?(north|east|south|west|forward|left|right)|^\(\d+,\d+\)|^[NESW]+$/.test(text);
  return (
    /^([NESW]{4,}|[UDLR]{4,})$/.test(text) &&
    /(.)(?!\1)./.test(text) &&
    !!above?.text.includes("##") &&
    above.text.length !== text.length
  );
}
