// The commands with which a mouse draws on the maze. They get no reply, and never change the real walls.
import { integerOf, wordsOf } from "./words.js";
import { advanced, cellIndex, type Pose, placeIndex, type World } from "./world.js";

/** mms's letters for colours. Each capital is a dark shade. */
const COLORS = ["k", "b", "a", "c", "g", "o", "r", "w", "y", "B", "C", "A", "G", "O", "R", "V", "Y"] as const;
export type ColorLetter = (typeof COLORS)[number];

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
  if (line.startsWith("setText ")) return textDrawing(world, line);
  // Unlike the other commands, these may not have a space in front.
  if (!line.startsWith("set") && !line.startsWith("clear")) return undefined;
  const words = wordsOf(line);
  const [name, x, y, letter] = words;
  switch (name) {
    case "setWall":
    case "clearWall":
      if (words.length !== 4 || !SIDES.includes(letter)) return undefined;
      return inCell(world, x, y, (centre) => {
        const edge = advanced({ ...centre, heading: 2 * SIDES.indexOf(letter) }, 1);
        return { kind: "wall", place: placeIndex(world, edge), isSet: name === "setWall" };
      });
    case "setColor":
      if (words.length !== 4 || !COLORS.includes(letter as ColorLetter)) return undefined;
      return cellDrawing(world, "color", x, y, letter);
    case "clearColor":
      return words.length === 3 ? cellDrawing(world, "color", x, y, "") : undefined;
    case "clearText":
      return words.length === 3 ? cellDrawing(world, "text", x, y, "") : undefined;
    case "clearAllColor":
      return words.length === 1 ? { kind: "clear", layer: "color" } : undefined;
    case "clearAllText":
      return words.length === 1 ? { kind: "clear", layer: "text" } : undefined;
    default:
      return undefined;
  }
}

/** The text is all that follows the third space. If there is no third space, mms shows the line itself. */
function textDrawing(world: World, line: string): Drawing | undefined {
  const [, x, y, text = line] = /^setText ([^ ]+) ([^ ]+)(?: (.*))?$/s.exec(line) ?? [];
  if (x === undefined) return undefined;
  // mms shows printable ASCII, except the backslash.
  return cellDrawing(world, "text", x, y, text.replace(/[^ -~]|\\/gu, "?").slice(0, TEXT_LENGTH));
}

function cellDrawing(
  world: World,
  kind: "color" | "text",
  x: string,
  y: string,
  value: string,
): Drawing | undefined {
  return inCell(world, x, y, (centre) => ({ kind, cell: cellIndex(world, centre), value }));
}

function inCell(
  { width, height }: World,
  xWord: string,
  yWord: string,
  draw: (centre: Pose) => Drawing,
): Drawing | undefined {
  const x = integerOf(xWord);
  const y = integerOf(yWord);
  if (x === undefined || y === undefined) return undefined;
  if (x < 0 || x >= width || y < 0 || y >= height) return { kind: "outside" };
  return draw({ x: 2 * x + 1, y: 2 * y + 1, heading: 0 });
}
