// Measures the battery of tiles on mutants: right solutions with one small change each.
import { expect, test } from "vitest";
import { testsOf } from "../../src/grade/grade.js";
import { bySize } from "../../src/grade/judge/attempt.js";
import { batteryOf } from "../../src/grade/judge/battery.js";
import { Candidate } from "../../src/grade/judge/candidate.js";
import { mazesFor } from "../../src/grade/judge/mazes/group.js";
import { memoryHost } from "./memory-host.js";
import { compile, mutantsIn } from "./mutants.js";
import { labelledGrids, tileCounterexample } from "./tile-labels.js";
import { assignmentOf, TILE_STYLES } from "./tile-solutions.js";

test.for(Object.entries(TILE_STYLES))(
  "no wrong mutant passes and no right one fails, where a function returns %s",
  { timeout: 900_000 },
  async ([style, { rubric, source }]) => {
    const assignment = await assignmentOf(rubric);
    const questions = testsOf(batteryOf(1, false, assignment))
      .flatMap(({ group, task }) => mazesFor(task, group, assignment).map((maze) => ({ task, maze })))
      .sort(bySize);
    const cases = labelledGrids(rubric, 20_000);
    const mutants = [
      { name: "the solution itself", define: compile(source, ["solve"]) },
      ...mutantsIn(style, source, ["solve"]),
    ];
    const [misjudged, right] = [[], []];
    for (const { name, define } of mutants) {
      const isRight = tileCounterexample(define, rubric, cases) === undefined;
      const passes = await new Candidate(memoryHost(define), 0.3, assignment).passesAll(questions, {
        hurried: false,
      });
      if (isRight !== passes) misjudged.push(`${name} is labelled ${isRight ? "right" : "wrong"}`);
      if (isRight) right.push(name);
    }
    console.log(
      `${style}: ${mutants.length - 1} mutants, of which ${mutants.length - right.length} are wrong`,
    );
    expect([right[0], misjudged]).toEqual(["the solution itself", []]);
    expect(mutants.length - right.length).toBeGreaterThan(50);
  },
);
