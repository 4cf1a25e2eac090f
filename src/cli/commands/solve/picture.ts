// `wayout solve -o`: the answer as a picture.
import type { Overlay } from "../../../draw/scene.js";
import { decodePicture } from "../../../formats/kinds/picture/index.js";
import type { OpenedMaze } from "../../../formats/read.js";
import { MazeError } from "../../../maze/error.js";
import { checkOutput } from "../../../node/keep-solutions.js";
import { writeSafely } from "../../../node/write-safely.js";
import { showPhase } from "../../progress.js";

export function checkPictureName(output: string, files: readonly string[]): void {
  if (files.length > 1)
    throw new MazeError("bad-option", `-o holds one picture, and ${files.length} mazes are given. Give one.`);
  if (!/\.(svg|png)$/i.test(output)) {
    throw new MazeError(
      "bad-option",
      `The name ${output} must end in .svg or .png. For other formats, use wayout convert.`,
    );
  }
  checkOutput(output, files);
}

/** A maze that came as a picture gets its route painted on that picture, if the output is a PNG. */
export async function savePicture(
  output: string,
  { maze, picture }: OpenedMaze,
  overlay: Overlay,
  title: string,
): Promise<void> {
  showPhase("Drawing", maze.rows * maze.cols);
  const { drawPng, drawSvg } = await import("../../../draw/index.js");
  if (/\.svg$/i.test(output)) return writeSafely(output, drawSvg(maze, { ...overlay, title }));
  const { route, distances } = overlay;
  if (!picture || !route || distances) return writeSafely(output, await drawPng(maze, overlay));
  const { drawRouteOver } = await import("../../../draw/over-picture.js");
  const original = await decodePicture(picture.file);
  return writeSafely(output, await drawRouteOver(original, picture.placement, maze, route));
}
