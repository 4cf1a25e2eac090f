// The steps of a run that are worth jumping to.
import { falseWallOf, overshootsGoal, type Run, type Step } from "./run.js";

export interface Moment {
  name: string;
  step: number;
  /** Whether it is likely to be a mistake of the program's. */
  isFault: boolean;
}

/** In the order in which they happened. */
export function momentsOf({ steps, log, replay }: Run): Moment[] {
  const last = steps[steps.length - 1];
  const first = (test: (step: Step) => boolean): number => steps.findIndex(test);
  const { best } = last.state.stats;
  const firstGoal = first(({ state }) => state.stats.best !== null);
  const bestGoal = first(({ state }) => state.stats.best === best);
  const candidates: [name: string, step: number, isFault: boolean][] = [
    ["First crash", first(({ crashes }) => crashes > 0), true],
    ["First false wall", first((step) => falseWallOf(step) !== undefined), true],
    ["Overshoots the goal", first(overshootsGoal), true],
    ["First stray line", log.find(({ kind }) => kind === "stray")?.step ?? -1, true],
    ["First reset", first(({ command }) => command?.action.kind === "reset"), false],
    ["Reaches the goal", firstGoal, false],
    ["Best run ends", best && bestGoal > firstGoal ? bestGoal : -1, false],
    // A mouse that goes round in circles made its mistake soon after this.
    [
      "Last new cell",
      replay.result.reached ? -1 : first(({ explored }) => explored === last.explored),
      false,
    ],
  ];
  return candidates
    .filter(([, step]) => step >= 0)
    .map(([name, step, isFault]) => ({ name, step, isFault }))
    .sort((a, b) => a.step - b.step);
}

/** The nearest step that moves the mouse, after this one (`way` is 1) or before it (-1). */
export function nextMove({ steps }: Run, from: number, way: 1 | -1): number {
  let step = from + way;
  while (steps[step] && steps[step].command?.action.kind !== "move") step += way;
  return step;
}
