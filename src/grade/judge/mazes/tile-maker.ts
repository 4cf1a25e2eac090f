// Makes mazes of tiles that keep an assignment's promises. A plan is drawn without its outer wall, at any size.
// It then gets its ends, is fitted to the size that is promised, and is walled in.
import { type Random, seededRandom } from "../../../generate/random.js";
import type { Maze } from "../../../maze/maze.js";
import type { Asked, Assignment } from "../../assignment/assignment.js";
import { isFree, mayAsk, type TilePlan, tileMaze } from "../../assignment/mazes.js";
import { isEscapable, stepsFromStart } from "../../facts.js";
import { type Size, sizesIn } from "./shapes.js";
import { dug, insideWall, nearestOnEdge, placed, planWith, scattered } from "./tile-shapes.js";

/** The sizes of tiny grids, in the order in which they get to be asked in full. */
const TINY_SIZES = "1x1 1x2 2x1 1x3 3x1 2x2 1x4 4x1 1x5 5x1 2x3 3x2 1x6 6x1 3x3 2x4 4x2 3x4 4x3 2x5 5x2 4x4";
/** How many mazes stand for a tiny size that has too many to ask them all. */
const SAMPLED = 250;
/** How often a random plan is drawn again, if its ends are not joined or it breaks a promise. */
const TRIES = 12;

export class TileMaker {
  readonly isStartFree: boolean;
  /** Exits on the border count as free. */
  readonly isExitFree: boolean;
  /** The promised size, inside the wall. */
  readonly room?: Size;
  readonly #task: string;
  readonly #assignment: Assignment;
  readonly #isWalled: boolean;
  /** Counts the plans that were fitted, so that they take turns in the four corners. */
  #turn = 0;

  constructor(asked: Asked, assignment: Assignment) {
    const { size, promises, exits } = assignment;
    this.#task = asked.name;
    this.#assignment = assignment;
    this.#isWalled = promises.includes("walled");
    this.isStartFree = isFree("start", asked, assignment);
    this.isExitFree = isFree("exit", asked, assignment) || exits !== "one";
    this.room = size && this.#isWalled ? { rows: size.rows - 2, cols: size.cols - 2 } : size;
  }

  fits({ rows, cols }: Size): boolean {
    if (this.room) return rows <= this.room.rows && cols <= this.room.cols;
    return rows === cols || !this.#assignment.promises.includes("square");
  }

