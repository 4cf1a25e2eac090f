// A grade as text. Whatever comes from a solution or a file's name passes through `printable`.
import { drawText } from "../draw/text.js";
import type { Printed } from "../grade/child.js";
import type { Fault, Grade, Test } from "../grade/grade.js";
import { TASKS } from "../grade/protocol.js";
import { nameOf } from "../grade/wording.js";
import { MazeError } from "../maze/error.js";
import type { Maze } from "../maze/maze.js";
import { count, printable, printableName } from "./terminal.js";

const PROSE_WIDTH = 80;
const PRINTED_LINES = 10;
const PRINTED_WIDTH = 160;
const PASTE_LENGTH = 20_000;

const isDrawn = ({ rows, cols }: Maze): boolean => rows <= 30 && cols <= 30;

function indented(text: string): string {
  return text.trimEnd().replace(/^(?=.)/gm, "    ");
}

function wrapped(paragraph: string): string {
  return printable(paragraph)
    .replace(new RegExp(`(.{1,${PROSE_WIDTH}})(?: |$)`, "gm"), "$1\n")
    .trimEnd();
}

/** With `color`, a verdict is green or red. */
function table(rows: string[][], color: boolean): string {
  const widths = rows[0].map((_, col) => Math.max(...rows.map((row) => row[col].length)));
  const paint = (cell: string): string =>
    cell.replace(/^(pass|FAIL)\b/, (word) => `\x1b[${word === "pass" ? "32" : "1;31"}m${word}\x1b[0m`);
  const padded = rows.map((row) =>
    row.map((cell, col) => (color && col > 0 ? paint(cell.padEnd(widths[col])) : cell.padEnd(widths[col]))),
  );
  return padded.map((row) => row.join("   ").trimEnd()).join("\n");
}

export const passes = (test: Test): boolean => test.faults.length === 0;

function excerptOf({ text, length }: Printed): string {
  const lines = text.trimEnd().split(/\r?\n/);
  const shown = lines.slice(0, PRINTED_LINES).map((line) => line.slice(0, PRINTED_WIDTH));
  const isCut = lines.length > PRINTED_LINES || lines.some((line) => line.length > PRINTED_WIDTH);
  return indented(printable([...shown, ...(isCut ? [`… (${length} characters in all)`] : [])].join("\n")));
}

/** All that there is to say about a fault, after its headline. */
export function detailsOf({ paragraphs, line, printed, example, paste }: Fault, color = false): string {
  const [happened, ...advice] = paragraphs.map(wrapped);
  const size = example && `${example.maze.rows}x${example.maze.cols}`;
  const wasStopped = example?.outcome.kind === "timeout";
  const blocks = [
    example &&
      (isDrawn(example.maze)
        ? indented(drawText(example.maze, { route: example.route, color }))
        : `The maze is ${size}, too large to draw here.`),
    happened,
    line &&
      printable(
        `${wasStopped ? "It was stopped in " : ""}${line.file}, line ${line.number}:\n${indented(line.text)}`,
      ),
    printed?.text.trim() && `It printed:\n${excerptOf(printed)}`,
    ...advice,
    paste &&
      (paste.length <= PASTE_LENGTH
        ? `To see it yourself, paste this into your main section:\n\n${indented(paste)}`
        : "The maze's code is too long to show here. Add --json to get it."),
  ];
  return blocks.filter(Boolean).join("\n\n");
}

export function reportOf(file: string, { voice, tests, faults }: Grade, color: boolean): string {
  const verdictOf = (test?: Test): string => {
    if (!test) return "-";
    return passes(test)
      ? "pass"
      : `FAIL (${test.faults.map((fault) => faults.indexOf(fault) + 1).sort((a, b) => a - b)})`;
  };
  const rows = [...new Set(tests.map((test) => test.group))].map((group) => [
    printableName(group.name),
    ...TASKS.map((task) => verdictOf(tests.find((test) => test.group === group && test.task === task))),
  ]);
  const passed = tests.filter(passes).length;
  const verdict =
    faults.length === 0
      ? `passes all ${tests.length} tests.`
      : `passes ${passed} of ${tests.length} tests, with ${count(faults.length, "fault")} to mend.`;
  const hasDrawing = faults.some(({ example }) => example && isDrawn(example.maze));
  const blocks = [
    table([["", ...TASKS.map((task) => nameOf(task, voice))], ...rows], color),
    ...(hasDrawing ? ["S is the start and E an exit. A cell is (row,col), and north is up."] : []),
    ...faults.map((fault, at) => {
      const title = printable(`Fault ${at + 1}: ${fault.headline}.`);
      return `${color ? `\x1b[1m${title}\x1b[0m` : title}\n\n${detailsOf(fault, color)}`;
    }),
    `${printableName(file)} ${verdict}`,
  ];
  return `${blocks.join("\n\n")}\n`;
}

export function summaryOf(results: readonly [string, Grade | MazeError][], color: boolean): string {
  const rows = results.map(([file, result]) => {
    if (result instanceof MazeError)
      return [printableName(file), "error", "-", printableName(result.message)];
    const { tests, faults } = result;
    const more = faults.length > 1 ? ` (and ${faults.length - 1} more)` : "";
    const score = `${tests.filter(passes).length}/${tests.length}`;
    return [
      printableName(file),
      faults.length > 0 ? "FAIL" : "pass",
      score,
      printableName(faults[0]?.headline ?? "") + more,
    ];
  });
  const passed = rows.filter(([, verdict]) => verdict === "pass").length;
  const hint = rows.some(([, verdict]) => verdict === "FAIL")
    ? " Grade one file alone to see its faults in full."
    : "";
  return `${table([["file", "result", "tests", "fault"], ...rows], color)}\n\n${passed} of ${rows.length} files passed.${hint}\n`;
}
