// The exercise's own pathfinder.py. It is parsed, never run.
import type { Format } from "../../format.js";
import { writePython } from "./write.js";

const SIGNS = /\bPosition ?\(|^(?:def \w+\(|class \w+[(:]|import [\w.]+$|from [\w.]+ import )/m;

export const python: Format = {
  extension: ".py",
  claims: ({ text }) => SIGNS.test(text) && !text.trimStart().startsWith("{"),
  read: async (source) => (await import("./read.js")).readPython(source),
  write: writePython,
};
