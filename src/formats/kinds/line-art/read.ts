import type { Mark, Reading, Source } from "../../format.js";
import { markRole } from "../../meaning/conventions.js";
import { edgesOf } from "../../meaning/gaps.js";
import { symbolsIn } from "../../options.js";
import { bodyOf } from "../../shared/beside/captions.js";
import { takeHeader } from "../../shared/beside/header.js";
import { dedent, isDoubleSpaced, withoutBlanks } from "../../shared/beside/lines.js";
import type { Line } from "../../shared/decode.js";
import { Drawing, MOST_OF_A_MARK } from "./drawing.js";
import { checkNotCut, findLattice } from "./lattice.js";
import { arrowSide, BAR_POSTS, type Style, TRAIL } from "./strokes.js";

export function readDrawing(source: Source, style: Style): Reading {
  const { size, lines: body } = takeHeader(bodyOf(source), source);
  const lines = dedent(linesOf(body, source));
  // Arrows or letters may stand on a line of their own, above or below a gap.
  const isOutside = (line?: Line): boolean =>
    lines.length > 2 &&
    [...(line?.text ?? "")].every((mark) => mark === " " || arrowSide(mark) >= 0 || markRole(mark));
  const above = isOutside(lines[0]) ? lines.shift() : undefined;
  const below = isOutside(lines[lines.length - 1]) ? lines.pop() : undefined;
  const lattice = findLattice(lines, style, size);
  checkNotCut(lines, style, lattice);
  const drawing = new Drawing(lines, style, lattice, symbolsIn(source.options.floor));
  if (above) drawing.readLabelLine(above, true);
  if (below) drawing.readLabelLine(below, false);
  const { grid, ends } = drawing;
  const marks = marksOf(drawing, source);
  if (marks.length < drawing.marks.size) source.note("Skipped the trail or the labels in the cells.");
  // Beside a size in cells, coordinates count cells too. Otherwise they might count characters.
  const takesStatedEnds = size !== undefined && size.rows * size.cols === lattice.rows * lattice.cols;
  return {
    grid,
    kind: "walls",
    starts: ends.start,
    exits: ends.exit,
    marks,
    takesStatedEnds,
  };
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

/** Leaves out trails, and numbers that label the cells. */
function marksOf({ grid, marks }: Drawing, { options }: Source): Mark[] {
  const isClosed = edgesOf({ grid, kind: "walls" }).every(({ openings }) => openings === 0);
  const hasLabels = [...marks.keys()].filter((name) => /\d/.test(name)).length > 2;
  const isMark = ({ name, cells }: Mark): boolean => {
    if (markRole(name) || [options.start, options.exits].flat().includes(name)) return true;
    // A single star or circle is no trail. It may be a mark, if no gap in the outer wall could be the end.
    if (TRAIL.includes(name)) return isClosed && cells.length <= 2 && "*oO•".includes(name);
    return cells.length <= MOST_OF_A_MARK && !(hasLabels && /\d/.test(name));
  };
  return [...marks].map(([name, cells]) => ({ name, cells })).filter(isMark);
}
