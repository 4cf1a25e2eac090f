// Whatever damage is done to what a teacher or a student hands in, it is read or refused, and never crashes a reader.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import fc from "fast-check";
import JSON5 from "json5";
import { expect, test } from "vitest";
import { readRubric, rubricOf } from "../../src/grade/assignment/rubric.js";
import { notebookToPython } from "../../src/grade/notebook.js";
import { MazeError } from "../../src/index.js";
import { unpack } from "../../src/node/class/find/archive.js";
import { parseAnyRoute } from "../../src/route/parse-any.js";
import { ROOT } from "../support/command.js";
import { notebookOf, zipOf } from "./support.js";

const RUBRIC = readFileSync(join(ROOT, "test/fixtures/rubric-v1.json"), "utf8");
const NOTEBOOK = notebookOf(
  "%pip install x\nprint(1)",
  { cell_type: "markdown", source: "Hi" },
  "%%bash\nls",
);
const TESTS = ["dead ends", "loops", "open rooms", "several exits", "no exit"].flatMap((group) =>
  ["can_escape", "escape_route"].map((task) => ({ group, task })),
);

/** The file with a few runs of bytes replaced by others. */
const damaged = (file) =>
  fc
    .array(fc.tuple(fc.nat(file.length), fc.nat(3), fc.uint8Array({ maxLength: 3 })), { maxLength: 4 })
    .map((edits) =>
      edits.reduce(
        (bytes, [at, cut, added]) => Buffer.concat([bytes.subarray(0, at), added, bytes.subarray(at + cut)]),
        Buffer.from(file),
      ),
    );

/** The same JSON with one of its values, at any depth, replaced by any other. */
const reshaped = (value) =>
  fc.tuple(fc.nat(30), fc.jsonValue({ maxDepth: 2 })).map(([place, other]) => {
    let seen = 0;
    return JSON.stringify(value, (_, each) => (seen++ === place ? other : each));
  });

const damagedJson = (text) => fc.oneof(damaged(text).map(String), reshaped(JSON5.parse(text)));

async function readRubricSoundly(text) {
  for (const { points } of rubricOf(TESTS, (await readRubric(text, async () => new Uint8Array())).json).tests)
    expect(Number.isFinite(points) && points >= 0).toBe(true);
}

function readNotebookSoundly(text) {
  const { code, places } = notebookToPython(text);
  expect(places.length).toBeGreaterThanOrEqual(code.trimEnd().split("\n").filter(Boolean).length);
}

const ROUTES = ["(0,0) (0,1) (1,1)", "forward, left, forward 2", "3 east, 2 south", "['east', 'south']"];
const ZIP = zipOf({ "ada/pathfinder.py": "pass\n".repeat(20), "bob.zip": zipOf({ "a.py": "pass" }) });

test.each([
  ["rubric", damagedJson(RUBRIC), readRubricSoundly],
  ["notebook", damagedJson(NOTEBOOK), readNotebookSoundly],
  ["zip file", damaged(ZIP), (bytes) => unpack("class.zip", bytes, { bytes: 0, files: 0 }, 0)],
  [
    "route",
    fc.oneof(...ROUTES.map(damaged)),
    (bytes) => parseAnyRoute(String(bytes), { row: 0, col: 0 }, "north"),
  ],
])("a damaged %s is read, or refused with a MazeError", async (_, files, read) => {
  const property = fc.asyncProperty(files, async (file) => {
    try {
      await read(file);
    } catch (error) {
      if (!(error instanceof MazeError)) throw error;
    }
  });
  await fc.assert(property, { numRuns: 1000, seed: 1 });
});
