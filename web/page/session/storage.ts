// The browser's session storage. Each tab has its own, so two tabs never write over each other.
// The browser may forbid it, and then a maze that fits in the address still survives a reload.

export function load(key: string): string | undefined {
  try {
    return sessionStorage.getItem(key) ?? undefined;
  } catch {
    return undefined;
  }
}

/**
 * Returns whether the text was stored. If there is no room, what is stored under these prefixes makes way:
 * in their order, and within each the largest first.
 */
export function store(key: string, text: string, givingWay: readonly string[] = []): boolean {
  try {
    const sizeOf = (key: string): number => load(key)?.length ?? 0;
    const keys = Object.keys(sessionStorage).filter((each) => each !== key);
    if (fits(key, text)) return true;
    keys.sort((a, b) => sizeOf(b) - sizeOf(a));
    for (const other of givingWay.flatMap((prefix) => keys.filter((each) => each.startsWith(prefix)))) {
      sessionStorage.removeItem(other);
      if (fits(key, text)) return true;
    }
  } catch {}
  return false;
}

function fits(key: string, text: string): boolean {
  try {
    sessionStorage.setItem(key, text);
    return true;
  } catch {
    return false;
  }
}
