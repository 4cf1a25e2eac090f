import { drawSvg } from "../../draw/svg.js";
import { badFile, type Format } from "../format.js";

export const svg: Format = {
  extension: ".svg",

  claims: ({ text }) => /^\s*</.test(text) && /<(svg|line|rect|path|polyline)[\s>]/.test(text),

  read() {
    throw badFile("wayout writes SVG but does not read it. Export the picture as a PNG.");
  },

  write: ({ maze }) => [drawSvg(maze).trimEnd()],
};
