// The words for code that did not finish.
import type { Stopped } from "../../../src/grade/host.js";
import { figure } from "../../shared/numbers.js";
import type { Status } from "../../shared/status.js";
import { MOST_PRINTED } from "../hosts/messages.js";

export function statusOfStop(
  { kind, text, line }: Omit<Stopped, "kind"> & { kind: Stopped["kind"] | "flood" },
  seconds: number,
): Status {
  const where = line ? ` on line ${line.number}` : "";
  const loop = "Look for a loop that never ends.";
  const words: Partial<Record<typeof kind, [title: string, detail: string]>> = {
    syntax: [`Syntax error${where}`, `${text}. Nothing can run until that is fixed.`],
    timeout: [`Stopped${where}`, `It was still running after ${seconds} seconds. ${loop}`],
    flood: [`Stopped${where}`, `It printed more than ${figure(MOST_PRINTED)} characters. ${loop}`],
    memory: [`Out of memory${where}`, "Look for a list or a queue that keeps growing."],
    recursion: [
      `Too much recursion${where}`,
      `${text?.replace(/\.$/, "")}. Check that the calls cannot go round in a circle.`,
    ],
    input: [
      `No keyboard input${where}`,
      "The workbench cannot answer input(). Put the value in the code instead.",
    ],
    exit: [`The program exited${where}`, "To leave a function with its answer, use return."],
    crash: [`Python crashed${where}`, `It ended with ${text}. Your code is safe.`],
    wrapper: [
      "Your teacher's wrapper failed",
      `${text} This is not a fault in your code, so tell your teacher.`,
    ],
    missing: [`There is no ${text}`, "The assignment needs your file to define it."],
    position: [
      `Making a Position failed${where}`,
      `${text}. Give any parameter that you added a default value.`,
    ],
  };
  const [title, detail] = words[kind] ?? [`Error${where}`, String(text)];
  return { title, detail, tone: "bad" };
}
