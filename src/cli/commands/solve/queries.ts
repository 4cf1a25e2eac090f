// `wayout solve --queries`: many pairs on one maze, through the router.
import { readQueries } from "../../../formats/kinds/queries.js";
import type { Direction } from "../../../maze/direction.js";
import { MazeError } from "../../../maze/error.js";
import type { Maze } from "../../../maze/maze.js";
import { readBytes } from "../../../node/read-bytes.js";
import { prepare } from "../../../search/router/prepare.js";
import { showPhase, showProgress } from "../../progress.js";
import { print, printableName, setStatus } from "../../terminal.js";
import { type RouteStyle, routeText } from "./route-text.js";

/** Prints CSV, or a line of JSON for each query. Routes are long, so they are given only in a `route` style. */
export async function answerQueries(
  maze: Maze,
  file: string,
  flags: { json?: boolean; route?: RouteStyle; heading?: Direction },
): Promise<void> {
  const bytes = await readBytes(file);
  const queries = await readQueries(bytes, maze).catch((error: unknown) => {
    throw error instanceof MazeError
      ? new MazeError(error.code, `In ${printableName(file)}: ${error.problem}`, error)
      : error;
  });
  showPhase("Preparing", maze.rows * maze.cols);
  const router = prepare(maze);
  const { json, route: style, heading = "north" } = flags;

  function* answers(): Generator<string> {
    if (!json) yield `from_row,from_col,to_row,to_col,steps${style ? ",route" : ""}\n`;
    let done = 0;
    for (const { from, to } of queries) {
      showProgress(done++, queries.length);
      const route = style && router.route(from, to);
      const steps = route ? route.length : router.distance(from, to);
      const line = style && route ? [...routeText(route, style, from, heading)].join("") : undefined;
      if (steps === null) setStatus(1);
      yield json
        ? `${JSON.stringify({ from, to, steps, routeText: line })}\n`
        : `${[from.row, from.col, to.row, to.col, steps].join()}${style ? `,"${line ?? ""}"` : ""}\n`;
    }
  }
  await print(answers());
}
