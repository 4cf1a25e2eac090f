// The report that one student gets back.

const HEADING = "wayout feedback for ";

/** Whether a file is a report from an earlier run, which is nobody's submission and may be replaced. */
export function isFeedback(text: string): boolean {
  return text.startsWith(HEADING);
}
