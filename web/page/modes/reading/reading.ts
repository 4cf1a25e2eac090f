import type { End, Role } from "../../../../src/formats/format.js";
import type { ReadOptions } from "../../../../src/formats/read.js";
import type { Note } from "../../../../src/maze/advice.js";
import type { Cell } from "../../../../src/maze/direction.js";
import { cellAt, indexAt, indexOf, NONE, SOLID } from "../../../../src/maze/grid.js";
import { element, input, onChange, onClick, setText } from "../../../shared/dom.js";
import { sizeOf } from "../../../shared/numbers.js";
import { DETAIL_SIZE } from "../../../shared/stage/frame.js";
import type { App, Mode, ModeName, StandIn, View } from "../../app.js";
import { ask } from "../../ask.js";
import { attempt, clearNotice, type Message, paragraphsOf, showError, showNotes } from "../../notice.js";
import { fileOf } from "../../session/files.js";
import type { Examined } from "../../worker/reading.js";
import type { Choice, Source } from "../../worker/snapshot.js";
import { EndPicker } from "../end-picker.js";
import type { Tracing } from "../trace/trace.js";
import { verdictOn } from "../verdict.js";
import { Finding } from "./finding.js";
import { choicesIn, givingRole, placingEnd, withoutClickedEnds } from "./options.js";
import { showFile, showPanel, statusOf } from "./panel.js";

/** Pictures that only a browser can decode. They are traced, and never read as cells. */
const BROWSER_PICTURES = ["image/avif", "image/heic"];

/** Reads a file, shows it beside its maze, and lets the user answer a question about it or read it in another way. */
export class Reading implements Mode {
  readonly pointerTool: EndPicker;
  /** A file that has given no maze yet. It is shown in place of the maze, which is still there. */
  unread: Source | undefined;
  readonly #app: App;
  readonly #tracing: Tracing;
  #latest: Finding | undefined;
  #cameFrom: ModeName = "play";
  #mazeId = NONE;
  /** A click waits for the reading that the one before it began, or it would undo that one. */
  #placing: Promise<unknown> = Promise.resolve();

