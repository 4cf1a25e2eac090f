/** At most `count` of the items, spread evenly over the list. */
export function sampleOf<Item>(items: readonly Item[], count: number): Item[] {
  const stride = Math.ceil(items.length / count);
  return items.filter((_, at) => at % stride === 0);
}

/** The first item that has come before. */
export function firstRepeat<Item>(items: readonly Item[]): Item | undefined {
  return items.find((item, at) => items.indexOf(item) < at);
}

/** The same function, which works out its result only once for each first argument. */
export function remembered<Key extends object, Rest extends unknown[], Result>(
  workOut: (key: Key, ...rest: Rest) => Result,
): (key: Key, ...rest: Rest) => Result {
  const known = new WeakMap<Key, Result>();
  return (key, ...rest) => {
    if (!known.has(key)) known.set(key, workOut(key, ...rest));
    return known.get(key) as Result;
  };
}
