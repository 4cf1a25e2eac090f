// Real programs that misbehave in every way. Each must end, and be scored for what it did until then.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { Lines } from "../../src/node/mouse/lines.js";
import { ProcessTree } from "../../src/node/process-tree.js";
import { COMMAND, folderWith, wayout } from "../support/command.js";
import { runMouse } from "./support.js";

const resultOf = (code, ...args) => runMouse(code, ["five.txt", "--json", ...args]).results[0];
const onPosix = test.skipIf(process.platform === "win32");

test("a program that fails is scored, and the end of its log is shown", () => {
  const code = `solve(); for (let n = 1; n <= 30; n++) log("line " + n); process.exit(3)`;
  const { status, stdout } = runMouse(code);
  expect(status).toBe(0);
  expect(stdout).toMatch(/five.txt +reached +12.10 +11.00 +4.95 +1 +0 +5 +failed\n/);
  expect(stdout).toContain("The program failed with exit status 3. Its log ends:\n    line 19\n");
  expect(stdout).toContain("    line 30\n");
});

onPosix("a program that a signal ends has failed", () => {
  expect(resultOf(`ask("turnLeft"); process.kill(process.pid, "SIGKILL")`)).toMatchObject({
    ending: "failed",
    message: "The program failed with signal SIGKILL.",
  });
});

test("one that never exits runs out of commands: 100 for each cell, not counting those that draw", () => {
  const code = `solve(); for (;;) { say("setColor 0 0 r"); ask("turnLeft"); }`;
  expect(resultOf(code)).toMatchObject({
    ending: "out of commands",
    commands: 2500,
    reached: true,
    score: 261.4,
  });
  expect(resultOf(code, "--command-limit", "6")).toMatchObject({ commands: 6, reached: false, score: 2000 });
});

test("one that laps for ever is ended after ten runs, whatever the limit on commands", () => {
  // The turn in the goal is no new run. After the first lap, each pays 15 for its reset.
  const code = `for (;;) { solve(); ask("turnLeft"); ask("ackReset"); }`;
  const tenRuns = { ending: "enough runs", runs: 10, best: 11, commands: 88, score: 36.4 };
  expect(resultOf(code)).toMatchObject(tenRuns);
  expect(resultOf(code, "--command-limit", "88")).toMatchObject(tenRuns);
  expect(resultOf(code, "--runs", "1")).toMatchObject({ ending: "enough runs", runs: 1, score: 12.1 });
  expect(resultOf(code, "--runs", "300")).toMatchObject({ ending: "enough runs", runs: 300 });
});

onPosix("time that a program spends asleep is not counted", () => {
  expect(resultOf(`sleep(1400); solve()`, "--time-limit", "1").ending).toBe("exited");
});

onPosix("the processor time of the processes that a program starts is counted", async () => {
  const works = `"${process.execPath}" -e "while (process.cpuUsage().user < 1e5); $1"`;
  const script = `${works.replace("$1", "")}; ${works.replace("$1", "console.log(); setTimeout(() => {}, 1e5)")}; exit`;
  const tree = new ProcessTree("sh", ["-c", script]);
  await once(tree.child.stdout, "data");
  const seconds = tree.processorSeconds();
  await tree.stop();
  expect(seconds).toBeGreaterThan(process.platform === "linux" ? 0.17 : 0.08);
  expect(seconds).toBeLessThan(1.5);
});

test("one that runs out of commands long after its last new cell is said to be stuck", () => {
  const code = `ask("turnLeft"); ask("turnRight"); ask("moveForward"); for (;;) ask("turnLeft")`;
  expect(resultOf(code, "--command-limit", "50").message).toContain("no new cell after command 3.");
  expect(resultOf(code, "--command-limit", "5").message).toBe(
    "The program was stopped at the limit of 5 commands.",
  );
  const advises = (limit) =>
    runMouse(code, ["five.txt", "--command-limit", limit]).stdout.includes("To allow");
  expect([advises("50"), advises("5")]).toEqual([false, true]);
});

test("commands may be sent ahead, with carriage returns, and a last line with no end never runs", () => {
  const code = `fs.writeSync(1, "mazeWidth\\r\\nnonsense\\r\\nwall\\rLeft\\nmoveForward 9\\n");
    const replies = [hear(), hear(), hear()].join();
    fs.writeSync(1, "turnLeft\\nturnLeft");
    process.exit(replies === "5,true,crash" ? 0 : 1);`;
  expect(resultOf(code)).toMatchObject({
    ending: "exited",
    commands: 4,
    crashes: 1,
    firstStrayLine: "nonsense",
  });
});

test("one that never reads its replies cannot block wayout", () => {
  const result = resultOf(
    `for (;;) say("wallFront\\n".repeat(999) + "wallLeft")`,
    "--command-limit",
    "100000",
  );
  expect(result).toMatchObject({ ending: "out of commands", commands: 100000 });
});

