import { execFileSync } from "node:child_process";
import { chmodSync, cpSync, readdirSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test, vi } from "vitest";
import { containedLaunch, layersFor } from "../../src/node/solution/launch.js";
import { syntaxErrorIn } from "../../src/node/solution/lines.js";
import { findNode, findPython } from "../../src/node/solution/runtime.js";
import { COMMAND } from "../support/command.js";
import { need, SYSTEM_PYTHON, sceneFor, TRIES, useLevel } from "./containment-scene.js";
import { folderFor, run } from "./processes.js";
import { JS, jsOnce, PY, pyOnce } from "./solutions.js";
import { gradeAsJson } from "./support.js";

describe.skipIf(process.platform !== "linux").for(["py", "js"])("a solution in %s", (language) => {
  const attempt = async (context, options) => {
    const scene = await sceneFor(context, language);
    vi.stubEnv("TEACHERS_TOKEN", "secret");
    const { faults } = await gradeAsJson(context, { [scene.name]: scene.source }, options);
    return { ...scene, worked: faults[0].printed.trim().split("\n") };
  };

  test("can do all that it tries when it is trusted", async (context) => {
    useLevel(context, "none");
    const { worked, state, before } = await attempt(context, { trust: true });
    expect(worked).toEqual([...Object.keys(TRIES[language]), "done"]);
    expect(state()).not.toEqual(before);
  });

  test.for(["kernel", "language"])("can do none of it at the %s's level", async (level, context) => {
    useLevel(context, level);
    const onLaunch = vi.fn();
    const { worked, state, before } = await attempt(context, { onLaunch });
    expect(onLaunch.mock.calls).toEqual([[{ kernel: level === "kernel", language: true }]]);
    expect({ worked, ...state() }).toEqual({ worked: ["done"], ...before });
  });

  test("can do none of it in the kernel's layer alone, as if it had evaded the other", async (context) => {
    useLevel(context, "kernel");
    vi.stubEnv("TEACHERS_TOKEN", "secret");
    const { source, name, state, before } = await sceneFor(context, language);
    const folder = folderFor(context, { [name]: source });
    const file = join(folder, name);
    const runtime = language === "py" ? findPython() : findNode(file);
    const { command, cwd, env } = containedLaunch(
      file,
      language === "py" ? "python" : "javascript",
      runtime,
      folder,
    );
    const bare = [...command.slice(1, command.indexOf("--") + 2), file];
    const { stdout } = await run(command[0], bare, { cwd, env });
    expect({ stdout, ...state() }).toEqual({ stdout: "done\n", ...before });
  });
});

describe("a refused action is a fault with its line", () => {
  test.for([
    ["s.py", pyOnce('import os; os.remove("../notes.txt")'), 'delete "../notes.txt"'],
    ["s.py", `from urllib.request import urlopen\nurlopen("http://127.0.0.1:9")\n${PY}`, "use the network"],
    [
      "s.mjs",
      `import { execSync } from "node:child_process";\n${jsOnce('execSync("../cls");')}`,
      "start a program",
    ],
    [
      "s.cjs",
      'const fs = require("fs");\nfs.readFileSync("/home/ada/maze.txt");',
      'read "/home/ada/maze.txt"',
    ],
  ])("in %s, case %#", async ([name, source, action], context) => {
    const { faults } = await gradeAsJson(context, { [name]: source });
    const number = source.split("\n").findIndex((text) => /"(\.\.|http|\/home)/.test(text)) + 1;
    expect(faults).toMatchObject([{ code: "forbidden", line: { file: name, number } }]);
    expect(faults[0].details).toContain(`It tried to ${action}, and was stopped.`);
  });

  test("and a made-up syntax error cannot quote a file outside the folder", (context) => {
    const [home, own] = [folderFor(context, { "marks.csv": "secret" }), folderFor(context, {})];
    symlinkSync(join(home, "marks.csv"), join(own, "link.js"));
    const lineFor = (path, folder) => syntaxErrorIn(`${path}:1\nx\n^\nSyntaxError: no`, folder).line?.text;
    expect(lineFor(join(home, "marks.csv"), undefined)).toBe("secret");
    expect([lineFor(join(home, "marks.csv"), own), lineFor(join(own, "link.js"), own)]).toEqual([
      undefined,
      undefined,
    ]);
  });
});

describe.skipIf(process.platform !== "linux").for(["kernel", "language"])(
  "at the %s's level, a right solution",
  (level) => {
    const expectPass = async (context, files, options) => {
      useLevel(context, level);
      const { faults, left } = await gradeAsJson(context, files, options);
      expect(faults).toEqual([]);
      expect(left.filter((name) => name.endsWith(".log"))).toEqual([]);
    };

    test("uses numpy in a virtual environment behind a wrapper, a helper, its data and a log", async (context) => {
      const hasNumpy = (await run(SYSTEM_PYTHON, ["-c", "import numpy, venv"])).status === 0;
      need(context, hasNumpy, `numpy for ${SYSTEM_PYTHON}`);
      const tools = folderFor(context, { python: '#!/bin/sh\nexec "$(dirname "$0")/env/bin/python" "$@"\n' });
      chmodSync(join(tools, "python"), 0o755);
      execFileSync(SYSTEM_PYTHON, [
        "-m",
        "venv",
        "--without-pip",
        "--system-site-packages",
        join(tools, "env"),
      ]);
      const [version] = readdirSync(join(tools, "env/lib"));
      cpSync(
        folderFor(context, { "installed.py": "ONE = 1" }),
        join(tools, "env/lib", version, "site-packages"),
        { recursive: true },
      );
      const files = {
        "s.py": `import numpy, installed, tempfile
from lib.search import *
assert numpy.linalg.norm([3, 4]) == int(open("data/five.txt").read()) * installed.ONE
print("hello", file=open("debug.log", "w"))
with tempfile.TemporaryDirectory() as scratch:
    open(scratch + "/note", "w").close()`,
        "lib/search.py": PY,
        "data/five.txt": "5",
      };
      await expectPass(context, files, { python: join(tools, "python") });
    });

    test("uses a package, a helper, its data and a log", async (context) => {
      await expectPass(context, {
        "s.mjs": `import fs from "node:fs";
import five from "five";
export * from "./my-search.js";
if (String(five) !== fs.readFileSync(new URL("five.txt", import.meta.url), "utf8")) throw new Error();
fs.writeFileSync("debug.log", "hello");`,
        "my-search.js": JS,
        "five.txt": "5",
        "node_modules/five/index.js": "module.exports = 5;",
      });
    });
  },
);

test("a Python with no audit hooks runs nothing unless the kernel can contain it", (context) => {
  useLevel(context, "language");
  const old = { ...findNode(COMMAND), canGuard: false };
  expect(() => layersFor("javascript", old)).toThrow(/Give a newer one with --python, or add --trust/);
});

test("our own Python is compiled once, since a contained process cannot keep its bytecode", (context) => {
  const cache = folderFor(context, { "unused.py": "" });
  vi.stubEnv("PYTHONPYCACHEPREFIX", cache);
  context.onTestFinished(() => vi.unstubAllEnvs());
  findPython(findPython().program);
  expect(readdirSync(cache, { recursive: true })).toContainEqual(expect.stringMatching(/guest\..*\.pyc$/));
});
