// Reads the files that a rubric names: the task, the starter and the wrapper.
import type { JsonObject } from "../../formats/kinds/json/parse.js";
import { decodeText } from "../../formats/shared/decode.js";
import { MazeError } from "../../maze/error.js";
import { stripTypes } from "../guest/typescript.js";
import { isPython, readSourceFile } from "../source-file.js";
import type { Assignment, SourceFile, Wrapper } from "./assignment.js";
import { refusal, wrongValue } from "./fields.js";

export const FILE_FIELDS = ["task", "starter", "wrapper"] as const;

/** Takes a path as the rubric has it. */
export type ReadFile = (path: string) => Promise<Uint8Array>;

const ENDINGS = {
  task: { pattern: /./, wanted: 'the path of a text file, as in "task.md"' },
  starter: {
    pattern: /\.(py|ipynb|[cm]?[jt]s)$/i,
    wanted: "the path of a file whose name ends in .py, .ipynb, .js or .ts",
  },
  wrapper: {
    pattern: /\.(py|[cm]?[jt]s)$/i,
    wanted: "the path of a file whose name ends in .py, .js or .ts",
  },
};

export async function readFiles(
  json: JsonObject,
  read: ReadFile,
): Promise<Pick<Assignment, "task" | "starter" | "wrapper">> {
  async function open<Result>(
    field: keyof typeof ENDINGS,
    parse: (name: string, bytes: Uint8Array) => Result | Promise<Result>,
  ): Promise<Result | undefined> {
    const [path, { pattern, wanted }] = [json[field], ENDINGS[field]];
    if (path === undefined) return undefined;
    if (typeof path !== "string" || !pattern.test(path)) throw wrongValue(`"${field}"`, path, wanted);
    try {
      return await parse(path.replace(/.*[/\\]/, ""), await read(path));
    } catch (error) {
      throw error instanceof MazeError ? refusal(`"${field}": ${error.message}`) : error;
    }
  }
  const task = await open("task", readTask);
  const starter = await open("starter", readSourceFile);
  const wrapper = await open("wrapper", (name, bytes) => readWrapper(readSourceFile(name, bytes)));
  if (starter && wrapper && isPython(starter) !== isPython(wrapper))
    throw refusal(
      `"starter" is ${starter.name} and "wrapper" is ${wrapper.name}, but they must be in one language.`,
    );
  return { task, starter, wrapper };
}

function readTask(name: string, bytes: Uint8Array): string {
  const text = decodeText(bytes);
  if (text.includes("\0") || text.startsWith("%PDF"))
    throw refusal(`${name} is not a text file. Save it as Markdown or plain text.`);
  return text.replace(/\r\n?/g, "\n");
}

async function readWrapper(file: SourceFile): Promise<Wrapper> {
  const uses = namesUsedBy(file);
  if (!/\bsolution\b/.test(file.code))
    throw refusal(`${file.name} never imports "solution", which is the student's file.`);
  if (/\b(def|function)\b/.test(file.code) && !/\b(return|yield|lambda)\b|=>/.test(file.code))
    throw refusal(`${file.name} never returns an answer.`);
  if (isPython(file)) return { ...file, uses };
  const sucrase = await import("sucrase");
  // Students are shown the result, and this option keeps a long line of helpers out of it.
  const transform: typeof sucrase.transform = (code, options) =>
    sucrase.transform(code, { ...options, enableLegacyTypeScriptModuleInterop: true });
  try {
    return { ...file, uses, script: stripTypes({ transform }, file.code, file.name, true) };
  } catch (error) {
    const { loc, message } = error as Error & { loc?: { line: number } };
    throw refusal(
      `${file.name} has a syntax error on line ${loc?.line}: ${message.replace(/^.*?: | \(\d+:\d+\)$/g, "")}`,
    );
  }
}

/** What a wrapper imports by name from the student's file, or reads from it as `solution.name`. */
function namesUsedBy(file: SourceFile): string[] {
  const code = file.code.replace(
    isPython(file) ? /""".*?"""|'''.*?'''|#[^\n]*/gs : /\/\*.*?\*\/|\/\/[^\n]*/gs,
    "",
  );
  const module = String.raw`["'](?:\./)?solution(?:\.\w+)?["']`;
  const found = (pattern: string): string[] =>
    Array.from(code.matchAll(new RegExp(pattern, "g")), (match) => match.slice(1).join(""));
  const aliases = found(String.raw`import solution as (\w+)|(\w+) from ${module}|(\w+) = require\(${module}`);
  const lists = found(
    String.raw`from solution import (?:\(([^)]*)|(.*))|\{([^{}]*)\}\s*(?:from |= require\()${module}`,
  );
  const imported = lists.flatMap((list) => list.split(",").flatMap((item) => /\w+/.exec(item) ?? []));
  const read = found(String.raw`(?<![\w./"'])(?:${["solution", ...aliases].join("|")})\.(\w+)\b(?!\s*=[^=])`);
  return [...new Set([...imported, ...read])];
}
