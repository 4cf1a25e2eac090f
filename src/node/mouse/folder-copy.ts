// Gives each maze a private copy of the mouse's folder, so that nothing the mouse saves reaches another maze.
//
// A copy lies in a temporary folder, below stand-ins for all the folders above the real one. Those hold links to
// whatever else is there, so a path such as ../lib, or a package.json further up, is still found. Copying is slow,
// so a copy is used again once all that the mouse changed in it has been put back.
import {
  constants,
  copyFileSync,
  type Dirent,
  existsSync,
  lstatSync,
  mkdirSync,
  mkdtempSync,
  readdirSync,
  readlinkSync,
  realpathSync,
  rmSync,
  type Stats,
  symlinkSync,
  utimesSync,
} from "node:fs";
import { basename, dirname, join, parse, relative, resolve, sep } from "node:path";
import { MazeError } from "../../maze/error.js";
import { writing } from "../io-error.js";

export interface FolderCopy {
  cwd: string;
  /** Turns a full path into the mouse's folder into one into the copy. Any other word stays as it is. */
  pathTo(word: string): string;
  /** Turns the copy's paths in a text, such as a traceback, into those that the builder knows. */
  withOwnPaths(text: string): string;
}

type Folder = Map<string, Entry>;
/** A link of the builder's own may lead to another place in the folder, and must then stay in the copy. */
type Entry = Folder | { copyOf: string; stats: Stats } | { linkTo: string; isBuilders?: true };

const MOST_FILES = 20_000;
const MOST_BYTES = 1e9;

/** These are large, and no mouse saves its map in them. */
const isShared = (folder: string): boolean =>
  ["node_modules", ".git"].includes(basename(folder)) ||
  ["pyvenv.cfg", "conda-meta"].some((mark) => existsSync(join(folder, mark)));

export class FolderCopies {
  /** The mouse's folder as it was named, and with links resolved. */
  readonly #named: string;
  readonly #real: string;
  readonly #temporary: string;
  readonly #root: Folder;
  readonly #spare: string[] = [];
  /** For each copied file, its `stampOf` before the mouse ran. */
  readonly #stamps = new Map<string, string>();

  /** The copies are made in `temporary`, which the caller removes. */
  constructor(folder: string, temporary: string) {
    this.#temporary = temporary;
    this.#named = resolve(folder);
    this.#real = realpathSync(folder);
    this.#root = listed(this.#real, { of: this.#real, files: 0, bytes: 0 });
    for (let inner = this.#real; dirname(inner) !== inner; inner = dirname(inner)) {
      const outer = dirname(inner);
      const links: Folder = new Map(namesIn(outer).map((name) => [name, { linkTo: join(outer, name) }]));
      this.#root = links.set(basename(inner), this.#root);
    }
  }

  async lend<T>(use: (copy: FolderCopy) => Promise<T>): Promise<T> {
    const base = this.#freshBase();
    const { root } = parse(this.#real);
    try {
      return await use({
        cwd: this.#pathIn(base, this.#real),
        pathTo: (word) => this.#pathIn(base, word),
        withOwnPaths: (text) => text.replaceAll(base + sep, root),
      });
    } finally {
      this.#spare.push(base);
    }
  }

  #freshBase(): string {
    return writing(`a copy of the mouse's folder in ${this.#temporary}`, () => {
      const base = this.#spare.pop() ?? mkdtempSync(this.#temporary + sep);
      this.#restore(base, base, this.#root);
      return base;
    });
  }

  #pathIn(base: string, word: string): string {
    const folder = [this.#real, this.#named].find((path) => (word + sep).startsWith(join(path, sep)));
    if (!folder) return word;
    return join(base, relative(parse(this.#real).root, this.#real), word.slice(folder.length));
  }

  /** Makes `path` hold just what `folder` lists. */
  #restore(base: string, path: string, folder: Folder): void {
    const missing = new Map(folder);
    for (const found of readdirSync(path, { withFileTypes: true })) {
      const inner = join(path, found.name);
      const entry = folder.get(found.name);
      if (entry && this.#isIntact(inner, found, entry)) missing.delete(found.name);
      else rmSync(inner, { recursive: true });
    }
    for (const [name, entry] of missing) this.#make(base, join(path, name), entry);
    for (const [name, entry] of folder)
      if (entry instanceof Map) this.#restore(base, join(path, name), entry);
  }

  #isIntact(path: string, found: Dirent, entry: Entry): boolean {
    if (entry instanceof Map) return found.isDirectory();
    return "linkTo" in entry ? found.isSymbolicLink() : this.#stamps.get(path) === stampOf(path);
  }

  #make(base: string, path: string, entry: Entry): void {
    if (entry instanceof Map) mkdirSync(path);
    else if ("linkTo" in entry) {
      const target = entry.isBuilders ? this.#pathIn(base, entry.linkTo) : entry.linkTo;
      unlessOutOfReach(() => symlinkSync(target, path, "junction"));
    } else {
      unlessOutOfReach(() => {
        copyFileSync(entry.copyOf, path, constants.COPYFILE_FICLONE);
        // Build tools and Python's caches go by a file's time.
        utimesSync(path, entry.stats.atimeMs / 1000, entry.stats.mtimeMs / 1000);
        this.#stamps.set(path, stampOf(path));
      });
    }
  }
}

function listed(path: string, size: { of: string; files: number; bytes: number }): Folder {
  const folder: Folder = new Map();
  for (const name of namesIn(path)) {
    const inner = join(path, name);
    const stats = unlessOutOfReach(() => lstatSync(inner));
    if (!stats) continue;
    size.bytes += stats.size;
    if (++size.files > MOST_FILES || size.bytes > MOST_BYTES) {
      throw new MazeError(
        "too-large",
        `Each maze gets its own copy of the mouse's folder, but ${size.of} holds more than ${MOST_FILES} files or 1 GB. ` +
          "Give --cwd a folder that holds only the mouse.",
      );
    }
    if (stats.isFile()) folder.set(name, { copyOf: inner, stats });
    else if (stats.isSymbolicLink())
      folder.set(name, { linkTo: resolve(path, readlinkSync(inner)), isBuilders: true });
    else folder.set(name, stats.isDirectory() && !isShared(inner) ? listed(inner, size) : { linkTo: inner });
  }
  return folder;
}

const namesIn = (folder: string): string[] => unlessOutOfReach(() => readdirSync(folder)) ?? [];

/** What has just been deleted, or may not be read, would be of no use to the mouse either. */
function unlessOutOfReach<T>(action: () => T): T | undefined {
  try {
    return action();
  } catch (error) {
    if (["ENOENT", "EACCES", "EPERM"].includes((error as NodeJS.ErrnoException).code ?? "")) return undefined;
    throw error;
  }
}

function stampOf(file: string): string {
  const { size, mode, mtimeMs, ctimeMs } = lstatSync(file);
  return [size, mode, mtimeMs, ctimeMs].join();
}
