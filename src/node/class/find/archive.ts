// Unpacks zip files in memory. An entry's name never reaches the disk from here, and a link becomes a plain file.
import { type UnzipFileInfo, unzipSync } from "fflate";
import { MazeError } from "../../../maze/error.js";
import {
  byName,
  CLASS_LIMITS,
  type Folder,
  type Item,
  inMebibytes,
  isClutter,
  isZipName,
  tooLarge,
  type Unusable,
} from "./tree.js";

/** How much of the limits a class has used so far. */
export interface Usage {
  bytes: number;
  files: number;
}

export function addUsage(usage: Usage, bytes: number, files: number): void {
  usage.bytes += bytes;
  usage.files += files;
  if (usage.files > CLASS_LIMITS.files) {
    throw new MazeError(
      "too-large",
      `The submissions hold more than ${CLASS_LIMITS.files} files. Grade part of the class at a time.`,
    );
  }
  if (usage.bytes > CLASS_LIMITS.bytes) {
    throw new MazeError(
      "too-large",
      `The zip files hold more than ${inMebibytes(CLASS_LIMITS.bytes)} in all. Grade part of the class at a time.`,
    );
  }
}

/** The upper half of code page 437, in which Windows writes the names in a zip file. */
const CODE_PAGE_437 =
  "ÇüéâäàåçêëèïîìÄÅÉæÆôöòûùÿÖÜ¢£¥₧ƒáíóúñÑªº¿⌐¬½¼¡«»░▒▓│┤╡╢╖╕╣║╗╝╜╛┐└┴┬├─┼╞╟╚╔╩╦╠═╬╧╨╤╥╙╘╒╓╫╪┘┌█▄▌▐▀αßΓπΣσµτΦΘΩδ∞φε∩≡±≥≤⌠⌡÷≈°∙·√ⁿ²■\u00a0";

/** Decodes a name that is not marked as UTF-8. Many programs write UTF-8 without marking it. */
function filenameDecoder(bytes: Uint8Array): string {
  const text = new TextDecoder().decode(bytes);
  if (!text.includes("\ufffd")) return text;
  return Array.from(bytes, (byte) => CODE_PAGE_437[byte - 128] ?? String.fromCharCode(byte)).join("");
}

/** Students hand the kit's large page back in with their work. It is listed, but not unpacked. */
const KIT_PAGE = /workbench\.html$/i;

/** PowerShell separates the parts of a name with backslashes. */
const partsOf = (entry: UnzipFileInfo): string[] =>
  entry.name.split(/[\\/]/).filter((part) => part !== "" && part !== ".");

/** `depth` counts the zip files around this one. It is 0 only for a zip file of the whole class. */
export function unpack(name: string, bytes: Uint8Array, usage: Usage, depth: number): Folder | Unusable {
  const refusal = (why: string): Unusable => ({ kind: "unusable", name, why });
  if (depth > CLASS_LIMITS.zipDepth) return refusal("is inside too many other zip files");
  try {
    // The first pass only lists the entries, so that a zip file that is too large costs no memory.
    const entries: UnzipFileInfo[] = [];
    unzipSync(bytes, { filenameDecoder, filter: (entry) => entries.push(entry) < 0 });
    const kept = entries.filter((entry) => !partsOf(entry).some(isClutter) && !KIT_PAGE.test(entry.name));
    const limit = depth === 0 ? CLASS_LIMITS.bytes : CLASS_LIMITS.innerZipBytes;
    if (sizeOf(kept) > limit) return refusal(`would be larger than ${inMebibytes(limit)} when unpacked`);
    if (kept.length > CLASS_LIMITS.files) return refusal(`holds more than ${CLASS_LIMITS.files} files`);
    // A password adds a header to an entry, which shows in the size of one that is not compressed.
    if (kept.some((entry) => entry.compression === 0 && entry.size !== entry.originalSize))
      return refusal("has a password");

    const wanted = kept.filter((entry) => entry.originalSize <= limitFor(entry.name));
    addUsage(usage, sizeOf(wanted), kept.length);
    const names = new Set(wanted.map((entry) => entry.name));
    const contents = unzipSync(bytes, {
      filenameDecoder,
      filter: (entry) => names.has(entry.name) && entry.originalSize <= limitFor(entry.name),
    });
    return treeOf(name, entries, (entry, fileName) => {
      const content = KIT_PAGE.test(entry.name) ? new Uint8Array() : contents[entry.name];
      if (!content) return tooLarge(fileName, limitFor(fileName));
      if (isZipName(fileName)) return unpack(fileName, content, usage, depth + 1);
      return { kind: "file", name: fileName, read: () => content };
    });
  } catch (error) {
    if (error instanceof MazeError) throw error;
    return refusal("cannot be unpacked: it is damaged, has a password, or is not an ordinary zip file");
  }
}

function limitFor(name: string): number {
  return isZipName(name) ? CLASS_LIMITS.innerZipBytes : CLASS_LIMITS.fileBytes;
}

function sizeOf(entries: readonly UnzipFileInfo[]): number {
  return entries.reduce((sum, entry) => sum + entry.originalSize, 0);
}

function treeOf(
  name: string,
  entries: readonly UnzipFileInfo[],
  itemOf: (entry: UnzipFileInfo, name: string) => Item,
): Folder {
  const root: Folder = { kind: "folder", name, items: [] };
  const folders = new Map<string, Folder>();
  const folderAt = (parts: readonly string[]): Folder =>
    parts.reduce((parent, part, at) => {
      const key = parts.slice(0, at + 1).join("/");
      const folder = folders.get(key) ?? { kind: "folder", name: part, items: [] };
      if (!folders.has(key)) parent.items.push(folder);
      folders.set(key, folder);
      return folder;
    }, root);

  const seen = new Set<string>();
  for (const entry of entries.toSorted(byName)) {
    const parts = partsOf(entry);
    const stop = parts.findIndex(
      (part, at) => isClutter(part) || part === ".." || at >= CLASS_LIMITS.folderDepth,
    );
    const isFolder = /[\\/]$/.test(entry.name) || parts.length === 0;
    // The folders above a left-out entry are still made, so that a student who has nothing else gets a row.
    const parent = folderAt(stop >= 0 ? parts.slice(0, stop) : isFolder ? parts : parts.slice(0, -1));
    const own = parts.slice(stop).join("/");
    if (isFolder || (stop >= 0 && isClutter(parts[stop]))) continue;
    if (stop >= 0) {
      const why =
        parts[stop] === ".." ? "has a name that leads out of its folder" : "is inside too many folders";
      parent.items.push({ kind: "unusable", name: own, why });
    } else if (seen.has(entry.name)) {
      parent.items.push({
        kind: "unusable",
        name: own,
        why: "is in the zip file twice, so one copy was left out",
      });
    } else {
      parent.items.push(itemOf(entry, own));
    }
    seen.add(entry.name);
  }
  return root;
}
