// What a class handed in, as a tree of folders and files. A zip file is one more folder in that tree.

const MIB = 2 ** 20;

export const CLASS_LIMITS = {
  /** The class's zip file, packed or unpacked, and all that is unpacked from the zip files inside it. */
  bytes: 1024 * MIB,
  /** One student's zip file, unpacked. */
  innerZipBytes: 256 * MIB,
  /** A larger file is no part of a solution, and is left out. */
  fileBytes: 16 * MIB,
  files: 100_000,
  /** Levels of zip files inside zip files. */
  zipDepth: 4,
  /** Levels of folders. */
  folderDepth: 64,
} as const;

export interface File {
  kind: "file";
  name: string;
  read(): Uint8Array;
  /** Canvas numbers its uploads, so a later one has a higher number. */
  upload?: number;
}

export interface Folder {
  kind: "folder";
  name: string;
  items: Item[];
}

/** Something that was handed in but cannot be used. It stays in the tree, so that its student is told why. */
export interface Unusable {
  kind: "unusable";
  name: string;
  /** Continues a sentence that begins with the name. */
  why: string;
  /** Whether the trouble is with the disk, and so no fault of the student's. */
  isUnreadable?: boolean;
}

export type Item = File | Folder | Unusable;

/** A file or an unusable item, with the names that lead to it from a folder, its own name last. */
export interface Leaf<Kind = File | Unusable> {
  path: string[];
  item: Kind;
}

/** What operating systems, editors and tools leave behind. */
const CLUTTER =
  /^(?:__MACOSX|\._.*|\.DS_Store|Thumbs\.db|desktop\.ini|\.git(?:hub|ignore|attributes|keep)?|\.idea|\.vs(?:code)?|__pycache__|\.\w+_cache|\.ipynb_checkpoints|\.?venv|site-packages|node_modules)$/i;

export const isClutter = (name: string): boolean => CLUTTER.test(name);
export const isZipName = (name: string): boolean => /\.zip$/i.test(name);
export const inMebibytes = (bytes: number): string => `${Math.ceil(bytes / MIB)} MiB`;

export const folderOf = (name: string, items: Item[]): Folder => ({ kind: "folder", name, items });
export const unusable = (name: string, why: string): Unusable => ({ kind: "unusable", name, why });
export const tooLarge = (name: string, limit: number): Unusable =>
  unusable(name, `is larger than ${inMebibytes(limit)}`);

/** The same order on every machine, whatever its language. */
export function byName(a: { name: string }, b: { name: string }): number {
  return a.name < b.name ? -1 : Number(a.name > b.name);
}

export function leavesOf(item: Item, path: string[] = []): Leaf[] {
  if (item.kind !== "folder") return [{ path, item }];
  return item.items.flatMap((inner) => leavesOf(inner, [...path, inner.name]));
}

export function filesOf(item: Item): Leaf<File>[] {
  return leavesOf(item).filter((leaf): leaf is Leaf<File> => leaf.item.kind === "file");
}
