// What the workbench keeps in the browser. This is a stored format: see "What is kept" in docs/workbench.md.
//
// Pages that are opened from files all share one storage, so a draft's key says which file its page was written
// with. A page then finds its own draft wherever it is moved to, and never takes another page's for its own.
import { type Assignment, EXERCISE, isExercise } from "../../src/grade/assignment/assignment.js";
import type { PackedMaze } from "../../src/grade/packed.js";
import type { SourceFile } from "../../src/grade/source-file.js";

/** What is kept beside the code. */
export interface Extras {
  /** The maze that the learner has drawn, and those that it took the place of. */
  drawn?: PackedMaze;
  earlierDrawings?: PackedMaze[];
  /** For a variable whose row and column the learner had to tell apart: the order that they chose. */
  orders?: Record<string, string>;
}

export interface Draft extends SourceFile, Extras {
  version: 1;
  /** In milliseconds since 1970. */
  savedAt: number;
}

/** A later version must use another prefix, so that an older page cannot write over its drafts. */
const EXERCISE_PREFIX = "wayout.workbench.1.";
const ASSIGNMENT_PREFIX = "wayout.assignment.1.";
/** That of the exercise's first Python starter. It stays, so that a draft still opens when the starter is reworded. */
const STARTER_FINGERPRINT = "c12ca4f8912d1344";
const MOST_DRAFTS = 50;

/** A 64-bit FNV-1a hash of the file's name and code. */
function fingerprint({ name, code }: SourceFile): string {
  let hash = 0xcbf29ce484222325n;
  for (const byte of new TextEncoder().encode(`${name}\n${code}`))
    hash = BigInt.asUintN(64, (hash ^ BigInt(byte)) * 0x100000001b3n);
  return hash.toString(16);
}

/** An assignment keeps its drafts when the teacher rewords it, but shares them with no other. */
function prefixOf(assignment: Assignment): string {
  if (isExercise(assignment)) return EXERCISE_PREFIX;
  const calls = assignment.functions.map(
    ({ name, parameters, returns }) => `${name}(${parameters}) ${returns}`,
  );
  const { wall, floor, start, exit, rows } = assignment.tiles ?? {};
  const code = JSON.stringify([wall, floor, start, exit, rows, assignment.exits]);
  return `${ASSIGNMENT_PREFIX}${fingerprint({ name: calls.join(), code })}.`;
}

/** Every method throws if the browser refuses the page its storage, or if that is full. */
export class Drafts {
  readonly key: string;
  readonly #prefix: string;
  readonly #storage: () => Storage;

  constructor(
    original: SourceFile,
    storage: () => Storage = () => localStorage,
    { assignment = EXERCISE, isStarter = false }: { assignment?: Assignment; isStarter?: boolean } = {},
  ) {
    this.#prefix = prefixOf(assignment);
    this.key = this.#prefix + (isStarter ? STARTER_FINGERPRINT : fingerprint(original));
    this.#storage = storage;
  }

  /** The draft that began as this page's own file. */
  current(): Draft | undefined {
    return this.#read(this.key);
  }

  /** Every other draft, newest first. */
  earlier(): Draft[] {
    return this.#earlierKeys().map((key) => this.#read(key) as Draft);
  }

  /** Changes only what is in `change`, so that it cannot undo what another tab has kept. */
  keep(file: SourceFile, change: SourceFile | Extras = file): void {
    this.#write(this.key, { ...file, ...this.current(), ...change });
  }

  /** Keeps code that is about to be replaced by other code. */
  setAside(file: SourceFile): void {
    this.#write(`${this.#prefix}${fingerprint(file)}.aside`, file);
    for (const key of this.#earlierKeys().slice(MOST_DRAFTS)) this.#storage().removeItem(key);
  }

  forgetEarlier(): void {
    for (const key of this.#earlierKeys()) this.#storage().removeItem(key);
  }

  #earlierKeys(): string[] {
    const savedAt = (key: string): number => this.#read(key)?.savedAt ?? 0;
    return Object.keys(this.#storage())
      .filter((key) => key.startsWith(this.#prefix) && key !== this.key && this.#read(key))
      .sort((a, b) => savedAt(b) - savedAt(a));
  }

  #write(key: string, contents: SourceFile & Extras): void {
    const draft: Draft = { ...contents, version: 1, savedAt: Date.now() };
    this.#storage().setItem(key, JSON.stringify(draft));
  }

  #read(key: string): Draft | undefined {
    const text = this.#storage().getItem(key);
    try {
      const draft = JSON.parse(text ?? "");
      return draft.version === 1 && typeof draft.name === "string" && typeof draft.code === "string"
        ? draft
        : undefined;
    } catch {
      return undefined;
    }
  }
}
