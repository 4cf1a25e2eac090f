// Words and arrows beside the rows of a maze, as in `START --> ` and ` <-- exit`.
import { show } from "../../../maze/error.js";
import { lineError } from "../../format.js";
import { endNamedBy, usualRole } from "../../meaning/conventions.js";
import type { Line } from "../../shared/decode.js";

const LABEL = /^[\s<←=:-]*([a-z]{2,})?[\s>→=:-]*$/i;

/** Turns each label into a mark in the gap that it points at. Any other word is refused, since it is no run of tiles. */
export function withLabelsAsMarks(lines: readonly Line[]): readonly Line[] {
  const top = lines[0].text;
  const [left, right] = [top.search(/\S/), top.trimEnd().length];
  const reachesOut = ({ text }: Line): boolean =>
    text.trimEnd().length > right + 1 || (left > 1 && /\S/.test(text.slice(0, left - 1)));
  if (lines.length < 3 || left < 0 || right > 2000 || !lines.some(reachesOut)) return lines;
  return lines.map((line) => {
    if (!reachesOut(line)) return line;
    const { number, text } = line;
    const tiles = text
      .slice(left, right)
      .padEnd(right - left)
      .split("");
    const sides = [
      { label: text.slice(0, left), at: 0, inward: /[-=]>|→/ },
      { label: text.slice(right), at: tiles.length - 1, inward: /<[-=]|←/ },
    ].filter(({ label }) => label.trim() !== "");
    for (const { label, at, inward } of sides) {
      const [isLabel, word] = label.length < 200 ? (LABEL.exec(label) ?? []) : [];
      const arrow = inward.test(label) ? "start" : /[-=]>|<[-=]|[←→]/.test(label) ? "exit" : undefined;
      const end = isLabel && (word ? endNamedBy(word) : arrow);
      const other = /\p{L}\p{Ll}{2,}|START|END|EXIT/u.exec(label.slice(0, 200))?.[0];
      if (end && usualRole(tiles[at]) === "floor") tiles[at] = end === "start" ? "S" : "E";
      else if (other && new Set(other).size > 2)
        throw lineError(number, `has the word ${show(other)} beside the maze. Delete it.`);
      else return line;
    }
    return { number, text: " ".repeat(left) + tiles.join("") };
  });
}
