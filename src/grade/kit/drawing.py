"""Drawing a maze, and writing it as code."""

import os
from typing import List, cast

from wayout_guest.cells import FIELDS, Position
from wayout_guest.errors import Message
from wayout_guest.judging import has_field
from wayout_guest.spelling import Cell, Speller, arguments_of, asked_of, cell_count, rows_of, start_of

from .mazes import ASSIGNMENT

# A larger maze is too long to write out as Positions, or as tiles.
WRITTEN_OUT_CELLS, WRITTEN_OUT_TILES = 16, 400
THIS_MODULE = os.path.splitext(os.path.basename(__file__))[0]


def draw_cells(packed: str, walked: List[Cell]) -> str:
    rows = rows_of(packed)
    lines = ["+---" * len(rows[0]) + "+"]
    for row, digits in enumerate(rows):
        middle, bottom = "|", "+"
        for col in range(len(digits)):
            cell = (row, col)
            label = "S" if cell == walked[0] else "E" if has_field(rows, cell, "exit") else " "
            if cell in walked and label == " ":
                label = "."
            middle += f" {label} " + (" " if has_field(rows, cell, "east") else "|")
            bottom += "   +" if has_field(rows, cell, "south") else "---+"
        lines += [middle, bottom]
    return "\n".join(lines)


def draw_tiles(packed: str, walked: List[Cell]) -> str:
    """Brackets mark the ends and the route, so that every symbol stays in sight."""
    rows = rows_of(packed)
    symbols = [[str(tile) for tile in row] for row in Speller(ASSIGNMENT, Position).tile_rows(packed)]
    width = max(len(text) for row in [*symbols, [str(len(rows[0]) - 1)]] for text in row)
    margin = len(str(len(rows) - 1))

    def marked(cell: Cell) -> str:
        is_exit = has_field(rows, cell, "exit")
        marks = "[]" if cell == start_of(packed) else "<>" if is_exit else "()" if cell in walked else "  "
        return marks[0] + symbols[cell[0]][cell[1]].rjust(width) + marks[1]

    cols = range(len(rows[0]))
    heading = " " * (margin + 2) + "".join(f" {col:{width}} " for col in cols)
    lines = [
        f"{row:{margin}} |" + "".join(marked((row, col)) for col in cols) + "|" for row in range(len(rows))
    ]
    return "\n".join([heading.rstrip(), *lines])


def code_of_maze(packed: str, loaded: Message) -> List[str]:
    rows, tiles = rows_of(packed), cast(Message, ASSIGNMENT.get("tiles"))
    if tiles and len(packed) <= WRITTEN_OUT_TILES:
        maze = Speller(ASSIGNMENT, Position).maze(packed)
        if isinstance(maze, str):
            return ['maze = "\\n".join([', *(f"    {row!r}," for row in maze.split("\n")), "])"]
        return ["maze = [", *(f"    {row!r}," for row in cast(List[object], maze)), "]"]
    if loaded["helper"] or cell_count(packed) > WRITTEN_OUT_CELLS or tiles:
        position = "None" if 'type("Position"' in str(loaded["helper"]) else "Position"
        return [f"from {THIS_MODULE} import maze_from", f'maze = maze_from("{packed}", {position})']
    lines = ["maze = ["]
    for row, digits in enumerate(rows):
        fields = [[f for f in FIELDS if has_field(rows, (row, col), f)] for col in range(len(digits))]
        cells = ("Position({})".format(", ".join(name + "=True" for name in each)) for each in fields)
        lines.append("    [{}],".format(", ".join(cells)))
    return [*lines, "]"]


def code_to_repeat(task: str, packed: str, loaded: Message) -> str:
    lines = code_of_maze(packed, loaded)
    name, dot, method = task.partition(".")
    if "wrapper" in ASSIGNMENT:
        lines.append(f"from {THIS_MODULE} import from_wrapper")
        name = f'from_wrapper("{name}")'
    arguments = ", ".join(map(str, arguments_of(asked_of(ASSIGNMENT, task), packed, "maze")))
    return "\n".join([*lines, "print({}{}({}))".format(name, dot and "()." + method, arguments)])
