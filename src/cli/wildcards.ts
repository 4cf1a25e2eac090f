// Windows' shells pass `mazes/*.json` on as it was typed, so the command expands it.
import { existsSync } from "node:fs";
import { isAbsolute, normalize } from "node:path";
import type { Command } from "commander";

/** Expands the wildcards in each list of files that a command was given, before it runs. */
export async function expandWildcards(command: Command): Promise<void> {
  for (const [at, argument] of command.registeredArguments.entries()) {
    if (argument.variadic && argument.name() !== "route")
      command.processedArgs[at] = await expandAll(command.processedArgs[at]);
  }
  const mazes: unknown = command.getOptionValue("maze");
  if (Array.isArray(mazes)) command.setOptionValue("maze", await expandAll(mazes));
}

async function expandAll(names: readonly string[]): Promise<string[]> {
  return (await Promise.all(names.map(expand))).flat();
}

/** A name that matches nothing is kept, so that the error can name it. */
async function expand(name: string): Promise<string[]> {
  if (!/[*?]/.test(name) || existsSync(name)) return [name];
  const { convertPathToPattern, glob } = await import("tinyglobby");
  // Only * and ? are wild: brackets are common in the names of real folders, such as "New folder (2)".
  const pattern = name.replace(/[^*?]+/g, (plain) => convertPathToPattern(plain));
  const found = await glob(pattern, {
    absolute: isAbsolute(name),
    caseSensitiveMatch: process.platform !== "win32",
    expandDirectories: false,
    onlyFiles: false,
  });
  return found.length > 0 ? found.map((path) => normalize(path.replace(/\/$/, ""))).sort() : [name];
}
