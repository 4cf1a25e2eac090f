import fc from "fast-check";
import { expect, test } from "vitest";
import { canEscape, escapeRoute, generate } from "../../src/index.js";
import { refusal } from "../support/mazes.js";
import { key, ORIGIN, referenceDistances } from "../support/reference.js";

const TEXTURES = ["backtracker", "wilson", "kruskal", "prim", "division"];
const anyShape = fc
  .record({
    rows: fc.integer({ min: 1, max: 14 }),
    cols: fc.integer({ min: 1, max: 14 }),
    seed: fc.nat(),
    texture: fc.constantFrom(...TEXTURES),
  })
  .filter(({ rows, cols }) => rows * cols > 1);
const passagesOf = (maze) =>
  maze
    .toPositions()
    .flat()
    .reduce((sum, cell) => sum + cell.east + cell.south, 0);

test.each(TEXTURES)("%s makes a perfect maze at every size, from (0,0) to the far corner", (texture) => {
  for (let rows = 1; rows <= 9; rows++) {
    for (let cols = rows === 1 ? 2 : 1; cols <= 9; cols++) {
      const maze = generate({ rows, cols, seed: rows * 31 + cols, texture });
      expect(referenceDistances(maze.toPositions(), [ORIGIN]).size).toBe(rows * cols);
      expect(passagesOf(maze)).toBe(rows * cols - 1);
      expect([maze.start, maze.exits]).toEqual([ORIGIN, [{ row: rows - 1, col: cols - 1 }]]);
    }
  }
});

test("Wilson's yields all 192 mazes of 3x3 about equally often", () => {
  const counts = new Map();
  for (let seed = 0; seed < 192 * 200; seed++) {
    const shape = generate({ rows: 3, cols: 3, seed, texture: "wilson" })
      .toPositions()
      .flat()
      .map((cell) => +cell.east + 2 * +cell.south)
      .join("");
    counts.set(shape, (counts.get(shape) ?? 0) + 1);
  }
  expect(counts.size).toBe(192);
  // With 191 degrees of freedom, a fair generator passes 257 one time in a thousand.
  expect([...counts.values()].reduce((sum, count) => sum + (count - 200) ** 2 / 200, 0)).toBeLessThan(257);
});

test("loops knock out exactly their share of the inner walls", () => {
  fc.assert(
    fc.property(anyShape, fc.constantFrom(0.1, 0.5, 1), (shape, loops) => {
      const { rows, cols } = shape;
      expect(passagesOf(generate({ ...shape, loops }))).toBe(
        rows * cols - 1 + Math.round(loops * (rows - 1) * (cols - 1)),
      );
    }),
  );
});

test("the farthest exits are the farthest cells, and ties go by reading order", () => {
  fc.assert(
    fc.property(anyShape, fc.constantFrom(0, 0.5), fc.integer({ min: 1, max: 4 }), (shape, loops, wanted) => {
      const exitCount = Math.min(wanted, shape.rows * shape.cols - 1);
      const maze = generate({ ...shape, loops, exitCount, placement: "farthest" });
      const steps = referenceDistances(maze.toPositions(), [ORIGIN]);
      const inOrder = maze.toPositions().flatMap((cells, row) => cells.map((_, col) => key({ row, col })));
      const farthest = inOrder.sort((a, b) => steps.get(b) - steps.get(a)).slice(0, exitCount);
      expect(maze.exits.map(key).sort()).toEqual(farthest.sort());
    }),
  );
});

test("there are as many exits as asked, never the start, and none in reach if so asked", () => {
  const placements = fc.constantFrom("corner", "farthest", "random");
  fc.assert(
    fc.property(
      anyShape,
      fc.constantFrom(0, 0.3, 1),
      placements,
      fc.nat(5),
      fc.boolean(),
      (shape, loops, placement, wanted, escapable) => {
        const exitCount = Math.min(wanted, shape.rows * shape.cols - 1);
        const maze = generate({ ...shape, loops, placement, exitCount, escapable });
        expect(maze.exits).toHaveLength(exitCount);
        expect(maze.exits).not.toContainEqual(ORIGIN);
        expect(canEscape(maze.toPositions())).toBe(escapable && exitCount > 0);
      },
    ),
  );
});

test.each([
  [{ rows: 0 }, "rows is 0"],
  [{ cols: 2.5 }, "cols is 2.5"],
  [{ rows: 1, cols: 1 }, "1x2 or larger"],
  [{ seed: undefined }, "seed is undefined"],
  [{ seed: 2 ** 32 }, "from 0 to 4294967295"],
  [{ texture: "toString" }, '"backtracker", "wilson"'],
  [{ loops: 2 }, "from 0 to 1"],
  [{ exitCount: 9 }, "from 0 to 8"],
  [{ rows: 1e5, cols: 1e5 }, "the limit is"],
])("%j is refused", async (change, words) => {
  expect((await refusal(() => generate({ rows: 3, cols: 3, seed: 1, ...change }))).message).toContain(words);
});

test("Wilson's refuses a side that would take minutes", async () => {
  const { code, message } = await refusal(() =>
    generate({ rows: 2, cols: 100_001, seed: 1, texture: "wilson" }),
  );
  expect([code, message]).toEqual(["too-large", expect.stringContaining("kruskal")]);
});

test("but a single corridor of any length is made at once", () => {
  expect(escapeRoute(generate({ rows: 1, cols: 500_000, seed: 1, texture: "wilson" }))).toHaveLength(499_999);
});
