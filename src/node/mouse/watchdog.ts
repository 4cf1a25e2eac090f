// Decides when a program has run for too long, and whether it was stuck waiting for a reply.
//
// The limit is on processor time, which a busy machine does not change. A program that sleeps uses none, so the
// clock stops it: after ten times the limit, or sooner if it has long neither written nor worked.
//
// A stray line gets no reply, but silence after one proves nothing: the program may have printed a message and
// gone to sleep. So if the line looks like a misspelt command, a short idle spell is enough. After any other,
// the program gets its full time. Then it is sent a reply, and it was waiting if that wakes it up.
import { intendedCommand, type Timeout } from "../../mouse/wording.js";

const CHECK_MILLISECONDS = 250;
const CLOCK_TIMES_LIMIT = 10;
const LEAST_IDLE_SECONDS = 10;
const SILENCE_SECONDS = 2;
const WAKING_SECONDS = 1;
/** A runtime such as Java's uses a little processor time even while its program waits. */
const LEAST_WORK_SECONDS = 0.05;

export type Verdict = Timeout | "waiting";

export interface Watched {
  /** Undefined if the system does not tell. The clock then stands in for it. */
  processorSeconds(): number | undefined;
  /** The program's last line, if that was no command. */
  unanswered(): string | undefined;
  sendReply(): void;
  stop(verdict: Verdict): void;
}

const clock = (): number => performance.now() / 1000;

export class Watchdog {
  readonly #seconds: number;
  readonly #program: Watched;
  readonly #timer = setInterval(() => this.#check(), CHECK_MILLISECONDS);
  readonly #startedAt = clock();
  #wroteAt = this.#startedAt;
  /** When the program was last seen to work, and its processor time then. */
  #worked = { at: this.#startedAt, seconds: 0 };
  #timeout: Timeout | undefined;
  #repliedAt: number | undefined;

  constructor(seconds: number, program: Watched) {
    this.#seconds = seconds;
    this.#program = program;
  }

  /** Call it when the program writes or ends. Returns false, after stopping the program, if its time is up. */
  allows(): boolean {
    this.#wroteAt = clock();
    if (this.#timeout) this.#program.stop(this.#repliedAt === undefined ? this.#timeout : "waiting");
    return !this.#timeout;
  }

  cancel(): void {
    clearInterval(this.#timer);
  }

  #check(): void {
    const program = this.#program;
    const now = clock();
    const used = program.processorSeconds();
    if (used !== undefined && used > this.#worked.seconds + LEAST_WORK_SECONDS)
      this.#worked = { at: now, seconds: used };
    const idle = now - Math.max(this.#wroteAt, this.#worked.at);
    const line = program.unanswered();
    this.#timeout ??= this.#passedLimit(used, now - this.#startedAt, idle);

    if (line !== undefined && idle >= SILENCE_SECONDS && intendedCommand(line)) program.stop("waiting");
    else if (!this.#timeout) return;
    else if (line === undefined || now - (this.#repliedAt ?? now) >= WAKING_SECONDS)
      program.stop(this.#timeout);
    else if (this.#repliedAt === undefined && now - this.#wroteAt >= SILENCE_SECONDS) {
      this.#repliedAt = now;
      program.sendReply();
    }
  }

  #passedLimit(used: number | undefined, elapsed: number, idle: number): Timeout | undefined {
    const seconds = this.#seconds;
    const clockSeconds = used === undefined ? seconds : CLOCK_TIMES_LIMIT * seconds;
    const idleSeconds = Math.max(seconds, LEAST_IDLE_SECONDS);
    if (used !== undefined && used >= seconds) return { kind: "processor", seconds };
    if (elapsed >= clockSeconds) return { kind: "clock", seconds: clockSeconds };
    return idle >= idleSeconds ? { kind: "idle", seconds: idleSeconds } : undefined;
  }
}
