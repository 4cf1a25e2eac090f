// The grade that the Results tab is about, and the search that adds hints to it while the learner reads.
import type { Example, Fault, Grade } from "../../../src/grade/result.js";
import type { SourceFile } from "../../../src/grade/source-file.js";
import type { CodeEditor } from "../code/editor.js";
import { isSameCall } from "../mazes/mazes.js";
import type { Remark } from "../remark.js";
import type { Search } from "../running/actions.js";
import { type ResultActions, setStale, showGrade, showHints } from "./report.js";

export class LastGrade {
  /** Undefined once it has ended. */
  search: Search | undefined;
  /** Whether the editor still has the code that was graded. */
  isCurrent = false;
  readonly #actions: ResultActions;
  readonly #onHints: (grade: Grade) => void;
  #code: string | undefined;
  #grade: Grade | undefined;

  constructor(actions: ResultActions, onHints: (grade: Grade) => void) {
    this.#actions = actions;
    this.#onHints = onHints;
  }

  show({ name, code }: SourceFile, verdict: Grade, search: Search | undefined): void {
    this.#code = code;
    this.#grade = verdict;
    this.search = search;
    showGrade(name, verdict, this.#actions, search !== undefined);
    const finish = (grade: Grade): void => {
      this.#grade = grade;
      this.search = undefined;
      showHints(name, grade, this.#actions);
      this.#onHints(grade);
    };
    search?.result.then(finish, () => finish(verdict));
  }

  /** Takes the code that is in the editor now. */
  compareWith({ code }: SourceFile): void {
    this.isCurrent = code === this.#code;
    setStale(!this.isCurrent);
    if (!this.isCurrent) this.search?.abandon();
  }

  /** The fault that a failing maze comes from, unless the code has changed since. */
  faultOf(example: Example | undefined): Fault | undefined {
    if (!example || !this.isCurrent) return undefined;
    return this.#grade?.faults.find((fault) => isSameCall(fault.example, example));
  }

  /** What to say of a fault beside its maze, and which line to mark. */
  remarkOn(fault: Fault, editor: CodeEditor): Remark {
    const { headline, paragraphs, line, example } = fault;
    const { tests, faults, names } = this.#grade as Grade;
    // A wrong answer belongs to no one line, so the function that gave it is marked.
    const task = example?.task ?? tests.find((test) => test.faults.includes(faults.indexOf(fault)))?.task;
    const name = task && names[task];
    const key = example?.search
      ? "It looked at the shaded cells. The arrow is the open door that it never took."
      : "This is the smallest maze on which the grader saw it happen.";
    return {
      status: { title: headline, detail: example ? key : paragraphs[0], tone: "bad" },
      line: this.isCurrent ? (line?.number ?? (name ? editor.lineDefining(name) : undefined)) : undefined,
      note: paragraphs[0],
      example,
    };
  }
}
