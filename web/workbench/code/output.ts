// The pane under the editor, which shows what the code prints.
import { element, onClick, setText } from "../../shared/dom.js";
import { figure } from "../../shared/numbers.js";

/** A browser is slow to lay out more than this, so the middle of longer output is left out. */
const SHOWN_AT_EACH_END = 10_000;

let latest = "";
let isDue = false;
let wasClosed = false;

/** Makes ready for another run. Until then, a pane that the learner has closed stays closed. */
export function resetOutput(): void {
  wasClosed = false;
  showOutput(undefined);
}

/** Undefined closes the pane. It is redrawn at most once a frame, however often this is called. */
export function showOutput(text: string | undefined, title = "Output"): void {
  element("output").hidden = wasClosed || text === undefined;
  setText("output-title", title);
  latest = text ?? "";
  if (!isDue) requestAnimationFrame(draw);
  isDue = true;
}

function draw(): void {
  isDue = false;
  const leftOut = latest.length - 2 * SHOWN_AT_EACH_END;
  const gap = `\n… ${figure(leftOut)} characters are left out here …\n`;
  const text =
    leftOut > gap.length
      ? latest.slice(0, SHOWN_AT_EACH_END) + gap + latest.slice(-SHOWN_AT_EACH_END)
      : latest;
  const pane = element("printed");
  if (pane.textContent === text) return;
  pane.textContent = text;
  pane.scrollTop = pane.scrollHeight;
}

onClick("output-close", () => {
  wasClosed = true;
  showOutput(undefined);
});
