// Names from an archive or a class list, made fit to be the names of files.

const LONGEST_NAME = 60;

/** A name that is an ordinary file's on every system, and that cannot lead out of its folder. */
export function safeName(name: string): string {
  const plain = name.replace(/[\p{Cc}\p{Cf}\\/<>:"|?*]|[. ]$/gu, "_");
  const letters = [...plain];
  // The end is kept, since it has the extension.
  const short = letters.length > LONGEST_NAME ? letters.slice(-LONGEST_NAME).join("") : plain;
  return /^(?:con|prn|aux|nul|com\d|lpt\d)(?:\.|$)|^$/i.test(short) ? `_${short}` : short;
}

/** Numbers the names that repeat. Windows and macOS take names that differ only in case to be the same. */
export function distinctNames(names: readonly string[], keyOf = foldName): string[] {
  const original = new Set(names.map((name) => keyOf(name)));
  const taken = new Set<string>();
  return names.map((name) => {
    let distinct = name;
    for (
      let copy = 2;
      taken.has(keyOf(distinct)) || (distinct !== name && original.has(keyOf(distinct)));
      copy++
    )
      distinct = `${name} (${copy})`;
    taken.add(keyOf(distinct));
    return distinct;
  });
}

export function foldName(name: string): string {
  return name.normalize().toLowerCase();
}
