// The last part of a replay: the returned route is walked, and the answer is judged.
import { EXERCISE } from "../../../src/grade/assignment/assignment.js";
import { mayAsk } from "../../../src/grade/assignment/mazes.js";
import type { Reply, Task } from "../../../src/grade/host.js";
import { isEscapable } from "../../../src/grade/judge/facts.js";
import { DIRECTIONS } from "../../../src/maze/direction.js";
import type { Maze } from "../../../src/maze/maze.js";
import { checkRoute } from "../../../src/route/check.js";
import { boardOf } from "../../shared/board.js";
import { count, figure } from "../../shared/dom.js";
import type { Scene } from "../../shared/stage/scene.js";
import type { Status } from "../../shared/status.js";
import { statusOfStop } from "../status.js";
import { walkFrom } from "./walks.js";

export interface Ending {
  /** How many steps it adds to the replay. The last is the verdict. */
  length: number;
  at(step: number): { status: Status; scene: Scene };
}

export function endingOf(maze: Maze, task: Task, reply: Reply, seconds: number): Ending {
  const only = (status: Status): Ending => ({ length: 1, at: () => ({ status, scene: {} }) });
  if (reply.kind !== "returned") return only(statusOfStop(reply, seconds));
  const returned = `It returned ${reply.text}`;
  if (task === "can_escape") {
    const fact = isEscapable(maze) ? "there is a way out" : "there is no way out";
    if (reply.truth === isEscapable(maze))
      return only({ title: "Right", detail: `${returned}, and ${fact}.`, tone: "good" });
    const detail =
      reply.truth === undefined
        ? `${returned}, which is neither true nor false.`
        : `${returned}, but ${fact}.`;
    return only({ title: "Wrong answer", detail, tone: "bad" });
  }
  const excuse = mayAsk(task, maze, EXERCISE)
    ? ""
    : " The grader never asks for a route on this maze, since it has no exit or one that cannot be reached.";
  const wrong = (title: string, detail: string): Status => ({
    title,
    detail: detail + excuse,
    tone: excuse ? undefined : "bad",
  });
  if (reply.steps === undefined) return only(wrong("No route", `${returned}, and not a list of steps.`));

  const sides = Array.from(reply.steps, (initial) => "nesw".indexOf(initial));
  const route = sides.map((side) => DIRECTIONS[side]);
  const board = boardOf(maze);
  const { cells, wall } = walkFrom(board, board.start, sides);
  const check = checkRoute(maze, route);
  const verdict: Status =
    reply.odd !== undefined && !wall
      ? wrong("The route fails", `Step ${route.length + 1} is ${reply.odd}, which is not a direction.`)
      : check.valid
        ? {
            title: "Out!",
            detail: `The route reaches the exit in ${count(check.steps, "step")}.`,
            tone: "good",
          }
        : wrong("The route fails", check.message);
  return {
    length: cells.length + 1,
    at(step) {
      const path = cells.slice(0, step + 1);
      const scene = { path, token: path.at(-1) };
      if (step === cells.length) return { status: verdict, scene: { ...scene, fault: wall } };
      const detail =
        step === 0
          ? `${returned}.`
          : `Step ${figure(step)} of ${figure(route.length)} goes ${route[step - 1]}.`;
      return { status: { title: "Walking the route that it returned", detail }, scene };
    },
  };
}
