// Right solutions that name their cells in different ways. Each prints the row and the column of every cell that it
// takes up, which is how a test knows where it really was. `drawn` is what must be drawn, and as what.
import { EXERCISE } from "../../src/grade/assignment/assignment.js";

const SOLVE = {
  name: "solve",
  parameters: ["maze", "start", "exit"],
  returns: "directions",
  directions: [..."URDL"],
};
const onTiles = (tiles) => ({ ...EXERCISE, tiles, functions: [SOLVE] });

const XY = 'MOVES = [("north", 0, -1), ("east", 1, 0), ("south", 0, 1), ("west", -1, 0)]\n';
const RC = 'MOVES = [("north", -1, 0), ("east", 0, 1), ("south", 1, 0), ("west", 0, -1)]\n';

export const PYTHON_STYLES = {
  "(col, row) pairs": {
    drawn: { "row, col": "token", todo: "queue", back: "area" },
    code: `${XY}
def escape_route(maze):
    todo, back = [(0, 0)], {(0, 0): None}
    while todo:
        col, row = todo.pop(0)
        print(row, col)
        here = maze[row][col]
        if here.exit:
            return
        for way, dx, dy in MOVES:
            if getattr(here, way) and (col + dx, row + dy) not in back:
                back[col + dx, row + dy] = (col, row, way)
                todo.append((col + dx, row + dy))`,
  },
  "x and y, after a loop over y and then x": {
    drawn: { "x, y": "token", todo: "queue", ".seen": "area", ".back": "area" },
    code: `${XY}
def escape_route(maze):
    for y in range(len(maze)):
        for x in range(len(maze[0])):
            print(y, x, "in passing")
            maze[y][x].seen, maze[y][x].back = False, None
    todo = [(0, 0)]  # x and y
    maze[0][0].seen = True
    while todo:
        x, y = todo.pop()
        print(y, x)
        if maze[y][x].exit:
            return
        for way, dx, dy in MOVES:
            if getattr(maze[y][x], way) and not maze[y + dy][x + dx].seen:
                maze[y + dy][x + dx].seen = True
                maze[y + dy][x + dx].back = (x, y, way)
                todo.append((x + dx, y + dy))`,
  },
  "grids both ways round, and x for the row in a helper": {
    drawn: { "x, y": "token", "nx, ny": "cell", todo: "queue", by_row: "area", by_col: "area" },
    code: `${XY}
def is_exit(maze, x, y):
    return maze[x][y].exit

def escape_route(maze):
    by_row = [[False] * len(maze[0]) for _ in maze]
    by_col = [[None] * len(maze) for _ in maze[0]]
    todo = [(0, 0)]
    by_row[0][0] = True
    while todo:
        x, y = todo.pop(0)
        print(y, x)
        if is_exit(maze, y, x):
            return
        for way, dx, dy in MOVES:
            if getattr(maze[y][x], way):
                nx = x + dx
                ny = y + dy
                if not by_row[ny][nx]:
                    by_row[ny][nx] = True
                    by_col[nx][ny] = (y, x)
                    todo.append((nx, ny))`,
  },
  "a loop variable that is left over": {
    drawn: { spot: "token", "r, c": "cell", todo: "queue", ".seen": "area" },
    code: `${RC}
def escape_route(maze):
    for r0, line in enumerate(maze):
        for k, p in enumerate(line):
            print(r0, k, "in passing")
            p.seen = False
    todo = [(0, 0)]
    while todo:
        spot = todo.pop()
        r = spot[0]
        c = spot[1]
        print(r, c)
        maze[r][c].seen = True
        if maze[r][c].exit:
            return
        for way, dr, dc in MOVES:
            if getattr(maze[r][c], way) and not maze[r + dr][c + dc].seen:
                todo.append((r + dr, c + dc))`,
  },
  "a queue inside the learner's own class": {
    drawn: { "self.waiting.items": "queue", "self.items": "queue", "self.done": "area" },
    code: `${XY}
class Node:
    def __init__(self, spot, before):
        self.spot, self.before = spot, before
class Line:
    def __init__(self):
        self.items = []
    def join(self, node):
        self.items.append(node)
    def leave(self):
        return self.items.pop(0)
class Search:
    def __init__(self):
        self.waiting, self.done = Line(), {(0, 0)}
    def run(self, maze):
        self.waiting.join(Node((0, 0), None))
        while self.waiting.items:
            node = self.waiting.leave()
            x, y = node.spot
            print(y, x)
            if maze[y][x].exit:
                return
            for way, dx, dy in MOVES:
                if getattr(maze[y][x], way) and (x + dx, y + dy) not in self.done:
                    self.done.add((x + dx, y + dy))
                    self.waiting.join(Node((x + dx, y + dy), node))
def escape_route(maze):
    Search().run(maze)`,
  },
  "a heap of (cost, x, y)": {
    drawn: { "x, y": "token", heap: "queue", costs: "area" },
    code: `import heapq\n${XY}
def escape_route(maze):
    heap, costs = [(0, 0, 0)], {(0, 0): 0}
    while heap:
        cost, x, y = heapq.heappop(heap)
        print(y, x)
        if maze[y][x].exit:
            return
        for way, dx, dy in MOVES:
            if getattr(maze[y][x], way) and (y + dy, x + dx) not in costs:
                costs[y + dy, x + dx] = cost + 1
                heapq.heappush(heap, (cost + 1, x + dx, y + dy))`,
  },
  "a recursion over (x, y) points": {
    drawn: { at: "token", seen: "area", "the call stack": "trail" },
    code: `${XY}
def walk(maze, at, seen):
    print(at[1], at[0])
    seen.add(at)
    if maze[at[1]][at[0]].exit:
        return True
    for way, dx, dy in MOVES:
        if getattr(maze[at[1]][at[0]], way) and (at[0] + dx, at[1] + dy) not in seen:
            if walk(maze, (at[0] + dx, at[1] + dy), seen):
                return True
def escape_route(maze):
    walk(maze, (0, 0), set())`,
  },
  "tiles that are written over, with (x, y, steps) in the queue": {
    assignment: onTiles({ wall: 0, floor: 1, rows: "lists" }),
    drawn: { "x, y": "token", "nx, ny": "cell", todo: "queue", maze: "area" },
    code: `${XY}
def solve(maze, start, end):
    todo = [(start[1], start[0], 0)]
    maze[start[0]][start[1]] = 0
    while todo:
        x, y, steps = todo.pop(0)
        print(y, x)
        if (y, x) == end:
            return
        for _, dx, dy in MOVES:
            nx, ny = x + dx, y + dy
            if 0 <= ny < len(maze) and 0 <= nx < len(maze[0]) and maze[ny][nx]:
                maze[ny][nx] = 0
                todo.append((nx, ny, steps + 1))`,
  },
  "tiles in one text, copied into a grid of walls, with a route in letters": {
    assignment: onTiles({ wall: "#", floor: " ", rows: "text" }),
    drawn: { "i, j": "token", seen: "area", route: "route" },
    code: `def solve(text, start, end):
    walls = [[tile == "#" for tile in line] for line in text.split("\\n")]
    seen, todo = {start[::-1]}, [(start, "")]
    while todo:
        (i, j), route = todo.pop()
        print(i, j)
        for letter, a, b in [("U", -1, 0), ("R", 0, 1), ("D", 1, 0), ("L", 0, -1)]:
            if 0 <= i + a < len(walls) and 0 <= j + b < len(walls[0]) and not walls[i + a][j + b]:
                if (j + b, i + a) not in seen:
                    seen.add((j + b, i + a))
                    todo.append(((i + a, j + b), route + letter))`,
  },
};

