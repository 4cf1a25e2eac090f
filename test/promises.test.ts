// What is released must keep working. Add to these lists and fixtures; never change what is there.

import { createHash } from "node:crypto";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { build } from "vite";
import { expect, test } from "vitest";
import { readMaze, writeMaze } from "../src/formats/index.js";
import { TileMap } from "../src/game/index.js";
import { readRubric } from "../src/grade/assignment/rubric.js";
import { jsonOf } from "../src/grade/report/json.js";
import { generate, Maze, solve } from "../src/index.js";
import { command, folderWith, ROOT, wayout } from "./support/command.js";
import { refusal, tiles } from "./support/mazes.js";

const words = (text) => text.trim().split(/\s+/).sort();
const fixture = (name) => readFileSync(join(ROOT, "test/fixtures", name), "utf8");

test.each([
  [
    "wayout",
    `Position canEscape can_escape escapeRoute escape_route Maze MazeError solve distances prepare generate mazeInfo
     move checkRoute parseRoute routeToCells routeToLetters routeToMoves routeToRuns`,
  ],
  ["wayout/game", "TileMap MazeError"],
  ["wayout/formats", "readMaze writeMaze"],
  ["wayout/draw", "drawPng drawSvg drawText"],
])("the names of %s", async (entry, names) => {
  expect(Object.keys(await import(entry)).sort()).toEqual(words(names));
});

test("the members of a Maze", () => {
  const maze = tiles("S.X");
  const members = [maze, Object.getPrototypeOf(maze), maze.constructor].flatMap(Object.getOwnPropertyNames);
  expect(members.filter((name) => !(name in Object)).sort()).toEqual(
    words("rows cols start exits canMove isSolid with toPositions fromPositions fromTiles"),
  );
});

test("the members of a TileMap, of its paths and of its fields", () => {
  const [map, point] = [
    new TileMap({ width: 1, height: 1, idAt: () => 0 }, { diagonalCost: 1 }),
    { x: 0, y: 0 },
  ];
  const membersOf = (object) =>
    [object, Object.getPrototypeOf(object)]
      .flatMap(Object.getOwnPropertyNames)
      .filter((name) => !(name in {}))
      .sort();
  expect(membersOf(map)).toEqual(words("width height has get set prepare path field"));
  expect(
    membersOf(map.path(point, point, { avoid: [], closest: true, leaveWall: true, smooth: true })),
  ).toEqual(words("points cost reached"));
  expect(membersOf(map.field([point], { avoid: [], maxCost: 1, outward: true }))).toEqual(
    words("cost next points"),
  );
});

test("the fields of a MazeError", async () => {
  const error = await refusal(() => Maze.fromPositions([[{ east: true }, {}]]));
  expect(Object.keys(error).sort()).toEqual(words("name code cells lines advice problem"));
  expect(error.advice[0]).toEqual({
    when: expect.any(String),
    options: [{ name: "mismatch", value: "open" }],
  });
});

const READING = "start exit format mismatch wall floor margin variable";

test.each([
  ["solve", `${READING} json output route quiet turn-cost heading distances queries`],
  ["check", `${READING} json heading`],
  ["generate", "rows cols seed texture loops exit-count placement no-escape count output to"],
  ["convert", `${READING} output to`],
  ["info", `${READING} json`],
  [
    "grade",
    "seed large maze time-limit python json gradescope csv feedback rubric jobs upload gradebook column trust",
  ],
  ["play", `${READING} output`],
  ["trace", "from to start exit wall margin unclear output json"],
  ["init", "rubric"],
  ["workbench", "output rubric"],
  [
    "mouse",
    `${READING.replace("start ", "")} run cwd replay json jobs runs time-limit command-limit count seed`,
  ],
])("the flags of %s", async (name, flags) => {
  const { stdout } = await command([name, "--help"]);
  const shown = [...stdout.matchAll(/^ {2}(?:-\w, )?--([\w-]+)/gm)].map(([, flag]) => flag);
  expect(shown.sort()).toEqual(words(`${flags} help`));
});

test("the names of the formats", async () => {
  const choices = async (flag) => {
    const { stderr } = await command(["convert", "-", flag, "?"]);
    return /Allowed choices are (.*)\./.exec(stderr)[1].split(", ").sort();
  };
  const written = "json python ascii box micromouse tiles micromouse-binary num pyamaze png svg";
  expect(await choices("--to")).toEqual(words(written));
  expect(await choices("--format")).toEqual(
    words(`${written} underscore csv hex movingai jpeg bmp gif webp array wall-tables`),
  );
});

