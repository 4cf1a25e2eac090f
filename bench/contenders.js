// Each contender's `load(tiles)` builds its own natural input and returns:
//   ask(from, to)         the query, with its route
//   cells(answer, from)   the route as [row, col] points, or null. This is not timed.
//   clone()               only if a query spoils its grid, so that the next needs a fresh one
import EasyStar from "easystarjs";
import createPlanner from "l1-path-finder";
import ndarray from "ndarray";
import createGraph from "ngraph.graph";
import ngraphPath from "ngraph.path";
import PF from "pathfinding";
import { Maze, prepare, routeToCells, solve } from "wayout";

const routeCells = (route, from) =>
  route ? routeToCells(route, from).map(({ row, col }) => [row, col]) : null;

export function wayout(tiles) {
  const maze = Maze.fromTiles(tiles);
  return { ask: (start, to) => solve(maze, { start, exits: [to] }).route, cells: routeCells };
}

export function wayoutRouter(tiles) {
  const router = prepare(Maze.fromTiles(tiles));
  return { ask: router.route, distance: router.distance, cells: routeCells };
}

const pathfinding = (Finder) => (tiles) => {
  const original = new PF.Grid(tiles);
  const finder = new Finder({
    diagonalMovement: PF.DiagonalMovement.Never,
    heuristic: PF.Heuristic.manhattan,
  });
  let grid;
  return {
    clone() {
      grid = original.clone();
    },
    ask: (from, to) => finder.findPath(from.col, from.row, to.col, to.row, grid),
    cells: (path) => (path.length > 0 ? path.map(([x, y]) => [y, x]) : null),
  };
};

function easystar(tiles) {
  const finder = new EasyStar.js();
  finder.setGrid(tiles);
  finder.setAcceptableTiles([0]);
  finder.enableSync();
  return {
    ask(from, to) {
      let found;
      finder.findPath(from.col, from.row, to.col, to.row, (path) => {
        found = path;
      });
      finder.calculate();
      return found;
    },
    cells: (path) => path?.map(({ x, y }) => [y, x]) ?? null,
  };
}

const ngraph = (makeFinder) => (tiles) => {
  const graph = createGraph();
  const idOf = (row, col) => row * tiles[0].length + col;
  for (const [row, line] of tiles.entries()) {
    for (const [col, tile] of line.entries()) {
      if (tile === 1) continue;
      graph.addNode(idOf(row, col), { row, col });
      if (line[col - 1] === 0) graph.addLink(idOf(row, col), idOf(row, col - 1));
      if (tiles[row - 1]?.[col] === 0) graph.addLink(idOf(row, col), idOf(row - 1, col));
    }
  }
  const heuristic = (a, b) => Math.abs(a.data.row - b.data.row) + Math.abs(a.data.col - b.data.col);
  const finder = makeFinder(graph, { heuristic });
  return {
    ask: (from, to) => finder.find(idOf(from.row, from.col), idOf(to.row, to.col)),
    cells: (path) => (path.length > 0 ? path.map(({ data }) => [data.row, data.col]).reverse() : null),
  };
};

export function l1(tiles) {
  const planner = createPlanner(ndarray(Uint8Array.from(tiles.flat()), [tiles.length, tiles[0].length]));
  return {
    distance(from, to) {
      const steps = planner.search(from.row, from.col, to.row, to.col);
      return steps === Infinity ? null : steps;
    },
    ask(from, to) {
      const path = [];
      planner.search(from.row, from.col, to.row, to.col, path);
      return path;
    },
    cells: (path) =>
      path.length > 0
        ? Array.from({ length: path.length / 2 }, (_, at) => path.slice(2 * at, 2 * at + 2))
        : null,
  };
}

/** The peers that build no index. */
export const PLAIN_PEERS = {
  "pathfinding A*": pathfinding(PF.AStarFinder),
  "pathfinding JPS": pathfinding(PF.JumpPointFinder),
  "pathfinding BFS": pathfinding(PF.BreadthFirstFinder),
  easystarjs: easystar,
  "ngraph A*": ngraph(ngraphPath.aStar),
  "ngraph NBA*": ngraph(ngraphPath.nba),
};
