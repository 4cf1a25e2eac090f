// What a learner is told about a call that did not return.

import { cellCount, isShallow, isTiny } from "../facts.js";
import type { Language, Stopped } from "../host.js";
import type { Attempt } from "../judge/attempt.js";
import { count } from "./printable.js";
import { told, type Wording } from "./voice.js";

const FLOOD_LENGTH = 100_000;
const VISIT_ONCE =
  "Check too that the search remembers the cells that it has visited, and never goes into one twice.";

/** Without this, a learner who does keep a set of the visited cells would be told only to keep one. */
const TRAP_OF_PAIRS =
  " A Set or includes() never finds a new array such as [row, col], so store each cell as a string.";

export function ofForbidden(headline: string, action?: string): Wording {
  return told(
    "forbidden",
    headline,
    `It tried to ${action}, and was stopped.`,
    "While a solution is graded, it may use only its own files and its language's libraries. It cannot use the network or start other programs. Take this out, or move it into the main section.",
  );
}

export function ofMissing(headline: string, name?: string): Wording {
  return told(
    "missing-function",
    headline,
    `The assignment asks for something named ${name}, and the file has nothing by that name.`,
    "Check its spelling and its indentation against the starter.",
  );
}

export function ofStop(
  { maze, seconds }: Attempt,
  { kind, text, printed }: Stopped,
  language: Language,
): Wording {
  const trap = language === "javascript" ? TRAP_OF_PAIRS : "";
  switch (kind) {
    case "timeout": {
      const flood = printed && printed.length > FLOOD_LENGTH ? ", and it printed a great deal" : "";
      const happened = `It was still running after ${Number(seconds.toPrecision(2))} s${flood}.`;
      if (isTiny(maze)) {
        return told(
          "endless-loop",
          "does not finish",
          happened,
          `On so small a maze, that is most likely an endless loop, or a wait for something that never comes. Check that each turn of a loop brings it nearer to its end. ${VISIT_ONCE}${trap}`,
        );
      }
      return told(
        "too-slow",
        "takes too long",
        happened,
        "It may be stuck in a loop, pausing on purpose, or doing far more work than it needs to. Check that the search remembers the cells that it has visited, in a set, which is much quicker to search than a list.",
      );
    }
    case "memory":
      return told(
        "out-of-memory",
        "runs out of memory",
        "It ran out of memory.",
        `Look for a list or a queue that keeps growing. ${VISIT_ONCE}${trap}`,
      );
    case "recursion":
      return isShallow(maze)
        ? told(
            "endless-recursion",
            "recurses without end",
            `It raised ${text}.`,
            `The maze has only ${count(cellCount(maze), "cell")}, so the calls must be going round in a circle. Check that a cell is marked as visited before you recurse from it, and that no call goes into a marked cell.${trap}`,
          )
        : told(
            "deep-recursion",
            "recurses too deeply",
            `It raised ${text}.`,
            "A recursive search goes a call deeper with each step, and there is a limit to that. For long routes, use a loop with a stack or a queue of your own.",
          );
    case "input":
      return told(
        "reads-input",
        "waits for input",
        "It tried to read from the keyboard, where nobody is typing.",
        "Everything that the function needs is in its arguments. Keep input() for the main section.",
      );
    case "exit":
      return told(
        "exits",
        "ends the whole program",
        "It called exit instead of returning.",
        "Use return to leave a function with its answer.",
      );
    case "missing":
      return ofMissing(`needs ${text}, which is missing`, text);
    case "forbidden":
      return ofForbidden("does something that is not allowed", text);
    case "crash":
      return told(
        "crash",
        "makes the interpreter stop",
        `The process ended without an answer, with ${text}.`,
      );
    case "position":
      return told(
        "bad-position",
        "cannot be tried, because making a Position fails",
        `Your Position class raised ${text}.`,
        "It must be able to hold north, east, south, west and exit. Give any other parameter a default value.",
      );
    default:
      return told("exception", "raises an error", `It raised ${text}.`);
  }
}
