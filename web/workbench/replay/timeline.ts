// Reads a recording: what a container held at a step, which calls were open, and how a value is written.
import type { Tile } from "../../../src/grade/assignment/assignment.js";
import type { SourceFile } from "../../../src/grade/source-file.js";
import { DIRECTIONS } from "../../../src/maze/direction.js";
import { indexAt, NONE } from "../../../src/maze/grid.js";
import type { Board } from "../../shared/board.js";
import type { Container, Id, Read, Recording, Thing } from "../hosts/recording.js";
import { TileMaps } from "./tile-maps.js";
import { Usage } from "./usage.js";

export interface Contents {
  items: readonly Id[];
  /** How many entries it had. Only the first of them are in `items` if there were very many. */
  size: number;
}

export interface OpenCall {
  id: Id;
  name: string;
  line: number;
}

/** The code that was recorded, and how its assignment spells things. */
export interface Setting {
  file: SourceFile;
  /** The words for north, east, south and west. */
  directions?: readonly string[];
  /** For a grid of tiles: their symbols, in reading order. */
  symbols?: readonly Tile[];
}

const EMPTY: Contents = { items: [], size: 0 };
const BRACKETS = { list: "[]", tuple: "()", set: "{}", dict: "{}", object: "{}", call: "{}" } as const;
/** These are written with brackets alone. Any other type is written with its name. */
const PLAIN_TYPES = ["list", "tuple", "set", "dict", "Array", "Object"];

export const isContainer = (thing: Thing): thing is Container => "edits" in thing;

export class Timeline {
  readonly recording: Recording;
  readonly board: Board;
  readonly usage: Usage;
  readonly maps: TileMaps;
  readonly #directions: readonly string[];
  /** For each container, its contents after the first `applied` edits. Playing forward only adds to that. */
  readonly #latest = new Map<Id, Contents & { applied: number }>();

  constructor(recording: Recording, board: Board, { file, directions = DIRECTIONS, symbols = [] }: Setting) {
    this.recording = recording;
    this.board = board;
    this.#directions = directions;
    this.maps = new TileMaps(this, recording.things, symbols);
    this.usage = new Usage(recording.steps, file, (call, step) => this.fields(call, step));
  }

  /** The side that a word such as "north", "N" or the assignment's own names, or NONE. */
  sideNamed(word: unknown): number {
    const own = this.#directions.indexOf(word as string);
    if (own !== NONE) return own;
    const lower = typeof word === "string" ? word.toLowerCase() : "";
    return DIRECTIONS.findIndex((direction) => lower === direction || lower === direction[0]);
  }

  /** The sides that a route in letters names, as in "RRD". */
  sidesIn(letters: string): number[] {
    return [...letters].map((letter) => this.#directions.indexOf(letter));
  }

  /** What a step's line goes on to read from the maze. */
  reads(step: number): Read[] {
    const { reads, lookups } = this.recording.steps[step];
    const tiles = lookups.flatMap(([grid, row, col]): Read[] => {
      const at = indexAt(this.board, row, col);
      if (at === NONE || !this.maps.isMap(grid)) return [];
      const line = this.contents(grid, step).items[row];
      if (line === undefined) return [];
      const text = this.plain(line);
      if (typeof text === "string") return [[at, "", JSON.stringify([...text][col])]];
      const tile = this.contents(line, step).items[col];
      return tile === undefined ? [] : [[at, "", this.text(tile, step, 20)]];
    });
    return [...reads, ...tiles];
  }

  thing(id: Id): Thing {
    return this.recording.things[id];
  }

  /** The string, number, boolean or null that an atom stands for. */
  plain(id: Id | undefined): unknown {
    const thing = id === undefined ? undefined : this.thing(id);
    return thing?.kind === "atom" ? thing.value : undefined;
  }

  contents(id: Id, step: number): Contents {
    const thing = this.thing(id);
    if (!isContainer(thing)) return EMPTY;
    const { edits } = thing;
    let known = this.#latest.get(id);
    if (!known || edits[known.applied - 1]?.[0] > step) known = { ...EMPTY, applied: 0 };
    if (!(edits[known.applied]?.[0] <= step)) return known;
    const next = { ...known, items: [...known.items] };
    for (; edits[next.applied]?.[0] <= step; next.applied++) {
      const [, start, removed, added, size] = edits[next.applied];
      next.items.splice(start, removed, ...added);
      next.size = size;
    }
    this.#latest.set(id, next);
    return next;
  }

  /** The keys and values of a dict, an object or a call. */
  entries(id: Id, step: number): [key: Id, value: Id][] {
    const { items } = this.contents(id, step);
    return Array.from({ length: items.length / 2 }, (_, at) => [items[2 * at], items[2 * at + 1]]);
  }

  fields(id: Id, step: number): [name: string, value: Id][] {
    return this.entries(id, step).map(([key, value]) => [String(this.plain(key)), value]);
  }

  /** Innermost first. */
  stack(step: number): OpenCall[] {
    const { call, line } = this.recording.steps[step];
    const calls: OpenCall[] = [];
    for (let place: Container["caller"] = [call, line]; place; ) {
      const thing = this.thing(place[0]) as Container;
      calls.push({ id: place[0], name: thing.name, line: place[1] });
      place = thing.caller;
    }
    return calls;
  }

  deepestStack(): number {
    const depths = new Map<Id | undefined, number>();
    let deepest = 0;
    for (const [id, thing] of this.recording.things.entries()) {
      if (thing.kind !== "call") continue;
      depths.set(id, (depths.get(thing.caller?.[0]) ?? 0) + 1);
      deepest = Math.max(deepest, depths.get(id) ?? 0);
    }
    return deepest;
  }

  /** A value in about `room` characters. A long container loses its middle, since its ends are what changes. */
  text(id: Id, step: number, room: number): string {
    const thing = this.thing(id);
    if (thing.kind === "atom") return thing.text;
    if (thing.kind === "maze") return `the maze, ${this.board.rows} × ${this.board.cols}`;
    if (thing.kind === "position")
      return `maze[${Math.floor(thing.at / this.board.cols)}][${thing.at % this.board.cols}]`;
    const { items, size } = this.contents(id, step);
    if (thing.name === "set" && size === 0) return "set()";
    const [open, close] = BRACKETS[thing.kind];
    const width = thing.kind === "dict" || thing.kind === "object" ? 2 : 1;
    const innerRoom = Math.floor(room * 0.6);
    const entry = (at: number): string => {
      const [key, value] = [items[at * width], items[at * width + width - 1]];
      const text = this.text(value, step, innerRoom);
      if (width === 1) return text;
      return `${thing.kind === "object" ? this.plain(key) : this.text(key, step, innerRoom)}: ${text}`;
    };
    const recorded = items.length / width;
    const first: string[] = [];
    const last: string[] = [];
    // A pair or a short record is never cut in the middle.
    const isRecord = thing.kind === "tuple" && size <= 4;
    let left = room < 6 ? 0 : isRecord ? Infinity : room;
    while (left > 0 && first.length + last.length < recorded) {
      const takesLast = size === recorded && last.length < first.length;
      const text = entry(takesLast ? recorded - 1 - last.length : first.length);
      if (takesLast) last.unshift(text);
      else first.push(text);
      left -= text.length + 2;
    }
    const gap = first.length + last.length < size ? ["…"] : [];
    const name = PLAIN_TYPES.includes(thing.name) ? "" : `${thing.name}${thing.kind === "tuple" ? "" : " "}`;
    return `${name}${open}${[...first, ...gap, ...last].join(", ")}${close}`;
  }
}
