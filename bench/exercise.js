// The exercise's own call, on a list of lists. wayout checks every cell first, and the textbook checks nothing.
import { escapeRoute, generate } from "wayout";
import { figure, printTable, requireRight, timed } from "./measure.js";

const MAZES = 200;
const ROUNDS = 15;
const STEPS = [
  ["north", -1, 0],
  ["east", 0, 1],
  ["south", 1, 0],
  ["west", 0, -1],
];

/** Breadth-first as it is usually taught: a queue of cells, and a table of how each was reached. */
function textbook(maze) {
  const cameBy = maze.map((row) => row.map(() => undefined));
  const queue = [[0, 0]];
  cameBy[0][0] = null;
  for (const [row, col] of queue) {
    if (maze[row][col].exit) {
      const route = [];
      for (let [r, c] = [row, col]; cameBy[r][c]; ) {
        const [direction, down, across] = cameBy[r][c];
        route.push(direction);
        r -= down;
        c -= across;
      }
      return route.reverse();
    }
    for (const step of STEPS) {
      const [r, c] = [row + step[1], col + step[2]];
      if (!maze[row][col][step[0]] || cameBy[r][c] !== undefined) continue;
      cameBy[r][c] = step;
      queue.push([r, c]);
    }
  }
}

/** The same as an expert would write it: flat arrays, and a line for each direction. */
function tuned(maze) {
  const cols = maze[0].length;
  const cameBy = new Uint8Array(maze.length * cols);
  const queue = [0];
  const reach = (next, side) => {
    if (cameBy[next]) return;
    cameBy[next] = side + 1;
    queue.push(next);
  };
  cameBy[0] = 1;
  for (let head = 0; head < queue.length; head++) {
    let at = queue[head];
    const position = maze[Math.floor(at / cols)][at % cols];
    if (position.exit) {
      const route = [];
      while (at !== 0) {
        const step = STEPS[cameBy[at] - 1];
        route.push(step[0]);
        at -= step[1] * cols + step[2];
      }
      return route.reverse();
    }
    if (position.north) reach(at - cols, 0);
    if (position.east) reach(at + 1, 1);
    if (position.south) reach(at + cols, 2);
    if (position.west) reach(at - 1, 3);
  }
}

const SET_UPS = {
  perfect: {},
  "with loops": { loops: 0.2 },
  "open room": { loops: 1 },
  "one exit anywhere": { texture: "wilson", placement: "random" },
  "three exits anywhere": { texture: "wilson", placement: "random", exitCount: 3 },
};

export function exercise() {
  const rows = [8, 32].flatMap((size) =>
    Object.entries(SET_UPS).map(([name, options]) => {
      const mazes = Array.from({ length: MAZES }, (_, seed) =>
        generate({ rows: size, cols: size, seed, ...options }).toPositions(),
      );
      requireRight(mazes.filter((maze) => escapeRoute(maze).length !== textbook(maze).length).length, name);
      const solvers = [escapeRoute, textbook, tuned];
      const best = solvers.map(() => Infinity);
      for (let round = 0; round < ROUNDS; round++) {
        for (const [at, solver] of solvers.entries())
          best[at] = Math.min(best[at], timed(() => mazes.map((maze) => solver(maze))).ms);
      }
      return {
        maze: `${size}x${size}, ${name}`,
        "escapeRoute (µs)": figure((1000 * best[0]) / MAZES),
        "lead over the textbook": `${figure(best[1] / best[0])}x`,
        "over the tuned one": `${figure(best[2] / best[0])}x`,
      };
    }),
  );
  printTable("escapeRoute on a list of lists, against breadth-first searches that check nothing", rows);
}
