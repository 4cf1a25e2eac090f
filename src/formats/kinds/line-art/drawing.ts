// Reads the walls, marks and arrows of any line drawing, character by character, once its lattice is known.
import { type Cell, COL_STEP, ROW_STEP } from "../../../maze/direction.js";
import { show } from "../../../maze/error.js";
import { EAST, indexAt, NONE, NORTH, newGrid, SOLID, SOUTH, WEST } from "../../../maze/grid.js";
import { checkLimit, LIMITS } from "../../../maze/limits.js";
import { lineError, type Reading } from "../../format.js";
import { endNamedBy, markRole } from "../../meaning/conventions.js";
import { giveIf } from "../../shared/advice.js";
import { unknownCharacter } from "../../shared/beside/lines.js";
import type { Line } from "../../shared/decode.js";
import type { Lattice } from "./lattice.js";
import { arrowSide, FILL, LEVEL, type Style, TRAIL, UPRIGHT } from "./strokes.js";

/** With more of them, a symbol that is no usual mark is a trail or a label. */
export const MOST_OF_A_MARK = 4;

export class Drawing {
  readonly reading: Reading;
  /** Whatever stands in the cells or at the gaps, by its character. */
  readonly marks = new Map<string, Cell[]>();

  constructor(
    private readonly lines: readonly Line[],
    private readonly style: Style,
    private readonly lattice: Lattice,
    private readonly extraFloor: readonly string[],
  ) {
    this.reading = { grid: newGrid(lattice.rows, lattice.cols), kind: "walls", starts: [], exits: [] };
  }

  readWalls(): void {
    const { rows, cols } = this.lattice;
    for (let row = 0; row <= rows; row++) {
      for (let col = 0; col <= cols; col++) {
        this.checkPost(row, col);
        if (col < cols && !this.hasWallAbove(row, col)) this.open({ row, col }, 0);
        if (row < rows && !this.hasWallLeftOf(row, col)) this.open({ row, col }, 3);
      }
    }
  }

  readCells(): void {
    const { rows, cols, left, across, down } = this.lattice;
    const { grid } = this.reading;
    for (let y = 0; y < rows * down; y++) {
      if (y % down === 0) continue;
      const row = Math.floor(y / down);
      for (let x = 0; x < cols * across; x++) {
        const character = this.at(y, left + x);
        if (character === " " || x % across === 0) continue;
        const col = Math.floor(x / across);
        if (!FILL.includes(character)) this.readContent(character, { row, col }, y);
        else if (grid.cells[row * cols + col] & ~SOLID)
          throw this.fault(y, left + x, "a block in a cell that has an open side");
        else grid.cells[row * cols + col] = SOLID;
      }
    }
  }

  /** Text to the left or right of the drawing: an arrow, a mark, or a word such as "Start". */
  readSideLabels(): void {
    const { rows, cols, left, across, down } = this.lattice;
    this.lines.forEach(({ number, text }, y) => {
      const row = Math.min(rows - 1, Math.floor((y - (this.style.underlined ? 1 : 0)) / down));
      const isRowLine = this.style.underlined ? y > 0 : y % down !== 0;
      for (const [label, side] of [
        [text.slice(0, left), 3],
        [text.slice(left + cols * across + 1), 1],
      ] as const) {
        if (label.trim() === "") continue;
        const words = label.length < 80 ? (label.match(/\p{L}+|[^\s=-]/gu) ?? []) : [];
        const cell = { row, col: side === 3 ? 0 : cols - 1 };
        if (!isRowLine || words.length === 0 || !words.every((word) => this.readLabel(word, cell, side))) {
          throw lineError(
            number,
            `has ${show(label.trim())} outside the drawing. Delete it, or line the row up with the others.`,
          );
        }
      }
    });
  }

  readLabelLine({ number, text }: Line, side: number): void {
    const { rows, cols, left, across } = this.lattice;
    for (const { 0: label, index } of text.matchAll(/\S/g)) {
      const cell = { row: side === 0 ? 0 : rows - 1, col: Math.floor((index - left) / across) };
      if (cell.col < 0 || cell.col >= cols || !this.readLabel(label, cell, side)) {
        throw lineError(number, `has ${show(label)}, which points at no cell. Put it right at a gap.`);
      }
    }
  }

  private readLabel(label: string, cell: Cell, outward: number): boolean {
    const arrow = label.length === 1 ? arrowSide(label) : NONE;
    if (arrow === (outward ^ 2) || endNamedBy(label) === "start") this.reading.starts.push(cell);
    else if (arrow === outward || endNamedBy(label) === "exit") this.reading.exits.push(cell);
    else if (arrow === NONE && markRole(label)) this.addMark(label, cell);
    else return false;
    return true;
  }

  private at(y: number, x: number): string {
    return this.lines[y].text[x] ?? " ";
  }

  private fault(y: number, x: number, found: string): Error {
    const advice = "Line it up with the rest, or put the number of rows and columns on a first line";
    return lineError(
      this.lines[y].number,
      `has ${found}, ${x - this.lattice.left + 1} characters from the left wall. ${advice}.`,
    );
  }

