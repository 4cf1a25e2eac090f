import type { Command } from "commander";
import { cellName } from "../../maze/direction.js";
import { type MazeInfo, mazeInfo } from "../../search/measure.js";
import { examples } from "../arguments.js";
import { addReadFlags, forEachMaze, type ReadFlags } from "../maze-input.js";
import { showPhase } from "../progress.js";
import { count, print, printableName, printJson } from "../terminal.js";

const EXITS_LISTED = 8;

export function addInfo(program: Command): void {
  const command = program
    .command("info")
    .description("measure each maze: exits, regions, dead ends, loops and its shortest route")
    .argument("<files...>", "maze files in any format; - is standard input")
    .option("--json", "print a line of JSON for each file");
  addReadFlags(command)
    .addHelpText("after", examples("wayout info maze.txt", "wayout info --json mazes/*"))
    .action(run);
}

function run(files: string[], flags: ReadFlags & { json?: boolean }): Promise<void> {
  return forEachMaze(files, flags, (file, { maze, format }) => {
    showPhase("Measuring", maze.rows * maze.cols);
    const info = mazeInfo(maze);
    if (flags.json) return printJson({ file, format, ...info });
    const lines = Object.entries(describe(info)).map(([name, value]) => `  ${name.padEnd(11)}${value}\n`);
    return print([`${printableName(file)} (${format})\n`, ...lines]);
  });
}

function describe(info: MazeInfo): Record<string, string | number> {
  const { start, exits, shortest } = info;
  const listed = exits
    .slice(0, EXITS_LISTED)
    .map((exit) => cellName(exit) + (start && !exit.reachable ? " cut off" : ""));
  if (exits.length > EXITS_LISTED) listed.push(`and ${exits.length - EXITS_LISTED} more`);
  const reachable = start
    ? `; ${exits.filter((exit) => exit.reachable).length} of ${exits.length} can be reached`
    : "";
  const uniqueness = shortest?.unique
    ? "and no other route is as short"
    : "not unique: other routes are as short";
  return {
    size: `${count(info.rows, "row")}, ${count(info.cols, "column")}, ${count(info.floorCells, "floor cell")}`,
    start: start ? cellName(start) : "none",
    exits: exits.length > 0 ? listed.join(", ") + reachable : "none",
    regions: info.regions,
    "dead ends": info.deadEnds,
    junctions: info.junctions,
    loops: info.loops,
    route: shortest
      ? `${count(shortest.steps, "step")}, ${count(shortest.turns, "turn")}, ${uniqueness}`
      : "none",
  };
}
