// The one rule that settles a file's start and exits: options, marks, stated coordinates, convention, gaps, corners.
import { type Advice, AdvisedError } from "../../../maze/advice.js";
import { type Cell, cellName } from "../../../maze/direction.js";
import type { MazeError } from "../../../maze/error.js";
import { cellAt, indexAt, NONE, SOLID, setEnds } from "../../../maze/grid.js";
import type { Context, Convention, Draft, Mark } from "../../format.js";
import { give, giveIf, swapEnds } from "../advice.js";
import { isChain } from "../marks.js";
import { edgesOf, type Gap, gapsOf, raggedEdge } from "./gaps.js";
import { withStatedEnds } from "./stated.js";

/** Sets the grid's ends, with a note of whatever was assumed. Returns how many gaps the outer wall has. */
export function settleEnds(draft: Draft, context: Context, usual?: Convention): number {
  const { grid, kind, convention } = draft;
  const { options, note } = context;
  const marked = { start: options.start ?? markedStart(draft), exits: options.exits ?? markedExits(draft) };
  let { start, exits } = withStatedEnds(marked, draft, context);
  if (kind === "positions") start ??= { row: 0, col: 0 };
  start ??= usual?.start;
  exits ??= usual?.exits;
  if (convention && !start) {
    start = convention.start;
    note(`No start is marked: took ${cellName(start)}, ${convention.startIs}.`);
  }
  if (convention && !exits) {
    exits = convention.exits;
    note(`No exit is marked: took ${listCells(exits)}, ${convention.exitsAre}.`);
  }
  setEnds(grid, { start, exits });
  if (kind !== "walls" && kind !== "tiles") return 0;

  const edges = edgesOf(draft);
  const gaps = gapsOf(edges);
  // Tile maps may have floor on their border, so only their gaps call for a whole one.
  if (!options.exits && (kind === "walls" || (!exits && gaps.length > 0))) {
    const cells = [...draft.starts, ...draft.exits].map(({ row, col }) => indexAt(grid, row, col));
    const ragged = raggedEdge(grid, edges, new Set([grid.start, ...cells]));
    if (ragged)
      throw new AdvisedError("ambiguous", `${ragged}. Is the maze cut off?`, {
        advice: [giveIf("If it is whole", "exits")],
      });
  }
  if (!start || !exits) endsFromGaps(draft, gaps, { hasExits: exits !== undefined, note });
  if (kind === "walls" && draft.mayEndAtCorners !== false && edges.every((edge) => edge.openings === 0))
    endsFromCorners(draft, exits !== undefined, note);
  endsInOtherLanguages(draft, context);
  noteExitAboveStart(draft, context);
  return gaps.length;
}

/** In Spanish, Portuguese and French, E is the way in and S the way out. That shows when an option gives only the other end. */
function endsInOtherLanguages({ grid, starts, exits }: Draft, { options, note }: Context): void {
  const [mark, other] = [...starts, ...exits];
  if (!mark || other) return;
  const at = indexAt(grid, mark.row, mark.col);
  if (mark.letter === "E" && options.exits && grid.start === NONE && !grid.exits.includes(at)) {
    setEnds(grid, { start: mark });
    note(`No start is marked: took ${cellName(mark)}, where E may stand for "entrance".`);
  } else if (mark.letter === "S" && !options.exits && grid.exits.length === 0 && grid.start !== at) {
    setEnds(grid, { exits: [mark] });
    note(`No exit is marked: took ${cellName(mark)}, where S may stand for "salida" or "sortie".`);
  }
}

/** Most mazes run down and to the right. So an E in the top left and an S in the bottom right may be in those languages. */
function noteExitAboveStart({ grid, starts, exits }: Draft, { options, note }: Context): void {
  if (options.start || options.exits || starts.length !== 1 || exits.length !== 1) return;
  const [[start], [exit]] = [starts, exits];
  const isFirstHalf = ({ row, col }: Cell): boolean => row / grid.rows + col / grid.cols < 0.75;
  if (start.letter !== "S" || exit.letter !== "E" || !isFirstHalf(exit) || isFirstHalf(start)) return;
  note(
    'Read "S" as the start and "E" as the exit.',
    swapEnds('If they stand for "salida" and "entrada", or the like', start, exit),
  );
}

