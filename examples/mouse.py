"""A flood-fill mouse for the mms simulator. Try it with:

    wayout mouse --run "python3 examples/mouse.py"

It treats every wall that it has not seen as open, and always steps towards its target. It explores on the way
to the goal and back, and then runs to the goal once more with what it has learnt.
"""

from __future__ import annotations

import sys
from typing import Tuple

Cell = Tuple[int, int]

# Headings are numbered clockwise from north. Cell (0, 0) is the bottom left.
STEPS = [(0, 1), (1, 0), (0, -1), (-1, 0)]
TURNS = [[], ["turnRight"], ["turnRight", "turnRight"], ["turnLeft"]]
SENSORS = {"wallFront": 0, "wallRight": 1, "wallLeft": 3}


def ask(command: str) -> str:
    print(command, flush=True)
    return input()


def beside(cell: Cell, heading: int) -> Cell:
    return cell[0] + STEPS[heading][0], cell[1] + STEPS[heading][1]


class Mouse:
    def __init__(self) -> None:
        self.width = int(ask("mazeWidth"))
        self.height = int(ask("mazeHeight"))
        self.cell: Cell = (0, 0)
        self.heading = 0
        self.walls: set[tuple[Cell, int]] = set()

    def sense(self) -> None:
        for command, turn in SENSORS.items():
            side = (self.heading + turn) % 4
            if ask(command) == "true":
                self.walls |= {(self.cell, side), (beside(self.cell, side), (side + 2) % 4)}
                print("setWall", *self.cell, "nesw"[side])

    def open_sides(self, cell: Cell) -> list[int]:
        def is_inside(x: int, y: int) -> bool:
            return 0 <= x < self.width and 0 <= y < self.height

        return [
            side for side in range(4) if (cell, side) not in self.walls and is_inside(*beside(cell, side))
        ]

    def flood(self, targets: set[Cell]) -> dict[Cell, int]:
        """How many steps each cell is from the nearest target."""
        distances = dict.fromkeys(targets, 0)
        queue = list(targets)
        for cell in queue:
            for side in self.open_sides(cell):
                neighbour = beside(cell, side)
                if neighbour not in distances:
                    distances[neighbour] = distances[cell] + 1
                    queue.append(neighbour)
        return distances

    def go_to(self, targets: set[Cell], color: str) -> None:
        while self.cell not in targets:
            self.sense()
            distances = self.flood(targets)
            if self.cell not in distances:
                sys.exit("There is no way through.")
            print("setColor", *self.cell, color)
            print("setText", *self.cell, distances[self.cell])
            # Of the sides that lead closer, straight on is best, because turns cost points.
            sides = self.open_sides(self.cell)
            closer = [side for side in sides if distances[beside(self.cell, side)] < distances[self.cell]]
            side = self.heading if self.heading in closer else closer[0]
            for command in [*TURNS[(side - self.heading) % 4], "moveForward"]:
                ask(command)
            self.cell, self.heading = beside(self.cell, side), side


def main() -> None:
    mouse = Mouse()
    xs = [(mouse.width - 1) // 2, mouse.width // 2]
    ys = [(mouse.height - 1) // 2, mouse.height // 2]
    centre = {(x, y) for x in xs for y in ys}
    for targets, color in [(centre, "y"), ({(0, 0)}, "c"), (centre, "g")]:
        mouse.go_to(targets, color)
        print("Arrived at", mouse.cell, file=sys.stderr)


if __name__ == "__main__":
    main()
