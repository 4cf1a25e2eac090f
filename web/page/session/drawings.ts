// An edited maze is never thrown away. It goes on the shelf as it is drawn, and Open lists what is there.
import { element } from "../../shared/dom.js";
import { earlierButtons } from "../../shared/earlier.js";
import type { App } from "../app.js";
import { ask } from "../ask.js";
import { addNote, attempt } from "../notice.js";
import { sizeIn, spell } from "../worker/link.js";
import type { Snapshot, Work } from "../worker/snapshot.js";
import { type Drawing, isShelved, SHELF_ROOM, shelve, shelved, unshelve } from "./shelf.js";
import { detailsOf, type KeptMaze } from "./visit.js";

const keptOf = (work: Work): KeptMaze => ({ ...detailsOf(work), maze: spell(work.board) });

export class Drawings {
  /** The earlier drawings that the shelf would not take. Only this tab has them. */
  unshelved: readonly Drawing[] = [];
  readonly #app: App;
  #onShow: Snapshot | undefined;
  /** The spelling of the maze on show, if that is on the shelf. Its next edit takes the place of this. */
  #draft: string | undefined;

  constructor(app: App) {
    this.#app = app;
    app.addEventListener("maze", () => this.#follow(app.maze));
    // Another tab may have drawn something meanwhile.
    app.addEventListener("tab", () => app.modeName === "open" && this.#list());
  }

  /** Keeps a drawing that is not on show, and returns whether it will outlast the tab. */
  add(kept: KeptMaze): boolean {
    const drawing = { savedAt: Date.now(), ...kept };
    const isSafe = shelve(drawing);
    this.unshelved = this.unshelved.filter(({ maze }) => maze !== kept.maze).concat(isSafe ? [] : drawing);
    return isSafe;
  }

  /** Keeps the latest state of the maze on show, and returns whether closing the tab would lose none of it. */
  update(work: Work): boolean {
    const old = this.#draft;
    // A character holds two cells. To spell a maze that cannot fit would only slow each stroke.
    const kept = work.edited && work.board.cells.length <= 2 * SHELF_ROOM ? keptOf(work) : undefined;
    const isThere = !!kept && isShelved(kept.maze);
    if (isThere && kept.maze === old) return true;
    // If it happens to look like another drawing, the next edit must leave that one alone.
    const isStored = !!kept && !isThere && shelve({ ...kept, savedAt: Date.now() }, old);
    if (work.edited && !isThere && !isStored) return false;
    // The old state goes last, so that the shelf is never without the drawing.
    if (old) unshelve(old);
    this.#draft = isStored ? kept.maze : undefined;
    return true;
  }

  #follow(maze: Snapshot): void {
    const before = this.#onShow;
    this.#onShow = maze;
    // Undoing the first stroke leaves an unedited maze too, but that replaces nothing.
    const isSameWork = maze.id === before?.id && (maze.edited || maze.canRedo);
    if (!isSameWork) {
      if (before?.edited) this.#setAside(keptOf(before));
      this.#draft = maze.edited ? spell(maze.board) : undefined;
      this.unshelved = this.unshelved.filter((drawing) => drawing.maze !== this.#draft);
    }
    this.update(maze);
    this.#list();
  }

  #setAside(kept: KeptMaze): void {
    const until = this.add(kept) ? "" : ", but only until you close this browser tab";
    addNote("Your drawing is kept", {
      text: `${kept.name} is listed in Open, with your edits${until}.`,
      actions: [{ label: "Go back to my drawing", run: () => this.#bringBack(kept) }],
    });
  }

  #list(): void {
    const earlier = [...shelved(), ...this.unshelved]
      .filter(({ maze }) => maze !== this.#draft)
      .sort((a, b) => b.savedAt - a.savedAt);
    const items = earlier.map((drawing) => ({
      name: `${drawing.name}, ${sizeIn(drawing.maze)}`,
      savedAt: drawing.savedAt,
      bringBack: () => this.#bringBack(drawing),
    }));
    const forget = (): void => {
      for (const { maze } of earlier) unshelve(maze);
      this.unshelved = [];
      this.#list();
    };
    element("drawings").hidden = earlier.length === 0;
    element("drawing-list").replaceChildren(...earlierButtons(items, forget));
  }

  #bringBack(kept: KeptMaze): void {
    attempt(`Cannot bring back ${kept.name}`, async () => {
      this.#app.showOpened(await ask("restore", kept.maze, detailsOf(kept)));
      element("canvas").focus();
    });
  }
}
