// Lets a busy JavaScript solution be stopped at a line of its own. Node's permissions shut out the inspector, which
// is the only way to interrupt a thread, so each loop and function looks for itself whether its time is up.
import { createRequire } from "node:module";
import type { AnyNode, Program } from "acorn";

/** The globals that rewritten code uses: a flag that another thread raises, and the function to call if it has. */
export const CHECKPOINT_NAMES = { late: "$wayoutLate", giveUp: "$wayoutGiveUp" };

const CHECK = `Atomics.load(${CHECKPOINT_NAMES.late},0)&&${CHECKPOINT_NAMES.giveUp}()`;
const LOOP = /^(While|DoWhile|For|ForIn|ForOf)Statement$/;

// Only one of the process's threads needs the parser.
const require = createRequire(import.meta.url);

/** Every line stays where it was. Code that cannot be parsed is left for Node to report. */
export function withCheckpoints(source: string): string {
  const program = parseAs("module", source) ?? parseAs("commonjs", source);
  if (!program) return source;
  const { full, findNodeAfter }: typeof import("acorn-walk") = require("acorn-walk");
  const insertions: [at: number, text: string][] = [];
  // The walk visits inner nodes first, so where two end together, the inner one is closed first.
  full(program, (visited) => {
    const node = visited as AnyNode;
    if (!("body" in node) || !node.body || Array.isArray(node.body)) return;
    const { start, end, type } = node.body;
    if (LOOP.test(node.type)) insertions.push([start, `{${CHECK};`], [end, "}"]);
    // The grader knows the starter's stubs by their text. A function that calls nothing cannot recurse.
    if (!node.type.includes("Function") || !findNodeAfter(node.body, start, "CallExpression")) return;
    if (type === "BlockStatement") insertions.push([start + 1, `${CHECK};`]);
    else insertions.push([start, `(${CHECK},`], [end, ")"]);
  });
  insertions.sort(([a], [b]) => a - b);
  const pieces = insertions.map(
    ([at, text], index) => source.slice(insertions[index - 1]?.[0] ?? 0, at) + text,
  );
  return pieces.join("") + source.slice(insertions.at(-1)?.[0] ?? 0);
}

function parseAs(sourceType: "module" | "commonjs", source: string): Program | undefined {
  const { parse }: typeof import("acorn") = require("acorn");
  try {
    return parse(source, { ecmaVersion: "latest", sourceType, preserveParens: true });
  } catch {
    return undefined;
  }
}
