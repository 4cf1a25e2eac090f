// The panel that shows what the program has written so far.
import { create } from "../shared/dom.js";
import { count } from "../shared/numbers.js";
import type { LogLine } from "./run.js";

/** Only the latest lines are put in the document, which keeps playing and scrubbing fast. */
const MAX_SHOWN = 200;

export function showLog(panel: HTMLElement, lines: readonly LogLine[], step: number): void {
  const end = lines.findLastIndex((line) => line.step <= step) + 1;
  const start = Math.max(end - MAX_SHOWN, 0);
  const shown = lines
    .slice(start, end)
    .map((line) =>
      create("span", { className: line.step === step ? `${line.kind} current` : line.kind }, line.text),
    );
  if (start > 0) shown.unshift(create("span.aside", `Go back to see ${count(start, "earlier line")}.`));
  if (end === 0) shown.push(create("span.aside", "Nothing yet."));
  panel.replaceChildren(...shown);
  panel.scrollTop = panel.scrollHeight;
}
