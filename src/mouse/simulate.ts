// The protocol of mms (https://github.com/mackorone/mms), as a pure function. The mouse's program writes a
// command on each line, and most commands get a line in reply. Where mms's README and its source differ,
// this follows the source.
import { type Drawing, drawingOf } from "./drawing.js";
import {
  NO_STATS,
  STAT_TEXTS,
  type Stats,
  withMove,
  withReset,
  withRunAbandoned,
  withRunFinished,
  withRunStarted,
  withTurn,
} from "./stats.js";
import { integerOf, wordsOf } from "./words.js";
import {
  advanced,
  freeHalfSteps,
  isInGoal,
  isInStart,
  type Pose,
  START,
  turned,
  type World,
} from "./world.js";

export interface State {
  readonly world: World;
  readonly pose: Pose;
  readonly stats: Stats;
}

/** A straight line that the mouse looked or drove along. It is free for `halfSteps`. */
export interface Ray {
  kind: "look" | "move";
  from: Pose;
  halfSteps: number;
  /** Whether the mouse met a wall or a post there. For a move, that is a crash. */
  isBlocked: boolean;
}

/** A "stray" line is one that is no command. */
export type Action = Ray | Drawing | { kind: "turn" | "reset" | "question" | "stray" };

export interface Outcome {
  state: State;
  /** There is none for a drawing command or a stray line. */
  reply?: string;
  event: Action;
}

/** Returns undefined if the command cannot take this argument. */
type Command = (state: State, argument: string | undefined) => Outcome | undefined;

const COMMANDS: ReadonlyMap<string, Command> = new Map([
  ["mazeWidth", question(({ world }) => world.width)],
  ["mazeHeight", question(({ world }) => world.height)],
  ["wallFront", look(0)],
  ["wallFrontRight", look(1)],
  ["wallRight", look(2)],
  ["wallBackRight", look(3)],
  ["wallBack", look(4)],
  ["wallBackLeft", look(-3)],
  ["wallLeft", look(-2)],
  ["wallFrontLeft", look(-1)],
  ["moveForward", move(2)],
  ["moveForwardHalf", move(1)],
  ["turnRight", turn(2)],
  ["turnRight90", turn(2)],
  ["turnRight45", turn(1)],
  ["turnLeft", turn(-2)],
  ["turnLeft90", turn(-2)],
  ["turnLeft45", turn(-1)],
  // Only the Reset button in mms's window makes this true.
  ["wasReset", question(() => false)],
  ["ackReset", withoutArgument(reset)],
  ["getStat", getStat],
]);

/** The commands that get a reply. */
export const COMMAND_NAMES: readonly string[] = [...COMMANDS.keys()];

export function isDrawing(event: Action): event is Drawing {
  const { kind } = event;
  return kind === "text" || kind === "color" || kind === "wall" || kind === "clear" || kind === "outside";
}

export function startIn(world: World): State {
  return { world, pose: START, stats: NO_STATS };
}

/** Carries out one line, given without its line ending. */
export function simulate(state: State, line: string): Outcome {
  const drawing = drawingOf(state.world, line);
  if (drawing) return { state, event: drawing };
  const words = wordsOf(line);
  const outcome = words.length <= 2 ? COMMANDS.get(words[0])?.(state, words[1]) : undefined;
  return outcome ?? { state, event: { kind: "stray" } };
}

function withoutArgument(run: (state: State) => Outcome): Command {
  return (state, argument) => (argument === undefined ? run(state) : undefined);
}

/** A count is 1 if it is left out, and 0 if it is not a whole number. */
function countOf(argument: string | undefined): number {
  return argument === undefined ? 1 : (integerOf(argument) ?? 0);
}

function question(answer: (state: State) => number | boolean): Command {
  return withoutArgument((state) => ({ state, reply: String(answer(state)), event: { kind: "question" } }));
}

function getStat(state: State, name = ""): Outcome | undefined {
  const textOf = STAT_TEXTS.get(name);
  return textOf && { state, reply: textOf(state.stats), event: { kind: "question" } };
}

function look(eighths: number): Command {
  return (state, argument) => {
    const from = turned(state.pose, eighths);
    const range = Math.max(countOf(argument), 1);
    const halfSteps = freeHalfSteps(state.world, from, range);
    const isBlocked = halfSteps < range;
    return { state, reply: String(isBlocked), event: { kind: "look", from, halfSteps, isBlocked } };
  };
}

function move(halfStepsEach: number): Command {
  return (state, argument) => {
    const { world, pose: from, stats } = state;
    // mms multiplies in 32 bits.
    const wanted = Math.imul(countOf(argument), halfStepsEach);
    const halfSteps = freeHalfSteps(world, from, wanted);
    const event: Ray = { kind: "move", from, halfSteps, isBlocked: halfSteps < wanted };
    if (halfSteps === 0) return { state, reply: "crash", event };
    // A mouse that crashes on the way stays where it stopped, and pays for the whole distance that it asked for.
    const charged = withMove(isInStart(from) ? withRunStarted(stats) : stats, wanted);
    const reply = event.isBlocked ? "crash" : "ack";
    return { state: stopAt(world, advanced(from, halfSteps), charged), reply, event };
  };
}

function turn(eighths: number): Command {
  return withoutArgument(({ world, pose, stats }) => ({
    state: stopAt(world, turned(pose, eighths), withTurn(stats)),
    reply: "ack",
    event: { kind: "turn" },
  }));
}

function reset({ world, stats }: State): Outcome {
  return { state: { world, pose: START, stats: withReset(stats) }, reply: "ack", event: { kind: "reset" } };
}

/** Only the place where a move or a turn ends can end a run: driving through the goal or the start does not. */
function stopAt(world: World, pose: Pose, stats: Stats): State {
  if (isInGoal(world, pose)) return { world, pose, stats: withRunFinished(stats) };
  return { world, pose, stats: isInStart(pose) ? withRunAbandoned(stats) : stats };
}
