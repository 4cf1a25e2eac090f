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
