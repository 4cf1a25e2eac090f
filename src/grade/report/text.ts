// A grade as text. Whatever comes from a solution or a file's name passes through `printable`.
import { drawText } from "../../draw/text.js";
import { MazeError } from "../../maze/error.js";
import { type Line, type Printed, TASKS } from "../host.js";
import { unpack } from "../packed.js";
import { type Example, type Fault, type Grade, passes, type Test } from "../result.js";
import { count, printable, printableName } from "./printable.js";

const PROSE_WIDTH = 80;
const PRINTED_LINES = 10;
const PRINTED_WIDTH = 160;
const PASTE_LENGTH = 20_000;

const isDrawn = ({ rows, cols }: Example): boolean => rows <= 30 && cols <= 30;

function indented(text: string): string {
  return text.trimEnd().replace(/^(?=.)/gm, "    ");
}

function wrapped(paragraph: string): string {
  return printable(paragraph)
    .replace(new RegExp(`(.{1,${PROSE_WIDTH}})(?: |$)`, "gm"), "$1\n")
    .trimEnd();
}

/** With `color`, a verdict is green or red. */
export function table(rows: string[][], color: boolean): string {
  const widths = rows[0].map((_, col) => Math.max(...rows.map((row) => row[col].length)));
  const paint = (cell: string): string =>
    cell.replace(/^(pass|FAIL)\b/, (word) => `\x1b[${word === "pass" ? "32" : "1;31"}m${word}\x1b[0m`);
  const padded = rows.map((row) =>
    row.map((cell, col) => (color && col > 0 ? paint(cell.padEnd(widths[col])) : cell.padEnd(widths[col]))),
  );
  return padded.map((row) => row.join("   ").trimEnd()).join("\n");
}

function excerptOf({ text, length }: Printed): string {
  const lines = text.trimEnd().split(/\r?\n/);
  const shown = lines.slice(0, PRINTED_LINES).map((line) => line.slice(0, PRINTED_WIDTH));
  const isCut = lines.length > PRINTED_LINES || lines.some((line) => line.length > PRINTED_WIDTH);
  return indented(printable([...shown, ...(isCut ? [`… (${length} characters in all)`] : [])].join("\n")));
}

export function placeOf({ file, number }: Line, wasInterrupted = false): string {
  return `${wasInterrupted ? "It was stopped in " : ""}${file}, line ${number}`;
}

/** Follows the file's name, as in "passes all 19 tests." */
export function verdictOf({ tests, faults }: Grade): string {
  if (faults.length === 0) return `passes all ${tests.length} tests.`;
  return `passes ${tests.filter(passes).length} of ${tests.length} tests, with ${count(faults.length, "fault")} to fix.`;
}

/** All that there is to say about a fault, after its headline. */
export function detailsOf(
  { paragraphs, line, printed, example, wasInterrupted }: Fault,
  color = false,
): string {
  const [happened, ...advice] = paragraphs.map(wrapped);
  const size = example && `${example.rows}x${example.cols}`;
  const paste = example?.code;
  const blocks = [
    example &&
      (isDrawn(example)
        ? indented(drawText(unpack(example.maze), { route: example.route, color }))
        : `The maze is ${size}, too large to draw here.`),
    happened,
    line && printable(`${placeOf(line, wasInterrupted)}:\n${indented(line.text)}`),
    printed?.text.trim() && `It printed:\n${excerptOf(printed)}`,
    ...advice,
    paste &&
      (paste.length <= PASTE_LENGTH
        ? `To see it yourself, paste this into your main section:\n\n${indented(paste)}`
        : "The maze's code is too long to show here. Add --json to get it."),
  ];
  return blocks.filter(Boolean).join("\n\n");
}

export function reportOf(file: string, grade: Grade, color: boolean): string {
  const { names, tests, faults } = grade;
  const markOf = (test?: Test): string => {
    if (!test) return "-";
    return passes(test) ? "pass" : `FAIL (${test.faults.map((fault) => fault + 1).sort((a, b) => a - b)})`;
  };
  const rows = [...new Set(tests.map((test) => test.group))].map((group) => [
    printableName(group),
    ...TASKS.map((task) => markOf(tests.find((test) => test.group === group && test.task === task))),
  ]);
  const hasDrawing = faults.some(({ example }) => example && isDrawn(example));
  const blocks = [
    table([["", ...TASKS.map((task) => names[task])], ...rows], color),
    ...(hasDrawing ? ["S is the start and E an exit. A cell is (row,col), and north is up."] : []),
    ...faults.map((fault, at) => {
      const title = printable(`Fault ${at + 1}: ${fault.headline}.`);
      return `${color ? `\x1b[1m${title}\x1b[0m` : title}\n\n${detailsOf(fault, color)}`;
    }),
    `${printableName(file)} ${verdictOf(grade)}`,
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
