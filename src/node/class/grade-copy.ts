// Grades a student's file in a temporary copy of their folder.
import { decodeText } from "../../formats/shared/decode.js";
import type { Group } from "../../grade/judge/battery.js";
import { notebookToPython, withNotebookLines } from "../../grade/notebook.js";
import type { Grade } from "../../grade/result.js";
import { ioError } from "../files.js";
import { type GradeFileOptions, gradeFile } from "../solution/grade-file.js";
import { inTemporaryFolder } from "../temporary-folder.js";
import { isJavaScript, isNotebook } from "./contents.js";
import { copyFiles, writeCopy } from "./copy.js";
import { withoutCopyMark } from "./export-names.js";
import { safeName } from "./safe-names.js";
import type { File, Folder, Leaf } from "./tree.js";

export async function gradeCopy(
  files: Folder,
  { path, item }: Leaf<File>,
  groups: readonly Group[],
  options: GradeFileOptions,
): Promise<Grade> {
  const notebook = isNotebook(item.name) ? notebookToPython(decodeText(item.read())) : undefined;
  const name = safeName(runnableName(item.name));
  return inTemporaryFolder(async (root) => {
    let copy: string;
    try {
      copyFiles(root, files);
      copy = writeCopy(root, path.with(-1, name), notebook?.code ?? item.read());
    } catch (error) {
      throw ioError("write", "a temporary copy of the files", error);
    }
    const grade = await gradeFile(copy, groups, { ...options, folder: root });
    return notebook ? withNotebookLines(grade, name, item.name, notebook) : grade;
  });
}

/** The name that the student knows the file by, with an extension that says how to run it. */
function runnableName(name: string): string {
  if (isJavaScript(name)) return name.replace(/\.\w+$/, (extension) => extension.toLowerCase());
  return `${withoutCopyMark(name).replace(/(?:\.py)?(?:\.ipynb|\.txt)?$/i, "")}.py`;
}
