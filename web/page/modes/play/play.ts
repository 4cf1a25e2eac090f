import { DIRECTIONS } from "../../../../src/maze/direction.js";
import { cellAt, NONE } from "../../../../src/maze/grid.js";
import { cellName, isOpen } from "../../../shared/board.js";
import { all, element, onClick, setEnabled, setText } from "../../../shared/dom.js";
import { arrowSide } from "../../../shared/keys.js";
import { count, figure } from "../../../shared/numbers.js";
import { DETAIL_SIZE } from "../../../shared/stage/frame.js";
import type { PointerTool } from "../../../shared/stage/pointers.js";
import { SHADE } from "../../../shared/stage/scene.js";
import type { Status } from "../../../shared/status.js";
import { type App, type Mode, missingEnds, type View } from "../../app.js";
import { ask } from "../../ask.js";
import { attempt } from "../../notice.js";
import { comparedWith } from "../verdict.js";
import { Walk } from "./walk.js";

/** By their place on the keyboard, so that they form a cross in every layout. */
const WASD = ["KeyW", "KeyD", "KeyS", "KeyA"];
const LETTERS = "NESW";
/** A finger that has moved this far is a swipe. However much further it goes, it takes one step. */
const SWIPE_PIXELS = 18;

export class Play implements Mode {
  readonly pointerTool: PointerTool = {
    takesDrag: (byTouch) => byTouch && this.#walk.canMove,
    onDrag: (down) => this.#swipe(down),
  };
  readonly #app: App;
  /** The steps taken in each maze, by its id, so that going back to a maze brings back its walk. */
  readonly #stepsIn = new Map<number, readonly number[]>();
  #walk!: Walk;
  /** The steps that were taken back, the next to redo last. */
  #undone: number[] = [];
  /** The steps before the latest restart, which undo brings back. */
  #beforeRestart: readonly number[] = [];
  #hintSide = NONE;
  #remark: Status | undefined;

