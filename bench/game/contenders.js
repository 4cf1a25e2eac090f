// Each contender's `load(rows, diagonals)` returns:
//   ask(from, to)     the query, with its path
//   points(answer)    the path as a list of { x, y }, or null. This is not timed.
//   set(point, id)    changes a tile
//   clone()           only if a query spoils its grid, so that the next needs a fresh one. This is not timed.
import EasyStar from "easystarjs";
import PF from "pathfinding";
import { TileMap } from "wayout/game";
import { COSTS, WALL } from "./levels.js";

export function wayout(rows, diagonals) {
  const map = new TileMap(rows, { costs: COSTS, diagonals });
  return {
    prepare: () => map.prepare(),
    ask: (from, to) => map.path(from, to),
    points: (path) => path?.points ?? null,
    set: (point, id) => map.set(point, id),
  };
}

export function easystarjs(rows, diagonals) {
  const grid = rows.map((row) => [...row]);
  const finder = new EasyStar.js();
  finder.setGrid(grid);
  // It looks through this list at every step, so it gets only the ids that are in use.
  finder.setAcceptableTiles([...new Set(rows.flat())].filter((id) => id !== WALL));
  for (const [id, cost] of Object.entries(COSTS)) finder.setTileCost(Number(id), cost);
  if (diagonals) finder.enableDiagonals();
  finder.disableCornerCutting();
  finder.enableSync();
  let found;
  const keep = (path) => {
    found = path;
  };
  return {
    ask(from, to) {
      finder.findPath(from.x, from.y, to.x, to.y, keep);
      finder.calculate();
      return found;
    },
    points: (path) => path,
    set({ x, y }, id) {
      grid[y][x] = id;
    },
  };
}

/** PathFinding.js has no costs, so it runs only with diagonals at one cost. */
const pathfinding = (Finder) => (rows) => {
  const original = new PF.Grid(rows.map((row) => row.map((id) => Number(id === WALL))));
  const finder = new Finder({
    diagonalMovement: PF.DiagonalMovement.OnlyWhenNoObstacles,
    heuristic: PF.Heuristic.octile,
  });
  let fresh;
  return {
    ask: (from, to) => finder.findPath(from.x, from.y, to.x, to.y, fresh),
    points: (path) => (path.length > 0 ? path.map(([x, y]) => ({ x, y })) : null),
    clone() {
      fresh = original.clone();
    },
  };
};

export const PATHFINDING = {
  "pathfinding A*": pathfinding(PF.AStarFinder),
  "pathfinding JPS": pathfinding(PF.JumpPointFinder),
};
