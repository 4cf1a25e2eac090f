// Follows the straight-line part of a Python file on paper: literals, names, indexes, and calls of plain functions.
// Conditions, most loops and the like are skipped, and whatever they might change is marked as spoiled.
import { lineError } from "../../format.js";
import { bindArguments, type CallArguments, isPlain, parametersOf } from "./calls.js";
import { effectsOf } from "./effects.js";
import { constantOf, itemAt, operate, setItem } from "./operators.js";
import { makePosition } from "./position-class.js";
import { bodyOfBlock, contains, type Node, nameOf, splitOn } from "./syntax.js";
import {
  type Definition,
  FIELDS,
  is,
  isThing,
  list,
  reachableFrom,
  Scope,
  SOLVERS,
  type Unknown,
  unknown,
  type Value,
} from "./values.js";

/** A value that was given a name, or handed to a solver. The mazes are among these. */
export interface Sighting {
  name?: string;
  value: Value;
  line: number;
  isSolved?: boolean;
}

/** Enough for the largest file, and an end to a small one that asks for endless work. */
const WORK_BUDGET = 8_000_000;
const CALL_DEPTH = 6;

export class Follower {
  readonly sightings: Sighting[] = [];
  readonly file = new Scope();
  #work = 0;
  #depth = 0;

  constructor() {
    this.file.set("Position", { kind: "class", line: 1, related: [] });
  }

  /** Returns what a `return` among the statements gives, or undefined if there is none. */
  run(statements: readonly Node[], scope: Scope): Value | undefined {
    for (const statement of statements) {
      const returned = this.#statement(statement, scope);
      if (returned !== undefined) return returned;
    }
    return undefined;
  }

  #spend(amount: number, line: number): void {
    this.#work += amount;
    if (this.#work > WORK_BUDGET)
      throw lineError(line, "makes more than can be followed. Save the maze as JSON.", "too-large");
  }

