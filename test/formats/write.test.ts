import { expect, test } from "vitest";
import { writeMaze } from "../../src/formats/index.js";
import { refusal, tiles } from "../support/mazes.js";
import { testRoundTrips } from "./round-trips.js";

const onNote = () => {};

testRoundTrips(120);

test("what a format drops is told, or else refused", async () => {
  const notes = [];
  await writeMaze(tiles("S#/.X"), "num", { onNote: (note) => notes.push(note) });
  expect(notes.map((note) => note.split(":")[0])).toEqual([
    "The start (0,0) is dropped",
    "The exits are not kept",
    "This format has no solid cells",
  ]);
  expect((await refusal(() => writeMaze(tiles("S#/.X"), "num"))).code).toBe("cannot-write");
});

test.each([
  [tiles("S.X"), "micromouse-binary", "16x16 only"],
  [tiles("X.S"), "python", "this one starts at (0,2)"],
  [tiles("S.X"), "hex", "The format to write"],
  [null, "json", "The maze is null"],
])("refusal %#", async (maze, format, words) => {
  expect((await refusal(() => writeMaze(maze, format, { onNote }))).message).toContain(words);
});
