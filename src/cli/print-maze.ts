import { type Overlay, sceneOf } from "../draw/scene.js";
import { cellWidthsFor, drawingWidth, sceneLines } from "../draw/text.js";
import type { Maze } from "../maze/maze.js";
import { outputWidth, print, printNote, useColor } from "./terminal.js";

/** Prints the maze, with narrower cells if need be, or else a note that it does not fit. */
export async function printMaze(maze: Maze, overlay: Overlay): Promise<void> {
  const room = outputWidth();
  // No cell is narrower than a character, and working out the scene of a huge maze takes a while.
  const scene = maze.cols <= room ? sceneOf(maze, overlay) : undefined;
  const cellWidth = scene && cellWidthsFor(scene).find((width) => drawingWidth(scene, width) <= room);
  if (!scene || !cellWidth) {
    printNote(
      `The maze is too wide to draw in ${room} columns. To see it, use: wayout solve FILE -o maze.png`,
    );
    return;
  }
  await print(withLineEnds(sceneLines(scene, cellWidth, useColor())));
}

function* withLineEnds(lines: Iterable<string>): Generator<string> {
  for (const line of lines) yield `${line}\n`;
}
