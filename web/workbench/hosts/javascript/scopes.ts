// Works out which variables can be seen from a place in a program.
import type { AnyNode, Pattern } from "acorn";
import { ancestor, simple } from "acorn-walk";

export type FunctionNode = Extract<AnyNode, { params: unknown }>;

export const isFunction = (node: AnyNode): node is FunctionNode => "params" in node;

export function namesIn(pattern: Pattern | null | undefined): string[] {
  switch (pattern?.type) {
    case "Identifier":
      return [pattern.name];
    case "ArrayPattern":
      return pattern.elements.flatMap(namesIn);
    case "ObjectPattern":
      return pattern.properties.flatMap((each) => namesIn(each.type === "Property" ? each.value : each));
    case "RestElement":
      return namesIn(pattern.argument);
    case "AssignmentPattern":
      return namesIn(pattern.left);
    default:
      return [];
  }
}

export function declaredBy(node: AnyNode | null | undefined): string[] {
  if (node?.type === "ExportNamedDeclaration") return declaredBy(node.declaration);
  return node?.type === "VariableDeclaration" ? node.declarations.flatMap(({ id }) => namesIn(id)) : [];
}

/**
 * The variables at `position`, which is inside the last node of `path`: those of the innermost function that have
 * been declared by then, and those of the functions around it that it uses.
 */
export function namesAt(path: readonly AnyNode[], position: number): string[] {
  const [outermost, innermost] = [path.findIndex(isFunction), path.findLastIndex(isFunction)];
  const own = path.slice(innermost).flatMap((node) => namesOf(node, position));
  const used = new Set<string>();
  const addName = (node: AnyNode): void => void ("name" in node && used.add(node.name));
  if (outermost < innermost) simple(path[innermost], { Identifier: addName, Pattern: addName });
  const outer = path.slice(outermost, innermost).flatMap((node) => namesOf(node, Infinity));
  return [...new Set([...own, ...outer.filter((name) => used.has(name))])];
}

/** What one node declares for the code inside it. */
function namesOf(node: AnyNode, position: number): string[] {
  const declared = (nodes: (AnyNode | null | undefined)[]): string[] =>
    nodes.filter((each) => each && each.end <= position).flatMap(declaredBy);
  if (isFunction(node)) {
    const self = node.type === "FunctionExpression" ? ["this"] : [];
    return [...self, ...node.params.flatMap(namesIn), ...declared(varsOf(node))];
  }
  switch (node.type) {
    case "BlockStatement":
      return declared(node.body);
    case "SwitchCase":
      return declared(node.consequent);
    case "ForStatement":
      return declared([node.init]);
    case "ForInStatement":
    case "ForOfStatement":
      return declared([node.left]);
    case "CatchClause":
      return namesIn(node.param);
    default:
      return [];
  }
}

/** A `var` belongs to its whole function, whichever block it is in. */
function varsOf(owner: FunctionNode): AnyNode[] {
  const found: AnyNode[] = [];
  ancestor(owner.body, {
    VariableDeclaration(node, _, path) {
      if (node.kind === "var" && !(path as AnyNode[]).some(isFunction)) found.push(node);
    },
  });
  return found;
}
