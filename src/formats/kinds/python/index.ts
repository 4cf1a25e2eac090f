// The exercise's own pathfinder.py. It is parsed, never run.
import type { Format } from "../../format.js";
import { array } from "../array/index.js";
import { readOwnPython, writePython } from "./write.js";

const SIGNS = /\bPosition ?\(|^(?:def \w+\(|class \w+[(:]|import [\w.]+$|from [\w.]+ import )/m;

/** Other programs have a class called Position too, for a row and a column. */
const EXERCISE =
  /\b(can_escape|escape_route)\b|\b(north|east|south|west|exit) ?=|\((\w+, ?){3}\w+.*\)|Position\((True|False)/;

export const python: Format = {
  extension: ".py",
  claims(source) {
    const { text } = source;
    if (!SIGNS.test(text) || text.trimStart().startsWith("{")) return false;
    return (/\bPosition\b/.test(text) && EXERCISE.test(text)) || !array.claims(source);
  },
  read: async (source) => readOwnPython(source) ?? (await import("./read.js")).readPython(source),
  write: writePython,
};
