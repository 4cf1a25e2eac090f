"""Tests your solution in pathfinder.py, which must be in the same folder as this file.

Run it in either of these ways:

    python test_pathfinder.py
    pytest

It asks your two functions about thousands of mazes, and draws the smallest one that they get wrong.
You do not need to read or change this file. It holds the mazes, but no solver and no routes.
"""

import __future__

import ast
import contextlib
import faulthandler
import functools
import importlib
import inspect
import io
import json
import linecache
import os
import re
import reprlib
import subprocess
import sys
import tempfile
import textwrap
import threading
import time
import unittest
from collections import deque
from collections.abc import Iterable as AnyIterable
from types import FrameType, ModuleType
from typing import Callable, Dict, Iterable, List, NamedTuple, Optional, Sequence, Set, Tuple, Type, cast


class TestCanEscape(unittest.TestCase):
    def test_single_rows_and_columns(self) -> None:
        check("can_escape", "single rows and columns")

    def test_wide_and_tall_mazes(self) -> None:
        check("can_escape", "wide and tall mazes")

    def test_dead_ends(self) -> None:
        check("can_escape", "dead ends")

    def test_loops(self) -> None:
        check("can_escape", "loops")

    def test_open_rooms(self) -> None:
        check("can_escape", "open rooms")

    def test_routes_north_and_west(self) -> None:
        check("can_escape", "routes north and west")

    def test_exits_in_the_interior(self) -> None:
        check("can_escape", "exits in the interior")

    def test_several_exits(self) -> None:
        check("can_escape", "several exits")

    def test_no_exit(self) -> None:
        check("can_escape", "no exit")

    def test_walled_off_exits(self) -> None:
        check("can_escape", "walled-off exits")

    def test_some_exits_walled_off(self) -> None:
        check("can_escape", "some exits walled off")


class TestEscapeRoute(unittest.TestCase):
    def test_single_rows_and_columns(self) -> None:
        check("escape_route", "single rows and columns")

    def test_wide_and_tall_mazes(self) -> None:
        check("escape_route", "wide and tall mazes")

    def test_dead_ends(self) -> None:
        check("escape_route", "dead ends")

    def test_loops(self) -> None:
        check("escape_route", "loops")

    def test_open_rooms(self) -> None:
        check("escape_route", "open rooms")

    def test_routes_north_and_west(self) -> None:
        check("escape_route", "routes north and west")

    def test_exits_in_the_interior(self) -> None:
        check("escape_route", "exits in the interior")

    def test_several_exits(self) -> None:
        check("escape_route", "several exits")


# ------------------------------------------------------------------------------------------------------------
# From wayout's grader (cells.py):
# Builds mazes from a solution's own Position class, whatever its constructor takes.
# ------------------------------------------------------------------------------------------------------------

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


def build_maze(packed: str, make_cell: MakeCell) -> Maze:
    """See packed.ts for the format."""
    return [
        [make_cell(row, col, *FLAGS[digit]) for col, digit in enumerate(digits)]
        for row, digits in enumerate(packed.split("/"))
    ]


# ------------------------------------------------------------------------------------------------------------
# From wayout's grader (errors.py):
# Describes an error, and the line of the learner's own code that it came from, as `Stopped` in host.ts.
# ------------------------------------------------------------------------------------------------------------

Message = Dict[str, object]

KINDS = {MemoryError: "memory", RecursionError: "recursion", SystemExit: "exit", EOFError: "input"}
LIBRARIES = (os.path.dirname(__file__), os.path.dirname(os.__file__))


def line_of(file: str, number: int) -> Message:
    """An unclosed bracket is reported past the end of the file, and gets the last line."""
    linecache.checkcache(file)
    try:
        lines = linecache.getlines(file)
    except (SyntaxError, UnicodeError):
        lines = []
    if not lines:
        with open(file, encoding="utf-8-sig", errors="replace") as source:
            lines = source.readlines() or [""]
    number = max(1, min(number, len(lines)))
    return {"file": os.path.basename(file), "number": number, "text": lines[number - 1].strip()[:200]}


def is_learners(file: str, solution: str) -> bool:
    """Whether a file is the solution, or a module of the learner's beside it."""
    if file == solution:
        return True
    is_library = file.startswith(LIBRARIES) or "-packages" in file or file.endswith("run_python.py")
    return not is_library and file.startswith(os.path.dirname(solution)) and os.path.isfile(file)


def running_line(frame: Optional[FrameType], solution: str) -> Optional[Message]:
    while frame:
        if is_learners(frame.f_code.co_filename, solution):
            # The jump back to the top of a loop may belong to no line.
            return line_of(frame.f_code.co_filename, frame.f_lineno or frame.f_code.co_firstlineno)
        frame = frame.f_back
    return None


def describe_error(error: BaseException, solution: str, kind: str = "raised") -> Message:
    place, step = None, error.__traceback__
    while step:
        if step.tb_lineno and is_learners(step.tb_frame.f_code.co_filename, solution):
            place = (step.tb_frame.f_code.co_filename, step.tb_lineno)
        step = step.tb_next
    message = str(error)
    if isinstance(error, SyntaxError) and error.filename and os.path.isfile(error.filename):
        kind, message, place = "syntax", error.msg, (error.filename, error.lineno or 1)
    kind = next((name for known, name in KINDS.items() if isinstance(error, known)), kind)
    stopped: Message = {"kind": kind, "text": type(error).__name__ + (message and ": " + message[:300])}
    if place:
        stopped["line"] = line_of(*place)
    return stopped


