// What the page keeps in the browser, so that a reload or the Back button loses nothing.
// This is a stored format, described in docs/page.md: every version must stay readable.
import { spell } from "../worker/link.js";
import type { Work } from "../worker/snapshot.js";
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
  /** Edited mazes that others have replaced, the latest first. */
  drawings?: readonly KeptMaze[];
}

const PREFIX = "wayout-visit:";
const LATEST = "wayout-latest-visit";

export function keptMazeOf({ board, name, edited, recipe, covered }: Work, maze = spell(board)): KeptMaze {
  return { maze, name, edited, recipe, covered };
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

/** Returns whether all of it was stored. When storage is full, this tab's other visits make way. */
export function saveVisit(id: string, visit: Visit): boolean {
  store(LATEST, id);
  const noMaze = { maze: null, covered: [], walk: "", fields: {} };
  const losses = [{}, visit.edited ? { drawings: [] } : noMaze, { ...noMaze, drawings: [] }];
  return (
    losses.findIndex((loss) => store(PREFIX + id, JSON.stringify({ ...visit, ...loss }), [PREFIX])) === 0
  );
}

/** FNV-1a, which is plenty to tell one maze from the next. */
export function fingerprint(text: string): string {
  let hash = 0x811c9dc5;
  for (let at = 0; at < text.length; at++) hash = Math.imul(hash ^ text.charCodeAt(at), 0x01000193);
  return (hash >>> 0).toString(36);
}
