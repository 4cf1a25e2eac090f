// What a learner is told about a finding. It states what happened, and names a cause only if that was proved.
import { canEscape, escapeRoute } from "../../exercise.js";
import { DIRECTIONS } from "../../maze/direction.js";
import type { Maze } from "../../maze/maze.js";
import { checkRoute } from "../../route/check.js";
import type { Language, Loaded, Returned, Stopped, Task } from "../host.js";
import { type Attempt, routeOf } from "../judge/attempt.js";
import type { Finding } from "../judge/diagnose.js";
import { cellCount, isShallow, isTiny } from "../judge/facts.js";
import type { FaultCode } from "../result.js";

export interface Wording {
  code: FaultCode;
  headline: string;
  /** What happened, and then what to do about it. */
  paragraphs: string[];
}

export interface Voice {
  language: Language;
  names: Loaded["names"];
}

const FLOOD_LENGTH = 100_000;
const VISIT_ONCE = "Keep a set of the cells that you have visited, and never go into one twice.";

export function told(code: FaultCode, headline: string, ...paragraphs: string[]): Wording {
  return { code, headline, paragraphs };
}

export function nameOf(task: Task, { language, names }: Voice): string {
  return names[task] ?? (language === "python" ? task : task.replace(/_./, (gap) => gap[1].toUpperCase()));
}

function truthIn(language: Language, truth: boolean): string {
  return language === "python" ? (truth ? "True" : "False") : String(truth);
}

/** What the exercise asks a function to return. */
export function dutyOf(task: Task, { language }: Voice): string {
  return task === "can_escape"
    ? `${truthIn(language, true)} if an exit can be reached from (0,0), and ${truthIn(language, false)} if not`
    : 'a list of the steps from (0,0) to an exit, such as ["east","south"]';
}

export function wordingOf({ example, cause, earlier, isUnsteady, growth }: Finding, voice: Voice): Wording {
  const { outcome } = example;
  const seen = outcome.kind === "returned" ? ofAnswer(example, outcome, voice) : ofStop(example, outcome);
  const [happened] = seen.paragraphs;
  if (cause) return told(cause.code, cause.headline, happened, cause.advice(example));
  if (earlier) {
    const usual =
      voice.language === "python"
        ? "a global variable, or a default argument such as visited=set()"
        : "a variable outside the function";
    return told(
      "keeps-state",
      "keeps state from an earlier call",
      `It gets this maze right as its first call, but not after a call of ${nameOf(earlier.task, voice)}. ${happened}`,
      `Something is left over from the last call, such as ${usual}. Make your sets and lists afresh in each call.`,
    );
  }
  if (isUnsteady) {
    const advice =
      "It did not fail like this when the maze was tried again alone. Its answer may depend on earlier calls, on chance or on the clock.";
    return told("unsteady", "does not always give the same answer", happened, advice);
  }
  if (!growth) return seen;
  const times = growth
    .map(({ size, ms }) => `${Number(ms.toPrecision(2))} ms for ${size}x${size}`)
    .join(", ");
  return told(
    "exponential",
    "takes exponential time in an open room",
    `${happened} Its time multiplies as the room grows: ${times}.`,
    "It searches the same cells again and again. Most often they are marked as visited too late: mark a cell when you add it to the queue, not when you take it off. And once a cell is marked, leave it marked.",
  );
}

