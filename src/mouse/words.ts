// How mms takes a line apart.

/** Only spaces part words: a tab does not. */
export function wordsOf(line: string): string[] {
  const words = line.split(" ");
  return words.includes("") ? words.filter((word) => word !== "") : words;
}

/** A whole number that fits in 32 bits, or else undefined. */
export function integerOf(word: string): number | undefined {
  const value = /^\s*[+-]?\d+\s*$/.test(word) ? Number(word) : Number.NaN;
  return value === (value | 0) ? value | 0 : undefined;
}
