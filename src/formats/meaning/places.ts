// The places where a maze may start or end: those that are given, and the marks, gaps and corners that might be.
import { type Advice, AdvisedError } from "../../maze/advice.js";
import { type Cell, cellName } from "../../maze/direction.js";
import { MazeError, show } from "../../maze/error.js";
import { cellAt, floorIndexesOf, type Grid, indexAt, NONE, SOLID } from "../../maze/grid.js";
import { checkList } from "../../maze/options.js";
import type { Context, End, Mark, Reading, StatedEnd } from "../format.js";
import { nameOf, parseEnd } from "../options.js";
import { give } from "../shared/advice.js";
import { remembered } from "../shared/remembered.js";
import { endHabit, listNames, PAIRS, usualRole } from "./conventions.js";
import type { Edge } from "./gaps.js";

export interface Place {
  cells: readonly number[];
  /** A "habit" is a mark that no convention explains. */
  by: "option" | "file" | "mark" | "habit" | "coordinates" | "convention" | "gap" | "corner";
  /** The symbol or colour, if the place is all the cells that have it. */
  name?: string;
  /** For a note, as in "the top-left corner". */
  is?: string;
}

export type Ends = Partial<Record<End, Place>>;

export const ENDS: readonly End[] = ["start", "exit"];

export const optionFor = (end: End): string => (end === "start" ? end : "exits");

const otherEnd = (end: End): End => (end === "start" ? "exit" : "start");

export function isFloor(grid: Grid, { row, col }: Cell): boolean {
  const at = indexAt(grid, row, col);
  return at !== NONE && !(grid.cells[at] & SOLID);
}

export function placeAt(grid: Grid, cells: readonly Cell[], end: End, by: Place["by"], is?: string): Place {
  return { cells: floorIndexesOf(grid, cells, "exits", `The ${end}`), by, is };
}

/** An exit may have a million cells, and be compared with as many gaps. */
const cellSetOf = remembered(({ cells }: Place) => new Set(cells));

export function overlap(a: Place | undefined, b: Place | undefined): boolean {
  if (!a || !b) return false;
  const [fewer, more] = a.cells.length < b.cells.length ? [a, b] : [b, a];
  return fewer.cells.some((at) => cellSetOf(more).has(at));
}

export function markPlaces({ grid, marks = [] }: Reading): Place[] {
  const names = marks.map(({ name }) => name.toLowerCase());
  const paired = PAIRS.filter((pair) => pair.every((name) => names.includes(name))).flat();
  const isSure = (name: string): boolean =>
    usualRole(name) === endHabit(name) && usualRole(name) !== undefined;
  return marks.map(({ name, cells }) => ({
    cells: cells.map(({ row, col }) => indexAt(grid, row, col)),
    by: isSure(name) || (paired.includes(name.toLowerCase()) && !names.some(isSure)) ? "mark" : "habit",
    name,
  }));
}

/** Which end a place tends to be. */
export function habitOf({ name }: Place): End | undefined {
  return name === undefined ? undefined : endHabit(name);
}

/** The ends that an option, the format or the file's own words about a mark leave in no doubt. */
export function givenEnds(reading: Reading, { options, legend, statedEnds }: Context): Ends {
  const { grid, marks = [] } = reading;
  // In a program, `start = 1` is far more often a counter than a legend.
  const isInLegend = (end: End, { name }: Mark): boolean =>
    !/^[01]$/.test(name) && legend.some(({ symbol, role }) => role === end && symbol === name);
  const placeOf = (end: End, option?: readonly (Cell | string)[], own: Cell[] = []): Place | undefined => {
    if (option) checkList("exits", option, "cells, as in [{ row: 0, col: 0 }]");
    const named = option?.flatMap((each) =>
      typeof each === "string" ? markCalled(each, marks).cells : [each],
    );
    const said = marks.find((mark) => isInLegend(end, mark)) ?? markStatedAs(end, statedEnds, reading);
    const cells = named ?? (own.length > 0 ? own : said?.cells);
    return cells && placeAt(grid, cells, end, named ? "option" : "file");
  };
  const start = placeOf("start", options.start == null ? undefined : [options.start], reading.starts);
  return { start, exit: placeOf("exit", options.exits, reading.exits) };
}

/** The one mark that an end's coordinates point at. If the ends mirror each other, as opposite corners do, there is none. */
function markStatedAs(end: End, statedEnds: readonly StatedEnd[], reading: Reading): Mark | undefined {
  const [mark, rival] = marksPointedAt(end, statedEnds, reading);
  return rival || marksPointedAt(otherEnd(end), statedEnds, reading).includes(mark) ? undefined : mark;
}

