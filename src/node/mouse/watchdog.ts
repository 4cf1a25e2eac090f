// Decides when a program has run for too long, and whether it was stuck waiting for a reply.
//
// A stray line gets no reply, but silence after one proves nothing: the program may have printed a message and
// gone on thinking. So if the line looks like a misspelt command, a short silence is enough. After any other,
// the program gets its full time. Then it is sent a reply, and it was waiting if that wakes it up.
import { intendedCommand } from "../../mouse/wording.js";

const SILENCE_MILLISECONDS = 2000;
const WAKING_MILLISECONDS = 1000;

export type Verdict = "out of time" | "waiting";

export class Watchdog {
  readonly #sendReply: () => void;
  readonly #stop: (verdict: Verdict) => void;
  #deadline: NodeJS.Timeout;
  /** It is set while the program's last line has had no reply. */
  #silence: NodeJS.Timeout | undefined;
  #isSilent = false;
  #phase: "in time" | "overtime" | "replied" = "in time";

  constructor(seconds: number, sendReply: () => void, stop: (verdict: Verdict) => void) {
    this.#sendReply = sendReply;
    this.#stop = stop;
    this.#deadline = setTimeout(() => this.#timeIsUp(), seconds * 1000);
  }

  /** Call it when the program writes or ends. Returns false, after stopping the program, if its time is up. */
  allows(): boolean {
    if (this.#phase !== "in time") this.#stop(this.#phase === "replied" ? "waiting" : "out of time");
    return this.#phase === "in time";
  }

  /** Call it after dealing with what the program wrote. `unanswered` is its last line, if that was no command. */
  listen(unanswered: string | undefined): void {
    clearTimeout(this.#silence);
    this.#isSilent = false;
    this.#silence =
      unanswered === undefined
        ? undefined
        : setTimeout(() => this.#fellSilent(unanswered), SILENCE_MILLISECONDS);
  }

  cancel(): void {
    clearTimeout(this.#deadline);
    clearTimeout(this.#silence);
  }

  #timeIsUp(): void {
    this.#phase = "overtime";
    if (!this.#silence) this.#stop("out of time");
    else if (this.#isSilent) this.#reply();
  }

  #fellSilent(line: string): void {
    this.#isSilent = true;
    if (intendedCommand(line)) this.#stop("waiting");
    else if (this.#phase === "overtime") this.#reply();
  }

  #reply(): void {
    this.#phase = "replied";
    this.#sendReply();
    this.#deadline = setTimeout(() => this.#stop("out of time"), WAKING_MILLISECONDS);
  }
}
