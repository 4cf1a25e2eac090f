// An edited maze is never thrown away. When another takes its place, it is listed in Open until it is brought back.
import { button, element } from "../../shared/dom.js";
import type { App } from "../app.js";
import { ask } from "../ask.js";
import { addNote, attempt } from "../notice.js";
import { sizeIn, spell } from "../worker/link.js";
import type { Snapshot } from "../worker/snapshot.js";
import { detailsOf, type KeptMaze } from "./visit.js";

export class Drawings {
  readonly #app: App;
  /** The latest first. */
  #kept: readonly KeptMaze[] = [];
  #onShow: Snapshot | undefined;

  constructor(app: App) {
    this.#app = app;
    app.addEventListener("maze", () => this.#follow(app.maze));
  }

  get kept(): readonly KeptMaze[] {
    return this.#kept;
  }

  /** Begins another visit, with its own drawings. The maze on show stays with the visit that it came from. */
  restart(kept: readonly KeptMaze[]): void {
    this.#onShow = undefined;
    this.#list(kept);
  }

  /** Says where the latest drawing has gone. */
  remind(): void {
    const [latest] = this.#kept;
    if (!latest) return;
    addNote("Your drawing is kept", {
      text: `${latest.name} is listed in Open, with your edits, until you close this browser tab.`,
      actions: [{ label: "Go back to my drawing", run: () => this.#bringBack(latest) }],
    });
  }

  #follow(maze: Snapshot): void {
    const before = this.#onShow;
    this.#onShow = maze;
    const isSame = maze.id === before?.id;
    if (!before || (isSame && maze.edited && before.edited)) return;
    if (maze.edited && this.#kept.length > 0) {
      const spelling = spell(maze.board);
      this.#list(this.#kept.filter((drawing) => drawing.maze !== spelling));
    }
    // Undoing the first stroke leaves an unedited maze too, but that replaces nothing.
    if (!before.edited || (isSame && maze.canRedo)) return;
    this.#list([{ ...detailsOf(before), maze: spell(before.board) }, ...this.#kept]);
    this.remind();
  }

  #list(kept: readonly KeptMaze[]): void {
    this.#kept = kept;
    element("drawings").hidden = kept.length === 0;
    element("drawing-list").replaceChildren(
      ...kept.map((drawing) =>
        button(() => this.#bringBack(drawing), `${drawing.name}, ${sizeIn(drawing.maze)}`),
      ),
    );
  }

  #bringBack({ maze, ...details }: KeptMaze): void {
    attempt(`Cannot bring back ${details.name}`, async () => {
      this.#app.showOpened(await ask("restore", maze, details));
      element("canvas").focus();
    });
  }
}
