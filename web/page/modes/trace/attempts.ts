// The ends that have been tried in a picture, and what came of each try. The earlier tries are kept for undo.
import type { Pixel } from "../../../../src/draw/picture.js";
import type { Trace } from "../../../../src/trace/index.js";
import { withTraceSettings } from "../../../../src/trace/options.js";
import { adviceIn, ask } from "../../ask.js";
import { attempt } from "../../notice.js";
import type { TraceEnds } from "../../worker/tracing.js";
import { asSentence } from "../choices.js";

/** The start and the exit, as the tracer calls them. */
export type TraceEnd = "from" | "to";
const otherThan = (end: TraceEnd): TraceEnd => (end === "from" ? "to" : "from");

export interface Placing {
  ends: TraceEnds;
  /** The ends that the user placed, the latest last. The others were guessed. */
  placed: readonly TraceEnd[];
}

interface Choice {
  label: string;
  ends: TraceEnds;
}

export interface Attempt extends Placing {
  /** Undefined while the worker is tracing, and null if an end is still needed. */
  traced?: Trace | null;
  failure?: string;
  /** The end whose click led to the failure. */
  refused?: TraceEnd;
  /** Those of the question that is the failure, or of the one that these ends answer. */
  choices?: readonly Choice[];
  /** While the question is open, the choice whose route is on show. */
  preview?: { label: string; traced?: Trace | null };
}

interface Events {
  onChange(): void;
  /** The latest click has been refused, so it is that end's turn again. */
  onRefusal(): void;
}

export class Attempts {
  readonly #events: Events;
  #made: Attempt[] = [];
  #undone: Attempt[] = [];

  constructor(events: Events) {
    this.#events = events;
  }

  get latest(): Attempt {
    return this.#made[this.#made.length - 1];
  }

  /** The end that a click should place next. */
  get turn(): TraceEnd {
    const { placed, refused } = this.latest;
    return refused ?? otherThan(placed.at(-1) ?? "to");
  }

  /** Begins on another picture. */
  restart({ ends, placed }: Placing): void {
    this.#made = [];
    this.#trace({ ends, placed });
  }

  travel(way: "undo" | "redo"): void {
    if (way === "redo") this.#made.push(...this.#undone.splice(-1));
    else if (this.#made.length > 1) this.#undone.push(...this.#made.splice(-1));
  }

  /** A click within `markRadius` pixels of an end is on that end. */
  place(end: TraceEnd, pixel: Pixel, markRadius: number): void {
    const other = otherThan(end);
    const { placed, traced, ends: before } = this.latest;
    const { from, to } = traced ?? before;
    // What was said of a faint line or a narrow gap was about the last route only.
    const ends = { ...before, unclear: undefined, from, to, [end]: pixel };
    if (traced && !placed.includes(other)) {
      // A start that is put on the guessed exit says that the guess was the wrong way round.
      const gap = Math.hypot(pixel[0] - traced[other][0], pixel[1] - traced[other][1]);
      if (gap <= Math.max(markRadius, traced.corridorWidth / 2)) ends[other] = traced[end];
    }
    this.#trace({ ends, placed: [...placed.filter((each) => each !== end), end] });
  }

  answer(label: string): void {
    const { placed, choices = [] } = this.latest;
    const { ends } = choices.find((choice) => choice.label === label) as Choice;
    this.#trace({ ends, placed, choices });
    this.#events.onChange();
  }

  /** Shows the route that a choice would give, without taking it. */
  async consider({ label, ends }: Choice, asked: Attempt = this.latest): Promise<void> {
    if (!asked.failure || asked.refused || asked.preview?.label === label) return;
    const preview: Attempt["preview"] = { label };
    asked.preview = preview;
    this.#events.onChange();
    await attempt("Cannot show that choice", async () => {
      preview.traced = await ask("trace", ends);
    });
    this.#events.onChange();
  }

  async #trace(made: Attempt): Promise<void> {
    const before: Attempt | undefined = this.latest;
    this.#made.push(made);
    this.#undone = [];
    try {
      made.traced = await ask("trace", made.ends);
    } catch (error) {
      made.failure = (error as Error).message;
      const choices = adviceIn(error).flatMap(({ label, options }) =>
        label ? { label: asSentence(label), ends: withTraceSettings(made.ends, options) as TraceEnds } : [],
      );
      if (choices.length > 0) {
        made.choices = choices;
        return this.consider(choices[0], made);
      }
      // A refused click keeps its turn, even if the other end was clicked before the refusal came.
      made.refused = before?.refused ?? made.placed.at(-1);
      if (made.refused && made === this.latest) this.#events.onRefusal();
    }
    this.#events.onChange();
  }
}
