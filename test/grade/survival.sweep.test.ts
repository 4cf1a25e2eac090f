import { spawn } from "node:child_process";
import { once } from "node:events";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { describe, expect, test, vi } from "vitest";
import { unpack } from "../../src/grade/packed.js";
import { COMMAND, ROOT } from "../support/command.js";
import { FEW_MAZES } from "./mazes.js";
import { folderFor, run } from "./processes.js";
import { jsOnce, MISHAPS, PY, pyOnce, QUICK_MISHAPS } from "./solutions.js";
import { expectSurvival, grade, gradeAsJson, inEachLanguage } from "./support.js";

/** A process that has ended counts as gone, even if nothing has collected its status yet. */
async function isRunning(pid) {
  return /^\s*[^Z\s]/.test((await run("ps", ["-o", "stat=", "-p", pid])).stdout);
}

describe.concurrent("the grader survives", () => {
  test.for(inEachLanguage(MISHAPS).filter(({ name, language }) => QUICK_MISHAPS[name] !== language))(
    "$name, which fails only that test: $language",
    expectSurvival,
  );

  test("control characters, which it shows escaped and capped", async (context) => {
    const { stdout } = await grade(context, {
      "s.mjs": jsOnce('console.log("\\x1b[2J\\n".repeat(99)); throw new Error("\\x07");'),
    });
    expect(stdout).toContain(
      `It printed:\n${"    \\u001b[2J\n".repeat(10)}    … (at least 496 characters in all)`,
    );
    expect(stdout).toContain("It raised Error: \\u0007.");
    expect(stdout).not.toMatch(/(?!\n)\p{Cc}/u);
  });
});

describe.concurrent.skipIf(process.platform === "win32")("no process outlives the run", () => {
  const HANGS = {
    py: pyOnce(
      'import os, subprocess; open("pids", "a").write("%d %d " % (os.getpid(), subprocess.Popen(["sleep", "60"], start_new_session=True).pid)); sum(range(10 ** 15))',
    ),
    js: `import { spawn } from "node:child_process";\nimport { appendFileSync } from "node:fs";\n${jsOnce(
      'appendFileSync("pids", [process.pid, spawn("sleep", ["60"], { detached: true }).pid, ""].join(" ")); for (;;);',
    )}`,
  };
  const endings = {
    "Ctrl-C": { ...HANGS, signal: "SIGINT" },
    "its own end": HANGS,
    "a kill": { ...HANGS, signal: "SIGKILL" },
  };
  test.for(inEachLanguage(endings))("after $name: $language", async ({ files, signal }, context) => {
    const cwd = folderFor(context, files);
    const grader = spawn(
      process.execPath,
      [COMMAND, "grade", ...Object.keys(files), "--trust", "--time-limit", "0.3"],
      {
        cwd,
        stdio: "ignore",
      },
    );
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

test.skipIf(process.platform !== "linux")(
  "a daemon that a right solution leaves behind is ended, and holds nothing up",
  async (context) => {
    const daemon = `import os
if os.fork() == 0:
    os.setsid()
    pid = os.fork()
    if pid == 0:
        os.execlp("sleep", "sleep", "600")
    open("pids", "a").write("%d " % pid)
    os._exit(0)
os.wait()
`;
    const { passed, cwd } = await gradeAsJson(
      context,
      { "s.py": daemon + PY },
      { groups: FEW_MAZES, trust: true },
    );
    expect(passed).toBe(true);
    for (const pid of readFileSync(join(cwd, "pids"), "utf8").trim().split(" "))
      await vi.waitFor(async () => expect(await isRunning(pid)).toBe(false), 10_000);
  },
);

describe.concurrent.skipIf(process.platform === "win32")("a busy machine changes no mark", () => {
  // A shell holds the solution's process still for longer than its limit, as a machine with too much to do would.
  const hold = "kill -STOP $PPID; sleep 1; kill -CONT $PPID";
  const HELD = {
    py: pyOnce(`import os; os.system("${hold}")`),
    js: `import { execSync } from "node:child_process";\n${jsOnce(`execSync("${hold}");`)}`,
  };
  test.for(inEachLanguage({ HELD }))("$language", async ({ files }, context) => {
    expect(
      (
        await gradeAsJson(context, files, {
          seconds: 0.5,
          trust: true,
          groups: [{ name: "one", tasks: ["escape_route"], mazes: [unpack("2o")] }],
        })
      ).faults,
    ).toEqual([]);
  });
});

test.skipIf(process.platform === "win32")("every one of several programs ends when wayout does", async () => {
  const script = `import { ProcessTree } from "${pathToFileURL(join(ROOT, "dist/node/process-tree.js"))}";
for (let count = 0; count < 4; count++) console.log(String(new ProcessTree("sleep", ["60"]).child.pid));
process.exit();`;
  const pids = (await run(process.execPath, ["--input-type=module", "-e", script])).stdout.trim().split("\n");
  expect(pids).toHaveLength(4);
  for (const pid of pids) await vi.waitFor(async () => expect(await isRunning(pid)).toBe(false), 10_000);
});
