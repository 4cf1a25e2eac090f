"""Runs a file as a program, and notices the mazes that it makes."""

from __future__ import annotations

import sys
from collections.abc import Callable
from types import FrameType, ModuleType

from wayout_guest.cells import DIGITS, FIELDS, field_named
from wayout_guest.loader import forget_modules

from .heap import fields_of

TASKS = ("can_escape", "escape_route")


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


def run_main_section(path: str, limits: dict[str, int], on_maze: Callable[[str], object]) -> None:
    """Reports each maze that is passed to one of the two functions, and each that is left in a variable."""
    seen: dict[int, object] = {}

    def notice(value: object) -> None:
        packed = id(value) not in seen and len(seen) < limits["mazes"] and pack(value, limits["cells"])
        if packed:
            seen[id(value)] = value
            on_maze(packed)

    def on_call(frame: FrameType, *_: object) -> None:
        code = frame.f_code
        if code.co_name in TASKS and code.co_argcount:
            notice(frame.f_locals[code.co_varnames[0]])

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
