// The result of grading one solution. It is plain JSON, and every report is drawn from it alone.
import type { Cell, Direction } from "../maze/direction.js";
import type { Tiles } from "./assignment/assignment.js";
import type { Call, Language, Line, Printed, Task } from "./host.js";

/** Every kind of fault, with a description that fits any solution that has it. */
export const FAULT_KINDS = {
  "syntax-error": "has a syntax error",
  "wrong-encoding": "is saved in an encoding that cannot be run",
  "load-error": "fails before any function is called",
  "missing-function": "lacks one of the functions",
  "not-written": "has a function that is not written yet",
  "defined-twice": "defines a function twice",
  "bad-position": "has a Position class that fails",
  "prints-answer": "prints the answer instead of returning it",
  "returns-nothing": "returns nothing",
  "wrong-type": "returns the wrong type of value",
  "not-a-direction": "returns a step that is not a direction",
  "wrong-answer": "is wrong about whether there is a way out",
  "wrong-none": "returns the wrong value when there is no route",
  "wrong-count": "gets the length of a shortest route wrong",
  "off-by-one": "mixes up counting steps and counting cells",
  "bad-route": "returns a route that does not lead out",
  "not-shortest": "returns a route that is not a shortest one",
  teleport: "teleports out of a dead end",
  "reversed-route": "gives the route backwards",
  "swapped-directions": "gives the steps the wrong names",
  "missing-step": "leaves out the first or the last step",
  "swapped-rows-and-columns": "mixes up rows and columns",
  "swapped-tiles": "mixes up wall and floor",
  "missing-direction": "never goes in some direction",
  "ignores-walls": "goes through walls",
  "assumes-one-exit": "assumes that there is only one exit",
  "assumes-corner-exit": "assumes that the exit is in the bottom right corner",
  "keeps-state": "keeps state from an earlier call",
  unsteady: "does not always give the same answer",
  exception: "raises an error",
  "error-when-walled-off": "raises an error when the exit is walled off",
  "error-without-exit": "raises an error when there is no exit",
  "endless-recursion": "recurses without end",
  "deep-recursion": "recurses too deeply",
  "endless-loop": "does not finish",
  exponential: "takes exponential time",
  "too-slow": "takes too long",
  "out-of-memory": "runs out of memory",
  "reads-input": "waits for input",
  exits: "ends the whole program",
  forbidden: "tries to reach outside its own files",
  crash: "makes the interpreter stop",
} as const;

export type FaultCode = keyof typeof FAULT_KINDS;

/** The smallest call that was found to show a fault. */
export interface Example extends Call {
  rows: number;
  cols: number;
  /** The assignment's symbols, if the maze is a grid of tiles. */
  tiles?: Tiles;
  /** The route that it returned, up to the first item that is not a step from the last. */
  route?: Direction[];
  /** A call that must be made first, since the fault depends on what that leaves behind. */
  earlier?: Call;
  /** For a search that gave up too soon: the cells that it looked at, and an open door that leads on from them. */
  search?: { looked: Cell[]; door: Cell & { direction: Direction } };
  /** Code for the learner's main section that repeats the call. */
  code: string;
}

export interface Fault {
  code: FaultCode;
  /** A sentence without its full stop, such as "escape_route teleports out of a dead end". */
  headline: string;
  /** What happened, and then what to do about it. */
  paragraphs: string[];
  line?: Line;
  /** The line that holds the mistake, if an experiment found it, and a sentence about it. */
  suspect?: Line;
  hint?: string;
  /** On the example, the suspect first goes wrong when it runs for this time, counted from 1. */
  suspectVisit?: number;
  /** Whether `line` is only where the solution happened to be when its time ran out. */
  wasInterrupted?: boolean;
  printed?: Printed;
  example?: Example;
}

/** One group of mazes, asked of one function. */
export interface Test {
  group: string;
  task: Task;
  /** Indexes into the grade's faults. The test passes if there are none. */
  faults: number[];
}

/** Something that the learner should know, but that costs no marks. */
export interface Note {
  code: "skipped-code" | "marks-remain" | "fewer-mazes";
  text: string;
}

export interface Grade {
  language: Language;
  /** The assignment's functions in order, as the solution spells them. */
  names: Record<Task, string>;
  tests: Test[];
  faults: Fault[];
  notes: Note[];
  /** The tests as they would be after the first small change that was found. */
  testsIfFixed?: Test[];
}

export function passes(test: Test): boolean {
  return test.faults.length === 0;
}

/** The note that says which mazes were left out, if the solution was too slow to be tried on them all. */
export function slownessOf({ notes }: Grade): Note | undefined {
  return notes.find(({ code }) => code === "fewer-mazes");
}
