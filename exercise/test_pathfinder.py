"""Tests your solution in pathfinder.py, which must be in the same folder as this file.

Run it in either of these ways:

    python test_pathfinder.py
    pytest

It asks your two functions about thousands of mazes, and draws the smallest one that they get wrong.
You do not need to read or change this file. It holds the mazes, but no solver and no routes.
"""

import __future__

import _thread
import ast
import builtins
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
import shutil
import subprocess
import sys
import tempfile
import textwrap
import time
import unittest
import warnings
from collections import deque
from collections.abc import Iterable as AnyIterable
from types import FrameType, ModuleType
from typing import IO, Callable, Dict, Iterable, List, NamedTuple, Optional, Sequence, Set, Tuple, Type, cast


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
    """Rows have "/" between them. A cell is a digit in base 32, with a bit for each of its fields."""
    return [
        [make_cell(row, col, *FLAGS[digit]) for col, digit in enumerate(digits)]
        for row, digits in enumerate(packed.split("/"))
    ]


# ------------------------------------------------------------------------------------------------------------
# From wayout's grader (errors.py):
# Describes an error, and the line of the learner's own code that it came from.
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


def ways_to_call(tree: ast.Module, wanted: Iterable[str]) -> Set[str]:
    """These names, the names that they are imported under, and the functions that call any of them."""
    names = set(wanted)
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


def globals_read(tree: ast.Module) -> Set[str]:
    """The variables that some function reads without setting them itself."""
    names: Set[str] = set()
    for function in ast.walk(tree):
        if isinstance(function, ast.FunctionDef):
            parameters = {node.arg for node in ast.walk(function) if isinstance(node, ast.arg)}
            names |= names_in(function, ast.Load) - names_in(function, ast.Store) - parameters
    return names


def ignoring_errors(statement: ast.stmt) -> ast.stmt:
    guard = cast(ast.Try, ast.parse("try: pass\nexcept BaseException: pass").body[0])
    guard.body = [statement]
    return guard


def remove_tests(tree: ast.Module) -> List[int]:
    """Removes the top-level statements that try out the functions, and returns their line numbers."""
    testing, scripting = ways_to_call(tree, TASKS), ways_to_call(tree, SCRIPT_CALLS)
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
        is_test = called_in(statement) & testing or names_in(statement, ast.Load) & unset
        is_script = called_in(statement) & scripting
        if not is_needed and not is_test and is_script and stored & globals_read(tree):
            # It sets something that the functions use, as in DEBUG = input("Debug? ") == "y".
            kept.append(ignoring_errors(statement))
        elif not is_needed and (is_test or is_script):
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
real_print = builtins.print


class Sink(io.RawIOBase):
    def __init__(self, on_full: Callable[[], None]) -> None:
        self._on_full = on_full
        self.kept = b""
        self.length = 0

    def writable(self) -> bool:
        return True

    def write(self, data: object) -> int:
        chunk = cast(memoryview, data)
        self.kept += bytes(chunk[: KEPT_BYTES - len(self.kept)])
        self.length += len(chunk)
        if self.length > KEPT_BYTES:
            self._on_full()
        return len(chunk)

    def fileno(self) -> int:
        return 1

    def close(self) -> None:
        """Stays open, for the next call's prints."""


class Prints:
    def __init__(self) -> None:
        self._sink = Sink(self._skip_prints)
        self._stream = io.TextIOWrapper(io.BufferedWriter(self._sink), "utf-8", "backslashreplace", "\n")

    def capture(self) -> None:
        sys.stdout = sys.stderr = self._stream

    def take(self) -> Optional[Dict[str, object]]:
        """What has been printed since the last time: its beginning, and its length."""
        # The solution may have taken the stream apart, or been stopped in the middle of a print.
        with contextlib.suppress(ValueError, RuntimeError):
            self._stream.flush()
        if builtins.print == self._print_elsewhere:
            builtins.print = real_print
        sink = self._sink
        if not sink.length:
            return None
        text = sink.kept.decode("utf-8", "replace")
        length = len(text) + sink.length - len(sink.kept)
        sink.kept, sink.length = b"", 0
        return {"text": text, "length": length}

    def _skip_prints(self) -> None:
        """No more is kept, and turning long lists into text can take most of a solution's time."""
        if builtins.print is real_print:
            builtins.print = self._print_elsewhere

    def _print_elsewhere(
        self,
        *values: object,
        sep: Optional[str] = " ",
        end: Optional[str] = "\n",
        file: Optional[IO[str]] = None,
        flush: bool = False,
    ) -> None:
        """Stands in for `print` until the call ends. It still prints to a file of the solution's own."""
        if (file or sys.stdout) is not self._stream or self._sink.length <= KEPT_BYTES:
            real_print(*values, sep=sep, end=end, file=file, flush=flush)


# ------------------------------------------------------------------------------------------------------------
# From wayout's grader (values.py):
# Describes what a solution returned.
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
    steps = cast("List[object]", value)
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
# Loads a solution and calls its functions for the grader. Requests and replies are JSON.
# ------------------------------------------------------------------------------------------------------------

Function = Callable[[Maze], object]

# A batch is cut short after this long, so that the host hears from the guest often.
BATCH_SECONDS = 0.25
NEEDS_RELOAD = ("timeout", "memory", "exit")
DEFAULT_RECURSION_LIMIT = 1000
# A route may pass through all 300 cells of a maze, and a right recursion may use several frames for each.
MOST_CELLS, FRAMES_PER_CELL = 300, 6
real_sleep = time.sleep


def is_alone() -> bool:
    """Whether the solution has started no thread."""
    return "threading" not in sys.modules or sys.modules["threading"].active_count() == 1


class TimeUp(BaseException):
    """Stops a call that has used up its time."""


class Turn:
    """The time that loading, or one call, has to run in."""

    def __init__(self, started: float, seconds: float, earlier: List[Message]) -> None:
        self.started = started
        self.seconds = seconds
        self.earlier = earlier
        self.earlier_count = len(earlier)
        self.paused = 0.0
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
        """Loads the file afresh. Returns, as JSON, what the file defines or what stopped it."""
        sys.setrecursionlimit(DEFAULT_RECURSION_LIMIT)
        sys.argv = [self.path]
        # A question that is asked while the file loads gets an empty answer. One in a call gets none.
        sys.stdin = io.StringIO("\n" * 20)
        self._prints.capture()
        time.sleep = self.sleep

        def run() -> Message:
            self._file = LoadedFile(self.path)
            sys.stdin = io.StringIO()
            return self._file.summary

        return json.dumps(self._take_turn(Turn(self.clock(), seconds, []), run))

    def call(self, request: str) -> str:
        """Makes a batch of calls, and returns the replies to the first few of them."""
        batch = cast(Message, json.loads(request))
        file, seconds = cast(LoadedFile, self._file), cast(float, batch["seconds"])
        replies: List[Message] = []
        if batch.get("firstDefinitions"):
            file.swap_definitions()
        began = now = self.clock()
        for call in cast(List[Message], batch["calls"]):
            turn = Turn(now, seconds, replies)
            reply = self._take_turn(turn, self._answer, file, batch, call)
            now = self.clock()
            reply["ms"] = int(100_000 * (now - turn.started)) / 100
            if turn.paused:
                reply["pausedMs"] = 1000 * turn.paused
            replies.append(reply)
            if reply["kind"] in NEEDS_RELOAD or now - began > BATCH_SECONDS:
                break
        if batch.get("firstDefinitions"):
            file.swap_definitions()
        return json.dumps(replies)

    def is_late(self, turn: Turn) -> bool:
        return self.clock() - turn.started + turn.paused > turn.seconds

    def check_time(self, _signal: object = None, frame: Optional[FrameType] = None) -> None:
        """Raises TimeUp if the running call is late. It can serve as the handler of a signal."""
        turn = self.turn
        if turn and self.is_late(turn):
            line = running_line(frame, self.path)
            # Noted here, because a bare `except` in the solution would swallow the error.
            turn.timeout = turn.timeout or {"kind": "timeout", **({"line": line} if line else {})}
            if line:
                raise TimeUp

    def sleep(self, seconds: float) -> None:
        """A pause counts against the limit, but is not waited for, since there are thousands of mazes."""
        turn, frame = self.turn, sys._getframe(1)
        if not turn or seconds < 0 or not is_alone() or not is_learners(frame.f_code.co_filename, self.path):
            return real_sleep(seconds)
        turn.paused += seconds
        self.check_time(None, frame)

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

    def run(self, function: Function, maze: Maze) -> object:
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
                cast(Function, file.names["can_escape"])(maze)
            value = self.run(cast(Function, file.names[task]), maze)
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


def cell_count(maze: str) -> int:
    return len(maze) - maze.count("/")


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
SECONDS_FOR_A_CALL, SECONDS_FOR_A_BIG_MAZE, SECONDS_TO_LOAD = 1, 3, 8
# After this many hangs, or one on a small maze, calls get less time, so that the tests end soon.
PATIENCE, HURRIED_SECONDS, HURRIED_SECONDS_IF_SMALL = 3, 0.125, 0.05
# After this long in one test, a slow solution is spared the rest of the thousands of tiny mazes.
SECONDS_FOR_TINY_MAZES = 2
TINY_CELLS, SMALL_CELLS, BIG_CELLS = 6, 16, 100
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


class Pace:
    """The time that a call gets. As in wayout's grader, that depends on how the earlier calls went."""

    def __init__(self, hangs: int = 0, slowest: float = 0) -> None:
        self.hangs, self.slowest = hangs, slowest

    def seconds_for(self, maze: str) -> float:
        cells = cell_count(maze)
        if self.hangs < PATIENCE:
            return SECONDS_FOR_A_BIG_MAZE if cells > BIG_CELLS and not self.hangs else SECONDS_FOR_A_CALL
        hurried = HURRIED_SECONDS_IF_SMALL if cells <= SMALL_CELLS else HURRIED_SECONDS
        return min(SECONDS_FOR_A_CALL, max(hurried, 4 * self.slowest))


def ask_all(solution: str, tests: List[List[Question]]) -> Tuple[Message, List[Optional[Failure]]]:
    """The result of loading the solution, and the first failure, if any, of each test."""
    if not os.path.isfile(solution):
        return {"kind": "missing", "text": os.path.dirname(solution)}, []
    with open(solution, "rb") as source:
        # UTF-16, which Windows offers as "Unicode", gives every plain character a zero byte.
        if 0 in source.read(4):
            return {"kind": "encoding"}, []
    pace, left_out = Pace(), 0
    failures: List[Optional[Failure]] = []
    while True:
        # A call that hangs takes its process with it, so the tests after it get another.
        loaded, some = ask_in_new_process(solution, tests[len(failures) :], pace)
        failures += some
        left_out += cast(int, loaded.get("leftOut", 0))
        if not some or len(failures) == len(tests):
            return {**loaded, "leftOut": left_out}, failures
        last = failures[-1]
        pace.hangs += PATIENCE if last and cell_count(last.maze) <= SMALL_CELLS else 1


