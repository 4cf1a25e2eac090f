import { AdvisedError } from "./advice.js";
import { type Cell, cellName, DIRECTIONS } from "./direction.js";
import { cellAt, EAST, type Grid, NONE, NORTH, neighbour, SOLID, SOUTH, WEST } from "./grid.js";
import { checkChoice } from "./options.js";

export type Mismatch = "open" | "wall";

const FAULTS_LISTED = 12;

/**
 * Makes every door two-way and every edge a wall, or throws a list of the faults.
 * A door off the grid is dropped without complaint where `mayLeadOut`. Returns how many faults it repaired.
 */
export function settleDoors(
  grid: Grid,
  mismatch: Mismatch | undefined,
  mayLeadOut: (index: number) => boolean,
  lineOf?: (cell: Cell) => number,
): number {
  checkChoice("mismatch", mismatch, ["open", "wall"]);
  const { rows, cols, cells } = grid;
  const listed: string[] = [];
  const atFault: Cell[] = [];
  let faults = 0;

  const settle = (index: number, side: number): void => {
    const next = neighbour(grid, index, side);
    const leadsOut = next === NONE || (cells[next] & SOLID) !== 0;
    if (mismatch === "open" && !leadsOut) cells[next] |= 1 << (side ^ 2);
    else cells[index] &= ~(1 << side);
    if (leadsOut && mayLeadOut(index)) return;
    if (++faults > FAULTS_LISTED || mismatch) return;
    const pair = (leadsOut ? [index] : [index, next]).map((at) => cellAt(grid, at));
    const but = leadsOut
      ? "there is no cell there"
      : `${cellName(pair[1])} does not open ${DIRECTIONS[side ^ 2]}`;
    const where = lineOf ? `line ${lineOf(pair[0])}: ` : "";
    listed.push(`  ${where}${cellName(pair[0])} opens ${DIRECTIONS[side]}, but ${but}`);
    atFault.push(...pair);
  };

  for (let row = 0, index = 0; row < rows; row++) {
    for (let col = 0; col < cols; col++, index++) {
      const answered =
        (row > 0 ? (cells[index - cols] & SOUTH) >> 2 : 0) |
        (col < cols - 1 ? (cells[index + 1] & WEST) >> 2 : 0) |
        (row < rows - 1 ? (cells[index + cols] & NORTH) << 2 : 0) |
        (col > 0 ? (cells[index - 1] & EAST) << 2 : 0);
      const unanswered = cells[index] & 15 & ~answered;
      if (unanswered) for (let side = 0; side < 4; side++) if (unanswered & (1 << side)) settle(index, side);
    }
  }
  if (faults === 0 || mismatch) return faults;
  if (faults > FAULTS_LISTED) listed.push(`  and ${faults - FAULTS_LISTED} more`);
  const advice = ["open", "wall"].map((value) => ({
    when: value === "open" ? "To open them all" : "To shut them all",
    options: [{ name: "mismatch", value }],
  }));
  throw new AdvisedError(
    "bad-door",
    `Every door must open from both sides:\n${listed.join("\n")}\nOpen or shut each of these doors on both sides.`,
    {
      advice,
      cells: atFault,
      lines: lineOf && [...new Set(atFault.map(lineOf))],
    },
  );
}
