import { readFileSync } from "node:fs";
import { afterEach, expect, test, vi } from "vitest";
import { isShelved, SHELF_ROOM, shelve, shelved, unshelve } from "../../web/page/session/shelf.js";
import { storageWith } from "./storage.js";

const STORED = JSON.parse(readFileSync(new URL("../fixtures/page-drawings-1.json", import.meta.url), "utf8"));
const DRAWING = {
  maze: "maze=1.2x3.0.5.LEI",
  name: "Maze 77",
  edited: true,
  covered: [6],
  savedAt: 1798200000000,
};

afterEach(() => vi.unstubAllGlobals());

test("drawings of version 1 keep opening, are stored again as they were, and leave other items alone", () => {
  const others = {
    "wayout.drawing.2.a": '{"name":"later"}',
    "wayout.drawing.1.maze=1.": "{",
    "wayout.drawing.1.odd": '{"name":"a"}',
  };
  vi.stubGlobal("localStorage", storageWith({ ...STORED, ...others }));
  expect(shelved()).toEqual([DRAWING]);
  unshelve(DRAWING.maze);
  expect({ ...localStorage }).toEqual(others);
  expect(shelve(DRAWING)).toBe(true);
  expect({ ...localStorage }).toEqual({ ...STORED, ...others });
});

test("a full shelf refuses a new drawing, and drops no old one", () => {
  vi.stubGlobal("localStorage", storageWith({}));
  const large = (digit) => ({ ...DRAWING, maze: `maze=1.${digit.repeat(0.6 * SHELF_ROOM)}` });
  expect([large("A"), large("B"), large("A"), DRAWING].map((each) => shelve(each))).toEqual([
    true,
    false,
    true,
    true,
  ]);
  expect([isShelved(large("A").maze), isShelved(large("B").maze)]).toEqual([true, false]);
  expect(shelve(large("B"), large("A").maze)).toBe(true);
});

test("where the browser forbids storage, the shelf is empty and takes nothing", () => {
  vi.stubGlobal("localStorage", undefined);
  expect([shelved(), shelve(DRAWING), isShelved(DRAWING.maze)]).toEqual([[], false, false]);
});