  private isFloor(character: string): boolean {
    return TRAIL.includes(character) || arrowSide(character) >= 0 || this.extraFloor.includes(character);
  }

  private open({ row, col }: Cell, side: number): void {
    const { grid } = this.reading;
    const inside = indexAt(grid, row, col);
    const beyond = indexAt(grid, row + ROW_STEP[side], col + COL_STEP[side]);
    if (inside !== NONE) grid.cells[inside] |= 1 << side;
    if (beyond !== NONE) grid.cells[beyond] |= 1 << (side ^ 2);
  }

  private checkPost(row: number, col: number): void {
    const { left, across, down } = this.lattice;
    const [y, x] = [row * down, left + col * across];
    const character = this.at(y, x);
    if (this.style.arms(character) || this.style.posts.includes(character) || this.isFloor(character)) return;
    throw this.fault(y, x, `${show(character)} where walls meet`);
  }

  private hasWallAbove(row: number, col: number): boolean {
    const { rows, left, across, down } = this.lattice;
    const [y, x] = [row * down, left + col * across];
    if (across === 1) return this.armsMeet(y, x, EAST, y, x + 1, WEST);
    let [strokes, openings] = [0, 0];
    for (let i = 1; i < across; i++) {
      const character = this.at(y, x + i);
      if (this.style.arms(character) === LEVEL) {
        strokes++;
      } else if (
        this.style.underlined &&
        row > 0 &&
        character !== " " &&
        !(row === rows && arrowSide(character) >= 0)
      ) {
        // What stands in such a cell hides the wall beneath it.
        this.readContent(character, { row: row - 1, col }, y);
      } else {
        this.readOpening(
          y,
          x + i,
          { row: Math.min(row, rows - 1), col },
          row === 0 ? 0 : row === rows ? 2 : NONE,
        );
        openings++;
      }
    }
    if (strokes > 0 && openings > 0) throw this.fault(y, x + 1, "only part of a wall");
    if (strokes + openings === 0 && row < rows) {
      throw lineError(
        this.lines[y].number,
        `has ${show(this.at(y, x + 1))}, which hides whether a wall is below it. Redraw that cell without it.`,
        "ambiguous",
        giveIf("If it marks the start", "start"),
        giveIf("If it marks an exit", "exits"),
      );
    }
    return openings === 0;
  }

  private hasWallLeftOf(row: number, col: number): boolean {
    const { cols, left, across, down } = this.lattice;
    const [y, x] = [row * down, left + col * across];
    const length = this.style.underlined ? down : down - 1;
    if (length === 0) return this.armsMeet(y, x, SOUTH, y + 1, x, NORTH);
    let strokes = 0;
    for (let i = 1; i <= length; i++) {
      const arms = this.style.arms(this.at(y + i, x));
      if (arms === UPRIGHT) strokes++;
      else if (!(this.style.underlined && arms === LEVEL)) {
        this.readOpening(
          y + i,
          x,
          { row, col: Math.min(col, cols - 1) },
          col === 0 ? 3 : col === cols ? 1 : NONE,
        );
      }
    }
    if (strokes > 0 && strokes < length) throw this.fault(y + 1, x, "only part of a wall");
    return strokes > 0;
  }

  /** With no character between two posts, their arms show the wall. */
  private armsMeet(
    y: number,
    x: number,
    arm: number,
    nextY: number,
    nextX: number,
    nextArm: number,
  ): boolean {
    const reaches = (this.style.arms(this.at(y, x)) & arm) !== 0;
    if (reaches !== ((this.style.arms(this.at(nextY, nextX)) & nextArm) !== 0))
      throw this.fault(nextY, nextX, "half a wall");
    return reaches;
  }

  /** A character where a wall could be. In the outer wall, on the side `outward`, it may be a mark. */
  private readOpening(y: number, x: number, cell: Cell, outward: number): void {
    const character = this.at(y, x);
    if (character === " " || this.extraFloor.includes(character)) return;
    if (outward !== NONE && this.readLabel(character, cell, outward)) return;
    if (this.isFloor(character)) return;
    const isMisplaced =
      this.style.arms(character) || this.style.posts.includes(character) || markRole(character);
    if (isMisplaced) throw this.fault(y, x, `${show(character)} out of place`);
    throw this.unknown(y, character);
  }

  private readContent(character: string, cell: Cell, y: number): void {
    if (this.extraFloor.includes(character) || arrowSide(character) >= 0) return;
    if (character < " " || character === "\ufffd") throw this.unknown(y, character);
    if (this.style.arms(character))
      throw this.fault(y, this.lattice.left + cell.col * this.lattice.across + 1, "a wall inside a cell");
    this.addMark(character, cell);
  }

  private addMark(character: string, cell: Cell): void {
    const cells = this.marks.get(character) ?? [];
    this.marks.set(character, cells);
    // The rest of a trail or of a kind of label tells nothing more.
    if (cells.length > MOST_OF_A_MARK && !markRole(character)) return;
    checkLimit(cells.push(cell), LIMITS.marks, "marks or more", "The file");
  }

  private unknown(y: number, character: string): Error {
    return unknownCharacter(
      this.lines[y].number,
      character,
      giveIf("If you can walk on it", "floor", character),
    );
  }
}
