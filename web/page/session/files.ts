// The files that the user has opened, so that each can be shown and read again, after a reload too.
import { strFromU8, strToU8 } from "fflate";
import { newId } from "./address.js";
import { load, store } from "./storage.js";

export const FILE_PREFIX = "wayout-file:";
/** Browsers give a tab about five million characters, and a character holds one byte. */
const MAX_KEPT_BYTES = 4_000_000;

const files = new Map<string, Blob>();

/** Returns the file's id. To make room in storage, only other files give way. */
export async function keepFile(file: Blob): Promise<string> {
  const id = newId();
  files.set(id, file);
  // A file that the browser cannot read gets its error when it is opened.
  const contents = file.size <= MAX_KEPT_BYTES && (await file.arrayBuffer().catch(() => undefined));
  if (contents) {
    files.set(id, new Blob([contents], { type: file.type }));
    store(FILE_PREFIX + id, strFromU8(new Uint8Array(contents), true), [FILE_PREFIX]);
  }
  return id;
}

/** For a file that needs no storage, since it is in the page. `bytes` has a character for each. */
export function addFile(id: string, bytes: string): void {
  files.set(id, new Blob([strToU8(bytes, true) as BlobPart]));
}

export function fileOf(id: string): Blob | undefined {
  const stored = files.has(id) ? undefined : load(FILE_PREFIX + id);
  if (stored !== undefined) addFile(id, stored);
  return files.get(id);
}
