import { readFileSync } from "node:fs";
import fc from "fast-check";
import { expect, test } from "vitest";
import { readMaze } from "../../src/formats/index.js";
import { generate } from "../../src/index.js";
import { readLink, writeLink } from "../../web/page/worker/link.js";
import { boardOf } from "../../web/shared/board.js";
import { anyMaze } from "../support/mazes.js";

const PINNED = JSON.parse(readFileSync(new URL("../fixtures/links.json", import.meta.url), "utf8"));

test.each(PINNED)("$link keeps its meaning", async ({ link, maze }) => {
  const board = boardOf((await readMaze(JSON.stringify(maze))).maze);
  expect(boardOf(readLink(link))).toEqual(board);
  expect(writeLink(board)).toBe(link);
});

test("a link keeps every wall, block and end", () =>
  fc.assert(
    fc.property(anyMaze(), (maze) => {
      const read = readLink(writeLink(boardOf(maze)));
      expect([read.toPositions(), read.start]).toEqual([maze.toPositions(), maze.start]);
      expect(boardOf(read)).toEqual(boardOf(maze));
    }),
  ));

test("a link that is cut off anywhere is refused", () => {
  const link = writeLink(boardOf(generate({ rows: 5, cols: 7, seed: 1, exitCount: 2 })));
  for (let length = 0; length < link.length; length++)
    expect(() => readLink(link.slice(0, length))).toThrow("cut off or damaged");
});

test.each([
  ["maze=2.1x2.0.1.I", "version 2"],
  ["maze=1.16000x16000.0.1.I", "do not fill"],
  [`maze=1.${"9".repeat(400)}x1.0.1.I`, "do not fill"],
  [`maze=1.200x200.0.1.${"A".repeat(20_000)}`, "not in the form"],
  ["maze=1.0x2.0.1.I", "not in the form"],
  ["maze=1.1x2.0.2.I", "not on the floor"],
  ["maze=1.1x2.0.1.E", "not on the floor"],
  ["maze=1.1x2.0.1.J", "do not fit together"],
  ["maze=1.1x2.0.-1.I", "do not fit together"],
])("bad link %# is refused", (link, fault) => expect(() => readLink(link)).toThrow(fault));

test("a maze of 125x125 has a link, and one of 127x127 has none", () => {
  const linkOf = (side) => writeLink(boardOf(generate({ rows: side, cols: side, seed: 1 })));
  expect(readLink(linkOf(125)).rows).toBe(125);
  expect(linkOf(127)).toBeNull();
});
