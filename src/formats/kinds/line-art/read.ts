import { show } from "../../../maze/error.js";
import type { Draft, Source } from "../../format.js";
import { giveIf } from "../../shared/advice.js";
import { bodyOf } from "../../shared/beside/captions.js";
import { takeHeader } from "../../shared/beside/header.js";
import { dedent, isDoubleSpaced, unknownCharacter, withoutBlanks } from "../../shared/beside/lines.js";
import type { Line } from "../../shared/decode.js";
import { edgesOf } from "../../shared/ends/gaps.js";
import { addMark, markRole } from "../../shared/marks.js";
import { endLeaning } from "../../shared/tokens/vocabulary.js";
import { Drawing } from "./drawing.js";
import { adviseTilesOnFailure } from "./freehand.js";
import { checkNotCut, findLattice } from "./lattice.js";
import { arrowSide, BAR_POSTS, type Style, TRAIL } from "./strokes.js";

export function readDrawing(source: Source, style: Style): Draft {
  const { size, lines: body } = takeHeader(bodyOf(source), source);
  const lines = dedent(linesOf(body, source));
  // Arrows or letters may stand on a line of their own, above or below a gap.
  const isOutside = (line?: Line): boolean =>
    lines.length > 2 &&
    [...(line?.text ?? "")].every((mark) => mark === " " || arrowSide(mark) >= 0 || markRole(mark));
  const above = isOutside(lines[0]) ? lines.shift() : undefined;
  const below = isOutside(lines[lines.length - 1]) ? lines.pop() : undefined;
  const drawing = adviseTilesOnFailure(lines, style, () => {
    const lattice = findLattice(lines, style, size);
    checkNotCut(lines, style, lattice);
    const found = new Drawing(lines, style, lattice, source.options.floor ?? "");
    found.readWalls();
    found.readCells();
    return found;
  });
  drawing.readSideLabels();
  if (above) drawing.readLabelLine(above, 0);
  if (below) drawing.readLabelLine(below, 2);
  takeBForBegin(drawing.draft, source);
  settleOddSymbols(drawing, source);
  // Beside a size in cells, coordinates count cells too. Otherwise they might count characters.
  const { rows, cols } = drawing.draft.grid;
  return { ...drawing.draft, takesStatedEnds: size !== undefined && size.rows * size.cols === rows * cols };
}

function linesOf(body: readonly Line[], source: Source): readonly Line[] {
  // With nothing drawn where walls meet, a line that has no walls is blank.
  if (/^[- ]+$/.test(body[0].text) && !isDoubleSpaced(body)) return body;
  const lines = withoutBlanks(source, body);
  if (BAR_POSTS.top.test(lines[0].text.trim()))
    return lines.map((line, y) => (y % 2 === 0 ? { ...line, text: line.text.replaceAll("|", "+") } : line));
  if (!/\+ -+ \+/.test(lines[0].text)) return lines;
  // A wall may stop short of its posts, as in "+ - + - +".
  return lines.map(({ number, text }) => ({
    number,
    text: text.replace(/(?<=\+) -+ (?=\+)/g, (wall) => "-".repeat(wall.length)),
  }));
}

/** A B is the exit beside an A, but beside an E for "end" it is "begin". */
function takeBForBegin({ starts, exits }: Draft, { options, note }: Source): void {
  const letters = exits.map(({ letter }) => letter);
  if (starts.length > 0 || options.start || options.exits || `${letters.toSorted()}` !== "B,E") return;
  starts.push(...exits.splice(letters.indexOf("B"), 1));
  note('Read "B" as the start, since nothing else marks one.');
}

/** Symbols that occur once are the ends that are missing. Any others are labels, and then no letter can be trusted. */
function settleOddSymbols({ draft, oddSymbols }: Drawing, { note }: Source): void {
  const missing = (["start", "exit"] as const).filter((role) => draft[`${role}s`].length === 0);
  const others = oddSymbols.filter(({ text }) => !TRAIL.includes(text));
  // A single star or circle is no trail. It is a mark, if no gap in the outer wall could be the end.
  const isClosed = edgesOf(draft).every(({ openings }) => openings === 0);
  const loneTrail = oddSymbols.filter(({ text, count }) => isClosed && count === 1 && "*oO•".includes(text));
  const marks = [[...others, ...loneTrail], others].find(
    (symbols) =>
      symbols.length === missing.length &&
      symbols.every(({ text, count }) => count === 1 && !/\d/.test(text)),
  );
  if (marks) {
    const isReversed =
      endLeaning(marks[0]?.text ?? "") === "exit" || endLeaning(marks[1]?.text ?? "") === "start";
    for (const [index, { text, cell, line }] of (isReversed ? marks.toReversed() : marks).entries()) {
      addMark(draft, text, cell, line, missing[index]);
      note(`Read ${show(text)} as the ${missing[index]}, since it occurs once.`);
    }
    return;
  }
  const unknown = others.find(({ text }) => !/[\p{L}\d]/u.test(text));
  if (unknown)
    throw unknownCharacter(
      unknown.line,
      unknown.text,
      giveIf("If you can walk on it", "floor", unknown.text),
    );
  if (others.length > 0)
    draft.doubt = `Cells hold labels such as ${show(others[0].text)}, so these letters may not be marks`;
}
