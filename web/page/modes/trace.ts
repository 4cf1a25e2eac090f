import type { Pixel } from "../../../src/draw/picture.js";
import { COL_STEP, ROW_STEP } from "../../../src/maze/direction.js";
import { NONE } from "../../../src/maze/grid.js";
import type { Trace } from "../../../src/trace/index.js";
import { withTraceSettings } from "../../../src/trace/options.js";
import {
  choose,
  chosenIn,
  element,
  figure,
  onChange,
  onClick,
  saveFile,
  setEnabled,
} from "../../shared/dom.js";
import { arrowSide } from "../../shared/keys.js";
import { clamp } from "../../shared/stage/camera.js";
import type { PointerTool } from "../../shared/stage/pointers.js";
import type { Status } from "../../shared/status.js";
import type { App, Mode, StandIn, View } from "../app.js";
import { ask, Refusal } from "../ask.js";
import { attempt, clearError, clearNotice, paragraphsOf } from "../notice.js";
import { fileOf } from "../session/files.js";
import type { Source } from "../worker/snapshot.js";
import type { TraceEnds } from "../worker/tracing.js";
import { asSentence, showChoices } from "./choices.js";
import { drawTraced, MARK_SIZE } from "./trace-view.js";

/** How far an arrow key moves the cursor on the screen. */
const KEY_PIXELS = 8;
const SAVE_BUTTONS = ["save-trace", "share-trace"];

type End = "from" | "to";
const END_NAMES = { from: "start", to: "exit" };
const otherThan = (end: End): End => (end === "from" ? "to" : "from");

/** What a reload keeps of a picture. */
export interface KeptPicture {
  source: Source;
  ends: TraceEnds;
  /** The ends that the user placed, the latest last. The others were guessed. */
  placed: readonly End[];
}

interface Choice {
  label: string;
  ends: TraceEnds;
}

/** Some ends, and what came of them. */
interface Attempt extends Omit<KeptPicture, "source"> {
  /** Undefined while the worker is tracing, and null if an end is still needed. */
  traced?: Trace | null;
  failure?: string;
  /** The end whose click led to the failure. */
  refused?: End;
  /** Those of the question that is the failure, or of the one that these ends answer. */
  choices?: readonly Choice[];
  /** While the question is open, the choice whose route is on show. */
  preview?: { label: string; traced?: Trace | null };
}

