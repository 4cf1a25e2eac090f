// Matches a call's arguments with a function's parameters.
import { lineError } from "../../format.js";
import { remembered } from "../../shared/remembered.js";
import { bodyOfBlock, childOf, contains, isReadable, type Node, splitOn } from "./syntax.js";
import type { Value } from "./values.js";

const LEAVES_EARLY = /^(ReturnStatement|yield)$/;

export type CallArguments = { name?: string; value: Value }[];

export interface Parameter {
  name: string;
  fallback?: Node;
}

function parameterParts(definition: Node): Node[][] {
  const parts = splitOn(childOf(definition, "ParamList")?.children ?? [], ",");
  // A lone * or / only limits how arguments may be given.
  return parts.filter((part) => part.some((node) => node.type === "VariableName"));
}

export function parametersOf(definition: Node): Parameter[] {
  return parameterParts(definition).map(([name, , fallback]) => ({ name: name.text, fallback }));
}

/** Whether a call can be followed: no `*args`, and the function runs to its end whatever its conditions. */
export const isPlain: (definition: Node) => boolean = remembered(
  (definition: Node) =>
    definition.type === "FunctionDefinition" &&
    isReadable(definition) &&
    parameterParts(definition).every(([first]) => first.type === "VariableName") &&
    !bodyOfBlock(definition).some(({ children }) => children.some((part) => contains(part, LEAVES_EARLY))),
);

/** A call that Python itself would refuse is refused here too. */
export function bindArguments(
  parameters: readonly Parameter[],
  given: CallArguments,
  line: number,
  evaluate: (fallback: Node) => Value,
): Map<string, Value> {
  const names = parameters.map(({ name }) => name);
  const takes = (): string => names.filter((name) => name !== "self").join(", ") || "nothing";
  const refuse = (fault: string): Error => lineError(line, `has a call with ${fault}. It takes: ${takes()}.`);
  const bound = new Map<string, Value>();
  given.forEach(({ name: keyword, value }, index) => {
    const name = keyword ?? names[index];
    if (name === undefined) throw refuse("too many arguments");
    if (!names.includes(name)) throw refuse(`the unknown argument ${name}`);
    if (bound.has(name)) throw refuse(`${name} given twice`);
    bound.set(name, value);
  });
  for (const { name, fallback } of parameters) {
    if (bound.has(name)) continue;
    if (!fallback) throw refuse(`no value for ${name}`);
    bound.set(name, evaluate(fallback));
  }
  return bound;
}
