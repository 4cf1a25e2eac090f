// The Maze tab: which maze the learner's code is stepped through on.
import { generate } from "../../src/generate/generate.js";
import { FIELDS, type PackedMaze, pack, unpack, unpackRows } from "../../src/grade/packed.js";
import type { Example, Fault } from "../../src/grade/result.js";
import { Maze } from "../../src/maze/maze.js";
import { type Board, boardOf } from "../shared/board.js";
import { all, choose, chosenIn, element, input, onClick, onSubmit, setText } from "../shared/dom.js";
import { Editor } from "../shared/editor/editor.js";
import { blankMaze, History } from "../shared/editor/history.js";
import type { Stage } from "../shared/stage/stage.js";
import { currentTab } from "./tabs.js";

type Source = "generated" | "main" | "failing" | "drawn";

export interface Chosen {
  name: string;
  maze: Maze;
  /** The failed call that it comes from. */
  example?: Example;
}

export interface MazeEvents {
  /** The maze on show may have changed. */
  onChange(): void;
  onDraw(drawn: PackedMaze): void;
}

/** Unlike `unpack`, this checks the maze, and throws a MazeError that says what is wrong with it. */
function checkedMaze(packed: PackedMaze): Maze {
  const positionOf = (bits: number): object =>
    Object.fromEntries(FIELDS.map((field, bit) => [field, (bits & (1 << bit)) !== 0]));
  return Maze.fromPositions(unpackRows(packed).map((row) => row.map(positionOf)));
}

export class Mazes {
  readonly editor: Editor;
  readonly history = new History();
  readonly #events: MazeEvents;
  readonly #lists: Record<Source, Chosen[]> = { generated: [], main: [], failing: [], drawn: [] };
  #chosen: Chosen;
  #board: Board;
  #seed = 8;
  /** Until the learner has picked a source, Run shows the main section's maze. */
  #hasPicked = false;

  constructor(stage: Stage, events: MazeEvents) {
    this.#events = events;
    this.#chosen = this.#generate();
    this.#board = boardOf(this.#chosen.maze);
    this.editor = new Editor(
      element("drawing-tools"),
      stage,
      {
        board: () => this.#board,
        beginStroke: (tool) => {
          const extend = this.history.beginStroke(tool);
          // The exercise never has an exit on the start.
          return (spots) =>
            extend(spots.filter(({ row, col }) => tool !== "exit" || row + col > 0)) && this.#showDrawn();
        },
        travel: (way) => this.travel(way),
        onChange: events.onChange,
      },
      ["wall", "exit"],
    );
    element("sources").addEventListener("change", () => {
      this.#hasPicked = true;
      if (this.source === "drawn" && !this.history.present) this.history.add({ maze: this.#chosen.maze });
      this.pick(this.source);
    });
    element("which").addEventListener("change", () =>
      this.pick(this.source, element<HTMLSelectElement>("which").selectedIndex),
    );
    onSubmit("generate", () => this.showNew());
    onSubmit("blank", () => {
      this.history.add({
        maze: blankMaze(input("blank-rows").valueAsNumber, input("blank-cols").valueAsNumber),
      });
      this.#showDrawn();
    });
    onClick("draw-this", () => {
      this.history.add({ maze: this.#chosen.maze });
      this.#showDrawn();
    });
  }

  get chosen(): Chosen {
    return this.#chosen;
  }

  get board(): Board {
    return this.#board;
  }

  get source(): Source {
    return chosenIn("sources") as Source;
  }

  get isDrawing(): boolean {
    return this.source === "drawn" && currentTab() === "mazes";
  }

  /** If the source has no maze yet, the one on show stays. */
  pick(source: Source, index = 0): void {
    if (source === "drawn") this.#lists.drawn = [{ name: "Your drawing", maze: this.history.present.maze }];
    const list = this.#lists[source];
    const chosen = list[index] ?? list[0] ?? this.#chosen;
    if (pack(chosen.maze) !== pack(this.#chosen.maze)) this.#board = boardOf(chosen.maze);
    this.#chosen = chosen;
    choose("sources", source);
    for (const part of all("[data-source]")) part.hidden = !part.dataset.source?.split(" ").includes(source);
    element("no-failing").hidden = list.length > 0;
    element("which-field").hidden = list.length < 2;
    element("which").replaceChildren(
      ...list.map((each) => new Option(each.name, "", false, each === chosen)),
    );
    this.#events.onChange();
  }

  showNew(): void {
    this.#hasPicked = true;
    this.#seed = Math.floor(Math.random() * 100_000);
    this.#generate();
    this.pick("generated");
  }

  travel(way: "undo" | "redo"): void {
    this.history[way]();
    this.#showDrawn();
  }

  restoreDrawing(drawn: PackedMaze | undefined): void {
    try {
      if (drawn) this.history.add({ maze: checkedMaze(drawn) });
    } catch {
      // A damaged drawing must not keep the code from opening.
    }
  }

  setFailing(faults: readonly Fault[]): void {
    this.#lists.failing = faults.flatMap(({ example }, at) =>
      example ? [{ name: `The maze of fault ${at + 1}`, maze: unpack(example.maze), example }] : [],
    );
    if (this.source === "failing") this.pick(this.#lists.failing.length > 0 ? "failing" : "generated");
  }

  pickFailing(example: Example): void {
    this.pick(
      "failing",
      this.#lists.failing.findIndex((each) => each.example === example),
    );
  }

  /** Takes the mazes that a run of the main section made. Returns what is wrong with one of them, if anything. */
  setMain(found: readonly PackedMaze[]): string | undefined {
    const distinct = [...new Set(found)];
    let problem: string | undefined;
    const index = this.#lists.main.indexOf(this.#chosen);
    this.#lists.main = distinct.flatMap((packed, at) => {
      const name = distinct.length > 1 ? `Maze ${at + 1} of the main section` : "The main section's maze";
      try {
        return [{ name, maze: checkedMaze(packed) }];
      } catch (error) {
        problem ??= `${name} has a mistake. ${(error as Error).message}`;
        return [];
      }
    });
    setText(
      "main-note",
      problem ??
        (distinct.length > 0
          ? ""
          : "The last run did not make a maze, which is a list of rows of Positions."),
    );
    const isWanted =
      this.source === "main" || (!this.#hasPicked && this.source === "generated" && this.hasMain);
    if (isWanted) this.pick("main", index);
    return problem;
  }

  get hasMain(): boolean {
    return this.#lists.main.length > 0;
  }

  #showDrawn(): void {
    this.pick("drawn");
    this.#events.onDraw(pack(this.#chosen.maze));
  }

  #generate(): Chosen {
    const maze = generate({
      rows: input("rows").valueAsNumber,
      cols: input("cols").valueAsNumber,
      seed: this.#seed,
      loops: input("has-loops").checked ? 0.12 : 0,
      escapable: !input("is-walled-off").checked,
    });
    this.#lists.generated = [{ name: `Maze ${this.#seed}`, maze }];
    return this.#lists.generated[0];
  }
}
