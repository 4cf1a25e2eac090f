// The Task tab for a teacher's own assignment. Its text may be plain or Markdown, and is never taken for markup.
import type { Assignment } from "../../src/grade/assignment/assignment.js";
import { taskOf } from "../../src/grade/assignment/starter.js";
import { dutyOf, nameOf, type Voice } from "../../src/grade/report/voice.js";
import { isPython } from "../../src/grade/source-file.js";
import { create, element } from "../shared/dom.js";

const FENCED = /^(?:```|~~~).*\n([\s\S]*?)\n?^(?:```|~~~)\s*$/m;
/** A letter is asked for, since "# # #" is more likely a row of a maze. */
const HEADING = /^#{1,6} +(.*\p{L}{2}[^#\n]*)$/u;
const BULLET = /^ *(?:[-*]|\d+[.)]) +(?=.*\p{L}{2})/u;
const INLINE = /(`[^`]+`|\*\*\w[^*]*\*\*)/;

/** Text in which `code` and **bold** may be marked. */
export function inline(text: string): (Node | string)[] {
  return text.split(INLINE).map((piece, at) => {
    if (at % 2 === 0) return piece;
    return piece.startsWith("`") ? create("code", piece.slice(1, -1)) : create("b", piece.slice(2, -2));
  });
}

function blocksOf(lines: string[]): HTMLElement[] {
  if (lines.length === 0) return [];
  const [, heading] = HEADING.exec(lines[0]) ?? [];
  if (heading) return [create("h2.title", ...inline(heading)), ...blocksOf(lines.slice(1))];
  const list = lines.findIndex((line) => BULLET.test(line));
  if (list >= 0) {
    const items = lines
      .slice(list)
      .map((line) => (BULLET.test(line) ? `\n${line.replace(BULLET, "")}` : line))
      .join(" ")
      .split("\n")
      .slice(1)
      .map((item) => create("li", ...inline(item)));
    return [...blocksOf(lines.slice(0, list)), create(/^ *\d/.test(lines[list]) ? "ol" : "ul", ...items)];
  }
  // A drawing, a table or code keeps its lines.
  const isProse = lines.every((line) => /^[^\s|]/.test(line) && /\p{L}{2}|`/u.test(line));
  return [isProse ? create("p", ...inline(lines.join(" "))) : create("pre", lines.join("\n"))];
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

/** Without the teacher's own words, the task is told in the grader's. */
export function showTask(assignment: Assignment): void {
  const { task, functions, starter, wrapper } = assignment;
  const voice: Voice = {
    language: starter && !isPython(starter) ? "javascript" : "python",
    names: {},
    assignment,
  };
  const [title, ...paragraphs] = taskOf(voice);
  // Under a wrapper, these are not the learner's own functions.
  const duties = (wrapper ? [] : functions).flatMap(({ name, parameters }) => [
    create("dt", create("code", `${nameOf(name, voice)}(${parameters.join(", ")})`)),
    create("dd", `Return ${dutyOf(name, voice)}.`),
  ]);
  const told = [
    create("h2.title", title.replace(/\.$/, "")),
    ...paragraphs.map((text) => create("p", text)),
    ...(duties.length > 0 ? [create("dl.duties", ...duties)] : []),
  ];
  element("task-text").replaceChildren(...(task ? elementsOf(task) : told));
}
