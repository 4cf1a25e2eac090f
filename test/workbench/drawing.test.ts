// At every step, what is drawn must be where the program really was.
import { describe, expect, test } from "vitest";
import { generate } from "../../src/generate/generate.js";
import { pack } from "../../src/grade/packed.js";
import { neighbours } from "../../web/shared/board.js";
import { Survey } from "../../web/workbench/replay/drawing/survey.js";
import { lacksPython, recordJavaScript, recordPython } from "./record.js";
import { JAVASCRIPT_STYLES, PYTHON_STYLES } from "./styles.js";

const SIZES = [
  [5, 5],
  [3, 6],
  [6, 3],
];
const MAZES = SIZES.map(([rows, cols], seed) => pack(generate({ rows, cols, seed, loops: 0.15 })));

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
    for (const { name, role, cells } of survey.drawnAt(step)) {
      const isToken = role.kind === "cell" && role.rank === 0;
      if (kinds[name] !== "token") kinds[name] = isToken ? "token" : role.kind;
      for (const { at, link = at } of cells) {
        const hasBackedUp =
          timeline.stack(step).length > 1 && "the call stack" in wanted && searched.includes(at);
        const isThere = at === last?.at || at === next?.at || hasBackedUp;
        const isPassing = role.kind === "cell" && isThere && (last?.isPassing || next?.isPassing);
        const isTrue = isToken ? isThere : reached.has(at) || isPassing;
        if (!isTrue || (link !== at && !neighbours(board, at).includes(link)))
          lies.push(`step ${step}, line ${line}: ${name} is drawn at ${at}, linked to ${link}`);
      }
    }
  }
  expect(lies.slice(0, 5)).toEqual([]);
  expect(kinds).toMatchObject(wanted);
}

describe.skipIf(lacksPython)("Python (needs python3, 3.9 or later)", () => {
  test.each(Object.entries(PYTHON_STYLES))("%s", (_, { code, drawn }) => {
    for (const timeline of recordPython(MAZES.map((maze) => ({ code, maze }))))
      expectTrueDrawings(timeline, drawn);
  });
});

test.each(Object.entries(JAVASCRIPT_STYLES))("JavaScript: %s", async (_, { code, drawn }) => {
  for (const maze of MAZES) expectTrueDrawings(await recordJavaScript({ code, maze }), drawn);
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
