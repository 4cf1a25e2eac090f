// What the characters of a line drawing mean.
import { EAST, NORTH, SOUTH, WEST } from "../../../maze/grid.js";

/** Each string lists a character for every mix of arms, in the order of their bits. "?" stands for none. */
const BOX_SETS = ["?╵╶└╷│┌├╴┘─┴┐┤┬┼", "?╹╺┗╻┃┏┣╸┛━┻┓┫┳╋", "???╚?║╔╠?╝═╩╗╣╦╬", "???╰??╭??╯??╮???"];
const BOX_ARMS = new Map(
  BOX_SETS.flatMap((set) => [...set].map((character, arms) => [character, arms] as const)),
);
BOX_ARMS.delete("?");

export const LEVEL: number = EAST | WEST;
export const UPRIGHT: number = NORTH | SOUTH;

/** How one family of drawings shows its walls. */
export interface Style {
  /** The sides that a character reaches out to, or 0. */
  arms(character: string): number;
  /** Characters that stand where walls could meet, without showing which do. */
  posts: string;
  /** Whether a level wall lies at the foot of its line, so that one line is both a row and the wall below it. */
  underlined?: boolean;
}

const ASCII_ARMS = new Map([
  ["-", LEVEL],
  ["=", LEVEL],
  ["–", LEVEL],
  ["—", LEVEL],
  ["|", UPRIGHT],
]);

export function asciiStyle(posts: string): Style {
  return { arms: (character) => ASCII_ARMS.get(character) ?? 0, posts };
}

/** Some drawings have a bar where walls meet. These match its top wall, and a later line with a wall and a passage. */
export const BAR_POSTS: Readonly<Record<"top" | "inner", RegExp>> = {
  top: /^\|-[-| ]*\|$/,
  inner: /^(?=.*\|-+\|)(?=.*\| +\|)[-| ]+$/,
};

export const BOX_STYLE: Style = { arms: (character) => BOX_ARMS.get(character) ?? 0, posts: "" };

export const UNDERSCORE_STYLE: Style = {
  arms: (character) => (character === "_" ? LEVEL : character === "|" ? UPRIGHT : 0),
  posts: "",
  underlined: true,
};

const ARROWS = ["^↑⇧⇑▲⬆", ">→⇨⇒▶►➡", "vV↓⇩⇓▼⬇", "<←⇦⇐◀◄⬅"];

/** The side that an arrow points to, or -1. */
export function arrowSide(character: string): number {
  return ARROWS.findIndex((arrows) => arrows.includes(character));
}

export const TRAIL = " .·•*:oO░✗";
export const FILL = "#█▓";
