import fc from "fast-check";
import { expect, test } from "vitest";
import { readMaze, writeMaze } from "../../src/formats/index.js";
import { generate, Maze, solve } from "../../src/index.js";
import { anyMaze, floorCells } from "../support/mazes.js";

const passages = (maze) => maze.toPositions().map((row) => row.map((cell) => +cell.east + 2 * +cell.south));
const everything = (maze) => ({ ...maze, passages: passages(maze), floor: floorCells(maze) });
const onNote = () => {};
const withExits = (most) => anyMaze(most).filter((maze) => maze.exits.length > 0);

async function roundTrip(maze, format, options = {}) {
  const read = await readMaze(await writeMaze(maze, format, options));
  expect(read.format).toBe(format);
  return read.maze;
}

/** What each format promises to keep, tried on this many mazes. */
export function testRoundTrips(numRuns) {
  test("our JSON keeps everything", async () => {
    await fc.assert(
      fc.asyncProperty(anyMaze(), fc.boolean(), async (original, hasStart) => {
        const maze = hasStart ? original : original.with({ start: null });
        expect(everything(await roundTrip(maze, "json"))).toEqual(everything(maze));
      }),
      { numRuns },
    );
  });

  test.each(["ascii", "box", "micromouse"])("%s keeps walls, solid cells and ends", async (format) => {
    await fc.assert(
      fc.asyncProperty(
        withExits(),
        async (maze) => void expect(everything(await roundTrip(maze, format))).toEqual(everything(maze)),
      ),
      { numRuns },
    );
  });

  test.each(["num", "pyamaze"])("%s keeps the passages", async (format) => {
    await fc.assert(
      fc.asyncProperty(
        anyMaze(),
        async (maze) =>
          void expect(passages(await roundTrip(maze, format, { onNote }))).toEqual(passages(maze)),
      ),
      { numRuns },
    );
  });

  test("micromouse binary keeps the passages", async () => {
    for (let seed = 0; seed < 50; seed++) {
      const maze = generate({ rows: 16, cols: 16, seed, loops: seed / 49 });
      expect(passages(await roundTrip(maze, "micromouse-binary", { onNote }))).toEqual(passages(maze));
    }
  });

  test("Python keeps the passages and exits", async () => {
    await fc.assert(
      fc.asyncProperty(anyMaze(), async (original) => {
        const maze = Maze.fromPositions(original.toPositions());
        expect(everything(await roundTrip(maze, "python"))).toEqual(everything(maze));
      }),
      { numRuns: Math.ceil(numRuns / 10) },
    );
  });

  test("tiles come back as they were, and thin walls at 2n+1", async () => {
    const apart = withExits().filter(
      ({ start, exits }) => !exits.some(({ row, col }) => row === start.row && col === start.col),
    );
    const doubled = ({ row, col }) => ({ row: 2 * row + 1, col: 2 * col + 1 });
    await fc.assert(
      fc.asyncProperty(apart, async (maze) => {
        const notes = [];
        const read = await roundTrip(maze, "tiles", { onNote: (note) => notes.push(note) });
        if (notes.length === 0) return void expect(everything(read)).toEqual(everything(maze));
        expect({ ...read }).toEqual({
          rows: 2 * maze.rows + 1,
          cols: 2 * maze.cols + 1,
          start: doubled(maze.start),
          exits: maze.exits.map(doubled),
        });
        for (const cell of floorCells(maze)) {
          for (const way of ["north", "east", "south", "west"])
            expect(read.canMove(doubled(cell), way)).toBe(maze.canMove(cell, way));
        }
        expect(solve(read).escapable).toBe(solve(maze).escapable);
      }),
      { numRuns },
    );
  });
}
