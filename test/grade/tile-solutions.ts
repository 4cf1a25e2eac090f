// Assignments on tiles, one for each kind of answer, with a right solution to each.
import { readRubric } from "../../src/grade/assignment/rubric.js";

export async function assignmentOf(rubric, files = {}) {
  const read = async (path) => Buffer.from(files[path]);
  return (await readRubric(JSON.stringify({ version: 1, ...rubric }), read)).assignment;
}

const MOVES = "const MOVES = [[-1, 0], [0, 1], [1, 0], [0, -1]];";

export const TILE_STYLES = {
  boolean: {
    rubric: {
      tiles: { wall: "W", floor: ".", rows: "text" },
      promises: ["square"],
      functions: [{ call: "solve(maze)", returns: "boolean" }],
    },
    source: `function solve(text) {
  const maze = text.split("\\n").map((line) => line.split(""));
  const last = maze.length - 1;
  function visit(row, col) {
    if (row < 0 || col < 0 || row > last || col > last || maze[row][col] === "W") return false;
    if (row === last && col === last) return true;
    maze[row][col] = "W";
    return visit(row + 1, col) || visit(row, col + 1) || visit(row - 1, col) || visit(row, col - 1);
  }
  return visit(0, 0);
}`,
  },
  steps: {
    rubric: {
      tiles: { wall: 1, floor: 0 },
      exits: "other-border",
      functions: [{ call: "solve(maze, start_row, start_col)", returns: "steps", none: -1 }],
    },
    source: `${MOVES}
function solve(maze, top, left) {
  const rows = maze.length, cols = maze[0].length;
  const queue = [[top, left, 0]];
  maze[top][left] = 1;
  while (queue.length > 0) {
    const [row, col, steps] = queue.shift();
    for (const [down, right] of MOVES) {
      const r = row + down, c = col + right;
      if (r < 0 || r >= rows || c < 0 || c >= cols || maze[r][c] !== 0) continue;
      if (r === 0 || c === 0 || r === rows - 1 || c === cols - 1) return steps + 1;
      maze[r][c] = 1;
      queue.push([r, c, steps + 1]);
    }
  }
  return -1;
}`,
  },
  "cell-count": {
    rubric: {
      tiles: { wall: 0, floor: 1 },
      functions: [{ call: "solve(maze)", returns: "cell-count", none: 0 }],
    },
    source: `${MOVES}
function solve(maze) {
  const rows = maze.length, cols = maze[0].length;
  const far = maze.map((tiles) => tiles.map(() => 0));
  far[0][0] = 1;
  const queue = [[0, 0]];
  while (queue.length > 0) {
    const [row, col] = queue.shift();
    for (const [down, right] of MOVES) {
      const r = row + down, c = col + right;
      if (r >= 0 && r < rows && maze[r][c] === 1 && far[r][c] === 0) {
        far[r][c] = far[row][col] + 1;
        queue.push([r, c]);
      }
    }
  }
  return far[rows - 1][cols - 1];
}`,
  },
  cells: {
    rubric: {
      tiles: { wall: "#", floor: " ", start: "A", exit: "B", rows: "strings" },
      promises: ["walled"],
      functions: [{ call: "solve(maze)", returns: "cells", none: [] }],
    },
    source: `${MOVES}
function solve(maze) {
  const seen = new Set(), path = [];
  function visit(row, col) {
    if (maze[row][col] === "#" || seen.has(row + "," + col)) return false;
    seen.add(row + "," + col);
    path.push([row, col]);
    if (maze[row][col] === "B") return true;
    for (const [down, right] of MOVES) if (visit(row + down, col + right)) return true;
    path.pop();
    return false;
  }
  for (let row = 0; row < maze.length; row++) if (maze[row].indexOf("A") >= 0) visit(row, maze[row].indexOf("A"));
  return path;
}`,
  },
  directions: {
    rubric: {
      tiles: { wall: true, floor: false },
      functions: [
        {
          call: "solve(maze, start, exit)",
          returns: "directions",
          directions: ["U", "R", "D", "L"],
          shortest: true,
        },
      ],
    },
    source: `${MOVES}
function solve(maze, start, exit) {
  const rows = maze.length, cols = maze[0].length;
  const routes = new Map([[start[0] * cols + start[1], ""]]);
  const queue = [start];
  while (queue.length > 0) {
    const [row, col] = queue.shift();
    const route = routes.get(row * cols + col);
    if (row === exit[0] && col === exit[1]) return route;
    for (let side = 0; side < 4; side++) {
      const r = row + MOVES[side][0], c = col + MOVES[side][1];
      if (r < 0 || r >= rows || c < 0 || c >= cols || maze[r][c] || routes.has(r * cols + c)) continue;
      routes.set(r * cols + c, route + "URDL"[side]);
      queue.push([r, c]);
    }
  }
  return null;
}`,
  },
};
