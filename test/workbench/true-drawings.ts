// At every step, what is drawn must be where the program really was.
import { beforeAll, describe, expect, test } from "vitest";
import { generate } from "../../src/generate/generate.js";
import { EXERCISE } from "../../src/grade/assignment/assignment.js";
import { tileMaze } from "../../src/grade/assignment/mazes.js";
import { pack } from "../../src/grade/packed.js";
import { neighbour } from "../../src/maze/grid.js";
import { neighbours } from "../../web/shared/board.js";
import { Survey } from "../../web/workbench/replay/drawing/survey.js";
import { walkFrom } from "../../web/workbench/replay/walks.js";
import { lacksPython, recordJavaScript, recordPython } from "./record.js";
import { JAVASCRIPT_STYLES, PYTHON_STYLES } from "./styles.js";

const SHAPES = ["square", "wide", "tall"];
const SIZES = [
  [5, 5],
  [3, 6],
  [6, 3],
];
export const MAZES = SIZES.map(([rows, cols], seed) => pack(generate({ rows, cols, seed, loops: 0.15 })));
export const TILE_MAZES = [
  ["..#E.", ".#...", "...#.", "#..S.", "..#.."],
  [".S#...", ".#..#.", "....#E"],
  ["..E", ".#.", "#..", "..#", "S..", ".#."],
].map((lines) => {
  const text = lines.join("");
  const walls = Uint8Array.from(text, (tile) => tile === "#");
  const [start, exit] = [text.indexOf("S"), text.indexOf("E")];
  return pack(tileMaze({ rows: lines.length, cols: lines[0].length, walls, start, exit }, EXERCISE));
});

function expectTrueDrawings(timeline, wanted) {
  const { board, printed, recording } = timeline;
  const visits = [...printed.matchAll(/(\d+) (\d+)(.*)\n/g)].map(({ 1: row, 2: col, 3: aside, index }) => ({
    at: Number(row) * board.cols + Number(col),
    isPassing: aside !== "",
    index,
  }));
  const survey = new Survey(timeline);
  const [kinds, lies] = [{}, []];
  for (const [step, { printed: length, line }] of recording.steps.entries()) {
    // A cell is in a variable a moment before it is printed.
    const count = visits.filter(({ index }) => index < length).length;
    const [last, next] = [visits[count - 1], visits[count]];
    const searched = visits.slice(0, count + 1).flatMap(({ at, isPassing }) => (isPassing ? [] : at));
    const reached = new Set([board.start, ...searched.flatMap((at) => [at, ...neighbours(board, at)])]);
    for (const { name, role, cells, sides } of survey.drawnAt(step)) {
      if (sides && walkFrom(board, board.start, sides).wall) lies.push(`step ${step}: ${name} hits a wall`);
      const isToken = role.kind === "cell" && role.rank === 0;
      if (kinds[name] !== "token") kinds[name] = isToken ? "token" : role.kind;
      for (const { at, link = at } of cells) {
        const hasBackedUp =
          timeline.stack(step).length > 1 && "the call stack" in wanted && searched.includes(at);
        const isThere = at === last?.at || at === next?.at || hasBackedUp;
        const isPassing = role.kind === "cell" && isThere && (last?.isPassing || next?.isPassing);
        // On tiles, a neighbour may turn out to be a wall, and a variable may hold the exit from the beginning.
        const isBeside = (from) => [0, 1, 2, 3].some((side) => neighbour(board, from, side) === at);
        const isTried =
          board.tiled &&
          role.kind === "cell" &&
          (searched.some(isBeside) || (name === "end" && at === board.exits[0]));
        const isTrue = isToken ? isThere : reached.has(at) || isPassing || isTried;
        if (!isTrue || (link !== at && !neighbours(board, at).includes(link)))
          lies.push(`step ${step}, line ${line}: ${name} is drawn at ${at}, linked to ${link}`);
      }
    }
  }
  expect(lies.slice(0, 5)).toEqual([]);
  expect(kinds).toMatchObject(wanted);
}

export function testStylesOn(shape) {
  const callOf = ({ code, assignment }) => ({
    code,
    assignment,
    maze: (assignment ? TILE_MAZES : MAZES)[SHAPES.indexOf(shape)],
  });

  describe.skipIf(lacksPython)(`Python on a ${shape} maze (needs python3, 3.9 or later)`, () => {
    const timelines = [];
    beforeAll(() => void timelines.push(...recordPython(Object.values(PYTHON_STYLES).map(callOf))));
    for (const [at, [name, { drawn }]] of Object.entries(PYTHON_STYLES).entries())
      test(name, () => expectTrueDrawings(timelines[at], drawn));
  });

  test.each(Object.entries(JAVASCRIPT_STYLES))(`JavaScript on a ${shape} maze: %s`, async (_, style) =>
    expectTrueDrawings(await recordJavaScript(callOf(style)), style.drawn),
  );
}
