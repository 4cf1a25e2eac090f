// Follows one program through one maze, and counts what the simulator's state does not hold.
import { type Outcome, type State, simulate, startIn } from "./simulate.js";
import { advanced, cellIndex, START, type World, X_STEP, Y_STEP } from "./world.js";

export class Tally {
  state: State;
  /** Those that got a reply. */
  commands = 0;
  crashes = 0;
  strayLines = 0;
  firstStrayLine: string | undefined;
  /** The latest line, if it was no command. */
  unanswered: string | undefined;
  /** For each cell that the mouse has been in, how many commands it took to get there. */
  readonly explored = new Map<number, number>();

  constructor(world: World) {
    this.state = startIn(world);
    this.explored.set(cellIndex(world, START), 0);
  }

  take(line: string): Outcome {
    const outcome = simulate(this.state, line);
    const { state, reply, event } = outcome;
    this.state = state;
    if (reply !== undefined) this.commands++;
    if (reply === "crash") this.crashes++;
    this.unanswered = event.kind === "stray" ? line : undefined;
    if (event.kind === "stray") {
      this.strayLines++;
      this.firstStrayLine ??= line;
    } else if (event.kind === "move") {
      for (let done = 0; done < event.halfSteps; done++) {
        // A half step starts or ends on an edge, but its middle is always inside one cell.
        const { x, y, heading } = advanced(event.from, done);
        const cell = cellIndex(state.world, { x: x + X_STEP[heading] / 2, y: y + Y_STEP[heading] / 2 });
        if (!this.explored.has(cell)) this.explored.set(cell, this.commands);
      }
    }
    return outcome;
  }
}
