// Turns the paths that `wayout grade` was given into the list of those to be graded.
import type { Entry, Occasion } from "./entry.js";
import { entriesOfFiles } from "./named-files.js";
import { isFolderOrZip } from "./read-tree.js";

/** `isClass` is false if each entry is just a file that was named. */
export async function entriesOf(
  paths: readonly string[],
  occasion: Occasion,
): Promise<{ entries: Entry[]; ignored: string[]; isClass: boolean }> {
  const { roster, purpose } = occasion;
  // A learner who grades one file should not wait for the readers of exports to load.
  const mayBeClass = paths.some(isFolderOrZip) || !roster.isEmpty || purpose === "upload";
  const found = mayBeClass && (await import("./class-entries.js")).classEntriesOf(paths, occasion);
  if (found) return { ...found, isClass: true };
  return { entries: entriesOfFiles(paths, occasion), ignored: [], isClass: false };
}
