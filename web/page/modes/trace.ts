import type { Pixel } from "../../../src/draw/picture.js";
import { COL_STEP, ROW_STEP } from "../../../src/maze/direction.js";
import { NONE } from "../../../src/maze/grid.js";
import type { Trace } from "../../../src/trace/index.js";
import { choose, chosenIn, element, figure, onClick, saveFile, setEnabled } from "../../shared/dom.js";
import { arrowSide } from "../../shared/keys.js";
import { clamp } from "../../shared/stage/camera.js";
import type { PointerTool } from "../../shared/stage/pointers.js";
import type { Status } from "../../shared/status.js";
import type { App, Mode, View } from "../app.js";
import { ask } from "../ask.js";
import { attempt, clearNotice, type Message, paragraphsOf } from "../notice.js";
import type { TraceEnds } from "../worker/tracing.js";
import { drawTraced } from "./trace-view.js";

/** How far an arrow key moves the cursor on the screen. */
const KEY_PIXELS = 8;

/** The ends that the user has chosen, and what came of them. */
interface Attempt {
  ends: TraceEnds;
  /** Undefined while the worker is tracing, and null if an end is still needed. */
  traced?: Trace | null;
  failure?: string;
}

/** Shows a picture that has no cells as it is, and traces a route between two clicks. */
export class Tracing implements Mode {
  readonly pointerTool: PointerTool = { onClick: (event) => this.#click(event) };
  /** The picture that is open, if there is one. */
  file: Blob | undefined;
  readonly #app: App;
  #image!: ImageBitmap;
  #name = "";
  /** The latest is on show. The earlier ones are for undo. */
  #attempts: Attempt[] = [];
  #undone: Attempt[] = [];
  #cursor: Pixel | undefined;

  constructor(app: App) {
    this.#app = app;
    element("trace-end").addEventListener("change", () => app.render());
    onClick("save-trace", () =>
      attempt("Cannot save that", async () => {
        const { file, fileName } = await ask("exportTrace", this.#latest.traced as Trace, this.#name);
        saveFile(file, fileName);
      }),
    );
  }

  /** `whyNoCells` says why the picture could not be opened as a maze to play. */
  async open(file: Blob, name: string, whyNoCells: Message): Promise<void> {
    this.#image = await ask("openPicture", file);
    this.file = file;
    this.#name = name;
    this.#attempts = [];
    this.#cursor = undefined;
    element("why-no-cells").replaceChildren(...paragraphsOf(whyNoCells));
    element("trace-tab").hidden = false;
    choose("trace-end", "from");
    clearNotice();
    this.#trace({});
    this.#app.setMode("trace");
    this.#app.showAll();
  }

  render(): View {
    const image = this.#image;
    const { ends, traced } = this.#latest;
    const scene = {
      ...ends,
      ...(traced && { from: traced.from, to: traced.to, traced }),
      cursor: this.#cursor,
    };
    setEnabled("save-trace", traced?.escapable === true);
    element("trace-notes").replaceChildren(
      ...(traced?.notes ?? []).flatMap(({ text }) => paragraphsOf(text)),
    );
    return {
      status: this.#status(),
      picture: {
        name: this.#name,
        size: `${figure(image.width)} × ${figure(image.height)} pixels`,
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
    choose("trace-end", this.#latest.ends.from && !this.#latest.ends.to ? "to" : "from");
    this.#app.render();
  }

  get #latest(): Attempt {
    return this.#attempts[this.#attempts.length - 1];
  }

  #status(): Status {
    const { traced, failure } = this.#latest;
    const end = chosenIn("trace-end") === "from" ? "start" : "exit";
    if (failure) return { title: "Cannot trace a route", detail: failure, tone: "bad" };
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
    const end = chosenIn("trace-end");
    choose("trace-end", end === "from" ? "to" : "from");
    const { from, to } = this.#latest.traced ?? this.#latest.ends;
    this.#trace({ from, to, [end]: pixel });
  }

  async #trace(ends: TraceEnds): Promise<void> {
    const made: Attempt = { ends };
    this.#attempts.push(made);
    this.#undone = [];
    try {
      made.traced = await ask("trace", ends);
    } catch (error) {
      made.failure = (error as Error).message;
    }
    this.#app.render();
  }
}
