// Every text format is read through here, so none has to mind encodings, line ends or Markdown.
import { legacyHookDecode } from "@exodus/bytes/encoding-lite.js";
import { MazeError } from "../../maze/error.js";
import { checkLimit, LIMITS } from "../../maze/limits.js";

export interface Line {
  /** As an editor shows it, from 1. */
  readonly number: number;
  readonly text: string;
}

/** UTF-8, or UTF-16 if a byte order mark says so. */
export function decodeText(bytes: Uint8Array): string {
  return legacyHookDecode(bytes, "utf-8");
}

/** Plain spaces and "\n" line ends. Line numbers stay as they were. */
export function cleanText(raw: string): string {
  const breaks = countOf(raw, raw.includes("\n") ? "\n" : "\r", LIMITS.lines);
  checkLimit(breaks, LIMITS.lines, "lines or more", "The file");
  if (raw.includes("\0")) {
    const formats = "wayout reads UTF-8 text, PNG, JPEG, BMP, GIF, WebP and 256-byte micromouse files";
    const problem = `This is a binary file of an unknown kind. ${formats}: export it as one of those.`;
    throw new MazeError("bad-file", problem);
  }
  const text = raw
    .replace(/\r\r\n|\r\n?/g, "\n")
    .replace(/[\u00a0\u2000-\u200a\u2028\u2029\u202f\u3000]/g, " ")
    .replace(/\ufeff|\u200b|\ufe0e|\ufe0f/g, "");
  // Ctrl-Z is how DOS ended a file.
  return insideFence(text.endsWith("\x1a") ? text.slice(0, -1) : text);
}

/** Counts up to one past `most`. */
export function countOf(text: string, part: string, most: number = Infinity): number {
  let count = 0;
  for (let at = text.indexOf(part); at >= 0 && count <= most; at = text.indexOf(part, at + 1)) count++;
  return count;
}

/** A line that holds no text of its own, so that two million of them fit a small heap. */
class LineOfFile implements Line {
  constructor(
    private readonly file: { text: string; starts: Int32Array },
    readonly number: number,
  ) {}

  get text(): string {
    const { text, starts } = this.file;
    return text.slice(starts[this.number - 1], starts[this.number] - 1);
  }
}

export function splitLines(text: string): Line[] {
  const breaks = countOf(text, "\n", LIMITS.lines);
  checkLimit(breaks, LIMITS.lines, "lines or more", "The file");
  const starts = new Int32Array(breaks + 2);
  for (let line = 1; line <= breaks; line++) starts[line] = text.indexOf("\n", starts[line - 1]) + 1;
  starts[breaks + 1] = text.length + 1;
  const file = { text, starts };
  return Array.from({ length: breaks + 1 }, (_, index) => new LineOfFile(file, index + 1));
}

/** Drawings and tables keep more for each line than other formats do, so they may have fewer. */
export function checkGridLines(count: number, subject = "The maze"): void {
  checkLimit(count, LIMITS.lines / 2, "lines", subject);
}

/** Of a Markdown page with one code block, keeps the block. */
function insideFence(text: string): string {
  if (!text.includes("```") && !text.includes("~~~")) return text;
  const lines = splitLines(text);
  const fences = lines.filter((line) => /^(`{3,}[\w -]{0,40}|~~~[\w -]{0,40})$/.test(line.text.trim()));
  const [open, close] = fences;
  // Tildes are tiles too. A row of them has no twin to close it, or has more of them below.
  const isRow = ({ number, text }: Line): boolean =>
    text.includes("~") && (fences.length !== 2 || lines[number].text.includes("~"));
  if (!open || isRow(open)) return text;
  // A fence in a Python docstring holds an example, not the file's maze.
  if (lines.slice(0, open.number).some((line) => /"""|'''/.test(line.text))) return text;
  if (fences.length !== 2) {
    const fault = close
      ? `a second code block at line ${fences[2].number}`
      : `a code block at line ${open.number} that never ends`;
    throw new MazeError("ambiguous", `The file has ${fault}. Keep one whole block, with the maze in it.`, {
      lines: [(fences[2] ?? open).number],
    });
  }
  const inside = lines.slice(open.number, close.number - 1).map((line) => line.text);
  return `${"\n".repeat(open.number)}${inside.join("\n")}\n`;
}
