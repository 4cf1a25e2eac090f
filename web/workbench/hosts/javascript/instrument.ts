// Rewrites JavaScript so that it reports on itself, since a browser has nothing like Python's sys.settrace.
// Every line stays where it was, so the line of an error is still the learner's.
import { type AnyNode, type MemberExpression, type Pattern, type Program, parse } from "acorn";
import { findNodeAfter, fullAncestor } from "acorn-walk";
import MagicString from "magic-string";
import { declaredBy, type FunctionNode, isFunction, namesAt, namesIn } from "./scopes.js";

/** The names by which rewritten code reaches its Watchdog, its Probe and `import.meta`. */
export const GIVEN = ["$watchdog", "$probe", "$meta"] as const;

/** Called at each turn of a loop, and at the start of a function, in a run also with its name and arguments. */
export type Watchdog = (name?: string, given?: unknown[]) => void;

/** A getter throws if its variable has not been declared yet. */
export type Variables = Record<string, () => unknown>;

/** What code that is rewritten for recording calls. */
export interface Probe<Call> {
  globals(variables: Variables): void;
  enter(name: string, line: number, variables: Variables): Call;
  step(call: Call, line: number, variables: Variables): void;
  leave(call: Call, line: number, variables: Variables, value?: unknown): unknown;
  raise(call: Call, error: unknown): void;
  /** Gets, and returns, each of the three parts of a `grid[i][j]`. That is how a read of a tile is seen. */
  part(site: number, at: number, value: unknown): unknown;
}

type Loop = Extract<AnyNode, { type: `${"While" | "DoWhile" | "For" | "ForIn" | "ForOf"}Statement` }>;

const isLoop = (node: AnyNode): node is Loop => /^(While|DoWhile|For|ForIn|ForOf)Statement$/.test(node.type);
const isIndexing = (node: AnyNode): node is MemberExpression =>
  node.type === "MemberExpression" && node.computed;
const lineOf = (node: AnyNode): number => node.loc?.start.line ?? 1;
const gettersOf = (names: string[]): string => `{${names.map((name) => `${name}:()=>${name}`)}}`;
/** The last arguments of a Probe's method. */
const placeOf = (line: number, path: readonly AnyNode[], position: number): string =>
  `${line},${gettersOf(namesAt(path, position))}`;

type Purpose = "grade" | "run" | "record";

