// How a mouse did in one maze, as plain data, and how results compare.

/** Why the program stopped, or was stopped. "waiting" is for a reply to a line that is no command. */
export type Ending = "exited" | "failed" | "enough runs" | "out of commands" | "out of time" | "waiting";

export interface Result {
  /** Whether any mouse could reach the goal. */
  escapable: boolean;
  reached: boolean;
  /** mms's score: lower is better, and it is 2000 if the goal was not reached. See `isStopped`. */
  score: number;
  /** The turns plus the effective distance of the best run. Null if the goal was not reached. */
  best: number | null;
  /** How many runs reached the goal. */
  runs: number;
  /** The lowest score that the maze allows. Null if the goal cannot be reached. */
  par: number | null;
  crashes: number;
  /** How many cells the mouse has been in. */
  explored: number;
  /** How many commands got a reply. */
  commands: number;
  /** How many lines on standard output were not commands. */
  strayLines: number;
  firstStrayLine?: string;
  ending: Ending;
  /** The ending, in sentences. */
  message: string;
  /** If the ending is "waiting", the line that got no reply. */
  line?: string;
  /** If the ending is "failed", the end of the program's standard error. */
  log?: string;
}

export function isMissed({ escapable, reached }: Result): boolean {
  return escapable && !reached;
}

/** Whether a limit cut the mouse short. Its score then tells as much about the limit as about the mouse. */
export function isStopped({ ending }: Result): boolean {
  return ending === "out of commands" || ending === "out of time";
}

/** Sorts missed goals first, then stopped mice, then by score against par. A maze with no route comes last. */
export function worstFirst(a: Result, b: Result): number {
  const rank = (result: Result): number =>
    isMissed(result) ? 2 : Number(result.reached && isStopped(result));
  return rank(b) - rank(a) || timesPar(b) - timesPar(a);
}

/** 0 if the goal was not reached, or the score is not final. */
export function timesPar(result: Result): number {
  const { reached, score, par } = result;
  return reached && par && !isStopped(result) ? score / par : 0;
}
