// Reads the walls, marks and arrows of any line drawing, character by character, once its lattice is known.
import { type Cell, COL_STEP, ROW_STEP } from "../../../maze/direction.js";
import { show } from "../../../maze/error.js";
import { type Grid, indexAt, NONE, newGrid, SOLID } from "../../../maze/grid.js";
import { checkLimit, LIMITS } from "../../../maze/limits.js";
import { type End, lineError } from "../../format.js";
import { endNamedBy, markRole } from "../../meaning/conventions.js";
import { giveIf } from "../../shared/advice.js";
import { unknownCharacter } from "../../shared/beside/lines.js";
import type { Line } from "../../shared/decode.js";
import type { Lattice } from "./lattice.js";
import { arrowSide, FILL, LEVEL, type Style, TRAIL, UPRIGHT } from "./strokes.js";

/** With more of them, a symbol that is no usual mark is a trail or a label. */
export const MOST_OF_A_MARK = 4;
const [TOP, RIGHT, BOTTOM, LEFT] = [0, 1, 2, 3];

export class Drawing {
  readonly grid: Grid;
  /** The cells that an arrow or a word points at. */
  readonly ends: Record<End, Cell[]> = { start: [], exit: [] };
  /** Whatever else stands in the cells or at the gaps, by its character. */
  readonly marks = new Map<string, Cell[]>();

  constructor(
    private readonly lines: readonly Line[],
    private readonly style: Style,
    private readonly lattice: Lattice,
    private readonly extraFloor: readonly string[],
  ) {
    const { rows, cols, left, across, down } = lattice;
    this.grid = newGrid(rows, cols);
    for (let row = 0; row <= rows; row++) {
      for (let col = 0; col <= cols; col++) {
        const post = this.at(row * down, left + col * across);
        if (!style.arms(post) && !style.posts.includes(post) && !this.isFloor(post))
          throw this.fault(row * down, left + col * across, `${show(post)} where walls meet`);
        if (col < cols && !this.hasWall(row, col, TOP)) this.open(row, col, TOP);
        if (row < rows && !this.hasWall(row, col, LEFT)) this.open(row, col, LEFT);
      }
    }
    for (let y = 0; y < rows * down; y++) {
      for (let x = 0; x < cols * across && y % down !== 0; x++)
        if (x % across !== 0 && this.at(y, left + x) !== " ")
          this.readContent(y, left + x, { row: Math.floor(y / down), col: Math.floor(x / across) });
    }
    for (const [y, line] of lines.entries())
      for (const side of [LEFT, RIGHT]) this.readSideLabel(line, y, side);
  }

  /** A line of arrows or marks above or below the drawing. */
  readLabelLine({ number, text }: Line, isAbove: boolean): void {
    const { rows, cols, left, across } = this.lattice;
    for (const { 0: label, index } of text.matchAll(/\S/g)) {
      const cell = { row: isAbove ? 0 : rows - 1, col: Math.floor((index - left) / across) };
      if (cell.col < 0 || cell.col >= cols || !this.readLabel(label, cell, isAbove ? TOP : BOTTOM))
        throw lineError(number, `has ${show(label)}, which points at no cell. Put it right at a gap.`);
    }
  }

  /** Text to the left or right of the drawing: an arrow, a mark, or a word such as "Start". */
  private readSideLabel({ number, text }: Line, y: number, side: number): void {
    const { rows, cols, left, across, down } = this.lattice;
    const label = (side === LEFT ? text.slice(0, left) : text.slice(left + cols * across + 1)).trim();
    if (label === "") return;
    const row = Math.min(rows - 1, Math.floor((y - (this.style.underlined ? 1 : 0)) / down));
    const isRowLine = this.style.underlined ? y > 0 : y % down !== 0;
    const words = isRowLine && label.length < 80 ? label.match(/\p{L}+|[^\s=-]/gu) : null;
    if (!words?.every((word) => this.readLabel(word, { row, col: side === LEFT ? 0 : cols - 1 }, side)))
      throw lineError(
        number,
        `has ${show(label)} outside the drawing. Delete it, or line the row up with the others.`,
      );
  }

  private readLabel(label: string, cell: Cell, outward: number): boolean {
    const arrow = label.length === 1 ? arrowSide(label) : NONE;
    const end = arrow === outward ? "exit" : arrow === (outward ^ 2) ? "start" : endNamedBy(label);
    if (end) this.ends[end].push(cell);
    else if (arrow === NONE && markRole(label)) this.addMark(label, cell);
    else return false;
    return true;
  }

