import { expect, test } from "vitest";
import { drawText } from "../../src/draw/index.js";
import { readMaze } from "../../src/formats/index.js";
import { distances, solve } from "../../src/index.js";
import { lines, SAMPLES } from "../support/files.js";
import { tiles } from "../support/mazes.js";

const { maze } = await readMaze(SAMPLES["plus, two wide"][0]);

test("a route is drawn in arrows, and the drawing reads back", async () => {
  const drawing = drawText(maze, { route: solve(maze).route });
  expect(drawing).toBe(
    lines("┌───┬───────┐", "│ S │ →   ↓ │", "│   ╵   ╷   │", "│ →   ↑ │ E │", "└───────┴───┘"),
  );
  expect((await readMaze(drawing)).maze.toPositions()).toEqual(maze.toPositions());
});

test("a wrong route stops at the wall that it hits", () => {
  expect(drawText(maze, { route: ["south", "east", "east", "east"] }).split("\n")[3]).toBe("│ →   • ✗ E │");
  expect(drawText(tiles("S.X/.#."), { route: ["east", "north"] })).toBe(
    lines("┌──✗ ──┐", "│S • E │", "│  ██  │", "└──────┘"),
  );
});

test("what can be reached is shaded", () => {
  expect(drawText(tiles("S.#.X"), { reachable: true }).split("\n")[1]).toBe("│S ░░██  E │");
});

test("distances are drawn as numbers", () => {
  expect(drawText(maze, { distances: distances(maze) }).split("\n")[3]).toBe("│ 4   3 │ E │");
});

test("colour is only there when asked for", () => {
  expect(drawText(maze, { color: true })).toContain("\x1b[1;32m S \x1b[0m");
  expect(drawText(maze)).not.toContain("\x1b");
});