test("the fields of trace --json and mouse --json, and the columns of the marks sheet", () => {
  const cwd = folderWith({ "ada.js": "export const canEscape = () => true;" });
  const fieldsOf = (...args) => Object.keys(JSON.parse(wayout([...args, "--json"], { cwd }).stdout)).sort();
  wayout(["generate", "--seed", "1", "-o", "maze.png"], { cwd });
  expect(fieldsOf("trace", "maze.png")).toEqual(words("file escapable from to points"));
  expect(fieldsOf("mouse", "--run", "node --version", "--count", "1")).toEqual(
    words(
      "file escapable reached score best runs par crashes explored commands strayLines firstStrayLine ending message",
    ),
  );
  wayout(["grade", ".", "--csv", "marks.csv"], { cwd });
  expect(readFileSync(join(cwd, "marks.csv"), "utf8").trim()).toMatch(
    /^student,score,max_score,first_fault,(\w+: [^,]+,){19}id,late,file,notes,score_if_fixed,seed,checksums\r\n/,
  );
});

test("the fields that grade --json adds for a class", () => {
  const code = "export const canEscape = () => true;";
  const cwd = folderWith({ "byronada_LATE_17_905_p.js": code, "bob_18_906_p.js": code });
  const lines = wayout(["grade", ".", "--json"], { cwd }).stdout.trim().split("\n");
  expect(Object.keys(JSON.parse(lines[1])).sort()).toEqual(
    words("student id late file score max_score passed tests faults"),
  );
});

test("our JSON, version 1, opens whole and is written the same", async () => {
  const { maze, notes } = await readMaze(fixture("maze-v1.json"));
  expect({ ...maze, notes }).toEqual({
    rows: 2,
    cols: 3,
    start: { row: 0, col: 2 },
    exits: [
      { row: 0, col: 1 },
      { row: 1, col: 0 },
    ],
    notes: [],
  });
  expect([maze.isSolid({ row: 0, col: 0 }), solve(maze, { exits: [{ row: 1, col: 0 }] }).route]).toEqual([
    true,
    ["south", "west", "west"],
  ]);
  expect(await writeMaze(maze, "json")).toBe(fixture("maze-v1.json"));
});

test.each(JSON.parse(fixture("seeds.json")))("the maze of %j", ({ sha256, ...options }) => {
  const maze = generate(options);
  const bits = maze
    .toPositions()
    .flat()
    .map(({ east, south, exit }) => +east + 2 * +south + 4 * +exit);
  expect(maze.start).toEqual({ row: 0, col: 0 });
  expect(createHash("sha256").update(bits.join("")).digest("hex").slice(0, 16)).toBe(sha256);
});

test("the command's defaults are part of a seed's maze", async () => {
  expect((await command(["generate", "--seed", "1"])).stdout).toBe(fixture("seed-1.txt"));
});

test("a bundle of only the exercise's two functions is under 4 kB gzipped", async () => {
  const entry = `export { canEscape, escapeRoute } from ${JSON.stringify(join(ROOT, "dist/index.js"))};`;
  const input = join(folderWith({ "entry.js": entry }), "entry.js");
  const { output } = await build({
    configFile: false,
    logLevel: "silent",
    build: { write: false, rolldownOptions: { input, preserveEntrySignatures: "strict" } },
  });
  expect(output[0].code).toContain("no-escape");
  expect(gzipSync(output[0].code).length).toBeLessThan(4000);
});

test("a fault's fields in JSON", () => {
  const { faults } = jsonOf({ tests: [], notes: [], faults: [{ paragraphs: [] }] });
  expect(Object.keys(faults[0]).sort()).toEqual(
    words("code message details line suspect hint printed example"),
  );
});

test.each([
  [{ x: 1 }, "version groups shortest truthy iterables task starter wrapper tiles exits promises functions"],
  [{ tiles: { x: 1 } }, "wall floor start exit rows"],
  [{ functions: [{ x: 1 }] }, "call returns directions none shortest"],
])("the fields of a rubric, which it lists when it refuses %j", async (unknown, fields) => {
  const { message } = await refusal(() => readRubric(JSON.stringify({ version: 1, ...unknown })));
  expect(
    message
      .split("It may have")[1]
      .match(/(?<=")\w+(?=")/g)
      .sort(),
  ).toEqual(words(fields));
});

test("the fields of a question in solve --json", async () => {
  const { stdout } = await command(["solve", "-", "--json"], { input: "S11\n001\n00E\n" });
  const { error } = JSON.parse(stdout);
  expect(Object.keys(error)).toEqual(expect.arrayContaining(words("code message advice")));
  expect(Object.keys(error.advice[0]).sort()).toEqual(words("label when options"));
});
