// Runs one piece of work at a time on the learner's code, and says what became of work that did not finish.
import { isPython, type SourceFile } from "../../../src/grade/source-file.js";
import type { Status } from "../../shared/status.js";
import { assignment, languageNameOf } from "../handout.js";
import { Cancelled, type Sandbox } from "../hosts/sandbox.js";
import { sandboxFor } from "./sandboxes.js";

export type Work = (sandbox: Sandbox, file: SourceFile) => Promise<void>;

export class Runner {
  readonly #onReady: () => void;
  /** The sandbox that is running the learner's code, if one is. */
  #busy: Sandbox | undefined;

  /** `onReady` is called when a language has started. */
  constructor(onReady: () => void) {
    this.#onReady = onReady;
  }

  get isBusy(): boolean {
    return this.#busy !== undefined;
  }

  isStartingPython(file: SourceFile): boolean {
    return isPython(file) && !sandboxFor(file).isReady;
  }

  /** Starts the file's language ahead of time. If that fails, the next work says why. */
  warmUp(file: SourceFile): void {
    const sandbox = sandboxFor(file);
    if (!sandbox.isReady) sandbox.start().then(this.#onReady, () => {});
  }

  /** Resolves to what went wrong, if the work could not begin or finish. */
  async run(file: SourceFile, work: Work): Promise<Status | undefined> {
    const { wrapper } = assignment;
    if (wrapper && isPython(wrapper) !== isPython(file)) {
      const detail = "Open a file in that language, or choose its starter under More.";
      return { title: `This assignment is set in ${languageNameOf(wrapper)}`, detail, tone: "bad" };
    }
    this.#busy = sandboxFor(file);
    this.warmUp(file);
    try {
      await work(this.#busy, file);
      return undefined;
    } catch (error) {
      if (error instanceof Cancelled) return { title: "Stopped", detail: "Your code is as you left it." };
      const detail = `${(error as Error).message} Your code is safe. Reload the page, or try a newer browser.`;
      return { title: "The workbench could not run your code", detail, tone: "bad" };
    } finally {
      this.#busy = undefined;
      this.warmUp(file);
    }
  }

  stop(): void {
    this.#busy?.cancel();
  }
}
