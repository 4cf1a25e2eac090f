// Joins the parts of the page: what each button does, and what is on show afterwards.
import type { Task } from "../../src/grade/host.js";
import { verdictOf } from "../../src/grade/report/text.js";
import type { Example, Fault, Grade } from "../../src/grade/result.js";
import { isPython, type SourceFile } from "../../src/grade/source-file.js";
import { element, setEnabled, setText } from "../shared/dom.js";
import { Stage } from "../shared/stage/stage.js";
import { type Status, showStatus } from "../shared/status.js";
import { type Failure, gradeFile, recordCall, runFile, type Search } from "./actions.js";
import { CodeEditor, type LineMark } from "./code-editor.js";
import { Files } from "./files.js";
import { assignment, languageNameOf } from "./handout.js";
import { Cancelled, type Sandbox } from "./hosts/sandbox.js";
import { withLabels } from "./mazes/labels.js";
import { isSameCall, Mazes } from "./mazes/mazes.js";
import { resetOutput, showOutput } from "./output.js";
import { Replay } from "./replay/replay.js";
import { type ResultActions, sceneOfExample, setStale, showGrade, showHints } from "./results.js";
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
  /** What the Results tab shows, and the code that it is about. */
  #graded: { code: string; grade: Grade } | undefined;
  #search: Search | undefined;
  readonly #resultActions: ResultActions = {
    show: (fault) => this.#showFault(fault),
    showSuspect: (fault) => {
      this.#showFault(fault);
      if (fault.suspect && this.#isGraded)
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

  render(): void {
    const { chosen, board, isDrawing, editor, history } = this.mazes;
    if (this.replay.board !== board) this.replay.clear();
    if (this.#status.example && !isSameCall(this.#status.example, chosen.example)) this.#status = IDLE;
    const view = this.replay.render();
    const example = this.#isGraded ? chosen.example : undefined;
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
    this.#search?.abandon();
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
    this.#search?.abandon();
    return this.#act("Grading…", async (sandbox, file) => {
      const graded = await gradeFile(sandbox, file, (done, total) => {
        this.#status = { title: "Grading…", detail: `${done} of ${total} tests are done.` };
        this.render();
      });
      if ("status" in graded) return this.#fail(graded, file);
      const { verdict, search } = graded;
      this.#graded = { code: file.code, grade: verdict };
      showGrade(file.name, verdict, this.#resultActions, search !== undefined);
      setStale(!this.#isGraded);
      this.mazes.setFailing(verdict.faults);
      this.#status = {
        title: "Every test passes",
        detail: `${file.name} ${verdictOf(verdict)}`,
        tone: "good",
      };
      if (verdict.faults.length > 0) this.#showFault(verdict.faults[0]);
      showTab("results");
      element("grade-report").firstElementChild?.scrollIntoView({ block: "nearest" });
      if (search) this.#follow(search, file, verdict);
    });
  }

  /** Without `task`, it steps through the function that failed on this maze, or else the one that suits it. */
  step(task?: Task): Promise<void> {
    // The search says where to stop, so on a failing maze it is worth waiting for.
    const waits = this.#search && this.#faultOnShow;
    if (!waits) this.#search?.abandon();
    return this.#act(
      waits ? "Looking for the line that holds the mistake…" : "Recording…",
      async (sandbox, file) => {
        if (this.mazes.source === "main") {
          // The maze in the main section may have been edited since the last run.
          const { mazes, failure } = await runFile(sandbox, file, () => {});
          const problem = this.mazes.setMain(mazes, false);
          if (problem) return this.#fail({ status: checkYourMaze(problem) }, file);
          const detail = "Write one there, or choose another in the Maze tab.";
          const none: Failure = {
            status: { title: "The main section has no maze to use", detail, tone: "bad" },
          };
          if (!this.mazes.hasMain) return this.#fail(failure ?? none, file);
        }
        const { chosen, board } = this.mazes;
        const result = await recordCall(sandbox, file, chosen, task ?? chosen.example?.task);
        if ("status" in result) return this.#fail(result, file);
        this.#status = IDLE;
        if (file.code !== this.code.file.code) return;
        this.replay.load({ ...result, board });
        const fault = this.#faultOnShow;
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
      await this.#search?.result;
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

  get #isGraded(): boolean {
    return this.#graded?.code === this.code.file.code;
  }

  /** Adds the hints to the Results tab when the search ends. */
  #follow(search: Search, file: SourceFile, verdict: Grade): void {
    const finish = (grade: Grade): void => {
      this.#graded = { code: file.code, grade };
      this.#search = undefined;
      showHints(file.name, grade, this.#resultActions);
      this.mazes.setFailing(grade.faults);
      // The line that was found may have changed what the fault is called.
      const fault = this.#faultOnShow;
      if (fault && this.#status.example) this.#showFault(fault);
    };
    this.#search = search;
    search.result.then(finish, () => finish(verdict));
    if (!this.#isGraded) search.abandon();
  }

  /** The fault that the maze on show comes from, unless the code has changed since. */
  get #faultOnShow(): Fault | undefined {
    const { example } = this.mazes.chosen;
    return example && this.#isGraded
      ? this.#graded?.grade.faults.find((fault) => isSameCall(fault.example, example))
      : undefined;
  }

  #showFault(fault: Fault): void {
    const { headline, paragraphs, line, example } = fault;
    const { tests = [], faults = [], names = {} } = this.#graded?.grade ?? {};
    // A wrong answer belongs to no one line, so the function that gave it is marked.
    const task = example?.task ?? tests.find((test) => test.faults.includes(faults.indexOf(fault)))?.task;
    const number = line?.number ?? (task && this.code.lineDefining(names[task]));
    const key = example?.search
      ? "It looked at the shaded cells. The arrow is the open door that it never took."
      : "This is the smallest maze on which the grader saw it happen.";
    const detail = example ? key : paragraphs[0];
    this.replay.clear();
    if (example) this.mazes.pickFailing(example);
    this.#status = { title: headline, detail, tone: "bad", example };
    this.#marks = number && this.#isGraded ? [{ number, kind: "fault", note: paragraphs[0] }] : [];
    this.render();
  }

  #codeChanged(isEdit: boolean): void {
    const { file } = this.code;
    if (isEdit) this.files.keep();
    if (!this.#busy) this.#status = IDLE;
    this.#marks = [];
    this.#shownMarks = "[]";
    this.replay.clear();
    setStale(!this.#isGraded);
    if (!this.#isGraded) this.#search?.abandon();
    document.body.dataset.language = isPython(file) ? "python" : "javascript";
    this.#renderWhenReady(sandboxFor(file));
  }
}
