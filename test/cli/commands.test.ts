import { mkdirSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { readMaze } from "../../src/formats/index.js";
import { generate } from "../../src/index.js";
import { command, folderWith, jsonLines } from "../support/command.js";
import { lines } from "../support/files.js";
import { walkRoute } from "../support/reference.js";

const SQUARE = { "m.txt": "S.\n.E\n" };
const read = (folder, name) => readFileSync(join(folder, name), "utf8");

test("check takes its route from arguments, a file or standard input", async () => {
  const cwd = folderWith({ ...SQUARE, "route.txt": "\ufeff['south',\r\n 'east']\r\n" });
  for (const [args, input] of [
    [["ES"]],
    [["East", "south"]],
    [["route.txt"]],
    [["-"], "se"],
    [[], '["east","south"]'],
  ]) {
    expect(await command(["check", "m.txt", ...args], { cwd, input })).toMatchObject({
      status: 0,
      stdout: expect.stringContaining("Right: 2 steps to the exit at (1,1). No route is shorter."),
    });
  }
  expect((await command(["check", "m.txt", "EWES"], { cwd })).stdout).toContain(
    "The shortest route takes 2 steps.",
  );
});

test("a wrong route exits 1 and is drawn; text that is no route exits 2", async () => {
  const cwd = folderWith(SQUARE);
  expect(await command(["check", "m.txt", "EE"], { cwd })).toMatchObject({
    status: 1,
    stdout: expect.stringMatching(
      /^Wrong: Step 2 goes east from \(0,1\), off the edge of the maze.\n.*\n│ S {3}• ✗\n/,
    ),
  });
  expect(jsonLines((await command(["check", "--json", "m.txt", "E"], { cwd })).stdout)[0]).toMatchObject({
    valid: false,
    reason: "not-at-exit",
  });
  for (const route of ["sideways", "lost.txt", ""])
    expect((await command(["check", "m.txt", route], { cwd })).status).toBe(2);
});

test("info measures a maze", async () => {
  const cwd = folderWith(SQUARE);
  expect((await command(["info", "m.txt"], { cwd })).stdout).toContain(
    "route      2 steps, 1 turn, not unique",
  );
  expect(jsonLines((await command(["info", "--json", "m.txt"], { cwd })).stdout)[0]).toMatchObject({
    file: "m.txt",
    loops: 1,
    shortest: { unique: false },
  });
});

test("generate prints the seed that it picks, which makes the same maze again", async () => {
  const first = await command(["generate", "--rows", "6", "--cols", "6"]);
  const [, seed] = /--seed (\d+)/.exec(first.stderr);
  expect(await command(["generate", "--rows", "6", "--cols", "6", "--seed", seed])).toEqual({
    status: 0,
    stdout: first.stdout,
    stderr: "",
  });
});

test("generate --count streams mazes that open again, with right answers", async () => {
  const flags = [
    "--rows",
    "5",
    "--cols",
    "7",
    "--loops",
    "0.2",
    "--exit-count",
    "2",
    "--placement",
    "random",
    "--texture",
    "prim",
  ];
  const records = jsonLines(
    (await command(["generate", ...flags, "--seed", "4294967294", "--count", "3"])).stdout,
  );
  expect(records.map(({ seed }) => seed)).toEqual([4294967294, 4294967295, 0]);
  for (const record of records) {
    const rows = (await readMaze(JSON.stringify(record))).maze.toPositions();
    expect(rows).toEqual(
      generate({
        rows: 5,
        cols: 7,
        loops: 0.2,
        exitCount: 2,
        placement: "random",
        texture: "prim",
        seed: record.seed,
      }).toPositions(),
    );
    expect(walkRoute(rows, record.route)).toEqual(record.exit);
  }
  expect(jsonLines((await command(["generate", "--count", "1", "--no-escape"])).stdout)[0].escapable).toBe(
    false,
  );
});

test("convert takes the format from the extension or --to, and says what is dropped", async () => {
  const cwd = folderWith({ "m.txt": "S#\n.E\n" });
  expect((await command(["convert", "m.txt"], { cwd })).stdout).toBe("S#\n.E\n");
  expect((await command(["convert", "m.txt", "--to", "ascii"], { cwd })).stdout).toBe(
    lines("+---+---+", "| S |###|", "+   +---+", "|     E |", "+---+---+"),
  );
  expect(await command(["convert", "m.txt", "-o", "out.NUM"], { cwd })).toMatchObject({
    status: 0,
    stderr: expect.stringContaining("The start (0,0) is dropped"),
  });
  expect(read(cwd, "out.NUM")).toMatch(/^0 0 0 0 1 1\n/);
  expect(await command(["convert", "m.txt", "-o", "out.doc"], { cwd })).toMatchObject({
    status: 2,
    stderr: expect.stringContaining("--to"),
  });
});

test.each(["svg", "png"])("generate --count writes numbered pictures for a .%s", async (extension) => {
  const cwd = folderWith();
  const run = await command(["generate", "--count", "10", "--seed", "5", "-o", `book.${extension}`], { cwd });
  expect([run.status, run.stderr]).toEqual([
    0,
    `note: Wrote book-01.${extension} to book-10.${extension}.\n`,
  ]);
  expect(readdirSync(cwd)).toHaveLength(10);
  await command(["generate", "--seed", "7", "-o", `third.${extension}`], { cwd });
  expect(read(cwd, `book-03.${extension}`)).toBe(read(cwd, `third.${extension}`));
});

test("wildcards that the shell left alone are expanded, and nothing else in a name is special", async () => {
  const cwd = folderWith();
  const folder = "New folder (2) [a]";
  mkdirSync(join(cwd, folder));
  for (const name of ["b.txt", "a.txt", "c.json"]) writeFileSync(join(cwd, folder, name), "S.E");
  const filesOf = async (pattern) =>
    jsonLines((await command(["solve", "--json", pattern], { cwd })).stdout).map(({ file }) => file);
  expect(await filesOf(join(folder, "*.txt"))).toEqual([join(folder, "a.txt"), join(folder, "b.txt")]);
  expect(await filesOf(join(cwd, "*", "?.json"))).toEqual([join(cwd, folder, "c.json")]);
  expect(await command(["info", "*.maz"], { cwd })).toMatchObject({
    status: 2,
    stderr: "error: Cannot read *.maz: there is no such file.\n",
  });
});
