// Gathers what a recording shows about its variables: the values that each takes, and how cells pass between them.

import { mapBy } from "../../../../src/grade/lists.js";
import type { Id } from "../../hosts/recording.js";
import { isContainer, type Timeline } from "../timeline.js";
import { type Scope, scopesAt, type Variable } from "../variables.js";
import { knownPlace, type Place } from "./places.js";
import type { Shape } from "./shapes.js";

export interface Sighting extends Variable {
  shape: Shape;
  scope: Scope["kind"];
}

/**
 * What has one order throughout: a variable's `key`, or the `linksOf` it. The two can differ, as they do in
 * `came_from[y][x] = (x, y)`.
 */
export type Slot = string;

/** A line that names one slot and changes another, with the places on both sides each time that it was seen. */
export interface Flow {
  slots: [Slot, Slot];
  times: [Place[], Place[]][];
}

export interface Clues {
  /** By the variable's key. */
  sightings: Map<string, Sighting[]>;
  flows: Flow[];
  /** Slots that one line after another adds to, as when a new cell goes into both a set and a queue. */
  echoes: Flow[];
  /** Keys of variables that were once the very same list, set or table. */
  aliases: [string, string][];
}

/** The slot of the cells that the code reads from the maze. Nothing about them is in doubt. */
export const READS: Slot = "the maze";
export const linksOf = (key: string): Slot => `${key} links`;

/** A line that runs often is looked at this many times at first, and as many again spread over the rest. */
const SAMPLES = 10;

function sampledSteps({ recording }: Timeline): number[] {
  const byLine = mapBy(recording.steps.keys(), (step) => {
    const { event, line } = recording.steps[step];
    return `${event} ${line}`;
  });
  return [...byLine.values()].flatMap((steps) => {
    // The stride is odd, or it could fall on the same one of the four directions every time.
    const stride = Math.floor(steps.length / SAMPLES) | 1;
    return steps.filter((_, at) => at < SAMPLES || at % stride === 0);
  });
}

/** The places of a variable's cells and of its links. */
export function slotsOf({ key, shape: { entries } }: Sighting): [Slot, Place[]][] {
  const links = entries.flatMap(({ link }) => link ?? []);
  return [
    [key, entries],
    [linksOf(key), links],
  ];
}

/** The variable with only those of its entries that `other` lacks. */
function without(variable: Sighting, other: Sighting | undefined): Sighting {
  const textOf = ({ numbers, link }: Shape["entries"][number]): string => `${numbers} ${link?.numbers}`;
  const known = new Set(other?.shape.entries.map(textOf));
  const entries = variable.shape.entries.filter((entry) => !known.has(textOf(entry)));
  return { ...variable, shape: { kind: "set", entries } };
}

class Flows {
  readonly #byName = new Map<string, Flow>();

  get all(): Flow[] {
    return [...this.#byName.values()];
  }

  add(line: number, sources: [Slot, Place[]][], targets: [Slot, Place[]][]): void {
    for (const [from, given] of sources)
      for (const [to, taken] of targets) {
        if (from === to || given.length === 0 || taken.length === 0) continue;
        const name = `${line} ${from} ${to}`;
        if (!this.#byName.has(name)) this.#byName.set(name, { slots: [from, to], times: [] });
        this.#byName.get(name)?.times.push([given, taken]);
      }
  }
}

const isSingle = ({ shape }: Variable): boolean => shape?.kind === "cell";

export function cluesIn(timeline: Timeline): Clues {
  const { recording, usage } = timeline;
  const samples = sampledSteps(timeline);
  const nextOf = (step: number): number => usage.nextStep(recording.steps[step].call, step) ?? step;
  const seenAt = (step: number, depth = 0): Sighting[] =>
    scopesAt(timeline, step, timeline.stack(step).slice(depth), isSingle).flatMap(({ kind, variables }) =>
      variables.flatMap(({ shape, ...rest }) => (shape ? { ...rest, shape, scope: kind } : [])),
    );
  // A timeline is quick to read forwards.
  const steps = [...new Set([...samples, ...samples.map(nextOf)])].sort((a, b) => a - b);
  const seen = new Map(steps.map((step) => [step, seenAt(step)]));

  const [flows, echoes] = [new Flows(), new Flows()];
  const gainsBefore = new Map<number, Sighting[]>();
  // A line cannot name a cell of the function that called its own.
  const inReach = (variables: Sighting[] = []): Sighting[] =>
    variables.filter((variable) => variable.scope !== "caller" || !isSingle(variable));
  for (const step of samples.sort((a, b) => a - b)) {
    const { event, line } = recording.steps[step];
    const [now, next] = [inReach(seen.get(step)), inReach(seen.get(nextOf(step)))];
    const singles = (variables: Sighting[]): Sighting[] => variables.filter(isSingle);
    const namedOn = (number: number, variables: Sighting[]): Sighting[] =>
      variables.filter(({ name }) => usage.mentions(number, name));
    const caller = event === "call" && timeline.stack(step)[1];
    if (caller) {
      const passed = singles(namedOn(caller.line, inReach(seenAt(step, 1))));
      flows.add(caller.line, passed.flatMap(slotsOf), singles(now).flatMap(slotsOf));
    }
    if (event !== "line") continue;
    const match = (variables: Sighting[], { key }: Sighting): Sighting | undefined =>
      variables.find((each) => each.key === key);
    // What a queue has just lost says more than all that it holds.
    const sources = namedOn(line, now).map((variable) => {
      const lost = without(variable, match(next, variable));
      return lost.shape.entries.length > 0 ? lost : variable;
    });
    const gains = next.map((variable) => without(variable, match(now, variable)));
    flows.add(line, sources.flatMap(slotsOf), gains.flatMap(slotsOf));
    echoes.add(line, gainsBefore.get(step)?.flatMap(slotsOf) ?? [], gains.flatMap(slotsOf));
    gainsBefore.set(nextOf(step), gains);
    const reads = timeline.reads(step).map(([at]) => knownPlace(timeline, at));
    flows.add(line, singles(namedOn(line, now)).flatMap(slotsOf), [[READS, reads]]);
  }
  const sightings = [...seen.values()].flat();
  return {
    sightings: mapBy(sightings, ({ key }) => key),
    flows: flows.all,
    echoes: echoes.all,
    aliases: aliasesIn(sightings.filter(({ ids }) => isContainer(timeline.thing(ids[0])))),
  };
}

function aliasesIn(sightings: readonly Sighting[]): [string, string][] {
  const owners = new Map<Id, string>();
  const aliases = new Map<string, [string, string]>();
  for (const { key, ids, shape } of sightings) {
    if (shape.kind === "cell") continue;
    const owner = owners.get(ids[0]) ?? key;
    owners.set(ids[0], owner);
    if (owner !== key) aliases.set(`${owner} ${key}`, [owner, key]);
  }
  return [...aliases.values()];
}