  constructor(app: App, tracing: Tracing) {
    this.#app = app;
    this.#tracing = tracing;
    this.pointerTool = new EndPicker(app, "reading-end", {
      ground: () => {
        const board = this.#finding?.shown.solved?.board;
        return (
          board && {
            ...board,
            home: cellAt(board, Math.max(board.start, 0)),
            stride: 1,
            leastSize: DETAIL_SIZE,
          }
        );
      },
      place: (end, cell) => this.#place(end, cell),
    });
    for (const id of ["show-reading", "why-no-cells"])
      onClick(id, () => {
        clearNotice();
        this.show(this.unread ?? app.standIn?.source);
      });
    onClick("reading-done", () => this.#close());
    onClick("reading-afresh", () => this.#change({}));
    onClick("reading-trace", () => this.#trace(this.#source as Source));
    onChange("format", () =>
      this.#change({ format: (input("format").value || undefined) as ReadOptions["format"] }),
    );
    app.addEventListener("render", () => {
      element("show-reading").hidden = !this.#source && !app.standIn;
      setText("show-reading", this.unread && app.modeName !== "reading" ? "Finish opening" : "Reading");
    });
    app.addEventListener("tab", () => this.#remind());
    attempt("Cannot start", async () =>
      element("format").append(...(await ask("formats")).map((name) => new Option(name))),
    );
  }

  /** Reads a file. Its maze comes on show, or else this tab does with the question, or Trace with the picture. */
  open(source: Source): Promise<unknown> {
    const app = this.#app;
    const title = `Cannot open ${source.name}`;
    return attempt(title, async () => {
      const isNew = source.file !== this.#source?.file || app.modeName !== "reading";
      const file = fileOf(source.file) as Blob;
      const { snapshot, ...examined } = await ask("open", file, source);
      const { failure } = examined;
      this.#keep(source, { ...examined, solved: snapshot ?? examined.solved });
      if (snapshot) {
        const hasOwnNotes = failure || app.modeName === "reading";
        app.showOpened(snapshot, hasOwnNotes ? [] : this.#messagesFor(source, examined.notes));
        if (failure) this.show();
      } else if (isNew && (failure?.canTrace || BROWSER_PICTURES.includes(file.type))) {
        await this.#trace(source, failure?.canTrace ? undefined : failure?.problem);
      } else if (isNew && !examined.solved && !failure?.advice?.length) {
        const look = { label: "Look at the file", run: () => this.show(source) };
        showError(title, new Error(failure?.problem), examined.text ? [look] : []);
      } else this.show(source);
    });
  }

  /** Comes on show, with the maze's own file or with one that has given no maze. */
  show(unread?: Source): void {
    const app = this.#app;
    if (unread) clearNotice();
    if (app.modeName !== "reading") this.#cameFrom = app.modeName;
    this.unread = unread === app.maze.source ? undefined : unread;
    app.setMode("reading");
    app.showAll();
  }

  reset(): void {
    if (this.#app.maze.id !== this.#mazeId) this.unread = undefined;
    this.#mazeId = this.#app.maze.id;
  }

  enter(): void {
    const source = this.#source;
    const file = source && fileOf(source.file);
    if (!source) this.#close();
    else if (!file || this.#finding) this.#showFinding();
    else
      attempt(`Cannot open ${source.name}`, async () => {
        this.#keep(source, await ask("examine", file, source.options));
        if (this.#finding) this.#showFinding();
      });
  }

  render(): View {
    const view = { source: this.#source as Source, finding: this.#finding, isUnread: !!this.unread };
    showPanel(view, {
      take: ({ options }) => this.#change(options),
      consider: (choice) => this.#consider(choice),
      giveRole: (name, role) => this.#giveRole(name, role),
    });
    element("reading-edits").hidden = !this.#app.maze.edited;
    return { status: statusOf(view, this.pointerTool.turn), scene: this.#scene };
  }

  /** The maze as the file has it, unless that is the maze on show anyway. */
  standIn(): StandIn | undefined {
    const { maze, modeName } = this.#app;
    const solved = this.#finding?.shown.solved;
    const source = this.#source;
    if (!source || !(this.unread || (maze.edited && solved && modeName === "reading"))) return undefined;
    if (!solved) return { source, size: "", picture: { rows: 1, cols: 1, draw: () => {} } };
    return { source, size: sizeOf(solved.board), board: solved.board, scene: this.#scene };
  }

  get #source(): Source | undefined {
    return this.unread ?? this.#app.maze.source;
  }

  /** Undefined until the file has been read with the present options. */
  get #finding(): Finding | undefined {
    return this.#latest?.isOf(this.#source) ? this.#latest : undefined;
  }

  get #scene(): View["scene"] {
    const solved = this.#finding?.shown.solved;
    if (!solved) return undefined;
    const { cursor } = this.pointerTool;
    const at = cursor ? indexAt(solved.board, cursor.row, cursor.col) : NONE;
    return { ...verdictOn(solved).scene, cursor: at === NONE ? undefined : { at, side: NONE } };
  }

  /** Somebody who goes straight to Play expects to find their file there. */
  #remind(): void {
    const { unread } = this;
    if (!unread || this.#app.standIn) return;
    showNotes(`${unread.name} is not open yet`, [
      {
        text: `This is still ${this.#app.maze.name}.`,
        actions: [{ label: "Finish opening it", run: () => this.show(unread) }],
      },
    ]);
  }

  #keep(source: Source, examined: Examined): void {
    const { start, exits } = examined.solved?.board ?? {};
    if (source.file !== this.#latest?.source.file) {
      this.pointerTool.cursor = undefined;
      this.pointerTool.turn = "start";
    }
    if (start !== NONE && exits?.length === 0) this.pointerTool.turn = "exit";
    this.#latest = new Finding(source, examined);
  }

  #showFinding(): void {
    const source = this.#source as Source;
    const { examined, preview, choices = [] } = this.#finding ?? {};
    showFile(fileOf(source.file), examined?.text);
    const notes = this.#messagesFor(source, examined?.notes ?? []);
    element("reading-notes").replaceChildren(...notes.flatMap(paragraphsOf));
    input("format").value = source.options.format ?? "";
    if (choices.length > 0 && !preview) this.#consider(choices[0]);
    this.#app.render();
  }

  #messagesFor(source: Source, notes: readonly Note[]): Message[] {
    return notes.map(({ text, advice }) => ({
      text,
      actions: advice.flatMap((each) =>
        choicesIn([each], source.options).map(({ label, options }) => ({
          when: each.label ? undefined : each.when,
          label,
          run: () => this.open({ ...source, options }),
        })),
      ),
    }));
  }

  #consider(choice: Choice): void {
    if (!this.unread) return;
    attempt(`Cannot open ${this.unread.name}`, async () => {
      await this.#finding?.consider(choice);
      this.#app.render();
    });
  }

  #change(options: ReadOptions): Promise<unknown> {
    return this.open({ ...(this.#source as Source), options, choices: this.#finding?.choices });
  }

  async #giveRole(name: string, role: Role): Promise<void> {
    const { source, shown } = this.#finding as Finding;
    const options = givingRole(source.options, shown.symbols, name, role);
    await this.#change(options);
    // An end that was clicked may now be inside a wall.
    if (this.#finding?.examined.failure?.code === "bad-cell") this.#change(withoutClickedEnds(options));
  }

  /** Returns false for a wall. */
  #place(end: End, cell: Cell): boolean {
    const board = this.#finding?.shown.solved?.board;
    if (!board || board.cells[indexOf(board, cell)] === SOLID) return false;
    this.#placing = this.#placing.then(() => {
      const { source, shown, preview } = this.#finding ?? {};
      if (!source || !shown?.solved) return undefined;
      // The cell is one of the maze on show, so the click accepts that maze's walls.
      const { start, exits } = source.options;
      const options = { ...(preview?.choice.options ?? source.options), start, exits };
      return this.#change(placingEnd(options, shown.solved.board, end, cell));
    });
    return true;
  }

  /** `problem` is shown if the browser cannot decode the picture either. */
  #trace(source: Source, problem?: string): Promise<unknown> {
    return this.#tracing.open(source).then(
      () => {
        this.unread = undefined;
        this.#app.render();
      },
      (error) => showError(`Cannot open ${source.name}`, problem ? new Error(problem) : error),
    );
  }

  #close(): void {
    const app = this.#app;
    const isTraceGone = this.#cameFrom === "trace" && this.#tracing.source?.file !== this.unread?.file;
    this.unread = undefined;
    app.setMode(isTraceGone ? "play" : this.#cameFrom);
    element("canvas").focus();
  }
}
