// Lets a run that is told to stop save its work first.

/** Ctrl-C, `kill`, and the closing of the terminal. */
const SIGNALS = ["SIGINT", "SIGTERM", "SIGHUP"] as const;

export class Interruption {
  /** Settles at the first signal. */
  readonly happened: Promise<undefined>;
  #signal?: NodeJS.Signals;
  #listener: (signal: NodeJS.Signals) => void = () => {};

  /** Holds the signals back until `release`. */
  constructor() {
    this.happened = new Promise((resolve) => {
      this.#listener = (signal) => {
        this.#signal ??= signal;
        resolve(undefined);
      };
    });
    for (const signal of SIGNALS) process.on(signal, this.#listener);
  }

  /** A signal that was held back now ends the command and the solutions, as it would have done at once. */
  release(): void {
    for (const signal of SIGNALS) process.off(signal, this.#listener);
    // Windows cannot send a signal, and would end the command without cleaning up.
    if (this.#signal && process.platform === "win32") process.exit(130);
    if (this.#signal) process.kill(process.pid, this.#signal);
  }
}
