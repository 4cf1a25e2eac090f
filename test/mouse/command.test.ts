import { execFileSync } from "node:child_process";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import which from "which";
import { writeMaze } from "../../src/formats/index.js";
import { generate } from "../../src/index.js";
import { programOf } from "../../src/node/mouse/program.js";
import { command, folderWith, jsonLines, ROOT, wayout } from "../support/command.js";
import { FIVE, runMouse } from "./support.js";

const MAZES = {
  "shut.txt": FIVE.replace("|   |     G         |", "|   |   | G |       |"),
  "blocked.txt": FIVE.replace("|       |           |", "|   |   |           |"),
};

test("the table has a row for each maze, then the worst and the totals", async () => {
  const code = `solve(); say("Hello, \\x1b[31mworld")`;
  const { status, stdout, stderr } = await runMouse(code, ["five.txt", "shut.txt", "blocked.txt"], MAZES);
  expect(stdout).toBe(`\
Maze         Goal          Score     Best      Par  Runs  Crashes  Explored  Ending
five.txt     reached       12.10    11.00     4.95     1        0         5  exited
shut.txt     unreachable       -        -        -     0        1         4  exited
blocked.txt  MISSED      2000.00        -    20.90     0        2         3  exited

In 2 mazes the program wrote lines that are not commands, such as "Hello, \\u001b[31mworld".
As in mms, they were ignored. A log belongs on standard error.

Worst against par:
  blocked.txt  missed the goal
  five.txt     2.44 times par

Reached the goal in 1 of 2 mazes, with 2 crashes.
Not counted, because no route leads to the goal: shut.txt.
`);
  expect([status, stderr]).toEqual([1, "note: To watch what went wrong, add --replay replay.html\n"]);
});

test("--json has a line for each maze, and a goal that cannot be reached is no failure", async () => {
  const { status, results } = await runMouse("solve()", ["five.txt", "shut.txt", "--json"], MAZES);
  expect(status).toBe(0);
  expect(results[0]).toEqual({
    file: "five.txt",
    escapable: true,
    reached: true,
    score: 12.1,
    best: 11,
    runs: 1,
    par: 4.95,
    crashes: 0,
    explored: 5,
    commands: 7,
    strayLines: 0,
    ending: "exited",
    message: "The program exited.",
  });
  expect(results[1]).toMatchObject({
    file: "shut.txt",
    escapable: false,
    reached: false,
    par: null,
    best: null,
    runs: 0,
  });
});

test("a mouse that a limit stopped has no score in the table, and is left out of the averages", async () => {
  const code = `solve(); if (ask("wallFront") === "true") for (;;) ask("turnLeft")`;
  const files = { "a.txt": FIVE, "b.txt": FIVE, "spins.txt": FIVE.replace("G         |", "G |       |") };
  const { stdout } = await runMouse(code, [...Object.keys(files), "--command-limit", "50"], files);
  expect(stdout).toMatch(/spins.txt +reached +stopped +11.00 +4.95 +1 +0 +5 +out of commands\n/);
  expect(stdout.slice(stdout.indexOf("Worst"))).toBe(`\
Worst against par:
  spins.txt  stopped by a limit
  a.txt      2.44 times par
  b.txt      2.44 times par

Reached the goal in 3 of 3 mazes, with 0 crashes.
A limit stopped it in 1 maze, where it has no final score.
In the 2 mazes that it finished, it scored 12.10 on average, against a par of 4.95.
Its best run there cost 11.00 on average, and it explored 5 cells.
`);
});

test("mazes run several at a time, and their rows keep their order", async () => {
  // The mouse in the first maze waits until the one in the second has finished.
  const done = JSON.stringify(join(folderWith(), "done"));
  const code = `if (ask("moveForward") + ask("wallRight") === "acktrue") fs.writeFileSync(${done}, "");
    else while (!fs.existsSync(${done})) sleep(20);`;
  const { results } = await runMouse(code, ["five.txt", "blocked.txt", "--json", "--jobs", "2"], MAZES);
  expect(results.map(({ file, ending }) => `${file} ${ending}`)).toEqual([
    "five.txt exited",
    "blocked.txt exited",
  ]);
});

describe("the start and the goal", () => {
  test("a map with no marks is read as mms reads it, without a note", async () => {
    const map = FIVE.replaceAll("o", "+").replace(/[SG]/g, " ");
    const { results, stderr } = await runMouse("solve()", ["map.txt", "--json"], { "map.txt": map });
    expect([results[0].score, stderr]).toEqual([12.1, ""]);
  });

  test("a file's own goal counts, with one note for all such files", async () => {
    const corner = FIVE.replace("G", " ").replace("|                   |", "| G                 |");
    const files = { "a.txt": corner, "b.txt": corner };
    const { results, stderr } = await runMouse(
      `ask("moveForward 4")`,
      ["a.txt", "five.txt", "b.txt", "--json"],
      files,
    );
    expect(results.map(({ reached }) => reached)).toEqual([true, false, true]);
    expect(stderr).toMatch(
      /^note: a.txt, b.txt: The goal is not the centre .*mms always uses the centre.*\n$/,
    );
  });

  test("a file's own start does not, with a note", async () => {
    const moved = FIVE.replace("S", " ").replace("|                   |", "| S                 |");
    const { results, stderr } = await runMouse("solve()", ["a.txt", "--json"], { "a.txt": moved });
    expect(results[0].score).toBe(12.1);
    expect(stderr).toContain("the mouse starts at the bottom left");
  });
});

