// Picks the maze among a Python file's values, and checks that it is known for sure.
import type { Cell } from "../../../maze/direction.js";
import { type MazeError, show } from "../../../maze/error.js";
import { EXIT, newGrid, SOLID } from "../../../maze/grid.js";
import { badFile, lineError, type Reading, type Source } from "../../format.js";
import { noMazeNamed } from "../../options.js";
import { giveIf } from "../../shared/advice.js";
import { dedent } from "../../shared/beside/lines.js";
import { remembered } from "../../shared/remembered.js";
import { isPlain, parametersOf } from "./calls.js";
import { Follower, type Sighting } from "./follower.js";
import { parsePython } from "./syntax.js";
import {
  FIELDS,
  type Instance,
  is,
  isThing,
  type Known,
  mayBeMaze,
  partsOf,
  reachableFrom,
  type Value,
} from "./values.js";

const ADVICE =
  "Write the maze as a plain list of lists of Position(...), or have your program save it as JSON.";

export async function readPython(source: Source): Promise<Reading> {
  const texts = dedent(source.lines).map((line) => line.text);
  const script = await parsePython(texts.join("\n"));
  const follower = new Follower();
  follower.run(script.children, follower.file);
  if (mazesAmong(follower.sightings).length === 0) followTests(follower);
  const { value, name, line } = choose(mazesAmong(follower.sightings), source);
  const rows = itemsOf(value, line).map((row) => itemsOf(row, line));
  const cols = rows.reduce((most, row) => Math.max(most, row.length), 0);
  if (cols === 0) throw lineError(line, `makes a maze with no cells. ${ADVICE}`);
  if (is(value, "unknown")) {
    // Assignments to a copy of another maze change a few cells, and say nothing of its size.
    const isCopy = [...reachableFrom(value.related)].some((thing) => thing.kind === "instance");
    if (isCopy || rows.some((row) => row.length < cols)) throw cannotFollow(value.line);
    const size = `${rows.length}x${cols}, as its assignments fill it`;
    source.note(`A helper makes ${name ?? "the grid"} on line ${line}: took its size as ${size}.`);
  }

  const grid = newGrid(rows.length, cols);
  grid.cells.fill(SOLID);
  const exits: Cell[] = [];
  const lines = new Int32Array(grid.cells.length);
  for (const [row, cells] of rows.entries()) {
    for (const [col, cell] of cells.entries()) {
      if (is(cell, "unknown")) throw cannotFollow(cell.line);
      if (!is(cell, "instance"))
        throw lineError(
          line,
          `makes a maze whose cell (${row},${col}) is ${describe(cell)}, not a Position.`,
        );
      const bits = bitsOf(cell);
      if (bits & EXIT) exits.push({ row, col });
      grid.cells[row * cols + col] = bits & ~EXIT;
      lines[row * cols + col] = cell.line;
    }
  }
  return { grid, kind: "positions", exits, lineOf: ({ row, col }) => lines[row * cols + col] };
}

/** A file may keep its mazes in functions that a test runner calls. */
function followTests(follower: Follower): void {
  for (const value of [...follower.file.names.values()]) {
    if (!is(value, "function") || !value.node || !isPlain(value.node) || parametersOf(value.node).length > 0)
      continue;
    follower.sightings.push({ value: follower.follow(value.node, [], value.line), line: value.line });
  }
}

