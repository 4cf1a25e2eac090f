// Turns the paths that `wayout grade` was given into the list of those to be graded.
import { MazeError } from "../../maze/error.js";
import { codeOf, importedBy, isJavaScript } from "../solution/code.js";
import type { Entry, Occasion } from "./entry.js";
import { isFolderOrZip } from "./find/read-tree.js";
import { entriesOfFiles } from "./named-files.js";

/** The `notes` are about the whole class. `isClass` is false if each entry is just a file that was named. */
export async function entriesOf(
  paths: readonly string[],
  occasion: Occasion,
): Promise<{ entries: Entry[]; notes: string[]; isClass: boolean }> {
  const { roster, purpose } = occasion;
  // A learner who grades one file should not wait for the readers of exports to load.
  const mayBeClass = paths.some(isFolderOrZip) || !roster.isEmpty || purpose === "upload";
  const found = mayBeClass && (await import("./class-entries.js")).classEntriesOf(paths, occasion);
  const { entries, notes } = found || { entries: entriesOfFiles(paths, occasion), notes: [] };
  const isMarked = Boolean(found) || purpose !== undefined;
  return { entries: isMarked ? entries.map(withNoteOnLibrary) : entries, notes, isClass: Boolean(found) };
}

/** JavaScript may import our library for its types and mazes, but would pass every test with our solver too. */
function withNoteOnLibrary(entry: Entry): Entry {
  const files = entry.work instanceof MazeError ? [] : [...entry.work.files];
  const importer = files.find(
    ([name, read]) => isJavaScript(name) && importedBy(codeOf({ name, read })).has("wayout"),
  );
  const note = importer && `${importer[0]} imports wayout, which has a solver of its own.`;
  return note ? { ...entry, notes: [...entry.notes, note] } : entry;
}
