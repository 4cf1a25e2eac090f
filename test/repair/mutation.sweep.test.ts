// Measures the search on mutants of right Python solutions. Only every fifth is tried, unless ALL_MUTANTS is set.
import { expect, test } from "vitest";
import { MISTAKES } from "./mistakes.js";
import { mutantsOf } from "./mutants.js";
import { searchAll } from "./searching.js";
import { STYLES } from "./styles.js";

const MAZES_A_TEST = 60;

test("most mutants get their own line, and hardly any another", { timeout: 3_600_000 }, async (context) => {
  const mutants = Object.keys(STYLES)
    .flatMap(mutantsOf)
    .filter((_, at) => process.env.ALL_MUTANTS || at % 5 === 0);
  const results = await searchAll(context, mutants, MAZES_A_TEST);
  const names = { found: [], wrong: [], unnamed: [] };
  for (const [at, { name, lines }] of mutants.entries()) {
    const line = results[at]?.repairs[0]?.suspect.number;
    if (results[at]) names[line ? (lines.includes(line) ? "found" : "wrong") : "unnamed"].push(name);
  }
  console.log({ ...names, found: names.found.length });
  const failing = Object.values(names).flat().length;
  expect(failing).toBeGreaterThan(mutants.length / 2);
  expect(names.found.length).toBeGreaterThanOrEqual(0.85 * failing);
  expect(names.wrong.length).toBeLessThanOrEqual(0.02 * failing);
});

test("each kind's mistake keeps its line when all kinds are tried", { timeout: 600_000 }, async (context) => {
  const results = await searchAll(context, Object.values(MISTAKES), MAZES_A_TEST);
  const missed = Object.entries(MISTAKES).filter(
    ([, { lines }], at) => !lines.includes(results[at].repairs[0]?.suspect.number),
  );
  expect(missed.map(([kind]) => kind)).toEqual([]);
});
