"""Notices each `grid[i][j]` that a program reads.

A tile is a plain number or character, so unlike a Position it cannot say when it is looked at. The grid may
also be the program's own copy. So each of the expression's three parts is wrapped in a call that returns it.
"""

from __future__ import annotations

import ast
import builtins
from collections.abc import Callable

HOOK = "__wayout_part__"


def with_hooks(code: str) -> str:
    """Every line stays where it was. Code that cannot be parsed is left for the loader to report."""
    try:
        nodes = [*ast.walk(ast.parse(code))]
    except (SyntaxError, ValueError):
        return code
    insertions: list[tuple[int, int, str]] = []
    for site, node in enumerate(nodes):
        if not (isinstance(node, ast.Subscript) and isinstance(node.value, ast.Subscript)):
            continue
        parts = (node.value.value, node.value.slice, node.slice)
        if isinstance(node.ctx, ast.Load) and not any(isinstance(p, (ast.Slice, ast.Tuple)) for p in parts):
            for at, part in enumerate(parts):
                insertions.append((part.lineno, part.col_offset, f"{HOOK}({site}, {at}, "))
                insertions.append((part.end_lineno or 0, part.end_col_offset or 0, ")"))
    lines = code.encode().split(b"\n")  # The offsets count bytes.
    for number, offset, text in reversed(sorted(insertions, key=lambda insertion: insertion[:2])):
        line = lines[number - 1]
        lines[number - 1] = line[:offset] + text.encode() + line[offset:]
    return b"\n".join(lines).decode()


def listen(on_lookup: Callable[[object, object, object], None] = lambda *_: None) -> None:
    """From now on, `on_lookup` gets the grid and the two indexes."""
    parts: dict[tuple[int, int], object] = {}

    def hook(site: int, at: int, value: object) -> object:
        parts[site, at] = value
        if at == 2:
            on_lookup(parts.get((site, 0)), parts.get((site, 1)), value)
        return value

    setattr(builtins, HOOK, hook)


listen()
