// Python's syntax tree, in a plainer form than the parser gives.
import type { MazeError } from "../../maze/error.js";
import { checkLimit, LIMITS } from "../../maze/limits.js";
import { lineError } from "../format.js";
import { countOf } from "../text/front-door.js";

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

export async function parsePython(text: string): Promise<Node> {
  checkLimit(text.length, LIMITS.pythonBytes, "bytes", "The Python file");
  const { parser } = await import("@lezer/python");
  let cursor: ReturnType<ReturnType<typeof parser.parse>["cursor"]>;
  try {
    cursor = parser.configure({ strict: true }).parse(text).cursor();
  } catch (error) {
    const at = Number(/\d+/.exec((error as Error).message)?.[0] ?? 0);
    throw notPython(countOf(text.slice(0, Math.min(at, text.trimEnd().length)), "\n") + 1);
  }

  let line = 1;
  let counted = 0;
  // One level of brackets is up to three levels of the tree.
  const build = (depth: number): Node => {
    for (; counted < cursor.from; counted++) if (text[counted] === "\n") line++;
    if (cursor.type.isError) throw notPython(line);
    if (depth > 3 * LIMITS.nesting) {
      throw lineError(
        line,
        `is nested more than ${LIMITS.nesting} levels deep. Write it more simply.`,
        "too-large",
      );
    }
    if (cursor.name === ",") return COMMA;
    const node: Node = { type: cursor.name, text: "", line, children: NO_CHILDREN };
    if (!cursor.firstChild()) return { ...node, text: text.slice(cursor.from, cursor.to) };
    const children: Node[] = [];
    do {
      if (!SKIPPED.has(cursor.name)) children.push(build(depth + 1));
    } while (cursor.nextSibling());
    cursor.parent();
    node.children = children.slice();
    return node;
  };
  return build(0);
}

function notPython(line: number): MazeError {
  return lineError(
    line,
    "is not valid Python. Look for a missing comma, bracket or colon there or just above.",
  );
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