# ------------------------------------------------------------------------------------------------------------
# From wayout's grader (source.py):
# Reads a solution as learners write it: with stray tests, unwritten functions and leftover stubs.
# ------------------------------------------------------------------------------------------------------------

TASKS = ("can_escape", "escape_route")
DEFINITIONS = (ast.FunctionDef, ast.AsyncFunctionDef, ast.ClassDef, ast.Import, ast.ImportFrom)
# Calls that wait for a person, run tests or end the program. No solution needs them in order to load.
SCRIPT_CALLS = {
    "input",
    "exit",
    "quit",
    "sys.exit",
    "sys.stdin.read",
    "sys.stdin.readline",
    "sys.stdin.readlines",
    "unittest.main",
    "unittest.TextTestRunner",
    "pytest.main",
    "doctest.testmod",
}


def names_in(node: ast.AST, use: Type[ast.expr_context]) -> Set[str]:
    return {name.id for name in ast.walk(node) if isinstance(name, ast.Name) and isinstance(name.ctx, use)}


def dotted_name(node: ast.AST) -> str:
    if isinstance(node, ast.Attribute):
        return dotted_name(node.value) + "." + node.attr
    return node.id if isinstance(node, ast.Name) else ""


def called_in(node: ast.AST) -> Set[str]:
    return {dotted_name(call.func) for call in ast.walk(node) if isinstance(call, ast.Call)}


def _testing_calls(tree: ast.Module) -> Set[str]:
    """The names whose call marks a statement as test code, including functions that make such a call."""
    names = SCRIPT_CALLS.union(TASKS)
    for node in tree.body:
        if isinstance(node, (ast.Import, ast.ImportFrom)):
            prefix = (node.module or "") + "." if isinstance(node, ast.ImportFrom) else ""
            for alias in node.names:
                full, local = prefix + alias.name, alias.asname or alias.name
                names |= {local + name[len(full) :] for name in names if (name + ".").startswith(full + ".")}
    calls = {node.name: called_in(node) for node in tree.body if isinstance(node, ast.FunctionDef)}
    while True:
        callers = {name for name, called in calls.items() if called & names}
        if callers <= names:
            return names
        names |= callers


def remove_tests(tree: ast.Module) -> List[int]:
    """Removes the top-level statements that try out the functions, and returns their line numbers."""
    testing = _testing_calls(tree)
    kept: List[ast.stmt] = []
    skipped: List[int] = []
    # The variables that a skipped statement would have set. A statement that uses one is skipped too.
    unset: Set[str] = set()
    for statement in tree.body:
        stored = names_in(statement, ast.Store)
        is_needed = (
            any(isinstance(node, DEFINITIONS) for node in ast.walk(statement))
            or not stored.isdisjoint(TASKS)
            or (isinstance(statement, ast.Assign) and isinstance(statement.value, ast.Lambda))
            or (isinstance(statement, ast.If) and "__name__" in names_in(statement.test, ast.Load))
        )
        if not is_needed and (called_in(statement) & testing or names_in(statement, ast.Load) & unset):
            skipped.append(statement.lineno)
            unset |= stored
        else:
            kept.append(statement)
            if isinstance(statement, ast.Assign):
                unset -= stored
    tree.body = kept
    return skipped


def is_filler(statement: ast.stmt) -> bool:
    """Whether a statement only holds a place: a docstring, `pass`, or the starter's own return."""
    if isinstance(statement, ast.Raise):
        return "NotImplementedError" in names_in(statement, ast.Load)
    if isinstance(statement, ast.Return):
        starters = [ast.dump(ast.parse(code, mode="eval").body) for code in ("False", "[]")]
        return statement.value is not None and ast.dump(statement.value) in starters
    is_constant = isinstance(statement, ast.Expr) and not list(ast.iter_child_nodes(statement.value))
    return is_constant or isinstance(statement, ast.Pass)


def definitions_in(tree: ast.Module) -> Dict[str, List[ast.FunctionDef]]:
    found: Dict[str, List[ast.FunctionDef]] = {}
    for node in tree.body:
        if isinstance(node, ast.FunctionDef):
            found.setdefault(node.name, []).append(node)
    return found


def is_empty(function: ast.FunctionDef) -> bool:
    return all(is_filler(statement) for statement in function.body)


def first_name(name: str) -> str:
    """Where `keep_first_definitions` keeps a function."""
    return "__first_" + name


def keep_first_definitions(tree: ast.Module) -> List[Tuple[ast.FunctionDef, ast.FunctionDef]]:
    """Saves each written function that a later one replaces, and returns the pairs of the two."""
    pairs: List[Tuple[ast.FunctionDef, ast.FunctionDef]] = []
    for name, definitions in definitions_in(tree).items():
        first = next((each for each in definitions[:-1] if not is_empty(each)), None)
        if first:
            pairs.append((first, definitions[-1]))
            tree.body.insert(tree.body.index(first) + 1, ast.parse(f"{first_name(name)} = {name}").body[0])
    return pairs


# ------------------------------------------------------------------------------------------------------------
# From wayout's grader (loader.py):
# Loads a solution as a module, without its main section or its test code.
# ------------------------------------------------------------------------------------------------------------

# Since Python 3.14 an annotation may name a class that is defined later. This lets older versions agree.
LAZY_ANNOTATIONS = __future__.annotations.compiler_flag if (3, 7) <= sys.version_info < (3, 14) else 0


