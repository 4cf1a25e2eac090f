// The drawings that outlast a tab, in the browser's local storage. This is a stored format, described in docs/page.md.
// A drawing's key holds its maze, so two tabs can never write over each other's work.
import type { KeptMaze } from "./visit.js";

export interface Drawing extends KeptMaze {
  /** In milliseconds since 1970. */
  savedAt: number;
}

/** A later version must use another prefix, so that an older page leaves its drawings alone. */
const PREFIX = "wayout.drawing.1.";
/** In characters. Of the five million that a browser gives, the rest is left for the workbench's code. */
export const SHELF_ROOM = 1_000_000;

const keys = (): string[] => Object.keys(localStorage).filter((key) => key.startsWith(PREFIX));

/** The browser may forbid storage, its room may run out, and anything may have written to it. */
function guarded<Result>(use: () => Result, otherwise: Result): Result {
  try {
    return use();
  } catch {
    return otherwise;
  }
}

export function shelved(): Drawing[] {
  const read = (key: string): Drawing[] => {
    const drawing = { ...JSON.parse(localStorage[key]), maze: key.slice(PREFIX.length) };
    return typeof drawing.name === "string" && drawing.maze.startsWith("maze=1.") ? [drawing] : [];
  };
  return guarded(keys, []).flatMap((key) => guarded(() => read(key), []));
}

export const isShelved = (maze: string): boolean => guarded(() => PREFIX + maze in localStorage, false);

/** Returns whether there was room. Only the drawing that it is `replacing` makes way, and that is for the caller to remove. */
export function shelve({ maze, ...details }: Drawing, replacing = ""): boolean {
  const [key, text] = [PREFIX + maze, JSON.stringify(details)];
  return guarded(() => {
    const others = keys().filter((each) => each !== key && each !== PREFIX + replacing);
    const used = others.reduce((sum, each) => sum + each.length + localStorage[each].length, 0);
    if (used + key.length + text.length > SHELF_ROOM) return false;
    localStorage.setItem(key, text);
    return true;
  }, false);
}

export function unshelve(maze: string): void {
  guarded(() => localStorage.removeItem(PREFIX + maze), undefined);
}
