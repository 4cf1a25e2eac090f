"""A solution to the exercise. Run it with python3, or test it with: wayout grade pathfinder.py"""

from collections import deque

STEPS = {"north": (-1, 0), "east": (0, 1), "south": (1, 0), "west": (0, -1)}


class Position:
    def __init__(self, north=False, east=False, south=False, west=False, exit=False):
        self.north = north
        self.east = east
        self.south = south
        self.west = west
        self.exit = exit


def search(maze):
    """A shortest route from (0,0) to an exit, or None. It looks at the nearest cells first."""
    came_from = {(0, 0): None}
    queue = deque([(0, 0)])
    while queue:
        row, col = cell = queue.popleft()
        if maze[row][col].exit:
            route = []
            while came_from[cell]:
                cell, direction = came_from[cell]
                route.append(direction)
            return route[::-1]
        for direction, (down, right) in STEPS.items():
            neighbour = (row + down, col + right)
            if getattr(maze[row][col], direction) and neighbour not in came_from:
                came_from[neighbour] = (cell, direction)
                queue.append(neighbour)
    return None


def can_escape(maze):
    return search(maze) is not None


def escape_route(maze):
    return search(maze)


if __name__ == "__main__":
    maze = [
        [Position(east=True), Position(east=True, south=True, west=True), Position(west=True)],
        [Position(east=True, exit=True), Position(north=True, east=True, west=True), Position(west=True)],
    ]
    print(escape_route(maze))