def forget_modules(solution: str) -> None:
    """An interpreter that is used again must not remember the learner's modules."""
    for name, module in list(sys.modules.items()):
        if name != "__main__" and is_learners(
            getattr(module, "__dict__", {}).get("__file__") or "", solution
        ):
            del sys.modules[name]
    importlib.invalidate_caches()


class LoadedFile:
    def __init__(self, path: str) -> None:
        """Runs the file, and raises whatever that raises."""
        forget_modules(path)
        if os.path.dirname(path) not in sys.path:
            sys.path.insert(0, os.path.dirname(path))
        with open(path, "rb") as source:
            tree = ast.parse(source.read(), path)
        skipped = remove_tests(tree)
        self._redefined = keep_first_definitions(tree)
        # Any name but "__main__" leaves out the main section. Dataclasses look the module up by its name.
        name = os.path.splitext(os.path.basename(path))[0]
        module = ModuleType("solution" if name in sys.modules else name)
        module.__file__ = path
        sys.modules[module.__name__] = module
        self.names: Dict[str, object] = vars(module)
        exec(compile(tree, path, "exec", LAZY_ANNOTATIONS, dont_inherit=True), self.names)
        self.make_cell, helper = cell_maker(self.names.get("Position"))
        definitions = definitions_in(tree)
        self.summary: Message = {
            "kind": "loaded",
            "names": {task: task for task in TASKS if callable(self.names.get(task))},
            "empty": [task for task in TASKS if task in definitions and self._is_stub(definitions[task])],
            "skipped": skipped,
            "redefined": [
                {"name": first.name, "first": line_of(path, first.lineno), "last": line_of(path, last.lineno)}
                for first, last in self._redefined
            ],
            "helper": helper,
        }

    def _is_stub(self, definitions: Iterable[ast.FunctionDef]) -> bool:
        """An assignment or an import further down may have replaced the stub with a real function."""
        last = list(definitions)[-1]
        code = getattr(self.names.get(last.name), "__code__", None)
        return is_empty(last) and getattr(code, "co_firstlineno", None) == last.lineno

    def swap_definitions(self) -> None:
        """Puts each function's first definition in the place of its last, or back again."""
        for first, _ in self._redefined:
            name, saved = first.name, first_name(first.name)
            self.names[name], self.names[saved] = self.names[saved], self.names[name]


# ------------------------------------------------------------------------------------------------------------
# From wayout's grader (prints.py):
# Collects what a solution prints, without letting a flood fill the memory.
# ------------------------------------------------------------------------------------------------------------

KEPT_BYTES = 16384


class Sink(io.RawIOBase):
    def __init__(self) -> None:
        self.kept = b""
        self.length = 0

    def writable(self) -> bool:
        return True

    def write(self, data: object) -> int:
        chunk = cast(memoryview, data)
        self.kept += bytes(chunk[: KEPT_BYTES - len(self.kept)])
        self.length += len(chunk)
        return len(chunk)

    def fileno(self) -> int:
        return 1

    def close(self) -> None:
        """Stays open, for the next call's prints."""


class Prints:
    def __init__(self) -> None:
        self._sink = Sink()
        self._stream = io.TextIOWrapper(io.BufferedWriter(self._sink), "utf-8", "backslashreplace", "\n")

    def capture(self) -> None:
        sys.stdout = sys.stderr = self._stream

    def take(self) -> Optional[Dict[str, object]]:
        """What has been printed since the last time, as `Printed` in host.ts."""
        # The solution may have taken the stream apart, or been stopped in the middle of a print.
        with contextlib.suppress(ValueError, RuntimeError):
            self._stream.flush()
        sink = self._sink
        if not sink.length:
            return None
        text = sink.kept.decode("utf-8", "replace")
        length = len(text) + sink.length - len(sink.kept)
        sink.kept, sink.length = b"", 0
        return {"text": text, "length": length}


# ------------------------------------------------------------------------------------------------------------
# From wayout's grader (values.py):
# Describes what a solution returned, as `Returned` in host.ts.
# ------------------------------------------------------------------------------------------------------------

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
    steps = cast(List[object], value)
    initials: List[str] = []
    for step in steps:
        if not (isinstance(step, str) and step in INITIALS):
            return {"text": show(steps), "type": name, "steps": "".join(initials), "odd": show(step)}
        initials.append(INITIALS[step])
    # `show` is slow, and thousands of routes are short.
    text = repr(steps)[:200] if len(steps) <= SHOWN_STEPS else show(steps)
    return {"text": text, "type": name, "steps": "".join(initials)}


# ------------------------------------------------------------------------------------------------------------
# From wayout's grader (watch.py):
# Records which fields of which cells a solution reads.
# ------------------------------------------------------------------------------------------------------------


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


# ------------------------------------------------------------------------------------------------------------
# From wayout's grader (guest.py):
# Loads a solution and calls its functions for the grader. host.ts describes the messages.
# ------------------------------------------------------------------------------------------------------------

# A batch is cut short after this long, so that the host hears from the guest often.
BATCH_SECONDS = 0.25
NEEDS_RELOAD = ("timeout", "memory", "exit")
DEFAULT_RECURSION_LIMIT = 1000
# A route may pass through all 300 cells of a maze, and a right recursion may use several frames for each.
MOST_CELLS, FRAMES_PER_CELL = 300, 6


