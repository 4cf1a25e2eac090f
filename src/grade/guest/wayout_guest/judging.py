"""Decides whether an answer is right, where the grader's own judge is not at hand. It holds no solver."""

from typing import List, Optional, cast

from .cells import FIELDS, FLAGS
from .errors import Message
from .spelling import WALL, Cell, asked_of, rows_of, start_of

# Replies give each step by its first letter.
MOVES = {"n": ("north", -1, 0), "e": ("east", 0, 1), "s": ("south", 1, 0), "w": ("west", 0, -1)}
STEP_OF = {(down, right): step for step, (_, down, right) in MOVES.items()}


def has_field(rows: List[str], cell: Cell, field: str) -> bool:
    digit = rows[cell[0]][cell[1]]
    return digit != WALL and FLAGS[digit][FIELDS.index(field)]


def steps_of(reply: Message) -> str:
    """A route's steps, with "?" between two cells that are not side by side."""
    if "cells" not in reply:
        return str(reply.get("steps", ""))
    cells = cast(List[Cell], reply["cells"])
    return "".join(STEP_OF.get((b[0] - a[0], b[1] - a[1]), "?") for a, b in zip(cells, cells[1:]))


def cells_walked(packed: str, steps: str) -> List[Cell]:
    """The cells that a route visits, until it ends or meets a wall."""
    rows, cells = rows_of(packed), [start_of(packed)]
    for step in steps:
        if step not in MOVES or not has_field(rows, cells[-1], MOVES[step][0]):
            break
        _, down, right = MOVES[step]
        cells.append((cells[-1][0] + down, cells[-1][1] + right))
    return cells


def mistake_in(assignment: Message, call: Message, reply: Message) -> Optional[str]:
    """What is wrong with a value that was returned, or None if it is right.

    The call has its `task`, its `maze`, and `shortest`: the steps to the nearest exit, or None.
    """
    asked, shortest = asked_of(assignment, str(call["task"])), cast(Optional[int], call["shortest"])
    if asked["returns"] == "boolean":
        truth = reply.get("truth", reply.get("truthy") if assignment["truthy"] else None)
        if truth is None:
            return "It must return True or False."
        if truth == (shortest is not None):
            return None
        return "But no exit can be reached." if truth else "But an exit can be reached."
    if shortest is None:
        return None if "isNone" in reply else f"But there is no way out, so it must return {asked['none']!r}."
    if asked["returns"] in ("steps", "cell-count"):
        mistake = mistake_in_count(asked, shortest, reply)
    else:
        mistake = mistake_in_route(asked, str(call["maze"]), shortest, reply)
    return "But an exit can be reached." if mistake and "isNone" in reply else mistake


def mistake_in_count(asked: Message, shortest: int, reply: Message) -> Optional[str]:
    if "count" not in reply:
        return "It must return a whole number."
    if asked["returns"] == "steps":
        return None if reply["count"] == shortest else f"But the fewest steps to an exit are {shortest}."
    if reply["count"] == shortest + 1:
        return None
    return f"But a shortest route has {shortest + 1} cells, counting both ends."


def mistake_in_form(asked: Message, start: Cell, reply: Message) -> Optional[str]:
    if asked["returns"] == "directions":
        if "steps" not in reply:
            return "It must return a list of directions."
        names = cast(List[str], asked["directions"])
        return (
            "{} is not one of {!r}, {!r}, {!r} and {!r}.".format(reply["odd"], *names)
            if "odd" in reply
            else None
        )
    if "cells" not in reply or "odd" in reply:
        return "It must return a list of (row, col) pairs."
    if [tuple(cell) for cell in cast(List[Cell], reply["cells"])[:1]] != [start]:
        return "The route must begin with the start, ({},{}).".format(*start)
    return None


def mistake_in_route(asked: Message, packed: str, shortest: int, reply: Message) -> Optional[str]:
    mistake = mistake_in_form(asked, start_of(packed), reply)
    if mistake:
        return mistake
    steps = steps_of(reply)
    cells = cells_walked(packed, steps)
    row, col = cells[-1]
    if len(cells) <= len(steps):
        step = steps[len(cells) - 1]
        if step not in MOVES:
            return f"The cell after ({row},{col}) is not one step away from it."
        return f"Step {len(cells)} goes {MOVES[step][0]} from ({row},{col}), into a wall."
    if not has_field(rows_of(packed), (row, col), "exit"):
        return f"The route ends at ({row},{col}), which is not an exit."
    if asked["shortest"] and len(steps) > shortest:
        return f"The route takes {len(steps)} steps, but a shortest one takes {shortest}."
    return None
