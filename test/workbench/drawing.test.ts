// At every step, what is drawn must be where the program really was.
import { describe, expect, test } from "vitest";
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

const SIZES = [
  [5, 5],
  [3, 6],
  [6, 3],
];
const MAZES = SIZES.map(([rows, cols], seed) => pack(generate({ rows, cols, seed, loops: 0.15 })));
const TILE_MAZES = [
  ["..#E.", ".#...", "...#.", "#..S.", "..#.."],
  [".S#...", ".#..#.", "....#E"],
  ["..E", ".#.", "#..", "..#", "S..", ".#."],
].map((lines) => {
  const text = lines.join("");
  const walls = Uint8Array.from(text, (tile) => tile === "#");
  const [start, exit] = [text.indexOf("S"), text.indexOf("E")];
  return pack(tileMaze({ rows: lines.length, cols: lines[0].length, walls, start, exit }, EXERCISE));
});
const callsOf = ({ code, assignment }) =>
  (assignment ? TILE_MAZES : MAZES).map((maze) => ({ code, maze, assignment }));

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

describe.skipIf(lacksPython)("Python (needs python3, 3.9 or later)", () => {
  test.each(Object.entries(PYTHON_STYLES))("%s", (_, style) => {
    for (const timeline of recordPython(callsOf(style))) expectTrueDrawings(timeline, style.drawn);
  });
});

test.each(Object.entries(JAVASCRIPT_STYLES))("JavaScript: %s", async (_, style) => {
  for (const call of callsOf(style)) expectTrueDrawings(await recordJavaScript(call), style.drawn);
});

test.each([
  ["nothing shows its order", "const spot = [1, 2];"],
  [
    "it is used both ways round",
    "const spot = [0, 3];\nmaze[spot[0]][spot[1]].exit;\nmaze[spot[1]][spot[0]].exit;",
  ],
])("a pair is text until the learner chooses, if %s", async (_, body) => {
  const code = `exports.escapeRoute = (maze) => {\n${body}\n};`;
  const timeline = await recordJavaScript({ code, maze: MAZES[0] });
  const [survey, last] = [new Survey(timeline), timeline.recording.steps.length - 1];
  const spot = survey.scopesAt(last)[0].variables.find(({ name }) => name === "spot");
  expect(survey.drawnAt(last)).toEqual([]);
  expect(survey.questionFor(spot)).toEqual({ orders: ["(row, col)", "(col, row)"] });
  survey.useChoices({ [spot.key]: "(col, row)" });
  const [col, row] = spot.shape.entries[0].numbers;
  expect(survey.drawnAt(last)).toMatchObject([{ name: "spot", cells: [{ at: 5 * row + col }] }]);
});

test("a loop's variable is drawn only while its loop runs", async () => {
  const code = `exports.escapeRoute = (maze) => {
  for (var cell of maze[1])
    cell.exit;
  maze.length;
  cell = maze[0][1];
  return [];
};`;
  const timeline = await recordJavaScript({ code, maze: MAZES[0] });
  const survey = new Survey(timeline);
  const drawnOn = (line) =>
    timeline.recording.steps.flatMap((step, at) =>
      step.line === line && step.event === "line" ? survey.drawnAt(at).map(({ cells }) => cells[0].at) : [],
    );
  expect([3, 4, 5, 6].map(drawnOn)).toEqual([[5, 6, 7, 8, 9], [], [], [1]]);
});

test.each([
  ["keeps it inside an oblong maze", 1, "new Set([[5, 1], [3, 2]])", [11, 15]],
  ["marks the exit", 0, "[3, 0]", [3], TILE_MAZES],
  ["keeps it off the walls", 0, "new Set([[2, 0], [2, 1]])", [2, 5], ["2ac/##1/0##"]],
  ["keeps its links out of walls", 0, "new Map([[[1, 1], [1, 0]]])", [1], ["2c/01"]],
])("with nothing read, a value takes the order that %s", async (_, index, value, cells, mazes = MAZES) => {
  const code = `exports.escapeRoute = () => {\nconst held = ${value};\n};`;
  const timeline = await recordJavaScript({ code, maze: mazes[index] });
  const [drawn] = new Survey(timeline).drawnAt(timeline.recording.steps.length - 1);
  expect(drawn.cells.map(({ at, link }) => link ?? at)).toEqual(cells);
});
