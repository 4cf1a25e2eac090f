"""Describes what a solution returned."""

import reprlib
from collections import deque
from collections.abc import Iterable as AnyIterable
from typing import Dict, Iterable, List, cast

INITIALS = {"north": "n", "east": "e", "south": "s", "west": "w"}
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


def describe_route(value: object, any_iterable: bool) -> Dict[str, object]:
    name = type_name(value)
    if not isinstance(value, (list, tuple, deque)):
        if not any_iterable or not isinstance(value, AnyIterable) or isinstance(value, (str, dict, set)):
            return {"text": show(value), "type": name, "nothing": value is None}
        value = list(cast(Iterable[object], value))
    steps = cast("List[object]", value)
    initials: List[str] = []
    for step in steps:
        if not (isinstance(step, str) and step in INITIALS):
            return {"text": show(steps), "type": name, "steps": "".join(initials), "odd": show(step)}
        initials.append(INITIALS[step])
    # `show` is slow, and thousands of routes are short.
    text = repr(steps)[:200] if len(steps) <= SHOWN_STEPS else show(steps)
    return {"text": text, "type": name, "steps": "".join(initials)}