function marksPointedAt(end: End, statedEnds: readonly StatedEnd[], { grid, marks = [] }: Reading): Mark[] {
  const isUnnamedStart = ({ role, isDoubtful }: StatedEnd): boolean =>
    role === "either" && end === "start" && marks.length === 1 && !isDoubtful;
  const statements = statedEnds.filter((stated) => stated.role === end || isUnnamedStart(stated));
  return marks.filter(({ name, cells: [cell, second] }) => {
    // Numbers that are a floor cell as they stand are not turned round to overrule a mark's usual meaning.
    const isRowFirst = endHabit(name) === otherEnd(end) && isFloor(grid, { row: cell.col, col: cell.row });
    return (
      !second && statements.some((stated) => pointsAt(isRowFirst ? { ...stated, isRowFirst } : stated, cell))
    );
  });
}

/** In either order, unless the file shows that rows come first. */
export function pointsAt({ pairs = [], isRowFirst }: StatedEnd, { row, col }: Cell): boolean {
  return pairs.some(([a, b]) => (a === row && b === col) || (!isRowFirst && a === col && b === row));
}

export function isCalled(name: string, option: string): boolean {
  return name.toLowerCase() === nameOf(option).toLowerCase();
}

function markCalled(option: string, marks: readonly Mark[]): Mark {
  const mark = marks.find(({ name }) => name === option) ?? marks.find(({ name }) => isCalled(name, option));
  if (mark) return mark;
  if (typeof parseEnd(option) !== "string")
    throw new MazeError("bad-cell", `An end is ${show(option)}. Write a cell as { row: 0, col: 0 }.`);
  const names = listNames(marks.slice(0, 12).map(({ name }) => name));
  const found = `Nothing in the maze is marked ${show(option)}. ${names ? `It has ${names}` : "It has no marks"}.`;
  throw new AdvisedError("bad-cell", found, { advice: [give("start", "exits")] });
}

/** The first floor cell and the last, and the ones nearest the other two corners. */
export function cornersOf({ cells, cols }: Grid): Place[] {
  const isOpen = (cell: number): boolean => !(cell & SOLID);
  const [first, last] = [cells.findIndex(isOpen), cells.findLastIndex(isOpen)];
  if (first < 0) return [];
  const [top, bottom] = [first - (first % cols), last - (last % cols)];
  const bottomLeft = bottom + cells.subarray(bottom).findIndex(isOpen);
  const topRight = top + cells.subarray(top, top + cols).findLastIndex(isOpen);
  return [first, last, bottomLeft, topRight].map((at) => ({ cells: [at], by: "corner" }));
}

export function listCells(grid: Grid, cells: readonly number[]): string {
  const names = cells.slice(0, 4).map((at) => cellName(cellAt(grid, at)));
  return cells.length > 4 ? `${names.join(", ")} and ${cells.length - 4} more` : names.join(", ");
}

export function describe(grid: Grid, { cells, by, name }: Place): string {
  if (name !== undefined) return listNames([name]);
  return `${by === "gap" ? "the gap at " : ""}${listCells(grid, cells)}`;
}

export function optionsFor(grid: Grid, end: End, { cells, name }: Place): Advice["options"] {
  const values = name === undefined ? cells.map((at) => Object.values(cellAt(grid, at)).join()) : [name];
  return values.map((value) => ({ name: optionFor(end), value }));
}

/** What there is to go by. */
export interface Signs {
  reading: Reading;
  given: Ends;
  /** Those that no given end stands on. */
  marks: Place[];
  gaps: Place[];
  edges: Edge[];
}

export function allOf(gaps: readonly Place[]): Place | undefined {
  if (gaps.length === 0) return undefined;
  const is = `at ${gaps.length > 1 ? "gaps" : "a gap"} in the outer wall`;
  return { cells: gaps.flatMap(({ cells }) => cells).sort((a, b) => a - b), by: "gap", is };
}

/** Whether the start is the first tile inside a gap. */
export function isBeside(gap: Place, start: Place | undefined, { grid, kind }: Reading): boolean {
  if (!start || kind !== "tiles") return false;
  const { row, col } = cellAt(grid, start.cells[0]);
  return gap.cells.some(
    (at) => Math.abs(Math.floor(at / grid.cols) - row) + Math.abs((at % grid.cols) - col) === 1,
  );
}