function ofAnswer(attempt: Attempt, answer: Returned, voice: Voice): Wording {
  const { task, maze, symptom } = attempt;
  const route = routeOf(attempt);
  const returned = `It returned ${answer.text}`;
  const duty = `It must return ${dutyOf(task, voice)}.`;
  const truth = (value: boolean): string => truthIn(voice.language, value);
  if (symptom === "nothing") {
    const right = task === "can_escape" ? `, but the answer is ${truth(canEscape(maze))}` : "";
    const printing = answer.printed ? " Printing a value does not return it." : "";
    const advice = `Check that every way through the function ends in a return with a value.${printing}`;
    return told("returns-nothing", "returns nothing", `${returned}${right}.`, `${duty} ${advice}`);
  }
  if (symptom === "false-yes" || symptom === "false-no") {
    const headline = symptom === "false-yes" ? "finds a way out where there is none" : "misses a way out";
    return told("wrong-answer", headline, `${returned}, but ${factsOf(maze)}.`);
  }
  if (!route) {
    const wanted = task === "can_escape" ? `${truth(true)} or ${truth(false)}` : "a list";
    const type = answer.type === "str" ? "string" : answer.type;
    const headline = `returns ${/^[aeiou]/i.test(type) ? "an" : "a"} ${type}, not ${wanted}`;
    const hint = /^(Promise|coroutine)$/.test(type) ? " Do not make the function async." : "";
    return told("wrong-type", headline, `${returned}.`, duty + hint);
  }
  if (answer.odd !== undefined) {
    const word = answer.odd.slice(1, -1).trim().toLowerCase();
    const meant = DIRECTIONS.find((name) => word === name || word === name[0]);
    return told(
      "not-a-direction",
      meant ? `writes ${answer.odd} for '${meant}'` : "returns a step that is not a direction",
      `${returned}. Step ${route.length + 1} is ${answer.odd}.`,
      'Each step must be exactly "north", "east", "south" or "west": a whole word, in lower case.',
    );
  }
  if (route.length === 0)
    return told("bad-route", "returns an empty route", `${returned}, but ${factsOf(maze)}.`);
  const check = checkRoute(maze, route);
  if (check.valid) {
    return told(
      "not-shortest",
      "returns a route that is longer than it needs to be",
      `${returned}, which takes ${check.steps} steps. The shortest route takes ${check.shortest}.`,
      "This assignment asks for a shortest route. A breadth-first search finds one, because it visits the cells in order of their distance from the start.",
    );
  }
  const { reason, message } = check;
  const headline = reason === "not-at-exit" ? "does not end on an exit" : "walks into a wall";
  return told("bad-route", headline, `${returned}. ${message}`);
}

function factsOf(maze: Maze): string {
  if (!canEscape(maze)) return maze.exits.length > 0 ? "walls cut off every exit" : "this maze has no exit";
  const route = escapeRoute(maze);
  return `there is a way out: ${route.slice(0, 12).join(", ")}${route.length > 12 ? " and so on" : ""}`;
}

function ofStop({ maze, seconds }: Attempt, { kind, text, printed }: Stopped): Wording {
  const stuck = `Check that each turn of a loop brings it nearer to its end. ${VISIT_ONCE}`;
  switch (kind) {
    case "timeout": {
      const flood = printed && printed.length > FLOOD_LENGTH ? ", and it printed a flood of output" : "";
      const happened = `It was still running after ${Number(seconds.toPrecision(2))} s${flood}.`;
      if (isTiny(maze)) {
        return told(
          "endless-loop",
          "does not finish",
          happened,
          `On so small a maze, that is most likely an endless loop. ${stuck}`,
        );
      }
      return told(
        "too-slow",
        "takes too long",
        happened,
        `It may be stuck in a loop, pausing on purpose, or doing far more work than it needs to. ${VISIT_ONCE} A set is much quicker to search than a list.`,
      );
    }
    case "memory":
      return told(
        "out-of-memory",
        "runs out of memory",
        "It ran out of memory.",
        `Look for a list or a queue that keeps growing. ${VISIT_ONCE}`,
      );
    case "recursion":
      return isShallow(maze)
        ? told(
            "endless-recursion",
            "recurses without end",
            `It raised ${text}.`,
            `The maze has only ${cellCount(maze)} cells, so the calls must be going round in a circle. Mark a cell as visited before you recurse from it, and never go into a marked cell.`,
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
        "All that it needs is in its argument. Keep input() for the main section.",
      );
    case "exit":
      return told(
        "exits",
        "ends the whole program",
        "It called exit instead of returning.",
        "Use return to leave a function with its answer.",
      );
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
