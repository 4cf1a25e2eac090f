import { spawn } from "node:child_process";
import { once } from "node:events";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { setTimeout } from "node:timers/promises";
import { expect, test } from "vitest";
import { COMMAND, command, folderWith, jsonLines, ROOT, wayout } from "../support/command.js";
import { lines, SAMPLES } from "../support/files.js";

const FILES = {
  "a.txt": SAMPLES["plus, two wide"][0],
  "shut.txt": "S.#E\n",
  "bad.txt": "S?E\n",
  "room.txt": "S..\n...\n..E\n",
};
const inFolder = (args, options = {}) =>
  command(args, { cwd: folderWith({ ...FILES, ...options.files }), ...options });
const corridor = (length) => `S${".".repeat(length - 1)}E\n`;

test("a person gets the verdict, the drawing and the directions; notes go to standard error", async () => {
  const { status, stdout, stderr } = await inFolder(["solve", "a.txt"]);
  expect([status, stdout]).toEqual([
    0,
    lines(
      "Escaped in 5 steps, from (0,0) to (1,2).",
      "┌───┬───────┐",
      "│ S │ →   ↓ │",
      "│   ╵   ╷   │",
      "│ →   ↑ │ E │",
      "└───────┴───┘",
      "south east north east south",
    ),
  ]);
  expect(stderr).toContain("note: No start is marked: took (0,0), at a gap in the outer wall.");
});

test("with no escape it shades what can be reached, and exits 1", async () => {
  const { status, stdout } = await command(["solve", "-"], { input: FILES["shut.txt"] });
  expect([status, stdout]).toEqual([
    1,
    lines(
      "No escape: no exit can be reached. From (0,0) you can reach 2 cells.",
      "┌────────┐",
      "│S ░░██E │",
      "└────────┘",
    ),
  ]);
});

test("--json prints a line a file, a bad file does not stop the others, and the highest status stands", async () => {
  const { status, stdout } = await inFolder([
    "solve",
    "--json",
    "bad.txt",
    "missing.txt",
    "shut.txt",
    "a.txt",
  ]);
  const start = { row: 0, col: 0 };
  expect(jsonLines(stdout)).toEqual([
    {
      file: "bad.txt",
      error: {
        code: "ambiguous",
        message: expect.stringContaining('Line 1 has "?"'),
        advice: [
          {
            label: '"?" is floor: 2 steps',
            when: 'If "?" is floor (2 steps)',
            options: [{ name: "floor", value: "?" }],
          },
          {
            label: '"?" is wall: no escape',
            when: 'If "?" is wall (no escape)',
            options: [{ name: "wall", value: "?" }],
          },
        ],
      },
    },
    {
      file: "missing.txt",
      error: { code: "io", message: "Cannot read missing.txt: there is no such file.", advice: [] },
    },
    { file: "shut.txt", format: "tiles", rows: 1, cols: 4, start, escapable: false, reachableCount: 2 },
    {
      file: "a.txt",
      format: "ascii",
      rows: 2,
      cols: 3,
      start,
      escapable: true,
      exit: { row: 1, col: 2 },
      steps: 5,
      route: ["south", "east", "north", "east", "south"],
    },
  ]);
  expect(status).toBe(2);
});

test.each([
  ["letters", "EESS"],
  ["runs", "2 east, 2 south"],
  ["cells", "(0,0) (0,1) (0,2) (1,2) (2,2)"],
  ["moves", "forward forward right forward forward"],
])("--route %s", async (style, text) => {
  const args = ["solve", "room.txt", "--turn-cost", "5", "--heading", "east", "--route", style];
  expect((await inFolder([...args, "--quiet"])).stdout).toBe(`${text}\n`);
  expect(jsonLines((await inFolder([...args, "--json"])).stdout)[0]).toMatchObject({
    steps: 4,
    cost: 9,
    routeText: text,
  });
});

test("--start and --exit win over the file, and --distances draws numbers", async () => {
  const { stdout } = await inFolder([
    "solve",
    "a.txt",
    "--start",
    "0,2",
    "--exit",
    "0,0",
    "--exit",
    "1,0",
    "--distances",
  ]);
  expect(stdout).toContain("Escaped in 3 steps, from (0,2) to (1,0).");
  expect(stdout).toContain("│ E   1 │ 4 │");
});

test("-o draws the answer", async () => {
  const cwd = folderWith(FILES);
  for (const name of ["out.svg", "out.png"])
    expect((await command(["solve", "a.txt", "-o", name], { cwd })).status).toBe(0);
  expect(readFileSync(join(cwd, "out.svg"), "utf8")).toContain("<title>Escaped in 5 steps");
  expect(readFileSync(join(cwd, "out.png"), "latin1").slice(1, 4)).toBe("PNG");
});

