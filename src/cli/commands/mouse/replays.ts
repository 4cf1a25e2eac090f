// Keeps the transcripts of the worst runs, and writes the page that replays them.
import { accessSync, constants } from "node:fs";
import { dirname } from "node:path";
import { MazeError } from "../../../maze/error.js";
import { gridOf } from "../../../maze/grid-of.js";
import { type Result, worstFirst } from "../../../mouse/result.js";
import type { Replay, Transcript } from "../../../mouse/transcript.js";
import { notesOn } from "../../../mouse/wording.js";
import { builtPage } from "../../../node/built-page.js";
import { writing } from "../../../node/io-error.js";
import { writeSafely } from "../../../node/write-safely.js";
import { checkPageName } from "../../deliver-page.js";
import { printNote } from "../../terminal.js";
import type { Course } from "./courses.js";

const MAX_REPLAYS = 20;

interface Recorded {
  /** The maze's place in the table, which settles ties. */
  index: number;
  course: Course;
  result: Result;
  transcript: Transcript;
}

export class Replays {
  readonly #path: string;
  #worst: Recorded[] = [];
  #runCount = 0;

  /** Checks the path at once, since the runs may take minutes. */
  constructor(path: string, mazeFiles: readonly string[]) {
    if (path === "-")
      throw new MazeError("bad-option", "The results go to standard output, so give the replay a file name.");
    checkPageName(path, mazeFiles);
    writing(path, () => accessSync(dirname(path), constants.W_OK));
    this.#path = path;
  }

  add(recorded: Recorded): void {
    this.#runCount++;
    this.#worst = [...this.#worst, recorded]
      .sort((a, b) => worstFirst(a.result, b.result) || a.index - b.index)
      .slice(0, MAX_REPLAYS);
  }

  async write(): Promise<void> {
    const replays = this.#worst.map(
      ({ course: { name, maze }, result, transcript }): Replay => ({
        name,
        grid: { ...gridOf(maze), cells: [...gridOf(maze).cells] },
        notes: notesOn(maze),
        result,
        transcript: transcript.pack(),
        isCutShort: transcript.isCutShort,
      }),
    );
    await writeSafely(this.#path, await builtPage("mouse.html", replays));
    const which = this.#runCount > replays.length ? `the ${replays.length} worst runs` : "the replay";
    printNote(`Open ${this.#path} in a browser to watch ${which}.`);
  }
}
