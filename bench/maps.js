// Seeded maps, as rows of 0 (floor) and 1 (wall), which every pathfinder here can take.
import { readFileSync } from "node:fs";
import { basename } from "node:path";
import { distances, generate, Maze } from "wayout";
import { readMaze } from "wayout/formats";
import { readQueries } from "../dist/formats/kinds/queries.js";
import { seededRandom } from "../dist/generate/random.js";

export const tilesFrom = (rows, cols, isWall) =>
  Array.from({ length: rows }, (_, row) =>
    Array.from({ length: cols }, (_, col) => (isWall(row, col) ? 1 : 0)),
  );

/** A generated maze as tiles, with walls one tile thick and corridors `width` wide. */
function corridors(size, seed, { width = 1, doorWidth = width, ...options } = {}) {
  const pitch = width + 1;
  const cells = Math.floor(size / pitch);
  const maze = generate({ rows: cells, cols: cells, seed, ...options });
  const inDoor = (offset) => Math.abs((offset % pitch) - (width - 1) / 2) <= doorWidth / 2 - 0.5;
  return tilesFrom(size, size, (row, col) => {
    const cell = { row: Math.floor(row / pitch), col: Math.floor(col / pitch) };
    const [onSouth, onEast] = [row % pitch === width, col % pitch === width];
    if (maze.isSolid(cell) || (onSouth && onEast)) return true;
    if (onSouth) return !(maze.canMove(cell, "south") && inDoor(col));
    return onEast && !(maze.canMove(cell, "east") && inDoor(row));
  });
}

function obstacles(size, seed) {
  const random = seededRandom(seed);
  return tilesFrom(size, size, () => random(4) === 0);
}

export const SHAPES = {
  perfect: (size, seed) => corridors(size, seed),
  loops: (size, seed) => corridors(size, seed, { loops: 0.1 }),
  obstacles,
  empty: (size) => tilesFrom(size, size, () => false),
  "wide corridors": (size, seed) => corridors(size, seed, { width: 7 }),
  rooms: (size, seed) => corridors(size, seed, { width: 15, doorWidth: 1, loops: 0.6, texture: "kruskal" }),
};

/** Random pairs of floor tiles that are joined. */
function pairsOn(tiles, count, seed) {
  const maze = Maze.fromTiles(tiles);
  const random = seededRandom(seed);
  const anyCell = () => ({ row: random(maze.rows), col: random(maze.cols) });
  let field;
  do {
    const hub = anyCell();
    if (!maze.isSolid(hub)) field = distances(maze, { from: [hub] });
  } while (!field || field.maxDistance < maze.rows / 2);
  const joinedCell = () => {
    for (;;) {
      const cell = anyCell();
      if (field.distance(cell) !== null) return cell;
    }
  };
  // Peers differ in what they return for a route of no steps, so there is none.
  const pairs = Array.from({ length: 2 * count + 4 }, () => ({ from: joinedCell(), to: joinedCell() }));
  return pairs.filter(({ from, to }) => from.row !== to.row || from.col !== to.col).slice(0, count);
}

export function generatedMap(name, size, queryCount, seed = 1) {
  const tiles = SHAPES[name](size, seed);
  return { name, tiles, queries: pairsOn(tiles, queryCount, seed) };
}

/** The obstacles map with one goal walled in. */
export function noEscapeMap(size, queryCount) {
  const { tiles, queries } = generatedMap("obstacles", size, queryCount);
  const to = { row: size - 1, col: size - 1 };
  [tiles[size - 1][size - 1], tiles[size - 2][size - 1], tiles[size - 1][size - 2]] = [0, 1, 1];
  return { name: "no escape", tiles, queries: queries.map(({ from }) => ({ from, to })) };
}

const MOST_QUERIES = 2000;

/** A MovingAI map, with evenly spaced queries from the `.scen` file beside it. */
export async function movingAiMap(path) {
  const { maze } = await readMaze(readFileSync(path));
  const tiles = tilesFrom(maze.rows, maze.cols, (row, col) => maze.isSolid({ row, col }));
  const all = [...(await readQueries(readFileSync(`${path}.scen`), maze))];
  const queries = all.filter((_, at) => at % Math.ceil(all.length / MOST_QUERIES) === 0);
  return { name: basename(path, ".map"), tiles, queries };
}
