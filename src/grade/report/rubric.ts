// A teacher's rubric. It is a stored format: every version must stay readable. docs/teaching.md describes it.

import { isObject, type JsonObject, parseJson } from "../../formats/kinds/json/parse.js";
import { AdvisedError } from "../../maze/advice.js";
import { MazeError, show } from "../../maze/error.js";
import { type Assignment, EXERCISE } from "../assignment/assignment.js";

const VERSION = 1;
const RULES = ["shortest", "truthy", "iterables"] as const;
/** Gradescope's names for when students may see a test. */
const VISIBILITIES = ["visible", "after_due_date", "after_published", "hidden"] as const;
const MOST_POINTS = 1_000_000;

export type Visibility = (typeof VISIBILITIES)[number];

/** One group of mazes, asked of one function. */
export interface TestName {
  group: string;
  task: string;
}

export interface RubricTest extends TestName {
  points: number;
  visibility: Visibility;
}

export interface Rubric {
  /** Every test, in the order of a grade's tests. */
  tests: RubricTest[];
  assignment: Assignment;
}

/** A point for each test, and the exercise's own rules. */
export function defaultRubric(tests: readonly TestName[]): Rubric {
  return {
    tests: tests.map(({ group, task }) => ({ group, task, points: 1, visibility: "visible" })),
    assignment: EXERCISE,
  };
}

/** `tests` are those that will be run. */
export async function readRubric(text: string, tests: readonly TestName[]): Promise<Rubric> {
  const json = objectAt("The rubric", await parseJson(text), `an object, as in { "version": ${VERSION} }`);
  checkVersion(json.version);
  checkFields("The rubric", json, ["version", "groups", ...RULES]);
  const rubric = defaultRubric(tests);
  for (const rule of RULES) {
    if (json[rule] === undefined) continue;
    if (typeof json[rule] !== "boolean") throw wrongValue(`"${rule}"`, json[rule], "true or false");
    const { assignment } = rubric;
    const functions = assignment.functions.map((asked) => ({ ...asked, shortest: json.shortest === true }));
    rubric.assignment =
      rule === "shortest" ? { ...assignment, functions } : { ...assignment, [rule]: json[rule] };
  }
  const groups = objectAt('"groups"', json.groups ?? {}, 'an object, as in { "loops": { "points": 4 } }');
  for (const [name, entry] of Object.entries(groups)) {
    checkListedOnce(name, text);
    applyGroup(name, entry, testsOfGroup(name, rubric.tests));
  }
  return rubric;
}

function checkVersion(version: unknown): void {
  if (version === VERSION) return;
  if (version === undefined)
    throw new MazeError("bad-file", `The rubric has no version. Add "version": ${VERSION} to it.`);
  if (typeof version !== "number" || version < VERSION)
    throw wrongValue('"version"', version, `the number ${VERSION}`);
  throw new MazeError(
    "bad-file",
    `The rubric is version ${version}, but this wayout reads only version ${VERSION}. Update wayout.`,
  );
}

/** JSON keeps the last of two fields with one name and says nothing, which would change marks unnoticed. */
function checkListedOnce(name: string, text: string): void {
  const code = text.replace(/^\s*\/\/.*|\/\*[\s\S]*?\*\//gm, "");
  const keys = code.match(/(?:"[^"\n]*"|'[^'\n]*'|\b\w+)(?=\s*:)/g) ?? [];
  if (keys.filter((key) => key.replace(/^["']|["']$/g, "") === name).length > 1) {
    throw new MazeError("bad-file", `The group "${name}" is listed twice. Keep one entry for it.`);
  }
}

function testsOfGroup(name: string, tests: readonly RubricTest[]): RubricTest[] {
  const found = tests.filter(({ group }) => group === name);
  if (found.length > 0) return found;
  if (name === "large mazes") {
    const advice = [{ when: "To run it", options: [{ name: "large" }] }];
    throw new AdvisedError("bad-file", 'The rubric lists "large mazes", but that group is not being run.', {
      advice,
    });
  }
  const known = new Set(tests.map(({ group }) => group));
  throw new MazeError(
    "bad-file",
    `There is no group called ${show(name)}. The groups are ${quoted([...known])}.`,
  );
}

function applyGroup(name: string, entry: unknown, tests: readonly RubricTest[]): void {
  const subject = `The group "${name}"`;
  const group = objectAt(subject, entry, 'an object, as in { "points": 4, "visibility": "hidden" }');
  checkFields(subject, group, ["points", "visibility"]);
  const { points = tests.length, visibility = "visible" } = group;
  if (!VISIBILITIES.includes(visibility as Visibility)) {
    throw wrongValue(`"visibility" of "${name}"`, visibility, `one of ${quoted(VISIBILITIES)}`);
  }
  if (isObject(points))
    checkFields(
      `"points" of "${name}"`,
      points,
      tests.map(({ task }) => task),
    );
  for (const test of tests) {
    test.visibility = visibility as Visibility;
    test.points = isObject(points)
      ? pointsAt(`"${test.task}" of "${name}"`, test.task in points ? points[test.task] : 1)
      : pointsAt(`"points" of "${name}"`, points) / tests.length;
  }
}

function pointsAt(subject: string, points: unknown): number {
  if (typeof points === "number" && points >= 0 && points <= MOST_POINTS) return points;
  throw wrongValue(subject, points, `a number from 0 to ${MOST_POINTS}, without quotes`);
}

function objectAt(subject: string, value: unknown, wanted: string): JsonObject {
  if (isObject(value)) return value;
  throw wrongValue(subject, value, wanted);
}

function checkFields(subject: string, object: JsonObject, known: readonly string[]): void {
  const unknown = Object.keys(object).find((key) => !known.includes(key));
  if (unknown === undefined) return;
  throw new MazeError(
    "bad-file",
    `${subject} has an unknown field, ${show(unknown)}. It may have ${quoted(known)}.`,
  );
}

function wrongValue(subject: string, found: unknown, wanted: string): MazeError {
  return new MazeError("bad-file", `${subject} is ${show(found)}. It must be ${wanted}.`);
}

function quoted(names: readonly string[]): string {
  return names.map((name) => `"${name}"`).join(", ");
}
