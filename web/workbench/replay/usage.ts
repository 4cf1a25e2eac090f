// How the code uses its variables: which lines name them, and when one is out of date.
import { isPython, type SourceFile } from "../../../src/grade/source-file.js";
import type { Id, Step } from "../hosts/recording.js";

interface Loop {
  /** The variables that it counts with. */
  names: string[];
  first: number;
  last: number;
}

/** A call's state at one of its own steps. */
interface Moment {
  step: number;
  /** The variables that the line before gave a new value. */
  changed: string[];
  /** The variables of loops that have ended, and that no line has used since. */
  leftovers: string[];
}

const LOOP_HEAD = /^\s*for\b(.*?)(?:[;=]|\b(?:in|of)\b)/;
/** Each also matches a string, so that a wall's "#" is not taken for a comment. */
const COMMENTS = { python: /((["']).*?\2)|#.*/g, javascript: /((["'`]).*?\2)|\/\/.*/g };

const wordsIn = (text: string): string[] => text.match(/[\p{L}_$][\p{L}\d_$]*/gu) ?? [];

function loopsIn(lines: readonly string[]): Loop[] {
  const indents = lines.map((line) => (line.trim() ? line.search(/\S/) : Infinity));
  return lines.flatMap((line, at) => {
    const [, head] = LOOP_HEAD.exec(line) ?? [];
    if (!head) return [];
    const end = indents.findIndex((indent, other) => other > at && indent <= indents[at]);
    return [{ names: wordsIn(head), first: at + 1, last: end < 0 ? lines.length : end }];
  });
}

export class Usage {
  readonly #words: string[][];
  readonly #moments = new Map<Id, Moment[]>();

  constructor(
    steps: readonly Step[],
    file: SourceFile,
    variablesAt: (call: Id, step: number) => [string, Id][],
  ) {
    const lines = file.code.replace(COMMENTS[isPython(file) ? "python" : "javascript"], "$1").split("\n");
    this.#words = lines.map(wordsIn);
    const loops = loopsIn(lines);
    const values = new Map<Id, Map<string, Id>>();
    for (const [step, { call, line }] of steps.entries()) {
      const moments = this.#moments.get(call) ?? [];
      const before = moments.at(-1);
      const ran = before ? steps[before.step].line : 0;
      const fields = variablesAt(call, step);
      const ended = loops.filter(
        ({ first, last }) => first <= ran && ran <= last && (line < first || line > last),
      );
      moments.push({
        step,
        changed: fields.filter(([name, id]) => values.get(call)?.get(name) !== id).map(([name]) => name),
        leftovers: [
          ...(before?.leftovers.filter((name) => !this.mentions(ran, name)) ?? []),
          ...ended.flatMap(({ names }) => names),
        ],
      });
      this.#moments.set(call, moments);
      values.set(call, new Map(fields));
    }
  }

  /** Whether a line names a variable such as `visited`, `self.queue.items` or both of `row, col`. */
  mentions(line: number, variable: string): boolean {
    const isThere = (word: string): boolean =>
      word !== "self" && word !== "this" && this.#words[line - 1]?.includes(word);
    return variable.split(", ").every((name) => name.split(".").some(isThere));
  }

  /** The call's next step of its own, after any calls that its line makes. */
  nextStep(call: Id, step: number): number | undefined {
    return this.#around(call, step)[1]?.step;
  }

  /** Whether these variables are left over from a loop, or are a row and a column of which only one is new yet. */
  isStale(call: Id, names: readonly string[], step: number): boolean {
    const [now, next] = this.#around(call, step);
    const loneChange = (moment: Moment | undefined): string | undefined => {
      const changed = names.filter((name) => moment?.changed.includes(name));
      return changed.length === 1 ? changed[0] : undefined;
    };
    const [first, second] = [loneChange(now), loneChange(next)];
    return (
      Boolean(first && second && first !== second) || names.some((name) => now?.leftovers.includes(name))
    );
  }

  #around(call: Id, step: number): [now: Moment | undefined, next: Moment | undefined] {
    const moments = this.#moments.get(call) ?? [];
    const at = moments.findLastIndex((moment) => moment.step <= step);
    return [moments[at], moments[at + 1]];
  }
}
