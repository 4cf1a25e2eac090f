"""Records which fields of which cells a solution reads."""

from typing import Dict, Optional

from .cells import DIGITS, FIELDS, Maze, field_named


class Watch:
    """Hooks the cells' class until `end` is called. The cells stay the same objects, of the same type."""

    def __init__(self, maze: Maze) -> None:
        # A copy, because a solution may change the lists.
        self._rows = [list(row) for row in maze]
        self._read = {id(cell): 0 for row in maze for cell in row}
        self._count = 0
        self._class = type(maze[0][0])
        self._own_hook: Optional[object] = vars(self._class).get("__getattribute__")
        read_attribute = self._class.__getattribute__
        bits: Dict[str, int] = {}

        def record(cell: object, name: str) -> object:
            if name not in bits:
                field = field_named(name)
                bits[name] = 1 << FIELDS.index(field) if field else 0
            if bits[name] and id(cell) in self._read:
                self._read[id(cell)] |= bits[name]
                self._count += 1
            return read_attribute(cell, name)

        type.__setattr__(self._class, "__getattribute__", record)

    def end(self) -> Dict[str, object]:
        if self._own_hook:
            type.__setattr__(self._class, "__getattribute__", self._own_hook)
        else:
            type.__delattr__(self._class, "__getattribute__")
        rows = ("".join(DIGITS[self._read[id(cell)]] for cell in row) for row in self._rows)
        return {"fields": "/".join(rows), "count": self._count}
