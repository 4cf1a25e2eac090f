// Finds the learner's line in what Node says about an error.
import { readFileSync } from "node:fs";
import { basename } from "node:path";
import { fileURLToPath } from "node:url";
import { type Line, lineOf, type Stopped } from "../../grade/host.js";

/** `where` is a path or a file's URL. */
export function pathOf(where: string): string {
  return where.startsWith("file:") ? fileURLToPath(where) : where;
}

export function lineInFile(path: string, number: number): Line | undefined {
  try {
    return lineOf(basename(path), readFileSync(path, "utf8"), number);
  } catch {
    return undefined;
  }
}

/** Node says where a syntax error is only when it dies of it, on standard error. */
export function syntaxErrorIn(lastWords: string): Stopped | undefined {
  const report = /^(.+):(\d+)\n(?:.*\n){1,3}(SyntaxError: .*)/m.exec(lastWords.replace(/\r+\n/g, "\n"));
  if (!report) return undefined;
  const [, where, number, text] = report;
  return { kind: "syntax", text, line: lineInFile(pathOf(where), Number(number)) };
}
