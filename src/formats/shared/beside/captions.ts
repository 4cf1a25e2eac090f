import { show } from "../../../maze/error.js";
import { checkLimit } from "../../../maze/limits.js";
import { badFile, type Source } from "../../format.js";
import { endNamedBy } from "../../meaning/conventions.js";
import type { Line } from "../decode.js";
import { remembered } from "../remembered.js";
import { legendIn, legendListedIn } from "./legend.js";
import { isBlank } from "./lines.js";
import { endsStatedIn } from "./statements.js";
import { unwrapped } from "./unwrapped.js";
import { isCaption, isLikeRows, isRouteUnder } from "./words.js";

const MOST_CAPTIONS = 100_000;

interface Parts {
  /** Those of the maze. */
  lines: Line[];
  /** The words above and below it. */
  captions: Line[];
  wasWrapped: boolean;
}

const split = remembered(({ lines: all, options }: Source): Parts => {
  const captions: Line[] = [];
  const keep = (caption: Line): void =>
    checkLimit(captions.push(caption), MOST_CAPTIONS, "lines of words or more around its maze", "The file");
  const isWords = (line: Line): boolean => isCaption(line, options) && !isLikeRows(line, all);

  let [first, last] = [0, all.length - 1];
  for (; first < all.length && (isBlank(all[first]) || isWords(all[first])); first++) {
    if (isBlank(all[first])) continue;
    keep(all[first]);
    if (isUnderline(all[first + 1], all[first + 2])) first++;
  }
  for (; last >= first; last--) {
    if (isBlank(all[last])) continue;
    if (!isWords(all[last]) && !isRouteUnder(all[last], all[last - 1])) break;
    keep(all[last]);
  }
  const written = all.slice(first, last + 1);
  const lines = unwrapped(written);
  return { lines, captions, wasWrapped: lines !== written };
});

/** A line of dashes that is as long as the next line is the top wall, and no underline. */
function isUnderline(line?: Line, next?: Line): boolean {
  const text = line?.text.trim() ?? "";
  return /^(={3,}|-{3,})$/.test(text) && text.length !== next?.text.trim().length;
}

/** The first lines that are neither blank nor a title, trimmed: enough to tell a format by. */
export function glance(source: Source): string[] {
  const lines = split(source).lines.slice(0, 200);
  return lines.filter((line) => !isBlank(line)).map((line) => line.text.slice(0, 2000).trim());
}

/** The lines between any titles and comments, which get a note. Blank lines among them are kept. */
export function bodyOf(source: Source): Line[] {
  const { lines, captions, wasWrapped } = split(source);
  if (lines.length === 0) {
    const found = captions.length > 0 ? `only words, from line ${captions[0].number} on` : "nothing in it";
    throw badFile(`The file has ${found}. Give a drawing, a table or a picture of a maze.`);
  }
  for (const { number, text } of captions) {
    const where = `Line ${number}, ${show(text.trim())},`;
    // In a program these words name all sorts of things, but beside a grid they give the start.
    const said = text.replace(/^\s*(pos|position|player|robot|mouse)\b(?=\W+\d+\W+\d)/i, "start");
    const stated = endsStatedIn(said, () => where);
    if (stated.length === 0 && placesAnEnd(text.slice(0, 500), number < lines[0].number))
      stated.push({ role: "either", where });
    source.statedEnds.push(...stated);
    source.legend.push(...legendIn(text.slice(0, 500)));
  }
  source.legend.push(...legendListedIn(captions.slice(0, 100).map(({ text }) => text)));
  if (wasWrapped)
    source.note("Skipped the quotation marks, comment marks or escaped line breaks round the rows.");
  const [title] = captions;
  const more = captions.length > 1 ? `, and ${captions.length - 1} more,` : ",";
  if (title)
    source.note(`Skipped line ${title.number}, ${show(title.text.trim())}${more} as a title or comment.`);
  return lines;
}

/** Whether a caption gives an end's coordinates, or labels one against the reading order that gaps go by. */
function placesAnEnd(caption: string, isAbove: boolean): boolean {
  const ends = (caption.match(/[a-z]+/gi) ?? []).map(endNamedBy);
  if (ends.some((end) => end) && /\d[\s,;]+\d/.test(caption)) return true;
  return ends.every((end) => end) && ends.includes(isAbove ? "exit" : "start");
}