/** Shows a picture that has no cells as it is, and traces a route between two clicks. */
export class Tracing implements Mode {
  readonly pointerTool: PointerTool = { onClick: (event) => this.#click(event) };
  /** The picture that is open, if there is one. */
  source: Source | undefined;
  readonly #app: App;
  #image!: ImageBitmap;
  /** The latest is on show. The earlier ones are for undo. */
  #attempts: Attempt[] = [];
  #undone: Attempt[] = [];
  #cursor: Pixel | undefined;

  constructor(app: App) {
    this.#app = app;
    onChange("trace-end", () => app.render());
    for (const id of SAVE_BUTTONS) onClick(id, () => attempt("Cannot save that", () => this.#save()));
  }

  get kept(): KeptPicture | undefined {
    return this.source && { source: this.source, ends: this.#latest.ends, placed: this.#latest.placed };
  }

  /** Takes a picture, without coming on show. */
  async load({ source, ends, placed }: KeptPicture): Promise<void> {
    this.#image = await ask("openPicture", fileOf(source.file) as Blob);
    this.source = source;
    this.#attempts = [];
    this.#cursor = undefined;
    element("trace-tab").hidden = false;
    this.#trace({ ends, placed });
    this.#giveTurn();
  }

  async open(source: Source): Promise<void> {
    // Loading it again would forget the ends that the user has clicked.
    if (source.file !== this.source?.file) await this.load({ source, ends: {}, placed: [] });
    clearNotice();
    this.#app.setMode("trace");
    this.#app.showAll();
  }

  render(): View {
    const { ends, traced, choices = [], preview } = this.#latest;
    const onShow = choices.find((choice) =>
      preview ? choice.label === preview.label : choice.ends === ends,
    );
    showChoices("trace-choices", choices, onShow, {
      take: ({ label }) => this.#answer(label),
      consider: (choice) => this.#consider(choice),
    });
    const notes = traced?.notes ?? [];
    element("trace-notes").replaceChildren(...notes.flatMap(({ text }) => paragraphsOf(text)));
    return { status: this.#status() };
  }

  standIn(): StandIn {
    const image = this.#image;
    const { ends, traced, preview } = this.#latest;
    const shown = traced ?? preview?.traced ?? undefined;
    const { from, to } = shown ?? ends;
    const scene = { from, to, traced: shown, cursor: this.#cursor };
    for (const id of SAVE_BUTTONS) setEnabled(id, traced?.escapable === true);
    return {
      source: this.source as Source,
      size: `${figure(image.width)} × ${figure(image.height)} pixels`,
      picture: {
        rows: image.height,
        cols: image.width,
        draw: (surface) => drawTraced(surface, image, scene),
      },
    };
  }

  onKey(event: KeyboardEvent): boolean {
    const side = event.shiftKey ? NONE : arrowSide(event);
    const { width, height } = this.#image;
    const { camera, canvas } = this.#app.stage;
    const end = { s: "from", e: "to" }[event.key.toLowerCase()];
    if (end) choose("trace-end", end);
    else if (side !== NONE) {
      const [x, y] = this.#cursor ?? [width >> 1, height >> 1];
      const stride = Math.ceil(KEY_PIXELS / camera.transform.k);
      this.#cursor = [
        clamp(x + COL_STEP[side] * stride, 0, width - 1),
        clamp(y + ROW_STEP[side] * stride, 0, height - 1),
      ];
      camera.reveal({ row: this.#cursor[1], col: this.#cursor[0] });
      canvas.focus();
    } else if (this.#cursor && [" ", "Enter"].includes(event.key)) this.#place(this.#cursor);
    else return false;
    this.#app.render();
    return true;
  }

  /** Takes back a click, or makes it again. */
  travel(way: "undo" | "redo"): void {
    if (way === "redo") this.#attempts.push(...this.#undone.splice(-1));
    else if (this.#attempts.length > 1) this.#undone.push(...this.#attempts.splice(-1));
    this.#giveTurn();
    this.#app.render();
  }

  #giveTurn(): void {
    const { placed, refused } = this.#latest;
    choose("trace-end", refused ?? otherThan(placed.at(-1) ?? "to"));
  }

  get #latest(): Attempt {
    return this.#attempts[this.#attempts.length - 1];
  }

  #status(): Status {
    const { traced, failure, preview } = this.#latest;
    const end = END_NAMES[chosenIn("trace-end") as End];
    if (preview) return { title: "Which is meant?", detail: `${failure} Choose below, or click the ${end}.` };
    if (failure)
      return { title: "Cannot trace a route", detail: `${failure} A click moves the ${end}.`, tone: "bad" };
    if (traced === undefined) return { title: "Tracing…", detail: `You can click the ${end} meanwhile.` };
    if (traced === null)
      return {
        title: `Click the ${end}`,
        detail: "Click in a corridor, or at an opening in the outer wall.",
      };
    if (traced.escapable)
      return { title: "Found a way out", detail: `A click moves the ${end}.`, tone: "good" };
    return {
      title: "No escape",
      detail: `Walls lie between the start and the exit. A click moves the ${end}.`,
      tone: "bad",
    };
  }

  #click(event: MouseEvent): void {
    const { row, col } = this.#app.stage.camera.placeOf(event);
    if (row < 0 || col < 0 || row >= this.#image.height || col >= this.#image.width) return;
    this.#cursor = undefined;
    this.#place([Math.floor(col), Math.floor(row)]);
    this.#app.render();
  }

  /** Clicks place the start and the exit by turns. */
  #place(pixel: Pixel): void {
    const end = chosenIn("trace-end") as End;
    const other = otherThan(end);
    const { placed, traced, ends: before } = this.#latest;
    const { from, to } = traced ?? before;
    // What was said of a faint line or a narrow gap was about the last route only.
    const ends = { ...before, unclear: undefined, from, to, [end]: pixel };
    // A start that is put on the guessed exit says that the guess was the wrong way round.
    if (traced && !placed.includes(other) && this.#isOn(traced[other], pixel, traced))
      ends[other] = traced[end];
    choose("trace-end", other);
    this.#trace({ ends, placed: [...placed.filter((each) => each !== end), end] });
  }

  #isOn([x, y]: Pixel, click: Pixel, { corridorWidth }: Trace): boolean {
    const markRadius = MARK_SIZE / 3 / this.#app.stage.camera.transform.k;
    return Math.hypot(click[0] - x, click[1] - y) <= Math.max(markRadius, corridorWidth / 2);
  }

  async #trace(made: Attempt): Promise<void> {
    const before: Attempt | undefined = this.#latest;
    this.#attempts.push(made);
    this.#undone = [];
    try {
      made.traced = await ask("trace", made.ends);
    } catch (error) {
      made.failure = (error as Error).message;
      const choices = (error instanceof Refusal ? error.advice : []).flatMap(({ label, options }) =>
        label ? { label: asSentence(label), ends: withTraceSettings(made.ends, options) as TraceEnds } : [],
      );
      if (choices.length > 0) {
        made.choices = choices;
        return this.#consider(choices[0], made);
      }
      // A refused click keeps its turn, even if the other end was clicked before the refusal came.
      made.refused = before?.refused ?? made.placed.at(-1);
      if (made.refused && made === this.#latest) choose("trace-end", made.refused);
    }
    this.#app.render();
  }

  #answer(label: string): void {
    const { placed, choices = [] } = this.#latest;
    const { ends } = choices.find((choice) => choice.label === label) as Choice;
    this.#trace({ ends, placed, choices });
    this.#app.render();
  }

  /** Shows the route that a choice would give, without taking it. */
  async #consider({ label, ends }: Choice, asked: Attempt = this.#latest): Promise<void> {
    if (!asked.failure || asked.refused || asked.preview?.label === label) return;
    const preview: Attempt["preview"] = { label };
    asked.preview = preview;
    this.#app.render();
    await attempt("Cannot show that choice", async () => {
      preview.traced = await ask("trace", ends);
    });
    this.#app.render();
  }

  async #save(): Promise<void> {
    const { file, fileName } = await ask(
      "exportTrace",
      this.#latest.traced as Trace,
      (this.source as Source).name,
    );
    saveFile(file, fileName);
    clearError();
  }
}
