// Puts a reader's question to the person at the terminal.
import { type Advice, flagsFor, withFlags } from "../maze/advice.js";
import { MazeError } from "../maze/error.js";
import { clearProgress } from "./progress.js";
import { printable, printNote } from "./terminal.js";

/** Runs `work`. If it throws a question and somebody is there to answer, runs it again with the options chosen. */
export async function asking<Result>(
  { json }: { json?: boolean },
  work: (settings: Advice["options"]) => Promise<Result>,
  prefix = "",
): Promise<Result> {
  try {
    return await work([]);
  } catch (error) {
    const isAttended = !json && process.stderr.isTTY && process.stdin.isTTY && process.stdin.readable;
    if (!isAttended || !(error instanceof MazeError)) throw error;
    const choice = await choose(
      prefix + error.problem,
      error.advice.filter(({ label }) => label),
    );
    if (!choice) throw error;
    printNote(`To skip this question, give ${flagsFor(choice.options)}.`);
    return work(choice.options);
  }
}

/** Enter alone takes no choice, since the first is only the likeliest. */
async function choose(problem: string, choices: readonly Advice[]): Promise<Advice | undefined> {
  if (choices.length === 0) return undefined;
  clearProgress();
  const menu = choices.map(({ label }, index) => `  ${index + 1}) ${label}\n`).join("");
  const prompt = `Type ${choices.length > 1 ? `1 to ${choices.length}` : "1"}, or press Enter if none is right: `;
  process.stderr.write(printable(`${problem}\n${menu}`) + prompt);
  const { createInterface } = await import("node:readline");
  const input = createInterface({ input: process.stdin, terminal: false });
  try {
    for await (const line of input) {
      const choice = choices.find((_, index) => line.trim() === String(index + 1));
      if (choice || line.trim() === "") return choice;
      process.stderr.write(prompt);
    }
    return undefined;
  } finally {
    input.close();
  }
}

/** An error's message, with each choice of a question on a line of its own. */
export function choicesText({ message, problem, advice }: MazeError): string {
  if (!advice.some(({ label }) => label)) return message;
  return [problem, ...advice.map((each) => withFlags(" ", [each]))].join("\n");
}