class TimeUp(BaseException):
    """Stops a call that has used up its time."""


class Turn:
    """The time that loading, or one call, has to run in."""

    def __init__(self, started: float, seconds: float, earlier: List[Message]) -> None:
        self.started = started
        self.seconds = seconds
        self.earlier = earlier
        self.earlier_count = len(earlier)
        self.timeout: Optional[Message] = None


class Guest:
    """A guest cannot interrupt a call by itself. Its host calls `check_time` or `give_up` for that."""

    def __init__(self, path: str, clock: Callable[[], float] = time.process_time) -> None:
        self.path = path
        self.clock = clock
        self.turn: Optional[Turn] = None
        self._prints = Prints()
        self._file: Optional[LoadedFile] = None

    def load(self, seconds: float) -> str:
        """Loads the file afresh. Returns the JSON of `Loaded` or `Stopped`."""
        sys.setrecursionlimit(DEFAULT_RECURSION_LIMIT)
        sys.argv = [self.path]
        sys.stdin = io.StringIO()
        self._prints.capture()

        def run() -> Message:
            self._file = LoadedFile(self.path)
            return self._file.summary

        return json.dumps(self._take_turn(Turn(self.clock(), seconds, []), run))

    def call(self, request: str) -> str:
        """Takes the JSON of a `Batch`, and returns the JSON of a list of replies."""
        batch = cast(Message, json.loads(request))
        file, seconds = cast(LoadedFile, self._file), cast(float, batch["seconds"])
        replies: List[Message] = []
        if batch.get("firstDefinitions"):
            file.swap_definitions()
        began = now = self.clock()
        for call in cast(List[Message], batch["calls"]):
            reply = self._take_turn(Turn(now, seconds, replies), self._answer, file, batch, call)
            started, now = now, self.clock()
            reply["ms"] = round(1000 * (now - started), 2)
            replies.append(reply)
            if reply["kind"] in NEEDS_RELOAD or now - began > BATCH_SECONDS:
                break
        if batch.get("firstDefinitions"):
            file.swap_definitions()
        return json.dumps(replies)

    def is_late(self, turn: Turn) -> bool:
        return self.clock() - turn.started > turn.seconds

    def check_time(self, _signal: object = None, frame: Optional[FrameType] = None) -> None:
        """Raises TimeUp if the running call is late. It can serve as the handler of a signal."""
        turn = self.turn
        if turn and self.is_late(turn):
            line = running_line(frame, self.path)
            # Noted here, because a bare `except` in the solution would swallow the error.
            turn.timeout = turn.timeout or {"kind": "timeout", **({"line": line} if line else {})}
            if line:
                raise TimeUp

    def give_up(self, turn: Turn, frame: Optional[FrameType]) -> List[Message]:
        """The replies up to a late call, for a host that watches from another thread."""
        details = {"line": running_line(frame, self.path), "printed": self._prints.take()}
        timeout: Message = {"kind": "timeout", **{key: value for key, value in details.items() if value}}
        return [*turn.earlier[: turn.earlier_count], timeout]

    def _take_turn(self, turn: Turn, work: Callable[..., Message], *arguments: object) -> Message:
        self.turn = turn
        try:
            reply = work(*arguments)
        except BaseException as error:
            self.turn = None
            reply = self.describe(error)
        self.turn = None
        reply = turn.timeout or reply
        printed = self._prints.take()
        if printed:
            reply["printed"] = printed
        return reply

    def run(self, function: Callable[[Maze], object], maze: Maze) -> object:
        """The call itself. A host may override this to record it."""
        return function(maze)

    def describe(self, error: BaseException) -> Message:
        return describe_error(error, self.path)

    def _answer(self, file: LoadedFile, batch: Message, call: Message) -> Message:
        task = cast(str, call["task"])
        try:
            maze = build_maze(cast(str, call["maze"]), file.make_cell)
        except Exception as error:
            return describe_error(error, self.path, "position")
        cells = len(maze) * len(maze[0])
        limit = sys.getrecursionlimit()
        needs_room = cells <= MOST_CELLS and cells * FRAMES_PER_CELL > limit
        if needs_room:
            sys.setrecursionlimit(cells * FRAMES_PER_CELL)
        # The same maze must get the same answer, or a failure could not be repeated.
        seed = getattr(sys.modules["random"], "seed", None) if "random" in sys.modules else None
        if seed:
            seed(0)
        watch = Watch(maze) if batch.get("watch") else None
        try:
            if batch.get("afterCanEscape"):
                cast(Callable[[Maze], object], file.names["can_escape"])(maze)
            value = self.run(cast(Callable[[Maze], object], file.names[task]), maze)
            is_route = task == "escape_route"
            reply = (
                describe_route(value, bool(batch.get("anyIterable"))) if is_route else describe_truth(value)
            )
        finally:
            reads = watch and watch.end()
            if needs_room and sys.getrecursionlimit() == cells * FRAMES_PER_CELL:
                sys.setrecursionlimit(limit)
        reply["kind"] = "returned"
        if reads:
            reply["reads"] = reads
        return reply


# ------------------------------------------------------------------------------------------------------------
# Deciding whether an answer is right.
# ------------------------------------------------------------------------------------------------------------

Cell = Tuple[int, int]

# Replies give each step by its first letter.
MOVES = {"n": ("north", -1, 0), "e": ("east", 0, 1), "s": ("south", 1, 0), "w": ("west", 0, -1)}


