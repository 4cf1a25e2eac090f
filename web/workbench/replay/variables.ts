// Lists the variables that are worth showing at a step.
import type { Container, Id } from "../hosts/recording.js";
import { namedPairs, placeOf } from "./drawing/places.js";
import { type Shape, shapeOf } from "./drawing/shapes.js";
import { isContainer, type OpenCall, type Timeline } from "./timeline.js";

export interface Variable {
  /** As in `visited`, `self.queue`, or `row, col` for two variables that name one cell. */
  name: string;
  /** Tells it from a variable of the same name in another function. */
  key: string;
  ids: Id[];
  /** Missing if it is not a cell, many cells or a route, or if it is a cell that is out of date. */
  shape?: Shape;
}

export const keyOf = (owner: string, name: string): string => `${name} in ${owner}`;

/** Objects are shown field by field down to this depth, as in `self.frontier.items`. */
const DEEPEST_FIELD = 3;

export interface Scope {
  kind: "local" | "caller" | "marks" | "global";
  /** The function's name, for the first two kinds. */
  owner?: string;
  variables: Variable[];
}

/**
 * The variables of the first call in `stack`, then the containers of the functions that called it, then the fields
 * set on Positions and the globals. With the callers' containers, a set of visited cells stays on the maze while a
 * helper function runs. So does the token, the variable that says where the search stands.
 */
export function scopesAt(
  timeline: Timeline,
  step: number,
  stack: readonly OpenCall[],
  isToken: (variable: Variable) => boolean = () => false,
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
  const holdsMany = (variable: Variable): boolean =>
    isContainer(timeline.thing(variable.ids[0])) &&
    (variable.shape ? variable.shape.kind !== "cell" : !placeOf(timeline, variable.ids[0], step));
  // Such things as type aliases are written only as the name of their type, in angle brackets.
  const isData = ({ ids: [id] }: Variable): boolean => !timeline.text(id, step, 0).startsWith("<");
  const marked = variablesIn(timeline, marks, step).map((each) => ({ ...each, name: `.${each.name}` }));
  const scopes: Scope[] = [
    ...callers.map(
      ({ owner, variables }): Scope => ({
        kind: "caller",
        owner,
        variables: variables.filter((each) => isToken(each) || (holdsMany(each) && isNew(each))),
      }),
    ),
    { kind: "marks", variables: marked },
    { kind: "global", variables: variablesIn(timeline, globals, step).filter(isData).filter(isNew) },
  ];
  return [{ kind: "local", ...local }, ...scopes.filter(({ variables }) => variables.length > 0)];
}

function variablesIn(timeline: Timeline, scope: Id, step: number): Variable[] {
  const { name: owner } = timeline.thing(scope) as Container;
  const variable = (names: string[], ids: Id[], shape: Shape | undefined): Variable => {
    const roots = names.map((name) => name.split(".")[0]);
    const isStale = shape?.kind === "cell" && timeline.usage.isStale(scope, roots, step);
    const name = names.join(", ");
    return { name, key: keyOf(owner, name), ids, shape: isStale ? undefined : shape };
  };
  /** `path` has the objects that lead to the fields. */
  const fieldsOf = (path: Id[], prefix: string): Variable[] => {
    const fields = timeline.fields(path[path.length - 1], step);
    const ids = new Map(fields);
    const pairs = namedPairs(timeline, fields);
    return fields.flatMap(([name, id]): Variable[] => {
      const pair = pairs.find(({ names }) => names.includes(name));
      if (pair) {
        const names = pair.names.map((each) => prefix + each);
        const values = pair.names.map((each) => ids.get(each) as Id);
        return name === pair.names[0] ? [variable(names, values, { kind: "cell", entries: [pair] })] : [];
      }
      const shape = shapeOf(timeline, id, step);
      const isOwner = (name === "self" || name === "this") && timeline.thing(id).kind === "object";
      const opens = path.length < DEEPEST_FIELD && !path.includes(id) && (isOwner || isMachinery(id, shape));
      return opens ? fieldsOf([...path, id], `${prefix}${name}.`) : [variable([prefix + name], [id], shape)];
    });
  };
  /** An object of the learner's own class, such as a Solver or a Queue, unless it only stands for a cell. */
  const isMachinery = (id: Id, shape: Shape | undefined): boolean => {
    const thing = timeline.thing(id);
    if (thing.kind !== "object" || thing.name === "Object") return false;
    const holdsMany = ([, value]: [string, Id]): boolean =>
      ["list", "set", "dict"].includes(timeline.thing(value).kind) && !placeOf(timeline, value, step);
    return !shape || (shape.kind === "cell" && timeline.fields(id, step).some(holdsMany));
  };
  return fieldsOf([scope], "");
}
