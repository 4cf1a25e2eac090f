// Joins the parts of the page: what each button does, and what is on show afterwards.
import type { Task } from "../../src/grade/host.js";
import { verdictOf } from "../../src/grade/report/text.js";
import type { Example, Fault, Grade } from "../../src/grade/result.js";
import { isPython, type SourceFile } from "../../src/grade/source-file.js";
import { element, setEnabled, setText } from "../shared/dom.js";
import { Stage } from "../shared/stage/stage.js";
import { type Status, showStatus } from "../shared/status.js";
import { type Failure, gradeFile, recordCall, runFile } from "./actions.js";
import { CodeEditor, type LineMark } from "./code-editor.js";
import { Files } from "./files.js";
import { assignment, languageNameOf } from "./handout.js";
import { Cancelled, type Sandbox } from "./hosts/sandbox.js";
import { LastGrade } from "./last-grade.js";
import { withLabels } from "./mazes/labels.js";
import { isSameCall, Mazes } from "./mazes/mazes.js";
import { resetOutput, showOutput } from "./output.js";
import { Replay } from "./replay/replay.js";
import { type ResultActions, sceneOfExample } from "./results.js";
import { sandboxFor } from "./sandboxes.js";
import { showTab } from "./tabs.js";

const IDLE: Status = {
  title: "Ready",
  detail: "Run tries your main section, Grade tests your code, and Step through plays it on this maze.",
};
const STARTING: Status = {
  title: "Starting Python…",
  detail: "It takes a few seconds. You can type in the meantime.",
};

const checkYourMaze = (detail: string): Status => ({ title: "Check your maze", detail, tone: "bad" });

export class Workbench {
  readonly stage: Stage = new Stage(element<HTMLCanvasElement>("canvas"), () =>
    this.mazes.isDrawing ? this.mazes.editor : undefined,
  );
  readonly code: CodeEditor = new CodeEditor(element("editor"), {
    onChange: (isEdit) => this.#codeChanged(isEdit),
    onLineNumber: (number) => this.replay.seekLine(number),
  });
  readonly files: Files = new Files(this.code, (extras) => {
    this.replay.useChoices(extras.orders ?? {});
    this.mazes.restoreDrawings(extras);
  });
  readonly replay: Replay = new Replay(
    () => this.render(),
    (orders) => this.files.keepExtras({ orders }),
  );
  readonly mazes: Mazes = new Mazes(this.stage, {
    onChange: () => this.render(),
    onDraw: (kept) => this.files.keepExtras(kept),
  });
  /** With `example`, it is about that maze, and goes when the maze does. */
  #status: Status & { example?: Example } = IDLE;
  #marks: LineMark[] = [];
  #shownMarks = "";
  /** The sandbox that is running the learner's code, if one is. */
  #busy: Sandbox | undefined;
  readonly #resultActions: ResultActions = {
    show: (fault) => this.#showFault(fault),
    showSuspect: (fault) => {
      this.#showFault(fault);
      if (fault.suspect && this.#graded.isCurrent)
        this.#marks = [{ number: fault.suspect.number, kind: "fault", note: "The mistake is on this line." }];
      this.render();
    },
    stepThrough: ({ example }) => {
      this.mazes.pickFailing(example);
      this.step();
    },
    goToLine: (number) => this.code.goTo(number),
    watchOnNewMaze: async () => {
      this.mazes.showNew();
      await this.step();
      this.replay.player.play();
    },
  };
  readonly #graded = new LastGrade(this.#resultActions, (grade) => this.#takeHints(grade));

