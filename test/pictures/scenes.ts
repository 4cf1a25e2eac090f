// Draws the mazes of shapes.ts as they reach people: printed, drawn by hand, on a worksheet, or photographed.
import { mix } from "../../src/draw/style.js";
import { chance } from "../support/mazes.js";
import { BLACK, channelsOf, image, WHITE } from "./images.js";

/** Lines, each as a list of points and a width in corridors, that stand for what a worksheet has round its maze. */
function worksheet({ reach }, random) {
  const scribble = (x, y, size, points) =>
    Array.from({ length: points }, () => [x + size * (random() - 0.5), y + size * (random() - 0.5)]);
  const title = Array.from({ length: 14 }, (_, i) =>
    scribble((i - 6.5) * reach * 0.13, -reach - 1.7, 0.7, 5),
  );
  const drawings = [-1, 1].map((side) => scribble(side * (reach + 1.9), side * reach * 0.5, 1.8, 25));
  const far = reach + 3.3;
  const frame = [
    [-far, -far],
    [far, -far],
    [far, far],
    [-far, far],
    [-far, -far],
  ];
  return [...title, ...drawings, frame];
}

/** Returns the picture, and `place`, which says where a point of the maze is in it. */
export function sceneOf(maze, style = {}) {
  const {
    pitch = 20,
    wall = 2,
    ink = BLACK,
    paper = WHITE,
    seed = 1,
    hand,
    photo,
    sheet,
    arrows,
    dots = [],
  } = style;
  const random = chance(seed);
  const paperReach = maze.reach + (style.margin ?? (sheet ? 4 : 2));
  const side = Math.ceil(2 * paperReach * pitch * (photo ? 1.5 : 1));
  const [turn, tiltX, tiltY] = photo
    ? [random() * 6, (random() - 0.5) * 0.3, (random() - 0.5) * 0.3]
    : [style.turn ?? 0, 0, 0];
  const [cos, sin] = [Math.cos(turn), Math.sin(turn)];
  const place = ([mazeX, mazeY]) => {
    const x = mazeX + (hand ? 0.13 * Math.sin(1.9 * mazeY + seed) + 0.3 * Math.sin(0.6 * mazeX) : 0);
    const y = mazeY + (hand ? 0.13 * Math.sin(2.3 * mazeX) + 0.3 * Math.sin(0.5 * mazeY + seed) : 0);
    const scale = pitch / (1 + (tiltX * x + tiltY * y) / paperReach);
    return [side / 2 + scale * (x * cos - y * sin), side / 2 + scale * (x * sin + y * cos)];
  };
  const corners = [
    [-1, -1],
    [1, -1],
    [1, 1],
    [-1, 1],
  ].map(([x, y]) => place([x * paperReach, y * paperReach]));
  const isOnPaper = (x, y) =>
    corners.every(([fromX, fromY], i) => {
      const [toX, toY] = corners[(i + 1) % 4];
      return (toX - fromX) * (y - fromY) > (toY - fromY) * (x - fromX);
    });
  const table = (x, y) =>
    mix(style.table ?? 0x8a5a30, BLACK, 0.2 + 0.2 * Math.sin(y / 3 + 2 * Math.sin(x / 40)));
  const picture = image(side, side, (x, y) => (photo && !isOnPaper(x, y) ? table(x, y) : paper));

  const blur = style.blur ?? (photo ? 2 : 1);
  const draw = (lines, width, color) => {
    const cover = new Map();
    for (const line of lines.map((points) => points.map(place))) {
      const half = (width / 2) * (hand ? 0.7 + 0.6 * random() : 1);
      for (let i = 1; i < line.length; i++) coverStroke(cover, side, line[i - 1], line[i], half, blur);
    }
    for (const [at, share] of cover) picture.pixels[at] = mix(picture.pixels[at], color, share);
  };
  // A pen is lifted a little early here and there, which leaves a crack where two walls should meet.
  const short = (line) => [
    line[0].map(
      (value, axis) =>
        value +
        ((line[1][axis] - value) * 0.17) / Math.hypot(line[1][0] - line[0][0], line[1][1] - line[0][1]),
    ),
    ...line.slice(1),
  ];
  const walls = maze.walls.map((line) => (hand && random() < 0.15 ? short(line) : line));
  if (style.trail) draw([maze.doors.map((line) => line[2])], pitch / 3, style.trail);
  if (style.ruled) {
    const rules = Array.from({ length: 60 }, (_, i) => [
      [-paperReach, i * 0.7 - 20],
      [paperReach, i * 0.7 - 20],
    ]);
    draw(rules, 1, style.ruled);
  }
  for (const [i, color] of [ink].flat().entries())
    draw(
      walls.filter((_, at) => at % [ink].flat().length === i),
      wall,
      color,
    );
  if (sheet) draw(worksheet(maze, random), 2, ink);
  for (const [i, color] of dots.entries()) {
    const end = maze.endsAt(-0.3)[i];
    const width = pitch * maze.room * (style.dotSize ?? 1);
    if (style.outline) draw([[end, end]], width + 4, ink);
    draw([[end, end]], width, color);
  }
  for (const end of arrows ? [0, 1] : []) {
    const at = (by) => maze.endsAt(by)[end];
    draw([[at(1.1), at(0)]], pitch / 8, ink);
    draw([[at(0), at(-0.1)]], pitch * 0.4, ink);
  }
  return { picture: photo ? photographed(picture, random) : picture, place };
}

