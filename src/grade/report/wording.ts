// What a learner is told about a finding. It states what happened, and names a cause only if that was proved.
import { canEscape, escapeRoute } from "../../exercise.js";
import { type Cell, cellName, DIRECTIONS, type Direction, move } from "../../maze/direction.js";
import type { Maze } from "../../maze/maze.js";
import { checkRoute } from "../../route/check.js";
import { routeToCells } from "../../route/convert.js";
import { type Asked, askedOf, isCount } from "../assignment/assignment.js";
import { literalOf } from "../assignment/spelling.js";
import type { Finding } from "../diagnosis/finding.js";
import type { Trail } from "../diagnosis/trail.js";
import type { Returned, Task } from "../host.js";
import { type Attempt, isEmptyRoute, rightCount, routeOf, symptomOf } from "../judge/attempt.js";
import { ofStop } from "./stops.js";
import { dutyOf, nameOf, told, type Voice, type Wording } from "./voice.js";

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
  const seen =
    outcome.kind === "returned"
      ? ofAnswer(example, outcome, voice, finding.isMiss)
      : ofStop(example, outcome, voice.language);
  const [happened] = seen.paragraphs;
  if (cause) {
    const { code, headline, advice } = cause;
    return told(code, headline, happened, typeof advice === "string" ? advice : advice(example));
  }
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

/** The verdict on one answer, in a sentence or two. */
export function judgeReply(
  task: Task,
  maze: Maze,
  outcome: Returned,
  voice: Voice,
): { isRight: boolean; sentence: string; route?: Direction[] } {
  const attempt = {
    task,
    maze,
    outcome,
    seconds: 0,
    symptom: symptomOf({ task, maze }, outcome, voice.assignment),
  };
  const sentence = attempt.symptom
    ? ofAnswer(attempt, outcome, voice).paragraphs[0]
    : `It returned ${outcome.text}, and ${canEscape(maze) ? "there is a way out" : "there is no way out"}.`;
  return { isRight: !attempt.symptom, sentence, route: routeOf(attempt) };
}

function ofAnswer(example: Attempt, answer: Returned, voice: Voice, isMiss = false): Wording {
  const { task, maze, symptom } = example;
  const asked = askedOf(voice.assignment, task);
  const returned = `It returned ${answer.text}`;
  const butFacts = `${returned}, but ${truthAbout(maze, asked)}.`;
  const duty = `It must return ${dutyOf(task, voice)}.`;
  const truth = (value: boolean): string => literalOf(value, voice.language);
  if (isMiss || symptom === "false-no") return told("wrong-answer", "misses a way out", butFacts);
  if (symptom === "false-yes" || symptom === "wrong-none") {
    const right =
      asked.none === undefined ? "" : `, so the answer is ${literalOf(asked.none, voice.language)}`;
    const happened = `${returned}, but ${truthAbout(maze, asked)}${right}.`;
    return symptom === "false-yes"
      ? told("wrong-answer", "finds a way out where there is none", happened)
      : told("wrong-none", "returns the wrong value when there is no route", happened, duty);
  }
  if (symptom === "nothing") {
    const right = asked.returns === "boolean" ? `, but the answer is ${truth(canEscape(maze))}` : "";
    const printing = answer.printed ? " Printing a value does not return it." : "";
    const advice = `Check that every way through the function ends in a return with a value.${printing}`;
    return told("returns-nothing", "returns nothing", `${returned}${right}.`, `${duty} ${advice}`);
  }
  if (symptom === "wrong-type") {
    const wanted =
      asked.returns === "boolean"
        ? `${truth(true)} or ${truth(false)}`
        : isCount(asked)
          ? "a whole number"
          : "a list";
    const type = answer.type === "str" ? "string" : answer.type;
    const headline = `returns ${/^[aeiou]/i.test(type) ? "an" : "a"} ${type}, not ${wanted}`;
    const hint = TYPE_HINTS.find(([pattern]) => pattern.test(type))?.[1];
    return told("wrong-type", headline, `${returned}.`, hint ? `${duty} ${hint}` : duty);
  }
  if (symptom === "wrong-count") {
    const right = rightCount(asked, maze);
    const headline = `gives a count that is too ${Number(answer.count) > right ? "high" : "low"}`;
    return told(
      "wrong-count",
      headline,
      `${returned}, but the answer is ${right}: ${truthAbout(maze, asked)}.`,
      duty,
    );
  }
  if (isEmptyRoute(example)) return told("bad-route", "returns an empty route", butFacts);
  return ofRoute(example, answer, voice);
}

