import type { End, Role } from "../../../../src/formats/format.js";
import type { ReadOptions } from "../../../../src/formats/read.js";
import type { Note } from "../../../../src/maze/advice.js";
import type { Cell } from "../../../../src/maze/direction.js";
import { cellAt, indexAt, NONE, neighbour, SOLID } from "../../../../src/maze/grid.js";
import { choose, chosenIn, element, input, onChange, onClick, setText } from "../../../shared/dom.js";
import { arrowSide } from "../../../shared/keys.js";
import { DETAIL_SIZE } from "../../../shared/stage/frame.js";
import type { PointerTool } from "../../../shared/stage/pointers.js";
import type { Status } from "../../../shared/status.js";
import { type App, type Mode, type ModeName, type StandIn, sizeOf, type View } from "../../app.js";
import { ask } from "../../ask.js";
import { attempt, clearNotice, type Message, paragraphsOf, showError, showNotes } from "../../notice.js";
import { fileOf } from "../../session/files.js";
import type { Examined } from "../../worker/reading.js";
import type { Choice, Source } from "../../worker/snapshot.js";
import { showChoices } from "../choices.js";
import type { Tracing } from "../trace.js";
import { verdictOn } from "../verdict.js";
import { choicesIn, givingRole, isSame, placingEnd, withoutClickedEnds } from "./options.js";
import { showFile, showRoles } from "./panel.js";

/** Pictures that only a browser can decode. They are traced, and never read as cells. */
const BROWSER_PICTURES = ["image/avif", "image/heic"];

const NO_FILE = {
  title: "The file is not here",
  detail:
    "The page has the maze, but the file was too large to keep, or held a program. Open it to read it again.",
};

/** Reads a file, shows it beside its maze, and lets the user answer a question about it or read it in another way. */
export class Reading implements Mode {
  readonly pointerTool: PointerTool = {
    onClick: (event) => {
      const { row, col } = this.#app.stage.camera.placeOf(event);
      this.#cursor = NONE;
      this.#place({ row: Math.floor(row), col: Math.floor(col) });
    },
  };
  /** A file that has given no maze yet. It is shown in place of the maze, which is still there. */
  unread: Source | undefined;
  readonly #app: App;
  readonly #tracing: Tracing;
  /** What came of the latest reading. */
  #found: { source: Source; examined: Examined } | undefined;
  /** While a question is open, the choice whose maze is on show. */
  #preview: { choice: Choice; examined?: Examined } | undefined;
  #cameFrom: ModeName = "play";
  #mazeId = NONE;
  #cursor = NONE;

