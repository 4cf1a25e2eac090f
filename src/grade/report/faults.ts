// From a finding to the fault that a learner is shown.

import type { Finding } from "../diagnosis/finding.js";
import type { Loaded } from "../host.js";
import { routeOf, type Symptom } from "../judge/attempt.js";
import { pack } from "../packed.js";
import type { Fault } from "../result.js";
import { codeFor } from "./paste.js";
import { nameOf, type Voice } from "./voice.js";
import { wordingOf } from "./wording.js";

const MOST_RELATED = 3;
const OF_FORM: readonly (Symptom | undefined)[] = ["wrong-type", "not-a-direction", "wrong-none"];

/** Mentions the failures that are counted with this fault, without claiming that they have its cause. */
function relatedTo({ related }: Finding, voice: Voice): string[] {
  const phrases = related.map((other) => {
    const { task, outcome } = other.example;
    const where = outcome.kind === "raised" && outcome.line ? ` on line ${outcome.line.number}` : "";
    const what =
      outcome.kind === "raised" ? `raises ${outcome.text?.split(":")[0]}` : wordingOf(other, voice).headline;
    return `${nameOf(task, voice)} ${what}${where}`;
  });
  if (phrases.length === 0) return [];
  const list = [...new Set(phrases)].slice(0, MOST_RELATED).join("; ");
  return [
    `There are other failures too: ${list}. They may come from the same mistake, so fix this one first and grade again.`,
  ];
}

/** Advice that only goes by a symptom may be false, so a hint replaces it. What the task asks for still holds. */
function givesWayToHint({ repair, cause, earlier, example }: Finding): boolean {
  return repair !== undefined && !cause && !earlier && !OF_FORM.includes(example.symptom);
}

export function faultOf(finding: Finding, loaded: Loaded, voice: Voice): Fault {
  const { example, earlier, trail, isInBoth, repair } = finding;
  const { task, maze, outcome } = example;
  const { code, headline, paragraphs } = wordingOf(finding, voice);
  const others = new Set(finding.failures.map((failure) => failure.task).filter((each) => each !== task));
  const other = [...others].map((each) => nameOf(each, voice)).join(" and ");
  return {
    code,
    headline: `${nameOf(task, voice)} ${headline}${isInBoth ? `. The same goes for ${other}` : ""}`,
    paragraphs: [
      ...(givesWayToHint(finding) ? paragraphs.slice(0, 1) : paragraphs),
      ...relatedTo(finding, voice),
    ],
    suspect: repair?.suspect,
    hint: repair?.hint,
    suspectVisit: repair?.visit,
    line: outcome.kind === "returned" ? undefined : outcome.line,
    wasInterrupted: outcome.kind === "timeout" || undefined,
    printed: outcome.printed,
    example: {
      task,
      maze: pack(maze),
      rows: maze.rows,
      cols: maze.cols,
      tiles: voice.assignment.tiles,
      isLarge: example.isLarge,
      route: routeOf(example),
      earlier: earlier && { task: earlier.task, maze: pack(earlier.maze) },
      search: trail && "gaveUp" in trail ? trail.gaveUp : undefined,
      code: codeFor(earlier ? [earlier, example] : [example], loaded, voice),
    },
  };
}