function listCells(cells: readonly Cell[]): string {
  const names = cells.slice(0, 4).map(cellName).join(", ");
  return cells.length > 4 ? `${names} and ${cells.length - 4} more` : names;
}

function ambiguous(fault: string, marks: readonly Mark[], ...advice: Advice[]): MazeError {
  const shown = marks.slice(0, 12);
  const lines = [...new Set(shown.flatMap((mark) => mark.line ?? []))];
  const where = `${listCells(marks)}${lines.length > 0 ? `, from line ${lines[0]} on` : ""}`;
  return new AdvisedError("ambiguous", `${fault}: see ${where}.`, {
    advice,
    cells: shown.map(({ row, col }) => ({ row, col })),
    lines,
  });
}

function markedStart({ starts, doubt }: Draft): Cell | undefined {
  if (starts.length === 0) return undefined;
  if (doubt) throw ambiguous(doubt, starts, give("start", "exits"));
  if (starts.some(({ row, col }) => row !== starts[0].row || col !== starts[0].col)) {
    throw ambiguous("More than one start is marked", starts, giveIf("To choose one", "start"));
  }
  return starts[0];
}

function markedExits({ kind, exits, doubt }: Draft): Cell[] | undefined {
  if (exits.length === 0) return undefined;
  if (doubt) throw ambiguous(doubt, exits, give("start", "exits"));
  const letters = [...new Set(exits.flatMap((mark) => mark.letter ?? []))];
  if (letters.length > 1) {
    const advice = letters.slice(0, 4).map((letter) => ({
      when: `If ${letter} is the exit`,
      options: exits
        .filter((mark) => mark.letter === letter)
        .slice(0, 12)
        .map(({ row, col }) => ({ name: "exits", value: `${row},${col}` })),
    }));
    throw ambiguous(`${letters.join(" and ")} could each mark the exit`, exits, ...advice);
  }
  // In a table of tiles, the roles of the letters have been weighed already.
  if (kind === "walls" && letters.length === 1 && !"EG".includes(letters[0]) && isChain(exits)) {
    throw ambiguous(
      `The ${exits.length} letters ${letters[0]} look more like a trail than exits`,
      exits,
      give("exits"),
    );
  }
  return exits;
}

function endsFromGaps(
  { grid }: Draft,
  gaps: readonly Gap[],
  known: { hasExits: boolean; note: Context["note"] },
): void {
  if (grid.start === NONE) {
    const exits = new Set(grid.exits);
    const free = gaps.filter((gap) => !gap.some((at) => exits.has(at)));
    if (gaps.length !== 2 && !(known.hasExits && free.length === 1)) return;
    if (free.length === 0) return;
    setEnds(grid, { start: cellAt(grid, free[0][0]) });
    known.note(`No start is marked: took ${cellName(cellAt(grid, grid.start))}, at a gap in the outer wall.`);
  }
  const others = gaps.filter((gap) => !gap.includes(grid.start));
  if (known.hasExits || others.length === 0) return;
  const exits = others.flat().map((at) => cellAt(grid, at));
  setEnds(grid, { exits });
  known.note(
    `No exit is marked: took ${listCells(exits)}, at ${others.length > 1 ? "gaps" : "a gap"} in the outer wall.`,
  );
}

function endsFromCorners({ grid, starts, exits }: Draft, hasExits: boolean, note: Context["note"]): void {
  const last = grid.cells.length - 1;
  if (starts.length + exits.length > 0 && (grid.start === last || grid.exits.includes(0))) return;
  if (grid.start === NONE && !(grid.cells[0] & SOLID)) {
    grid.start = 0;
    note("No start is marked: took (0,0), the top-left corner.");
  }
  if (!hasExits && !(grid.cells[last] & SOLID)) {
    setEnds(grid, { exits: [cellAt(grid, last)] });
    note(`No exit is marked: took ${cellName(cellAt(grid, last))}, the bottom-right corner.`);
  }
}