const JS_MOVES =
  "const MOVES = Object.entries({ north: [0, -1], east: [1, 0], south: [0, 1], west: [-1, 0] });";

export const JAVASCRIPT_STYLES = {
  "tiles in strings, with [x, y] pairs and a grid by columns": {
    assignment: onTiles({ wall: "#", floor: ".", rows: "strings" }),
    drawn: { "x, y": "token", todo: "queue", seen: "area" },
    code: `${JS_MOVES}
exports.solve = (maze, [row, col]) => {
  const seen = Array.from(maze[0], () => maze.map(() => 0));
  const todo = [[col, row]];
  while (todo.length > 0) {
    const [x, y] = todo.shift();
    process.stdout.write(y + " " + x + "\\n");
    seen[x][y] = 1;
    for (const [, [dx, dy]] of MOVES)
      if (maze[y + dy]?.[x + dx] === "." && !seen[x + dx][y + dy]) todo.push([x + dx, y + dy]);
  }
};`,
  },
  'objects with x and y, in a linked queue, and "y,x" keys': {
    drawn: { "x, y": "token", "line.head": "queue", seen: "area" },
    code: `${JS_MOVES}
class Line {
  head = null;
  join(value) {
    const node = { value, next: null };
    if (this.head) this.tail.next = node;
    else this.head = node;
    this.tail = node;
  }
}
exports.escapeRoute = (maze) => {
  const [line, seen] = [new Line(), new Set(["0,0"])];
  line.join({ x: 0, y: 0 });
  for (; line.head; line.head = line.head.next) {
    const { x, y } = line.head.value;
    process.stdout.write(y + " " + x + "\\n");
    if (maze[y][x].exit) return;
    for (const [way, [dx, dy]] of MOVES) {
      if (!maze[y][x][way] || seen.has(\`\${y + dy},\${x + dx}\`)) continue;
      seen.add(\`\${y + dy},\${x + dx}\`);
      line.join({ x: x + dx, y: y + dy });
    }
  }
};`,
  },
};