function coverStroke(cover, side, [fromX, fromY], [toX, toY], half, blur) {
  const [across, down, reach] = [toX - fromX, toY - fromY, half + blur];
  const range = (a, b) => [
    Math.max(0, Math.floor(Math.min(a, b) - reach)),
    Math.min(side, Math.max(a, b) + reach),
  ];
  const [[left, right], [top, bottom]] = [range(fromX, toX), range(fromY, toY)];
  for (let y = top; y < bottom; y++) {
    for (let x = left; x < right; x++) {
      const along = Math.max(
        0,
        Math.min(1, ((x - fromX) * across + (y - fromY) * down) / (across ** 2 + down ** 2 || 1)),
      );
      const distance = Math.hypot(x - fromX - along * across, y - fromY - along * down);
      const share = Math.min(1, (2 * half) / blur, 0.5 + (half - distance) / blur);
      if (share > (cover.get(y * side + x) ?? 0)) cover.set(y * side + x, share);
    }
  }
}

/** Warm light that fades across the picture, a shadow with a sharp edge, a grey black, and noise. */
function photographed({ width, height, pixels }, random) {
  const [fade, shadow] = [random() * 7, random() * 7];
  const along = (angle, x, y) =>
    ((x - width / 2) * Math.cos(angle) + (y - height / 2) * Math.sin(angle)) / width;
  return image(width, height, (x, y) => {
    const shade = Math.max(0, Math.min(1, (along(shadow, x, y) - 0.1) * 150));
    const light = (0.72 + 0.45 * along(fade, x, y)) * (1 - 0.45 * shade);
    const noise = (random() + random() - 1) * 9;
    const [red, green, blue] = channelsOf(pixels[y * width + x]).map((value, i) =>
      Math.max(0, Math.min(255, (45 + 0.82 * value) * light * (1 - 0.07 * i) + noise)),
    );
    return (red << 16) | (green << 8) | blue;
  });
}

function crosses([a, b], [c, d]) {
  const side = (from, to, point) =>
    (to[0] - from[0]) * (point[1] - from[1]) > (to[1] - from[1]) * (point[0] - from[0]);
  return side(a, b, c) !== side(a, b, d) && side(c, d, a) !== side(c, d, b);
}

const strokesOf = (line) => line.slice(1).map((to, i) => [line[i], to]);

/** How many walls a traced route crosses, and how many doors of the true route it does not go through. */
export function faultsOf(maze, place, points) {
  const route = strokesOf(points);
  const isCrossed = (line) =>
    strokesOf(line.map(place)).some((stroke) => route.some((step) => crosses(step, stroke)));
  return {
    wallsCrossed: maze.walls.filter(isCrossed).length,
    // An end may lie in the first or the last doorway.
    doorsMissed: maze.doors.slice(1, -1).filter((door) => !isCrossed(door)).length,
  };
}
