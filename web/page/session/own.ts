// What `wayout play` has written into the page, if anything.
import type { ReadOptions } from "../../../src/formats/read.js";
import { embedded } from "../../shared/dom.js";
import { addFile } from "./files.js";

interface Embedded {
  name: string;
  notes: string[];
  options: ReadOptions;
  /** Missing if the page is to read the file itself: to ask about it, or to trace it. */
  json?: string;
  /** In base 64. Missing if it must not be handed out. */
  file?: string;
}

const own = embedded<Embedded>("embedded-maze");

/** Tells whether the page has been written again with another maze. */
export const PAGE_FINGERPRINT = fingerprint(own?.json ?? own?.file ?? "");

const FILE_ID = `own-${PAGE_FINGERPRINT}`;
if (own?.file !== undefined) addFile(FILE_ID, atob(own.file));

export const OWN = own && {
  json: own.json,
  notes: own.notes,
  source: { file: FILE_ID, name: own.name, options: own.options },
};

/** FNV-1a, which is plenty to tell one maze from the next. */
function fingerprint(text: string): string {
  let hash = 0x811c9dc5;
  for (let at = 0; at < text.length; at++) hash = Math.imul(hash ^ text.charCodeAt(at), 0x01000193);
  return (hash >>> 0).toString(36);
}
