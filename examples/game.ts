// A game: 500 agents share one search for the nearest exit, and another when a door shuts.
// Run it with `npx tsx examples/game.ts`.
import { type Cell, distances, type Maze, move } from "wayout";
import { readMaze } from "wayout/formats";

const { maze: level } = await readMaze(`
#########E##########
#......#.......#...#
#......#.......#...#
#..................#
#......#.......#...E
####################
`);

/** Moves every agent a step at a time, and returns the ticks until the last one is out. */
function evacuate(maze: Maze, agents: Cell[]): number {
  const field = distances(maze);
  for (let ticks = 0, inside = agents; ; ticks++) {
    inside = inside.flatMap((agent) => {
      const step = field.next(agent);
      return step ? [move(agent, step)] : [];
    });
    if (inside.length === 0) return ticks;
  }
}

const agents = Array.from({ length: 500 }, (_, index) => ({ row: 1 + (index % 4), col: 1 + (index % 5) }));
console.log(`Both exits open: out in ${evacuate(level, agents)} ticks`);

const shut = level.with({ close: [{ row: 1, col: 9, direction: "north" }] });
console.log(`North door shut: out in ${evacuate(shut, agents)} ticks`);
