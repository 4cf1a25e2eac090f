// One line of status on standard error, only on a terminal. The core is synchronous, so it changes between phases.

const BAR_WIDTH = 24;
const REDRAW_MS = 80;

let isShown = false;
let lastDrawn = Date.now();

function draw(text: string): void {
  if (!process.stderr.isTTY || process.env.TERM === "dumb") return;
  process.stderr.write(`\r\x1b[K${text.slice(0, (process.stderr.columns || 80) - 1)}`);
  isShown = true;
  lastDrawn = Date.now();
}

/** Names the work that comes next, if it is large. `size` is in cells or bytes. */
export function showPhase(phase: string, size: number): void {
  if (size >= 200_000) draw(`${phase}…`);
}

/** Shows how far a batch has come. One that ends in a moment shows nothing. */
export function showProgress(done: number, total: number): void {
  if (total < 2 || Date.now() - lastDrawn < REDRAW_MS) return;
  const filled = Math.floor((BAR_WIDTH * done) / total);
  draw(`${"█".repeat(filled)}${"░".repeat(BAR_WIDTH - filled)} ${done}/${total}`);
}

export function clearProgress(): void {
  if (isShown) process.stderr.write("\r\x1b[K");
  isShown = false;
}
