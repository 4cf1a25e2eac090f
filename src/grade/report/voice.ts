// The words that differ between the languages, and the shape of what a learner is told.
import type { Language, Loaded, Task } from "../host.js";
import type { FaultCode } from "../result.js";

export interface Wording {
  code: FaultCode;
  headline: string;
  /** What happened, and then what to do about it. */
  paragraphs: string[];
}

export interface Voice {
  language: Language;
  names: Loaded["names"];
}

export function told(code: FaultCode, headline: string, ...paragraphs: string[]): Wording {
  return { code, headline, paragraphs };
}

export function nameOf(task: Task, { language, names }: Voice): string {
  return names[task] ?? (language === "python" ? task : task.replace(/_./, (gap) => gap[1].toUpperCase()));
}

export function truthIn(language: Language, truth: boolean): string {
  return language === "python" ? (truth ? "True" : "False") : String(truth);
}

/** What the exercise asks a function to return. */
export function dutyOf(task: Task, { language }: Voice): string {
  return task === "can_escape"
    ? `${truthIn(language, true)} if an exit can be reached from (0,0), and ${truthIn(language, false)} if not`
    : 'a list of the steps from (0,0) to an exit, such as ["east", "south"]';
}
