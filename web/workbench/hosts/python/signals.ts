// Interrupts Python from inside its own worker.
//
// As it runs, Python reads item 0 of its interrupt buffer every 50 calls or turns of a loop, and takes a number there
// as a signal. The buffer is meant to be memory shared with the page, which a page opened from a file cannot have.
// So a getter fills the buffer just as Python reaches for it. The signals' handlers are in wayout_browser/jobs.py.
//
// Python also reads the buffer for every value that it turns into text, which is millions of times if a solution
// prints its queue at each step. So the getter has to be cheap: a getter on the buffer's item 0 is several times
// slower than this one, and so is `performance.now` against `Date.now`.
import type { PyodideAPI } from "pyodide";

const NO_SIGNAL = 0;
/** Its handler checks the time limit. */
const SIGINT = 2;
/** Its handler raises RecursionError. */
const SIGUSR1 = 10;
const TICK_MILLISECONDS = 20;
/** When Python's C code has used less of its own stack than this, the browser's cannot be near its end. */
const SHALLOW_BYTES = 20_000;
/** Passing these arguments takes as much of the browser's stack as 50 calls through C do. */
const HEADROOM = new Array(9000).fill(0);

/**
 * A recursion that passes through C, as in `sum(search(cell) for ...)` or under lru_cache, uses the browser's own
 * stack. That runs out after a few hundred calls, and Python would die of it.
 */
function isStackNearlyFull(): boolean {
  try {
    Reflect.apply(() => {}, undefined, HEADROOM);
    return false;
  } catch {
    return true;
  }
}

export function startSignals(python: PyodideAPI): void {
  const { _module } = python as unknown as { _module: { _emscripten_stack_get_current(): number } };
  const stackPointer = _module._emscripten_stack_get_current;
  const base = stackPointer();
  let lastTick = 0;
  let quietReads = 0;
  const nextSignal = (): number => {
    if (quietReads-- > 0) return NO_SIGNAL;
    if (base - stackPointer() > SHALLOW_BYTES && isStackNearlyFull()) {
      // Python reads again on its way into a handler, and a second signal then would nest handlers without end.
      quietReads = 3;
      return SIGUSR1;
    }
    const now = Date.now();
    // The computer's clock may be set back.
    if (Math.abs(now - lastTick) < TICK_MILLISECONDS) return NO_SIGNAL;
    lastTick = now;
    return SIGINT;
  };
  const buffer = new Uint8Array(1);
  python.setInterruptBuffer(buffer);
  Object.defineProperty(_module, "Py_EmscriptenSignalBuffer", {
    get(): Uint8Array | undefined {
      buffer[0] ||= nextSignal();
      return buffer[0] === NO_SIGNAL ? undefined : buffer;
    },
  });
}
