import type { Frame, Surface } from "./frame.js";

/** A side of a cell. With NONE for the side, the cell itself. */
export interface Edge {
  at: number;
  side: number;
}

/** A cell's background, as an index in the palette's `shades`. Those from `heat` up run from near to far. */
export const SHADE = { none: 0, visited: 1, frontier: 2, abandoned: 3, heat: 4 } as const;

/** What a page shows on the maze. The functions are asked only about cells in view. */
export interface Scene {
  shade?: (at: number) => number;
  /** Says by shape what `shade` says by colour. */
  mark?: (at: number) => "dot" | "ring" | "cross" | undefined;
  /** The cell that a search came from, or NONE. */
  parent?: (at: number) => number;
  number?: (at: number) => number | undefined;
  path?: ArrayLike<number>;
  /** Where the player or the search stands. */
  token?: number;
  hint?: Edge;
  fault?: Edge;
  /** What a click or a key would change. */
  cursor?: Edge;
  /** Faint lines between all the cells, to draw on. */
  grid?: boolean;
  /** From 0 to 1, which is the default. The outer wall is always opaque. */
  wallOpacity?: number;
  /** Draws anything else on the floor, under the walls. */
  under?: (frame: Frame) => void;
  /** Draws anything else over the walls, the path and the ends, but under the token. */
  over?: (frame: Frame) => void;
}

/** Something other than a maze, such as a photo, that can be panned and zoomed in the same way. */
export interface FreeScene {
  rows: number;
  cols: number;
  draw(surface: Surface): void;
}
