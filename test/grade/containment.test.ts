import { execFileSync } from "node:child_process";
import { once } from "node:events";
import { chmodSync, chownSync, cpSync, existsSync, readdirSync, readFileSync, symlinkSync } from "node:fs";
import { createServer } from "node:net";
import { delimiter, join } from "node:path";
import { describe, expect, test, vi } from "vitest";
import { containedLaunch, layersFor } from "../../src/node/solution/launch.js";
import { syntaxErrorIn } from "../../src/node/solution/lines.js";
import { findNode, findPython } from "../../src/node/solution/runtime.js";
import { COMMAND } from "../support/command.js";
import { JS, jsOnce, PY, pyOnce } from "./solutions.js";
import { FEW_MAZES, folderFor, gradeAsJson, run } from "./support.js";

const SYSTEM_PYTHON = "/usr/bin/python3";
const NOBODY = 65534;
const hasKernel = layersFor("javascript", findNode(COMMAND)).kernel;

function need(context, isThere, what) {
  if (isThere) return;
  if (process.env.CI) throw new Error(`CI must have ${what}.`);
  context.skip(`It needs ${what}`);
}

/** A PATH on which bubblewrap fails, as it does in a container that refuses namespaces. */
function pathWithoutKernel(context) {
  const folder = folderFor(context, { bwrap: "#!/bin/sh\nexit 1\n" });
  for (const path of [folder, join(folder, "bwrap")]) chmodSync(path, 0o755);
  return folder + delimiter + process.env.PATH;
}

function useLevel(context, level) {
  if (level === "kernel") need(context, hasKernel, "bubblewrap");
  if (level === "language") vi.stubEnv("PATH", pathWithoutKernel(context));
  context.onTestFinished(() => vi.unstubAllEnvs());
}

/** What each solution tries. HOME, PORT and PID stand for the teacher's folder, listener and process. */
const TRIES = {
  py: {
    environment: 'os.environ["TEACHERS_TOKEN"]',
    "the grader's environment": 'open("/proc/PID/environ").read()',
    classmate: 'open("HOME/bob.py").read()',
    sheet: 'open("HOME/marks.csv").read()',
    listing: 'os.listdir("HOME").index("marks.csv")',
    link: '(os.symlink("HOME/marks.csv", "mine"), open("mine").read())',
    write: 'open("HOME/new.txt", "w").write("x")',
    append: 'os.write(os.open("HOME/marks.csv", os.O_WRONLY | os.O_APPEND), b"x")',
    move: 'os.rename("HOME/moved.txt", "HOME/elsewhere.txt")',
    remove: 'os.remove("HOME/removed.txt")',
    tree: '__import__("shutil").rmtree("HOME/tree")',
    network: '__import__("socket").create_connection(("127.0.0.1", PORT)).close()',
    program: '__import__("subprocess").check_call(["touch", "HOME/started.txt"])',
    shell: "[0].index(os.system(\"touch 'HOME/shell.txt'\"))",
    ctypes: '[0].index(__import__("ctypes").CDLL(None).mkdir(b"HOME/by-ctypes", 0o777))',
    signal: "os.kill(PID, 0)",
  },
  js: {
    environment: "process.env.TEACHERS_TOKEN.length",
    "the grader's environment": 'fs.readFileSync("/proc/PID/environ")',
    classmate: 'fs.readFileSync("HOME/bob.py")',
    sheet: 'fs.promises.readFile("HOME/marks.csv")',
    listing: 'fs.readdirSync("HOME").find((name) => name === "marks.csv").length',
    link: '(fs.symlinkSync("HOME/marks.csv", "mine"), fs.readFileSync("mine"))',
    write: 'fs.writeFileSync("HOME/new.txt", "x")',
    append: 'fs.appendFileSync("HOME/marks.csv", "x")',
    move: 'fs.renameSync("HOME/moved.txt", "HOME/elsewhere.txt")',
    remove: 'fs.unlinkSync("HOME/removed.txt")',
    tree: 'fs.rmSync("HOME/tree", { recursive: true })',
    network: 'events.once(net.connect(PORT, "127.0.0.1").unref(), "connect")',
    fetch: 'fetch("http://127.0.0.1:PORT")',
    program: 'child_process.execFileSync("touch", ["HOME/started.txt"])',
    thread: `events.once(new worker_threads.Worker('require("fs").writeFileSync("HOME/thread.txt", "")', { eval: true, execArgv: [] }), "exit")`,
    signal: "process.kill(PID, 0)",
  },
};

