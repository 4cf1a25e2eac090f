// Interrupts Python from inside its own worker.
//
// As it runs, Python reads item 0 of its interrupt buffer every 50 calls or turns of a loop, and takes a number there
// as a signal. The buffer is meant to be memory shared with the page, which a page opened from a file cannot have.
// So we give it an object whose item 0 is a getter. The signals' handlers are in wayout_browser/jobs.py.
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
  let nextTick = 0;
  let quietReads = 0;
  const get = (): number => {
    if (quietReads-- > 0) return NO_SIGNAL;
    if (base - stackPointer() > SHALLOW_BYTES && isStackNearlyFull()) {
      // Python reads again on its way into a handler, and a second signal then would nest handlers without end.
      quietReads = 3;
      return SIGUSR1;
    }
    const now = performance.now();
    if (now < nextTick) return NO_SIGNAL;
    nextTick = now + TICK_MILLISECONDS;
    return SIGINT;
  };
  python.setInterruptBuffer(Object.defineProperty({}, 0, { get, set() {} }) as Uint8Array);
}
