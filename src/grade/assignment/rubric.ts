// A teacher's rubric: what is asked, and what it is worth. It is a stored format, so every version must stay
// readable. docs/assignments.md describes it.
import { isObject, type JsonObject, parseJson } from "../../formats/kinds/json/parse.js";
import { AdvisedError } from "../../maze/advice.js";
import { show } from "../../maze/error.js";
import { batteryOf, DEFAULT_SEED } from "../judge/battery.js";
import type { Assignment } from "./assignment.js";
import { checkFields, choiceAt, objectAt, quoted, refusal, switchAt, wrongValue } from "./fields.js";
import { FILE_FIELDS, type ReadFile, readFiles } from "./read-files.js";
import { readFunctions } from "./read-functions.js";
import { checkAgreement, readMazes } from "./read-mazes.js";

const VERSION = 1;
const RULES = ["shortest", "truthy", "iterables"] as const;
const FIELDS = ["version", "groups", ...RULES, ...FILE_FIELDS, "tiles", "exits", "promises", "functions"];
/** Gradescope's names for when students may see a test, the soonest first. */
export const VISIBILITIES = ["visible", "after_due_date", "after_published", "hidden"] as const;
const MOST_POINTS = 1_000_000;
/** A comment, a brace, or a string or word with the colon that makes it a field's name. */
const TOKEN = /\/\/[^\r\n]*|\/\*.*?\*\/|[{}]|("(?:\\.|[^"\\])*"|'(?:\\.|[^'\\])*'|[\w$]+)(\s*:)?/gs;

type Visibility = (typeof VISIBILITIES)[number];

/** One group of mazes, asked of one function. */
export interface TestName {
  group: string;
  task: string;
}

interface RubricTest extends TestName {
  points: number;
  visibility: Visibility;
}

export interface Rubric {
  /** Every test, in the order of a grade's tests. */
  tests: RubricTest[];
}

/** What a rubric asks. What each test is worth can be told only once the tests are known. */
export interface RubricText {
  assignment: Assignment;
  json: JsonObject;
}

export async function readRubric(text: string, read: ReadFile): Promise<RubricText> {
  const json = objectAt("The rubric", await parseJson(text), `an object, as in { "version": ${VERSION} }`);
  checkVersion(json.version);
  checkFields("The rubric", json, FIELDS);
  checkListedOnce(text, Object.keys(groupsIn(json)));
  const [shortest, truthy = false, iterables = false] = RULES.map((rule) =>
    switchAt(`"${rule}"`, json[rule]),
  );
  const assignment = {
    functions: readFunctions(json.functions, shortest),
    ...readMazes(json),
    truthy,
    iterables,
  };
  checkAgreement(assignment);
  return { assignment: { ...assignment, ...(await readFiles(json, read)) }, json };
}

function groupsIn(json: JsonObject): JsonObject {
  return objectAt('"groups"', json.groups ?? {}, 'an object, as in { "loops": { "points": 4 } }');
}

/** `tests` are those that will be run. One that the rubric does not mention is worth a point. */
export function rubricOf(tests: readonly TestName[], json: JsonObject = {}): Rubric {
  const weighed = tests.map(
    ({ group, task }): RubricTest => ({ group, task, points: 1, visibility: "visible" }),
  );
  for (const [name, entry] of Object.entries(groupsIn(json)))
    applyGroup(name, entry, testsOfGroup(name, weighed));
  return { tests: weighed };
}

export function visibilityOf(group: string, rubric?: Rubric): Visibility {
  return rubric?.tests.find((test) => test.group === group)?.visibility ?? "visible";
}

/** The default groups that students may see before the marks are out. */
export function visibleGroupsOf({ assignment, json }: RubricText): string[] {
  const groups = batteryOf(DEFAULT_SEED, false, assignment);
  // The groups that --large and --maze add are no part of a handout. The second kind has the name of a file.
  const own = Object.entries(groupsIn(json)).filter(
    ([name]) => name !== "large mazes" && !/[./\\]/.test(name),
  );
  const names = groups.flatMap(({ name, tasks }) => tasks.map((task) => ({ group: name, task })));
  const { tests } = rubricOf(names, { groups: Object.fromEntries(own) });
  return [...new Set(tests.filter(({ visibility }) => visibility === "visible").map(({ group }) => group))];
}

function checkVersion(version: unknown): void {
  if (version === VERSION) return;
  if (version === undefined) throw refusal(`The rubric has no version. Add "version": ${VERSION} to it.`);
  if (typeof version !== "number" || version < VERSION)
    throw wrongValue('"version"', version, `the number ${VERSION}`);
  throw refusal(
    `The rubric is version ${version}, but this wayout reads only version ${VERSION}. Update wayout.`,
  );
}

/** JSON keeps the last of two fields with one name and says nothing, which would change marks unnoticed. */
function checkListedOnce(text: string, groups: readonly string[]): void {
  const objects: Set<string>[] = [];
  for (const [token, word, colon] of text.matchAll(TOKEN)) {
    if (token === "{") objects.push(new Set());
    if (token === "}") objects.pop();
    if (!colon) continue;
    const [name, names] = [word.replace(/^["']|["']$/g, ""), objects[objects.length - 1]];
    if (names.has(name))
      throw refusal(
        `${groups.includes(name) ? "The group " : ""}"${name}" is listed twice. Keep one entry for it.`,
      );
    names.add(name);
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
  throw refusal(`There is no group called ${show(name)}. The groups are ${quoted([...known])}.`);
}

function applyGroup(name: string, entry: unknown, tests: readonly RubricTest[]): void {
  const subject = `The group "${name}"`;
  const group = objectAt(subject, entry, 'an object, as in { "points": 4, "visibility": "hidden" }');
  checkFields(subject, group, ["points", "visibility"]);
  const { points = tests.length, visibility: given = "visible" } = group;
  const visibility = choiceAt(`"visibility" of "${name}"`, given, VISIBILITIES);
  if (isObject(points))
    checkFields(
      `"points" of "${name}"`,
      points,
      tests.map(({ task }) => task),
    );
  for (const test of tests) {
    test.visibility = visibility;
    test.points = isObject(points)
      ? pointsAt(`"${test.task}" of "${name}"`, test.task in points ? points[test.task] : 1)
      : pointsAt(`"points" of "${name}"`, points) / tests.length;
  }
}

function pointsAt(subject: string, points: unknown): number {
  if (typeof points === "number" && points >= 0 && points <= MOST_POINTS) return points;
  throw wrongValue(subject, points, `a number from 0 to ${MOST_POINTS}, without quotes`);
}