test("a file that is no maze for a mouse is reported, and the others still run", async () => {
  const files = {
    "tiles.txt": "#####\n#S E#\n#####\n",
    "long.json": await writeMaze(generate({ rows: 1, cols: 300, seed: 1 }), "json"),
  };
  const { status, results } = await runMouse(
    "solve()",
    ["none.txt", "tiles.txt", "long.json", "five.txt", "--json"],
    files,
  );
  expect(status).toBe(2);
  expect(results.map(({ error, reached }) => error?.code ?? reached)).toEqual([
    "io",
    "no-start",
    "too-large",
    true,
  ]);
});

test.each([
  [[], "required option '--run"],
  [["--run", " "], "The run command is empty"],
  [["--run", 'node "a b'], "never closed"],
  [["--run", "make && ./a.out"], 'through a shell, so "&&"'],
  [["--run", "no-such-mouse", "--count", "1"], "Cannot start no-such-mouse: there is no such program."],
  [["--run", "python3", "Main.py"], 'in quotes, as in --run "python3 Main.py"'],
  [["--run", "Main.py", "--count", "1"], "name the program that runs it too"],
  [["--run", "five.txt", "--count", "1"], 'write "./five.txt"'],
  [["--run", "bin/mouse", "--count", "1"], "A path starts from the mouse's folder"],
  [["--run", "node", "--replay", "-"], "give the replay a file name"],
  [["--run", "node", "--cwd", "nowhere"], "no such folder"],
  [["--run", "node", "--jobs", "0"], "--jobs is 0"],
  [["--run", "node", "--runs", "0"], "--runs is 0"],
  [["--run", "node", "--time-limit", "0"], "--time-limit is 0"],
  [["--run", "node", "--command-limit", "0"], "--command-limit is 0"],
  [["--run", "node", "--count", "0"], "--count is 0"],
  [["--run", "node a.js", "--seed", "2", "five.txt"], "name no files"],
  [["--run", "node", "--exit", "1,1"], "--exit is for reading a maze"],
  [["--run", "node", "--replay", "five.txt"], "end the name five.txt in .html"],
  [["--run", "node", "--replay", "nowhere/a.html"], "its folder does not exist"],
])("%j is refused", async (args, words) => {
  const cwd = folderWith({ "Main.py": "", "five.txt": FIVE });
  expect(await command(["mouse", ...args], { cwd })).toEqual({
    status: 2,
    stdout: "",
    stderr: expect.stringContaining(words),
  });
});

test.each([
  ["  python3   Main.py ", ["python3", "Main.py"]],
  ['"C:\\Program Files\\java" -cp "a b";c Main', ["C:\\Program Files\\java", "-cp", "a b;c", "Main"]],
  [`node 'my mouse.js' "" "&&"`, ["node", "my mouse.js", "", "&&"]],
  ["python3 jo's/Main.py o'clock", ["python3", "jo's/Main.py", "o'clock"]],
])("the run command %s is split into words", (run, words) => {
  const { file, args } = programOf(run, ".");
  expect([file, ...args]).toEqual(words);
});

describe("the example mice", () => {
  function need(skip, ...names) {
    const path = names.map((name) => which.sync(name, { nothrow: true })).find(Boolean);
    if (!path && process.env.CI) throw new Error(`Found no ${names[0]}.`);
    skip(!path, `Found no ${names[0]}.`);
    return path;
  }
  const scoresOf = (stdout) => jsonLines(stdout).map(({ file, score }) => `${file} ${score}`);
  const SCORES = ["contest-2 123.3", "contest-3 168.6"];

  test("mouse.py runs in its own folder, on the mazes of the seeds asked for", async ({ skip }) => {
    const run = `"${need(skip, "python3", "python")}" mouse.py`;
    const args = "mouse --cwd examples --seed 2 --count 2 --time-limit 100 --json".split(" ");
    expect(scoresOf((await command([...args, "--run", run])).stdout)).toEqual(SCORES);
  });

  test("mouse.c does the same, and solves all 20 of the default mazes", ({ skip }) => {
    const cwd = folderWith();
    execFileSync(
      need(skip, "cc", "gcc"),
      ["-Wall", "-Werror", "-o", "flood", join(ROOT, "examples/mouse.c")],
      { cwd },
    );
    const { status, stdout } = wayout(["mouse", "--run", "./flood", "--time-limit", "100", "--json"], {
      cwd,
    });
    expect([status, scoresOf(stdout).length, scoresOf(stdout).slice(1, 3)]).toEqual([0, 20, SCORES]);
  });
});