def has_field(rows: List[str], cell: Cell, field: str) -> bool:
    return FLAGS[rows[cell[0]][cell[1]]][FIELDS.index(field)]


def cells_walked(rows: List[str], steps: str) -> List[Cell]:
    """The cells that your route visits, until it ends or meets a wall."""
    cells = [(0, 0)]
    for step in steps:
        direction, down, right = MOVES[step]
        if not has_field(rows, cells[-1], direction):
            break
        cells.append((cells[-1][0] + down, cells[-1][1] + right))
    return cells


def mistake_in(function: str, maze: str, has_way_out: bool, reply: Message) -> Optional[str]:
    """What is wrong with a value that was returned, or None if it is right."""
    if function == "can_escape":
        if "truth" not in reply:
            return "It must return True or False."
        if reply["truth"] == has_way_out:
            return None
        return "But an exit can be reached." if has_way_out else "But no exit can be reached."
    if "steps" not in reply:
        return "It must return a list of directions."
    if "odd" in reply:
        return f"{reply['odd']} is not one of 'north', 'east', 'south' and 'west'."
    rows, steps = maze.split("/"), cast(str, reply["steps"])
    cells = cells_walked(rows, steps)
    row, col = cells[-1]
    if len(cells) <= len(steps):
        return f"Step {len(cells)} goes {MOVES[steps[len(cells) - 1]][0]} from ({row},{col}), into a wall."
    if not has_field(rows, (row, col), "exit"):
        return f"The route ends at ({row},{col}), which is not an exit."
    return None


# ------------------------------------------------------------------------------------------------------------
# Calling your functions in a second process, which can be stopped if they never finish.
# ------------------------------------------------------------------------------------------------------------

# The limits count processor time, so a busy computer fails nobody.
SECONDS_FOR_A_CALL, SECONDS_TO_LOAD = 1, 8
# This one is by the clock, for a call that waits for something, or that nothing else can interrupt.
SECONDS_STUCK = 15
MEMORY_LIMIT = 2**30

# A function's name, a maze, and whether that maze has a way out.
Question = Tuple[str, str, bool]


class Failure(NamedTuple):
    function: str
    maze: str
    has_way_out: bool
    reply: Message


def ask_in_new_process(solution: str, tests: List[List[Question]]) -> Tuple[Message, List[Optional[Failure]]]:
    """The result of loading the solution, and the first failure, if any, of each test that was run."""
    if not os.path.isfile(solution):
        return {"kind": "missing", "text": os.path.dirname(solution)}, []
    with tempfile.TemporaryDirectory() as folder:
        questions, log = os.path.join(folder, "questions"), os.path.join(folder, "log")
        with open(questions, "w") as file:
            json.dump(tests, file)
        subprocess.run(
            [sys.executable, "-B", os.path.abspath(__file__), "--answer", solution, questions, log],
            cwd=os.path.dirname(solution),
            # With a fixed seed, a set of strings has the same order on every run.
            env={**os.environ, "PYTHONHASHSEED": "0"},
            stdin=subprocess.DEVNULL,
            stdout=subprocess.DEVNULL,
            stderr=subprocess.DEVNULL,
        )
        with open(log, "a+") as file:
            file.seek(0)
            entries = [json.loads(line) for line in file if line.endswith("\n")]
    # A later entry about a test replaces an earlier one. Loading counts as test -1.
    latest: Dict[int, Tuple[int, Message]] = {test: (question, reply) for test, question, reply in entries}
    _, loaded = latest.pop(-1, (0, {"kind": "crash"}))
    return loaded, [
        Failure(*tests[test][at], reply) if reply else None for test, (at, reply) in latest.items()
    ]


def answer_questions(solution: str, questions: str, log_path: str) -> None:
    """What the second process does. It ends the process."""
    with open(questions) as file:
        tests: List[List[Question]] = json.load(file)
    log = os.open(log_path, os.O_WRONLY | os.O_CREAT | os.O_APPEND)
    place = [-1, 0]

    def record(reply: Optional[Message]) -> None:
        os.write(log, json.dumps([*place, reply]).encode() + b"\n")

    guest = start_guest(solution, record)
    loaded = json.loads(guest.load(SECONDS_TO_LOAD))
    record(loaded)
    for place[0], test in enumerate(tests if loaded["kind"] == "loaded" else []):
        for place[1], (function, maze, has_way_out) in enumerate(test):
            if function not in loaded["names"] or function in loaded["empty"]:
                record({"kind": "unwritten" if function in loaded["names"] else "undefined"})
                break
            record({"kind": "crash"})  # This entry stands if the call never comes back.
            request = {"calls": [{"task": function, "maze": maze}], "seconds": SECONDS_FOR_A_CALL}
            (reply,) = json.loads(guest.call(json.dumps(request)))
            if reply["kind"] != "returned" or mistake_in(function, maze, has_way_out, reply):
                record(reply)
                if reply["kind"] == "memory":
                    os._exit(1)
                break
        else:
            record(None)
    os._exit(0)


