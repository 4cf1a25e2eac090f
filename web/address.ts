// Keeps the address in step with the maze, and decides what the page opens on.
import type { App, ModeName } from "./app.js";
import { ask } from "./ask.js";
import { element, input } from "./dom.js";
import type { Play } from "./modes/play.js";
import { attempt, clearNotice, showNotes } from "./notice.js";

/** What `wayout play` writes into the page. */
interface Embedded {
  name: string;
  notes: string[];
  json: string;
}

/** What a reload keeps beside the link. */
interface Visit {
  link: string | null;
  name: string;
  mode: ModeName;
  walk: number[];
}

const VISIT_KEY = "wayout-visit-1";
/** Safari refuses more than 100 changes of address in 30 seconds, which a drag would make. */
const RATE = { windowMilliseconds: 30_000, freeWrites: 30, pauseMilliseconds: 500 };

const linkInAddress = (): string | undefined => /^#(maze=.*)/.exec(location.hash)?.[1];

export function addressFor(link: string | null): string {
  return Object.assign(new URL(location.href), { hash: link ?? "" }).href;
}

export async function openFirstMaze(app: App, play: Play): Promise<void> {
  await openLink(app, play);
  const embedded: Embedded | null = JSON.parse(element("embedded-maze").textContent);
  if (embedded && !app.mode) {
    await attempt("Cannot open this page's maze", async () => {
      app.setMaze((await ask("open", embedded.json, embedded.name, {})).snapshot);
      if (element("notice").hidden) showNotes(`Notes on ${embedded.name}`, embedded.notes);
    });
  }
  if (app.mode) return;
  const size = { rows: Number(input("rows").defaultValue), cols: Number(input("cols").defaultValue) };
  await attempt("Cannot start", async () =>
    app.setMaze(await ask("generate", { ...size, seed: 319, loops: 0.05 })),
  );
}

async function openLink(app: App, play: Play): Promise<void> {
  const link = linkInAddress();
  if (!link) return;
  await attempt("Cannot open this link", async () => {
    const visit = recall(link);
    app.setMaze(await ask("openLink", link, visit?.name ?? "Shared maze"));
    clearNotice();
    if (!visit) return;
    play.resume(visit.walk);
    app.setMode(visit.mode);
  });
}

export function keepAddress(app: App, play: Play): void {
  let recentWrites = 0;
  let pause: number | undefined;
  const write = (): void => {
    if (pause !== undefined || addressFor(app.maze.link) === location.href) return;
    history.replaceState(null, "", addressFor(app.maze.link));
    setTimeout(() => recentWrites--, RATE.windowMilliseconds);
    if (++recentWrites < RATE.freeWrites) return;
    pause = window.setTimeout(() => {
      pause = undefined;
      write();
    }, RATE.pauseMilliseconds);
  };
  app.addEventListener("maze", write);
  // If the new link is bad, the address goes back to the maze that is still on show.
  addEventListener("hashchange", () => openLink(app, play).then(write));
  addEventListener("beforeunload", (event) => {
    if (app.mode && app.maze.edited && !app.maze.link) event.preventDefault();
  });
  addEventListener("pagehide", () => {
    if (app.mode) remember({ link: app.maze.link, name: app.maze.name, mode: app.modeName, walk: play.walk });
  });
}

// Where a browser forbids storage, a reload still keeps the maze.

function remember(visit: Visit): void {
  try {
    sessionStorage.setItem(VISIT_KEY, JSON.stringify(visit));
  } catch {}
}

function recall(link: string): Visit | undefined {
  try {
    const visit: Visit | null = JSON.parse(sessionStorage.getItem(VISIT_KEY) ?? "null");
    return visit?.link === link ? visit : undefined;
  } catch {
    return undefined;
  }
}
