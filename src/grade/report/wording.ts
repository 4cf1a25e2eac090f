// What a learner is told about a finding. It states what happened, and names a cause only if that was proved.
import { canEscape, escapeRoute } from "../../exercise.js";
import { cellName, DIRECTIONS, move } from "../../maze/direction.js";
import type { Maze } from "../../maze/maze.js";
import { checkRoute } from "../../route/check.js";
import type { Returned } from "../host.js";
import { routeOf } from "../judge/attempt.js";
import type { Finding } from "../judge/finding.js";
import type { Trail } from "../judge/trail.js";
import { ofStop } from "./stops.js";
import { dutyOf, nameOf, told, truthIn, type Voice, type Wording } from "./voice.js";

const TYPE_HINTS: readonly [RegExp, string][] = [
  [/^(Promise|coroutine)$/, "Do not make the function async."],
  [
    /^numpy\.bool/,
    "NumPy has a boolean type of its own, which only looks like Python's. Return bool(...) of it.",
  ],
  [/^numpy\.ndarray/, "Use its tolist() to turn a NumPy array into a list."],
  [/^(generator|map|reversed|.*iterator)$/, "Wrap it in list(...) to make a list."],
];

export function wordingOf(finding: Finding, voice: Voice): Wording {
  const { example, cause, earlier, isUnsteady, growth, trail } = finding;
  const { outcome } = example;
  const seen = outcome.kind === "returned" ? ofAnswer(finding, outcome, voice) : ofStop(example, outcome);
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
      `Something is left over from the last call, such as ${usual}. Make your sets and lists inside the function, so that each call gets new ones.`,
    );
  }
  if (isUnsteady) {
    const advice =
      "It did not fail like this when the maze was tried again alone. Its answer may depend on earlier calls, on chance or on the clock.";
    return told("unsteady", "does not always give the same answer", happened, advice);
  }
  if (trail) return { ...seen, paragraphs: seen.paragraphs.toSpliced(1, 0, ofTrail(trail)) };
  if (!growth) return seen;
  const counts = growth.map(({ size, reads }) => `${reads} times at ${size}x${size}`).join(", ");
  return told(
    "exponential",
    "takes exponential time in an open room",
    `${happened} Its work multiplies as a room grows. It reads the cells ${counts}.`,
    "It searches the same cells again and again. Either they are marked as visited too late, or the marks are taken off or not shared. Mark a cell when you add it to the queue, not when you take it off, and once a cell is marked, leave it marked.",
  );
}

function ofAnswer({ example, isMiss }: Finding, answer: Returned, voice: Voice): Wording {
  const { task, maze, symptom } = example;
  const route = routeOf(example);
  const returned = `It returned ${answer.text}`;
  const duty = `It must return ${dutyOf(task, voice)}.`;
  const truth = (value: boolean): string => truthIn(voice.language, value);
  if (isMiss) return told("wrong-answer", "misses a way out", `${returned}, but ${factsOf(maze)}.`);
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
    const hint = TYPE_HINTS.find(([pattern]) => pattern.test(type))?.[1];
    return told("wrong-type", headline, `${returned}.`, hint ? `${duty} ${hint}` : duty);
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

function ofTrail(trail: Trail): string {
  if ("sawExit" in trail) {
    return `It did look at the exit at ${cellName(trail.sawExit)}. Check what it does on finding an exit, and that this result is passed all the way back to the caller.`;
  }
  const { door } = trail.gaveUp;
  return `The door ${door.direction} from ${cellName(door)} is open, but it never looked at ${cellName(move(door, door.direction))} on the other side. Find out why the search does not take that step.`;
}