test("a line has a greatest length", () => {
  const lines = new Lines();
  for (let piece = 0; piece < 100; piece++) lines.add("x".repeat(1000));
  expect(lines.add("x\nturnLeft\n").map((line) => line.length)).toEqual([10_000, 8]);
});

onPosix("its input is a true pipe, which it can open by name", () => {
  const code = `const input = fs.openSync("/dev/stdin", "rs");
    say("mazeWidth");
    const reply = Buffer.alloc(2);
    fs.readSync(input, reply);
    process.exit(String(reply) === "5\\n" && fs.fstatSync(0).isFIFO() ? 0 : 1);`;
  expect(resultOf(code).ending).toBe("exited");
});

describe("a silent program", () => {
  // Each maze has another width, so that one command can try several programs at once.
  const corridor = (width) =>
    `o${"---o".repeat(width)}\n| S ${"    ".repeat(width - 2)}  G |\no${"---o".repeat(width)}`;
  function endingsOf(programs, ...args) {
    const files = Object.fromEntries(programs.map((_, index) => [`${index}.txt`, corridor(index + 2)]));
    const code = `[${programs.map((program) => `() => { ${program} }`)}][ask("mazeWidth") - 2]()`;
    return runMouse(code, [...Object.keys(files), "--json", "--jobs", "8", ...args], files).results;
  }

  test("is waiting if its last line is a slip for a command, and need not use up its time", () => {
    const lines = ["wallfront", "moveForwrd 2", "turnRight 2", "getStat turns"];
    const results = endingsOf(
      lines.map((line) => `ask("${line}")`),
      "--time-limit",
      "10000",
    );
    expect(results.map(({ ending, line }) => [ending, line])).toEqual(lines.map((line) => ["waiting", line]));
    expect(results.map(({ message }) => message.replace(/.*gets none\. /, "").slice(0, 33))).toEqual([
      "Did you mean wallFront?",
      "Did you mean moveForward?",
      "turnRight takes no argument.",
      "The statistics are total-distance",
    ]);
  });

  onPosix("after any other line is waiting if a reply wakes it", () => {
    const run = `sh -c 'printf "Which way?"; read reply; echo; sleep 100'`;
    const args = ["mouse", "--run", run, "--count", "1", "--time-limit", "0.2", "--json"];
    expect(JSON.parse(wayout(args, { cwd: folderWith() }).stdout)).toMatchObject({
      ending: "waiting",
      line: "Which way?",
      message: expect.stringContaining("Write a newline after it."),
    });
  });

  test("that has sent nothing is asked whether it flushes", () => {
    expect(resultOf("hear()", "--time-limit", "0.02")).toMatchObject({
      ending: "out of time",
      message: expect.stringContaining("Does it flush"),
    });
  });
});

describe("no process outlives the run", () => {
  const startsHelper = (pids) => `
    const helper = require("node:child_process").spawn(process.execPath, ["-e", "setTimeout(() => {}, 200_000)"], { stdio: "inherit" });
    require("node:fs").writeFileSync(${JSON.stringify(pids)}, JSON.stringify([process.pid, helper.pid]));`;

  function isAlive(pid) {
    try {
      // Where nothing collects orphans, an ended process stays listed as a zombie.
      return (
        process.kill(pid, 0) &&
        !(process.platform === "linux" && /\) Z /.test(readFileSync(`/proc/${pid}/stat`, "utf8")))
      );
    } catch {
      return false;
    }
  }
  const survivors = (path) =>
    expect.poll(() => JSON.parse(readFileSync(path, "utf8")).filter(isAlive), { timeout: 20_000 });

  test.each([
    ["exited", "process.exit()"],
    ["out of commands", `for (;;) say("turnLeft")`],
  ])("when the ending is %s", async (ending, code) => {
    const pids = join(folderWith(), "pids.json");
    const { results } = runMouse(startsHelper(pids) + code, ["five.txt", "--json"]);
    expect(results[0].ending).toBe(ending);
    await survivors(pids).toEqual([]);
  });

  onPosix("when wayout is interrupted, which leaves no copy of the folder either", async () => {
    const [outside, temporary] = [folderWith(), folderWith()];
    const [pids, ready] = ["pids.json", "ready"].map((name) => join(outside, name));
    const code = `${startsHelper(pids)} require("node:fs").writeFileSync(${JSON.stringify(ready)}, "")`;
    const cwd = folderWith({ "mouse.cjs": code });
    const run = `"${process.execPath}" mouse.cjs`;
    const child = spawn(
      process.execPath,
      [COMMAND, "mouse", "--run", run, "--count", "1", "--time-limit", "100"],
      { cwd, env: { ...process.env, TMPDIR: temporary } },
    );
    await expect.poll(() => existsSync(ready), { timeout: 60_000 }).toBe(true);
    child.kill("SIGINT");
    await once(child, "exit");
    await survivors(pids).toEqual([]);
    expect(readdirSync(temporary)).toEqual([]);
  });
});