  #statement(node: Node, scope: Scope): Value | undefined {
    const { type, children, line } = node;
    const definition = type === "DecoratedStatement" ? children[children.length - 1] : node;
    if (type === "StatementGroup") return this.run(children, scope);
    if (type === "IfStatement" && isMainGuard(children[1])) return this.run(bodyOfBlock(node), scope);
    if (type === "ReturnStatement")
      return children.length > 1 ? this.#values(children.slice(1), scope) : null;
    if (type === "AssignStatement") {
      const sides = splitOn(children, "AssignOp");
      const value = sides.length > 1 ? this.#values(sides[sides.length - 1], scope) : null;
      for (const targets of sides.slice(0, -1)) this.#assign(targets, value, node, scope);
    } else if (type === "ExpressionStatement") {
      const value = this.#values(children, scope);
      if (is(value, "list")) this.sightings.push({ value, line });
    } else if (type === "ForStatement") {
      this.#loop(node, scope);
    } else if (type === "ScopeStatement") {
      for (const { text } of children) scope.globals.add(text);
    } else if (type === "ImportStatement") {
      const at = children.findIndex(
        (child, index) => child.text === "Position" && children[index + 1]?.type === "as",
      );
      if (at >= 0) scope.set(children[at + 2].text, { kind: "class", line, related: [] });
    } else if (/^(Function|Class)Definition$/.test(definition.type)) {
      const kind =
        nameOf(definition) === "Position" && definition.type === "ClassDefinition" ? "class" : "function";
      scope.set(nameOf(definition), { kind, node: definition, line, related: [] });
    } else {
      this.#skip(node, scope);
    }
    return undefined;
  }

  /** Passes over code that cannot be followed, and marks what it might change. */
  #skip(code: Node, scope: Scope): Unknown {
    const { line } = code;
    const { uses, changesAny, changesLists, assigns, makesPositions, size } = effectsOf(code, scope);
    this.#spend(size, line);
    if (changesAny) this.#spoil(uses, line);
    for (const changed of [...changesLists].map((name) => scope.get(name)).filter(isThing)) {
      if (changed.kind === "unknown") this.#spoil([changed], line);
      changed.spoiledAt ??= line;
      changed.related.push(unknown(line, uses, makesPositions));
    }
    // The names in a comprehension or a lambda are its own.
    const isStatement = code.type.endsWith("Statement");
    for (const name of assigns) {
      if (!isStatement && !scope.get(name)) continue;
      this.#name(name, unknown(line, uses, makesPositions && isStatement), line, scope);
    }
    return unknown(line, uses, makesPositions);
  }

  #spoil(values: readonly Value[], line: number): void {
    const things = reachableFrom(values);
    this.#spend(things.size, line);
    for (const thing of things) thing.spoiledAt ??= line;
  }

  #name(name: string, value: Value, line: number, scope: Scope): void {
    scope.set(name, value);
    if (isThing(value)) this.sightings.push({ name, value, line });
  }

  #assign(targets: readonly Node[], value: Value, statement: Node, scope: Scope): void {
    const [target] = targets;
    const { line } = statement;
    if (targets.length > 1 || /^(Tuple|Array|Parenthesized)Expression$/.test(target.type)) {
      const parts = splitOn(targets.length > 1 ? targets : target.children, ",");
      const fits =
        is(value, "list") &&
        !value.spoiledAt &&
        value.items.length === parts.length &&
        parts.every((part) => part.length === 1);
      const items =
        fits && target.type !== "ParenthesizedExpression"
          ? [...value.items]
          : parts.map(() => unknown(line, [value]));
      for (const [index, part] of parts.entries())
        this.#assign(part.slice(-1), items[index], statement, scope);
    } else if (target.type === "VariableName") {
      this.#name(target.text, value, line, scope);
    } else if (target.type === "MemberExpression") {
      const [ownerNode, accessor, property] = target.children;
      const owner = this.#value(ownerNode, scope);
      if (accessor.type === "Subscript") {
        if (!setItem(owner, this.#values(accessor.children, scope), value)) this.#spoil([owner], line);
      } else if (is(owner, "instance")) {
        owner.fields.set(property.text, value);
      } else if (FIELDS.includes(property.text)) {
        this.#spoil([owner], line);
      }
      if (is(owner, "unknown")) {
        // It may be another name for anything that it came from.
        const sources = owner.related.filter((source) => !is(source, "unknown") || source.filled.size === 0);
        this.#spoil(sources, line);
        if (accessor.type !== "Subscript") owner.related.push(value);
      }
    }
  }

  /** One expression, or several with commas, which make a tuple. */
  #values(nodes: readonly Node[], scope: Scope): Value {
    return nodes.length === 1 ? this.#value(nodes[0], scope) : this.#list(nodes, nodes[0]?.line ?? 0, scope);
  }

  #list(nodes: readonly Node[], line: number, scope: Scope): Value {
    const parts = splitOn(nodes, ",");
    const items = parts.map((part) => this.#value(part[part.length - 1], scope));
    const made = list(line, items);
    if (parts.some((part) => part.length > 1)) made.spoiledAt = line;
    return made;
  }

  #value(node: Node, scope: Scope): Value {
    const { type, children, line } = node;
    this.#spend(1, line);
    const constant = constantOf(node);
    if (constant !== undefined) return constant;
    if (type === "VariableName") {
      const value = scope.get(node.text);
      return value === undefined ? unknown(line) : value;
    }
    if (type === "ArrayExpression" || type === "TupleExpression") return this.#list(children, line, scope);
    if (type === "ParenthesizedExpression" && children.length === 1) return this.#value(children[0], scope);
    const values = (nodes: readonly Node[]): Value[] => nodes.map((each) => this.#value(each, scope));
    if (type === "DictionaryExpression") return unknown(line, values(children));
    if (type === "ArrayComprehensionExpression") return this.#comprehension(node, scope);
    if (type === "CallExpression") return this.#call(node, scope);
    if (type === "MemberExpression") {
      const owner = this.#value(children[0], scope);
      if (children[1].type === "Subscript")
        return itemAt(owner, this.#values(children[1].children, scope), line);
      if (children[2].text === "Position") return this.file.get("Position") ?? null;
      const field =
        is(owner, "instance") && !owner.spoiledAt ? owner.fields.get(children[2].text) : undefined;
      return field === undefined ? unknown(line, [owner]) : field;
    }
    if (children.length === { UnaryExpression: 2, BinaryExpression: 3 }[type]) {
      const [right, operator, left] = children.toReversed();
      const operands = values(left ? [left, right] : [right]);
      return operate(operator.text, operands, line, (size) => this.#spend(size, line));
    }
    return this.#skip(node, scope);
  }

  /** The count of `for name in range(count)`, if that is known. */
  #rangeLength(variable: Node, range: Node, scope: Scope): Value | undefined {
    const limits = range.children[0]?.text === "range" ? (range.children[1]?.children ?? []) : [];
    return variable.type === "VariableName" && limits.length === 1
      ? this.#value(limits[0], scope)
      : undefined;
  }

  /** Only a loop over a range that runs to its end, and that makes Positions: the rest need no following. */
  #loop(node: Node, scope: Scope): void {
    const [, variable, , range] = node.children;
    const isSimple =
      node.children.length === 5 &&
      !contains(node, /^(Break|Continue)Statement$/) &&
      effectsOf(node, scope).makesPositions;
    const count = isSimple ? this.#rangeLength(variable, range, scope) : undefined;
    if (typeof count !== "number") this.#skip(node, scope);
    for (let index = 0; typeof count === "number" && index < count; index++) {
      this.#spend(64, node.line);
      scope.set(variable.text, index);
      this.run(bodyOfBlock(node), scope);
    }
  }

  /** Only `[... for name in range(count)]`, the usual way to make a blank grid. */
  #comprehension(node: Node, scope: Scope): Value {
    const [item, , variable, , range] = node.children;
    const count = node.children.length === 5 ? this.#rangeLength(variable, range, scope) : undefined;
    if (typeof count !== "number") return this.#skip(node, scope);
    this.#spend(Math.max(0, count) * 8, node.line);
    const inner = new Scope(scope);
    const items = Array.from({ length: count }, (_, index) => {
      inner.set(variable.text, index);
      return this.#value(item, inner);
    });
    return list(node.line, items);
  }

  #call(node: Node, scope: Scope): Value {
    const { line } = node;
    const [callee, argumentList] = node.children;
    const name = callee.type === "MemberExpression" ? (callee.children[2]?.text ?? "") : callee.text;
    const parts = splitOn(argumentList.children, ",");
    if (!parts.every((part) => part.length === 1 || (part.length === 3 && part[1].text === "=")))
      return this.#skip(node, scope);
    const evaluate = (): CallArguments =>
      parts.map((part) => ({
        name: part.length === 3 ? part[0].text : undefined,
        value: this.#value(part[part.length - 1], scope),
      }));

    if (SOLVERS.has(name) || (name === "print" && callee.type === "VariableName")) {
      const [maze] = evaluate();
      if (maze && name !== "print") this.sightings.push({ value: maze.value, line, isSolved: true });
      return unknown(line);
    }
    if (name === "append" && callee.type === "MemberExpression" && parts.length === 1) {
      const owner = this.#value(callee.children[0], scope);
      const [{ value }] = evaluate();
      if (is(owner, "list")) owner.items.push(value);
      else this.#spoil([owner], line);
      if (is(owner, "unknown")) owner.related.push(value);
      return null;
    }
    const target =
      callee.type === "VariableName" || name === "Position" ? this.#value(callee, scope) : undefined;
    if (is(target, "class")) return this.#construct(target, evaluate(), line);
    if (!is(target, "function") || !target.node || !isPlain(target.node) || this.#depth >= CALL_DEPTH)
      return this.#skip(node, scope);
    return this.follow(target.node, evaluate(), line);
  }

  /** Follows a call of one of the file's functions. */
  follow(definition: Node, given: CallArguments, line: number): Value {
    const inner = new Scope(this.file);
    const bound = bindArguments(parametersOf(definition), given, line, (node) =>
      this.#value(node, this.file),
    );
    for (const [name, value] of bound) inner.set(name, value);
    this.#depth++;
    const result = this.run(bodyOfBlock(definition), inner);
    this.#depth--;
    return result ?? null;
  }

  #construct({ node }: Definition, given: CallArguments, line: number): Value {
    this.#spend(16, line);
    if (this.#depth >= CALL_DEPTH) return unknown(line);
    this.#depth++;
    const made = makePosition(node, given, line, {
      evaluate: (value) => this.#value(value, this.file),
      follow: (...call) => this.follow(...call),
    });
    this.#depth--;
    return made;
  }
}

function isMainGuard({ type, children }: Node): boolean {
  const words = children.map(({ text }) => text.replace(/["']/g, "")).sort();
  return type === "BinaryExpression" && words.join(" ") === "== __main__ __name__";
}