  render(): void {
    const { chosen, board, isDrawing, editor, history } = this.mazes;
    if (this.replay.board !== board) this.replay.clear();
    if (this.#status.example && !isSameCall(this.#status.example, chosen.example)) this.#status = IDLE;
    const view = this.replay.render();
    const example = this.#graded.isCurrent ? chosen.example : undefined;
    const scene = isDrawing
      ? editor.render(history)
      : (view?.scene ?? (example ? sceneOfExample(example) : { fault: chosen.mistake?.door }));
    this.stage.show(board, withLabels(scene, assignment.tiles));
    setText("maze-name", chosen.name);
    setText("maze-size", `${board.rows} × ${board.cols}`);

    const { file } = this.code;
    const isStarting = isPython(file) && !sandboxFor(file).isReady && (this.#busy || this.#status === IDLE);
    // A screen reader could not keep up with a replay that is playing.
    element("status").ariaLive = this.replay.player.isPlaying ? "off" : "polite";
    showStatus(view?.status ?? (isStarting ? STARTING : this.#status));
    const marks = view?.marks ?? this.#marks;
    if (JSON.stringify(marks) !== this.#shownMarks) this.code.mark(marks);
    this.#shownMarks = JSON.stringify(marks);
    for (const id of ["run", "run-main", "grade", "step"]) setEnabled(id, !this.#busy);
    setEnabled("stop", Boolean(this.#busy));
  }

  run(): Promise<void> {
    this.#graded.search?.abandon();
    return this.#act("Running…", async (sandbox, file) => {
      showOutput("");
      const { mazes, failure } = await runFile(sandbox, file, showOutput);
      const problem = this.mazes.setMain(mazes, failure !== undefined);
      // A right solution may fail on a broken maze, so no line is blamed.
      if (problem) this.#status = checkYourMaze(problem);
      else if (failure) this.#fail(failure, file);
      else this.#status = { title: "The program finished", detail: "What it printed is under the code." };
    });
  }

  grade(): Promise<void> {
    this.#graded.search?.abandon();
    return this.#act("Grading…", async (sandbox, file) => {
      const graded = await gradeFile(sandbox, file, (done, total) => {
        this.#status = { title: "Grading…", detail: `${done} of ${total} tests are done.` };
        this.render();
      });
      if ("status" in graded) return this.#fail(graded, file);
      const { verdict, search } = graded;
      this.#graded.show(file, verdict, search);
      this.#graded.compareWith(this.code.file);
      this.mazes.setFailing(verdict.faults);
      this.#status = {
        title: "Every test passes",
        detail: `${file.name} ${verdictOf(verdict)}`,
        tone: "good",
      };
      if (verdict.faults.length > 0) this.#showFault(verdict.faults[0]);
      showTab("results");
      element("grade-report").firstElementChild?.scrollIntoView({ block: "nearest" });
    });
  }

  /** Without `task`, it steps through the function that failed on this maze, or else the one that suits it. */
  step(task?: Task): Promise<void> {
    // The search says where to stop, so on a failing maze it is worth waiting for.
    const waits = this.#graded.search && this.#graded.faultOf(this.mazes.chosen.example);
    if (!waits) this.#graded.search?.abandon();
    return this.#act(
      waits ? "Looking for the line that holds the mistake…" : "Recording…",
      async (sandbox, file) => {
        const failure = this.mazes.source === "main" && (await this.#renewMainMaze(sandbox, file));
        if (failure) return this.#fail(failure, file);
        const { chosen, board } = this.mazes;
        const result = await recordCall(sandbox, file, chosen, task ?? chosen.example?.task);
        if ("status" in result) return this.#fail(result, file);
        this.#status = IDLE;
        if (file.code !== this.code.file.code) return;
        this.replay.load({ ...result, board });
        const fault = this.#graded.faultOf(this.mazes.chosen.example);
        if (fault?.suspect && fault.suspectVisit && fault.example?.task === result.task)
          this.replay.seekMistake(fault.suspect.number, fault.suspectVisit);
        showTab("steps");
        element("player").scrollIntoView({ block: "end" });
        this.replay.player.focus();
      },
    );
  }

  stop(): void {
    this.#busy?.cancel();
  }

  async #act(title: string, work: (sandbox: Sandbox, file: SourceFile) => Promise<void>): Promise<void> {
    if (this.#busy) return;
    const { file } = this.code;
    const { wrapper } = assignment;
    if (wrapper && isPython(wrapper) !== isPython(file)) {
      const detail = "Open a file in that language, or choose its starter under More.";
      this.#status = { title: `This assignment is set in ${languageNameOf(wrapper)}`, detail, tone: "bad" };
      return this.render();
    }
    const sandbox = sandboxFor(file);
    this.#busy = sandbox;
    this.#status = { title, detail: "" };
    this.#marks = [];
    this.replay.clear();
    resetOutput();
    this.#renderWhenReady(sandbox);
    try {
      await this.#graded.search?.result;
      await work(sandbox, file);
    } catch (error) {
      const advice = `${(error as Error).message} Your code is safe. Reload the page, or try a newer browser.`;
      this.#status =
        error instanceof Cancelled
          ? { title: "Stopped", detail: "Your code is as you left it." }
          : { title: "The workbench could not run your code", detail: advice, tone: "bad" };
    }
    this.#busy = undefined;
    this.#renderWhenReady(sandbox);
  }

  /** The maze in the main section may have been edited since the last run. */
  async #renewMainMaze(sandbox: Sandbox, file: SourceFile): Promise<Failure | undefined> {
    const { mazes, failure } = await runFile(sandbox, file, () => {});
    const problem = this.mazes.setMain(mazes, false);
    if (problem) return { status: checkYourMaze(problem) };
    const detail = "Write one there, or choose another in the Maze tab.";
    const status: Status = { title: "The main section has no maze to use", detail, tone: "bad" };
    return this.mazes.hasMain ? undefined : (failure ?? { status });
  }

  #renderWhenReady(sandbox: Sandbox): void {
    this.render();
    // If it cannot start, the next action says why.
    if (!sandbox.isReady)
      sandbox.start().then(
        () => this.render(),
        () => {},
      );
  }

  #fail({ status, line }: Failure, file: SourceFile): void {
    this.#status = status;
    const isCurrent = file.code === this.code.file.code;
    this.#marks = line && isCurrent ? [{ number: line, kind: "fault", note: status.detail }] : [];
  }

  #takeHints({ faults }: Grade): void {
    this.mazes.setFailing(faults);
    // The line that was found may have changed what the fault is called.
    const fault = this.#graded.faultOf(this.#status.example);
    if (fault) this.#showFault(fault);
  }

  #showFault(fault: Fault): void {
    const { headline, paragraphs, line, example } = fault;
    // A wrong answer belongs to no one line, so the function that gave it is marked.
    const name = this.#graded.functionWith(fault);
    const number = line?.number ?? (name && this.code.lineDefining(name));
    const key = example?.search
      ? "It looked at the shaded cells. The arrow is the open door that it never took."
      : "This is the smallest maze on which the grader saw it happen.";
    const detail = example ? key : paragraphs[0];
    this.replay.clear();
    if (example) this.mazes.pickFailing(example);
    this.#status = { title: headline, detail, tone: "bad", example };
    this.#marks = number && this.#graded.isCurrent ? [{ number, kind: "fault", note: paragraphs[0] }] : [];
    this.render();
  }

  #codeChanged(isEdit: boolean): void {
    const { file } = this.code;
    if (isEdit) this.files.keep();
    if (!this.#busy) this.#status = IDLE;
    this.#marks = [];
    this.#shownMarks = "[]";
    this.replay.clear();
    this.#graded.compareWith(file);
    document.body.dataset.language = isPython(file) ? "python" : "javascript";
    this.#renderWhenReady(sandboxFor(file));
  }
}
