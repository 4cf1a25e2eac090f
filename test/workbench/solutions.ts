// Solutions in the styles that learners write. None has a Position class, so the grader supplies one.

const STEPS = 'STEPS = {"north": (-1, 0), "east": (0, 1), "south": (1, 0), "west": (0, -1)}';

export const RECURSIVE = `${STEPS}

def explore(maze, row, col, visited, route):
    visited.add((row, col))
    if maze[row][col].exit:
        return True
    for direction, (dr, dc) in STEPS.items():
        ahead = (row + dr, col + dc)
        if getattr(maze[row][col], direction):
            if ahead not in visited:
                route.append(direction)
                if explore(maze, *ahead, visited, route):
                    return True
                route.pop()
    return False

def can_escape(maze):
    return explore(maze, 0, 0, set(), [])

def escape_route(maze):
    route = []
    explore(maze, 0, 0, set(), route)
    return route
`;

export const QUEUE = `from collections import deque
${STEPS}

def escape_route(maze):
    came_from = {(0, 0): None}
    queue = deque([(0, 0)])
    while queue:
        cell = queue.popleft()
        here = maze[cell[0]][cell[1]]
        if here.exit:
            break
        for name, step in STEPS.items():
            ahead = (cell[0] + step[0], cell[1] + step[1])
            if getattr(here, name) and ahead not in came_from:
                came_from[ahead] = (cell, name)
                queue.append(ahead)
    backwards = []
    while came_from[cell]:
        cell, name = came_from[cell]
        backwards.append(name)
    return backwards[::-1]
`;

/** It writes its pairs as (x, y), and keeps a route in each entry of its stack. */
export const STACK = `def escape_route(maze):
    names = ["north", "east", "south", "west"]
    moves = [(0, -1), (1, 0), (0, 1), (-1, 0)]
    seen = [[False for _ in row] for row in maze]
    stack = [(0, 0, [])]
    while stack:
        x, y, path = stack.pop()
        print("at", x, y)
        seen[y][x] = True
        if maze[y][x].exit:
            return path
        for name, (dx, dy) in zip(names, moves):
            if getattr(maze[y][x], name) and not seen[y + dy][x + dx]:
                stack.append((x + dx, y + dy, path + [name]))
`;

/** It marks the Positions themselves, from a class. */
export const MARKING = `${STEPS}

class Solver:
    def __init__(self, maze):
        self.maze = maze
        self.trail = [(0, 0)]
        self.route = []

    def solve(self):
        while True:
            r, c = self.trail[-1]
            self.maze[r][c].seen = True
            if self.maze[r][c].exit:
                return self.route
            ways = [w for w, (a, b) in STEPS.items()
                    if getattr(self.maze[r][c], w) and not hasattr(self.maze[r + a][c + b], "seen")]
            if ways:
                self.route.append(ways[0])
                self.trail.append((r + STEPS[ways[0]][0], c + STEPS[ways[0]][1]))
            else:
                self.route.pop()
                self.trail.pop()

def escape_route(maze):
    return Solver(maze).solve()
`;

export const TYPESCRIPT = `type Cell = Record<string, boolean>;
const STEPS = { north: [-1, 0], east: [0, 1], south: [1, 0], west: [0, -1] };

function search(maze: Cell[][]): string[] | null {
  const seen = new Set(["0,0"]);
  const queue: [number, number, string[]][] = [[0, 0, []]];
  while (queue.length > 0) {
    const [row, col, route] = queue.shift()!;
    maze[row][col].done = true;
    if (maze[row][col].exit) return route;
    for (const [name, [dr, dc]] of Object.entries(STEPS)) {
      const key = \`\${row + dr},\${col + dc}\`;
      if (!maze[row][col][name] || seen.has(key)) continue;
      seen.add(key);
      queue.push([row + dr, col + dc, [...route, name]]);
    }
  }
  return null;
}

export const canEscape = (maze: Cell[][]) => search(maze) !== null;
export const escapeRoute = (maze: Cell[][]) => search(maze);
`;
