// Makes a Position by the file's own class, whose parameters may differ from the exercise's.
import { bindArguments, type CallArguments, isPlain, type Parameter } from "./calls.js";
import { bodyOfBlock, childOf, type Node, nameOf } from "./syntax.js";
import { FIELDS, type Instance, type Value } from "./values.js";

const FALSE: Node = { type: "Boolean", text: "False", line: 0, children: [] };
const STANDARD_PARAMETERS: readonly Parameter[] = FIELDS.map((name) => ({ name, fallback: FALSE }));

interface Evaluator {
  evaluate(node: Node): Value;
  follow(definition: Node, given: CallArguments, line: number): Value;
}

/** `definition` is missing when the class is imported. */
export function makePosition(
  definition: Node | undefined,
  given: CallArguments,
  line: number,
  { evaluate, follow }: Evaluator,
): Instance {
  const made: Instance = { kind: "instance", line, fields: new Map(), related: [] };
  const members = definition ? bodyOfBlock(definition) : [];
  const initializer = members.find(
    (member) => member.type === "FunctionDefinition" && nameOf(member) === "__init__",
  );
  const declared = members
    .filter((member) => member.type === "AssignStatement")
    .map((member) => ({
      name: member.children[0].text,
      fallback: childOf(member, "AssignOp") && member.children.at(-1),
    }));

  if (
    !initializer ||
    bodyOfBlock(initializer).every(({ type }) => /^(Pass|Expression|Raise)Statement$/.test(type))
  ) {
    // A dataclass lists its fields. An empty class, as in the skeleton, stands for the exercise's Position.
    const listsFields = declared.some(({ name }) => FIELDS.includes(name));
    made.fields = bindArguments(listsFields ? declared : STANDARD_PARAMETERS, given, line, evaluate);
    return made;
  }
  if (isPlain(initializer)) {
    for (const { name, fallback } of declared) if (fallback) made.fields.set(name, evaluate(fallback));
    follow(initializer, [{ value: made }, ...given], line);
  }
  if (!FIELDS.some((field) => made.fields.has(field))) made.spoiledAt = initializer.line;
  return made;
}
