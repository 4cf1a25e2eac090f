// Lists the variables that are worth showing at a step.
import type { Id } from "../hosts/recording.js";
import { namedPairs } from "./places.js";
import { type Shape, shapeOf } from "./shapes.js";
import { isContainer, type OpenCall, type Timeline } from "./timeline.js";

export interface Variable {
  /** As in `visited`, `self.queue`, or `row, col` for two variables that name one cell. */
  name: string;
  ids: Id[];
  shape?: Shape;
}

export interface Scope {
  kind: "local" | "caller" | "marks" | "global";
  /** The function's name, for the first two kinds. */
  owner?: string;
  variables: Variable[];
}

/**
 * The variables of the first call in `stack`, then the containers of the functions that called it, then the fields
 * set on Positions and the globals. With the callers' containers, a set of visited cells stays on the maze while a
 * helper function runs. So does `token`, the name of the variable that says where the search stands.
 */
export function scopesAt(
  timeline: Timeline,
  step: number,
  stack: readonly OpenCall[],
  token?: string,
): Scope[] {
  const { marks, globals } = timeline.recording;
  const calls = stack.filter((call, at) => stack.findIndex(({ name }) => name === call.name) === at);
  const [local, ...callers] = calls.map(({ id, name }) => ({
    owner: name,
    variables: variablesIn(timeline, id, step),
  }));
  const shown = new Set<string | Id>(local.variables.flatMap(({ name, ids }) => [name, ...ids]));
  const isNew = ({ name, ids: [id] }: Variable): boolean => {
    const isFresh = !shown.has(name) && !(shown.has(id) && isContainer(timeline.thing(id)));
    shown.add(name).add(id);
    return isFresh && timeline.thing(id).kind !== "maze";
  };
  const holdsMany = ({ name, ids: [id], shape }: Variable): boolean =>
    name === token || (isContainer(timeline.thing(id)) && shape?.kind !== "cell");
  // Such things as type aliases are written only as the name of their type, in angle brackets.
  const isData = ({ ids: [id] }: Variable): boolean => !timeline.text(id, step, 0).startsWith("<");
  const marked = variablesIn(timeline, marks, step).map((each) => ({ ...each, name: `.${each.name}` }));
  const scopes: Scope[] = [
    ...callers.map(
      ({ owner, variables }): Scope => ({
        kind: "caller",
        owner,
        variables: variables.filter(holdsMany).filter(isNew),
      }),
    ),
    { kind: "marks", variables: marked },
    { kind: "global", variables: variablesIn(timeline, globals, step).filter(isData).filter(isNew) },
  ];
  return [{ kind: "local", ...local }, ...scopes.filter(({ variables }) => variables.length > 0)];
}

/** `prefix` is given for the fields of an object. */
function variablesIn(timeline: Timeline, scope: Id, step: number, prefix = ""): Variable[] {
  const fields = timeline.fields(scope, step);
  const pairs = namedPairs(timeline, fields);
  const idOf = (wanted: string): Id => (fields.find(([name]) => name === wanted) as [string, Id])[1];
  return fields.flatMap(([name, id]): Variable[] => {
    const pair = pairs.find(({ names }) => names.includes(name));
    if (pair) {
      const names = pair.names.map((each) => prefix + each).join(", ");
      return name === pair.names[0]
        ? [{ name: names, ids: pair.names.map(idOf), shape: { kind: "cell", place: pair } }]
        : [];
    }
    const thing = timeline.thing(id);
    const isOwner = name === "self" || name === "this";
    const shape = isOwner ? undefined : shapeOf(timeline, id, step);
    // An object of the learner's own class, such as a Solver or a Stack, is shown field by field.
    if (!prefix && !shape && thing.kind === "object" && (isOwner || thing.name !== "Object"))
      return variablesIn(timeline, id, step, `${name}.`);
    return [{ name: prefix + name, ids: [id], shape }];
  });
}
