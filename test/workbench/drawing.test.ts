import { expect, test } from "vitest";
import { Survey } from "../../web/workbench/replay/drawing/survey.js";
import { recordJavaScript } from "./record.js";
import { MAZES, TILE_MAZES, testStylesOn } from "./true-drawings.js";

// A square maze is the hardest, since its shape says nothing of which number is the row.
testStylesOn("square");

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
