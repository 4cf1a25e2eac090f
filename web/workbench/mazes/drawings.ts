// The mazes that the learner has drawn: the one that is being edited, and those that it took the place of.
import { type PackedMaze, pack, unpack } from "../../../src/grade/packed.js";
import type { Maze } from "../../../src/maze/maze.js";
import { History } from "../../shared/editor/history.js";
import type { Extras } from "../drafts.js";

type Kept = Pick<Extras, "drawn" | "earlierDrawings">;

/** Passes over a damaged drawing, which must not keep the code from opening. */
function mazesOf(packed: PackedMaze | undefined): Maze[] {
  try {
    const maze = unpack(packed as PackedMaze);
    return pack(maze) === packed ? [maze] : [];
  } catch {
    return [];
  }
}

export class Drawings {
  readonly history = new History();
  #earlier: PackedMaze[] = [];

  /** The one that is being edited, and then the earlier ones, newest first. */
  get all(): Maze[] {
    const { drawn, earlierDrawings = [] } = this.kept;
    return [drawn, ...earlierDrawings].flatMap(mazesOf);
  }

  get kept(): Kept {
    const drawn = this.history.present && pack(this.history.present.maze);
    return { drawn, earlierDrawings: this.#earlier.filter((each) => each !== drawn) };
  }

  /** Takes what the browser kept, or what another tab has just drawn. */
  restore({ drawn, earlierDrawings }: Kept): void {
    this.#earlier = Array.isArray(earlierDrawings) ? earlierDrawings : [];
    if (drawn !== this.kept.drawn)
      for (const maze of mazesOf(drawn)) this.history.add({ maze, edited: true });
  }

  /** Goes on with another maze. Returns the drawing that was set aside for it, unless nothing had been drawn. */
  begin(maze: Maze): Maze | undefined {
    const { present } = this.history;
    const packed = pack(maze);
    const replaced = present?.edited && pack(present.maze) !== packed ? present.maze : undefined;
    const edited = this.#earlier.includes(packed) || (present?.edited && !replaced);
    if (replaced) this.#earlier = [...new Set([pack(replaced), ...this.#earlier])];
    this.history.add({ maze, edited });
    return replaced;
  }
}
