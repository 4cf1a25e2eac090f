import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { chmodSync, lstatSync, readdirSync, readFileSync, statSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import { setTimeout } from "node:timers/promises";
import { expect, test } from "vitest";
import { readMaze } from "../../src/formats/index.js";
import { generate } from "../../src/index.js";
import { COMMAND, folderWith, jsonLines, wayout } from "../support/command.js";
import { lines } from "../support/files.js";
import { walkRoute } from "../support/reference.js";

const SQUARE = { "m.txt": "S.\n.E\n" };
const read = (folder, name) => readFileSync(join(folder, name), "utf8");

test("check takes its route from arguments, a file or standard input", () => {
  const cwd = folderWith({ ...SQUARE, "route.txt": "\ufeff['south',\r\n 'east']\r\n" });
  for (const [args, input] of [
    [["ES"]],
    [["East", "south"]],
    [["route.txt"]],
    [["-"], "se"],
    [[], '["east","south"]'],
  ]) {
    expect(wayout(["check", "m.txt", ...args], { cwd, input })).toMatchObject({
      status: 0,
      stdout: expect.stringContaining("Right: 2 steps to the exit at (1,1). No route is shorter."),
    });
  }
  expect(wayout(["check", "m.txt", "EWES"], { cwd }).stdout).toContain("The shortest has 2.");
});

test("a wrong route exits 1 and is drawn; text that is no route exits 2", () => {
  const cwd = folderWith(SQUARE);
  expect(wayout(["check", "m.txt", "EE"], { cwd })).toMatchObject({
    status: 1,
    stdout: expect.stringMatching(
      /^Wrong: Step 2 goes east from \(0,1\), off the edge of the maze.\n.*\n│ S {3}• ✗\n/,
    ),
  });
  expect(jsonLines(wayout(["check", "--json", "m.txt", "E"], { cwd }).stdout)[0]).toMatchObject({
    valid: false,
    reason: "not-at-exit",
  });
  for (const route of ["sideways", "lost.txt", ""])
    expect(wayout(["check", "m.txt", route], { cwd }).status).toBe(2);
});

test("info measures a maze", () => {
  const cwd = folderWith(SQUARE);
  expect(wayout(["info", "m.txt"], { cwd }).stdout).toContain("route      2 steps, 1 turn, not unique");
  expect(jsonLines(wayout(["info", "--json", "m.txt"], { cwd }).stdout)[0]).toMatchObject({
    file: "m.txt",
    loops: 1,
    shortest: { unique: false },
  });
});

test("generate prints the seed that it picks, which makes the same maze again", () => {
  const first = wayout(["generate", "--rows", "6", "--cols", "6"]);
  const [, seed] = /--seed (\d+)/.exec(first.stderr);
  expect(wayout(["generate", "--rows", "6", "--cols", "6", "--seed", seed])).toEqual({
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
  const records = jsonLines(wayout(["generate", ...flags, "--seed", "4294967294", "--count", "3"]).stdout);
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
  expect(jsonLines(wayout(["generate", "--count", "1", "--no-escape"]).stdout)[0].escapable).toBe(false);
});

test("convert takes the format from the extension or --to, and says what is dropped", () => {
  const cwd = folderWith({ "m.txt": "S#\n.E\n" });
  expect(wayout(["convert", "m.txt"], { cwd }).stdout).toBe("S#\n.E\n");
  expect(wayout(["convert", "m.txt", "--to", "ascii"], { cwd }).stdout).toBe(
    lines("+---+---+", "| S |###|", "+   +---+", "|     E |", "+---+---+"),
  );
  expect(wayout(["convert", "m.txt", "-o", "out.NUM"], { cwd })).toMatchObject({
    status: 0,
    stderr: expect.stringContaining("The start (0,0) is dropped"),
  });
  expect(read(cwd, "out.NUM")).toMatch(/^0 0 0 0 1 1\n/);
  expect(wayout(["convert", "m.txt", "-o", "out.doc"], { cwd })).toMatchObject({
    status: 2,
    stderr: expect.stringContaining("--to"),
  });
});

test("a refusal, or a folder that cannot be written, leaves the old file whole", () => {
  const cwd = folderWith({ ...SQUARE, "old.maz": "old" });
  expect(wayout(["convert", "m.txt", "-o", "old.maz"], { cwd }).stderr).toContain("16x16 only");
  expect(wayout(["convert", "m.txt", "-o", "nowhere/new.json"], { cwd }).stderr).toContain(
    "its folder does not exist",
  );
  expect(wayout(["convert", "m.txt", "-o", "old.maz/new.json"], { cwd }).stderr).toContain("not a folder");
  expect([readdirSync(cwd).sort(), read(cwd, "old.maz")]).toEqual([["m.txt", "old.maz"], "old"]);
});

const onPosix = test.skipIf(process.platform === "win32");

onPosix("a write that runs out of room leaves the old file whole, and no temporary file", () => {
  const cwd = folderWith({ "old.json": "old" });
  const command = [process.execPath, COMMAND, "generate", "--rows", "300", "--cols", "300", "-o", "old.json"];
  const { status, stderr } = spawnSync("sh", ["-c", 'ulimit -f 8; exec "$@"', "sh", ...command], {
    cwd,
    encoding: "utf8",
  });
  expect([status, readdirSync(cwd), read(cwd, "old.json")]).toEqual([2, ["old.json"], "old"]);
  expect(stderr).toContain("Cannot write old.json");
});

onPosix("so does an interrupt", async () => {
  const cwd = folderWith({ "old.jsonl": "old" });
  const child = spawn(process.execPath, [COMMAND, "generate", "--count", "2000000", "-o", "old.jsonl"], {
    cwd,
  });
  while (readdirSync(cwd).length < 2 && child.exitCode === null) await setTimeout(10);
  child.kill("SIGINT");
  const [, signal] = await once(child, "close");
  expect([signal, readdirSync(cwd), read(cwd, "old.jsonl")]).toEqual(["SIGINT", ["old.jsonl"], "old"]);
});

onPosix("writing over a file keeps its mode, and a link stays a link", () => {
  const cwd = folderWith({ ...SQUARE, "real.json": "old" });
  chmodSync(join(cwd, "real.json"), 0o600);
  symlinkSync("real.json", join(cwd, "link.json"));
  wayout(["convert", "m.txt", "-o", "link.json"], { cwd });
  expect([
    lstatSync(join(cwd, "link.json")).isSymbolicLink(),
    statSync(join(cwd, "real.json")).mode & 0o777,
  ]).toEqual([true, 0o600]);
  expect(read(cwd, "real.json")).toContain('"format": "wayout"');
});
