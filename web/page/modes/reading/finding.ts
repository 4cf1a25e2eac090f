import { ask } from "../../ask.js";
import { fileOf } from "../../session/files.js";
import type { Examined } from "../../worker/reading.js";
import type { Choice, Source } from "../../worker/snapshot.js";
import { choicesIn, isSame } from "./options.js";

/** What came of reading a file with some options. */
export class Finding {
  readonly source: Source;
  readonly examined: Examined;
  /** While a question is open, the choice whose maze is on show. */
  preview: { choice: Choice; examined?: Examined } | undefined;

  constructor(source: Source, examined: Examined) {
    this.source = source;
    this.examined = examined;
  }

  isOf(source: Source | undefined): boolean {
    return source?.file === this.source.file && isSame(source.options, this.source.options);
  }

  get shown(): Examined {
    return this.preview?.examined ?? this.examined;
  }

  /** Those of the open question, or else of the one that was answered, so that the answer can be changed. */
  get choices(): readonly Choice[] {
    const offered = choicesIn(this.examined.failure?.advice ?? [], this.source.options);
    return offered.length > 0 ? offered : (this.source.choices ?? []);
  }

  /** Finds the maze that a choice would give, without taking it. Until that comes, the last one stays on show. */
  async consider(choice: Choice): Promise<void> {
    if (!this.examined.failure?.advice?.length || isSame(choice, this.preview?.choice)) return;
    const preview = { ...this.preview, choice };
    this.preview = preview;
    preview.examined = await ask("examine", fileOf(this.source.file) as Blob, choice.options);
  }
}
