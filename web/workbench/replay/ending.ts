// The last part of a replay: the returned route is walked, and the answer is judged.
import { whyNotAsked } from "../../../src/grade/assignment/mazes.js";
import type { Reply, Task } from "../../../src/grade/host.js";
import type { Voice } from "../../../src/grade/report/voice.js";
import { judgeReply } from "../../../src/grade/report/wording.js";
import { DIRECTIONS } from "../../../src/maze/direction.js";
import type { Maze } from "../../../src/maze/maze.js";
import { boardOf } from "../../shared/board.js";
import { count, figure } from "../../shared/numbers.js";
import type { Scene } from "../../shared/stage/scene.js";
import type { Status } from "../../shared/status.js";
import { statusOfStop } from "../running/stops.js";
import { walkFrom } from "./walks.js";

export interface Ending {
  /** How many steps it adds to the replay. The last is the verdict. */
  length: number;
  at(step: number): { status: Status; scene: Scene };
}

export function endingOf(maze: Maze, task: Task, reply: Reply, seconds: number, voice: Voice): Ending {
  const only = (status: Status): Ending => ({ length: 1, at: () => ({ status, scene: {} }) });
  const excuse = whyNotAsked(task, maze, voice.assignment);
  const unasked = excuse ? ` The grader never uses such a maze. ${excuse}` : "";
  if (reply.kind !== "returned") {
    const status = statusOfStop(reply, seconds);
    return only({ ...status, detail: status.detail + unasked });
  }
  const returned = `It returned ${reply.text}.`;
  const { isRight, sentence, route = [] } = judgeReply(task, maze, reply, voice);
  const out = { title: "Out!", detail: `The route reaches the exit in ${count(route.length, "step")}.` };
  const verdict: Status = isRight
    ? { ...(route.length > 0 ? out : { title: "Right", detail: sentence }), tone: "good" }
    : excuse
      ? { title: "No verdict", detail: returned + unasked }
      : { title: route.length > 0 ? "The route fails" : "Wrong answer", detail: sentence, tone: "bad" };
  if (route.length === 0) return only(verdict);

  const board = boardOf(maze);
  const sides = route.map((direction) => DIRECTIONS.indexOf(direction));
  const { cells, wall } = walkFrom(board, board.start, sides);
  return {
    length: cells.length + 1,
    at(step) {
      const path = cells.slice(0, step + 1);
      const scene = { path, token: path.at(-1) };
      if (step === cells.length) return { status: verdict, scene: { ...scene, fault: wall } };
      const detail =
        step === 0 ? returned : `Step ${figure(step)} of ${figure(route.length)} goes ${route[step - 1]}.`;
      return { status: { title: "Walking the route that it returned", detail }, scene };
    },
  };
}
