// Finds the patches of colour that mark a maze's ends, whatever the colours are.
import type { Color } from "../../../draw/style.js";
import type { Cell } from "../../../maze/direction.js";
import { colorName, contrast, isColorful, startFirst } from "./color.js";
import { VISIBLE } from "./ink.js";

export interface Patch extends Cell {
  color: Color;
}

/** A painted dot may spill over the middles of the cells next to its own. */
const MOST_CELLS_IN_A_PATCH = 4;
const MOST_COLORS = 12;

/** Collects the colours of cells. One that many cells have is the floor, the walls or a trail. */
export class Palette {
  readonly #groups: Patch[][] = [];

  add(row: number, col: number, color: Color): void {
    if (this.#groups.length > MOST_COLORS || !isColorful(color)) return;
    const group = this.#groups.find(([first]) => isAlike(first.color, color));
    if (!group) this.#groups.push([{ row, col, color }]);
    else if (group.length <= 2 * MOST_CELLS_IN_A_PATCH) group.push({ row, col, color });
  }

  /** The patches of rare colours, each as the cells that it touches. */
  get patches(): Patch[][] {
    if (this.#groups.length > MOST_COLORS) return [];
    return this.#groups.flatMap((group) => {
      const parts = [true, false].map((wanted) => group.filter((cell) => isNear(cell, group[0]) === wanted));
      const areCompact = parts.every((part) => part.every((a) => part.every((b) => isNear(a, b))));
      // Two parts that touch are a short trail.
      const areApart = parts[0].every((a) => parts[1].every((b) => !isNear(a, b)));
      return areCompact && areApart ? parts.filter((part) => part.length > 0) : [];
    });
  }

  /** The ends, if there are two patches, or one of its own colour and two of another. */
  ends(coverOf: (cell: Patch) => number): { starts: Patch[]; exits: Patch[] } | undefined {
    // A patch marks the cell that it covers most.
    const marks = this.patches
      .map((cells) => cells.reduce((best, cell) => (coverOf(cell) > coverOf(best) ? cell : best)))
      .sort((a, b) => a.row - b.row || a.col - b.col);
    // Where a mark covers only part of a cell, that cell has a paler shade of its colour, and is no second mark.
    if (
      marks.length === 2 &&
      isNear(marks[0], marks[1]) &&
      colorName(marks[0].color) === colorName(marks[1].color)
    )
      return undefined;
    const lone = marks.filter((mark) =>
      marks.every((other) => other === mark || !isAlike(mark.color, other.color)),
    );
    const start = marks.length === 2 ? startFirst(marks[0], marks[1])[0] : lone[0];
    const isPlain =
      marks.length === 2 || (marks.length === 3 && lone.length === 1 && colorName(start.color) !== "red");
    return isPlain ? { starts: [start], exits: marks.filter((mark) => mark !== start) } : undefined;
  }
}

function isNear(a: Cell, b: Cell): boolean {
  return Math.abs(a.row - b.row) <= 1 && Math.abs(a.col - b.col) <= 1;
}

function isAlike(a: Color, b: Color): boolean {
  return contrast(a, b) < 1.5 * VISIBLE;
}
