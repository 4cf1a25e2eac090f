// A plain solution to the exercise: a depth-first search.
//
// Walk on into any cell that you have not visited. At a dead end, go back one step and try again.
// You are done when you stand on an exit, or when you are back at the start with nothing left to try.
import { fileURLToPath } from "node:url";

export class Position {
  north: boolean;
  east: boolean;
  south: boolean;
  west: boolean;
  exit: boolean;

  constructor(north = false, east = false, south = false, west = false, exit = false) {
    this.north = north;
    this.east = east;
    this.south = south;
    this.west = west;
    this.exit = exit;
  }
}

type Maze = Position[][];
type Cell = { row: number; col: number };
type Door = { direction: string; leadsTo: Cell };

/** Each direction that you can walk from this cell, with the cell that it leads to. */
function openDoors(maze: Maze, { row, col }: Cell): Door[] {
  const here = maze[row][col];
  const doors: Door[] = [];
  if (here.north) doors.push({ direction: "north", leadsTo: { row: row - 1, col } });
  if (here.east) doors.push({ direction: "east", leadsTo: { row, col: col + 1 } });
  if (here.south) doors.push({ direction: "south", leadsTo: { row: row + 1, col } });
  if (here.west) doors.push({ direction: "west", leadsTo: { row, col: col - 1 } });
  return doors;
}

/** A Set treats two objects as different even when their fields match, so cells go into it as text. */
function nameOf(cell: Cell): string {
  return `${cell.row},${cell.col}`;
}

/** A route from (0,0) to an exit, or null if there is none. */
function search(maze: Maze): string[] | null {
  const start = { row: 0, col: 0 };
  // Without this set, the search could walk in a circle for ever.
  const visited = new Set([nameOf(start)]);
  // The cells from the start to where we stand, and the steps between them.
  const trail: Cell[] = [start];
  const route: string[] = [];

  while (trail.length > 0) {
    const cell = trail[trail.length - 1];
    if (maze[cell.row][cell.col].exit) return route;

    const unexplored = openDoors(maze, cell).find((door) => !visited.has(nameOf(door.leadsTo)));
    if (unexplored) {
      visited.add(nameOf(unexplored.leadsTo));
      trail.push(unexplored.leadsTo);
      route.push(unexplored.direction);
    } else {
      // A dead end: go back, and forget the step that led here.
      trail.pop();
      route.pop();
    }
  }

  return null;
}

export function canEscape(maze: Maze): boolean {
  return search(maze) !== null;
}

export function escapeRoute(maze: Maze): string[] | null {
  return search(maze);
}

// The main section. Run it with: npx tsx exercise/solutions/pathfinder.ts
if (process.argv[1] === fileURLToPath(import.meta.url)) {
  // The arguments are north, east, south, west and exit.
  const maze = [
    [
      new Position(false, true),
      new Position(false, true, true, true),
      new Position(false, false, false, true),
    ],
    [new Position(false, true, false, false, true), new Position(true, false, false, true), new Position()],
  ];
  console.log(canEscape(maze));
  console.log(escapeRoute(maze));
}
