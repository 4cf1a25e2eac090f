"""Deciding whether an answer is right."""

from typing import List, Optional, Tuple, cast

from wayout_guest.cells import FIELDS, FLAGS
from wayout_guest.errors import Message

Cell = Tuple[int, int]

# Replies give each step by its first letter.
MOVES = {"n": ("north", -1, 0), "e": ("east", 0, 1), "s": ("south", 1, 0), "w": ("west", 0, -1)}


def cell_count(maze: str) -> int:
    return len(maze) - maze.count("/")


def has_field(rows: List[str], cell: Cell, field: str) -> bool:
    return FLAGS[rows[cell[0]][cell[1]]][FIELDS.index(field)]


def cells_walked(rows: List[str], steps: str) -> List[Cell]:
    """The cells that your route visits, until it ends or meets a wall."""
    cells = [(0, 0)]
    for step in steps:
        direction, down, right = MOVES[step]
        if not has_field(rows, cells[-1], direction):
            break
        cells.append((cells[-1][0] + down, cells[-1][1] + right))
    return cells


def mistake_in(function: str, maze: str, has_way_out: bool, reply: Message) -> Optional[str]:
    """What is wrong with a value that was returned, or None if it is right."""
    if function == "can_escape":
        if "truth" not in reply:
            return "It must return True or False."
        if reply["truth"] == has_way_out:
            return None
        return "But an exit can be reached." if has_way_out else "But no exit can be reached."
    if "steps" not in reply:
        return "It must return a list of directions."
    if "odd" in reply:
        return f"{reply['odd']} is not one of 'north', 'east', 'south' and 'west'."
    rows, steps = maze.split("/"), cast(str, reply["steps"])
    cells = cells_walked(rows, steps)
    row, col = cells[-1]
    if len(cells) <= len(steps):
        return f"Step {len(cells)} goes {MOVES[steps[len(cells) - 1]][0]} from ({row},{col}), into a wall."
    if not has_field(rows, (row, col), "exit"):
        return f"The route ends at ({row},{col}), which is not an exit."
    return None
