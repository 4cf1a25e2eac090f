import { spawnSync } from "node:child_process";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { onTestFinished } from "vitest";

export const ROOT = fileURLToPath(new URL("../..", import.meta.url));
export const COMMAND = join(ROOT, "dist/bin/wayout.js");

/** Runs the built command as a real process. `options` go to spawnSync: cwd, input, env. */
export function wayout(args, { env, nodeFlags = [], ...options } = {}) {
  const run = spawnSync(process.execPath, [...nodeFlags, COMMAND, ...args], {
    encoding: "utf8",
    maxBuffer: 2 ** 28,
    env: { ...process.env, COLUMNS: "", NO_COLOR: "", ...env },
    ...options,
  });
  return { status: run.status, stdout: run.stdout, stderr: run.stderr };
}

export const jsonLines = (text) =>
  text
    .trimEnd()
    .split("\n")
    .map((line) => JSON.parse(line));

/** A folder with these files in it, which goes when the test ends. */
export function folderWith(files = {}) {
  const folder = mkdtempSync(join(tmpdir(), "wayout-test-"));
  onTestFinished(() => rmSync(folder, { recursive: true, force: true }));
  for (const [name, contents] of Object.entries(files)) writeFileSync(join(folder, name), contents);
  return folder;
}
