// Maps that change between queries.
import { TileMap } from "wayout/game";
import { figure, median, printTable, requireRight, timed } from "../measure.js";
import { isSameCost, reachable, rightCost, walkedCost } from "./check.js";
import { easystarjs, wayout } from "./contenders.js";
import { COSTS, spaced, WALL } from "./levels.js";

const ROUNDS = 9;

/** The mean microseconds of `action` on each item, in the median round. Its first round's results are checked. */
function measure(items, action, isRight, rounds = ROUNDS) {
  const runs = Array.from({ length: rounds }, () => timed(() => items.map(action)));
  const wrong = runs[0].result.filter((result, at) => !isRight(result, items[at])).length;
  return { microseconds: (1000 * median(runs.map(({ ms }) => ms))) / items.length, wrong };
}

function checked({ microseconds, wrong }, name) {
  requireRight(wrong, name);
  return figure(microseconds);
}

/** Runs `action` with walls at these points of `rows`, and then puts the old tiles back. */
export function withWalls(rows, points, action) {
  const before = points.map(({ x, y }) => rows[y][x]);
  for (const { x, y } of points) rows[y][x] = WALL;
  const result = action();
  for (const [at, { x, y }] of points.entries()) rows[y][x] = before[at];
  return result;
}

/** A wall appears in the middle of a short path, the path is asked for again, and the wall goes. */
export function changes(levels) {
  const table = levels.flatMap((level) =>
    ["plain", "patches"].map((costs) => {
      const rows = level[costs];
      const ours = wayout(rows, true);
      const moves = spaced(level.short, 100).map((query) => {
        const { points } = ours.ask(query.from, query.to);
        const wall = points[points.length >> 1];
        return { ...query, wall, right: withWalls(rows, [wall], () => rightCost(rows, true, query)) };
      });
      // A wall that cuts the goal off, or forces a long way round, does not leave a short query.
      const short = moves.filter(({ right, ...query }) => right < 3 * rightCost(rows, true, query));
      // In a maze without loops every such wall does, so there the path stops just before the wall.
      const items = short.length > 0 ? short : moves.map((move) => stoppingShort(ours, rows, move));
      const isRight = (contender) => (answer, move) =>
        isSameCost(
          withWalls(rows, [move.wall], () => walkedCost(rows, true, move, contender.points(answer))),
          move.right,
        );
      const around = (contender, action) => (move) => {
        contender.set(move.wall, WALL);
        const answer = action(move.from, move.to);
        contender.set(move.wall, rows[move.wall.y][move.wall.x]);
        return answer;
      };
      const theirs = easystarjs(rows, true);
      const both = (contender) =>
        measure(items, around(contender, contender.ask), isRight(contender), 3 * ROUNDS);
      return {
        map: level.name,
        costs,
        "set, path, set": checked(both(ours), level.name),
        "the two sets alone": figure(measure(items, around(ours, Boolean), Boolean, 3 * ROUNDS).microseconds),
        easystarjs: figure(both(theirs).microseconds),
      };
    }),
  );
  printTable("Adding a wall, asking for a short eight-way path, and removing the wall (µs)", table);
}

function stoppingShort(contender, rows, { from, wall }) {
  const to = contender.ask(from, wall).points.at(-2);
  return { from, to, wall, right: withWalls(rows, [wall], () => rightCost(rows, true, { from, to })) };
}

/** One tile is walled in by `set`, and far tiles then ask for it, or it for them. */
export function cutOff(levels) {
  const table = levels.map(({ name, patches: rows, long }) => {
    const cell = long.at(-1).to;
    const ring = [-1, 0, 1]
      .flatMap((dy) => [-1, 0, 1].map((dx) => ({ x: cell.x + dx, y: cell.y + dy })))
      .filter(({ x, y }) => rows[y]?.[x] && (x !== cell.x || y !== cell.y));
    const far = long.map(({ from }) => from).filter(({ x, y }) => Math.hypot(x - cell.x, y - cell.y) > 2);
    const map = new TileMap(rows, { costs: COSTS, diagonals: true });
    const shut = () => {
      for (const point of ring) map.set(point, WALL);
    };
    const reopenAndShut = () => {
      for (const point of ring) map.set(point, rows[point.y][point.x]);
      shut();
    };
    const isNull = (answer) => answer === null;
    const ours = (before, ask) => {
      const action = (point) => {
        before();
        return ask(point);
      };
      return checked(measure(far, action, isNull), name);
    };
    shut();
    const row = {
      map: name,
      "goal shut in": ours(Boolean, (from) => map.path(from, cell)),
      "goal, just shut": ours(reopenAndShut, (from) => map.path(from, cell)),
      "start, just shut": ours(reopenAndShut, (to) => map.path(cell, to)),
    };
    return withWalls(rows, ring, () => {
      const [theirs, [from]] = [easystarjs(rows, true), far];
      const gap = ({ x, y }) => Math.hypot(x - cell.x, y - cell.y);
      const nearest = reachable(rows, true, from)
        .map((tile) => ({ gap: gap(tile), cost: tile.cost }))
        .reduce((a, b) => ((a.gap - b.gap || a.cost - b.cost) <= 0 ? a : b));
      const isNearest = ({ points }) =>
        gap(points.at(-1)) === nearest.gap &&
        isSameCost(walkedCost(rows, true, { from, to: points.at(-1) }, points), nearest.cost);
      return {
        ...row,
        "with closest": checked(
          measure([from], () => map.path(from, cell, { closest: true }), isNearest),
          name,
        ),
        easystarjs: figure(measure([from], () => theirs.ask(from, cell), isNull, 3).microseconds),
      };
    });
  });
  printTable('A query that has no path, eight-way on terrain (µs). "Just shut" includes the sets.', table);
}
