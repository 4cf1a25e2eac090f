// Turns a transcript into steps that can be shown in any order. A step is one command that got a reply,
// with all that the program drew and logged before its next one. Step 0 is what came before the first.
import { NONE } from "../../src/maze/grid.js";
import { mazeOf } from "../../src/maze/maze.js";
import type { Drawing } from "../../src/mouse/drawing.js";
import { type Par, parOf } from "../../src/mouse/par.js";
import { type Action, isDrawing, type State } from "../../src/mouse/simulate.js";
import { Sketch } from "../../src/mouse/sketch.js";
import { Tally } from "../../src/mouse/tally.js";
import { type Replay, unpack } from "../../src/mouse/transcript.js";
import {
  advanced,
  isInGoal,
  type Place,
  type Pose,
  placeAt,
  placeIndex,
  type World,
  worldOf,
} from "../../src/mouse/world.js";
import { type Board, boardOf } from "../shared/board.js";

export interface Step {
  /** Step 0 has no command. */
  command?: { line: string; reply: string; action: Action };
  /** After the command. */
  state: State;
  crashes: number;
  explored: number;
  drawings: Drawing[];
}

/** Where a drawing puts a wall that the maze does not have. */
function falseWallIn(drawing: Drawing, world: World): Place | undefined {
  const isFalse = drawing.kind === "wall" && drawing.isSet && world.free[drawing.place];
  return isFalse ? placeAt(world, drawing.place) : undefined;
}

/** The first wall that a step draws where the maze has none. */
export function falseWallOf({ drawings, state: { world } }: Step): Place | undefined {
  return drawings.map((drawing) => falseWallIn(drawing, world)).find(Boolean);
}

/** Whether a move goes through the goal without stopping there, before the mouse has ever reached it. */
export function overshootsGoal({ command, state: { world, stats } }: Step): boolean {
  if (command?.action.kind !== "move" || stats.best) return false;
  const { from, halfSteps } = command.action;
  return Array.from({ length: halfSteps }, (_, done) => advanced(from, done)).some((pose) =>
    isInGoal(world, pose),
  );
}

export interface LogLine {
  step: number;
  kind: "command" | "mistake" | "stray" | "log";
  text: string;
}

export class Run {
  readonly replay: Replay;
  readonly board: Board;
  readonly world: World;
  readonly par: Par | null;
  readonly steps: Step[];
  readonly log: LogLine[] = [];
  /** The step at which the mouse first met each wall, by `placeIndex`. */
  readonly sensed = new Map<number, number>();
  /** Each half step that the mouse has taken, with the step at which it first did. */
  readonly trail = new Map<string, { from: Pose; step: number }>();
  #drawn: { sketch: Sketch; stepCount: number };

  constructor(replay: Replay) {
    const maze = mazeOf({ ...replay.grid, cells: Uint8Array.from(replay.grid.cells) });
    this.replay = replay;
    this.world = worldOf(maze);
    // The page draws the start and the goal itself, to keep them clear of the mouse's text.
    this.board = { ...boardOf(maze), start: NONE, exits: [] };
    this.par = parOf(this.world);
    this.#drawn = { sketch: new Sketch(this.world), stepCount: 0 };

    const tally = new Tally(this.world);
    this.steps = [{ state: tally.state, crashes: 0, explored: 1, drawings: [] }];
    for (const { line, isLog } of unpack(replay.transcript)) {
      if (isLog) this.log.push({ step: tally.commands, kind: "log", text: line });
      else this.#takeOutput(line, tally);
    }
  }

  /** What the mouse has drawn up to this step. It is valid until the next call. */
  sketchAt(step: number): Sketch {
    // Drawing cannot be undone, so going back starts from a blank maze.
    if (this.#drawn.stepCount > step + 1) this.#drawn = { sketch: new Sketch(this.world), stepCount: 0 };
    const drawn = this.#drawn;
    while (drawn.stepCount <= step) {
      for (const drawing of this.steps[drawn.stepCount++].drawings) drawn.sketch.add(drawing);
    }
    return drawn.sketch;
  }

  #takeOutput(line: string, tally: Tally): void {
    const { state, reply, event: action } = tally.take(line);
    const { commands: step, crashes, explored } = tally;
    if (isDrawing(action)) {
      this.steps[step].drawings.push(action);
      // Colours and text stay out of the log: a flood fill rewrites hundreds of cells at every move.
      if (falseWallIn(action, this.world))
        this.log.push({ step, kind: "mistake", text: `${line} (there is no such wall)` });
      else if (action.kind === "wall") this.log.push({ step, kind: "command", text: line });
    } else if (reply === undefined) {
      this.log.push({ step, kind: "stray", text: `Not a command: ${line}` });
    } else {
      this.steps.push({
        command: { line, reply, action },
        state,
        crashes,
        explored: explored.size,
        drawings: [],
      });
      this.log.push({ step, kind: reply === "crash" ? "mistake" : "command", text: `${line} → ${reply}` });
      this.#trace(action, step);
    }
  }

  #trace(action: Action, step: number): void {
    if (action.kind !== "look" && action.kind !== "move") return;
    const obstacle = placeIndex(this.world, advanced(action.from, action.halfSteps + 1));
    if (action.isBlocked && !this.sensed.has(obstacle)) this.sensed.set(obstacle, step);
    for (let done = 0; action.kind === "move" && done < action.halfSteps; done++) {
      const from = advanced(action.from, done);
      const key = `${from.x},${from.y},${from.heading}`;
      if (!this.trail.has(key)) this.trail.set(key, { from, step });
    }
  }
}
