import { spawn } from "node:child_process";
import { once } from "node:events";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test, vi } from "vitest";
import { COMMAND } from "../support/command.js";
import { jsOnce, pyOnce } from "./solutions.js";
import { folderFor, grade, gradeAsJson, inEachLanguage, run } from "./support.js";

const MISHAPS = {
  exit: { code: "exits", py: pyOnce("sys.exit(0)"), js: jsOnce("process.exit(0);") },
  crash: {
    code: "crash",
    py: pyOnce("import os; os.abort()"),
    js: jsOnce('process.kill(process.pid, "SIGKILL");'),
  },
  input: { code: "reads-input", py: pyOnce("input()") },
  flood: {
    code: "endless-loop",
    py: pyOnce('while True: print("x" * 999)'),
    js: jsOnce('for (;;) console.log("x".repeat(999));'),
  },
  "a hang that ignores signals": {
    code: "endless-loop",
    py: pyOnce("import signal, time; signal.signal(signal.SIGTERM, signal.SIG_IGN); time.sleep(999)"),
  },
  "runaway memory": {
    code: "out-of-memory",
    flags: ["--time-limit", "60"],
    py: process.platform === "linux" && pyOnce("hoard = [bytes(2 ** 26) for _ in range(64)]; return"),
    js: jsOnce("const hoard = []; while (hoard.length < 64) hoard.push(Buffer.alloc(2 ** 26, 1)); return;"),
  },
};

/** A process that has ended counts as gone, even if nothing has collected its status yet. */
async function isRunning(pid) {
  return /^\s*[^Z\s]/.test((await run("ps", ["-o", "stat=", "-p", pid])).stdout);
}

describe.concurrent("the grader survives", () => {
  test.for(inEachLanguage(MISHAPS))(
    "$name, which fails only that test: $language",
    async ({ files, code, flags = [] }, context) => {
      const { status, codes, tests, faults, left } = await gradeAsJson(context, files, ...flags);
      expect({ status, codes, left }).toEqual({ status: 1, codes: [code], left: Object.keys(files) });
      expect(tests.filter((each) => !each.passed)).toMatchObject([
        { name: "single rows and columns", function: "escape_route" },
      ]);
      expect(faults[0].printed?.length ?? 0).toBeLessThan(20_000);
    },
  );

  test("control characters, which it shows escaped and capped", async (context) => {
    const { stdout } = await grade(context, {
      "s.mjs": jsOnce('console.log("\\x1b[2J\\n".repeat(99)); throw new Error("\\x07");'),
    });
    expect(stdout).toContain(`It printed:\n${"    \\u001b[2J\n".repeat(10)}    … (496 characters in all)`);
    expect(stdout).toContain("It raised Error: \\u0007.");
    expect(stdout).not.toMatch(/(?!\n)\p{Cc}/u);
  });
});

describe.concurrent.skipIf(process.platform === "win32")("no process outlives the run", () => {
  const HANGS = {
    py: pyOnce(
      'import os, subprocess; open("pids", "a").write("%d %d " % (os.getpid(), subprocess.Popen(["sleep", "20"]).pid)); sum(range(10 ** 15))',
    ),
    js: `import { spawn } from "node:child_process";\nimport { appendFileSync } from "node:fs";\n${jsOnce(
      'appendFileSync("pids", [process.pid, spawn("sleep", ["20"]).pid, ""].join(" ")); for (;;);',
    )}`,
  };
  const endings = {
    "Ctrl-C": { ...HANGS, signal: "SIGINT" },
    "its own end": HANGS,
    "a kill": { ...HANGS, signal: "SIGKILL" },
  };
  test.for(inEachLanguage(endings))("after $name: $language", async ({ files, signal }, context) => {
    const cwd = folderFor(context, files);
    const grader = spawn(process.execPath, [COMMAND, "grade", ...Object.keys(files)], {
      cwd,
      stdio: "ignore",
    });
    const ended = once(grader, "exit");
    const pids = () => readFileSync(join(cwd, "pids"), "utf8").trim().split(" ");
    await vi.waitFor(() => expect(pids().length).toBeGreaterThan(1), { timeout: 60_000, interval: 10 });
    expect(await isRunning(String(process.pid))).toBe(true);
    if (signal) grader.kill(signal);
    expect(await ended).toEqual(signal ? [null, signal] : [1, null]);
    // A grader that is killed outright can end nothing, and a Python runner then ends only itself.
    const watched = signal === "SIGKILL" ? pids().slice(0, 1) : pids();
    for (const pid of watched) await vi.waitFor(async () => expect(await isRunning(pid)).toBe(false), 10_000);
  });
});
