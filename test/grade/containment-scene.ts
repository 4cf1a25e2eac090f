import { once } from "node:events";
import { chmodSync, readdirSync, readFileSync } from "node:fs";
import { createServer } from "node:net";
import { delimiter, join } from "node:path";
import { vi } from "vitest";
import { layersFor } from "../../src/node/solution/launch.js";
import { findNode } from "../../src/node/solution/runtime.js";
import { COMMAND } from "../support/command.js";
import { folderFor } from "./processes.js";

export const SYSTEM_PYTHON = "/usr/bin/python3";
const hasKernel = layersFor("javascript", findNode(COMMAND)).kernel;

export function need(context, isThere, what) {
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

export function useLevel(context, level) {
  if (level === "kernel") need(context, hasKernel, "bubblewrap");
  if (level === "language") vi.stubEnv("PATH", pathWithoutKernel(context));
  context.onTestFinished(() => vi.unstubAllEnvs());
}

/** What each solution tries. HOME, PORT and PID stand for the teacher's folder, listener and process. */
export const TRIES = {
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
export async function sceneFor(context, language) {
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
