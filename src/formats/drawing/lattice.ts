// Finds where the posts of a drawing stand, whatever the size of its cells.
import { MazeError } from "../../maze/error.js";
import { NORTH, SOUTH } from "../../maze/grid.js";
import { lineError } from "../format.js";
import { gcd } from "../gcd.js";
import { type StatedSize, wrongSize } from "../text/body.js";
import type { Line } from "../text/front-door.js";
import { LEVEL, type Style, UPRIGHT } from "./strokes.js";

export interface Lattice {
  rows: number;
  cols: number;
  /** The column of the left wall. */
  left: number;
  /** Characters from one post to the next, and lines from one post to the next. */
  across: number;
  down: number;
}

export function findLattice(lines: readonly Line[], style: Style, size?: StatedSize): Lattice {
  const { left, right, pitches, postLines, showsPosts } = survey(lines, style);
  const width = right - left;
  const height = lines.length - 1;
  if (width < 1 || height < 1)
    throw lineError(lines[0].number, "begins a drawing that has no whole cell. Is it cut off?");
  if (size) {
    if (width % size.cols || height % size.rows)
      throw wrongSize(size, "the drawing does not divide that way");
    return { rows: size.rows, cols: size.cols, left, across: width / size.cols, down: height / size.rows };
  }
  const across = agreedPitch(pitches, width);
  const down = linePitch(postLines, style, showsPosts);
  if (height % down !== 0) {
    const stray = postLines.find((line) => line % down !== 0);
    if (stray !== undefined)
      throw lineError(
        lines[stray].number,
        "has walls where a row of cells should be. Is a line missing above it?",
      );
    throw lineError(lines[height].number, "ends the drawing without a bottom wall. Is it cut off?");
  }
  const lattice = { rows: height / down, cols: Math.round(width / across), left, across, down };
  const isPlainBox = !showsPosts && !style.underlined && (lattice.rows < 2 || lattice.cols < 2);
  if (isPlainBox || across > 4 * down + 4) {
    throw new MazeError(
      "ambiguous",
      "The drawing has too few walls to show the size of its cells. Put the number of rows and columns on a first line.",
    );
  }
  return lattice;
}

/** Where upright walls and posts stand on each line, and which lines hold level walls. */
function survey(lines: readonly Line[], style: Style) {
  const postLines: number[] = [];
  const spans: { first: number; last: number; pitch: number }[] = [];
  let showsPosts = false;
  lines.forEach(({ text }, line) => {
    const body = text.replace(/-{1,9}>|<-{1,9}/g, (arrow) => " ".repeat(arrow.length));
    let isPostLine =
      line === 0 ||
      (style.posts !== "" && style.posts.includes(body.trimStart()[0] ?? "?") && !body.includes("|"));
    for (let col = 0; col < body.length && !isPostLine; col++)
      isPostLine = (style.arms(body[col]) & LEVEL) !== 0;
    const span = { first: -1, last: -1, pitch: 0 };
    for (let col = 0; col < body.length; col++) {
      const arms = style.arms(body[col]);
      const isPost = isPostLine && style.posts.includes(body[col]);
      if (!isPost && (arms === 0 || arms === LEVEL)) continue;
      showsPosts ||= isPost && line === 0;
      if (span.first < 0) span.first = col;
      span.pitch = gcd(col - span.first, span.pitch);
      span.last = col;
    }
    if (isPostLine) postLines.push(line);
    if (span.first >= 0) spans.push(span);
  });
  const left = spans.reduce((least, span) => Math.min(least, span.first), Infinity);
  const right = spans.reduce((most, span) => Math.max(most, span.last), 0);
  return {
    left,
    right,
    pitches: spans.map((span) => gcd(span.first - left, span.pitch)),
    postLines,
    showsPosts,
  };
}

/** The pitch that all lines share. If a lone line is out of step it is overruled, and reading it will fail. */
function agreedPitch(pitches: readonly number[], width: number): number {
  const shared = pitches.reduce(gcd, 0) || width;
  const counts = new Map<number, number>();
  for (const pitch of pitches) counts.set(pitch, (counts.get(pitch) ?? 0) + 1);
  const usual = [...counts.keys()]
    .filter((pitch) => pitch > shared && (counts.get(pitch) ?? 0) > 1)
    .sort((a, b) => a - b)[0];
  const outOfStep = pitches.filter((pitch) => pitch % usual !== 0).length;
  return usual < width && outOfStep === 1 && pitches.length > 4 ? usual : shared;
}

function linePitch(postLines: readonly number[], style: Style, showsPosts: boolean): number {
  const shared = postLines.reduce(gcd, 0) || 2;
  if (style.underlined) return postLines.length > 3 ? shared : 1;
  if (shared > 1) return shared;
  // Only box characters can show upright walls without a line of cells. Lines that mostly alternate have lost one.
  const skips = postLines.filter((line, index) => line - postLines[index - 1] === 2).length;
  return showsPosts || (skips > 1 && skips >= postLines.length - 2) ? 2 : 1;
}

/** Whether the top or bottom line has a corner whose wall goes on beyond it. */
export function checkNotCut(lines: readonly Line[], style: Style, { left }: Lattice): void {
  if (style.underlined) return;
  for (const [line, outward] of [
    [lines[0], NORTH],
    [lines[lines.length - 1], SOUTH],
  ] as const) {
    const goesOn = [...line.text.slice(left)].filter((character) => style.arms(character) & outward);
    // A lone upright stroke may be drawn whole where a wall ends beside a gap.
    if (goesOn.some((character) => style.arms(character) !== UPRIGHT) || goesOn.length > 1) {
      throw lineError(line.number, "has walls that go on past the edge of the drawing. Is it cut off?");
    }
  }
}
