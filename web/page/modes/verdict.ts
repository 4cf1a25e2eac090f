import { cellName } from "../../shared/board.js";
import { count } from "../../shared/numbers.js";
import { SHADE } from "../../shared/stage/scene.js";
import { missingEnds, type View } from "../app.js";
import type { Solved } from "../worker/snapshot.js";

export const comparedWith = (shortest: number, steps: number): string =>
  steps === shortest ? "No route is shorter." : `The shortest route takes ${count(shortest, "step")}.`;

/** A maze's answer: a shortest route, or else all that can be reached. */
export function verdictOn({ board, answer }: Solved): View {
  const missing = missingEnds(board);
  if (answer.kind === "no-start") return { status: missing as View["status"] };
  if (answer.kind === "route") {
    const { steps, path } = answer;
    const detail = `A shortest route runs from ${cellName(board, board.start)} to ${cellName(board, path[steps])}.`;
    return {
      status: { title: `A way out in ${count(steps, "step")}`, detail, tone: "good" },
      scene: { path },
    };
  }
  const { steps } = answer.reachable;
  const detail = `The start reaches ${count(answer.reachableCount, "cell")}, shaded here, but no exit.`;
  return {
    status: missing ?? { title: "No escape", detail, tone: "bad" },
    scene: {
      shade: (at) => (steps[at] < 0 ? SHADE.none : SHADE.visited),
      mark: (at) => (steps[at] < 0 ? undefined : "dot"),
    },
  };
}
