// Says in words what happens at a step.

import { cellAt } from "../../../src/maze/grid.js";
import type { Status } from "../../shared/status.js";
import type { Container, Id, Read } from "../hosts/recording.js";
import type { OpenCall, Timeline } from "./timeline.js";

const NAMED_READS = 2;

export function narrate(timeline: Timeline, step: number): Status {
  const { event, line, value } = timeline.recording.steps[step];
  const [call, caller] = timeline.stack(step);
  const text = (): string => timeline.text(value as Id, step, 60);
  if (event === "call") {
    const detail = caller
      ? `Line ${caller.line} calls ${signatureOf(timeline, call, step)}.`
      : "Press Play, or step with the arrow keys. Click a line's number to jump to that line.";
    return { title: `${call.name} begins`, detail };
  }
  if (event === "raise")
    return {
      title: `Line ${line} raises an error`,
      detail: `It is a ${timeline.plain(value)}.`.replace(/ a (?=[AEIOU])/, " an "),
      tone: "bad",
    };
  if (event !== "line")
    return {
      title: `${call.name} ${event}s`,
      detail: `It gives back ${text()}${caller ? `, to line ${caller.line}` : ""}.`,
    };
  const sentenceOf = ([at, field, found]: Read): string => {
    const { row, col } = cellAt(timeline.board, at);
    return `${field ? `maze[${row}][${col}].${field}` : `the tile at (${row},${col})`}, which is ${found}`;
  };
  const said = [...new Set(timeline.reads(step).map(sentenceOf))];
  const more = said.length > NAMED_READS ? [`${said.length - NAMED_READS} more`] : [];
  const detail =
    said.length > 0
      ? `It reads ${[...said.slice(0, NAMED_READS), ...more].join(", and ")}.`
      : "This line runs next.";
  return { title: `Line ${line}, in ${call.name}`, detail };
}

/** A call with those of its arguments that are short, as in `search(…, 2, 3)`. They tell one call from the next. */
export function signatureOf(timeline: Timeline, { id, name }: OpenCall, step: number): string {
  // A call's first edit has its arguments, if it was made as the call began.
  const [began = 0, , , given = []] = (timeline.thing(id) as Container).edits[0] ?? [];
  const { call, event } = timeline.recording.steps[began];
  const shown = (call === id && event === "call" ? given : []).flatMap((item, at, items) => {
    if (at % 2 === 0) return [];
    const { kind } = timeline.thing(item);
    const text =
      kind === "atom" || kind === "position" || kind === "tuple" ? timeline.text(item, step, 16) : "";
    return [text && text.length <= 16 ? text : timeline.plain(items[at - 1])];
  });
  return `${name}(${shown.join(", ")})`;
}
