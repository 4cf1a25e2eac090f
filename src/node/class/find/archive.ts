// Unpacks zip files in memory. An entry's name never reaches the disk from here, and a link becomes a plain file.
import { type UnzipFileInfo, unzipSync } from "fflate";
import { MazeError } from "../../../maze/error.js";
import {
  byName,
  CLASS_LIMITS,
  type Folder,
  folderOf,
  type Item,
  inMebibytes,
  isClutter,
  isZipName,
  tooLarge,
  type Unusable,
  unusable,
} from "./tree.js";

/** How much of the limits a class has used so far. */
export interface Usage {
  bytes: number;
  files: number;
}

export function addUsage(usage: Usage, bytes: number, files: number): void {
  usage.bytes += bytes;
  usage.files += files;
  const refusal = (problem: string): MazeError =>
    new MazeError("too-large", `${problem}. Grade part of the class at a time.`);
  if (usage.files > CLASS_LIMITS.files)
    throw refusal(`The submissions hold more than ${CLASS_LIMITS.files} files`);
  if (usage.bytes > CLASS_LIMITS.bytes)
    throw refusal(`The zip files hold more than ${inMebibytes(CLASS_LIMITS.bytes)} in all`);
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

const isKept = (entry: UnzipFileInfo): boolean =>
  !partsOf(entry).some(isClutter) && !KIT_PAGE.test(entry.name);
const fits = ({ name, originalSize }: UnzipFileInfo): boolean => originalSize <= limitFor(name);

/** `depth` counts the zip files around this one. It is 0 only for a zip file of the whole class. */
export function unpack(name: string, bytes: Uint8Array, usage: Usage, depth: number): Folder | Unusable {
  const refusal = (why: string): Unusable => unusable(name, why);
  if (depth > CLASS_LIMITS.zipDepth) return refusal("is inside too many other zip files");
  try {
    // The first pass only lists the entries, so that a zip file that is too large costs no memory.
    const entries: UnzipFileInfo[] = [];
    unzipSync(bytes, { filenameDecoder, filter: (entry) => entries.push(entry) < 0 });
    const kept = entries.filter(isKept);
    const limit = depth === 0 ? CLASS_LIMITS.bytes : CLASS_LIMITS.innerZipBytes;
    if (sizeOf(kept) > limit) return refusal(`would be larger than ${inMebibytes(limit)} when unpacked`);
    if (kept.length > CLASS_LIMITS.files) return refusal(`holds more than ${CLASS_LIMITS.files} files`);
    // A password adds a header to an entry, which shows in the size of one that is not compressed.
    if (kept.some((entry) => entry.compression === 0 && entry.size !== entry.originalSize))
      return refusal("has a password");

    addUsage(usage, sizeOf(kept.filter(fits)), kept.length);
    const contents = unzipSync(bytes, { filenameDecoder, filter: (entry) => isKept(entry) && fits(entry) });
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
  const root = folderOf(name, []);
  const folders = new Map([["", root]]);
  const folderAt = (parts: readonly string[]): Folder => {
    const known = folders.get(parts.join("/"));
    if (known) return known;
    const folder = folderOf(parts[parts.length - 1], []);
    folderAt(parts.slice(0, -1)).items.push(folder);
    folders.set(parts.join("/"), folder);
    return folder;
  };

  const seen = new Set<string>();
  for (const entry of entries.toSorted(byName)) {
    const parts = partsOf(entry);
    const stop = parts.findIndex(
      (part, at) => isClutter(part) || part === ".." || at >= CLASS_LIMITS.folderDepth,
    );
    const isFolder = /[\\/]$/.test(entry.name) || parts.length === 0;
    // The folders above a left-out entry are still made, so that a student who has nothing else gets a row.
    const { items } = folderAt(isFolder && stop < 0 ? parts : parts.slice(0, stop));
    const own = parts.slice(stop).join("/");
    if (isFolder || (stop >= 0 && isClutter(parts[stop]))) continue;
    if (parts[stop] === "..") items.push(unusable(own, "has a name that leads out of its folder"));
    else if (stop >= 0) items.push(unusable(own, "is inside too many folders"));
    else if (seen.has(entry.name))
      items.push(unusable(own, "is in the zip file twice, so one copy was left out"));
    else items.push(itemOf(entry, own));
    seen.add(entry.name);
  }
  return root;
}
