import { existsSync, readFileSync, realpathSync } from "node:fs";
import { sep } from "node:path";
import { type GradeOptions, grade } from "../../grade/grade.js";
import type { Group } from "../../grade/judge/battery.js";
import type { Grade } from "../../grade/result.js";
import { ioError, readBytes } from "../files.js";
import { inTemporaryFolder } from "../temporary-folder.js";
import { containedLaunch, type Launch, type Layers, trustedLaunch } from "./launch.js";
import { copyOwnFiles } from "./own-files.js";
import { ProcessHost } from "./process-host.js";
import { findNode, findPython, languageOf } from "./runtime.js";

export interface GradeFileOptions extends GradeOptions {
  /** The Python to use, in place of the one on PATH. */
  python?: string;
  /** Runs the file where it is, with the user's own rights. */
  trust?: boolean;
  /** The temporary copy of a student's files that the file is in. Without it, a contained file is copied here. */
  folder?: string;
  /** Files and folders that are not the solution's own, even if they lie beside it and it names them. */
  others?: readonly string[];
  /** Told what contains the solution, before any of it runs. */
  onLaunch?(layers: Layers): void;
}

/**
 * Grades a file in a process of its own. Any number of calls may run at once.
 * Throws a MazeError if the file cannot be read, or there is nothing to run it with.
 */
export async function gradeFile(
  file: string,
  groups: readonly Group[],
  options: GradeFileOptions = {},
): Promise<Grade> {
  // This says why a file cannot be read, in the words of the other commands.
  if (file !== "-") await readBytes(file);
  const language = languageOf(file);
  const path = realpathSync(file);
  const bytes = readFileSync(path);
  const runtime = language === "python" ? findPython(options.python) : findNode(path);
  const run = async (launch: Launch, folder?: string): Promise<Grade> => {
    options.onLaunch?.(launch.layers);
    const host = new ProcessHost(launch, bytes);
    const result = await grade({ language, source: bytes.toString(), host }, groups, options);
    return folder ? withoutFolder(result, folder) : result;
  };
  const contain = (copy: string, folder: string): Promise<Grade> =>
    run(containedLaunch(copy, language, runtime, folder), folder);

  if (options.trust) return run(trustedLaunch(path, language, runtime), options.folder);
  if (options.folder) return contain(path, options.folder);
  return inTemporaryFolder((folder) => contain(copyOf(path, folder, options.others ?? []), folder));
}

function copyOf(path: string, folder: string, others: readonly string[]): string {
  try {
    return copyOwnFiles(path, folder, new Set(others.filter(existsSync).map((other) => realpathSync(other))));
  } catch (error) {
    throw ioError("write", `a temporary copy of ${path} and the files that it names`, error);
  }
}

/** An error may quote the temporary folder, which means nothing to the student and differs from run to run. */
function withoutFolder(grade: Grade, root: string): Grade {
  return JSON.parse(JSON.stringify(grade), (_, value: unknown) =>
    typeof value === "string" ? value.replaceAll(root + sep, "") : value,
  );
}