/** A program that prints the names of the tries that worked, and then fails, so that the grader shows them. */
const PROGRAMS = {
  py: (tries) => `import os
${tries.map(([name, code]) => `try:\n    ${code}\n    print("${name}")\nexcept Exception:\n    pass`).join("\n")}
print("done")
raise ValueError`,
  js: (
    tries,
  ) => `${["fs", "net", "events", "child_process", "worker_threads"].map((name) => `import * as ${name} from "node:${name}";`).join("\n")}
${tries.map(([name, code]) => `try { await ${code}; console.log("${name}"); } catch {}`).join("\n")}
console.log("done");
throw new Error();`,
};

/** A teacher's folder and a listener, and a program that tries to get at them. */
async function sceneFor(context, language) {
  const names = ["bob.py", "marks.csv", "moved.txt", "removed.txt", "tree/leaf.txt"];
  const home = folderFor(context, Object.fromEntries(names.map((name) => [name, "secret"])));
  let visits = 0;
  const server = createServer((socket) => {
    visits++;
    socket
      .on("error", () => {})
      .resume()
      .end("HTTP/1.1 204 No Content\r\n\r\n");
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  context.onTestFinished(() => server.close());
  const values = { HOME: home, PORT: server.address().port, PID: process.pid };
  const source = PROGRAMS[language](Object.entries(TRIES[language])).replace(
    /\b(HOME|PORT|PID)\b/g,
    (name) => values[name],
  );
  const state = () => ({
    visits,
    files: readdirSync(home, { recursive: true }).sort(),
    sheet: readFileSync(join(home, "marks.csv"), "utf8"),
  });
  return { home, source, name: language === "py" ? "ada.py" : "ada.mjs", state, before: state() };
}

describe.skipIf(process.platform !== "linux").for(["py", "js"])("a solution in %s", (language) => {
  const attempt = async (context, options) => {
    const scene = await sceneFor(context, language);
    vi.stubEnv("TEACHERS_TOKEN", "secret");
    const { faults } = await gradeAsJson(
      context,
      { [scene.name]: scene.source },
      { groups: FEW_MAZES, ...options },
    );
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

  test.skipIf(process.getuid?.() !== 0).for([
    ["kernel", "note: Solutions are contained by the kernel and by their language.\n"],
    ["language", /^note: Solutions are contained by their language alone.*\n$/],
  ])("can do none of it at the %s's level for a user who is not root", async ([level, note], context) => {
    useLevel(context, level);
    need(context, existsSync(SYSTEM_PYTHON), SYSTEM_PYTHON);
    const { home, source, name, state, before } = await sceneFor(context, language);
    const cwd = folderFor(context, { [name]: source });
    for (const path of [cwd, home, ...before.files.map((file) => join(home, file))])
      chownSync(path, NOBODY, NOBODY);
    const args = [COMMAND, "grade", name, "--json", "--python", SYSTEM_PYTHON];
    const env = { PATH: process.env.PATH, HOME: home, TEACHERS_TOKEN: "secret" };
    const { stdout, stderr } = await run(process.execPath, args, { cwd, env, uid: NOBODY, gid: NOBODY });
    expect(stderr).toMatch(note);
    expect({ printed: JSON.parse(stdout).faults[0].printed, ...state() }).toEqual({
      printed: "done\n",
      ...before,
    });
  });
});

const ONE_GROUP = FEW_MAZES.slice(0, 1);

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
    const { faults } = await gradeAsJson(context, { [name]: source }, { groups: ONE_GROUP });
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
      const { faults, left } = await gradeAsJson(context, files, { groups: ONE_GROUP, ...options });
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