  /** No maze, if the plan cannot keep the promises. */
  make(plan: TilePlan): Maze[] {
    const hasOneExit = this.#assignment.exits === "one";
    if (!this.fits(plan) || (hasOneExit && plan.start === plan.exit)) return [];
    const fitted = this.#fitted(plan);
    const maze = tileMaze(this.#isWalled ? insideWall(fitted) : fitted, this.#assignment);
    return mayAsk(this.#task, maze, this.#assignment) ? [maze] : [];
  }

  /**
   * The same for a plan whose route matters. Where any floor on the edge is an exit, the plan is walled in but for
   * a gap beside its own exit, and with `isEntered` another that is the start.
   */
  makeRouted(plan: TilePlan, isEntered = false): Maze[] {
    if (this.#assignment.exits === "one") return this.make(plan);
    if (!this.fits({ rows: plan.rows + 2, cols: plan.cols + 2 })) return [];
    const walled = this.#fitted(insideWall(plan));
    const open = dug(walled, walled.exit, nearestOnEdge(walled, walled.exit));
    const start =
      isEntered && this.#assignment.exits === "other-border" ? nearestOnEdge(open, open.start) : open.start;
    return this.make({ ...dug(open, open.start, start), start });
  }

  /** The largest plan that `makeRouted` can fit into the promised size. */
  get largestRouted(): Size | undefined {
    const margin = this.#assignment.exits === "one" ? 0 : 2;
    return (
      this.room && { rows: Math.max(1, this.room.rows - margin), cols: Math.max(1, this.room.cols - margin) }
    );
  }

  /** A maze with a way out. Its ends are put at random where they are free, or one as far as can be from the other. */
  draw(planOf: () => TilePlan, random: Random, isFar = false): Maze[] {
    for (let attempt = 0; attempt < TRIES; attempt++) {
      const plan = this.#withEnds(planOf(), random, isFar);
      const mazes = this.makeRouted(plan, random(3) === 0).filter(isEscapable);
      if (mazes.length > 0) return mazes;
    }
    return [];
  }

  /** Every tiny grid with every placing of its ends, as far as `most` mazes allow, and a sample of the next sizes. */
  tiny(most: number): Maze[] {
    const random = seededRandom(0);
    let left = most;
    return sizesIn(TINY_SIZES).flatMap((size) => {
      if (!this.fits(size)) return [];
      const ends = this.#endsOf(size);
      const others = size.rows * size.cols - (this.#assignment.exits === "one" ? 2 : 1);
      const isWhole = ends.length * 2 ** others <= left;
      if (isWhole) left -= ends.length * 2 ** others;
      const plans = isWhole
        ? ends.flatMap((pair) => everyPlan(size, pair))
        : Array.from({ length: Math.min(SAMPLED, most >> 3) }, () => ({
            ...scattered(size, 35, random),
            ...ends[random(ends.length)],
          }));
      return plans.flatMap((plan) => this.make(plan));
    });
  }

  #endsOf({ rows, cols }: Size): Ends[] {
    const all = [...Array(rows * cols).keys()];
    const starts = this.isStartFree ? all : [0];
    if (this.#assignment.exits !== "one") return starts.map((start) => ({ start, exit: start }));
    const exits = this.isExitFree ? all : [all.length - 1];
    return starts.flatMap((start) => exits.filter((exit) => exit !== start).map((exit) => ({ start, exit })));
  }

  #withEnds(plan: TilePlan, random: Random, isFar: boolean): TilePlan {
    const floor = [...plan.walls.keys()].filter((at) => !plan.walls[at]);
    const anywhere = (): number => floor[random(Math.max(1, floor.length))] ?? 0;
    const farthestFrom = (start: number): number => {
      const steps = stepsFromStart(
        tileMaze({ ...plan, start, exit: start }, { ...this.#assignment, exits: "one" }),
      );
      return steps.reduce((best, count, at) => (count > steps[best] ? at : best), start);
    };
    if (!this.isExitFree)
      return this.isStartFree ? { ...plan, start: isFar ? farthestFrom(plan.exit) : anywhere() } : plan;
    const start = this.isStartFree ? anywhere() : 0;
    return { ...plan, start, exit: isFar ? farthestFrom(start) : anywhere() };
  }

  /** A smaller plan goes in a corner. If both ends have their own corners, a corridor leads on to the exit's. */
  #fitted(plan: TilePlan): TilePlan {
    const { room } = this;
    if (!room || (plan.rows === room.rows && plan.cols === room.cols)) return plan;
    const corner = !this.isStartFree ? 0 : !this.isExitFree ? 3 : this.#turn++ % 4;
    const inside = placed(
      plan,
      room,
      corner & 1 ? room.rows - plan.rows : 0,
      corner & 2 ? room.cols - plan.cols : 0,
    );
    const exit = room.rows * room.cols - 1;
    return this.isExitFree ? inside : { ...dug(inside, inside.exit, exit), exit };
  }
}

type Ends = Pick<TilePlan, "start" | "exit">;

function everyPlan(size: Size, ends: Ends): TilePlan[] {
  const onEnds = (1 << ends.start) | (1 << ends.exit);
  const plans: TilePlan[] = [];
  for (let walls = 0; walls < 2 ** (size.rows * size.cols); walls++) {
    if (!(walls & onEnds))
      plans.push({ ...planWith(size, (row, col) => !!((walls >> (row * size.cols + col)) & 1)), ...ends });
  }
  return plans;
}
