// Grades a solution in a process of its own. Any number may be graded at once.
import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { basename, dirname, join, sep } from "node:path";
import { decodeText } from "../../formats/shared/decode.js";
import { type GradeOptions, grade } from "../../grade/grade.js";
import type { Group } from "../../grade/judge/battery.js";
import { notebookToPython, withNotebookLines } from "../../grade/notebook.js";
import type { Grade } from "../../grade/result.js";
import { writing } from "../io-error.js";
import { inTemporaryFolder } from "../temporary-folder.js";
import { isJavaScript, isNotebook } from "./code.js";
import { containedLaunch, type Layers, trustedLaunch } from "./launch.js";
import { ProcessHost } from "./process-host.js";
import { findNode, findPython } from "./runtime.js";
import type { Work } from "./work.js";

export interface WorkOptions extends GradeOptions {
  /** The Python to use, in place of the one on PATH. */
  python?: string;
  /** Runs the solution with the user's own rights. */
  trust?: boolean;
  /** Told what contains the solution, before any of it runs. */
  onLaunch?(layers: Layers): void;
}

/** Throws a MazeError if a file cannot be read, or there is nothing to run it with. */
export async function gradeWork(work: Work, groups: readonly Group[], options: WorkOptions): Promise<Grade> {
  const { main, original } = work;
  const language = isJavaScript(main) ? "javascript" : "python";
  const run = (path: string, folder: string): Promise<Grade> => {
    const runtime = language === "python" ? findPython(options.python) : findNode(original ?? path);
    const launch = (options.trust ? trustedLaunch : containedLaunch)(path, language, runtime, folder);
    options.onLaunch?.(launch.layers);
    const bytes = readFileSync(path);
    return grade(
      { language, source: bytes.toString(), host: new ProcessHost(launch, bytes) },
      groups,
      options,
    );
  };
  if (options.trust && original && !isNotebook(main)) return run(original, dirname(original));

  return inTemporaryFolder(async (folder) => {
    writing("a temporary copy of the solution's files", () => copyInto(folder, work));
    const copy = join(folder, main);
    if (!isNotebook(main)) return withoutFolder(await run(copy, folder), folder);
    const notebook = notebookToPython(decodeText(readFileSync(copy)));
    const script = copy.replace(/(?:\.py)?\.ipynb$/i, ".py");
    writeFileSync(script, notebook.code);
    const result = withoutFolder(await run(script, folder), folder);
    return withNotebookLines(result, basename(script), basename(main), notebook);
  });
}

export function copyInto(folder: string, { files, folders = [] }: Work): void {
  for (const path of [...folders, ...[...files.keys()].map(dirname)])
    mkdirSync(join(folder, path), { recursive: true });
  for (const [path, read] of files) writeFileSync(join(folder, path), read());
}

/** An error may quote the temporary folder, which means nothing to the student and differs from run to run. */
function withoutFolder(grade: Grade, root: string): Grade {
  return JSON.parse(JSON.stringify(grade), (_, value: unknown) =>
    typeof value === "string" ? value.replaceAll(root + sep, "") : value,
  );
}
