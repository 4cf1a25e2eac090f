"""Spells a maze, and the other arguments of a call, as the assignment does."""

import re
from typing import Dict, List, Tuple, cast

from .cells import FLAGS, MakeCell, build_maze
from .errors import Message

Cell = Tuple[int, int]

WALL = "#"
EXIT_DIGIT = re.compile("[g-v]")


def asked_of(assignment: Message, task: str) -> Message:
    """What the assignment says about one of its functions."""
    return next(asked for asked in cast(List[Message], assignment["functions"]) if asked["name"] == task)


def rows_of(packed: str) -> List[str]:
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


def symbols_of(tiles: Message) -> Dict[str, object]:
    symbols = {
        digit: tiles.get("exit", tiles["floor"]) if is_exit else tiles["floor"]
        for digit, (*_, is_exit) in FLAGS.items()
    }
    return {**symbols, WALL: tiles["wall"]}


class Speller:
    def __init__(self, assignment: Message, make_cell: MakeCell, swap_tiles: bool = False) -> None:
        tiles = cast(Message, assignment.get("tiles", {}))
        self._tiles = {**tiles, "wall": tiles["floor"], "floor": tiles["wall"]} if swap_tiles else tiles
        self._symbols = symbols_of(self._tiles) if tiles else {}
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
            return build_maze(packed.partition("@")[0], self._make_cell)
        rows = self.tile_rows(packed)
        if self._tiles["rows"] == "lists":
            return rows
        strings = ["".join(cast(List[str], row)) for row in rows]
        return strings if self._tiles["rows"] == "strings" else "\n".join(strings)


def arguments_of(asked: Message, packed: str, maze: object, swap_pairs: bool = False) -> List[object]:
    """With `swap_pairs`, each end is given as (col, row)."""
    arguments: List[object] = []
    for parameter in cast(List[str], asked["parameters"]):
        if parameter == "maze":
            arguments.append(maze)
            continue
        pair = start_of(packed) if parameter.startswith("start") else exit_of(packed)
        row, col = pair[::-1] if swap_pairs else pair
        arguments.append({"_row": row, "_col": col}.get(parameter[-4:], (row, col)))
    return arguments
