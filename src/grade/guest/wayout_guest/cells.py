"""Makes cells from a solution's own Position class, whatever its constructor takes."""

import inspect
import re
import sys
from typing import Callable, Dict, List, Optional, Sequence, Tuple, cast

FIELDS = ("north", "east", "south", "west", "exit")
DIGITS = "0123456789abcdefghijklmnopqrstuv"
FLAGS = {digit: tuple(bool(bits >> bit & 1) for bit in range(5)) for bits, digit in enumerate(DIGITS)}

Maze = List[List[object]]
# It takes a row, a column and the five fields.
MakeCell = Callable[..., object]


class Position:
    """For a solution that has none."""

    def __init__(self, _row: int, _col: int, *values: bool) -> None:
        self.north, self.east, self.south, self.west, self.exit = values


def words_in(name: str) -> List[str]:
    return re.findall("[a-z]+", re.sub("([a-z])([A-Z])", r"\1 \2", name).lower())


def field_named(name: str) -> Optional[str]:
    """The field that a parameter or an attribute stands for, as in `is_exit` or `n`."""
    words = words_in(name)
    return next((field for field in FIELDS if field in words or words == [field[0]]), None)


def argument_for(parameter: inspect.Parameter) -> Optional[str]:
    """The code of the value to pass for a parameter, or None to leave it at its default."""
    field = field_named(parameter.name)
    if field or parameter.default is not parameter.empty:
        return field
    words = set(words_in(parameter.name))
    return "row" if words & {"row", "r", "y"} else "col" if words & {"col", "column", "c", "x"} else "None"


def parameters_of(own_class: type) -> List[inspect.Parameter]:
    try:
        if sys.version_info >= (3, 14):
            from annotationlib import Format

            # By default the annotations would be evaluated, and they may name things that do not exist.
            return list(inspect.signature(own_class, annotation_format=Format.STRING).parameters.values())
        return list(inspect.signature(own_class).parameters.values())
    except (TypeError, ValueError):
        return []


def arguments_for(own_class: type) -> Tuple[str, Sequence[str]]:
    """The code of the constructor's arguments, and the fields that are left to be set afterwards."""
    given: Dict[str, Optional[str]] = {}
    for parameter in parameters_of(own_class):
        if parameter.kind == parameter.VAR_KEYWORD:
            given.update({field: field for field in FIELDS if field not in given.values()})
        elif parameter.kind in (parameter.POSITIONAL_OR_KEYWORD, parameter.KEYWORD_ONLY):
            given[parameter.name] = argument_for(parameter)
    code = ", ".join(f"{name}={value}" for name, value in given.items() if value)
    return code, [field for field in FIELDS if field not in given.values()]


def takes_by_name(own_class: type, name: str) -> bool:
    try:
        cell = own_class(**{name: True})
        return all(getattr(cell, field) is (field == name) for field in FIELDS)
    except Exception:
        return False


def helper_code(constructor: str, unset: Sequence[str]) -> List[str]:
    return [
        "def cell(row, col, {}):".format(", ".join(field + "=False" for field in FIELDS)),
        "    position = " + constructor,
        *(f"    position.{field} = {field}" for field in unset),
        "    return position",
    ]


def cell_maker(own_class: object) -> Tuple[MakeCell, List[str]]:
    """A function that makes a cell, and its code if a learner needs that to build a maze in the same way."""
    if isinstance(own_class, type):
        arguments, unset = arguments_for(own_class)
        needs_no_helper = all(takes_by_name(own_class, field) for field in FIELDS)
        scope: Dict[str, object] = {"Position": own_class}
        # A named tuple of row and column may be called Position too, but it is no cell.
        if not (unset and issubclass(own_class, tuple)):
            code = helper_code(f"Position({arguments})", unset)
            exec("\n".join(code), scope)
            return cast(MakeCell, scope["cell"]), [] if needs_no_helper else code
    return Position, helper_code('type("Position", (), {})()', FIELDS)
