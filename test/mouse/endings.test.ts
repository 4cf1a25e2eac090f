// Real programs that misbehave in every way. Each must end, and be scored for what it did until then.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { summary } from "../../src/cli/commands/mouse/report.js";
import { waitingMessage } from "../../src/mouse/wording.js";
import { Lines } from "../../src/node/mouse/lines.js";
import { ProcessTree } from "../../src/node/process-tree.js";
import { COMMAND, folderWith } from "../support/command.js";
import { resultOf, resultOfProgram, runMouse } from "./support.js";

const resultOfCommand = async (code, ...args) =>
  (await runMouse(code, ["five.txt", "--json", ...args])).results[0];
const onPosix = test.skipIf(process.platform === "win32");

test("a program that fails is scored, and the end of its log is shown", async () => {
  const code = `solve(); for (let n = 1; n <= 30; n++) log("line " + n); process.exit(3)`;
  const { status, stdout } = await runMouse(code);
  expect(status).toBe(0);
  expect(stdout).toMatch(/five.txt +reached +12.10 +11.00 +4.95 +1 +0 +5 +failed\n/);
  expect(stdout).toContain("The program failed with exit status 3. Its log ends:\n    line 19\n");
  expect(stdout).toContain("    line 30\n");
});

onPosix("a program that a signal ends has failed", async () => {
  expect(await resultOf(`ask("turnLeft"); process.kill(process.pid, "SIGKILL")`)).toMatchObject({
    ending: "failed",
    message: "The program failed with signal SIGKILL.",
  });
});

test("one that never exits runs out of commands: 100 for each cell, not counting those that draw", async () => {
  const code = `solve(); for (;;) { say("setColor 0 0 r"); ask("turnLeft"); }`;
  expect(await resultOfCommand(code)).toMatchObject({
    ending: "out of commands",
    commands: 2500,
    reached: true,
    score: 261.4,
  });
  expect(await resultOf(code, { commands: 6 })).toMatchObject({ commands: 6, reached: false, score: 2000 });
});

test("one that laps for ever is ended after ten runs, whatever the limit on commands", async () => {
  // The turn in the goal is no new run. After the first lap, each pays 15 for its reset.
  const code = `for (;;) { solve(); ask("turnLeft"); ask("ackReset"); }`;
  const tenRuns = { ending: "enough runs", runs: 10, best: 11, commands: 88, score: 36.4 };
  expect(await resultOfCommand(code)).toMatchObject(tenRuns);
  expect(await resultOf(code, { commands: 88 })).toMatchObject(tenRuns);
  expect(await resultOf(code, { runs: 1 })).toMatchObject({ ending: "enough runs", runs: 1, score: 12.1 });
  expect(await resultOfCommand(code, "--runs", "300")).toMatchObject({ ending: "enough runs", runs: 300 });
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

test("one that runs out of commands long after its last new cell is said to be stuck", async () => {
  const code = `ask("turnLeft"); ask("turnRight"); ask("moveForward"); for (;;) ask("turnLeft")`;
  const [late, early] = [await resultOf(code, { commands: 50 }), await resultOf(code, { commands: 5 })];
  expect(late.message).toContain("no new cell after command 3.");
  expect(early.message).toBe("The program was stopped at the limit of 5 commands.");
  const advises = (result) => summary([{ name: "five.txt", result }]).includes("To allow");
  expect([advises(late), advises(early)]).toEqual([false, true]);
});

test("commands may be sent ahead, with carriage returns, and a last line with no end never runs", async () => {
  const code = `fs.writeSync(1, "mazeWidth\\r\\nnonsense\\r\\nwall\\rLeft\\nmoveForward 9\\n");
    const replies = [hear(), hear(), hear()].join();
    fs.writeSync(1, "turnLeft\\nturnLeft");
    process.exit(replies === "5,true,crash" ? 0 : 1);`;
  expect(await resultOf(code)).toMatchObject({
    ending: "exited",
    commands: 4,
    crashes: 1,
    firstStrayLine: "nonsense",
  });
});

test("one that never reads its replies cannot block wayout", async () => {
  const result = await resultOf(`for (;;) say("wallFront\\n".repeat(999) + "wallLeft")`, {
    commands: 100000,
  });
  expect(result).toMatchObject({ ending: "out of commands", commands: 100000 });
});

test("a line has a greatest length", () => {
  const lines = new Lines();
  for (let piece = 0; piece < 100; piece++) lines.add("x".repeat(1000));
  expect(lines.add("x\nturnLeft\n").map((line) => line.length)).toEqual([10_000, 8]);
});

onPosix("its input is a true pipe, which it can open by name", async () => {
  const code = `const input = fs.openSync("/dev/stdin", "rs");
    say("mazeWidth");
    const reply = Buffer.alloc(2);
    fs.readSync(input, reply);
    process.exit(String(reply) === "5\\n" && fs.fstatSync(0).isFIFO() ? 0 : 1);`;
  expect((await resultOf(code)).ending).toBe("exited");
});

// These wait for the clock, so they run side by side.
describe.concurrent("a silent program", () => {
  onPosix("is not charged for the time that it sleeps", async () => {
    expect((await resultOf("sleep(1400); solve()", { seconds: 1 })).ending).toBe("exited");
  });

  test("is waiting if its last line is a slip for a command, and need not use up its time", async () => {
    expect(await resultOf(`ask("wallfront")`, { seconds: 10_000 })).toMatchObject({
      ending: "waiting",
      line: "wallfront",
      message: expect.stringMatching(/gets none\. Did you mean wallFront\?$/),
    });
  });

  onPosix("after any other line is waiting if a reply wakes it", async () => {
    const script = 'printf "Which way?"; read reply; echo; sleep 100';
    expect(await resultOfProgram(["sh", "-c", script], { seconds: 0.2 })).toMatchObject({
      ending: "waiting",
      line: "Which way?",
      message: expect.stringContaining("Write a newline after it."),
    });
  });

  test("that has sent nothing is asked whether it flushes", async () => {
    expect(await resultOf("hear()", { seconds: 0.02 })).toMatchObject({
      ending: "out of time",
      message: expect.stringContaining("Does it flush"),
    });
  });
});

test.each([
  ["moveForwrd 2", "Did you mean moveForward?"],
  ["turnRight 2", "turnRight takes no argument."],
  ["getStat turns", "The statistics are total-distance"],
])("one that waits after %j is told why", async (line, advice) => {
  expect(waitingMessage(line, true)).toContain(`gets none. ${advice}`);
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
    expect((await resultOf(startsHelper(pids) + code)).ending).toBe(ending);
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
