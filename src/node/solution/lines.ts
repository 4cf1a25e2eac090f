// Finds the learner's line in what Node says about an error.
import { readFileSync, realpathSync } from "node:fs";
import { basename } from "node:path";
import { fileURLToPath } from "node:url";
import { type Line, lineOf, type Stopped } from "../../grade/host.js";
import { isWithin } from "./paths.js";

/** `where` is a path or a file's URL. */
export function pathOf(where: string): string {
  return where.startsWith("file:") ? fileURLToPath(where) : where;
}

export function lineInFile(path: string, number: number, folder?: string): Line | undefined {
  try {
    if (folder !== undefined && !isWithin(realpathSync(path), folder)) return undefined;
    return lineOf(basename(path), readFileSync(path, "utf8"), number);
  } catch {
    return undefined;
  }
}

/**
 * Node says where a syntax error is only when it dies of it, on standard error. A solution could write the same
 * words about any file, so a contained one is shown no line from outside its `folder`.
 */
export function syntaxErrorIn(lastWords: string, folder?: string): Stopped | undefined {
  const report = /^(.+):(\d+)\n(?:.*\n){1,3}(SyntaxError: .*)/m.exec(lastWords.replace(/\r+\n/g, "\n"));
  if (!report) return undefined;
  const [, where, number, text] = report;
  return { kind: "syntax", text, line: lineInFile(pathOf(where), Number(number), folder) };
}
