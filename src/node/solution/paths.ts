import { existsSync, realpathSync } from "node:fs";
import { isAbsolute, relative, sep } from "node:path";

/** Whether `path` is `folder`, or lies inside it. Links are not followed. */
export function isWithin(path: string, folder: string): boolean {
  const steps = relative(folder, path);
  return steps.split(sep)[0] !== ".." && !isAbsolute(steps);
}

/** The fewest paths that cover those which exist, under the names that they were given and under their real ones. */
export function coverOf(paths: readonly string[]): string[] {
  const all = [...new Set(paths.filter(existsSync).flatMap((path) => [path, realpathSync(path)]))];
  return all.filter((path) => !all.some((other) => other !== path && isWithin(path, other)));
}