  /** Whether there is a wall on the TOP or LEFT of a cell, which may lie just beyond the drawing. */
  private hasWall(row: number, col: number, side: number): boolean {
    const { rows, cols, left, across, down } = this.lattice;
    const { arms, underlined } = this.style;
    const isLevel = side === TOP;
    const along = isLevel ? RIGHT : BOTTOM;
    const [postY, postX] = [row * down, left + col * across];
    const length = isLevel ? across - 1 : underlined ? down : down - 1;
    let [y, x, strokes, openings] = [postY + ROW_STEP[along], postX + COL_STEP[along], 0, 0];
    if (length === 0) {
      // With no character between two posts, their arms show the wall.
      const reaches = (arms(this.at(postY, postX)) >> along) & 1;
      if (reaches !== ((arms(this.at(y, x)) >> (along ^ 2)) & 1)) throw this.fault(y, x, "half a wall");
      return reaches === 1;
    }
    const [index, last] = isLevel ? [row, rows] : [col, cols];
    const outward = index === 0 ? side : index === last ? side ^ 2 : NONE;
    for (let i = 0; i < length; i++, y += ROW_STEP[along], x += COL_STEP[along]) {
      const character = this.at(y, x);
      if (arms(character) === (isLevel ? LEVEL : UPRIGHT)) strokes++;
      else if (character === " " || (underlined && arms(character) === LEVEL)) openings++;
      // What stands in an underlined cell hides the wall beneath it.
      else if (underlined && isLevel && row > 0 && !(row === rows && arrowSide(character) >= 0))
        this.readContent(y, x, { row: row - 1, col });
      else {
        this.readOpening(y, x, { row: Math.min(row, rows - 1), col: Math.min(col, cols - 1) }, outward);
        openings++;
      }
    }
    if (strokes > 0 && openings > 0)
      throw this.fault(postY + ROW_STEP[along], postX + COL_STEP[along], "only part of a wall");
    if (strokes + openings > 0 || row === rows) return openings === 0;
    const fault = `has ${show(this.at(y, postX + 1))}, which hides whether a wall is below it. Redraw that cell without it.`;
    const advice = [giveIf("If it marks the start", "start"), giveIf("If it marks an exit", "exits")];
    throw lineError(this.lines[y].number, fault, "ambiguous", ...advice);
  }

  private open(row: number, col: number, side: number): void {
    const inside = indexAt(this.grid, row, col);
    const beyond = indexAt(this.grid, row + ROW_STEP[side], col + COL_STEP[side]);
    if (inside !== NONE) this.grid.cells[inside] |= 1 << side;
    if (beyond !== NONE) this.grid.cells[beyond] |= 1 << (side ^ 2);
  }

  /** A character where a wall could be. In the outer wall, on the side `outward`, it may be a mark. */
  private readOpening(y: number, x: number, cell: Cell, outward: number): void {
    const character = this.at(y, x);
    if (this.extraFloor.includes(character) || (outward !== NONE && this.readLabel(character, cell, outward)))
      return;
    if (
      this.style.arms(character) ||
      (!this.isFloor(character) && (this.style.posts.includes(character) || markRole(character)))
    )
      throw this.fault(y, x, `${show(character)} out of place`);
    if (!this.isFloor(character)) throw unknownCharacter(this.lines[y].number, character);
  }

  private readContent(y: number, x: number, cell: Cell): void {
    const character = this.at(y, x);
    const at = indexAt(this.grid, cell.row, cell.col);
    if (this.extraFloor.includes(character) || arrowSide(character) >= 0) return;
    if (character < " " || character === "\ufffd") throw unknownCharacter(this.lines[y].number, character);
    if (this.style.arms(character)) throw this.fault(y, x, "a wall inside a cell");
    if (!FILL.includes(character) || y % this.lattice.down === 0) this.addMark(character, cell);
    else if (this.grid.cells[at] & ~SOLID) throw this.fault(y, x, "a block in a cell that has an open side");
    else this.grid.cells[at] = SOLID;
  }

  private addMark(character: string, cell: Cell): void {
    const cells = this.marks.get(character) ?? [];
    this.marks.set(character, cells);
    // The rest of a trail or of a kind of label tells nothing more.
    if (cells.length > MOST_OF_A_MARK && !markRole(character)) return;
    checkLimit(cells.push(cell), LIMITS.marks, "marks or more", "The file");
  }

  private at(y: number, x: number): string {
    return this.lines[y].text[x] ?? " ";
  }

  private isFloor(character: string): boolean {
    return TRAIL.includes(character) || arrowSide(character) >= 0 || this.extraFloor.includes(character);
  }

  private fault(y: number, x: number, found: string): Error {
    const where = `${x - this.lattice.left + 1} characters from the left wall`;
    const advice = "Line it up with the rest, or put the number of rows and columns on a first line";
    return lineError(this.lines[y].number, `has ${found}, ${where}. ${advice}.`);
  }
}
