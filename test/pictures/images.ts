// Pictures made by the tests. An image is { width, height, pixels }, with a 0xRRGGBB number for each pixel.
import { decode, encode } from "fast-png";
import jpeg from "jpeg-js";
import { drawPng } from "../../src/draw/index.js";
import { generate } from "../../src/index.js";

export const [BLACK, WHITE] = [0x000000, 0xffffff];

export const channelsOf = (color) => [color >> 16, (color >> 8) & 255, color & 255];

export function image(width, height, colorAt) {
  const pixels = new Int32Array(width * height).map((_, at) => colorAt(at % width, Math.floor(at / width)));
  return { width, height, pixels };
}

export const patch = (width, height, color) => image(width, height, () => color);

export const pixelAt = ({ width, height, pixels }, x, y) =>
  x >= 0 && y >= 0 && x < width && y < height ? pixels[y * width + x] : undefined;

export function fromPng(bytes) {
  const { width, height, data } = decode(bytes);
  return image(width, height, (x, y) => {
    const at = 3 * (y * width + x);
    return (data[at] << 16) | (data[at + 1] << 8) | data[at + 2];
  });
}

export const drawn = async (maze, options = {}) => fromPng(await drawPng(maze, options));

function rgba({ width, height, pixels }) {
  const data = new Uint8Array(4 * pixels.length);
  const view = new DataView(data.buffer);
  for (let at = 0; at < pixels.length; at++) view.setInt32(4 * at, (pixels[at] << 8) | 255);
  return { width, height, data };
}

export const toPng = (picture) => encode(rgba(picture), { zlib: { level: 1 } });
export const toJpeg = (picture, quality) => jpeg.encode(rgba(picture), quality).data;

/** Each new pixel is the mean of nine points of the old picture, which blurs as a smooth resize does. */
export function scaled(picture, across, down = across) {
  const [width, height] = [Math.round(picture.width * across), Math.round(picture.height * down)];
  return image(width, height, (x, y) => {
    let [red, green, blue] = [0, 0, 0];
    for (let point = 0; point < 9; point++) {
      const oldX = Math.floor(((x + ((point % 3) + 0.5) / 3) * picture.width) / width);
      const oldY = Math.floor(((y + (Math.floor(point / 3) + 0.5) / 3) * picture.height) / height);
      const color = picture.pixels[oldY * picture.width + oldX];
      red += color >> 16;
      green += (color >> 8) & 255;
      blue += color & 255;
    }
    return ((red / 9) << 16) | ((green / 9) << 8) | (blue / 9);
  });
}

export const padded = (picture, [top, right, bottom, left], color = WHITE) =>
  image(
    left + picture.width + right,
    top + picture.height + bottom,
    (x, y) => pixelAt(picture, x - left, y - top) ?? color,
  );

export const pasted = (under, over, left, top) =>
  image(under.width, under.height, (x, y) => pixelAt(over, x - left, y - top) ?? pixelAt(under, x, y));

export const recolored = (picture, colors) => ({
  ...picture,
  pixels: picture.pixels.map((color) => colors[color] ?? color),
});

/** A maze whose ends can be gaps: in at the top, and out at the bottom. */
export const gapMaze = (rows, cols, seed) =>
  generate({ rows, cols, seed }).with({
    start: { row: 0, col: seed % cols },
    exits: [{ row: rows - 1, col: (seed >> 3) % cols }],
  });

/** Such a maze as other programs draw it: black lines, no margin and no marks. `wall` 1, `pitch` 2 gives tiles. */
export function plain(maze, { pitch = 12, wall = 2, gaps = true } = {}) {
  return image(Math.round(maze.cols * pitch + wall), Math.round(maze.rows * pitch + wall), (x, y) => {
    const cell = { row: Math.floor((y + 0.5) / pitch), col: Math.floor((x + 0.5) / pitch) };
    const [onLevel, onUpright] = [(y + 0.5) % pitch < wall, (x + 0.5) % pitch < wall];
    if (onLevel === onUpright) return onLevel ? BLACK : WHITE;
    const gapCol = { 0: maze.start.col, [maze.rows]: maze.exits[0].col }[cell.row];
    const isGap = gaps && onLevel && cell.col === gapCol;
    return isGap || maze.canMove(cell, onLevel ? "north" : "west") ? WHITE : BLACK;
  });
}

/** All that a maze is, for comparing two. */
export const factsOf = (maze) => ({
  start: maze.start,
  exits: maze.exits,
  cells: maze
    .toPositions()
    .map((cells, row) =>
      cells.map(({ east, south }, col) => (maze.isSolid({ row, col }) ? "#" : +east + 2 * +south)).join(""),
    ),
});

/** The same for a picture that is read a pixel for each tile. */
export const solidsOf = (maze) =>
  image(maze.cols, maze.rows, (col, row) => (maze.isSolid({ row, col }) ? BLACK : WHITE));

export const mapOf = (...rows) =>
  image(
    rows[0].length,
    rows.length,
    (x, y) => ({ "#": BLACK, S: 0x10b030, E: 0xff0000 })[rows[y][x]] ?? WHITE,
  );
export const wallsOf = (map) => ({
  ...map,
  pixels: map.pixels.map((color) => (color === BLACK ? BLACK : WHITE)),
});
export function ruled(map, { size = 24, line = 2, lineColor = BLACK, wall = BLACK }) {
  return image(map.width * size + line, map.height * size + line, (x, y) => {
    const color = pixelAt(map, Math.floor(x / size), Math.floor(y / size));
    return x % size < line || y % size < line ? lineColor : color === BLACK ? wall : color;
  });
}

/** With a black line through the middles of some cells. */
export function withLineThrough(picture, cells, pitch, width) {
  const pixels = picture.pixels.slice();
  for (const [i, to] of cells.slice(1).entries()) {
    const [[top, bottom], [left, right]] = ["row", "col"].map((axis) =>
      [Math.min, Math.max].map((end) => (end(cells[i][axis], to[axis]) + 0.5) * pitch),
    );
    for (let y = top; y < bottom + width; y++)
      pixels.fill(BLACK, y * picture.width + left, y * picture.width + right + width);
  }
  return { ...picture, pixels };
}
