// The commands with which a mouse draws on the maze. They get no reply, and never change the real walls.
import { integerOf, wordsOf } from "./words.js";
import { advanced, cellIndex, placeIndex, type World } from "./world.js";

/** mms's letters for colours. Each capital is a dark shade. */
const COLORS = ["k", "b", "a", "c", "g", "o", "r", "w", "y", "B", "C", "A", "G", "O", "R", "V", "Y"] as const;
export type ColorLetter = (typeof COLORS)[number];

const ARGUMENT_COUNTS: ReadonlyMap<string, number> = new Map([
  ["setWall", 3],
  ["clearWall", 3],
  ["setColor", 3],
  ["clearColor", 2],
  ["clearAllColor", 0],
  ["setText", 3],
  ["clearText", 2],
  ["clearAllText", 0],
]);
const SIDES: readonly string[] = ["n", "e", "s", "w"];
const TEXT_LENGTH = 10;

/** `cell` is from `cellIndex`, and `place` from `placeIndex`. An empty value clears what was there. */
export type Drawing =
  | { kind: "wall"; place: number; isSet: boolean }
  | { kind: "color" | "text"; cell: number; value: string }
  | { kind: "clear"; layer: "color" | "text" }
  /** A valid command for a cell that the maze does not have. mms ignores it without a word. */
  | { kind: "outside" };

/** What a line draws, or undefined if it is not a valid drawing command. */
export function drawingOf(world: World, line: string): Drawing | undefined {
  // Unlike the other commands, these may not have a space in front.
  if (!line.startsWith("set") && !line.startsWith("clear")) return undefined;
  const [name, ...rest] = line.startsWith("setText ") ? partsOfSetText(line) : wordsOf(line);
  if (ARGUMENT_COUNTS.get(name) !== rest.length) return undefined;
  if (name === "clearAllColor") return { kind: "clear", layer: "color" };
  if (name === "clearAllText") return { kind: "clear", layer: "text" };

  const [x, y, value = ""] = [integerOf(rest[0]), integerOf(rest[1]), rest[2]];
  if (x === undefined || y === undefined) return undefined;
  if (name.endsWith("Wall") && !SIDES.includes(value)) return undefined;
  if (name === "setColor" && !COLORS.includes(value as ColorLetter)) return undefined;
  if (x < 0 || x >= world.width || y < 0 || y >= world.height) return { kind: "outside" };

  const centre = { x: 2 * x + 1, y: 2 * y + 1 };
  if (!name.endsWith("Wall"))
    return { kind: name.endsWith("Text") ? "text" : "color", cell: cellIndex(world, centre), value };
  const edge = advanced({ ...centre, heading: 2 * SIDES.indexOf(value) }, 1);
  return { kind: "wall", place: placeIndex(world, edge), isSet: name === "setWall" };
}

/** The text is all that follows the third space. If there is no third space, mms shows the line itself. */
function partsOfSetText(line: string): string[] {
  const [, x = "", y = "", text = line] = /^setText ([^ ]+) ([^ ]+)(?: (.*))?$/s.exec(line) ?? [];
  // mms shows printable ASCII, except the backslash.
  return ["setText", x, y, text.replace(/[^ -~]|\\/gu, "?").slice(0, TEXT_LENGTH)];
}
