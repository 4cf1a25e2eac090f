// mms's statistics and its score. Distances are in half steps. A "run" is one trip from the start to the goal.

interface Effort {
  readonly distance: number;
  /** The distance with a discount for long moves, in which a real mouse would pick up speed. */
  readonly effectiveDistance: number;
  readonly turns: number;
}

export interface Stats {
  readonly total: Effort;
  /** The run under way or, if there is none, the last one. */
  readonly current: Effort;
  /** Null until the goal has been reached. */
  readonly best: Effort | null;
  /** How many runs have reached the goal. mms does not count them. */
  readonly runs: number;
  readonly isRunning: boolean;
  /** What the next run must pay for a reset. */
  readonly penalty: number;
}

const NO_EFFORT: Effort = { distance: 0, effectiveDistance: 0, turns: 0 };
const RESET_PENALTY = 15;
const UNSOLVED_SCORE = 2000;

export const NO_STATS: Stats = {
  total: NO_EFFORT,
  current: NO_EFFORT,
  best: null,
  runs: 0,
  isRunning: false,
  penalty: 0,
};

/** mms keeps each figure as a 32-bit float. */
const { fround } = Math;

function sum(a: Effort, b: Effort): Effort {
  return {
    distance: fround(a.distance + fround(b.distance)),
    effectiveDistance: fround(a.effectiveDistance + fround(b.effectiveDistance)),
    turns: fround(a.turns + b.turns),
  };
}

export const costOf = ({ effectiveDistance, turns }: Effort): number => fround(effectiveDistance + turns);

function charged(stats: Stats, effort: Effort): Stats {
  const current = stats.isRunning ? sum(stats.current, effort) : stats.current;
  return { ...stats, total: sum(stats.total, effort), current };
}

export function withMove(stats: Stats, distance: number): Stats {
  const effectiveDistance = distance <= 2 ? distance : distance / 2 + 1;
  return charged(stats, { distance, effectiveDistance, turns: 0 });
}

/** A turn of 45 degrees counts as much as one of 90. */
export function withTurn(stats: Stats): Stats {
  return charged(stats, { distance: 0, effectiveDistance: 0, turns: 1 });
}

export function withRunStarted(stats: Stats): Stats {
  const started = { ...stats, current: NO_EFFORT, isRunning: true, penalty: 0 };
  return charged(started, { distance: 0, effectiveDistance: stats.penalty, turns: 0 });
}

export function withRunFinished(stats: Stats): Stats {
  const { current, best, runs, isRunning } = stats;
  // Moving about in the goal, or coming back to it without a visit to the start, is no new run.
  if (best && !isRunning) return stats;
  const better = best && costOf(best) <= costOf(current) ? best : current;
  return { ...stats, isRunning: false, best: better, runs: runs + 1 };
}

export function withRunAbandoned(stats: Stats): Stats {
  return { ...stats, isRunning: false };
}

export function withReset(stats: Stats): Stats {
  return { ...stats, isRunning: false, penalty: RESET_PENALTY };
}

/** Lower is better. It has the six significant digits that mms shows. */
export function scoreOf({ best, total }: Stats): number {
  return best ? sixDigits(fround(costOf(best) + 0.1 * costOf(total))) : UNSOLVED_SCORE;
}

function sixDigits(value: number): number {
  return Number(value.toPrecision(6));
}

/** As Qt prints a float. From a million up it has an exponent of two digits, as in 1.5e+06. */
function floatText(value: number | undefined): string {
  if (value === undefined) return "-1";
  const rounded = sixDigits(value);
  return rounded < 1e6 ? String(rounded) : rounded.toExponential().replace(/\+(\d)$/, "+0$1");
}

/** mms reads a whole number back from the text that it shows, which fails once that has an exponent. */
function wholeText(value: number | undefined): string {
  const text = floatText(value);
  return text.includes("e") ? "-1" : text;
}

/** The reply to `getStat`, by the statistic's name. */
export const STAT_TEXTS: ReadonlyMap<string, (stats: Stats) => string> = new Map([
  ["total-distance", ({ total }: Stats) => wholeText(total.distance)],
  ["total-turns", ({ total }) => wholeText(total.turns)],
  ["total-effective-distance", ({ total }) => floatText(total.effectiveDistance)],
  ["current-run-distance", ({ current }) => wholeText(current.distance)],
  ["current-run-turns", ({ current }) => wholeText(current.turns)],
  ["current-run-effective-distance", ({ current }) => floatText(current.effectiveDistance)],
  ["best-run-distance", ({ best }) => wholeText(best?.distance)],
  ["best-run-turns", ({ best }) => wholeText(best?.turns)],
  ["best-run-effective-distance", ({ best }) => floatText(best?.effectiveDistance)],
  ["score", (stats) => floatText(scoreOf(stats))],
]);
