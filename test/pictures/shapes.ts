// Mazes on round, hexagonal, triangular and square cells, as geometry with known answers. A corridor is about 1 wide.
import { chance } from "../support/mazes.js";

const upTo = (count) => Array.from({ length: count }, (_, i) => i);
const polygon = (x, y, radius, sides, turn) =>
  upTo(sides).map((i) => [
    x + radius * Math.cos(turn + (2 * Math.PI * i) / sides),
    y + radius * Math.sin(turn + (2 * Math.PI * i) / sides),
  ]);
const square = (x, y) => polygon(x, y, Math.SQRT1_2, 4, Math.PI / 4);
const pairs = (size) =>
  upTo(2 * size + 1).flatMap((a) => upTo(2 * size + 1).map((b) => [a - size, b - size]));

/** Each gives the cells as lists of corners. A round maze's corners are [radius, turns]. */
const CELLS = {
  square: (size) => pairs(size).map(([x, y]) => square(x, y)),
  // Its outline has a deep bay.
  horseshoe: (size) =>
    pairs(size)
      .filter(([x, y]) => Math.abs(x) > 2 || y > 1)
      .map(([x, y]) => square(x, y)),
  hexagonal: (size) =>
    pairs(size)
      .filter(([q, r]) => Math.abs(q + r) <= size)
      .map(([q, r]) =>
        polygon(1.2 * (q + r / 2), 0.6 * Math.sqrt(3) * r, 1.2 / Math.sqrt(3), 6, Math.PI / 6),
      ),
  triangular: (size) =>
    upTo(2 * size).flatMap((row) =>
      upTo(2 * row + 1).map((i) => {
        const height = 0.6 * Math.sqrt(3);
        const y = height * (row - size + (i % 2 ? 1 / 3 : 2 / 3));
        return polygon(0.6 * (i - row), y, (2 * height) / 3, 3, i % 2 ? Math.PI / 2 : -Math.PI / 2);
      }),
    ),
  round(size) {
    const countIn = (ring) => 6 * 2 ** Math.floor(Math.log2(Math.min(ring, size)));
    const rings = upTo(size).flatMap((i) => {
      const [count, outer] = [countIn(i + 1), countIn(i + 2) / countIn(i + 1)];
      return upTo(count).map((cell) => [
        [i + 1, (cell + 1) / count],
        [i + 1, cell / count],
        ...upTo(outer + 1).map((part) => [i + 2, (cell + part / outer) / count]),
      ]);
    });
    return [upTo(6).map((i) => [1, i / 6]), ...rings];
  },
};

const fromPolar = ([radius, turns]) => [
  radius * Math.cos(2 * Math.PI * turns),
  radius * Math.sin(2 * Math.PI * turns),
];
const mean = (points) =>
  [0, 1].map((axis) => points.reduce((sum, point) => sum + point[axis], 0) / points.length);

/**
 * A maze with one route. `ends` is "openings", "inside" (two cells of a closed maze) or "middle" (an opening, and the
 * first cell). With `sealed`, one door on the route is walled up. Returns polylines and points.
 */
export function shapedMaze(shape, { size = 6, seed = 1, ends = "openings", sealed = false } = {}) {
  const random = chance(seed);
  const place = shape === "round" ? fromPolar : (point) => point;
  const edges = new Map();
  const cells = CELLS[shape](size).map((corners) => {
    const cell = { edges: [], middle: mean(corners.map(place)) };
    for (const [i, from] of corners.entries()) {
      let to = corners[(i + 1) % corners.length];
      if (shape === "round" && from[1] - to[1] > 0.5) to = [to[0], to[1] + 1];
      const line = upTo(5).map((part) =>
        place(from.map((value, axis) => value + ((to[axis] - value) * part) / 4)),
      );
      const key = line[2].map((value) => Math.round(value * 100 + 0.123)).join();
      if (!edges.has(key)) edges.set(key, { line, cells: [] });
      edges.get(key).cells.push(cell);
      cell.edges.push(edges.get(key));
    }
    return cell;
  });
  const border = [...edges.values()].filter((edge) => edge.cells.length === 1);
  const apart = (a, b) => Math.hypot(a.line[2][0] - b.line[2][0], a.line[2][1] - b.line[2][1]);
  const any = (some) => some[Math.floor(random() * some.length)];
  // In a horseshoe both openings face the bay, which is the shortest way round the outside.
  const usable = border.filter(
    ({ line: [, , [x, y]] }) => shape !== "horseshoe" || (Math.abs(x) < 3 && Math.abs(y + 1) < 2),
  );
  const entrance = any(usable);
  const exit = any(usable.filter((edge) => apart(edge, entrance) > 4.5));

  const [first, last] = [entrance.cells[0], ends === "middle" ? cells[0] : exit.cells[0]];
  first.route = [];
  for (const stack = [first]; stack.length > 0; ) {
    const cell = stack.at(-1);
    const edge = any(cell.edges.filter((each) => each.cells.some((other) => !other.route)));
    if (!edge) stack.pop();
    else {
      const next = edge.cells.find((other) => other !== cell);
      [edge.isOpen, next.route] = [true, [...cell.route, edge]];
      stack.push(next);
    }
  }
  if (sealed) last.route[last.route.length >> 1].isOpen = false;
  [entrance.isOpen, exit.isOpen] = [ends !== "inside", ends === "openings"];
  const beyond = ({ line, cells: [{ middle }] }, by) => {
    const outwards = line[2].map((value, axis) => value - middle[axis]);
    return line[2].map((value, axis) => value + (by * outwards[axis]) / Math.hypot(...outwards));
  };
  const walls = [...edges.values()].filter(({ isOpen }) => !isOpen).map(({ line }) => line);
  return {
    walls,
    /** The width of the largest dot that fits in a cell. */
    room: { hexagonal: 1.1, triangular: 0.7 }[shape] ?? 1,
    doors: last.route.map(({ line }) => line),
    reach: Math.max(...walls.flat(2).map(Math.abs)),
    /** The two ends, moved so far out of their openings. */
    endsAt: (by = 0) => [
      entrance.isOpen ? beyond(entrance, by) : first.middle,
      exit.isOpen ? beyond(exit, by) : last.middle,
    ],
  };
}
