// The maps of the MovingAI benchmarks. Their letters are terrain, not marks, and they have no ends.
import { checkSize } from "../../maze/limits.js";
import { type Format, lineError, type Source } from "../format.js";
import { namedRoles, readingOf } from "../meaning/roles.js";
import { checkHeader, type StatedSize } from "../shared/beside/header.js";
import { isBlank } from "../shared/beside/lines.js";
import { TableBuilder } from "../shared/table.js";

const [FLOOR, BLOCKED] = [/^[.gs]$/i, /^[@otw]$/i];

/** `end` is the line that says "map". */
function headerOf({ lines }: Source): (StatedSize & { end: number }) | undefined {
  const top = lines.slice(0, 50).map(({ text }) => text.slice(0, 200).trim().toLowerCase());
  const end = top.indexOf("map") + 1;
  const header = top.slice(0, end).join("\n");
  const [rows, cols] = [/^height\s+(\d+)$/m, /^width\s+(\d+)$/m].map((size) =>
    Number(size.exec(header)?.[1]),
  );
  const line = top.findIndex((text) => text.startsWith("height")) + 1;
  return rows > 0 && cols > 0 ? { rows, cols, line, end } : undefined;
}

export const movingai: Format = {
  claims: (source) => headerOf(source) !== undefined,

  read(source) {
    const size = headerOf(source);
    if (!size)
      throw lineError(1, "does not begin a MovingAI map, which has lines for type, height, width and map.");
    checkSize(size.rows, size.cols);
    const builder = new TableBuilder();
    for (const { number, text } of source.lines.slice(size.end).filter((line) => !isBlank(line))) {
      // A comment may follow the last row.
      if (builder.lengths.length < size.rows || /^[.gs@otw]+$/i.test(text.trim()))
        builder.addRow(text.trim(), number);
    }
    const table = builder.finish();
    checkHeader({ size }, table, source);
    const roles = namedRoles(table, source);
    for (const token of table.tokens.filter((each) => !roles.has(each))) {
      if (FLOOR.test(token.text)) roles.set(token, "floor");
      if (BLOCKED.test(token.text)) roles.set(token, "wall");
    }
    return { ...readingOf(table, roles), kind: "map", marks: [] };
  },
};
