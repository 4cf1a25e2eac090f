import { describe, it } from "vitest";
import { STYLES } from "./styles.js";
import { expectNoEscape, expectRoute, SHAPES } from "./traced.js";

const RUNS = Number(process.env.RUNS ?? 1);

// Each style gets one shape in a run. RUNS=5 gives each all five.
const CASES = Object.keys(STYLES).flatMap((name, i) =>
  Array.from({ length: RUNS }, (_, run) => [name, SHAPES[(i + run) % SHAPES.length], 100 * run + i]),
);

describe.each(CASES)("%s, %s, seed %i", { timeout: 120_000 }, (name, shape, seed) => {
  it("is traced by its one route, with the ends found", () => expectRoute(name, shape, seed, false));
  it("is traced by its one route, with the ends given", () => expectRoute(name, shape, seed, true));
  it("has no escape when a door on that route is shut", () => expectNoEscape(name, shape, seed));
});

it.each([
  [
    "a frame that a drawing nearly touches is not part of the maze",
    "a photo of a worksheet with dots",
    "round",
    4191,
  ],
  ["an outer wall along the edge of the picture is", "cropped to its walls", "horseshoe", 5039],
  ["so is a corner that is drawn in short strokes", "drawn by hand", "hexagonal", 5083],
  ["the grain of a table is not the maze", "a photo of a drawing", "triangular", 14205],
])("%s", { timeout: 120_000 }, (_, name, shape, seed) => expectRoute(name, shape, seed, true));
