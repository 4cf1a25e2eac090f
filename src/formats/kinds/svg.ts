import { drawSvg } from "../../draw/svg.js";
import { MazeError } from "../../maze/error.js";
import type { Format } from "../format.js";

export const svg: Format = {
  extension: ".svg",

  claims: ({ text }) => /^\s*<[?!s]/.test(text) && /<svg[\s>]/.test(text),

  read() {
    throw new MazeError("bad-file", "wayout writes SVG but does not read it. Export the picture as a PNG.");
  },

  write: ({ maze }) => [drawSvg(maze).trimEnd()],
};
