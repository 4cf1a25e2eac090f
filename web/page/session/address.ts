// The address holds a small maze as a link. Each entry of the tab's history also has an id, which names its visit.

/** Safari refuses more than 100 changes of address in 30 seconds, which a drag would make. */
const RATE = { windowMilliseconds: 30_000, freeWrites: 30, pauseMilliseconds: 500 };

export const linkInAddress = (): string | undefined => /^#(maze=.*)/.exec(location.hash)?.[1];

export function addressFor(link: string | null): string {
  return Object.assign(new URL(location.href), { hash: link ?? "" }).href;
}

/** The id of the present entry in the tab's history. If it has none it gets `lostId`, or else a new one. */
export function visitId(lostId?: string): string {
  if (!history.state?.visit) history.replaceState({ visit: lostId ?? newId() }, "");
  return history.state.visit;
}

export const newId = (): string => Math.random().toString(36).slice(2);

export const wasReloaded = (): boolean =>
  (performance.getEntriesByType("navigation")[0] as PerformanceNavigationTiming | undefined)?.type ===
  "reload";

/** Returns a function that brings the address up to date, now or soon. If `wanted` gives nothing, it is left alone. */
export function addressWriter(wanted: () => string | undefined): () => void {
  let recentWrites = 0;
  let isPaused = false;
  return function write(): void {
    const address = wanted();
    if (isPaused || address === undefined || address === location.href) return;
    history.replaceState(history.state, "", address);
    setTimeout(() => recentWrites--, RATE.windowMilliseconds);
    if (++recentWrites < RATE.freeWrites) return;
    isPaused = true;
    setTimeout(() => {
      isPaused = false;
      write();
    }, RATE.pauseMilliseconds);
  };
}
