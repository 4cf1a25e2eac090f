/** At most `count` of the items, spread evenly over the list. */
export function sampleOf<Item>(items: readonly Item[], count: number): Item[] {
  const stride = Math.ceil(items.length / count);
  return items.filter((_, at) => at % stride === 0);
}

/** The first item that has come before. */
export function firstRepeat<Item>(items: readonly Item[]): Item | undefined {
  return items.find((item, at) => items.indexOf(item) < at);
}

/** As `Map.groupBy`, which Node 20 and Safari before 17.4 lack. */
export function mapBy<Item, Key>(items: Iterable<Item>, keyOf: (item: Item) => Key): Map<Key, Item[]> {
  const groups = new Map<Key, Item[]>();
  for (const item of items) {
    const key = keyOf(item);
    if (!groups.get(key)?.push(item)) groups.set(key, [item]);
  }
  return groups;
}

export function groupBy<Item>(items: Iterable<Item>, keyOf: (item: Item) => unknown): Item[][] {
  return [...mapBy(items, keyOf).values()];
}
