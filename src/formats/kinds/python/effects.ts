// What code that cannot be followed might do. It errs on the side of "it may change the maze".
import { remembered } from "../../shared/remembered.js";
import { bodyOfBlock, childOf, isReadable, type Node, nameOf, splitOn, visit } from "./syntax.js";
import { FIELDS, is, type Scope, SOLVERS, type Value } from "./values.js";

export interface Effects {
  /** The values of the names that it uses, itself or through the file's functions. */
  uses: Value[];
  /** Whether it may change any of those, however deep. */
  changesAny: boolean;
  /** Names of lists whose own items it changes. */
  changesLists: Set<string>;
  /** Names that it assigns. */
  assigns: Set<string>;
  makesPositions: boolean;
  /** How many nodes were looked at. */
  size: number;
}

const words = (text: string): ReadonlySet<string> => new Set(text.split(" "));
const LIST_CHANGERS = words(
  "append appendleft extend insert pop popleft remove reverse sort clear add update",
);
const HARMLESS_METHODS = words(
  "join format copy deepcopy index count get items keys values split strip lower upper pprint time perf_counter exit write",
);
const HARMLESS_FUNCTIONS = words(
  "print pprint len str repr int float bool list tuple set dict deque range enumerate zip reversed sorted sum min max any all " +
    "abs round isinstance type getattr hasattr deepcopy copy input format id exit Position ValueError Exception AssertionError",
);
const FRESH = /^(Array|Dictionary|Set)(Comprehension)?Expression$/;

export function effectsOf(code: Node, scope: Scope): Effects {
  const effects: Effects = {
    uses: [],
    changesAny: false,
    changesLists: new Set(),
    assigns: new Set(),
    makesPositions: false,
    size: 0,
  };
  const pending = new Set([code]);
  for (const part of pending) {
    if (!isReadable(part)) {
      effects.changesAny = true;
      visit(part, ({ text }) => effects.uses.push(scope.get(text) ?? null));
      continue;
    }
    const { assigned, fresh, globals } = namesAssignedIn(part);
    for (const name of assigned) if (part === code || globals.has(name)) effects.assigns.add(name);

    const changeItemsOf = (target: Node): void => {
      if (target.type !== "VariableName" || (assigned.has(target.text) && !fresh.has(target.text)))
        effects.changesAny = true;
      else if (part === code || !assigned.has(target.text)) effects.changesLists.add(target.text);
    };
    const store = (target: Node): void => {
      const [owner, accessor, property] = target.children;
      if (target.type !== "MemberExpression") target.children.forEach(store);
      else if (accessor.type === "Subscript") changeItemsOf(owner);
      else if (FIELDS.includes(property.text)) effects.changesAny = true;
    };
    const call = (callee: Node): void => {
      const method = callee.type === "MemberExpression" ? callee.children[2]?.text : undefined;
      if (method === undefined) effects.changesAny ||= !isHarmless(callee.text, scope);
      else if (LIST_CHANGERS.has(method)) changeItemsOf(callee.children[0]);
      else if (!HARMLESS_METHODS.has(method) && !SOLVERS.has(method)) {
        const definition = methodCalled(method, scope);
        if (definition) pending.add(definition);
        else effects.changesAny = true;
      }
    };
    const use = (name: string): void => {
      const value = scope.get(name);
      if (value === undefined || SOLVERS.has(name)) return;
      if (part === code || !assigned.has(name) || globals.has(name)) effects.uses.push(value);
      if (is(value, "function") && value.node) pending.add(value.node);
      effects.makesPositions ||= is(value, "class") && namesCalledIn(part).has(name);
    };

    visit(part, (node) => {
      effects.size++;
      if (node.type === "VariableName") use(node.text);
      else if (node.type === "CallExpression") call(node.children[0]);
      else if (node.type === "DeleteStatement") node.children.forEach(store);
      else if (node.type === "AssignStatement") targetsOf(node).forEach(store);
      else if (node.type === "UpdateStatement") {
        // `+=` changes a list in place, under any of its names.
        const [target, , added] = node.children;
        if (target.type !== "VariableName") store(target);
        else if (FRESH.test(added.type) || is(scope.get(target.text), "list")) changeItemsOf(target);
      }
    });
  }
  return effects;
}

function isHarmless(name: string, scope: Scope): boolean {
  const value = scope.get(name);
  // The file's own functions are looked into instead.
  return SOLVERS.has(name) || is(value, "function") || is(value, "class") || HARMLESS_FUNCTIONS.has(name);
}

/** A class that is only named, as in a type hint, makes nothing. */
const namesCalledIn = remembered((code: Node): Set<string> => {
  const names = new Set<string>();
  visit(code, (node) => node.type === "CallExpression" && names.add(node.children[0].text));
  return names;
});

function methodCalled(name: string, scope: Scope): Node | undefined {
  const position = scope.get("Position");
  const members = is(position, "class") && position.node ? bodyOfBlock(position.node) : [];
  return members.find((member) => member.type === "FunctionDefinition" && nameOf(member) === name);
}

function targetsOf(assignment: Node): Node[] {
  return splitOn(assignment.children, "AssignOp").slice(0, -1).flat();
}

/** `fresh` names are only ever given a new container, so changing their items cannot touch a maze. */
function namesAssignedIn(code: Node): { assigned: Set<string>; fresh: Set<string>; globals: Set<string> } {
  const assigned = new Set<string>();
  const aliases = new Set<string>();
  const globals = new Set<string>();
  const add = (target: Node, isFresh: boolean): void => {
    if (target.type === "MemberExpression") return;
    for (const child of target.children) add(child, false);
    if (target.type !== "VariableName") return;
    assigned.add(target.text);
    if (!isFresh) aliases.add(target.text);
  };
  visit(code, (node) => {
    const { type, children } = node;
    if (type === "AssignStatement") {
      const value = children[children.length - 1];
      const isFresh =
        !childOf(node, ",") &&
        (FRESH.test(value.type) || /^(set|dict|list|deque)$/.test(value.children[0]?.text ?? ""));
      for (const target of targetsOf(node)) add(target, isFresh);
    }
    if (type === "UpdateStatement") add(children[0], true);
    if (type === "NamedExpression") add(children[0], false);
    if (type === "ParamList" || type === "CapturePattern") add(node, false);
    if (type === "ScopeStatement") for (const child of children) globals.add(child.text);
    let isLoopTarget = false;
    children.forEach((child, index) => {
      if (child.type === "for" || child.type === "in") isLoopTarget = child.type === "for";
      else if (isLoopTarget || children[index - 1]?.type === "as") add(child, false);
    });
  });
  return { assigned, fresh: new Set([...assigned].filter((name) => !aliases.has(name))), globals };
}