def start_guest(solution: str, record: Callable[[Message], None]) -> Guest:
    """A guest calls the solution's functions. This puts it under the limits on time and memory."""
    if sys.platform != "win32":
        import resource

        with contextlib.suppress(ValueError, OSError):
            resource.setrlimit(resource.RLIMIT_AS, (MEMORY_LIMIT, MEMORY_LIMIT))
    real_sleep, slept = time.sleep, [0.0]

    def count_sleep(seconds: float) -> None:
        """A pause in your code counts against the limit, but thousands of mazes do not wait for it."""
        if sys._getframe(1).f_code.co_filename == solution:
            slept[0] += seconds
        else:
            real_sleep(seconds)

    time.sleep = count_sleep
    guest = Guest(solution, lambda: time.process_time() + slept[0])
    main_thread = threading.get_ident()

    def watch() -> None:
        watched, since = None, 0.0
        while True:
            # This timer ends the process if one long operation keeps this thread from coming round again.
            faulthandler.dump_traceback_later(SECONDS_STUCK, file=2, exit=True)
            real_sleep(0.05)
            turn = guest.turn
            if turn is not watched:
                watched, since = turn, time.monotonic()
            if turn and (guest.is_late(turn) or time.monotonic() - since > SECONDS_STUCK):
                record(guest.give_up(turn, sys._current_frames()[main_thread])[-1])
                os._exit(1)

    threading.Thread(target=watch, daemon=True).start()
    return guest


# ------------------------------------------------------------------------------------------------------------
# Putting a failure into words and a drawing.
# ------------------------------------------------------------------------------------------------------------

PRINTED_LINES = 10
# A larger maze is too long to write out as Positions.
WRITTEN_OUT_CELLS = 16

WHAT_HAPPENED = {
    "syntax": "has a syntax error.",
    "timeout": "did not finish in time, and was stopped. Is it going round in a circle?",
    "memory": "ran out of memory. Is it going round in a circle?",
    "recursion": "kept calling itself until Python stopped it. Is it going round in a circle?",
    "input": "waited for input. Keep input() in your main section.",
    "exit": "ended the whole program. Use return instead.",
    "position": "could not be called, because your Position class raised an error.",
    "crash": "never came back: it made Python stop, or was stuck in one long operation.",
}


def draw_maze(rows: List[str], walked: List[Cell]) -> str:
    lines = ["+---" * len(rows[0]) + "+"]
    for row, digits in enumerate(rows):
        middle, bottom = "|", "+"
        for col in range(len(digits)):
            cell = (row, col)
            label = "S" if cell == (0, 0) else "E" if has_field(rows, cell, "exit") else " "
            if cell in walked and label == " ":
                label = "."
            middle += f" {label} " + (" " if has_field(rows, cell, "east") else "|")
            bottom += "   +" if has_field(rows, cell, "south") else "---+"
        lines += [middle, bottom]
    return "\n".join(lines)


def code_to_repeat(failure: Failure, loaded: Message) -> str:
    rows = failure.maze.split("/")
    if loaded["helper"] or len(rows) * len(rows[0]) > WRITTEN_OUT_CELLS:
        position = "None" if 'type("Position"' in str(loaded["helper"]) else "Position"
        lines = ["from test_pathfinder import maze_from", f'maze = maze_from("{failure.maze}", {position})']
    else:
        lines = ["maze = ["]
        for row, digits in enumerate(rows):
            fields = [[f for f in FIELDS if has_field(rows, (row, col), f)] for col in range(len(digits))]
            cells = ("Position({})".format(", ".join(name + "=True" for name in each)) for each in fields)
            lines.append("    [{}],".format(", ".join(cells)))
        lines.append("]")
    return "\n".join([*lines, f"print({failure.function}(maze))"])


def quoted_block(text: str) -> str:
    """Indents text, and replaces the characters that a terminal would take as commands."""
    return textwrap.indent(re.sub(r"[\x00-\x08\x0b-\x1f\x7f-\x9f]", "?", text), "    ")


def details_of(reply: Message) -> List[str]:
    blocks: List[str] = []
    if reply["kind"] != "returned" and "text" in reply:
        blocks.append(quoted_block(str(reply["text"])))
    if "line" in reply:
        line = cast(Message, reply["line"])
        blocks.append(f"{line['file']}, line {line['number']}:\n{quoted_block(str(line['text']))}")
    if "printed" in reply:
        lines = str(cast(Message, reply["printed"])["text"]).splitlines()[:PRINTED_LINES]
        blocks.append("Its prints began with:\n" + quoted_block("\n".join(line[:160] for line in lines)))
    return blocks


def explain_load_failure(reply: Message) -> str:
    if reply["kind"] == "missing":
        return f"There is no pathfinder.py in {reply['text']}. Put it in the same folder as this file."
    if reply["kind"] == "encoding":
        return "Python cannot read pathfinder.py. Save it again, and choose UTF-8 as the encoding."
    happened = WHAT_HAPPENED.get(str(reply["kind"]), "raised an error before either function was called.")
    return "\n\n".join([f"pathfinder.py {happened}", *details_of(reply)])


