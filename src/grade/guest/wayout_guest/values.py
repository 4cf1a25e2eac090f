"""Describes what a solution returned."""

import numbers
import reprlib
from collections import deque
from collections.abc import Iterable as AnyIterable
from typing import Dict, Iterable, List, Optional, Sequence, cast

SEQUENCES = (list, tuple, deque)
SHOWN_STEPS = 12

brief = reprlib.Repr()
brief.maxlist = brief.maxtuple = brief.maxdeque = SHOWN_STEPS
brief.maxstring = brief.maxother = 60


def show(value: object) -> str:
    return brief.repr(value)[:200]


def type_name(value: object) -> str:
    # NumPy calls its boolean "bool" too, so the name alone would mislead.
    kind = type(value)
    return "numpy." + kind.__name__ if kind.__module__ == "numpy" else kind.__name__


def describe_truth(value: object) -> Dict[str, object]:
    if value is True or value is False:
        return {"text": str(value), "type": "bool", "truth": value}
    fields: Dict[str, object] = {"text": show(value), "type": type_name(value), "nothing": value is None}
    try:
        return {**fields, "truthy": bool(value)}
    except Exception:  # A NumPy array is neither true nor false.
        return fields


def whole_number(value: object) -> Optional[int]:
    """True == 1 in Python, but a boolean is no number here."""
    if type(value) is int:
        return value
    if isinstance(value, bool) or not isinstance(value, numbers.Real) or value % 1 != 0:
        return None
    return int(cast(float, value))


def is_same(value: object, wanted: object) -> bool:
    if isinstance(wanted, list):
        items, others = cast(Sequence[object], value), cast(List[object], wanted)
        return isinstance(value, SEQUENCES) and len(items) == len(others) and all(map(is_same, items, others))
    if wanted is None or isinstance(wanted, bool):
        return value is wanted
    return isinstance(value, (str, numbers.Real)) and not isinstance(value, bool) and value == wanted


def describe_cells(items: Sequence[object]) -> Dict[str, object]:
    cells: List[List[Optional[int]]] = []
    for item in items:
        is_sequence = isinstance(item, (tuple, list))
        pair = [whole_number(each) for each in cast(Sequence[object], item)] if is_sequence else []
        if len(pair) != 2 or None in pair:
            return {"cells": cells, "odd": show(cast(object, item))}
        cells.append(pair)
    return {"cells": cells}


def describe_steps(items: Sequence[object], directions: List[str]) -> Dict[str, object]:
    initials: List[str] = []
    for step in items:
        if not (isinstance(step, str) and step in directions):
            return {"steps": "".join(initials), "odd": show(step)}
        initials.append("nesw"[directions.index(step)])
    return {"steps": "".join(initials)}


def describe_answer(value: object, asked: Dict[str, object], any_iterable: bool) -> Dict[str, object]:
    returns, directions = asked["returns"], cast(List[str], asked["directions"])
    if returns == "boolean":
        return describe_truth(value)
    reply: Dict[str, object] = {"type": type_name(value)}
    if (
        any_iterable
        and isinstance(value, AnyIterable)
        and not isinstance(value, (str, dict, set, *SEQUENCES))
    ):
        value = list(cast(Iterable[object], value))
    items = cast(Sequence[object], value)
    is_route = isinstance(value, SEQUENCES)
    if returns in ("steps", "cell-count"):
        count = whole_number(items)
        reply.update({} if count is None else {"count": count})
    elif returns == "cells":
        reply.update(describe_cells(items) if is_route else {})
    elif is_route or (isinstance(value, str) and all(len(name) == 1 for name in directions)):
        reply.update(describe_steps(items, directions))
    if "none" in asked and is_same(items, asked["none"]):
        reply["isNone"] = True
    if value is None:
        reply["nothing"] = True
    # `show` is slow, and thousands of routes are short.
    is_short = ("steps" in reply or "cells" in reply) and "odd" not in reply and len(items) <= SHOWN_STEPS
    reply["text"] = repr(items)[:200] if is_short else show(items)
    return reply
