import { drawPng, drawSvg, drawText, type Overlay } from "../../../src/draw/index.js";
import { writeMaze } from "../../../src/formats/index.js";
import { type Maze, solve } from "../../../src/index.js";
import { boardOf } from "../../shared/board.js";
import type { Version } from "../../shared/editor/history.js";
import { fileNameFor } from "./file-name.js";
import type { About } from "./snapshot.js";

export interface Export {
  file: Blob;
  fileName: string;
  /** What the format changed or could not hold. */
  notes: string[];
}

type Writer = (
  maze: Maze,
  overlay: Overlay,
  onNote: (note: string) => void,
) => string | Promise<string | Uint8Array>;

const SVG = "image/svg+xml";

/** By file extension. */
const KINDS = {
  svg: { type: SVG, write: (maze, overlay) => drawSvg(maze, overlay) },
  png: { type: "image/png", write: (maze, overlay) => drawPng(maze, overlay) },
  txt: {
    type: "text/plain",
    write: (maze, overlay, onNote) =>
      overlay.route
        ? drawText(maze, overlay)
        : writeMaze(maze, boardOf(maze).tiled ? "tiles" : "box", { onNote }),
  },
  json: { type: "application/json", write: (maze) => writeMaze(maze, "json") },
  py: { type: "text/x-python", write: (maze, _, onNote) => writeMaze(maze, "python", { onNote }) },
} satisfies Record<string, { type: string; write: Writer }>;

export type ExportKind = keyof typeof KINDS;

export async function exportMaze(
  { maze, name, edited }: Version<About>,
  kind: ExportKind,
  withAnswer: boolean,
): Promise<Export> {
  const { type, write } = KINDS[kind];
  const notes: string[] = [];
  const contents = await write(maze, withAnswer ? answerOverlay(maze) : {}, (note) => notes.push(note));
  const drawsAnswer = withAnswer && kind !== "json" && kind !== "py";
  const fileName = fileNameFor(name, kind, [edited ? "edited" : [], drawsAnswer ? "answer" : []].flat());
  return { file: new Blob([contents as BlobPart], { type }), fileName, notes };
}

/** The puzzle and its answer. */
export function printSheets(maze: Maze): Blob[] {
  return [{}, answerOverlay(maze)].map((overlay) => new Blob([drawSvg(maze, overlay)], { type: SVG }));
}

function answerOverlay(maze: Maze): Overlay {
  if (!maze.start) return {};
  const solution = solve(maze);
  return solution.escapable ? { route: solution.route } : { reachable: true };
}
