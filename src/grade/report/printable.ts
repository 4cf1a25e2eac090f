/** Shows control characters escaped, so that text from a file or its name cannot drive the terminal. */
export function printable(text: string): string {
  return text.replace(
    /(?!\n)[\p{Cc}\u202a-\u202e\u2066-\u2069]/gu,
    (character) => `\\u${character.charCodeAt(0).toString(16).padStart(4, "0")}`,
  );
}

/** The same for a name, in which a line break is a control character too. */
export function printableName(name: string): string {
  return printable(name).replaceAll("\n", "\\n");
}

export function count(amount: number, noun: string): string {
  return `${amount} ${noun}${amount === 1 ? "" : "s"}`;
}

/** Breaks each line at spaces, so that it is no wider than this. A longer word stays whole. */
export function wrapped(text: string, width: number): string {
  return text.replace(new RegExp(`(.{1,${width}}|\\S+)(?: |$)`, "gm"), "$1\n").trimEnd();
}
