// Tells lines of words for people from the rows of a maze, which may be made of letters too.
import type { ReaderOptions } from "../../format.js";
import { endNamedBy, markRole } from "../../meaning/conventions.js";
import { symbolsIn } from "../../options.js";
import type { Line } from "../decode.js";
import { legendIn } from "./legend.js";

/** As in `# Level 1` and `== Level 1 ==`. */
const DECORATION = /^\s*(#{1,3}|\/\/|--+|[=*]+)\s+(?=[\p{L}\d])|\s+(#{1,3}|--+|[=*]+)\s*$/gu;
const RUN_OF_TILES = /[#█│─]{2}|---|\+-|-\+|__|\.\.\.\.|(?:[01][,;\s]+){4}/;

/** Whether a line is words for people. A row with a label beside it is not, so it is never dropped unread. */
export function isCaption({ text }: Line, options: ReaderOptions): boolean {
  if (text.length > 500) return false;
  // A spreadsheet may give an end on a row of its own, as in "Start,1,4".
  const fields = text.split(/[,;\t]/).filter((field) => field.trim() !== "");
  if (fields.length === 3 && endNamedBy(fields[0].trim()) && /^[\d\s]+$/.test(fields[1] + fields[2]))
    return true;
  const bare = text.replace(DECORATION, "");
  if (isMostlyDigits(fields) || hasOnlyNamedTiles(text, options) || RUN_OF_TILES.test(bare)) return false;

  const words = (bare.match(/\p{L}{2,}/gu) ?? []).filter(isWord);
  if (words.length === 0) return false;
  if (legendIn(text).length > 0) return true;
  // A sentence may quote the characters that the maze is drawn with.
  if (/[#█|│─]/.test(bare) && words.length < 3) return false;
  return bare.replace(/[^\p{L}\d]/gu, "").length * 2 >= bare.replace(/[\s,;"']/g, "").length;
}

function isMostlyDigits(fields: readonly string[]): boolean {
  return (
    fields.length > 1 && fields.filter((field) => /^\s*"?\d"?\s*$/.test(field)).length * 2 > fields.length
  );
}

function hasOnlyNamedTiles(text: string, { wall, floor }: ReaderOptions): boolean {
  const named = [...symbolsIn(wall), ...symbolsIn(floor)];
  return (
    named.length > 0 && [...text].every((tile) => tile === " " || named.includes(tile) || markRole(tile))
  );
}

/** A run of only one or two different letters, such as XXOOX, is more likely tiles. Scripts with no case are never tiles. */
function isWord(letters: string): boolean {
  return (
    new Set(letters.toLowerCase()).size > 2 || /\p{Lo}/u.test(letters) || endNamedBy(letters) !== undefined
  );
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