def explain_failure(solution: str, loaded: Message, failure: Failure) -> str:
    function, maze, has_way_out, reply = failure
    if reply["kind"] == "undefined":
        return f"pathfinder.py has no function called {function}. Check its spelling and its indentation."
    twice = [
        "{} is defined on line {} and again on line {}. Python uses only the last one.".format(
            each["name"], cast(Message, each["first"])["number"], cast(Message, each["last"])["number"]
        )
        for each in cast(List[Message], loaded["redefined"])
    ]
    if reply["kind"] == "unwritten":
        return "\n\n".join(twice or [f"{function} is not written yet."])

    rows = maze.split("/")
    walked = cells_walked(rows, str(reply.get("steps", "")))
    legend = "S is the start and E an exit." + (" The dots are your route." if len(walked) > 1 else "")
    if reply["kind"] == "returned":
        happened = f"returned {reply['text']}. {mistake_in(function, maze, has_way_out, reply)}"
    else:
        happened = WHAT_HAPPENED.get(str(reply["kind"]), "raised an error.")
    blocks = [
        f"{function} fails on this maze. {legend}",
        quoted_block(draw_maze(rows, walked)),
        textwrap.fill(f"It {happened}", 80),
        *details_of(reply),
        *twice,
    ]
    if reply["kind"] in ("returned", "raised") and passes_alone(solution, failure):
        blocks.append(
            "It gets this maze right when that is the only call, so it may be remembering\n"
            "something from an earlier call. Look for a global variable, or a default\n"
            "argument such as seen=[]."
        )
    else:
        code = quoted_block(code_to_repeat(failure, loaded))
        blocks.append(f"To see it yourself, paste this into your main section:\n\n{code}")
    return "\n\n".join(blocks)


def passes_alone(solution: str, failure: Failure) -> bool:
    question = (failure.function, failure.maze, failure.has_way_out)
    return ask_in_new_process(solution, [[question]])[1] == [None]


# ------------------------------------------------------------------------------------------------------------
# Running the tests.
# ------------------------------------------------------------------------------------------------------------

SOLUTION_FILE = os.path.join(os.path.dirname(os.path.abspath(__file__)), "pathfinder.py")


def check(function: str, group: str) -> None:
    """One test: a group of mazes, asked of one function."""
    __tracebackhide__ = True  # pytest then shows the message without this function's code.
    loaded, results = run_all_tests()
    if loaded["kind"] != "loaded":
        raise AssertionError(explain_load_failure(loaded))
    if (function, group) not in results:
        raise unittest.SkipTest("An earlier test had to be stopped. Fix that one first.")
    failure = results[function, group]
    if failure:
        raise AssertionError(explain_failure(SOLUTION_FILE, loaded, failure))


def questions_for(function: str, group: str) -> List[Question]:
    # See MAZES for the marks.
    marks = "+" if function == "escape_route" else "+?-"
    return [(function, word[1:], word[0] != "-") for word in MAZES[group].split() if word[0] in marks]


@functools.lru_cache(maxsize=None)
def run_all_tests() -> Tuple[Message, Dict[Tuple[str, str], Optional[Failure]]]:
    """They all run in one go, because a function must still work after it has been called before."""
    loaded, failures = ask_in_new_process(SOLUTION_FILE, [questions_for(*test) for test in TESTS])
    return loaded, dict(zip(TESTS, failures))


def maze_from(text: str, position_class: type) -> Maze:
    """Builds a maze from the short form that this file keeps it in, for use in your own main section."""
    return build_maze(text, cell_maker(position_class)[0])


def report() -> Tuple[str, bool]:
    """What `python test_pathfinder.py` prints, and whether every test passed."""
    loaded, results = run_all_tests()
    if loaded["kind"] != "loaded":
        return explain_load_failure(loaded), False

    def verdict(test: Tuple[str, str]) -> str:
        if test not in results:
            return "not run" if test in TESTS else "-"
        return "FAIL" if results[test] else "pass"

    rows = [("", "can_escape", "escape_route")]
    rows += [(group, verdict(("can_escape", group)), verdict(("escape_route", group))) for group in MAZES]
    blocks = ["\n".join("{:27}{:13}{}".format(*row) for row in rows)]
    failures = [failure for failure in results.values() if failure]
    if failures:
        smallest = min(failures, key=lambda failure: len(failure.maze.replace("/", "")))
        blocks.append(explain_failure(SOLUTION_FILE, loaded, smallest))
    passed = len(results) - len(failures)
    count = "all" if passed == len(TESTS) else f"{passed} of"
    blocks.append(f"pathfinder.py passes {count} {len(TESTS)} tests.")
    return "\n\n".join(blocks), passed == len(TESTS)


def main() -> None:
    if sys.argv[1:2] == ["--answer"]:
        answer_questions(*sys.argv[2:])
    text, has_passed = report()
    # A Windows terminal may not have every character that a solution printed.
    encoding = sys.stdout.encoding or "ascii"
    print(text.encode(encoding, "backslashreplace").decode(encoding))
    sys.exit(0 if has_passed else 1)


# ------------------------------------------------------------------------------------------------------------
# The mazes.
# ------------------------------------------------------------------------------------------------------------

TESTS = [
    ("can_escape", "single rows and columns"),
    ("can_escape", "wide and tall mazes"),
    ("can_escape", "dead ends"),
    ("can_escape", "loops"),
    ("can_escape", "open rooms"),
    ("can_escape", "routes north and west"),
    ("can_escape", "exits in the interior"),
    ("can_escape", "several exits"),
    ("can_escape", "no exit"),
    ("can_escape", "walled-off exits"),
    ("can_escape", "some exits walled off"),
    ("escape_route", "single rows and columns"),
    ("escape_route", "wide and tall mazes"),
    ("escape_route", "dead ends"),
    ("escape_route", "loops"),
    ("escape_route", "open rooms"),
    ("escape_route", "routes north and west"),
    ("escape_route", "exits in the interior"),
    ("escape_route", "several exits"),
]

