// The present maze and mode. Every change ends in `render`, which asks the mode what to show.

import type { Board } from "../shared/board.js";
import { all, element, input, onChange, onClick, setText } from "../shared/dom.js";
import { figure, sizeOf } from "../shared/numbers.js";
import { HEAT_LEVELS } from "../shared/stage/palette.js";
import type { PointerTool } from "../shared/stage/pointers.js";
import { type FreeScene, type Scene, SHADE } from "../shared/stage/scene.js";
import { Stage } from "../shared/stage/stage.js";
import { addViewControls } from "../shared/stage/view-controls.js";
import { type Status, showStatus } from "../shared/status.js";
import { ask } from "./ask.js";
import { attempt, clearError, clearNotice, type Message, showNotes } from "./notice.js";
import type { Field, Snapshot, Source } from "./worker/snapshot.js";

export type ModeName = "play" | "watch" | "edit" | "check" | "open" | "share" | "trace" | "reading";

export interface View {
  status: Status;
  scene?: Scene;
}

/** A file that is on show in place of the maze: as a picture, or as the maze that it may be. */
export type StandIn = { source: Source; size: string } & (
  | { picture: FreeScene }
  | { board: Board; scene?: Scene }
);

/** A tab of the page. */
export interface Mode {
  /** Updates the mode's panel, and says what the rest of the page shows. */
  render(): View;
  /** What it shows in place of the maze, if anything. Open and Share go on showing that. */
  standIn?(): StandIn | undefined;
  /** The maze has changed, whichever mode is on show. */
  reset?(): void;
  /** The mode has come on show, or has been reset while on show. */
  enter?(): void;
  leave?(): void;
  /** Returns whether the key was used. Without this, keys go to `pointerTool`. */
  onKey?(event: KeyboardEvent): boolean;
  /** Undoes or redoes something of the mode's own. */
  travel?(way: "undo" | "redo"): void;
  /** What a click or a drag on the maze does. Without one, a drag pans. */
  pointerTool?: PointerTool;
}

export class App extends EventTarget {
  readonly stage = new Stage(() => this.mode?.pointerTool);
  readonly modes = new Map<ModeName, Mode>();
  modeName: ModeName = "play";
  /** The latest tab that has something of its own to show, which Open and Share do not. */
  subject: ModeName = "play";
  #snapshot: Snapshot | undefined;
  #heat: Scene | undefined;

  constructor() {
    super();
    for (const tab of all("[data-mode]"))
      onClick(tab, () => {
        // The user has moved on, and the new tab needs the room.
        clearNotice();
        this.setMode(tab.dataset.mode as ModeName);
      });
    onChange("heat", () => this.#updateHeat());
    addViewControls(
      this.stage.camera,
      (event) => this.mode?.onKey?.(event) ?? this.mode?.pointerTool?.onKey?.(event),
    );
  }

  /** The modes run only once there is a maze. */
  get mode(): Mode | undefined {
    return this.#snapshot && this.modes.get(this.modeName);
  }

  get maze(): Snapshot {
    return this.#snapshot as Snapshot;
  }

  get board(): Board {
    return this.maze.board;
  }

  get standIn(): StandIn | undefined {
    return this.modes.get(this.subject)?.standIn?.();
  }

  /** Shows a maze, and tells listeners with a "maze" event. */
  setMaze(snapshot: Snapshot): void {
    // An error about the last maze may no longer be true.
    if (this.#snapshot) clearError();
    const { board } = snapshot;
    // During a stroke the old heat map stays until the new one comes, or it would flicker.
    if (board.rows !== this.#snapshot?.board.rows || board.cols !== this.board.cols) this.#heat = undefined;
    this.#snapshot = snapshot;
    element("panel").inert = false;
    for (const mode of this.modes.values()) mode.reset?.();
    // Trace is the one tab that would not show the maze.
    if (this.subject === "trace") this.subject = "play";
    if (this.modeName === "trace") this.setMode("play");
    else this.mode?.enter?.();
    this.#updateHeat();
    this.dispatchEvent(new Event("maze"));
  }

  /** Shows a maze that the user has just asked for, and the whole of it. */
  showOpened(snapshot: Snapshot, notes: readonly Message[] = []): void {
    showNotes(`Notes on ${snapshot.name}`, notes);
    this.setMaze(snapshot);
    this.showAll();
  }

  showAll(): void {
    this.stage.camera.zoomBy(0);
    element("canvas").scrollIntoView({ block: "nearest" });
  }

  setMode(name: ModeName): void {
    this.mode?.leave?.();
    this.modeName = name;
    if (name !== "open" && name !== "share") this.subject = name;
    document.body.dataset.tab = name;
    for (const tab of all("[data-mode]")) tab.setAttribute("aria-current", String(tab.dataset.mode === name));
    for (const each of this.modes.keys()) element(each).hidden = each !== name;
    this.mode?.enter?.();
    this.render();
    this.dispatchEvent(new Event("tab"));
  }

  #updateHeat(): void {
    if (!input("heat").checked) this.#heat = undefined;
    element("heat-key").hidden = !input("heat").checked;
    this.render();
    if (!this.mode || !input("heat").checked) return;
    attempt("No heat map", async () => {
      const field = await ask("heat");
      if (input("heat").checked) this.#heat = heatScene(field, this.board.start);
      setText("heat-max", this.board.exits.length > 0 ? figure(field.max) : "no exit");
      this.render();
    });
  }

  render(): void {
    if (!this.mode) return;
    const { status, scene } = this.mode.render();
    const { standIn } = this;
    document.body.classList.toggle("stand-in", !!standIn);
    showStatus(status);
    element("place-ends").hidden =
      !!standIn || ["edit", "reading"].includes(this.modeName) || !missingEnds(this.board);
    const { name, size } = standIn ? { ...standIn.source, ...standIn } : captionOf(this.maze);
    setText("maze-name", name);
    setText("maze-size", size);
    document.title = `${name} · wayout`;
    element("canvas").ariaLabel = `${standIn && "picture" in standIn ? "A picture" : "A maze"}, ${size}`;
    if (!standIn) this.stage.show(this.board, { ...scene, ...this.#heat });
    else if ("picture" in standIn) this.stage.showFree(standIn.picture);
    else this.stage.show(standIn.board, standIn.scene ?? {});
    this.dispatchEvent(new Event("render"));
  }
}

function captionOf({ name, board, edited }: Snapshot): { name: string; size: string } {
  return { name, size: sizeOf(board) + (edited ? ", edited" : "") };
}

function heatScene({ steps, max }: Field, start: number): Scene {
  const perStep = (HEAT_LEVELS - 1) / Math.max(max, 1);
  return {
    shade: (at) => (steps[at] < 0 ? SHADE.none : SHADE.heat + Math.round(steps[at] * perStep)),
    number: (at) => (steps[at] > 0 && at !== start ? steps[at] : undefined),
  };
}

/** What to say of a maze that lacks a start or an exit. */
export function missingEnds({ start, exits }: Board): Status | undefined {
  const missing = [start < 0 && "start", exits.length === 0 && "exit"].filter(Boolean);
  if (missing.length === 0) return undefined;
  return {
    title: `No ${missing.join(" or ")} yet`,
    detail: `This maze has no ${missing.join(" and no ")}. Place ${missing.length > 1 ? "them" : "one"} in Edit.`,
  };
}
