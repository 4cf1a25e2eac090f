/** The rest of a longer line is dropped, so that a program that never ends its line cannot fill the memory. */
const MAX_LINE = 10_000;

/** Cuts text into lines as it arrives. Like mms, it drops every carriage return. */
export class Lines {
  /** What has come since the last line ended. */
  unfinished = "";

  /** Returns the lines that this text completes. */
  add(text: string): string[] {
    const lines = text.replaceAll("\r", "").split("\n");
    lines[0] = (this.unfinished + lines[0]).slice(0, MAX_LINE);
    this.unfinished = lines.pop() as string;
    return lines;
  }
}
