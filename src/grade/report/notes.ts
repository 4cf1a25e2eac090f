// What a learner should know, though it costs no marks.
import { tasksOf } from "../assignment/assignment.js";
import type { BySize } from "../judge/examine.js";
import type { Note } from "../result.js";
import { nameOf, type Voice } from "./voice.js";

export function noteOfSkipped(lines: readonly number[]): Note {
  const where = `${lines.length > 1 ? "lines" : "line"} ${lines.join(", ")}`;
  return {
    code: "skipped-code",
    text: `Skipped the test code on ${where}. It belongs under if __name__ == "__main__":`,
  };
}

export function noteOfMarks(voice: Voice): Note {
  const [first, second] = tasksOf(voice.assignment).map((task) => nameOf(task, voice));
  return {
    code: "marks-remain",
    text: `${second} fails on a maze that ${first} has just searched, because ${first} leaves the maze changed. The grader gives each call a new maze, so this costs no marks. In a program that calls both, clear the marks first, or keep them in a set instead of in the cells.`,
  };
}

export function noteOfSlowness(made: number, { tiny, larger }: BySize): Note {
  return {
    code: "fewer-mazes",
    text: `The solution is too slow to be tried on every maze. The grader made ${made} calls, which include the hardest maze of each kind. It left out ${tiny} calls on mazes of up to 16 cells and ${larger} on larger ones, so a rare fault may have been missed.`,
  };
}
