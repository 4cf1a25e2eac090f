// The Maze tab: which maze the learner's code is stepped through on.
import { generate } from "../../../src/generate/generate.js";
import { isExercise } from "../../../src/grade/assignment/assignment.js";
import { sampleMaze } from "../../../src/grade/judge/samples.js";
import { pack, unpack } from "../../../src/grade/packed.js";
import type { Example, Fault } from "../../../src/grade/result.js";
import type { Maze } from "../../../src/maze/maze.js";
import { type Board, boardOf } from "../../shared/board.js";
import {
  all,
  choose,
  chosenIn,
  element,
  input,
  numberIn,
  onChange,
  onClick,
  onSubmit,
  setText,
} from "../../shared/dom.js";
import { Editor } from "../../shared/editor/editor.js";
import type { Spot, Tool } from "../../shared/editor/stroke.js";
import { sizeOf } from "../../shared/numbers.js";
import type { Stage } from "../../shared/stage/stage.js";
import { clearNotice, showNotice } from "../code/notice.js";
import type { Extras } from "../drafts.js";
import { assignment } from "../handout.js";
import type { Made } from "../hosts/messages.js";
import { currentTab } from "../tabs.js";
import { Drawings } from "./drawings.js";
import { emptyRoom, fromDrawing, hasOneExit, toDrawing, toolsFor, whyNeverAsked } from "./fitting.js";
import { type Found, readMade } from "./found.js";

type Source = "generated" | "main" | "failing" | "drawn";

const FIRST_SEED = 8;
const TILES_ACROSS = "9";

export interface Chosen {
  name: string;
  maze: Maze;
  /** The failed call that it comes from. */
  example?: Example;
  /** What is wrong with it, if it comes from the main section. */
  mistake?: Found["mistake"];
}

interface MazeEvents {
  /** The maze on show may have changed. */
  onChange(): void;
  onDraw(kept: Extras): void;
}

export function isSameCall(a: Example | undefined, b: Example | undefined): boolean {
  return a?.task === b?.task && a?.maze === b?.maze;
}

export class Mazes {
  readonly editor: Editor;
  readonly #drawings = new Drawings();
  readonly history = this.#drawings.history;
  readonly #events: MazeEvents;
  readonly #lists: Record<Source, Chosen[]> = { generated: [], main: [], failing: [], drawn: [] };
  #chosen: Chosen;
  #board: Board;

