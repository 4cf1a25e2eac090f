/** Map.groupBy, which Node 20 lacks. */
export function mapBy<Value, Key>(values: readonly Value[], keyOf: (value: Value) => Key): Map<Key, Value[]> {
  const groups = new Map<Key, Value[]>();
  for (const value of values) {
    const key = keyOf(value);
    if (!groups.get(key)?.push(value)) groups.set(key, [value]);
  }
  return groups;
}

export function groupBy<Value>(values: readonly Value[], keyOf: (value: Value) => string): Value[][] {
  return [...mapBy(values, keyOf).values()];
}
