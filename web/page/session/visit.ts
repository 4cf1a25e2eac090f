// What the page keeps in the browser, so that a reload or the Back button loses nothing.
// This is a stored format, described in docs/page.md: every version must stay readable.
import type { KeptPicture } from "../modes/trace/trace.js";
import type { Source } from "../worker/snapshot.js";
import { FILE_PREFIX } from "./files.js";
import { load, store } from "./storage.js";

export interface KeptMaze {
  /** The maze, spelt as in a link but of any length. */
  maze: string;
  name: string;
  edited: boolean;
  /** The settings that generated the maze, if any did. */
  recipe?: string;
  /** The thin walls that blocks cover. */
  covered: readonly number[];
  /** The file that it was read from, if any. */
  source?: Source;
}

export interface Visit extends Omit<KeptMaze, "maze"> {
  version: 1;
  /** A fingerprint of the maze that was written into the page, which tells whether it has been written again. */
  page: string;
  /** As in `KeptMaze`, or "own" for the page's own maze, or null for one too large to keep. */
  maze: string | null;
  tab: string;
  /** A letter for each step taken in Play, as in "ESE". */
  walk: string;
  /** What was typed or chosen, by the id of its field. */
  fields: Record<string, string | boolean>;
  /** Edited mazes that others have replaced, if the shelf would not take them. */
  drawings?: readonly KeptMaze[];
  /** A file that has given no maze yet. */
  unread?: Source;
  picture?: KeptPicture;
  /** The tab whose maze or file Open and Share show. */
  subject?: string;
}

const PREFIX = "wayout-visit:";
const LATEST = "wayout-latest-visit";

export function detailsOf({
  name,
  edited,
  recipe,
  covered,
  source,
}: Omit<KeptMaze, "maze">): Omit<KeptMaze, "maze"> {
  return { name, edited, recipe, covered, source };
}

/** The id of the visit that was saved last. */
export const latestVisitId = (): string | undefined => load(LATEST);

/** Where the browser forbids storage, or a later wayout stored the visit, there is none. */
export function loadVisit(id: string): Visit | undefined {
  try {
    const visit: Visit | null = JSON.parse(load(PREFIX + id) ?? "null");
    return visit?.version === 1 ? visit : undefined;
  } catch {
    return undefined;
  }
}

/** When storage is full, this tab's files make way, then its other visits, and last some parts of this one. */
export function saveVisit(id: string, visit: Visit): void {
  store(LATEST, id);
  const noMaze = { maze: null, covered: [], walk: "", fields: {} };
  const losses = [{}, visit.edited ? { drawings: [] } : noMaze, { ...noMaze, drawings: [] }];
  for (const loss of losses)
    if (store(PREFIX + id, JSON.stringify({ ...visit, ...loss }), [FILE_PREFIX, PREFIX])) return;
}
