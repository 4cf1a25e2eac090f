// Says what to draw at each step of a recording: which variables, in what way, and on which cells.
import { indexAt, NONE } from "../../../../src/maze/grid.js";
import type { Id } from "../../hosts/recording.js";
import type { OpenCall, Timeline } from "../timeline.js";
import { keyOf, type Scope, scopesAt, type Variable } from "../variables.js";
import { type Clues, cluesIn, linksOf } from "./clues.js";
import { type Decisions, decideOrders } from "./orders.js";
import { namedPairs, type Order, type Place, pairOf, placeOf } from "./places.js";
import { isTrail, type Role, rolesOf } from "./roles.js";

export interface Drawn {
  name: string;
  role: Role;
  /** Those that are inside the maze. */
  cells: { at: number; number?: number; link?: number }[];
  /** For a route. */
  sides?: number[];
}

/** The orders that the learner has chosen, by the variables' keys. */
export type Choices = Readonly<Record<string, Order>>;

/** A recursive search keeps its path in the call stack, so that is drawn like a variable. */
export const STACK = { name: "the call stack", role: { kind: "trail", rank: 0 } } as const;

export class Survey {
  readonly #timeline: Timeline;
  readonly #clues: Clues;
  readonly #decisions: Decisions;
  #choices: Choices = {};
  #roles = new Map<string, Role>();

  constructor(timeline: Timeline, choices: Choices = {}) {
    this.#timeline = timeline;
    this.#clues = cluesIn(timeline);
    this.#decisions = decideOrders(timeline.board, this.#clues);
    this.useChoices(choices);
  }

  /** A choice counts only where the recording leaves the order open. */
  useChoices(choices: Choices): void {
    this.#choices = choices;
    this.#roles = rolesOf(this.#timeline, this.#clues, (key) => this.#orderOf(key));
  }

  /** Undefined for a variable that is not drawn. */
  roleOf({ key }: Variable): Role | undefined {
    const role = this.#roles.get(key);
    return role?.kind === "route" || this.#orderOf(key) ? role : undefined;
  }

  /** What to ask about a variable that could be drawn if its order were known. */
  questionFor({ key }: Variable): { orders: Order[]; chosen?: Order } | undefined {
    const orders = this.#roles.has(key) && this.#decisions.open.get(key);
    return orders ? { orders, chosen: this.#orderOf(key) } : undefined;
  }

  /** `depth` says whose variables they are, counting outwards from the innermost call. */
  scopesAt(step: number, depth = 0): Scope[] {
    const stack = this.#timeline.stack(step);
    const isToken = (variable: Variable): boolean => {
      const role = this.roleOf(variable);
      return role?.kind === "cell" && role.rank === 0;
    };
    return scopesAt(this.#timeline, step, stack.slice(Math.min(depth, stack.length - 1)), isToken);
  }

  drawnAt(step: number, scopes: readonly Scope[] = this.scopesAt(step)): Drawn[] {
    const variables = scopes.flatMap((scope) => scope.variables);
    return [...this.#trailAt(step), ...variables.flatMap((variable) => this.drawingOf(variable) ?? [])];
  }

  drawingOf(variable: Variable): Drawn | undefined {
    const { key, name, shape } = variable;
    const role = this.roleOf(variable);
    if (!role || !shape) return undefined;
    if (shape.kind === "route") return { name, role, cells: [], sides: shape.sides };
    const [order, linkOrder] = [this.#orderOf(key), this.#orderOf(linksOf(key))];
    const cellOf = (place: Place | undefined, read: Order | undefined): number | undefined => {
      const at = place ? indexAt(this.#timeline.board, ...pairOf(place, read)) : NONE;
      return at === NONE ? undefined : at;
    };
    const cells = shape.entries.flatMap((entry) => {
      const at = cellOf(entry, order);
      return at === undefined ? [] : [{ at, number: entry.number, link: cellOf(entry.link, linkOrder) }];
    });
    return { name, role, cells };
  }

  #orderOf(key: string): Order | undefined {
    const { settled, open } = this.#decisions;
    return settled.get(key) ?? open.get(key)?.find((order) => order === this.#choices[key]);
  }

  /** The cells of the open calls of a function that calls itself, if they make a path. */
  #trailAt(step: number): Drawn[] {
    const timeline = this.#timeline;
    const stack = timeline.stack(step);
    const recursive = stack.find((call, at) =>
      stack.slice(at + 1, at + 3).some(({ name }) => name === call.name),
    );
    if (!recursive) return [];
    const placesIn = ({ id }: OpenCall): Map<string, Place | undefined> => {
      const fields = timeline.fields(id, step);
      const placed = ([name, value]: [string, Id]) => [name, placeOf(timeline, value, step)] as const;
      const pairs = namedPairs(timeline, fields).map((pair) => [pair.names.join(", "), pair] as const);
      return new Map([...pairs, ...fields.map(placed)]);
    };
    const calls = stack
      .filter(({ name }) => name === recursive.name)
      .map(placesIn)
      .reverse();
    const pairs = [...calls[0].keys()]
      .map((name) => {
        const order = this.#orderOf(keyOf(recursive.name, name));
        return calls.flatMap((places) => places.get(name) ?? []).map((place) => pairOf(place, order));
      })
      .find((each) => each.length === calls.length && isTrail(timeline.board, each));
    const cells = pairs?.map((pair) => ({ at: indexAt(timeline.board, ...pair) }));
    return cells ? [{ ...STACK, cells: cells.filter(({ at }) => at !== NONE) }] : [];
  }
}
