"""Notes a program's values, and how they change from step to step. ../recording.ts describes the result."""

from __future__ import annotations

import math
from collections import deque
from collections.abc import Iterable, Sequence
from enum import Enum
from itertools import chain, islice
from operator import is_
from types import BuiltinFunctionType, FunctionType, MethodType, ModuleType

TEXT_LENGTH = 200
CODE = (FunctionType, BuiltinFunctionType, MethodType, ModuleType, type)

Thing = dict[str, object]


class Watched:
    """A container, and what it held when it was last looked at."""

    def __init__(self, number: int, kind: str, value: object) -> None:
        self.number = number
        self.kind = kind
        self.value = value  # Holding it stops Python from giving its id to another object.
        self.edits: list[list[object]] = []
        self.size = 0
        self.items: list[object] = []
        self.parts: list[Watched | None] = []  # For each item, the container that it is, if that can change.
        self.children: list[Watched] = []
        self.checked_at = -1


def atom_of(value: object) -> Thing:
    """Never calls a learner's own __repr__, which could do anything."""
    if isinstance(value, Enum):
        word = value.value if isinstance(value.value, str) else value.name
        return {"kind": "atom", "text": f"{type(value).__name__}.{value.name}", "value": word}
    if isinstance(value, str):
        word = str.__str__(value)[:TEXT_LENGTH]
        return {"kind": "atom", "text": repr(word) + "…" * (len(value) > TEXT_LENGTH), "value": word}
    if isinstance(value, int) and value.bit_length() > 256:
        return {"kind": "atom", "text": f"<an int of {value.bit_length()} bits>"}
    if value is None or type(value) in (bool, int) or (type(value) is float and math.isfinite(value)):
        return {"kind": "atom", "text": repr(value), "value": value}
    is_plain = type(value) in (float, complex, range, bytes)
    return {"kind": "atom", "text": repr(value)[:TEXT_LENGTH] if is_plain else f"<{type(value).__name__}>"}


def fields_of(value: object) -> dict[str, object]:
    slots = getattr(type(value), "__slots__", ())
    fields = {name: getattr(value, name) for name in slots if hasattr(value, name)}
    return {**fields, **getattr(value, "__dict__", {})}


def shared_start(first: Iterable[object], second: Iterable[object]) -> int:
    return [*map(is_, first, second), False].index(False)


class Heap:
    def __init__(self, module_name: str, most_items: int) -> None:
        self.things: list[Thing] = []
        self.checks = 0
        self._module_name = module_name
        self._most_items = most_items
        self._step = 0
        self._atoms: dict[tuple[type, object], int] = {}
        self._fixed: dict[int, tuple[int, object]] = {}
        self._watched: dict[int, Watched] = {}

    def add(self, thing: Thing) -> int:
        self.things.append(thing)
        return len(self.things) - 1

    def fix(self, thing: Thing, *values: object) -> None:
        """From now on, these very objects are shown as `thing`, whatever is in them."""
        number = self.add(thing)
        self._fixed.update({id(value): (number, value) for value in values})

    def container(self, kind: str, name: str, value: object = None) -> Watched:
        watched = Watched(len(self.things), kind, value)
        self.add({"kind": kind, "name": name, "edits": watched.edits})
        return watched

    def note(self, step: int, scope: Watched, variables: Iterable[tuple[str, object]]) -> None:
        """Brings a scope up to date, with everything that can be reached from its variables."""
        self._step = step
        shown = [pair for pair in variables if not isinstance(pair[1], CODE)]
        self._update(scope, [*chain.from_iterable(shown)], len(shown))
        self._check(scope.children[:])

    def note_value(self, value: object) -> int:
        number, watched = self._number_of(value, 0)
        self._check([watched] if watched else [])
        return number

    def known_number(self, value: object) -> int | None:
        """The place in `things` of a container that has been noted."""
        if id(value) in self._fixed:
            return self._fixed[id(value)][0]
        return self._watched[id(value)].number if id(value) in self._watched else None

    def _check(self, waiting: list[Watched]) -> None:
        while waiting:
            watched = waiting.pop()
            if watched.checked_at != self._step:
                watched.checked_at = self._step
                self.checks += 1
                self._update(watched, *self._contents_of(watched))
                waiting += watched.children

    def _kind_of(self, value: object) -> str | None:
        for types, kind in (
            (tuple, "tuple"),
            ((list, deque), "list"),
            ((set, frozenset), "set"),
            (dict, "dict"),
        ):
            if isinstance(value, types):
                return kind
        home = type(value).__module__
        if home == "queue" and hasattr(value, "queue"):
            return "list"
        return "object" if home == self._module_name and not isinstance(value, (Enum, str, int)) else None

    def _number_of(self, value: object, depth: int) -> tuple[int, Watched | None]:
        """The value's place in `things`, and its Watched if anything in it can change."""
        if type(value) in (int, str, bool) or value is None:
            key = (type(value), value)
            if key not in self._atoms:
                self._atoms[key] = self.add(atom_of(value))
            return self._atoms[key], None
        if id(value) in self._fixed:
            return self._fixed[id(value)][0], None
        watched = self._watched.get(id(value))
        if not watched:
            kind = self._kind_of(value)
            if not kind:
                self.fix(atom_of(value), value)
                return self._fixed[id(value)][0], None
            watched = self._watched[id(value)] = self.container(kind, type(value).__name__, value)
            # A tuple of plain values is read once, here, and never checked again.
            if kind == "tuple" and depth < 3:
                self._update(watched, *self._contents_of(watched), depth + 1)
                if not watched.children:
                    self._fixed[id(value)] = (watched.number, value)
                    return watched.number, None
        return watched.number, watched

    def _contents_of(self, watched: Watched) -> tuple[list[object], int]:
        value = watched.value
        if watched.kind == "object":
            value = fields_of(value)
        if isinstance(value, dict):
            return [*chain.from_iterable(islice(value.items(), self._most_items))], len(value)
        sized: Sequence[object] = getattr(value, "queue", value)  # pyright: ignore[reportAssignmentType]
        items = [*islice(sized, self._most_items)]
        if watched.kind == "set":
            # A set keeps no order, so we keep the order in which its items came.
            now, before = {*map(id, items)}, {*map(id, watched.items)}
            if now == before:
                return watched.items, len(sized)
            items = [x for x in watched.items if id(x) in now] + [x for x in items if id(x) not in before]
        return items, len(sized)

    def _update(self, watched: Watched, items: list[object], size: int, depth: int = 0) -> None:
        old = watched.items
        if size == watched.size and all(map(is_, items, old)):
            return
        start = shared_start(items, old)
        kept = shared_start(reversed(items[start:]), reversed(old[start:]))
        added = [self._number_of(item, depth) for item in items[start : len(items) - kept]]
        watched.edits.append(
            [self._step, start, len(old) - kept - start, [number for number, _ in added], size]
        )
        watched.parts[start : len(old) - kept] = [part for _, part in added]
        watched.children = [*filter(None, watched.parts)]
        watched.items, watched.size = items, size
        self.checks += len(added)
