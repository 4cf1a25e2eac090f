// Joins the parts of the page: what each button does, and what is on show afterwards.
import type { Task } from "../../src/grade/host.js";
import { verdictOf } from "../../src/grade/report/text.js";
import type { Fault, Grade } from "../../src/grade/result.js";
import { isPython, type SourceFile } from "../../src/grade/source-file.js";
import { element, setEnabled, setText } from "../shared/dom.js";
import { sizeOf } from "../shared/numbers.js";
import { Stage } from "../shared/stage/stage.js";
import { type Status, showStatus } from "../shared/status.js";
import { CodeEditor } from "./code/editor.js";
import { Files } from "./code/files.js";
import { resetOutput, showOutput } from "./code/output.js";
import { assignment } from "./handout.js";
import type { Sandbox } from "./hosts/sandbox.js";
import { withLabels } from "./mazes/labels.js";
import { isSameCall, Mazes } from "./mazes/mazes.js";
import type { Remark } from "./remark.js";
import { Replay } from "./replay/replay.js";
import { LastGrade } from "./results/last-grade.js";
import { type ResultActions, sceneOfExample } from "./results/report.js";
import { gradeFile, recordCall, runFile } from "./running/actions.js";
import { Runner, type Work } from "./running/runner.js";
import { showTab } from "./tabs.js";

const saying = (title: string, detail = "", tone?: Status["tone"]): Remark => ({
  status: { title, detail, tone },
});

const IDLE = saying(
  "Ready",
  "Run tries your main section, Grade tests your code, and Step through plays it on this maze.",
);
const STARTING = saying("Starting Python…", "It takes a few seconds. You can type in the meantime.");
const checkYourMaze = (problem: string): Remark => saying("Check your maze", problem, "bad");

export class Workbench {
  readonly stage: Stage = new Stage(() => (this.mazes.isDrawing ? this.mazes.editor : undefined));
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
  readonly runner = new Runner(() => this.render());
  #remark = IDLE;
  readonly #resultActions: ResultActions = {
    show: (fault) => this.#showFault(fault),
    showSuspect: (fault) => this.#showFault(fault, fault.suspect?.number),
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
    if (this.#remark.example && !isSameCall(this.#remark.example, chosen.example)) this.#remark = IDLE;
    const view = this.replay.render();
    const example = this.#graded.isCurrent ? chosen.example : undefined;
    const scene = isDrawing
      ? editor.render(history)
      : (view?.scene ?? (example ? sceneOfExample(example) : { fault: chosen.mistake?.door }));
    this.stage.show(board, withLabels(scene, assignment.tiles));
    setText("maze-name", chosen.name);
    setText("maze-size", sizeOf(board));

    const { isBusy } = this.runner;
    const isStarting = this.runner.isStartingPython(this.code.file) && (isBusy || this.#remark === IDLE);
    const { status, line, note = status.detail } = isStarting ? STARTING : this.#remark;
    // A screen reader could not keep up with a replay that is playing.
    element("status").ariaLive = this.replay.player.isPlaying ? "off" : "polite";
    showStatus(view?.status ?? status);
    this.code.mark(view?.marks ?? (line ? [{ number: line, kind: "fault", note }] : []));
    for (const id of ["run", "run-main", "grade", "step"]) setEnabled(id, !isBusy);
    setEnabled("stop", isBusy);
  }

  run(): Promise<void> {
    this.#graded.search?.abandon();
    return this.#act("Running…", async (sandbox, file) => {
      showOutput("");
      const { mazes, failure } = await runFile(sandbox, file, showOutput);
      const problem = this.mazes.setMain(mazes, failure !== undefined);
      // A right solution may fail on a broken maze, so no line is blamed.
      if (problem) this.#remark = checkYourMaze(problem);
      else if (failure) this.#fail(failure, file);
      else this.#remark = saying("The program finished", "What it printed is under the code.");
    });
  }

  grade(): Promise<void> {
    this.#graded.search?.abandon();
    return this.#act("Grading…", async (sandbox, file) => {
      const graded = await gradeFile(sandbox, file, (done, total) => {
        this.#remark = saying("Grading…", `${done} of ${total} tests are done.`);
        this.render();
      });
      if ("status" in graded) return this.#fail(graded, file);
      const { verdict, search } = graded;
      this.#graded.show(file, verdict, search);
      this.#graded.compareWith(this.code.file);
      this.mazes.setFailing(verdict.faults);
      if (verdict.faults.length > 0) this.#showFault(verdict.faults[0]);
      else this.#remark = saying("Every test passes", `${file.name} ${verdictOf(verdict)}`, "good");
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
        this.#remark = IDLE;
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

  async #act(title: string, work: Work): Promise<void> {
    if (this.runner.isBusy) return;
    this.#remark = saying(title);
    this.replay.clear();
    resetOutput();
    const status = await this.runner.run(this.code.file, async (sandbox, file) => {
      this.render();
      await this.#graded.search?.result;
      await work(sandbox, file);
    });
    if (status) this.#remark = { status };
    this.render();
  }

  /** The maze in the main section may have been edited since the last run. */
  async #renewMainMaze(sandbox: Sandbox, file: SourceFile): Promise<Remark | undefined> {
    const { mazes, failure } = await runFile(sandbox, file, () => {});
    const problem = this.mazes.setMain(mazes, false);
    if (problem) return checkYourMaze(problem);
    if (this.mazes.hasMain) return undefined;
    const advice = "Write one there, or choose another in the Maze tab.";
    return failure ?? saying("The main section has no maze to use", advice, "bad");
  }

  /** If the code has been edited meanwhile, no line is blamed. */
  #fail(failure: Remark, file: SourceFile): void {
    this.#remark = file.code === this.code.file.code ? failure : { status: failure.status };
  }

  #takeHints({ faults }: Grade): void {
    this.mazes.setFailing(faults);
    // The line that was found may have changed what the fault is called.
    const fault = this.#graded.faultOf(this.#remark.example);
    if (fault) this.#showFault(fault);
  }

  /** `suspect` is the line that holds the mistake, once the learner has asked for it. */
  #showFault(fault: Fault, suspect?: number): void {
    this.replay.clear();
    if (fault.example) this.mazes.pickFailing(fault.example);
    this.#remark = this.#graded.remarkOn(fault, this.code);
    if (suspect && this.#graded.isCurrent)
      this.#remark = { ...this.#remark, line: suspect, note: "The mistake is on this line." };
    this.render();
  }

  #codeChanged(isEdit: boolean): void {
    const { file } = this.code;
    if (isEdit) this.files.keep();
    if (!this.runner.isBusy) this.#remark = IDLE;
    this.replay.clear();
    this.#graded.compareWith(file);
    document.body.dataset.language = isPython(file) ? "python" : "javascript";
    this.runner.warmUp(file);
    this.render();
  }
}
