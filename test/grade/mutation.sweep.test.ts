// Measures the battery and the diagnosis on mutants: right solutions with one small change each.
// Diagnosing is slow, so only every tenth mutant is diagnosed, unless ALL_MUTANTS is set.
import { describe, expect, test } from "vitest";
import { EXERCISE } from "../../src/grade/assignment/assignment.js";
import { cellCount } from "../../src/grade/facts.js";
import { testsOf } from "../../src/grade/grade.js";
import { batteryOf } from "../../src/grade/judge/battery.js";
import { Candidate } from "../../src/grade/judge/candidate.js";
import { essentialsOf } from "../../src/grade/judge/essentials.js";
import { mazesFor } from "../../src/grade/judge/mazes/group.js";
import { exitsOf, key, ORIGIN, referenceDistances, STEPS, walkRoute } from "../support/reference.js";
import { counterexample, labelledMazes, runOf } from "./labels.js";
import { gradeInMemory, memoryHost } from "./memory-host.js";
import { compile, mutantsOf, STYLES } from "./mutants.js";

const SECONDS = 0.2;
const BATTERY = batteryOf(1, false);
const CASES = labelledMazes(20_000);
const questionsOf = (choose) =>
  testsOf(BATTERY)
    .flatMap(({ group, task }) =>
      [...choose(mazesFor(task, group, EXERCISE))].map((maze) => ({ task, maze })),
    )
    .sort((a, b) => cellCount(a.maze) - cellCount(b.maze));
const QUESTIONS = questionsOf((mazes) => mazes);
/** All that the slowest solution is sure to be asked. */
const ESSENTIALS = questionsOf(essentialsOf);

const passesBattery = (define, questions = QUESTIONS) =>
  new Candidate(memoryHost(define), SECONDS, EXERCISE).passesAll(questions, { hurried: false });

function report(text) {
  if (process.env.ALL_MUTANTS) console.log(text);
}

describe.each(Object.keys(STYLES))("the %s style", (style) => {
  test("is right, and passes", async () => {
    expect(counterexample(compile(STYLES[style]), CASES)).toBeUndefined();
    expect(await passesBattery(compile(STYLES[style]))).toBe(true);
  });

  test("has no wrong mutant that passes, and no right one that fails", { timeout: 600_000 }, async () => {
    const mutants = mutantsOf(style);
    const misjudged = [];
    let right = 0;
    for (const { name, define } of mutants) {
      const isRight = counterexample(define, CASES) === undefined;
      if (isRight !== (await passesBattery(define)))
        misjudged.push(`${name} is labelled ${isRight ? "right" : "wrong"}`);
      if (isRight) right++;
      else if (await passesBattery(define, ESSENTIALS)) misjudged.push(`${name} passes the essential mazes`);
    }
    report(`${style}: ${mutants.length} mutants, of which ${mutants.length - right} are wrong`);
    expect(mutants.length - right).toBeGreaterThan(90);
    expect(misjudged).toEqual([]);
  });
});

const ROUTED = CASES.slice(0, 400).filter(({ hasRoute }) => hasRoute);
const without = (maze, name) => maze.map((cells) => cells.map((cell) => ({ ...cell, [name]: false })));

/** When a cause is true of a mutant: by what was changed or, where many changes have one effect, by what it does. */
const IS_TRUE = {
  "swapped-rows-and-columns": ({ from, to }) =>
    /^(rows cols|cols rows|r c|c r|row col|col row|maze\[0\] maze)$/.test(`${from} ${to}`),
  teleport: ({ where }) => where.includes(".pop()"),
  "reversed-route": ({ from, to }) => from.includes("reverse") || to === "route.unshift",
  "ignores-walls": ({ from, to }) =>
    /^(here\.|maze\[row\]\[col\]\[name\])/.test(from) && (to.includes("||") || !/here|maze/.test(to)),
  "error-when-walled-off": ({ where }) => /\.length (>|===) 0/.test(where),
  "missing-step": ({ define }) =>
    ROUTED.every(({ maze }) => {
      const end = walkRoute(maze, runOf(define, "escapeRoute", maze));
      return Object.keys(STEPS).some((name) => {
        const last = walkRoute(maze, [name], end);
        return last && maze[last.row][last.col].exit;
      });
    }),
  "missing-direction": ({ define }, { headline, example }) =>
    ROUTED.every(({ maze }) => {
      const answer = runOf(define, example.task === "can_escape" ? "canEscape" : "escapeRoute", maze);
      const reached = referenceDistances(without(maze, /going (\w+)/.exec(headline)[1]), [ORIGIN]);
      const escapes = exitsOf(maze).some((exit) => reached.has(key(exit)));
      return (answer === true || answer?.length > 0) === escapes;
    }),
};
/** These codes say only what happened. */
const OBSERVED =
  /^(exception|wrong-answer|bad-route|wrong-type|not-a-direction|returns-nothing|endless-|too-slow)/;

test("a cause that is named is true, and one mistake is one fault", { timeout: 900_000 }, async () => {
  const mutants = Object.keys(STYLES)
    .flatMap(mutantsOf)
    .filter((_, at) => process.env.ALL_MUTANTS || at % 10 === 0);
  const named = {};
  const [untrue, split] = [[], []];
  for (const mutant of mutants) {
    const { faults } = await gradeInMemory(mutant.define, BATTERY, { seconds: SECONDS });
    if (faults.length > 1)
      split.push(`${mutant.name}: ${faults.map(({ headline }) => headline).join(" AND ")}`);
    for (const fault of faults.filter(({ code }) => !OBSERVED.test(code))) {
      named[fault.code] = (named[fault.code] ?? 0) + 1;
      if (!IS_TRUE[fault.code]?.(mutant, fault)) untrue.push(`${mutant.name}: ${fault.headline}`);
    }
  }
  report({ mutants: mutants.length, named, untrue, split });
  expect(Object.keys(named).length).toBeGreaterThan(1);
  expect(untrue).toEqual([]);
  expect(split.length).toBeLessThan(0.02 * mutants.length);
});
