// Runs the examples in the manual and in examples/, and compares what they print.
import { execFileSync, spawnSync } from "node:child_process";
import { cpSync, existsSync, readdirSync, readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { describe, expect, test } from "vitest";
import { readMaze } from "../src/formats/index.js";
import { canEscape } from "../src/index.js";
import { COMMAND, folderWith, ROOT } from "./support/command.js";

const PAGES = [
  "README.md",
  ...readdirSync(join(ROOT, "docs"))
    .filter((name) => name.endsWith(".md"))
    .map((name) => `docs/${name}`),
];
const textOf = (page) => readFileSync(join(ROOT, page), "utf8");
const blocks = (language) =>
  PAGES.flatMap((page) =>
    [...textOf(page).matchAll(new RegExp(`^\`\`\`${language}\n(.*?)^\`\`\``, "gms"))].map((match, index) => [
      page,
      index + 1,
      match[1],
    ]),
  );
const node = (args, input) =>
  execFileSync(process.execPath, args, {
    cwd: ROOT,
    input,
    encoding: "utf8",
    env: { ...process.env, FORCE_COLOR: "0" },
  });

test.each(blocks("js"))("%s, program %i, prints what its comments say", (_, __, code) => {
  const promised = [...code.matchAll(/console\.log\(.*\); \/\/ (.*)/g)].map(([, line]) => `${line}\n`);
  expect(node(["--input-type=module"], code)).toBe(promised.join(""));
});

test.skipIf(process.platform === "win32").each(blocks("console"))(
  "%s, transcript %i, prints what it shows",
  (_, __, transcript) => {
    const cwd = folderWith();
    cpSync(join(ROOT, "examples"), join(cwd, "examples"), { recursive: true });
    const env = { ...process.env, COLUMNS: "", NODE: process.execPath, COMMAND };
    const commands = transcript.match(/^\$ .*/gm);
    const replayed = commands.map((line) => {
      const { stdout, stderr } = spawnSync(
        "sh",
        ["-c", `wayout() { "$NODE" "$COMMAND" "$@"; }; ${line.slice(2)}`],
        { cwd, env, encoding: "utf8" },
      );
      expect(stderr).not.toContain("error:");
      return `${line}\n${stdout}`;
    });
    expect(replayed.join("")).toBe(transcript);
  },
);

test.each(blocks("maze"))("%s, maze %i, opens and has a way out", async (_, __, text) => {
  const { maze, format } = await readMaze(text);
  expect(
    canEscape(
      format === "movingai" ? maze.with({ start: { row: 0, col: 0 }, exits: [{ row: 0, col: 2 }] }) : maze,
    ),
  ).toBe(true);
});

test.each(PAGES)("the links in %s lead somewhere", (page) => {
  const targets = [...textOf(page).matchAll(/\]\((?!http)([^)#]+)/g)].map(([, target]) => target);
  expect(targets.filter((target) => !existsSync(join(ROOT, dirname(page), target)))).toEqual([]);
});

describe("examples/", () => {
  const run = (name) => node(["--import", "tsx", `examples/${name}`]);

  test("pathfinder.ts", () => {
    expect(run("pathfinder.ts")).toContain("[ 'east', 'south', 'west' ]");
  });

  test("game.ts", () => {
    expect(run("game.ts")).toBe("Both exits open: out in 13 ticks\nNorth door shut: out in 21 ticks\n");
  });
});
