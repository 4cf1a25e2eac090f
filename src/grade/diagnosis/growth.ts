// Tells exponential time from an endless loop: the solution does finish small open rooms, but with ever more work.
// Work is counted in reads of the cells, which do not depend on the machine.

import { isEscapable, MOST_CELLS } from "../facts.js";
import type { Attempt } from "../judge/attempt.js";
import type { Candidate } from "../judge/candidate.js";
import { openRoom } from "../judge/mazes/shapes.js";

/** A search that reads each cell this often is no longer visiting each cell a few times. */
const READS_PER_CELL = 150;
/** From one size of room to the next, even cubic work grows by less than this once it is that great. */
const EXPLOSION = 2.5;

/** The reads in square rooms of three sizes in a row. */
export type Growth = { size: number; reads: number }[];

export async function findGrowth(candidate: Candidate, { task, maze }: Attempt): Promise<Growth | undefined> {
  // Reads of a plain list cannot be counted.
  if (candidate.assignment.tiles) return undefined;
  // A search may be lucky with the exit in the corner, so the room is also tried with no exit, or one beside the start.
  const exits = isEscapable(maze) ? [undefined, { row: 1, col: 0 }, { row: 0, col: 1 }] : [null];
  for (const exit of exits) {
    const growth: Growth = [];
    for (let size = 2; size * size <= MOST_CELLS; size++) {
      const room = openRoom(size, size);
      const question = { task, maze: exit === undefined ? room : room.with({ exits: exit ? [exit] : [] }) };
      if (!candidate.mayAsk(question)) return undefined;
      const { outcome } = await candidate.askOne(question, { watch: true, hurried: false });
      if (outcome.kind !== "returned" || !outcome.reads) return undefined;
      growth.push({ size, reads: outcome.reads.count });
      if (outcome.reads.count < READS_PER_CELL * size * size || growth.length < 3) continue;
      const last = growth.slice(-3);
      const explodes = last.slice(1).every(({ reads }, at) => reads > EXPLOSION * last[at].reads);
      return explodes ? last : undefined;
    }
  }
  return undefined;
}
