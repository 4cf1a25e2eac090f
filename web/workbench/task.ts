// The Task tab for a teacher's own assignment. Its text may be plain or Markdown, and is never taken for markup.
import type { Assignment } from "../../src/grade/assignment/assignment.js";
import { dutyOf, legendOf, nameOf } from "../../src/grade/report/voice.js";
import { isPython } from "../../src/grade/source-file.js";
import { create, element, group } from "../shared/dom.js";

const FENCED = /^(?:```|~~~).*\n([\s\S]*?)\n?^(?:```|~~~)\s*$/m;
/** A letter is asked for, since "# # #" is more likely a row of a maze. */
const HEADING = /^#{1,6} +(.*\p{L}{2}[^#\n]*)$/u;
const BULLET = /^ *(?:[-*]|\d+[.)]) +(?=.*\p{L}{2})/u;
const INLINE = /(`[^`]+`|\*\*\w[^*]*\*\*)/;

function inline(text: string): (Node | string)[] {
  return text.split(INLINE).map((piece, at) => {
    if (at % 2 === 0) return piece;
    return piece.startsWith("`") ? create("code", piece.slice(1, -1)) : create("b", piece.slice(2, -2));
  });
}

function blocksOf(lines: string[]): HTMLElement[] {
  if (lines.length === 0) return [];
  const [, heading] = HEADING.exec(lines[0]) ?? [];
  if (heading) return [group("h2", "title", ...inline(heading)), ...blocksOf(lines.slice(1))];
  const list = lines.findIndex((line) => BULLET.test(line));
  if (list >= 0) {
    const items = lines
      .slice(list)
      .map((line) => (BULLET.test(line) ? `\n${line.replace(BULLET, "")}` : line))
      .join(" ")
      .split("\n")
      .slice(1)
      .map((item) => group("li", "", ...inline(item)));
    return [...blocksOf(lines.slice(0, list)), group(/^ *\d/.test(lines[list]) ? "ol" : "ul", "", ...items)];
  }
  // A drawing, a table or code keeps its lines.
  const isProse = lines.every((line) => /^[^\s|]/.test(line) && /\p{L}{2}|`/u.test(line));
  return [isProse ? group("p", "", ...inline(lines.join(" "))) : create("pre", lines.join("\n"))];
}

function elementsOf(text: string): HTMLElement[] {
  return text
    .split(FENCED)
    .flatMap((part, at) =>
      at % 2 === 1
        ? create("pre", part)
        : part.split(/\n\s*\n/).flatMap((block) => blocksOf(block.split("\n").filter((line) => line.trim()))),
    );
}

/** After the teacher's own words comes what the grader will ask, so that the two can be compared. */
export function showTask(assignment: Assignment): void {
  const { task = "# Find the way out", functions, starter, wrapper } = assignment;
  const voice = {
    language: starter && !isPython(starter) ? "javascript" : "python",
    names: {},
    assignment,
  } as const;
  const duties = functions.flatMap(({ name, parameters }) => [
    group("dt", "", create("code", `${nameOf(name, voice)}(${parameters.join(", ")})`)),
    create("dd", `Return ${dutyOf(name, voice)}.`),
  ]);
  // Under a wrapper, those are not the learner's own functions.
  const summary = wrapper ? [] : [create("p", legendOf(voice)), group("dl", "duties", ...duties)];
  element("task-text").replaceChildren(...elementsOf(task), ...summary);
}
