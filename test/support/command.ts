import { spawnSync } from "node:child_process";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { Readable } from "node:stream";
import { fileURLToPath } from "node:url";
import { onTestFinished, vi } from "vitest";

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

/** Runs the command inside the test's own process, which is quicker for all that does not depend on having one. */
export async function command(args, { cwd = ROOT, input = "", env = {} } = {}) {
  const { runCommand } = await import("../../src/cli/program.js");
  const printed = { stdout: "", stderr: "" };
  const spies = Object.keys(printed).map((name) =>
    vi.spyOn(process[name], "write").mockImplementation((chunk, done) => {
      printed[name] += chunk;
      done?.();
      return true;
    }),
  );
  spies.push(vi.spyOn(process, "stdin", "get").mockReturnValue(Readable.from([Buffer.from(input)])));
  for (const [name, value] of Object.entries({ COLUMNS: "", NO_COLOR: "", ...env })) vi.stubEnv(name, value);
  process.chdir(cwd);
  try {
    await runCommand(args);
    return { status: process.exitCode ?? 0, ...printed };
  } finally {
    process.exitCode = undefined;
    process.chdir(ROOT);
    vi.unstubAllEnvs();
    for (const spy of spies) spy.mockRestore();
  }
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