function ofRoute(example: Attempt, answer: Returned, voice: Voice): Wording {
  const { task, maze } = example;
  const { directions } = askedOf(voice.assignment, task);
  const { cells, odd } = answer;
  const route = routeOf(example) as Direction[];
  const returned = `It returned ${answer.text}`;
  if (odd !== undefined && cells) {
    const duty = `It must return ${dutyOf(task, voice)}.`;
    return told(
      "wrong-type",
      "returns an item that is not a cell",
      `${returned}. Item ${cells.length + 1} is ${odd}.`,
      duty,
    );
  }
  if (odd !== undefined) {
    const word = odd.slice(1, -1).trim().toLowerCase();
    const meant = directions.find((name) => [name.toLowerCase(), name[0].toLowerCase()].includes(word));
    const [north, east, south, west] = directions.map((name) => JSON.stringify(name));
    const spelling =
      String(directions) === String(DIRECTIONS)
        ? ": a whole word, in lower case"
        : ", for north, east, south and west";
    return told(
      "not-a-direction",
      meant ? `writes ${odd} for '${meant}'` : "returns a step that is not a direction",
      `${returned}. Step ${route.length + 1} is ${odd}.`,
      `Each step must be exactly ${north}, ${east}, ${south} or ${west}${spelling}.`,
    );
  }
  const nameAt = (at: number): string => `(${cells?.[at]})`;
  const start = cellName(maze.start as Cell);
  if (cells && nameAt(0) !== start)
    return told(
      "bad-route",
      "does not begin at the start",
      `${returned}. It begins at ${nameAt(0)}, but the start is ${start}.`,
    );
  const check = checkRoute(maze, route);
  if (cells && route.length + 1 < cells.length && (check.valid || check.reason === "not-at-exit")) {
    const jump = `After ${nameAt(route.length)} comes ${nameAt(route.length + 1)}, which is not one step north, east, south or west of it.`;
    return told("bad-route", "returns cells that do not join up", `${returned}. ${jump}`);
  }
  if (check.valid) {
    return told(
      "not-shortest",
      "returns a route that is longer than it needs to be",
      `${returned}, which takes ${check.steps} steps. The shortest route takes ${check.shortest}.`,
      "This assignment asks for a shortest route. A breadth-first search finds one, because it visits the cells in order of their distance from the start.",
    );
  }
  const { reason, message, index } = check;
  const own = directions[DIRECTIONS.indexOf(route[index])];
  const happened =
    own === route[index] ? message : message.replace(" goes ", `, ${JSON.stringify(own)}, goes `);
  return told(
    "bad-route",
    reason === "not-at-exit" ? "does not end on an exit" : "walks into a wall",
    `${returned}. ${happened}`,
  );
}

function truthAbout(maze: Maze, { returns, directions }: Asked): string {
  if (!canEscape(maze)) return maze.exits.length > 0 ? "walls cut off every exit" : "this maze has no exit";
  const route = escapeRoute(maze);
  if (route.length === 0) return "the start is already an exit";
  const isOfCells = returns === "cells" || returns === "cell-count";
  const items = isOfCells
    ? routeToCells(route, maze.start as Cell).map(cellName)
    : route.map((step) => directions[DIRECTIONS.indexOf(step)]);
  const way =
    returns === "steps" || returns === "cell-count" ? "a shortest way out is" : "there is a way out:";
  return `${way} ${items.slice(0, 12).join(", ")}${items.length > 12 ? " and so on" : ""}`;
}

function ofTrail(trail: Trail): string {
  if ("sawExit" in trail) {
    return `It did look at the exit at ${cellName(trail.sawExit)}. Check what it does on finding an exit, and that this result is passed all the way back to the caller.`;
  }
  const { door } = trail.gaveUp;
  return `The door ${door.direction} from ${cellName(door)} is open, but it never looked at ${cellName(move(door, door.direction))} on the other side. Find out why the search does not take that step.`;
}
