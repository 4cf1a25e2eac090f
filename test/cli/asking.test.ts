import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { folderWith, wayout } from "../support/command.js";

const FILES = { "m.txt": "#E###\n#...#\n###S#\n" };
const nodeFlags = ["--import", "data:text/javascript,process.stdin.isTTY = process.stderr.isTTY = true"];
const solve = (flags, options) =>
  wayout(["solve", "m.txt", "-q", ...flags], { cwd: folderWith(FILES), ...options });

test("in a terminal it asks until it gets a choice, goes on, and prints the flags that skip the question", () => {
  const { status, stdout, stderr } = solve([], { nodeFlags, input: "7\n2\n" });
  expect([status, stdout]).toEqual([0, "south east east south\n"]);
  expect(stderr).toContain('  2) the start is "E" and the exit is "S": 4 steps\n');
  expect(stderr).toContain("To skip this question, give --start E --exit S.");
  expect(solve(["--start", "E", "--exit", "S"])).toEqual({ status, stdout, stderr: "" });
});

test.each([
  ["Enter alone", { nodeFlags, input: "\n" }],
  ["no terminal", { input: "1\n" }],
])("with %s no choice is taken, and each is given as flags", (_, options) => {
  const { status, stdout, stderr } = solve([], options);
  expect([status, stdout]).toEqual([2, ""]);
  expect(stderr).toContain('\n  If the start is "E" and the exit is "S" (4 steps), give --start E --exit S.');
});

test("convert does not replace a file whose symbols it had to work out", () => {
  const text = "XXXXX\nS   E\nXXXXX\n";
  const cwd = folderWith({ "m.txt": text });
  const { status, stderr } = wayout(["convert", "m.txt", "-o", "m.txt"], { cwd });
  expect([status, readFileSync(join(cwd, "m.txt"), "utf8")]).toEqual([2, text]);
  expect(stderr).toContain("its meaning was assumed");
});