  constructor(app: App) {
    this.#app = app;
    for (const button of all("[data-side]")) onClick(button, () => this.#move(Number(button.dataset.side)));
    onClick("hint", () => this.#hint());
    onClick("take-back", () => this.travel("undo"));
    onClick("restart", () => this.#restart());
  }

  /** The walk with a letter for each step, as in "ESE". */
  get letters(): string {
    return this.#walk.sides.map((side) => LETTERS[side]).join("");
  }

  set letters(letters: string) {
    this.#stepsIn.set(
      this.#app.maze.id,
      Array.from(letters, (letter) => LETTERS.indexOf(letter)),
    );
    this.reset();
  }

  reset(): void {
    const { board, id } = this.#app.maze;
    this.#walk = new Walk(board, this.#stepsIn.get(id));
    this.#undone = [];
    this.#beforeRestart = [];
    this.#hintSide = NONE;
    this.#remark = undefined;
  }

  render(): View {
    const { visited, here, path, sides, canMove } = this.#walk;
    setText("play-steps", figure(sides.length));
    setText("play-steps-unit", sides.length === 1 ? "step taken" : "steps taken");
    setEnabled("hint", canMove);
    setEnabled("take-back", sides.length + this.#beforeRestart.length > 0);
    element("go-watch").classList.toggle("primary", here !== NONE && !canMove);
    if (here === NONE) return { status: this.#status() };
    return {
      status: this.#status(),
      scene: {
        token: here,
        path: [...path],
        shade: (at) => (visited.has(at) ? SHADE.visited : SHADE.none),
        mark: (at) => (visited.has(at) && at !== here ? "dot" : undefined),
        hint: this.#hintSide === NONE ? undefined : { at: here, side: this.#hintSide },
      },
    };
  }

  onKey(event: KeyboardEvent): boolean {
    const side = Math.max(event.shiftKey ? NONE : arrowSide(event), WASD.indexOf(event.code));
    if (side !== NONE) this.#move(side);
    else if (event.key.toLowerCase() === "h") this.#hint();
    else if (event.key.toLowerCase() === "r") this.#restart();
    else return false;
    return true;
  }

  /** Takes back a step, a restart, or a new maze that replaced a drawing. Redo takes the step again. */
  travel(way: "undo" | "redo"): void {
    const { sides } = this.#walk;
    if (way === "redo") this.#setWalk([...sides, ...this.#undone.splice(-1)]);
    else if (sides.length > 0) {
      this.#undone.push(sides[sides.length - 1]);
      this.#setWalk(sides.slice(0, -1));
    } else if (this.#beforeRestart.length > 0) {
      const before = this.#beforeRestart;
      this.#beforeRestart = [];
      this.#undone = [];
      this.#setWalk(before);
    } else if (this.#app.maze.replacedDrawing) this.#app.modes.get("edit")?.travel?.("undo");
  }

  #swipe(down: PointerEvent): (event: PointerEvent) => void {
    let hasStepped = false;
    return (event) => {
      const [across, along] = [event.clientX - down.clientX, event.clientY - down.clientY];
      if (hasStepped || Math.hypot(across, along) < SWIPE_PIXELS) return;
      hasStepped = true;
      if (Math.abs(across) > Math.abs(along)) this.#move(DIRECTIONS.indexOf(across > 0 ? "east" : "west"));
      else this.#move(DIRECTIONS.indexOf(along > 0 ? "south" : "north"));
    };
  }

  #status(): Status {
    const { board, answer } = this.#app.maze;
    const { here, sides, canMove } = this.#walk;
    const missing = missingEnds(board);
    if (missing) return missing;
    if (answer.kind === "route" && !canMove) {
      const detail = comparedWith(answer.steps, sides.length);
      return { title: `Escaped in ${count(sides.length, "step")}`, detail, tone: "good" };
    }
    const ways = DIRECTIONS.filter((_, side) => isOpen(board, here, side));
    const detail =
      sides.length === 0
        ? "Walk to the flag with the arrow keys, WASD or a swipe."
        : `At ${cellName(board, here)} you can go ${ways.join(" or ")}.`;
    return this.#remark ?? { title: "Find the way out", detail };
  }

  #move(side: number): void {
    const { board, stage } = this.#app;
    const { here, canMove } = this.#walk;
    if (!canMove) return;
    if (this.#walk.step(side)) {
      stage.slideFrom(cellAt(board, here));
      this.#undone = [];
      this.#keepWalk();
    } else if (this.#hintSide === NONE) {
      this.#remark = { title: "Find the way out", detail: `There is a wall to the ${DIRECTIONS[side]}.` };
    }
    this.#showPlayer();
  }

  #hint(): void {
    const walk = this.#walk;
    const { here, canMove } = walk;
    if (!canMove) return;
    attempt("Cannot give a hint", async () => {
      const direction = await ask("hint", cellAt(this.#app.board, here));
      if (walk !== this.#walk || here !== walk.here) return;
      this.#hintSide = direction ? DIRECTIONS.indexOf(direction) : NONE;
      this.#remark = direction
        ? { title: `Go ${direction}`, detail: "That is the next step of a shortest route." }
        : { title: "No escape", detail: "No exit can be reached from here.", tone: "bad" };
      this.#showPlayer();
    });
  }

  #restart(): void {
    if (this.#walk.sides.length > 0) this.#beforeRestart = this.#walk.sides;
    this.#undone = [];
    this.#setWalk([]);
  }

  #setWalk(sides: readonly number[]): void {
    this.#walk = new Walk(this.#app.board, sides);
    this.#keepWalk();
    this.#showPlayer();
  }

  #keepWalk(): void {
    this.#stepsIn.set(this.#app.maze.id, this.#walk.sides);
    this.#hintSide = NONE;
    this.#remark = undefined;
  }

  #showPlayer(): void {
    const { board, stage } = this.#app;
    if (this.#walk.here !== NONE) stage.camera.reveal(cellAt(board, this.#walk.here), DETAIL_SIZE);
    this.#app.render();
  }
}
