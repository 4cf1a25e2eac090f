import { createRequire } from "node:module";
import { dirname, join } from "node:path";

/** Found by name, because this code runs from more than one place in the package. */
const ROOT = dirname(createRequire(import.meta.url).resolve("wayout/package.json"));

/** The path of a file that is part of wayout, such as "exercise/pathfinder.py". */
export const packageFile = (path: string): string => join(ROOT, path);