test("--queries answers a table or a scenario", async () => {
  const files = {
    "m.map": lines("type octile", "height 2", "width 4", "map", "..@.", "..@."),
    "plain.csv": "0,0,1,1\n0,0,0,3\n",
    "named.csv": "id;goal_x;goal_y;start_x;start_y\n7;1;0;0;1\n",
    "m.scen": "version 1\n0\tmy map.map\t4\t2\t1\t0\t0\t1\t1.414\n",
    "other.scen": "version 1\n0 m.map 9 9 1 0 0 1 1\n",
  };
  const ask = (...args) => inFolder(["solve", "m.map", "--queries", ...args], { files });
  expect(await ask("plain.csv")).toEqual({
    status: 1,
    stdout: lines("from_row,from_col,to_row,to_col,steps", "0,0,1,1,2", "0,0,0,3,"),
    stderr: "",
  });
  expect((await ask("named.csv", "--route", "letters")).stdout).toMatch(/\n1,0,0,1,2,"(NE|EN)"\n$/);
  expect(jsonLines((await ask("m.scen", "--json")).stdout)).toEqual([
    { from: { row: 0, col: 1 }, to: { row: 1, col: 0 }, steps: 2 },
  ]);
  expect((await ask("other.scen")).stderr).toContain("In other.scen: Line 2 is for a map");
});

test.each([
  [["solve"], "missing required argument"],
  [["solve", "a.txt", "--start", "one"], "ROW,COL"],
  [["solve", "a.txt", "--start", "9,9"], "outside the maze"],
  [["solve", "a.txt", "--turn-cost", "-1"], "from 0 up"],
  [["solve", "a.txt", "-o", "x.txt"], "must end in .svg or .png"],
  [["solve", "."], "it is a folder"],
  [["solve", "map.txt"], "give --start ROW,COL --exit ROW,COL"],
  [["solve", "map.txt", "--start", "0,0"], "give --exit ROW,COL"],
  [["slove"], "Did you mean solve?"],
  [[], "Usage: wayout"],
])("%j is a mistake, told without a stack trace", async (args, words) => {
  const { status, stdout, stderr } = await inFolder(args, { files: { "map.txt": "..\n.#\n" } });
  expect([status, stdout]).toEqual([2, ""]);
  expect(stderr).toContain(words);
  expect(stderr).not.toMatch(/^\s+at /m);
});

test("--help shows examples, and --version the version", async () => {
  expect(await command(["--help"])).toMatchObject({
    status: 0,
    stdout: expect.stringContaining("Examples:\n  wayout solve maze.txt"),
  });
  expect((await command(["--version"])).stdout).toBe(
    `${JSON.parse(readFileSync(join(ROOT, "package.json"), "utf8")).version}\n`,
  );
});

test("cells narrow to fit, and a maze that is still too wide is not drawn", async () => {
  const at = (columns) => inFolder(["solve", "a.txt"], { env: { COLUMNS: columns } });
  expect((await at("8")).stdout).toContain("│→ ↑│E│");
  expect((await at("6")).stdout).not.toContain("│");
  expect((await at("6")).stderr).toContain("too wide to draw in 6 columns");
});

test("colour and progress appear only on a terminal, and NO_COLOR is honoured", () => {
  const asTerminal = ["--import", "data:text/javascript,process.stdout.isTTY = process.stderr.isTTY = true"];
  const [cwd, env] = [folderWith(FILES), { TERM: "xterm" }];
  expect(wayout(["solve", "a.txt"], { cwd, nodeFlags: asTerminal, env }).stdout).toContain("\x1b[");
  expect(
    wayout(["solve", "a.txt"], { cwd, nodeFlags: asTerminal, env: { ...env, NO_COLOR: "1" } }).stdout,
  ).not.toContain("\x1b");
  const large = { input: corridor(300_000), env };
  expect(wayout(["solve", "-q", "-"], { ...large, nodeFlags: asTerminal }).stderr).toMatch(
    /Reading….*Solving…/s,
  );
  expect(wayout(["solve", "-q", "-"], large).stderr).toBe("");
});

test("control characters in a name or a file never reach the terminal", async () => {
  const name = "\x1b[2J\x9b.txt";
  const files = { [name]: "Evil \x9b title here\nS.E\n" };
  for (const flags of [[], ["--json"]]) {
    const { stdout, stderr } = await inFolder(["solve", ...flags, name, `${name}!`], { files });
    expect([...(stdout + stderr)].filter((character) => "\x1b\x9b".includes(character))).toEqual([]);
    expect(stdout).toContain("\\u001b[2J\\u009b.txt");
  }
});

function solveLongCorridor() {
  const child = spawn(process.execPath, [COMMAND, "solve", "--json", "-"]);
  child.stdin.end(corridor(500_000));
  return child;
}

test("a closed pipe ends it quietly", async () => {
  const child = solveLongCorridor();
  child.stdout.once("data", () => child.stdout.destroy());
  const [errors, [status]] = await Promise.all([child.stderr.toArray(), once(child, "close")]);
  expect([status, errors]).toEqual([0, []]);
});

test("a huge answer streams out whole through a slow pipe", async () => {
  let text = "";
  for await (const chunk of solveLongCorridor().stdout) {
    text += chunk;
    await setTimeout(5);
  }
  expect(JSON.parse(text).route).toHaveLength(500_000);
});
