"""Spells a maze, and the other arguments of a call, as the assignment does."""

import re
from typing import List, Tuple, cast

from .cells import FLAGS, MakeCell
from .errors import Message

Cell = Tuple[int, int]

WALL = "#"
EXIT_DIGIT = re.compile("[g-v]")


def functions_of(assignment: Message) -> List[Message]:
    return cast(List[Message], assignment["functions"])


def tasks_of(assignment: Message) -> List[str]:
    return [str(asked["name"]) for asked in functions_of(assignment)]


def asked_of(assignment: Message, task: str) -> Message:
    """What the assignment says about one of its functions."""
    return next(asked for asked in functions_of(assignment) if asked["name"] == task)


def rows_of(packed: str) -> List[str]:
    """Rows have "/" between them. A cell is a digit in base 32, with a bit for each of its fields."""
    return packed.partition("@")[0].split("/")


def start_of(packed: str) -> Cell:
    """A start that is not at the top left follows the rows, as "@" and its index."""
    grid, _, index = packed.partition("@")
    return divmod(int(index or 0), len(grid.partition("/")[0]))


def exit_of(packed: str) -> Cell:
    found = EXIT_DIGIT.search(packed)
    return divmod(found.start() if found else 0, len(rows_of(packed)[0]) + 1)


def cell_count(packed: str) -> int:
    """The cells that are not wall."""
    grid = packed.partition("@")[0]
    return len(grid) - grid.count("/") - grid.count(WALL)


class Speller:
    def __init__(self, assignment: Message, make_cell: MakeCell) -> None:
        self._tiles = tiles = cast(Message, assignment.get("tiles", {}))
        floor = tiles.get("floor")
        self._symbols = {
            digit: tiles.get("exit", floor) if is_exit else floor for digit, (*_, is_exit) in FLAGS.items()
        }
        self._symbols[WALL] = tiles.get("wall")
        self._make_cell = make_cell

    def tile_rows(self, packed: str) -> List[List[object]]:
        rows = [[self._symbols[digit] for digit in digits] for digits in rows_of(packed)]
        if "start" in self._tiles:
            row, col = start_of(packed)
            rows[row][col] = self._tiles["start"]
        return rows

    def maze(self, packed: str) -> object:
        """A new maze, as a solution gets it."""
        if not self._tiles:
            return [
                [self._make_cell(row, col, *FLAGS[digit]) for col, digit in enumerate(digits)]
                for row, digits in enumerate(rows_of(packed))
            ]
        rows = self.tile_rows(packed)
        if self._tiles["rows"] == "lists":
            return rows
        strings = ["".join(cast(List[str], row)) for row in rows]
        return strings if self._tiles["rows"] == "strings" else "\n".join(strings)


def arguments_of(asked: Message, packed: str, maze: object) -> List[object]:
    arguments: List[object] = []
    for parameter in cast(List[str], asked["parameters"]):
        if parameter == "maze":
            arguments.append(maze)
            continue
        row, col = start_of(packed) if parameter.startswith("start") else exit_of(packed)
        arguments.append({"_row": row, "_col": col}.get(parameter[-4:], (row, col)))
    return arguments
