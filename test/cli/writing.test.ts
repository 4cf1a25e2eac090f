// No command loses a file.
import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { chmodSync, lstatSync, mkdirSync, readdirSync, readFileSync, statSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import { setTimeout } from "node:timers/promises";
import { expect, test } from "vitest";
import { gapMaze, plain, toPng } from "../pictures/images.js";
import { COMMAND, command, folderWith, ROOT, wayout } from "../support/command.js";

const SQUARE = { "m.txt": "S.\n.E\n" };
const read = (folder, name) => readFileSync(join(folder, name), "utf8");

/** Runs a line of shell in which `wayout` is the built command. */
const shell = (line, cwd) =>
  spawnSync("sh", ["-c", `wayout() { "$NODE" "$COMMAND" "$@"; }; ${line}`], {
    cwd,
    encoding: "utf8",
    env: { ...process.env, NODE: process.execPath, COMMAND },
  });

test("a refusal, or a folder that cannot be written, leaves the old file whole", async () => {
  const cwd = folderWith({ ...SQUARE, "old.maz": "old" });
  expect((await command(["convert", "m.txt", "-o", "old.maz"], { cwd })).stderr).toContain("16x16 only");
  expect((await command(["convert", "m.txt", "-o", "nowhere/new.json"], { cwd })).stderr).toContain(
    "its folder does not exist",
  );
  expect((await command(["convert", "m.txt", "-o", "old.maz/new.json"], { cwd })).stderr).toContain(
    "not a folder",
  );
  expect([readdirSync(cwd).sort(), read(cwd, "old.maz")]).toEqual([["m.txt", "old.maz"], "old"]);
});

const onPosix = test.skipIf(process.platform === "win32");

onPosix("a write that runs out of room leaves the old file whole, and no temporary file", () => {
  const cwd = folderWith({ "old.json": "old" });
  const { status, stderr } = shell("ulimit -f 8; wayout generate --rows 300 --cols 300 -o old.json", cwd);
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

onPosix.each([0o600, 0o664, 0o755])("writing over a file keeps mode %d, and a link stays a link", (mode) => {
  const cwd = folderWith({ ...SQUARE, "real.json": "old" });
  chmodSync(join(cwd, "real.json"), mode);
  symlinkSync("real.json", join(cwd, "link.json"));
  shell("umask 022; wayout convert m.txt -o link.json", cwd);
  expect([
    lstatSync(join(cwd, "link.json")).isSymbolicLink(),
    statSync(join(cwd, "real.json")).mode & 0o777,
  ]).toEqual([true, mode]);
  expect(read(cwd, "real.json")).toContain('"format": "wayout"');
});

onPosix("a link to a file that does not exist yet stays a link", async () => {
  const cwd = folderWith(SQUARE);
  mkdirSync(join(cwd, "inner"));
  symlinkSync("../new.json", join(cwd, "inner/link.json"));
  symlinkSync("inner/link.json", join(cwd, "link.json"));
  expect((await command(["convert", "m.txt", "-o", "link.json"], { cwd })).status).toBe(0);
  expect(lstatSync(join(cwd, "link.json")).isSymbolicLink()).toBe(true);
  expect(read(cwd, "new.json")).toContain('"format": "wayout"');
});

onPosix.each([
  "wayout convert m.txt --to tiles -o /dev/stdout >> log; echo after >> log",
  "wayout convert m.txt --to tiles -o /dev/fd/3 3>> log; echo after >> log",
  "{ echo before; wayout convert m.txt --to tiles -o /dev/stdout; echo after; } > log",
  "wayout convert m.txt --to tiles -o /dev/stdout | cat >> log; echo after >> log",
])("a log is added to by: %s", (line) => {
  const cwd = folderWith({ ...SQUARE, log: "before\n" });
  shell(line, cwd);
  expect(read(cwd, "log")).toBe("before\nS.\n.E\nafter\n");
});

onPosix("standard output that is cut short is an error", () => {
  const { status, stderr } = shell(
    "ulimit -f 1; wayout generate --seed 1 --rows 50 --cols 50 > part.txt",
    folderWith(),
  );
  expect([status, stderr]).toEqual([
    2,
    "error: Cannot write the output: it would be larger than this system allows.\n",
  ]);
});

const SOLUTION = readFileSync(join(ROOT, "examples/pathfinder.py"), "utf8");

test.each([
  ["p.py", SOLUTION, ["convert", "p.py", "-o", "p.py"]],
  ["p.py", SOLUTION, ["grade", "p.py", "--gradescope", "p.py"]],
  ["p.py", Buffer.from(`\ufeff${SOLUTION}`, "utf16le"), ["generate", "-o", "p.py"]],
  ["helpers.py", "def neighbours(cell):\n    return []\n", ["generate", "--count", "2", "-o", "helpers.py"]],
  ["p.ts", "export const canEscape = (maze) => true;\n", ["generate", "--to", "json", "-o", "p.ts"]],
])("code in %s is not written over (%#)", async (name, code, args) => {
  const cwd = folderWith({ [name]: code });
  const { status, stderr } = await command(args, { cwd });
  expect([status, stderr]).toEqual([2, expect.stringContaining(`Cannot write ${name}: it holds code`)]);
  expect(readFileSync(join(cwd, name))).toEqual(Buffer.from(code));
});

test("a Python file that holds only a maze can be written again", async () => {
  const cwd = folderWith();
  await command(["generate", "--seed", "1", "-o", "maze.py"], { cwd });
  const first = read(cwd, "maze.py");
  expect((await command(["generate", "--seed", "2", "-o", "maze.py"], { cwd })).status).toBe(0);
  expect(read(cwd, "maze.py")).not.toBe(first);
});

const PICTURE = toPng(plain(gapMaze(6, 8, 3)));
const DRAWING = "+--+--+\n|S    |\n+--+  +\n|E    |\n+--+--+\n";

test.each([
  ["x.png", PICTURE, "solve x.png -o ./x.png"],
  ["x.png", PICTURE, "trace x.png -o x.png"],
  ["x.png", PICTURE, "convert x.png -o x.png"],
  ["x.html", DRAWING, "play x.html -o x.html"],
  ["x.html", DRAWING, "mouse --run npm x.html --replay x.html"],
  ["x.txt", `Week 3's puzzle\n${DRAWING}`, "convert x.txt -o x.txt"],
  ["x.txt", DRAWING, "convert x.txt -o x.txt --to num"],
  ["x.txt", DRAWING, "convert x.txt -o x.txt --to svg"],
  ["x.txt", "#####\n#S~E#\n#.,.#\n#####\n", "convert x.txt -o x.txt --floor .~,"],
  ["x.txt", "> S.#\n> #.E\n", "convert x.txt -o x.txt"],
  ["x.txt", "#####\n#S:E#\n#...#\n#####\n", "convert x.txt -o x.txt"],
  ["x.txt", "#####\n#SkE#\n#...#\n#####\n", "convert x.txt -o x.txt --floor k"],
  ["x.txt", DRAWING.replace("S    ", "S . ."), "convert x.txt -o x.txt"],
  ["x.json", '[[{"east":true,"gold":3},{"west":true,"exit":true}]]', "convert x.json -o x.json"],
  [
    "x.py",
    "# Mine\nmaze = [[Position(east=True), Position(west=True, exit=True)]]\n",
    "convert x.py -o x.py",
  ],
])("an input is not written over when that would lose something (%#)", async (name, contents, line) => {
  const cwd = folderWith({ [name]: contents });
  const { status, stderr } = await command(line.split(" "), { cwd });
  expect([status, stderr]).toEqual([2, expect.stringMatching(/Cannot write .*to be read.*another name/)]);
  expect(readFileSync(join(cwd, name))).toEqual(Buffer.from(contents));
});

onPosix("an input is recognised behind a link, and on standard input", () => {
  const cwd = folderWith({ "x.png": PICTURE });
  symlinkSync("x.png", join(cwd, "link.png"));
  for (const line of ["wayout solve x.png -o link.png", "wayout solve - -o x.png < x.png"])
    expect(shell(line, cwd).stderr).toContain("one of the files to be read");
});

test("a file that holds only its maze can be converted or repaired in place", async () => {
  const cwd = folderWith({ ...SQUARE, "x.txt": DRAWING, "x.json": '[[{"east":true},{"exit":true}]]' });
  const before = (await command(["convert", "x.txt"], { cwd })).stdout;
  for (const format of ["json", "python", "png", "box"])
    expect((await command(["convert", "x.txt", "-o", "x.txt", "--to", format], { cwd })).status).toBe(0);
  expect(read(cwd, "x.txt")).toBe(before);
  await command(["convert", "m.txt", "-o", "m.txt", "--start", "1,0"], { cwd });
  expect(read(cwd, "m.txt")).toContain("| S   E |");
  expect((await command(["convert", "x.json", "-o", "x.json", "--mismatch", "open"], { cwd })).status).toBe(
    0,
  );
  expect((await command(["solve", "x.json", "-q"], { cwd })).stdout).toBe("east\n");
});

onPosix("a picture goes into a pipe as it is, and is not shown on a terminal", () => {
  const cwd = folderWith(SQUARE);
  expect(shell("wayout convert m.txt --to png | wayout solve -q -", cwd).stdout).toMatch(
    /^(east south|south east)\n$/,
  );
  const nodeFlags = ["--import", "data:text/javascript,process.stdout.isTTY = true"];
  expect(wayout(["convert", "m.txt", "--to", "png"], { cwd, nodeFlags }).stderr).toContain("is not text");
});
