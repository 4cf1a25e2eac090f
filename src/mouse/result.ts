// How a mouse did in one maze, as plain data, and how results compare.

/** Why the program stopped, or was stopped. "waiting" is for a reply to a line that is no command. */
export type Ending = "exited" | "failed" | "out of commands" | "out of time" | "waiting";

export interface Result {
  /** Whether any mouse could reach the goal. */
  escapable: boolean;
  reached: boolean;
  /** mms's score: lower is better, and it is 2000 if the goal was not reached. */
  score: number;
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

/** Sorts missed goals first, then by score against par. A maze that no mouse can solve comes last. */
export function worstFirst(a: Result, b: Result): number {
  return Number(isMissed(b)) - Number(isMissed(a)) || timesPar(b) - timesPar(a);
}

/** 0 if the goal was not reached. */
export function timesPar({ reached, score, par }: Result): number {
  return reached && par ? score / par : 0;
}
