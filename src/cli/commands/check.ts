import { statSync } from "node:fs";
import type { Command } from "commander";
import type { OpenedMaze } from "../../formats/read.js";
import { cleanText, decodeText } from "../../formats/shared/decode.js";
import { type Cell, cellName, DIRECTIONS, type Direction } from "../../maze/direction.js";
import { MazeError } from "../../maze/error.js";
import { readBytes } from "../../node/read-bytes.js";
import { checkRoute } from "../../route/check.js";
import { isMoves, parseAnyRoute } from "../../route/parse-any.js";
import { examples, oneOf } from "../arguments.js";
import { addReadFlags, forEachMaze, type ReadFlags } from "../maze-input.js";
import { printMaze } from "../print-maze.js";
import { count, print, printJson, printNote, setStatus } from "../terminal.js";

export function addCheck(program: Command): void {
  const command = program
    .command("check")
    .description("walk a route, and say whether it leads out")
    .argument("<file>", "a maze file in any format; - is standard input")
    .argument(
      "[route...]",
      "words, letters, runs, cells, moves or a list; or a file that holds them (default: standard input)",
    )
    .addOption(
      oneOf("--heading <direction>", "which way you face at the start, for a route of moves", DIRECTIONS),
    )
    .option("--json", "print the result as a line of JSON");
  addReadFlags(command)
    .addHelpText(
      "after",
      examples(
        "wayout check maze.txt EESS",
        "wayout check maze.txt 2 east, 2 south",
        "python3 pathfinder.py | wayout check pathfinder.py",
      ),
    )
    .action(run);
}

async function run(
  file: string,
  words: string[],
  flags: ReadFlags & { json?: boolean; heading?: Direction },
): Promise<void> {
  const given = words.join(" ") || (words.length > 0 ? "" : "-");
  if (given === "-" && (file === "-" || (words.length === 0 && process.stdin.isTTY))) {
    throw new MazeError("bad-option", "Give the route after the maze, as in: wayout check maze.txt EESS");
  }
  const check = async (_: string, opened: OpenedMaze): Promise<void> => {
    const text = withoutDrawing(await routeTextFrom(given));
    if (isMoves(text) && !flags.heading) printNote("No --heading is given: the moves start facing north.");
    const route = parseAnyRoute(text, opened.maze.start as Cell, flags.heading ?? "north");
    const result = checkRoute(opened.maze, route);
    setStatus(result.valid ? 0 : 1);
    if (flags.json) return printJson({ file, ...result });
    if (result.valid) {
      const against =
        result.steps === result.shortest
          ? "No route is shorter"
          : `The shortest route takes ${count(result.shortest, "step")}`;
      await print(
        `Right: ${count(result.steps, "step")} to the exit at ${cellName(result.exit)}. ${against}.\n`,
      );
    } else {
      await print(`Wrong: ${result.message}\n`);
    }
    await printMaze(opened.maze, { route });
  };
  await forEachMaze([file], flags, check, { ends: "needed" });
}

/** Of all that `wayout solve` prints, the route is the last line. */
function withoutDrawing(text: string): string {
  if (text.startsWith("Escaped in 0 steps")) return "[]";
  return text.startsWith("Escaped in ") ? text.slice(text.trimEnd().lastIndexOf("\n") + 1) : text;
}

async function routeTextFrom(given: string): Promise<string> {
  if (given !== "-" && !isFile(given)) {
    if (/^[^\s[]*(\/|\.\w+$)/.test(given))
      throw new MazeError("io", `Cannot read the route ${given}: there is no such file.`);
    return given;
  }
  if (/^[nesw]+$/i.test(given)) printNote(`Read the route from the file named ${given}.`);
  return cleanText(decodeText(await readBytes(given)));
}

function isFile(path: string): boolean {
  try {
    return !statSync(path).isDirectory();
  } catch {
    return false;
  }
}