# Each word is a maze. It begins with "+" if every exit can be reached, "?" if only some can, and "-" if none
# can. Then come its rows, with "/" between them, and a digit in base 32 for each cell: the sum of
# 1 for north, 2 for east, 4 for south, 8 for west and 16 for exit.
MAZES = {
    "single rows and columns": """
+2o +4/h +2ao +4/5/h +2qaaaa8 +4/5/5/5/5/5/h +2aaaaaaaaaao +4/5/5/5/5/5/5/5/5/5/5/h
""",
    "wide and tall mazes": """
+2ac/2ap +44/3d/2p +42aaec6c4/3aaa9393p +2c/69/3c/69/3c/69/54/55/3p
+2c6aaac6aac6aac/453c4697ac39685/796953c3856c7a9/3a92babaa913bao
+46c4/3955/6c3d/5169/7a94/52e9/3c3c/43c5/7855/7a95/3ac5/6c3d/5169/7c3c/13ap
+2c2eaac2eac6ec2aeac4/43q9683c5451556c5455/3aaabaab93ba939393b9
+2ac/4m9/554/795/3c5/695/56d/555/395/685/7c5/539/56c/551/53c/56d/555/395/6a9/3a8
""",
    "dead ends": """
+44/3p +6o4/7ad/381 +444/jfd/291 +4444/5795/7ra9/3aa8 +42c42c/52d52d/56p7c5/7be915/16fead/291381
+444442e8k/3ff952fa9/415452fac/3c7b92fc1/2bd2e8538/2afefafec/6ad112d15/52d2eaf85/1292b8381
+42eac2c6aaa844/7ad6fabfeeaabd/12d112e957a841/6ad2ea92d7a878/169416ee97aeb8/412bc117852fac/7as47eafc783c1/12fbd14557c414/4296f83d115785/3c697847c43fad/6b92d6f97d2d2d/7c2ad578152bc5/17e8517c43e815/2912929392b829
""",
    "loops": """
+6ac/3at/2a9 +42ec/3afd/2qb9 +6aec/3ed5/453d/jba9 +2c2ec/6bc7d/7edl5/53bbd/3aaa9
+6eac4/3febd/6dh69/7bc54/7c57d/393b9 +6eaeaec/53ebabd/3c546ed/6d3bfbd/53ecned/7c53955/3b92ab9
""",
    "open rooms": """
+6c/3p +6ec/7fd/3bp +6ec/7fd/7fd/3bp +6eec/7fft/3bb9 +6eec/7ffd/nffd/3bb9
+6eeeeeeeeeeeeeeec/7fffffffffffffffd/7fffffffffffffffd/7fffffffffffffffd/7fffffffffffffffd/7fffffffffffffffd/7fffffffffffffffd/7fffffffffffffffd/7fffffffffffffffd/7fffffffffffffffd/7fffffffffffffffd/7fffffffffffffffd/7fffffffffffffffd/7fffffffffffffffd/7fffffffffffffffd/7fffffffffffffffd/3bbbbbbbbbbbbbbbp
""",
    "routes north and west": """
+46c/395/ia9 +2aac/6as5/3839 +2c2c/69m9/3c3c/2ba9 +446aac/5796ad/516945/3a9695/46abs5/3ba839
+2c2ea86c/45696a95/793ab86d/56aac695/396c5569/6c553954/5397c4jd/54693969/393aaab8
+42ac6aaeaaeac/56c796c16a969/3955693c56c54/6c513ac55553d/553ac6953952d/53c439456c3c5/5453ac7955695/53bac53a93969/7c2ebb86aaa94/53c16c692eqad/543c5556a9469/57c3953946d3c/393a83aab93a9
""",
    "exits in the interior": """
+2c4/4jd/3a9 +6ec/7vd/3b9 +6eec/7ffd/7ffd/7fvd/3bb9 +42ee8/3c53c/4l385/53aad/3aaa9
+2aaaac2ac/6c6ac56ad/539453969/52ed56c54/3c155553d/43ad397c5/7ao52c555/56c3c5515/393ab93a9
""",
    "several exits": """
+2qao +44/jp +46c/395/2qp +42s/3qd/iq9 +2c68/693c/52ed/3a95/2qap +42aeec/3as555/6c5155/1l3ap5/6baao5/3aaaa9
+46ac6aac4/53c396855/3c7c2fa95/4553c3aad/55385mc4l/l3ac55395/7a8557aq9/3aab93aa8
""",
    "no exit": """
-28 -6c/39 -42c/3ad/2a9 -46eeac/393945/6c6afd/13b839
-4686aaea8/53ad6a96c/3ac53aebd/6c7fec3c5/579153ed5/792e96955/3aa943c55/46eed6915/39393baa9
""",
    "walled-off exits": """
-0g -0/g -04/2p -46c/515/38h -06c/mt5/13p -6ec/7f9/39g -6eec/7ffd/7ff9/3b9g
-2c46aac/45556a9/553d56c/5141395/3abaaap -46eec4/553d55/55693d/1jfc6d/2ed39l/2bbaap
-2aac6aaac/6ac392ec5/3c56ec515/693953d69/386a96954/6e92ab855/516aaa815/7a92eaaad/3aaa92aap
""",
    "some exits walled off": """
?468/3pg ?2ec/g3p ?6qec/7855/7ed1/139g ?6aac/7869/7ad4/1g3p ?2aee8/46fbc/797at/5g169/1g29g
?446aec/7d547d/7ffbd5/5nd295/3d3ae9/2baa9g ?2aeaac/2e96ed/g7c539/6ffbe8/53d2fc/3ababp
""",
}


if __name__ == "__main__":
    main()
