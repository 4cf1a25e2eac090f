import type { Trace } from "../../../../src/trace/index.js";
import { element, onClick, saveFile, setEnabled } from "../../../shared/dom.js";
import { figure } from "../../../shared/numbers.js";
import type { App, Mode, StandIn, View } from "../../app.js";
import { ask } from "../../ask.js";
import { attempt, clearError, clearNotice, paragraphsOf } from "../../notice.js";
import { fileOf } from "../../session/files.js";
import type { Source } from "../../worker/snapshot.js";
import { showChoices } from "../choices.js";
import { EndPicker } from "../end-picker.js";
import { Attempts, type Placing } from "./attempts.js";
import { drawAttempt, MARK_SIZE, statusOf } from "./view.js";

/** How far an arrow key moves the cursor on the screen. */
const KEY_PIXELS = 8;
const SAVE_BUTTONS = ["save-trace", "share-trace"];

/** What a reload keeps of a picture. */
export interface KeptPicture extends Placing {
  source: Source;
}

/** Shows a picture that has no cells as it is, and traces a route between two clicks. */
export class Tracing implements Mode {
  readonly pointerTool: EndPicker;
  /** The picture that is open, if there is one. */
  source: Source | undefined;
  readonly #app: App;
  readonly #attempts = new Attempts({
    onChange: () => this.#app.render(),
    onRefusal: () => this.#giveTurn(),
  });
  #image!: ImageBitmap;

  constructor(app: App) {
    this.#app = app;
    const zoom = (): number => app.stage.camera.transform.k;
    this.pointerTool = new EndPicker(app, "trace-end", {
      ground: () => {
        const { height: rows, width: cols } = this.#image;
        const home = { row: rows >> 1, col: cols >> 1 };
        return { rows, cols, home, stride: Math.ceil(KEY_PIXELS / zoom()), leastSize: 0 };
      },
      place: (end, { row, col }) => {
        this.#attempts.place(end === "start" ? "from" : "to", [col, row], MARK_SIZE / 3 / zoom());
        return true;
      },
    });
    for (const id of SAVE_BUTTONS) onClick(id, () => attempt("Cannot save that", () => this.#save()));
  }

  get kept(): KeptPicture | undefined {
    if (!this.source) return undefined;
    const { ends, placed } = this.#attempts.latest;
    return { source: this.source, ends, placed };
  }

  /** Takes a picture, without coming on show. */
  async load(picture: KeptPicture): Promise<void> {
    this.#image = await ask("openPicture", fileOf(picture.source.file) as Blob);
    this.source = picture.source;
    this.pointerTool.cursor = undefined;
    element("trace-tab").hidden = false;
    this.#attempts.restart(picture);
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
    const { latest } = this.#attempts;
    const { ends, traced, choices = [], preview } = latest;
    const onShow = choices.find((choice) =>
      preview ? choice.label === preview.label : choice.ends === ends,
    );
    showChoices("trace-choices", choices, onShow, {
      take: ({ label }) => this.#attempts.answer(label),
      consider: (choice) => this.#attempts.consider(choice),
    });
    const notes = traced?.notes ?? [];
    element("trace-notes").replaceChildren(...notes.flatMap(({ text }) => paragraphsOf(text)));
    return { status: statusOf(latest, this.pointerTool.turn) };
  }

  standIn(): StandIn {
    const image = this.#image;
    const { latest } = this.#attempts;
    for (const id of SAVE_BUTTONS) setEnabled(id, latest.traced?.escapable === true);
    return {
      source: this.source as Source,
      size: `${figure(image.width)} × ${figure(image.height)} pixels`,
      picture: {
        rows: image.height,
        cols: image.width,
        draw: (surface) => drawAttempt(surface, image, latest, this.pointerTool.cursor),
      },
    };
  }

  /** Takes back a click, or makes it again. */
  travel(way: "undo" | "redo"): void {
    this.#attempts.travel(way);
    this.#giveTurn();
    this.#app.render();
  }

  #giveTurn(): void {
    this.pointerTool.turn = this.#attempts.turn === "from" ? "start" : "exit";
  }

  async #save(): Promise<void> {
    const traced = this.#attempts.latest.traced as Trace;
    const { file, fileName } = await ask("exportTrace", traced, (this.source as Source).name);
    saveFile(file, fileName);
    clearError();
  }
}
