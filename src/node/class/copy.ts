// A temporary copy of one student's files. Their code runs there, away from the originals and from other students'.
import { mkdirSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { withoutCopyMark } from "./export-names.js";
import { safeName } from "./safe-names.js";
import { type Folder, filesOf } from "./tree.js";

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
