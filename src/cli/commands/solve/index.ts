import { type Command, Option } from "commander";
import type { Overlay } from "../../../draw/scene.js";
import type { OpenedMaze } from "../../../formats/read.js";
import { type Cell, DIRECTIONS, type Direction } from "../../../maze/direction.js";
import { distances } from "../../../search/distances.js";
import { solve } from "../../../search/solve.js";
import { answerFields, verdict } from "../../answer.js";
import { examples, oneOf, parseNumber } from "../../arguments.js";
import { addReadFlags, forEachMaze, type ReadFlags } from "../../maze-input.js";
import { printMaze } from "../../print-maze.js";
import { showPhase } from "../../progress.js";
import { print, printableName, printJson, printNote, setStatus } from "../../terminal.js";
import { checkPictureName, savePicture } from "./picture.js";
import { ROUTE_STYLES, type RouteStyle, routeText } from "./route-text.js";

interface Flags extends ReadFlags {
  json?: boolean;
  output?: string;
  route?: RouteStyle;
  quiet?: boolean;
  turnCost?: number;
  heading?: Direction;
  distances?: boolean;
  queries?: string;
}

export function addSolve(program: Command): void {
  const command = program
    .command("solve")
    .description("find the shortest way out of each maze")
    .argument("<files...>", "maze files in any format; - is standard input")
    .option("--json", "print a line of JSON for each file")
    .option("-o, --output <file>", "draw the route into an .svg or .png file")
    .addOption(
      oneOf("--route <style>", "how to write the route; moves are forward, left and right", ROUTE_STYLES),
    )
    .addOption(new Option("-q, --quiet", "print only the route, a line for each file").conflicts("json"))
    .option(
      "--turn-cost <cost>",
      "find the cheapest route, where a step costs 1 and a quarter turn costs this much",
      parseNumber,
    )
    .addOption(oneOf("--heading <direction>", "which way you face at the start", DIRECTIONS))
    .option("--distances", "draw each cell's distance to the nearest exit")
    .addOption(
      new Option(
        "--queries <file>",
        "find the distance for each pair of cells in a MovingAI scenario or a CSV",
      ).conflicts(["output", "quiet", "turnCost", "distances", "start", "exit"]),
    );
  addReadFlags(command)
    .addHelpText(
      "after",
      examples(
        "wayout solve maze.txt",
        "wayout solve --json mazes/*",
        "wayout solve screenshot.png -o solved.png",
        "wayout solve level.map --start 1,1 --exit 40,62",
        "wayout solve contest.maz --turn-cost 1000 --heading north --route moves",
      ),
    )
    .action(run);
}

async function run(files: string[], flags: Flags): Promise<void> {
  const { output } = flags;
  if (output !== undefined) checkPictureName(output, files);
  if (flags.route === "moves" && !flags.heading)
    printNote("No --heading is given: the moves start facing north.");
  const answer = async (file: string, opened: OpenedMaze): Promise<void> => {
    if (flags.queries !== undefined)
      return (await import("./queries.js")).answerQueries(opened.maze, flags.queries, flags);
    const { maze, format } = opened;
    const { rows, cols } = maze;
    const start = maze.start as Cell;
    showPhase("Solving", rows * cols);
    const facing = flags.heading ?? "north";
    const heading = flags.route === "moves" ? facing : flags.heading;
    const solution = solve(maze, flags.turnCost === undefined ? {} : { turnCost: flags.turnCost, heading });
    setStatus(solution.escapable ? 0 : 1);
    const text = solution.escapable ? routeText(solution.route, flags.route ?? "words", start, facing) : [];
    const overlay = (): Overlay => ({
      ...(solution.escapable ? { route: solution.route } : { reachable: !flags.distances }),
      distances: flags.distances ? distances(maze) : undefined,
    });

    if (output !== undefined) await savePicture(output, opened, overlay(), verdict(maze, solution));
    if (flags.json) {
      const line = flags.route && solution.escapable ? [...text].join("") : undefined;
      return printJson({ file, format, rows, cols, start, ...answerFields(solution), routeText: line });
    }
    const name = files.length > 1 ? `${printableName(file)}: ` : "";
    if (flags.quiet) {
      await print(name);
      await print(solution.escapable ? text : "no escape");
      return print("\n");
    }
    await print(`${name}${verdict(maze, solution)}\n`);
    if (output === undefined) await printMaze(maze, overlay());
    if (solution.escapable && solution.steps > 0) {
      await print(text);
      await print("\n");
    }
    if (files.length > 1) await print("\n");
  };
  await forEachMaze(files, flags, answer, { ends: flags.queries === undefined ? "needed" : "unused" });
}
