import { Maze, prepare, solve } from "wayout";
import { generatedMap, noEscapeMap, tilesFrom } from "./maps.js";
import { figure, medianMs, plainFlood, printTable, requireRight, timed } from "./measure.js";

const SIZE = 512;

/** The shapes that could go badly, each against a plain flood of the same map. */
export function worstCases() {
  const rows = [];
  const add = (name, { tiles, queries: [{ from }] }, pickExits) => {
    const flat = Uint8Array.from(tiles.flat());
    const steps = plainFlood(flat, SIZE, from);
    const exits = pickExits(steps);
    const maze = Maze.fromTiles(tiles, {
      start: from,
      exits: exits.map((at) => ({ row: Math.floor(at / SIZE), col: at % SIZE })),
    });
    requireRight(Number((solve(maze).steps ?? -1) !== Math.min(...exits.map((at) => steps[at]))), name);
    const [ours, flood] = [() => solve(maze), () => plainFlood(flat, SIZE, from)].map((action) =>
      medianMs(action, 41),
    );
    rows.push({
      case: name,
      "solve (ms)": figure(ours),
      "plain flood (ms)": figure(flood),
      ratio: figure(ours / flood),
    });
  };
  const farthest = (steps) => [...steps.keys()].sort((a, b) => steps[b] - steps[a]).slice(0, 10_000);
  for (const shape of ["perfect", "obstacles", "empty"])
    add(`10,000 far exits, ${shape}`, generatedMap(shape, SIZE, 1), farthest);
  const walledIn = () => [SIZE * SIZE - 1];
  add("no escape, obstacles", noEscapeMap(SIZE, 1), walledIn);
  for (const shape of ["perfect", "empty"]) {
    const map = generatedMap(shape, SIZE, 1);
    [map.tiles[SIZE - 1][SIZE - 1], map.tiles[SIZE - 2][SIZE - 1], map.tiles[SIZE - 1][SIZE - 2]] = [0, 1, 1];
    add(`no escape, ${shape}`, map, walledIn);
  }
  printTable("Hard shapes, 512x512", rows);
  printTable(
    "Preparing a diagonal band, whose corners nearly all see each other",
    [100, 200, 400, 800, 1600].map(band),
  );
}

function band(size) {
  const maze = Maze.fromTiles(tilesFrom(size, size, (row, col) => Math.abs(row - col) > size / 4));
  const { result: router, ms } = timed(() => prepare(maze));
  const across = () => router.distance({ row: 0, col: 0 }, { row: size - 1, col: size - 1 });
  requireRight(Number(across() !== 2 * size - 2), "the band");
  return { size, "prepare (ms)": figure(ms), "end to end (µs)": figure(1000 * medianMs(across, 41)) };
}