  constructor(app: App, tracing: Tracing) {
    this.#app = app;
    this.#tracing = tracing;
    for (const id of ["show-reading", "why-no-cells"])
      onClick(id, () => {
        clearNotice();
        this.show(this.unread ?? app.standIn?.source);
      });
    onClick("reading-done", () => this.#close());
    onClick("reading-afresh", () => this.#change({}));
    onClick("reading-trace", () => this.#trace(this.#source as Source));
    onChange("reading-end", () => app.render());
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
    else if (!file || this.#examined) this.#showExamined();
    else
      attempt(`Cannot open ${source.name}`, async () => {
        this.#keep(source, await ask("examine", file, source.options));
        if (this.#examined) this.#showExamined();
      });
  }

  render(): View {
    const { maze } = this.#app;
    const source = this.#source as Source;
    const shown = this.#shown;
    const choices = this.#choices;
    const taken = choices.find(({ options }) => isSame(options, source.options));
    const isPicture =
      !!this.#examined && this.#examined.text === undefined && shown?.format !== "micromouse-binary";
    showChoices(
      "choices",
      choices,
      this.unread ? choices.find((each) => isSame(each, this.#preview?.choice)) : taken,
      {
        take: ({ options }) => this.#change(options),
        consider: (choice) => this.#consider(choice),
      },
    );
    showRoles(shown?.symbols ?? [], isPicture, (name, role) => this.#giveRole(name, role));
    element("reading-tools").hidden = !this.#examined;
    element("end-group").hidden = !shown?.solved;
    element("reading-edits").hidden = !maze.edited;
    element("reading-trace").hidden = !isPicture;
    element("reading-afresh").hidden = isSame(source.options, {});
    setText("reading-done", this.unread ? "Cancel" : "Done");
    element("reading-done").classList.toggle("primary", !!this.#examined && !this.#examined.failure);
    return { status: this.#status(), scene: this.#scene };
  }

  /** The maze as the file has it, unless that is the maze on show anyway. */
  standIn(): StandIn | undefined {
    const { maze, modeName } = this.#app;
    const solved = this.#shown?.solved;
    const source = this.#source;
    if (!source || !(this.unread || (maze.edited && solved && modeName === "reading"))) return undefined;
    if (!solved) return { source, size: "", picture: { rows: 1, cols: 1, draw: () => {} } };
    return { source, size: sizeOf(solved.board), board: solved.board, scene: this.#scene };
  }

  onKey(event: KeyboardEvent): boolean {
    const board = this.#shown?.solved?.board;
    const side = event.shiftKey ? NONE : arrowSide(event);
    const end = { s: "start", e: "exit" }[event.key.toLowerCase()];
    if (!board) return false;
    if (end) choose("reading-end", end);
    else if (side !== NONE) {
      const next = this.#cursor === NONE ? Math.max(board.start, 0) : neighbour(board, this.#cursor, side);
      if (next !== NONE) this.#cursor = next;
      this.#app.stage.canvas.focus();
      this.#app.stage.camera.reveal(cellAt(board, this.#cursor), DETAIL_SIZE);
    } else if (this.#cursor !== NONE && [" ", "Enter"].includes(event.key))
      this.#place(cellAt(board, this.#cursor));
    else return false;
    this.#app.render();
    return true;
  }

  get #source(): Source | undefined {
    return this.unread ?? this.#app.maze.source;
  }

  /** Undefined until the file has been read with the present options. */
  get #examined(): Examined | undefined {
    const { source, examined } = this.#found ?? {};
    return source?.file === this.#source?.file && isSame(source?.options, this.#source?.options)
      ? examined
      : undefined;
  }

  get #shown(): Examined | undefined {
    return (this.#examined && this.#preview?.examined) ?? this.#examined;
  }

  /** Those of the open question, or else of the one that was answered, so that the answer can be changed. */
  get #choices(): readonly Choice[] {
    const { options, choices = [] } = this.#source as Source;
    const offered = choicesIn(this.#examined?.failure?.advice ?? [], options);
    return offered.length > 0 ? offered : choices;
  }

  get #scene(): View["scene"] {
    const solved = this.#shown?.solved;
    const hasCursor = this.#cursor !== NONE && this.#cursor < (solved?.board.cells.length ?? 0);
    return (
      solved && {
        ...verdictOn(solved).scene,
        cursor: hasCursor ? { at: this.#cursor, side: NONE } : undefined,
      }
    );
  }

  #status(): Status {
    if (!fileOf((this.#source as Source).file)) return NO_FILE;
    if (!this.#examined) return { title: "Reading…", detail: "" };
    const { failure, solved } = this.#examined;
    if (!failure && solved) return verdictOn(solved).status;
    const detail = failure?.problem ?? "";
    const end = chosenIn("reading-end");
    if (!this.unread) return { title: `Click the ${end}`, detail };
    if (failure?.advice?.some(({ label }) => label))
      return { title: "Which is meant?", detail: `${detail} Choose below, or click the ${end} on the maze.` };
    return { title: "Cannot read it yet", detail, tone: "bad" };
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
    if (source.file !== this.#found?.source.file) {
      this.#cursor = NONE;
      choose("reading-end", "start");
    }
    if (start !== NONE && exits?.length === 0) choose("reading-end", "exit");
    this.#found = { source, examined };
    this.#preview = undefined;
  }

  #showExamined(): void {
    const source = this.#source as Source;
    const { text, format, notes = [] } = this.#examined ?? {};
    showFile(fileOf(source.file), text);
    element("reading-notes").replaceChildren(...this.#messagesFor(source, notes).flatMap(paragraphsOf));
    setText("any-format", format && !source.options.format ? `As found: ${format}` : "As found");
    input("format").value = source.options.format ?? "";
    if (this.#choices.length > 0 && !this.#preview) this.#consider(this.#choices[0]);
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

  /** Shows the maze that a choice would give, without taking it. */
  #consider(choice: Choice): void {
    const { unread } = this;
    if (!unread || !this.#examined?.failure?.advice?.length || isSame(choice, this.#preview?.choice)) return;
    const preview = { ...this.#preview, choice };
    this.#preview = preview;
    attempt(`Cannot open ${unread.name}`, async () => {
      preview.examined = await ask("examine", fileOf(unread.file) as Blob, choice.options);
      this.#app.render();
    });
  }

  #change(options: ReadOptions): Promise<unknown> {
    return this.open({ ...(this.#source as Source), options, choices: this.#choices });
  }

  async #giveRole(name: string, role: Role): Promise<void> {
    const options = givingRole((this.#source as Source).options, this.#shown?.symbols ?? [], name, role);
    await this.#change(options);
    // An end that was clicked may now be inside a wall.
    if (this.#examined?.failure?.code === "bad-cell") this.#change(withoutClickedEnds(options));
  }

  /** Clicks place the start and the exit by turns. One on a wall does not use up its turn. */
  #place(cell: Cell): void {
    const board = this.#shown?.solved?.board;
    const at = board ? indexAt(board, cell.row, cell.col) : NONE;
    if (!board || at === NONE || board.cells[at] === SOLID) return;
    const end = chosenIn("reading-end") as End;
    choose("reading-end", end === "start" ? "exit" : "start");
    const { options } = this.#source as Source;
    // The cell is one of the maze on show, so the click accepts that maze's walls.
    const walls = {
      ...(this.#preview?.choice.options ?? options),
      start: options.start,
      exits: options.exits,
    };
    this.#change(placingEnd(walls, board, end, cell));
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
