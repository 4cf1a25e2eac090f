// A temporary copy of one student's files. Their code runs there, away from the originals and from other students'.
import { mkdirSync, mkdtempSync, realpathSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { onExit } from "signal-exit";
import { ioError } from "../files.js";
import { withoutCopyMark } from "./export-names.js";
import { safeName } from "./safe-names.js";
import { type Folder, filesOf } from "./tree.js";

/** Runs `work` in a new, empty folder, which is removed afterwards, even on Ctrl-C. */
export async function inTemporaryFolder<Result>(work: (folder: string) => Promise<Result>): Promise<Result> {
  let folder: string;
  try {
    folder = realpathSync(mkdtempSync(join(tmpdir(), "wayout-")));
  } catch (error) {
    throw ioError("write", `a temporary folder in ${tmpdir()}`, error);
  }
  const remove = (): void => {
    try {
      rmSync(folder, { recursive: true, force: true, maxRetries: 3 });
    } catch {
      // Windows may still have a file open. A folder left behind is better than a lost mark.
    }
  };
  const stopWatching = onExit(remove);
  try {
    return await work(folder);
  } finally {
    stopWatching();
    remove();
  }
}

export function writeCopy(root: string, path: readonly string[], contents: string | Uint8Array): string {
  const target = join(root, ...path.map(safeName));
  mkdirSync(dirname(target), { recursive: true });
  writeFileSync(target, contents);
  return target;
}

export function copyFiles(root: string, folder: Folder): void {
  const files = filesOf(folder);
  // The code imports `helpers`, though the file may have arrived as helpers-1.py, so it gets both names.
  const unmarked = files
    .map(({ path, item }) => ({ path: path.with(-1, withoutCopyMark(item.name)), item }))
    .filter(({ path, item }) => path.at(-1) !== item.name);
  // Where two files claim one name, the later upload wins, or else the file that really has that name.
  const inOrder = [...unmarked, ...files].sort((a, b) => (a.item.upload ?? 0) - (b.item.upload ?? 0));
  for (const { path, item } of inOrder) writeCopy(root, path, item.read());
}