def ask_in_new_process(
    solution: str, tests: List[List[Question]], pace: Pace
) -> Tuple[Message, List[Optional[Failure]]]:
    """As `ask_all`, but only as far as the first call that has to be stopped."""
    with tempfile.TemporaryDirectory() as folder:
        questions, log = os.path.join(folder, "questions"), os.path.join(folder, "log")
        with open(questions, "w") as file:
            json.dump([tests, vars(pace)], file)
        # A copy runs, so that every file in your folder counts as your code when an error is traced.
        copy = shutil.copyfile(__file__, os.path.join(folder, "answer_questions.py"))
        subprocess.run(
            [sys.executable, "-B", copy, "--answer", solution, questions, log],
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
    latest: Dict[int, Tuple[int, Message]] = {test: (at, reply) for test, at, reply, _, _ in entries}
    _, loaded = latest.pop(-1, (0, {"kind": "crash"}))
    if entries:
        loaded["leftOut"], pace.slowest = entries[-1][3:]
    return loaded, [
        Failure(*tests[test][at], reply) if reply else None for test, (at, reply) in latest.items()
    ]


def answer_questions(solution: str, questions: str, log_path: str) -> None:
    """What the second process does. It ends the process."""
    with open(questions) as file:
        tests, so_far = cast(Tuple[List[List[Question]], Dict[str, int]], json.load(file))
    pace, left_out = Pace(**so_far), 0
    log = os.open(log_path, os.O_WRONLY | os.O_CREAT | os.O_APPEND)
    place = [-1, 0]

    def record(reply: Optional[Message]) -> None:
        os.write(log, json.dumps([*place, reply, left_out, pace.slowest]).encode() + b"\n")

    guest = start_guest(solution, record)
    loaded = json.loads(guest.load(SECONDS_TO_LOAD))
    record(loaded)
    for place[0], test in enumerate(tests if loaded["kind"] == "loaded" else []):
        started = time.process_time()
        for place[1], question in enumerate(test):
            if (
                cell_count(question[1]) <= TINY_CELLS
                and time.process_time() - started > SECONDS_FOR_TINY_MAZES
            ):
                left_out += 1
                continue
            record({"kind": "crash"})  # This entry stands if the call never comes back.
            reply = wrong_reply(guest, loaded, question, pace)
            if reply:
                record(reply)
                # The call may have been cut off half-way.
                if reply["kind"] in ("timeout", "memory"):
                    os._exit(1)
                break
        else:
            record(None)
    os._exit(0)


def wrong_reply(guest: Guest, loaded: Message, question: Question, pace: Pace) -> Optional[Message]:
    """Makes one call, and returns None if the answer is right."""
    function, maze, has_way_out = question
    if function not in cast(Message, loaded["names"]):
        return {"kind": "undefined"}
    if function in cast(List[str], loaded["empty"]):
        return {"kind": "unwritten"}
    batch = {"calls": [{"task": function, "maze": maze}], "seconds": pace.seconds_for(maze)}
    (reply,) = json.loads(guest.call(json.dumps(batch)))
    if reply["kind"] == "returned":
        pace.slowest = max(pace.slowest, (reply["ms"] + reply.get("pausedMs", 0)) / 1000)
    return reply if reply["kind"] != "returned" or mistake_in(function, maze, has_way_out, reply) else None


def start_guest(solution: str, record: Callable[[Message], None]) -> Guest:
    """A guest calls the solution's functions. This puts it under the limits on time and memory."""
    if sys.platform != "win32":
        import resource

        with contextlib.suppress(ValueError, OSError):
            resource.setrlimit(resource.RLIMIT_AS, (MEMORY_LIMIT, MEMORY_LIMIT))
    guest = Guest(solution)
    main_thread = _thread.get_ident()

    def watch() -> None:
        watched, since = None, 0.0
        while True:
            # This timer ends the process if one long operation keeps this thread from coming round again.
            faulthandler.dump_traceback_later(SECONDS_STUCK, file=2, exit=True)
            real_sleep(0.05)
            turn = guest.turn
            if turn is not watched:
                watched, since = turn, time.monotonic()
            frame = sys._current_frames()[main_thread]
            # This is how `get` on an empty queue.Queue looks: with no other thread, nothing can end the wait.
            is_waiting = frame.f_code.co_name == "wait" and frame.f_globals["__name__"] == "threading"
            patience = SECONDS_FOR_A_CALL if is_waiting and is_alone() else SECONDS_STUCK
            if turn and (guest.is_late(turn) or time.monotonic() - since > patience):
                record(guest.give_up(turn, frame)[-1])
                os._exit(1)

    # The threading module would count this thread as one of the solution's.
    _thread.start_new_thread(watch, ())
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
    if loaded["helper"] or cell_count(failure.maze) > WRITTEN_OUT_CELLS:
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
    return ask_all(solution, [[question]])[1] == [None]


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
    failure = results[function, group]
    if failure:
        raise AssertionError(explain_failure(SOLUTION_FILE, loaded, failure))
    if loaded.get("leftOut"):
        warnings.warn(describe_left_out(loaded), stacklevel=1)


def describe_left_out(loaded: Message) -> str:
    return (
        f"Your code is too slow to be tried on every maze. {loaded['leftOut']} calls on mazes of up to six\n"
        "cells were left out, so a rare fault may have been missed."
    )


def questions_for(function: str, group: str) -> List[Question]:
    # See MAZES for the marks.
    marks = "+" if function == "escape_route" else "+?-"
    return [(function, word[1:], word[0] != "-") for word in MAZES[group].split() if word[0] in marks]


@functools.lru_cache(maxsize=None)
def run_all_tests() -> Tuple[Message, Dict[Tuple[str, str], Optional[Failure]]]:
    """They all run in one go, because a function must still work after it has been called before."""
    loaded, failures = ask_all(SOLUTION_FILE, [questions_for(*test) for test in TESTS])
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
            return "-"
        return "FAIL" if results[test] else "pass"

    rows = [("", "can_escape", "escape_route")]
    rows += [(group, verdict(("can_escape", group)), verdict(("escape_route", group))) for group in MAZES]
    blocks = ["\n".join("{:27}{:13}{}".format(*row) for row in rows)]
    failures = [failure for failure in results.values() if failure]
    for function in sorted({failure.function for failure in failures}):
        own = [failure for failure in failures if failure.function == function]
        smallest = min(own, key=lambda failure: cell_count(failure.maze))
        explanation = explain_failure(SOLUTION_FILE, loaded, smallest)
        if explanation not in blocks:
            blocks.append(explanation)
    passed = len(results) - len(failures)
    count = "all" if passed == len(TESTS) else f"{passed} of"
    blocks.append(f"pathfinder.py passes {count} {len(TESTS)} tests.")
    if loaded.get("leftOut"):
        blocks.append(describe_left_out(loaded))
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
+2o -0g +4/h -0/g +2ao -02o +4/5/h -0/4/h +2o0 +2q8 +4/h/0 +4/l/1 +2o00 +2q80 +2o28 +2qa8 +2ao0 +2aq8 +2aao
+4/h/0/0 +4/l/1/0 +4/h/4/1 +4/l/5/1 +4/5/h/0 +4/5/l/1 +4/5/5/h +2o000 +2q800 +2o280 +2o028 +2qa80 +2q828
+2o2a8 +2qaa8 +2ao00 +2aq80 +2ao28 +2aqa8 +2aao0 +2aaq8 +2aaao +4/h/0/0/0 +4/l/1/0/0 +4/h/4/1/0 +4/h/0/4/1
+4/l/5/1/0 +4/l/1/4/1 +4/h/4/5/1 +4/l/5/5/1 +4/5/h/0/0 +4/5/l/1/0 +4/5/h/4/1 +4/5/l/5/1 +4/5/5/h/0 +4/5/5/l/1
+4/5/5/5/h +2o0000 +2q8000 +2o2800 +2o0280 +2o0028 +2qa800 +2q8280 +2o2a80 +2q8028 +2o2828 +2o02a8 +2qaa80
+2qa828 +2q82a8 +2o2aa8 +2qaaa8 +2ao000 +2aq800 +2ao280 +2ao028 +2aqa80 +2aq828 +2ao2a8 +2aqaa8 +2aao00
+2aaq80 +2aao28 +2aaqa8 +2aaao0 +2aaaq8 +2aaaao +4/h/0/0/0/0 +4/l/1/0/0/0 +4/h/4/1/0/0 +4/h/0/4/1/0
+4/h/0/0/4/1 +4/l/5/1/0/0 +4/l/1/4/1/0 +4/h/4/5/1/0 +4/l/1/0/4/1 +4/h/4/1/4/1 +4/h/0/4/5/1 +4/l/5/5/1/0
+4/l/5/1/4/1 +4/l/1/4/5/1 +4/h/4/5/5/1 +4/l/5/5/5/1 +4/5/h/0/0/0 +4/5/l/1/0/0 +4/5/h/4/1/0 +4/5/h/0/4/1
+4/5/l/5/1/0 +4/5/l/1/4/1 +4/5/h/4/5/1 +4/5/l/5/5/1 +4/5/5/h/0/0 +4/5/5/l/1/0 +4/5/5/h/4/1 +4/5/5/l/5/1
+4/5/5/5/h/0 +4/5/5/5/l/1 +4/5/5/5/5/h +2aaaaao -2aaa82o +4/5/5/5/5/5/h -4/5/5/5/1/4/h +2aaaqaaa8 -02aaqaaa8
+4/5/l/5/5/5/5/5/1 -0/4/l/5/5/5/5/5/1 +2qaaaaaa8 -0iaaaaaa8 +4/5/5/5/5/l/5/5/1 -4/5/5/1/4/l/5/5/1
+2aaaaaaaaaao -02aaaaaaaaao +4/5/5/5/5/5/5/5/5/5/5/h -4/5/5/1/4/5/5/5/5/5/5/h
+2aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaao
+4/5/5/5/5/5/5/5/5/5/5/5/5/5/5/5/5/5/5/5/5/5/5/5/5/5/5/5/5/5/5/5/5/5/5/5/5/5/5/h
-4/5/5/5/5/5/5/5/5/5/1/4/5/5/5/5/5/5/5/5/5/5/5/5/5/5/5/5/5/5/5/5/5/5/5/5/5/5/5/h
+2aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaao
+4/5/5/5/5/5/5/5/5/5/5/5/5/5/5/5/5/5/5/5/5/5/5/5/5/5/5/5/5/5/5/5/5/5/5/5/5/5/5/5/5/5/5/5/5/5/5/5/5/5/5/5/5/5/5/5/5/5/5/5/5/5/5/5/5/5/5/5/5/5/5/5/5/5/5/5/5/5/5/5/5/5/5/5/5/5/5/5/5/5/5/5/5/5/5/5/5/5/5/5/5/5/5/5/5/5/5/5/5/5/5/5/5/5/5/5/5/5/5/5/5/5/5/5/5/5/5/5/5/5/5/5/5/5/5/5/5/5/5/5/5/5/5/5/5/5/5/5/5/5/5/5/5/5/5/5/5/5/5/5/5/5/5/5/5/5/5/5/5/5/5/5/5/5/5/5/5/5/5/5/5/5/5/5/5/5/5/5/5/5/5/5/5/5/5/5/5/5/5/5/5/5/5/5/5/5/5/5/5/5/5/5/5/5/5/5/5/5/5/5/5/5/5/5/5/5/5/5/5/5/5/5/5/5/5/5/5/5/5/5/5/5/5/5/5/5/5/5/5/5/5/5/5/5/5/5/5/5/5/5/5/5/5/5/5/5/5/5/5/5/5/5/5/5/5/5/5/5/5/5/5/5/5/5/5/5/5/5/5/5/5/5/5/5/5/5/5/5/5/h
""",
    "wide and tall mazes": """
+2o0/000 +6o0/100 +2q8/000 +2s0/010 +2o4/001 +2o0/280 +2o0/028 +6q8/100 +6s0/110 +2u8/010 +6o4/101 +2qc/001
+2s4/011 +6o0/380 +2q8/280 +2s0/290 +2o4/281 +6o0/128 +2q8/028 +2s0/038 +2o4/029 +2o0/2a8 +6u8/110 +6qc/101
+6s4/111 +2uc/011 +6q8/380 +2u8/290 +6o4/381 +2qc/281 +2s4/291 +6q8/128 +6s0/138 +2u8/038 +6o4/129 +2qc/029
+2s4/039 +6o0/3a8 +2q8/2a8 +2s0/2b8 +2o4/2a9 +6uc/111 +6qc/381 +2uc/291 +6u8/138 +6qc/129 +6s4/139 +6q8/3a8
+2u8/2b8 +6o4/3a9 +2qc/2a9 +2s4/2b9 +2ao/000 +6ao/100 +2eo/010 +2as/001 +2ao/280 +2ao/028 +6eo/110 +6as/101
+2es/011 +6ao/380 +2eo/290 +2as/281 +6ao/128 +2eo/038 +2as/029 +2ao/2a8 +6es/111 +6as/381 +2es/291 +6eo/138
+6as/129 +6ao/3a8 +2eo/2b8 +2as/2a9 +400/h00 +680/h00 +428/h00 +440/h10 +404/h01 +400/j80 +400/h28 +6a8/h00
+6c0/h10 +468/h10 +684/h01 +42c/h01 +444/h11 +680/j80 +428/j80 +440/j90 +404/j81 +680/h28 +428/h28 +440/h38
+404/h29 +400/ja8 +6e8/h10 +6ac/h01 +6c4/h11 +46c/h11 +6a8/j80 +468/j90 +684/j81 +42c/j81 +444/j91 +6a8/h28
+6c0/h38 +468/h38 +684/h29 +42c/h29 +444/h39 +680/ja8 +428/ja8 +440/jb8 +404/ja9 +6ec/h11 +6ac/j81 +46c/j91
+6e8/h38 +6ac/h29 +6c4/h39 +46c/h39 +6a8/ja8 +468/jb8 +684/ja9 +42c/ja9 +444/jb9 +2c0/0h0 +400/3o0 +6c0/1h0
+2e8/0h0 +2c4/0h1 +680/3o0 +428/3o0 +2c0/2p0 +440/3p0 +404/3o1 +2c0/0j8 +400/3q8 +6e8/1h0 +6c4/1h1 +2ec/0h1
+6a8/3o0 +2e8/2p0 +468/3p0 +684/3o1 +42c/3o1 +2c4/2p1 +444/3p1 +6c0/1j8 +2e8/0j8 +2c4/0j9 +680/3q8 +428/3q8
+2c0/2r8 +440/3r8 +404/3q9 +6ec/1h1 +6ac/3o1 +2ec/2p1 +46c/3p1 +6e8/1j8 +6c4/1j9 +6a8/3q8 +2e8/2r8 +468/3r8
+684/3q9 +42c/3q9 +2c4/2r9 +444/3r9 +2ac/00h +2c0/03o +400/3ao +6ac/10h +2ec/01h +2ac/28h +6c0/13o +2e8/03o
+2ac/02p +2c4/03p +680/3ao +428/3ao +2c0/2bo +440/3bo +404/3ap +6ec/11h +6ac/38h +2ec/29h +6e8/13o +6ac/12p
+6c4/13p +6a8/3ao +2e8/2bo +468/3bo +684/3ap +2ac/2ap +42c/3ap +2c4/2bp +444/3bp +2o/00/00 +6o/10/00 +2s/01/00
+2o/28/00 +2o/40/10 +2o/04/01 +2o/00/28 +6s/11/00 +6o/38/00 +2s/29/00 +6o/50/10 +2s/41/10 +2o/68/10 +6o/14/01
+2s/05/01 +2o/2c/01 +2o/44/11 +6o/10/28 +2s/01/28 +2o/28/28 +2o/40/38 +2o/04/29 +6s/51/10 +6o/78/10 +2s/69/10
+6s/15/01 +6o/3c/01 +2s/2d/01 +6o/54/11 +2s/45/11 +2o/6c/11 +6s/11/28 +6o/38/28 +2s/29/28 +6o/50/38 +2s/41/38
+2o/68/38 +6o/14/29 +2s/05/29 +2o/2c/29 +2o/44/39 +6s/55/11 +6o/7c/11 +2s/6d/11 +6s/51/38 +6o/78/38 +2s/69/38
+6s/15/29 +6o/3c/29 +2s/2d/29 +6o/54/39 +2s/45/39 +2o/6c/39 +40/h0/00 +68/h0/00 +44/h1/00 +40/j8/00 +40/l0/10
+40/h4/01 +40/h0/28 +6c/h1/00 +68/j8/00 +44/j9/00 +68/l0/10 +44/l1/10 +40/n8/10 +68/h4/01 +44/h5/01 +40/jc/01
+40/l4/11 +68/h0/28 +44/h1/28 +40/j8/28 +40/l0/38 +40/h4/29 +6c/l1/10 +68/n8/10 +44/n9/10 +6c/h5/01 +68/jc/01
+44/jd/01 +68/l4/11 +44/l5/11 +40/nc/11 +6c/h1/28 +68/j8/28 +44/j9/28 +68/l0/38 +44/l1/38 +40/n8/38 +68/h4/29
+44/h5/29 +40/jc/29 +40/l4/39 +6c/l5/11 +68/nc/11 +44/nd/11 +6c/l1/38 +68/n8/38 +44/n9/38 +6c/h5/29 +68/jc/29
+44/jd/29 +68/l4/39 +44/l5/39 +2c/0h/00 +40/3o/00 +6c/1h/00 +68/3o/00 +2c/2p/00 +44/3p/00 +2c/4h/10 +40/7o/10
+2c/0l/01 +40/3s/01 +2c/0h/28 +40/3o/28 +6c/5h/10 +68/7o/10 +2c/6p/10 +44/7p/10 +6c/1l/01 +68/3s/01 +2c/2t/01
+44/3t/01 +2c/4l/11 +40/7s/11 +6c/1h/28 +68/3o/28 +2c/2p/28 +44/3p/28 +2c/4h/38 +40/7o/38 +2c/0l/29 +40/3s/29
+6c/5l/11 +68/7s/11 +2c/6t/11 +44/7t/11 +6c/5h/38 +68/7o/38 +2c/6p/38 +44/7p/38 +6c/1l/29 +68/3s/29 +2c/2t/29
+44/3t/29 +2c/4l/39 +40/50/h0 +68/50/h0 +44/51/h0 +40/78/h0 +40/54/h1 +40/50/j8 +6c/51/h0 +68/78/h0 +44/79/h0
+68/54/h1 +44/55/h1 +40/7c/h1 +68/50/j8 +44/51/j8 +40/78/j8 +40/54/j9 +6c/55/h1 +68/7c/h1 +44/7d/h1 +6c/51/j8
+68/78/j8 +44/79/j8 +68/54/j9 +44/55/j9 +2c/05/0h +40/3c/0h +40/50/3o +6c/15/0h +68/3c/0h +2c/2d/0h +44/3d/0h
+2c/45/1h +40/7c/1h +68/50/3o +44/51/3o +40/78/3o +2c/05/2p +40/3c/2p +40/54/3p +6c/55/1h +68/7c/1h +2c/6d/1h
+44/7d/1h +6c/51/3o +68/78/3o +44/79/3o +6c/15/2p +68/3c/2p +2c/2d/2p +44/3d/2p +68/54/3p +2c/45/3p +44/55/3p
+6eac/11i9 -6e84/11i9 +68/78/5k/39 -68/78/5g/38 +6aec/3o11 -6aec/1g11 +6c/5h/78/38 -68/5g/78/38 +442c/jba9
-042c/iba9 +2s/2d/45/39 -0k/2d/45/39 +6844/3abp -6844/12bp +6c/15/2d/2p -68/14/2d/2p +686ac/jab81 -286ac/iab81
+6s/15/6d/51/38 -4k/15/6d/51/38 +6ac2c/12bap -6842c/12bap +68/54/3d/45/3p -68/14/2d/45/3p +4ic2c/3aba9
-0ic2c/2aba9 +2c/k5/3d/45/39 -2c/g5/2d/45/39 +686o4/3aba9 -686o4/383a9 +6c/15/6d/h5/29 -6c/11/6c/h5/29
+2aaaaaaac/iaaaaaaa9 -02aaaaaac/iaaaaaaa9 +4k/55/55/55/55/55/55/55/39 +6eac4686c/112rbba91
-46ac4686c/112rbba91 +68/78/54/3t/2d/6d/15/69/38 +6c2c46aec/13abbr811 +68/3c/45/3d/2d/6t/51/78/38
-68/3c/41/3c/2d/6t/51/78/38 +46aee86c4/3929ja939 -46ac686c4/3929ja939 +2c/69/54/79/7s/15/69/3c/29
+46c2eeac4/393ap3839 +2c/69/3c/45/7p/7c/51/3c/29 -28/68/3c/45/7p/7c/51/3c/29 +6ecmae8/15396fc/292a911
+684/7a9/3c4/m95/569/7f8/138 +2eas6ec/6fc3951/113a838 -2c2s6ec/6fc3951/113a838 +468/7f8/53c/jc5/691/7ac/381
+6ae82e8/52vaa94/383aaa9 +6ac/541/7vc/155/455/795/129 +2e82eac/43aav85/3aaa929 -2e82eac/4382v85/3aaa929
+42c/7c5/155/455/7v9/514/3a9 +2aaaaaaaaaaaaac/6aaaaaaaaaaaaa9/3aaaaaaaaaaaaac/iaaaaaaaaaaaaa9
+46ck/5555/5555/5555/5555/5555/5555/5555/5555/5555/5555/5555/5555/5555/3939
+2ac6c46a8682eac/2abp3d782bea929/6eaaebbaaabeeec/112abaaaaa81111
+4468/5578/3d54/6p55/3c7d/2bd5/6ed5/5155/1455/6d55/17d1/4578/7978/5478/3938
-4468/1578/2d54/6p55/3c7d/2bd5/6ed5/5155/1455/6d55/17d1/4578/7978/5478/3938
+6ae82c2ac46c6a8/383aeb82d79jba8/6eeebaaabbeaaec/11112aaaaaba811
+6c68/5178/7c78/1578/47d4/3d55/4155/5455/3bd5/2ed5/697d/3s55/6d51/5578/1138
+6aac46aac2c6c2c2c444/3ec3ffe87abd7afafbbd/29129112ba81383o12a9
-6aac46aac2c6c2c2c444/3ec3d7e87abd7afafbbd/29129112ba81383o12a9
+6c4/579/538/3c4/2f9/6f8/578/514/3ed/455/3d1/6b8/3ec/451/3fc/45h/3f8/2d4/2d5/2b9
+44468686c686aac46aac/7bbfafad7bad2eff96e9/3a81i92912ab81138138
+2ec/2d5/2d1/6f8/15k/6f9/154/6b9/3e8/6d4/155/6bd/541/578/3f8/2fc/691/568/57c/391
-2ec/295/2c1/6f8/15k/6f9/154/6b9/3e8/6d4/155/6bd/541/578/3f8/2fc/691/568/57c/391
+46c42ae86a82c44/7917aad692ec3d5/7e812c7bac578nd/13aaabb82b93a91
+2ee8/697c/3815/2e85/4545/553d/7bed/16d1/6954/543d/17a9/43ec/3c15/2bu9/2ab8
-2ee8/697c/3815/2e85/4545/553d/7bed/16d1/6954/543d/17a9/43ec/3c11/2bu8/2ab8
+44682ac2ea846c4/5796e83c7aad13d/7t2d56abd6812ed/13a93b82bbaaa91
+2ae8/2erc/6945/16b9/47ac/516d/3c51/43d4/7ebd/556d/1515/2b85/6845/3c79/2bb8
+2c2ee86c46eeeeaa8468/2be97ed5n91517e82d7c/2a929113b829293aab91
-282ee86c46eeeeaa8468/2ae97ed5n91517e82d7c/2a929113b829293aab91
+444/3d5/479/794/7e9/178/6b8/3ac/2ud/691/784/7a9/784/7e9/57c/515/145/2bd/6e9/138
+2c42aaeeeec46c2ee868/6d782ed1513t57ed3eb8/13baa938382b911383a8
+468/3bc/2ed/415/545/579/7bc/781/7ac/781/3c4/2rd/6a9/3e8/478/7bc/7c1/17c/6d5/111
-468/13c/2ed/415/545/579/7bc/781/7ac/781/3c4/2rd/6a9/3e8/478/7bc/7c1/17c/6d5/111
+2aaaaaaaaaaaaaaaaaaaaaaaaaaaac/6aaaaaaaaaaaaaaaaaaaaaaaaaaao5/3aaaaaaaaaaaaaaaaaaaaaaaaaaaa9
+46c/555/555/555/555/555/555/555/555/555/555/555/555/555/555/555/555/555/555/555/555/555/555/555/555/555/555/555/5h5/3a9
-06c/455/555/555/555/555/555/555/555/555/555/555/555/555/555/555/555/555/555/555/555/555/555/555/555/555/555/555/5h5/3a9
+2aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaac/iaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa9
-2aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaac/iaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa82aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa9
+4k/55/55/55/55/55/55/55/55/55/55/55/55/55/55/55/55/55/55/55/55/55/55/55/55/55/55/55/55/55/55/55/55/55/55/55/55/55/55/55/55/55/55/55/55/55/55/55/55/55/55/55/55/55/55/55/55/55/55/55/55/55/55/55/55/55/55/55/55/55/55/55/55/55/55/55/55/55/55/55/55/55/55/55/55/55/55/55/55/55/55/55/55/55/55/55/55/55/55/55/55/55/55/55/55/55/55/55/55/55/55/55/55/55/55/55/55/55/55/55/55/55/55/55/55/55/55/55/55/55/55/55/55/55/55/55/55/55/55/55/55/55/55/55/55/55/55/55/55/39
+2ac/6a9/3ac/6a9/3ac/6a9/3ac/6a9/3ac/6a9/3ac/6a9/3ac/6a9/3ac/6a9/3ac/6a9/3ac/6a9/3ac/6a9/3ac/6a9/3ac/6a9/3ac/6a9/3ac/6a9/3ac/6a9/3ac/6a9/3ac/6a9/3ac/6a9/3ac/6a9/3ac/6a9/3ac/6a9/3ac/6a9/3ac/6a9/3ac/6a9/3ac/6a9/3ac/6a9/3ac/6a9/3ac/6a9/3ac/6a9/3ac/6a9/3ac/6a9/3ac/6a9/3ac/6a9/3ac/6a9/3ac/6a9/3ac/6a9/3ac/6a9/3ac/6a9/3ac/6a9/3ac/6a9/3ac/6a9/3ac/6a9/3ac/6a9/3ac/6a9/3ac/6a9/3ac/6a9/3ac/6a9/3ac/6a9/3ac/ia9
+46c6c6c6c6c6c6c6c6c6c6c6c6c6c6c6c6c6c6c6c6c6c6c6c6c6c6c6c6c6c6c6c6c6c6c6c6c6c6c6c6c6c6c6c6c6c6c6c6ck/5555555555555555555555555555555555555555555555555555555555555555555555555555555555555555555555555555/3939393939393939393939393939393939393939393939393939393939393939393939393939393939393939393939393939
-46c6c6c6c6c6c6c6c6c6c6c6c6c6c6c6c6c6c6c6c6c6c6c446c6c6c6c6c6c6c6c6c6c6c6c6c6c6c6c6c6c6c6c6c6c6c6c6ck/5555555555555555555555555555555555555555555555555555555555555555555555555555555555555555555555555555/3939393939393939393939393939393939393939393939393939393939393939393939393939393939393939393939393939
""",
    "dead ends": """
+2o/00 +6o/10 +2s/01 +2o/28 +6s/11 +6o/38 +2s/29 +40/h0 +68/h0 +44/h1 +40/j8 +6c/h1 +68/j8 +44/j9 +2c/0h
+40/3o +6c/1h +68/3o +2c/2p +44/3p +6ac/h69/038 -2ac/g69/038 +6o0/56c/391 -4g0/56c/391 +468/7fc/11h
-468/7d4/11h +2e8/6f8/13o -2e8/6f8/11g +2c4/6fd/h11 -044/6fd/h11 +46o/3f8/2b8 -46o/178/2b8 +444/7t5/139
-044/6t5/139 +2e8/2rc/2a9 -2a8/2qc/2a9 +444/5nd/391 -444/1nd/291 +2ac/2u9/2b8 -2a8/2u8/2b8 +2c4/2f9/2r8
-044/2f9/2r8 +444/3ft/291 -444/3dl/291 +468/3f8/2r8 -068/2f8/2r8 +2c4/6ft/111 -044/6ft/111 +6c4/13d/2ap
-6c4/115/2ap +684/3c5/2bp -284/2c5/2bp +46c/791/ja8 -06c/691/ja8 +2es/695/381 -2ck/695/381 +2e8/mbc/129
-068/mbc/129 +4m8/7d4/139 -4i8/7c4/139 +2e8/6bs/381 -2e8/69k/381 +46c/7d1/1j8 -06c/6d1/1j8 +444/3vd/291
-044/2vd/291 +2c4/2v9/2b8 -044/2v9/2b8 +444/7v9/138 -444/5n9/138 +2e8/2vc/291 -068/2vc/291 +444/7fd/1h1
-044/6fd/1h1 +2e8/2fo/2b8 -2a8/2eo/2b8 -444/7bd/1g1 -068/2fo/2b8 +6ec/15l/291 -6c4/15l/291 +684/7a9/3q8
-284/6a9/3q8 +6ec/l51/138 -2ec/k51/138 +6q8/7ac/381 -4i8/7ac/381 +2c4/6t5/139 +468/3rc/2a9 -468/1jc/2a9
+468/5nc/391 -468/5jc/381 +2ac/6u9/138 -2a8/6u8/138 +6a8/3e8/2bo -6a8/3a8/2ao +6c4/57d/11h -444/57d/11h
+2ac/2e9/ib8 -284/2e9/ib8 +44k/57d/391 -44k/57d/111 +4444/7bbd/nc41/13b8 -4444/3bbd/mc41/13b8
+2eu8/2d3c/2d2d/2b81 -2cm8/2d3c/2d2d/2b81 +4444/7bbd/146t/2b91 -0444/6bbd/146t/2b91 +2e84/2d2d/2d69/2br8
-2e84/2d2d/2d69/29j8 +42c4/7abd/7e81/1ja8 -42c4/7abd/7a81/1ia8 +2ee8/457s/3d15/2b81 -06e8/457s/3d15/2b81
+4684/7bad/12ed/2ap1 -4684/7ba9/12ec/2ap1 +2e84/6d45/157p/2bb8 -2e84/6d45/155h/2bb8 +6ea8/5144/7abt/3a81
-6ea8/5144/7a9l/3a81 +6aec/7855/52d1/12r8 -42ec/7855/52d1/12r8 +2aec/4415/nbad/12a9 -286c/4415/nbad/12a9
+42u8/52d4/7855/3ab9 -42u8/12d4/6855/3ab9 +2ae8/6erc/13c5/2a91 -02e8/6erc/13c5/2a91 +4684/57c5/7t39/13a8
-4684/57c5/5l39/13a8 +2ea8/6rec/5691/13a8 -06a8/6rec/5691/13a8 +46a8/7t6c/5795/1381 -46a8/5l6c/5795/1381
+2ee8/4578/557c/39h1 -2ee8/4538/556c/39h1 +42ac/7aa9/7eeo/1138 -42ac/7aa9/7ecg/1138 +2ee8/2d54/6d55/1h39
-2ee8/2954/6c55/1h39 +4468/7bbo/7aac/12a9 -4468/793o/7aac/12a9 +6s44/5579/557c/1391 -4k44/5579/557c/1391
+6ck4/5579/557c/1391 -6ck4/5579/517c/1291 +6c4k/5579/557c/1391 -6c4k/5579/553c/1381 +6c44/l579/557c/1391
-2c44/k579/557c/1391 +6c44/5l79/557c/1391 -6844/5k79/557c/1391 +6c44/55n9/557c/1391 -6c44/55j9/556c/1391
+6c44/557p/557c/1391 -4444/557p/557c/1391 +6c44/5579/l57c/1391 -2c44/4579/l57c/1391 +6c44/5579/5l7c/1391
-4444/5579/5l7c/1391 +6c44/5579/55nc/1391 -6c44/5579/51nc/1291 +6c44/5579/557s/1391 -4444/5579/557s/1391
+6c44/5579/557c/h391 -6c44/5579/157c/g391 +6c44/5579/557c/1j91 -6844/5479/557c/1j91 +6c44/5579/557c/13p1
-6844/5479/557c/13p1 +6c44/5579/557c/139h -6c44/5579/517c/129h +2eaac/6bac1/782f8/7a838/3qaa8
-2eaac/2bac1/682f8/7a838/3qaa8 +46eec/7d15l/55415/53fc5/38111 +6aae8/16abc/2f82d/292ad/2aaq9
+68444/56f95/55145/7d45l/13bb9 -68444/56f95/55145/7945l/12bb9 +6e844/512bd/54k69/3bfb8/2aba8
+6aac4/782d5/14ifd/2d6d5/2b911 +442ec/7b815/3ck45/2bfb9/2aba8 -042ec/6b815/3ck45/2bfb9/2aba8
+2ec44/2d3d5/41ifd/782d5/3aa91 +6uc2c/5552d/117ed/6ed15/11129 +6a868/na878/3aeb8/44784/3bba9
-2a868/ma878/3aeb8/44784/3bba9 +686uc/78555/7ed11/517ec/38111 +6eeac/11781/6abe8/na878/3a838
+4682c/57ae9/5nc38/3d3a8/2baa8 -4682c/57ae9/1nc38/2d3a8/2baa8 +2aac4/6eubd/153c5/47c55/39111
+682c4/3ead5/296t5/2a979/2aab8 +6c444/17955/45695/3bred/2aa91 -6c444/17955/45695/39jed/2aa91
+68468/7efb8/513u8/7e878/13838 +6eae8/1787c/2fc11/6dnec/11111 +2c42c/2bfed/2u915/2d2ed/29291
-2c42c/297ed/2u915/2d2ed/29291 +44444/3dnb9/2f944/47879/3bab8 +6o6a8/3ed2c/693ad/78685/3ab81
-4g6a8/3ed2c/693ad/78685/3ab81 +68ma8/3ed2c/693ad/78685/3ab81 +686q8/3ed2c/693ad/78685/3ab81
+686ao/3ed2c/693ad/78685/3ab81 -286ao/2ed2c/693ad/78685/3ab81 +686a8/jed2c/693ad/78685/3ab81
+686a8/3ud2c/693ad/78685/3ab81 +686a8/3et2c/693ad/78685/3ab81 -686a8/16t2c/693ad/78685/3ab81
+686a8/3edic/693ad/78685/3ab81 +686a8/3ed2s/693ad/78685/3ab81 +686a8/3ed2c/m93ad/78685/3ab81
-686a8/3ad2c/m83ad/78685/3ab81 +686a8/3ed2c/6p3ad/78685/3ab81 +686a8/3ed2c/69jad/78685/3ab81
+686a8/3ed2c/693qd/78685/3ab81 -686a8/3c52c/693qd/78685/3ab81 +686a8/3ed2c/693at/78685/3ab81
+686a8/3ed2c/693ad/n8685/3ab81 +686a8/3ed2c/693ad/7o685/3ab81 -686a8/3ed2c/293ad/6o685/3ab81
+686a8/3ed2c/693ad/78m85/3ab81 +686a8/3ed2c/693ad/786o5/3ab81 +686a8/3ed2c/693ad/7868l/3ab81
-686a8/3c52c/693ad/7868l/3ab81 +686a8/3ed2c/693ad/78685/jab81 +686a8/3ed2c/693ad/78685/3qb81
+686a8/3ed2c/693ad/78685/3ar81 -686a8/16d2c/693ad/78685/3ar81 +686a8/3ed2c/693ad/78685/3abo1
+686a8/3ed2c/693ad/78685/3ab8h +6aaaac/h6aaa9/03aaac/06aaa9/03aaac/02aaa9
+6o0000/56c6c4/555555/555555/555555/393939 -4g0000/56c6c4/555555/555555/555555/393939
+6a82c68/7ee87b8/113ebac/446bc2d/jff87c1/6938178/3aaa838
+6e82s6c/5782f95/17c6fc5/417d115/3ed3e81/6d543ec/113b811
-4682s6c/5782f95/17c6fc5/417d115/3ed3e81/6d543ec/113b811
+2c682ac/2bd2eed/6abe911/786bc44/16d2ffp/2d1293c/292aaa9
+446e844/3d516b9/6bd6b84/147d445/4793f95/5782fc5/3b82p39
+684686e84/3e956d3ad/6be951445/12f87ad51/2ed412f94/453d4452d/796d793ep/1693beafc/2baa83811
-684686e84/3e956d3ad/6be951445/12f87ad51/2ed412f94/453d4452d/796d793ch/1693beafc/2baa83811
+6c6842e84/17d47a96d/297fbc695/6a912bbc5/16ae82ed1/6b854297c/7c2bfac51/152a947f8/2ba82bp38
+42ec2c42c/7a97c53e9/544153ebc/157ad2f81/43f8147e8/785447954/je93d7c3d/6faeb93c1/11292aab8
+2ea82es68/452ac17f8/792efa954/3e8512c79/43ab82bd4/3ac42ee95/2c7fe93c5/47d17ac3d/393812b81
-2ea82eo68/452ac16f8/792efa954/3e8512c79/43ab82bd4/3ac42ee95/2c7fe93c5/47d17ac3d/393812b81
+6aaaaaaaaaaaaaaac/h6aaaaaaaaaaaaaa9/03aaaaaaaaaaaaaac/06aaaaaaaaaaaaaa9/03aaaaaaaaaaaaaac/06aaaaaaaaaaaaaa9/03aaaaaaaaaaaaaac/06aaaaaaaaaaaaaa9/03aaaaaaaaaaaaaac/06aaaaaaaaaaaaaa9/03aaaaaaaaaaaaaac/06aaaaaaaaaaaaaa9/03aaaaaaaaaaaaaac/06aaaaaaaaaaaaaa9/03aaaaaaaaaaaaaac/06aaaaaaaaaaaaaa9/03aaaaaaaaaaaaaa8
+6o000000000000000/56c6c6c6c6c6c6c6c/55555555555555555/55555555555555555/55555555555555555/55555555555555555/55555555555555555/55555555555555555/55555555555555555/55555555555555555/55555555555555555/55555555555555555/55555555555555555/55555555555555555/55555555555555555/55555555555555555/39393939393939391
+6c2c2aac6c682ac2c/156d42af9552c6bc5/2d53bc2d43bebd6b9/2b96abafb86b8112c/42c7c2abc2b86aead/54793aac7aaab83c1/7f96ac29382eeaeb8/13ed6d46aa85787a8/2e9117bb842d387ac/2fac6bc2ebc542d29/6d297c3856d5785ic/17c2d12ad513f8385/4552bac6d3aad46e9/3d12aa91386e97d3c/2f86eec6e813c1385/452d11793ee87aaed/3ba92a92a912b8291
+68442ae844682c42c/3abd42fc7fbeabfad/46a93e979543a8145/3bc6e96b8394446b9/42d53c5686ebd5784/543d453bed3855785/55455542d3c4393e9/3fbfd396d41568694/692d3ec517abbc7c5/3ac145152d6ac1179/6ad6d54143b856878/147d157abaac57c14/43d16d7ec2efb93ed/56b8515114112e851/3d687c7eebac6bc54/43d453d554k17c179/3a93b811393a93ab8
""",
    "loops": """
+6s/39 +6c/j9 +6c/3p +6s0/390 +6u8/390 +6s4/391 +2uc/039 +6s0/3b8 +6uc/391 +6uc/139 +6u8/3b8 +6qc/3a9 +6s4/3b9
+2uc/2b9 +4mc/3b9 +6uc/3b9 +6eo/390 +2es/039 +6es/391 +6es/139 +6eo/3b8 +6as/3a9 +6ck/3b9 +2es/2b9 +46s/3b9
+6es/3b9 +6c0/j90 +6e8/j90 +6c4/j91 +6c0/jb8 +6ec/j91 +6ec/h39 +6e8/jb8 +6ac/ja9 +6c4/jb9 +2ec/ib9 +46c/jb9
+6ec/jb9 +6c0/3p0 +6e8/3p0 +6c4/3p1 +2ec/0j9 +6c0/3r8 +6ec/3p1 +6ec/1j9 +6e8/3r8 +6ac/3q9 +6c4/3r9 +2ec/2r9
+46c/3r9 +6ec/3r9 +2ec/03p +6c0/3bo +6ec/39h +6ec/13p +6e8/3bo +6ac/3ap +6c4/3bp +2ec/2bp +46c/3bp +6ec/3bp
+6s/39/00 +6s/79/10 +6s/3d/01 +6s/39/28 +6s/7d/11 +6s/79/38 +6s/3d/29 +6s/55/39 +6o/7c/39 +2s/6d/39 +4k/7d/39
+6s/7d/39 +6c/j9/00 +6c/n9/10 +6c/jd/01 +6c/j9/28 +40/nc/39 +6c/nd/11 +6c/n9/38 +6c/jd/29 +6c/l5/39 +68/nc/39
+2c/md/39 +44/nd/39 +6c/nd/39 +6c/3p/00 +6c/7p/10 +6c/3t/01 +6c/3p/28 +40/7s/39 +6c/7t/11 +6c/7p/38 +6c/3t/29
+6c/5l/39 +68/7s/39 +2c/6t/39 +44/7t/39 +6c/7t/39 +6c/79/h0 +40/7c/j9 +6c/7d/h1 +6c/79/j8 +6c/3d/i9 +6c/55/j9
+68/7c/j9 +2c/6d/j9 +44/7d/j9 +6c/7d/j9 +6c/3d/0h +40/7c/3p +6c/7d/1h +6c/79/3o +6c/3d/2p +6c/55/3p +68/7c/3p
+2c/6d/3p +44/7d/3p +6c/7d/3p +2e8/2fc/2bp -068/2d4/2bp +444/7fd/13p -444/555/13p +2e8/6f8/jb8 -2a8/6e8/jb8
+46s/7fd/111 -46s/57d/111 +42c/7c5/3r9 -42c/785/1i9 +2ec/43t/3a9 -2c4/41l/3a9 +684/56d/3r9 -284/46d/3r9
+6ac/16t/2b9 -42c/16t/2b9 +42c/ned/391 -02c/med/391 +2uc/479/3b8 -0mc/479/3b8 +684/7et/139 -684/56t/139
+6e8/17c/2r9 -468/17c/2r9 +6uc/7d5/111 -0mc/6d5/111 +6e8/nb8/3a8 -2a8/ma8/3a8 +6uc/57d/111 -4mc/57d/111
+6a8/ne8/3b8 -2a8/me8/3b8 +42ac/naed/3ab9 -02ac/maed/3ab9 +2uc/455/57d/3b9 -0mc/455/57d/3b9 +6a84/7eat/3ba9
-2a84/6eat/3ba9 +6ec/57d/155/2r9 -6ac/529/144/2r9 +2ee8/mbd4/3ab9 -06e8/mbd4/3ab9 +4mc/7d5/7bd/129
-4k4/515/7ad/129 +2ee8/47bs/3ba9 -06e8/47bs/3ba9 +42c/7ed/7d5/1j9 -02c/6ed/795/1i9 +6eu8/7d3c/3b81
-6cm8/7d3c/3b81 +6ec/7bd/nc1/138 -2ec/43d/nc1/138 +2uec/697d/12b9 -0mec/697d/12b9 +468/n94/7ed/3b9
-068/m94/7ed/3b9 +6c6c/3bbt/2aa9 -6c44/3b9l/2aa9 +6c4/3d5/6d5/3r9 -684/385/6c5/3r9 +6c6c/nbb9/3aa8
-2c6c/k3b9/3aa8 +6uc/3d5/6d5/391 -4ic/3c5/6d5/391 +6aa8/7aac/ja81 -6aa8/3aac/ia81 +6eac/7dk5/3b91
-2eac/69k5/1291 +6ee8/393c/28i9 -6ee8/3938/28i8 +6eec/5579/3rb8 -46ec/1179/2qb8 +6uac/7fc5/13b9
-4mac/57c5/13b9 +6eac/57c1/jbb8 -6eac/17c1/g3b8 +2eec/4h3d/3829 -2aec/4g3d/3829 +46c0/7d3c/138h
-46c0/7d38/138g +6aec/56bd/390h -686c/56bd/110h +6eec/nbd5/3ab9 -02ec/mad5/3ab9 +2c44/6ffd/3r91
-2844/6efd/3r91 +46as/7fed/5539/3ba8 -442s/57ed/5539/13a8 +2eac/6fad/57c5/jb91 -2a84/6ead/57c5/h391
+6ack/7efd/3955/2ab9 -6a8k/7ec1/3954/2ab9 +6ec4/5795/3fad/iba9 -6ec4/5395/16ad/iba9 +6aac/nec5/3d79/2bb8
-282c/k6c5/3d79/2bb8 +6uc4/57bd/53ed/3a91 -4mc4/57bd/53ad/3a81 +6aac/56et/3d79/2bb8 -6a84/16et/2d79/2bb8
+6ac4/56bd/57ed/3r91 -42c4/56bd/17ed/2r91 +6ec4/5579/7bvc/3839 -46c4/5579/53vc/3839 +6aec/7ad1/3evc/2939
-6aec/7a91/16uc/2939 +46ec/3d55/6vbd/3929 -46ec/1555/6vbd/3929 +2c6c/6bv9/7ad4/3ab9 -046c/6bv9/7ad4/3ab9
+6ec4/7d3d/3fed/29h1 -4684/552d/3d6d/29h1 +6ec4/7bf9/3c7o/2bb8 -46c4/7bf9/3c5g/2bb8 +46ec/797d/7ef9/1h38
-06ec/697d/7ef9/1h38 +2ee8/697o/7efc/3b91 -2ea8/416o/7efc/3b91 +46ac/7d6t/57f9/3b90 -06ac/6d6t/57f9/3b90
+46e8/7rd4/7ed1/3bb8 -06e8/6rd4/7ed1/3bb8 +6ac0/7ad4/3c7d/03p1 -6ac0/7a94/3c6d/01h1 +46a8/nf84/3fed/2bb9
-06a8/mf84/3fed/2bb9 +6eec/57bd/3bud/2ab9 -06ec/47bd/3bud/2ab9 +6o44/56bd/792d/3aa9 -4g44/56bd/792d/3aa9
+2aes/687d/56b9/13a8 -02es/687d/56b9/13a8 +6828/7ac0/7ev8/3b90 -2828/6ac0/7ev8/3b90 +6c6c/3d7d/i939/2aa8
-6c6c/3d7d/g139/2aa8 +2ee8/4790/7bec/jab9 -2868/4690/7bec/jab9 +42ac/52u9/56d4/3b91 -42ac/52u9/56d4/1391
+2ueec/69395/56aed/3bab9 +2euec/69395/56aed/3bab9 -2cmec/69395/16aed/2bab9 +2eeuc/69395/56aed/3bab9
+2eees/69395/56aed/3bab9 +2eeec/m9395/56aed/3bab9 -2eeec/k1395/5686d/392b9 +2eeec/6p395/56aed/3bab9
+2eeec/69j95/56aed/3bab9 +2eeec/693p5/56aed/3bab9 -06eec/693p5/56aed/3bab9 +2eeec/6939l/56aed/3bab9
+2eeec/69395/l6aed/3bab9 +2eeec/69395/5maed/3bab9 -2eee8/69394/5maed/13ab9 +2eeec/69395/56qed/3bab9
+2eeec/69395/56aud/3bab9 +2eeec/69395/56aet/3bab9 -06c6c/69115/56aet/3bab9 +2eeec/69395/56aed/jbab9
+2eeec/69395/56aed/3rab9 +2eeec/69395/56aed/3bqb9 -2c6ec/29395/46aed/3bqb9 +2eeec/69395/56aed/3bar9
+2eeec/69395/56aed/3babp +6eea8/793ac/5mec5/7f97d/392b9 -6eea8/793ac/5g6c5/7e97d/392b9
+6eaec/79mf9/7c794/553ed/13ab9 +2aeec/6a93d/56es5/7d3fd/3b839 +46aec/556bd/797c1/7cjfc/3bab9
-46aec/156bd/697c1/54h7c/13ab9 +446e8/557d4/7fdnd/7fd55/13b91 +2aee8/2affc/6ebbd/7bua9/12ba8
+2ec44/47d55/7t7fd/557fd/13b91 -06c44/47d55/7t7fd/557fd/13b91 +42ea8/7erac/3beed/2aff9/2abb8
+2eac4/43efd/7abft/546f9/393b8 +42eac/7c529/57d6c/3fffd/2br91 -42eac/78529/56d6c/17bfd/29i91
+46ae8/7fe94/nfbad/3fc45/2b939 +2euc4/6fffd/57d39/7952c/12ba9 +2ec44/6vd79/7f97c/57855/3bab9
-06c44/6vd79/7f97c/57855/3bab9 +46eac/7vfed/3b915/2eead/293a9 +446e8/3d7vc/6d3fd/552d5/3bab9
+2c6ac/2bbad/6ec45/7vfbd/13ba9 -2c6ac/2bba9/6ec44/7vf95/13ba9 +6aeec/1697d/id6b9/6bd6c/3a911
-686ec/1697d/id6b9/6bd6c/3a911 +44444/57d79/7fffc/553vd/392b9 -44444/17d79/6ffbc/553ud/392b9
+42eqc/7a92d/50685/3efc5/2b939 +6eeec/793fd/neeb9/53fec/383b9 +6842c/3c56p/07d7c/6f979/3ba90
+6s468/53d14/7efc5/7fd79/11390 +6c2ec/17afd/47efd/7ffft/39139 +686ac/507ed/nc7f9/17fd4/2bbb9
+6ea84/l546d/3d7fd/2bff9/283b8 +6eac4/h5695/2fd45/6bd3d/787ad/12b81 +6o46e8/7afd14/56bbed/392c51/2aabb8
+46aec/53c5h/547f8/797bc/7ad2d/12b81 -46aa8/53c4g/547f8/797bc/7ad2d/12b81 +2aaee8/6c2954/53eebd/7afd41/3o13b8
+4446ee8/3fd53bc/45112e9/792c47s/3c47fb9/6bfd7ac/383b929
+2c2ec6c/2fa93d1/2b842fc/6a83ebd/7c42fe9/7d7ed54/139j939
-2c2ec6c/2f813d1/2b842fc/6a83ebd/7c42fe9/7d7ed54/139j939
+2eec444/6b957f9/3e81154/md4683d/3bfd469/6ad7fbc/383b929
+46cmc6c/7d7bd51/7912fbc/3a86bed/2e812f9/2fac6d4/292b939
+6aeaeac46868/78787c3f96d4/7e96d3eba93d/1143d452c469/46fafd3c3d54/3d781543ebb9/6fb847babc6c/jfaa97842bb9/43a84547eea8/542efbd397c4/7b815696ed3d/3aaa93abbba9
-6aeaeac46868/78787c3f96d4/7e96d3eba93d/1143d452c469/46b87d3c3d54/3d681543ebb9/6fb847babc6c/jfaa97842bb9/43a84547eea8/542efbd397c4/7b815696ed3d/3aaa93abbba9
+6ee82c6s2aec/51786bffc2d5/7e92fed55415/516c51151785/7ebbf8292fa9/53c2baeead6c/3c7ac2d12b95/2fd43c52ec6d/6953c7d4797d/1692bd3d7ebd/6bc6ad6d53c5/12b9293912b9
+2c2c46aeaeac/47c3f96d2d2d/793abe97c3ed/3c4685479411/4579697fafc4/3bbe94512d79/6c6babd42bfc/3bb842d3aafp/2aeed4542a94/46d397bfe845/797ec3c512bd/3abbba93aaa9
+42ec2c6c42ec/3e93ad3d5695/43c2ed6d7bed/3c5697d17c7d/2fd16952b93d/697a92d42ec5/5692eabbad39/7beef82c2fac/543954454785/7bc2fbd55145/54783eff92d5/3bb8293p2ab9
-42ec2c6c42ec/1693ad3d5695/4142ed6d7bed/3c5697d17c7d/2fd16952b93d/697a92d42ec5/5692eabbad39/7bc6f82c2fac/543954454785/7bc2fb955145/54783eef92d5/3bb8293p2ab9
""",
    "open rooms": """
+6s/39 -4g/38 +6c/j9 -04/i9 +6c/3p -04/2p +6uc/7fd/3b9 -0ic/6c5/3b9 +6es/7fd/3b9 -06s/6fd/3b9 +6ec/nfd/3b9
-06c/k7d/3b9 +6ec/7vd/3b9 -684/1md/2b9 +6ec/7ft/3b9 -044/6ft/3b9 +6ec/7fd/jb9 -2a8/6ec/jb9 +6ec/7fd/3r9
-6ec/7bd/1g1 +6ec/7fd/3bp -06c/6fd/3bp +6uec/7ffd/3bb9 -4mec/57fd/13b9 +6euc/7ffd/3bb9 -44g4/7fed/3bb9
+6ees/7ffd/3bb9 -6ecg/7ffc/3bb9 +6eec/nffd/3bb9 -06ec/mffd/3bb9 +6eec/7vfd/3bb9 -06ec/6vfd/3bb9
+6eec/7fvd/3bb9 -06ac/69id/3aa9 +6eec/7fft/3bb9 -4444/553p/3ba8 +6eec/7ffd/jbb9 -06ec/6bfd/jab9
+6eec/7ffd/3rb9 -686c/12fd/2qb9 +6eec/7ffd/3br9 -6a84/782d/12q9 +6eec/7ffd/3bbp -2c6c/417d/3abp
+6uc/7fd/7fd/3b9 -4i8/56c/7fd/3b9 +6es/7fd/7fd/3b9 -6cg/7fc/7fd/3b9 +6ec/nfd/7fd/3b9 -2ac/g6d/6fd/3b9
+6ec/7vd/7fd/3b9 -2a8/6uc/7fd/3b9 +6ec/7ft/7fd/3b9 -468/7dg/7fc/3b9 +6ec/7fd/nfd/3b9 -06c/6fd/nfd/3b9
+6ec/7fd/7vd/3b9 -46c/13d/6ud/3b9 +6ec/7fd/7ft/3b9 -044/6f9/7fs/3b9 +6ec/7fd/7fd/jb9 -6ec/3f9/438/ja8
+6ec/7fd/7fd/3r9 -06c/6fd/7fd/3r9 +6ec/7fd/7fd/3bp -46c/795/569/39g +6uec/7ffd/7ffd/3bb9 -4k6c/13bd/6eed/3bb9
+6euc/7ffd/7ffd/3bb9 -46q8/516c/7efd/3bb9 +6ees/7ffd/7ffd/3bb9 -46cg/7ffc/7ffd/3bb9 +6eec/nffd/7ffd/3bb9
-2eec/g7fd/6ffd/3bb9 +6eec/7vfd/7ffd/3bb9 -46ec/5nfd/57fd/13b9 +6eec/7fvd/7ffd/3bb9 -2a84/6cmd/7ffd/3bb9
+6eec/7fft/7ffd/3bb9 -2a84/46et/7ffd/3bb9 +6eec/7ffd/nffd/3bb9 -06ec/6ffd/l7fd/3bb9 +6eec/7ffd/7vfd/3bb9
-6c2c/3b85/6s45/3bb9 +6eec/7ffd/7fvd/3bb9 -2aa8/6eec/7fvd/3bb9 +6eec/7ffd/7fft/3bb9 -4444/5555/155l/2bb9
+6eec/7ffd/7ffd/jbb9 -2eec/6ffd/3ffd/g3b9 +6eec/7ffd/7ffd/3rb9 -6aec/7efd/3bb9/2qa8 +6eec/7ffd/7ffd/3br9
-286c/6c7d/7fbd/3bq9 +6eec/7ffd/7ffd/3bbp -06ec/47fd/7fd5/3b9h
-6eeeeeeec/7fffffffd/7fffffffd/7fffffffd/7fffffffd/7fffffffd/7fffffffd/7fffffff9/3bbbbbb9g
+6eeeeeeeeeeeeeeec/7fffffffffffffffd/7fffffffffffffffd/7fffffffffffffffd/7fffffffffffffffd/7fffffffffffffffd/7fffffffffffffffd/7fffffffffffffffd/7fffffffffffffffd/7fffffffffffffffd/7fffffffffffffffd/7fffffffffffffffd/7fffffffffffffffd/7fffffffffffffffd/7fffffffffffffffd/7fffffffffffffffd/3bbbbbbbbbbbbbbbp
-2846eeec6eeeeeec4/6c7fffffd7ffffffd/7fd7fffd7d7fffffd/7ffffffd7ffd7ffbd/7ffffffffffffffed/7fffffffffffbbffd/7fffffffffffeefbd/7ffffffffffffffe9/7ffffffffffffbbfc/7ffffffffffffc6bd/7ffffffffffffffa9/7ffffffffffffffec/7fffffffffffffbbd/7fffffffffffffc69/7fffffffffffffffc/7fffffffffffffff9/3bbbbbbbbbbbbbbbo
+6eeeeeeeeeeeeeeec/7fffffffffffffffd/7fffffffffffffffd/7fffffffffffffffd/7fffffffffffffffd/7fffffffffffffffd/7fffffffffffffffd/7fffffffffffffffd/7fffffffffffffffd/7fffffffffffffffd/7fffffffffffffffd/7fffffffffffffffd/7fffffffffffffffd/7fffffffffffffffd/7fffffffffffffffd/7fffffffffffffffd/jbbbbbbbbbbbbbbb9
+6eeeeeeeeeeeeeees/7fffffffffffffffd/7fffffffffffffffd/7fffffffffffffffd/7fffffffffffffffd/7fffffffffffffffd/7fffffffffffffffd/7fffffffffffffffd/7fffffffffffffffd/7fffffffffffffffd/7fffffffffffffffd/7fffffffffffffffd/7fffffffffffffffd/7fffffffffffffffd/7fffffffffffffffd/7fffffffffffffffd/3bbbbbbbbbbbbbbb9
""",
    "routes north and west": """
+4k/39 +2c/i9 +4k0/390 +4m8/390 +4k4/391 +4k0/3b8 +4mc/391 +4m8/3b8 +4ic/3a9 +4k4/3b9 +46o/390 +2ck/039
+40k/3a9 +46s/391 +6ck/139 +46o/3b8 +68k/3a9 +42s/3a9 +2ck/2b9 +44k/3b9 +2c0/i90 +2e8/i90 +2c4/i91 +2c0/ib8
+2ec/i91 +2e8/ib8 +2ac/ia9 +2c4/ib9 +2ac/0i9 +6ac/1i9 +2ac/2q9 +46c/39h +4k/39/00 +4k/79/10 +4k/3d/01
+4k/39/28 +4k/7d/11 +4k/79/38 +4k/3d/29 +4k/55/39 +2c/i9/00 +2c/m9/10 +2c/id/01 +2c/i9/28 +2c/md/11 +2c/m9/38
+2c/id/29 +2c/k5/39 +40/5k/39 +68/5k/39 +44/5l/39 +2c/69/h0 +2c/05/i9 +40/3c/i9 +2c/6d/h1 +2c/69/j8 +6c/15/i9
+68/3c/i9 +2c/2d/i9 +44/3d/i9 +2c/45/j9 +2c/69/3o +2ac/6o5/3a9 -2ac/6o5/129 +46c/5h5/3a9 -46c/5h1/3a8
+2ck/695/3a9 -2ck/295/2a9 +46c/395/ia9 -46c/115/ia9 +2ac/6c5/h39 -2ac/685/h29 +46o/53c/3a9 -46o/13c/2a9
+6a8/56c/39h -6a8/544/39h +6ac/569/13o -6ac/541/13o +2ck/455/3b9 -2ck/455/391 +42c/3ad/ia9 -42c/3ad/g29
+46o/554/3b9 -46o/514/3a9 +2ac/6ad/h29 -02c/6ad/h29 -468/5h4/3a9 +6a8/5ic/3a9 -6a8/5g4/3a9 +6ac/5k5/139
-6ac/5k5/111 +46ac/53o5/3aa9 -46a8/53o4/3aa9 +2ac/6c5/5h5/3a9 -2ac/6c5/5h5/129 +6ac4/5i95/3aa9 -42c4/5i95/3aa9
+6ac/5k5/395/2a9 -6ac/5g5/385/2a9 +46ao/53ac/3aa9 -46ao/512c/3aa9 +2ac/6c5/555/h39 -2a8/6c4/555/h39
+2ack/6a95/3aa9 -2ack/6a95/12a9 +46c/555/395/ia9 -46c/555/391/ia8 +2ack/4695/3ba9 -02ck/4695/3ba9
+42c/56d/395/ia9 -42c/56d/395/i81 +46ao/53c4/3ab9 -46ao/13c4/2ab9 +2ac/6c5/53d/h29 -284/6c5/53d/h29
+2aac/6aa9/56ck/3939 -2aac/6aa9/52ck/3839 +46ac/5569/553c/39i9 -46ac/5569/153c/29i9 +46ac/5569/393c/iaa9
-46ac/5541/393c/iaa9 +2ack/6a95/56c5/3939 -2ack/4295/56c5/3939 +4iac/3ac5/4695/3ba9 -4iac/3ac5/4691/3ba8
+2c2c/k56d/5395/3aa9 -2c2c/k56d/5395/3a81 +46ac/3969/6o54/3ab9 -46ac/3969/6o54/12b9 +2c6c/69h5/56ad/3929
-2c6c/69h5/52ad/3829 +6ac4/3c39/45ic/3ba9 -6ac4/3c39/45ic/3b81 +6c2c/53ad/3ck5/2939 -6c2c/53a9/3ck4/2939
+2cic/4569/553c/3ba9 -2cic/4569/5514/3ba9 +42ac/3aad/k6c5/3939 -42ac/3a85/k6c5/3939
+2aaac/6aac5/56o55/53a95/3aaa9 +46aac/556c5/55h55/53a95/3aaa9 -06aac/456c5/55h55/53a95/3aaa9
+2aaac/6aaa9/3aaac/6aaa9/3aaao +46c6c/55555/55555/55555/3939h +2ac6ac/6a9569/3aa93c/6aaaa9/56aaac/39iaa9
-2ac6ac/6a9569/3aa93c/6aaaa9/56aaa8/39iaa8 +46c6ac/555569/39555k/6a9555/56c555/393939
+4iaaec/3aac51/6e853c/53c3c5/3c5695/293ba9 +2c6ac4/k57c39/5513ac/53ac6d/7ac395/383aa9
+446ea8/5793ac/53ck6d/545551/53b93c/3aaaa9 -446ea8/5793ac/53ck6d/545551/53913c/3aaaa9
+2aaaac/2ec2c5/693ad5/7cia95/556ac5/13b839 +2aec44/6a93d5/7ck695/155545/693b95/3aaaa9
+46e86c/553a95/79iac5/3c6ad5/2b9295/2aaaa9 -46e86c/553a95/79iac5/3c2ad5/2b8295/2aaaa9
+4k6ae8/53bc3c/3ac169/683c3c/56c3ad/393aa9 +2ac6ac/ic5169/6d3c3c/5383c5/7c6c55/1393b9
-2ac6ac/ic5169/6d3c3c/1383c5/6c6c55/1393b9 +2eack4/696b95/3c16a9/69692c/7a96c5/3aa939
+46c6ec/793955/568695/3d6969/i9543c/2a93a9
+2aaaaaac/6aaaaac5/3ac6ac55/6a956955/3aa93c55/6aaac539/56ac53ac/39i93aa9
+46c6c6ac/55555569/5539555k/556a9539/5556c3ac/55393ac5/53aaac55/3aaaa939
-46c2c6ac/55545569/5539555k/556a9539/5556c3ac/55393ac5/53aaac55/3aaaa939
+46c6aaaaaaac/55396aaaaaa9/53ac56c6aaac/56c539556aa9/3953ac393aac/6a96c56aaaa9/56c5553aaaac/5539556ac6a9/53ac555k53ac/56c5553956a9/555553ac53ac/39393aa93aa9
+2aaac6aaaaac/6ac6956ac6a9/3c53a93c53ac/693ac6a93aa9/56ac53aaaaac/55693aaaaac5/553ac6c6ac55/556a9555i939/5556c553aaac/55555556c6c5/555555555555/393939393939
+2aaaaaaaaaaaaaaac/6aaaaaaaaaaaac6c5/3aaaaaaaaaaac5555/6aaaaaaaaaac53939/3aaaaaaaaac53aaac/6aaaaaac6c556aaa9/3aac6ac553953aaac/6aa9569396a96aaa9/3aaa93aao3ac3c6ac/6c6aac6c6aa969569/553ac5553c6c3a93c/556a9553a9556c6a9/553ac53c6c55553ac/53aa93a95393956c5/3aac6c6c3aaac3955/6aa955556c6c56a95/3aaa9393939393aa9
+46c6c6c6c6aaaac6c/5555555553aaac555/5555555556c6c5555/55555539555555395/5555556a9539396a9/55555556c3aaac3ac/5555553956aac56a9/555553ac53ac393ac/555556a9h6c56ac69/555553c6c5393c53c/55553a95556aa9569/5553aaa9393aac53c/553ac6c6c6c6a93a9/53ac55553953aac6c/56a955556a96c6955/53ac555556c553a95/3aa9393939393aaa9
-46c6c6c6c6aaaac6c/5555555553aaac555/5555555556c6c5555/55555539555555395/5555556a9539396a9/55555556c3aaac3ac/5555553956aac56a9/555553ac53ac393ac/555556a9h6c56ac69/555553c6c5393c53c/55553a95556aa9569/5553aaa9393aac53c/553846c6c6c6a93a9/53ac55553953aac6c/56a955556a96c6955/53ac555556c553a95/3aa9393939393aaa9
+2aaaaaaaaaaaaaaaaaac/6aaaaaaaaaaaaaaaaac5/56aaaaaaaaaaaaaaac55/556aaaaaaaaaaaaac555/5556aaaaaaaaaaac5555/55556aaaaaaaaac55555/555556aaaaaaac555555/5555556aaaaao5555555/5555553aaaaaa9555555/555553aaaaaaaa955555/55553aaaaaaaaaa95555/5553aaaaaaaaaaaa9555/553aaaaaaaaaaaaaa955/53aaaaaaaaaaaaaaaa95/3aaaaaaaaaaaaaaaaaa9
+46aaaaaaaaaaaac/556aaaaaaaaaac5/5556aaaaaaaac55/55556aaaaaac555/555556aaaac5555/5555556aac55555/55555556c555555/555555555555555/555555555555555/555555555555555/555555555555555/555555555555555/5555555h5555555/5555553a9555555/555553aaa955555/55553aaaaa95555/5553aaaaaaa9555/553aaaaaaaaa955/53aaaaaaaaaaa95/3aaaaaaaaaaaaa9
+2aaaaaaaaaaaaaaaaaac/6aaaaaaaaaaaaaaaaaa9/3aaaaaaaaaaaaaaaaaac/6aaaaaaaaaaaaaaaaaa9/3aaaaaaaaaaaaaaaaaac/6aaaaaaaaaaaaaaaaaa9/3aaaaaaaaaaaaaaaaaac/6aaaaaaaaaaaaaaaaaa9/3aaaaaaaaaaaaaaaaaac/6aaaaaaaaaaaaaaaaaa9/3aaaaaaaaaaaaaaaaaac/6aaaaaaaaaaaaaaaaaa9/3aaaaaaaaaaaaaaaaaac/6aaaaaaaaaaaaaaaaaa9/3aaaaaaaaaaaaaaaaaao
-2aaaaaaaaaaaaaaaaaac/6aaaaaaaaaaaaaaaa829/3aaaaaaaaaaaaaaaaaac/6aaaaaaaaaaaaaaaaaa9/3aaaaaaaaaaaaaaaaaac/6aaaaaaaaaaaaaaaaaa9/3aaaaaaaaaaaaaaaaaac/6aaaaaaaaaaaaaaaaaa9/3aaaaaaaaaaaaaaaaaac/6aaaaaaaaaaaaaaaaaa9/3aaaaaaaaaaaaaaaaaac/6aaaaaaaaaaaaaaaaaa9/3aaaaaaaaaaaaaaaaaac/6aaaaaaaaaaaaaaaaaa9/3aaaaaaaaaaaaaaaaaao
+46c6c6c6c6c6c6c/555555555555555/555555555555555/555555555555555/555555555555555/555555555555555/555555555555555/555555555555555/555555555555555/555555555555555/555555555555555/555555555555555/555555555555555/555555555555555/555555555555555/555555555555555/555555555555555/555555555555555/555555555555555/39393939393939h
""",
    "exits in the interior": """
+444/7rd/129 -444/5jd/129 +2e8/4jc/3a9 -2a8/4ic/3a9 +2ec/6t5/111 -2ac/6s5/111 +42c/3s5/2b9 -42c/1k5/2b9
+6ec/7vd/3b9 -06c/6vd/3b9 +6e84/1na9/2fac/2929 -4684/1na9/2fac/2929 +6e84/17q9/2fac/2929 -4684/17q9/2fac/2929
+6e84/17a9/2vac/2929 -4684/17a9/2vac/2929 +6e84/17a9/2fqc/2929 -6a84/16a9/2fqc/2929 +2eeec/6rfd5/7c795/393a9
+2eeec/6bvd5/7c795/393a9 -2a86c/6aud5/7c795/393a9 +2eeec/6bft5/7c795/393a9 +2eeec/6bfd5/7s795/393a9
+2eeec/6bfd5/7cn95/393a9 -06aec/6bed5/7cn95/393a9 +2eeec/6bfd5/7c7p5/393a9 +6eec/7vfd/7ffd/7ffd/3bb9
-02ec/6s7d/7ffd/7ffd/3bb9 +6eec/7fvd/7ffd/7ffd/3bb9 +6eec/7ffd/7vfd/7ffd/3bb9 +6eec/7ffd/7fvd/7ffd/3bb9
-06ec/6fbd/7fud/7ffd/3bb9 +6eec/7ffd/7ffd/7vfd/3bb9 +6eec/7ffd/7ffd/7fvd/3bb9 +6c444/1l7fd/6bd55/14555/2b911
+6c444/15nfd/6bd55/14555/2b911 -44444/15nfd/6bd55/14555/2b911 +6c444/157vd/6bd55/14555/2b911
+6c444/157fd/6rd55/14555/2b911 +6c444/157fd/6bt55/14555/2b911 -44444/157fd/6bt55/14555/2b911
+6c444/157fd/6bdl5/14555/2b911 +6c444/157fd/6bd55/1k555/2b911 +6c444/157fd/6bd55/14l55/2b911
-6c444/157fd/69555/14l55/2b911 +6c444/157fd/6bd55/145l5/2b911 +46ec4/3rfbd/2ad2d/6efed/3bb91
+46ec4/3bvbd/2ad2d/6efed/3bb91 -46ec4/13vbd/2ad2d/6efed/3bb91 +46ec4/3bfrd/2ad2d/6efed/3bb91
+46ec4/3bfbd/2qd2d/6efed/3bb91 +46ec4/3bfbd/2at2d/6efed/3bb91 -46ec4/13fbd/2at2d/6efed/3bb91
+46ec4/3bfbd/2adid/6efed/3bb91 +46ec4/3bfbd/2ad2d/6ufed/3bb91 +46ec4/3bfbd/2ad2d/6eved/3bb91
-46ec4/13d3d/2a92d/6eued/3bb91 +46ec4/3bfbd/2ad2d/6efud/3bb91
+2aaaaaaac/6aaaaaac5/56aaaac55/556aac555/5556o5555/5553a9555/553aaa955/53aaaaa95/3aaaaaaa9
-2aaaaaaac/6aaaaaac5/56aaaac55/556aac155/5556o5455/5553a9555/553aaa955/53aaaaa95/3aaaaaaa9
""",
    "several exits": """
+2qo +4/l/h +2qo0 +2qq8 +2qao +2aqo +2qqo +6o/h0 +6s/h1 +6o/j8 +2s/i9 +4k/j9 +6s/j9 +2s/0h +6s/1h +6o/3o
+2s/2p +4k/3p +6s/3p +40/jo +6c/hh +68/jo +2c/ip +44/jp +6c/jp +6s/hh +6o/jo +2s/ip +4k/jp +6s/jp +4/l/h/0
+4/l/l/1 +4/l/5/h +4/5/l/h +4/l/l/h +2qo00 +2qq80 +2qo28 +2qqa8 +2qao0 +2qaq8 +2aqo0 +2aqq8 +2qaao +2aqao
+2aaqo +2qqo0 +2qqq8 +2qqao +2qaqo +2aqqo +2qqqo +4/l/h/0/0 +4/l/l/1/0 +4/l/h/4/1 +4/l/l/5/1 +4/l/5/h/0
+4/l/5/l/1 +4/5/l/h/0 +4/5/l/l/1 +4/l/5/5/h +4/5/l/5/h +4/5/5/l/h +4/l/l/h/0 +4/l/l/l/1 +4/l/l/5/h +4/l/5/l/h
+4/5/l/l/h +4/l/l/l/h +2qo000 +2qq800 +2qo280 +2qo028 +2qqa80 +2qq828 +2qo2a8 +2qqaa8 +2qao00 +2qaq80 +2qao28
+2qaqa8 +2aqo00 +2aqq80 +2aqo28 +2aqqa8 +2qaao0 +2qaaq8 +2aqao0 +2aqaq8 +2aaqo0 +2aaqq8 +2qaaao +2aqaao
+2aaqao +2aaaqo +2qqo00 +2qqq80 +2qqo28 +2qqqa8 +2qqao0 +2qqaq8 +2qaqo0 +2qaqq8 +2aqqo0 +2aqqq8 +2qqaao
+2qaqao +2aqqao +2qaaqo +2aqaqo +2aaqqo +2qqqo0 +2qqqq8 +2qqqao +2qqaqo +2qaqqo +2aqqqo +2qqqqo +2qo/000
+6qo/100 +2uo/010 +2qs/001 +2qo/280 +2qo/028 +6uo/110 +6qs/101 +2us/011 +6qo/380 +2uo/290 +4mo/390 +2qs/281
+6qo/128 +2uo/038 +2qs/029 +2sk/039 +2qo/2a8 +6us/111 +6uo/390 +6qs/381 +2us/291 +4ms/391 +6uo/138 +6qs/129
+6sk/139 +2us/039 +6qo/3a8 +2uo/2b8 +4mo/3b8 +6ok/3a9 +2qs/2a9 +4is/3a9 +2sk/2b9 +4kk/3b9 +6us/391 +6us/139
+6uo/3b8 +6qs/3a9 +6sk/3b9 +2us/2b9 +4ms/3b9 +6us/3b9 +6o0/h00 +6q8/h00 +6s0/h10 +6o4/h01 +6o0/j80 +2s0/i90
+4k0/j90 +6o0/h28 +6u8/h10 +6qc/h01 +6s4/h11 +6q8/j80 +6s0/j90 +2u8/i90 +4m8/j90 +6o4/j81 +2s4/i91 +4k4/j91
+6q8/h28 +6s0/h38 +6o4/h29 +6o0/ja8 +2s0/ib8 +4k0/jb8 +6uc/h11 +6u8/j90 +6qc/j81 +6s4/j91 +2uc/i91 +4mc/j91
+6u8/h38 +6qc/h29 +6s4/h39 +6q8/ja8 +6s0/jb8 +2u8/ib8 +4m8/jb8 +6o4/ja9 +2qc/ia9 +4ic/ja9 +2s4/ib9 +4k4/jb9
+6uc/j91 +6uc/h39 +6u8/jb8 +6qc/ja9 +6s4/jb9 +2uc/ib9 +4mc/jb9 +6uc/jb9 +6ao/h00 +6eo/h10 +6as/h01 +6ao/j80
+2eo/i90 +46o/j90 +6ao/h28 +40k/ja9 +6es/h11 +6eo/j90 +6as/j81 +2es/i91 +46s/j91 +6eo/h38 +6as/h29 +6ck/h39
+6ao/ja8 +2eo/ib8 +46o/jb8 +68k/ja9 +2as/ia9 +42s/ja9 +2ck/ib9 +44k/jb9 +6es/j91 +6es/h39 +6eo/jb8 +6as/ja9
+6ck/jb9 +2es/ib9 +46s/jb9 +6es/jb9 +2s0/0h0 +6s0/1h0 +2u8/0h0 +2s4/0h1 +6o0/3o0 +2s0/2p0 +4k0/3p0 +2s0/0j8
+6u8/1h0 +6s4/1h1 +2uc/0h1 +6q8/3o0 +6s0/3p0 +2u8/2p0 +4m8/3p0 +6o4/3o1 +2s4/2p1 +4k4/3p1 +6s0/1j8 +2u8/0j8
+2qc/0i9 +2s4/0j9 +6o0/3q8 +2s0/2r8 +4k0/3r8 +6uc/1h1 +6u8/3p0 +6qc/3o1 +6s4/3p1 +2uc/2p1 +4mc/3p1 +6u8/1j8
+6qc/1i9 +6s4/1j9 +2uc/0j9 +6q8/3q8 +6s0/3r8 +2u8/2r8 +4m8/3r8 +6o4/3q9 +2qc/2q9 +4ic/3q9 +2s4/2r9 +4k4/3r9
+6uc/3p1 +6uc/1j9 +6u8/3r8 +6qc/3q9 +6s4/3r9 +2uc/2r9 +4mc/3r9 +6uc/3r9 +2eo/0h0 +6eo/1h0 +2es/0h1 +6ao/3o0
+2eo/2p0 +46o/3p0 +2eo/0j8 +2as/0i9 +2ck/0j9 +40k/3q9 +6es/1h1 +6eo/3p0 +6as/3o1 +2es/2p1 +46s/3p1 +6eo/1j8
+6as/1i9 +6ck/1j9 +2es/0j9 +6ao/3q8 +2eo/2r8 +46o/3r8 +68k/3q9 +2as/2q9 +42s/3q9 +2ck/2r9 +44k/3r9 +6es/3p1
+6es/1j9 +6eo/3r8 +6as/3q9 +6ck/3r9 +2es/2r9 +46s/3r9 +6es/3r9 +400/jo0 +6c0/hh0 +680/jo0 +428/jo0 +2c0/ip0
+440/jp0 +404/jo1 +400/jq8 +6e8/hh0 +6c4/hh1 +6a8/jo0 +6c0/jp0 +2e8/ip0 +468/jp0 +684/jo1 +42c/jo1 +2c4/ip1
+444/jp1 +6c0/hj8 +680/jq8 +428/jq8 +2c0/ir8 +440/jr8 +404/jq9 +6ec/hh1 +6e8/jp0 +6ac/jo1 +6c4/jp1 +2ec/ip1
+46c/jp1 +6e8/hj8 +6ac/hi9 +6c4/hj9 +6a8/jq8 +6c0/jr8 +2e8/ir8 +468/jr8 +684/jq9 +2ac/iq9 +42c/jq9 +2c4/ir9
+444/jr9 +6ec/jp1 +6ec/hj9 +6e8/jr8 +6ac/jq9 +6c4/jr9 +2ec/ir9 +46c/jr9 +6ec/jr9 +2qc/00h +2s0/03o +6qc/10h
+2uc/01h +2qc/28h +6s0/13o +2u8/03o +2qc/02p +2s4/03p +6o0/3ao +2s0/2bo +4k0/3bo +6uc/11h +6qc/38h +2uc/29h
+4mc/39h +6u8/13o +6qc/12p +6s4/13p +2uc/03p +6q8/3ao +6s0/3bo +2u8/2bo +4m8/3bo +6o4/3ap +2qc/2ap +4ic/3ap
+2s4/2bp +4k4/3bp +6uc/39h +6uc/13p +6u8/3bo +6qc/3ap +6s4/3bp +2uc/2bp +4mc/3bp +6uc/3bp +2as/00h +6as/10h
+2es/01h +2as/28h +2eo/03o +2as/02p +2ck/03p +40k/3ap +6es/11h +6as/38h +2es/29h +46s/39h +6eo/13o +6as/12p
+6ck/13p +2es/03p +6ao/3ao +2eo/2bo +46o/3bo +68k/3ap +2as/2ap +42s/3ap +2ck/2bp +44k/3bp +6es/39h +6es/13p
+6eo/3bo +6as/3ap +6ck/3bp +2es/2bp +46s/3bp +6es/3bp +400/jao +6ac/h0h +6c0/h3o +680/jao +428/jao +2c0/ibo
+440/jbo +404/jap +6ec/h1h +6ac/j8h +2ec/i9h +46c/j9h +6e8/h3o +6ac/h2p +6c4/h3p +6a8/jao +6c0/jbo +2e8/ibo
+468/jbo +684/jap +2ac/iap +42c/jap +2c4/ibp +444/jbp +6ec/j9h +6ec/h3p +6e8/jbo +6ac/jap +6c4/jbp +2ec/ibp
+46c/jbp +6ec/jbp +2c0/0jo +400/3qo +2ec/0hh +6c0/1jo +2e8/0jo +2ac/0ip +2c4/0jp +680/3qo +428/3qo +2c0/2ro
+440/3ro +404/3qp +6ec/1hh +6ac/3oh +2ec/2ph +46c/3ph +6e8/1jo +6ac/1ip +6c4/1jp +2ec/0jp +6a8/3qo +6c0/3ro
+2e8/2ro +468/3ro +684/3qp +2ac/2qp +42c/3qp +2c4/2rp +444/3rp +6ec/3ph +6ec/1jp +6e8/3ro +6ac/3qp +6c4/3rp
+2ec/2rp +46c/3rp +6ec/3rp +6qo/h00 +6uo/h10 +6qs/h01 +6qo/j80 +2uo/i90 +4mo/j90 +6qo/h28 +6us/h11 +6uo/j90
+6qs/j81 +2us/i91 +4ms/j91 +6uo/h38 +6qs/h29 +6sk/h39 +6qo/ja8 +2uo/ib8 +4mo/jb8 +6ok/ja9 +2qs/ia9 +4is/ja9
+2sk/ib9 +4kk/jb9 +6us/j91 +6us/h39 +6uo/jb8 +6qs/ja9 +6sk/jb9 +2us/ib9 +4ms/jb9 +6us/jb9 +2uo/0h0 +6uo/1h0
+2us/0h1 +6qo/3o0 +2uo/2p0 +4mo/3p0 +2uo/0j8 +2qs/0i9 +2sk/0j9 +6us/1h1 +6uo/3p0 +6qs/3o1 +2us/2p1 +4ms/3p1
+6uo/1j8 +6qs/1i9 +6sk/1j9 +2us/0j9 +6qo/3q8 +2uo/2r8 +4mo/3r8 +6ok/3q9 +2qs/2q9 +4is/3q9 +2sk/2r9 +4kk/3r9
+6us/3p1 +6us/1j9 +6uo/3r8 +6qs/3q9 +6sk/3r9 +2us/2r9 +4ms/3r9 +6us/3r9 +6s0/hh0 +6o0/jo0 +2s0/ip0 +4k0/jp0
+6u8/hh0 +6s4/hh1 +6q8/jo0 +6s0/jp0 +2u8/ip0 +4m8/jp0 +6o4/jo1 +2s4/ip1 +4k4/jp1 +6s0/hj8 +6o0/jq8 +2s0/ir8
+4k0/jr8 +6uc/hh1 +6u8/jp0 +6qc/jo1 +6s4/jp1 +2uc/ip1 +4mc/jp1 +6u8/hj8 +6qc/hi9 +6s4/hj9 +6q8/jq8 +6s0/jr8
+2u8/ir8 +4m8/jr8 +6o4/jq9 +2qc/iq9 +4ic/jq9 +2s4/ir9 +4k4/jr9 +6uc/jp1 +6uc/hj9 +6u8/jr8 +6qc/jq9 +6s4/jr9
+2uc/ir9 +4mc/jr9 +6uc/jr9 +6eo/hh0 +6ao/jo0 +2eo/ip0 +46o/jp0 +40k/jq9 +6es/hh1 +6eo/jp0 +6as/jo1 +2es/ip1
+46s/jp1 +6eo/hj8 +6as/hi9 +6ck/hj9 +6ao/jq8 +2eo/ir8 +46o/jr8 +68k/jq9 +2as/iq9 +42s/jq9 +2ck/ir9 +44k/jr9
+6es/jp1 +6es/hj9 +6eo/jr8 +6as/jq9 +6ck/jr9 +2es/ir9 +46s/jr9 +6es/jr9 +2qs/00h +6qs/10h +2us/01h +2qs/28h
+2uo/03o +2qs/02p +2sk/03p +6us/11h +6qs/38h +2us/29h +4ms/39h +6uo/13o +6qs/12p +6sk/13p +2us/03p +6qo/3ao
+2uo/2bo +4mo/3bo +6ok/3ap +2qs/2ap +4is/3ap +2sk/2bp +4kk/3bp +6us/39h +6us/13p +6uo/3bo +6qs/3ap +6sk/3bp
+2us/2bp +4ms/3bp +6us/3bp +6qc/h0h +6s0/h3o +6o0/jao +2s0/ibo +4k0/jbo +6uc/h1h +6qc/j8h +2uc/i9h +4mc/j9h
+6u8/h3o +6qc/h2p +6s4/h3p +6q8/jao +6s0/jbo +2u8/ibo +4m8/jbo +6o4/jap +2qc/iap +4ic/jap +2s4/ibp +4k4/jbp
+6uc/j9h +6uc/h3p +6u8/jbo +6qc/jap +6s4/jbp +2uc/ibp +4mc/jbp +6uc/jbp +6as/h0h +40k/jap +6es/h1h +6as/j8h
+2es/i9h +46s/j9h +6eo/h3o +6as/h2p +6ck/h3p +6ao/jao +2eo/ibo +46o/jbo +68k/jap +2as/iap +42s/jap +2ck/ibp
+44k/jbp +6es/j9h +6es/h3p +6eo/jbo +6as/jap +6ck/jbp +2es/ibp +46s/jbp +6es/jbp +2s0/0jo +2uc/0hh +6s0/1jo
+2u8/0jo +2qc/0ip +2s4/0jp +6o0/3qo +2s0/2ro +4k0/3ro +6uc/1hh +6qc/3oh +2uc/2ph +4mc/3ph +6u8/1jo +6qc/1ip
+6s4/1jp +2uc/0jp +6q8/3qo +6s0/3ro +2u8/2ro +4m8/3ro +6o4/3qp +2qc/2qp +4ic/3qp +2s4/2rp +4k4/3rp +6uc/3ph
+6uc/1jp +6u8/3ro +6qc/3qp +6s4/3rp +2uc/2rp +4mc/3rp +6uc/3rp +2es/0hh +2eo/0jo +2as/0ip +2ck/0jp +40k/3qp
+6es/1hh +6as/3oh +2es/2ph +46s/3ph +6eo/1jo +6as/1ip +6ck/1jp +2es/0jp +6ao/3qo +2eo/2ro +46o/3ro +68k/3qp
+2as/2qp +42s/3qp +2ck/2rp +44k/3rp +6es/3ph +6es/1jp +6eo/3ro +6as/3qp +6ck/3rp +2es/2rp +46s/3rp +6es/3rp
+400/jqo +6c0/hjo +680/jqo +428/jqo +2c0/iro +440/jro +404/jqp +6ec/hhh +6ac/joh +2ec/iph +46c/jph +6e8/hjo
+6ac/hip +6c4/hjp +6a8/jqo +6c0/jro +2e8/iro +468/jro +684/jqp +2ac/iqp +42c/jqp +2c4/irp +444/jrp +6ec/jph
+6ec/hjp +6e8/jro +6ac/jqp +6c4/jrp +2ec/irp +46c/jrp +6ec/jrp +6uo/hh0 +6qo/jo0 +2uo/ip0 +4mo/jp0 +6us/hh1
+6uo/jp0 +6qs/jo1 +2us/ip1 +4ms/jp1 +6uo/hj8 +6qs/hi9 +6sk/hj9 +6qo/jq8 +2uo/ir8 +4mo/jr8 +6ok/jq9 +2qs/iq9
+4is/jq9 +2sk/ir9 +4kk/jr9 +6us/jp1 +6us/hj9 +6uo/jr8 +6qs/jq9 +6sk/jr9 +2us/ir9 +4ms/jr9 +6us/jr9 +6qs/h0h
+6us/h1h +6qs/j8h +2us/i9h +4ms/j9h +6uo/h3o +6qs/h2p +6sk/h3p +6qo/jao +2uo/ibo +4mo/jbo +6ok/jap +2qs/iap
+4is/jap +2sk/ibp +4kk/jbp +6us/j9h +6us/h3p +6uo/jbo +6qs/jap +6sk/jbp +2us/ibp +4ms/jbp +6us/jbp +2us/0hh
+2uo/0jo +2qs/0ip +2sk/0jp +6us/1hh +6qs/3oh +2us/2ph +4ms/3ph +6uo/1jo +6qs/1ip +6sk/1jp +2us/0jp +6qo/3qo
+2uo/2ro +4mo/3ro +6ok/3qp +2qs/2qp +4is/3qp +2sk/2rp +4kk/3rp +6us/3ph +6us/1jp +6uo/3ro +6qs/3qp +6sk/3rp
+2us/2rp +4ms/3rp +6us/3rp +6s0/hjo +6o0/jqo +2s0/iro +4k0/jro +6uc/hhh +6qc/joh +2uc/iph +4mc/jph +6u8/hjo
+6qc/hip +6s4/hjp +6q8/jqo +6s0/jro +2u8/iro +4m8/jro +6o4/jqp +2qc/iqp +4ic/jqp +2s4/irp +4k4/jrp +6uc/jph
+6uc/hjp +6u8/jro +6qc/jqp +6s4/jrp +2uc/irp +4mc/jrp +6uc/jrp +40k/jqp +6es/hhh +6as/joh +2es/iph +46s/jph
+6eo/hjo +6as/hip +6ck/hjp +6ao/jqo +2eo/iro +46o/jro +68k/jqp +2as/iqp +42s/jqp +2ck/irp +44k/jrp +6es/jph
+6es/hjp +6eo/jro +6as/jqp +6ck/jrp +2es/irp +46s/jrp +6es/jrp +6us/hhh +6qs/joh +2us/iph +4ms/jph +6uo/hjo
+6qs/hip +6sk/hjp +6qo/jqo +2uo/iro +4mo/jro +6ok/jqp +2qs/iqp +4is/jqp +2sk/irp +4kk/jrp +6us/jph +6us/hjp
+6uo/jro +6qs/jqp +6sk/jrp +2us/irp +4ms/jrp +6us/jrp +6o/h0/00 +6s/h1/00 +6o/j8/00 +2s/i9/00 +4k/j9/00
+6o/l0/10 +6o/h4/01 +6o/h0/28 +6s/j9/00 +6s/l1/10 +6o/n8/10 +2s/m9/10 +4k/n9/10 +6s/h5/01 +6o/jc/01 +2s/id/01
+4k/jd/01 +6o/l4/11 +6s/h1/28 +6o/j8/28 +2s/i9/28 +4k/j9/28 +6o/l0/38 +6o/h4/29 +6s/n9/10 +6s/jd/01 +6s/l5/11
+6o/nc/11 +2s/md/11 +4k/nd/11 +6s/j9/28 +6s/l1/38 +6o/n8/38 +2s/m9/38 +4k/n9/38 +6s/h5/29 +6o/jc/29 +2s/id/29
+4k/jd/29 +6o/l4/39 +2s/k5/39 +4k/l5/39 +6s/nd/11 +6s/n9/38 +6s/jd/29 +6s/l5/39 +6o/nc/39 +2s/md/39 +4k/nd/39
+6s/nd/39 +2s/0h/00 +6s/1h/00 +6o/3o/00 +2s/2p/00 +4k/3p/00 +2s/4h/10 +2s/0l/01 +2s/0h/28 +6s/3p/00 +6s/5h/10
+6o/7o/10 +2s/6p/10 +4k/7p/10 +6s/1l/01 +6o/3s/01 +2s/2t/01 +4k/3t/01 +2s/4l/11 +6s/1h/28 +6o/3o/28 +2s/2p/28
+4k/3p/28 +2s/4h/38 +2s/0l/29 +6s/7p/10 +6s/3t/01 +6s/5l/11 +6o/7s/11 +2s/6t/11 +4k/7t/11 +6s/3p/28 +6s/5h/38
+6o/7o/38 +2s/6p/38 +4k/7p/38 +6s/1l/29 +6o/3s/29 +2s/2t/29 +4k/3t/29 +6o/5k/39 +2s/4l/39 +4k/5l/39 +6s/7t/11
+6s/7p/38 +6s/3t/29 +6s/5l/39 +6o/7s/39 +2s/6t/39 +4k/7t/39 +6s/7t/39 +40/jo/00 +6c/hh/00 +68/jo/00 +2c/ip/00
+44/jp/00 +40/no/10 +40/js/01 +40/jo/28 +6c/jp/00 +6c/lh/10 +68/no/10 +2c/mp/10 +44/np/10 +6c/hl/01 +68/js/01
+2c/it/01 +44/jt/01 +40/ns/11 +6c/hh/28 +68/jo/28 +2c/ip/28 +44/jp/28 +40/no/38 +40/js/29 +40/lk/39 +6c/np/10
+6c/jt/01 +6c/ll/11 +68/ns/11 +2c/mt/11 +44/nt/11 +6c/jp/28 +6c/lh/38 +68/no/38 +2c/mp/38 +44/np/38 +6c/hl/29
+68/js/29 +2c/it/29 +44/jt/29 +68/lk/39 +2c/kl/39 +44/ll/39 +40/ns/39 +6c/nt/11 +6c/np/38 +6c/jt/29 +6c/ll/39
+68/ns/39 +2c/mt/39 +44/nt/39 +6c/nt/39 +6o/50/h0 +6s/51/h0 +6o/78/h0 +2s/69/h0 +4k/79/h0 +6o/54/h1 +6o/50/j8
+2s/05/i9 +6s/79/h0 +6s/55/h1 +6o/7c/h1 +2s/6d/h1 +4k/7d/h1 +6s/51/j8 +6o/78/j8 +2s/69/j8 +4k/79/j8 +6s/15/i9
+6o/3c/i9 +2s/2d/i9 +4k/3d/i9 +6o/54/j9 +2s/45/j9 +4k/55/j9 +6s/7d/h1 +6s/79/j8 +6s/3d/i9 +6s/55/j9 +6o/7c/j9
+2s/6d/j9 +4k/7d/j9 +6s/7d/j9 +40/l0/h0 +68/l0/h0 +44/l1/h0 +40/n8/h0 +40/l4/h1 +40/l0/j8 +6c/l1/h0 +68/n8/h0
+2c/m9/h0 +44/n9/h0 +68/l4/h1 +44/l5/h1 +40/nc/h1 +68/l0/j8 +44/l1/j8 +40/n8/j8 +40/jc/i9 +40/l4/j9 +6c/n9/h0
+6c/l5/h1 +68/nc/h1 +2c/md/h1 +44/nd/h1 +6c/l1/j8 +68/n8/j8 +2c/m9/j8 +44/n9/j8 +6c/h5/i9 +68/jc/i9 +2c/id/i9
+44/jd/i9 +68/l4/j9 +2c/k5/j9 +44/l5/j9 +40/nc/j9 +6c/nd/h1 +6c/n9/j8 +6c/jd/i9 +6c/l5/j9 +68/nc/j9 +2c/md/j9
+44/nd/j9 +6c/nd/j9 +40/7o/h0 +6c/5h/h0 +68/7o/h0 +2c/6p/h0 +44/7p/h0 +40/7s/h1 +40/7o/j8 +2c/0l/i9 +40/3s/i9
+40/5k/j9 +6c/7p/h0 +6c/5l/h1 +68/7s/h1 +2c/6t/h1 +44/7t/h1 +6c/5h/j8 +68/7o/j8 +2c/6p/j8 +44/7p/j8 +6c/1l/i9
+68/3s/i9 +2c/2t/i9 +44/3t/i9 +68/5k/j9 +2c/4l/j9 +44/5l/j9 +40/7s/j9 +6c/7t/h1 +6c/7p/j8 +6c/3t/i9 +6c/5l/j9
+68/7s/j9 +2c/6t/j9 +44/7t/j9 +6c/7t/j9 +2s/05/0h +6s/15/0h +6o/3c/0h +2s/2d/0h +4k/3d/0h +2s/45/1h +6o/50/3o
+2s/05/2p +6s/3d/0h +6s/55/1h +6o/7c/1h +2s/6d/1h +4k/7d/1h +6s/51/3o +6o/78/3o +2s/69/3o +4k/79/3o +6s/15/2p
+6o/3c/2p +2s/2d/2p +4k/3d/2p +6o/54/3p +2s/45/3p +4k/55/3p +6s/7d/1h +6s/79/3o +6s/3d/2p +6s/55/3p +6o/7c/3p
+2s/6d/3p +4k/7d/3p +6s/7d/3p +40/jc/0h +40/l0/3o +6c/h5/0h +68/jc/0h +2c/id/0h +44/jd/0h +40/nc/1h +68/l0/3o
+44/l1/3o +40/n8/3o +40/jc/2p +40/l4/3p +6c/jd/0h +6c/l5/1h +68/nc/1h +2c/md/1h +44/nd/1h +6c/l1/3o +68/n8/3o
+2c/m9/3o +44/n9/3o +6c/h5/2p +68/jc/2p +2c/id/2p +44/jd/2p +68/l4/3p +2c/k5/3p +44/l5/3p +40/nc/3p +6c/nd/1h
+6c/n9/3o +6c/jd/2p +6c/l5/3p +68/nc/3p +2c/md/3p +44/nd/3p +6c/nd/3p +2c/0l/0h +40/3s/0h +6c/1l/0h +68/3s/0h
+2c/2t/0h +44/3t/0h +2c/4l/1h +40/7s/1h +40/7o/3o +2c/0l/2p +40/3s/2p +40/5k/3p +6c/3t/0h +6c/5l/1h +68/7s/1h
+2c/6t/1h +44/7t/1h +6c/5h/3o +68/7o/3o +2c/6p/3o +44/7p/3o +6c/1l/2p +68/3s/2p +2c/2t/2p +44/3t/2p +68/5k/3p
+2c/4l/3p +44/5l/3p +40/7s/3p +6c/7t/1h +6c/7p/3o +6c/3t/2p +6c/5l/3p +68/7s/3p +2c/6t/3p +44/7t/3p +6c/7t/3p
+40/50/jo +40/7c/hh +68/50/jo +44/51/jo +40/78/jo +2c/05/ip +40/3c/ip +40/54/jp +6c/55/hh +68/7c/hh +2c/6d/hh
+44/7d/hh +6c/51/jo +68/78/jo +2c/69/jo +44/79/jo +6c/15/ip +68/3c/ip +2c/2d/ip +44/3d/ip +68/54/jp +2c/45/jp
+44/55/jp +40/7c/jp +6c/7d/hh +6c/79/jo +6c/3d/ip +6c/55/jp +68/7c/jp +2c/6d/jp +44/7d/jp +6c/7d/jp +6s/hh/00
+6o/jo/00 +2s/ip/00 +4k/jp/00 +6s/jp/00 +6s/lh/10 +6o/no/10 +2s/mp/10 +4k/np/10 +6s/hl/01 +6o/js/01 +2s/it/01
+4k/jt/01 +6s/hh/28 +6o/jo/28 +2s/ip/28 +4k/jp/28 +6s/np/10 +6s/jt/01 +6s/ll/11 +6o/ns/11 +2s/mt/11 +4k/nt/11
+6s/jp/28 +6s/lh/38 +6o/no/38 +2s/mp/38 +4k/np/38 +6s/hl/29 +6o/js/29 +2s/it/29 +4k/jt/29 +6o/lk/39 +2s/kl/39
+4k/ll/39 +6s/nt/11 +6s/np/38 +6s/jt/29 +6s/ll/39 +6o/ns/39 +2s/mt/39 +4k/nt/39 +6s/nt/39 +6o/l0/h0 +6s/l1/h0
+6o/n8/h0 +2s/m9/h0 +4k/n9/h0 +6o/l4/h1 +6o/l0/j8 +6s/n9/h0 +6s/l5/h1 +6o/nc/h1 +2s/md/h1 +4k/nd/h1 +6s/l1/j8
+6o/n8/j8 +2s/m9/j8 +4k/n9/j8 +6s/h5/i9 +6o/jc/i9 +2s/id/i9 +4k/jd/i9 +6o/l4/j9 +2s/k5/j9 +4k/l5/j9 +6s/nd/h1
+6s/n9/j8 +6s/jd/i9 +6s/l5/j9 +6o/nc/j9 +2s/md/j9 +4k/nd/j9 +6s/nd/j9 +6s/5h/h0 +6o/7o/h0 +2s/6p/h0 +4k/7p/h0
+2s/0l/i9 +6s/7p/h0 +6s/5l/h1 +6o/7s/h1 +2s/6t/h1 +4k/7t/h1 +6s/5h/j8 +6o/7o/j8 +2s/6p/j8 +4k/7p/j8 +6s/1l/i9
+6o/3s/i9 +2s/2t/i9 +4k/3t/i9 +6o/5k/j9 +2s/4l/j9 +4k/5l/j9 +6s/7t/h1 +6s/7p/j8 +6s/3t/i9 +6s/5l/j9 +6o/7s/j9
+2s/6t/j9 +4k/7t/j9 +6s/7t/j9 +40/no/h0 +6c/lh/h0 +68/no/h0 +2c/mp/h0 +44/np/h0 +40/ns/h1 +40/no/j8 +40/js/i9
+40/lk/j9 +6c/np/h0 +6c/ll/h1 +68/ns/h1 +2c/mt/h1 +44/nt/h1 +6c/lh/j8 +68/no/j8 +2c/mp/j8 +44/np/j8 +6c/hl/i9
+68/js/i9 +2c/it/i9 +44/jt/i9 +68/lk/j9 +2c/kl/j9 +44/ll/j9 +40/ns/j9 +6c/nt/h1 +6c/np/j8 +6c/jt/i9 +6c/ll/j9
+68/ns/j9 +2c/mt/j9 +44/nt/j9 +6c/nt/j9 +6s/h5/0h +6o/jc/0h +2s/id/0h +4k/jd/0h +6o/l0/3o +6s/jd/0h +6s/l5/1h
+6o/nc/1h +2s/md/1h +4k/nd/1h +6s/l1/3o +6o/n8/3o +2s/m9/3o +4k/n9/3o +6s/h5/2p +6o/jc/2p +2s/id/2p +4k/jd/2p
+6o/l4/3p +2s/k5/3p +4k/l5/3p +6s/nd/1h +6s/n9/3o +6s/jd/2p +6s/l5/3p +6o/nc/3p +2s/md/3p +4k/nd/3p +6s/nd/3p
+2s/0l/0h +6s/1l/0h +6o/3s/0h +2s/2t/0h +4k/3t/0h +2s/4l/1h +2s/0l/2p +6s/3t/0h +6s/5l/1h +6o/7s/1h +2s/6t/1h
+4k/7t/1h +6s/5h/3o +6o/7o/3o +2s/6p/3o +4k/7p/3o +6s/1l/2p +6o/3s/2p +2s/2t/2p +4k/3t/2p +6o/5k/3p +2s/4l/3p
+4k/5l/3p +6s/7t/1h +6s/7p/3o +6s/3t/2p +6s/5l/3p +6o/7s/3p +2s/6t/3p +4k/7t/3p +6s/7t/3p +40/js/0h +6c/hl/0h
+68/js/0h +2c/it/0h +44/jt/0h +40/ns/1h +40/no/3o +40/js/2p +40/lk/3p +6c/jt/0h +6c/ll/1h +68/ns/1h +2c/mt/1h
+44/nt/1h +6c/lh/3o +68/no/3o +2c/mp/3o +44/np/3o +6c/hl/2p +68/js/2p +2c/it/2p +44/jt/2p +68/lk/3p +2c/kl/3p
+44/ll/3p +40/ns/3p +6c/nt/1h +6c/np/3o +6c/jt/2p +6c/ll/3p +68/ns/3p +2c/mt/3p +44/nt/3p +6c/nt/3p +6o/50/jo
+2s/05/ip +6s/55/hh +6o/7c/hh +2s/6d/hh +4k/7d/hh +6s/51/jo +6o/78/jo +2s/69/jo +4k/79/jo +6s/15/ip +6o/3c/ip
+2s/2d/ip +4k/3d/ip +6o/54/jp +2s/45/jp +4k/55/jp +6s/7d/hh +6s/79/jo +6s/3d/ip +6s/55/jp +6o/7c/jp +2s/6d/jp
+4k/7d/jp +6s/7d/jp +40/l0/jo +40/nc/hh +68/l0/jo +44/l1/jo +40/n8/jo +40/jc/ip +40/l4/jp +6c/l5/hh +68/nc/hh
+2c/md/hh +44/nd/hh +6c/l1/jo +68/n8/jo +2c/m9/jo +44/n9/jo +6c/h5/ip +68/jc/ip +2c/id/ip +44/jd/ip +68/l4/jp
+2c/k5/jp +44/l5/jp +40/nc/jp +6c/nd/hh +6c/n9/jo +6c/jd/ip +6c/l5/jp +68/nc/jp +2c/md/jp +44/nd/jp +6c/nd/jp
+40/7s/hh +40/7o/jo +2c/0l/ip +40/3s/ip +40/5k/jp +6c/5l/hh +68/7s/hh +2c/6t/hh +44/7t/hh +6c/5h/jo +68/7o/jo
+2c/6p/jo +44/7p/jo +6c/1l/ip +68/3s/ip +2c/2t/ip +44/3t/ip +68/5k/jp +2c/4l/jp +44/5l/jp +40/7s/jp +6c/7t/hh
+6c/7p/jo +6c/3t/ip +6c/5l/jp +68/7s/jp +2c/6t/jp +44/7t/jp +6c/7t/jp +6s/lh/h0 +6o/no/h0 +2s/mp/h0 +4k/np/h0
+6s/np/h0 +6s/ll/h1 +6o/ns/h1 +2s/mt/h1 +4k/nt/h1 +6s/lh/j8 +6o/no/j8 +2s/mp/j8 +4k/np/j8 +6s/hl/i9 +6o/js/i9
+2s/it/i9 +4k/jt/i9 +6o/lk/j9 +2s/kl/j9 +4k/ll/j9 +6s/nt/h1 +6s/np/j8 +6s/jt/i9 +6s/ll/j9 +6o/ns/j9 +2s/mt/j9
+4k/nt/j9 +6s/nt/j9 +6s/hl/0h +6o/js/0h +2s/it/0h +4k/jt/0h +6s/jt/0h +6s/ll/1h +6o/ns/1h +2s/mt/1h +4k/nt/1h
+6s/lh/3o +6o/no/3o +2s/mp/3o +4k/np/3o +6s/hl/2p +6o/js/2p +2s/it/2p +4k/jt/2p +6o/lk/3p +2s/kl/3p +4k/ll/3p
+6s/nt/1h +6s/np/3o +6s/jt/2p +6s/ll/3p +6o/ns/3p +2s/mt/3p +4k/nt/3p +6s/nt/3p +6o/l0/jo +6s/l5/hh +6o/nc/hh
+2s/md/hh +4k/nd/hh +6s/l1/jo +6o/n8/jo +2s/m9/jo +4k/n9/jo +6s/h5/ip +6o/jc/ip +2s/id/ip +4k/jd/ip +6o/l4/jp
+2s/k5/jp +4k/l5/jp +6s/nd/hh +6s/n9/jo +6s/jd/ip +6s/l5/jp +6o/nc/jp +2s/md/jp +4k/nd/jp +6s/nd/jp +2s/0l/ip
+6s/5l/hh +6o/7s/hh +2s/6t/hh +4k/7t/hh +6s/5h/jo +6o/7o/jo +2s/6p/jo +4k/7p/jo +6s/1l/ip +6o/3s/ip +2s/2t/ip
+4k/3t/ip +6o/5k/jp +2s/4l/jp +4k/5l/jp +6s/7t/hh +6s/7p/jo +6s/3t/ip +6s/5l/jp +6o/7s/jp +2s/6t/jp +4k/7t/jp
+6s/7t/jp +40/ns/hh +40/no/jo +40/js/ip +40/lk/jp +6c/ll/hh +68/ns/hh +2c/mt/hh +44/nt/hh +6c/lh/jo +68/no/jo
+2c/mp/jo +44/np/jo +6c/hl/ip +68/js/ip +2c/it/ip +44/jt/ip +68/lk/jp +2c/kl/jp +44/ll/jp +40/ns/jp +6c/nt/hh
+6c/np/jo +6c/jt/ip +6c/ll/jp +68/ns/jp +2c/mt/jp +44/nt/jp +6c/nt/jp +6s/ll/hh +6o/ns/hh +2s/mt/hh +4k/nt/hh
+6s/lh/jo +6o/no/jo +2s/mp/jo +4k/np/jo +6s/hl/ip +6o/js/ip +2s/it/ip +4k/jt/ip +6o/lk/jp +2s/kl/jp +4k/ll/jp
+6s/nt/hh +6s/np/jo +6s/jt/ip +6s/ll/jp +6o/ns/jp +2s/mt/jp +4k/nt/jp +6s/nt/jp +4/l/h/0/0/0 +4/l/l/1/0/0
+4/l/h/4/1/0 +4/l/h/0/4/1 +4/l/l/5/1/0 +4/l/l/1/4/1 +4/l/h/4/5/1 +4/l/l/5/5/1 +4/l/5/h/0/0 +4/l/5/l/1/0
+4/l/5/h/4/1 +4/l/5/l/5/1 +4/5/l/h/0/0 +4/5/l/l/1/0 +4/5/l/h/4/1 +4/5/l/l/5/1 +4/l/5/5/h/0 +4/l/5/5/l/1
+4/5/l/5/h/0 +4/5/l/5/l/1 +4/5/5/l/h/0 +4/5/5/l/l/1 +4/l/5/5/5/h +4/5/l/5/5/h +4/5/5/l/5/h +4/5/5/5/l/h
+4/l/l/h/0/0 +4/l/l/l/1/0 +4/l/l/h/4/1 +4/l/l/l/5/1 +4/l/l/5/h/0 +4/l/l/5/l/1 +4/l/5/l/h/0 +4/l/5/l/l/1
+4/5/l/l/h/0 +4/5/l/l/l/1 +4/l/l/5/5/h +4/l/5/l/5/h +4/5/l/l/5/h +4/l/5/5/l/h +4/5/l/5/l/h +4/5/5/l/l/h
+4/l/l/l/h/0 +4/l/l/l/l/1 +4/l/l/l/5/h +4/l/l/5/l/h +4/l/5/l/l/h +4/5/l/l/l/h +4/l/l/l/l/h +2aqaaqa8 -02qaaqa8
+4/5/l/5/5/l/5/1 -0/4/l/5/5/l/5/1 +2aaqqaq8 -282qqaq8 +4/5/5/l/l/5/l/1 -0/4/5/l/l/5/l/1 +2qaqqaa8 -0iaqqaa8
+4/l/5/l/l/5/5/1 -0/k/5/l/l/5/5/1 +2qqqqaao -0iqqqaao +4/l/l/l/l/5/5/h -0/k/l/l/l/5/5/h +2aaqqqqo -282qqqqo
+4/5/5/l/l/l/l/h -4/1/4/l/l/l/l/h +2ck/6v9/138 -28k/6u9/138 +468/3vc/i91 -468/1nc/i91 +46o/3vc/291
-06o/2vc/291 +2c4/6v9/h38 -284/6u9/h38 +4k4/jbt/2a9 -0k4/ibt/2a9 +2s4/id5/2r9 -0k4/id5/2r9 +4k4/nbp/3a8
-0k4/mbp/3a8 +2uc/id5/2p1 -0mc/id5/2p1 +6ac/jch/iro -2a8/icg/iro +6sk/53t/3oh -4kk/53t/1gh +6ac/h6p/iro
-284/g6p/iro +6ok/56t/3ph -4gk/56t/1hh +6eo/l3s/ja9 -06o/k3s/ja9 +6us/l15/ja9 -0ms/k15/ja9
+6cms/57f9/17fc/2p1h -44ms/57f9/17fc/2p1h +68ic/5ied/7abd/jaq9 -68ic/1ied/6abd/jaq9 +4684/53e9/56tk/7d3d/1129
+2aae8/6c6b8/17rc4/29ib9 -2aaa8/6c6a8/17rc4/29ib9 +42c4/3e95/knc5/797d/3811 +2ciec/47u91/393e8/2aab8
+42e8/3s7o/2d7c/2f91/iba8 -02e8/2s7o/2d7c/2f91/iba8 +2c44k/4jbfd/7ee95/1h381 +2e84/idm9/6d78/13f8/2abo
+4k684/7bbc5/1mefd/2911h -0k684/6bbc5/1mefd/2911h +6ee8/117o/46dk/n97p/1ib8 +682u8/7869k/7ebed/1hip1
+2eec/id11/k7c4/jd3t/2bo1 -2eec/g111/k6c4/jd3t/2bo1 +4kis4/7bebd/783ch/382r8
+6c2ae8/53eef8/7c1538/5383ac/56e84l/393a9h -6c2ae8/53eaf8/7c1438/5383ac/56e84l/393a9h
+6aeaac/3c3c69/47817c/57ac15/7fc529/1113qo +2ea86c/2fee95/29516d/6a9295/l42ec5/h3a939
+4446qo/7f952c/57a945/178479/69693c/3abaa9 -4444io/7f952c/57a945/178479/69693c/3abaa9
+46842c/7r87ad/782f85/7ae941/5412f8/3raqb8 +2eeeac/6t152t/114785/2ef94l/4512fd/3ba811
+6842c4/7ad2rd/52f82d/143ead/2f8145/2bqar9 -6842c4/7ad2rd/52f82d/143c2d/2f8145/2bqar9
+6ea844/1542fd/2bfc1l/441785/3t452t/2bbba9 +44446c/53t3d5/3e9451/2rc578/6abbbs/3qa8i9
+2ac46c/2c7t5l/2r93d5/2c2ad1/6baedk/3a81j9 -2ac46c/2c1l5l/2r83d5/2c2ad1/6baedk/3a81j9
+6c4444/579n95/1543e9/2d56r8/mbbbac/3o2aq9 +6a84mc/3eabdh/292ad4/2uc6d5/297t5l/2a9139
+6e86eaaac/13ad7ec45/446bbbd3d/3d56a87ed/6vbfaednd/7tibed7d1/1386bbd14/2aa92aba9
+4ieec682c/7c7bfbaa9/13fefee84/683d793ed/7aaff86d5/3c47fc579/6rbf9h554/382raa939
""",
    "no exit": """
-0 -00 -28 -0/0 -4/1 -000 -280 -028 -2a8 -0/0/0 -4/1/0 -0/4/1 -4/5/1 -0000 -2800 -0280 -0028 -2a80 -2828 -02a8
-2aa8 -00/00 -28/00 -40/10 -04/01 -00/28 -68/10 -2c/01 -44/11 -28/28 -40/38 -04/29 -6c/11 -68/38 -2c/29 -44/39
-6c/39 -0/0/0/0 -4/1/0/0 -0/4/1/0 -0/0/4/1 -4/5/1/0 -4/1/4/1 -0/4/5/1 -4/5/5/1 -00000 -28000 -02800 -00280
-00028 -2a800 -28280 -02a80 -28028 -02828 -002a8 -2aa80 -2a828 -282a8 -02aa8 -2aaa8 -0/0/0/0/0 -4/1/0/0/0
-0/4/1/0/0 -0/0/4/1/0 -0/0/0/4/1 -4/5/1/0/0 -4/1/4/1/0 -0/4/5/1/0 -4/1/0/4/1 -0/4/1/4/1 -0/0/4/5/1 -4/5/5/1/0
-4/5/1/4/1 -4/1/4/5/1 -0/4/5/5/1 -4/5/5/5/1 -000000 -280000 -028000 -002800 -000280 -000028 -2a8000 -282800
-02a800 -280280 -028280 -002a80 -280028 -028028 -002828 -0002a8 -2aa800 -2a8280 -282a80 -02aa80 -2a8028
-282828 -02a828 -2802a8 -0282a8 -002aa8 -2aaa80 -2aa828 -2a82a8 -282aa8 -02aaa8 -2aaaa8 -000/000 -280/000
-400/100 -028/000 -040/010 -004/001 -000/280 -000/028 -680/100 -2a8/000 -428/100 -2c0/010 -440/110 -068/010
-284/001 -404/101 -02c/001 -044/011 -280/280 -400/380 -028/280 -040/290 -004/281 -280/028 -400/128 -028/028
-040/038 -004/029 -000/2a8 -6a8/100 -6c0/110 -2e8/010 -468/110 -684/101 -2ac/001 -42c/101 -2c4/011 -444/111
-06c/011 -680/380 -2a8/280 -428/380 -2c0/290 -440/390 -068/290 -284/281 -404/381 -02c/281 -044/291 -680/128
-2a8/028 -428/128 -2c0/038 -440/138 -068/038 -284/029 -404/129 -02c/029 -044/039 -280/2a8 -400/3a8 -028/2a8
-040/2b8 -004/2a9 -6e8/110 -6ac/101 -6c4/111 -2ec/011 -46c/111 -6a8/380 -6c0/390 -2e8/290 -468/390 -684/381
-2ac/281 -42c/381 -2c4/291 -444/391 -06c/291 -6a8/128 -6c0/138 -2e8/038 -468/138 -684/129 -2ac/029 -42c/129
-2c4/039 -444/139 -06c/039 -680/3a8 -2a8/2a8 -428/3a8 -2c0/2b8 -440/3b8 -068/2b8 -284/2a9 -404/3a9 -02c/2a9
-044/2b9 -6ec/111 -6e8/390 -6ac/381 -6c4/391 -2ec/291 -46c/391 -6e8/138 -6ac/129 -6c4/139 -2ec/039 -46c/139
-6a8/3a8 -6c0/3b8 -2e8/2b8 -468/3b8 -684/3a9 -2ac/2a9 -42c/3a9 -2c4/2b9 -444/3b9 -06c/2b9 -6ec/391 -6ec/139
-6e8/3b8 -6ac/3a9 -6c4/3b9 -2ec/2b9 -46c/3b9 -6ec/3b9 -00/00/00 -28/00/00 -40/10/00 -04/01/00 -00/28/00
-00/40/10 -00/04/01 -00/00/28 -68/10/00 -2c/01/00 -44/11/00 -28/28/00 -40/38/00 -04/29/00 -28/40/10 -40/50/10
-04/41/10 -00/68/10 -28/04/01 -40/14/01 -04/05/01 -00/2c/01 -00/44/11 -28/00/28 -40/10/28 -04/01/28 -00/28/28
-00/40/38 -00/04/29 -6c/11/00 -68/38/00 -2c/29/00 -44/39/00 -68/50/10 -2c/41/10 -44/51/10 -28/68/10 -40/78/10
-04/69/10 -68/14/01 -2c/05/01 -44/15/01 -28/2c/01 -40/3c/01 -04/2d/01 -28/44/11 -40/54/11 -04/45/11 -00/6c/11
-68/10/28 -2c/01/28 -44/11/28 -28/28/28 -40/38/28 -04/29/28 -28/40/38 -40/50/38 -04/41/38 -00/68/38 -28/04/29
-40/14/29 -04/05/29 -00/2c/29 -00/44/39 -6c/39/00 -6c/51/10 -68/78/10 -2c/69/10 -44/79/10 -6c/15/01 -68/3c/01
-2c/2d/01 -44/3d/01 -68/54/11 -2c/45/11 -44/55/11 -28/6c/11 -40/7c/11 -04/6d/11 -6c/11/28 -68/38/28 -2c/29/28
-44/39/28 -68/50/38 -2c/41/38 -44/51/38 -28/68/38 -40/78/38 -04/69/38 -68/14/29 -2c/05/29 -44/15/29 -28/2c/29
-40/3c/29 -04/2d/29 -28/44/39 -40/54/39 -04/45/39 -00/6c/39 -6c/79/10 -6c/3d/01 -6c/55/11 -68/7c/11 -2c/6d/11
-44/7d/11 -6c/39/28 -6c/51/38 -68/78/38 -2c/69/38 -44/79/38 -6c/15/29 -68/3c/29 -2c/2d/29 -44/3d/29 -68/54/39
-2c/45/39 -44/55/39 -28/6c/39 -40/7c/39 -04/6d/39 -6c/7d/11 -6c/79/38 -6c/3d/29 -6c/55/39 -68/7c/39 -2c/6d/39
-44/7d/39 -6c/7d/39 -0/0/0/0/0/0 -4/1/0/0/0/0 -0/4/1/0/0/0 -0/0/4/1/0/0 -0/0/0/4/1/0 -0/0/0/0/4/1 -4/5/1/0/0/0
-4/1/4/1/0/0 -0/4/5/1/0/0 -4/1/0/4/1/0 -0/4/1/4/1/0 -0/0/4/5/1/0 -4/1/0/0/4/1 -0/4/1/0/4/1 -0/0/4/1/4/1
-0/0/0/4/5/1 -4/5/5/1/0/0 -4/5/1/4/1/0 -4/1/4/5/1/0 -0/4/5/5/1/0 -4/5/1/0/4/1 -4/1/4/1/4/1 -0/4/5/1/4/1
-4/1/0/4/5/1 -0/4/1/4/5/1 -0/0/4/5/5/1 -4/5/5/5/1/0 -4/5/5/1/4/1 -4/5/1/4/5/1 -4/1/4/5/5/1 -0/4/5/5/5/1
-4/5/5/5/5/1 +6ac/545/13p -6ac/545/139 +2c4/6bd/j81 -2c4/6bd/381 +6a8/7eo/138 -6a8/7e8/138 +46c/3bt/2a9
-46c/3bd/2a9 +46c/7d5/3p1 -46c/7d5/391 +2eac/4169/3ar8 -2eac/4169/3ab8 +46a8/53ac/3aq9 -46a8/53ac/3aa9
+42ac/3u85/2ba9 -42ac/3e85/2ba9 +6c44/57d5/3d7p/2bb8 -6c44/57d5/3d79/2bb8 +2eas/6d69/3fd4/2939
-2eac/6d69/3fd4/2939 +6c2ae8/57eub8/5517ac/112929 -6c2ae8/57eeb8/5517ac/112929 +2eec68/415794/3cl7e9/2b9138
-2eec68/415794/3c57e9/2b9138 +2cm868/6d7ef8/555554/139139 -2c6868/6d7ef8/555554/139139
+6a86ec/3c6fd5/6917d1/7eabbc/57s2ad/393aa9 -6a86ec/3c6fd5/6917d1/7eabbc/57c2ad/393aa9
+2c6ac4/2ffabd/6d384l/3d6ef9/2bfbf8/2a92b8 -2c6ac4/2ffabd/6d3845/3d6ef9/2bfbf8/2a92b8
+6uec682c6aec/51157aa95691/782ff82c1544/7c413c47abb9/539447f92c68/12effd386fb8/685517aed168/781387c1143c/3c68417aabc5/2bbefebea855/42ad112d687d/3aab82ab9291
-6eec682c6aec/51157aa95691/782ff82c1544/7c413c47abb9/539447f92c68/12effd386fb8/685517aed168/781387c1143c/3c68417aabc5/2bbefebea855/42ad112d687d/3aab82ab9291
""",
    "walled-off exits": """
-0g -0/g -0g0 -0i8 -00g -28g -02o -0gg -0io -0/g/0 -0/k/1 -0/0/g -4/1/g -0/4/h -0/g/g -0/k/h -0g00 -0i80 -0g28
-0ia8 -00g0 -28g0 -02o0 -00i8 -28i8 -02q8 -000g -280g -028g -002o -2a8g -282o -02ao -0gg0 -0io0 -0gi8 -0iq8
-0g0g -0i8g -0g2o -0iao -00gg -28gg -02og -00io -28io -02qo -0ggg -0iog -0gio -0iqo -0g/00 -4g/10 -0k/01
-0g/28 -4k/11 -4g/38 -0k/29 -00/g0 -28/g0 -04/g1 -00/i8 -2c/g1 -28/i8 -04/i9 -00/0g -28/0g -40/1g -04/0h
-00/2o -68/1g -44/1h -28/2o -04/2p -0g/g0 -0k/g1 -0g/i8 -0k/i9 -0g/0g -4g/1g -0k/0h -0g/2o -4k/1h -0k/2p
-00/gg -28/gg -04/gh -00/io -28/io -04/ip -0g/gg -0k/gh -0g/io -0k/ip -0/g/0/0 -0/k/1/0 -0/g/4/1 -0/k/5/1
-0/0/g/0 -4/1/g/0 -0/4/h/0 -0/0/k/1 -4/1/k/1 -0/4/l/1 -0/0/0/g -4/1/0/g -0/4/1/g -0/0/4/h -4/5/1/g -4/1/4/h
-0/4/5/h -0/g/g/0 -0/k/h/0 -0/g/k/1 -0/k/l/1 -0/g/0/g -0/k/1/g -0/g/4/h -0/k/5/h -0/0/g/g -4/1/g/g -0/4/h/g
-0/0/k/h -4/1/k/h -0/4/l/h -0/g/g/g -0/k/h/g -0/g/k/h -0/k/l/h -0g000 -0i800 -0g280 -0g028 -0ia80 -0i828
-0g2a8 -0iaa8 -00g00 -28g00 -02o00 -00i80 -00g28 -28i80 -02q80 -28g28 -02o28 -00ia8 -28ia8 -02qa8 -000g0
-280g0 -028g0 -002o0 -000i8 -2a8g0 -282o0 -02ao0 -280i8 -028i8 -002q8 -2a8i8 -282q8 -02aq8 -0000g -2800g
-0280g -0028g -0002o -2a80g -2828g -02a8g -2802o -0282o -002ao -2aa8g -2a82o -282ao -02aao -0gg00 -0io00
-0gi80 -0gg28 -0iq80 -0io28 -0gia8 -0iqa8 -0g0g0 -0i8g0 -0g2o0 -0g0i8 -0iao0 -0i8i8 -0g2q8 -0iaq8 -00gg0
-28gg0 -02og0 -00io0 -00gi8 -28io0 -02qo0 -28gi8 -02oi8 -00iq8 -28iq8 -02qq8 -0g00g -0i80g -0g28g -0g02o
-0ia8g -0i82o -0g2ao -0iaao -00g0g -28g0g -02o0g -00i8g -00g2o -28i8g -02q8g -28g2o -02o2o -00iao -28iao
-02qao -000gg -280gg -028gg -002og -000io -2a8gg -282og -02aog -280io -028io -002qo -2a8io -282qo -02aqo
-0ggg0 -0iog0 -0gio0 -0ggi8 -0iqo0 -0ioi8 -0giq8 -0iqq8 -0gg0g -0io0g -0gi8g -0gg2o -0iq8g -0io2o -0giao
-0iqao -0g0gg -0i8gg -0g2og -0g0io -0iaog -0i8io -0g2qo -0iaqo -00ggg -28ggg -02ogg -00iog -00gio -28iog
-02qog -28gio -02oio -00iqo -28iqo -02qqo -0gggg -0iogg -0giog -0ggio -0iqog -0ioio -0giqo -0iqqo -0/g/0/0/0
-0/k/1/0/0 -0/g/4/1/0 -0/g/0/4/1 -0/k/5/1/0 -0/k/1/4/1 -0/g/4/5/1 -0/k/5/5/1 -0/0/g/0/0 -4/1/g/0/0 -0/4/h/0/0
-0/0/k/1/0 -0/0/g/4/1 -4/1/k/1/0 -0/4/l/1/0 -4/1/g/4/1 -0/4/h/4/1 -0/0/k/5/1 -4/1/k/5/1 -0/4/l/5/1 -0/0/0/g/0
-4/1/0/g/0 -0/4/1/g/0 -0/0/4/h/0 -0/0/0/k/1 -4/5/1/g/0 -4/1/4/h/0 -0/4/5/h/0 -4/1/0/k/1 -0/4/1/k/1 -0/0/4/l/1
-4/5/1/k/1 -4/1/4/l/1 -0/4/5/l/1 -0/0/0/0/g -4/1/0/0/g -0/4/1/0/g -0/0/4/1/g -0/0/0/4/h -4/5/1/0/g -4/1/4/1/g
-0/4/5/1/g -4/1/0/4/h -0/4/1/4/h -0/0/4/5/h -4/5/5/1/g -4/5/1/4/h -4/1/4/5/h -0/4/5/5/h -0/g/g/0/0 -0/k/h/0/0
-0/g/k/1/0 -0/g/g/4/1 -0/k/l/1/0 -0/k/h/4/1 -0/g/k/5/1 -0/k/l/5/1 -0/g/0/g/0 -0/k/1/g/0 -0/g/4/h/0 -0/g/0/k/1
-0/k/5/h/0 -0/k/1/k/1 -0/g/4/l/1 -0/k/5/l/1 -0/0/g/g/0 -4/1/g/g/0 -0/4/h/g/0 -0/0/k/h/0 -0/0/g/k/1 -4/1/k/h/0
-0/4/l/h/0 -4/1/g/k/1 -0/4/h/k/1 -0/0/k/l/1 -4/1/k/l/1 -0/4/l/l/1 -0/g/0/0/g -0/k/1/0/g -0/g/4/1/g -0/g/0/4/h
-0/k/5/1/g -0/k/1/4/h -0/g/4/5/h -0/k/5/5/h -0/0/g/0/g -4/1/g/0/g -0/4/h/0/g -0/0/k/1/g -0/0/g/4/h -4/1/k/1/g
-0/4/l/1/g -4/1/g/4/h -0/4/h/4/h -0/0/k/5/h -4/1/k/5/h -0/4/l/5/h -0/0/0/g/g -4/1/0/g/g -0/4/1/g/g -0/0/4/h/g
-0/0/0/k/h -4/5/1/g/g -4/1/4/h/g -0/4/5/h/g -4/1/0/k/h -0/4/1/k/h -0/0/4/l/h -4/5/1/k/h -4/1/4/l/h -0/4/5/l/h
-0/g/g/g/0 -0/k/h/g/0 -0/g/k/h/0 -0/g/g/k/1 -0/k/l/h/0 -0/k/h/k/1 -0/g/k/l/1 -0/k/l/l/1 -0/g/g/0/g -0/k/h/0/g
-0/g/k/1/g -0/g/g/4/h -0/k/l/1/g -0/k/h/4/h -0/g/k/5/h -0/k/l/5/h -0/g/0/g/g -0/k/1/g/g -0/g/4/h/g -0/g/0/k/h
-0/k/5/h/g -0/k/1/k/h -0/g/4/l/h -0/k/5/l/h -0/0/g/g/g -4/1/g/g/g -0/4/h/g/g -0/0/k/h/g -0/0/g/k/h -4/1/k/h/g
-0/4/l/h/g -4/1/g/k/h -0/4/h/k/h -0/0/k/l/h -4/1/k/l/h -0/4/l/l/h -0/g/g/g/g -0/k/h/g/g -0/g/k/h/g -0/g/g/k/h
-0/k/l/h/g -0/k/h/k/h -0/g/k/l/h -0/k/l/l/h -0g0000 -0i8000 -0g2800 -0g0280 -0g0028 -0ia800 -0i8280 -0g2a80
-0i8028 -0g2828 -0g02a8 -0iaa80 -0ia828 -0i82a8 -0g2aa8 -0iaaa8 -00g000 -28g000 -02o000 -00i800 -00g280
-00g028 -28i800 -02q800 -28g280 -02o280 -00ia80 -28g028 -02o028 -00i828 -00g2a8 -28ia80 -02qa80 -28i828
-02q828 -28g2a8 -02o2a8 -00iaa8 -28iaa8 -02qaa8 -000g00 -280g00 -028g00 -002o00 -000i80 -000g28 -2a8g00
-282o00 -02ao00 -280i80 -028i80 -002q80 -280g28 -028g28 -002o28 -000ia8 -2a8i80 -282q80 -02aq80 -2a8g28
-282o28 -02ao28 -280ia8 -028ia8 -002qa8 -2a8ia8 -282qa8 -02aqa8 -0000g0 -2800g0 -0280g0 -0028g0 -0002o0
-0000i8 -2a80g0 -2828g0 -02a8g0 -2802o0 -0282o0 -002ao0 -2800i8 -0280i8 -0028i8 -0002q8 -2aa8g0 -2a82o0
-282ao0 -02aao0 -2a80i8 -2828i8 -02a8i8 -2802q8 -0282q8 -002aq8 -2aa8i8 -2a82q8 -282aq8 -02aaq8 -00000g
-28000g -02800g -00280g -00028g -00002o -2a800g -28280g -02a80g -28028g -02828g -002a8g -28002o -02802o
-00282o -0002ao -2aa80g -2a828g -282a8g -02aa8g -2a802o -28282o -02a82o -2802ao -0282ao -002aao -2aaa8g
-2aa82o -2a82ao -282aao -02aaao -0gg000 -0io000 -0gi800 -0gg280 -0gg028 -0iq800 -0io280 -0gia80 -0io028
-0gi828 -0gg2a8 -0iqa80 -0iq828 -0io2a8 -0giaa8 -0iqaa8 -0g0g00 -0i8g00 -0g2o00 -0g0i80 -0g0g28 -0iao00
-0i8i80 -0g2q80 -0i8g28 -0g2o28 -0g0ia8 -0iaq80 -0iao28 -0i8ia8 -0g2qa8 -0iaqa8 -00gg00 -28gg00 -02og00
-00io00 -00gi80 -00gg28 -28io00 -02qo00 -28gi80 -02oi80 -00iq80 -28gg28 -02og28 -00io28 -00gia8 -28iq80
-02qq80 -28io28 -02qo28 -28gia8 -02oia8 -00iqa8 -28iqa8 -02qqa8 -0g00g0 -0i80g0 -0g28g0 -0g02o0 -0g00i8
-0ia8g0 -0i82o0 -0g2ao0 -0i80i8 -0g28i8 -0g02q8 -0iaao0 -0ia8i8 -0i82q8 -0g2aq8 -0iaaq8 -00g0g0 -28g0g0
-02o0g0 -00i8g0 -00g2o0 -00g0i8 -28i8g0 -02q8g0 -28g2o0 -02o2o0 -00iao0 -28g0i8 -02o0i8 -00i8i8 -00g2q8
-28iao0 -02qao0 -28i8i8 -02q8i8 -28g2q8 -02o2q8 -00iaq8 -28iaq8 -02qaq8 -000gg0 -280gg0 -028gg0 -002og0
-000io0 -000gi8 -2a8gg0 -282og0 -02aog0 -280io0 -028io0 -002qo0 -280gi8 -028gi8 -002oi8 -000iq8 -2a8io0
-282qo0 -02aqo0 -2a8gi8 -282oi8 -02aoi8 -280iq8 -028iq8 -002qq8 -2a8iq8 -282qq8 -02aqq8 -0g000g -0i800g
-0g280g -0g028g -0g002o -0ia80g -0i828g -0g2a8g -0i802o -0g282o -0g02ao -0iaa8g -0ia82o -0i82ao -0g2aao
-0iaaao -00g00g -28g00g -02o00g -00i80g -00g28g -00g02o -28i80g -02q80g -28g28g -02o28g -00ia8g -28g02o
-02o02o -00i82o -00g2ao -28ia8g -02qa8g -28i82o -02q82o -28g2ao -02o2ao -00iaao -28iaao -02qaao -000g0g
-280g0g -028g0g -002o0g -000i8g -000g2o -2a8g0g -282o0g -02ao0g -280i8g -028i8g -002q8g -280g2o -028g2o
-002o2o -000iao -2a8i8g -282q8g -02aq8g -2a8g2o -282o2o -02ao2o -280iao -028iao -002qao -2a8iao -282qao
-02aqao -0000gg -2800gg -0280gg -0028gg -0002og -0000io -2a80gg -2828gg -02a8gg -2802og -0282og -002aog
-2800io -0280io -0028io -0002qo -2aa8gg -2a82og -282aog -02aaog -2a80io -2828io -02a8io -2802qo -0282qo
-002aqo -2aa8io -2a82qo -282aqo -02aaqo -0ggg00 -0iog00 -0gio00 -0ggi80 -0ggg28 -0iqo00 -0ioi80 -0giq80
-0iog28 -0gio28 -0ggia8 -0iqq80 -0iqo28 -0ioia8 -0giqa8 -0iqqa8 -0gg0g0 -0io0g0 -0gi8g0 -0gg2o0 -0gg0i8
-0iq8g0 -0io2o0 -0giao0 -0io0i8 -0gi8i8 -0gg2q8 -0iqao0 -0iq8i8 -0io2q8 -0giaq8 -0iqaq8 -0g0gg0 -0i8gg0
-0g2og0 -0g0io0 -0g0gi8 -0iaog0 -0i8io0 -0g2qo0 -0i8gi8 -0g2oi8 -0g0iq8 -0iaqo0 -0iaoi8 -0i8iq8 -0g2qq8
-0iaqq8 -00ggg0 -28ggg0 -02ogg0 -00iog0 -00gio0 -00ggi8 -28iog0 -02qog0 -28gio0 -02oio0 -00iqo0 -28ggi8
-02ogi8 -00ioi8 -00giq8 -28iqo0 -02qqo0 -28ioi8 -02qoi8 -28giq8 -02oiq8 -00iqq8 -28iqq8 -02qqq8 -0gg00g
-0io00g -0gi80g -0gg28g -0gg02o -0iq80g -0io28g -0gia8g -0io02o -0gi82o -0gg2ao -0iqa8g -0iq82o -0io2ao
-0giaao -0iqaao -0g0g0g -0i8g0g -0g2o0g -0g0i8g -0g0g2o -0iao0g -0i8i8g -0g2q8g -0i8g2o -0g2o2o -0g0iao
-0iaq8g -0iao2o -0i8iao -0g2qao -0iaqao -00gg0g -28gg0g -02og0g -00io0g -00gi8g -00gg2o -28io0g -02qo0g
-28gi8g -02oi8g -00iq8g -28gg2o -02og2o -00io2o -00giao -28iq8g -02qq8g -28io2o -02qo2o -28giao -02oiao
-00iqao -28iqao -02qqao -0g00gg -0i80gg -0g28gg -0g02og -0g00io -0ia8gg -0i82og -0g2aog -0i80io -0g28io
-0g02qo -0iaaog -0ia8io -0i82qo -0g2aqo -0iaaqo -00g0gg -28g0gg -02o0gg -00i8gg -00g2og -00g0io -28i8gg
-02q8gg -28g2og -02o2og -00iaog -28g0io -02o0io -00i8io -00g2qo -28iaog -02qaog -28i8io -02q8io -28g2qo
-02o2qo -00iaqo -28iaqo -02qaqo -000ggg -280ggg -028ggg -002ogg -000iog -000gio -2a8ggg -282ogg -02aogg
-280iog -028iog -002qog -280gio -028gio -002oio -000iqo -2a8iog -282qog -02aqog -2a8gio -282oio -02aoio
-280iqo -028iqo -002qqo -2a8iqo -282qqo -02aqqo -0gggg0 -0iogg0 -0giog0 -0ggio0 -0gggi8 -0iqog0 -0ioio0
-0giqo0 -0iogi8 -0gioi8 -0ggiq8 -0iqqo0 -0iqoi8 -0ioiq8 -0giqq8 -0iqqq8 -0ggg0g -0iog0g -0gio0g -0ggi8g
-0ggg2o -0iqo0g -0ioi8g -0giq8g -0iog2o -0gio2o -0ggiao -0iqq8g -0iqo2o -0ioiao -0giqao -0iqqao -0gg0gg
-0io0gg -0gi8gg -0gg2og -0gg0io -0iq8gg -0io2og -0giaog -0io0io -0gi8io -0gg2qo -0iqaog -0iq8io -0io2qo
-0giaqo -0iqaqo -0g0ggg -0i8ggg -0g2ogg -0g0iog -0g0gio -0iaogg -0i8iog -0g2qog -0i8gio -0g2oio -0g0iqo
-0iaqog -0iaoio -0i8iqo -0g2qqo -0iaqqo -00gggg -28gggg -02oggg -00iogg -00giog -00ggio -28iogg -02qogg
-28giog -02oiog -00iqog -28ggio -02ogio -00ioio -00giqo -28iqog -02qqog -28ioio -02qoio -28giqo -02oiqo
-00iqqo -28iqqo -02qqqo -0ggggg -0ioggg -0giogg -0ggiog -0gggio -0iqogg -0ioiog -0giqog -0iogio -0gioio
-0ggiqo -0iqqog -0iqoio -0ioiqo -0giqqo -0iqqqo -0g0/000 -4g0/100 -0i8/000 -0k0/010 -0g4/001 -0g0/280 -0g0/028
-4i8/100 -4k0/110 -0m8/010 -4g4/101 -0ic/001 -0k4/011 -4g0/380 -0i8/280 -0k0/290 -0g4/281 -4g0/128 -0i8/028
-0k0/038 -0g4/029 -0g0/2a8 -4m8/110 -4ic/101 -4k4/111 -0mc/011 -4i8/380 -0m8/290 -4g4/381 -0ic/281 -0k4/291
-4i8/128 -4k0/138 -0m8/038 -4g4/129 -0ic/029 -0k4/039 -4g0/3a8 -0i8/2a8 -0k0/2b8 -0g4/2a9 -4mc/111 -4ic/381
-0mc/291 -4m8/138 -4ic/129 -4k4/139 -0mc/039 -4i8/3a8 -0m8/2b8 -4g4/3a9 -0ic/2a9 -0k4/2b9 -4mc/139 -0mc/2b9
-00g/000 -28g/000 -40g/100 -02o/000 -04g/010 -00k/001 -00g/280 -00g/028 -68g/100 -42o/100 -2cg/010 -44g/110
-06o/010 -28k/001 -40k/101 -02s/001 -04k/011 -28g/280 -40g/380 -02o/280 -04g/290 -00k/281 -28g/028 -40g/128
-02o/028 -04g/038 -00k/029 -00g/2a8 -6cg/110 -46o/110 -68k/101 -42s/101 -2ck/011 -44k/111 -06s/011 -68g/380
-42o/380 -2cg/290 -44g/390 -06o/290 -28k/281 -40k/381 -02s/281 -04k/291 -68g/128 -42o/128 -2cg/038 -44g/138
-06o/038 -28k/029 -40k/129 -02s/029 -04k/039 -28g/2a8 -40g/3a8 -02o/2a8 -04g/2b8 -00k/2a9 -6ck/111 -46s/111
-6cg/390 -68k/381 -42s/381 -2ck/291 -44k/391 -06s/291 -6cg/138 -46o/138 -68k/129 -42s/129 -44k/139 -06s/039
-68g/3a8 -42o/3a8 -2cg/2b8 -44g/3b8 -06o/2b8 -28k/2a9 -02s/2a9 -04k/2b9 -6ck/391 -46s/139 -6cg/3b8 -06s/2b9
-000/g00 -280/g00 -028/g00 -040/g10 -004/g01 -000/i80 -000/g28 -2a8/g00 -2c0/g10 -068/g10 -284/g01 -02c/g01
-044/g11 -280/i80 -028/i80 -040/i90 -004/i81 -280/g28 -028/g28 -040/g38 -004/g29 -000/ia8 -2e8/g10 -2ac/g01
-2c4/g11 -06c/g11 -2a8/i80 -068/i90 -284/i81 -02c/i81 -044/i91 -2a8/g28 -2c0/g38 -068/g38 -284/g29 -02c/g29
-044/g39 -280/ia8 -028/ia8 -040/ib8 -004/ia9 -2ec/g11 -2ac/i81 -06c/i91 -2e8/g38 -2ac/g29 -2c4/g39 -06c/g39
-2a8/ia8 -068/ib8 -284/ia9 -02c/ia9 -044/ib9 -2ec/g39 -06c/ib9 -000/0g0 -280/0g0 -400/1g0 -028/0g0 -040/0h0
-004/0g1 -000/2o0 -000/0i8 -680/1g0 -2a8/0g0 -428/1g0 -440/1h0 -068/0h0 -284/0g1 -404/1g1 -02c/0g1 -044/0h1
-280/2o0 -028/2o0 -040/2p0 -004/2o1 -280/0i8 -400/1i8 -028/0i8 -040/0j8 -004/0i9 -000/2q8 -6a8/1g0 -468/1h0
-684/1g1 -2ac/0g1 -42c/1g1 -444/1h1 -06c/0h1 -2a8/2o0 -068/2p0 -284/2o1 -02c/2o1 -044/2p1 -680/1i8 -2a8/0i8
-428/1i8 -440/1j8 -068/0j8 -284/0i9 -404/1i9 -02c/0i9 -044/0j9 -280/2q8 -028/2q8 -040/2r8 -004/2q9 -6ac/1g1
-46c/1h1 -2ac/2o1 -06c/2p1 -6a8/1i8 -468/1j8 -684/1i9 -42c/1i9 -444/1j9 -06c/0j9 -2a8/2q8 -068/2r8 -284/2q9
-02c/2q9 -044/2r9 -46c/1j9 -06c/2r9 -000/00g -280/00g -400/10g -028/00g -040/01g -004/00h -000/28g -000/02o
-680/10g -2a8/00g -428/10g -2c0/01g -440/11g -068/01g -284/00h -404/10h -02c/00h -044/01h -280/28g -400/38g
-028/28g -040/29g -004/28h -280/02o -400/12o -028/02o -040/03o -004/02p -000/2ao -6a8/10g -6c0/11g -2e8/01g
-468/11g -684/10h -42c/10h -2c4/01h -444/11h -06c/01h -680/38g -2a8/28g -428/38g -2c0/29g -440/39g -068/29g
-284/28h -404/38h -02c/28h -044/29h -680/12o -2a8/02o -428/12o -440/13o -068/03o -284/02p -404/12p -02c/02p
-044/03p -280/2ao -028/2ao -040/2bo -004/2ap -6e8/11g -6c4/11h -46c/11h -6a8/38g -6c0/39g -2e8/29g -468/39g
-684/38h -42c/38h -2c4/29h -444/39h -06c/29h -6a8/12o -468/13o -684/12p -42c/12p -444/13p -06c/03p -2a8/2ao
-068/2bo -284/2ap -02c/2ap -044/2bp -6e8/39g -6c4/39h -46c/13p -06c/2bp -0gg/000 -4gg/100 -0io/000 -0kg/010
-0gk/001 -0gg/280 -0gg/028 -4io/100 -4kg/110 -0mo/010 -4gk/101 -0is/001 -0kk/011 -4gg/380 -0io/280 -0kg/290
-0gk/281 -4gg/128 -0io/028 -0kg/038 -0gk/029 -0gg/2a8 -4mo/110 -4is/101 -4kk/111 -0ms/011 -4io/380 -0mo/290
-4gk/381 -0is/281 -0kk/291 -4io/128 -4kg/138 -0mo/038 -4gk/129 -0is/029 -0kk/039 -4gg/3a8 -0io/2a8 -0kg/2b8
-0gk/2a9 -4ms/111 -4is/381 -0ms/291 -4mo/138 -4is/129 -4kk/139 -0ms/039 -4io/3a8 -0mo/2b8 -0is/2a9 -0kk/2b9
-4ms/139 -0ms/2b9 -0g0/g00 -0i8/g00 -0k0/g10 -0g4/g01 -0g0/i80 -0g0/g28 -0m8/g10 -0ic/g01 -0k4/g11 -0i8/i80
-0k0/i90 -0g4/i81 -0i8/g28 -0k0/g38 -0g4/g29 -0g0/ia8 -0mc/g11 -0m8/i90 -0ic/i81 -0k4/i91 -0m8/g38 -0ic/g29
-0k4/g39 -0i8/ia8 -0k0/ib8 -0g4/ia9 -0mc/i91 -0mc/g39 -0m8/ib8 -0ic/ia9 -0k4/ib9 -0mc/ib9 -00g/g00 -28g/g00
-02o/g00 -04g/g10 -00k/g01 -00g/i80 -00g/g28 -2cg/g10 -06o/g10 -28k/g01 -02s/g01 -04k/g11 -28g/i80 -02o/i80
-04g/i90 -00k/i81 -28g/g28 -02o/g28 -04g/g38 -00k/g29 -00g/ia8 -2ck/g11 -06s/g11 -06o/i90 -28k/i81 -02s/i81
-04k/i91 -2cg/g38 -06o/g38 -28k/g29 -02s/g29 -04k/g39 -28g/ia8 -02o/ia8 -04g/ib8 -00k/ia9 -06s/i91 -06s/g39
-06o/ib8 -28k/ia9 -02s/ia9 -04k/ib9 -06s/ib9 -0g0/0g0 -4g0/1g0 -0i8/0g0 -0k0/0h0 -0g4/0g1 -0g0/2o0 -0g0/0i8
-4i8/1g0 -4k0/1h0 -0m8/0h0 -4g4/1g1 -0ic/0g1 -0k4/0h1 -0i8/2o0 -0k0/2p0 -0g4/2o1 -4g0/1i8 -0i8/0i8 -0k0/0j8
-0g4/0i9 -0g0/2q8 -4m8/1h0 -4ic/1g1 -4k4/1h1 -0mc/0h1 -0m8/2p0 -0ic/2o1 -0k4/2p1 -4i8/1i8 -4k0/1j8 -0m8/0j8
-4g4/1i9 -0ic/0i9 -0k4/0j9 -0i8/2q8 -0k0/2r8 -0g4/2q9 -4mc/1h1 -0mc/2p1 -4m8/1j8 -4ic/1i9 -4k4/1j9 -0mc/0j9
-0m8/2r8 -0ic/2q9 -0k4/2r9 -4mc/1j9 -0mc/2r9 -00g/0g0 -28g/0g0 -40g/1g0 -02o/0g0 -04g/0h0 -00k/0g1 -00g/2o0
-00g/0i8 -68g/1g0 -42o/1g0 -44g/1h0 -06o/0h0 -28k/0g1 -40k/1g1 -02s/0g1 -04k/0h1 -28g/2o0 -02o/2o0 -04g/2p0
-00k/2o1 -28g/0i8 -40g/1i8 -02o/0i8 -04g/0j8 -00k/0i9 -00g/2q8 -46o/1h0 -68k/1g1 -42s/1g1 -44k/1h1 -06s/0h1
-06o/2p0 -28k/2o1 -02s/2o1 -04k/2p1 -68g/1i8 -42o/1i8 -44g/1j8 -06o/0j8 -28k/0i9 -40k/1i9 -02s/0i9 -04k/0j9
-28g/2q8 -02o/2q8 -04g/2r8 -00k/2q9 -46s/1h1 -06s/2p1 -46o/1j8 -68k/1i9 -42s/1i9 -44k/1j9 -06s/0j9 -06o/2r8
-28k/2q9 -02s/2q9 -04k/2r9 -46s/1j9 -06s/2r9 -000/gg0 -280/gg0 -028/gg0 -040/gh0 -004/gg1 -000/io0 -000/gi8
-2a8/gg0 -068/gh0 -284/gg1 -02c/gg1 -044/gh1 -280/io0 -028/io0 -040/ip0 -004/io1 -280/gi8 -028/gi8 -040/gj8
-004/gi9 -000/iq8 -2ac/gg1 -06c/gh1 -2a8/io0 -068/ip0 -284/io1 -02c/io1 -044/ip1 -2a8/gi8 -068/gj8 -284/gi9
-02c/gi9 -044/gj9 -280/iq8 -028/iq8 -040/ir8 -004/iq9 -2ac/io1 -06c/ip1 -06c/gj9 -2a8/iq8 -068/ir8 -284/iq9
-02c/iq9 -044/ir9 -06c/ir9 -0g0/00g -4g0/10g -0i8/00g -0k0/01g -0g4/00h -0g0/28g -0g0/02o -4i8/10g -4k0/11g
-0m8/01g -4g4/10h -0ic/00h -0k4/01h -4g0/38g -0i8/28g -0k0/29g -0g4/28h -4g0/12o -0i8/02o -0k0/03o -0g4/02p
-0g0/2ao -4m8/11g -4ic/10h -4k4/11h -0mc/01h -4i8/38g -0m8/29g -4g4/38h -0ic/28h -0k4/29h -4i8/12o -4k0/13o
-0m8/03o -4g4/12p -0ic/02p -0k4/03p -0i8/2ao -0k0/2bo -0g4/2ap -4mc/11h -4ic/38h -0mc/29h -4m8/13o -4ic/12p
-4k4/13p -0mc/03p -0m8/2bo -0ic/2ap -0k4/2bp -4mc/13p -0mc/2bp -00g/00g -28g/00g -40g/10g -02o/00g -04g/01g
-00k/00h -00g/28g -00g/02o -68g/10g -42o/10g -2cg/01g -44g/11g -06o/01g -28k/00h -40k/10h -02s/00h -04k/01h
-28g/28g -40g/38g -02o/28g -04g/29g -00k/28h -28g/02o -40g/12o -02o/02o -04g/03o -00k/02p -00g/2ao -6cg/11g
-46o/11g -68k/10h -42s/10h -2ck/01h -44k/11h -06s/01h -68g/38g -42o/38g -2cg/29g -44g/39g -06o/29g -28k/28h
-40k/38h -02s/28h -04k/29h -68g/12o -42o/12o -44g/13o -06o/03o -28k/02p -40k/12p -02s/02p -04k/03p -28g/2ao
-02o/2ao -04g/2bo -00k/2ap -6ck/11h -46s/11h -6cg/39g -68k/38h -42s/38h -2ck/29h -44k/39h -06s/29h -46o/13o
-68k/12p -42s/12p -44k/13p -06s/03p -06o/2bo -28k/2ap -02s/2ap -04k/2bp -6ck/39h -46s/13p -06s/2bp -000/g0g
-280/g0g -028/g0g -040/g1g -004/g0h -000/i8g -000/g2o -2a8/g0g -2c0/g1g -068/g1g -284/g0h -02c/g0h -044/g1h
-280/i8g -028/i8g -040/i9g -004/i8h -280/g2o -028/g2o -040/g3o -004/g2p -000/iao -2e8/g1g -2c4/g1h -06c/g1h
-2a8/i8g -068/i9g -284/i8h -02c/i8h -044/i9h -2a8/g2o -068/g3o -284/g2p -02c/g2p -044/g3p -280/iao -028/iao
-040/ibo -004/iap -06c/i9h -06c/g3p -2a8/iao -068/ibo -284/iap -02c/iap -044/ibp -06c/ibp -000/0gg -280/0gg
-400/1gg -028/0gg -040/0hg -004/0gh -000/2og -000/0io -680/1gg -2a8/0gg -428/1gg -440/1hg -068/0hg -284/0gh
-404/1gh -02c/0gh -044/0hh -280/2og -028/2og -040/2pg -004/2oh -280/0io -400/1io -028/0io -040/0jo -004/0ip
-000/2qo -6a8/1gg -468/1hg -684/1gh -42c/1gh -444/1hh -06c/0hh -2a8/2og -068/2pg -284/2oh -02c/2oh -044/2ph
-680/1io -2a8/0io -428/1io -440/1jo -068/0jo -284/0ip -404/1ip -02c/0ip -044/0jp -280/2qo -028/2qo -040/2ro
-004/2qp -46c/1hh -06c/2ph -6a8/1io -468/1jo -684/1ip -42c/1ip -444/1jp -06c/0jp -2a8/2qo -068/2ro -284/2qp
-02c/2qp -044/2rp -46c/1jp -06c/2rp -0gg/g00 -0io/g00 -0kg/g10 -0gk/g01 -0gg/i80 -0gg/g28 -0mo/g10 -0is/g01
-0kk/g11 -0io/i80 -0kg/i90 -0gk/i81 -0io/g28 -0kg/g38 -0gk/g29 -0gg/ia8 -0ms/g11 -0mo/i90 -0is/i81 -0kk/i91
-0mo/g38 -0is/g29 -0kk/g39 -0io/ia8 -0kg/ib8 -0gk/ia9 -0ms/i91 -0ms/g39 -0mo/ib8 -0is/ia9 -0kk/ib9 -0ms/ib9
-0gg/0g0 -4gg/1g0 -0io/0g0 -0kg/0h0 -0gk/0g1 -0gg/2o0 -0gg/0i8 -4io/1g0 -4kg/1h0 -0mo/0h0 -4gk/1g1 -0is/0g1
-0kk/0h1 -0io/2o0 -0kg/2p0 -0gk/2o1 -4gg/1i8 -0io/0i8 -0kg/0j8 -0gk/0i9 -0gg/2q8 -4mo/1h0 -4is/1g1 -4kk/1h1
-0ms/0h1 -0mo/2p0 -0is/2o1 -0kk/2p1 -4io/1i8 -4kg/1j8 -0mo/0j8 -4gk/1i9 -0is/0i9 -0kk/0j9 -0io/2q8 -0kg/2r8
-0gk/2q9 -4ms/1h1 -0ms/2p1 -4mo/1j8 -4is/1i9 -4kk/1j9 -0ms/0j9 -0mo/2r8 -0is/2q9 -0kk/2r9 -4ms/1j9 -0ms/2r9
-0g0/gg0 -0i8/gg0 -0k0/gh0 -0g4/gg1 -0g0/io0 -0g0/gi8 -0m8/gh0 -0ic/gg1 -0k4/gh1 -0i8/io0 -0k0/ip0 -0g4/io1
-0i8/gi8 -0k0/gj8 -0g4/gi9 -0g0/iq8 -0mc/gh1 -0m8/ip0 -0ic/io1 -0k4/ip1 -0m8/gj8 -0ic/gi9 -0k4/gj9 -0i8/iq8
-0k0/ir8 -0g4/iq9 -0mc/ip1 -0mc/gj9 -0m8/ir8 -0ic/iq9 -0k4/ir9 -0mc/ir9 -00g/gg0 -28g/gg0 -02o/gg0 -04g/gh0
-00k/gg1 -00g/io0 -00g/gi8 -06o/gh0 -28k/gg1 -02s/gg1 -04k/gh1 -28g/io0 -02o/io0 -04g/ip0 -00k/io1 -28g/gi8
-02o/gi8 -04g/gj8 -00k/gi9 -00g/iq8 -06s/gh1 -06o/ip0 -28k/io1 -02s/io1 -04k/ip1 -06o/gj8 -28k/gi9 -02s/gi9
-04k/gj9 -28g/iq8 -02o/iq8 -04g/ir8 -00k/iq9 -06s/ip1 -06s/gj9 -06o/ir8 -28k/iq9 -02s/iq9 -04k/ir9 -06s/ir9
-0gg/00g -4gg/10g -0io/00g -0kg/01g -0gk/00h -0gg/28g -0gg/02o -4io/10g -4kg/11g -0mo/01g -4gk/10h -0is/00h
-0kk/01h -4gg/38g -0io/28g -0kg/29g -0gk/28h -4gg/12o -0io/02o -0kg/03o -0gk/02p -0gg/2ao -4mo/11g -4is/10h
-4kk/11h -0ms/01h -4io/38g -0mo/29g -4gk/38h -0is/28h -0kk/29h -4io/12o -4kg/13o -0mo/03o -4gk/12p -0is/02p
-0kk/03p -0io/2ao -0kg/2bo -0gk/2ap -4ms/11h -4is/38h -0ms/29h -4mo/13o -4is/12p -4kk/13p -0ms/03p -0mo/2bo
-0is/2ap -0kk/2bp -4ms/13p -0ms/2bp -0g0/g0g -0i8/g0g -0k0/g1g -0g4/g0h -0g0/i8g -0g0/g2o -0m8/g1g -0ic/g0h
-0k4/g1h -0i8/i8g -0k0/i9g -0g4/i8h -0i8/g2o -0k0/g3o -0g4/g2p -0g0/iao -0mc/g1h -0m8/i9g -0ic/i8h -0k4/i9h
-0m8/g3o -0ic/g2p -0k4/g3p -0i8/iao -0k0/ibo -0g4/iap -0mc/i9h -0mc/g3p -0m8/ibo -0ic/iap -0k4/ibp -0mc/ibp
-00g/g0g -28g/g0g -02o/g0g -04g/g1g -00k/g0h -00g/i8g -00g/g2o -2cg/g1g -06o/g1g -28k/g0h -02s/g0h -04k/g1h
-28g/i8g -02o/i8g -04g/i9g -00k/i8h -28g/g2o -02o/g2o -04g/g3o -00k/g2p -00g/iao -2ck/g1h -06s/g1h -06o/i9g
-28k/i8h -02s/i8h -04k/i9h -06o/g3o -28k/g2p -02s/g2p -04k/g3p -28g/iao -02o/iao -04g/ibo -00k/iap -06s/i9h
-06s/g3p -06o/ibo -28k/iap -02s/iap -04k/ibp -06s/ibp -0g0/0gg -4g0/1gg -0i8/0gg -0k0/0hg -0g4/0gh -0g0/2og
-0g0/0io -4i8/1gg -4k0/1hg -0m8/0hg -4g4/1gh -0ic/0gh -0k4/0hh -0i8/2og -0k0/2pg -0g4/2oh -4g0/1io -0i8/0io
-0k0/0jo -0g4/0ip -0g0/2qo -4m8/1hg -4ic/1gh -4k4/1hh -0mc/0hh -0m8/2pg -0ic/2oh -0k4/2ph -4i8/1io -4k0/1jo
-0m8/0jo -4g4/1ip -0ic/0ip -0k4/0jp -0i8/2qo -0k0/2ro -0g4/2qp -4mc/1hh -0mc/2ph -4m8/1jo -4ic/1ip -4k4/1jp
-0mc/0jp -0m8/2ro -0ic/2qp -0k4/2rp -4mc/1jp -0mc/2rp -00g/0gg -28g/0gg -40g/1gg -02o/0gg -04g/0hg -00k/0gh
-00g/2og -00g/0io -68g/1gg -42o/1gg -44g/1hg -06o/0hg -28k/0gh -40k/1gh -02s/0gh -04k/0hh -28g/2og -02o/2og
-04g/2pg -00k/2oh -28g/0io -40g/1io -02o/0io -04g/0jo -00k/0ip -00g/2qo -46o/1hg -68k/1gh -42s/1gh -44k/1hh
-06s/0hh -06o/2pg -28k/2oh -02s/2oh -04k/2ph -68g/1io -42o/1io -44g/1jo -06o/0jo -28k/0ip -40k/1ip -02s/0ip
-04k/0jp -28g/2qo -02o/2qo -04g/2ro -00k/2qp -46s/1hh -06s/2ph -46o/1jo -68k/1ip -42s/1ip -44k/1jp -06s/0jp
-06o/2ro -28k/2qp -02s/2qp -04k/2rp -46s/1jp -06s/2rp -000/ggg -280/ggg -028/ggg -040/ghg -004/ggh -000/iog
-000/gio -2a8/ggg -068/ghg -284/ggh -02c/ggh -044/ghh -280/iog -028/iog -040/ipg -004/ioh -280/gio -028/gio
-040/gjo -004/gip -000/iqo -06c/ghh -2a8/iog -068/ipg -284/ioh -02c/ioh -044/iph -2a8/gio -068/gjo -284/gip
-02c/gip -044/gjp -280/iqo -028/iqo -040/iro -004/iqp -06c/iph -06c/gjp -2a8/iqo -068/iro -284/iqp -02c/iqp
-044/irp -06c/irp -0gg/gg0 -0io/gg0 -0kg/gh0 -0gk/gg1 -0gg/io0 -0gg/gi8 -0mo/gh0 -0is/gg1 -0kk/gh1 -0io/io0
-0kg/ip0 -0gk/io1 -0io/gi8 -0kg/gj8 -0gk/gi9 -0gg/iq8 -0ms/gh1 -0mo/ip0 -0is/io1 -0kk/ip1 -0mo/gj8 -0is/gi9
-0kk/gj9 -0io/iq8 -0kg/ir8 -0gk/iq9 -0ms/ip1 -0ms/gj9 -0mo/ir8 -0is/iq9 -0kk/ir9 -0ms/ir9 -0gg/g0g -0io/g0g
-0kg/g1g -0gk/g0h -0gg/i8g -0gg/g2o -0mo/g1g -0is/g0h -0kk/g1h -0io/i8g -0kg/i9g -0gk/i8h -0io/g2o -0kg/g3o
-0gk/g2p -0gg/iao -0ms/g1h -0mo/i9g -0is/i8h -0kk/i9h -0mo/g3o -0is/g2p -0kk/g3p -0io/iao -0kg/ibo -0gk/iap
-0ms/i9h -0ms/g3p -0mo/ibo -0is/iap -0kk/ibp -0ms/ibp -0gg/0gg -4gg/1gg -0io/0gg -0kg/0hg -0gk/0gh -0gg/2og
-0gg/0io -4io/1gg -4kg/1hg -0mo/0hg -4gk/1gh -0is/0gh -0kk/0hh -0io/2og -0kg/2pg -0gk/2oh -4gg/1io -0io/0io
-0kg/0jo -0gk/0ip -0gg/2qo -4mo/1hg -4is/1gh -4kk/1hh -0ms/0hh -0mo/2pg -0is/2oh -0kk/2ph -4io/1io -4kg/1jo
-0mo/0jo -4gk/1ip -0is/0ip -0kk/0jp -0io/2qo -0kg/2ro -0gk/2qp -4ms/1hh -0ms/2ph -4mo/1jo -4is/1ip -4kk/1jp
-0ms/0jp -0mo/2ro -0is/2qp -0kk/2rp -4ms/1jp -0ms/2rp -0g0/ggg -0i8/ggg -0k0/ghg -0g4/ggh -0g0/iog -0g0/gio
-0m8/ghg -0ic/ggh -0k4/ghh -0i8/iog -0k0/ipg -0g4/ioh -0i8/gio -0k0/gjo -0g4/gip -0g0/iqo -0mc/ghh -0m8/ipg
-0ic/ioh -0k4/iph -0m8/gjo -0ic/gip -0k4/gjp -0i8/iqo -0k0/iro -0g4/iqp -0mc/iph -0mc/gjp -0m8/iro -0ic/iqp
-0k4/irp -0mc/irp -00g/ggg -28g/ggg -02o/ggg -04g/ghg -00k/ggh -00g/iog -00g/gio -06o/ghg -28k/ggh -02s/ggh
-04k/ghh -28g/iog -02o/iog -04g/ipg -00k/ioh -28g/gio -02o/gio -04g/gjo -00k/gip -00g/iqo -06s/ghh -06o/ipg
-28k/ioh -02s/ioh -04k/iph -06o/gjo -28k/gip -02s/gip -04k/gjp -28g/iqo -02o/iqo -04g/iro -00k/iqp -06s/iph
-06s/gjp -06o/iro -28k/iqp -02s/iqp -04k/irp -06s/irp -0gg/ggg -0io/ggg -0kg/ghg -0gk/ggh -0gg/iog -0gg/gio
-0mo/ghg -0is/ggh -0kk/ghh -0io/iog -0kg/ipg -0gk/ioh -0io/gio -0kg/gjo -0gk/gip -0gg/iqo -0ms/ghh -0mo/ipg
-0is/ioh -0kk/iph -0mo/gjo -0is/gip -0kk/gjp -0io/iqo -0kg/iro -0gk/iqp -0ms/iph -0ms/gjp -0mo/iro -0is/iqp
-0kk/irp -0ms/irp -0g/00/00 -4g/10/00 -0k/01/00 -0g/28/00 -0g/40/10 -0g/04/01 -0g/00/28 -4k/11/00 -4g/38/00
-0k/29/00 -4g/50/10 -0k/41/10 -0g/68/10 -4g/14/01 -0k/05/01 -0g/2c/01 -0g/44/11 -4g/10/28 -0k/01/28 -0g/28/28
-0g/40/38 -0g/04/29 -4k/51/10 -4g/78/10 -0k/69/10 -4k/15/01 -4g/3c/01 -0k/2d/01 -4g/54/11 -0k/45/11 -0g/6c/11
-4k/11/28 -4g/38/28 -0k/29/28 -4g/50/38 -0k/41/38 -0g/68/38 -4g/14/29 -0k/05/29 -0g/2c/29 -0g/44/39 -4k/55/11
-4g/7c/11 -0k/6d/11 -4k/51/38 -4g/78/38 -0k/69/38 -4k/15/29 -4g/3c/29 -0k/2d/29 -4g/54/39 -0k/45/39 -0g/6c/39
-4g/7c/39 -0k/6d/39 -00/g0/00 -28/g0/00 -04/g1/00 -00/i8/00 -00/k0/10 -00/g4/01 -00/g0/28 -2c/g1/00 -28/i8/00
-04/i9/00 -28/k0/10 -04/k1/10 -00/m8/10 -28/g4/01 -04/g5/01 -00/ic/01 -00/k4/11 -28/g0/28 -04/g1/28 -00/i8/28
-00/k0/38 -00/g4/29 -2c/k1/10 -28/m8/10 -04/m9/10 -2c/g5/01 -28/ic/01 -04/id/01 -28/k4/11 -04/k5/11 -00/mc/11
-2c/g1/28 -28/i8/28 -04/i9/28 -28/k0/38 -04/k1/38 -00/m8/38 -28/g4/29 -04/g5/29 -00/ic/29 -00/k4/39 -2c/k5/11
-28/mc/11 -04/md/11 -2c/k1/38 -28/m8/38 -04/m9/38 -2c/g5/29 -28/ic/29 -04/id/29 -28/k4/39 -04/k5/39 -00/mc/39
-28/mc/39 -04/md/39 -00/0g/00 -28/0g/00 -40/1g/00 -04/0h/00 -00/2o/00 -00/4g/10 -00/0k/01 -00/0g/28 -68/1g/00
-44/1h/00 -28/2o/00 -04/2p/00 -28/4g/10 -40/5g/10 -04/4h/10 -00/6o/10 -28/0k/01 -40/1k/01 -04/0l/01 -00/2s/01
-00/4k/11 -28/0g/28 -40/1g/28 -04/0h/28 -00/2o/28 -00/4g/38 -00/0k/29 -68/5g/10 -44/5h/10 -28/6o/10 -04/6p/10
-68/1k/01 -44/1l/01 -28/2s/01 -04/2t/01 -28/4k/11 -40/5k/11 -04/4l/11 -00/6s/11 -68/1g/28 -44/1h/28 -28/2o/28
-04/2p/28 -28/4g/38 -40/5g/38 -04/4h/38 -00/6o/38 -28/0k/29 -40/1k/29 -04/0l/29 -00/2s/29 -00/4k/39 -68/5k/11
-44/5l/11 -28/6s/11 -04/6t/11 -68/5g/38 -44/5h/38 -28/6o/38 -04/6p/38 -68/1k/29 -44/1l/29 -28/2s/29 -04/2t/29
-28/4k/39 -04/4l/39 -00/6s/39 -28/6s/39 -04/6t/39 -00/00/g0 -28/00/g0 -40/10/g0 -04/01/g0 -00/28/g0 -00/40/h0
-00/04/g1 -00/00/i8 -68/10/g0 -2c/01/g0 -44/11/g0 -28/28/g0 -40/38/g0 -04/29/g0 -28/40/h0 -04/41/h0 -00/68/h0
-28/04/g1 -40/14/g1 -04/05/g1 -00/2c/g1 -00/44/h1 -28/00/i8 -40/10/i8 -04/01/i8 -00/28/i8 -00/40/j8 -00/04/i9
-6c/11/g0 -68/38/g0 -2c/29/g0 -44/39/g0 -2c/41/h0 -28/68/h0 -04/69/h0 -68/14/g1 -2c/05/g1 -44/15/g1 -28/2c/g1
-40/3c/g1 -04/2d/g1 -28/44/h1 -04/45/h1 -00/6c/h1 -68/10/i8 -2c/01/i8 -44/11/i8 -28/28/i8 -40/38/i8 -04/29/i8
-28/40/j8 -04/41/j8 -00/68/j8 -28/04/i9 -40/14/i9 -04/05/i9 -00/2c/i9 -00/44/j9 -6c/39/g0 -6c/15/g1 -68/3c/g1
-2c/2d/g1 -44/3d/g1 -2c/45/h1 -28/6c/h1 -04/6d/h1 -6c/11/i8 -68/38/i8 -2c/29/i8 -44/39/i8 -2c/41/j8 -28/68/j8
-04/69/j8 -68/14/i9 -44/15/i9 -28/2c/i9 -04/2d/i9 -28/44/j9 -04/45/j9 -00/6c/j9 -6c/3d/g1 -6c/39/i8 -28/6c/j9
-04/6d/j9 -00/00/0g -28/00/0g -40/10/0g -04/01/0g -00/28/0g -00/40/1g -00/04/0h -00/00/2o -68/10/0g -2c/01/0g
-44/11/0g -28/28/0g -40/38/0g -04/29/0g -28/40/1g -40/50/1g -04/41/1g -00/68/1g -28/04/0h -40/14/0h -04/05/0h
-00/2c/0h -00/44/1h -28/00/2o -40/10/2o -04/01/2o -00/28/2o -00/40/3o -00/04/2p -6c/11/0g -68/38/0g -2c/29/0g
-44/39/0g -68/50/1g -2c/41/1g -44/51/1g -28/68/1g -40/78/1g -04/69/1g -68/14/0h -44/15/0h -28/2c/0h -04/2d/0h
-28/44/1h -40/54/1h -04/45/1h -00/6c/1h -68/10/2o -2c/01/2o -44/11/2o -28/28/2o -40/38/2o -04/29/2o -28/40/3o
-04/41/3o -00/68/3o -28/04/2p -40/14/2p -04/05/2p -00/2c/2p -00/44/3p -6c/39/0g -6c/51/1g -68/78/1g -2c/69/1g
-44/79/1g -68/54/1h -44/55/1h -28/6c/1h -04/6d/1h -6c/11/2o -68/38/2o -2c/29/2o -44/39/2o -2c/41/3o -28/68/3o
-04/69/3o -68/14/2p -44/15/2p -28/2c/2p -04/2d/2p -28/44/3p -04/45/3p -00/6c/3p -6c/79/1g -6c/39/2o -28/6c/3p
-04/6d/3p -0g/g0/00 -0k/g1/00 -0g/i8/00 -0g/k0/10 -0g/g4/01 -0g/g0/28 -0k/i9/00 -0k/k1/10 -0g/m8/10 -0k/g5/01
-0g/ic/01 -0g/k4/11 -0k/g1/28 -0g/i8/28 -0g/k0/38 -0g/g4/29 -0k/m9/10 -0k/id/01 -0k/k5/11 -0g/mc/11 -0k/i9/28
-0k/k1/38 -0g/m8/38 -0k/g5/29 -0g/ic/29 -0g/k4/39 -0k/md/11 -0k/m9/38 -0k/id/29 -0k/k5/39 -0g/mc/39 -0k/md/39
-0g/0g/00 -4g/1g/00 -0k/0h/00 -0g/2o/00 -0g/4g/10 -0g/0k/01 -0g/0g/28 -4k/1h/00 -0k/2p/00 -4g/5g/10 -0k/4h/10
-0g/6o/10 -4g/1k/01 -0k/0l/01 -0g/2s/01 -0g/4k/11 -4g/1g/28 -0k/0h/28 -0g/2o/28 -0g/4g/38 -0g/0k/29 -4k/5h/10
-0k/6p/10 -4k/1l/01 -0k/2t/01 -4g/5k/11 -0k/4l/11 -0g/6s/11 -4k/1h/28 -0k/2p/28 -4g/5g/38 -0k/4h/38 -0g/6o/38
-4g/1k/29 -0k/0l/29 -0g/2s/29 -0g/4k/39 -4k/5l/11 -0k/6t/11 -4k/5h/38 -0k/6p/38 -4k/1l/29 -0k/2t/29 -0k/4l/39
-0g/6s/39 -0k/6t/39 -00/gg/00 -28/gg/00 -04/gh/00 -00/io/00 -00/kg/10 -00/gk/01 -00/gg/28 -28/io/00 -04/ip/00
-28/kg/10 -04/kh/10 -00/mo/10 -28/gk/01 -04/gl/01 -00/is/01 -00/kk/11 -28/gg/28 -04/gh/28 -00/io/28 -00/kg/38
-00/gk/29 -28/mo/10 -04/mp/10 -28/is/01 -04/it/01 -28/kk/11 -04/kl/11 -00/ms/11 -28/io/28 -04/ip/28 -28/kg/38
-04/kh/38 -00/mo/38 -28/gk/29 -04/gl/29 -00/is/29 -00/kk/39 -28/ms/11 -04/mt/11 -28/mo/38 -04/mp/38 -28/is/29
-04/it/29 -28/kk/39 -04/kl/39 -00/ms/39 -28/ms/39 -04/mt/39 -0g/00/g0 -4g/10/g0 -0k/01/g0 -0g/28/g0 -0g/40/h0
-0g/04/g1 -0g/00/i8 -4k/11/g0 -4g/38/g0 -0k/29/g0 -0k/41/h0 -0g/68/h0 -4g/14/g1 -0k/05/g1 -0g/2c/g1 -0g/44/h1
-4g/10/i8 -0k/01/i8 -0g/28/i8 -0g/40/j8 -0g/04/i9 -0k/69/h0 -4k/15/g1 -4g/3c/g1 -0k/2d/g1 -0k/45/h1 -0g/6c/h1
-4k/11/i8 -4g/38/i8 -0k/29/i8 -0k/41/j8 -0g/68/j8 -4g/14/i9 -0k/05/i9 -0g/2c/i9 -0g/44/j9 -0k/6d/h1 -0k/69/j8
-4k/15/i9 -0k/2d/i9 -0k/45/j9 -0g/6c/j9 -0k/6d/j9 -00/g0/g0 -28/g0/g0 -04/g1/g0 -00/i8/g0 -00/k0/h0 -00/g4/g1
-00/g0/i8 -2c/g1/g0 -28/i8/g0 -04/i9/g0 -28/k0/h0 -04/k1/h0 -00/m8/h0 -28/g4/g1 -04/g5/g1 -00/ic/g1 -00/k4/h1
-28/g0/i8 -04/g1/i8 -00/i8/i8 -00/k0/j8 -00/g4/i9 -2c/k1/h0 -28/m8/h0 -04/m9/h0 -2c/g5/g1 -28/ic/g1 -04/id/g1
-28/k4/h1 -04/k5/h1 -00/mc/h1 -2c/g1/i8 -28/i8/i8 -04/i9/i8 -28/k0/j8 -04/k1/j8 -00/m8/j8 -28/g4/i9 -04/g5/i9
-00/ic/i9 -00/k4/j9 -2c/k5/h1 -28/mc/h1 -04/md/h1 -2c/k1/j8 -28/m8/j8 -04/m9/j8 -28/ic/i9 -04/id/i9 -28/k4/j9
-04/k5/j9 -00/mc/j9 -28/mc/j9 -04/md/j9 -00/0g/g0 -28/0g/g0 -40/1g/g0 -04/0h/g0 -00/2o/g0 -00/4g/h0 -00/0k/g1
-00/0g/i8 -68/1g/g0 -44/1h/g0 -28/2o/g0 -04/2p/g0 -28/4g/h0 -04/4h/h0 -00/6o/h0 -28/0k/g1 -40/1k/g1 -04/0l/g1
-00/2s/g1 -00/4k/h1 -28/0g/i8 -40/1g/i8 -04/0h/i8 -00/2o/i8 -00/4g/j8 -00/0k/i9 -28/6o/h0 -04/6p/h0 -68/1k/g1
-44/1l/g1 -28/2s/g1 -04/2t/g1 -28/4k/h1 -04/4l/h1 -00/6s/h1 -68/1g/i8 -44/1h/i8 -28/2o/i8 -04/2p/i8 -28/4g/j8
-04/4h/j8 -00/6o/j8 -28/0k/i9 -40/1k/i9 -04/0l/i9 -00/2s/i9 -00/4k/j9 -28/6s/h1 -04/6t/h1 -28/6o/j8 -04/6p/j8
-68/1k/i9 -44/1l/i9 -28/2s/i9 -04/2t/i9 -28/4k/j9 -04/4l/j9 -00/6s/j9 -28/6s/j9 -04/6t/j9 -0g/00/0g -4g/10/0g
-0k/01/0g -0g/28/0g -0g/40/1g -0g/04/0h -0g/00/2o -4k/11/0g -4g/38/0g -0k/29/0g -4g/50/1g -0k/41/1g -0g/68/1g
-4g/14/0h -0k/05/0h -0g/2c/0h -0g/44/1h -4g/10/2o -0k/01/2o -0g/28/2o -0g/40/3o -0g/04/2p -4k/51/1g -4g/78/1g
-0k/69/1g -4k/15/0h -0k/2d/0h -4g/54/1h -0k/45/1h -0g/6c/1h -4k/11/2o -4g/38/2o -0k/29/2o -0k/41/3o -0g/68/3o
-4g/14/2p -0k/05/2p -0g/2c/2p -0g/44/3p -4k/55/1h -0k/6d/1h -0k/69/3o -4k/15/2p -0k/2d/2p -0k/45/3p -0g/6c/3p
-0k/6d/3p -00/g0/0g -28/g0/0g -04/g1/0g -00/i8/0g -00/k0/1g -00/g4/0h -00/g0/2o -2c/g1/0g -28/i8/0g -04/i9/0g
-28/k0/1g -04/k1/1g -00/m8/1g -28/g4/0h -04/g5/0h -00/ic/0h -00/k4/1h -28/g0/2o -04/g1/2o -00/i8/2o -00/k0/3o
-00/g4/2p -2c/k1/1g -28/m8/1g -04/m9/1g -28/ic/0h -04/id/0h -28/k4/1h -04/k5/1h -00/mc/1h -2c/g1/2o -28/i8/2o
-04/i9/2o -28/k0/3o -04/k1/3o -00/m8/3o -28/g4/2p -04/g5/2p -00/ic/2p -00/k4/3p -28/mc/1h -04/md/1h -2c/k1/3o
-28/m8/3o -04/m9/3o -28/ic/2p -04/id/2p -28/k4/3p -04/k5/3p -00/mc/3p -28/mc/3p -04/md/3p -00/0g/0g -28/0g/0g
-40/1g/0g -04/0h/0g -00/2o/0g -00/4g/1g -00/0k/0h -00/0g/2o -68/1g/0g -44/1h/0g -28/2o/0g -04/2p/0g -28/4g/1g
-40/5g/1g -04/4h/1g -00/6o/1g -28/0k/0h -40/1k/0h -04/0l/0h -00/2s/0h -00/4k/1h -28/0g/2o -40/1g/2o -04/0h/2o
-00/2o/2o -00/4g/3o -00/0k/2p -68/5g/1g -44/5h/1g -28/6o/1g -04/6p/1g -68/1k/0h -44/1l/0h -28/2s/0h -04/2t/0h
-28/4k/1h -40/5k/1h -04/4l/1h -00/6s/1h -68/1g/2o -44/1h/2o -28/2o/2o -04/2p/2o -28/4g/3o -04/4h/3o -00/6o/3o
-28/0k/2p -40/1k/2p -04/0l/2p -00/2s/2p -00/4k/3p -68/5k/1h -44/5l/1h -28/6s/1h -04/6t/1h -28/6o/3o -04/6p/3o
-68/1k/2p -44/1l/2p -28/2s/2p -04/2t/2p -28/4k/3p -04/4l/3p -00/6s/3p -28/6s/3p -04/6t/3p -00/00/gg -28/00/gg
-40/10/gg -04/01/gg -00/28/gg -00/40/hg -00/04/gh -00/00/io -68/10/gg -2c/01/gg -44/11/gg -28/28/gg -40/38/gg
-04/29/gg -28/40/hg -04/41/hg -00/68/hg -28/04/gh -40/14/gh -04/05/gh -00/2c/gh -00/44/hh -28/00/io -40/10/io
-04/01/io -00/28/io -00/40/jo -00/04/ip -6c/11/gg -68/38/gg -2c/29/gg -44/39/gg -2c/41/hg -28/68/hg -04/69/hg
-68/14/gh -44/15/gh -28/2c/gh -04/2d/gh -28/44/hh -04/45/hh -00/6c/hh -68/10/io -2c/01/io -44/11/io -28/28/io
-40/38/io -04/29/io -28/40/jo -04/41/jo -00/68/jo -28/04/ip -40/14/ip -04/05/ip -00/2c/ip -00/44/jp -6c/39/gg
-28/6c/hh -04/6d/hh -6c/11/io -68/38/io -2c/29/io -44/39/io -2c/41/jo -28/68/jo -04/69/jo -68/14/ip -44/15/ip
-28/2c/ip -04/2d/ip -28/44/jp -04/45/jp -00/6c/jp -6c/39/io -28/6c/jp -04/6d/jp -0g/gg/00 -0k/gh/00 -0g/io/00
-0g/kg/10 -0g/gk/01 -0g/gg/28 -0k/ip/00 -0k/kh/10 -0g/mo/10 -0k/gl/01 -0g/is/01 -0g/kk/11 -0k/gh/28 -0g/io/28
-0g/kg/38 -0g/gk/29 -0k/mp/10 -0k/it/01 -0k/kl/11 -0g/ms/11 -0k/ip/28 -0k/kh/38 -0g/mo/38 -0k/gl/29 -0g/is/29
-0g/kk/39 -0k/mt/11 -0k/mp/38 -0k/it/29 -0k/kl/39 -0g/ms/39 -0k/mt/39 -0g/g0/g0 -0k/g1/g0 -0g/i8/g0 -0g/k0/h0
-0g/g4/g1 -0g/g0/i8 -0k/i9/g0 -0k/k1/h0 -0g/m8/h0 -0k/g5/g1 -0g/ic/g1 -0g/k4/h1 -0k/g1/i8 -0g/i8/i8 -0g/k0/j8
-0g/g4/i9 -0k/m9/h0 -0k/id/g1 -0k/k5/h1 -0g/mc/h1 -0k/i9/i8 -0k/k1/j8 -0g/m8/j8 -0k/g5/i9 -0g/ic/i9 -0g/k4/j9
-0k/md/h1 -0k/m9/j8 -0k/id/i9 -0k/k5/j9 -0g/mc/j9 -0k/md/j9 -0g/0g/g0 -4g/1g/g0 -0k/0h/g0 -0g/2o/g0 -0g/4g/h0
-0g/0k/g1 -0g/0g/i8 -4k/1h/g0 -0k/2p/g0 -0k/4h/h0 -0g/6o/h0 -4g/1k/g1 -0k/0l/g1 -0g/2s/g1 -0g/4k/h1 -4g/1g/i8
-0k/0h/i8 -0g/2o/i8 -0g/4g/j8 -0g/0k/i9 -0k/6p/h0 -4k/1l/g1 -0k/2t/g1 -0k/4l/h1 -0g/6s/h1 -4k/1h/i8 -0k/2p/i8
-0k/4h/j8 -0g/6o/j8 -4g/1k/i9 -0k/0l/i9 -0g/2s/i9 -0g/4k/j9 -0k/6t/h1 -0k/6p/j8 -4k/1l/i9 -0k/2t/i9 -0k/4l/j9
-0g/6s/j9 -0k/6t/j9 -00/gg/g0 -28/gg/g0 -04/gh/g0 -00/io/g0 -00/kg/h0 -00/gk/g1 -00/gg/i8 -28/io/g0 -04/ip/g0
-28/kg/h0 -04/kh/h0 -00/mo/h0 -28/gk/g1 -04/gl/g1 -00/is/g1 -00/kk/h1 -28/gg/i8 -04/gh/i8 -00/io/i8 -00/kg/j8
-00/gk/i9 -28/mo/h0 -04/mp/h0 -28/is/g1 -04/it/g1 -28/kk/h1 -04/kl/h1 -00/ms/h1 -28/io/i8 -04/ip/i8 -28/kg/j8
-04/kh/j8 -00/mo/j8 -28/gk/i9 -04/gl/i9 -00/is/i9 -00/kk/j9 -28/ms/h1 -04/mt/h1 -28/mo/j8 -04/mp/j8 -28/is/i9
-04/it/i9 -28/kk/j9 -04/kl/j9 -00/ms/j9 -28/ms/j9 -04/mt/j9 -0g/g0/0g -0k/g1/0g -0g/i8/0g -0g/k0/1g -0g/g4/0h
-0g/g0/2o -0k/i9/0g -0k/k1/1g -0g/m8/1g -0k/g5/0h -0g/ic/0h -0g/k4/1h -0k/g1/2o -0g/i8/2o -0g/k0/3o -0g/g4/2p
-0k/m9/1g -0k/id/0h -0k/k5/1h -0g/mc/1h -0k/i9/2o -0k/k1/3o -0g/m8/3o -0k/g5/2p -0g/ic/2p -0g/k4/3p -0k/md/1h
-0k/m9/3o -0k/id/2p -0k/k5/3p -0g/mc/3p -0k/md/3p -0g/0g/0g -4g/1g/0g -0k/0h/0g -0g/2o/0g -0g/4g/1g -0g/0k/0h
-0g/0g/2o -4k/1h/0g -0k/2p/0g -4g/5g/1g -0k/4h/1g -0g/6o/1g -4g/1k/0h -0k/0l/0h -0g/2s/0h -0g/4k/1h -4g/1g/2o
-0k/0h/2o -0g/2o/2o -0g/4g/3o -0g/0k/2p -4k/5h/1g -0k/6p/1g -4k/1l/0h -0k/2t/0h -4g/5k/1h -0k/4l/1h -0g/6s/1h
-4k/1h/2o -0k/2p/2o -0k/4h/3o -0g/6o/3o -4g/1k/2p -0k/0l/2p -0g/2s/2p -0g/4k/3p -4k/5l/1h -0k/6t/1h -0k/6p/3o
-4k/1l/2p -0k/2t/2p -0k/4l/3p -0g/6s/3p -0k/6t/3p -00/gg/0g -28/gg/0g -04/gh/0g -00/io/0g -00/kg/1g -00/gk/0h
-00/gg/2o -28/io/0g -04/ip/0g -28/kg/1g -04/kh/1g -00/mo/1g -28/gk/0h -04/gl/0h -00/is/0h -00/kk/1h -28/gg/2o
-04/gh/2o -00/io/2o -00/kg/3o -00/gk/2p -28/mo/1g -04/mp/1g -28/is/0h -04/it/0h -28/kk/1h -04/kl/1h -00/ms/1h
-28/io/2o -04/ip/2o -28/kg/3o -04/kh/3o -00/mo/3o -28/gk/2p -04/gl/2p -00/is/2p -00/kk/3p -28/ms/1h -04/mt/1h
-28/mo/3o -04/mp/3o -28/is/2p -04/it/2p -28/kk/3p -04/kl/3p -00/ms/3p -28/ms/3p -04/mt/3p -0g/00/gg -4g/10/gg
-0k/01/gg -0g/28/gg -0g/40/hg -0g/04/gh -0g/00/io -4k/11/gg -4g/38/gg -0k/29/gg -0k/41/hg -0g/68/hg -4g/14/gh
-0k/05/gh -0g/2c/gh -0g/44/hh -4g/10/io -0k/01/io -0g/28/io -0g/40/jo -0g/04/ip -0k/69/hg -4k/15/gh -0k/2d/gh
-0k/45/hh -0g/6c/hh -4k/11/io -4g/38/io -0k/29/io -0k/41/jo -0g/68/jo -4g/14/ip -0k/05/ip -0g/2c/ip -0g/44/jp
-0k/6d/hh -0k/69/jo -4k/15/ip -0k/2d/ip -0k/45/jp -0g/6c/jp -0k/6d/jp -00/g0/gg -28/g0/gg -04/g1/gg -00/i8/gg
-00/k0/hg -00/g4/gh -00/g0/io -2c/g1/gg -28/i8/gg -04/i9/gg -28/k0/hg -04/k1/hg -00/m8/hg -28/g4/gh -04/g5/gh
-00/ic/gh -00/k4/hh -28/g0/io -04/g1/io -00/i8/io -00/k0/jo -00/g4/ip -2c/k1/hg -28/m8/hg -04/m9/hg -28/ic/gh
-04/id/gh -28/k4/hh -04/k5/hh -00/mc/hh -2c/g1/io -28/i8/io -04/i9/io -28/k0/jo -04/k1/jo -00/m8/jo -28/g4/ip
-04/g5/ip -00/ic/ip -00/k4/jp -28/mc/hh -04/md/hh -2c/k1/jo -28/m8/jo -04/m9/jo -28/ic/ip -04/id/ip -28/k4/jp
-04/k5/jp -00/mc/jp -28/mc/jp -04/md/jp -00/0g/gg -28/0g/gg -40/1g/gg -04/0h/gg -00/2o/gg -00/4g/hg -00/0k/gh
-00/0g/io -68/1g/gg -44/1h/gg -28/2o/gg -04/2p/gg -28/4g/hg -04/4h/hg -00/6o/hg -28/0k/gh -40/1k/gh -04/0l/gh
-00/2s/gh -00/4k/hh -28/0g/io -40/1g/io -04/0h/io -00/2o/io -00/4g/jo -00/0k/ip -28/6o/hg -04/6p/hg -68/1k/gh
-44/1l/gh -28/2s/gh -04/2t/gh -28/4k/hh -04/4l/hh -00/6s/hh -68/1g/io -44/1h/io -28/2o/io -04/2p/io -28/4g/jo
-04/4h/jo -00/6o/jo -28/0k/ip -40/1k/ip -04/0l/ip -00/2s/ip -00/4k/jp -28/6s/hh -04/6t/hh -28/6o/jo -04/6p/jo
-68/1k/ip -44/1l/ip -28/2s/ip -04/2t/ip -28/4k/jp -04/4l/jp -00/6s/jp -28/6s/jp -04/6t/jp -0g/gg/g0 -0k/gh/g0
-0g/io/g0 -0g/kg/h0 -0g/gk/g1 -0g/gg/i8 -0k/ip/g0 -0k/kh/h0 -0g/mo/h0 -0k/gl/g1 -0g/is/g1 -0g/kk/h1 -0k/gh/i8
-0g/io/i8 -0g/kg/j8 -0g/gk/i9 -0k/mp/h0 -0k/it/g1 -0k/kl/h1 -0g/ms/h1 -0k/ip/i8 -0k/kh/j8 -0g/mo/j8 -0k/gl/i9
-0g/is/i9 -0g/kk/j9 -0k/mt/h1 -0k/mp/j8 -0k/it/i9 -0k/kl/j9 -0g/ms/j9 -0k/mt/j9 -0g/gg/0g -0k/gh/0g -0g/io/0g
-0g/kg/1g -0g/gk/0h -0g/gg/2o -0k/ip/0g -0k/kh/1g -0g/mo/1g -0k/gl/0h -0g/is/0h -0g/kk/1h -0k/gh/2o -0g/io/2o
-0g/kg/3o -0g/gk/2p -0k/mp/1g -0k/it/0h -0k/kl/1h -0g/ms/1h -0k/ip/2o -0k/kh/3o -0g/mo/3o -0k/gl/2p -0g/is/2p
-0g/kk/3p -0k/mt/1h -0k/mp/3o -0k/it/2p -0k/kl/3p -0g/ms/3p -0k/mt/3p -0g/g0/gg -0k/g1/gg -0g/i8/gg -0g/k0/hg
-0g/g4/gh -0g/g0/io -0k/i9/gg -0k/k1/hg -0g/m8/hg -0k/g5/gh -0g/ic/gh -0g/k4/hh -0k/g1/io -0g/i8/io -0g/k0/jo
-0g/g4/ip -0k/m9/hg -0k/id/gh -0k/k5/hh -0g/mc/hh -0k/i9/io -0k/k1/jo -0g/m8/jo -0k/g5/ip -0g/ic/ip -0g/k4/jp
-0k/md/hh -0k/m9/jo -0k/id/ip -0k/k5/jp -0g/mc/jp -0k/md/jp -0g/0g/gg -4g/1g/gg -0k/0h/gg -0g/2o/gg -0g/4g/hg
-0g/0k/gh -0g/0g/io -4k/1h/gg -0k/2p/gg -0k/4h/hg -0g/6o/hg -4g/1k/gh -0k/0l/gh -0g/2s/gh -0g/4k/hh -4g/1g/io
-0k/0h/io -0g/2o/io -0g/4g/jo -0g/0k/ip -0k/6p/hg -4k/1l/gh -0k/2t/gh -0k/4l/hh -0g/6s/hh -4k/1h/io -0k/2p/io
-0k/4h/jo -0g/6o/jo -4g/1k/ip -0k/0l/ip -0g/2s/ip -0g/4k/jp -0k/6t/hh -0k/6p/jo -4k/1l/ip -0k/2t/ip -0k/4l/jp
-0g/6s/jp -0k/6t/jp -00/gg/gg -28/gg/gg -04/gh/gg -00/io/gg -00/kg/hg -00/gk/gh -00/gg/io -28/io/gg -04/ip/gg
-28/kg/hg -04/kh/hg -00/mo/hg -28/gk/gh -04/gl/gh -00/is/gh -00/kk/hh -28/gg/io -04/gh/io -00/io/io -00/kg/jo
-00/gk/ip -28/mo/hg -04/mp/hg -28/is/gh -04/it/gh -28/kk/hh -04/kl/hh -00/ms/hh -28/io/io -04/ip/io -28/kg/jo
-04/kh/jo -00/mo/jo -28/gk/ip -04/gl/ip -00/is/ip -00/kk/jp -28/ms/hh -04/mt/hh -28/mo/jo -04/mp/jo -28/is/ip
-04/it/ip -28/kk/jp -04/kl/jp -00/ms/jp -28/ms/jp -04/mt/jp -0g/gg/gg -0k/gh/gg -0g/io/gg -0g/kg/hg -0g/gk/gh
-0g/gg/io -0k/ip/gg -0k/kh/hg -0g/mo/hg -0k/gl/gh -0g/is/gh -0g/kk/hh -0k/gh/io -0g/io/io -0g/kg/jo -0g/gk/ip
-0k/mp/hg -0k/it/gh -0k/kl/hh -0g/ms/hh -0k/ip/io -0k/kh/jo -0g/mo/jo -0k/gl/ip -0g/is/ip -0g/kk/jp -0k/mt/hh
-0k/mp/jo -0k/it/ip -0k/kl/jp -0g/ms/jp -0k/mt/jp -0/g/0/0/0/0 -0/k/1/0/0/0 -0/g/4/1/0/0 -0/g/0/4/1/0
-0/g/0/0/4/1 -0/k/5/1/0/0 -0/k/1/4/1/0 -0/g/4/5/1/0 -0/k/1/0/4/1 -0/g/4/1/4/1 -0/g/0/4/5/1 -0/k/5/5/1/0
-0/k/5/1/4/1 -0/k/1/4/5/1 -0/g/4/5/5/1 -0/k/5/5/5/1 -0/0/g/0/0/0 -4/1/g/0/0/0 -0/4/h/0/0/0 -0/0/k/1/0/0
-0/0/g/4/1/0 -0/0/g/0/4/1 -4/1/k/1/0/0 -0/4/l/1/0/0 -4/1/g/4/1/0 -0/4/h/4/1/0 -0/0/k/5/1/0 -4/1/g/0/4/1
-0/4/h/0/4/1 -0/0/k/1/4/1 -0/0/g/4/5/1 -4/1/k/5/1/0 -0/4/l/5/1/0 -4/1/k/1/4/1 -0/4/l/1/4/1 -4/1/g/4/5/1
-0/4/h/4/5/1 -0/0/k/5/5/1 -4/1/k/5/5/1 -0/4/l/5/5/1 -0/0/0/g/0/0 -4/1/0/g/0/0 -0/4/1/g/0/0 -0/0/4/h/0/0
-0/0/0/k/1/0 -0/0/0/g/4/1 -4/5/1/g/0/0 -4/1/4/h/0/0 -0/4/5/h/0/0 -4/1/0/k/1/0 -0/4/1/k/1/0 -0/0/4/l/1/0
-4/1/0/g/4/1 -0/4/1/g/4/1 -0/0/4/h/4/1 -0/0/0/k/5/1 -4/5/1/k/1/0 -4/1/4/l/1/0 -0/4/5/l/1/0 -4/5/1/g/4/1
-4/1/4/h/4/1 -0/4/5/h/4/1 -4/1/0/k/5/1 -0/4/1/k/5/1 -0/0/4/l/5/1 -4/5/1/k/5/1 -4/1/4/l/5/1 -0/4/5/l/5/1
-0/0/0/0/g/0 -4/1/0/0/g/0 -0/4/1/0/g/0 -0/0/4/1/g/0 -0/0/0/4/h/0 -0/0/0/0/k/1 -4/5/1/0/g/0 -4/1/4/1/g/0
-0/4/5/1/g/0 -4/1/0/4/h/0 -0/4/1/4/h/0 -0/0/4/5/h/0 -4/1/0/0/k/1 -0/4/1/0/k/1 -0/0/4/1/k/1 -0/0/0/4/l/1
-4/5/5/1/g/0 -4/5/1/4/h/0 -4/1/4/5/h/0 -0/4/5/5/h/0 -4/5/1/0/k/1 -4/1/4/1/k/1 -0/4/5/1/k/1 -4/1/0/4/l/1
-0/4/1/4/l/1 -0/0/4/5/l/1 -4/5/5/1/k/1 -4/5/1/4/l/1 -4/1/4/5/l/1 -0/4/5/5/l/1 -0/0/0/0/0/g -4/1/0/0/0/g
-0/4/1/0/0/g -0/0/4/1/0/g -0/0/0/4/1/g -0/0/0/0/4/h -4/5/1/0/0/g -4/1/4/1/0/g -0/4/5/1/0/g -4/1/0/4/1/g
-0/4/1/4/1/g -0/0/4/5/1/g -4/1/0/0/4/h -0/4/1/0/4/h -0/0/4/1/4/h -0/0/0/4/5/h -4/5/5/1/0/g -4/5/1/4/1/g
-4/1/4/5/1/g -0/4/5/5/1/g -4/5/1/0/4/h -4/1/4/1/4/h -0/4/5/1/4/h -4/1/0/4/5/h -0/4/1/4/5/h -0/0/4/5/5/h
-4/5/5/5/1/g -4/5/5/1/4/h -4/5/1/4/5/h -4/1/4/5/5/h -0/4/5/5/5/h -0/g/g/0/0/0 -0/k/h/0/0/0 -0/g/k/1/0/0
-0/g/g/4/1/0 -0/g/g/0/4/1 -0/k/l/1/0/0 -0/k/h/4/1/0 -0/g/k/5/1/0 -0/k/h/0/4/1 -0/g/k/1/4/1 -0/g/g/4/5/1
-0/k/l/5/1/0 -0/k/l/1/4/1 -0/k/h/4/5/1 -0/g/k/5/5/1 -0/k/l/5/5/1 -0/g/0/g/0/0 -0/k/1/g/0/0 -0/g/4/h/0/0
-0/g/0/k/1/0 -0/g/0/g/4/1 -0/k/5/h/0/0 -0/k/1/k/1/0 -0/g/4/l/1/0 -0/k/1/g/4/1 -0/g/4/h/4/1 -0/g/0/k/5/1
-0/k/5/l/1/0 -0/k/5/h/4/1 -0/k/1/k/5/1 -0/g/4/l/5/1 -0/k/5/l/5/1 -0/0/g/g/0/0 -4/1/g/g/0/0 -0/4/h/g/0/0
-0/0/k/h/0/0 -0/0/g/k/1/0 -0/0/g/g/4/1 -4/1/k/h/0/0 -0/4/l/h/0/0 -4/1/g/k/1/0 -0/4/h/k/1/0 -0/0/k/l/1/0
-4/1/g/g/4/1 -0/4/h/g/4/1 -0/0/k/h/4/1 -0/0/g/k/5/1 -4/1/k/l/1/0 -0/4/l/l/1/0 -4/1/k/h/4/1 -0/4/l/h/4/1
-4/1/g/k/5/1 -0/4/h/k/5/1 -0/0/k/l/5/1 -4/1/k/l/5/1 -0/4/l/l/5/1 -0/g/0/0/g/0 -0/k/1/0/g/0 -0/g/4/1/g/0
-0/g/0/4/h/0 -0/g/0/0/k/1 -0/k/5/1/g/0 -0/k/1/4/h/0 -0/g/4/5/h/0 -0/k/1/0/k/1 -0/g/4/1/k/1 -0/g/0/4/l/1
-0/k/5/5/h/0 -0/k/5/1/k/1 -0/k/1/4/l/1 -0/g/4/5/l/1 -0/k/5/5/l/1 -0/0/g/0/g/0 -4/1/g/0/g/0 -0/4/h/0/g/0
-0/0/k/1/g/0 -0/0/g/4/h/0 -0/0/g/0/k/1 -4/1/k/1/g/0 -0/4/l/1/g/0 -4/1/g/4/h/0 -0/4/h/4/h/0 -0/0/k/5/h/0
-4/1/g/0/k/1 -0/4/h/0/k/1 -0/0/k/1/k/1 -0/0/g/4/l/1 -4/1/k/5/h/0 -0/4/l/5/h/0 -4/1/k/1/k/1 -0/4/l/1/k/1
-4/1/g/4/l/1 -0/4/h/4/l/1 -0/0/k/5/l/1 -4/1/k/5/l/1 -0/4/l/5/l/1 -0/0/0/g/g/0 -4/1/0/g/g/0 -0/4/1/g/g/0
-0/0/4/h/g/0 -0/0/0/k/h/0 -0/0/0/g/k/1 -4/5/1/g/g/0 -4/1/4/h/g/0 -0/4/5/h/g/0 -4/1/0/k/h/0 -0/4/1/k/h/0
-0/0/4/l/h/0 -4/1/0/g/k/1 -0/4/1/g/k/1 -0/0/4/h/k/1 -0/0/0/k/l/1 -4/5/1/k/h/0 -4/1/4/l/h/0 -0/4/5/l/h/0
-4/5/1/g/k/1 -4/1/4/h/k/1 -0/4/5/h/k/1 -4/1/0/k/l/1 -0/4/1/k/l/1 -0/0/4/l/l/1 -4/5/1/k/l/1 -4/1/4/l/l/1
-0/4/5/l/l/1 -0/g/0/0/0/g -0/k/1/0/0/g -0/g/4/1/0/g -0/g/0/4/1/g -0/g/0/0/4/h -0/k/5/1/0/g -0/k/1/4/1/g
-0/g/4/5/1/g -0/k/1/0/4/h -0/g/4/1/4/h -0/g/0/4/5/h -0/k/5/5/1/g -0/k/5/1/4/h -0/k/1/4/5/h -0/g/4/5/5/h
-0/k/5/5/5/h -0/0/g/0/0/g -4/1/g/0/0/g -0/4/h/0/0/g -0/0/k/1/0/g -0/0/g/4/1/g -0/0/g/0/4/h -4/1/k/1/0/g
-0/4/l/1/0/g -4/1/g/4/1/g -0/4/h/4/1/g -0/0/k/5/1/g -4/1/g/0/4/h -0/4/h/0/4/h -0/0/k/1/4/h -0/0/g/4/5/h
-4/1/k/5/1/g -0/4/l/5/1/g -4/1/k/1/4/h -0/4/l/1/4/h -4/1/g/4/5/h -0/4/h/4/5/h -0/0/k/5/5/h -4/1/k/5/5/h
-0/4/l/5/5/h -0/0/0/g/0/g -4/1/0/g/0/g -0/4/1/g/0/g -0/0/4/h/0/g -0/0/0/k/1/g -0/0/0/g/4/h -4/5/1/g/0/g
-4/1/4/h/0/g -0/4/5/h/0/g -4/1/0/k/1/g -0/4/1/k/1/g -0/0/4/l/1/g -4/1/0/g/4/h -0/4/1/g/4/h -0/0/4/h/4/h
-0/0/0/k/5/h -4/5/1/k/1/g -4/1/4/l/1/g -0/4/5/l/1/g -4/5/1/g/4/h -4/1/4/h/4/h -0/4/5/h/4/h -4/1/0/k/5/h
-0/4/1/k/5/h -0/0/4/l/5/h -4/5/1/k/5/h -4/1/4/l/5/h -0/4/5/l/5/h -0/0/0/0/g/g -4/1/0/0/g/g -0/4/1/0/g/g
-0/0/4/1/g/g -0/0/0/4/h/g -0/0/0/0/k/h -4/5/1/0/g/g -4/1/4/1/g/g -0/4/5/1/g/g -4/1/0/4/h/g -0/4/1/4/h/g
-0/0/4/5/h/g -4/1/0/0/k/h -0/4/1/0/k/h -0/0/4/1/k/h -0/0/0/4/l/h -4/5/5/1/g/g -4/5/1/4/h/g -4/1/4/5/h/g
-0/4/5/5/h/g -4/5/1/0/k/h -4/1/4/1/k/h -0/4/5/1/k/h -4/1/0/4/l/h -0/4/1/4/l/h -0/0/4/5/l/h -4/5/5/1/k/h
-4/5/1/4/l/h -4/1/4/5/l/h -0/4/5/5/l/h -0/g/g/g/0/0 -0/k/h/g/0/0 -0/g/k/h/0/0 -0/g/g/k/1/0 -0/g/g/g/4/1
-0/k/l/h/0/0 -0/k/h/k/1/0 -0/g/k/l/1/0 -0/k/h/g/4/1 -0/g/k/h/4/1 -0/g/g/k/5/1 -0/k/l/l/1/0 -0/k/l/h/4/1
-0/k/h/k/5/1 -0/g/k/l/5/1 -0/k/l/l/5/1 -0/g/g/0/g/0 -0/k/h/0/g/0 -0/g/k/1/g/0 -0/g/g/4/h/0 -0/g/g/0/k/1
-0/k/l/1/g/0 -0/k/h/4/h/0 -0/g/k/5/h/0 -0/k/h/0/k/1 -0/g/k/1/k/1 -0/g/g/4/l/1 -0/k/l/5/h/0 -0/k/l/1/k/1
-0/k/h/4/l/1 -0/g/k/5/l/1 -0/k/l/5/l/1 -0/g/0/g/g/0 -0/k/1/g/g/0 -0/g/4/h/g/0 -0/g/0/k/h/0 -0/g/0/g/k/1
-0/k/5/h/g/0 -0/k/1/k/h/0 -0/g/4/l/h/0 -0/k/1/g/k/1 -0/g/4/h/k/1 -0/g/0/k/l/1 -0/k/5/l/h/0 -0/k/5/h/k/1
-0/k/1/k/l/1 -0/g/4/l/l/1 -0/k/5/l/l/1 -0/0/g/g/g/0 -4/1/g/g/g/0 -0/4/h/g/g/0 -0/0/k/h/g/0 -0/0/g/k/h/0
-0/0/g/g/k/1 -4/1/k/h/g/0 -0/4/l/h/g/0 -4/1/g/k/h/0 -0/4/h/k/h/0 -0/0/k/l/h/0 -4/1/g/g/k/1 -0/4/h/g/k/1
-0/0/k/h/k/1 -0/0/g/k/l/1 -4/1/k/l/h/0 -0/4/l/l/h/0 -4/1/k/h/k/1 -0/4/l/h/k/1 -4/1/g/k/l/1 -0/4/h/k/l/1
-0/0/k/l/l/1 -4/1/k/l/l/1 -0/4/l/l/l/1 -0/g/g/0/0/g -0/k/h/0/0/g -0/g/k/1/0/g -0/g/g/4/1/g -0/g/g/0/4/h
-0/k/l/1/0/g -0/k/h/4/1/g -0/g/k/5/1/g -0/k/h/0/4/h -0/g/k/1/4/h -0/g/g/4/5/h -0/k/l/5/1/g -0/k/l/1/4/h
-0/k/h/4/5/h -0/g/k/5/5/h -0/k/l/5/5/h -0/g/0/g/0/g -0/k/1/g/0/g -0/g/4/h/0/g -0/g/0/k/1/g -0/g/0/g/4/h
-0/k/5/h/0/g -0/k/1/k/1/g -0/g/4/l/1/g -0/k/1/g/4/h -0/g/4/h/4/h -0/g/0/k/5/h -0/k/5/l/1/g -0/k/5/h/4/h
-0/k/1/k/5/h -0/g/4/l/5/h -0/k/5/l/5/h -0/0/g/g/0/g -4/1/g/g/0/g -0/4/h/g/0/g -0/0/k/h/0/g -0/0/g/k/1/g
-0/0/g/g/4/h -4/1/k/h/0/g -0/4/l/h/0/g -4/1/g/k/1/g -0/4/h/k/1/g -0/0/k/l/1/g -4/1/g/g/4/h -0/4/h/g/4/h
-0/0/k/h/4/h -0/0/g/k/5/h -4/1/k/l/1/g -0/4/l/l/1/g -4/1/k/h/4/h -0/4/l/h/4/h -4/1/g/k/5/h -0/4/h/k/5/h
-0/0/k/l/5/h -4/1/k/l/5/h -0/4/l/l/5/h -0/g/0/0/g/g -0/k/1/0/g/g -0/g/4/1/g/g -0/g/0/4/h/g -0/g/0/0/k/h
-0/k/5/1/g/g -0/k/1/4/h/g -0/g/4/5/h/g -0/k/1/0/k/h -0/g/4/1/k/h -0/g/0/4/l/h -0/k/5/5/h/g -0/k/5/1/k/h
-0/k/1/4/l/h -0/g/4/5/l/h -0/k/5/5/l/h -0/0/g/0/g/g -4/1/g/0/g/g -0/4/h/0/g/g -0/0/k/1/g/g -0/0/g/4/h/g
-0/0/g/0/k/h -4/1/k/1/g/g -0/4/l/1/g/g -4/1/g/4/h/g -0/4/h/4/h/g -0/0/k/5/h/g -4/1/g/0/k/h -0/4/h/0/k/h
-0/0/k/1/k/h -0/0/g/4/l/h -4/1/k/5/h/g -0/4/l/5/h/g -4/1/k/1/k/h -0/4/l/1/k/h -4/1/g/4/l/h -0/4/h/4/l/h
-0/0/k/5/l/h -4/1/k/5/l/h -0/4/l/5/l/h -0/0/0/g/g/g -4/1/0/g/g/g -0/4/1/g/g/g -0/0/4/h/g/g -0/0/0/k/h/g
-0/0/0/g/k/h -4/5/1/g/g/g -4/1/4/h/g/g -0/4/5/h/g/g -4/1/0/k/h/g -0/4/1/k/h/g -0/0/4/l/h/g -4/1/0/g/k/h
-0/4/1/g/k/h -0/0/4/h/k/h -0/0/0/k/l/h -4/5/1/k/h/g -4/1/4/l/h/g -0/4/5/l/h/g -4/5/1/g/k/h -4/1/4/h/k/h
-0/4/5/h/k/h -4/1/0/k/l/h -0/4/1/k/l/h -0/0/4/l/l/h -4/5/1/k/l/h -4/1/4/l/l/h -0/4/5/l/l/h -0/g/g/g/g/0
-0/k/h/g/g/0 -0/g/k/h/g/0 -0/g/g/k/h/0 -0/g/g/g/k/1 -0/k/l/h/g/0 -0/k/h/k/h/0 -0/g/k/l/h/0 -0/k/h/g/k/1
-0/g/k/h/k/1 -0/g/g/k/l/1 -0/k/l/l/h/0 -0/k/l/h/k/1 -0/k/h/k/l/1 -0/g/k/l/l/1 -0/k/l/l/l/1 -0/g/g/g/0/g
-0/k/h/g/0/g -0/g/k/h/0/g -0/g/g/k/1/g -0/g/g/g/4/h -0/k/l/h/0/g -0/k/h/k/1/g -0/g/k/l/1/g -0/k/h/g/4/h
-0/g/k/h/4/h -0/g/g/k/5/h -0/k/l/l/1/g -0/k/l/h/4/h -0/k/h/k/5/h -0/g/k/l/5/h -0/k/l/l/5/h -0/g/g/0/g/g
-0/k/h/0/g/g -0/g/k/1/g/g -0/g/g/4/h/g -0/g/g/0/k/h -0/k/l/1/g/g -0/k/h/4/h/g -0/g/k/5/h/g -0/k/h/0/k/h
-0/g/k/1/k/h -0/g/g/4/l/h -0/k/l/5/h/g -0/k/l/1/k/h -0/k/h/4/l/h -0/g/k/5/l/h -0/k/l/5/l/h -0/g/0/g/g/g
-0/k/1/g/g/g -0/g/4/h/g/g -0/g/0/k/h/g -0/g/0/g/k/h -0/k/5/h/g/g -0/k/1/k/h/g -0/g/4/l/h/g -0/k/1/g/k/h
-0/g/4/h/k/h -0/g/0/k/l/h -0/k/5/l/h/g -0/k/5/h/k/h -0/k/1/k/l/h -0/g/4/l/l/h -0/k/5/l/l/h -0/0/g/g/g/g
-4/1/g/g/g/g -0/4/h/g/g/g -0/0/k/h/g/g -0/0/g/k/h/g -0/0/g/g/k/h -4/1/k/h/g/g -0/4/l/h/g/g -4/1/g/k/h/g
-0/4/h/k/h/g -0/0/k/l/h/g -4/1/g/g/k/h -0/4/h/g/k/h -0/0/k/h/k/h -0/0/g/k/l/h -4/1/k/l/h/g -0/4/l/l/h/g
-4/1/k/h/k/h -0/4/l/h/k/h -4/1/g/k/l/h -0/4/h/k/l/h -0/0/k/l/l/h -4/1/k/l/l/h -0/4/l/l/l/h -0/g/g/g/g/g
-0/k/h/g/g/g -0/g/k/h/g/g -0/g/g/k/h/g -0/g/g/g/k/h -0/k/l/h/g/g -0/k/h/k/h/g -0/g/k/l/h/g -0/k/h/g/k/h
-0/g/k/h/k/h -0/g/g/k/l/h -0/k/l/l/h/g -0/k/l/h/k/h -0/k/h/k/l/h -0/g/k/l/l/h -0/k/l/l/l/h +6ec/551/1j8
-46c/551/1j8 -6ec/511/1g0 +2c4/2t5/2b9 -044/2t5/2b9 -284/0g5/2a9 +6eo/53c/129 -46o/53c/129 -6cg/53c/129
+2c4/47t/391 -044/47t/391 -2c0/45g/390 +2ck/6bd/381 -2ck/695/381 -2cg/6bc/381 +4m8/554/3b9 -0m8/454/3b9
-4g0/544/3b9 +6uc/53d/jo1 -0mc/43d/jo1 -4g4/12d/gg1 +6us/55l/391 -4ms/15l/291 -4gg/54g/390 +2eo/2fs/ib9
-04g/2fs/ib9 -2cg/2dg/g38 +6ec/53p/jao -044/43p/jao -6e8/11g/g0g +6c44/53f9/1ib8 -6c44/5179/1ib8
-6c44/53f9/1g38 +6a84/nae9/3838 -2a84/mae9/3838 -2a84/g2e9/2838 +42s4/7eb9/13a8 -42s4/56b9/13a8
-40g4/7ea9/13a8 +42e8/7efc/h111 -02e8/6efc/h111 -42e8/3efc/g111 +2aec/6adh/3838 -286c/6adh/3838
-2ae8/6adg/3838 +2eac/2f8l/2b81 -06ac/2f8l/2b81 -2ea8/2f8g/2b80 +6eec/55l5/5539/jbao -46ec/55l5/1539/ibao
-6eac/55g5/1529/g38g +6c2c/3va9/ifec/2bp1 -282c/2ua9/ifec/2bp1 -682c/1g29/g6ac/29g1 +6qeo/7c3c/h3ed/2ab9
-4ieo/3c38/g3ec/2ab9 -4g4g/3c3c/g3ed/2ab9 +4468/7vbc/57q9/3bao -4468/1nbc/47q9/3bao -4068/5g3c/54g1/3b8g
+6846ac4/7ad12f9/16t6ab8/6d3fc6c/1129391 -6846ac4/78512f9/16t6ab8/6d3fc6c/1129391
-6846ac4/7a912f9/14g6ab8/6d2fc6c/1129391 +2e86844/696bc79/3c52bbc/6fd2eep/1112938
-0686844/696bc79/3c52bbc/6fd2eep/1112938 -2e86844/696bc79/3c52bb8/6fd2ecg/1112938
+2ea8468/43c2bf8/7ad2c7c/54783d5/393aap1 -2ea8468/4142bf8/7ad2c7c/54783d5/393aap1
-2ea8468/43c2bf8/7ad2c7c/5478395/393a8g1 +6s6aeac/51547c1/7eb9154/57aa83d/13a82a9
-4k6aeac/51547c1/7eb9154/57aa83d/13a82a9 -4g6aeac/50547c1/7eb9154/57aa83d/13a82a9
+4686c44/79693d5/787c695/7e953u9/11292b8 -4686c44/7969395/787c685/7e953u9/11292b8
-4686c44/79693d5/787c695/7e951g1/11292a8 +6846c6c/5479391/7d3e86c/5jc7ad5/12b9291
-6846c6c/1479391/6d3e86c/5jc7ad5/12b9291 -6846c6c/5479391/793e86c/5g47ad5/12b9291
+2uac6c/6bc3d5/12fe9l/2effe9/4793rc/3ba829 -0mac6c/6bc3d5/12fe9l/2effe9/4793rc/3ba829
-0g2c6c/6ac3d1/12fe9g/2effa8/4791g4/3ba829 +2eaeas/6befe9/12vd38/k6956c/3befd5/2a9139
-2e868g/6bafe8/12s538/k6956c/3bc7d5/2a9139 -2eae8g/6bafe8/10g538/g6856c/2befd5/2a9139
+2eu868/693efc/7ae97t/7c5451/555nbc/393ba9 -06u868/693efc/7ae97t/7c5451/555nbc/393ba9
-2cg068/692ef8/7ae95g/7c5050/555g3c/393aa9 +6eo6ac/13ed6d/2ebf95/2rad2d/6aed69/3ab9j8
-46o6ac/13ed6d/2ebf95/2rad2d/6aed69/3ab9j8 -6cg6ac/13ed6d/2abf95/0g2d2d/6aed29/3ab9g0
""",
    "some exits walled off": """
?2og ?4/h/g ?2og0 ?2oi8 ?2o0g ?2q8g ?2o2o ?2aog ?2ogg ?2qog ?2oio ?2o/g0 ?4g/h0 ?2s/g1 ?4k/h1 ?2o/i8 ?4g/j8
?2o/0g ?6o/1g ?2o/2o ?4g/3o ?40/hg ?68/hg ?2c/gh ?44/hh ?2o/gg ?4g/hg ?6o/hg ?2s/gh ?4k/hh ?2o/io ?4g/jo
?4/h/g/0 ?4/h/k/1 ?4/h/0/g ?4/l/1/g ?4/h/4/h ?4/5/h/g ?4/h/g/g ?4/l/h/g ?4/h/k/h ?2og00 ?2oi80 ?2og28 ?2oia8
?2o0g0 ?2q8g0 ?2o2o0 ?2o0i8 ?2q8i8 ?2o2q8 ?2aog0 ?2aoi8 ?2o00g ?2q80g ?2o28g ?2o02o ?2qa8g ?2q82o ?2o2ao
?2ao0g ?2aq8g ?2ao2o ?2aaog ?2ogg0 ?2qog0 ?2oio0 ?2ogi8 ?2qoi8 ?2oiq8 ?2og0g ?2qo0g ?2oi8g ?2og2o ?2qq8g
?2qo2o ?2oiao ?2o0gg ?2q8gg ?2o2og ?2o0io ?2qaog ?2q8io ?2o2qo ?2aogg ?2aqog ?2aoio ?2oggg ?2qogg ?2oiog
?2ogio ?2qqog ?2qoio ?2oiqo ?4/h/g/0/0 ?4/h/k/1/0 ?4/h/g/4/1 ?4/h/k/5/1 ?4/h/0/g/0 ?4/l/1/g/0 ?4/h/4/h/0
?4/h/0/k/1 ?4/l/1/k/1 ?4/h/4/l/1 ?4/5/h/g/0 ?4/5/h/k/1 ?4/h/0/0/g ?4/l/1/0/g ?4/h/4/1/g ?4/h/0/4/h ?4/l/5/1/g
?4/l/1/4/h ?4/h/4/5/h ?4/5/h/0/g ?4/5/l/1/g ?4/5/h/4/h ?4/5/5/h/g ?4/h/g/g/0 ?4/l/h/g/0 ?4/h/k/h/0 ?4/h/g/k/1
?4/l/h/k/1 ?4/h/k/l/1 ?4/h/g/0/g ?4/l/h/0/g ?4/h/k/1/g ?4/h/g/4/h ?4/l/l/1/g ?4/l/h/4/h ?4/h/k/5/h ?4/h/0/g/g
?4/l/1/g/g ?4/h/4/h/g ?4/h/0/k/h ?4/l/5/h/g ?4/l/1/k/h ?4/h/4/l/h ?4/5/h/g/g ?4/5/l/h/g ?4/5/h/k/h ?4/h/g/g/g
?4/l/h/g/g ?4/h/k/h/g ?4/h/g/k/h ?4/l/l/h/g ?4/l/h/k/h ?4/h/k/l/h ?2og000 ?2oi800 ?2og280 ?2og028 ?2oia80
?2oi828 ?2og2a8 ?2oiaa8 ?2o0g00 ?2q8g00 ?2o2o00 ?2o0i80 ?2o0g28 ?2q8i80 ?2o2q80 ?2q8g28 ?2o2o28 ?2o0ia8
?2q8ia8 ?2o2qa8 ?2aog00 ?2aoi80 ?2aog28 ?2aoia8 ?2o00g0 ?2q80g0 ?2o28g0 ?2o02o0 ?2o00i8 ?2qa8g0 ?2q82o0
?2o2ao0 ?2q80i8 ?2o28i8 ?2o02q8 ?2qa8i8 ?2q82q8 ?2o2aq8 ?2ao0g0 ?2aq8g0 ?2ao2o0 ?2ao0i8 ?2aq8i8 ?2ao2q8
?2aaog0 ?2aaoi8 ?2o000g ?2q800g ?2o280g ?2o028g ?2o002o ?2qa80g ?2q828g ?2o2a8g ?2q802o ?2o282o ?2o02ao
?2qaa8g ?2qa82o ?2q82ao ?2o2aao ?2ao00g ?2aq80g ?2ao28g ?2ao02o ?2aqa8g ?2aq82o ?2ao2ao ?2aao0g ?2aaq8g
?2aao2o ?2aaaog ?2ogg00 ?2qog00 ?2oio00 ?2ogi80 ?2ogg28 ?2qoi80 ?2oiq80 ?2qog28 ?2oio28 ?2ogia8 ?2qoia8
?2oiqa8 ?2og0g0 ?2qo0g0 ?2oi8g0 ?2og2o0 ?2og0i8 ?2qq8g0 ?2qo2o0 ?2oiao0 ?2qo0i8 ?2oi8i8 ?2og2q8 ?2qq8i8
?2qo2q8 ?2oiaq8 ?2o0gg0 ?2q8gg0 ?2o2og0 ?2o0io0 ?2o0gi8 ?2qaog0 ?2q8io0 ?2o2qo0 ?2q8gi8 ?2o2oi8 ?2o0iq8
?2qaoi8 ?2q8iq8 ?2o2qq8 ?2aogg0 ?2aqog0 ?2aoio0 ?2aogi8 ?2aqoi8 ?2aoiq8 ?2og00g ?2qo00g ?2oi80g ?2og28g
?2og02o ?2qq80g ?2qo28g ?2oia8g ?2qo02o ?2oi82o ?2og2ao ?2qqa8g ?2qq82o ?2qo2ao ?2oiaao ?2o0g0g ?2q8g0g
?2o2o0g ?2o0i8g ?2o0g2o ?2qao0g ?2q8i8g ?2o2q8g ?2q8g2o ?2o2o2o ?2o0iao ?2qaq8g ?2qao2o ?2q8iao ?2o2qao
?2aog0g ?2aqo0g ?2aoi8g ?2aog2o ?2aqq8g ?2aqo2o ?2aoiao ?2o00gg ?2q80gg ?2o28gg ?2o02og ?2o00io ?2qa8gg
?2q82og ?2o2aog ?2q80io ?2o28io ?2o02qo ?2qaaog ?2qa8io ?2q82qo ?2o2aqo ?2ao0gg ?2aq8gg ?2ao2og ?2ao0io
?2aqaog ?2aq8io ?2ao2qo ?2aaogg ?2aaqog ?2aaoio ?2oggg0 ?2qogg0 ?2oiog0 ?2ogio0 ?2oggi8 ?2qqog0 ?2qoio0
?2oiqo0 ?2qogi8 ?2oioi8 ?2ogiq8 ?2qqoi8 ?2qoiq8 ?2oiqq8 ?2ogg0g ?2qog0g ?2oio0g ?2ogi8g ?2ogg2o ?2qqo0g
?2qoi8g ?2oiq8g ?2qog2o ?2oio2o ?2ogiao ?2qqq8g ?2qqo2o ?2qoiao ?2oiqao ?2og0gg ?2qo0gg ?2oi8gg ?2og2og
?2og0io ?2qq8gg ?2qo2og ?2oiaog ?2qo0io ?2oi8io ?2og2qo ?2qqaog ?2qq8io ?2qo2qo ?2oiaqo ?2o0ggg ?2q8ggg
?2o2ogg ?2o0iog ?2o0gio ?2qaogg ?2q8iog ?2o2qog ?2q8gio ?2o2oio ?2o0iqo ?2qaqog ?2qaoio ?2q8iqo ?2o2qqo
?2aoggg ?2aqogg ?2aoiog ?2aogio ?2aqqog ?2aqoio ?2aoiqo ?2ogggg ?2qoggg ?2oiogg ?2ogiog ?2oggio ?2qqogg
?2qoiog ?2oiqog ?2qogio ?2oioio ?2ogiqo ?2qqqog ?2qqoio ?2qoiqo ?2oiqqo ?2og/000 ?6og/100 ?2sg/010 ?2ok/001
?2og/280 ?2og/028 ?6sg/110 ?6ok/101 ?2sk/011 ?6og/380 ?2sg/290 ?4kg/390 ?2ok/281 ?6og/128 ?2sg/038 ?2ok/029
?2og/2a8 ?6sk/111 ?6sg/390 ?6ok/381 ?2sk/291 ?4kk/391 ?6sg/138 ?6ok/129 ?6og/3a8 ?2sg/2b8 ?4kg/3b8 ?2ok/2a9
?4gk/3a9 ?6sk/391 ?6sg/3b8 ?2o0/g00 ?4g0/h00 ?2q8/g00 ?4i8/h00 ?2s0/g10 ?4k0/h10 ?2o4/g01 ?4g4/h01 ?2o0/i80
?4g0/j80 ?2o0/g28 ?4g0/h28 ?2u8/g10 ?4m8/h10 ?2qc/g01 ?4ic/h01 ?2s4/g11 ?4k4/h11 ?2q8/i80 ?4i8/j80 ?2o4/i81
?4g4/j81 ?2q8/g28 ?4i8/h28 ?2s0/g38 ?4k0/h38 ?2o4/g29 ?4g4/h29 ?2o0/ia8 ?4g0/ja8 ?2uc/g11 ?4mc/h11 ?2qc/i81
?4ic/j81 ?2u8/g38 ?4m8/h38 ?2qc/g29 ?4ic/h29 ?2s4/g39 ?4k4/h39 ?2q8/ia8 ?4i8/ja8 ?2o4/ia9 ?4g4/ja9 ?2uc/g39
?4mc/h39 ?40g/h00 ?68g/h00 ?2ao/g00 ?42o/h00 ?44g/h10 ?40k/h01 ?40g/j80 ?40g/h28 ?6cg/h10 ?2eo/g10 ?46o/h10
?68k/h01 ?2as/g01 ?42s/h01 ?44k/h11 ?68g/j80 ?2ao/i80 ?42o/j80 ?2cg/i90 ?44g/j90 ?40k/j81 ?68g/h28 ?2ao/g28
?42o/h28 ?44g/h38 ?40k/h29 ?40g/ja8 ?6ck/h11 ?2es/g11 ?46s/h11 ?6cg/j90 ?68k/j81 ?2as/i81 ?42s/j81 ?2ck/i91
?44k/j91 ?6cg/h38 ?2eo/g38 ?46o/h38 ?68k/h29 ?2as/g29 ?42s/h29 ?2ck/g39 ?44k/h39 ?68g/ja8 ?2ao/ia8 ?42o/ja8
?2cg/ib8 ?44g/jb8 ?6ck/j91 ?2es/g39 ?46s/h39 ?6cg/jb8 ?2o0/0g0 ?6o0/1g0 ?2q8/0g0 ?2o4/0g1 ?2o0/2o0 ?4g0/3o0
?2o0/0i8 ?6q8/1g0 ?6o4/1g1 ?2qc/0g1 ?2q8/2o0 ?4i8/3o0 ?2o4/2o1 ?4g4/3o1 ?6o0/1i8 ?2q8/0i8 ?2o4/0i9 ?2o0/2q8
?4g0/3q8 ?6qc/1g1 ?2qc/2o1 ?4ic/3o1 ?6q8/1i8 ?6o4/1i9 ?2q8/2q8 ?4i8/3q8 ?2o4/2q9 ?4g4/3q9 ?2ao/0g0 ?2cg/0h0
?40g/3o0 ?6ao/1g0 ?6cg/1h0 ?2as/0g1 ?2ck/0h1 ?68g/3o0 ?2ao/2o0 ?42o/3o0 ?2cg/2p0 ?44g/3p0 ?40k/3o1 ?2ao/0i8
?2cg/0j8 ?40g/3q8 ?6as/1g1 ?6ck/1h1 ?6cg/3p0 ?68k/3o1 ?2as/2o1 ?42s/3o1 ?2ck/2p1 ?44k/3p1 ?6ao/1i8 ?6cg/1j8
?68g/3q8 ?2ao/2q8 ?42o/3q8 ?2cg/2r8 ?44g/3r8 ?6ck/3p1 ?6cg/3r8 ?400/hg0 ?680/hg0 ?428/hg0 ?2c0/gh0 ?440/hh0
?404/hg1 ?400/hi8 ?6a8/hg0 ?2e8/gh0 ?468/hh0 ?684/hg1 ?42c/hg1 ?2c4/gh1 ?444/hh1 ?680/hi8 ?428/hi8 ?2c0/gj8
?440/hj8 ?404/hi9 ?6ac/hg1 ?2ec/gh1 ?46c/hh1 ?6a8/hi8 ?2e8/gj8 ?468/hj8 ?684/hi9 ?2ac/gi9 ?42c/hi9 ?2c4/gj9
?444/hj9 ?2ec/gj9 ?46c/hj9 ?2o0/00g ?6o0/10g ?2q8/00g ?2s0/01g ?2o4/00h ?2o0/28g ?2o0/02o ?6q8/10g ?6s0/11g
?2u8/01g ?6o4/10h ?2s4/01h ?6o0/38g ?2q8/28g ?2s0/29g ?4k0/39g ?2o4/28h ?6o0/12o ?2q8/02o ?2o4/02p ?2o0/2ao
?4g0/3ao ?6u8/11g ?6s4/11h ?6q8/38g ?6s0/39g ?2u8/29g ?4m8/39g ?6o4/38h ?2s4/29h ?4k4/39h ?6q8/12o ?6o4/12p
?2q8/2ao ?4i8/3ao ?2o4/2ap ?4g4/3ap ?6u8/39g ?6s4/39h ?2ao/00g ?6ao/10g ?2eo/01g ?2ao/28g ?2ao/02o ?2cg/03o
?40g/3ao ?6eo/11g ?6ao/38g ?2eo/29g ?46o/39g ?6ao/12o ?6cg/13o ?68g/3ao ?2ao/2ao ?42o/3ao ?2cg/2bo ?44g/3bo
?6eo/39g ?6cg/3bo ?400/h0g ?680/h0g ?428/h0g ?440/h1g ?404/h0h ?400/j8g ?400/h2o ?6a8/h0g ?6c0/h1g ?468/h1g
?684/h0h ?2ac/g0h ?42c/h0h ?444/h1h ?680/j8g ?428/j8g ?2c0/i9g ?440/j9g ?404/j8h ?680/h2o ?428/h2o ?2c0/g3o
?440/h3o ?404/h2p ?6e8/h1g ?6c4/h1h ?2ec/g1h ?46c/h1h ?6a8/j8g ?6c0/j9g ?2e8/i9g ?468/j9g ?684/j8h ?2ac/i8h
?42c/j8h ?2c4/i9h ?444/j9h ?6a8/h2o ?2e8/g3o ?468/h3o ?684/h2p ?2ac/g2p ?42c/h2p ?2c4/g3p ?444/h3p ?6e8/j9g
?6c4/j9h ?2ec/g3p ?46c/h3p ?2c0/0hg ?400/3og ?6c0/1hg ?2e8/0hg ?2ac/0gh ?2c4/0hh ?680/3og ?428/3og ?2c0/2pg
?440/3pg ?404/3oh ?6e8/1hg ?6ac/1gh ?6c4/1hh ?6a8/3og ?6c0/3pg ?2e8/2pg ?468/3pg ?684/3oh ?2ac/2oh ?42c/3oh
?2c4/2ph ?444/3ph ?6e8/3pg ?6c4/3ph ?2og/g00 ?4gg/h00 ?6og/h00 ?2qo/g00 ?4io/h00 ?2sg/g10 ?4kg/h10 ?2ok/g01
?4gk/h01 ?2og/i80 ?4gg/j80 ?2og/g28 ?4gg/h28 ?6sg/h10 ?2uo/g10 ?4mo/h10 ?6ok/h01 ?2qs/g01 ?4is/h01 ?2sk/g11
?4kk/h11 ?6og/j80 ?2qo/i80 ?4io/j80 ?2sg/i90 ?4kg/j90 ?2ok/i81 ?4gk/j81 ?6og/h28 ?2qo/g28 ?4io/h28 ?2sg/g38
?4kg/h38 ?2ok/g29 ?4gk/h29 ?2og/ia8 ?4gg/ja8 ?6sk/h11 ?2us/g11 ?4ms/h11 ?6sg/j90 ?6ok/j81 ?2qs/i81 ?4is/j81
?2sk/i91 ?4kk/j91 ?6sg/h38 ?2uo/g38 ?4mo/h38 ?6ok/h29 ?2qs/g29 ?4is/h29 ?2sk/g39 ?4kk/h39 ?6og/ja8 ?2qo/ia8
?4io/ja8 ?2sg/ib8 ?4kg/jb8 ?2ok/ia9 ?4gk/ja9 ?6sk/j91 ?2us/g39 ?4ms/h39 ?6sg/jb8 ?2og/0g0 ?6og/1g0 ?2qo/0g0
?2sg/0h0 ?2ok/0g1 ?2og/2o0 ?4gg/3o0 ?2og/0i8 ?6qo/1g0 ?6sg/1h0 ?6ok/1g1 ?2qs/0g1 ?2sk/0h1 ?6og/3o0 ?2qo/2o0
?4io/3o0 ?2sg/2p0 ?4kg/3p0 ?2ok/2o1 ?4gk/3o1 ?6og/1i8 ?2qo/0i8 ?2sg/0j8 ?2ok/0i9 ?2og/2q8 ?4gg/3q8 ?6qs/1g1
?6sk/1h1 ?6sg/3p0 ?6ok/3o1 ?2qs/2o1 ?4is/3o1 ?2sk/2p1 ?4kk/3p1 ?6qo/1i8 ?6sg/1j8 ?6ok/1i9 ?6og/3q8 ?2qo/2q8
?4io/3q8 ?2sg/2r8 ?4kg/3r8 ?2ok/2q9 ?4gk/3q9 ?6sk/3p1 ?6sg/3r8 ?2o0/gg0 ?4g0/hg0 ?6o0/hg0 ?2q8/gg0 ?4i8/hg0
?2s0/gh0 ?4k0/hh0 ?2o4/gg1 ?4g4/hg1 ?2o0/io0 ?4g0/jo0 ?2o0/gi8 ?4g0/hi8 ?6q8/hg0 ?2u8/gh0 ?4m8/hh0 ?6o4/hg1
?2qc/gg1 ?4ic/hg1 ?2s4/gh1 ?4k4/hh1 ?2q8/io0 ?4i8/jo0 ?2o4/io1 ?4g4/jo1 ?6o0/hi8 ?2q8/gi8 ?4i8/hi8 ?2s0/gj8
?4k0/hj8 ?2o4/gi9 ?4g4/hi9 ?2o0/iq8 ?4g0/jq8 ?6qc/hg1 ?2uc/gh1 ?4mc/hh1 ?2qc/io1 ?4ic/jo1 ?6q8/hi8 ?2u8/gj8
?4m8/hj8 ?6o4/hi9 ?2qc/gi9 ?4ic/hi9 ?2s4/gj9 ?4k4/hj9 ?2q8/iq8 ?4i8/jq8 ?2o4/iq9 ?4g4/jq9 ?2uc/gj9 ?4mc/hj9
?40g/hg0 ?68g/hg0 ?2ao/gg0 ?42o/hg0 ?2cg/gh0 ?44g/hh0 ?40k/hg1 ?40g/jo0 ?40g/hi8 ?6ao/hg0 ?6cg/hh0 ?2eo/gh0
?46o/hh0 ?68k/hg1 ?2as/gg1 ?42s/hg1 ?2ck/gh1 ?44k/hh1 ?68g/jo0 ?2ao/io0 ?42o/jo0 ?2cg/ip0 ?44g/jp0 ?40k/jo1
?68g/hi8 ?2ao/gi8 ?42o/hi8 ?2cg/gj8 ?44g/hj8 ?40k/hi9 ?40g/jq8 ?6as/hg1 ?6ck/hh1 ?2es/gh1 ?46s/hh1 ?6cg/jp0
?68k/jo1 ?2as/io1 ?42s/jo1 ?2ck/ip1 ?44k/jp1 ?6ao/hi8 ?6cg/hj8 ?2eo/gj8 ?46o/hj8 ?68k/hi9 ?2as/gi9 ?42s/hi9
?2ck/gj9 ?44k/hj9 ?68g/jq8 ?2ao/iq8 ?42o/jq8 ?2cg/ir8 ?44g/jr8 ?6ck/jp1 ?2es/gj9 ?46s/hj9 ?6cg/jr8 ?2og/00g
?6og/10g ?2qo/00g ?2sg/01g ?2ok/00h ?2og/28g ?2og/02o ?6qo/10g ?6sg/11g ?2uo/01g ?6ok/10h ?2sk/01h ?6og/38g
?2qo/28g ?2sg/29g ?4kg/39g ?2ok/28h ?6og/12o ?2qo/02o ?2sg/03o ?2ok/02p ?2og/2ao ?4gg/3ao ?6uo/11g ?6sk/11h
?6qo/38g ?6sg/39g ?2uo/29g ?4mo/39g ?6ok/38h ?2sk/29h ?4kk/39h ?6qo/12o ?6sg/13o ?6ok/12p ?6og/3ao ?2qo/2ao
?4io/3ao ?2sg/2bo ?4kg/3bo ?2ok/2ap ?4gk/3ap ?6uo/39g ?6sk/39h ?6sg/3bo ?2o0/g0g ?4g0/h0g ?6o0/h0g ?2q8/g0g
?4i8/h0g ?2s0/g1g ?4k0/h1g ?2o4/g0h ?4g4/h0h ?2o0/i8g ?4g0/j8g ?2o0/g2o ?4g0/h2o ?6q8/h0g ?6s0/h1g ?2u8/g1g
?4m8/h1g ?6o4/h0h ?2qc/g0h ?4ic/h0h ?2s4/g1h ?4k4/h1h ?6o0/j8g ?2q8/i8g ?4i8/j8g ?2s0/i9g ?4k0/j9g ?2o4/i8h
?4g4/j8h ?6o0/h2o ?2q8/g2o ?4i8/h2o ?2s0/g3o ?4k0/h3o ?2o4/g2p ?4g4/h2p ?2o0/iao ?4g0/jao ?6u8/h1g ?6s4/h1h
?2uc/g1h ?4mc/h1h ?6q8/j8g ?6s0/j9g ?2u8/i9g ?4m8/j9g ?6o4/j8h ?2qc/i8h ?4ic/j8h ?2s4/i9h ?4k4/j9h ?6q8/h2o
?2u8/g3o ?4m8/h3o ?6o4/h2p ?2qc/g2p ?4ic/h2p ?2s4/g3p ?4k4/h3p ?2q8/iao ?4i8/jao ?2o4/iap ?4g4/jap ?6u8/j9g
?6s4/j9h ?2uc/g3p ?4mc/h3p ?40g/h0g ?68g/h0g ?2ao/g0g ?42o/h0g ?44g/h1g ?40k/h0h ?40g/j8g ?40g/h2o ?6ao/h0g
?6cg/h1g ?2eo/g1g ?46o/h1g ?68k/h0h ?2as/g0h ?42s/h0h ?44k/h1h ?68g/j8g ?2ao/i8g ?42o/j8g ?2cg/i9g ?44g/j9g
?40k/j8h ?68g/h2o ?2ao/g2o ?42o/h2o ?2cg/g3o ?44g/h3o ?40k/h2p ?40g/jao ?6eo/h1g ?6ck/h1h ?2es/g1h ?46s/h1h
?6ao/j8g ?6cg/j9g ?2eo/i9g ?46o/j9g ?68k/j8h ?2as/i8h ?42s/j8h ?2ck/i9h ?44k/j9h ?6ao/h2o ?6cg/h3o ?2eo/g3o
?46o/h3o ?68k/h2p ?2as/g2p ?42s/h2p ?2ck/g3p ?44k/h3p ?68g/jao ?2ao/iao ?42o/jao ?2cg/ibo ?44g/jbo ?6eo/j9g
?6ck/j9h ?2es/g3p ?46s/h3p ?6cg/jbo ?2o0/0gg ?6o0/1gg ?2q8/0gg ?2s0/0hg ?2o4/0gh ?2o0/2og ?4g0/3og ?2o0/0io
?6q8/1gg ?6s0/1hg ?2u8/0hg ?6o4/1gh ?2qc/0gh ?2s4/0hh ?6o0/3og ?2q8/2og ?4i8/3og ?2s0/2pg ?4k0/3pg ?2o4/2oh
?4g4/3oh ?6o0/1io ?2q8/0io ?2o4/0ip ?2o0/2qo ?4g0/3qo ?6u8/1hg ?6qc/1gh ?6s4/1hh ?6q8/3og ?6s0/3pg ?2u8/2pg
?4m8/3pg ?6o4/3oh ?2qc/2oh ?4ic/3oh ?2s4/2ph ?4k4/3ph ?6q8/1io ?6o4/1ip ?2q8/2qo ?4i8/3qo ?2o4/2qp ?4g4/3qp
?6u8/3pg ?6s4/3ph ?2ao/0gg ?2cg/0hg ?40g/3og ?6ao/1gg ?6cg/1hg ?2eo/0hg ?2as/0gh ?2ck/0hh ?68g/3og ?2ao/2og
?42o/3og ?2cg/2pg ?44g/3pg ?40k/3oh ?2ao/0io ?2cg/0jo ?40g/3qo ?6eo/1hg ?6as/1gh ?6ck/1hh ?6ao/3og ?6cg/3pg
?2eo/2pg ?46o/3pg ?68k/3oh ?2as/2oh ?42s/3oh ?2ck/2ph ?44k/3ph ?6ao/1io ?6cg/1jo ?68g/3qo ?2ao/2qo ?42o/3qo
?2cg/2ro ?44g/3ro ?6eo/3pg ?6ck/3ph ?6cg/3ro ?400/hgg ?680/hgg ?428/hgg ?2c0/ghg ?440/hhg ?404/hgh ?400/jog
?400/hio ?6a8/hgg ?6c0/hhg ?2e8/ghg ?468/hhg ?684/hgh ?2ac/ggh ?42c/hgh ?2c4/ghh ?444/hhh ?680/jog ?428/jog
?2c0/ipg ?440/jpg ?404/joh ?680/hio ?428/hio ?2c0/gjo ?440/hjo ?404/hip ?6e8/hhg ?6ac/hgh ?6c4/hhh ?2ec/ghh
?46c/hhh ?6a8/jog ?6c0/jpg ?2e8/ipg ?468/jpg ?684/joh ?2ac/ioh ?42c/joh ?2c4/iph ?444/jph ?6a8/hio ?2e8/gjo
?468/hjo ?684/hip ?2ac/gip ?42c/hip ?2c4/gjp ?444/hjp ?6e8/jpg ?6c4/jph ?2ec/gjp ?46c/hjp ?2og/gg0 ?4gg/hg0
?6og/hg0 ?2qo/gg0 ?4io/hg0 ?2sg/gh0 ?4kg/hh0 ?2ok/gg1 ?4gk/hg1 ?2og/io0 ?4gg/jo0 ?2og/gi8 ?4gg/hi8 ?6qo/hg0
?6sg/hh0 ?2uo/gh0 ?4mo/hh0 ?6ok/hg1 ?2qs/gg1 ?4is/hg1 ?2sk/gh1 ?4kk/hh1 ?6og/jo0 ?2qo/io0 ?4io/jo0 ?2sg/ip0
?4kg/jp0 ?2ok/io1 ?4gk/jo1 ?6og/hi8 ?2qo/gi8 ?4io/hi8 ?2sg/gj8 ?4kg/hj8 ?2ok/gi9 ?4gk/hi9 ?2og/iq8 ?4gg/jq8
?6qs/hg1 ?6sk/hh1 ?2us/gh1 ?4ms/hh1 ?6sg/jp0 ?6ok/jo1 ?2qs/io1 ?4is/jo1 ?2sk/ip1 ?4kk/jp1 ?6qo/hi8 ?6sg/hj8
?2uo/gj8 ?4mo/hj8 ?6ok/hi9 ?2qs/gi9 ?4is/hi9 ?2sk/gj9 ?4kk/hj9 ?6og/jq8 ?2qo/iq8 ?4io/jq8 ?2sg/ir8 ?4kg/jr8
?2ok/iq9 ?4gk/jq9 ?6sk/jp1 ?2us/gj9 ?4ms/hj9 ?6sg/jr8 ?2og/g0g ?4gg/h0g ?6og/h0g ?2qo/g0g ?4io/h0g ?2sg/g1g
?4kg/h1g ?2ok/g0h ?4gk/h0h ?2og/i8g ?4gg/j8g ?2og/g2o ?4gg/h2o ?6qo/h0g ?6sg/h1g ?2uo/g1g ?4mo/h1g ?6ok/h0h
?2qs/g0h ?4is/h0h ?2sk/g1h ?4kk/h1h ?6og/j8g ?2qo/i8g ?4io/j8g ?2sg/i9g ?4kg/j9g ?2ok/i8h ?4gk/j8h ?6og/h2o
?2qo/g2o ?4io/h2o ?2sg/g3o ?4kg/h3o ?2ok/g2p ?4gk/h2p ?2og/iao ?4gg/jao ?6uo/h1g ?6sk/h1h ?2us/g1h ?4ms/h1h
?6qo/j8g ?6sg/j9g ?2uo/i9g ?4mo/j9g ?6ok/j8h ?2qs/i8h ?4is/j8h ?2sk/i9h ?4kk/j9h ?6qo/h2o ?6sg/h3o ?2uo/g3o
?4mo/h3o ?6ok/h2p ?2qs/g2p ?4is/h2p ?2sk/g3p ?4kk/h3p ?6og/jao ?2qo/iao ?4io/jao ?2sg/ibo ?4kg/jbo ?2ok/iap
?4gk/jap ?6uo/j9g ?6sk/j9h ?2us/g3p ?4ms/h3p ?6sg/jbo ?2og/0gg ?6og/1gg ?2qo/0gg ?2sg/0hg ?2ok/0gh ?2og/2og
?4gg/3og ?2og/0io ?6qo/1gg ?6sg/1hg ?2uo/0hg ?6ok/1gh ?2qs/0gh ?2sk/0hh ?6og/3og ?2qo/2og ?4io/3og ?2sg/2pg
?4kg/3pg ?2ok/2oh ?4gk/3oh ?6og/1io ?2qo/0io ?2sg/0jo ?2ok/0ip ?2og/2qo ?4gg/3qo ?6uo/1hg ?6qs/1gh ?6sk/1hh
?6qo/3og ?6sg/3pg ?2uo/2pg ?4mo/3pg ?6ok/3oh ?2qs/2oh ?4is/3oh ?2sk/2ph ?4kk/3ph ?6qo/1io ?6sg/1jo ?6ok/1ip
?6og/3qo ?2qo/2qo ?4io/3qo ?2sg/2ro ?4kg/3ro ?2ok/2qp ?4gk/3qp ?6uo/3pg ?6sk/3ph ?6sg/3ro ?2o0/ggg ?4g0/hgg
?6o0/hgg ?2q8/ggg ?4i8/hgg ?2s0/ghg ?4k0/hhg ?2o4/ggh ?4g4/hgh ?2o0/iog ?4g0/jog ?2o0/gio ?4g0/hio ?6q8/hgg
?6s0/hhg ?2u8/ghg ?4m8/hhg ?6o4/hgh ?2qc/ggh ?4ic/hgh ?2s4/ghh ?4k4/hhh ?6o0/jog ?2q8/iog ?4i8/jog ?2s0/ipg
?4k0/jpg ?2o4/ioh ?4g4/joh ?6o0/hio ?2q8/gio ?4i8/hio ?2s0/gjo ?4k0/hjo ?2o4/gip ?4g4/hip ?2o0/iqo ?4g0/jqo
?6u8/hhg ?6qc/hgh ?6s4/hhh ?2uc/ghh ?4mc/hhh ?6q8/jog ?6s0/jpg ?2u8/ipg ?4m8/jpg ?6o4/joh ?2qc/ioh ?4ic/joh
?2s4/iph ?4k4/jph ?6q8/hio ?2u8/gjo ?4m8/hjo ?6o4/hip ?2qc/gip ?4ic/hip ?2s4/gjp ?4k4/hjp ?2q8/iqo ?4i8/jqo
?2o4/iqp ?4g4/jqp ?6u8/jpg ?6s4/jph ?2uc/gjp ?4mc/hjp ?40g/hgg ?68g/hgg ?2ao/ggg ?42o/hgg ?2cg/ghg ?44g/hhg
?40k/hgh ?40g/jog ?40g/hio ?6ao/hgg ?6cg/hhg ?2eo/ghg ?46o/hhg ?68k/hgh ?2as/ggh ?42s/hgh ?2ck/ghh ?44k/hhh
?68g/jog ?2ao/iog ?42o/jog ?2cg/ipg ?44g/jpg ?40k/joh ?68g/hio ?2ao/gio ?42o/hio ?2cg/gjo ?44g/hjo ?40k/hip
?40g/jqo ?6eo/hhg ?6as/hgh ?6ck/hhh ?2es/ghh ?46s/hhh ?6ao/jog ?6cg/jpg ?2eo/ipg ?46o/jpg ?68k/joh ?2as/ioh
?42s/joh ?2ck/iph ?44k/jph ?6ao/hio ?6cg/hjo ?2eo/gjo ?46o/hjo ?68k/hip ?2as/gip ?42s/hip ?2ck/gjp ?44k/hjp
?68g/jqo ?2ao/iqo ?42o/jqo ?2cg/iro ?44g/jro ?6eo/jpg ?6ck/jph ?2es/gjp ?46s/hjp ?6cg/jro ?2og/ggg ?4gg/hgg
?6og/hgg ?2qo/ggg ?4io/hgg ?2sg/ghg ?4kg/hhg ?2ok/ggh ?4gk/hgh ?2og/iog ?4gg/jog ?2og/gio ?4gg/hio ?6qo/hgg
?6sg/hhg ?2uo/ghg ?4mo/hhg ?6ok/hgh ?2qs/ggh ?4is/hgh ?2sk/ghh ?4kk/hhh ?6og/jog ?2qo/iog ?4io/jog ?2sg/ipg
?4kg/jpg ?2ok/ioh ?4gk/joh ?6og/hio ?2qo/gio ?4io/hio ?2sg/gjo ?4kg/hjo ?2ok/gip ?4gk/hip ?2og/iqo ?4gg/jqo
?6uo/hhg ?6qs/hgh ?6sk/hhh ?2us/ghh ?4ms/hhh ?6qo/jog ?6sg/jpg ?2uo/ipg ?4mo/jpg ?6ok/joh ?2qs/ioh ?4is/joh
?2sk/iph ?4kk/jph ?6qo/hio ?6sg/hjo ?2uo/gjo ?4mo/hjo ?6ok/hip ?2qs/gip ?4is/hip ?2sk/gjp ?4kk/hjp ?6og/jqo
?2qo/iqo ?4io/jqo ?2sg/iro ?4kg/jro ?2ok/iqp ?4gk/jqp ?6uo/jpg ?6sk/jph ?2us/gjp ?4ms/hjp ?6sg/jro ?2o/g0/00
?4g/h0/00 ?2s/g1/00 ?4k/h1/00 ?2o/i8/00 ?4g/j8/00 ?2o/k0/10 ?4g/l0/10 ?2o/g4/01 ?4g/h4/01 ?2o/g0/28 ?4g/h0/28
?2s/k1/10 ?4k/l1/10 ?2o/m8/10 ?4g/n8/10 ?2s/g5/01 ?4k/h5/01 ?2o/ic/01 ?4g/jc/01 ?2o/k4/11 ?4g/l4/11 ?2s/g1/28
?4k/h1/28 ?2o/i8/28 ?4g/j8/28 ?2o/k0/38 ?4g/l0/38 ?2o/g4/29 ?4g/h4/29 ?2s/k5/11 ?4k/l5/11 ?2o/mc/11 ?4g/nc/11
?2s/k1/38 ?4k/l1/38 ?2o/m8/38 ?4g/n8/38 ?2s/g5/29 ?4k/h5/29 ?2o/ic/29 ?4g/jc/29 ?2o/k4/39 ?4g/l4/39 ?2o/mc/39
?4g/nc/39 ?2o/0g/00 ?6o/1g/00 ?2o/2o/00 ?4g/3o/00 ?2o/4g/10 ?2o/0k/01 ?2o/0g/28 ?6o/5g/10 ?2o/6o/10 ?4g/7o/10
?6o/1k/01 ?2o/2s/01 ?4g/3s/01 ?2o/4k/11 ?6o/1g/28 ?2o/2o/28 ?4g/3o/28 ?2o/4g/38 ?2o/0k/29 ?6o/5k/11 ?2o/6s/11
?4g/7s/11 ?6o/5g/38 ?2o/6o/38 ?4g/7o/38 ?6o/1k/29 ?2o/2s/29 ?4g/3s/29 ?2o/4k/39 ?4g/5k/39 ?2o/6s/39 ?4g/7s/39
?40/hg/00 ?68/hg/00 ?2c/gh/00 ?44/hh/00 ?40/lg/10 ?40/hk/01 ?40/hg/28 ?68/lg/10 ?2c/kh/10 ?44/lh/10 ?68/hk/01
?2c/gl/01 ?44/hl/01 ?40/lk/11 ?68/hg/28 ?2c/gh/28 ?44/hh/28 ?40/lg/38 ?40/hk/29 ?68/lk/11 ?2c/kl/11 ?44/ll/11
?68/lg/38 ?2c/kh/38 ?44/lh/38 ?68/hk/29 ?2c/gl/29 ?44/hl/29 ?2o/00/g0 ?6o/10/g0 ?2s/01/g0 ?2o/28/g0 ?2o/40/h0
?4g/50/h0 ?2o/04/g1 ?2o/00/i8 ?6s/11/g0 ?6o/38/g0 ?2s/29/g0 ?4k/39/g0 ?2s/41/h0 ?4k/51/h0 ?2o/68/h0 ?4g/78/h0
?6o/14/g1 ?2s/05/g1 ?2o/2c/g1 ?2o/44/h1 ?4g/54/h1 ?6o/10/i8 ?2s/01/i8 ?2o/28/i8 ?2o/40/j8 ?4g/50/j8 ?2o/04/i9
?6s/39/g0 ?6s/15/g1 ?6o/3c/g1 ?2s/2d/g1 ?4k/3d/g1 ?2s/45/h1 ?4k/55/h1 ?2o/6c/h1 ?4g/7c/h1 ?6s/11/i8 ?6o/38/i8
?2s/29/i8 ?4k/39/i8 ?2s/41/j8 ?4k/51/j8 ?2o/68/j8 ?4g/78/j8 ?6o/14/i9 ?2o/2c/i9 ?4g/3c/i9 ?2o/44/j9 ?4g/54/j9
?6s/3d/g1 ?6s/39/i8 ?2o/6c/j9 ?4g/7c/j9 ?40/h0/g0 ?68/h0/g0 ?44/h1/g0 ?40/j8/g0 ?40/h4/g1 ?40/h0/i8 ?6c/h1/g0
?68/j8/g0 ?2c/i9/g0 ?44/j9/g0 ?68/h4/g1 ?44/h5/g1 ?40/jc/g1 ?68/h0/i8 ?44/h1/i8 ?40/j8/i8 ?40/h4/i9 ?6c/j9/g0
?6c/h5/g1 ?68/jc/g1 ?2c/id/g1 ?44/jd/g1 ?6c/h1/i8 ?68/j8/i8 ?2c/i9/i8 ?44/j9/i8 ?68/h4/i9 ?2c/g5/i9 ?44/h5/i9
?6c/jd/g1 ?6c/j9/i8 ?2c/0h/g0 ?40/3o/g0 ?40/5g/h0 ?6c/1h/g0 ?68/3o/g0 ?2c/2p/g0 ?44/3p/g0 ?68/5g/h0 ?2c/4h/h0
?44/5h/h0 ?2c/0l/g1 ?40/3s/g1 ?40/5k/h1 ?2c/0h/i8 ?40/3o/i8 ?40/5g/j8 ?6c/3p/g0 ?6c/1l/g1 ?68/3s/g1 ?2c/2t/g1
?44/3t/g1 ?68/5k/h1 ?2c/4l/h1 ?44/5l/h1 ?6c/1h/i8 ?68/3o/i8 ?2c/2p/i8 ?44/3p/i8 ?68/5g/j8 ?2c/4h/j8 ?44/5h/j8
?6c/3t/g1 ?6c/3p/i8 ?2o/00/0g ?6o/10/0g ?2s/01/0g ?2o/28/0g ?2o/40/1g ?2o/04/0h ?2o/00/2o ?6s/11/0g ?6o/38/0g
?2s/29/0g ?4k/39/0g ?6o/50/1g ?2s/41/1g ?2o/68/1g ?6o/14/0h ?2o/2c/0h ?4g/3c/0h ?2o/44/1h ?6o/10/2o ?2s/01/2o
?2o/28/2o ?2o/40/3o ?4g/50/3o ?2o/04/2p ?6s/39/0g ?6s/51/1g ?6o/78/1g ?2s/69/1g ?4k/79/1g ?6o/54/1h ?2o/6c/1h
?4g/7c/1h ?6s/11/2o ?6o/38/2o ?2s/29/2o ?4k/39/2o ?2s/41/3o ?4k/51/3o ?2o/68/3o ?4g/78/3o ?6o/14/2p ?2o/2c/2p
?4g/3c/2p ?2o/44/3p ?4g/54/3p ?6s/79/1g ?6s/39/2o ?2o/6c/3p ?4g/7c/3p ?40/h0/0g ?68/h0/0g ?44/h1/0g ?40/j8/0g
?40/l0/1g ?40/h4/0h ?40/h0/2o ?6c/h1/0g ?68/j8/0g ?2c/i9/0g ?44/j9/0g ?68/l0/1g ?44/l1/1g ?40/n8/1g ?68/h4/0h
?2c/g5/0h ?44/h5/0h ?40/l4/1h ?68/h0/2o ?44/h1/2o ?40/j8/2o ?40/h4/2p ?6c/j9/0g ?6c/l1/1g ?68/n8/1g ?2c/m9/1g
?44/n9/1g ?68/l4/1h ?2c/k5/1h ?44/l5/1h ?6c/h1/2o ?68/j8/2o ?2c/i9/2o ?44/j9/2o ?68/h4/2p ?2c/g5/2p ?44/h5/2p
?6c/n9/1g ?6c/j9/2o ?2c/0h/0g ?40/3o/0g ?6c/1h/0g ?68/3o/0g ?2c/2p/0g ?44/3p/0g ?2c/4h/1g ?40/7o/1g ?2c/0h/2o
?40/3o/2o ?40/5g/3o ?6c/3p/0g ?6c/5h/1g ?68/7o/1g ?2c/6p/1g ?44/7p/1g ?6c/1h/2o ?68/3o/2o ?2c/2p/2o ?44/3p/2o
?68/5g/3o ?2c/4h/3o ?44/5h/3o ?6c/7p/1g ?6c/3p/2o ?40/50/hg ?68/50/hg ?44/51/hg ?40/78/hg ?2c/05/gh ?40/3c/gh
?40/54/hh ?6c/51/hg ?68/78/hg ?2c/69/hg ?44/79/hg ?6c/15/gh ?68/3c/gh ?2c/2d/gh ?44/3d/gh ?68/54/hh ?2c/45/hh
?44/55/hh ?6c/79/hg ?6c/3d/gh ?2o/gg/00 ?4g/hg/00 ?6o/hg/00 ?2s/gh/00 ?4k/hh/00 ?2o/io/00 ?4g/jo/00 ?2o/kg/10
?4g/lg/10 ?2o/gk/01 ?4g/hk/01 ?2o/gg/28 ?4g/hg/28 ?6o/lg/10 ?2s/kh/10 ?4k/lh/10 ?2o/mo/10 ?4g/no/10 ?6o/hk/01
?2s/gl/01 ?4k/hl/01 ?2o/is/01 ?4g/js/01 ?2o/kk/11 ?4g/lk/11 ?6o/hg/28 ?2s/gh/28 ?4k/hh/28 ?2o/io/28 ?4g/jo/28
?2o/kg/38 ?4g/lg/38 ?2o/gk/29 ?4g/hk/29 ?6o/lk/11 ?2s/kl/11 ?4k/ll/11 ?2o/ms/11 ?4g/ns/11 ?6o/lg/38 ?2s/kh/38
?4k/lh/38 ?2o/mo/38 ?4g/no/38 ?6o/hk/29 ?2s/gl/29 ?4k/hl/29 ?2o/is/29 ?4g/js/29 ?2o/kk/39 ?4g/lk/39 ?2o/ms/39
?4g/ns/39 ?2o/g0/g0 ?4g/h0/g0 ?6o/h0/g0 ?2s/g1/g0 ?4k/h1/g0 ?2o/i8/g0 ?4g/j8/g0 ?2o/k0/h0 ?4g/l0/h0 ?2o/g4/g1
?4g/h4/g1 ?2o/g0/i8 ?4g/h0/i8 ?6s/h1/g0 ?6o/j8/g0 ?2s/i9/g0 ?4k/j9/g0 ?2s/k1/h0 ?4k/l1/h0 ?2o/m8/h0 ?4g/n8/h0
?6o/h4/g1 ?2s/g5/g1 ?4k/h5/g1 ?2o/ic/g1 ?4g/jc/g1 ?2o/k4/h1 ?4g/l4/h1 ?6o/h0/i8 ?2s/g1/i8 ?4k/h1/i8 ?2o/i8/i8
?4g/j8/i8 ?2o/k0/j8 ?4g/l0/j8 ?2o/g4/i9 ?4g/h4/i9 ?6s/j9/g0 ?6s/h5/g1 ?6o/jc/g1 ?2s/id/g1 ?4k/jd/g1 ?2s/k5/h1
?4k/l5/h1 ?2o/mc/h1 ?4g/nc/h1 ?6s/h1/i8 ?6o/j8/i8 ?2s/i9/i8 ?4k/j9/i8 ?2s/k1/j8 ?4k/l1/j8 ?2o/m8/j8 ?4g/n8/j8
?6o/h4/i9 ?2s/g5/i9 ?4k/h5/i9 ?2o/ic/i9 ?4g/jc/i9 ?2o/k4/j9 ?4g/l4/j9 ?6s/jd/g1 ?6s/j9/i8 ?2o/mc/j9 ?4g/nc/j9
?2o/0g/g0 ?6o/1g/g0 ?2s/0h/g0 ?2o/2o/g0 ?4g/3o/g0 ?2o/4g/h0 ?4g/5g/h0 ?2o/0k/g1 ?2o/0g/i8 ?6s/1h/g0 ?6o/3o/g0
?2s/2p/g0 ?4k/3p/g0 ?6o/5g/h0 ?2s/4h/h0 ?4k/5h/h0 ?2o/6o/h0 ?4g/7o/h0 ?6o/1k/g1 ?2s/0l/g1 ?2o/2s/g1 ?4g/3s/g1
?2o/4k/h1 ?4g/5k/h1 ?6o/1g/i8 ?2s/0h/i8 ?2o/2o/i8 ?4g/3o/i8 ?2o/4g/j8 ?4g/5g/j8 ?2o/0k/i9 ?6s/3p/g0 ?6s/1l/g1
?6o/3s/g1 ?2s/2t/g1 ?4k/3t/g1 ?6o/5k/h1 ?2s/4l/h1 ?4k/5l/h1 ?2o/6s/h1 ?4g/7s/h1 ?6s/1h/i8 ?6o/3o/i8 ?2s/2p/i8
?4k/3p/i8 ?6o/5g/j8 ?2s/4h/j8 ?4k/5h/j8 ?2o/6o/j8 ?4g/7o/j8 ?6o/1k/i9 ?2o/2s/i9 ?4g/3s/i9 ?2o/4k/j9 ?4g/5k/j9
?6s/3t/g1 ?6s/3p/i8 ?2o/6s/j9 ?4g/7s/j9 ?40/hg/g0 ?68/hg/g0 ?2c/gh/g0 ?44/hh/g0 ?40/jo/g0 ?40/lg/h0 ?40/hk/g1
?40/hg/i8 ?6c/hh/g0 ?68/jo/g0 ?2c/ip/g0 ?44/jp/g0 ?68/lg/h0 ?2c/kh/h0 ?44/lh/h0 ?68/hk/g1 ?2c/gl/g1 ?44/hl/g1
?40/js/g1 ?40/lk/h1 ?68/hg/i8 ?2c/gh/i8 ?44/hh/i8 ?40/jo/i8 ?40/lg/j8 ?40/hk/i9 ?6c/jp/g0 ?6c/hl/g1 ?68/js/g1
?2c/it/g1 ?44/jt/g1 ?68/lk/h1 ?2c/kl/h1 ?44/ll/h1 ?6c/hh/i8 ?68/jo/i8 ?2c/ip/i8 ?44/jp/i8 ?68/lg/j8 ?2c/kh/j8
?44/lh/j8 ?68/hk/i9 ?2c/gl/i9 ?44/hl/i9 ?6c/jt/g1 ?6c/jp/i8 ?2o/g0/0g ?4g/h0/0g ?6o/h0/0g ?2s/g1/0g ?4k/h1/0g
?2o/i8/0g ?4g/j8/0g ?2o/k0/1g ?4g/l0/1g ?2o/g4/0h ?4g/h4/0h ?2o/g0/2o ?4g/h0/2o ?6s/h1/0g ?6o/j8/0g ?2s/i9/0g
?4k/j9/0g ?6o/l0/1g ?2s/k1/1g ?4k/l1/1g ?2o/m8/1g ?4g/n8/1g ?6o/h4/0h ?2s/g5/0h ?4k/h5/0h ?2o/ic/0h ?4g/jc/0h
?2o/k4/1h ?4g/l4/1h ?6o/h0/2o ?2s/g1/2o ?4k/h1/2o ?2o/i8/2o ?4g/j8/2o ?2o/k0/3o ?4g/l0/3o ?2o/g4/2p ?4g/h4/2p
?6s/j9/0g ?6s/l1/1g ?6o/n8/1g ?2s/m9/1g ?4k/n9/1g ?6o/l4/1h ?2s/k5/1h ?4k/l5/1h ?2o/mc/1h ?4g/nc/1h ?6s/h1/2o
?6o/j8/2o ?2s/i9/2o ?4k/j9/2o ?2s/k1/3o ?4k/l1/3o ?2o/m8/3o ?4g/n8/3o ?6o/h4/2p ?2s/g5/2p ?4k/h5/2p ?2o/ic/2p
?4g/jc/2p ?2o/k4/3p ?4g/l4/3p ?6s/n9/1g ?6s/j9/2o ?2o/mc/3p ?4g/nc/3p ?2o/0g/0g ?6o/1g/0g ?2s/0h/0g ?2o/2o/0g
?4g/3o/0g ?2o/4g/1g ?2o/0k/0h ?2o/0g/2o ?6s/1h/0g ?6o/3o/0g ?2s/2p/0g ?4k/3p/0g ?6o/5g/1g ?2s/4h/1g ?2o/6o/1g
?4g/7o/1g ?6o/1k/0h ?2o/2s/0h ?4g/3s/0h ?2o/4k/1h ?6o/1g/2o ?2s/0h/2o ?2o/2o/2o ?4g/3o/2o ?2o/4g/3o ?4g/5g/3o
?2o/0k/2p ?6s/3p/0g ?6s/5h/1g ?6o/7o/1g ?2s/6p/1g ?4k/7p/1g ?6o/5k/1h ?2o/6s/1h ?4g/7s/1h ?6s/1h/2o ?6o/3o/2o
?2s/2p/2o ?4k/3p/2o ?6o/5g/3o ?2s/4h/3o ?4k/5h/3o ?2o/6o/3o ?4g/7o/3o ?6o/1k/2p ?2o/2s/2p ?4g/3s/2p ?2o/4k/3p
?4g/5k/3p ?6s/7p/1g ?6s/3p/2o ?2o/6s/3p ?4g/7s/3p ?40/hg/0g ?68/hg/0g ?2c/gh/0g ?44/hh/0g ?40/jo/0g ?40/lg/1g
?40/hk/0h ?40/hg/2o ?6c/hh/0g ?68/jo/0g ?2c/ip/0g ?44/jp/0g ?68/lg/1g ?2c/kh/1g ?44/lh/1g ?40/no/1g ?68/hk/0h
?2c/gl/0h ?44/hl/0h ?40/lk/1h ?68/hg/2o ?2c/gh/2o ?44/hh/2o ?40/jo/2o ?40/lg/3o ?40/hk/2p ?6c/jp/0g ?6c/lh/1g
?68/no/1g ?2c/mp/1g ?44/np/1g ?68/lk/1h ?2c/kl/1h ?44/ll/1h ?6c/hh/2o ?68/jo/2o ?2c/ip/2o ?44/jp/2o ?68/lg/3o
?2c/kh/3o ?44/lh/3o ?68/hk/2p ?2c/gl/2p ?44/hl/2p ?6c/np/1g ?6c/jp/2o ?2o/00/gg ?6o/10/gg ?2s/01/gg ?2o/28/gg
?2o/40/hg ?4g/50/hg ?2o/04/gh ?2o/00/io ?6s/11/gg ?6o/38/gg ?2s/29/gg ?4k/39/gg ?6o/50/hg ?2s/41/hg ?4k/51/hg
?2o/68/hg ?4g/78/hg ?6o/14/gh ?2s/05/gh ?2o/2c/gh ?4g/3c/gh ?2o/44/hh ?4g/54/hh ?6o/10/io ?2s/01/io ?2o/28/io
?2o/40/jo ?4g/50/jo ?2o/04/ip ?6s/39/gg ?6s/51/hg ?6o/78/hg ?2s/69/hg ?4k/79/hg ?6s/15/gh ?6o/3c/gh ?2s/2d/gh
?4k/3d/gh ?6o/54/hh ?2s/45/hh ?4k/55/hh ?2o/6c/hh ?4g/7c/hh ?6s/11/io ?6o/38/io ?2s/29/io ?4k/39/io ?2s/41/jo
?4k/51/jo ?2o/68/jo ?4g/78/jo ?6o/14/ip ?2o/2c/ip ?4g/3c/ip ?2o/44/jp ?4g/54/jp ?6s/79/hg ?6s/3d/gh ?6s/39/io
?2o/6c/jp ?4g/7c/jp ?40/h0/gg ?68/h0/gg ?44/h1/gg ?40/j8/gg ?40/l0/hg ?40/h4/gh ?40/h0/io ?6c/h1/gg ?68/j8/gg
?2c/i9/gg ?44/j9/gg ?68/l0/hg ?44/l1/hg ?40/n8/hg ?68/h4/gh ?2c/g5/gh ?44/h5/gh ?40/jc/gh ?40/l4/hh ?68/h0/io
?44/h1/io ?40/j8/io ?40/h4/ip ?6c/j9/gg ?6c/l1/hg ?68/n8/hg ?2c/m9/hg ?44/n9/hg ?6c/h5/gh ?68/jc/gh ?2c/id/gh
?44/jd/gh ?68/l4/hh ?2c/k5/hh ?44/l5/hh ?6c/h1/io ?68/j8/io ?2c/i9/io ?44/j9/io ?68/h4/ip ?2c/g5/ip ?44/h5/ip
?6c/n9/hg ?6c/jd/gh ?6c/j9/io ?2c/0h/gg ?40/3o/gg ?40/5g/hg ?6c/1h/gg ?68/3o/gg ?2c/2p/gg ?44/3p/gg ?68/5g/hg
?2c/4h/hg ?44/5h/hg ?40/7o/hg ?2c/0l/gh ?40/3s/gh ?40/5k/hh ?2c/0h/io ?40/3o/io ?40/5g/jo ?6c/3p/gg ?6c/5h/hg
?68/7o/hg ?2c/6p/hg ?44/7p/hg ?6c/1l/gh ?68/3s/gh ?2c/2t/gh ?44/3t/gh ?68/5k/hh ?2c/4l/hh ?44/5l/hh ?6c/1h/io
?68/3o/io ?2c/2p/io ?44/3p/io ?68/5g/jo ?2c/4h/jo ?44/5h/jo ?6c/7p/hg ?6c/3t/gh ?6c/3p/io ?2o/gg/g0 ?4g/hg/g0
?6o/hg/g0 ?2s/gh/g0 ?4k/hh/g0 ?2o/io/g0 ?4g/jo/g0 ?2o/kg/h0 ?4g/lg/h0 ?2o/gk/g1 ?4g/hk/g1 ?2o/gg/i8 ?4g/hg/i8
?6s/hh/g0 ?6o/jo/g0 ?2s/ip/g0 ?4k/jp/g0 ?6o/lg/h0 ?2s/kh/h0 ?4k/lh/h0 ?2o/mo/h0 ?4g/no/h0 ?6o/hk/g1 ?2s/gl/g1
?4k/hl/g1 ?2o/is/g1 ?4g/js/g1 ?2o/kk/h1 ?4g/lk/h1 ?6o/hg/i8 ?2s/gh/i8 ?4k/hh/i8 ?2o/io/i8 ?4g/jo/i8 ?2o/kg/j8
?4g/lg/j8 ?2o/gk/i9 ?4g/hk/i9 ?6s/jp/g0 ?6s/hl/g1 ?6o/js/g1 ?2s/it/g1 ?4k/jt/g1 ?6o/lk/h1 ?2s/kl/h1 ?4k/ll/h1
?2o/ms/h1 ?4g/ns/h1 ?6s/hh/i8 ?6o/jo/i8 ?2s/ip/i8 ?4k/jp/i8 ?6o/lg/j8 ?2s/kh/j8 ?4k/lh/j8 ?2o/mo/j8 ?4g/no/j8
?6o/hk/i9 ?2s/gl/i9 ?4k/hl/i9 ?2o/is/i9 ?4g/js/i9 ?2o/kk/j9 ?4g/lk/j9 ?6s/jt/g1 ?6s/jp/i8 ?2o/ms/j9 ?4g/ns/j9
?2o/gg/0g ?4g/hg/0g ?6o/hg/0g ?2s/gh/0g ?4k/hh/0g ?2o/io/0g ?4g/jo/0g ?2o/kg/1g ?4g/lg/1g ?2o/gk/0h ?4g/hk/0h
?2o/gg/2o ?4g/hg/2o ?6s/hh/0g ?6o/jo/0g ?2s/ip/0g ?4k/jp/0g ?6o/lg/1g ?2s/kh/1g ?4k/lh/1g ?2o/mo/1g ?4g/no/1g
?6o/hk/0h ?2s/gl/0h ?4k/hl/0h ?2o/is/0h ?4g/js/0h ?2o/kk/1h ?4g/lk/1h ?6o/hg/2o ?2s/gh/2o ?4k/hh/2o ?2o/io/2o
?4g/jo/2o ?2o/kg/3o ?4g/lg/3o ?2o/gk/2p ?4g/hk/2p ?6s/jp/0g ?6s/lh/1g ?6o/no/1g ?2s/mp/1g ?4k/np/1g ?6o/lk/1h
?2s/kl/1h ?4k/ll/1h ?2o/ms/1h ?4g/ns/1h ?6s/hh/2o ?6o/jo/2o ?2s/ip/2o ?4k/jp/2o ?6o/lg/3o ?2s/kh/3o ?4k/lh/3o
?2o/mo/3o ?4g/no/3o ?6o/hk/2p ?2s/gl/2p ?4k/hl/2p ?2o/is/2p ?4g/js/2p ?2o/kk/3p ?4g/lk/3p ?6s/np/1g ?6s/jp/2o
?2o/ms/3p ?4g/ns/3p ?2o/g0/gg ?4g/h0/gg ?6o/h0/gg ?2s/g1/gg ?4k/h1/gg ?2o/i8/gg ?4g/j8/gg ?2o/k0/hg ?4g/l0/hg
?2o/g4/gh ?4g/h4/gh ?2o/g0/io ?4g/h0/io ?6s/h1/gg ?6o/j8/gg ?2s/i9/gg ?4k/j9/gg ?6o/l0/hg ?2s/k1/hg ?4k/l1/hg
?2o/m8/hg ?4g/n8/hg ?6o/h4/gh ?2s/g5/gh ?4k/h5/gh ?2o/ic/gh ?4g/jc/gh ?2o/k4/hh ?4g/l4/hh ?6o/h0/io ?2s/g1/io
?4k/h1/io ?2o/i8/io ?4g/j8/io ?2o/k0/jo ?4g/l0/jo ?2o/g4/ip ?4g/h4/ip ?6s/j9/gg ?6s/l1/hg ?6o/n8/hg ?2s/m9/hg
?4k/n9/hg ?6s/h5/gh ?6o/jc/gh ?2s/id/gh ?4k/jd/gh ?6o/l4/hh ?2s/k5/hh ?4k/l5/hh ?2o/mc/hh ?4g/nc/hh ?6s/h1/io
?6o/j8/io ?2s/i9/io ?4k/j9/io ?2s/k1/jo ?4k/l1/jo ?2o/m8/jo ?4g/n8/jo ?6o/h4/ip ?2s/g5/ip ?4k/h5/ip ?2o/ic/ip
?4g/jc/ip ?2o/k4/jp ?4g/l4/jp ?6s/n9/hg ?6s/jd/gh ?6s/j9/io ?2o/mc/jp ?4g/nc/jp ?2o/0g/gg ?6o/1g/gg ?2s/0h/gg
?2o/2o/gg ?4g/3o/gg ?2o/4g/hg ?4g/5g/hg ?2o/0k/gh ?2o/0g/io ?6s/1h/gg ?6o/3o/gg ?2s/2p/gg ?4k/3p/gg ?6o/5g/hg
?2s/4h/hg ?4k/5h/hg ?2o/6o/hg ?4g/7o/hg ?6o/1k/gh ?2s/0l/gh ?2o/2s/gh ?4g/3s/gh ?2o/4k/hh ?4g/5k/hh ?6o/1g/io
?2s/0h/io ?2o/2o/io ?4g/3o/io ?2o/4g/jo ?4g/5g/jo ?2o/0k/ip ?6s/3p/gg ?6s/5h/hg ?6o/7o/hg ?2s/6p/hg ?4k/7p/hg
?6s/1l/gh ?6o/3s/gh ?2s/2t/gh ?4k/3t/gh ?6o/5k/hh ?2s/4l/hh ?4k/5l/hh ?2o/6s/hh ?4g/7s/hh ?6s/1h/io ?6o/3o/io
?2s/2p/io ?4k/3p/io ?6o/5g/jo ?2s/4h/jo ?4k/5h/jo ?2o/6o/jo ?4g/7o/jo ?6o/1k/ip ?2o/2s/ip ?4g/3s/ip ?2o/4k/jp
?4g/5k/jp ?6s/7p/hg ?6s/3t/gh ?6s/3p/io ?2o/6s/jp ?4g/7s/jp ?40/hg/gg ?68/hg/gg ?2c/gh/gg ?44/hh/gg ?40/jo/gg
?40/lg/hg ?40/hk/gh ?40/hg/io ?6c/hh/gg ?68/jo/gg ?2c/ip/gg ?44/jp/gg ?68/lg/hg ?2c/kh/hg ?44/lh/hg ?40/no/hg
?68/hk/gh ?2c/gl/gh ?44/hl/gh ?40/js/gh ?40/lk/hh ?68/hg/io ?2c/gh/io ?44/hh/io ?40/jo/io ?40/lg/jo ?40/hk/ip
?6c/jp/gg ?6c/lh/hg ?68/no/hg ?2c/mp/hg ?44/np/hg ?6c/hl/gh ?68/js/gh ?2c/it/gh ?44/jt/gh ?68/lk/hh ?2c/kl/hh
?44/ll/hh ?6c/hh/io ?68/jo/io ?2c/ip/io ?44/jp/io ?68/lg/jo ?2c/kh/jo ?44/lh/jo ?68/hk/ip ?2c/gl/ip ?44/hl/ip
?6c/np/hg ?6c/jt/gh ?6c/jp/io ?2o/gg/gg ?4g/hg/gg ?6o/hg/gg ?2s/gh/gg ?4k/hh/gg ?2o/io/gg ?4g/jo/gg ?2o/kg/hg
?4g/lg/hg ?2o/gk/gh ?4g/hk/gh ?2o/gg/io ?4g/hg/io ?6s/hh/gg ?6o/jo/gg ?2s/ip/gg ?4k/jp/gg ?6o/lg/hg ?2s/kh/hg
?4k/lh/hg ?2o/mo/hg ?4g/no/hg ?6o/hk/gh ?2s/gl/gh ?4k/hl/gh ?2o/is/gh ?4g/js/gh ?2o/kk/hh ?4g/lk/hh ?6o/hg/io
?2s/gh/io ?4k/hh/io ?2o/io/io ?4g/jo/io ?2o/kg/jo ?4g/lg/jo ?2o/gk/ip ?4g/hk/ip ?6s/jp/gg ?6s/lh/hg ?6o/no/hg
?2s/mp/hg ?4k/np/hg ?6s/hl/gh ?6o/js/gh ?2s/it/gh ?4k/jt/gh ?6o/lk/hh ?2s/kl/hh ?4k/ll/hh ?2o/ms/hh ?4g/ns/hh
?6s/hh/io ?6o/jo/io ?2s/ip/io ?4k/jp/io ?6o/lg/jo ?2s/kh/jo ?4k/lh/jo ?2o/mo/jo ?4g/no/jo ?6o/hk/ip ?2s/gl/ip
?4k/hl/ip ?2o/is/ip ?4g/js/ip ?2o/kk/jp ?4g/lk/jp ?6s/np/hg ?6s/jt/gh ?6s/jp/io ?2o/ms/jp ?4g/ns/jp
?4/h/g/0/0/0 ?4/h/k/1/0/0 ?4/h/g/4/1/0 ?4/h/g/0/4/1 ?4/h/k/5/1/0 ?4/h/k/1/4/1 ?4/h/g/4/5/1 ?4/h/k/5/5/1
?4/h/0/g/0/0 ?4/l/1/g/0/0 ?4/h/4/h/0/0 ?4/h/0/k/1/0 ?4/h/0/g/4/1 ?4/l/1/k/1/0 ?4/h/4/l/1/0 ?4/l/1/g/4/1
?4/h/4/h/4/1 ?4/h/0/k/5/1 ?4/l/1/k/5/1 ?4/h/4/l/5/1 ?4/5/h/g/0/0 ?4/5/h/k/1/0 ?4/5/h/g/4/1 ?4/5/h/k/5/1
?4/h/0/0/g/0 ?4/l/1/0/g/0 ?4/h/4/1/g/0 ?4/h/0/4/h/0 ?4/h/0/0/k/1 ?4/l/5/1/g/0 ?4/l/1/4/h/0 ?4/h/4/5/h/0
?4/l/1/0/k/1 ?4/h/4/1/k/1 ?4/h/0/4/l/1 ?4/l/5/1/k/1 ?4/l/1/4/l/1 ?4/h/4/5/l/1 ?4/5/h/0/g/0 ?4/5/l/1/g/0
?4/5/h/4/h/0 ?4/5/h/0/k/1 ?4/5/l/1/k/1 ?4/5/h/4/l/1 ?4/5/5/h/g/0 ?4/5/5/h/k/1 ?4/h/0/0/0/g ?4/l/1/0/0/g
?4/h/4/1/0/g ?4/h/0/4/1/g ?4/h/0/0/4/h ?4/l/5/1/0/g ?4/l/1/4/1/g ?4/h/4/5/1/g ?4/l/1/0/4/h ?4/h/4/1/4/h
?4/h/0/4/5/h ?4/l/5/5/1/g ?4/l/5/1/4/h ?4/l/1/4/5/h ?4/h/4/5/5/h ?4/5/h/0/0/g ?4/5/l/1/0/g ?4/5/h/4/1/g
?4/5/h/0/4/h ?4/5/l/5/1/g ?4/5/l/1/4/h ?4/5/h/4/5/h ?4/5/5/h/0/g ?4/5/5/l/1/g ?4/5/5/h/4/h ?4/5/5/5/h/g
?4/h/g/g/0/0 ?4/l/h/g/0/0 ?4/h/k/h/0/0 ?4/h/g/k/1/0 ?4/h/g/g/4/1 ?4/l/h/k/1/0 ?4/h/k/l/1/0 ?4/l/h/g/4/1
?4/h/k/h/4/1 ?4/h/g/k/5/1 ?4/l/h/k/5/1 ?4/h/k/l/5/1 ?4/h/g/0/g/0 ?4/l/h/0/g/0 ?4/h/k/1/g/0 ?4/h/g/4/h/0
?4/h/g/0/k/1 ?4/l/l/1/g/0 ?4/l/h/4/h/0 ?4/h/k/5/h/0 ?4/l/h/0/k/1 ?4/h/k/1/k/1 ?4/h/g/4/l/1 ?4/l/l/1/k/1
?4/l/h/4/l/1 ?4/h/k/5/l/1 ?4/h/0/g/g/0 ?4/l/1/g/g/0 ?4/h/4/h/g/0 ?4/h/0/k/h/0 ?4/h/0/g/k/1 ?4/l/5/h/g/0
?4/l/1/k/h/0 ?4/h/4/l/h/0 ?4/l/1/g/k/1 ?4/h/4/h/k/1 ?4/h/0/k/l/1 ?4/l/5/h/k/1 ?4/l/1/k/l/1 ?4/h/4/l/l/1
?4/5/h/g/g/0 ?4/5/l/h/g/0 ?4/5/h/k/h/0 ?4/5/h/g/k/1 ?4/5/l/h/k/1 ?4/5/h/k/l/1 ?4/h/g/0/0/g ?4/l/h/0/0/g
?4/h/k/1/0/g ?4/h/g/4/1/g ?4/h/g/0/4/h ?4/l/l/1/0/g ?4/l/h/4/1/g ?4/h/k/5/1/g ?4/l/h/0/4/h ?4/h/k/1/4/h
?4/h/g/4/5/h ?4/l/l/5/1/g ?4/l/l/1/4/h ?4/l/h/4/5/h ?4/h/k/5/5/h ?4/h/0/g/0/g ?4/l/1/g/0/g ?4/h/4/h/0/g
?4/h/0/k/1/g ?4/h/0/g/4/h ?4/l/5/h/0/g ?4/l/1/k/1/g ?4/h/4/l/1/g ?4/l/1/g/4/h ?4/h/4/h/4/h ?4/h/0/k/5/h
?4/l/5/l/1/g ?4/l/5/h/4/h ?4/l/1/k/5/h ?4/h/4/l/5/h ?4/5/h/g/0/g ?4/5/l/h/0/g ?4/5/h/k/1/g ?4/5/h/g/4/h
?4/5/l/l/1/g ?4/5/l/h/4/h ?4/5/h/k/5/h ?4/h/0/0/g/g ?4/l/1/0/g/g ?4/h/4/1/g/g ?4/h/0/4/h/g ?4/h/0/0/k/h
?4/l/5/1/g/g ?4/l/1/4/h/g ?4/h/4/5/h/g ?4/l/1/0/k/h ?4/h/4/1/k/h ?4/h/0/4/l/h ?4/l/5/5/h/g ?4/l/5/1/k/h
?4/l/1/4/l/h ?4/h/4/5/l/h ?4/5/h/0/g/g ?4/5/l/1/g/g ?4/5/h/4/h/g ?4/5/h/0/k/h ?4/5/l/5/h/g ?4/5/l/1/k/h
?4/5/h/4/l/h ?4/5/5/h/g/g ?4/5/5/l/h/g ?4/5/5/h/k/h ?4/h/g/g/g/0 ?4/l/h/g/g/0 ?4/h/k/h/g/0 ?4/h/g/k/h/0
?4/h/g/g/k/1 ?4/l/l/h/g/0 ?4/l/h/k/h/0 ?4/h/k/l/h/0 ?4/l/h/g/k/1 ?4/h/k/h/k/1 ?4/h/g/k/l/1 ?4/l/l/h/k/1
?4/l/h/k/l/1 ?4/h/k/l/l/1 ?4/h/g/g/0/g ?4/l/h/g/0/g ?4/h/k/h/0/g ?4/h/g/k/1/g ?4/h/g/g/4/h ?4/l/l/h/0/g
?4/l/h/k/1/g ?4/h/k/l/1/g ?4/l/h/g/4/h ?4/h/k/h/4/h ?4/h/g/k/5/h ?4/l/l/l/1/g ?4/l/l/h/4/h ?4/l/h/k/5/h
?4/h/k/l/5/h ?4/h/g/0/g/g ?4/l/h/0/g/g ?4/h/k/1/g/g ?4/h/g/4/h/g ?4/h/g/0/k/h ?4/l/l/1/g/g ?4/l/h/4/h/g
?4/h/k/5/h/g ?4/l/h/0/k/h ?4/h/k/1/k/h ?4/h/g/4/l/h ?4/l/l/5/h/g ?4/l/l/1/k/h ?4/l/h/4/l/h ?4/h/k/5/l/h
?4/h/0/g/g/g ?4/l/1/g/g/g ?4/h/4/h/g/g ?4/h/0/k/h/g ?4/h/0/g/k/h ?4/l/5/h/g/g ?4/l/1/k/h/g ?4/h/4/l/h/g
?4/l/1/g/k/h ?4/h/4/h/k/h ?4/h/0/k/l/h ?4/l/5/l/h/g ?4/l/5/h/k/h ?4/l/1/k/l/h ?4/h/4/l/l/h ?4/5/h/g/g/g
?4/5/l/h/g/g ?4/5/h/k/h/g ?4/5/h/g/k/h ?4/5/l/l/h/g ?4/5/l/h/k/h ?4/5/h/k/l/h ?4/h/g/g/g/g ?4/l/h/g/g/g
?4/h/k/h/g/g ?4/h/g/k/h/g ?4/h/g/g/k/h ?4/l/l/h/g/g ?4/l/h/k/h/g ?4/h/k/l/h/g ?4/l/h/g/k/h ?4/h/k/h/k/h
?4/h/g/k/l/h ?4/l/l/l/h/g ?4/l/l/h/k/h ?4/l/h/k/l/h ?4/h/k/l/l/h ?46o/3dg/2b8 ?44g/3dk/2b9 -44k/39l/2a9
?6as/3e9/g1g ?2as/6c1/h1g ?68g/7e8/h1g ?68k/569/h3o ?68g/3e8/g3o ?42o/3e8/g3o -68k/3c1/g1g ?2uc/g11/0gg
?2o4/mc5/1jp -0mc/md5/1jp ?2q8/0gg/ggg ?2o4/6qt/jqp -0ic/6qt/jqp ?46ea8/3fre8/2fe9g/2bba8
?46ea8/3fp6c/2fc1l/2bb81 ?46aa8/3dg6c/2fe9l/2bba9 -06ea8/2frec/2fe9l/2bba9 ?6aac4/52ed5/lg539/3a9g0
?6aac4/12ed5/gmd39/2b9g0 ?6aac4/12ed5/gg579/2abr8 -2aac4/42c55/nud39/3bbq8 ?6og6c/5g6bd/5g141/3aab8
?2oiec/6s6bd/7v941/3bab8 ?4gg6c/7o6bd/5g141/3aab8 ?4gg6c/5g6bd/7u941/3bab8 -4iqec/1k6bd/6v941/3bab8
?6e86c/1h295/gg4g1/g038g ?6a86c/5g295/hg4g1/g038g -2a86c/4k2d5/jvevd/i93bp ?6aaaaaaaaaa8/hggggggggggg
?6o/5g/5g/5g/5g/5g/5g/5g/5g/5g/5g/1g ?2eaaaaaaaaa8/ghgggggggggg ?4g/7o/5g/5g/5g/5g/5g/5g/5g/5g/5g/1g
?2aeaaaaaaaa8/gghggggggggg ?4g/5g/7o/5g/5g/5g/5g/5g/5g/5g/5g/1g ?2aaeaaaaaaa8/ggghgggggggg
?4g/5g/5g/7o/5g/5g/5g/5g/5g/5g/5g/1g ?2aaaeaaaaaa8/gggghggggggg ?4g/5g/5g/5g/7o/5g/5g/5g/5g/5g/5g/1g
?2aaaaeaaaaa8/ggggghgggggg ?4g/5g/5g/5g/5g/7o/5g/5g/5g/5g/5g/1g ?2aaaaaeaaaa8/gggggghggggg
?4g/5g/5g/5g/5g/5g/7o/5g/5g/5g/5g/1g ?2aaaaaaeaaa8/ggggggghgggg ?4g/5g/5g/5g/5g/5g/5g/7o/5g/5g/5g/1g
?2aaaaaaaeaa8/gggggggghggg ?4g/5g/5g/5g/5g/5g/5g/5g/7o/5g/5g/1g ?2aaaaaaaaea8/ggggggggghgg
?4g/5g/5g/5g/5g/5g/5g/5g/5g/7o/5g/1g ?2aaaaaaaaae8/gggggggggghg ?4g/5g/5g/5g/5g/5g/5g/5g/5g/5g/7o/1g
?2aaaaaaaaaac/gggggggggggh ?4g/5g/5g/5g/5g/5g/5g/5g/5g/5g/5g/3o
?6ac6e8/3ed57c/ibd7f9/6c53fc/155g55/6bfabd/3ab829 ?6846e8/3ed57c/ibd7f9/6c17fc/156t55/6bfbbd/3ab829
?6ac6e8/3ed57c/g3d7f9/6c57fc/157t55/6bfbbd/3ab829 -2a86e8/2ec57c/g3d7f9/6c57fc/155l55/6bfbbd/3ab829
?6aaec0/54ifdg/552d54/7bad55/3eeff9/6d7fdg/1113b8 ?6aaec4/54g7ft/552d55/7bad55/3eeff9/6d7fdg/1113b8
?6aaec0/54g7dg/552d54/7bad55/3eeffd/6d7fdl/1113b9 -6a86c4/54g57t/152d55/6bad55/3eefd5/6d7fdl/1113b9
?6c6s68/3bbf9g/2cg7c0/4783f8/7be87c/5g3ad5/3aaab9 ?6c4g6c/3bbebt/2cg7c1/4783f8/7be87c/5g3ad5/3aaab9
?6c4g68/3bbe9g/2eqfc0/4783f8/7be87c/5g3ad5/3aaab9 ?6c4g68/3bbe9g/2cg7c0/4783f8/7fe87c/7t3ad5/3baab9
-446s6c/13bfbt/2eqfc1/4783f8/7fe87c/7t3ad5/3baab9 ?2aeo6c/g292fd/4gg695/3aadg1/2c6be8/g57efc/039391
?6acg6c/na92fd/5gg695/3aadg1/2c6be8/g57efc/039391 ?686o6c/h692fd/6pmed5/3abdn9/6c6bf8/nd7efc/139391
?2acg6c/g692fd/6pg695/3aadg1/2c6be8/g57efc/039391 -02eo6c/me92fd/7pmed5/3abdn9/6c6bf8/nd7efc/139391
""",
}


if __name__ == "__main__":
    main()
