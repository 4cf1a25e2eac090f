// Runs exercise/test_pathfinder.py as a learner would.
import { spawnSync } from "node:child_process";
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { RIGHT } from "../class/support.js";
import { needPython, PYTHON } from "../grade/processes.js";
import { folderWith, ROOT } from "../support/command.js";

export const TEST_FILE = readFileSync(join(ROOT, "exercise/test_pathfinder.py"), "utf8");

/** A test file with only each group's first mazes, and some of its other small ones. */
export const thinnedKit = (text) =>
  text.replace(/(?<=": """\n)[^"]+(?=\n""",)/g, (words) =>
    words
      .split(/\s/)
      .filter((word, at) => at < 6 || (at % 100 === 0 && word.length < 50))
      .join(" "),
  );

export function python(context, files, args = ["test_pathfinder.py"], env = {}) {
  needPython(context);
  const cwd = folderWith({ "test_pathfinder.py": TEST_FILE, ...files });
  const options = { cwd, encoding: "utf8", env: { ...process.env, ...env } } as const;
  const { status, stdout, stderr } = spawnSync(PYTHON, args, options);
  return { status, text: (stdout + stderr).replaceAll("\r\n", "\n"), left: readdirSync(cwd).sort() };
}
export const testing = (context, code, env = {}) =>
  python(context, { "pathfinder.py": code }, undefined, env);
export const withBody = (body) => `${RIGHT}\ndef can_escape(maze):\n    ${body}\n`;
