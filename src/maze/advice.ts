import { type Advice, MazeError, type MazeErrorCode, type Places } from "./error.js";

export type { Advice };

/** Something that was assumed or skipped. Its `text` names no option. */
export interface Note {
  readonly text: string;
  readonly advice: readonly Advice[];
}

/** A `MazeError` that options would settle. It is a class of its own so that a bundle with no advice stays small. */
export class AdvisedError extends MazeError {
  override readonly advice: readonly Advice[];
  override readonly problem: string;

  constructor(code: MazeErrorCode, problem: string, details: Places & { advice: readonly Advice[] }) {
    super(code, withFlags(problem, details.advice), details);
    this.advice = details.advice;
    this.problem = problem;
  }
}

/** The text, then a sentence for each piece of advice, with flags that are ready to paste into a shell. */
export function withFlags(text: string, advice: readonly Advice[]): string {
  const sentences = advice.map(
    ({ when, options }) => `${when ? `${when}, give` : "Give"} ${flagsFor(options)}.`,
  );
  return [text, ...sentences].join(" ");
}

export function flagsFor(options: Advice["options"]): string {
  return options.map(flagFor).join(" ");
}

const BLANKS: Record<string, string> = {
  start: "ROW,COL",
  exits: "ROW,COL",
  wall: "SYMBOLS",
  floor: "SYMBOLS",
  from: "X,Y",
  to: "X,Y",
};

function flagFor({ name, value }: Advice["options"][number]): string {
  const flag = name === "exits" ? "--exit" : `--${name}`;
  if (value === undefined) return name in BLANKS ? `${flag} ${BLANKS[name]}` : flag;
  // Double quotes work in every shell, Windows' too, but do not protect these few characters.
  const quote = /^[\w,.]*\w$/.test(value) ? "" : /["$`\\!]/.test(value) ? "'" : '"';
  return `${flag} ${quote}${value}${quote}`;
}
