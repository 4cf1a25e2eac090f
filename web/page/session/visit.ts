// What the page keeps in the browser, so that a reload or the Back button loses nothing.
// This is a stored format, described in docs/page.md: every version must stay readable.

export interface Visit {
  version: 1;
  /** A fingerprint of the maze that was written into the page, which tells whether it has been written again. */
  page: string;
  /** The maze, spelt as in a link but of any length. "own" is the page's own maze, and null one too large to keep. */
  maze: string | null;
  name: string;
  edited: boolean;
  /** The settings that generated the maze, if any did. */
  recipe?: string;
  /** The thin walls that blocks cover. */
  covered: readonly number[];
  tab: string;
  /** A letter for each step taken in Play, as in "ESE". */
  walk: string;
  /** What was typed or chosen, by the id of its field. */
  fields: Record<string, string | boolean>;
}

const PREFIX = "wayout-visit:";

/** Where the browser forbids storage, or a later wayout stored the visit, there is none. */
export function loadVisit(id: string): Visit | undefined {
  try {
    const visit: Visit | null = JSON.parse(sessionStorage.getItem(PREFIX + id) ?? "null");
    return visit?.version === 1 ? visit : undefined;
  } catch {
    return undefined;
  }
}

/** When storage is full, this tab's other visits make way, the largest first. The maze itself is the last to go. */
export function saveVisit(id: string, visit: Visit): void {
  try {
    const sizeOf = (key: string): number => sessionStorage.getItem(key)?.length ?? 0;
    const others = Object.keys(sessionStorage).filter((key) => key.startsWith(PREFIX));
    others.sort((a, b) => sizeOf(a) - sizeOf(b));
    const text = JSON.stringify(visit);
    while (!fits(id, text) && others.length > 0) sessionStorage.removeItem(others.pop() as string);
    if (!fits(id, text))
      fits(id, JSON.stringify({ ...visit, maze: null, covered: [], walk: "", fields: {} }));
  } catch {
    // The browser forbids storage. A maze that fits in the address still survives a reload.
  }
}

function fits(id: string, text: string): boolean {
  try {
    sessionStorage.setItem(PREFIX + id, text);
    return true;
  } catch {
    return false;
  }
}

/** FNV-1a, which is plenty to tell one maze from the next. */
export function fingerprint(text: string): string {
  let hash = 0x811c9dc5;
  for (let at = 0; at < text.length; at++) hash = Math.imul(hash ^ text.charCodeAt(at), 0x01000193);
  return (hash >>> 0).toString(36);
}
