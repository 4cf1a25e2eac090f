// Right Python solutions in different learners' styles, for the tests to put mistakes into.
import { EXERCISE } from "../../src/grade/assignment/assignment.js";

const POSITION = `class Position:
    def __init__(self, north=False, east=False, south=False, west=False, exit=False):
        self.north = north
        self.east = east
        self.south = south
        self.west = west
        self.exit = exit
`;

const recursive = `${POSITION}
def explore(maze, row, col, visited, path):
    if (row, col) in visited:
        return False
    visited.add((row, col))
    here = maze[row][col]
    if here.exit:
        return True
    if here.north:
        path.append("north")
        if explore(maze, row - 1, col, visited, path):
            return True
        path.pop()
    if here.east:
        path.append("east")
        if explore(maze, row, col + 1, visited, path):
            return True
        path.pop()
    if here.south:
        path.append("south")
        if explore(maze, row + 1, col, visited, path):
            return True
        path.pop()
    if here.west:
        path.append("west")
        if explore(maze, row, col - 1, visited, path):
            return True
        path.pop()
    return False

def can_escape(maze):
    return explore(maze, 0, 0, set(), [])

def escape_route(maze):
    steps = []
    explore(maze, 0, 0, set(), steps)
    return steps
`;

const parents = `from collections import deque

MOVES = {
    "north": (-1, 0),
    "east": (0, 1),
    "south": (1, 0),
    "west": (0, -1),
}

def trace_back(came_from, cell):
    route = []
    while came_from[cell] is not None:
        previous, name = came_from[cell]
        route.append(name)
        cell = previous
    route.reverse()
    return route

def search(maze):
    came_from = {(0, 0): None}
    queue = deque([(0, 0)])
    while len(queue) > 0:
        r, c = queue.popleft()
        if maze[r][c].exit:
            return trace_back(came_from, (r, c))
        for name, (dr, dc) in MOVES.items():
            target = (r + dr, c + dc)
            if not getattr(maze[r][c], name):
                continue
            if target not in came_from:
                came_from[target] = ((r, c), name)
                queue.append(target)
    return None

def can_escape(maze):
    return search(maze) is not None

def escape_route(maze):
    return search(maze)
`;

const separate = `${POSITION}
def can_escape(maze):
    rows = len(maze)
    cols = len(maze[0])
    seen = [[False] * cols for _ in range(rows)]
    stack = [(0, 0)]
    while stack:
        y, x = stack.pop()
        if seen[y][x]:
            continue
        seen[y][x] = True
        cell = maze[y][x]
        if cell.exit:
            return True
        if cell.north and y > 0:
            stack.append((y - 1, x))
        if cell.south and y < rows - 1:
            stack.append((y + 1, x))
        if cell.west and x > 0:
            stack.append((y, x - 1))
        if cell.east and x < cols - 1:
            stack.append((y, x + 1))
    return False

def walk(maze, y, x, been):
    if maze[y][x].exit:
        return []
    been.append((y, x))
    for way, ny, nx in [("north", y - 1, x), ("south", y + 1, x), ("west", y, x - 1), ("east", y, x + 1)]:
        if getattr(maze[y][x], way) and (ny, nx) not in been:
            rest = walk(maze, ny, nx, been)
            if rest is not None:
                return [way] + rest
    return None

def escape_route(maze):
    return walk(maze, 0, 0, [])
`;

const walker = `import queue

class Walker:
    def __init__(self, maze):
        self.maze = maze
        self.todo = queue.Queue()
        self.known = set()

    def visit(self, row, col, route):
        if (row, col) not in self.known:
            self.known.add((row, col))
            self.todo.put((row, col, route))

    def run(self):
        self.visit(0, 0, [])
        while not self.todo.empty():
            row, col, route = self.todo.get()
            room = self.maze[row][col]
            if room.exit:
                return route
            if room.north:
                self.visit(row - 1, col, route + ["north"])
            if room.east:
                self.visit(row, col + 1, route + ["east"])
            if room.south:
                self.visit(row + 1, col, route + ["south"])
            if room.west:
                self.visit(row, col - 1, route + ["west"])
        return []

def escape_route(maze):
    return Walker(maze).run()

def can_escape(maze):
    return len(escape_route(maze)) > 0
`;

const tiles = `class Solution:
    def fewest(self, grid, start, end):
        height, width = len(grid), len(grid[0])
        frontier = [start]
        seen = {start}
        steps = 0
        while frontier:
            following = []
            for r, c in frontier:
                if (r, c) == end:
                    return steps
                for nr, nc in ((r - 1, c), (r + 1, c), (r, c - 1), (r, c + 1)):
                    if nr < 0 or nr >= height or nc < 0 or nc >= width:
                        continue
                    if grid[nr][nc] != "#" and (nr, nc) not in seen:
                        seen.add((nr, nc))
                        following.append((nr, nc))
            frontier = following
            steps += 1
        return -1
`;

const OF_TILES = {
  ...EXERCISE,
  tiles: { wall: "#", floor: ".", rows: "lists" },
  functions: [
    {
      name: "Solution.fewest",
      parameters: ["maze", "start", "exit"],
      returns: "steps",
      directions: EXERCISE.functions[0].directions,
      none: -1,
      shortest: true,
    },
  ],
};

export const STYLES = { recursive, parents, separate, walker, tiles };

export const assignmentOf = (style) => (style === "tiles" ? OF_TILES : EXERCISE);

/** The style with each text replaced by the one after it. `lines` are the ones that end in "#!". */
export function mistaken(style, ...texts) {
  let code = STYLES[style];
  for (let at = 0; at < texts.length; at += 2) {
    const changed = code.replace(texts[at], texts[at + 1]);
    if (changed === code) throw new Error(`The ${style} style has no ${texts[at]}`);
    code = changed;
  }
  const lines = code.split("\n").flatMap((line, at) => (line.includes("#!") ? [at + 1] : []));
  return { style, code, lines };
}
