// Ways to make a maze a little simpler. Each result is smaller or has fewer exits, passages or floor tiles, so
// shrinking ends. The boldest cuts come first. Some results break the assignment's promises, and are never asked.
import { DIRECTIONS } from "../../maze/direction.js";
import { Maze } from "../../maze/maze.js";
import type { Assignment } from "../assignment/assignment.js";
import { planOf, type TilePlan, tileMaze } from "../assignment/mazes.js";

type Axis = "row" | "col";

/** Some rows or columns to leave out. */
interface Cut {
  axis: Axis;
  from: number;
  width: number;
}

export function* simplerThan(maze: Maze, assignment: Assignment): Generator<Maze> {
  for (const cuts of cutsOf(maze, assignment)) {
    if (assignment.tiles) yield tileMaze(cuts.reduce(tilesWithout, planOf(maze)), assignment);
    else yield* cuts.reduce((mazes, cut) => mazes.flatMap((each) => [...cellsWithout(each, cut)]), [maze]);
  }
  if (assignment.tiles) for (const plan of withMoreWalls(planOf(maze))) yield tileMaze(plan, assignment);
  else yield* withFewerDoors(maze);
}

/** A square loses as many rows as columns at once. */
function* cutsOf({ rows, cols }: Maze, { size, promises }: Assignment): Generator<Cut[]> {
  if (size) return;
  for (let width = Math.max(rows, cols) >> 1; width >= 1; width >>= 1) {
    const [ofRows, ofCols] = (["row", "col"] as const).map((axis) => {
      const [length, across] = axis === "row" ? [rows, cols] : [cols, rows];
      const count = (length - width) * across < 2 ? 0 : Math.floor(length / width);
      return Array.from(
        { length: count },
        (_, at): Cut => ({ axis, from: length - width * (at + 1), width }),
      );
    });
    if (promises.includes("square")) for (const cut of ofRows) yield* ofCols.map((other) => [cut, other]);
    else yield* [...ofRows, ...ofCols].map((cut) => [cut]);
  }
}

/** Where a row or a column comes to be. One that is cut out moves to the edge of the cut. */
function movedBy({ from, width }: Cut, at: number): number {
  return at < from ? at : Math.max(at - width, from - 1, 0);
}

/** The edge of the cut is left open, or walled. */
function* cellsWithout(maze: Maze, cut: Cut): Generator<Maze> {
  const { axis, from, width } = cut;
  const whole = maze.toPositions();
  const kept = axis === "row" ? whole.toSpliced(from, width) : whole.map((row) => row.toSpliced(from, width));
  const [start, ...moved] = [maze.start ?? { row: 0, col: 0 }, ...maze.exits].map((cell) => ({
    ...cell,
    [axis]: movedBy(cut, cell[axis]),
  }));
  const exits = moved.filter(({ row, col }) => row !== start.row || col !== start.col);
  for (const mismatch of ["open", "wall"] as const)
    yield Maze.fromPositions(kept, { start, exits, mismatch });
}

function* withFewerDoors(maze: Maze): Generator<Maze> {
  for (const at of maze.exits.keys()) yield maze.with({ exits: maze.exits.toSpliced(at, 1) });
  for (let row = 0; row < maze.rows; row++) {
    for (let col = 0; col < maze.cols; col++) {
      for (const direction of DIRECTIONS.slice(1, 3)) {
        if (maze.canMove({ row, col }, direction)) yield maze.with({ close: [{ row, col, direction }] });
      }
    }
  }
}

function tilesWithout(plan: TilePlan, cut: Cut): TilePlan {
  const { axis, from, width } = cut;
  const [rows, cols] = axis === "row" ? [plan.rows - width, plan.cols] : [plan.rows, plan.cols - width];
  const cellOf = (at: number): Record<Axis, number> => ({
    row: Math.floor(at / plan.cols),
    col: at % plan.cols,
  });
  const moved = (at: number): number => {
    const cell = cellOf(at);
    cell[axis] = movedBy(cut, cell[axis]);
    return cell.row * cols + cell.col;
  };
  const walls = plan.walls.filter((_, at) => cellOf(at)[axis] < from || cellOf(at)[axis] >= from + width);
  return { rows, cols, walls, start: moved(plan.start), exit: moved(plan.exit) };
}

/** Walls up half of the floor, then each quarter, and so on down to single tiles. */
function* withMoreWalls(plan: TilePlan): Generator<TilePlan> {
  const floor = [...plan.walls.keys()].filter(
    (at) => !plan.walls[at] && at !== plan.start && at !== plan.exit,
  );
  for (let count = Math.ceil(floor.length / 2); count >= 1; count >>= 1) {
    for (let from = 0; from < floor.length; from += count) {
      const walls = plan.walls.slice();
      for (const at of floor.slice(from, from + count)) walls[at] = 1;
      yield { ...plan, walls };
    }
  }
}
