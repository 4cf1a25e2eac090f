// Queries with other units in the way.
import { TileMap } from "wayout/game";
import { seededRandom } from "../../dist/generate/random.js";
import { figure, meanAndRange, medianMs, printTable, requireRight } from "../measure.js";
import { withWalls } from "./changes.js";
import { isSameCost, rightCost, walkedCost } from "./check.js";
import { COSTS, spaced } from "./levels.js";

const UNITS = 50;

export function avoiding(levels) {
  const ratios = {};
  const table = levels.flatMap((level) =>
    ["plain", "patches"].map((costs) => {
      const rows = level[costs];
      const map = new TileMap(rows, { costs: COSTS, diagonals: true });
      const random = seededRandom(1);
      const free = rows.flatMap((row, y) => row.flatMap((id, x) => (id ? { x, y } : [])));
      const avoid = Array.from({ length: UNITS }, () => free[random(free.length)]);
      const isClear = ({ from, to }) =>
        !avoid.some(({ x, y }) => [from, to].some((end) => end.x === x && end.y === y));
      const row = { map: level.name, costs };
      for (const [length, all] of Object.entries({ short: level.short, long: spaced(level.long, 4) })) {
        const queries = all.filter(isClear);
        const ask = (options) => () => queries.map(({ from, to }) => map.path(from, to, options));
        const paths = ask({ avoid })();
        const isWrong = (query, at) =>
          !isSameCost(walkedCost(rows, true, query, paths[at]?.points), rightCost(rows, true, query));
        requireRight(
          withWalls(rows, avoid, () => queries.filter(isWrong).length),
          level.name,
        );
        const runs = length === "short" ? 21 : 3;
        const [without, around] = [{}, { avoid }].map(
          (options) => (1000 * medianMs(ask(options), runs)) / queries.length,
        );
        row[length] = `${figure(without)} / ${figure(around)}`;
        const kind = `${length}, ${costs}`;
        ratios[kind] = [...(ratios[kind] ?? []), around / without];
      }
      return row;
    }),
  );
  printTable(`An eight-way query with no avoided points / with ${UNITS} anywhere on the map (µs)`, table);
  for (const [kind, list] of Object.entries(ratios)) console.log(`With them, ${kind}: ${meanAndRange(list)}`);
}
