// A run and its steps, in words. Cells are named as the mouse's program names them: (x,y) from the bottom left.
import { isStopped, type Result, timesPar } from "../../src/mouse/result.js";
import type { Ray } from "../../src/mouse/simulate.js";
import { advanced, type Place, type Pose } from "../../src/mouse/world.js";
import { count } from "../shared/numbers.js";
import { falseWallOf, overshootsGoal, type Step } from "./run.js";

const HEADINGS = ["north", "north-east", "east", "south-east", "south", "south-west", "west", "north-west"];

export function verdictOf(result: Result): string {
  if (!result.escapable) return "No route leads to the goal";
  if (!result.reached) return "Missed the goal";
  return isStopped(result) ? "Reached the goal, but was stopped by a limit" : "Reached the goal";
}

/** For the list of mazes. Only a final score is compared with par. */
export function outcomeOf(result: Result): string {
  const ratio = timesPar(result);
  return ratio > 0 ? `${ratio.toFixed(2)} times par` : verdictOf(result).toLowerCase();
}

export function describeStep(step: Step): string {
  const falseWall = falseWallOf(step);
  const sentences = [
    describeCommand(step.command, step.state.pose),
    overshootsGoal(step) && "It passes through the goal, but only stopping there counts.",
    falseWall && `It draws a wall on ${placeName(falseWall)}, where there is none.`,
  ];
  return sentences.filter(Boolean).join(" ");
}

function describeCommand(command: Step["command"], pose: Pose): string {
  const here = placeName(pose);
  const facing = HEADINGS[pose.heading];
  if (!command) return `The mouse starts in ${here}, facing ${facing}.`;
  const { line, reply, action } = command;
  switch (action.kind) {
    case "look":
      return `From ${here} it looks ${HEADINGS[action.from.heading]}, and finds ${action.isBlocked ? obstacleOf(action) : "the way open"}.`;
    case "move":
      if (reply === "ack") return `It moves ${distanceOf(action)} ${facing}, to ${here}.`;
      if (!action.isBlocked)
        return "It asks for a distance that is not a whole number from 1 up, which counts as a crash.";
      return `It crashes into ${obstacleOf(action)} to the ${facing} of ${here}.`;
    case "turn":
      return `At ${here} it turns to face ${facing}.`;
    case "reset":
      return `It is put back in ${here}. Its next run pays a penalty.`;
    default:
      return `At ${here} it asks ${line.trim()}, and is told ${reply}.`;
  }
}

function placeName({ x, y }: Place): string {
  const cell = `(${x >> 1},${y >> 1})`;
  if (x % 2 === 0) return `the west edge of ${cell}`;
  return y % 2 === 0 ? `the south edge of ${cell}` : cell;
}

function obstacleOf({ from, halfSteps }: Ray): string {
  const { x, y } = advanced(from, halfSteps + 1);
  return x % 2 === 0 && y % 2 === 0 ? "a post" : "a wall";
}

function distanceOf({ from, halfSteps }: Ray): string {
  const isWholeCells = from.heading % 2 === 0 && halfSteps % 2 === 0;
  return isWholeCells ? count(halfSteps / 2, "cell") : count(halfSteps, "half step");
}