  constructor(stage: Stage, events: MazeEvents) {
    this.#events = events;
    for (const part of all("#generate .switch")) part.hidden = !isExercise(assignment);
    for (const part of all("#generate .field, #blank .field")) part.hidden = assignment.size !== undefined;
    // A wall takes a whole tile, so such a maze needs more rows and columns to be worth searching.
    if (assignment.tiles)
      for (const field of all("#mazes [type=number]")) field.setAttribute("value", TILES_ACROSS);
    this.#chosen = this.#generate(FIRST_SEED);
    this.#board = boardOf(this.#chosen.maze);
    this.editor = new Editor(
      element("drawing-tools"),
      stage,
      {
        board: () => this.#board,
        beginStroke: (tool) => this.#beginStroke(tool),
        travel: (way) => this.travel(way),
        onChange: events.onChange,
      },
      toolsFor(assignment),
    );
    onChange("sources", () => {
      if (this.source === "drawn" && !this.history.present)
        this.#drawings.begin(toDrawing(this.#chosen.maze, assignment));
      this.pick(this.source);
    });
    onChange("which", () => {
      const index = element<HTMLSelectElement>("which").selectedIndex;
      if (this.source === "drawn") this.#drawOn(this.#lists.drawn[index].maze);
      else this.pick(this.source, index);
    });
    onSubmit("generate", () => this.showNew());
    onSubmit("blank", () =>
      this.#drawOn(emptyRoom(assignment, numberIn("blank-rows"), numberIn("blank-cols"))),
    );
    onClick("draw-this", () => this.#drawOn(this.#chosen.maze));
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
    if (source === "drawn")
      this.#lists.drawn = this.#drawings.all.map((maze, at) => ({
        name: at === 0 ? "Your drawing" : `Earlier drawing ${at}, ${sizeOf(maze)}`,
        maze: fromDrawing(maze, assignment),
      }));
    const list = this.#lists[source];
    const chosen = list[index] ?? list[0] ?? this.#chosen;
    if (pack(chosen.maze) !== pack(this.#chosen.maze)) this.#board = boardOf(chosen.maze);
    this.#chosen = chosen;
    choose("sources", source);
    for (const part of all("[data-source]")) part.hidden = !part.dataset.source?.split(" ").includes(source);
    setText("drawn-note", whyNeverAsked(chosen.maze, assignment) ?? "");
    element("no-failing").hidden = list.length > 0;
    element("which-field").hidden = list.length < 2;
    element("which").replaceChildren(
      ...list.map((each) => new Option(each.name, "", false, each === chosen)),
    );
    this.#events.onChange();
  }

  showNew(): void {
    this.#generate(Math.floor(Math.random() * 100_000));
    this.pick("generated");
  }

  travel(way: "undo" | "redo"): void {
    this.history[way]();
    this.#showDrawn();
  }

  restoreDrawings(kept: Extras): void {
    this.#drawings.restore(kept);
    if (this.source === "drawn") this.pick("drawn");
  }

  setFailing(faults: readonly Fault[]): void {
    this.#lists.failing = faults.flatMap(({ example }, at) =>
      example ? [{ name: `The maze of fault ${at + 1}`, maze: unpack(example.maze), example }] : [],
    );
    if (this.source !== "failing") return;
    if (this.#lists.failing.length > 0) this.pickFailing(this.#chosen.example);
    else this.pick("generated");
  }

  pickFailing(example: Example | undefined): void {
    this.pick(
      "failing",
      this.#lists.failing.findIndex((each) => isSameCall(each.example, example)),
    );
  }

  /**
   * Takes the mazes that a run of the main section made, and shows one. Returns what is wrong with it, if anything.
   * A run that failed was busy with its last maze.
   */
  setMain(made: readonly Made[], hasFailed: boolean): string | undefined {
    const distinct = [
      ...new Map(made.map((each) => [JSON.stringify(each.positions ?? each.given), each])).values(),
    ].flatMap((each) => readMade(each, assignment) ?? []);
    const found = distinct.map((each, at) => ({
      name: distinct.length > 1 ? `Maze ${at + 1} of the main section` : "The main section's maze",
      ...each,
    }));
    const wanted =
      found.find(({ mistake }) => mistake) ??
      (hasFailed ? found.at(-1) : (found[this.#lists.main.indexOf(this.#chosen)] ?? found[0]));
    const unfair = hasFailed && wanted?.maze ? whyNeverAsked(wanted.maze, assignment) : undefined;
    const problem = wanted?.mistake
      ? `${wanted.name} has a mistake. ${wanted.mistake.text}`
      : unfair && `The run failed. ${unfair}`;
    setText("main-note", problem ?? (wanted ? "" : "The last run made no maze."));
    this.#lists.main = found.filter((each): each is Chosen => each.maze !== undefined);
    if (wanted?.maze) this.pick("main", this.#lists.main.indexOf(wanted as Chosen));
    else if (this.source === "main" || this.source === "failing") {
      // Beside this run's output, an earlier run's maze or a fault's would be taken for its own.
      this.#chosen = this.#lists.generated[0];
      this.#board = boardOf(this.#chosen.maze);
      this.pick(this.source === "main" && !this.hasMain ? "main" : "generated");
    }
    return problem;
  }

  get hasMain(): boolean {
    return this.#lists.main.length > 0;
  }

  #beginStroke(tool: Tool): (spots: Spot[]) => void {
    const extend = this.history.beginStroke(tool);
    return (spots) => {
      const { maze } = this.history.present;
      // No assignment has an exit on the start, unless its exits are the whole border.
      const others = tool === "exit" ? [maze.start] : tool === "start" ? maze.exits : [];
      const allowed = spots.filter(
        ({ row, col }) => !others.some((end) => end?.row === row && end.col === col),
      );
      if (tool === "exit" && hasOneExit(assignment)) {
        const exit = allowed.findLast((spot) => !maze.isSolid(spot));
        if (exit) this.history.add({ maze: maze.with({ exits: [exit] }), edited: true });
      } else if (!extend(allowed)) return;
      this.#showDrawn();
    };
  }

  #showDrawn(): void {
    this.pick("drawn");
    this.#events.onDraw(this.#drawings.kept);
  }

  #drawOn(maze: Maze): void {
    const replaced = this.#drawings.begin(toDrawing(maze, assignment));
    this.#showDrawn();
    const action = (): void => {
      clearNotice();
      this.#drawOn(replaced as Maze);
    };
    if (replaced)
      showNotice("Your last drawing is kept under Maze, Drawn.", { label: "Bring it back", action });
  }

  #generate(seed: number): Chosen {
    const [rows, cols] = [numberIn("rows"), numberIn("cols")];
    const [loops, escapable] = [input("has-loops").checked ? 0.12 : 0, !input("is-walled-off").checked];
    const maze = isExercise(assignment)
      ? generate({ rows, cols, seed, loops, escapable })
      : sampleMaze(assignment, rows, cols, seed);
    this.#lists.generated = [{ name: `Maze ${seed}`, maze }];
    return this.#lists.generated[0];
  }
}
