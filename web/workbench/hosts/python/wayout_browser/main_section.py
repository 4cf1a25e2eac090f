"""Runs a file as a program, and notices the mazes that it makes."""

from __future__ import annotations

import math
import sys
from collections.abc import Callable, Sequence
from types import FrameType, ModuleType
from typing import cast

from wayout_guest.cells import DIGITS, FIELDS, field_named
from wayout_guest.errors import Message
from wayout_guest.loader import forget_modules

from .heap import fields_of


def digit_of(cell: object) -> str | None:
    named = cell._asdict() if hasattr(cell, "_asdict") else fields_of(cell)  # pyright: ignore
    # A field's exact name comes last, so that it wins over one such as `exit_found`.
    values = {field_named(name): value for name, value in named.items()} | {
        field: getattr(cell, field) for field in FIELDS if hasattr(cell, field)
    }
    if not all(field in values for field in FIELDS):
        return None
    return DIGITS[sum(1 << bit for bit, field in enumerate(FIELDS) if values[field])]


def pack(value: object, most_cells: int) -> str | None:
    """The value as packed.ts writes a maze, or None if it is not a list of rows of Positions."""
    if not isinstance(value, (list, tuple)) or not all(isinstance(row, (list, tuple)) for row in value):
        return None
    if not 0 < sum(map(len, value)) <= most_cells:
        return None
    rows = [[digit_of(cell) or "?" for cell in row] for row in value]
    packed = "/".join(map("".join, rows))
    return None if "?" in packed else packed


def plain(value: object, depth: int = 2) -> object:
    """Anything but a tile, or lists of them as deep as a grid, becomes None."""
    if isinstance(value, (list, tuple)) and depth > 0:
        return [plain(item, depth - 1) for item in value]
    return (
        value if type(value) in (str, int, bool) or (type(value) is float and math.isfinite(value)) else None
    )


def size_of(value: object) -> int:
    return sum(map(size_of, value)) if isinstance(value, list) else 1


def run_main_section(
    path: str, assignment: Message, limits: dict[str, int], on_made: Callable[[Message], object]
) -> None:
    """Reports each maze that is passed to one of the functions, and any Positions left in a variable."""
    seen: dict[int, object] = {}
    # Under a wrapper, the learner's own functions take a maze in a way that only the teacher knows.
    functions = [] if "wrapper" in assignment else cast(list[Message], assignment["functions"])
    by_name = {str(asked["name"]): asked for asked in functions}

    def notice(maze: object, task: object = None, arguments: Sequence[object] = ()) -> None:
        if id(maze) in seen or len(seen) >= limits["mazes"]:
            return
        positions, given = pack(maze, limits["cells"]), [*map(plain, arguments)]
        if positions or (task and size_of(given) <= limits["cells"]):
            seen[id(maze)] = maze
            on_made({"task": task, "given": given, "positions": positions})

    def on_call(frame: FrameType, *_: object) -> None:
        code = frame.f_code
        asked = by_name.get(code.co_qualname)
        if asked:
            names = [name for name in code.co_varnames[: code.co_argcount] if name not in ("self", "cls")]
            arguments = dict(zip(cast(list[str], asked["parameters"]), map(frame.f_locals.get, names)))
            notice(arguments.get("maze"), asked["name"], [*arguments.values()])

    forget_modules(path)
    module = ModuleType("__main__")
    module.__file__ = path
    with open(path, "rb") as source:
        program = compile(source.read(), path, "exec", dont_inherit=True)
    ours, sys.modules["__main__"] = sys.modules["__main__"], module
    sys.settrace(on_call)
    try:
        exec(program, vars(module))
    finally:
        sys.settrace(None)
        sys.modules["__main__"] = ours
        for value in list(vars(module).values()):
            notice(value)
