// The four families of line drawing. They differ only in their characters, so they share one reader.
import { sceneOf } from "../../../draw/scene.js";
import { BOX, type Pen, wallLines } from "../../../draw/text.js";
import { checkLimit, LIMITS } from "../../../maze/limits.js";
import { attempt, type Format, type Reading, type Source, type Target } from "../../format.js";
import { glance } from "../../shared/beside/captions.js";
import { micromouseEnds } from "../../shared/conventions.js";
import { checkGridLines } from "../../shared/decode.js";
import { isFramed } from "../tiles/framed.js";
import { readingsOfDrawing } from "./freehand.js";
import { findLattice } from "./lattice.js";
import { readDrawing } from "./read.js";
import { asciiStyle, BAR_POSTS, BOX_STYLE, UNDERSCORE_STYLE } from "./strokes.js";

type Drawn = Omit<Format, "read"> & { read(source: Source): Reading[] };

/** Naming the wall character asks for tiles, and so does a frame round blocks. */
function shows(source: Source, pattern: RegExp): boolean {
  const top = glance(source).slice(0, 5);
  return source.options.wall === undefined && !isFramed(source) && top.some((line) => pattern.test(line));
}

function asciiPost(source: Source): string {
  return glance(source).find((line) => /^[+.*][-=–— ]/.test(line))?.[0] ?? "+";
}

function drawing({ maze, lose }: Target, pen: Pen): string[] {
  const subject = "As a drawing the maze";
  checkLimit(8 * maze.rows * maze.cols * (pen === BOX ? 3 : 1), LIMITS.fileBytes, "bytes", subject);
  checkGridLines(2 * maze.rows + 2, subject);
  checkLimit(maze.exits.length, LIMITS.marks, "exits", subject);
  if (maze.exits.length === 0) lose("A drawing cannot say that there is no exit: a reader will assume one.");
  return [...wallLines(sceneOf(maze, {}), pen, 3, false)];
}

function asciiPen(post: string, exit: string): Pen {
  return { posts: post.repeat(16), level: "-", upright: "|", solid: "#", exit };
}

export const ascii: Drawn = {
  extension: ".txt",
  claims: (source) =>
    shows(source, /\+[-=–—]+\+|^\+[-=–—]{2}|^\+ -+ \+/) ||
    (shows(source, /^\+ +\+/) && !shows(source, /\+\+/)) ||
    (shows(source, /([.*])-+\1/) && shows(source, /^\| /)) ||
    (shows(source, BAR_POSTS.top) && shows(source, BAR_POSTS.inner)) ||
    // Some drawings have nothing where walls meet.
    (shows(source, /^-[- ]*-$/) && shows(source, /^\|.*[^|-].*\|/)),
  read: (source) => readingsOfDrawing(source, asciiStyle(asciiPost(source))),
  write: (target) => drawing(target, asciiPen("+", "E")),
};

export const micromouse: Drawn = {
  claims: (source) => shows(source, /^o[-–—]{2,}o|^o +o[-–—]{2,}o/i),
  read(source) {
    const reading = readDrawing(source, asciiStyle("oO"));
    return [{ ...reading, convention: micromouseEnds(reading.grid) }];
  },
  write: (target) => drawing(target, asciiPen("o", "G")),
};

export const box: Drawn = {
  claims: (source) => shows(source, /[\u2500-\u257f]/),
  read: (source) => readingsOfDrawing(source, BOX_STYLE),
  write(target) {
    const lines = drawing(target, BOX);
    // Box characters have no post along a straight wall, so a maze with few walls needs its size written above.
    const numbered = lines.map((text, number) => ({ number, text }));
    const seen = attempt(() => findLattice(numbered, BOX_STYLE));
    const showsItsCells = "across" in seen && seen.across === 4 && seen.down === 2;
    return showsItsCells ? lines : [`${target.maze.rows} x ${target.maze.cols}`, ...lines];
  },
};

export const underscore: Drawn = {
  claims: (source) => shows(source, /^[._][_. ]*_/) && shows(source, /\|/),
  read: (source) => [readDrawing(source, UNDERSCORE_STYLE)],
};

export const DRAWINGS: readonly Drawn[] = [box, micromouse, ascii, underscore];
