// One student's files under the names that their code knows them by, and that are safe to write.
import { join } from "node:path";
import { isJavaScript, isNotebook } from "../../solution/code.js";
import type { Work } from "../../solution/work.js";
import { safeName } from "../safe-names.js";
import { withoutCopyMark } from "./export-names.js";
import { type File, type Folder, filesOf, type Leaf } from "./tree.js";

export function workOf(folder: Folder, solution: Leaf<File>): Work {
  const renamed = ({ path, item }: Leaf<File>, name: string): Leaf<File> => ({
    path: path.with(-1, name),
    item,
  });
  const safePath = ({ path }: Leaf<File>): string => join(...path.map(safeName));
  const leaves = filesOf(folder);
  // The code imports `helpers`, though the file may have arrived as helpers-1.py, so it gets both names.
  const unmarked = leaves.map((leaf) => renamed(leaf, withoutCopyMark(leaf.item.name)));
  // Where two files claim one name, the later upload wins, or else the file that really has that name.
  const inOrder = [...unmarked, ...leaves].sort((a, b) => (a.item.upload ?? 0) - (b.item.upload ?? 0));
  const main = renamed(solution, runnableName(solution.item.name));
  return {
    files: new Map([...inOrder, main].map((leaf) => [safePath(leaf), leaf.item.read])),
    main: safePath(main),
  };
}

/** The name that the student knows the file by, with an ending that says how to run it. */
function runnableName(name: string): string {
  if (isJavaScript(name)) return name.replace(/\.\w+$/, (ending) => ending.toLowerCase());
  const own = withoutCopyMark(name);
  return isNotebook(own) ? own : own.replace(/(?:\.py)?(?:\.txt)?$/i, ".py");
}