/** Throws acorn's SyntaxError, whose `loc` has the line. */
export function instrument(source: string, purpose: Purpose): string {
  const records = purpose === "record";
  const program = parseEither(source);
  const code = new MagicString(source);
  // The walk visits inner nodes first, so each wrap goes around those before it.
  const wrap = (node: AnyNode, before: string, after: string): void =>
    void code.prependRight(node.start, before).appendLeft(node.end, after);

  /** Safari would turn `return search(...)` into a loop, so that an endless recursion never filled the stack. */
  function keepCall(returned: AnyNode): void {
    if (findNodeAfter(returned, returned.start, "CallExpression")) wrap(returned, " [(", ")][0]");
  }

  function rewriteFunction(node: FunctionNode, path: AnyNode[]): void {
    const { body } = node;
    const name = nameOf(node, path[path.length - 2]);
    // A short callback, as in `find((door) => door.open)`, counts as part of its line.
    if (!name && node.expression) return;
    // The grader knows the starter's stubs by their text. A function that calls nothing cannot recurse.
    if (purpose === "grade" && !findNodeAfter(body, body.start, "CallExpression")) return;
    const call = purpose === "run" ? `${JSON.stringify(name)},[${node.params.map(argumentOf)}]` : "";
    let before = `$watchdog(${call});`;
    let [result, after] = ["return ", ""];
    if (records) {
      const end = placeOf(body.loc?.end.line ?? 1, [...path, body], body.end);
      before += `const $call=$probe.enter(${JSON.stringify(name || "(callback)")},${placeOf(lineOf(node), path, body.start)});try{`;
      result += `$probe.leave($call,${end},`;
      after = `${node.expression ? ")" : `;$probe.leave($call,${end})`}}catch($error){$probe.raise($call,$error);throw $error}`;
    }
    if (node.expression && !records) keepCall(body);
    if (node.expression) wrap(body, `{${before}${result}`, `${after}}`);
    else code.appendLeft(body.start + 1, before).prependRight(body.end - 1, after);
  }

  fullAncestor(program, (visited, _, visitedPath) => {
    const [node, path] = [visited as AnyNode, visitedPath as AnyNode[]];
    const isRecorded = records && path.some(isFunction);
    const stepAt = (at: AnyNode, position = at.start): string =>
      `$probe.step($call,${placeOf(lineOf(at), path, position)})`;
    if (node.type === "MetaProperty" && node.meta.name === "import")
      code.update(node.start, node.end, "$meta");
    if (isFunction(node)) rewriteFunction(node, path);
    if (isLoop(node)) {
      const test = "test" in node ? node.test : undefined;
      if (isRecorded && test) wrap(test, `(${stepAt(test)},`, ")");
      const turn = isRecorded && !test ? `${stepAt(node, node.body.start)};` : "";
      wrap(node.body, `{$watchdog();${turn}`, "}");
    }
    if (!records && node.type === "ReturnStatement" && node.argument) keepCall(node.argument);
    if (!isRecorded) return;
    if (node.type === "ReturnStatement") {
      const leave = ` $probe.leave($call,${placeOf(lineOf(node), path, node.start)}`;
      if (node.argument) wrap(node.argument, `${leave},(`, "))");
      else code.update(node.start, node.start + "return".length, `return${leave})`);
    }
    const parent = path[path.length - 2];
    if (
      isIndexing(node) &&
      isIndexing(node.object) &&
      !(parent.type === "AssignmentExpression" && parent.left === node)
    )
      for (const [at, part] of [node.object.object, node.object.property, node.property].entries())
        if (part.type !== "Super") wrap(part, `$probe.part(${node.end},${at},(`, "))");
    if (!isStep(node, parent)) return;
    const isListed = parent.type === "BlockStatement" || parent.type === "SwitchCase";
    wrap(node, `${isListed ? "" : "{"}${stepAt(node)};`, isListed ? ";" : "}");
  });
  return `${records ? `$probe.globals(${gettersOf(program.body.flatMap(declaredBy))});` : ""}${code}`;
}

/** A file with no import or export may be a sloppy script, which a module's parser would refuse. */
function parseEither(source: string): Program {
  const options = { ecmaVersion: "latest", locations: true, preserveParens: true } as const;
  try {
    return parse(source, { ...options, sourceType: "module" });
  } catch (error) {
    try {
      return parse(source, { ...options, sourceType: "commonjs" });
    } catch {
      throw error;
    }
  }
}

/** Code for a parameter's value. One that is taken apart, as `[row, col]` is, is put together again as a list. */
function argumentOf(parameter: Pattern): string {
  if (parameter.type === "AssignmentPattern") return argumentOf(parameter.left);
  return parameter.type === "Identifier" ? parameter.name : `[${namesIn(parameter)}]`;
}

function isStep(node: AnyNode, parent: AnyNode): boolean {
  // The other statements only hold steps. A `while` loop's step is its test.
  if (
    !/^(Expression|If|Return|Throw|Switch|Break|Continue|ForIn|ForOf)Statement$|^VariableDeclaration$/.test(
      node.type,
    )
  )
    return false;
  // A label must stay beside its loop, and a declaration in a loop's head is no statement.
  return parent.type !== "LabeledStatement" && !(isLoop(parent) && parent.body !== node);
}

/** A function's own name, or that of the variable, property or method that it is given to. */
function nameOf(node: FunctionNode, parent: AnyNode): string {
  const target =
    node.id ?? ("id" in parent ? parent.id : "left" in parent ? parent.left : "key" in parent && parent.key);
  const last = target && target.type === "MemberExpression" ? target.property : target;
  return last && "name" in last ? last.name : "";
}
