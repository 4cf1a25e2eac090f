// A grid written as an array in a program, or printed by one: Python, numpy, JavaScript, Java, C and the like.
import { checkLimit, LIMITS } from "../../../maze/limits.js";
import { badFile, type Format, lineError, type Reading, type Source } from "../../format.js";
import { noMazeNamed } from "../../options.js";
import { legendIn } from "../../shared/beside/legend.js";
import { remembered } from "../../shared/remembered.js";
import { changeTo } from "./changes.js";
import { endsOfProgram } from "./ends.js";
import { type Literal, type Program, scanProgram } from "./literals.js";
import { readingsOfRows } from "./rows.js";

const MAZE_NAME = /maze|lab[iye]r[iy]?nt|grid|map|level|board|layout|matrix|world|field|tiles/i;
/** The name that is given a value, as in `int maze[5][5] =`, `maze: number[][] =` and `maze = np.array(`. */
const NAME_BEFORE = /(\w+)["']?\s*(?:\[[^\]\n]*\]\s*)*(?::[^=\n]{1,60}=|:?=|:)[\w\s.<>!&[\]]{0,60}\(?\s*$/;

/** A line that only a program has. One that holds no maze should be told so, and not be read as tiles. */
const PROGRAM_LINE = /^(#include ?[<"]|import java|using (System|namespace)\b|public class )/m;

const MOST_LISTS = 10_000;

const programIn = remembered(({ text, options }: Source): Program & { mazes: Literal[] } => {
  const program = scanProgram(text);
  const lists = program.literals.filter(({ rows }) => rows.length > 1);
  checkLimit(lists.length, MOST_LISTS, "lists of lists", "The program");
  const nameBefore = (at: number): string | undefined =>
    NAME_BEFORE.exec(text.slice(Math.max(0, at - 120), at))?.[1];
  const grids = lists.map((literal) => ({ ...literal, name: nameBefore(literal.from) })).filter(couldBeMaze);
  const named = grids.filter(({ name = "" }) => MAZE_NAME.test(name) || name === options.variable);
  return { ...program, mazes: named.length > 0 ? named : grids };
});

/** Leaves out a program's other lists: its moves, its colours, its messages, and grids that it has yet to fill. */
function couldBeMaze({ rows, name = "" }: Literal): boolean {
  if (/dir|move|delta|offset|neigh|visit|sol(n|ution|ved|$)|expect|colou?r/i.test(name)) return false;
  const widths = rows.map(({ tiles }) => tiles.length);
  const kinds = new Set(rows.flatMap(({ tiles }) => [...tiles])).size;
  const area = rows.length * widths[0];
  const isEven = widths.filter((width) => width === widths[0]).length * 2 > rows.length;
  if (MAZE_NAME.test(name)) return (isEven || rows.length > 3) && kinds <= Math.max(5, area / 3);
  return isEven && widths[0] > 2 && kinds > 1 && kinds <= Math.min(12, Math.max(4, area / 3));
}

export const array: Format = {
  claims: (source) =>
    source.text.length <= LIMITS.pythonBytes &&
    /[[{(`]|"""|'''/.test(source.text) &&
    (programIn(source).mazes.length > 0 || PROGRAM_LINE.test(source.text)),

  read(source) {
    const { text } = source;
    checkLimit(text.length, LIMITS.pythonBytes, "bytes", "The program");
    const { mazes, code, isWhole } = programIn(source);
    const lineAt = lineFinder(text);
    const last = text.trimEnd().length;
    if (!isWhole) throw lineError(lineAt(last), "ends the file with a bracket still open. Is it cut off?");
    if (mazes.length === 0) throw badFile("The file holds no list of rows that could be a maze.");
    const without = (whole: string): string => withBlanks(whole, mazes);
    const where = (at: number): string => `Line ${lineAt(at)}`;
    source.statedEnds.push(...endsOfProgram(without(code), without(text), where));
    source.legend.push(...legendIn(without(text)).slice(0, 1000));
    return readingsOfMazes(source, lineAt);
  },
};

function* readingsOfMazes(source: Source, lineAt: (at: number) => number): Generator<Reading> {
  const { mazes, code } = programIn(source);
  // A maze with no name of its own goes by its line.
  const nameOf = ({ name, from }: Literal): string =>
    name && mazes.filter((other) => other.name === name).length === 1 ? name : String(lineAt(from));
  const names = mazes.slice(0, 12).map(nameOf).join(", ");
  const { variable } = source.options;
  const asked =
    mazes.findLast(({ name }) => name === variable) ??
    mazes.find(({ from }) => `${lineAt(from)}` === variable);
  if (variable !== undefined && !asked) throw noMazeNamed(variable, names);
  const uses = ({ name }: Literal): number => (name ? code.split(new RegExp(`\\b${name}\\b`)).length : 0);
  const latest = mazes.slice(-12).reverse();
  const likeliest = variable !== undefined && asked ? [asked] : latest.sort((a, b) => uses(b) - uses(a));

  for (const maze of likeliest) {
    const name = nameOf(maze);
    const change = changeTo(maze, withBlanks(code, mazes));
    const changed =
      change === undefined
        ? ""
        : `Line ${lineAt(change)} changes ${maze.name ?? "the maze"} after it is written.`;
    const doubt = mazes.length > 1 ? `The file has ${mazes.length} mazes: ${names}.` : changed;
    const says = `the maze is ${/^\d/.test(name) ? `the one on line ${name}` : name}${changed && " as it is first written"}`;
    const claims =
      doubt && variable === undefined ? [{ says, options: [{ name: "variable", value: name }], doubt }] : [];
    const notes = changed ? [{ text: `${changed} That change is left out.`, advice: [] }] : [];
    const [rows, lines] = [maze.rows.map(({ tiles }) => tiles), maze.rows.map(({ from }) => lineAt(from))];
    for (const reading of readingsOfRows(rows, source, lines))
      yield { ...reading, claims: [...claims, ...(reading.claims ?? [])], notes };
  }
}

/** The text with these literals blanked, so that their values are not taken for statements. */
function withBlanks(text: string, literals: readonly Literal[]): string {
  let blanked = "";
  for (const { from, to } of literals.toSorted((a, b) => a.from - b.from)) {
    if (from >= blanked.length)
      blanked += text.slice(blanked.length, from) + text.slice(from, to).replace(/[^\n]/g, " ");
  }
  return blanked + text.slice(blanked.length);
}

/** Returns a function from a place in the text to its line. It counts on from the place that it was last asked for. */
function lineFinder(text: string): (at: number) => number {
  let [counted, line] = [0, 1];
  return (at) => {
    if (at < counted) [counted, line] = [0, 1];
    for (; counted < at; counted++) if (text[counted] === "\n") line++;
    return line;
  };
}
