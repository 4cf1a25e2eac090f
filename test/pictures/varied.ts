// Mazes of cells in the styles that programs draw them in, and a judge of how each is read.
import { withSettings } from "../../src/formats/options.js";
import { openMaze } from "../../src/formats/read.js";
import { MazeError, solve } from "../../src/index.js";
import { chance, pick } from "../support/mazes.js";
import {
  BLACK,
  gapMaze,
  image,
  padded,
  pasted,
  patch,
  pixelAt,
  plain,
  recolored,
  toJpeg,
  toPng,
  WHITE,
} from "./images.js";

const PALETTES = [
  { wall: BLACK, floor: WHITE },
  { wall: 0x203070, floor: 0xf4efe0 },
  { wall: WHITE, floor: BLACK },
  { wall: 0x909090, floor: 0x181820 },
];
const MARKS = [
  [0x10b030, 0xe02020],
  [0xe02020, 0x10b030],
  [0xff9000, 0xd020d0],
];

/** The steps between two tiles of a picture with a pixel for each, by a search of its own. */
function stepsIn(tiles, [from, to]) {
  const steps = new Map([[`${from}`, 0]]);
  for (const [place, count] of steps) {
    const [x, y] = place.split(",").map(Number);
    for (const next of [
      [x + 1, y],
      [x - 1, y],
      [x, y + 1],
      [x, y - 1],
    ])
      if (pixelAt(tiles, ...next) === WHITE && !steps.has(`${next}`)) steps.set(`${next}`, count + 1);
  }
  return steps.get(`${to}`);
}

/** Scattered blocks. Each edge has one or an end, since nothing else could show where the map stops. */
function openMap(width, height, random) {
  const map = image(width, height, (x, y) =>
    random() < 0.3 && x + y > 1 && x + y < width + height - 3 ? BLACK : WHITE,
  );
  return {
    picture: map,
    ends: [
      [0, 0],
      [width - 1, height - 1],
    ],
  };
}

export function variedPicture(seed) {
  const random = chance(seed);
  const between = (least, most) => least + Math.floor(random() * (most - least + 1));
  const style = {
    kind: pick(random, ["tiles with gaps", "marked tiles", "open map", "lines with gaps", "marked lines"]),
    ...pick(random, PALETTES),
    margin: pick(random, ["none", "floor", "floor", "wall", "strip"]),
    size: between(8, 14),
    isJpeg: random() < 0.25,
  };
  const { kind, size } = style;
  const maze = gapMaze(between(4, 7), between(4, 8), between(0, 9999));
  const [hasGaps, isLines] = [kind.endsWith("gaps"), kind.includes("lines")];
  const cells = [maze.start, maze.exits[0]];
  const truth =
    kind === "open map"
      ? openMap(between(6, 12), between(5, 9), random)
      : {
          picture: plain(maze, { pitch: 2, wall: 1, gaps: hasGaps }),
          ends: cells.map(({ row, col }, i) => [2 * col + 1, 2 * row + 1 + (hasGaps ? 2 * i - 1 : 0)]),
        };
  const { width, height } = truth.picture;
  const bare = isLines
    ? plain(maze, { pitch: 2 * size, wall: 2, gaps: hasGaps })
    : image(width * size, height * size, (x, y) =>
        pixelAt(truth.picture, Math.floor(x / size), Math.floor(y / size)),
      );
  let picture = recolored(bare, { [BLACK]: style.wall, [WHITE]: style.floor });
  for (const [i, color] of hasGaps ? [] : pick(random, MARKS).entries()) {
    const [x, y] = truth.ends[i].map((at) => at * size - (isLines ? (size >> 1) - 1 : 0));
    picture = pasted(picture, patch(size, size, color), x, y);
  }
  // A band in the colour of thin walls would shut their gaps for good.
  const band = isLines && hasGaps && style.margin !== "none" ? "floor" : style.margin;
  const depth = pick(random, [size, 2 * size, between(3, 30)]);
  const sides = [0, 1, 2, 3].map((side) => (band === "none" || (band === "strip" && side > 0) ? 0 : depth));
  picture = padded(picture, sides, band === "floor" ? style.floor : style.wall);
  // Nothing tells a band of wall round a map from an outer wall.
  const ring = kind === "open map" && band === "wall" ? 2 : 0;
  return {
    style: { ...style, depth },
    picture,
    file: style.isJpeg ? toJpeg(picture, 90) : toPng(picture),
    right: isLines
      ? { rows: maze.rows, cols: maze.cols, steps: solve(maze).steps }
      : { rows: height + ring, cols: width + ring, steps: stepsIn(truth.picture, truth.ends) },
  };
}

/** "right", "asked" if one of a question's choices gives the right answer, "refused", or what was read wrongly. */
export async function verdictOn({ file, right }, options = {}) {
  try {
    const { maze } = await openMaze(file, options, { ends: "needed" });
    const got = { rows: maze.rows, cols: maze.cols, steps: solve(maze).steps };
    return JSON.stringify(got) === JSON.stringify(right) ? "right" : `misread as ${JSON.stringify(got)}`;
  } catch (error) {
    if (!(error instanceof MazeError)) throw error;
    const choices = error.advice.filter(({ label }) => label);
    if (choices.length === 0) return "refused";
    if (Object.keys(options).length > 0) return "asked twice";
    const verdicts = [];
    for (const choice of choices)
      verdicts.push(await verdictOn({ file, right }, withSettings({}, choice.options)));
    if (verdicts.includes("asked twice")) return "asked twice";
    return verdicts.includes("right") ? "asked" : `no right choice in ${error.message}`;
  }
}