/** Every maze once, in the order in which the file last names or solves them. */
function mazesAmong(sightings: readonly Sighting[]): (Sighting & { names: Set<string> })[] {
  const mazes = new Map<Value, Sighting & { names: Set<string> }>();
  const mazeNames = new Set<string>();
  const holdsCells = cellFinder();
  const lookedInto = new Set<Known>();
  const consider = ({ value, name, line, isSolved }: Sighting, depth: number): void => {
    if (!isThing(value) || value.kind === "instance") return;
    const isComputed =
      value.kind === "unknown" &&
      (isSolved || value.mayBeMaze || (name !== undefined && mazeNames.has(name)));
    if (isComputed || holdsCells(value) || (isSolved && value.kind === "list")) {
      const earlier = mazes.get(value);
      const names = earlier?.names ?? new Set();
      if (name !== undefined) for (const set of [names, mazeNames]) set.add(name);
      mazes.delete(value);
      const named = name === undefined && earlier ? earlier : { name, line };
      mazes.set(value, { value, names, name: named.name, line: named.line });
    } else if (depth < 3 && !lookedInto.has(value)) {
      // A list or dictionary of test cases.
      lookedInto.add(value);
      const parts =
        value.kind === "unknown"
          ? value.related.filter((part) => is(part, "list") && !mazes.has(part))
          : partsOf(value);
      for (const part of parts) if (isThing(part)) consider({ value: part, line: part.line }, depth + 1);
    }
  };
  for (const sighting of sightings) consider(sighting, 0);
  return [...mazes.values()];
}

/** Returns a test for "has a row with a Position in it". It remembers, since one row may be seen very often. */
function cellFinder(): (thing: Known) => boolean {
  const isRow = remembered(
    (thing: Known) => mayBeMaze(thing) || [...partsOf(thing)].some((part) => is(part, "instance")),
  );
  return remembered(
    (thing: Known) =>
      (thing.kind === "list" && thing.related.some(mayBeMaze)) ||
      [...partsOf(thing)].some((row) => isThing(row) && row.kind !== "instance" && isRow(row)),
  );
}

function choose(mazes: readonly (Sighting & { names: Set<string> })[], { options, note }: Source): Sighting {
  const names = [...new Set(mazes.flatMap((maze) => [...maze.names]))].slice(0, 12);
  if (mazes.length === 0)
    throw badFile(`This Python file holds no maze outside its comments and strings. ${ADVICE}`);
  const { variable } = options;
  const chosen = mazes.findLast((maze) => variable === undefined || maze.names.has(variable));
  if (!chosen) throw noMazeNamed(`${variable}`, names.join(", "));
  if (variable === undefined && mazes.length > 1) {
    const others = names.filter((name) => !chosen.names.has(name));
    note(
      `The file has ${mazes.length} mazes: took the last, ${chosen.name ?? "the one"} on line ${chosen.line}.${others.length > 1 ? ` The others are ${others.join(", ")}.` : ""}`,
      ...others.slice(0, 1).map((name) => giveIf(`To read ${name} instead`, "variable", name)),
    );
  }
  return chosen;
}

function cannotFollow(line: number): MazeError {
  const fault = "computes or changes the maze with code that cannot be followed without running it";
  return lineError(line, `${fault}. ${ADVICE}`);
}

function describe(value: Value): string {
  if (isThing(value)) return `a ${value.kind === "instance" ? "Position" : value.kind}`;
  return value === null ? "None" : show(value);
}

function itemsOf(value: Value, line: number): Value[] {
  if (isThing(value) && value.spoiledAt) throw cannotFollow(value.spoiledAt);
  if (is(value, "list")) return value.items;
  if (!is(value, "unknown"))
    throw lineError(line, `makes a maze with ${describe(value)} where a list should be. ${ADVICE}`);
  const items = Array.from({ length: value.filled.size }, (_, index) => value.filled.get(index));
  if (items.length === 0 || items.includes(undefined)) throw cannotFollow(value.line);
  return items as Value[];
}

function bitsOf({ fields, line, spoiledAt }: Instance): number {
  if (spoiledAt) throw cannotFollow(spoiledAt);
  return FIELDS.reduce((bits, name, index) => {
    const value = fields.get(name) ?? false;
    if (is(value, "unknown"))
      throw lineError(
        value.line,
        `gives ${name} a value that only running it would show. Write True or False.`,
      );
    if (![true, false, 0, 1].includes(value as boolean))
      throw lineError(line, `gives ${name} the value ${describe(value)}. Write True or False.`);
    return value ? bits | (name === "exit" ? EXIT : 1 << index) : bits;
  }, 0);
}
