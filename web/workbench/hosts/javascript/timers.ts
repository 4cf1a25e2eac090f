// Keeps track of a program's timers, since in Node it has not finished until they have.

const { setTimeout, setInterval, clearTimeout } = globalThis;
/** A promise that nobody handles is reported a moment after it is rejected. */
const POLL_MILLISECONDS = 20;

const pending = new Set<number>();

interface TimerEvents {
  beforeEach(): void;
  onError(error: unknown): void;
  /** Called again and again while a timer is pending. */
  whileWaiting(): void;
}

function clear(timer: number): void {
  pending.delete(timer);
  clearTimeout(timer);
}

/** Replaces the timer functions. */
export function watchTimers({ beforeEach, onError, whileWaiting }: TimerEvents): void {
  const starter =
    (start: (callback: () => void, delay?: number) => number) =>
    (callback: (...values: unknown[]) => void, delay?: number, ...values: unknown[]): number => {
      const timer = start(() => {
        if (start === setTimeout) pending.delete(timer);
        beforeEach();
        try {
          callback(...values);
        } catch (error) {
          onError(error);
        }
      }, delay);
      pending.add(timer);
      return timer;
    };
  Object.assign(globalThis, {
    setTimeout: starter(setTimeout),
    setInterval: starter(setInterval),
    clearTimeout: clear,
    clearInterval: clear,
  });
  setInterval(() => pending.size > 0 && whileWaiting(), 1000);
}

export function clearTimers(): void {
  for (const timer of pending) clear(timer);
}

export async function timersToEnd(): Promise<void> {
  // Two quiet turns, so that the last timer's own rejection is heard too.
  for (let quiet = 0; quiet < 2; quiet = pending.size > 0 ? 0 : quiet + 1)
    await new Promise((resolve) => setTimeout(resolve, POLL_MILLISECONDS));
}
