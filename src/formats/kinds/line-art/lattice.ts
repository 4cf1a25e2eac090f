// Finds where the posts of a drawing stand, whatever the size of its cells.
import { MazeError } from "../../../maze/error.js";
import { NORTH, SOUTH } from "../../../maze/grid.js";
import { lineError } from "../../format.js";
import { type StatedSize, wrongSize } from "../../shared/beside/header.js";
import type { Line } from "../../shared/decode.js";
import { gcd } from "../../shared/gcd.js";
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

/** The posts and upright walls on one line. */
interface Survey {
  /** Whether it is a line of posts and level walls, rather than of cells. */
  isPostLine: boolean;
  count: number;
  first: number;
  last: number;
  pitch: number;
}

export function findLattice(lines: readonly Line[], style: Style, size?: StatedSize): Lattice {
  const surveys = lines.map((_, y) => survey(lines, y, style));
  const drawn = surveys.filter(({ count }) => count > 0);
  const left = drawn.reduce((least, { first }) => Math.min(least, first), Infinity);
  const width = drawn.reduce((most, { last }) => Math.max(most, last), 0) - left;
  const height = lines.length - 1;
  if (width < 1 || height < 1)
    throw lineError(lines[0].number, "begins a drawing that has no whole cell. Is it cut off?");
  if (size) {
    const lattices = [size, { rows: size.cols, cols: size.rows }]
      .map(({ rows, cols }) => ({ rows, cols, left, across: width / cols, down: height / rows }))
      .filter(({ across, down }) => Number.isInteger(across) && Number.isInteger(down));
    // The width may come first. Of two that divide the drawing, the right one has its posts on the posts' lines.
    const isOnPosts = ({ down }: Lattice): boolean =>
      surveys.every(({ isPostLine }, y) => !isPostLine || y % down === 0);
    const lattice = lattices.find((each) => isOnPosts(each) && each.across >= each.down) ?? lattices[0];
    if (lattice) return lattice;
    const countsCharacters = [size.rows, size.cols].includes(lines.length);
    if (!countsCharacters) throw wrongSize(size, "the drawing does not divide that way");
  }

  const across =
    (style.posts && pitchOfEdges(surveys[0], surveys[height])) || agreedPitch(drawn, left, width);
  const postLines = surveys.flatMap(({ isPostLine }, y) => (isPostLine ? [y] : []));
  const down = linePitch(postLines, style, across);
  if (height % down !== 0) {
    const stray = postLines.find((y) => y % down !== 0);
    const fault = "has walls where a row of cells should be. Is a line missing above it?";
    if (stray) throw lineError(lines[stray].number, fault);
    throw lineError(lines[height].number, "ends the drawing without a bottom wall. Is it cut off?");
  }
  const [rows, cols] = [height / down, Math.max(1, Math.round(width / across))];
  if ((!style.posts && (rows < 2 || cols < 2)) || across > 4 * down + 4 || (rows * cols === 1 && down > 3)) {
    const found = "The drawing has too few walls to show the size of its cells";
    throw new MazeError("ambiguous", `${found}. Put the number of rows and columns on a first line.`);
  }
  return { rows, cols, left, across, down };
}

function survey(lines: readonly Line[], y: number, { arms, posts }: Style): Survey {
  const text = lines[y].text.replace(/-{1,9}>|<-{1,9}/g, (arrow) => " ".repeat(arrow.length));
  const holdsWall = (x: number): boolean =>
    [y - 1, y + 1].some((beside) => arms(lines[beside]?.text[x] ?? "") === UPRIGHT);
  let isPostLine = y === 0;
  for (let x = 0; x < text.length && !isPostLine; x++) {
    // The post's character may also serve as a trail, inside a cell.
    isPostLine = posts.includes(text[x]) ? holdsWall(x) : arms(text[x]) !== 0 && arms(text[x]) !== UPRIGHT;
  }
  const found = { isPostLine, count: 0, first: 0, last: 0, pitch: 0 };
  for (let x = 0; x < text.length; x++) {
    const isPost = posts.includes(text[x]) ? isPostLine : arms(text[x]) !== 0 && arms(text[x]) !== LEVEL;
    if (!isPost) continue;
    if (found.count++ === 0) found.first = x;
    found.pitch = gcd(x - found.first, found.pitch);
    found.last = x;
  }
  return found;
}

/** The pitch of the posts on the top and bottom lines, if both show every one. Otherwise 0. */
function pitchOfEdges(top: Survey, bottom: Survey): number {
  const isEven = ({ count, first, last, pitch }: Survey): boolean =>
    count > 2 && last - first === (count - 1) * pitch;
  return isEven(top) && isEven(bottom) && top.pitch === bottom.pitch && top.pitch <= 6 ? top.pitch : 0;
}

/** The pitch that all lines share. If a lone line is out of step it is overruled, and reading it will fail. */
function agreedPitch(surveys: readonly Survey[], left: number, width: number): number {
  const pitches = surveys.map(({ first, pitch }) => gcd(first - left, pitch));
  const shared = pitches.reduce(gcd, 0);
  const repeated = pitches.toSorted((a, b) => a - b).filter((pitch, at, sorted) => pitch === sorted[at + 1]);
  const usual = repeated.find((pitch) => pitch > shared) ?? Infinity;
  const outOfStep = pitches.filter((pitch) => pitch % usual !== 0).length;
  return usual < width && outOfStep === 1 && pitches.length > 4 ? usual : shared;
}

function linePitch(postLines: readonly number[], { posts, underlined }: Style, across: number): number {
  const shared = postLines.reduce(gcd, 0) || 2;
  if (underlined) return postLines.length > 3 ? shared : 1;
  // Cells are not drawn taller than wide: such a maze just has few level walls.
  if (shared > 1) return shared % 2 === 0 && shared >= across ? 2 : shared;
  // Only box characters can show upright walls without a line of cells. Lines that mostly alternate have lost one.
  const skips = postLines.filter((y, index) => y - postLines[index - 1] === 2).length;
  return posts || (skips > 1 && skips >= postLines.length - 2) ? 2 : 1;
}

/** Refuses a drawing whose top or bottom line has walls that go on beyond it. */
export function checkNotCut(lines: readonly Line[], style: Style, { left }: Lattice): void {
  if (style.underlined) return;
  for (const outward of [NORTH, SOUTH]) {
    const line = lines[outward === NORTH ? 0 : lines.length - 1];
    const goesOn = [...line.text.slice(left)].filter((character) => style.arms(character) & outward);
    // A lone upright stroke may be drawn whole where a wall ends beside a gap.
    if (goesOn.some((character) => style.arms(character) !== UPRIGHT) || goesOn.length > 1) {
      throw lineError(line.number, "has walls that go on past the edge of the drawing. Is it cut off?");
    }
  }
}
