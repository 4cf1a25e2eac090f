import { DIRECTIONS } from "../../src/maze/direction.js";
import { cellAt, NONE } from "../../src/maze/grid.js";
import { type App, type Mode, missingEnds, type Status, type View } from "../app.js";
import { ask } from "../ask.js";
import { beside, cellName, isExit, isOpen } from "../board.js";
import { all, count, element, figure, onClick, setEnabled, setText } from "../dom.js";
import { arrowSide } from "../keys.js";
import { attempt } from "../notice.js";
import { DETAIL_SIZE } from "../stage/frame.js";
import type { PointerTool } from "../stage/pointers.js";
import { SHADE } from "../stage/scene.js";

/** By their place on the keyboard, so that they form a cross in every layout. */
const WASD = ["KeyW", "KeyD", "KeyS", "KeyA"];
/** A swipe's first step comes quickly. Further ones take a longer pull, so that a flick is one step. */
const SWIPE_PIXELS = { first: 18, further: 56 };

export class Play implements Mode {
  /** Every cell stood on, in order. */
  walk: number[] = [];
  readonly pointerTool: PointerTool = {
    takesDrag: (byTouch) => byTouch,
    onDrag: (down) => this.#swipe(down),
  };
  readonly #app: App;
  /** The walk without the steps that were taken back. */
  #path: number[] = [];
  #visited = new Set<number>();
  #hintSide = NONE;
  #remark: Status | undefined;

  constructor(app: App) {
    this.#app = app;
    for (const button of all("[data-side]"))
      button.addEventListener("click", () => this.#move(Number(button.dataset.side)));
    onClick("hint", () => this.#hint());
    onClick("restart", () => this.#restart());
  }

  reset(): void {
    const { start } = this.#app.board;
    this.resume(start === NONE ? [] : [start]);
  }

  resume(walk: readonly number[]): void {
    this.walk = [];
    this.#path = [];
    this.#visited = new Set();
    for (const at of walk) this.#stepTo(at);
  }

  render(): View {
    const [visited, token] = [this.#visited, this.walk.at(-1)];
    setText("play-steps", figure(Math.max(this.walk.length - 1, 0)));
    setEnabled("hint", this.#canMove);
    element("go-watch").classList.toggle("primary", token !== undefined && !this.#canMove);
    if (token === undefined) return { status: this.#status() };
    return {
      status: this.#status(),
      scene: {
        token,
        path: [...this.#path],
        shade: (at) => (visited.has(at) ? SHADE.visited : SHADE.none),
        mark: (at) => (visited.has(at) && at !== token ? "dot" : undefined),
        hint: this.#hintSide === NONE ? undefined : { at: token, side: this.#hintSide },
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

  #swipe(down: PointerEvent): (event: PointerEvent) => void {
    let from = down;
    return (event) => {
      const [across, along] = [event.clientX - from.clientX, event.clientY - from.clientY];
      if (Math.hypot(across, along) < SWIPE_PIXELS[from === down ? "first" : "further"]) return;
      from = event;
      if (Math.abs(across) > Math.abs(along)) this.#move(DIRECTIONS.indexOf(across > 0 ? "east" : "west"));
      else this.#move(DIRECTIONS.indexOf(along > 0 ? "south" : "north"));
    };
  }

  get #here(): number {
    return this.walk.at(-1) ?? NONE;
  }

  get #canMove(): boolean {
    return this.#here !== NONE && !isExit(this.#app.board, this.#here);
  }

  #status(): Status {
    const { board, answer } = this.#app.maze;
    const missing = missingEnds(board);
    if (missing) return missing;
    if (answer.kind === "route" && !this.#canMove) {
      const steps = this.walk.length - 1;
      const against = steps === answer.steps ? "and you found it" : `${figure(steps - answer.steps)} fewer`;
      return {
        title: `Escaped in ${count(steps, "step")}`,
        detail: `The shortest route has ${figure(answer.steps)}, ${against}.`,
        tone: "good",
      };
    }
    const title = "Find the way out";
    if (this.walk.length === 1)
      return this.#remark ?? { title, detail: "Walk to the flag with the arrow keys, WASD or a swipe." };
    const ways = DIRECTIONS.filter((_, side) => isOpen(board, this.#here, side));
    return (
      this.#remark ?? { title, detail: `At ${cellName(board, this.#here)} you can go ${ways.join(" or ")}.` }
    );
  }

  #move(side: number): void {
    if (!this.#canMove) return;
    const { board, stage } = this.#app;
    if (isOpen(board, this.#here, side)) {
      stage.slideFrom(cellAt(board, this.#here));
      this.#stepTo(beside(board, this.#here, side));
    } else if (this.#hintSide === NONE) {
      this.#remark = { title: "Find the way out", detail: `There is a wall to the ${DIRECTIONS[side]}.` };
    }
    this.#showPlayer();
  }

  #stepTo(at: number): void {
    if (at === this.#path.at(-2)) this.#path.pop();
    else this.#path.push(at);
    this.walk.push(at);
    this.#visited.add(at);
    this.#hintSide = NONE;
    this.#remark = undefined;
  }

  #hint(): void {
    if (!this.#canMove) return;
    const { walk } = this;
    const here = this.#here;
    attempt("No hint", async () => {
      const direction = await ask("hint", cellAt(this.#app.board, here));
      if (walk !== this.walk || here !== this.#here) return;
      this.#hintSide = direction ? DIRECTIONS.indexOf(direction) : NONE;
      this.#remark = direction
        ? { title: `Go ${direction}`, detail: "That is the next step of a shortest route." }
        : { title: "No escape", detail: "No exit can be reached from here.", tone: "bad" };
      this.#showPlayer();
    });
  }

  #restart(): void {
    this.reset();
    this.#showPlayer();
  }

  #showPlayer(): void {
    const { board, stage } = this.#app;
    if (this.#here !== NONE) stage.camera.reveal(cellAt(board, this.#here), DETAIL_SIZE);
    this.#app.render();
  }
}
