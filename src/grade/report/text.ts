// A grade as text. Whatever comes from a solution or a file's name passes through `printable`.
import { drawText } from "../../draw/text.js";
import { move } from "../../maze/direction.js";
import type { Line, Printed } from "../host.js";
import { unpack } from "../packed.js";
import { type Example, type Fault, type Grade, passes, slownessOf, type Test } from "../result.js";
import { count, printable, printableName, wrapped } from "./printable.js";
import { drawTiles } from "./tile-drawing.js";

const PROSE_WIDTH = 80;
const PRINTED_LINES = 10;
const PRINTED_WIDTH = 160;
const PASTE_LENGTH = 20_000;

const isDrawn = ({ rows, cols }: Example): boolean => rows <= 30 && cols <= 30;

function indented(text: string): string {
  return text.trimEnd().replace(/^(?=.)/gm, "    ");
}

const prose = (paragraph: string): string => wrapped(printable(paragraph), PROSE_WIDTH);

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
  return indented(
    printable([...shown, ...(isCut ? [`… (at least ${length} characters in all)`] : [])].join("\n")),
  );
}

/** The cells that a search looked at are shaded, and the door that it never took has a question mark. */
function drawingOf(example: Example, color: boolean): string {
  const { maze, route, search, tiles } = example;
  if (tiles) {
    const { picture, key } = drawTiles(example, tiles);
    return `${indented(printable(picture))}\n\n${prose(key)}`;
  }
  if (!search) return indented(drawText(unpack(maze), { route, color }));
  const lines = drawText(unpack(maze))
    .split("\n")
    .map((line) => [...line]);
  // A cell is three characters wide and one high, with a wall's width between it and the next.
  for (const { row, col } of search.looked) {
    const line = lines[2 * row + 1];
    for (let at = 4 * col + 1; at <= 4 * col + 3; at++) if (line[at] === " ") line[at] = "░";
  }
  const next = move(search.door, search.door.direction);
  lines[search.door.row + next.row + 1][2 * (search.door.col + next.col) + 2] = "?";
  const key = "It looked at the shaded cells, and ? is the door that it never took.";
  return `${indented(lines.map((line) => line.join("")).join("\n"))}\n\n${key}`;
}

export function placeOf({ file, number }: Line, wasInterrupted = false): string {
  return `${wasInterrupted ? "It was stopped in " : ""}${file}, line ${number}`;
}

/** Follows the file's name, as in "passes all 19 tests." */
export function verdictOf(grade: Grade): string {
  const { tests, faults } = grade;
  if (faults.length === 0 && slownessOf(grade))
    return `passes all ${tests.length} tests on the mazes that were tried, but is too slow to be tried on them all.`;
  if (faults.length === 0) return `passes all ${tests.length} tests.`;
  return `passes ${tests.filter(passes).length} of ${tests.length} tests, with ${count(faults.length, "fault")} to fix.`;
}

/** All that there is to say about a fault, after its headline. */
export function detailsOf(
  { paragraphs, line, printed, example, wasInterrupted, suspect, hint }: Fault,
  color = false,
): string {
  const [happened, ...advice] = paragraphs.map(prose);
  const size = example && `${example.rows}x${example.cols}`;
  const paste = example?.code;
  const isLineNews = line && !(suspect && (wasInterrupted || placeOf(line) === placeOf(suspect)));
  const blocks = [
    example &&
      (isDrawn(example) ? drawingOf(example, color) : `The maze is ${size}, too large to draw here.`),
    happened,
    isLineNews && printable(`${placeOf(line, wasInterrupted)}:\n${indented(line.text)}`),
    printed?.text.trim() && `It printed:\n${excerptOf(printed)}`,
    ...advice,
    suspect && printable(`Look at ${placeOf(suspect)}:\n${indented(suspect.text)}`),
    hint && prose(hint),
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
    ...Object.keys(names).map((task) =>
      markOf(tests.find((test) => test.group === group && test.task === task)),
    ),
  ]);
  const hasDrawing = faults.some(({ example }) => example && !example.tiles && isDrawn(example));
  const blocks = [
    table([["", ...Object.values(names)], ...rows], color),
    ...(hasDrawing ? ["S is the start and E an exit. A cell is (row,col), and north is up."] : []),
    ...faults.map((fault, at) => {
      const title = printable(`Fault ${at + 1}: ${fault.headline}.`);
      return `${color ? `\x1b[1m${title}\x1b[0m` : title}\n\n${detailsOf(fault, color)}`;
    }),
    `${printableName(file)} ${verdictOf(grade)}`,
  ];
  return `${blocks.join("\n\n")}\n`;
}
