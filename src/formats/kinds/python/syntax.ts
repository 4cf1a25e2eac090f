// Python's syntax tree, in a plainer form than the parser gives.
import type { MazeError } from "../../../maze/error.js";
import { checkLimit, LIMITS } from "../../../maze/limits.js";
import { lineError } from "../../format.js";
import { countOf } from "../../shared/decode.js";

export interface Node {
  type: string;
  /** The source text of a leaf. */
  text: string;
  line: number;
  /** Without brackets and comments. */
  children: readonly Node[];
}

const SKIPPED = new Set(["(", ")", "[", "]", "{", "}", ";", "Comment"]);
const NO_CHILDREN: readonly Node[] = [];
const COMMA: Node = { type: ",", text: ",", line: 0, children: NO_CHILDREN };

/** The type of a node that the parser could not make sense of. */
const UNREADABLE = "⚠";

/** Recovering from errors is slow, and a larger file was not typed by hand. */
const HAND_TYPED_LENGTH = 100_000;

/** Valid Python that the parser refuses, and a way to write each that it accepts, on the same line. */
const RESPELLINGS: readonly [RegExp, string][] = [
  [/(?<![\w.])\d[\d_]{0,30}\.(?!\w)/g, "$&0"],
  [/\byield(?= *(?:$|[)#;]))/gm, "yield None"],
  [/^\f/gm, ""],
  [/^( *for .{1,200} in )(\*.{1,200}):/gm, "$1($2):"],
  [/(?<=\S )for \*/g, "for "],
  [/^( *with .{1,200} as )(?:\([\w, ]{1,200}\)|\w+[.[][\w.[\]]{1,200}):/gm, "$1_:"],
  [/^( *match )(\w.{0,200},.{1,200}):$/gm, "$1($2):"],
  [/^( *case [\w.]{1,200})\(\)/gm, "$1(_)"],
  [/^( *case )(?:\(\)|\[\]|\{\})/gm, "$1[_]"],
  [/(lambda [\w, ]{1,200}), *\/(?=[,:])/g, "$1"],
];

export async function parsePython(written: string): Promise<Node> {
  checkLimit(written.length, LIMITS.pythonBytes, "bytes", "The Python file");
  const text = RESPELLINGS.reduce((all, [pattern, spelling]) => all.replace(pattern, spelling), written);
  const { parser } = await import("@lezer/python");
  const notPython = (at: number): MazeError =>
    lineError(
      countOf(text.slice(0, Math.min(at, text.trimEnd().length)), "\n") + 1,
      "cannot be read as Python. Look for a missing comma, bracket or colon there or just above.",
    );
  let cursor: ReturnType<ReturnType<typeof parser.parse>["cursor"]>;
  try {
    const strict = text.length > HAND_TYPED_LENGTH;
    cursor = parser.configure({ strict }).parse(text).cursor();
  } catch (error) {
    throw notPython(Number(/\d+/.exec((error as Error).message)?.[0] ?? 0));
  }

  let line = 1;
  let counted = 0;
  const build = (depth: number, forgiving: boolean): Node => {
    const { name: type, from, to } = cursor;
    for (; counted < from; counted++) if (text[counted] === "\n") line++;
    if (type === UNREADABLE && !forgiving) throw notPython(from);
    // One level of brackets is up to three levels of the tree.
    if (depth > 3 * LIMITS.nesting)
      throw lineError(
        line,
        `is nested more than ${LIMITS.nesting} levels deep. Write it more simply.`,
        "too-large",
      );
    if (type === ",") return COMMA;
    const node: Node = { type, text: "", line, children: NO_CHILDREN };
    if (type.endsWith("Op") || !cursor.firstChild()) return { ...node, text: text.slice(from, to) };
    // An unfinished function does not hide the maze, if it makes none and keeps to its own indented lines.
    const isAside =
      type === "FunctionDefinition" && depth === 1 && !/Position ?\(|\n[^\s#)]/.test(text.slice(from, to));
    const children: Node[] = [];
    do {
      if (!SKIPPED.has(cursor.name)) children.push(build(depth + 1, forgiving || isAside));
    } while (cursor.nextSibling());
    cursor.parent();
    // A copy is no larger than its contents, where a list that was pushed to has room to spare.
    node.children = children.slice();
    return node;
  };
  return build(0, false);
}

export function contains(code: Node, types: RegExp): boolean {
  return types.test(code.type) || code.children.some((child) => contains(child, types));
}

export function isReadable(code: Node): boolean {
  return !contains(code, new RegExp(UNREADABLE));
}

/** The stretches of `nodes` between separators. Empty ones, as after a trailing comma, are left out. */
export function splitOn(nodes: readonly Node[], separator: string): Node[][] {
  const parts: Node[][] = [[]];
  for (const node of nodes) {
    if (node.type === separator) parts.push([]);
    else if (node.type !== "TypeDef") parts[parts.length - 1].push(node);
  }
  return parts.filter((part) => part.length > 0);
}

export function childOf(node: Node, type: string): Node | undefined {
  return node.children.find((child) => child.type === type);
}

/** The name that a `def` or `class` gives. */
export function nameOf(definition: Node): string {
  return childOf(definition, "VariableName")?.text ?? "";
}

export function bodyOfBlock(node: Node): readonly Node[] {
  return childOf(node, "Body")?.children.slice(1) ?? NO_CHILDREN;
}

export function visit(node: Node, action: (node: Node) => void): void {
  action(node);
  for (const child of node.children) visit(child, action);
}
