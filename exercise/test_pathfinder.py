"""Tests your solution in pathfinder.py, which must be in the same folder as this file.

Run it in either of these ways:

    python test_pathfinder.py
    pytest

It asks your code about thousands of mazes, and draws the smallest one that it gets wrong.
You do not need to read or change this file. It holds the mazes, but no solver and no routes.
"""

import unittest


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
# Makes cells from a solution's own Position class, whatever its constructor takes.
# ------------------------------------------------------------------------------------------------------------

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


# ------------------------------------------------------------------------------------------------------------
# From wayout's grader (errors.py):
# Describes an error, and the line of the learner's own code that it came from.
# ------------------------------------------------------------------------------------------------------------

import linecache
import os
from types import FrameType
from typing import Dict, Optional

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
# From wayout's grader (spelling.py):
# Spells a maze, and the other arguments of a call, as the assignment does.
# ------------------------------------------------------------------------------------------------------------

import re
from typing import List, Tuple, cast


Cell = Tuple[int, int]

WALL = "#"
EXIT_DIGIT = re.compile("[g-v]")


def functions_of(assignment: Message) -> List[Message]:
    return cast(List[Message], assignment["functions"])


def tasks_of(assignment: Message) -> List[str]:
    return [str(asked["name"]) for asked in functions_of(assignment)]


def asked_of(assignment: Message, task: str) -> Message:
    """What the assignment says about one of its functions."""
    return next(asked for asked in functions_of(assignment) if asked["name"] == task)


def rows_of(packed: str) -> List[str]:
    """Rows have "/" between them. A cell is a digit in base 32, with a bit for each of its fields."""
    return packed.partition("@")[0].split("/")


def start_of(packed: str) -> Cell:
    """A start that is not at the top left follows the rows, as "@" and its index."""
    grid, _, index = packed.partition("@")
    return divmod(int(index or 0), len(grid.partition("/")[0]))


def exit_of(packed: str) -> Cell:
    found = EXIT_DIGIT.search(packed)
    return divmod(found.start() if found else 0, len(rows_of(packed)[0]) + 1)


def cell_count(packed: str) -> int:
    """The cells that are not wall."""
    grid = packed.partition("@")[0]
    return len(grid) - grid.count("/") - grid.count(WALL)


class Speller:
    def __init__(self, assignment: Message, make_cell: MakeCell) -> None:
        self._tiles = tiles = cast(Message, assignment.get("tiles", {}))
        floor = tiles.get("floor")
        self._symbols = {
            digit: tiles.get("exit", floor) if is_exit else floor for digit, (*_, is_exit) in FLAGS.items()
        }
        self._symbols[WALL] = tiles.get("wall")
        self._make_cell = make_cell

    def tile_rows(self, packed: str) -> List[List[object]]:
        rows = [[self._symbols[digit] for digit in digits] for digits in rows_of(packed)]
        if "start" in self._tiles:
            row, col = start_of(packed)
            rows[row][col] = self._tiles["start"]
        return rows

    def maze(self, packed: str) -> object:
        """A new maze, as a solution gets it."""
        if not self._tiles:
            return [
                [self._make_cell(row, col, *FLAGS[digit]) for col, digit in enumerate(digits)]
                for row, digits in enumerate(rows_of(packed))
            ]
        rows = self.tile_rows(packed)
        if self._tiles["rows"] == "lists":
            return rows
        strings = ["".join(cast(List[str], row)) for row in rows]
        return strings if self._tiles["rows"] == "strings" else "\n".join(strings)


def arguments_of(asked: Message, packed: str, maze: object) -> List[object]:
    arguments: List[object] = []
    for parameter in cast(List[str], asked["parameters"]):
        if parameter == "maze":
            arguments.append(maze)
            continue
        row, col = start_of(packed) if parameter.startswith("start") else exit_of(packed)
        arguments.append({"_row": row, "_col": col}.get(parameter[-4:], (row, col)))
    return arguments


# ------------------------------------------------------------------------------------------------------------
# From wayout's grader (wrapper.py):
# Runs a teacher's wrapper, and tells its errors from the solution's.
# ------------------------------------------------------------------------------------------------------------

import inspect
import sys
import traceback
from types import FrameType, ModuleType
from typing import Callable, Dict, Iterable, List, Optional, Tuple, cast


# It arrives as text, so it is no file of the learner's.
WRAPPER_FILE = "<wrapper>"


class WrapperError(Exception):
    """The wrapper lacks something that the rubric asks of it."""


def callable_named(names: Dict[str, object], task: str) -> Optional[Callable[..., object]]:
    """A function, or a method as its class has it."""
    owner, _, method = task.partition(".")
    found = getattr(names.get(owner), method, None) if method else names.get(owner)
    return found if callable(found) else None


def run_wrapper(assignment: Message, solution: ModuleType) -> Dict[str, object]:
    """Returns the names that it defines."""
    sys.modules["solution"] = solution
    # Dataclasses look a module up by its name.
    module = sys.modules["wayout_wrapper"] = ModuleType("wayout_wrapper")
    code = str(cast(Message, assignment["wrapper"])["code"])
    exec(compile(code, WRAPPER_FILE, "exec", dont_inherit=True), vars(module))
    for asked in functions_of(assignment):
        name, parameters = str(asked["name"]), cast(List[str], asked["parameters"])
        function = callable_named(vars(module), name)
        if not function:
            raise WrapperError(f"It does not define {name}")
        if "." not in name and getattr(function, "__module__", None) == module.__name__:
            try:
                inspect.signature(function).bind(*parameters)
            except TypeError:
                raise WrapperError(
                    "It cannot be called as {}({})".format(name, ", ".join(parameters))
                ) from None
    return vars(module)


def innermost_wrapper_line(frames: Iterable[Tuple[FrameType, int]]) -> Optional[int]:
    return next((line or 1 for frame, line in frames if frame.f_code.co_filename == WRAPPER_FILE), None)


def blame_error(stopped: Message, error: BaseException) -> Message:
    """An error is the wrapper's if it came from there while none of the learner's code was running."""
    if isinstance(error, WrapperError):
        return {"kind": "wrapper", "text": str(error)}
    if isinstance(error, SyntaxError) and error.filename == WRAPPER_FILE:
        return {"kind": "wrapper", "text": f"It has a syntax error on line {error.lineno}: {error.msg}"}
    frames = list(traceback.walk_tb(error.__traceback__))[::-1]
    number = innermost_wrapper_line(frames)
    # The solution may call back into the wrapper, but cannot be the cause of a name that is misspelt there.
    is_misspelt = isinstance(error, NameError) and innermost_wrapper_line(frames[:1])
    if number and (is_misspelt or "line" not in stopped):
        return {"kind": "wrapper", "text": f"It raised an error on line {number}: {stopped['text']}"}
    return stopped


def blame_timeout(line: Optional[Message], frame: Optional[FrameType]) -> Message:
    """`line` is where the learner's own code is, if any of it is running."""
    if line:
        return {"kind": "timeout", "line": line}
    number = frame and innermost_wrapper_line(traceback.walk_stack(frame))
    return (
        {"kind": "wrapper", "text": f"It ran out of time on line {number}"} if number else {"kind": "timeout"}
    )


# ------------------------------------------------------------------------------------------------------------
# From wayout's grader (source.py):
# Reads a solution as learners write it: with stray tests, unwritten functions and leftover stubs.
# ------------------------------------------------------------------------------------------------------------

import ast
from typing import Dict, Iterable, Iterator, List, Set, Tuple, Type, cast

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
    """A method counts under its own name too, as in ".solve", whichever object it is called on."""
    names = {dotted_name(call.func) for call in ast.walk(node) if isinstance(call, ast.Call)}
    return names | {name[name.rindex(".") :] for name in names if "." in name}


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


def remove_tests(tree: ast.Module, tasks: List[str]) -> List[int]:
    """Removes the top-level statements that try out these functions, and returns their line numbers."""
    wanted = [task[task.index(".") :] if "." in task else task for task in tasks]
    testing, scripting = ways_to_call(tree, wanted), ways_to_call(tree, SCRIPT_CALLS)
    kept: List[ast.stmt] = []
    skipped: List[int] = []
    # The variables that a skipped statement would have set. A statement that uses one is skipped too.
    unset: Set[str] = set()
    for statement in tree.body:
        stored = names_in(statement, ast.Store)
        is_needed = (
            any(isinstance(node, DEFINITIONS) for node in ast.walk(statement))
            or not stored.isdisjoint(tasks)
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
    """Whether a statement only holds a place: a docstring, `pass`, or a starter's own return."""
    if isinstance(statement, ast.Raise):
        return "NotImplementedError" in names_in(statement, ast.Load)
    if isinstance(statement, ast.Return):
        starters = [ast.dump(ast.parse(code, mode="eval").body) for code in ("False", "[]", "None", "-1")]
        return statement.value is not None and ast.dump(statement.value) in starters
    is_constant = isinstance(statement, ast.Expr) and not list(ast.iter_child_nodes(statement.value))
    return is_constant or isinstance(statement, ast.Pass)


def definitions_in(tree: ast.Module) -> Dict[str, List[ast.FunctionDef]]:
    found: Dict[str, List[ast.FunctionDef]] = {}
    for node in tree.body:
        if isinstance(node, ast.FunctionDef):
            found.setdefault(node.name, []).append(node)
    return found


def functions_in(tree: ast.Module) -> Dict[str, ast.FunctionDef]:
    """The last definition of each function and method, by a name such as "solve" or "Solution.solve"."""
    found = {name: definitions[-1] for name, definitions in definitions_in(tree).items()}
    for owner in tree.body:
        for node in owner.body if isinstance(owner, ast.ClassDef) else []:
            if isinstance(node, ast.FunctionDef) and not node.name.startswith("__"):
                found[cast(ast.ClassDef, owner).name + "." + node.name] = node
    return found


def is_empty(function: ast.FunctionDef) -> bool:
    return all(is_filler(statement) for statement in function.body)


def redefined_in(tree: ast.Module) -> Iterator[Tuple[ast.FunctionDef, ast.FunctionDef]]:
    """Each written function that a later one replaces, with the last one of its name."""
    for *earlier, last in definitions_in(tree).values():
        first = next((each for each in earlier if not is_empty(each)), None)
        if first:
            yield first, last


# ------------------------------------------------------------------------------------------------------------
# From wayout's grader (loader.py):
# Loads a solution as a module, without its main section or its test code.
# ------------------------------------------------------------------------------------------------------------

import __future__

import ast
import importlib
import inspect
import os
import sys
from types import CodeType, ModuleType
from typing import Callable, Dict, List, Sequence, cast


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


def compiled(tree: ast.Module, path: str) -> CodeType:
    return compile(tree, path, "exec", LAZY_ANNOTATIONS, dont_inherit=True)


class LoadedFile:
    def __init__(self, path: str, assignment: Message) -> None:
        """Runs the file, and raises whatever that raises."""
        forget_modules(path)
        if os.path.dirname(path) not in sys.path:
            sys.path.insert(0, os.path.dirname(path))
        with open(path, "rb") as source:
            tree = ast.parse(source.read(), path)
        self.path, self.tree, self.assignment = path, tree, assignment
        tasks = tasks_of(assignment)
        self._definitions = functions_in(tree)
        # Under a wrapper, the student's own functions are those that it uses.
        wrapper = cast(Message, assignment.get("wrapper", {}))
        uses = cast(List[str], wrapper.get("uses", []))
        used = [name for name in self._definitions if name.split(".")[0] in uses]
        skipped = remove_tests(tree, used if wrapper else tasks)
        # Any name but "__main__" leaves out the main section. Dataclasses look the module up by its name.
        name = os.path.splitext(os.path.basename(path))[0]
        self._module_name = "solution" if name in sys.modules else name
        self.run([compiled(tree, path)])
        self.summary: Message = {
            "kind": "loaded",
            "names": {task: task for task in tasks if callable_named(self._callables, task)},
            "empty": [task for task in tasks if self._are_stubs(used if wrapper else [task])],
            "skipped": skipped,
            "redefined": [
                {"name": first.name, "first": line_of(path, first.lineno), "last": line_of(path, last.lineno)}
                for first, last in redefined_in(tree)
            ],
            "helper": self._helper,
        }

    def run(self, codes: Sequence[CodeType]) -> None:
        """Runs the file's code, or an edit of it, as a new module."""
        assignment, module = self.assignment, ModuleType(self._module_name)
        module.__file__ = self.path
        sys.modules[module.__name__] = module
        self.names: Dict[str, object] = vars(module)
        for code in codes:
            exec(code, self.names)
        self.make_cell, self._helper = cell_maker(
            None if "tiles" in assignment else self.names.get("Position")
        )
        self.speller = Speller(assignment, self.make_cell)
        self._callables = run_wrapper(assignment, module) if "wrapper" in assignment else self.names

    def function(self, task: str) -> Callable[..., object]:
        """A method gets a new object each time, so that nothing is left over from the last call."""
        name, _, method = task.partition(".")
        owner = cast(Callable[..., object], self._callables[name])
        if not method:
            return owner
        needs_object = isinstance(owner, type) and not isinstance(
            inspect.getattr_static(owner, method), (staticmethod, classmethod)
        )
        return getattr(owner() if needs_object else owner, method)

    def _are_stubs(self, names: List[str]) -> bool:
        return bool(names) and all(name in self._definitions and self._is_stub(name) for name in names)

    def _is_stub(self, name: str) -> bool:
        """An assignment or an import further down may have replaced the stub with a real function."""
        last = self._definitions[name]
        code = getattr(callable_named(self.names, name), "__code__", None)
        return is_empty(last) and getattr(code, "co_firstlineno", None) == last.lineno


# ------------------------------------------------------------------------------------------------------------
# From wayout's grader (prints.py):
# Collects what a solution prints, without letting a flood fill the memory.
# ------------------------------------------------------------------------------------------------------------

import builtins
import contextlib
import io
import sys
from typing import IO, Callable, Dict, Optional, cast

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


# ------------------------------------------------------------------------------------------------------------
# From wayout's grader (watch.py):
# Records which fields of which cells a solution reads.
# ------------------------------------------------------------------------------------------------------------

from typing import Dict, Optional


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

import io
import json
import sys
import time
from types import FrameType
from typing import Callable, List, Optional, cast


# A function of the solution, with any arguments but the maze already given.
Function = Callable[[object], object]

# A batch is cut short after this long, so that the host hears from the guest often.
BATCH_SECONDS = 0.25
NEEDS_RELOAD = ("timeout", "memory", "exit")
DEFAULT_RECURSION_LIMIT = 1000
# A route may pass through all 300 cells of a maze, and a right recursion may use several frames for each.
MOST_CELLS, FRAMES_PER_CELL, MOST_FRAMES = 300, 6, 10_000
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

    def load(self, seconds: float, assignment: Message) -> str:
        """Loads the file afresh. Returns, as JSON, what the file defines or what stopped it."""
        sys.setrecursionlimit(DEFAULT_RECURSION_LIMIT)
        sys.argv = [self.path]
        # A question that is asked while the file loads gets an empty answer. One in a call gets none.
        sys.stdin = io.StringIO("\n" * 20)
        self._prints.capture()
        time.sleep = self.sleep

        def run() -> Message:
            self._file = LoadedFile(self.path, assignment)
            sys.stdin = io.StringIO()
            return self._file.summary

        return json.dumps(self._take_turn(Turn(self.clock(), seconds, []), run))

    def call(self, request: str) -> str:
        """Makes a batch of calls, and returns the replies to the first few of them."""
        batch = cast(Message, json.loads(request))
        file, seconds = cast(LoadedFile, self._file), cast(float, batch["seconds"])
        replies: List[Message] = []
        began = now = self.clock()
        for call in cast(List[Message], batch["calls"]):
            turn = Turn(now, seconds, replies)
            reply = self._take_turn(turn, self.answer, file, batch, call)
            now = self.clock()
            reply["ms"] = int(100_000 * (now - turn.started)) / 100
            if turn.paused:
                reply["pausedMs"] = 1000 * turn.paused
            replies.append(reply)
            if reply["kind"] in NEEDS_RELOAD or now - began > BATCH_SECONDS:
                break
        return json.dumps(replies)

    def work_on_file(self, seconds: float, work: Callable[[LoadedFile, Turn], Message]) -> str:
        """Does other work than a batch of calls, under the same limits."""
        turn = Turn(self.clock(), seconds, [])
        return json.dumps(self._take_turn(turn, work, self._file, turn))

    def is_late(self, turn: Turn) -> bool:
        return self.clock() - turn.started + turn.paused > turn.seconds

    def check_time(self, _signal: object = None, frame: Optional[FrameType] = None) -> None:
        """Raises TimeUp if the running call is late. It can serve as the handler of a signal."""
        turn = self.turn
        if turn and self.is_late(turn):
            line = running_line(frame, self.path)
            # Noted here, because a bare `except` in the solution would swallow the error.
            turn.timeout = turn.timeout or blame_timeout(line, frame)
            if line or turn.timeout["kind"] == "wrapper":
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
        timeout, printed = blame_timeout(running_line(frame, self.path), frame), self._prints.take()
        return [*turn.earlier[: turn.earlier_count], {**timeout, "printed": printed} if printed else timeout]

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

    def run(self, function: Function, maze: object) -> object:
        """The call itself. A host may override this to record it."""
        return function(maze)

    def describe(self, error: BaseException) -> Message:
        return blame_error(describe_error(error, self.path), error)

    def answer(self, file: LoadedFile, batch: Message, call: Message) -> Message:
        assignment, task, packed = file.assignment, cast(str, call["task"]), cast(str, call["maze"])

        def caller_of(name: str) -> Function:
            asked = asked_of(assignment, name)
            return lambda maze: file.function(name)(*arguments_of(asked, packed, maze))

        try:
            maze = file.speller.maze(packed)
        except Exception as error:
            return describe_error(error, self.path, "position")
        cells, limit = cell_count(packed), sys.getrecursionlimit()
        frames = min(cells * FRAMES_PER_CELL, MOST_FRAMES)
        needs_room = (cells <= MOST_CELLS or call.get("isLarge") or "size" in assignment) and frames > limit
        if needs_room:
            sys.setrecursionlimit(frames)
        # The same maze must get the same answer, or a failure could not be repeated.
        seed = getattr(sys.modules["random"], "seed", None) if "random" in sys.modules else None
        if seed:
            seed(0)
        watch = Watch(cast(Maze, maze)) if batch.get("watch") and "tiles" not in assignment else None
        try:
            if "after" in batch:
                caller_of(cast(str, batch["after"]))(maze)
            value = self.run(caller_of(task), maze)
            reply = describe_answer(value, asked_of(assignment, task), bool(assignment["iterables"]))
        finally:
            reads = watch and watch.end()
            if needs_room and sys.getrecursionlimit() == frames:
                sys.setrecursionlimit(limit)
        reply["kind"] = "returned"
        if reads:
            reply["reads"] = reads
        return reply


# ------------------------------------------------------------------------------------------------------------
# From wayout's grader (judging.py):
# Decides whether an answer is right, where the grader's own judge is not at hand. It holds no solver.
# ------------------------------------------------------------------------------------------------------------

from typing import List, Optional, cast


# Replies give each step by its first letter.
MOVES = {"n": ("north", -1, 0), "e": ("east", 0, 1), "s": ("south", 1, 0), "w": ("west", 0, -1)}
STEP_OF = {(down, right): step for step, (_, down, right) in MOVES.items()}


def has_field(rows: List[str], cell: Cell, field: str) -> bool:
    digit = rows[cell[0]][cell[1]]
    return digit != WALL and FLAGS[digit][FIELDS.index(field)]


def steps_of(reply: Message) -> str:
    """A route's steps, with "?" between two cells that are not side by side."""
    if "cells" not in reply:
        return str(reply.get("steps", ""))
    cells = cast(List[Cell], reply["cells"])
    return "".join(STEP_OF.get((b[0] - a[0], b[1] - a[1]), "?") for a, b in zip(cells, cells[1:]))


def cells_walked(packed: str, steps: str) -> List[Cell]:
    """The cells that a route visits, until it ends or meets a wall."""
    rows, cells = rows_of(packed), [start_of(packed)]
    for step in steps:
        if step not in MOVES or not has_field(rows, cells[-1], MOVES[step][0]):
            break
        _, down, right = MOVES[step]
        cells.append((cells[-1][0] + down, cells[-1][1] + right))
    return cells


def mistake_in(assignment: Message, call: Message, reply: Message) -> Optional[str]:
    """What is wrong with a value that was returned, or None if it is right.

    The call has its `task`, its `maze`, and `shortest`: the steps to the nearest exit, or None.
    """
    asked, shortest = asked_of(assignment, str(call["task"])), cast(Optional[int], call["shortest"])
    if asked["returns"] == "boolean":
        truth = reply.get("truth", reply.get("truthy") if assignment["truthy"] else None)
        if truth is None:
            return "It must return True or False."
        if truth == (shortest is not None):
            return None
        return "But no exit can be reached." if truth else "But an exit can be reached."
    if shortest is None:
        return None if "isNone" in reply else f"But there is no way out, so it must return {asked['none']!r}."
    if asked["returns"] in ("steps", "cell-count"):
        mistake = mistake_in_count(asked, shortest, reply)
    else:
        mistake = mistake_in_route(asked, str(call["maze"]), shortest, reply)
    return "But an exit can be reached." if mistake and "isNone" in reply else mistake


def mistake_in_count(asked: Message, shortest: int, reply: Message) -> Optional[str]:
    if "count" not in reply:
        return "It must return a whole number."
    if asked["returns"] == "steps":
        return None if reply["count"] == shortest else f"But the fewest steps to an exit are {shortest}."
    if reply["count"] == shortest + 1:
        return None
    return f"But a shortest route has {shortest + 1} cells, counting both ends."


def mistake_in_form(asked: Message, start: Cell, reply: Message) -> Optional[str]:
    if asked["returns"] == "directions":
        if "steps" not in reply:
            return "It must return a list of directions."
        names = cast(List[str], asked["directions"])
        return (
            "{} is not one of {!r}, {!r}, {!r} and {!r}.".format(reply["odd"], *names)
            if "odd" in reply
            else None
        )
    if "cells" not in reply or "odd" in reply:
        return "It must return a list of (row, col) pairs."
    if [tuple(cell) for cell in cast(List[Cell], reply["cells"])[:1]] != [start]:
        return "The route must begin with the start, ({},{}).".format(*start)
    return None


def mistake_in_route(asked: Message, packed: str, shortest: int, reply: Message) -> Optional[str]:
    mistake = mistake_in_form(asked, start_of(packed), reply)
    if mistake:
        return mistake
    steps = steps_of(reply)
    cells = cells_walked(packed, steps)
    row, col = cells[-1]
    if len(cells) <= len(steps):
        step = steps[len(cells) - 1]
        if step not in MOVES:
            return f"The cell after ({row},{col}) is not one step away from it."
        return f"Step {len(cells)} goes {MOVES[step][0]} from ({row},{col}), into a wall."
    if not has_field(rows_of(packed), (row, col), "exit"):
        return f"The route ends at ({row},{col}), which is not an exit."
    if asked["shortest"] and len(steps) > shortest:
        return f"The route takes {len(steps)} steps, but a shortest one takes {shortest}."
    return None


# ------------------------------------------------------------------------------------------------------------
# Calling your functions in a second process, which can be stopped if they never finish.
# ------------------------------------------------------------------------------------------------------------

import _thread
import contextlib
import faulthandler
import json
import os
import shutil
import subprocess
import sys
import tempfile
import time
from typing import Callable, Dict, List, NamedTuple, Optional, Tuple, cast


# The limits count processor time, so a busy computer fails nobody.
SECONDS_FOR_A_CALL, SECONDS_FOR_A_BIG_MAZE, SECONDS_TO_LOAD = 1, 3, 8
# For a maze of over MOST_CELLS, which an assignment can promise.
SECONDS_FOR_A_HUGE_MAZE = 10
# Running out of time on one of the few largest mazes is no fault, so it is not worth a long wait.
SECONDS_FOR_A_LARGE_MAZE = 0.5
# After this many hangs, or one on a small maze, calls get less time, so that the tests end soon.
PATIENCE, HURRIED_SECONDS, HURRIED_SECONDS_IF_SMALL = 3, 0.125, 0.05
# After this long in one test, a slow solution is spared the rest of the thousands of tiny mazes.
SECONDS_FOR_TINY_MAZES = 2
TINY_CELLS, SMALL_CELLS, BIG_CELLS = 6, 16, 100
# This one is by the clock, for a call that waits for something, or that nothing else can interrupt.
SECONDS_STUCK = 15
MEMORY_LIMIT = 2**30


class Question(NamedTuple):
    task: str
    maze: str
    # The steps to the nearest exit, or None.
    shortest: Optional[int]
    # On a large maze, only a wrong answer counts.
    is_large: bool

    def as_call(self) -> Message:
        return {"task": self.task, "maze": self.maze, "shortest": self.shortest, "isLarge": self.is_large}


class Failure(NamedTuple):
    question: Question
    reply: Message


class Pace:
    """The time that a call gets. As in wayout's grader, that depends on how the earlier calls went."""

    def __init__(self, hangs: int = 0, slowest: float = 0) -> None:
        self.hangs, self.slowest = hangs, slowest

    def seconds_for(self, question: Question) -> float:
        cells = cell_count(question.maze)
        if question.is_large:
            return SECONDS_FOR_A_LARGE_MAZE
        if cells > MOST_CELLS:
            return SECONDS_FOR_A_HUGE_MAZE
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
        pace.hangs += PATIENCE if last and cell_count(last.question.maze) <= SMALL_CELLS else 1


def run_second_process(job: str, solution: str, given: object) -> List[List[object]]:
    """Returns the entries that it wrote in its log before it ended."""
    with tempfile.TemporaryDirectory() as folder:
        request, log = os.path.join(folder, "request"), os.path.join(folder, "log")
        with open(request, "w") as file:
            file.write(json.dumps(given))
        # A copy runs, so that every file in your folder counts as your code when an error is traced.
        copy = shutil.copyfile(__file__, os.path.join(folder, "answer_questions.py"))
        subprocess.run(
            [sys.executable, "-B", copy, job, solution, request, log],
            cwd=os.path.dirname(solution),
            # With a fixed seed, a set of strings has the same order on every run.
            env={**os.environ, "PYTHONHASHSEED": "0"},
            stdin=subprocess.DEVNULL,
            stdout=subprocess.DEVNULL,
            stderr=subprocess.DEVNULL,
        )
        with open(log, "a+") as file:
            file.seek(0)
            return [json.loads(line) for line in file if line.endswith("\n")]


def ask_in_new_process(
    solution: str, tests: List[List[Question]], pace: Pace
) -> Tuple[Message, List[Optional[Failure]]]:
    """As `ask_all`, but only as far as the first call that has to be stopped."""
    log = run_second_process("--answer", solution, [tests, vars(pace)])
    entries = cast(List[Tuple[int, int, Message, int, float]], log)
    # A later entry about a test replaces an earlier one. Loading counts as test -1.
    latest: Dict[int, Tuple[int, Message]] = {test: (at, reply) for test, at, reply, _, _ in entries}
    _, loaded = latest.pop(-1, (0, {"kind": "crash"}))
    if entries:
        loaded["leftOut"], pace.slowest = entries[-1][3:]
    return loaded, [
        Failure(tests[test][at], reply) if reply else None for test, (at, reply) in latest.items()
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
    loaded = json.loads(guest.load(SECONDS_TO_LOAD, ASSIGNMENT))
    record(loaded)
    for place[0], test in enumerate(tests if loaded["kind"] == "loaded" else []):
        started = time.process_time()
        for place[1], question in enumerate(Question(*fields) for fields in test):
            if (
                cell_count(question.maze) <= TINY_CELLS
                and time.process_time() - started > SECONDS_FOR_TINY_MAZES
            ):
                left_out += 1
                continue
            record({"kind": "crash"})  # This entry stands if the call never comes back.
            reply = wrong_reply(guest, loaded, question, pace)
            if reply:
                record(reply)
                # The call may have been cut off half-way.
                if reply["kind"] in ("timeout", "memory") or question.is_large:
                    os._exit(1)
                break
        else:
            record(None)
    os._exit(0)


def wrong_reply(guest: Guest, loaded: Message, question: Question, pace: Pace) -> Optional[Message]:
    """Makes one call, and returns None if the answer is right."""
    if question.task not in cast(Message, loaded["names"]):
        return {"kind": "undefined"}
    if question.task in cast(List[str], loaded["empty"]):
        return {"kind": "unwritten"}
    call = question.as_call()
    (reply,) = json.loads(guest.call(json.dumps({"calls": [call], "seconds": pace.seconds_for(question)})))
    if reply["kind"] == "returned":
        pace.slowest = max(pace.slowest, (reply["ms"] + reply.get("pausedMs", 0)) / 1000)
    return reply if reply["kind"] != "returned" or mistake_in(ASSIGNMENT, call, reply) else None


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
# Drawing a maze, and writing it as code.
# ------------------------------------------------------------------------------------------------------------

import os
from typing import List, cast


# A larger maze is too long to write out as Positions, or as tiles.
WRITTEN_OUT_CELLS, WRITTEN_OUT_TILES = 16, 400
THIS_MODULE = os.path.splitext(os.path.basename(__file__))[0]


def draw_cells(packed: str, walked: List[Cell]) -> str:
    rows = rows_of(packed)
    lines = ["+---" * len(rows[0]) + "+"]
    for row, digits in enumerate(rows):
        middle, bottom = "|", "+"
        for col in range(len(digits)):
            cell = (row, col)
            label = "S" if cell == walked[0] else "E" if has_field(rows, cell, "exit") else " "
            if cell in walked and label == " ":
                label = "."
            middle += f" {label} " + (" " if has_field(rows, cell, "east") else "|")
            bottom += "   +" if has_field(rows, cell, "south") else "---+"
        lines += [middle, bottom]
    return "\n".join(lines)


def draw_tiles(packed: str, walked: List[Cell]) -> str:
    """Brackets mark the ends and the route, so that every symbol stays in sight."""
    rows = rows_of(packed)
    symbols = [[str(tile) for tile in row] for row in Speller(ASSIGNMENT, Position).tile_rows(packed)]
    width = max(len(text) for row in [*symbols, [str(len(rows[0]) - 1)]] for text in row)
    margin = len(str(len(rows) - 1))

    def marked(cell: Cell) -> str:
        is_exit = has_field(rows, cell, "exit")
        marks = "[]" if cell == start_of(packed) else "<>" if is_exit else "()" if cell in walked else "  "
        return marks[0] + symbols[cell[0]][cell[1]].rjust(width) + marks[1]

    cols = range(len(rows[0]))
    heading = " " * (margin + 2) + "".join(f" {col:{width}} " for col in cols)
    lines = [
        f"{row:{margin}} |" + "".join(marked((row, col)) for col in cols) + "|" for row in range(len(rows))
    ]
    return "\n".join([heading.rstrip(), *lines])


def code_of_maze(packed: str, loaded: Message) -> List[str]:
    rows, tiles = rows_of(packed), cast(Message, ASSIGNMENT.get("tiles"))
    if tiles and len(packed) <= WRITTEN_OUT_TILES:
        maze = Speller(ASSIGNMENT, Position).maze(packed)
        if isinstance(maze, str):
            return ['maze = "\\n".join([', *(f"    {row!r}," for row in maze.split("\n")), "])"]
        return ["maze = [", *(f"    {row!r}," for row in cast(List[object], maze)), "]"]
    if loaded["helper"] or cell_count(packed) > WRITTEN_OUT_CELLS or tiles:
        position = "None" if 'type("Position"' in str(loaded["helper"]) else "Position"
        return [f"from {THIS_MODULE} import maze_from", f'maze = maze_from("{packed}", {position})']
    lines = ["maze = ["]
    for row, digits in enumerate(rows):
        fields = [[f for f in FIELDS if has_field(rows, (row, col), f)] for col in range(len(digits))]
        cells = ("Position({})".format(", ".join(name + "=True" for name in each)) for each in fields)
        lines.append("    [{}],".format(", ".join(cells)))
    return [*lines, "]"]


def code_to_repeat(task: str, packed: str, loaded: Message) -> str:
    lines = code_of_maze(packed, loaded)
    name, dot, method = task.partition(".")
    if "wrapper" in ASSIGNMENT:
        lines.append(f"from {THIS_MODULE} import from_wrapper")
        name = f'from_wrapper("{name}")'
    arguments = ", ".join(map(str, arguments_of(asked_of(ASSIGNMENT, task), packed, "maze")))
    return "\n".join([*lines, "print({}{}({}))".format(name, dot and "()." + method, arguments)])


# ------------------------------------------------------------------------------------------------------------
# Putting a failure into words.
# ------------------------------------------------------------------------------------------------------------

import re
import textwrap
from typing import List, Optional, cast


PRINTED_LINES = 10
DRAWN_SIDE = 30

WHAT_HAPPENED = {
    "syntax": "has a syntax error.",
    "timeout": "did not finish in time, and was stopped. Is it going round in a circle?",
    "memory": "ran out of memory. Is it going round in a circle?",
    "recursion": "kept calling itself until Python stopped it. Is it going round in a circle?",
    "input": "waited for input. Keep input() in your main section.",
    "exit": "ended the whole program. Use return instead.",
    "position": "could not be called, because your Position class raised an error.",
    "wrapper": "could not be tried, because your teacher's wrapper failed. Tell your teacher, unless your\n"
    "file lacks a name that the task asks for, or returns some other kind of value.",
    "crash": "never came back: it made Python stop, or was stuck in one long operation.",
}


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
        return f"There is no {FILE_NAME} in {reply['text']}. Put it in the same folder as this file."
    if reply["kind"] == "encoding":
        return f"Python cannot read {FILE_NAME}. Save it again, and choose UTF-8 as the encoding."
    happened = WHAT_HAPPENED.get(str(reply["kind"]), "raised an error before any function was called.")
    return "\n\n".join([f"{FILE_NAME} {happened}", *details_of(reply)])


def picture_of(failure: Failure) -> List[str]:
    task, packed = failure.question.task, failure.question.maze
    rows, walked = rows_of(packed), cells_walked(packed, steps_of(failure.reply))
    if max(len(rows), len(rows[0])) > DRAWN_SIDE:
        return [f"{task} fails on a maze of {len(rows)}x{len(rows[0])}, too large to draw here."]
    if "tiles" not in ASSIGNMENT:
        legend = "S is the start and E an exit." + (" The dots are your route." if len(walked) > 1 else "")
        return [f"{task} fails on this maze. {legend}", quoted_block(draw_cells(packed, walked))]
    legend = "The start is in [ ] and an exit is in < >." + (
        " Your route is in ( )." if len(walked) > 2 else ""
    )
    return [f"{task} fails on this maze. {legend}", quoted_block(draw_tiles(packed, walked))]


def explain_failure(solution: str, loaded: Message, failure: Failure, repair: Optional[Message]) -> str:
    question, reply = failure
    function = question.task
    if reply["kind"] == "undefined":
        return f"{FILE_NAME} has no function called {function}. Check its spelling and its indentation."
    twice = [
        "{} is defined on line {} and again on line {}. Python uses only the last one.".format(
            each["name"], cast(Message, each["first"])["number"], cast(Message, each["last"])["number"]
        )
        for each in cast(List[Message], loaded["redefined"])
    ]
    if reply["kind"] == "unwritten":
        name = FILE_NAME if "wrapper" in ASSIGNMENT else function
        return "\n\n".join(twice or [f"{name} is not written yet."])

    if reply["kind"] == "returned":
        happened = f"returned {reply['text']}. {mistake_in(ASSIGNMENT, question.as_call(), reply)}"
    else:
        happened = WHAT_HAPPENED.get(str(reply["kind"]), "raised an error.")
    blocks = [*picture_of(failure), textwrap.fill(f"It {happened}", 80), *details_of(reply)]
    if repair:
        line = cast(Message, repair["suspect"])
        blocks.append(f"Look at {line['file']}, line {line['number']}:\n{quoted_block(str(line['text']))}")
        blocks.append(textwrap.fill(str(repair["hint"]), 80))
    else:
        blocks += twice
    if reply["kind"] in ("returned", "raised") and passes_alone(solution, failure):
        blocks.append(
            "It gets this maze right when that is the only call, so it may be remembering\n"
            "something from an earlier call. Look for a global variable, or a default\n"
            "argument such as seen=[]."
        )
    else:
        code = quoted_block(code_to_repeat(function, question.maze, loaded))
        blocks.append(f"To see it yourself, paste this into your main section:\n\n{code}")
    return "\n\n".join(blocks)


def passes_alone(solution: str, failure: Failure) -> bool:
    return ask_all(solution, [[failure.question]])[1] == [None]


# ------------------------------------------------------------------------------------------------------------
# From wayout's grader (syntax.py):
# Reads and makes syntax trees, in the same way on every version of Python. No node is ever changed.
# ------------------------------------------------------------------------------------------------------------

import ast
import functools
from typing import Dict, List, NamedTuple, Optional, Sequence, TypeVar, Union, cast

Node = TypeVar("Node", bound=ast.AST)
# Each node with the nodes that take its place. Among those, the node itself stands for its old self.
Replacements = Dict[ast.AST, Sequence[ast.AST]]

JUMPS = (ast.Return, ast.Break, ast.Continue, ast.Raise)
LOOPS = (ast.For, ast.While)
NOT_CONSTANT = object()
# Before Python 3.8 each type of constant had a node of its own.
CONSTANT_FIELDS = {"Constant": "value", "NameConstant": "value", "Num": "n", "Str": "s"}


class Edit(NamedTuple):
    # The learner is shown this node's line.
    at: ast.AST
    hint: str
    replacements: Replacements
    # A mistake is often made several times over, so edits with the same family are also tried together.
    family: str = ""
    # The name of the function that made it.
    kind: str = ""


def line_number(node: ast.AST) -> int:
    return cast(ast.stmt, node).lineno


def constant_in(node: Optional[ast.AST]) -> object:
    field = CONSTANT_FIELDS.get(type(node).__name__)
    return getattr(node, field) if field else NOT_CONSTANT


def number_in(node: ast.AST) -> Optional[int]:
    is_negative = isinstance(node, ast.UnaryOp) and isinstance(node.op, ast.USub)
    value = constant_in(node.operand if isinstance(node, ast.UnaryOp) and is_negative else node)
    return (-value if is_negative else value) if type(value) is int else None


def name_in(node: Optional[ast.AST]) -> str:
    """The name of a variable or an attribute."""
    return node.id if isinstance(node, ast.Name) else node.attr if isinstance(node, ast.Attribute) else ""


def method_call(node: ast.AST, *methods: str) -> "Optional[MethodCall]":
    """The parts of a call, or of a statement that is one, if it is to one of these methods."""
    call = node.value if isinstance(node, ast.Expr) else node
    if isinstance(call, ast.Call) and isinstance(call.func, ast.Attribute) and call.func.attr in methods:
        return MethodCall(call.func.value, call.func.attr, call.args)
    return None


class MethodCall(NamedTuple):
    owner: ast.expr
    method: str
    args: List[ast.expr]


def index_of(node: ast.Subscript) -> ast.expr:
    """Before Python 3.9 an index was wrapped in a node of its own."""
    index: ast.AST = node.slice
    return cast(ast.expr, index if isinstance(index, ast.expr) else getattr(index, "value", index))


def blocks_of(node: ast.AST) -> List[List[ast.stmt]]:
    blocks = [getattr(node, field, None) for field in ("body", "orelse", "finalbody")]
    blocks += [handler.body for handler in getattr(node, "handlers", [])]
    return [cast(List[ast.stmt], block) for block in blocks if isinstance(block, list) and block]


def altered(node: Node, **fields: object) -> Node:
    """A shallow copy, with these fields in place of its own."""
    copy = cast(Node, ast.AST.__new__(type(node)))
    vars(copy).update(vars(node), **fields)
    return copy


@functools.lru_cache(maxsize=None)
def template_of(code: str) -> List[ast.stmt]:
    tree = ast.parse(code)
    for node in ast.walk(tree):
        # Without a place of its own, a node gets that of the code that it replaces.
        for field in node._attributes:
            vars(node).pop(field, None)
    return tree.body


def filled(node: object, parts: Dict[str, ast.AST]) -> object:
    if isinstance(node, list):
        return [filled(each, parts) for each in cast(List[object], node)]
    if isinstance(node, ast.Name) and node.id in parts:
        part = parts[node.id]
        return (
            altered(part, ctx=node.ctx)
            if not isinstance(node.ctx, ast.Load) or isinstance(getattr(part, "ctx", None), ast.Store)
            else part
        )
    if not isinstance(node, ast.AST) or not node._fields:
        return node
    return altered(node, **{field: filled(value, parts) for field, value in ast.iter_fields(node)})


def statements(code: str, **parts: ast.AST) -> List[ast.stmt]:
    """Parses code in which capital letters stand for nodes, as in `statements("return A", A=call)`."""
    return cast(List[ast.stmt], filled(template_of(code), parts))


def expression(code: str, **parts: ast.AST) -> ast.expr:
    return cast(ast.Expr, statements(code, **parts)[0]).value


def edit_of(node: ast.AST, new: Union[ast.AST, Sequence[ast.AST]], hint: str, family: str = "") -> Edit:
    return Edit(node, hint, {node: [new] if isinstance(new, ast.AST) else new}, family)


# ------------------------------------------------------------------------------------------------------------
# From wayout's grader (program.py):
# A solution's code, with what was seen while it failed: all that an edit is made from.
# ------------------------------------------------------------------------------------------------------------

import ast
from typing import Dict, Iterable, Iterator, List, Optional, Sequence, Set, Type, TypeVar


Item = TypeVar("Item")

# No mistake in these parts of a node changes an answer.
IDLE_FIELDS = ("annotation", "returns", "decorator_list", "msg", "exc", "bases")


class Sightings:
    """What tracing the unedited solution showed."""

    def __init__(self) -> None:
        # The lines that each failing call ran.
        self.runs: List[Set[int]] = []
        self.error_lines: Set[int] = set()
        # The names of the functions that ran, and of those that were called from outside the file.
        self.functions: Set[str] = set()
        self.entries: Set[str] = set()
        # The names of the types that each variable has held, and each function has returned.
        self.types: Dict[str, Set[str]] = {}


def distinct(items: Iterable[Item]) -> List[Item]:
    return list(dict.fromkeys(items))


def is_main_section(node: ast.AST) -> bool:
    return isinstance(node, ast.If) and any(name_in(each) == "__name__" for each in ast.walk(node.test))


def is_print(node: ast.AST) -> bool:
    return isinstance(node, ast.Call) and name_in(node.func) == "print"


def variables_set_in(node: ast.AST) -> Iterator[str]:
    """Leaves out those of the functions and classes inside it."""
    for child in ast.iter_child_nodes(node):
        if isinstance(child, ast.arg):
            yield child.arg
        elif isinstance(child, ast.Name) and isinstance(child.ctx, ast.Store):
            yield child.id
        elif not isinstance(child, (ast.FunctionDef, ast.ClassDef)) and not is_main_section(child):
            yield from variables_set_in(child)


class Program:
    def __init__(self, tree: ast.Module, seen: Sightings, words: Sequence[str]) -> None:
        """`words` are the strings that the assignment gives a meaning to."""
        self.tree, self.seen, self.words = tree, seen, words
        self.parents = {child: node for node in ast.walk(tree) for child in ast.iter_child_nodes(node)}
        self.functions = {node.name: node for node in ast.walk(tree) if isinstance(node, ast.FunctionDef)}
        self.variables = {scope: distinct(variables_set_in(scope)) for scope in self.functions.values()}
        self.globals = distinct(variables_set_in(tree))
        self._nodes = list(self._live_nodes(tree))
        self._runs = [
            {self.statement_of(node) for node in self._nodes if line_number(node) in lines}
            for lines in seen.runs
        ]

    def _live_nodes(self, node: ast.AST) -> Iterator[ast.AST]:
        for field, value in ast.iter_fields(node):
            for child in value if isinstance(value, list) else [value]:
                if isinstance(child, ast.AST) and field not in IDLE_FIELDS and not self._is_idle(child):
                    if isinstance(child, (ast.stmt, ast.expr)):
                        yield child
                    if not is_print(child) and not isinstance(child, ast.JoinedStr):
                        yield from self._live_nodes(child)

    def _is_idle(self, node: ast.AST) -> bool:
        is_uncalled = isinstance(node, ast.FunctionDef) and node.name not in self.seen.functions
        is_docstring = isinstance(node, ast.Expr) and isinstance(constant_in(node.value), str)
        return is_uncalled or is_docstring or is_main_section(node)

    def nodes(self, *types: Type[Node]) -> List[Node]:
        """The nodes of these types, in the order of the file, but for those in functions that did not run."""
        return [node for node in self._nodes if isinstance(node, types)]

    def steps(self) -> List[ast.stmt]:
        """The statements inside functions."""
        return [node for node in self.nodes(ast.stmt) if self.function_of(node)]

    def have_run(self, nodes: Iterable[ast.AST]) -> bool:
        """Whether every failing call ran one of them. If not, changing them cannot cure that call."""
        statements = {self.statement_of(node) for node in nodes}
        is_run_on_loading = not all(map(self.function_of, statements))
        return is_run_on_loading or all(run & statements for run in self._runs)

    def ancestors(self, node: ast.AST) -> Iterator[ast.AST]:
        while node in self.parents:
            node = self.parents[node]
            yield node

    def statement_of(self, node: ast.AST) -> ast.stmt:
        return node if isinstance(node, ast.stmt) else self.statement_of(self.parents[node])

    def function_of(self, node: ast.AST) -> Optional[ast.FunctionDef]:
        return next((each for each in self.ancestors(node) if isinstance(each, ast.FunctionDef)), None)

    def block_of(self, statement: ast.stmt) -> List[ast.stmt]:
        blocks = blocks_of(self.parents[statement])
        return next(block for block in blocks if statement in block)

    def after(self, statement: ast.stmt) -> List[ast.stmt]:
        """The rest of its block."""
        block = self.block_of(statement)
        return block[block.index(statement) + 1 :]

    def holders(self, statement: ast.stmt) -> List[ast.stmt]:
        """The loops and `if`s that it is in, from the inside out. An `elif` counts as its `if`."""
        holders: List[ast.stmt] = []
        for node in self.ancestors(statement):
            if isinstance(node, (ast.FunctionDef, ast.ClassDef)):
                break
            if isinstance(node, ast.stmt) and not self.is_elif(node):
                holders.append(node)
        return holders

    def is_elif(self, node: ast.AST) -> bool:
        parent = self.parents[node]
        return isinstance(node, ast.If) and isinstance(parent, ast.If) and parent.orelse == [node]

    def variables_at(self, node: ast.AST, *types: str) -> List[str]:
        """The variables in scope there. With types, only those that have held one of them."""
        scopes = [each for each in self.ancestors(node) if isinstance(each, ast.FunctionDef)]
        names = distinct([name for scope in scopes for name in self.variables.get(scope, [])] + self.globals)
        return [name for name in names if not types or self.types_of(name) & set(types)]

    def types_of(self, name: str) -> Set[str]:
        return self.seen.types.get(name, set())

    def calls_own_function(self, node: Optional[ast.AST]) -> bool:
        return isinstance(node, ast.Call) and name_in(node.func) in self.functions


# ------------------------------------------------------------------------------------------------------------
# From wayout's grader (calls.py):
# Edits to how lists, sets and functions are used.
# ------------------------------------------------------------------------------------------------------------

import ast
from typing import Dict, Iterator, Sequence, Tuple


# A method and its number of arguments, with the calls that it is mistaken for. A is the owner.
CONFUSED_METHODS: Dict[Tuple[str, int], Sequence[str]] = {
    ("append", 1): ("A.extend(B)", "A.add(B)", "A.put(B)"),
    ("append", 2): ("A.append((B, C))",),
    ("appendleft", 1): ("A.append(B)",),
    ("extend", 1): ("A.append(B)",),
    ("insert", 2): ("A.append(C)",),
    ("add", 1): ("A.append(B)",),
    ("add", 2): ("A.add((B, C))",),
    ("update", 1): ("A.add(B)",),
    ("push", 1): ("A.append(B)",),
    ("remove", 1): ("A.pop()",),
    ("clear", 0): ("A.pop()",),
    ("pop", 0): ("A.pop(0)", "A.popleft()", "A[-1]"),
    ("pop", 1): ("A.pop()", "A.popleft()"),
    ("popleft", 0): ("A.pop()", "A.pop(0)"),
    ("sort", 0): ("A.reverse()",),
}
CONFUSED_FUNCTIONS = {"any": "all", "all": "any", "min": "max", "max": "min", "sorted": "reversed"}
# The methods that change a list and return None, with the value that a learner expects of them.
IN_PLACE = {
    "reverse": "A[::-1]",
    "append": "A + [B]",
    "extend": "A + B",
    "add": "A | {B}",
    "insert": "[C] + A",
}


def methods(program: Program) -> Iterator[Edit]:
    for node in program.nodes(ast.Call):
        name = name_in(node.func)
        hint = f"Check the `{name}` here. What exactly does it do, and is that what you need?"
        if isinstance(node.func, ast.Attribute):
            parts = dict(zip("ABC", [node.func.value, *node.args]))
            for code in CONFUSED_METHODS.get((name, len(node.args)), ()):
                yield edit_of(node, expression(code, **parts), hint, name + code + name_in(node.func.value))
        elif name in CONFUSED_FUNCTIONS:
            yield edit_of(node, altered(node, func=expression(CONFUSED_FUNCTIONS[name])), hint, name)
        if not node.args and not isinstance(program.parents[node], ast.Expr):
            hint = f"The brackets call `{name}`. Is it a function?"
            yield edit_of(node, node.func, hint, "brackets")
    for node in program.nodes(ast.Attribute):
        parent = program.parents[node]
        is_method = node.attr in program.functions or node.attr == "empty" or hasattr([], node.attr)
        if is_method and getattr(parent, "func", None) is not node:
            hint = f"`{node.attr}` is a method. Does this line call it, or only name it?"
            yield edit_of(node, expression("A()", A=node), hint, node.attr)


def changes_in_place(program: Program) -> Iterator[Edit]:
    """Mixes up changing a value with making a new one."""
    for node in program.nodes(ast.Call):
        call = method_call(node, *IN_PLACE)
        if call and not isinstance(program.parents[node], ast.Expr):
            hint = f"`{call.method}` makes its change in place. What does the call itself give back?"
            new = expression(IN_PLACE[call.method], **dict(zip("ABC", [call.owner, *call.args])))
            yield edit_of(node, new, hint, call.method)
    for node in program.nodes(ast.Expr):
        value = node.value
        if isinstance(value, ast.Compare) and isinstance(value.ops[0], ast.Eq):
            hint = "This line is meant to store a value. Does it store one, or only compare?"
            yield edit_of(node, statements("A = B", A=value.left, B=value.comparators[0]), hint, "store")
        elif (
            isinstance(value, (ast.BinOp, ast.Subscript))
            or name_in(getattr(value, "func", None)) == "reversed"
        ):
            hint = "This line works out a new value. Where does that value go?"
            new = expression("list(A)", A=value) if isinstance(value, ast.Call) else value
            for name in ast.walk(value):
                if isinstance(name, ast.Name) and name.id in program.variables_at(node):
                    yield edit_of(node, statements("A = B", A=name, B=new), hint, "keep " + name.id)


def containers(program: Program) -> Iterator[Edit]:
    """Mixes up an item with a list of items, or one kind of container with another."""
    hint = "Python takes this value apart into its items. Do you want its items, or the whole of it as one?"
    for node in program.nodes(ast.AugAssign, ast.BinOp, ast.Call):
        if isinstance(node, ast.Call):
            wholes = node.args if name_in(node.func) in ("set", "list", "deque") else []
        else:
            sides = [node.left, node.right] if isinstance(node, ast.BinOp) else [node.value]
            wholes = sides if isinstance(node.op, ast.Add) else []
        for whole in wholes:
            if program.types_of(name_in(whole)) != {"int"}:
                yield edit_of(whole, expression("[A]", A=whole), hint, "whole " + type(whole).__name__)
    for node in program.nodes(ast.List, ast.Tuple, ast.Dict):
        hint = "Check what kind of container this makes. Is it the kind that the rest of your code expects?"
        if isinstance(node, ast.Dict):
            if not node.keys:
                yield edit_of(node, expression("set()"), hint, "set")
        elif isinstance(node.ctx, ast.Load):
            other = ast.Tuple if isinstance(node, ast.List) else ast.List
            yield edit_of(node, other(elts=node.elts, ctx=node.ctx), hint, f"{other} {len(node.elts)}")
            if len(node.elts) == 1:
                hint = "This makes a list with one item in it. Does that item belong here?"
                yield edit_of(node, node.elts[0], hint, "item")
                yield edit_of(node, altered(node, elts=[]), hint)


def needless_steps(program: Program) -> Iterator[Edit]:
    """Uses a value as it is, where the solution slices it, converts it or looks it up."""
    hint = (
        "This line does something to a value before using it. "
        "Compare the value before and after: which do you need?"
    )
    for node in program.nodes(ast.Subscript, ast.Call, ast.Attribute):
        if isinstance(program.parents[node], ast.Expr) or program.calls_own_function(node):
            continue
        if isinstance(node, ast.Call):
            inner = [node.func.value] if isinstance(node.func, ast.Attribute) else []
            inner += [*node.args, expression("list(A)", A=node.args[0])] if len(node.args) == 1 else []
        elif isinstance(node, ast.Attribute):
            inner = [node.value] if isinstance(node.value, ast.Attribute) else []
        else:
            inner = [node.value if isinstance(node.slice, ast.Slice) else index_of(node)]
        for value in inner:
            yield edit_of(node, value, hint, name_in(getattr(node, "func", None)) + ast.dump(value))


def joined_keys(program: Program) -> Iterator[Edit]:
    hint = "This joins two numbers into one text. Can two different pairs give the same text?"
    for node in program.nodes(ast.JoinedStr, ast.BinOp):
        if isinstance(node, ast.JoinedStr):
            parts = [each.value for each in node.values if isinstance(each, ast.FormattedValue)]
        else:
            calls = [each for each in (node.left, node.right) if isinstance(each, ast.Call)]
            parts = [each for each in calls if name_in(each.func) == "str"]
        if len(parts) == 2:
            yield edit_of(node, expression("str((A, B))", A=parts[0], B=parts[1]), hint, "key")


def missing_arguments(program: Program) -> Iterator[Edit]:
    """A call that starts afresh with an empty container or a default, where it should hand on its own."""
    for node in program.nodes(ast.Call):
        if not program.calls_own_function(node):
            continue
        signature = program.functions[name_in(node.func)].args
        for name in [each.arg for each in signature.args[::-1][: len(signature.defaults)]]:
            if name in program.variables_at(node):
                hint = f"Which `{name}` does this call get: the one that is in use here, or another?"
                keywords = [*node.keywords, ast.keyword(arg=name, value=expression(name))]
                yield edit_of(node, altered(node, keywords=keywords), hint, name)
        hint = "This call is given a new, empty container. What does it then know of the search so far?"
        for argument in node.args:
            is_empty = ast.dump(argument) in [ast.dump(expression(code)) for code in ("[]", "{}", "set()")]
            for name in program.variables_at(node, "list", "set", "dict") if is_empty else []:
                yield edit_of(argument, expression(name), hint, "empty " + name)


# ------------------------------------------------------------------------------------------------------------
# From wayout's grader (conditions.py):
# Edits to the conditions that a solution tests.
# ------------------------------------------------------------------------------------------------------------

import ast
from typing import Iterator, List, Optional, Tuple


# The ways to ask whether a search has found something.
FOUND_TESTS = ("bool(A)", "A is not None", "A is not False", "A != []")
SEEN_HINT = "Could the search come to the same cell twice here? What would stop it from going on from there?"


def conditions_in(program: Program) -> List[ast.expr]:
    tests = [node.test for node in program.nodes(ast.If, ast.While, ast.IfExp)]
    for node in program.nodes(ast.ListComp, ast.SetComp, ast.GeneratorExp):
        tests += [test for loop in node.generators for test in loop.ifs]
    return tests + [value for node in program.nodes(ast.BoolOp) for value in node.values]


def without_not(node: ast.expr) -> Optional[ast.expr]:
    return node.operand if isinstance(node, ast.UnaryOp) and isinstance(node.op, ast.Not) else None


def negations(program: Program) -> Iterator[Edit]:
    hint = "Read this condition aloud. Is it true just when you want it to be?"
    answers = [node.value for node in program.nodes(ast.Return) if node.value]
    for node in conditions_in(program) + answers:
        # A comparison has operators of its own to change.
        if not isinstance(node, ast.Compare):
            other = without_not(node) or expression("not A", A=node)
            yield edit_of(node, other, hint, "negate " + type(node).__name__)
    for node in program.nodes(ast.BoolOp):
        if any(isinstance(value, ast.BoolOp) for value in node.values) and isinstance(node.op, ast.Or):
            first, last = node.values[0], node.values[-1]
            hint = "`and` is worked out before `or`. Which parts of this condition belong together?"
            if isinstance(first, ast.BoolOp):
                inner = altered(node, values=[first.values[-1], *node.values[1:]])
                yield edit_of(node, altered(first, values=[*first.values[:-1], inner]), hint, "brackets")
            if isinstance(last, ast.BoolOp):
                inner = altered(node, values=[*node.values[:-1], last.values[0]])
                yield edit_of(node, altered(last, values=[inner, *last.values[1:]]), hint, "brackets")


def is_blank(node: ast.expr) -> bool:
    value = constant_in(node)
    return value is None or isinstance(value, bool) or (isinstance(node, ast.List) and not node.elts)


def subject_of(node: ast.expr) -> Tuple[ast.expr, bool]:
    """The value that a condition asks about, and whether the condition holds if that is something."""
    if isinstance(node, ast.Compare) and len(node.ops) == 1 and is_blank(node.comparators[0]):
        is_unequal = isinstance(node.ops[0], (ast.NotEq, ast.IsNot))
        return node.left, is_unequal != (constant_in(node.comparators[0]) is True)
    if isinstance(node, ast.Call) and name_in(node.func) == "bool" and node.args:
        return node.args[0], True
    inner = without_not(node)
    return (inner, False) if inner else (node, True)


def found_tests(program: Program) -> Iterator[Edit]:
    hint = (
        "This line tells something from nothing. Which values can come here, such as None, False, 0 or an "
        "empty list, and how does it treat each?"
    )
    answers = [node.value for node in program.nodes(ast.Return, ast.Assign) if node.value]
    for node in conditions_in(program) + [node for node in answers if subject_of(node)[0] is not node]:
        subject, is_positive = subject_of(node)
        # Asking whether a boolean is None would only switch the condition off.
        is_boolean = program.types_of(name_in(getattr(subject, "func", subject))) - {"function"} == {"bool"}
        if isinstance(subject, (ast.Name, ast.Call, ast.Subscript, ast.Attribute)):
            for code in FOUND_TESTS[:1] if is_boolean else FOUND_TESTS:
                new = expression(code if is_positive else f"not ({code})", A=subject)
                yield edit_of(node, new, hint, code + type(subject).__name__)


def needless_conditions(program: Program) -> Iterator[Edit]:
    hint = "One part of this condition gets in the way. What is each part for, and does it always hold?"
    for node in program.nodes(ast.BoolOp):
        for value in node.values:
            rest = [other for other in node.values if other is not value]
            new = altered(node, values=rest) if len(rest) > 1 else rest[0]
            yield Edit(value, hint, {node: [new]}, type(value).__name__)
    hint = (
        "This condition holds back something that has to happen. When is it false, and what is missed then?"
    )
    for node in program.nodes(ast.If):
        yield edit_of(node.test, expression("True"), hint, ast.dump(node.test))


def missing_checks(program: Program) -> Iterator[Edit]:
    """Adds a check that the solution makes elsewhere, or keeps a record for and never makes."""
    tests = [node for node in program.nodes(ast.Compare) if isinstance(node.ops[0], (ast.In, ast.NotIn))]
    records = distinct(name_in(test.comparators[0]) for test in tests)
    for node in program.steps():
        mark = method_call(node, "add", "append")
        if mark and len(mark.args) == 1 and name_in(mark.owner) not in records:
            for leave in ("continue", "return False", "return None"):
                guard = statements(f"if A in B: {leave}", A=mark.args[0], B=mark.owner)
                yield edit_of(node, [*guard, node], SEEN_HINT, leave)
    for node in program.nodes(ast.If):
        inside = [each for statement in node.body for each in ast.walk(statement)]
        pairs = [each.elts[:2] for each in inside if isinstance(each, ast.Tuple) and len(each.elts) > 1]
        for record in program.variables_at(node, "set", "list", "dict") if pairs else []:
            if record in records or "set" in program.types_of(record):
                test = expression(f"A and (B, C) not in {record}", A=node.test, B=pairs[0][0], C=pairs[0][1])
                yield edit_of(node.test, test, SEEN_HINT, record)
    hint = "Compare this condition with the others like it. What do they check that this one does not?"
    for node in program.nodes(ast.If):
        others = [each for each in program.block_of(node) if isinstance(each, ast.If) and each is not node]
        reads = [each for other in others for each in ast.walk(other.test) if isinstance(each, ast.Attribute)]
        for word in program.words if reads else []:
            if word.isidentifier() and word not in map(name_in, reads):
                test = expression("A and B", A=altered(reads[-1], attr=word), B=node.test)
                yield edit_of(node.test, test, hint)
    parts = {ast.dump(part): part for part in conditions_in(program) if not isinstance(part, ast.BoolOp)}
    for node in program.nodes(ast.If):
        for part in parts.values():
            if (
                program.function_of(part) is program.function_of(node)
                and program.statement_of(part) is not node
            ):
                yield edit_of(node.test, expression("A and B", A=part, B=node.test), hint)


def missing_marks(program: Program) -> Iterator[Edit]:
    for node in program.nodes(ast.If):
        for test in ast.walk(node.test):
            looked_up = without_not(test) if isinstance(test, ast.expr) else None
            marks: List[ast.stmt] = []
            if isinstance(test, ast.Compare) and isinstance(test.ops[0], (ast.In, ast.NotIn)):
                for code in ("B.add(A)", "B.append(A)"):
                    marks += statements(code, A=test.left, B=test.comparators[0])
            elif isinstance(looked_up or test, (ast.Subscript, ast.Attribute)):
                is_whole = test is node.test or isinstance(program.parents[test], ast.BoolOp)
                marks += statements("A = True", A=looked_up or test) if is_whole else []
            hint = "This line asks whether a cell has been seen. Where, and how soon, is each cell recorded?"
            for at, mark in enumerate(marks):
                yield edit_of(node, altered(node, body=[mark, *node.body]), hint, f"inside {at}")
                yield edit_of(node, [node, mark], hint, f"after {at}")


# ------------------------------------------------------------------------------------------------------------
# From wayout's grader (flow.py):
# Edits to which statements run, and in what order.
# ------------------------------------------------------------------------------------------------------------

import ast
from typing import Iterator, List, Sequence


# How many statements one is moved past, at most.
FARTHEST_MOVE = 6


def redefinitions(program: Program) -> Iterator[Edit]:
    for first, last in redefined_in(program.tree):
        if last in program.nodes(ast.FunctionDef):
            hint = (
                f"`{last.name}` is also defined on line {first.lineno}. Which of the two do you mean to keep?"
            )
            yield edit_of(last, [], hint, "twice")


def branches(program: Program) -> Iterator[Edit]:
    for node in program.nodes(ast.If):
        if node.orelse:
            first = node.orelse[0]
            hint = (
                "This runs only if the condition above it was false. Could both be needed in the same turn?"
            )
            yield Edit(first, hint, {node: [altered(node, orelse=[]), *node.orelse]}, "elif")
        following = program.after(node)[:1]
        if following and not node.orelse:
            hint = "This runs even if the `if` above it has just run. Should it?"
            joined: Replacements = {node: [altered(node, orelse=[altered(following[0])])], following[0]: []}
            yield Edit(following[0], hint, joined)
        if not node.orelse:
            hint = "An `if` runs its block at most once. Is once enough here?"
            yield edit_of(node, ast.While(test=node.test, body=node.body, orelse=[]), hint)
    for node in program.nodes(ast.While):
        hint = "A `while` runs its block again and again. Is that what you mean here?"
        yield edit_of(node, ast.If(test=node.test, body=node.body, orelse=[]), hint)


def jumps(program: Program) -> Iterator[Edit]:
    for node in program.nodes(ast.Break, ast.Continue, ast.Return, ast.Pass):
        word = type(node).__name__.lower()
        hint = f"Where does the program go on after this `{word}`, and where should it go on?"
        if any(isinstance(holder, LOOPS) for holder in program.holders(node)):
            for other in ("continue", "break"):
                if other != word:
                    yield edit_of(node, statements(other), hint, word + other)


def moved(group: Sequence[ast.stmt], anchor: ast.stmt, is_after: bool) -> Replacements:
    copies = [altered(statement) for statement in group]
    removals: Replacements = {statement: [] for statement in group}
    return {**removals, anchor: [anchor, *copies] if is_after else [*copies, anchor]}


def ends_of(statement: ast.stmt) -> Iterator[ast.stmt]:
    """The last statement of each block inside it that the next line could be indented to join."""
    for block in blocks_of(statement) if not isinstance(statement, ast.FunctionDef) else []:
        yield block[-1]
        yield from ends_of(block[-1])


def indentation(program: Program) -> Iterator[Edit]:
    for node in program.steps():
        if program.is_elif(node):
            continue
        block, rest, family = program.block_of(node), program.after(node), ast.dump(node)
        groups = [[node], [node, *rest]] if rest else [[node]]
        for level, holder in enumerate(program.holders(node)):
            word = "a loop" if isinstance(holder, LOOPS) else "a branch"
            hint = f"This line is inside {word}. Look at its indentation: when, and how often, should it run?"
            for group in groups:
                yield Edit(node, hint, moved(group, holder, True), f"out {level} {len(group)} {family}")
            if not isinstance(node, JUMPS):
                yield Edit(node, hint, moved([node], holder, False), f"before {level} {family}")
        previous = block[: block.index(node)][-1:]
        for end in ends_of(previous[0]) if previous else []:
            hint = "Look at the indentation of this line. Which block should it be part of?"
            # After a jump it would never run, which is the same as deleting it.
            for group in groups if not isinstance(end, JUMPS) else []:
                yield Edit(node, hint, moved(group, end, True), f"in {len(group)} {family}")
        if rest and isinstance(rest[0], (*LOOPS, ast.If)) and not isinstance(node, JUMPS):
            hint = "This line runs once, before the block below it. When, and how often, should it run?"
            yield Edit(node, hint, moved([node], rest[0].body[0], False))


def sequence(program: Program) -> Iterator[Edit]:
    # Two neighbours can be exchanged by moving either, and the shorter is the one to point at.
    for node in sorted(program.steps(), key=lambda step: bool(blocks_of(step))):
        block = program.block_of(node)
        at = block.index(node)
        earlier: List[ast.stmt] = block[:at][::-1][:FARTHEST_MOVE]
        for anchor in earlier if not isinstance(node, JUMPS) else []:
            hint = "Look at when this line runs. Does anything above it need it to have run already?"
            yield Edit(
                node, hint, moved([node], anchor, False), f"up {at - block.index(anchor)} {type(node)}"
            )
        for anchor in block[at + 1 :][:FARTHEST_MOVE]:
            hint = "Look at when this line runs. Does anything below it have to happen first?"
            if not isinstance(anchor, JUMPS):
                yield Edit(node, hint, moved([node], anchor, True))


def needless_statements(program: Program) -> Iterator[Edit]:
    hint = (
        "What is this line for? Follow what it does on this maze, and what that means for the lines after it."
    )
    for node in program.steps():
        if not isinstance(node, (ast.FunctionDef, *LOOPS)):
            yield edit_of(node, node.orelse if isinstance(node, ast.If) else [], hint, ast.dump(node))


# ------------------------------------------------------------------------------------------------------------
# From wayout's grader (returns.py):
# Edits to what a function returns, and to what its caller does with that.
# ------------------------------------------------------------------------------------------------------------

import ast
from typing import Iterator


BLANKS = ("True", "False", "None", "[]")
PASS_ON = (
    "_wayout_result = A\nif _wayout_result: return _wayout_result",
    "_wayout_result = A\nif _wayout_result is not None: return _wayout_result",
)
# What may be left to do to an answer.
FINISHES = (
    ("A[::-1]", "Look at the order of what this returns. Which end of the route comes first?"),
    ("A[1:]", "Look at the first item of what this returns. Does it belong there?"),
    ("A[:-1]", "Look at the last item of what this returns. Does it belong there?"),
    ("list(A)", "What type of value does this return, and what type does the task ask for?"),
    ("bool(A)", "What type of value does this return, and what type does the task ask for?"),
    ("A is not None", "What type of value does this return, and what type does the task ask for?"),
)


def fixed_values(program: Program) -> Iterator[Edit]:
    for node in program.nodes(ast.expr):
        if is_blank(node) and not isinstance(program.parents[node], (ast.Return, ast.Compare)):
            hint = "Check the value that this line sets. What does the rest of your code take it to mean?"
            for code in BLANKS:
                yield edit_of(node, expression(code), hint, code + ast.dump(node))
    for node in program.nodes(ast.While):
        hint = "When does this loop end, if the search finds nothing?"
        for name in program.variables_at(node, "list", "deque") if constant_in(node.test) is True else []:
            yield edit_of(node.test, expression(name), hint)
    for node in program.nodes(ast.Return):
        hint = "What does the caller get from this `return`, and what should it get in this case?"
        is_fixed = node.value is None or is_blank(node.value) or number_in(node.value) is not None
        is_fixed = is_fixed or isinstance(constant_in(node.value), str)
        others = ["-1", *program.variables_at(node, "list", "bool")] if is_fixed else []
        for code in [*BLANKS, *others] if is_fixed or isinstance(node.value, ast.Name) else []:
            yield edit_of(node, altered(node, value=expression(code)), hint, code + ast.dump(node))


def missing_returns(program: Program) -> Iterator[Edit]:
    for node in program.nodes(ast.Expr):
        call = node.value
        if isinstance(call, ast.Call) and is_print(call):
            hint = "Printing only shows a value on the screen. How does the caller get it?"
            for value in call.args:
                yield edit_of(node, statements("return A", A=value), hint, "print")
        elif isinstance(call, ast.Call) and program.calls_own_function(call):
            hint = f"`{name_in(call.func)}` gives back a result. What happens to that result here?"
            for code in ("return A", *PASS_ON):
                yield edit_of(node, statements(code, A=call), hint, code + name_in(call.func))
        elif not isinstance(call, ast.Call):
            hint = "This line works out a value. How does the caller get it?"
            yield edit_of(node, statements("return A", A=call), hint, "value")
    for function in program.nodes(ast.FunctionDef):
        last = function.body[-1]
        if not isinstance(last, JUMPS):
            inside = [each for each in ast.walk(last) if isinstance(each, ast.stmt)]
            hint = f"`{function.name}` can get past this line and come to its end. What does it return then?"
            for code in [*BLANKS, "-1", *program.variables_at(last, "list", "bool", "int")]:
                yield Edit(max(inside, key=line_number), hint, {last: [last, *statements("return " + code)]})


def early_returns(program: Program) -> Iterator[Edit]:
    hint = "This returns even if the call has found nothing. What about the ways that are still to be tried?"
    for node in program.nodes(ast.Return):
        if node.value and program.calls_own_function(node.value) and program.holders(node):
            for code in PASS_ON:
                yield edit_of(node, statements(code, A=node.value), hint, code)


def unfinished_answers(program: Program) -> Iterator[Edit]:
    results = [node for node in program.nodes(ast.Assign) if program.calls_own_function(node.value)]
    for node in program.nodes(ast.Return):
        value, function = node.value, program.function_of(node)
        if value is None or is_blank(value):
            continue
        own = [name_in(each.targets[0]) for each in results if program.function_of(each) is function]
        is_passed_on = program.calls_own_function(value) or name_in(value) in own
        for code, hint in FINISHES:
            # A route is put in order where it is made, or the same cure would work at every caller too.
            if not (is_passed_on and code.startswith(("A[", "list"))):
                yield edit_of(value, expression(code, A=value), hint, code)


def missing_items(program: Program) -> Iterator[Edit]:
    for node in program.nodes(ast.Name):
        is_handed_on = isinstance(program.parents[node], (ast.Return, ast.Tuple, ast.Call))
        if is_handed_on and isinstance(node.ctx, ast.Load) and "list" in program.types_of(node.id):
            hint = f"Does `{node.id}` hold every step that it should when this line hands it on?"
            for item in [*program.variables_at(node, "str", "tuple"), *map(repr, program.words)]:
                for code in (f"A + [{item}]", f"[{item}] + A"):
                    yield edit_of(node, expression(code, A=node), hint)


# ------------------------------------------------------------------------------------------------------------
# From wayout's grader (sharing.py):
# Edits for values that are shared by mistake: between rows, routes, branches or calls.
# ------------------------------------------------------------------------------------------------------------

import ast
from typing import Iterator, List, Sequence, cast


CONTAINERS = {"list", "set", "dict", "deque"}
DISPLAYS = (ast.List, ast.Set, ast.Dict, ast.ListComp, ast.Call, ast.BinOp)


def shared_rows(program: Program) -> Iterator[Edit]:
    hint = (
        "`*` repeats what is in a list without copying it. "
        "If you change one of these items, which others change?"
    )
    for node in program.nodes(ast.BinOp):
        for items, count in ((node.left, node.right), (node.right, node.left)):
            if isinstance(node.op, ast.Mult) and isinstance(items, ast.List) and len(items.elts) == 1:
                yield edit_of(
                    node, expression("[A for _ in range(B)]", A=items.elts[0], B=count), hint, "rows"
                )


def copies(program: Program) -> Iterator[Edit]:
    for node in program.nodes(ast.Name, ast.Attribute, ast.Subscript):
        parent, name = program.parents[node], name_in(node)
        is_handed_on = isinstance(parent, (ast.Assign, ast.Tuple)) or node in getattr(parent, "args", [])
        may_be_container = not isinstance(node, ast.Name) or program.types_of(name) & CONTAINERS
        if is_handed_on and may_be_container and isinstance(node.ctx, ast.Load):
            what = f"`{name}`" if name else "a value"
            hint = f"This hands on {what} itself, not a copy. Who else sees it when it is changed later?"
            yield edit_of(node, expression("A.copy()", A=node), hint, name + type(parent).__name__)


def changed_by(statement: ast.stmt) -> Sequence[ast.expr]:
    """The variables that it gives a new value that is made from their old one."""
    call = method_call(statement, "append", "add", "insert", "extend")
    if call:
        return [call.owner]
    if isinstance(statement, ast.AugAssign):
        return [statement.target]
    if not isinstance(statement, ast.Assign):
        return []
    read = [each.id for each in ast.walk(statement.value) if isinstance(each, ast.Name)]
    return [each for each in ast.walk(statement.targets[0]) if isinstance(each, ast.Name) and each.id in read]


def missing_undos(program: Program) -> Iterator[Edit]:
    steps = program.steps()
    for node in steps:
        call = method_call(node, "append")
        if not call:
            continue
        name, undo = name_in(call.owner), statements("del A[-1:]", A=call.owner)
        hint = f"This line adds to `{name}`. What becomes of that item if this way turns out to lead nowhere?"
        for level, start in enumerate([node, *program.holders(node)]):
            ends = [each for each in [start, *program.after(start)] if not isinstance(each, JUMPS)]
            for back, end in enumerate(reversed(ends)):
                if end is not node:
                    yield Edit(node, hint, {end: [end, *undo]}, f"{name} {level} {back}")
        hint = f"The search goes back a step here. Does `{name}` go back with it?"
        for other in steps:
            if method_call(getattr(other, "value", other), "pop") and program.function_of(
                other
            ) is program.function_of(node):
                yield edit_of(other, [other, *undo], hint)
    for node in steps:
        names, rest = distinct(map(name_in, changed_by(node))), program.after(node)
        if rest and names and program.holders(node) and set(names) <= set(program.variables_at(node)):
            own = ", ".join(
                f"{name}.copy()" if program.types_of(name) & CONTAINERS else name for name in names
            )
            listed, saved = ", ".join(names), f"_wayout_saved_{node.lineno}"
            keep = statements(f"{saved} = {listed}\n{listed} = {own}")
            hint = (
                f"This changes `{names[0]}` for one way on. "
                f"What does `{names[0]}` hold when the next way is tried?"
            )
            family = own if isinstance(node, ast.Expr) else type(node).__name__
            restore = statements(f"{listed} = {saved}")
            yield Edit(node, hint, {node: [*keep, node], rest[-1]: [rest[-1], *restore]}, family)


def renewals(program: Program, at: ast.AST, reset: List[ast.stmt], hint: str) -> Iterator[Edit]:
    """Resets something whenever the grader calls, or else whenever a recursion begins."""
    entries = [node for node in program.nodes(ast.FunctionDef) if node.name in program.seen.entries]
    calls = [node for node in program.nodes(ast.Call) if program.calls_own_function(node)]
    inner = [call for call in calls if program.functions[name_in(call.func)] is program.function_of(call)]
    recursive = {name_in(call.func) for call in inner}
    outer = [call for call in calls if name_in(call.func) in recursive and call not in inner]
    for family, anchors in (
        ("call", [function.body[0] for function in entries]),
        ("recursion", [program.statement_of(call) for call in outer]),
    ):
        yield Edit(at, hint, {anchor: [*reset, anchor] for anchor in anchors}, family)


def shared_defaults(program: Program) -> Iterator[Edit]:
    for function in program.nodes(ast.FunctionDef):
        defaults, owner = function.args.defaults, program.parents[function]
        shared = [each for each in defaults if isinstance(each, DISPLAYS)]
        if shared:
            name = f"{owner.name}.{function.name}" if isinstance(owner, ast.ClassDef) else function.name
            reset = statements(f"{name}.__defaults__ = A", A=ast.Tuple(elts=defaults, ctx=ast.Load()))
            hint = (
                "A default value is made only once, when the function is defined. "
                "What is in it at the next call?"
            )
            yield from renewals(program, shared[0], reset, hint)


def shared_globals(program: Program) -> Iterator[Edit]:
    for node in program.nodes(ast.Assign, ast.AnnAssign):
        target = node.targets[0] if isinstance(node, ast.Assign) else node.target
        if node.value and isinstance(target, ast.Name) and not program.function_of(node):
            owner = program.parents[node]
            place = (
                f"{owner.name}.{target.id}"
                if isinstance(owner, ast.ClassDef)
                else f"globals()[{target.id!r}]"
            )
            hint = (
                "This line runs only once, when the file is loaded. "
                f"What is in `{target.id}` when the next search begins?"
            )
            yield from renewals(program, node, statements(place + " = A", A=node.value), hint)


def scopes(program: Program) -> Iterator[Edit]:
    """A variable that is one function's own, where it was meant to be another's."""
    for function in program.nodes(ast.FunctionDef):
        own = program.variables.get(function, [])
        names = [node for node in program.nodes(ast.Name) if program.function_of(node) is function]
        for node in names:
            if isinstance(node.ctx, ast.Store) and node.id in program.variables_at(function):
                word = "global" if node.id in program.globals else "nonlocal"
                hint = (
                    f"Setting `{node.id}` here makes a variable of this function's own. "
                    "Is that the one you mean?"
                )
                declared = altered(function, body=[*statements(f"{word} {node.id}"), *function.body])
                yield Edit(node, hint, {function: [declared]}, word)
        calls = [node for node in program.nodes(ast.Call) if name_in(node.func) == function.name]
        callers = [program.function_of(call) for call in calls]
        theirs = {name for caller in callers if caller for name in program.variables.get(caller, [])}
        for name in distinct(node.id for node in names if node.id in theirs and node.id not in own):
            keyword = ast.keyword(arg=name, value=expression(name))
            replacements: Replacements = {
                call: [altered(call, keywords=[*call.keywords, keyword])] for call in calls
            }
            extra = cast(ast.FunctionDef, statements(f"def f(*, {name}): pass")[0]).args
            signature = altered(function.args, kwonlyargs=extra.kwonlyargs, kw_defaults=extra.kw_defaults)
            hint = (
                f"`{function.name}` has no `{name}` of its own. "
                f"Which `{name}` does it get, and which do you mean?"
            )
            first = next(node for node in names if node.id == name)
            yield Edit(first, hint, {**replacements, function.args: [signature]}, name)


def equal_objects(program: Program) -> Iterator[Edit]:
    """Objects of a class that compares by value, as a dataclass does, cannot be told apart."""
    for node in program.nodes(ast.ClassDef):
        code = "\n".join(f"{node.name}.{method} = object.{method}" for method in ("__eq__", "__hash__"))
        lookups = [
            each for each in program.nodes(ast.Compare) if isinstance(each.ops[0], (ast.In, ast.NotIn))
        ]
        lookups = [each for each in lookups if node.name in program.types_of(name_in(each.left))]
        if lookups:
            hint = f"`in` compares with `==`. When do two different {node.name} objects count as equal?"
            yield Edit(lookups[0], hint, {node: [node, *statements(code)]})


# ------------------------------------------------------------------------------------------------------------
# From wayout's grader (terms.py):
# Edits to a single term: an operator, a name, a number or a string.
# ------------------------------------------------------------------------------------------------------------

import ast
import builtins
import difflib
import itertools
from typing import Dict, Iterator, List, Sequence, Tuple, cast


COMPARISONS: Dict[type, Tuple[str, Sequence[type]]] = {
    ast.Lt: ("<", (ast.LtE, ast.Gt, ast.GtE)),
    ast.LtE: ("<=", (ast.Lt, ast.GtE, ast.Gt)),
    ast.Gt: (">", (ast.GtE, ast.Lt, ast.LtE)),
    ast.GtE: (">=", (ast.Gt, ast.LtE, ast.Lt)),
    ast.Eq: ("==", (ast.NotEq, ast.Is, ast.In)),
    ast.NotEq: ("!=", (ast.Eq, ast.IsNot, ast.NotIn)),
    ast.Is: ("is", (ast.Eq, ast.IsNot)),
    ast.IsNot: ("is not", (ast.NotEq, ast.Is)),
    ast.In: ("in", (ast.NotIn,)),
    ast.NotIn: ("not in", (ast.In,)),
}
ARITHMETIC: Dict[type, Tuple[str, Sequence[type]]] = {
    ast.Add: ("+", (ast.Sub,)),
    ast.Sub: ("-", (ast.Add,)),
    ast.Mult: ("*", (ast.Add,)),
    ast.Div: ("/", (ast.FloorDiv,)),
    ast.FloorDiv: ("//", (ast.Mod,)),
    ast.Mod: ("%", (ast.FloorDiv,)),
}
# A number above this is more likely a limit or a size than a step or an index.
LARGEST_SMALL_NUMBER = 4
LONGEST_WORD = 12


def comparisons(program: Program) -> Iterator[Edit]:
    for node in program.nodes(ast.Compare):
        for at, op in enumerate(node.ops):
            sign, others = COMPARISONS[type(op)]
            for other in others:
                hint = f"Check the `{sign}` here. When should this be true, and when is it true now?"
                if {type(op), other} in ({ast.Lt, ast.LtE}, {ast.Gt, ast.GtE}):
                    hint = f"Check the `{sign}` here. What should happen when its two sides are equal?"
                if {type(op), other} in ({ast.Is, ast.Eq}, {ast.IsNot, ast.NotEq}):
                    hint = f"Check the `{sign}` here. Do you mean equal values, or the very same object?"
                ops = [*node.ops[:at], other(), *node.ops[at + 1 :]]
                yield edit_of(node, altered(node, ops=ops), hint, f"{sign} {other}")
    for node in program.nodes(ast.BoolOp):
        word, other = ("and", ast.Or()) if isinstance(node.op, ast.And) else ("or", ast.And())
        hint = f"Check the `{word}` here. Must all of the parts be true, or is one enough?"
        yield edit_of(node, altered(node, op=other), hint, word)
        for at in range(len(node.values) - 1 if len(node.values) > 2 else 0):
            pair = altered(node, op=other, values=node.values[at : at + 2])
            values = [*node.values[:at], pair, *node.values[at + 2 :]]
            yield Edit(node.values[at], hint, {node: [altered(node, values=values)]})


def arithmetic(program: Program) -> Iterator[Edit]:
    for node in program.nodes(ast.BinOp, ast.AugAssign):
        sign, others = ARITHMETIC.get(type(node.op), ("", ()))
        left = node.left if isinstance(node, ast.BinOp) else node.target
        hint = f"Check the `{sign}` here. What value should come out, and what comes out now?"
        for other in others:
            family = ast.dump(left) if other in (ast.Add, ast.Sub) else sign
            yield edit_of(node, altered(node, op=other()), hint, family)


def assignments(program: Program) -> Iterator[Edit]:
    hint = "Should this line replace the old value, or add to it? What has been found before it runs?"
    for node in program.nodes(ast.AugAssign):
        yield edit_of(node, statements("A = B", A=node.target, B=node.value), hint, "replace")
    for node in program.nodes(ast.Assign):
        target = node.targets[0]
        for code in ("A += B", "A |= B", "A = A or B") if name_in(target) and program.holders(node) else ():
            yield edit_of(node, statements(code, A=target, B=node.value), hint, code + name_in(target))


def limits(program: Program) -> Iterator[Edit]:
    for node in program.nodes(ast.expr):
        number = number_in(node)
        if number and LARGEST_SMALL_NUMBER < number < 100_000:
            hint = f"The {number} here sets a limit. Is it enough for every maze? Do you need a limit at all?"
            yield edit_of(node, expression(str(max(30 * number, 3000))), hint, str(number))


def small_numbers(program: Program) -> Iterator[Edit]:
    for node in program.nodes(ast.expr):
        number, parent = number_in(node), program.parents[node]
        if number is None or number_in(parent) is not None:
            continue
        hint = f"Check the {number} here. Try the line by hand on this maze: is that the number you need?"
        for other in distinct([number + 1, number - 1, -number, 0, 1]):
            if other != number:
                yield edit_of(node, expression(str(other)), hint, f"{number} {other} {type(parent)}")


def strings(program: Program) -> Iterator[Edit]:
    texts = {node: constant_in(node) for node in program.nodes(ast.expr)}
    words = {node: text for node, text in texts.items() if isinstance(text, str) and len(text) < LONGEST_WORD}
    for node, word in words.items():
        for meant in program.words:
            spellings = (word.strip().lower(), meant.lower())
            if meant != word and min(spellings) and max(spellings).startswith(min(spellings)):
                hint = f"Look at how {word!r} is written. How exactly does the task spell it?"
                yield edit_of(node, expression(repr(meant)), hint, "spelling")
    for node, word in words.items():
        hint = f"Check the {word!r} here. Does it go with the rest of the line?"
        near = [
            other for each, other in words.items() if program.function_of(each) is program.function_of(node)
        ]
        for other in distinct([*program.words, *near]):
            if other != word:
                yield edit_of(node, expression(repr(other)), hint, f"{word} {other}")
    for node in program.nodes(ast.List, ast.Tuple):
        listed = [words.get(each) for each in node.elts]
        for word in program.words if len(listed) > 1 and set(listed) < set(program.words) else []:
            longer = altered(node, elts=[*node.elts, expression(repr(word))])
            yield edit_of(node, longer, "Count the items here. Is everything there?")
    for (first, one), (second, other) in itertools.combinations(words.items(), 2):
        if one != other and program.function_of(first) is program.function_of(second):
            hint = f"Compare the {one!r} here with the {other!r} that comes after it. Is each in its place?"
            yield Edit(first, hint, {first: [altered(second)], second: [altered(first)]})


def variables(program: Program) -> Iterator[Edit]:
    known = [*program.functions, *(node.name for node in program.nodes(ast.ClassDef)), *dir(builtins)]
    failed = [node for node in program.nodes(ast.Name) if line_number(node) in program.seen.error_lines]
    unset = distinct(node.id for node in failed if node.id not in program.variables_at(node))
    for node in program.nodes(ast.Name):
        parent, in_scope = program.parents[node], program.variables_at(node)
        others = in_scope
        if node.id not in in_scope:
            is_misspelt = line_number(node) in program.seen.error_lines and node.id not in known
            others = in_scope + difflib.get_close_matches(node.id, known) if is_misspelt else []
        elif line_number(node) not in program.seen.error_lines:
            others = program.variables_at(node, *program.types_of(node.id))
        if isinstance(node.ctx, ast.Store):
            others = others + [name for name in unset if name not in known]
        # A name twice over, as in (row, row), is far more often the mistake than its cure.
        siblings = [each.id for each in ast.iter_child_nodes(parent) if isinstance(each, ast.Name)]
        hint = f"Check the `{node.id}` here. What does it hold at this point, and is that what you need?"
        for other in others:
            if other not in siblings:
                is_repeat = isinstance(parent, ast.expr)
                family = f"{node.id} {other} {ast.dump(parent) if is_repeat else type(parent)}"
                yield edit_of(node, altered(node, id=other), hint, family)


def pairs(program: Program) -> Iterator[Edit]:
    """One cell's row and column in place of another's."""
    found: List[Sequence[ast.expr]] = []
    for node in program.nodes(ast.Tuple, ast.Call, ast.Subscript):
        if isinstance(node, ast.Subscript):
            items = [index_of(node.value), index_of(node)] if isinstance(node.value, ast.Subscript) else []
        else:
            items = node.elts if isinstance(node, ast.Tuple) else node.args
        found += [
            pair
            for pair in zip(items, items[1:])
            if all("int" in program.types_of(name_in(each)) for each in pair)
        ]
    for first, second in found:
        hint = (
            f"Which cell do `{name_in(first)}` and `{name_in(second)}` stand for here? Is it the right one?"
        )
        others = [pair for pair in found if program.function_of(pair[0]) is program.function_of(first)]
        for one, other in {(name_in(a), name_in(b)): (a, b) for a, b in others}.values():
            if isinstance(getattr(first, "ctx", None), ast.Load) and name_in(one) != name_in(first):
                yield Edit(first, hint, {first: [expression("A", A=one)], second: [expression("A", A=other)]})


def attributes(program: Program) -> Iterator[Edit]:
    everywhere = [node for node in ast.walk(program.tree) if isinstance(node, ast.Attribute)]
    called = {node.func for node in ast.walk(program.tree) if isinstance(node, ast.Call)}
    fields = [node.attr for node in everywhere if node not in called]
    fields += [word for word in program.words if word.isidentifier()]
    classes = program.nodes(ast.ClassDef)
    fields += [
        name_in(each.target) for own in classes for each in own.body if isinstance(each, ast.AnnAssign)
    ]
    methods = [name for name, node in program.functions.items() if program.parents[node] in classes]
    for node in program.nodes(ast.Attribute):
        hint = f"Check the `.{node.attr}` here. Is it the one that the rest of this step is about?"
        is_own_method = node.attr in methods or line_number(node) in program.seen.error_lines
        for other in distinct(fields if node not in called else methods if is_own_method else []):
            if other != node.attr and not other.startswith("__"):
                yield edit_of(node, altered(node, attr=other), hint, f"{node.attr} {other}")


def orders(program: Program) -> Iterator[Edit]:
    """Exchanges two items, arguments, operands or indexes."""
    hint = (
        "Check the order of the values here. Is it the same as where they are made, and where they are used?"
    )
    for node in program.nodes(ast.Tuple, ast.List, ast.Call, ast.Dict, ast.BinOp):
        if isinstance(node, ast.BinOp):
            hint_of_sides = "Check the order of the two sides here. Which of them should come first?"
            if number_in(node.right) is None:
                yield edit_of(node, altered(node, left=node.right, right=node.left), hint_of_sides, "sides")
            continue
        field = "args" if isinstance(node, ast.Call) else "values" if isinstance(node, ast.Dict) else "elts"
        items = cast(List[ast.expr], getattr(node, field))
        for one, other in itertools.combinations(range(len(items) if len(items) <= 8 else 0), 2):
            if ast.dump(items[one]) != ast.dump(items[other]):
                swapped = list(items)
                swapped[one], swapped[other] = items[other], items[one]
                family = f"{name_in(getattr(node, 'func', None))} {len(items)} {one} {other}"
                yield Edit(items[one], hint, {node: [altered(node, **{field: swapped})]}, family)
    for node in program.nodes(ast.Subscript):
        inner = node.value
        if isinstance(inner, ast.Subscript):
            swapped = altered(node, value=altered(inner, slice=node.slice), slice=inner.slice)
            hint = "Check the two indexes here. Which one picks the row, and which the column?"
            yield edit_of(node, swapped, hint, ast.dump(inner.value))


def sizes(program: Program) -> Iterator[Edit]:
    """The length of a grid in place of that of its rows, and the other way round."""
    hint = "Check the `len` here. Does it count the rows or the columns, and which do you need?"
    edits: List[Edit] = []
    for node in program.nodes(ast.Call):
        if name_in(node.func) == "len" and len(node.args) == 1:
            grid = node.args[0]
            other = grid.value if isinstance(grid, ast.Subscript) else expression("A[0]", A=grid)
            edits.append(edit_of(node, altered(node, args=[other]), hint, ast.dump(grid)))
    yield from edits
    for first, second in zip(edits, edits[1:]):
        if first.family != second.family:
            yield Edit(first.at, hint, {**first.replacements, **second.replacements})


def offsets(program: Program) -> Iterator[Edit]:
    hint = "A number here is out by one. Try the line by hand on this maze: what should it come to?"
    for node in program.nodes(ast.Name, ast.Call, ast.Subscript):
        is_number = "int" in program.types_of(name_in(node)) or name_in(getattr(node, "func", None)) == "len"
        is_answer = isinstance(program.parents[node], ast.Return)
        is_offset = isinstance(program.parents[node], ast.BinOp)
        if (
            (is_number or is_answer)
            and not is_offset
            and not isinstance(getattr(node, "ctx", None), ast.Store)
        ):
            for code in ("A + 1", "A - 1"):
                yield edit_of(node, expression(code, A=node), hint, code + str(type(program.parents[node])))


# ------------------------------------------------------------------------------------------------------------
# From wayout's grader (catalogue.py):
# Every kind of edit, in the order in which they are tried.
# ------------------------------------------------------------------------------------------------------------

from typing import Callable, Dict, Iterator, List, Sequence, Tuple


Kind = Callable[[Program], Iterator[Edit]]
# One edit, or the same edit in several places.
Change = Tuple[Edit, ...]

# A round is tried only if no earlier one has a repair, since added code can make up for a mistake elsewhere.
# Where several edits repair one line, the first gives the hint.
ROUNDS: Sequence[Sequence[Kind]] = (
    # Python's own traps, which are mistakes wherever they matter.
    (redefinitions, shared_rows, shared_defaults, changes_in_place, limits, joined_keys),
    # Something is written wrongly, or stands in the wrong place.
    (
        *(methods, sizes, arithmetic, comparisons, branches, missing_returns, early_returns, indentation),
        *(strings, attributes, orders, small_numbers, variables, fixed_values, negations, found_tests),
        *(pairs, assignments, containers, missing_arguments, jumps, scopes, sequence),
    ),
    # Something is missing, or should not be there.
    (
        *(copies, missing_undos, shared_globals, equal_objects, unfinished_answers, offsets, missing_items),
        *(needless_steps, needless_conditions, needless_statements, missing_checks, missing_marks),
    ),
)
# These can make a line run that did not. Any other edit matters only on lines that the failing calls ran.
KINDS_FOR_ANY_LINE = (
    branches,
    missing_returns,
    indentation,
    sequence,
    scopes,
    missing_undos,
    shared_defaults,
)


def changes_of(program: Program, kinds: Sequence[Kind]) -> Iterator[Change]:
    """Each edit alone, and then each family within a statement, a function and the whole file."""
    families: List[Change] = []
    for kind in kinds:
        edits = [edit._replace(kind=kind.__name__) for edit in kind(program)]
        for change in [*((edit,) for edit in edits), *families_of(program, edits)]:
            nodes = [node for edit in change for node in (edit.at, *edit.replacements)]
            if kind not in KINDS_FOR_ANY_LINE and not program.have_run(nodes):
                continue
            if len(change) > 1:
                families.append(change)
            else:
                yield change
    yield from families


def families_of(program: Program, edits: Sequence[Edit]) -> List[Change]:
    members: Dict[object, List[int]] = {}
    for at, edit in enumerate(edits):
        for scope in distinct([program.statement_of(edit.at), program.function_of(edit.at), None]):
            members.setdefault((edit.family, scope), []).append(at)
    groups = distinct(tuple(group) for group in members.values() if len(group) > 1 and edits[group[0]].family)
    return [tuple(edits[at] for at in group) for group in groups]


# ------------------------------------------------------------------------------------------------------------
# From wayout's grader (metering.py):
# Compiles edited code so that it counts its own work, and stops when it has done too much.
#
# Unlike a clock, a count is the same on every run and on every computer, and needs no signal or thread.
# ------------------------------------------------------------------------------------------------------------

import ast
import builtins
import itertools
import operator
from types import CodeType
from typing import Dict, List, Sequence, Set, Sized, cast


# A value that doubles at each turn would fill the memory long before the turns ran out.
LARGEST_OPERAND = 20_000


class Meter:
    """Each turn of a loop, and each call, takes a tick. When none is left, they all raise an error."""

    def __init__(self) -> None:
        builtins.__dict__["_wayout_operand"] = self._operand
        self.allow(0)

    def allow(self, ticks: int) -> None:
        self._allowed, self._ticks = ticks, itertools.repeat(True, ticks)
        builtins.__dict__["_wayout_tick"] = self._ticks.__next__

    def used(self) -> int:
        return self._allowed - operator.length_hint(self._ticks)

    def is_spent(self) -> bool:
        return self.used() == self._allowed

    def _operand(self, value: object) -> object:
        is_long = type(value) in (list, str, tuple) and len(cast(Sized, value)) > LARGEST_OPERAND
        if is_long or (type(value) is int and value.bit_length() > LARGEST_OPERAND):
            self.allow(0)
            raise StopIteration
        return value


def metered(node: ast.AST) -> ast.AST:
    def operand(value: ast.expr) -> ast.expr:
        is_fixed = number_in(value) is not None or isinstance(value, ast.List)
        return value if is_fixed else expression("_wayout_operand(A)", A=value)

    if isinstance(node, (ast.For, ast.While, ast.FunctionDef)):
        # On the block's first line, so that a tracer sees no more lines than before.
        tick = ast.copy_location(statements("_wayout_tick()")[0], node.body[0])
        return altered(node, body=[tick, *node.body])
    if isinstance(node, ast.comprehension):
        return altered(node, ifs=[expression("_wayout_tick()"), *node.ifs])
    if isinstance(node, ast.Lambda):
        return altered(node, body=expression("_wayout_tick() and A", A=node.body))
    if isinstance(node, ast.BinOp) and isinstance(node.op, (ast.Add, ast.Mult)):
        return altered(node, right=operand(node.right))
    if isinstance(node, ast.AugAssign):
        return altered(node, value=operand(node.value))
    if isinstance(node, ast.Call) and method_call(node, "extend"):
        return altered(node, args=[operand(value) for value in node.args])
    return node


class Compiler:
    """Only what an edit touches is built and compiled again."""

    def __init__(self, tree: ast.Module, path: str) -> None:
        self._tree, self._path = tree, path
        self._parents = {child: node for node in ast.walk(tree) for child in ast.iter_child_nodes(node)}
        self._unedited: Dict[ast.AST, ast.AST] = {}
        self._replacements: Dict[ast.AST, Sequence[ast.AST]] = {}
        self._touched: Set[ast.AST] = set()
        self._codes = {statement: self._compile(statement) for statement in tree.body}
        self._sizes = {statement: len(list(ast.walk(statement))) for statement in tree.body}
        # How many nodes have been compiled for edits.
        self.work = 0

    def codes_for(self, edits: Sequence[Edit]) -> List[CodeType]:
        """The code of each statement at the top level."""
        self._replacements, self._touched = {}, set()
        for edit in edits:
            for node, new in edit.replacements.items():
                # If two edits keep a node and add to it, both additions stay.
                earlier = self._replacements.get(node, [node])
                self._replacements[node] = [x for each in earlier for x in (new if each is node else [each])]
                while node is not self._tree:
                    self._touched.add(node)
                    node = self._parents[node]
        self.work += sum(size for statement, size in self._sizes.items() if statement in self._touched)
        return [self._compile(each) if each in self._touched else code for each, code in self._codes.items()]

    def _compile(self, statement: ast.stmt) -> CodeType:
        return compiled(altered(self._tree, body=self._built(statement, statement)), self._path)

    def _built(self, node: ast.AST, place: ast.AST) -> List[ast.AST]:
        """What stands for a node, edited and metered. A new node is given the line of `place`."""
        if node in self._replacements:
            place = node if hasattr(node, "lineno") else place
            return [each for new in self._replacements.pop(node) for each in self._built(new, place)]
        if not node._fields and not node._attributes:
            return [node]
        if node in self._unedited and node not in self._touched:
            return [self._unedited[node]]
        copy = altered(metered(node))
        if hasattr(copy, "lineno"):
            place = copy
        else:
            ast.copy_location(copy, place)
        for field, value in ast.iter_fields(copy):
            if isinstance(value, ast.AST):
                setattr(copy, field, self._built(value, place)[0])
            elif isinstance(value, list):
                items = [
                    x
                    for each in value
                    for x in (self._built(each, place) if isinstance(each, ast.AST) else [each])
                ]
                setattr(copy, field, items or (self._built(ast.Pass(), place) if field == "body" else []))
        if node in self._parents and node not in self._touched:
            self._unedited[node] = copy
        return [copy]


# ------------------------------------------------------------------------------------------------------------
# From wayout's grader (trials.py):
# Runs edited programs on mazes, and keeps count of the work that it takes.
# ------------------------------------------------------------------------------------------------------------

import sys
from typing import Dict, Optional, Sequence, Tuple


# All work is counted in ticks of the meter, each of which takes about a microsecond.
MOST_WORK = 3_000_000
WORK_TO_LOAD, WORK_TO_COMPILE_A_NODE, WORK_TO_CALL = 400, 2, 30
TICKS_TO_LOAD, MOST_TICKS_FOR_A_CALL = 20_000, 200_000


class OutOfWork(Exception):
    """The search has done as much as it may."""


def usual_ticks(call: Message) -> int:
    """Enough for a search that looks at every cell again at each step."""
    cells = cell_count(str(call["maze"]))
    if call.get("isLarge"):
        return 30 * cells
    return min(200 + 40 * cells + 4 * cells**2, max(MOST_TICKS_FOR_A_CALL, 50 * cells))


def refuse_to_wait(_condition: object, _timeout: object = None) -> bool:
    """An edit can leave a solution waiting on an empty queue.Queue, which would take no ticks."""
    raise StopIteration


class Trials:
    def __init__(self, guest: Guest, file: LoadedFile) -> None:
        self._guest, self.file = guest, file
        self._meter = Meter()
        self._compiler = Compiler(file.tree, guest.path)
        self._work = 0
        # How many times the usual ticks each function gets. That is more if it is slow even unedited.
        self.leeway: Dict[object, float] = {}
        # What the last call raised, and the ticks that it took if it came to an end.
        self.error: Optional[BaseException] = None
        self.ticks = 0

    def load(self, edits: Sequence[Edit]) -> bool:
        """Starts the solution afresh with these edits. Returns whether it still loads."""
        self._spend(WORK_TO_LOAD)
        self._meter.allow(TICKS_TO_LOAD)
        try:
            self.file.run(self._compiler.codes_for(edits))
        except TimeUp:
            raise
        except BaseException:
            return False
        finally:
            self._work += self._meter.used()
        return True

    def is_right(self, call: Message) -> bool:
        self._spend(WORK_TO_CALL + cell_count(str(call["maze"])))
        self._meter.allow(int(usual_ticks(call) * self.leeway.get(call["task"], 1)))
        reply, self.error = self._reply_to(call)
        self._work += self._meter.used()
        self.ticks = 0 if self._meter.is_spent() else self._meter.used()
        if reply and not self._meter.is_spent():
            return mistake_in(self.file.assignment, call, reply) is None
        # A large maze does not hold depth or slowness against a solution, but those cure nothing either.
        is_slow = self._meter.is_spent() and not call.get("hasFailed")
        return bool(call.get("isLarge")) and (is_slow or isinstance(self.error, RecursionError))

    def _reply_to(self, call: Message) -> Tuple[Optional[Message], Optional[BaseException]]:
        if self._guest.turn:
            # Pauses are not waited for, and must not add up over all of the edits.
            self._guest.turn.paused = 0
        condition = getattr(sys.modules.get("threading"), "Condition", None)
        wait = condition and condition.wait
        try:
            if condition:
                condition.wait = refuse_to_wait
            return self._guest.answer(self.file, {}, call), None
        except TimeUp:
            raise
        except BaseException as error:
            return None, error
        finally:
            if condition:
                condition.wait = wait

    def _spend(self, work: int) -> None:
        self._work += work
        if self.work() > MOST_WORK:
            raise OutOfWork

    def work(self) -> int:
        return self._work + WORK_TO_COMPILE_A_NODE * self._compiler.work


# ------------------------------------------------------------------------------------------------------------
# From wayout's grader (tracing.py):
# Watches a solution line by line: to see where edits are worth trying, and where a line first goes wrong.
# ------------------------------------------------------------------------------------------------------------

import contextlib
import sys
import traceback
from collections import deque
from types import FrameType
from typing import Callable, Dict, Iterable, Iterator, List, Optional, Sequence, Set, Tuple, cast


# Reading the variables at every line is slow, so it is done only for this many lines of a call.
LINES_READ = 400
MOST_CELLS_COMPARED = 36
Tracer = Callable[[FrameType, str, object], object]


@contextlib.contextmanager
def traced(on_event: Callable[[FrameType, str, object], None], path: str) -> Iterator[None]:
    """Reports each call of a function, and each line that runs in the solution's own file."""

    def trace(frame: FrameType, event: str, result: object) -> Optional[Tracer]:
        on_event(frame, event, result)
        return trace if frame.f_code.co_filename == path else None

    sys.settrace(trace)  # pyright: ignore[reportArgumentType]
    try:
        yield
    finally:
        sys.settrace(None)


def variables_in(frame: FrameType) -> List[Tuple[str, object]]:
    variables = {**frame.f_globals, **frame.f_locals}
    return [(name, value) for name, value in variables.items() if not name.startswith(("__", "_wayout"))]


class Observer:
    """Makes calls of the solution as it was last loaded, and notes what they run."""

    def __init__(self, trials: Trials) -> None:
        self._trials, self._path = trials, trials.file.path
        self.seen = Sightings()
        self.lines: Set[int] = set()
        self._files: Set[str] = set()
        self._events = 0

    def is_right(self, call: Message) -> bool:
        self._events = 0
        with traced(self._note, self._path):
            is_right = self._trials.is_right(call)
        error = self._trials.error
        steps = traceback.walk_tb(error.__traceback__) if error else []
        self.seen.error_lines.update(
            [line for frame, line in steps if frame.f_code.co_filename == self._path][-1:]
        )
        return is_right

    def has_left_the_file(self) -> bool:
        """Whether it has called into another module of the learner's, where the mistake may be."""
        return any(is_learners(file, self._path) for file in self._files)

    def _note(self, frame: FrameType, event: str, result: object) -> None:
        code = frame.f_code
        if code.co_filename != self._path:
            if code.co_name != "__init__":
                self._files.add(code.co_filename)
        elif event == "call":
            self.seen.functions.add(code.co_name)
            callers = (each.f_code.co_filename for each, _ in traceback.walk_stack(frame.f_back))
            if code.co_name != "__init__" and self._path not in callers:
                self.seen.entries.add(code.co_name)
        else:
            self.lines.add(frame.f_lineno)
            if event == "return":
                self.seen.types.setdefault(code.co_name, set()).add(type(result).__name__)
            self._events += code.co_name != "__init__"
            for name, value in variables_in(frame) if self._events < LINES_READ else []:
                self.seen.types.setdefault(name, set()).add(type(value).__name__)


def likeness_of(value: object, depth: int = 4) -> object:
    """A copy that can be compared with a value from another run."""
    if value is None or isinstance(value, (int, float, str)):
        return value
    if depth == 0 or callable(value) or isinstance(value, type(sys)):
        return None
    if isinstance(value, (list, tuple, deque, set)):
        items = [likeness_of(item, depth - 1) for item in cast(Iterable[object], value)]
        return sorted(items, key=repr) if isinstance(value, set) else items
    fields = value if isinstance(value, dict) else getattr(value, "__dict__", {})
    return likeness_of(list(cast(Dict[object, object], fields).items()), depth)


def trace_of(
    trials: Trials, edits: Sequence[Edit], calls: Sequence[Message]
) -> List[Tuple[int, Dict[str, object]]]:
    """Each line that the last call runs, with the variables as they are before it."""
    trace: List[Tuple[int, Dict[str, object]]] = []
    is_small = cell_count(str(calls[-1]["maze"])) <= MOST_CELLS_COMPARED

    def note(frame: FrameType, event: str, _result: object) -> None:
        if event == "line":
            is_read = is_small and len(trace) < LINES_READ and frame.f_code.co_name != "__init__"
            values = {name: likeness_of(value) for name, value in variables_in(frame)} if is_read else {}
            trace.append((frame.f_lineno, values))

    trials.load(edits)
    for call in calls[:-1]:
        trials.is_right(call)
    with traced(note, trials.file.path):
        trials.is_right(calls[-1])
    return trace


def first_wrong_visit(trials: Trials, edits: Sequence[Edit], calls: Sequence[Message]) -> Optional[int]:
    """How often the first edit's line has run when the solution first differs from its repair, if it runs."""
    edited = [line_number(edit.at) for edit in edits]
    repaired = (step for step in trace_of(trials, edits, calls) if step[0] not in edited)
    original = trace_of(trials, (), calls)
    visits = 0
    for line, values in original:
        visits += line == edited[0]
        if line not in edited:
            other_line, others = next(repaired, (0, {}))
            # An edit may add a variable, which is no difference yet.
            if line != other_line or any(others.get(name, value) != value for name, value in values.items()):
                break
    return max(visits, 1) if any(line == edited[0] for line, _ in original) else None


# ------------------------------------------------------------------------------------------------------------
# From wayout's grader (search.py):
# Finds the line that holds a mistake, by experiment. For each function that fails:
#
# 1. The solution is traced on its smallest failing mazes, to see which lines they run.
# 2. Small edits to those lines are screened on a few mazes, beginning with the ones that failed.
# 3. An edit that survives is a repair if the function then passes all of its tests, and no other test breaks.
# 4. A line is named only if every repair is in the same place, and the search got far enough to see that.
#
# Only a syntax tree in memory is edited.
# ------------------------------------------------------------------------------------------------------------

import ast
from typing import Dict, Generator, List, NamedTuple, Optional, Sequence, Set, TypeVar, cast


Result = TypeVar("Result")
# Work that pauses now and then, so that its host can be heard from.
Steps = Generator[None, None, Result]

FAILURES_USED, MAZES_SCREENED, MAZES_TRACED = 6, 60, 8
# A maze of up to this many cells costs less to ask than an edit does to compile.
CHEAP_CELLS = 36
# A rival only keeps a line from being named, so it is spared most of the thousands of tiniest mazes.
TINIEST_CELLS, RIVAL_STRIDE = 6, 10
# Edited code that can reach files or programs might do harm, so it is not run.
OUTSIDE_MODULES = {"os", "io", "shutil", "pathlib", "tempfile", "subprocess", "socket", "multiprocessing"}
OUTSIDE_FUNCTIONS = {"open", "exec", "eval", "__import__", "Thread", "ThreadPoolExecutor"}


class Repair(NamedTuple):
    change: Change
    # Whether each test passes with it.
    passes: List[bool]


def cells_in(call: Message) -> int:
    return cell_count(str(call["maze"]))


def spread_over(calls: Sequence[Message], count: int) -> List[Message]:
    return list(calls[:: max(1, len(calls) // count)])


def reaches_outside(program: Program) -> bool:
    outside = set(OUTSIDE_MODULES)
    for node in ast.walk(program.tree):
        for alias in node.names if isinstance(node, (ast.Import, ast.ImportFrom)) else []:
            if (getattr(node, "module", None) or alias.name).split(".")[0] in OUTSIDE_MODULES:
                outside.add(alias.asname or alias.name)
    return any(name_in(node.func) in OUTSIDE_FUNCTIONS for node in program.nodes(ast.Call)) or any(
        node.id in outside and name_in(program.parents[node]) != "path" for node in program.nodes(ast.Name)
    )


def are_together(program: Program, one: Change, other: Change) -> bool:
    """Whether two changes are in one place: they share a line, or one begins right after the other."""
    lines = sorted({line_number(node) for node in program.nodes(ast.stmt, ast.expr)})
    ranks = [[lines.index(line_number(edit.at)) for edit in change] for change in (one, other)]
    return any(abs(a - b) <= 1 for a in ranks[0] for b in ranks[1])


class Suite:
    """One function's tests."""

    def __init__(self, tests: Sequence[Message], failures: Sequence[Message]) -> None:
        self.is_broken = not all(test["passed"] for test in tests)
        different = {(call["task"], call["maze"]): call for call in failures}
        self.failures: List[Message] = [{**call, "hasFailed": True} for call in different.values()][
            :FAILURES_USED
        ]
        each = max(2, MAZES_SCREENED // len(tests))
        sample = [call for test in tests for call in spread_over(cast(List[Message], test["calls"]), each)]
        self.sample = sorted((call for call in sample if not call.get("isLarge")), key=cells_in)
        # A few cheap mazes go before a costly failure, since they dispose of most edits.
        is_costly = any(cells_in(call) > CHEAP_CELLS for call in self.failures[:1])
        self.screen = [
            *(spread_over(self.sample[: len(sample) // 2], 4) if is_costly else []),
            *self.failures,
        ]
        self.screen += self.sample
        # The functions of the solution that it runs.
        self.functions: Set[str] = set()


class Search:
    def __init__(self, trials: Trials, request: Message) -> None:
        self._trials = trials
        self._tests = cast(List[Message], request["tests"])
        self._examples = {
            str(calls[-1]["task"]): calls for calls in cast(List[List[Message]], request["examples"])
        }
        self._suites: Dict[str, Suite] = {}
        for task in dict.fromkeys(str(test["task"]) for test in self._tests):
            failures = [call for call in cast(List[Message], request["failures"]) if call["task"] == task]
            failures = self._examples.get(task, [])[:-1] + failures
            self._suites[task] = Suite([test for test in self._tests if test["task"] == task], failures)

    def run(self) -> Steps[List[Message]]:
        found: List[Message] = []
        cured: Set[str] = set()
        try:
            programs = {task: self._observe(task) for task in self._suites}
            for task in self._examples:
                program = programs[task]
                repair = (yield from self._repair(task, program)) if program and task not in cured else None
                if repair:
                    found.append(self._describe(task, repair))
                    failing = {test["task"] for test, passes in zip(self._tests, repair.passes) if not passes}
                    cured |= self._suites.keys() - failing
        except OutOfWork:
            pass
        return found

    def _observe(self, task: str) -> Optional[Program]:
        """The program as this function runs it, or None if it is not one to experiment on."""
        trials, suite = self._trials, self._suites[task]
        observer = Observer(trials)
        runs: List[Set[int]] = []
        for call in [call for call in suite.failures if cells_in(call) <= CHEAP_CELLS] or suite.failures[:1]:
            observer.lines = set()
            if trials.load(()) and not observer.is_right(call):
                runs.append(observer.lines)
        observer.lines = set()
        errors = set(observer.seen.error_lines)
        trials.load(())
        cheap = [call for call in suite.sample if cells_in(call) <= CHEAP_CELLS] or suite.sample[:1]
        for call in spread_over(cheap, MAZES_TRACED):
            observer.is_right(call)
        # A failure that does not come alone comes from what some earlier call ran.
        observer.seen.runs = runs or [observer.lines]
        observer.seen.error_lines = errors
        suite.functions = observer.seen.functions

        trials.leeway[task], slowest = 10, 0.0
        for call in spread_over(cheap, MAZES_TRACED):
            trials.is_right(call)
            slowest = max(slowest, trials.ticks / usual_ticks(call))
        trials.leeway[task] = max(1, 4 * slowest)
        program = Program(trials.file.tree, observer.seen, self._words())
        is_safe = not observer.has_left_the_file() and not reaches_outside(program)
        return program if is_safe and not self._passes_screen((), task) else None

    def _words(self) -> List[str]:
        assignment = self._trials.file.assignment
        tiles = cast(Message, assignment.get("tiles", {}))
        words = [tiles[role] for role in ("wall", "floor", "start", "exit") if role in tiles]
        for asked in functions_of(assignment):
            words += cast(List[str], asked["directions"]) if asked["returns"] == "directions" else []
        return distinct(word for word in [*words, *([] if tiles else FIELDS)] if isinstance(word, str))

    def _repair(self, task: str, program: Program) -> Steps[Optional[Repair]]:
        others = [other for other, suite in self._suites.items() if suite.is_broken and other != task]
        for kinds in ROUNDS:
            survivors: List[Change] = []
            for change in changes_of(program, kinds):
                yield
                if self._passes_screen(change, task):
                    survivors.append(change)
            # An edit that cures both functions is nearer to the mistake than one that cures only this.
            cures = [sum(self._passes_screen(change, other) for other in others) for change in survivors]
            for most in sorted(set(cures), reverse=True):
                best = [change for change, count in zip(survivors, cures) if count == most]
                repair = None
                for change in best:
                    if not repair:
                        repair = yield from self._confirm(change, task, program, 1)
                        continue
                    is_elsewhere = not are_together(program, repair.change, self._least_of(change, task))
                    if is_elsewhere and (yield from self._confirm(change, task, program, RIVAL_STRIDE)):
                        return None
                if repair:
                    return repair
        return None

    def _passes_screen(self, change: Change, task: str) -> bool:
        screen = self._suites[task].screen
        if not self._trials.load(change):
            return False
        for at, call in enumerate(screen):
            if not self._trials.is_right(call):
                # A maze that disposes of one edit tends to dispose of the next.
                if cells_in(call) <= max(CHEAP_CELLS, cells_in(screen[0])):
                    screen.insert(0, screen.pop(at))
                return False
        return True

    def _least_of(self, change: Change, task: str) -> Change:
        """Leaves out the edits of a family that make no difference, so that none of their lines is named."""
        for edit in change:
            rest = tuple(other for other in change if other is not edit)
            if rest and self._passes_screen(rest, task):
                change = rest
        return tuple(sorted(change, key=lambda edit: line_number(edit.at)))

    def _confirm(self, change: Change, task: str, program: Program, stride: int) -> Steps[Optional[Repair]]:
        """The change as a repair, if it is one. Of the tiniest mazes, it is asked one in `stride`."""
        suite = self._suites[task]
        # Each failure joins the screen, where it may show that more of a family is needed.
        while self._passes_screen(change, task):
            least = self._least_of(change, task)
            if not self._passes_screen(least, task):
                break
            edited = {program.function_of(node) for edit in least for node in edit.replacements}
            passes: List[bool] = []
            for test in self._tests:
                functions = self._suites[str(test["task"])].functions
                is_affected = any(function is None or function.name in functions for function in edited)
                failure = (yield from self._first_failure(test, stride)) if is_affected else None
                if failure and (test["passed"] or test["task"] == task):
                    if failure in suite.screen:
                        return None
                    suite.screen.insert(0 if cells_in(failure) <= CHEAP_CELLS else 1, failure)
                    break
                passes.append(not failure if is_affected else bool(test["passed"]))
            else:
                # The learner can watch a line that the failing mazes run.
                return Repair(tuple(sorted(least, key=lambda edit: not program.have_run([edit.at]))), passes)
        return None

    def _first_failure(self, test: Message, stride: int) -> Steps[Optional[Message]]:
        for at, call in enumerate(cast(List[Message], test["calls"])):
            yield
            if (at % stride == 0 or cells_in(call) > TINIEST_CELLS) and not self._trials.is_right(call):
                return call
        return None

    def _describe(self, task: str, repair: Repair) -> Message:
        first = repair.change[0]
        others = len({line_number(edit.at) for edit in repair.change}) - 1
        also = f" The same goes for {others} more line{'s' * (others > 1)} like it." if others else ""
        visit = first_wrong_visit(self._trials, repair.change, self._examples[task])
        return {
            "task": task,
            "suspect": line_of(self._trials.file.path, line_number(first.at)),
            "hint": first.hint + also,
            "kind": first.kind,
            "passes": repair.passes,
            **({"visit": visit} if visit else {}),
        }


# ------------------------------------------------------------------------------------------------------------
# From wayout's grader (searcher.py):
# Runs a search for a host, a little at a time.
# ------------------------------------------------------------------------------------------------------------

import json
from typing import List, Optional, cast


class Searcher:
    def __init__(self, guest: Guest) -> None:
        self._guest = guest
        self._steps: Optional[Steps[List[Message]]] = None

    def step(self, request: str) -> str:
        """Takes a `SearchRequest` and gives a `SearchReply`, as ../../../host.ts describes them."""
        guest, given = self._guest, cast(Message, json.loads(request))

        def work(file: LoadedFile, turn: Turn) -> Message:
            if "start" in given:
                self._steps = Search(Trials(guest, file), cast(Message, given["start"])).run()
            try:
                # The clock decides only where the search pauses.
                while guest.clock() - turn.started < BATCH_SECONDS:
                    next(cast(Steps[List[Message]], self._steps))
            except StopIteration as end:
                return {"kind": "searched", "repairs": end.value}
            return {"kind": "searching"}

        return guest.work_on_file(cast(float, given["seconds"]), work)


# ------------------------------------------------------------------------------------------------------------
# Looking for the line that holds a mistake, in a second process.
# ------------------------------------------------------------------------------------------------------------

import json
import os
from typing import Dict, List, Optional, Sequence, Tuple, cast


SECONDS_FOR_A_STEP = 10


def find_repairs(
    solution: str, tests: Sequence[Tuple[List[Question], Optional[Failure]]], failures: Sequence[Failure]
) -> Dict[str, Message]:
    """The line and the hint for each function that has one. The failures are in order, the smallest first."""
    calls = [failure.question.as_call() for failure in failures]
    smallest = {call["task"]: [call] for call in reversed(calls)}
    start = {
        "tests": [
            {
                "task": questions[0].task,
                "passed": not failure,
                "calls": [each.as_call() for each in questions],
            }
            for questions, failure in tests
        ],
        "failures": calls,
        "examples": [
            smallest[task] for task in dict.fromkeys(each[0].task for each, _ in tests) if task in smallest
        ],
    }
    repairs: Dict[str, Message] = {}
    for entry in run_second_process("--search", solution, start):
        for repair in cast(List[Message], entry):
            passes = cast(List[bool], repair["passes"])
            uncured = {
                questions[0].task for (questions, _), has_passed in zip(tests, passes) if not has_passed
            }
            # One mistake may be behind the failures of both functions.
            repairs = {**{str(task): repair for task in smallest if task not in uncured}, **repairs}
    return repairs


def search_for_repairs(solution: str, request: str, log_path: str) -> None:
    """What the second process does. It ends the process."""
    with open(request) as file:
        step = {"seconds": SECONDS_FOR_A_STEP, "start": json.load(file)}
    log = os.open(log_path, os.O_WRONLY | os.O_CREAT)
    guest = start_guest(solution, lambda _: None)
    searcher = Searcher(guest)
    reply = json.loads(guest.load(SECONDS_TO_LOAD, ASSIGNMENT))
    while reply["kind"] in ("loaded", "searching"):
        reply = json.loads(searcher.step(json.dumps(step)))
        step.pop("start", None)
    os.write(log, json.dumps(reply.get("repairs", [])).encode() + b"\n")
    os._exit(0)


# ------------------------------------------------------------------------------------------------------------
# Running the tests.
# ------------------------------------------------------------------------------------------------------------

import functools
import os
import sys
import warnings
from typing import Dict, List, Optional, Set, Tuple


Results = Dict[Tuple[str, str], Optional[Failure]]


def solution_file() -> str:
    return os.path.join(os.path.dirname(os.path.abspath(__file__)), FILE_NAME)


def check(function: str, group: str) -> None:
    """One test: a group of mazes, asked of one function."""
    __tracebackhide__ = True  # pytest then shows the message without this function's code.
    loaded, results = run_all_tests()
    if loaded["kind"] != "loaded":
        raise AssertionError(explain_load_failure(loaded))
    failure = results[function, group]
    if failure:
        raise AssertionError(explain(loaded, failure))
    if loaded.get("leftOut"):
        warnings.warn(describe_left_out(loaded), stacklevel=1)


def describe_left_out(loaded: Message) -> str:
    return (
        f"Your code is too slow to be tried on every maze. {loaded['leftOut']} calls on mazes of up to six\n"
        "cells were left out, so a rare fault may have been missed."
    )


@functools.lru_cache(maxsize=None)
def questions_for(function: str, group: str) -> List[Question]:
    """See MAZES for how they are written."""
    bit = 1 << tasks_of(ASSIGNMENT).index(function)
    return [
        Question(function, maze, int(steps) if steps else None, bool(large))
        for askers, steps, maze, *large in (word.split(",") for word in MAZES[group].split())
        if int(askers) & bit
    ]


@functools.lru_cache(maxsize=None)
def run_all_tests() -> Tuple[Message, Results]:
    """They all run in one go, because a function must still work after it has been called before."""
    tests = [[question for question in questions_for(*test) if not question.is_large] for test in TESTS]
    loaded, failures = ask_all(solution_file(), tests)
    results = dict(zip(TESTS, failures))
    if loaded["kind"] == "loaded" and not loaded["leftOut"]:
        results.update(failures_on_large_mazes({failure.question.task for failure in failures if failure}))
    return loaded, results


def failures_on_large_mazes(spared: Set[str]) -> Results:
    """A function that has been right so far gets these, until one is too much for it."""
    large = [
        (test, question)
        for test in TESTS
        for question in questions_for(*test)
        if question.is_large and question.task not in spared
    ]
    large.sort(key=lambda pair: len(pair[1].maze))
    failures = ask_all(solution_file(), [[question] for _, question in large])[1] if large else []
    results: Results = {}
    for (test, question), failure in zip(large, failures):
        if failure and failure.reply["kind"] != "returned":
            spared.add(question.task)
        elif failure and question.task not in spared:
            results.setdefault(test, failure)
    return results


def maze_from(text: str, position_class: Optional[type]) -> object:
    """Builds a maze from the short form that this file keeps it in, for use in your own main section."""
    return Speller(ASSIGNMENT, cell_maker(position_class)[0]).maze(text)


def from_wrapper(name: str) -> object:
    """A function through which your teacher's tests call your code, for use in your own main section."""
    return run_wrapper(ASSIGNMENT, sys.modules["__main__"])[name]


def size_of(failure: Failure) -> Tuple[int, int]:
    return len(failure.question.maze.partition("@")[0].replace("/", "")), cell_count(failure.question.maze)


@functools.lru_cache(maxsize=None)
def all_repairs() -> Dict[str, Message]:
    results = run_all_tests()[1]
    failures = [
        each for each in results.values() if each and each.reply["kind"] not in ("undefined", "unwritten")
    ]
    written = {test[0] for test, failure in results.items() if not failure or failure in failures}
    tests = [(questions_for(*test), failure) for test, failure in results.items() if test[0] in written]
    return find_repairs(solution_file(), tests, sorted(failures, key=size_of)) if failures else {}


def explain(loaded: Message, failure: Failure) -> str:
    return explain_failure(solution_file(), loaded, failure, all_repairs().get(failure.question.task))


def report() -> Tuple[str, bool]:
    """What `python test_pathfinder.py` prints, and whether every test passed."""
    loaded, results = run_all_tests()
    if loaded["kind"] != "loaded":
        return explain_load_failure(loaded), False

    def verdict(test: Tuple[str, str]) -> str:
        if test not in results:
            return "-"
        return "FAIL" if results[test] else "pass"

    names = tasks_of(ASSIGNMENT)
    rows = [["", *names], *([group, *(verdict((name, group)) for name in names)] for group in MAZES)]
    widths = [max(len(row[col]) for row in rows) + 3 for col in range(len(rows[0]))]
    blocks = ["\n".join("".join(map(str.ljust, row, widths)).rstrip() for row in rows)]
    failures = [failure for failure in results.values() if failure]
    for name in names:
        own = [failure for failure in failures if failure.question.task == name]
        # One mistake that is behind the failures of both functions is explained once.
        is_own = all_repairs().get(name, {"task": name})["task"] == name
        explanation = explain(loaded, min(own, key=size_of)) if own and is_own else ""
        if explanation and explanation not in blocks:
            blocks.append(explanation)
    passed = len(results) - len(failures)
    count = "all" if passed == len(TESTS) else f"{passed} of"
    blocks.append(f"{FILE_NAME} passes {count} {len(TESTS)} tests.")
    if loaded.get("leftOut"):
        blocks.append(describe_left_out(loaded))
    return "\n\n".join(blocks), passed == len(TESTS)


def main() -> None:
    if sys.argv[1:2] == ["--answer"]:
        answer_questions(*sys.argv[2:])
    if sys.argv[1:2] == ["--search"]:
        search_for_repairs(*sys.argv[2:])
    text, has_passed = report()
    # A Windows terminal may not have every character that a solution printed.
    encoding = sys.stdout.encoding or "ascii"
    print(text.encode(encoding, "backslashreplace").decode(encoding))
    sys.exit(0 if has_passed else 1)


# ------------------------------------------------------------------------------------------------------------
# The assignment and its mazes.
# ------------------------------------------------------------------------------------------------------------

FILE_NAME = "pathfinder.py"
ASSIGNMENT = json.loads(r"""{
  "functions": [
    {
      "parameters": [
        "maze"
      ],
      "directions": [
        "north",
        "east",
        "south",
        "west"
      ],
      "shortest": false,
      "isExported": true,
      "name": "can_escape",
      "returns": "boolean"
    },
    {
      "parameters": [
        "maze"
      ],
      "directions": [
        "north",
        "east",
        "south",
        "west"
      ],
      "shortest": false,
      "isExported": true,
      "name": "escape_route",
      "returns": "directions"
    }
  ],
  "exits": "one",
  "promises": [],
  "truthy": false,
  "iterables": false
}""")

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

# Each word is a maze, in three parts with commas between them:
# - the functions that are asked about it: 1 for the first, plus 2 for the second, plus 4 and so on;
# - the steps to the nearest exit, or nothing if there is no way out;
# - its rows, with "/" between them. A wall tile is "#", and any other cell is a digit in base 32: the sum of
#   1 for north, 2 for east, 4 for south, 8 for west and 16 for exit. A start that is not at the top left
#   follows, as "@" and its index.
# On a maze that is marked "large", only a wrong answer counts.
MAZES = {
    "single rows and columns": """
3,1,2o 1,,0g 3,1,4/h 1,,0/g 3,2,2ao 1,,02o 3,2,4/5/h 1,,0/4/h 3,1,2o0 3,1,2q8 3,1,4/h/0 3,1,4/l/1 3,1,2o00
3,1,2q80 3,1,2o28 3,1,2qa8 3,2,2ao0 3,2,2aq8 3,3,2aao 3,1,4/h/0/0 3,1,4/l/1/0 3,1,4/h/4/1 3,1,4/l/5/1
3,2,4/5/h/0 3,2,4/5/l/1 3,3,4/5/5/h 3,1,2o000 3,1,2q800 3,1,2o280 3,1,2o028 3,1,2qa80 3,1,2q828 3,1,2o2a8
3,1,2qaa8 3,2,2ao00 3,2,2aq80 3,2,2ao28 3,2,2aqa8 3,3,2aao0 3,3,2aaq8 3,4,2aaao 3,1,4/h/0/0/0 3,1,4/l/1/0/0
3,1,4/h/4/1/0 3,1,4/h/0/4/1 3,1,4/l/5/1/0 3,1,4/l/1/4/1 3,1,4/h/4/5/1 3,1,4/l/5/5/1 3,2,4/5/h/0/0
3,2,4/5/l/1/0 3,2,4/5/h/4/1 3,2,4/5/l/5/1 3,3,4/5/5/h/0 3,3,4/5/5/l/1 3,4,4/5/5/5/h 3,1,2o0000 3,1,2q8000
3,1,2o2800 3,1,2o0280 3,1,2o0028 3,1,2qa800 3,1,2q8280 3,1,2o2a80 3,1,2q8028 3,1,2o2828 3,1,2o02a8 3,1,2qaa80
3,1,2qa828 3,1,2q82a8 3,1,2o2aa8 3,1,2qaaa8 3,2,2ao000 3,2,2aq800 3,2,2ao280 3,2,2ao028 3,2,2aqa80 3,2,2aq828
3,2,2ao2a8 3,2,2aqaa8 3,3,2aao00 3,3,2aaq80 3,3,2aao28 3,3,2aaqa8 3,4,2aaao0 3,4,2aaaq8 3,5,2aaaao
3,1,4/h/0/0/0/0 3,1,4/l/1/0/0/0 3,1,4/h/4/1/0/0 3,1,4/h/0/4/1/0 3,1,4/h/0/0/4/1 3,1,4/l/5/1/0/0
3,1,4/l/1/4/1/0 3,1,4/h/4/5/1/0 3,1,4/l/1/0/4/1 3,1,4/h/4/1/4/1 3,1,4/h/0/4/5/1 3,1,4/l/5/5/1/0
3,1,4/l/5/1/4/1 3,1,4/l/1/4/5/1 3,1,4/h/4/5/5/1 3,1,4/l/5/5/5/1 3,2,4/5/h/0/0/0 3,2,4/5/l/1/0/0
3,2,4/5/h/4/1/0 3,2,4/5/h/0/4/1 3,2,4/5/l/5/1/0 3,2,4/5/l/1/4/1 3,2,4/5/h/4/5/1 3,2,4/5/l/5/5/1
3,3,4/5/5/h/0/0 3,3,4/5/5/l/1/0 3,3,4/5/5/h/4/1 3,3,4/5/5/l/5/1 3,4,4/5/5/5/h/0 3,4,4/5/5/5/l/1
3,5,4/5/5/5/5/h 3,6,2aaaaao 1,,2aaa82o 3,6,4/5/5/5/5/5/h 1,,4/5/5/5/1/4/h 3,4,2aaaqaaa8 1,,02aaqaaa8
3,2,4/5/l/5/5/5/5/5/1 1,,0/4/l/5/5/5/5/5/1 3,1,2qaaaaaa8 1,,0iaaaaaa8 3,5,4/5/5/5/5/l/5/5/1
1,,4/5/5/1/4/l/5/5/1 3,11,2aaaaaaaaaao 1,,02aaaaaaaaao 3,11,4/5/5/5/5/5/5/5/5/5/5/h 1,,4/5/5/1/4/5/5/5/5/5/5/h
3,39,2aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaao
3,39,4/5/5/5/5/5/5/5/5/5/5/5/5/5/5/5/5/5/5/5/5/5/5/5/5/5/5/5/5/5/5/5/5/5/5/5/5/5/5/h
1,,4/5/5/5/5/5/5/5/5/5/1/4/5/5/5/5/5/5/5/5/5/5/5/5/5/5/5/5/5/5/5/5/5/5/5/5/5/5/5/h
3,299,2aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaao
3,299,4/5/5/5/5/5/5/5/5/5/5/5/5/5/5/5/5/5/5/5/5/5/5/5/5/5/5/5/5/5/5/5/5/5/5/5/5/5/5/5/5/5/5/5/5/5/5/5/5/5/5/5/5/5/5/5/5/5/5/5/5/5/5/5/5/5/5/5/5/5/5/5/5/5/5/5/5/5/5/5/5/5/5/5/5/5/5/5/5/5/5/5/5/5/5/5/5/5/5/5/5/5/5/5/5/5/5/5/5/5/5/5/5/5/5/5/5/5/5/5/5/5/5/5/5/5/5/5/5/5/5/5/5/5/5/5/5/5/5/5/5/5/5/5/5/5/5/5/5/5/5/5/5/5/5/5/5/5/5/5/5/5/5/5/5/5/5/5/5/5/5/5/5/5/5/5/5/5/5/5/5/5/5/5/5/5/5/5/5/5/5/5/5/5/5/5/5/5/5/5/5/5/5/5/5/5/5/5/5/5/5/5/5/5/5/5/5/5/5/5/5/5/5/5/5/5/5/5/5/5/5/5/5/5/5/5/5/5/5/5/5/5/5/5/5/5/5/5/5/5/5/5/5/5/5/5/5/5/5/5/5/5/5/5/5/5/5/5/5/5/5/5/5/5/5/5/5/5/5/5/5/5/5/5/5/5/5/5/5/5/5/5/5/5/5/5/5/5/5/h
""",
    "wide and tall mazes": """
3,1,2o0/000 3,1,6o0/100 3,1,2q8/000 3,1,2s0/010 3,1,2o4/001 3,1,2o0/280 3,1,2o0/028 3,1,6q8/100 3,1,6s0/110
3,1,2u8/010 3,1,6o4/101 3,1,2qc/001 3,1,2s4/011 3,1,6o0/380 3,1,2q8/280 3,1,2s0/290 3,1,2o4/281 3,1,6o0/128
3,1,2q8/028 3,1,2s0/038 3,1,2o4/029 3,1,2o0/2a8 3,1,6u8/110 3,1,6qc/101 3,1,6s4/111 3,1,2uc/011 3,1,6q8/380
3,1,2u8/290 3,1,6o4/381 3,1,2qc/281 3,1,2s4/291 3,1,6q8/128 3,1,6s0/138 3,1,2u8/038 3,1,6o4/129 3,1,2qc/029
3,1,2s4/039 3,1,6o0/3a8 3,1,2q8/2a8 3,1,2s0/2b8 3,1,2o4/2a9 3,1,6uc/111 3,1,6qc/381 3,1,2uc/291 3,1,6u8/138
3,1,6qc/129 3,1,6s4/139 3,1,6q8/3a8 3,1,2u8/2b8 3,1,6o4/3a9 3,1,2qc/2a9 3,1,2s4/2b9 3,2,2ao/000 3,2,6ao/100
3,2,2eo/010 3,2,2as/001 3,2,2ao/280 3,2,2ao/028 3,2,6eo/110 3,2,6as/101 3,2,2es/011 3,2,6ao/380 3,2,2eo/290
3,2,2as/281 3,2,6ao/128 3,2,2eo/038 3,2,2as/029 3,2,2ao/2a8 3,2,6es/111 3,2,6as/381 3,2,2es/291 3,2,6eo/138
3,2,6as/129 3,2,6ao/3a8 3,2,2eo/2b8 3,2,2as/2a9 3,1,400/h00 3,1,680/h00 3,1,428/h00 3,1,440/h10 3,1,404/h01
3,1,400/j80 3,1,400/h28 3,1,6a8/h00 3,1,6c0/h10 3,1,468/h10 3,1,684/h01 3,1,42c/h01 3,1,444/h11 3,1,680/j80
3,1,428/j80 3,1,440/j90 3,1,404/j81 3,1,680/h28 3,1,428/h28 3,1,440/h38 3,1,404/h29 3,1,400/ja8 3,1,6e8/h10
3,1,6ac/h01 3,1,6c4/h11 3,1,46c/h11 3,1,6a8/j80 3,1,468/j90 3,1,684/j81 3,1,42c/j81 3,1,444/j91 3,1,6a8/h28
3,1,6c0/h38 3,1,468/h38 3,1,684/h29 3,1,42c/h29 3,1,444/h39 3,1,680/ja8 3,1,428/ja8 3,1,440/jb8 3,1,404/ja9
3,1,6ec/h11 3,1,6ac/j81 3,1,46c/j91 3,1,6e8/h38 3,1,6ac/h29 3,1,6c4/h39 3,1,46c/h39 3,1,6a8/ja8 3,1,468/jb8
3,1,684/ja9 3,1,42c/ja9 3,1,444/jb9 3,2,2c0/0h0 3,2,400/3o0 3,2,6c0/1h0 3,2,2e8/0h0 3,2,2c4/0h1 3,2,680/3o0
3,2,428/3o0 3,2,2c0/2p0 3,2,440/3p0 3,2,404/3o1 3,2,2c0/0j8 3,2,400/3q8 3,2,6e8/1h0 3,2,6c4/1h1 3,2,2ec/0h1
3,2,6a8/3o0 3,2,2e8/2p0 3,2,468/3p0 3,2,684/3o1 3,2,42c/3o1 3,2,2c4/2p1 3,2,444/3p1 3,2,6c0/1j8 3,2,2e8/0j8
3,2,2c4/0j9 3,2,680/3q8 3,2,428/3q8 3,2,2c0/2r8 3,2,440/3r8 3,2,404/3q9 3,2,6ec/1h1 3,2,6ac/3o1 3,2,2ec/2p1
3,2,46c/3p1 3,2,6e8/1j8 3,2,6c4/1j9 3,2,6a8/3q8 3,2,2e8/2r8 3,2,468/3r8 3,2,684/3q9 3,2,42c/3q9 3,2,2c4/2r9
3,2,444/3r9 3,3,2ac/00h 3,3,2c0/03o 3,3,400/3ao 3,3,6ac/10h 3,3,2ec/01h 3,3,2ac/28h 3,3,6c0/13o 3,3,2e8/03o
3,3,2ac/02p 3,3,2c4/03p 3,3,680/3ao 3,3,428/3ao 3,3,2c0/2bo 3,3,440/3bo 3,3,404/3ap 3,3,6ec/11h 3,3,6ac/38h
3,3,2ec/29h 3,3,6e8/13o 3,3,6ac/12p 3,3,6c4/13p 3,3,6a8/3ao 3,3,2e8/2bo 3,3,468/3bo 3,3,684/3ap 3,3,2ac/2ap
3,3,42c/3ap 3,3,2c4/2bp 3,3,444/3bp 3,1,2o/00/00 3,1,6o/10/00 3,1,2s/01/00 3,1,2o/28/00 3,1,2o/40/10
3,1,2o/04/01 3,1,2o/00/28 3,1,6s/11/00 3,1,6o/38/00 3,1,2s/29/00 3,1,6o/50/10 3,1,2s/41/10 3,1,2o/68/10
3,1,6o/14/01 3,1,2s/05/01 3,1,2o/2c/01 3,1,2o/44/11 3,1,6o/10/28 3,1,2s/01/28 3,1,2o/28/28 3,1,2o/40/38
3,1,2o/04/29 3,1,6s/51/10 3,1,6o/78/10 3,1,2s/69/10 3,1,6s/15/01 3,1,6o/3c/01 3,1,2s/2d/01 3,1,6o/54/11
3,1,2s/45/11 3,1,2o/6c/11 3,1,6s/11/28 3,1,6o/38/28 3,1,2s/29/28 3,1,6o/50/38 3,1,2s/41/38 3,1,2o/68/38
3,1,6o/14/29 3,1,2s/05/29 3,1,2o/2c/29 3,1,2o/44/39 3,1,6s/55/11 3,1,6o/7c/11 3,1,2s/6d/11 3,1,6s/51/38
3,1,6o/78/38 3,1,2s/69/38 3,1,6s/15/29 3,1,6o/3c/29 3,1,2s/2d/29 3,1,6o/54/39 3,1,2s/45/39 3,1,2o/6c/39
3,1,40/h0/00 3,1,68/h0/00 3,1,44/h1/00 3,1,40/j8/00 3,1,40/l0/10 3,1,40/h4/01 3,1,40/h0/28 3,1,6c/h1/00
3,1,68/j8/00 3,1,44/j9/00 3,1,68/l0/10 3,1,44/l1/10 3,1,40/n8/10 3,1,68/h4/01 3,1,44/h5/01 3,1,40/jc/01
3,1,40/l4/11 3,1,68/h0/28 3,1,44/h1/28 3,1,40/j8/28 3,1,40/l0/38 3,1,40/h4/29 3,1,6c/l1/10 3,1,68/n8/10
3,1,44/n9/10 3,1,6c/h5/01 3,1,68/jc/01 3,1,44/jd/01 3,1,68/l4/11 3,1,44/l5/11 3,1,40/nc/11 3,1,6c/h1/28
3,1,68/j8/28 3,1,44/j9/28 3,1,68/l0/38 3,1,44/l1/38 3,1,40/n8/38 3,1,68/h4/29 3,1,44/h5/29 3,1,40/jc/29
3,1,40/l4/39 3,1,6c/l5/11 3,1,68/nc/11 3,1,44/nd/11 3,1,6c/l1/38 3,1,68/n8/38 3,1,44/n9/38 3,1,6c/h5/29
3,1,68/jc/29 3,1,44/jd/29 3,1,68/l4/39 3,1,44/l5/39 3,2,2c/0h/00 3,2,40/3o/00 3,2,6c/1h/00 3,2,68/3o/00
3,2,2c/2p/00 3,2,44/3p/00 3,2,2c/4h/10 3,2,40/7o/10 3,2,2c/0l/01 3,2,40/3s/01 3,2,2c/0h/28 3,2,40/3o/28
3,2,6c/5h/10 3,2,68/7o/10 3,2,2c/6p/10 3,2,44/7p/10 3,2,6c/1l/01 3,2,68/3s/01 3,2,2c/2t/01 3,2,44/3t/01
3,2,2c/4l/11 3,2,40/7s/11 3,2,6c/1h/28 3,2,68/3o/28 3,2,2c/2p/28 3,2,44/3p/28 3,2,2c/4h/38 3,2,40/7o/38
3,2,2c/0l/29 3,2,40/3s/29 3,2,6c/5l/11 3,2,68/7s/11 3,2,2c/6t/11 3,2,44/7t/11 3,2,6c/5h/38 3,2,68/7o/38
3,2,2c/6p/38 3,2,44/7p/38 3,2,6c/1l/29 3,2,68/3s/29 3,2,2c/2t/29 3,2,44/3t/29 3,2,2c/4l/39 3,2,40/50/h0
3,2,68/50/h0 3,2,44/51/h0 3,2,40/78/h0 3,2,40/54/h1 3,2,40/50/j8 3,2,6c/51/h0 3,2,68/78/h0 3,2,44/79/h0
3,2,68/54/h1 3,2,44/55/h1 3,2,40/7c/h1 3,2,68/50/j8 3,2,44/51/j8 3,2,40/78/j8 3,2,40/54/j9 3,2,6c/55/h1
3,2,68/7c/h1 3,2,44/7d/h1 3,2,6c/51/j8 3,2,68/78/j8 3,2,44/79/j8 3,2,68/54/j9 3,2,44/55/j9 3,3,2c/05/0h
3,3,40/3c/0h 3,3,40/50/3o 3,3,6c/15/0h 3,3,68/3c/0h 3,3,2c/2d/0h 3,3,44/3d/0h 3,3,2c/45/1h 3,3,40/7c/1h
3,3,68/50/3o 3,3,44/51/3o 3,3,40/78/3o 3,3,2c/05/2p 3,3,40/3c/2p 3,3,40/54/3p 3,3,6c/55/1h 3,3,68/7c/1h
3,3,2c/6d/1h 3,3,44/7d/1h 3,3,6c/51/3o 3,3,68/78/3o 3,3,44/79/3o 3,3,6c/15/2p 3,3,68/3c/2p 3,3,2c/2d/2p
3,3,44/3d/2p 3,3,68/54/3p 3,3,2c/45/3p 3,3,44/55/3p 3,5,6eac/11i9 1,,6e84/11i9 3,5,68/78/5k/39 1,,68/78/5g/38
3,2,6aec/3o11 1,,6aec/1g11 3,2,6c/5h/78/38 1,,68/5g/78/38 3,1,442c/jba9 1,,042c/iba9 3,1,2s/2d/45/39
1,,0k/2d/45/39 3,4,6844/3abp 1,,6844/12bp 3,4,6c/15/2d/2p 1,,68/14/2d/2p 3,1,686ac/jab81 1,,286ac/iab81
3,1,6s/15/6d/51/38 1,,4k/15/6d/51/38 3,5,6ac2c/12bap 1,,6842c/12bap 3,5,68/54/3d/45/3p 1,,68/14/2d/45/3p
3,5,4ic2c/3aba9 1,,0ic2c/2aba9 3,5,2c/k5/3d/45/39 1,,2c/g5/2d/45/39 3,5,686o4/3aba9 1,,686o4/383a9
3,5,6c/15/6d/h5/29 1,,6c/11/6c/h5/29 3,17,2aaaaaaac/iaaaaaaa9 1,,02aaaaaac/iaaaaaaa9
3,17,4k/55/55/55/55/55/55/55/39 3,4,6eac4686c/112rbba91 1,,46ac4686c/112rbba91 3,4,68/78/54/3t/2d/6d/15/69/38
3,6,6c2c46aec/13abbr811 3,6,68/3c/45/3d/2d/6t/51/78/38 1,,68/3c/41/3c/2d/6t/51/78/38 3,7,46aee86c4/3929ja939
1,,46ac686c4/3929ja939 3,7,2c/69/54/79/7s/15/69/3c/29 3,7,46c2eeac4/393ap3839 3,7,2c/69/3c/45/7p/7c/51/3c/29
1,,28/68/3c/45/7p/7c/51/3c/29 3,5,6ecmae8/15396fc/292a911 3,5,684/7a9/3c4/m95/569/7f8/138
3,3,2eas6ec/6fc3951/113a838 1,,2c2s6ec/6fc3951/113a838 3,3,468/7f8/53c/jc5/691/7ac/381
3,3,6ae82e8/52vaa94/383aaa9 3,3,6ac/541/7vc/155/455/795/129 3,5,2e82eac/43aav85/3aaa929
1,,2e82eac/4382v85/3aaa929 3,5,42c/7c5/155/455/7v9/514/3a9
3,59,2aaaaaaaaaaaaac/6aaaaaaaaaaaaa9/3aaaaaaaaaaaaac/iaaaaaaaaaaaaa9
3,59,46ck/5555/5555/5555/5555/5555/5555/5555/5555/5555/5555/5555/5555/5555/3939
3,4,2ac6c46a8682eac/2abp3d782bea929/6eaaebbaaabeeec/112abaaaaa81111
3,4,4468/5578/3d54/6p55/3c7d/2bd5/6ed5/5155/1455/6d55/17d1/4578/7978/5478/3938
1,,4468/1578/2d54/6p55/3c7d/2bd5/6ed5/5155/1455/6d55/17d1/4578/7978/5478/3938
3,16,6ae82c2ac46c6a8/383aeb82d79jba8/6eeebaaabbeaaec/11112aaaaaba811
3,16,6c68/5178/7c78/1578/47d4/3d55/4155/5455/3bd5/2ed5/697d/3s55/6d51/5578/1138
3,21,6aac46aac2c6c2c2c444/3ec3ffe87abd7afafbbd/29129112ba81383o12a9
1,,6aac46aac2c6c2c2c444/3ec3d7e87abd7afafbbd/29129112ba81383o12a9
3,21,6c4/579/538/3c4/2f9/6f8/578/514/3ed/455/3d1/6b8/3ec/451/3fc/45h/3f8/2d4/2d5/2b9
3,8,44468686c686aac46aac/7bbfafad7bad2eff96e9/3a81i92912ab81138138
3,8,2ec/2d5/2d1/6f8/15k/6f9/154/6b9/3e8/6d4/155/6bd/541/578/3f8/2fc/691/568/57c/391
1,,2ec/295/2c1/6f8/15k/6f9/154/6b9/3e8/6d4/155/6bd/541/578/3f8/2fc/691/568/57c/391
3,23,46c42ae86a82c44/7917aad692ec3d5/7e812c7bac578nd/13aaabb82b93a91
3,23,2ee8/697c/3815/2e85/4545/553d/7bed/16d1/6954/543d/17a9/43ec/3c15/2bu9/2ab8
1,,2ee8/697c/3815/2e85/4545/553d/7bed/16d1/6954/543d/17a9/43ec/3c11/2bu8/2ab8
3,3,44682ac2ea846c4/5796e83c7aad13d/7t2d56abd6812ed/13a93b82bbaaa91
3,3,2ae8/2erc/6945/16b9/47ac/516d/3c51/43d4/7ebd/556d/1515/2b85/6845/3c79/2bb8
3,15,2c2ee86c46eeeeaa8468/2be97ed5n91517e82d7c/2a929113b829293aab91
1,,282ee86c46eeeeaa8468/2ae97ed5n91517e82d7c/2a929113b829293aab91
3,15,444/3d5/479/794/7e9/178/6b8/3ac/2ud/691/784/7a9/784/7e9/57c/515/145/2bd/6e9/138
3,16,2c42aaeeeec46c2ee868/6d782ed1513t57ed3eb8/13baa938382b911383a8
3,16,468/3bc/2ed/415/545/579/7bc/781/7ac/781/3c4/2rd/6a9/3e8/478/7bc/7c1/17c/6d5/111
1,,468/13c/2ed/415/545/579/7bc/781/7ac/781/3c4/2rd/6a9/3e8/478/7bc/7c1/17c/6d5/111
3,89,2aaaaaaaaaaaaaaaaaaaaaaaaaaaac/6aaaaaaaaaaaaaaaaaaaaaaaaaaao5/3aaaaaaaaaaaaaaaaaaaaaaaaaaaa9
3,89,46c/555/555/555/555/555/555/555/555/555/555/555/555/555/555/555/555/555/555/555/555/555/555/555/555/555/555/555/5h5/3a9
1,,06c/455/555/555/555/555/555/555/555/555/555/555/555/555/555/555/555/555/555/555/555/555/555/555/555/555/555/555/5h5/3a9
3,299,2aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaac/iaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa9
1,,2aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaac/iaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa82aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa9
3,299,4k/55/55/55/55/55/55/55/55/55/55/55/55/55/55/55/55/55/55/55/55/55/55/55/55/55/55/55/55/55/55/55/55/55/55/55/55/55/55/55/55/55/55/55/55/55/55/55/55/55/55/55/55/55/55/55/55/55/55/55/55/55/55/55/55/55/55/55/55/55/55/55/55/55/55/55/55/55/55/55/55/55/55/55/55/55/55/55/55/55/55/55/55/55/55/55/55/55/55/55/55/55/55/55/55/55/55/55/55/55/55/55/55/55/55/55/55/55/55/55/55/55/55/55/55/55/55/55/55/55/55/55/55/55/55/55/55/55/55/55/55/55/55/55/55/55/55/55/55/39
3,299,2ac/6a9/3ac/6a9/3ac/6a9/3ac/6a9/3ac/6a9/3ac/6a9/3ac/6a9/3ac/6a9/3ac/6a9/3ac/6a9/3ac/6a9/3ac/6a9/3ac/6a9/3ac/6a9/3ac/6a9/3ac/6a9/3ac/6a9/3ac/6a9/3ac/6a9/3ac/6a9/3ac/6a9/3ac/6a9/3ac/6a9/3ac/6a9/3ac/6a9/3ac/6a9/3ac/6a9/3ac/6a9/3ac/6a9/3ac/6a9/3ac/6a9/3ac/6a9/3ac/6a9/3ac/6a9/3ac/6a9/3ac/6a9/3ac/6a9/3ac/6a9/3ac/6a9/3ac/6a9/3ac/6a9/3ac/6a9/3ac/6a9/3ac/6a9/3ac/6a9/3ac/6a9/3ac/6a9/3ac/6a9/3ac/6a9/3ac/ia9
3,299,46c6c6c6c6c6c6c6c6c6c6c6c6c6c6c6c6c6c6c6c6c6c6c6c6c6c6c6c6c6c6c6c6c6c6c6c6c6c6c6c6c6c6c6c6c6c6c6c6ck/5555555555555555555555555555555555555555555555555555555555555555555555555555555555555555555555555555/3939393939393939393939393939393939393939393939393939393939393939393939393939393939393939393939393939
1,,46c6c6c6c6c6c6c6c6c6c6c6c6c6c6c6c6c6c6c6c6c6c6c446c6c6c6c6c6c6c6c6c6c6c6c6c6c6c6c6c6c6c6c6c6c6c6c6ck/5555555555555555555555555555555555555555555555555555555555555555555555555555555555555555555555555555/3939393939393939393939393939393939393939393939393939393939393939393939393939393939393939393939393939
""",
    "dead ends": """
3,1,2o/00 3,1,6o/10 3,1,2s/01 3,1,2o/28 3,1,6s/11 3,1,6o/38 3,1,2s/29 3,1,40/h0 3,1,68/h0 3,1,44/h1 3,1,40/j8
3,1,6c/h1 3,1,68/j8 3,1,44/j9 3,2,2c/0h 3,2,40/3o 3,2,6c/1h 3,2,68/3o 3,2,2c/2p 3,2,44/3p 3,1,6ac/h69/038
1,,2ac/g69/038 3,1,6o0/56c/391 1,,4g0/56c/391 3,4,468/7fc/11h 1,,468/7d4/11h 3,4,2e8/6f8/13o 1,,2e8/6f8/11g
3,4,2c4/6fd/h11 1,,044/6fd/h11 3,4,46o/3f8/2b8 1,,46o/178/2b8 3,2,444/7t5/139 1,,044/6t5/139 3,2,2e8/2rc/2a9
1,,2a8/2qc/2a9 3,4,444/5nd/391 1,,444/1nd/291 3,4,2ac/2u9/2b8 1,,2a8/2u8/2b8 3,3,2c4/2f9/2r8 1,,044/2f9/2r8
3,3,444/3ft/291 1,,444/3dl/291 3,3,468/3f8/2r8 1,,068/2f8/2r8 3,3,2c4/6ft/111 1,,044/6ft/111 3,4,6c4/13d/2ap
1,,6c4/115/2ap 3,4,684/3c5/2bp 1,,284/2c5/2bp 3,2,46c/791/ja8 1,,06c/691/ja8 3,2,2es/695/381 1,,2ck/695/381
3,3,2e8/mbc/129 1,,068/mbc/129 3,3,4m8/7d4/139 1,,4i8/7c4/139 3,3,2e8/6bs/381 1,,2e8/69k/381 3,3,46c/7d1/1j8
1,,06c/6d1/1j8 3,2,444/3vd/291 1,,044/2vd/291 3,2,2c4/2v9/2b8 1,,044/2v9/2b8 3,2,444/7v9/138 1,,444/5n9/138
3,2,2e8/2vc/291 1,,068/2vc/291 3,3,444/7fd/1h1 1,,044/6fd/1h1 3,3,2e8/2fo/2b8 1,,2a8/2eo/2b8 1,,444/7bd/1g1
1,,068/2fo/2b8 3,3,6ec/15l/291 1,,6c4/15l/291 3,3,684/7a9/3q8 1,,284/6a9/3q8 3,1,6ec/l51/138 1,,2ec/k51/138
3,1,6q8/7ac/381 1,,4i8/7ac/381 3,2,2c4/6t5/139 3,2,468/3rc/2a9 1,,468/1jc/2a9 3,4,468/5nc/391 1,,468/5jc/381
3,4,2ac/6u9/138 1,,2a8/6u8/138 3,4,6a8/3e8/2bo 1,,6a8/3a8/2ao 3,4,6c4/57d/11h 1,,444/57d/11h 3,6,2ac/2e9/ib8
1,,284/2e9/ib8 3,6,44k/57d/391 1,,44k/57d/111 3,2,4444/7bbd/nc41/13b8 1,,4444/3bbd/mc41/13b8
3,2,2eu8/2d3c/2d2d/2b81 1,,2cm8/2d3c/2d2d/2b81 3,5,4444/7bbd/146t/2b91 1,,0444/6bbd/146t/2b91
3,5,2e84/2d2d/2d69/2br8 1,,2e84/2d2d/2d69/29j8 3,4,42c4/7abd/7e81/1ja8 1,,42c4/7abd/7a81/1ia8
3,4,2ee8/457s/3d15/2b81 1,,06e8/457s/3d15/2b81 3,7,4684/7bad/12ed/2ap1 1,,4684/7ba9/12ec/2ap1
3,7,2e84/6d45/157p/2bb8 1,,2e84/6d45/155h/2bb8 3,5,6ea8/5144/7abt/3a81 1,,6ea8/5144/7a9l/3a81
3,5,6aec/7855/52d1/12r8 1,,42ec/7855/52d1/12r8 3,8,2aec/4415/nbad/12a9 1,,286c/4415/nbad/12a9
3,8,42u8/52d4/7855/3ab9 1,,42u8/12d4/6855/3ab9 3,3,2ae8/6erc/13c5/2a91 1,,02e8/6erc/13c5/2a91
3,3,4684/57c5/7t39/13a8 1,,4684/57c5/5l39/13a8 3,2,2ea8/6rec/5691/13a8 1,,06a8/6rec/5691/13a8
3,2,46a8/7t6c/5795/1381 1,,46a8/5l6c/5795/1381 3,5,2ee8/4578/557c/39h1 1,,2ee8/4538/556c/39h1
3,5,42ac/7aa9/7eeo/1138 1,,42ac/7aa9/7ecg/1138 3,4,2ee8/2d54/6d55/1h39 1,,2ee8/2954/6c55/1h39
3,4,4468/7bbo/7aac/12a9 1,,4468/793o/7aac/12a9 3,1,6s44/5579/557c/1391 1,,4k44/5579/557c/1391
3,8,6ck4/5579/557c/1391 1,,6ck4/5579/517c/1291 3,9,6c4k/5579/557c/1391 1,,6c4k/5579/553c/1381
3,1,6c44/l579/557c/1391 1,,2c44/k579/557c/1391 3,2,6c44/5l79/557c/1391 1,,6844/5k79/557c/1391
3,7,6c44/55n9/557c/1391 1,,6c44/55j9/556c/1391 3,8,6c44/557p/557c/1391 1,,4444/557p/557c/1391
3,2,6c44/5579/l57c/1391 1,,2c44/4579/l57c/1391 3,3,6c44/5579/5l7c/1391 1,,4444/5579/5l7c/1391
3,6,6c44/5579/55nc/1391 1,,6c44/5579/51nc/1291 3,7,6c44/5579/557s/1391 1,,4444/5579/557s/1391
3,3,6c44/5579/557c/h391 1,,6c44/5579/157c/g391 3,4,6c44/5579/557c/1j91 1,,6844/5479/557c/1j91
3,5,6c44/5579/557c/13p1 1,,6844/5479/557c/13p1 3,8,6c44/5579/557c/139h 1,,6c44/5579/517c/129h
3,7,2eaac/6bac1/782f8/7a838/3qaa8 1,,2eaac/2bac1/682f8/7a838/3qaa8 3,7,46eec/7d15l/55415/53fc5/38111
3,9,6aae8/16abc/2f82d/292ad/2aaq9 3,9,68444/56f95/55145/7d45l/13bb9 1,,68444/56f95/55145/7945l/12bb9
3,6,6e844/512bd/54k69/3bfb8/2aba8 3,6,6aac4/782d5/14ifd/2d6d5/2b911 3,6,442ec/7b815/3ck45/2bfb9/2aba8
1,,042ec/6b815/3ck45/2bfb9/2aba8 3,6,2ec44/2d3d5/41ifd/782d5/3aa91 3,1,6uc2c/5552d/117ed/6ed15/11129
3,1,6a868/na878/3aeb8/44784/3bba9 1,,2a868/ma878/3aeb8/44784/3bba9 3,7,686uc/78555/7ed11/517ec/38111
3,7,6eeac/11781/6abe8/na878/3a838 3,5,4682c/57ae9/5nc38/3d3a8/2baa8 1,,4682c/57ae9/1nc38/2d3a8/2baa8
3,5,2aac4/6eubd/153c5/47c55/39111 3,5,682c4/3ead5/296t5/2a979/2aab8 3,5,6c444/17955/45695/3bred/2aa91
1,,6c444/17955/45695/39jed/2aa91 3,5,68468/7efb8/513u8/7e878/13838 3,5,6eae8/1787c/2fc11/6dnec/11111
3,5,2c42c/2bfed/2u915/2d2ed/29291 1,,2c42c/297ed/2u915/2d2ed/29291 3,5,44444/3dnb9/2f944/47879/3bab8
3,1,6o6a8/3ed2c/693ad/78685/3ab81 1,,4g6a8/3ed2c/693ad/78685/3ab81 3,4,68ma8/3ed2c/693ad/78685/3ab81
3,5,686q8/3ed2c/693ad/78685/3ab81 3,6,686ao/3ed2c/693ad/78685/3ab81 1,,286ao/2ed2c/693ad/78685/3ab81
3,1,686a8/jed2c/693ad/78685/3ab81 3,2,686a8/3ud2c/693ad/78685/3ab81 3,3,686a8/3et2c/693ad/78685/3ab81
1,,686a8/16t2c/693ad/78685/3ab81 3,8,686a8/3edic/693ad/78685/3ab81 3,7,686a8/3ed2s/693ad/78685/3ab81
3,4,686a8/3ed2c/m93ad/78685/3ab81 1,,686a8/3ad2c/m83ad/78685/3ab81 3,3,686a8/3ed2c/6p3ad/78685/3ab81
3,4,686a8/3ed2c/69jad/78685/3ab81 3,5,686a8/3ed2c/693qd/78685/3ab81 1,,686a8/3c52c/693qd/78685/3ab81
3,6,686a8/3ed2c/693at/78685/3ab81 3,5,686a8/3ed2c/693ad/n8685/3ab81 3,6,686a8/3ed2c/693ad/7o685/3ab81
1,,686a8/3ed2c/293ad/6o685/3ab81 3,9,686a8/3ed2c/693ad/78m85/3ab81 3,10,686a8/3ed2c/693ad/786o5/3ab81
3,7,686a8/3ed2c/693ad/7868l/3ab81 1,,686a8/3c52c/693ad/7868l/3ab81 3,6,686a8/3ed2c/693ad/78685/jab81
3,7,686a8/3ed2c/693ad/78685/3qb81 3,8,686a8/3ed2c/693ad/78685/3ar81 1,,686a8/16d2c/693ad/78685/3ar81
3,9,686a8/3ed2c/693ad/78685/3abo1 3,8,686a8/3ed2c/693ad/78685/3ab8h
3,1,6aaaac/h6aaa9/03aaac/06aaa9/03aaac/02aaa9 3,1,6o0000/56c6c4/555555/555555/555555/393939
1,,4g0000/56c6c4/555555/555555/555555/393939 3,10,6a82c68/7ee87b8/113ebac/446bc2d/jff87c1/6938178/3aaa838
3,10,6e82s6c/5782f95/17c6fc5/417d115/3ed3e81/6d543ec/113b811
1,,4682s6c/5782f95/17c6fc5/417d115/3ed3e81/6d543ec/113b811
3,10,2c682ac/2bd2eed/6abe911/786bc44/16d2ffp/2d1293c/292aaa9
3,10,446e844/3d516b9/6bd6b84/147d445/4793f95/5782fc5/3b82p39
3,16,684686e84/3e956d3ad/6be951445/12f87ad51/2ed412f94/453d4452d/796d793ep/1693beafc/2baa83811
1,,684686e84/3e956d3ad/6be951445/12f87ad51/2ed412f94/453d4452d/796d793ch/1693beafc/2baa83811
3,16,6c6842e84/17d47a96d/297fbc695/6a912bbc5/16ae82ed1/6b854297c/7c2bfac51/152a947f8/2ba82bp38
3,16,42ec2c42c/7a97c53e9/544153ebc/157ad2f81/43f8147e8/785447954/je93d7c3d/6faeb93c1/11292aab8
3,16,2ea82es68/452ac17f8/792efa954/3e8512c79/43ab82bd4/3ac42ee95/2c7fe93c5/47d17ac3d/393812b81
1,,2ea82eo68/452ac16f8/792efa954/3e8512c79/43ab82bd4/3ac42ee95/2c7fe93c5/47d17ac3d/393812b81
3,1,6aaaaaaaaaaaaaaac/h6aaaaaaaaaaaaaa9/03aaaaaaaaaaaaaac/06aaaaaaaaaaaaaa9/03aaaaaaaaaaaaaac/06aaaaaaaaaaaaaa9/03aaaaaaaaaaaaaac/06aaaaaaaaaaaaaa9/03aaaaaaaaaaaaaac/06aaaaaaaaaaaaaa9/03aaaaaaaaaaaaaac/06aaaaaaaaaaaaaa9/03aaaaaaaaaaaaaac/06aaaaaaaaaaaaaa9/03aaaaaaaaaaaaaac/06aaaaaaaaaaaaaa9/03aaaaaaaaaaaaaa8
3,1,6o000000000000000/56c6c6c6c6c6c6c6c/55555555555555555/55555555555555555/55555555555555555/55555555555555555/55555555555555555/55555555555555555/55555555555555555/55555555555555555/55555555555555555/55555555555555555/55555555555555555/55555555555555555/55555555555555555/55555555555555555/39393939393939391
3,55,6c2c2aac6c682ac2c/156d42af9552c6bc5/2d53bc2d43bebd6b9/2b96abafb86b8112c/42c7c2abc2b86aead/54793aac7aaab83c1/7f96ac29382eeaeb8/13ed6d46aa85787a8/2e9117bb842d387ac/2fac6bc2ebc542d29/6d297c3856d5785ic/17c2d12ad513f8385/4552bac6d3aad46e9/3d12aa91386e97d3c/2f86eec6e813c1385/452d11793ee87aaed/3ba92a92a912b8291
3,55,68442ae844682c42c/3abd42fc7fbeabfad/46a93e979543a8145/3bc6e96b8394446b9/42d53c5686ebd5784/543d453bed3855785/55455542d3c4393e9/3fbfd396d41568694/692d3ec517abbc7c5/3ac145152d6ac1179/6ad6d54143b856878/147d157abaac57c14/43d16d7ec2efb93ed/56b8515114112e851/3d687c7eebac6bc54/43d453d554k17c179/3a93b811393a93ab8
3,420,2c468682ac2c42eac2e842c4682c2c2ea82c442c2ea8442c42c2e82e86c42e842c46c2e8446846c2c442aeec42ae8446ea842ea84/2bfb8782ebebbc16fad452bf9685692d2c43bd2bafa83f87d4569443c17febc7ed5552d697945516d7f86d1152e92bf914692f869/2ad2ad4692d6afad52d57a83ed4552c7abbeebeead42c3c53bf92d569291541113d17ef92d2bbd69551453aebe92c2f8479469478/42fa83d142d16f8114795442d179783d46817c1143d47c5146fc697b82c2ffa82c3c113aad42c3943d691681456852bc7ba9547d4/3ed4447a92941142abbabd3c56bab82953c41146b83d17f8511792d46c7ad142ed6d46842bfeb82bad3e856abfb83e85542e95179/2d3bfbb8686be852ae82af83f946e86856fd2c7d2ac52d3afc2bc479511452f81513bfabe85142c2c7ad451685442bc3d7eba9454/29685446bc12bad2abc42bc4785516d43d13e915443f812a97c47f92d2c57a96852aaf86fad4787abf83bd43af978456bd7ae8555/2abad7b9412c443c443d42f9543f8153c12c52ad3f87aeaae957912c3affb82bebc68169383d7812e9442d3c4783effb811416f95/4682d546ba87bf83d52fd6947fc56c547ead7843eb812968143f84692a93c468147d4412c42d782c3853c3c3f92ad13c44694512d/3d6afbd56a812bec3fa9554551791555538796bc3aac2c52c5452d3c442ebffa8513d56abd453e8542bc3c3afa86f82b953af9445/2d12947bb82c42952f86fbbffc1443d516ad29452c2babd2d7fbed2f97812956852abd142fffebaf92ebefaebea956a82bc478555/2bc2ad786843be85414112ad114792f92947ac53af868452d114152f83ac447b83c443c5415512af8292914387c4156c2abbfaf95/2e92c3f8783c43abf87eec2d6a93c47ac2fb813c2fe92bbad683c5692aad3bfc42bfbc53fc1142c56846a8782d17851782eeb8545/6f843c5454453c2aba9513ad7a845512fad44443c17c2c443beafbf844454293fec1455295683ebbd2bfc2be8783ebc7a8154413d/57afabfb953d6ba8682946855683f942945553d2d29783bd4292b83c79553aea9112d792afd46d2c52c516852d42f815444793aed/552f82fa87ebfaa8542c7febd54454786fd57852bac3aaafbe8444453ef92abac442bfaead139143d2bd452bebd43c2bd53f842d1/11k3843c69143c6853ab91147f9793f8117b92be82bc42af816bbbbd2952c6ec7d52a9292f82c2d43aabbd44143be92af945456f8/469687c79443e95452ac6aabd3afaa942af846878443faafa812aaafeafe9115517842c2c5443afd2c2aebf947a87a82be9797978/792bc17d43bad2bbf82b96c2942d42ad2c52f969693c12ed44446a8152d142abd2f852bc3bf96813ed42b8785542d442e96945414/786c3c1154683c46bc46a93aafad542d43d47ed452c3aa953fbbbe84547ed42c78547847c47aba845552aabebd3c5552d456bbbed/7ad14782fffaed512f91442aa92bf92bbafb9117bc54682fc1682f8513913f8556b93ab93d52c44515782e83852bbfd2f97d6a811/7c385546915297942f843d42c6847842e856844143d7b829543ae92fa82c2d2d7bac682eafbad3d3af96afc2ad686d16945154444/512afbd142f86fc54543abbad7e956fabafd6952bebd4682fb82fc2fe82d452d54417841292c52d2c781413aaff813c52fb879579/7c469452d2b81513f9544442b93ebd782ad152bac16ff942f86c53ad3847bbc57bfa92d42c43d2d2d3c2f8442d382abf852eb87bc/51552ffc56ac2bc45455795444414112aafa94683c1156d2fa9112c5685168555416c2d3af947ad2fa9692bd47842c2fc7efee929/7ad14115392f82fbbd555693d3d2d2c2aafaebb86f84513c54684455543ababff9451454478392f87a8542c7ff854785151553ea8/781478456e854296c7bbff84543c543e82f87a829783fc43d7f83d7d7ba82aa97e952bbf952aac7abc69543913afd5456b8152bac/7aad783d152fbae97b829547bbafb92d42945442afe85552d17a8517b82aac4297ab842fad442d7c2d56bb842ee953bffea814441/3e8152c547a94412bec2efd1686d446f92c53bf8451417febc52ebc52e86853c47c42beb8393ad1147d7844541543c295386c53d4/2fa83abbd12ebbac2d381152d453fd17a855447ed7c3a9152bf812bf8783c5455553c2fac42ac52ad17fef97b8152faebaa97bad5/452c2aaad2a92ead2b86ac52d51697878453d791113c2ac382f8682d2bc2bbfbf912f8785542bd2c3e9513eb8447af812ac292c15/7b85442afc42c12bc4416bd2d7812d2bc7d43fa842afaed442fabc4784544416d2c2f85415782d2bc14142be83d1478446b842d69/542f9544153eb82c553c147effaeafa8513beba83c2929555412c53bc3d53d413af8547bab942d2efc3c3eeb84785787bbaa92bf8/552fa93bc5452c453f83abd1178143eafae856a843c42ad3bbc2f9683abd45542abc3d7a82ad2f81516b8512afd2bfef842aeea94/57878442fb93abd52faaea92a92ad2bc16be95443efb82d42e96d692aec793ff82ed2bd6c2abafaaf8782d2e81782d112d2e93869/3d6fc53e92e86879412ad2e82aac52c1292fad79293ee83baf817b82c153ac554413ec7d142c292c3abc43abaed46fa82fabeaab8/6f9113abec56f87ad42e92f8442d3c5682a9479682c13ea84544782ad2d68513d3c29553ef8544456c2fbaa8293fd12e87a83aaa8/1546a842d13d16f857e92c3afbebefd546843beba85443c4553bd42abaf92d4452be87b8112bd7d393af842c44413c6fafaaaaa84/2fbf86fc5445411439142d6ed6d6d157bd452c78443d3efd3d6ad3e82c782ffffaed2fa842aad1542ac3af83bf92abd1292c6aac5/47c129157bfbd6c5442d4395111178516bbfad78792d4113abd2d2d2c3d2a91138512d42bc2c52bd2c782bc443ee86baac47fa815/5516c42d14541517bb853c692eaad2bef84787bafaed52e82c12bebe92feec6842d447f8452d52c543f8687978152f842ffd12ae9/5781552fad5543e94687ebf8438292c1787943869297943aabc4412f8691517abebbf9383d453ad792d2d47ed42bebaf8517ea878/552ad3c383f956947b811296faeae83ab812baa92aabe94442fd782fc142d292c12c5682c53d42d52c52f91513aebe812b81382bc/7fe878544452bd2d7e86868178387a82c42aaac2eaeabc795293d2c1543c3ea8782d792c3befbaf92d54784786ad2bea84442ac45/113c7853bff845479147852c12c6bc2ad542c2fc78542d7c542ebabc792d2fa83e83d2c544112ad447fbd47b8147ac3a87bd44795/4447f854417eb93fe8792d2d6c792beabbf8541512952d17ff81442d3e83ed42afa856bbbb8442bf9552d53c46fb8542ad293d545/3d39543f92952ae9143c2d4517d6e8386c7c5783c683ebe957aefbefafa8155443e87b846843be878112fbaf917a8396ab842d3fd/2bac792d6a83aad42bed2fb9415152c415157942fb841438114138114782abd3d2f8784554568545442ab843aabec2afaa852bad1/2e87b8457aa844796a914782d414543d452fd43ad6854542aebaac2abfa84452babc56955553c53f978442f8442d16ef84456c6b8/452d46fbd442bbd47ea87b843bafbfaffb813f843d6fbbd2ab8687c2c3ac3bbac2abfd453f92d52d452bfc3c57abed114579517ec/3febf956bd3aac791782bc2be829292978682d4543916ad4446d693ad2c7a82efe8417956ba83f83d78413af93e811447b9692d11/4112d41147ac2d542f82c52c5442aeaafc7a8553f84412bfbf95146ed2d52c41512bad43fa844782d543e82d687a843bd443c2be8/7a8417ac57c3ed556d447f83d3d4294413fc2d54783bc447812be9113ad543fabeac4556f843bbc47952d42ff87aeb82d5547aef8/52e94143bd1293bd13bfd12c5453e83d2ad3ebbd3c6855554442d2ec2c3bbeb8412bfbd516b842bbd45457817c52b86879791413c/52f8783c2942aaad42ed3843d53c3ae942b83ac7ebd457b97bbebed12d2ac14452aed6bd454692e8579553e85156847c54542fead/3eb852ef86fc6ead54156a92bd6942faf844681552bbbd2a9441293eefaafad79429112bfbbb82bad52bd47e96b92bd17bbb8112d/2d46d4154113d52bff8792e86d3e9292bad53e8112ae816eabbc4441156ad2fbef82e842f846aaac57a87917856aa85456844442d/2fd13f8552c4114697ebc2d45145442ac2bd69468687c2916a83bf92c1129292d144545456914443bf82d4456bf8687b952fd5785/69142fabbc3d2af92d16d2bbd2bbbbc2be83d2f945293c2c52aae944544682ac78557bfd7942fbd42baeb93d7852d45447c13bd45/7843c1442d2fec12e9417ac2d6ac6e9443aed478792aabed52aefebbd3fd682fb83d38157ef8143d682fa847b8143ff97d146853d/7e92f83d2d4113aad2f83878512d53c3d6813bd43c2c42957841112ad293beafc44782ebd1142be93c2d2eb92c2d2d12d143d4545/5142d2afabd2c2ac12d2c2d2f845383ad52aeabd2d693c6fd4542ea852e8292d17fbec14782baabc47ad45442fabab8696f83ffbd/3ad4786b847a944784543c52d2d542aed54412ad2fba85113f95452ebad2ac2f8578512d7c6eeeabfb87fbfbed4682c7817845781/42d3d2b82bd2ad3d6bbfad56fad7d6813bfbc2ad6be82f846bad552d42bae92f8114782f911111441429147811578693ec7a9152c/7ebef842c2baeb8514296bb912bd796a829452ad12fa87ad1683f941542c5469442ff82f8682c453c5682bfe82fb87a8515686ba9/11415696fec47ac52f8292c2e8413ed2ea83f843e8782945692c7852d3afffd43d4152ad2bae93d453fe845386baeb843c7bc52e8/443c7f81513bb87fefe8445452f84178782ad2bad47a82bbfaaffefefc41513baffebeefe84782bd5417afb843a852ad2fb83ba94/3f83d12c12ec2ad11152fbfbfabe92d2fa82baeefbd2e84292c5511113fa92ae815129517abd42aff9296fa83c2af8452faaac445/6be8784542d12a92e8781692946baad2d2c6ac1112f852d442d116842c14442d2c12e81692c53e817a82952c2bc2d2d7856a813f9/12bebe97d2d2ac42bad2c12ec512e8785451452eaebaf83d54784543efabfbefeb82be8142ffabc2d682ebc542d2d2bfafd2ea87c/6aed2d413ad42f92e85694413beebad47bd4556f81445447b93ad3f811687811786a87a83a9142bc7ba8387bfebc7ead413a92c51/16912fd2ac79452c3efd2bd6845144557813d5112ebbbfbd2c2c54782abc382efebe852c2ac2d443d6a8429291479143d6a86c578/6d6ec17843baf92fe91542f92d12bd3bd682d3e829468147852bf97c442f82e91145452f843c3bfabf82d42c2c3faa943b8417d78/11157ad47c2ed42d52c13c3c2bc42bc2fb82d2bac2d3e87fc5445413d547c4382ad53bc547852afa814457ad456bc2e92c6b817f8/42a9787915413d4152beefabae952c52d2c2d44692d454117d3bbd2ebfbd7baac2d3c2bd3f852c5682bbd1693d7c52d4453e84178/7eec12f86bf845569429112aafebe97852d453ff82f9792c17ae87ed6d6916eefefed2e92fafebffa842bad443d116b93d4547878/55154478543abffbafac6eea8116befefab93c13c452bc2d2b83c1155116a91111113c7eaf851417843ac45792d2eba86f93d7878/152fbbf81546a9382b87953c2eab85117a82ad2abbd2ad2d442ad2e93c2b8444442aafd16f812febad42f979683c7a8413e83febc/41292ad2c3d1442eeaefc383ef82a92ef8684782c2d42f87952c781441686fd7bbc44512d3842956abbaf856b82fd44542f841541/542aaad2bc3c3bc1785512c29382eec53ed2ffaefed7ef852d2bd6a93afa953d42fbd3a8382d6851442ad2d54445179554543e978/7d42aafaefc7847af81782beaeaa917d293c1141113d13af8782d7842c1681413ad47ec2aec3d412fd2c3ebf953fab83bbd52fab8/17beaad4517febf816ed46e947e82a9142efaebeaaad2eabefeafd2fc547c4786813917ea93ad3ac5143c7816bc786a842d5696e8/2b852a9796d556bac51391147d38442ebc152d6d2eed6f82d512978179513bf8782c2a91442c3eabbebc53e812bfa9443c5554514/6ea92aa9291117e851682eafd52abd692bed2d1529511142d542af86b83c42d2d443ac2c53ebc782a943d478446fac3d43bff9785/1146aeac42c6ad7816d429291382c5382e95412d6ad42afe913c43ed2e853abad5542d2d5412ff842c7efbbc3d17812d56c156bad/6ab9696bbefd2d12a97bc42eae82ffac6d6ff82914152c11442d3c13c52bc2e8793d43c793aa914547d512efafad42ad513ebf829/382a947ec5116b842c12fb812bc2916d111112c2abebc3c2d52fc3ac3d683ad6be853c5542ac42bbd15542d52d2fb843d2c52baa8/6eeaefd5114292abc544782ac43ac457ae84443aae943abad5453aafebf82ad1478547bbf845542c52913ed1692fead43c5544684/5116d5112afaae86bfbbf82c3be8551387ad3f86812d2ac47bd1442916be8694552d5142f83d5543d42ac15412ad783f8557b9545/14691782ea96c3af83c2f82f82d6bf842943afebe82f82f912d43bc4414543afbfad3ed43aaff9787fac52d3ac4112afc7bb84579/2fd2ef84784154412c12baafeefd2d2d683ee952feabead6c693ac3bbc553ea943854513ae8152bc17817812afb842a957a82f97c/4112938512bafd3ae942ae8551156babd6811692952a92d13be82beaabd3c14696855546efc4782be942bac42faafaac5542af851/3c2eaaefac44154452d2efc112c13842f9442942c7846abaaaf84412c2f8543d452fbd51117bfc46b852ac3d2fa8382bbd3ae9478/2f812c15453d2f97f87c51386852aed4783d443c516b942eeafe93eed45453c53bad6bd42ad41557a878692d694444444542fabbc/6bc2c5293fc3ebad7a97bc2ad454413bfaabffafbc12ad2912d7ac117fbbd43d442d12ffa813abfbc2be944512fd3bffbfb856829/52bebd2ac13a942952c12d2abfffbeaef82c138383aac542aad16faa9782fd2bfb8142d3e86842bc7a87a93d4415429147c4556c4/38292be83eaaefc414782beead5547857c2d2ec2aaeaffbeeed4112e838293ae92c2d2947c785445142f844797855442fd3bbb955/2aeaeefc4144117fafbc2ad12d153b81112fed12c412d3851117c2c782c46c4782d2fe8393bafbff878787d3e943bbd417a842c15/6c141117beb92e952947eef82b8146aaeae913aafbaa92ad6aa93ed7c455553f845697c2c2e85297af85295452f82afd4786fafed/13ebaaed2fc44541443d151446aaffc43812c42e92eaac291684417d7ffbd12d2bd12952baf812ad2babec793ed6a817bfa938551/6c16ae914513bf943bef8783bd2a957b842afd414292c3ac43abfc111112d2c5443c2c3aaef844292c2c153ea93bc4412faa84114/17a9696ad7aa8143aed16d2ae96eed142f82d3bc3aaabec3f82ed3c2c6eed2d5552d43ac41543f82afabc5292ac6955445446b845/2d6a92d2fbe8443e817817829411152fad2ad44782c2c152f84112bef9117efffbaffaeffabd4542c542fbc2aad54553ffbfbeab9/2d52e816d6bad547eaf8452aebaac16947a813d3aef87ebefebeaead16ea9515544556d552afbffad15414786c7ffbfed3c52fa84/29383aa91382bbb912ba938292aaba92bbaaaabaa93a93811381292b8112a92913b91111382b8112babbabba93911291129383aa9,large
""",
    "loops": """
3,1,6s/39 3,1,6c/j9 3,2,6c/3p 3,1,6s0/390 3,1,6u8/390 3,1,6s4/391 3,1,2uc/039 3,1,6s0/3b8 3,1,6uc/391
3,1,6uc/139 3,1,6u8/3b8 3,1,6qc/3a9 3,1,6s4/3b9 3,1,2uc/2b9 3,3,4mc/3b9 3,1,6uc/3b9 3,2,6eo/390 3,2,2es/039
3,2,6es/391 3,2,6es/139 3,2,6eo/3b8 3,2,6as/3a9 3,4,6ck/3b9 3,2,2es/2b9 3,4,46s/3b9 3,2,6es/3b9 3,1,6c0/j90
3,1,6e8/j90 3,1,6c4/j91 3,1,6c0/jb8 3,1,6ec/j91 3,1,6ec/h39 3,1,6e8/jb8 3,1,6ac/ja9 3,1,6c4/jb9 3,3,2ec/ib9
3,1,46c/jb9 3,1,6ec/jb9 3,2,6c0/3p0 3,2,6e8/3p0 3,2,6c4/3p1 3,2,2ec/0j9 3,2,6c0/3r8 3,2,6ec/3p1 3,2,6ec/1j9
3,2,6e8/3r8 3,2,6ac/3q9 3,2,6c4/3r9 3,2,2ec/2r9 3,2,46c/3r9 3,2,6ec/3r9 3,3,2ec/03p 3,3,6c0/3bo 3,3,6ec/39h
3,3,6ec/13p 3,3,6e8/3bo 3,3,6ac/3ap 3,3,6c4/3bp 3,3,2ec/2bp 3,3,46c/3bp 3,3,6ec/3bp 3,1,6s/39/00 3,1,6s/79/10
3,1,6s/3d/01 3,1,6s/39/28 3,1,6s/7d/11 3,1,6s/79/38 3,1,6s/3d/29 3,1,6s/55/39 3,1,6o/7c/39 3,1,2s/6d/39
3,3,4k/7d/39 3,1,6s/7d/39 3,1,6c/j9/00 3,1,6c/n9/10 3,1,6c/jd/01 3,1,6c/j9/28 3,1,40/nc/39 3,1,6c/nd/11
3,1,6c/n9/38 3,1,6c/jd/29 3,1,6c/l5/39 3,1,68/nc/39 3,3,2c/md/39 3,1,44/nd/39 3,1,6c/nd/39 3,2,6c/3p/00
3,2,6c/7p/10 3,2,6c/3t/01 3,2,6c/3p/28 3,2,40/7s/39 3,2,6c/7t/11 3,2,6c/7p/38 3,2,6c/3t/29 3,2,6c/5l/39
3,2,68/7s/39 3,2,2c/6t/39 3,2,44/7t/39 3,2,6c/7t/39 3,2,6c/79/h0 3,2,40/7c/j9 3,2,6c/7d/h1 3,2,6c/79/j8
3,4,6c/3d/i9 3,2,6c/55/j9 3,2,68/7c/j9 3,4,2c/6d/j9 3,2,44/7d/j9 3,2,6c/7d/j9 3,3,6c/3d/0h 3,3,40/7c/3p
3,3,6c/7d/1h 3,3,6c/79/3o 3,3,6c/3d/2p 3,3,6c/55/3p 3,3,68/7c/3p 3,3,2c/6d/3p 3,3,44/7d/3p 3,3,6c/7d/3p
3,4,2e8/2fc/2bp 1,,068/2d4/2bp 3,4,444/7fd/13p 1,,444/555/13p 3,4,2e8/6f8/jb8 1,,2a8/6e8/jb8 3,4,46s/7fd/111
1,,46s/57d/111 3,3,42c/7c5/3r9 1,,42c/785/1i9 3,3,2ec/43t/3a9 1,,2c4/41l/3a9 3,3,684/56d/3r9 1,,284/46d/3r9
3,3,6ac/16t/2b9 1,,42c/16t/2b9 3,1,42c/ned/391 1,,02c/med/391 3,1,2uc/479/3b8 1,,0mc/479/3b8 3,3,684/7et/139
1,,684/56t/139 3,3,6e8/17c/2r9 1,,468/17c/2r9 3,1,6uc/7d5/111 1,,0mc/6d5/111 3,1,6e8/nb8/3a8 1,,2a8/ma8/3a8
3,1,6uc/57d/111 1,,4mc/57d/111 3,1,6a8/ne8/3b8 1,,2a8/me8/3b8 3,1,42ac/naed/3ab9 1,,02ac/maed/3ab9
3,1,2uc/455/57d/3b9 1,,0mc/455/57d/3b9 3,4,6a84/7eat/3ba9 1,,2a84/6eat/3ba9 3,4,6ec/57d/155/2r9
1,,6ac/529/144/2r9 3,3,2ee8/mbd4/3ab9 1,,06e8/mbd4/3ab9 3,3,4mc/7d5/7bd/129 1,,4k4/515/7ad/129
3,4,2ee8/47bs/3ba9 1,,06e8/47bs/3ba9 3,4,42c/7ed/7d5/1j9 1,,02c/6ed/795/1i9 3,2,6eu8/7d3c/3b81
1,,6cm8/7d3c/3b81 3,2,6ec/7bd/nc1/138 1,,2ec/43d/nc1/138 3,1,2uec/697d/12b9 1,,0mec/697d/12b9
3,1,468/n94/7ed/3b9 1,,068/m94/7ed/3b9 3,4,6c6c/3bbt/2aa9 1,,6c44/3b9l/2aa9 3,4,6c4/3d5/6d5/3r9
1,,684/385/6c5/3r9 3,1,6c6c/nbb9/3aa8 1,,2c6c/k3b9/3aa8 3,1,6uc/3d5/6d5/391 1,,4ic/3c5/6d5/391
3,2,6aa8/7aac/ja81 1,,6aa8/3aac/ia81 3,5,6eac/7dk5/3b91 1,,2eac/69k5/1291 3,6,6ee8/393c/28i9 1,,6ee8/3938/28i8
3,3,6eec/5579/3rb8 1,,46ec/1179/2qb8 3,1,6uac/7fc5/13b9 1,,4mac/57c5/13b9 3,2,6eac/57c1/jbb8 1,,6eac/17c1/g3b8
3,2,2eec/4h3d/3829 1,,2aec/4g3d/3829 3,7,46c0/7d3c/138h 1,,46c0/7d38/138g 3,5,6aec/56bd/390h 1,,686c/56bd/110h
3,1,6eec/nbd5/3ab9 1,,02ec/mad5/3ab9 3,3,2c44/6ffd/3r91 1,,2844/6efd/3r91 3,5,46as/7fed/5539/3ba8
1,,442s/57ed/5539/13a8 3,5,2eac/6fad/57c5/jb91 1,,2a84/6ead/57c5/h391 3,5,6ack/7efd/3955/2ab9
1,,6a8k/7ec1/3954/2ab9 3,5,6ec4/5795/3fad/iba9 1,,6ec4/5395/16ad/iba9 3,1,6aac/nec5/3d79/2bb8
1,,282c/k6c5/3d79/2bb8 3,1,6uc4/57bd/53ed/3a91 1,,4mc4/57bd/53ad/3a81 3,4,6aac/56et/3d79/2bb8
1,,6a84/16et/2d79/2bb8 3,4,6ac4/56bd/57ed/3r91 1,,42c4/56bd/17ed/2r91 3,4,6ec4/5579/7bvc/3839
1,,46c4/5579/53vc/3839 3,4,6aec/7ad1/3evc/2939 1,,6aec/7a91/16uc/2939 3,3,46ec/3d55/6vbd/3929
1,,46ec/1555/6vbd/3929 3,3,2c6c/6bv9/7ad4/3ab9 1,,046c/6bv9/7ad4/3ab9 3,5,6ec4/7d3d/3fed/29h1
1,,4684/552d/3d6d/29h1 3,5,6ec4/7bf9/3c7o/2bb8 1,,46c4/7bf9/3c5g/2bb8 3,4,46ec/797d/7ef9/1h38
1,,06ec/697d/7ef9/1h38 3,4,2ee8/697o/7efc/3b91 1,,2ea8/416o/7efc/3b91 3,6,46ac/7d6t/57f9/3b90
1,,06ac/6d6t/57f9/3b90 3,2,46e8/7rd4/7ed1/3bb8 1,,06e8/6rd4/7ed1/3bb8 3,5,6ac0/7ad4/3c7d/03p1
1,,6ac0/7a94/3c6d/01h1 3,1,46a8/nf84/3fed/2bb9 1,,06a8/mf84/3fed/2bb9 3,4,6eec/57bd/3bud/2ab9
1,,06ec/47bd/3bud/2ab9 3,1,6o44/56bd/792d/3aa9 1,,4g44/56bd/792d/3aa9 3,3,2aes/687d/56b9/13a8
1,,02es/687d/56b9/13a8 3,4,6828/7ac0/7ev8/3b90 1,,2828/6ac0/7ev8/3b90 3,4,6c6c/3d7d/i939/2aa8
1,,6c6c/3d7d/g139/2aa8 3,5,2ee8/4790/7bec/jab9 1,,2868/4690/7bec/jab9 3,7,42ac/52u9/56d4/3b91
1,,42ac/52u9/56d4/1391 3,1,2ueec/69395/56aed/3bab9 3,2,2euec/69395/56aed/3bab9 1,,2cmec/69395/16aed/2bab9
3,3,2eeuc/69395/56aed/3bab9 3,4,2eees/69395/56aed/3bab9 3,3,2eeec/m9395/56aed/3bab9 1,,2eeec/k1395/5686d/392b9
3,2,2eeec/6p395/56aed/3bab9 3,3,2eeec/69j95/56aed/3bab9 3,4,2eeec/693p5/56aed/3bab9 1,,06eec/693p5/56aed/3bab9
3,5,2eeec/6939l/56aed/3bab9 3,4,2eeec/69395/l6aed/3bab9 3,7,2eeec/69395/5maed/3bab9 1,,2eee8/69394/5maed/13ab9
3,8,2eeec/69395/56qed/3bab9 3,7,2eeec/69395/56aud/3bab9 3,6,2eeec/69395/56aet/3bab9 1,,06c6c/69115/56aet/3bab9
3,5,2eeec/69395/56aed/jbab9 3,6,2eeec/69395/56aed/3rab9 3,7,2eeec/69395/56aed/3bqb9 1,,2c6ec/29395/46aed/3bqb9
3,8,2eeec/69395/56aed/3bar9 3,7,2eeec/69395/56aed/3babp 3,5,6eea8/793ac/5mec5/7f97d/392b9
1,,6eea8/793ac/5g6c5/7e97d/392b9 3,5,6eaec/79mf9/7c794/553ed/13ab9 3,9,2aeec/6a93d/56es5/7d3fd/3b839
3,9,46aec/556bd/797c1/7cjfc/3bab9 1,,46aec/156bd/697c1/54h7c/13ab9 3,7,446e8/557d4/7fdnd/7fd55/13b91
3,7,2aee8/2affc/6ebbd/7bua9/12ba8 3,3,2ec44/47d55/7t7fd/557fd/13b91 1,,06c44/47d55/7t7fd/557fd/13b91
3,3,42ea8/7erac/3beed/2aff9/2abb8 3,6,2eac4/43efd/7abft/546f9/393b8 3,6,42eac/7c529/57d6c/3fffd/2br91
1,,42eac/78529/56d6c/17bfd/29i91 3,2,46ae8/7fe94/nfbad/3fc45/2b939 3,2,2euc4/6fffd/57d39/7952c/12ba9
3,2,2ec44/6vd79/7f97c/57855/3bab9 1,,06c44/6vd79/7f97c/57855/3bab9 3,2,46eac/7vfed/3b915/2eead/293a9
3,10,446e8/3d7vc/6d3fd/552d5/3bab9 3,10,2c6ac/2bbad/6ec45/7vfbd/13ba9 1,,2c6ac/2bba9/6ec44/7vf95/13ba9
3,6,6aeec/1697d/id6b9/6bd6c/3a911 1,,686ec/1697d/id6b9/6bd6c/3a911 3,6,44444/57d79/7fffc/553vd/392b9
1,,44444/17d79/6ffbc/553ud/392b9 3,5,42eqc/7a92d/50685/3efc5/2b939 3,2,6eeec/793fd/neeb9/53fec/383b9
3,11,6842c/3c56p/07d7c/6f979/3ba90 3,1,6s468/53d14/7efc5/7fd79/11390 3,7,6c2ec/17afd/47efd/7ffft/39139
3,2,686ac/507ed/nc7f9/17fd4/2bbb9 3,1,6ea84/l546d/3d7fd/2bff9/283b8 3,1,6eac4/h5695/2fd45/6bd3d/787ad/12b81
3,1,6o46e8/7afd14/56bbed/392c51/2aabb8 3,13,46aec/53c5h/547f8/797bc/7ad2d/12b81
1,,46aa8/53c4g/547f8/797bc/7ad2d/12b81 3,13,2aaee8/6c2954/53eebd/7afd41/3o13b8
3,15,4446ee8/3fd53bc/45112e9/792c47s/3c47fb9/6bfd7ac/383b929
3,15,2c2ec6c/2fa93d1/2b842fc/6a83ebd/7c42fe9/7d7ed54/139j939
1,,2c2ec6c/2f813d1/2b842fc/6a83ebd/7c42fe9/7d7ed54/139j939
3,7,2eec444/6b957f9/3e81154/md4683d/3bfd469/6ad7fbc/383b929
3,7,46cmc6c/7d7bd51/7912fbc/3a86bed/2e812f9/2fac6d4/292b939
3,15,6aeaeac46868/78787c3f96d4/7e96d3eba93d/1143d452c469/46fafd3c3d54/3d781543ebb9/6fb847babc6c/jfaa97842bb9/43a84547eea8/542efbd397c4/7b815696ed3d/3aaa93abbba9
1,,6aeaeac46868/78787c3f96d4/7e96d3eba93d/1143d452c469/46b87d3c3d54/3d681543ebb9/6fb847babc6c/jfaa97842bb9/43a84547eea8/542efbd397c4/7b815696ed3d/3aaa93abbba9
3,15,6ee82c6s2aec/51786bffc2d5/7e92fed55415/516c51151785/7ebbf8292fa9/53c2baeead6c/3c7ac2d12b95/2fd43c52ec6d/6953c7d4797d/1692bd3d7ebd/6bc6ad6d53c5/12b9293912b9
3,20,2c2c46aeaeac/47c3f96d2d2d/793abe97c3ed/3c4685479411/4579697fafc4/3bbe94512d79/6c6babd42bfc/3bb842d3aafp/2aeed4542a94/46d397bfe845/797ec3c512bd/3abbba93aaa9
3,20,42ec2c6c42ec/3e93ad3d5695/43c2ed6d7bed/3c5697d17c7d/2fd16952b93d/697a92d42ec5/5692eabbad39/7beef82c2fac/543954454785/7bc2fbd55145/54783eff92d5/3bb8293p2ab9
1,,42ec2c6c42ec/1693ad3d5695/4142ed6d7bed/3c5697d17c7d/2fd16952b93d/697a92d42ec5/5692eabbad39/7bc6f82c2fac/543954454785/7bc2fb955145/54783eef92d5/3bb8293p2ab9
""",
    "open rooms": """
3,1,6s/39 1,,4g/38 3,1,6c/j9 1,,04/i9 3,2,6c/3p 1,,04/2p 3,1,6uc/7fd/3b9 1,,0ic/6c5/3b9 3,2,6es/7fd/3b9
1,,06s/6fd/3b9 3,1,6ec/nfd/3b9 1,,06c/k7d/3b9 3,2,6ec/7vd/3b9 1,,684/1md/2b9 3,3,6ec/7ft/3b9 1,,044/6ft/3b9
3,2,6ec/7fd/jb9 1,,2a8/6ec/jb9 3,3,6ec/7fd/3r9 1,,6ec/7bd/1g1 3,4,6ec/7fd/3bp 1,,06c/6fd/3bp
3,1,6uec/7ffd/3bb9 1,,4mec/57fd/13b9 3,2,6euc/7ffd/3bb9 1,,44g4/7fed/3bb9 3,3,6ees/7ffd/3bb9 1,,6ecg/7ffc/3bb9
3,1,6eec/nffd/3bb9 1,,06ec/mffd/3bb9 3,2,6eec/7vfd/3bb9 1,,06ec/6vfd/3bb9 3,3,6eec/7fvd/3bb9 1,,06ac/69id/3aa9
3,4,6eec/7fft/3bb9 1,,4444/553p/3ba8 3,2,6eec/7ffd/jbb9 1,,06ec/6bfd/jab9 3,3,6eec/7ffd/3rb9 1,,686c/12fd/2qb9
3,4,6eec/7ffd/3br9 1,,6a84/782d/12q9 3,5,6eec/7ffd/3bbp 1,,2c6c/417d/3abp 3,1,6uc/7fd/7fd/3b9
1,,4i8/56c/7fd/3b9 3,2,6es/7fd/7fd/3b9 1,,6cg/7fc/7fd/3b9 3,1,6ec/nfd/7fd/3b9 1,,2ac/g6d/6fd/3b9
3,2,6ec/7vd/7fd/3b9 1,,2a8/6uc/7fd/3b9 3,3,6ec/7ft/7fd/3b9 1,,468/7dg/7fc/3b9 3,2,6ec/7fd/nfd/3b9
1,,06c/6fd/nfd/3b9 3,3,6ec/7fd/7vd/3b9 1,,46c/13d/6ud/3b9 3,4,6ec/7fd/7ft/3b9 1,,044/6f9/7fs/3b9
3,3,6ec/7fd/7fd/jb9 1,,6ec/3f9/438/ja8 3,4,6ec/7fd/7fd/3r9 1,,06c/6fd/7fd/3r9 3,5,6ec/7fd/7fd/3bp
1,,46c/795/569/39g 3,1,6uec/7ffd/7ffd/3bb9 1,,4k6c/13bd/6eed/3bb9 3,2,6euc/7ffd/7ffd/3bb9
1,,46q8/516c/7efd/3bb9 3,3,6ees/7ffd/7ffd/3bb9 1,,46cg/7ffc/7ffd/3bb9 3,1,6eec/nffd/7ffd/3bb9
1,,2eec/g7fd/6ffd/3bb9 3,2,6eec/7vfd/7ffd/3bb9 1,,46ec/5nfd/57fd/13b9 3,3,6eec/7fvd/7ffd/3bb9
1,,2a84/6cmd/7ffd/3bb9 3,4,6eec/7fft/7ffd/3bb9 1,,2a84/46et/7ffd/3bb9 3,2,6eec/7ffd/nffd/3bb9
1,,06ec/6ffd/l7fd/3bb9 3,3,6eec/7ffd/7vfd/3bb9 1,,6c2c/3b85/6s45/3bb9 3,4,6eec/7ffd/7fvd/3bb9
1,,2aa8/6eec/7fvd/3bb9 3,5,6eec/7ffd/7fft/3bb9 1,,4444/5555/155l/2bb9 3,3,6eec/7ffd/7ffd/jbb9
1,,2eec/6ffd/3ffd/g3b9 3,4,6eec/7ffd/7ffd/3rb9 1,,6aec/7efd/3bb9/2qa8 3,5,6eec/7ffd/7ffd/3br9
1,,286c/6c7d/7fbd/3bq9 3,6,6eec/7ffd/7ffd/3bbp 1,,06ec/47fd/7fd5/3b9h
1,,6eeeeeeec/7fffffffd/7fffffffd/7fffffffd/7fffffffd/7fffffffd/7fffffffd/7fffffff9/3bbbbbb9g
3,32,6eeeeeeeeeeeeeeec/7fffffffffffffffd/7fffffffffffffffd/7fffffffffffffffd/7fffffffffffffffd/7fffffffffffffffd/7fffffffffffffffd/7fffffffffffffffd/7fffffffffffffffd/7fffffffffffffffd/7fffffffffffffffd/7fffffffffffffffd/7fffffffffffffffd/7fffffffffffffffd/7fffffffffffffffd/7fffffffffffffffd/3bbbbbbbbbbbbbbbp
1,,2846eeec6eeeeeec4/6c7fffffd7ffffffd/7fd7fffd7d7fffffd/7ffffffd7ffd7ffbd/7ffffffffffffffed/7fffffffffffbbffd/7fffffffffffeefbd/7ffffffffffffffe9/7ffffffffffffbbfc/7ffffffffffffc6bd/7ffffffffffffffa9/7ffffffffffffffec/7fffffffffffffbbd/7fffffffffffffc69/7fffffffffffffffc/7fffffffffffffff9/3bbbbbbbbbbbbbbbo
3,16,6eeeeeeeeeeeeeeec/7fffffffffffffffd/7fffffffffffffffd/7fffffffffffffffd/7fffffffffffffffd/7fffffffffffffffd/7fffffffffffffffd/7fffffffffffffffd/7fffffffffffffffd/7fffffffffffffffd/7fffffffffffffffd/7fffffffffffffffd/7fffffffffffffffd/7fffffffffffffffd/7fffffffffffffffd/7fffffffffffffffd/jbbbbbbbbbbbbbbb9
3,16,6eeeeeeeeeeeeeees/7fffffffffffffffd/7fffffffffffffffd/7fffffffffffffffd/7fffffffffffffffd/7fffffffffffffffd/7fffffffffffffffd/7fffffffffffffffd/7fffffffffffffffd/7fffffffffffffffd/7fffffffffffffffd/7fffffffffffffffd/7fffffffffffffffd/7fffffffffffffffd/7fffffffffffffffd/7fffffffffffffffd/3bbbbbbbbbbbbbbb9
""",
    "routes north and west": """
3,3,4k/39 3,3,2c/i9 3,3,4k0/390 3,3,4m8/390 3,3,4k4/391 3,3,4k0/3b8 3,3,4mc/391 3,3,4m8/3b8 3,5,4ic/3a9
3,3,4k4/3b9 3,4,46o/390 3,4,2ck/039 3,4,40k/3a9 3,4,46s/391 3,4,6ck/139 3,4,46o/3b8 3,4,68k/3a9 3,4,42s/3a9
3,4,2ck/2b9 3,4,44k/3b9 3,3,2c0/i90 3,3,2e8/i90 3,3,2c4/i91 3,3,2c0/ib8 3,3,2ec/i91 3,3,2e8/ib8 3,5,2ac/ia9
3,3,2c4/ib9 3,4,2ac/0i9 3,4,6ac/1i9 3,4,2ac/2q9 3,5,46c/39h 3,3,4k/39/00 3,3,4k/79/10 3,3,4k/3d/01
3,3,4k/39/28 3,3,4k/7d/11 3,3,4k/79/38 3,3,4k/3d/29 3,5,4k/55/39 3,3,2c/i9/00 3,3,2c/m9/10 3,3,2c/id/01
3,3,2c/i9/28 3,3,2c/md/11 3,3,2c/m9/38 3,3,2c/id/29 3,5,2c/k5/39 3,4,40/5k/39 3,4,68/5k/39 3,4,44/5l/39
3,4,2c/69/h0 3,4,2c/05/i9 3,4,40/3c/i9 3,4,2c/6d/h1 3,4,2c/69/j8 3,4,6c/15/i9 3,4,68/3c/i9 3,4,2c/2d/i9
3,4,44/3d/i9 3,4,2c/45/j9 3,5,2c/69/3o 3,8,2ac/6o5/3a9 1,,2ac/6o5/129 3,8,46c/5h5/3a9 1,,46c/5h1/3a8
3,8,2ck/695/3a9 1,,2ck/295/2a9 3,8,46c/395/ia9 1,,46c/115/ia9 3,8,2ac/6c5/h39 1,,2ac/685/h29 3,8,46o/53c/3a9
1,,46o/13c/2a9 3,6,6a8/56c/39h 1,,6a8/544/39h 3,6,6ac/569/13o 1,,6ac/541/13o 3,6,2ck/455/3b9 1,,2ck/455/391
3,6,42c/3ad/ia9 1,,42c/3ad/g29 3,6,46o/554/3b9 1,,46o/514/3a9 3,6,2ac/6ad/h29 1,,02c/6ad/h29 1,,468/5h4/3a9
3,6,6a8/5ic/3a9 1,,6a8/5g4/3a9 3,6,6ac/5k5/139 1,,6ac/5k5/111 3,11,46ac/53o5/3aa9 1,,46a8/53o4/3aa9
3,11,2ac/6c5/5h5/3a9 1,,2ac/6c5/5h5/129 3,4,6ac4/5i95/3aa9 1,,42c4/5i95/3aa9 3,4,6ac/5k5/395/2a9
1,,6ac/5g5/385/2a9 3,11,46ao/53ac/3aa9 1,,46ao/512c/3aa9 3,11,2ac/6c5/555/h39 1,,2a8/6c4/555/h39
3,11,2ack/6a95/3aa9 1,,2ack/6a95/12a9 3,11,46c/555/395/ia9 1,,46c/555/391/ia8 3,9,2ack/4695/3ba9
1,,02ck/4695/3ba9 3,9,42c/56d/395/ia9 1,,42c/56d/395/i81 3,9,46ao/53c4/3ab9 1,,46ao/13c4/2ab9
3,9,2ac/6c5/53d/h29 1,,284/6c5/53d/h29 3,15,2aac/6aa9/56ck/3939 1,,2aac/6aa9/52ck/3839
3,15,46ac/5569/553c/39i9 1,,46ac/5569/153c/29i9 3,15,46ac/5569/393c/iaa9 1,,46ac/5541/393c/iaa9
3,15,2ack/6a95/56c5/3939 1,,2ack/4295/56c5/3939 3,13,4iac/3ac5/4695/3ba9 1,,4iac/3ac5/4691/3ba8
3,13,2c2c/k56d/5395/3aa9 1,,2c2c/k56d/5395/3a81 3,13,46ac/3969/6o54/3ab9 1,,46ac/3969/6o54/12b9
3,13,2c6c/69h5/56ad/3929 1,,2c6c/69h5/52ad/3829 3,8,6ac4/3c39/45ic/3ba9 1,,6ac4/3c39/45ic/3b81
3,8,6c2c/53ad/3ck5/2939 1,,6c2c/53a9/3ck4/2939 3,12,2cic/4569/553c/3ba9 1,,2cic/4569/5514/3ba9
3,12,42ac/3aad/k6c5/3939 1,,42ac/3a85/k6c5/3939 3,24,2aaac/6aac5/56o55/53a95/3aaa9
3,24,46aac/556c5/55h55/53a95/3aaa9 1,,06aac/456c5/55h55/53a95/3aaa9 3,24,2aaac/6aaa9/3aaac/6aaa9/3aaao
3,24,46c6c/55555/55555/55555/3939h 3,35,2ac6ac/6a9569/3aa93c/6aaaa9/56aaac/39iaa9
1,,2ac6ac/6a9569/3aa93c/6aaaa9/56aaa8/39iaa8 3,35,46c6ac/555569/39555k/6a9555/56c555/393939
3,21,4iaaec/3aac51/6e853c/53c3c5/3c5695/293ba9 3,21,2c6ac4/k57c39/5513ac/53ac6d/7ac395/383aa9
3,29,446ea8/5793ac/53ck6d/545551/53b93c/3aaaa9 1,,446ea8/5793ac/53ck6d/545551/53913c/3aaaa9
3,29,2aaaac/2ec2c5/693ad5/7cia95/556ac5/13b839 3,12,2aec44/6a93d5/7ck695/155545/693b95/3aaaa9
3,12,46e86c/553a95/79iac5/3c6ad5/2b9295/2aaaa9 1,,46e86c/553a95/79iac5/3c2ad5/2b8295/2aaaa9
3,21,4k6ae8/53bc3c/3ac169/683c3c/56c3ad/393aa9 3,21,2ac6ac/ic5169/6d3c3c/5383c5/7c6c55/1393b9
1,,2ac6ac/ic5169/6d3c3c/1383c5/6c6c55/1393b9 3,6,2eack4/696b95/3c16a9/69692c/7a96c5/3aa939
3,6,46c6ec/793955/568695/3d6969/i9543c/2a93a9
3,63,2aaaaaac/6aaaaac5/3ac6ac55/6a956955/3aa93c55/6aaac539/56ac53ac/39i93aa9
3,63,46c6c6ac/55555569/5539555k/556a9539/5556c3ac/55393ac5/53aaac55/3aaaa939
1,,46c2c6ac/55545569/5539555k/556a9539/5556c3ac/55393ac5/53aaac55/3aaaa939
3,143,46c6aaaaaaac/55396aaaaaa9/53ac56c6aaac/56c539556aa9/3953ac393aac/6a96c56aaaa9/56c5553aaaac/5539556ac6a9/53ac555k53ac/56c5553956a9/555553ac53ac/39393aa93aa9
3,143,2aaac6aaaaac/6ac6956ac6a9/3c53a93c53ac/693ac6a93aa9/56ac53aaaaac/55693aaaaac5/553ac6c6ac55/556a9555i939/5556c553aaac/55555556c6c5/555555555555/393939393939
3,288,2aaaaaaaaaaaaaaac/6aaaaaaaaaaaac6c5/3aaaaaaaaaaac5555/6aaaaaaaaaac53939/3aaaaaaaaac53aaac/6aaaaaac6c556aaa9/3aac6ac553953aaac/6aa9569396a96aaa9/3aaa93aao3ac3c6ac/6c6aac6c6aa969569/553ac5553c6c3a93c/556a9553a9556c6a9/553ac53c6c55553ac/53aa93a95393956c5/3aac6c6c3aaac3955/6aa955556c6c56a95/3aaa9393939393aa9
3,288,46c6c6c6c6aaaac6c/5555555553aaac555/5555555556c6c5555/55555539555555395/5555556a9539396a9/55555556c3aaac3ac/5555553956aac56a9/555553ac53ac393ac/555556a9h6c56ac69/555553c6c5393c53c/55553a95556aa9569/5553aaa9393aac53c/553ac6c6c6c6a93a9/53ac55553953aac6c/56a955556a96c6955/53ac555556c553a95/3aa9393939393aaa9
1,,46c6c6c6c6aaaac6c/5555555553aaac555/5555555556c6c5555/55555539555555395/5555556a9539396a9/55555556c3aaac3ac/5555553956aac56a9/555553ac53ac393ac/555556a9h6c56ac69/555553c6c5393c53c/55553a95556aa9569/5553aaa9393aac53c/553846c6c6c6a93a9/53ac55553953aac6c/56a955556a96c6955/53ac555556c553a95/3aa9393939393aaa9
3,299,2aaaaaaaaaaaaaaaaaac/6aaaaaaaaaaaaaaaaac5/56aaaaaaaaaaaaaaac55/556aaaaaaaaaaaaac555/5556aaaaaaaaaaac5555/55556aaaaaaaaac55555/555556aaaaaaac555555/5555556aaaaao5555555/5555553aaaaaa9555555/555553aaaaaaaa955555/55553aaaaaaaaaa95555/5553aaaaaaaaaaaa9555/553aaaaaaaaaaaaaa955/53aaaaaaaaaaaaaaaa95/3aaaaaaaaaaaaaaaaaa9
3,299,46aaaaaaaaaaaac/556aaaaaaaaaac5/5556aaaaaaaac55/55556aaaaaac555/555556aaaac5555/5555556aac55555/55555556c555555/555555555555555/555555555555555/555555555555555/555555555555555/555555555555555/5555555h5555555/5555553a9555555/555553aaa955555/55553aaaaa95555/5553aaaaaaa9555/553aaaaaaaaa955/53aaaaaaaaaaa95/3aaaaaaaaaaaaa9
3,299,2aaaaaaaaaaaaaaaaaac/6aaaaaaaaaaaaaaaaaa9/3aaaaaaaaaaaaaaaaaac/6aaaaaaaaaaaaaaaaaa9/3aaaaaaaaaaaaaaaaaac/6aaaaaaaaaaaaaaaaaa9/3aaaaaaaaaaaaaaaaaac/6aaaaaaaaaaaaaaaaaa9/3aaaaaaaaaaaaaaaaaac/6aaaaaaaaaaaaaaaaaa9/3aaaaaaaaaaaaaaaaaac/6aaaaaaaaaaaaaaaaaa9/3aaaaaaaaaaaaaaaaaac/6aaaaaaaaaaaaaaaaaa9/3aaaaaaaaaaaaaaaaaao
1,,2aaaaaaaaaaaaaaaaaac/6aaaaaaaaaaaaaaaa829/3aaaaaaaaaaaaaaaaaac/6aaaaaaaaaaaaaaaaaa9/3aaaaaaaaaaaaaaaaaac/6aaaaaaaaaaaaaaaaaa9/3aaaaaaaaaaaaaaaaaac/6aaaaaaaaaaaaaaaaaa9/3aaaaaaaaaaaaaaaaaac/6aaaaaaaaaaaaaaaaaa9/3aaaaaaaaaaaaaaaaaac/6aaaaaaaaaaaaaaaaaa9/3aaaaaaaaaaaaaaaaaac/6aaaaaaaaaaaaaaaaaa9/3aaaaaaaaaaaaaaaaaao
3,299,46c6c6c6c6c6c6c/555555555555555/555555555555555/555555555555555/555555555555555/555555555555555/555555555555555/555555555555555/555555555555555/555555555555555/555555555555555/555555555555555/555555555555555/555555555555555/555555555555555/555555555555555/555555555555555/555555555555555/555555555555555/39393939393939h
3,1599,2aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaac/6aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa9/3aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaac/6aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa9/3aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaac/6aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa9/3aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaac/6aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa9/3aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaac/6aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa9/3aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaac/6aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa9/3aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaac/6aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa9/3aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaac/6aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa9/3aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaac/6aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa9/3aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaac/6aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa9/3aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaac/6aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa9/3aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaac/6aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa9/3aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaac/6aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa9/3aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaac/6aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa9/3aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaac/6aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa9/3aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaac/6aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa9/3aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaac/6aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa9/3aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaac/6aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa9/3aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaac/6aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa9/3aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaac/iaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa9,large
""",
    "exits in the interior": """
3,2,444/7rd/129 1,,444/5jd/129 3,2,2e8/4jc/3a9 1,,2a8/4ic/3a9 3,2,2ec/6t5/111 1,,2ac/6s5/111 3,2,42c/3s5/2b9
1,,42c/1k5/2b9 3,2,6ec/7vd/3b9 1,,06c/6vd/3b9 3,2,6e84/1na9/2fac/2929 1,,4684/1na9/2fac/2929
3,3,6e84/17q9/2fac/2929 1,,4684/17q9/2fac/2929 3,3,6e84/17a9/2vac/2929 1,,4684/17a9/2vac/2929
3,4,6e84/17a9/2fqc/2929 1,,6a84/16a9/2fqc/2929 3,2,2eeec/6rfd5/7c795/393a9 3,3,2eeec/6bvd5/7c795/393a9
1,,2a86c/6aud5/7c795/393a9 3,4,2eeec/6bft5/7c795/393a9 3,5,2eeec/6bfd5/7s795/393a9 3,4,2eeec/6bfd5/7cn95/393a9
1,,06aec/6bed5/7cn95/393a9 3,5,2eeec/6bfd5/7c7p5/393a9 3,2,6eec/7vfd/7ffd/7ffd/3bb9
1,,02ec/6s7d/7ffd/7ffd/3bb9 3,3,6eec/7fvd/7ffd/7ffd/3bb9 3,3,6eec/7ffd/7vfd/7ffd/3bb9
3,4,6eec/7ffd/7fvd/7ffd/3bb9 1,,06ec/6fbd/7fud/7ffd/3bb9 3,4,6eec/7ffd/7ffd/7vfd/3bb9
3,5,6eec/7ffd/7ffd/7fvd/3bb9 3,2,6c444/1l7fd/6bd55/14555/2b911 3,5,6c444/15nfd/6bd55/14555/2b911
1,,44444/15nfd/6bd55/14555/2b911 3,6,6c444/157vd/6bd55/14555/2b911 3,3,6c444/157fd/6rd55/14555/2b911
3,4,6c444/157fd/6bt55/14555/2b911 1,,44444/157fd/6bt55/14555/2b911 3,7,6c444/157fd/6bdl5/14555/2b911
3,8,6c444/157fd/6bd55/1k555/2b911 3,5,6c444/157fd/6bd55/14l55/2b911 1,,6c444/157fd/69555/14l55/2b911
3,8,6c444/157fd/6bd55/145l5/2b911 3,2,46ec4/3rfbd/2ad2d/6efed/3bb91 3,3,46ec4/3bvbd/2ad2d/6efed/3bb91
1,,46ec4/13vbd/2ad2d/6efed/3bb91 3,4,46ec4/3bfrd/2ad2d/6efed/3bb91 3,5,46ec4/3bfbd/2qd2d/6efed/3bb91
3,4,46ec4/3bfbd/2at2d/6efed/3bb91 1,,46ec4/13fbd/2at2d/6efed/3bb91 3,7,46ec4/3bfbd/2adid/6efed/3bb91
3,6,46ec4/3bfbd/2ad2d/6ufed/3bb91 3,5,46ec4/3bfbd/2ad2d/6eved/3bb91 1,,46ec4/13d3d/2a92d/6eued/3bb91
3,6,46ec4/3bfbd/2ad2d/6efud/3bb91
3,80,2aaaaaaac/6aaaaaac5/56aaaac55/556aac555/5556o5555/5553a9555/553aaa955/53aaaaa95/3aaaaaaa9
1,,2aaaaaaac/6aaaaaac5/56aaaac55/556aac155/5556o5455/5553a9555/553aaa955/53aaaaa95/3aaaaaaa9
""",
    "several exits": """
3,1,2qo 3,1,4/l/h 3,1,2qo0 3,1,2qq8 3,1,2qao 3,2,2aqo 3,1,2qqo 3,1,6o/h0 3,1,6s/h1 3,1,6o/j8 3,1,2s/i9
3,1,4k/j9 3,1,6s/j9 3,1,2s/0h 3,1,6s/1h 3,1,6o/3o 3,1,2s/2p 3,2,4k/3p 3,1,6s/3p 3,1,40/jo 3,1,6c/hh 3,1,68/jo
3,2,2c/ip 3,1,44/jp 3,1,6c/jp 3,1,6s/hh 3,1,6o/jo 3,1,2s/ip 3,1,4k/jp 3,1,6s/jp 3,1,4/l/h/0 3,1,4/l/l/1
3,1,4/l/5/h 3,2,4/5/l/h 3,1,4/l/l/h 3,1,2qo00 3,1,2qq80 3,1,2qo28 3,1,2qqa8 3,1,2qao0 3,1,2qaq8 3,2,2aqo0
3,2,2aqq8 3,1,2qaao 3,2,2aqao 3,3,2aaqo 3,1,2qqo0 3,1,2qqq8 3,1,2qqao 3,1,2qaqo 3,2,2aqqo 3,1,2qqqo
3,1,4/l/h/0/0 3,1,4/l/l/1/0 3,1,4/l/h/4/1 3,1,4/l/l/5/1 3,1,4/l/5/h/0 3,1,4/l/5/l/1 3,2,4/5/l/h/0
3,2,4/5/l/l/1 3,1,4/l/5/5/h 3,2,4/5/l/5/h 3,3,4/5/5/l/h 3,1,4/l/l/h/0 3,1,4/l/l/l/1 3,1,4/l/l/5/h
3,1,4/l/5/l/h 3,2,4/5/l/l/h 3,1,4/l/l/l/h 3,1,2qo000 3,1,2qq800 3,1,2qo280 3,1,2qo028 3,1,2qqa80 3,1,2qq828
3,1,2qo2a8 3,1,2qqaa8 3,1,2qao00 3,1,2qaq80 3,1,2qao28 3,1,2qaqa8 3,2,2aqo00 3,2,2aqq80 3,2,2aqo28 3,2,2aqqa8
3,1,2qaao0 3,1,2qaaq8 3,2,2aqao0 3,2,2aqaq8 3,3,2aaqo0 3,3,2aaqq8 3,1,2qaaao 3,2,2aqaao 3,3,2aaqao 3,4,2aaaqo
3,1,2qqo00 3,1,2qqq80 3,1,2qqo28 3,1,2qqqa8 3,1,2qqao0 3,1,2qqaq8 3,1,2qaqo0 3,1,2qaqq8 3,2,2aqqo0 3,2,2aqqq8
3,1,2qqaao 3,1,2qaqao 3,2,2aqqao 3,1,2qaaqo 3,2,2aqaqo 3,3,2aaqqo 3,1,2qqqo0 3,1,2qqqq8 3,1,2qqqao 3,1,2qqaqo
3,1,2qaqqo 3,2,2aqqqo 3,1,2qqqqo 3,1,2qo/000 3,1,6qo/100 3,1,2uo/010 3,1,2qs/001 3,1,2qo/280 3,1,2qo/028
3,1,6uo/110 3,1,6qs/101 3,1,2us/011 3,1,6qo/380 3,1,2uo/290 3,3,4mo/390 3,1,2qs/281 3,1,6qo/128 3,1,2uo/038
3,1,2qs/029 3,1,2sk/039 3,1,2qo/2a8 3,1,6us/111 3,1,6uo/390 3,1,6qs/381 3,1,2us/291 3,3,4ms/391 3,1,6uo/138
3,1,6qs/129 3,1,6sk/139 3,1,2us/039 3,1,6qo/3a8 3,1,2uo/2b8 3,3,4mo/3b8 3,1,6ok/3a9 3,1,2qs/2a9 3,4,4is/3a9
3,1,2sk/2b9 3,3,4kk/3b9 3,1,6us/391 3,1,6us/139 3,1,6uo/3b8 3,1,6qs/3a9 3,1,6sk/3b9 3,1,2us/2b9 3,3,4ms/3b9
3,1,6us/3b9 3,1,6o0/h00 3,1,6q8/h00 3,1,6s0/h10 3,1,6o4/h01 3,1,6o0/j80 3,1,2s0/i90 3,1,4k0/j90 3,1,6o0/h28
3,1,6u8/h10 3,1,6qc/h01 3,1,6s4/h11 3,1,6q8/j80 3,1,6s0/j90 3,1,2u8/i90 3,1,4m8/j90 3,1,6o4/j81 3,1,2s4/i91
3,1,4k4/j91 3,1,6q8/h28 3,1,6s0/h38 3,1,6o4/h29 3,1,6o0/ja8 3,1,2s0/ib8 3,1,4k0/jb8 3,1,6uc/h11 3,1,6u8/j90
3,1,6qc/j81 3,1,6s4/j91 3,1,2uc/i91 3,1,4mc/j91 3,1,6u8/h38 3,1,6qc/h29 3,1,6s4/h39 3,1,6q8/ja8 3,1,6s0/jb8
3,1,2u8/ib8 3,1,4m8/jb8 3,1,6o4/ja9 3,1,2qc/ia9 3,1,4ic/ja9 3,1,2s4/ib9 3,1,4k4/jb9 3,1,6uc/j91 3,1,6uc/h39
3,1,6u8/jb8 3,1,6qc/ja9 3,1,6s4/jb9 3,1,2uc/ib9 3,1,4mc/jb9 3,1,6uc/jb9 3,1,6ao/h00 3,1,6eo/h10 3,1,6as/h01
3,1,6ao/j80 3,2,2eo/i90 3,1,46o/j90 3,1,6ao/h28 3,1,40k/ja9 3,1,6es/h11 3,1,6eo/j90 3,1,6as/j81 3,2,2es/i91
3,1,46s/j91 3,1,6eo/h38 3,1,6as/h29 3,1,6ck/h39 3,1,6ao/ja8 3,2,2eo/ib8 3,1,46o/jb8 3,1,68k/ja9 3,2,2as/ia9
3,1,42s/ja9 3,3,2ck/ib9 3,1,44k/jb9 3,1,6es/j91 3,1,6es/h39 3,1,6eo/jb8 3,1,6as/ja9 3,1,6ck/jb9 3,2,2es/ib9
3,1,46s/jb9 3,1,6es/jb9 3,1,2s0/0h0 3,1,6s0/1h0 3,1,2u8/0h0 3,1,2s4/0h1 3,1,6o0/3o0 3,1,2s0/2p0 3,2,4k0/3p0
3,1,2s0/0j8 3,1,6u8/1h0 3,1,6s4/1h1 3,1,2uc/0h1 3,1,6q8/3o0 3,1,6s0/3p0 3,1,2u8/2p0 3,2,4m8/3p0 3,1,6o4/3o1
3,1,2s4/2p1 3,2,4k4/3p1 3,1,6s0/1j8 3,1,2u8/0j8 3,1,2qc/0i9 3,1,2s4/0j9 3,1,6o0/3q8 3,1,2s0/2r8 3,2,4k0/3r8
3,1,6uc/1h1 3,1,6u8/3p0 3,1,6qc/3o1 3,1,6s4/3p1 3,1,2uc/2p1 3,2,4mc/3p1 3,1,6u8/1j8 3,1,6qc/1i9 3,1,6s4/1j9
3,1,2uc/0j9 3,1,6q8/3q8 3,1,6s0/3r8 3,1,2u8/2r8 3,2,4m8/3r8 3,1,6o4/3q9 3,1,2qc/2q9 3,2,4ic/3q9 3,1,2s4/2r9
3,2,4k4/3r9 3,1,6uc/3p1 3,1,6uc/1j9 3,1,6u8/3r8 3,1,6qc/3q9 3,1,6s4/3r9 3,1,2uc/2r9 3,2,4mc/3r9 3,1,6uc/3r9
3,2,2eo/0h0 3,2,6eo/1h0 3,2,2es/0h1 3,2,6ao/3o0 3,2,2eo/2p0 3,2,46o/3p0 3,2,2eo/0j8 3,2,2as/0i9 3,2,2ck/0j9
3,2,40k/3q9 3,2,6es/1h1 3,2,6eo/3p0 3,2,6as/3o1 3,2,2es/2p1 3,2,46s/3p1 3,2,6eo/1j8 3,2,6as/1i9 3,2,6ck/1j9
3,2,2es/0j9 3,2,6ao/3q8 3,2,2eo/2r8 3,2,46o/3r8 3,2,68k/3q9 3,2,2as/2q9 3,2,42s/3q9 3,2,2ck/2r9 3,2,44k/3r9
3,2,6es/3p1 3,2,6es/1j9 3,2,6eo/3r8 3,2,6as/3q9 3,2,6ck/3r9 3,2,2es/2r9 3,2,46s/3r9 3,2,6es/3r9 3,1,400/jo0
3,1,6c0/hh0 3,1,680/jo0 3,1,428/jo0 3,2,2c0/ip0 3,1,440/jp0 3,1,404/jo1 3,1,400/jq8 3,1,6e8/hh0 3,1,6c4/hh1
3,1,6a8/jo0 3,1,6c0/jp0 3,2,2e8/ip0 3,1,468/jp0 3,1,684/jo1 3,1,42c/jo1 3,2,2c4/ip1 3,1,444/jp1 3,1,6c0/hj8
3,1,680/jq8 3,1,428/jq8 3,2,2c0/ir8 3,1,440/jr8 3,1,404/jq9 3,1,6ec/hh1 3,1,6e8/jp0 3,1,6ac/jo1 3,1,6c4/jp1
3,2,2ec/ip1 3,1,46c/jp1 3,1,6e8/hj8 3,1,6ac/hi9 3,1,6c4/hj9 3,1,6a8/jq8 3,1,6c0/jr8 3,2,2e8/ir8 3,1,468/jr8
3,1,684/jq9 3,4,2ac/iq9 3,1,42c/jq9 3,2,2c4/ir9 3,1,444/jr9 3,1,6ec/jp1 3,1,6ec/hj9 3,1,6e8/jr8 3,1,6ac/jq9
3,1,6c4/jr9 3,2,2ec/ir9 3,1,46c/jr9 3,1,6ec/jr9 3,1,2qc/00h 3,1,2s0/03o 3,1,6qc/10h 3,1,2uc/01h 3,1,2qc/28h
3,1,6s0/13o 3,1,2u8/03o 3,1,2qc/02p 3,1,2s4/03p 3,1,6o0/3ao 3,1,2s0/2bo 3,3,4k0/3bo 3,1,6uc/11h 3,1,6qc/38h
3,1,2uc/29h 3,3,4mc/39h 3,1,6u8/13o 3,1,6qc/12p 3,1,6s4/13p 3,1,2uc/03p 3,1,6q8/3ao 3,1,6s0/3bo 3,1,2u8/2bo
3,3,4m8/3bo 3,1,6o4/3ap 3,1,2qc/2ap 3,3,4ic/3ap 3,1,2s4/2bp 3,3,4k4/3bp 3,1,6uc/39h 3,1,6uc/13p 3,1,6u8/3bo
3,1,6qc/3ap 3,1,6s4/3bp 3,1,2uc/2bp 3,3,4mc/3bp 3,1,6uc/3bp 3,2,2as/00h 3,2,6as/10h 3,2,2es/01h 3,2,2as/28h
3,2,2eo/03o 3,2,2as/02p 3,3,2ck/03p 3,3,40k/3ap 3,2,6es/11h 3,2,6as/38h 3,2,2es/29h 3,4,46s/39h 3,2,6eo/13o
3,2,6as/12p 3,3,6ck/13p 3,2,2es/03p 3,2,6ao/3ao 3,2,2eo/2bo 3,3,46o/3bo 3,3,68k/3ap 3,2,2as/2ap 3,3,42s/3ap
3,3,2ck/2bp 3,3,44k/3bp 3,2,6es/39h 3,2,6es/13p 3,2,6eo/3bo 3,2,6as/3ap 3,3,6ck/3bp 3,2,2es/2bp 3,3,46s/3bp
3,2,6es/3bp 3,1,400/jao 3,1,6ac/h0h 3,1,6c0/h3o 3,1,680/jao 3,1,428/jao 3,3,2c0/ibo 3,1,440/jbo 3,1,404/jap
3,1,6ec/h1h 3,1,6ac/j8h 3,3,2ec/i9h 3,1,46c/j9h 3,1,6e8/h3o 3,1,6ac/h2p 3,1,6c4/h3p 3,1,6a8/jao 3,1,6c0/jbo
3,3,2e8/ibo 3,1,468/jbo 3,1,684/jap 3,3,2ac/iap 3,1,42c/jap 3,3,2c4/ibp 3,1,444/jbp 3,1,6ec/j9h 3,1,6ec/h3p
3,1,6e8/jbo 3,1,6ac/jap 3,1,6c4/jbp 3,3,2ec/ibp 3,1,46c/jbp 3,1,6ec/jbp 3,2,2c0/0jo 3,2,400/3qo 3,2,2ec/0hh
3,2,6c0/1jo 3,2,2e8/0jo 3,3,2ac/0ip 3,2,2c4/0jp 3,2,680/3qo 3,2,428/3qo 3,2,2c0/2ro 3,2,440/3ro 3,2,404/3qp
3,2,6ec/1hh 3,2,6ac/3oh 3,2,2ec/2ph 3,2,46c/3ph 3,2,6e8/1jo 3,3,6ac/1ip 3,2,6c4/1jp 3,2,2ec/0jp 3,2,6a8/3qo
3,2,6c0/3ro 3,2,2e8/2ro 3,2,468/3ro 3,2,684/3qp 3,3,2ac/2qp 3,2,42c/3qp 3,2,2c4/2rp 3,2,444/3rp 3,2,6ec/3ph
3,2,6ec/1jp 3,2,6e8/3ro 3,2,6ac/3qp 3,2,6c4/3rp 3,2,2ec/2rp 3,2,46c/3rp 3,2,6ec/3rp 3,1,6qo/h00 3,1,6uo/h10
3,1,6qs/h01 3,1,6qo/j80 3,1,2uo/i90 3,1,4mo/j90 3,1,6qo/h28 3,1,6us/h11 3,1,6uo/j90 3,1,6qs/j81 3,1,2us/i91
3,1,4ms/j91 3,1,6uo/h38 3,1,6qs/h29 3,1,6sk/h39 3,1,6qo/ja8 3,1,2uo/ib8 3,1,4mo/jb8 3,1,6ok/ja9 3,1,2qs/ia9
3,1,4is/ja9 3,1,2sk/ib9 3,1,4kk/jb9 3,1,6us/j91 3,1,6us/h39 3,1,6uo/jb8 3,1,6qs/ja9 3,1,6sk/jb9 3,1,2us/ib9
3,1,4ms/jb9 3,1,6us/jb9 3,1,2uo/0h0 3,1,6uo/1h0 3,1,2us/0h1 3,1,6qo/3o0 3,1,2uo/2p0 3,2,4mo/3p0 3,1,2uo/0j8
3,1,2qs/0i9 3,1,2sk/0j9 3,1,6us/1h1 3,1,6uo/3p0 3,1,6qs/3o1 3,1,2us/2p1 3,2,4ms/3p1 3,1,6uo/1j8 3,1,6qs/1i9
3,1,6sk/1j9 3,1,2us/0j9 3,1,6qo/3q8 3,1,2uo/2r8 3,2,4mo/3r8 3,1,6ok/3q9 3,1,2qs/2q9 3,2,4is/3q9 3,1,2sk/2r9
3,2,4kk/3r9 3,1,6us/3p1 3,1,6us/1j9 3,1,6uo/3r8 3,1,6qs/3q9 3,1,6sk/3r9 3,1,2us/2r9 3,2,4ms/3r9 3,1,6us/3r9
3,1,6s0/hh0 3,1,6o0/jo0 3,1,2s0/ip0 3,1,4k0/jp0 3,1,6u8/hh0 3,1,6s4/hh1 3,1,6q8/jo0 3,1,6s0/jp0 3,1,2u8/ip0
3,1,4m8/jp0 3,1,6o4/jo1 3,1,2s4/ip1 3,1,4k4/jp1 3,1,6s0/hj8 3,1,6o0/jq8 3,1,2s0/ir8 3,1,4k0/jr8 3,1,6uc/hh1
3,1,6u8/jp0 3,1,6qc/jo1 3,1,6s4/jp1 3,1,2uc/ip1 3,1,4mc/jp1 3,1,6u8/hj8 3,1,6qc/hi9 3,1,6s4/hj9 3,1,6q8/jq8
3,1,6s0/jr8 3,1,2u8/ir8 3,1,4m8/jr8 3,1,6o4/jq9 3,1,2qc/iq9 3,1,4ic/jq9 3,1,2s4/ir9 3,1,4k4/jr9 3,1,6uc/jp1
3,1,6uc/hj9 3,1,6u8/jr8 3,1,6qc/jq9 3,1,6s4/jr9 3,1,2uc/ir9 3,1,4mc/jr9 3,1,6uc/jr9 3,1,6eo/hh0 3,1,6ao/jo0
3,2,2eo/ip0 3,1,46o/jp0 3,1,40k/jq9 3,1,6es/hh1 3,1,6eo/jp0 3,1,6as/jo1 3,2,2es/ip1 3,1,46s/jp1 3,1,6eo/hj8
3,1,6as/hi9 3,1,6ck/hj9 3,1,6ao/jq8 3,2,2eo/ir8 3,1,46o/jr8 3,1,68k/jq9 3,2,2as/iq9 3,1,42s/jq9 3,2,2ck/ir9
3,1,44k/jr9 3,1,6es/jp1 3,1,6es/hj9 3,1,6eo/jr8 3,1,6as/jq9 3,1,6ck/jr9 3,2,2es/ir9 3,1,46s/jr9 3,1,6es/jr9
3,1,2qs/00h 3,1,6qs/10h 3,1,2us/01h 3,1,2qs/28h 3,1,2uo/03o 3,1,2qs/02p 3,1,2sk/03p 3,1,6us/11h 3,1,6qs/38h
3,1,2us/29h 3,3,4ms/39h 3,1,6uo/13o 3,1,6qs/12p 3,1,6sk/13p 3,1,2us/03p 3,1,6qo/3ao 3,1,2uo/2bo 3,3,4mo/3bo
3,1,6ok/3ap 3,1,2qs/2ap 3,3,4is/3ap 3,1,2sk/2bp 3,3,4kk/3bp 3,1,6us/39h 3,1,6us/13p 3,1,6uo/3bo 3,1,6qs/3ap
3,1,6sk/3bp 3,1,2us/2bp 3,3,4ms/3bp 3,1,6us/3bp 3,1,6qc/h0h 3,1,6s0/h3o 3,1,6o0/jao 3,1,2s0/ibo 3,1,4k0/jbo
3,1,6uc/h1h 3,1,6qc/j8h 3,1,2uc/i9h 3,1,4mc/j9h 3,1,6u8/h3o 3,1,6qc/h2p 3,1,6s4/h3p 3,1,6q8/jao 3,1,6s0/jbo
3,1,2u8/ibo 3,1,4m8/jbo 3,1,6o4/jap 3,1,2qc/iap 3,1,4ic/jap 3,1,2s4/ibp 3,1,4k4/jbp 3,1,6uc/j9h 3,1,6uc/h3p
3,1,6u8/jbo 3,1,6qc/jap 3,1,6s4/jbp 3,1,2uc/ibp 3,1,4mc/jbp 3,1,6uc/jbp 3,1,6as/h0h 3,1,40k/jap 3,1,6es/h1h
3,1,6as/j8h 3,2,2es/i9h 3,1,46s/j9h 3,1,6eo/h3o 3,1,6as/h2p 3,1,6ck/h3p 3,1,6ao/jao 3,2,2eo/ibo 3,1,46o/jbo
3,1,68k/jap 3,2,2as/iap 3,1,42s/jap 3,3,2ck/ibp 3,1,44k/jbp 3,1,6es/j9h 3,1,6es/h3p 3,1,6eo/jbo 3,1,6as/jap
3,1,6ck/jbp 3,2,2es/ibp 3,1,46s/jbp 3,1,6es/jbp 3,1,2s0/0jo 3,1,2uc/0hh 3,1,6s0/1jo 3,1,2u8/0jo 3,1,2qc/0ip
3,1,2s4/0jp 3,1,6o0/3qo 3,1,2s0/2ro 3,2,4k0/3ro 3,1,6uc/1hh 3,1,6qc/3oh 3,1,2uc/2ph 3,2,4mc/3ph 3,1,6u8/1jo
3,1,6qc/1ip 3,1,6s4/1jp 3,1,2uc/0jp 3,1,6q8/3qo 3,1,6s0/3ro 3,1,2u8/2ro 3,2,4m8/3ro 3,1,6o4/3qp 3,1,2qc/2qp
3,2,4ic/3qp 3,1,2s4/2rp 3,2,4k4/3rp 3,1,6uc/3ph 3,1,6uc/1jp 3,1,6u8/3ro 3,1,6qc/3qp 3,1,6s4/3rp 3,1,2uc/2rp
3,2,4mc/3rp 3,1,6uc/3rp 3,2,2es/0hh 3,2,2eo/0jo 3,2,2as/0ip 3,2,2ck/0jp 3,2,40k/3qp 3,2,6es/1hh 3,2,6as/3oh
3,2,2es/2ph 3,2,46s/3ph 3,2,6eo/1jo 3,2,6as/1ip 3,2,6ck/1jp 3,2,2es/0jp 3,2,6ao/3qo 3,2,2eo/2ro 3,2,46o/3ro
3,2,68k/3qp 3,2,2as/2qp 3,2,42s/3qp 3,2,2ck/2rp 3,2,44k/3rp 3,2,6es/3ph 3,2,6es/1jp 3,2,6eo/3ro 3,2,6as/3qp
3,2,6ck/3rp 3,2,2es/2rp 3,2,46s/3rp 3,2,6es/3rp 3,1,400/jqo 3,1,6c0/hjo 3,1,680/jqo 3,1,428/jqo 3,2,2c0/iro
3,1,440/jro 3,1,404/jqp 3,1,6ec/hhh 3,1,6ac/joh 3,2,2ec/iph 3,1,46c/jph 3,1,6e8/hjo 3,1,6ac/hip 3,1,6c4/hjp
3,1,6a8/jqo 3,1,6c0/jro 3,2,2e8/iro 3,1,468/jro 3,1,684/jqp 3,3,2ac/iqp 3,1,42c/jqp 3,2,2c4/irp 3,1,444/jrp
3,1,6ec/jph 3,1,6ec/hjp 3,1,6e8/jro 3,1,6ac/jqp 3,1,6c4/jrp 3,2,2ec/irp 3,1,46c/jrp 3,1,6ec/jrp 3,1,6uo/hh0
3,1,6qo/jo0 3,1,2uo/ip0 3,1,4mo/jp0 3,1,6us/hh1 3,1,6uo/jp0 3,1,6qs/jo1 3,1,2us/ip1 3,1,4ms/jp1 3,1,6uo/hj8
3,1,6qs/hi9 3,1,6sk/hj9 3,1,6qo/jq8 3,1,2uo/ir8 3,1,4mo/jr8 3,1,6ok/jq9 3,1,2qs/iq9 3,1,4is/jq9 3,1,2sk/ir9
3,1,4kk/jr9 3,1,6us/jp1 3,1,6us/hj9 3,1,6uo/jr8 3,1,6qs/jq9 3,1,6sk/jr9 3,1,2us/ir9 3,1,4ms/jr9 3,1,6us/jr9
3,1,6qs/h0h 3,1,6us/h1h 3,1,6qs/j8h 3,1,2us/i9h 3,1,4ms/j9h 3,1,6uo/h3o 3,1,6qs/h2p 3,1,6sk/h3p 3,1,6qo/jao
3,1,2uo/ibo 3,1,4mo/jbo 3,1,6ok/jap 3,1,2qs/iap 3,1,4is/jap 3,1,2sk/ibp 3,1,4kk/jbp 3,1,6us/j9h 3,1,6us/h3p
3,1,6uo/jbo 3,1,6qs/jap 3,1,6sk/jbp 3,1,2us/ibp 3,1,4ms/jbp 3,1,6us/jbp 3,1,2us/0hh 3,1,2uo/0jo 3,1,2qs/0ip
3,1,2sk/0jp 3,1,6us/1hh 3,1,6qs/3oh 3,1,2us/2ph 3,2,4ms/3ph 3,1,6uo/1jo 3,1,6qs/1ip 3,1,6sk/1jp 3,1,2us/0jp
3,1,6qo/3qo 3,1,2uo/2ro 3,2,4mo/3ro 3,1,6ok/3qp 3,1,2qs/2qp 3,2,4is/3qp 3,1,2sk/2rp 3,2,4kk/3rp 3,1,6us/3ph
3,1,6us/1jp 3,1,6uo/3ro 3,1,6qs/3qp 3,1,6sk/3rp 3,1,2us/2rp 3,2,4ms/3rp 3,1,6us/3rp 3,1,6s0/hjo 3,1,6o0/jqo
3,1,2s0/iro 3,1,4k0/jro 3,1,6uc/hhh 3,1,6qc/joh 3,1,2uc/iph 3,1,4mc/jph 3,1,6u8/hjo 3,1,6qc/hip 3,1,6s4/hjp
3,1,6q8/jqo 3,1,6s0/jro 3,1,2u8/iro 3,1,4m8/jro 3,1,6o4/jqp 3,1,2qc/iqp 3,1,4ic/jqp 3,1,2s4/irp 3,1,4k4/jrp
3,1,6uc/jph 3,1,6uc/hjp 3,1,6u8/jro 3,1,6qc/jqp 3,1,6s4/jrp 3,1,2uc/irp 3,1,4mc/jrp 3,1,6uc/jrp 3,1,40k/jqp
3,1,6es/hhh 3,1,6as/joh 3,2,2es/iph 3,1,46s/jph 3,1,6eo/hjo 3,1,6as/hip 3,1,6ck/hjp 3,1,6ao/jqo 3,2,2eo/iro
3,1,46o/jro 3,1,68k/jqp 3,2,2as/iqp 3,1,42s/jqp 3,2,2ck/irp 3,1,44k/jrp 3,1,6es/jph 3,1,6es/hjp 3,1,6eo/jro
3,1,6as/jqp 3,1,6ck/jrp 3,2,2es/irp 3,1,46s/jrp 3,1,6es/jrp 3,1,6us/hhh 3,1,6qs/joh 3,1,2us/iph 3,1,4ms/jph
3,1,6uo/hjo 3,1,6qs/hip 3,1,6sk/hjp 3,1,6qo/jqo 3,1,2uo/iro 3,1,4mo/jro 3,1,6ok/jqp 3,1,2qs/iqp 3,1,4is/jqp
3,1,2sk/irp 3,1,4kk/jrp 3,1,6us/jph 3,1,6us/hjp 3,1,6uo/jro 3,1,6qs/jqp 3,1,6sk/jrp 3,1,2us/irp 3,1,4ms/jrp
3,1,6us/jrp 3,1,6o/h0/00 3,1,6s/h1/00 3,1,6o/j8/00 3,1,2s/i9/00 3,1,4k/j9/00 3,1,6o/l0/10 3,1,6o/h4/01
3,1,6o/h0/28 3,1,6s/j9/00 3,1,6s/l1/10 3,1,6o/n8/10 3,1,2s/m9/10 3,1,4k/n9/10 3,1,6s/h5/01 3,1,6o/jc/01
3,1,2s/id/01 3,1,4k/jd/01 3,1,6o/l4/11 3,1,6s/h1/28 3,1,6o/j8/28 3,1,2s/i9/28 3,1,4k/j9/28 3,1,6o/l0/38
3,1,6o/h4/29 3,1,6s/n9/10 3,1,6s/jd/01 3,1,6s/l5/11 3,1,6o/nc/11 3,1,2s/md/11 3,1,4k/nd/11 3,1,6s/j9/28
3,1,6s/l1/38 3,1,6o/n8/38 3,1,2s/m9/38 3,1,4k/n9/38 3,1,6s/h5/29 3,1,6o/jc/29 3,1,2s/id/29 3,1,4k/jd/29
3,1,6o/l4/39 3,1,2s/k5/39 3,1,4k/l5/39 3,1,6s/nd/11 3,1,6s/n9/38 3,1,6s/jd/29 3,1,6s/l5/39 3,1,6o/nc/39
3,1,2s/md/39 3,1,4k/nd/39 3,1,6s/nd/39 3,1,2s/0h/00 3,1,6s/1h/00 3,1,6o/3o/00 3,1,2s/2p/00 3,2,4k/3p/00
3,1,2s/4h/10 3,1,2s/0l/01 3,1,2s/0h/28 3,1,6s/3p/00 3,1,6s/5h/10 3,1,6o/7o/10 3,1,2s/6p/10 3,2,4k/7p/10
3,1,6s/1l/01 3,1,6o/3s/01 3,1,2s/2t/01 3,2,4k/3t/01 3,1,2s/4l/11 3,1,6s/1h/28 3,1,6o/3o/28 3,1,2s/2p/28
3,2,4k/3p/28 3,1,2s/4h/38 3,1,2s/0l/29 3,1,6s/7p/10 3,1,6s/3t/01 3,1,6s/5l/11 3,1,6o/7s/11 3,1,2s/6t/11
3,2,4k/7t/11 3,1,6s/3p/28 3,1,6s/5h/38 3,1,6o/7o/38 3,1,2s/6p/38 3,2,4k/7p/38 3,1,6s/1l/29 3,1,6o/3s/29
3,1,2s/2t/29 3,2,4k/3t/29 3,1,6o/5k/39 3,1,2s/4l/39 3,4,4k/5l/39 3,1,6s/7t/11 3,1,6s/7p/38 3,1,6s/3t/29
3,1,6s/5l/39 3,1,6o/7s/39 3,1,2s/6t/39 3,2,4k/7t/39 3,1,6s/7t/39 3,1,40/jo/00 3,1,6c/hh/00 3,1,68/jo/00
3,2,2c/ip/00 3,1,44/jp/00 3,1,40/no/10 3,1,40/js/01 3,1,40/jo/28 3,1,6c/jp/00 3,1,6c/lh/10 3,1,68/no/10
3,2,2c/mp/10 3,1,44/np/10 3,1,6c/hl/01 3,1,68/js/01 3,2,2c/it/01 3,1,44/jt/01 3,1,40/ns/11 3,1,6c/hh/28
3,1,68/jo/28 3,2,2c/ip/28 3,1,44/jp/28 3,1,40/no/38 3,1,40/js/29 3,1,40/lk/39 3,1,6c/np/10 3,1,6c/jt/01
3,1,6c/ll/11 3,1,68/ns/11 3,2,2c/mt/11 3,1,44/nt/11 3,1,6c/jp/28 3,1,6c/lh/38 3,1,68/no/38 3,2,2c/mp/38
3,1,44/np/38 3,1,6c/hl/29 3,1,68/js/29 3,2,2c/it/29 3,1,44/jt/29 3,1,68/lk/39 3,2,2c/kl/39 3,1,44/ll/39
3,1,40/ns/39 3,1,6c/nt/11 3,1,6c/np/38 3,1,6c/jt/29 3,1,6c/ll/39 3,1,68/ns/39 3,2,2c/mt/39 3,1,44/nt/39
3,1,6c/nt/39 3,1,6o/50/h0 3,1,6s/51/h0 3,1,6o/78/h0 3,1,2s/69/h0 3,2,4k/79/h0 3,1,6o/54/h1 3,1,6o/50/j8
3,1,2s/05/i9 3,1,6s/79/h0 3,1,6s/55/h1 3,1,6o/7c/h1 3,1,2s/6d/h1 3,2,4k/7d/h1 3,1,6s/51/j8 3,1,6o/78/j8
3,1,2s/69/j8 3,2,4k/79/j8 3,1,6s/15/i9 3,1,6o/3c/i9 3,1,2s/2d/i9 3,3,4k/3d/i9 3,1,6o/54/j9 3,1,2s/45/j9
3,2,4k/55/j9 3,1,6s/7d/h1 3,1,6s/79/j8 3,1,6s/3d/i9 3,1,6s/55/j9 3,1,6o/7c/j9 3,1,2s/6d/j9 3,2,4k/7d/j9
3,1,6s/7d/j9 3,1,40/l0/h0 3,1,68/l0/h0 3,1,44/l1/h0 3,1,40/n8/h0 3,1,40/l4/h1 3,1,40/l0/j8 3,1,6c/l1/h0
3,1,68/n8/h0 3,3,2c/m9/h0 3,1,44/n9/h0 3,1,68/l4/h1 3,1,44/l5/h1 3,1,40/nc/h1 3,1,68/l0/j8 3,1,44/l1/j8
3,1,40/n8/j8 3,1,40/jc/i9 3,1,40/l4/j9 3,1,6c/n9/h0 3,1,6c/l5/h1 3,1,68/nc/h1 3,3,2c/md/h1 3,1,44/nd/h1
3,1,6c/l1/j8 3,1,68/n8/j8 3,3,2c/m9/j8 3,1,44/n9/j8 3,1,6c/h5/i9 3,1,68/jc/i9 3,3,2c/id/i9 3,1,44/jd/i9
3,1,68/l4/j9 3,4,2c/k5/j9 3,1,44/l5/j9 3,1,40/nc/j9 3,1,6c/nd/h1 3,1,6c/n9/j8 3,1,6c/jd/i9 3,1,6c/l5/j9
3,1,68/nc/j9 3,3,2c/md/j9 3,1,44/nd/j9 3,1,6c/nd/j9 3,2,40/7o/h0 3,2,6c/5h/h0 3,2,68/7o/h0 3,2,2c/6p/h0
3,2,44/7p/h0 3,2,40/7s/h1 3,2,40/7o/j8 3,2,2c/0l/i9 3,2,40/3s/i9 3,2,40/5k/j9 3,2,6c/7p/h0 3,2,6c/5l/h1
3,2,68/7s/h1 3,2,2c/6t/h1 3,2,44/7t/h1 3,2,6c/5h/j8 3,2,68/7o/j8 3,2,2c/6p/j8 3,2,44/7p/j8 3,2,6c/1l/i9
3,2,68/3s/i9 3,2,2c/2t/i9 3,2,44/3t/i9 3,2,68/5k/j9 3,2,2c/4l/j9 3,2,44/5l/j9 3,2,40/7s/j9 3,2,6c/7t/h1
3,2,6c/7p/j8 3,2,6c/3t/i9 3,2,6c/5l/j9 3,2,68/7s/j9 3,2,2c/6t/j9 3,2,44/7t/j9 3,2,6c/7t/j9 3,1,2s/05/0h
3,1,6s/15/0h 3,1,6o/3c/0h 3,1,2s/2d/0h 3,3,4k/3d/0h 3,1,2s/45/1h 3,1,6o/50/3o 3,1,2s/05/2p 3,1,6s/3d/0h
3,1,6s/55/1h 3,1,6o/7c/1h 3,1,2s/6d/1h 3,3,4k/7d/1h 3,1,6s/51/3o 3,1,6o/78/3o 3,1,2s/69/3o 3,3,4k/79/3o
3,1,6s/15/2p 3,1,6o/3c/2p 3,1,2s/2d/2p 3,3,4k/3d/2p 3,1,6o/54/3p 3,1,2s/45/3p 3,3,4k/55/3p 3,1,6s/7d/1h
3,1,6s/79/3o 3,1,6s/3d/2p 3,1,6s/55/3p 3,1,6o/7c/3p 3,1,2s/6d/3p 3,3,4k/7d/3p 3,1,6s/7d/3p 3,1,40/jc/0h
3,1,40/l0/3o 3,1,6c/h5/0h 3,1,68/jc/0h 3,3,2c/id/0h 3,1,44/jd/0h 3,1,40/nc/1h 3,1,68/l0/3o 3,1,44/l1/3o
3,1,40/n8/3o 3,1,40/jc/2p 3,1,40/l4/3p 3,1,6c/jd/0h 3,1,6c/l5/1h 3,1,68/nc/1h 3,3,2c/md/1h 3,1,44/nd/1h
3,1,6c/l1/3o 3,1,68/n8/3o 3,3,2c/m9/3o 3,1,44/n9/3o 3,1,6c/h5/2p 3,1,68/jc/2p 3,3,2c/id/2p 3,1,44/jd/2p
3,1,68/l4/3p 3,3,2c/k5/3p 3,1,44/l5/3p 3,1,40/nc/3p 3,1,6c/nd/1h 3,1,6c/n9/3o 3,1,6c/jd/2p 3,1,6c/l5/3p
3,1,68/nc/3p 3,3,2c/md/3p 3,1,44/nd/3p 3,1,6c/nd/3p 3,2,2c/0l/0h 3,2,40/3s/0h 3,2,6c/1l/0h 3,2,68/3s/0h
3,2,2c/2t/0h 3,2,44/3t/0h 3,2,2c/4l/1h 3,2,40/7s/1h 3,2,40/7o/3o 3,2,2c/0l/2p 3,2,40/3s/2p 3,3,40/5k/3p
3,2,6c/3t/0h 3,2,6c/5l/1h 3,2,68/7s/1h 3,2,2c/6t/1h 3,2,44/7t/1h 3,2,6c/5h/3o 3,2,68/7o/3o 3,2,2c/6p/3o
3,2,44/7p/3o 3,2,6c/1l/2p 3,2,68/3s/2p 3,2,2c/2t/2p 3,2,44/3t/2p 3,3,68/5k/3p 3,2,2c/4l/3p 3,3,44/5l/3p
3,2,40/7s/3p 3,2,6c/7t/1h 3,2,6c/7p/3o 3,2,6c/3t/2p 3,2,6c/5l/3p 3,2,68/7s/3p 3,2,2c/6t/3p 3,2,44/7t/3p
3,2,6c/7t/3p 3,2,40/50/jo 3,2,40/7c/hh 3,2,68/50/jo 3,2,44/51/jo 3,2,40/78/jo 3,3,2c/05/ip 3,3,40/3c/ip
3,2,40/54/jp 3,2,6c/55/hh 3,2,68/7c/hh 3,3,2c/6d/hh 3,2,44/7d/hh 3,2,6c/51/jo 3,2,68/78/jo 3,4,2c/69/jo
3,2,44/79/jo 3,3,6c/15/ip 3,3,68/3c/ip 3,3,2c/2d/ip 3,3,44/3d/ip 3,2,68/54/jp 3,3,2c/45/jp 3,2,44/55/jp
3,2,40/7c/jp 3,2,6c/7d/hh 3,2,6c/79/jo 3,3,6c/3d/ip 3,2,6c/55/jp 3,2,68/7c/jp 3,3,2c/6d/jp 3,2,44/7d/jp
3,2,6c/7d/jp 3,1,6s/hh/00 3,1,6o/jo/00 3,1,2s/ip/00 3,1,4k/jp/00 3,1,6s/jp/00 3,1,6s/lh/10 3,1,6o/no/10
3,1,2s/mp/10 3,1,4k/np/10 3,1,6s/hl/01 3,1,6o/js/01 3,1,2s/it/01 3,1,4k/jt/01 3,1,6s/hh/28 3,1,6o/jo/28
3,1,2s/ip/28 3,1,4k/jp/28 3,1,6s/np/10 3,1,6s/jt/01 3,1,6s/ll/11 3,1,6o/ns/11 3,1,2s/mt/11 3,1,4k/nt/11
3,1,6s/jp/28 3,1,6s/lh/38 3,1,6o/no/38 3,1,2s/mp/38 3,1,4k/np/38 3,1,6s/hl/29 3,1,6o/js/29 3,1,2s/it/29
3,1,4k/jt/29 3,1,6o/lk/39 3,1,2s/kl/39 3,1,4k/ll/39 3,1,6s/nt/11 3,1,6s/np/38 3,1,6s/jt/29 3,1,6s/ll/39
3,1,6o/ns/39 3,1,2s/mt/39 3,1,4k/nt/39 3,1,6s/nt/39 3,1,6o/l0/h0 3,1,6s/l1/h0 3,1,6o/n8/h0 3,1,2s/m9/h0
3,1,4k/n9/h0 3,1,6o/l4/h1 3,1,6o/l0/j8 3,1,6s/n9/h0 3,1,6s/l5/h1 3,1,6o/nc/h1 3,1,2s/md/h1 3,1,4k/nd/h1
3,1,6s/l1/j8 3,1,6o/n8/j8 3,1,2s/m9/j8 3,1,4k/n9/j8 3,1,6s/h5/i9 3,1,6o/jc/i9 3,1,2s/id/i9 3,1,4k/jd/i9
3,1,6o/l4/j9 3,1,2s/k5/j9 3,1,4k/l5/j9 3,1,6s/nd/h1 3,1,6s/n9/j8 3,1,6s/jd/i9 3,1,6s/l5/j9 3,1,6o/nc/j9
3,1,2s/md/j9 3,1,4k/nd/j9 3,1,6s/nd/j9 3,1,6s/5h/h0 3,1,6o/7o/h0 3,1,2s/6p/h0 3,2,4k/7p/h0 3,1,2s/0l/i9
3,1,6s/7p/h0 3,1,6s/5l/h1 3,1,6o/7s/h1 3,1,2s/6t/h1 3,2,4k/7t/h1 3,1,6s/5h/j8 3,1,6o/7o/j8 3,1,2s/6p/j8
3,2,4k/7p/j8 3,1,6s/1l/i9 3,1,6o/3s/i9 3,1,2s/2t/i9 3,2,4k/3t/i9 3,1,6o/5k/j9 3,1,2s/4l/j9 3,2,4k/5l/j9
3,1,6s/7t/h1 3,1,6s/7p/j8 3,1,6s/3t/i9 3,1,6s/5l/j9 3,1,6o/7s/j9 3,1,2s/6t/j9 3,2,4k/7t/j9 3,1,6s/7t/j9
3,1,40/no/h0 3,1,6c/lh/h0 3,1,68/no/h0 3,2,2c/mp/h0 3,1,44/np/h0 3,1,40/ns/h1 3,1,40/no/j8 3,1,40/js/i9
3,1,40/lk/j9 3,1,6c/np/h0 3,1,6c/ll/h1 3,1,68/ns/h1 3,2,2c/mt/h1 3,1,44/nt/h1 3,1,6c/lh/j8 3,1,68/no/j8
3,2,2c/mp/j8 3,1,44/np/j8 3,1,6c/hl/i9 3,1,68/js/i9 3,2,2c/it/i9 3,1,44/jt/i9 3,1,68/lk/j9 3,2,2c/kl/j9
3,1,44/ll/j9 3,1,40/ns/j9 3,1,6c/nt/h1 3,1,6c/np/j8 3,1,6c/jt/i9 3,1,6c/ll/j9 3,1,68/ns/j9 3,2,2c/mt/j9
3,1,44/nt/j9 3,1,6c/nt/j9 3,1,6s/h5/0h 3,1,6o/jc/0h 3,1,2s/id/0h 3,1,4k/jd/0h 3,1,6o/l0/3o 3,1,6s/jd/0h
3,1,6s/l5/1h 3,1,6o/nc/1h 3,1,2s/md/1h 3,1,4k/nd/1h 3,1,6s/l1/3o 3,1,6o/n8/3o 3,1,2s/m9/3o 3,1,4k/n9/3o
3,1,6s/h5/2p 3,1,6o/jc/2p 3,1,2s/id/2p 3,1,4k/jd/2p 3,1,6o/l4/3p 3,1,2s/k5/3p 3,1,4k/l5/3p 3,1,6s/nd/1h
3,1,6s/n9/3o 3,1,6s/jd/2p 3,1,6s/l5/3p 3,1,6o/nc/3p 3,1,2s/md/3p 3,1,4k/nd/3p 3,1,6s/nd/3p 3,1,2s/0l/0h
3,1,6s/1l/0h 3,1,6o/3s/0h 3,1,2s/2t/0h 3,2,4k/3t/0h 3,1,2s/4l/1h 3,1,2s/0l/2p 3,1,6s/3t/0h 3,1,6s/5l/1h
3,1,6o/7s/1h 3,1,2s/6t/1h 3,2,4k/7t/1h 3,1,6s/5h/3o 3,1,6o/7o/3o 3,1,2s/6p/3o 3,2,4k/7p/3o 3,1,6s/1l/2p
3,1,6o/3s/2p 3,1,2s/2t/2p 3,2,4k/3t/2p 3,1,6o/5k/3p 3,1,2s/4l/3p 3,3,4k/5l/3p 3,1,6s/7t/1h 3,1,6s/7p/3o
3,1,6s/3t/2p 3,1,6s/5l/3p 3,1,6o/7s/3p 3,1,2s/6t/3p 3,2,4k/7t/3p 3,1,6s/7t/3p 3,1,40/js/0h 3,1,6c/hl/0h
3,1,68/js/0h 3,2,2c/it/0h 3,1,44/jt/0h 3,1,40/ns/1h 3,1,40/no/3o 3,1,40/js/2p 3,1,40/lk/3p 3,1,6c/jt/0h
3,1,6c/ll/1h 3,1,68/ns/1h 3,2,2c/mt/1h 3,1,44/nt/1h 3,1,6c/lh/3o 3,1,68/no/3o 3,2,2c/mp/3o 3,1,44/np/3o
3,1,6c/hl/2p 3,1,68/js/2p 3,2,2c/it/2p 3,1,44/jt/2p 3,1,68/lk/3p 3,2,2c/kl/3p 3,1,44/ll/3p 3,1,40/ns/3p
3,1,6c/nt/1h 3,1,6c/np/3o 3,1,6c/jt/2p 3,1,6c/ll/3p 3,1,68/ns/3p 3,2,2c/mt/3p 3,1,44/nt/3p 3,1,6c/nt/3p
3,1,6o/50/jo 3,1,2s/05/ip 3,1,6s/55/hh 3,1,6o/7c/hh 3,1,2s/6d/hh 3,2,4k/7d/hh 3,1,6s/51/jo 3,1,6o/78/jo
3,1,2s/69/jo 3,2,4k/79/jo 3,1,6s/15/ip 3,1,6o/3c/ip 3,1,2s/2d/ip 3,3,4k/3d/ip 3,1,6o/54/jp 3,1,2s/45/jp
3,2,4k/55/jp 3,1,6s/7d/hh 3,1,6s/79/jo 3,1,6s/3d/ip 3,1,6s/55/jp 3,1,6o/7c/jp 3,1,2s/6d/jp 3,2,4k/7d/jp
3,1,6s/7d/jp 3,1,40/l0/jo 3,1,40/nc/hh 3,1,68/l0/jo 3,1,44/l1/jo 3,1,40/n8/jo 3,1,40/jc/ip 3,1,40/l4/jp
3,1,6c/l5/hh 3,1,68/nc/hh 3,3,2c/md/hh 3,1,44/nd/hh 3,1,6c/l1/jo 3,1,68/n8/jo 3,3,2c/m9/jo 3,1,44/n9/jo
3,1,6c/h5/ip 3,1,68/jc/ip 3,3,2c/id/ip 3,1,44/jd/ip 3,1,68/l4/jp 3,3,2c/k5/jp 3,1,44/l5/jp 3,1,40/nc/jp
3,1,6c/nd/hh 3,1,6c/n9/jo 3,1,6c/jd/ip 3,1,6c/l5/jp 3,1,68/nc/jp 3,3,2c/md/jp 3,1,44/nd/jp 3,1,6c/nd/jp
3,2,40/7s/hh 3,2,40/7o/jo 3,2,2c/0l/ip 3,2,40/3s/ip 3,2,40/5k/jp 3,2,6c/5l/hh 3,2,68/7s/hh 3,2,2c/6t/hh
3,2,44/7t/hh 3,2,6c/5h/jo 3,2,68/7o/jo 3,2,2c/6p/jo 3,2,44/7p/jo 3,2,6c/1l/ip 3,2,68/3s/ip 3,2,2c/2t/ip
3,2,44/3t/ip 3,2,68/5k/jp 3,2,2c/4l/jp 3,2,44/5l/jp 3,2,40/7s/jp 3,2,6c/7t/hh 3,2,6c/7p/jo 3,2,6c/3t/ip
3,2,6c/5l/jp 3,2,68/7s/jp 3,2,2c/6t/jp 3,2,44/7t/jp 3,2,6c/7t/jp 3,1,6s/lh/h0 3,1,6o/no/h0 3,1,2s/mp/h0
3,1,4k/np/h0 3,1,6s/np/h0 3,1,6s/ll/h1 3,1,6o/ns/h1 3,1,2s/mt/h1 3,1,4k/nt/h1 3,1,6s/lh/j8 3,1,6o/no/j8
3,1,2s/mp/j8 3,1,4k/np/j8 3,1,6s/hl/i9 3,1,6o/js/i9 3,1,2s/it/i9 3,1,4k/jt/i9 3,1,6o/lk/j9 3,1,2s/kl/j9
3,1,4k/ll/j9 3,1,6s/nt/h1 3,1,6s/np/j8 3,1,6s/jt/i9 3,1,6s/ll/j9 3,1,6o/ns/j9 3,1,2s/mt/j9 3,1,4k/nt/j9
3,1,6s/nt/j9 3,1,6s/hl/0h 3,1,6o/js/0h 3,1,2s/it/0h 3,1,4k/jt/0h 3,1,6s/jt/0h 3,1,6s/ll/1h 3,1,6o/ns/1h
3,1,2s/mt/1h 3,1,4k/nt/1h 3,1,6s/lh/3o 3,1,6o/no/3o 3,1,2s/mp/3o 3,1,4k/np/3o 3,1,6s/hl/2p 3,1,6o/js/2p
3,1,2s/it/2p 3,1,4k/jt/2p 3,1,6o/lk/3p 3,1,2s/kl/3p 3,1,4k/ll/3p 3,1,6s/nt/1h 3,1,6s/np/3o 3,1,6s/jt/2p
3,1,6s/ll/3p 3,1,6o/ns/3p 3,1,2s/mt/3p 3,1,4k/nt/3p 3,1,6s/nt/3p 3,1,6o/l0/jo 3,1,6s/l5/hh 3,1,6o/nc/hh
3,1,2s/md/hh 3,1,4k/nd/hh 3,1,6s/l1/jo 3,1,6o/n8/jo 3,1,2s/m9/jo 3,1,4k/n9/jo 3,1,6s/h5/ip 3,1,6o/jc/ip
3,1,2s/id/ip 3,1,4k/jd/ip 3,1,6o/l4/jp 3,1,2s/k5/jp 3,1,4k/l5/jp 3,1,6s/nd/hh 3,1,6s/n9/jo 3,1,6s/jd/ip
3,1,6s/l5/jp 3,1,6o/nc/jp 3,1,2s/md/jp 3,1,4k/nd/jp 3,1,6s/nd/jp 3,1,2s/0l/ip 3,1,6s/5l/hh 3,1,6o/7s/hh
3,1,2s/6t/hh 3,2,4k/7t/hh 3,1,6s/5h/jo 3,1,6o/7o/jo 3,1,2s/6p/jo 3,2,4k/7p/jo 3,1,6s/1l/ip 3,1,6o/3s/ip
3,1,2s/2t/ip 3,2,4k/3t/ip 3,1,6o/5k/jp 3,1,2s/4l/jp 3,2,4k/5l/jp 3,1,6s/7t/hh 3,1,6s/7p/jo 3,1,6s/3t/ip
3,1,6s/5l/jp 3,1,6o/7s/jp 3,1,2s/6t/jp 3,2,4k/7t/jp 3,1,6s/7t/jp 3,1,40/ns/hh 3,1,40/no/jo 3,1,40/js/ip
3,1,40/lk/jp 3,1,6c/ll/hh 3,1,68/ns/hh 3,2,2c/mt/hh 3,1,44/nt/hh 3,1,6c/lh/jo 3,1,68/no/jo 3,2,2c/mp/jo
3,1,44/np/jo 3,1,6c/hl/ip 3,1,68/js/ip 3,2,2c/it/ip 3,1,44/jt/ip 3,1,68/lk/jp 3,2,2c/kl/jp 3,1,44/ll/jp
3,1,40/ns/jp 3,1,6c/nt/hh 3,1,6c/np/jo 3,1,6c/jt/ip 3,1,6c/ll/jp 3,1,68/ns/jp 3,2,2c/mt/jp 3,1,44/nt/jp
3,1,6c/nt/jp 3,1,6s/ll/hh 3,1,6o/ns/hh 3,1,2s/mt/hh 3,1,4k/nt/hh 3,1,6s/lh/jo 3,1,6o/no/jo 3,1,2s/mp/jo
3,1,4k/np/jo 3,1,6s/hl/ip 3,1,6o/js/ip 3,1,2s/it/ip 3,1,4k/jt/ip 3,1,6o/lk/jp 3,1,2s/kl/jp 3,1,4k/ll/jp
3,1,6s/nt/hh 3,1,6s/np/jo 3,1,6s/jt/ip 3,1,6s/ll/jp 3,1,6o/ns/jp 3,1,2s/mt/jp 3,1,4k/nt/jp 3,1,6s/nt/jp
3,1,4/l/h/0/0/0 3,1,4/l/l/1/0/0 3,1,4/l/h/4/1/0 3,1,4/l/h/0/4/1 3,1,4/l/l/5/1/0 3,1,4/l/l/1/4/1
3,1,4/l/h/4/5/1 3,1,4/l/l/5/5/1 3,1,4/l/5/h/0/0 3,1,4/l/5/l/1/0 3,1,4/l/5/h/4/1 3,1,4/l/5/l/5/1
3,2,4/5/l/h/0/0 3,2,4/5/l/l/1/0 3,2,4/5/l/h/4/1 3,2,4/5/l/l/5/1 3,1,4/l/5/5/h/0 3,1,4/l/5/5/l/1
3,2,4/5/l/5/h/0 3,2,4/5/l/5/l/1 3,3,4/5/5/l/h/0 3,3,4/5/5/l/l/1 3,1,4/l/5/5/5/h 3,2,4/5/l/5/5/h
3,3,4/5/5/l/5/h 3,4,4/5/5/5/l/h 3,1,4/l/l/h/0/0 3,1,4/l/l/l/1/0 3,1,4/l/l/h/4/1 3,1,4/l/l/l/5/1
3,1,4/l/l/5/h/0 3,1,4/l/l/5/l/1 3,1,4/l/5/l/h/0 3,1,4/l/5/l/l/1 3,2,4/5/l/l/h/0 3,2,4/5/l/l/l/1
3,1,4/l/l/5/5/h 3,1,4/l/5/l/5/h 3,2,4/5/l/l/5/h 3,1,4/l/5/5/l/h 3,2,4/5/l/5/l/h 3,3,4/5/5/l/l/h
3,1,4/l/l/l/h/0 3,1,4/l/l/l/l/1 3,1,4/l/l/l/5/h 3,1,4/l/l/5/l/h 3,1,4/l/5/l/l/h 3,2,4/5/l/l/l/h
3,1,4/l/l/l/l/h 3,2,2aqaaqa8 1,,02qaaqa8 3,2,4/5/l/5/5/l/5/1 1,,0/4/l/5/5/l/5/1 3,3,2aaqqaq8 1,,282qqaq8
3,3,4/5/5/l/l/5/l/1 1,,0/4/5/l/l/5/l/1 3,1,2qaqqaa8 1,,0iaqqaa8 3,1,4/l/5/l/l/5/5/1 1,,0/k/5/l/l/5/5/1
3,1,2qqqqaao 1,,0iqqqaao 3,1,4/l/l/l/l/5/5/h 1,,0/k/l/l/l/5/5/h 3,3,2aaqqqqo 1,,282qqqqo 3,3,4/5/5/l/l/l/l/h
1,,4/1/4/l/l/l/l/h 3,2,2ck/6v9/138 1,,28k/6u9/138 3,2,468/3vc/i91 1,,468/1nc/i91 3,2,46o/3vc/291
1,,06o/2vc/291 3,2,2c4/6v9/h38 1,,284/6u9/h38 3,1,4k4/jbt/2a9 1,,0k4/ibt/2a9 3,1,2s4/id5/2r9 1,,0k4/id5/2r9
3,1,4k4/nbp/3a8 1,,0k4/mbp/3a8 3,1,2uc/id5/2p1 1,,0mc/id5/2p1 3,1,6ac/jch/iro 1,,2a8/icg/iro 3,1,6sk/53t/3oh
1,,4kk/53t/1gh 3,1,6ac/h6p/iro 1,,284/g6p/iro 3,1,6ok/56t/3ph 1,,4gk/56t/1hh 3,1,6eo/l3s/ja9 1,,06o/k3s/ja9
3,1,6us/l15/ja9 1,,0ms/k15/ja9 3,4,6cms/57f9/17fc/2p1h 1,,44ms/57f9/17fc/2p1h 3,3,68ic/5ied/7abd/jaq9
1,,68ic/1ied/6abd/jaq9 3,6,4684/53e9/56tk/7d3d/1129 3,6,2aae8/6c6b8/17rc4/29ib9 1,,2aaa8/6c6a8/17rc4/29ib9
3,3,42c4/3e95/knc5/797d/3811 3,3,2ciec/47u91/393e8/2aab8 3,2,42e8/3s7o/2d7c/2f91/iba8
1,,02e8/2s7o/2d7c/2f91/iba8 3,2,2c44k/4jbfd/7ee95/1h381 3,3,2e84/idm9/6d78/13f8/2abo
3,3,4k684/7bbc5/1mefd/2911h 1,,0k684/6bbc5/1mefd/2911h 3,4,6ee8/117o/46dk/n97p/1ib8
3,4,682u8/7869k/7ebed/1hip1 3,3,2eec/id11/k7c4/jd3t/2bo1 1,,2eec/g111/k6c4/jd3t/2bo1
3,3,4kis4/7bebd/783ch/382r8 3,9,6c2ae8/53eef8/7c1538/5383ac/56e84l/393a9h
1,,6c2ae8/53eaf8/7c1438/5383ac/56e84l/393a9h 3,9,6aeaac/3c3c69/47817c/57ac15/7fc529/1113qo
3,8,2ea86c/2fee95/29516d/6a9295/l42ec5/h3a939 3,8,4446qo/7f952c/57a945/178479/69693c/3abaa9
1,,4444io/7f952c/57a945/178479/69693c/3abaa9 3,2,46842c/7r87ad/782f85/7ae941/5412f8/3raqb8
3,2,2eeeac/6t152t/114785/2ef94l/4512fd/3ba811 3,11,6842c4/7ad2rd/52f82d/143ead/2f8145/2bqar9
1,,6842c4/7ad2rd/52f82d/143c2d/2f8145/2bqar9 3,11,6ea844/1542fd/2bfc1l/441785/3t452t/2bbba9
3,4,44446c/53t3d5/3e9451/2rc578/6abbbs/3qa8i9 3,4,2ac46c/2c7t5l/2r93d5/2c2ad1/6baedk/3a81j9
1,,2ac46c/2c1l5l/2r83d5/2c2ad1/6baedk/3a81j9 3,6,6c4444/579n95/1543e9/2d56r8/mbbbac/3o2aq9
3,6,6a84mc/3eabdh/292ad4/2uc6d5/297t5l/2a9139
3,9,6e86eaaac/13ad7ec45/446bbbd3d/3d56a87ed/6vbfaednd/7tibed7d1/1386bbd14/2aa92aba9
3,7,4ieec682c/7c7bfbaa9/13fefee84/683d793ed/7aaff86d5/3c47fc579/6rbf9h554/382raa939
""",
    "no exit": """
1,,0 1,,00 1,,28 1,,0/0 1,,4/1 1,,000 1,,280 1,,028 1,,2a8 1,,0/0/0 1,,4/1/0 1,,0/4/1 1,,4/5/1 1,,0000 1,,2800
1,,0280 1,,0028 1,,2a80 1,,2828 1,,02a8 1,,2aa8 1,,00/00 1,,28/00 1,,40/10 1,,04/01 1,,00/28 1,,68/10 1,,2c/01
1,,44/11 1,,28/28 1,,40/38 1,,04/29 1,,6c/11 1,,68/38 1,,2c/29 1,,44/39 1,,6c/39 1,,0/0/0/0 1,,4/1/0/0
1,,0/4/1/0 1,,0/0/4/1 1,,4/5/1/0 1,,4/1/4/1 1,,0/4/5/1 1,,4/5/5/1 1,,00000 1,,28000 1,,02800 1,,00280 1,,00028
1,,2a800 1,,28280 1,,02a80 1,,28028 1,,02828 1,,002a8 1,,2aa80 1,,2a828 1,,282a8 1,,02aa8 1,,2aaa8
1,,0/0/0/0/0 1,,4/1/0/0/0 1,,0/4/1/0/0 1,,0/0/4/1/0 1,,0/0/0/4/1 1,,4/5/1/0/0 1,,4/1/4/1/0 1,,0/4/5/1/0
1,,4/1/0/4/1 1,,0/4/1/4/1 1,,0/0/4/5/1 1,,4/5/5/1/0 1,,4/5/1/4/1 1,,4/1/4/5/1 1,,0/4/5/5/1 1,,4/5/5/5/1
1,,000000 1,,280000 1,,028000 1,,002800 1,,000280 1,,000028 1,,2a8000 1,,282800 1,,02a800 1,,280280 1,,028280
1,,002a80 1,,280028 1,,028028 1,,002828 1,,0002a8 1,,2aa800 1,,2a8280 1,,282a80 1,,02aa80 1,,2a8028 1,,282828
1,,02a828 1,,2802a8 1,,0282a8 1,,002aa8 1,,2aaa80 1,,2aa828 1,,2a82a8 1,,282aa8 1,,02aaa8 1,,2aaaa8 1,,000/000
1,,280/000 1,,400/100 1,,028/000 1,,040/010 1,,004/001 1,,000/280 1,,000/028 1,,680/100 1,,2a8/000 1,,428/100
1,,2c0/010 1,,440/110 1,,068/010 1,,284/001 1,,404/101 1,,02c/001 1,,044/011 1,,280/280 1,,400/380 1,,028/280
1,,040/290 1,,004/281 1,,280/028 1,,400/128 1,,028/028 1,,040/038 1,,004/029 1,,000/2a8 1,,6a8/100 1,,6c0/110
1,,2e8/010 1,,468/110 1,,684/101 1,,2ac/001 1,,42c/101 1,,2c4/011 1,,444/111 1,,06c/011 1,,680/380 1,,2a8/280
1,,428/380 1,,2c0/290 1,,440/390 1,,068/290 1,,284/281 1,,404/381 1,,02c/281 1,,044/291 1,,680/128 1,,2a8/028
1,,428/128 1,,2c0/038 1,,440/138 1,,068/038 1,,284/029 1,,404/129 1,,02c/029 1,,044/039 1,,280/2a8 1,,400/3a8
1,,028/2a8 1,,040/2b8 1,,004/2a9 1,,6e8/110 1,,6ac/101 1,,6c4/111 1,,2ec/011 1,,46c/111 1,,6a8/380 1,,6c0/390
1,,2e8/290 1,,468/390 1,,684/381 1,,2ac/281 1,,42c/381 1,,2c4/291 1,,444/391 1,,06c/291 1,,6a8/128 1,,6c0/138
1,,2e8/038 1,,468/138 1,,684/129 1,,2ac/029 1,,42c/129 1,,2c4/039 1,,444/139 1,,06c/039 1,,680/3a8 1,,2a8/2a8
1,,428/3a8 1,,2c0/2b8 1,,440/3b8 1,,068/2b8 1,,284/2a9 1,,404/3a9 1,,02c/2a9 1,,044/2b9 1,,6ec/111 1,,6e8/390
1,,6ac/381 1,,6c4/391 1,,2ec/291 1,,46c/391 1,,6e8/138 1,,6ac/129 1,,6c4/139 1,,2ec/039 1,,46c/139 1,,6a8/3a8
1,,6c0/3b8 1,,2e8/2b8 1,,468/3b8 1,,684/3a9 1,,2ac/2a9 1,,42c/3a9 1,,2c4/2b9 1,,444/3b9 1,,06c/2b9 1,,6ec/391
1,,6ec/139 1,,6e8/3b8 1,,6ac/3a9 1,,6c4/3b9 1,,2ec/2b9 1,,46c/3b9 1,,6ec/3b9 1,,00/00/00 1,,28/00/00
1,,40/10/00 1,,04/01/00 1,,00/28/00 1,,00/40/10 1,,00/04/01 1,,00/00/28 1,,68/10/00 1,,2c/01/00 1,,44/11/00
1,,28/28/00 1,,40/38/00 1,,04/29/00 1,,28/40/10 1,,40/50/10 1,,04/41/10 1,,00/68/10 1,,28/04/01 1,,40/14/01
1,,04/05/01 1,,00/2c/01 1,,00/44/11 1,,28/00/28 1,,40/10/28 1,,04/01/28 1,,00/28/28 1,,00/40/38 1,,00/04/29
1,,6c/11/00 1,,68/38/00 1,,2c/29/00 1,,44/39/00 1,,68/50/10 1,,2c/41/10 1,,44/51/10 1,,28/68/10 1,,40/78/10
1,,04/69/10 1,,68/14/01 1,,2c/05/01 1,,44/15/01 1,,28/2c/01 1,,40/3c/01 1,,04/2d/01 1,,28/44/11 1,,40/54/11
1,,04/45/11 1,,00/6c/11 1,,68/10/28 1,,2c/01/28 1,,44/11/28 1,,28/28/28 1,,40/38/28 1,,04/29/28 1,,28/40/38
1,,40/50/38 1,,04/41/38 1,,00/68/38 1,,28/04/29 1,,40/14/29 1,,04/05/29 1,,00/2c/29 1,,00/44/39 1,,6c/39/00
1,,6c/51/10 1,,68/78/10 1,,2c/69/10 1,,44/79/10 1,,6c/15/01 1,,68/3c/01 1,,2c/2d/01 1,,44/3d/01 1,,68/54/11
1,,2c/45/11 1,,44/55/11 1,,28/6c/11 1,,40/7c/11 1,,04/6d/11 1,,6c/11/28 1,,68/38/28 1,,2c/29/28 1,,44/39/28
1,,68/50/38 1,,2c/41/38 1,,44/51/38 1,,28/68/38 1,,40/78/38 1,,04/69/38 1,,68/14/29 1,,2c/05/29 1,,44/15/29
1,,28/2c/29 1,,40/3c/29 1,,04/2d/29 1,,28/44/39 1,,40/54/39 1,,04/45/39 1,,00/6c/39 1,,6c/79/10 1,,6c/3d/01
1,,6c/55/11 1,,68/7c/11 1,,2c/6d/11 1,,44/7d/11 1,,6c/39/28 1,,6c/51/38 1,,68/78/38 1,,2c/69/38 1,,44/79/38
1,,6c/15/29 1,,68/3c/29 1,,2c/2d/29 1,,44/3d/29 1,,68/54/39 1,,2c/45/39 1,,44/55/39 1,,28/6c/39 1,,40/7c/39
1,,04/6d/39 1,,6c/7d/11 1,,6c/79/38 1,,6c/3d/29 1,,6c/55/39 1,,68/7c/39 1,,2c/6d/39 1,,44/7d/39 1,,6c/7d/39
1,,0/0/0/0/0/0 1,,4/1/0/0/0/0 1,,0/4/1/0/0/0 1,,0/0/4/1/0/0 1,,0/0/0/4/1/0 1,,0/0/0/0/4/1 1,,4/5/1/0/0/0
1,,4/1/4/1/0/0 1,,0/4/5/1/0/0 1,,4/1/0/4/1/0 1,,0/4/1/4/1/0 1,,0/0/4/5/1/0 1,,4/1/0/0/4/1 1,,0/4/1/0/4/1
1,,0/0/4/1/4/1 1,,0/0/0/4/5/1 1,,4/5/5/1/0/0 1,,4/5/1/4/1/0 1,,4/1/4/5/1/0 1,,0/4/5/5/1/0 1,,4/5/1/0/4/1
1,,4/1/4/1/4/1 1,,0/4/5/1/4/1 1,,4/1/0/4/5/1 1,,0/4/1/4/5/1 1,,0/0/4/5/5/1 1,,4/5/5/5/1/0 1,,4/5/5/1/4/1
1,,4/5/1/4/5/1 1,,4/1/4/5/5/1 1,,0/4/5/5/5/1 1,,4/5/5/5/5/1 1,4,6ac/545/13p 1,,6ac/545/139 1,4,2c4/6bd/j81
1,,2c4/6bd/381 1,3,6a8/7eo/138 1,,6a8/7e8/138 1,3,46c/3bt/2a9 1,,46c/3bd/2a9 1,3,46c/7d5/3p1 1,,46c/7d5/391
1,6,2eac/4169/3ar8 1,,2eac/4169/3ab8 1,4,46a8/53ac/3aq9 1,,46a8/53ac/3aa9 1,2,42ac/3u85/2ba9 1,,42ac/3e85/2ba9
1,5,6c44/57d5/3d7p/2bb8 1,,6c44/57d5/3d79/2bb8 1,3,2eas/6d69/3fd4/2939 1,,2eac/6d69/3fd4/2939
1,4,6c2ae8/57eub8/5517ac/112929 1,,6c2ae8/57eeb8/5517ac/112929 1,4,2eec68/415794/3cl7e9/2b9138
1,,2eec68/415794/3c57e9/2b9138 1,8,2cm868/6d7ef8/555554/139139 1,,2c6868/6d7ef8/555554/139139
1,8,6a86ec/3c6fd5/6917d1/7eabbc/57s2ad/393aa9 1,,6a86ec/3c6fd5/6917d1/7eabbc/57c2ad/393aa9
1,7,2c6ac4/2ffabd/6d384l/3d6ef9/2bfbf8/2a92b8 1,,2c6ac4/2ffabd/6d3845/3d6ef9/2bfbf8/2a92b8
1,1,6uec682c6aec/51157aa95691/782ff82c1544/7c413c47abb9/539447f92c68/12effd386fb8/685517aed168/781387c1143c/3c68417aabc5/2bbefebea855/42ad112d687d/3aab82ab9291
1,,6eec682c6aec/51157aa95691/782ff82c1544/7c413c47abb9/539447f92c68/12effd386fb8/685517aed168/781387c1143c/3c68417aabc5/2bbefebea855/42ad112d687d/3aab82ab9291
""",
    "walled-off exits": """
1,,0g 1,,0/g 1,,0g0 1,,0i8 1,,00g 1,,28g 1,,02o 1,,0gg 1,,0io 1,,0/g/0 1,,0/k/1 1,,0/0/g 1,,4/1/g 1,,0/4/h
1,,0/g/g 1,,0/k/h 1,,0g00 1,,0i80 1,,0g28 1,,0ia8 1,,00g0 1,,28g0 1,,02o0 1,,00i8 1,,28i8 1,,02q8 1,,000g
1,,280g 1,,028g 1,,002o 1,,2a8g 1,,282o 1,,02ao 1,,0gg0 1,,0io0 1,,0gi8 1,,0iq8 1,,0g0g 1,,0i8g 1,,0g2o
1,,0iao 1,,00gg 1,,28gg 1,,02og 1,,00io 1,,28io 1,,02qo 1,,0ggg 1,,0iog 1,,0gio 1,,0iqo 1,,0g/00 1,,4g/10
1,,0k/01 1,,0g/28 1,,4k/11 1,,4g/38 1,,0k/29 1,,00/g0 1,,28/g0 1,,04/g1 1,,00/i8 1,,2c/g1 1,,28/i8 1,,04/i9
1,,00/0g 1,,28/0g 1,,40/1g 1,,04/0h 1,,00/2o 1,,68/1g 1,,44/1h 1,,28/2o 1,,04/2p 1,,0g/g0 1,,0k/g1 1,,0g/i8
1,,0k/i9 1,,0g/0g 1,,4g/1g 1,,0k/0h 1,,0g/2o 1,,4k/1h 1,,0k/2p 1,,00/gg 1,,28/gg 1,,04/gh 1,,00/io 1,,28/io
1,,04/ip 1,,0g/gg 1,,0k/gh 1,,0g/io 1,,0k/ip 1,,0/g/0/0 1,,0/k/1/0 1,,0/g/4/1 1,,0/k/5/1 1,,0/0/g/0 1,,4/1/g/0
1,,0/4/h/0 1,,0/0/k/1 1,,4/1/k/1 1,,0/4/l/1 1,,0/0/0/g 1,,4/1/0/g 1,,0/4/1/g 1,,0/0/4/h 1,,4/5/1/g 1,,4/1/4/h
1,,0/4/5/h 1,,0/g/g/0 1,,0/k/h/0 1,,0/g/k/1 1,,0/k/l/1 1,,0/g/0/g 1,,0/k/1/g 1,,0/g/4/h 1,,0/k/5/h 1,,0/0/g/g
1,,4/1/g/g 1,,0/4/h/g 1,,0/0/k/h 1,,4/1/k/h 1,,0/4/l/h 1,,0/g/g/g 1,,0/k/h/g 1,,0/g/k/h 1,,0/k/l/h 1,,0g000
1,,0i800 1,,0g280 1,,0g028 1,,0ia80 1,,0i828 1,,0g2a8 1,,0iaa8 1,,00g00 1,,28g00 1,,02o00 1,,00i80 1,,00g28
1,,28i80 1,,02q80 1,,28g28 1,,02o28 1,,00ia8 1,,28ia8 1,,02qa8 1,,000g0 1,,280g0 1,,028g0 1,,002o0 1,,000i8
1,,2a8g0 1,,282o0 1,,02ao0 1,,280i8 1,,028i8 1,,002q8 1,,2a8i8 1,,282q8 1,,02aq8 1,,0000g 1,,2800g 1,,0280g
1,,0028g 1,,0002o 1,,2a80g 1,,2828g 1,,02a8g 1,,2802o 1,,0282o 1,,002ao 1,,2aa8g 1,,2a82o 1,,282ao 1,,02aao
1,,0gg00 1,,0io00 1,,0gi80 1,,0gg28 1,,0iq80 1,,0io28 1,,0gia8 1,,0iqa8 1,,0g0g0 1,,0i8g0 1,,0g2o0 1,,0g0i8
1,,0iao0 1,,0i8i8 1,,0g2q8 1,,0iaq8 1,,00gg0 1,,28gg0 1,,02og0 1,,00io0 1,,00gi8 1,,28io0 1,,02qo0 1,,28gi8
1,,02oi8 1,,00iq8 1,,28iq8 1,,02qq8 1,,0g00g 1,,0i80g 1,,0g28g 1,,0g02o 1,,0ia8g 1,,0i82o 1,,0g2ao 1,,0iaao
1,,00g0g 1,,28g0g 1,,02o0g 1,,00i8g 1,,00g2o 1,,28i8g 1,,02q8g 1,,28g2o 1,,02o2o 1,,00iao 1,,28iao 1,,02qao
1,,000gg 1,,280gg 1,,028gg 1,,002og 1,,000io 1,,2a8gg 1,,282og 1,,02aog 1,,280io 1,,028io 1,,002qo 1,,2a8io
1,,282qo 1,,02aqo 1,,0ggg0 1,,0iog0 1,,0gio0 1,,0ggi8 1,,0iqo0 1,,0ioi8 1,,0giq8 1,,0iqq8 1,,0gg0g 1,,0io0g
1,,0gi8g 1,,0gg2o 1,,0iq8g 1,,0io2o 1,,0giao 1,,0iqao 1,,0g0gg 1,,0i8gg 1,,0g2og 1,,0g0io 1,,0iaog 1,,0i8io
1,,0g2qo 1,,0iaqo 1,,00ggg 1,,28ggg 1,,02ogg 1,,00iog 1,,00gio 1,,28iog 1,,02qog 1,,28gio 1,,02oio 1,,00iqo
1,,28iqo 1,,02qqo 1,,0gggg 1,,0iogg 1,,0giog 1,,0ggio 1,,0iqog 1,,0ioio 1,,0giqo 1,,0iqqo 1,,0/g/0/0/0
1,,0/k/1/0/0 1,,0/g/4/1/0 1,,0/g/0/4/1 1,,0/k/5/1/0 1,,0/k/1/4/1 1,,0/g/4/5/1 1,,0/k/5/5/1 1,,0/0/g/0/0
1,,4/1/g/0/0 1,,0/4/h/0/0 1,,0/0/k/1/0 1,,0/0/g/4/1 1,,4/1/k/1/0 1,,0/4/l/1/0 1,,4/1/g/4/1 1,,0/4/h/4/1
1,,0/0/k/5/1 1,,4/1/k/5/1 1,,0/4/l/5/1 1,,0/0/0/g/0 1,,4/1/0/g/0 1,,0/4/1/g/0 1,,0/0/4/h/0 1,,0/0/0/k/1
1,,4/5/1/g/0 1,,4/1/4/h/0 1,,0/4/5/h/0 1,,4/1/0/k/1 1,,0/4/1/k/1 1,,0/0/4/l/1 1,,4/5/1/k/1 1,,4/1/4/l/1
1,,0/4/5/l/1 1,,0/0/0/0/g 1,,4/1/0/0/g 1,,0/4/1/0/g 1,,0/0/4/1/g 1,,0/0/0/4/h 1,,4/5/1/0/g 1,,4/1/4/1/g
1,,0/4/5/1/g 1,,4/1/0/4/h 1,,0/4/1/4/h 1,,0/0/4/5/h 1,,4/5/5/1/g 1,,4/5/1/4/h 1,,4/1/4/5/h 1,,0/4/5/5/h
1,,0/g/g/0/0 1,,0/k/h/0/0 1,,0/g/k/1/0 1,,0/g/g/4/1 1,,0/k/l/1/0 1,,0/k/h/4/1 1,,0/g/k/5/1 1,,0/k/l/5/1
1,,0/g/0/g/0 1,,0/k/1/g/0 1,,0/g/4/h/0 1,,0/g/0/k/1 1,,0/k/5/h/0 1,,0/k/1/k/1 1,,0/g/4/l/1 1,,0/k/5/l/1
1,,0/0/g/g/0 1,,4/1/g/g/0 1,,0/4/h/g/0 1,,0/0/k/h/0 1,,0/0/g/k/1 1,,4/1/k/h/0 1,,0/4/l/h/0 1,,4/1/g/k/1
1,,0/4/h/k/1 1,,0/0/k/l/1 1,,4/1/k/l/1 1,,0/4/l/l/1 1,,0/g/0/0/g 1,,0/k/1/0/g 1,,0/g/4/1/g 1,,0/g/0/4/h
1,,0/k/5/1/g 1,,0/k/1/4/h 1,,0/g/4/5/h 1,,0/k/5/5/h 1,,0/0/g/0/g 1,,4/1/g/0/g 1,,0/4/h/0/g 1,,0/0/k/1/g
1,,0/0/g/4/h 1,,4/1/k/1/g 1,,0/4/l/1/g 1,,4/1/g/4/h 1,,0/4/h/4/h 1,,0/0/k/5/h 1,,4/1/k/5/h 1,,0/4/l/5/h
1,,0/0/0/g/g 1,,4/1/0/g/g 1,,0/4/1/g/g 1,,0/0/4/h/g 1,,0/0/0/k/h 1,,4/5/1/g/g 1,,4/1/4/h/g 1,,0/4/5/h/g
1,,4/1/0/k/h 1,,0/4/1/k/h 1,,0/0/4/l/h 1,,4/5/1/k/h 1,,4/1/4/l/h 1,,0/4/5/l/h 1,,0/g/g/g/0 1,,0/k/h/g/0
1,,0/g/k/h/0 1,,0/g/g/k/1 1,,0/k/l/h/0 1,,0/k/h/k/1 1,,0/g/k/l/1 1,,0/k/l/l/1 1,,0/g/g/0/g 1,,0/k/h/0/g
1,,0/g/k/1/g 1,,0/g/g/4/h 1,,0/k/l/1/g 1,,0/k/h/4/h 1,,0/g/k/5/h 1,,0/k/l/5/h 1,,0/g/0/g/g 1,,0/k/1/g/g
1,,0/g/4/h/g 1,,0/g/0/k/h 1,,0/k/5/h/g 1,,0/k/1/k/h 1,,0/g/4/l/h 1,,0/k/5/l/h 1,,0/0/g/g/g 1,,4/1/g/g/g
1,,0/4/h/g/g 1,,0/0/k/h/g 1,,0/0/g/k/h 1,,4/1/k/h/g 1,,0/4/l/h/g 1,,4/1/g/k/h 1,,0/4/h/k/h 1,,0/0/k/l/h
1,,4/1/k/l/h 1,,0/4/l/l/h 1,,0/g/g/g/g 1,,0/k/h/g/g 1,,0/g/k/h/g 1,,0/g/g/k/h 1,,0/k/l/h/g 1,,0/k/h/k/h
1,,0/g/k/l/h 1,,0/k/l/l/h 1,,0g0000 1,,0i8000 1,,0g2800 1,,0g0280 1,,0g0028 1,,0ia800 1,,0i8280 1,,0g2a80
1,,0i8028 1,,0g2828 1,,0g02a8 1,,0iaa80 1,,0ia828 1,,0i82a8 1,,0g2aa8 1,,0iaaa8 1,,00g000 1,,28g000 1,,02o000
1,,00i800 1,,00g280 1,,00g028 1,,28i800 1,,02q800 1,,28g280 1,,02o280 1,,00ia80 1,,28g028 1,,02o028 1,,00i828
1,,00g2a8 1,,28ia80 1,,02qa80 1,,28i828 1,,02q828 1,,28g2a8 1,,02o2a8 1,,00iaa8 1,,28iaa8 1,,02qaa8 1,,000g00
1,,280g00 1,,028g00 1,,002o00 1,,000i80 1,,000g28 1,,2a8g00 1,,282o00 1,,02ao00 1,,280i80 1,,028i80 1,,002q80
1,,280g28 1,,028g28 1,,002o28 1,,000ia8 1,,2a8i80 1,,282q80 1,,02aq80 1,,2a8g28 1,,282o28 1,,02ao28 1,,280ia8
1,,028ia8 1,,002qa8 1,,2a8ia8 1,,282qa8 1,,02aqa8 1,,0000g0 1,,2800g0 1,,0280g0 1,,0028g0 1,,0002o0 1,,0000i8
1,,2a80g0 1,,2828g0 1,,02a8g0 1,,2802o0 1,,0282o0 1,,002ao0 1,,2800i8 1,,0280i8 1,,0028i8 1,,0002q8 1,,2aa8g0
1,,2a82o0 1,,282ao0 1,,02aao0 1,,2a80i8 1,,2828i8 1,,02a8i8 1,,2802q8 1,,0282q8 1,,002aq8 1,,2aa8i8 1,,2a82q8
1,,282aq8 1,,02aaq8 1,,00000g 1,,28000g 1,,02800g 1,,00280g 1,,00028g 1,,00002o 1,,2a800g 1,,28280g 1,,02a80g
1,,28028g 1,,02828g 1,,002a8g 1,,28002o 1,,02802o 1,,00282o 1,,0002ao 1,,2aa80g 1,,2a828g 1,,282a8g 1,,02aa8g
1,,2a802o 1,,28282o 1,,02a82o 1,,2802ao 1,,0282ao 1,,002aao 1,,2aaa8g 1,,2aa82o 1,,2a82ao 1,,282aao 1,,02aaao
1,,0gg000 1,,0io000 1,,0gi800 1,,0gg280 1,,0gg028 1,,0iq800 1,,0io280 1,,0gia80 1,,0io028 1,,0gi828 1,,0gg2a8
1,,0iqa80 1,,0iq828 1,,0io2a8 1,,0giaa8 1,,0iqaa8 1,,0g0g00 1,,0i8g00 1,,0g2o00 1,,0g0i80 1,,0g0g28 1,,0iao00
1,,0i8i80 1,,0g2q80 1,,0i8g28 1,,0g2o28 1,,0g0ia8 1,,0iaq80 1,,0iao28 1,,0i8ia8 1,,0g2qa8 1,,0iaqa8 1,,00gg00
1,,28gg00 1,,02og00 1,,00io00 1,,00gi80 1,,00gg28 1,,28io00 1,,02qo00 1,,28gi80 1,,02oi80 1,,00iq80 1,,28gg28
1,,02og28 1,,00io28 1,,00gia8 1,,28iq80 1,,02qq80 1,,28io28 1,,02qo28 1,,28gia8 1,,02oia8 1,,00iqa8 1,,28iqa8
1,,02qqa8 1,,0g00g0 1,,0i80g0 1,,0g28g0 1,,0g02o0 1,,0g00i8 1,,0ia8g0 1,,0i82o0 1,,0g2ao0 1,,0i80i8 1,,0g28i8
1,,0g02q8 1,,0iaao0 1,,0ia8i8 1,,0i82q8 1,,0g2aq8 1,,0iaaq8 1,,00g0g0 1,,28g0g0 1,,02o0g0 1,,00i8g0 1,,00g2o0
1,,00g0i8 1,,28i8g0 1,,02q8g0 1,,28g2o0 1,,02o2o0 1,,00iao0 1,,28g0i8 1,,02o0i8 1,,00i8i8 1,,00g2q8 1,,28iao0
1,,02qao0 1,,28i8i8 1,,02q8i8 1,,28g2q8 1,,02o2q8 1,,00iaq8 1,,28iaq8 1,,02qaq8 1,,000gg0 1,,280gg0 1,,028gg0
1,,002og0 1,,000io0 1,,000gi8 1,,2a8gg0 1,,282og0 1,,02aog0 1,,280io0 1,,028io0 1,,002qo0 1,,280gi8 1,,028gi8
1,,002oi8 1,,000iq8 1,,2a8io0 1,,282qo0 1,,02aqo0 1,,2a8gi8 1,,282oi8 1,,02aoi8 1,,280iq8 1,,028iq8 1,,002qq8
1,,2a8iq8 1,,282qq8 1,,02aqq8 1,,0g000g 1,,0i800g 1,,0g280g 1,,0g028g 1,,0g002o 1,,0ia80g 1,,0i828g 1,,0g2a8g
1,,0i802o 1,,0g282o 1,,0g02ao 1,,0iaa8g 1,,0ia82o 1,,0i82ao 1,,0g2aao 1,,0iaaao 1,,00g00g 1,,28g00g 1,,02o00g
1,,00i80g 1,,00g28g 1,,00g02o 1,,28i80g 1,,02q80g 1,,28g28g 1,,02o28g 1,,00ia8g 1,,28g02o 1,,02o02o 1,,00i82o
1,,00g2ao 1,,28ia8g 1,,02qa8g 1,,28i82o 1,,02q82o 1,,28g2ao 1,,02o2ao 1,,00iaao 1,,28iaao 1,,02qaao 1,,000g0g
1,,280g0g 1,,028g0g 1,,002o0g 1,,000i8g 1,,000g2o 1,,2a8g0g 1,,282o0g 1,,02ao0g 1,,280i8g 1,,028i8g 1,,002q8g
1,,280g2o 1,,028g2o 1,,002o2o 1,,000iao 1,,2a8i8g 1,,282q8g 1,,02aq8g 1,,2a8g2o 1,,282o2o 1,,02ao2o 1,,280iao
1,,028iao 1,,002qao 1,,2a8iao 1,,282qao 1,,02aqao 1,,0000gg 1,,2800gg 1,,0280gg 1,,0028gg 1,,0002og 1,,0000io
1,,2a80gg 1,,2828gg 1,,02a8gg 1,,2802og 1,,0282og 1,,002aog 1,,2800io 1,,0280io 1,,0028io 1,,0002qo 1,,2aa8gg
1,,2a82og 1,,282aog 1,,02aaog 1,,2a80io 1,,2828io 1,,02a8io 1,,2802qo 1,,0282qo 1,,002aqo 1,,2aa8io 1,,2a82qo
1,,282aqo 1,,02aaqo 1,,0ggg00 1,,0iog00 1,,0gio00 1,,0ggi80 1,,0ggg28 1,,0iqo00 1,,0ioi80 1,,0giq80 1,,0iog28
1,,0gio28 1,,0ggia8 1,,0iqq80 1,,0iqo28 1,,0ioia8 1,,0giqa8 1,,0iqqa8 1,,0gg0g0 1,,0io0g0 1,,0gi8g0 1,,0gg2o0
1,,0gg0i8 1,,0iq8g0 1,,0io2o0 1,,0giao0 1,,0io0i8 1,,0gi8i8 1,,0gg2q8 1,,0iqao0 1,,0iq8i8 1,,0io2q8 1,,0giaq8
1,,0iqaq8 1,,0g0gg0 1,,0i8gg0 1,,0g2og0 1,,0g0io0 1,,0g0gi8 1,,0iaog0 1,,0i8io0 1,,0g2qo0 1,,0i8gi8 1,,0g2oi8
1,,0g0iq8 1,,0iaqo0 1,,0iaoi8 1,,0i8iq8 1,,0g2qq8 1,,0iaqq8 1,,00ggg0 1,,28ggg0 1,,02ogg0 1,,00iog0 1,,00gio0
1,,00ggi8 1,,28iog0 1,,02qog0 1,,28gio0 1,,02oio0 1,,00iqo0 1,,28ggi8 1,,02ogi8 1,,00ioi8 1,,00giq8 1,,28iqo0
1,,02qqo0 1,,28ioi8 1,,02qoi8 1,,28giq8 1,,02oiq8 1,,00iqq8 1,,28iqq8 1,,02qqq8 1,,0gg00g 1,,0io00g 1,,0gi80g
1,,0gg28g 1,,0gg02o 1,,0iq80g 1,,0io28g 1,,0gia8g 1,,0io02o 1,,0gi82o 1,,0gg2ao 1,,0iqa8g 1,,0iq82o 1,,0io2ao
1,,0giaao 1,,0iqaao 1,,0g0g0g 1,,0i8g0g 1,,0g2o0g 1,,0g0i8g 1,,0g0g2o 1,,0iao0g 1,,0i8i8g 1,,0g2q8g 1,,0i8g2o
1,,0g2o2o 1,,0g0iao 1,,0iaq8g 1,,0iao2o 1,,0i8iao 1,,0g2qao 1,,0iaqao 1,,00gg0g 1,,28gg0g 1,,02og0g 1,,00io0g
1,,00gi8g 1,,00gg2o 1,,28io0g 1,,02qo0g 1,,28gi8g 1,,02oi8g 1,,00iq8g 1,,28gg2o 1,,02og2o 1,,00io2o 1,,00giao
1,,28iq8g 1,,02qq8g 1,,28io2o 1,,02qo2o 1,,28giao 1,,02oiao 1,,00iqao 1,,28iqao 1,,02qqao 1,,0g00gg 1,,0i80gg
1,,0g28gg 1,,0g02og 1,,0g00io 1,,0ia8gg 1,,0i82og 1,,0g2aog 1,,0i80io 1,,0g28io 1,,0g02qo 1,,0iaaog 1,,0ia8io
1,,0i82qo 1,,0g2aqo 1,,0iaaqo 1,,00g0gg 1,,28g0gg 1,,02o0gg 1,,00i8gg 1,,00g2og 1,,00g0io 1,,28i8gg 1,,02q8gg
1,,28g2og 1,,02o2og 1,,00iaog 1,,28g0io 1,,02o0io 1,,00i8io 1,,00g2qo 1,,28iaog 1,,02qaog 1,,28i8io 1,,02q8io
1,,28g2qo 1,,02o2qo 1,,00iaqo 1,,28iaqo 1,,02qaqo 1,,000ggg 1,,280ggg 1,,028ggg 1,,002ogg 1,,000iog 1,,000gio
1,,2a8ggg 1,,282ogg 1,,02aogg 1,,280iog 1,,028iog 1,,002qog 1,,280gio 1,,028gio 1,,002oio 1,,000iqo 1,,2a8iog
1,,282qog 1,,02aqog 1,,2a8gio 1,,282oio 1,,02aoio 1,,280iqo 1,,028iqo 1,,002qqo 1,,2a8iqo 1,,282qqo 1,,02aqqo
1,,0gggg0 1,,0iogg0 1,,0giog0 1,,0ggio0 1,,0gggi8 1,,0iqog0 1,,0ioio0 1,,0giqo0 1,,0iogi8 1,,0gioi8 1,,0ggiq8
1,,0iqqo0 1,,0iqoi8 1,,0ioiq8 1,,0giqq8 1,,0iqqq8 1,,0ggg0g 1,,0iog0g 1,,0gio0g 1,,0ggi8g 1,,0ggg2o 1,,0iqo0g
1,,0ioi8g 1,,0giq8g 1,,0iog2o 1,,0gio2o 1,,0ggiao 1,,0iqq8g 1,,0iqo2o 1,,0ioiao 1,,0giqao 1,,0iqqao 1,,0gg0gg
1,,0io0gg 1,,0gi8gg 1,,0gg2og 1,,0gg0io 1,,0iq8gg 1,,0io2og 1,,0giaog 1,,0io0io 1,,0gi8io 1,,0gg2qo 1,,0iqaog
1,,0iq8io 1,,0io2qo 1,,0giaqo 1,,0iqaqo 1,,0g0ggg 1,,0i8ggg 1,,0g2ogg 1,,0g0iog 1,,0g0gio 1,,0iaogg 1,,0i8iog
1,,0g2qog 1,,0i8gio 1,,0g2oio 1,,0g0iqo 1,,0iaqog 1,,0iaoio 1,,0i8iqo 1,,0g2qqo 1,,0iaqqo 1,,00gggg 1,,28gggg
1,,02oggg 1,,00iogg 1,,00giog 1,,00ggio 1,,28iogg 1,,02qogg 1,,28giog 1,,02oiog 1,,00iqog 1,,28ggio 1,,02ogio
1,,00ioio 1,,00giqo 1,,28iqog 1,,02qqog 1,,28ioio 1,,02qoio 1,,28giqo 1,,02oiqo 1,,00iqqo 1,,28iqqo 1,,02qqqo
1,,0ggggg 1,,0ioggg 1,,0giogg 1,,0ggiog 1,,0gggio 1,,0iqogg 1,,0ioiog 1,,0giqog 1,,0iogio 1,,0gioio 1,,0ggiqo
1,,0iqqog 1,,0iqoio 1,,0ioiqo 1,,0giqqo 1,,0iqqqo 1,,0g0/000 1,,4g0/100 1,,0i8/000 1,,0k0/010 1,,0g4/001
1,,0g0/280 1,,0g0/028 1,,4i8/100 1,,4k0/110 1,,0m8/010 1,,4g4/101 1,,0ic/001 1,,0k4/011 1,,4g0/380 1,,0i8/280
1,,0k0/290 1,,0g4/281 1,,4g0/128 1,,0i8/028 1,,0k0/038 1,,0g4/029 1,,0g0/2a8 1,,4m8/110 1,,4ic/101 1,,4k4/111
1,,0mc/011 1,,4i8/380 1,,0m8/290 1,,4g4/381 1,,0ic/281 1,,0k4/291 1,,4i8/128 1,,4k0/138 1,,0m8/038 1,,4g4/129
1,,0ic/029 1,,0k4/039 1,,4g0/3a8 1,,0i8/2a8 1,,0k0/2b8 1,,0g4/2a9 1,,4mc/111 1,,4ic/381 1,,0mc/291 1,,4m8/138
1,,4ic/129 1,,4k4/139 1,,0mc/039 1,,4i8/3a8 1,,0m8/2b8 1,,4g4/3a9 1,,0ic/2a9 1,,0k4/2b9 1,,4mc/139 1,,0mc/2b9
1,,00g/000 1,,28g/000 1,,40g/100 1,,02o/000 1,,04g/010 1,,00k/001 1,,00g/280 1,,00g/028 1,,68g/100 1,,42o/100
1,,2cg/010 1,,44g/110 1,,06o/010 1,,28k/001 1,,40k/101 1,,02s/001 1,,04k/011 1,,28g/280 1,,40g/380 1,,02o/280
1,,04g/290 1,,00k/281 1,,28g/028 1,,40g/128 1,,02o/028 1,,04g/038 1,,00k/029 1,,00g/2a8 1,,6cg/110 1,,46o/110
1,,68k/101 1,,42s/101 1,,2ck/011 1,,44k/111 1,,06s/011 1,,68g/380 1,,42o/380 1,,2cg/290 1,,44g/390 1,,06o/290
1,,28k/281 1,,40k/381 1,,02s/281 1,,04k/291 1,,68g/128 1,,42o/128 1,,2cg/038 1,,44g/138 1,,06o/038 1,,28k/029
1,,40k/129 1,,02s/029 1,,04k/039 1,,28g/2a8 1,,40g/3a8 1,,02o/2a8 1,,04g/2b8 1,,00k/2a9 1,,6ck/111 1,,46s/111
1,,6cg/390 1,,68k/381 1,,42s/381 1,,2ck/291 1,,44k/391 1,,06s/291 1,,6cg/138 1,,46o/138 1,,68k/129 1,,42s/129
1,,44k/139 1,,06s/039 1,,68g/3a8 1,,42o/3a8 1,,2cg/2b8 1,,44g/3b8 1,,06o/2b8 1,,28k/2a9 1,,02s/2a9 1,,04k/2b9
1,,6ck/391 1,,46s/139 1,,6cg/3b8 1,,06s/2b9 1,,000/g00 1,,280/g00 1,,028/g00 1,,040/g10 1,,004/g01 1,,000/i80
1,,000/g28 1,,2a8/g00 1,,2c0/g10 1,,068/g10 1,,284/g01 1,,02c/g01 1,,044/g11 1,,280/i80 1,,028/i80 1,,040/i90
1,,004/i81 1,,280/g28 1,,028/g28 1,,040/g38 1,,004/g29 1,,000/ia8 1,,2e8/g10 1,,2ac/g01 1,,2c4/g11 1,,06c/g11
1,,2a8/i80 1,,068/i90 1,,284/i81 1,,02c/i81 1,,044/i91 1,,2a8/g28 1,,2c0/g38 1,,068/g38 1,,284/g29 1,,02c/g29
1,,044/g39 1,,280/ia8 1,,028/ia8 1,,040/ib8 1,,004/ia9 1,,2ec/g11 1,,2ac/i81 1,,06c/i91 1,,2e8/g38 1,,2ac/g29
1,,2c4/g39 1,,06c/g39 1,,2a8/ia8 1,,068/ib8 1,,284/ia9 1,,02c/ia9 1,,044/ib9 1,,2ec/g39 1,,06c/ib9 1,,000/0g0
1,,280/0g0 1,,400/1g0 1,,028/0g0 1,,040/0h0 1,,004/0g1 1,,000/2o0 1,,000/0i8 1,,680/1g0 1,,2a8/0g0 1,,428/1g0
1,,440/1h0 1,,068/0h0 1,,284/0g1 1,,404/1g1 1,,02c/0g1 1,,044/0h1 1,,280/2o0 1,,028/2o0 1,,040/2p0 1,,004/2o1
1,,280/0i8 1,,400/1i8 1,,028/0i8 1,,040/0j8 1,,004/0i9 1,,000/2q8 1,,6a8/1g0 1,,468/1h0 1,,684/1g1 1,,2ac/0g1
1,,42c/1g1 1,,444/1h1 1,,06c/0h1 1,,2a8/2o0 1,,068/2p0 1,,284/2o1 1,,02c/2o1 1,,044/2p1 1,,680/1i8 1,,2a8/0i8
1,,428/1i8 1,,440/1j8 1,,068/0j8 1,,284/0i9 1,,404/1i9 1,,02c/0i9 1,,044/0j9 1,,280/2q8 1,,028/2q8 1,,040/2r8
1,,004/2q9 1,,6ac/1g1 1,,46c/1h1 1,,2ac/2o1 1,,06c/2p1 1,,6a8/1i8 1,,468/1j8 1,,684/1i9 1,,42c/1i9 1,,444/1j9
1,,06c/0j9 1,,2a8/2q8 1,,068/2r8 1,,284/2q9 1,,02c/2q9 1,,044/2r9 1,,46c/1j9 1,,06c/2r9 1,,000/00g 1,,280/00g
1,,400/10g 1,,028/00g 1,,040/01g 1,,004/00h 1,,000/28g 1,,000/02o 1,,680/10g 1,,2a8/00g 1,,428/10g 1,,2c0/01g
1,,440/11g 1,,068/01g 1,,284/00h 1,,404/10h 1,,02c/00h 1,,044/01h 1,,280/28g 1,,400/38g 1,,028/28g 1,,040/29g
1,,004/28h 1,,280/02o 1,,400/12o 1,,028/02o 1,,040/03o 1,,004/02p 1,,000/2ao 1,,6a8/10g 1,,6c0/11g 1,,2e8/01g
1,,468/11g 1,,684/10h 1,,42c/10h 1,,2c4/01h 1,,444/11h 1,,06c/01h 1,,680/38g 1,,2a8/28g 1,,428/38g 1,,2c0/29g
1,,440/39g 1,,068/29g 1,,284/28h 1,,404/38h 1,,02c/28h 1,,044/29h 1,,680/12o 1,,2a8/02o 1,,428/12o 1,,440/13o
1,,068/03o 1,,284/02p 1,,404/12p 1,,02c/02p 1,,044/03p 1,,280/2ao 1,,028/2ao 1,,040/2bo 1,,004/2ap 1,,6e8/11g
1,,6c4/11h 1,,46c/11h 1,,6a8/38g 1,,6c0/39g 1,,2e8/29g 1,,468/39g 1,,684/38h 1,,42c/38h 1,,2c4/29h 1,,444/39h
1,,06c/29h 1,,6a8/12o 1,,468/13o 1,,684/12p 1,,42c/12p 1,,444/13p 1,,06c/03p 1,,2a8/2ao 1,,068/2bo 1,,284/2ap
1,,02c/2ap 1,,044/2bp 1,,6e8/39g 1,,6c4/39h 1,,46c/13p 1,,06c/2bp 1,,0gg/000 1,,4gg/100 1,,0io/000 1,,0kg/010
1,,0gk/001 1,,0gg/280 1,,0gg/028 1,,4io/100 1,,4kg/110 1,,0mo/010 1,,4gk/101 1,,0is/001 1,,0kk/011 1,,4gg/380
1,,0io/280 1,,0kg/290 1,,0gk/281 1,,4gg/128 1,,0io/028 1,,0kg/038 1,,0gk/029 1,,0gg/2a8 1,,4mo/110 1,,4is/101
1,,4kk/111 1,,0ms/011 1,,4io/380 1,,0mo/290 1,,4gk/381 1,,0is/281 1,,0kk/291 1,,4io/128 1,,4kg/138 1,,0mo/038
1,,4gk/129 1,,0is/029 1,,0kk/039 1,,4gg/3a8 1,,0io/2a8 1,,0kg/2b8 1,,0gk/2a9 1,,4ms/111 1,,4is/381 1,,0ms/291
1,,4mo/138 1,,4is/129 1,,4kk/139 1,,0ms/039 1,,4io/3a8 1,,0mo/2b8 1,,0is/2a9 1,,0kk/2b9 1,,4ms/139 1,,0ms/2b9
1,,0g0/g00 1,,0i8/g00 1,,0k0/g10 1,,0g4/g01 1,,0g0/i80 1,,0g0/g28 1,,0m8/g10 1,,0ic/g01 1,,0k4/g11 1,,0i8/i80
1,,0k0/i90 1,,0g4/i81 1,,0i8/g28 1,,0k0/g38 1,,0g4/g29 1,,0g0/ia8 1,,0mc/g11 1,,0m8/i90 1,,0ic/i81 1,,0k4/i91
1,,0m8/g38 1,,0ic/g29 1,,0k4/g39 1,,0i8/ia8 1,,0k0/ib8 1,,0g4/ia9 1,,0mc/i91 1,,0mc/g39 1,,0m8/ib8 1,,0ic/ia9
1,,0k4/ib9 1,,0mc/ib9 1,,00g/g00 1,,28g/g00 1,,02o/g00 1,,04g/g10 1,,00k/g01 1,,00g/i80 1,,00g/g28 1,,2cg/g10
1,,06o/g10 1,,28k/g01 1,,02s/g01 1,,04k/g11 1,,28g/i80 1,,02o/i80 1,,04g/i90 1,,00k/i81 1,,28g/g28 1,,02o/g28
1,,04g/g38 1,,00k/g29 1,,00g/ia8 1,,2ck/g11 1,,06s/g11 1,,06o/i90 1,,28k/i81 1,,02s/i81 1,,04k/i91 1,,2cg/g38
1,,06o/g38 1,,28k/g29 1,,02s/g29 1,,04k/g39 1,,28g/ia8 1,,02o/ia8 1,,04g/ib8 1,,00k/ia9 1,,06s/i91 1,,06s/g39
1,,06o/ib8 1,,28k/ia9 1,,02s/ia9 1,,04k/ib9 1,,06s/ib9 1,,0g0/0g0 1,,4g0/1g0 1,,0i8/0g0 1,,0k0/0h0 1,,0g4/0g1
1,,0g0/2o0 1,,0g0/0i8 1,,4i8/1g0 1,,4k0/1h0 1,,0m8/0h0 1,,4g4/1g1 1,,0ic/0g1 1,,0k4/0h1 1,,0i8/2o0 1,,0k0/2p0
1,,0g4/2o1 1,,4g0/1i8 1,,0i8/0i8 1,,0k0/0j8 1,,0g4/0i9 1,,0g0/2q8 1,,4m8/1h0 1,,4ic/1g1 1,,4k4/1h1 1,,0mc/0h1
1,,0m8/2p0 1,,0ic/2o1 1,,0k4/2p1 1,,4i8/1i8 1,,4k0/1j8 1,,0m8/0j8 1,,4g4/1i9 1,,0ic/0i9 1,,0k4/0j9 1,,0i8/2q8
1,,0k0/2r8 1,,0g4/2q9 1,,4mc/1h1 1,,0mc/2p1 1,,4m8/1j8 1,,4ic/1i9 1,,4k4/1j9 1,,0mc/0j9 1,,0m8/2r8 1,,0ic/2q9
1,,0k4/2r9 1,,4mc/1j9 1,,0mc/2r9 1,,00g/0g0 1,,28g/0g0 1,,40g/1g0 1,,02o/0g0 1,,04g/0h0 1,,00k/0g1 1,,00g/2o0
1,,00g/0i8 1,,68g/1g0 1,,42o/1g0 1,,44g/1h0 1,,06o/0h0 1,,28k/0g1 1,,40k/1g1 1,,02s/0g1 1,,04k/0h1 1,,28g/2o0
1,,02o/2o0 1,,04g/2p0 1,,00k/2o1 1,,28g/0i8 1,,40g/1i8 1,,02o/0i8 1,,04g/0j8 1,,00k/0i9 1,,00g/2q8 1,,46o/1h0
1,,68k/1g1 1,,42s/1g1 1,,44k/1h1 1,,06s/0h1 1,,06o/2p0 1,,28k/2o1 1,,02s/2o1 1,,04k/2p1 1,,68g/1i8 1,,42o/1i8
1,,44g/1j8 1,,06o/0j8 1,,28k/0i9 1,,40k/1i9 1,,02s/0i9 1,,04k/0j9 1,,28g/2q8 1,,02o/2q8 1,,04g/2r8 1,,00k/2q9
1,,46s/1h1 1,,06s/2p1 1,,46o/1j8 1,,68k/1i9 1,,42s/1i9 1,,44k/1j9 1,,06s/0j9 1,,06o/2r8 1,,28k/2q9 1,,02s/2q9
1,,04k/2r9 1,,46s/1j9 1,,06s/2r9 1,,000/gg0 1,,280/gg0 1,,028/gg0 1,,040/gh0 1,,004/gg1 1,,000/io0 1,,000/gi8
1,,2a8/gg0 1,,068/gh0 1,,284/gg1 1,,02c/gg1 1,,044/gh1 1,,280/io0 1,,028/io0 1,,040/ip0 1,,004/io1 1,,280/gi8
1,,028/gi8 1,,040/gj8 1,,004/gi9 1,,000/iq8 1,,2ac/gg1 1,,06c/gh1 1,,2a8/io0 1,,068/ip0 1,,284/io1 1,,02c/io1
1,,044/ip1 1,,2a8/gi8 1,,068/gj8 1,,284/gi9 1,,02c/gi9 1,,044/gj9 1,,280/iq8 1,,028/iq8 1,,040/ir8 1,,004/iq9
1,,2ac/io1 1,,06c/ip1 1,,06c/gj9 1,,2a8/iq8 1,,068/ir8 1,,284/iq9 1,,02c/iq9 1,,044/ir9 1,,06c/ir9 1,,0g0/00g
1,,4g0/10g 1,,0i8/00g 1,,0k0/01g 1,,0g4/00h 1,,0g0/28g 1,,0g0/02o 1,,4i8/10g 1,,4k0/11g 1,,0m8/01g 1,,4g4/10h
1,,0ic/00h 1,,0k4/01h 1,,4g0/38g 1,,0i8/28g 1,,0k0/29g 1,,0g4/28h 1,,4g0/12o 1,,0i8/02o 1,,0k0/03o 1,,0g4/02p
1,,0g0/2ao 1,,4m8/11g 1,,4ic/10h 1,,4k4/11h 1,,0mc/01h 1,,4i8/38g 1,,0m8/29g 1,,4g4/38h 1,,0ic/28h 1,,0k4/29h
1,,4i8/12o 1,,4k0/13o 1,,0m8/03o 1,,4g4/12p 1,,0ic/02p 1,,0k4/03p 1,,0i8/2ao 1,,0k0/2bo 1,,0g4/2ap 1,,4mc/11h
1,,4ic/38h 1,,0mc/29h 1,,4m8/13o 1,,4ic/12p 1,,4k4/13p 1,,0mc/03p 1,,0m8/2bo 1,,0ic/2ap 1,,0k4/2bp 1,,4mc/13p
1,,0mc/2bp 1,,00g/00g 1,,28g/00g 1,,40g/10g 1,,02o/00g 1,,04g/01g 1,,00k/00h 1,,00g/28g 1,,00g/02o 1,,68g/10g
1,,42o/10g 1,,2cg/01g 1,,44g/11g 1,,06o/01g 1,,28k/00h 1,,40k/10h 1,,02s/00h 1,,04k/01h 1,,28g/28g 1,,40g/38g
1,,02o/28g 1,,04g/29g 1,,00k/28h 1,,28g/02o 1,,40g/12o 1,,02o/02o 1,,04g/03o 1,,00k/02p 1,,00g/2ao 1,,6cg/11g
1,,46o/11g 1,,68k/10h 1,,42s/10h 1,,2ck/01h 1,,44k/11h 1,,06s/01h 1,,68g/38g 1,,42o/38g 1,,2cg/29g 1,,44g/39g
1,,06o/29g 1,,28k/28h 1,,40k/38h 1,,02s/28h 1,,04k/29h 1,,68g/12o 1,,42o/12o 1,,44g/13o 1,,06o/03o 1,,28k/02p
1,,40k/12p 1,,02s/02p 1,,04k/03p 1,,28g/2ao 1,,02o/2ao 1,,04g/2bo 1,,00k/2ap 1,,6ck/11h 1,,46s/11h 1,,6cg/39g
1,,68k/38h 1,,42s/38h 1,,2ck/29h 1,,44k/39h 1,,06s/29h 1,,46o/13o 1,,68k/12p 1,,42s/12p 1,,44k/13p 1,,06s/03p
1,,06o/2bo 1,,28k/2ap 1,,02s/2ap 1,,04k/2bp 1,,6ck/39h 1,,46s/13p 1,,06s/2bp 1,,000/g0g 1,,280/g0g 1,,028/g0g
1,,040/g1g 1,,004/g0h 1,,000/i8g 1,,000/g2o 1,,2a8/g0g 1,,2c0/g1g 1,,068/g1g 1,,284/g0h 1,,02c/g0h 1,,044/g1h
1,,280/i8g 1,,028/i8g 1,,040/i9g 1,,004/i8h 1,,280/g2o 1,,028/g2o 1,,040/g3o 1,,004/g2p 1,,000/iao 1,,2e8/g1g
1,,2c4/g1h 1,,06c/g1h 1,,2a8/i8g 1,,068/i9g 1,,284/i8h 1,,02c/i8h 1,,044/i9h 1,,2a8/g2o 1,,068/g3o 1,,284/g2p
1,,02c/g2p 1,,044/g3p 1,,280/iao 1,,028/iao 1,,040/ibo 1,,004/iap 1,,06c/i9h 1,,06c/g3p 1,,2a8/iao 1,,068/ibo
1,,284/iap 1,,02c/iap 1,,044/ibp 1,,06c/ibp 1,,000/0gg 1,,280/0gg 1,,400/1gg 1,,028/0gg 1,,040/0hg 1,,004/0gh
1,,000/2og 1,,000/0io 1,,680/1gg 1,,2a8/0gg 1,,428/1gg 1,,440/1hg 1,,068/0hg 1,,284/0gh 1,,404/1gh 1,,02c/0gh
1,,044/0hh 1,,280/2og 1,,028/2og 1,,040/2pg 1,,004/2oh 1,,280/0io 1,,400/1io 1,,028/0io 1,,040/0jo 1,,004/0ip
1,,000/2qo 1,,6a8/1gg 1,,468/1hg 1,,684/1gh 1,,42c/1gh 1,,444/1hh 1,,06c/0hh 1,,2a8/2og 1,,068/2pg 1,,284/2oh
1,,02c/2oh 1,,044/2ph 1,,680/1io 1,,2a8/0io 1,,428/1io 1,,440/1jo 1,,068/0jo 1,,284/0ip 1,,404/1ip 1,,02c/0ip
1,,044/0jp 1,,280/2qo 1,,028/2qo 1,,040/2ro 1,,004/2qp 1,,46c/1hh 1,,06c/2ph 1,,6a8/1io 1,,468/1jo 1,,684/1ip
1,,42c/1ip 1,,444/1jp 1,,06c/0jp 1,,2a8/2qo 1,,068/2ro 1,,284/2qp 1,,02c/2qp 1,,044/2rp 1,,46c/1jp 1,,06c/2rp
1,,0gg/g00 1,,0io/g00 1,,0kg/g10 1,,0gk/g01 1,,0gg/i80 1,,0gg/g28 1,,0mo/g10 1,,0is/g01 1,,0kk/g11 1,,0io/i80
1,,0kg/i90 1,,0gk/i81 1,,0io/g28 1,,0kg/g38 1,,0gk/g29 1,,0gg/ia8 1,,0ms/g11 1,,0mo/i90 1,,0is/i81 1,,0kk/i91
1,,0mo/g38 1,,0is/g29 1,,0kk/g39 1,,0io/ia8 1,,0kg/ib8 1,,0gk/ia9 1,,0ms/i91 1,,0ms/g39 1,,0mo/ib8 1,,0is/ia9
1,,0kk/ib9 1,,0ms/ib9 1,,0gg/0g0 1,,4gg/1g0 1,,0io/0g0 1,,0kg/0h0 1,,0gk/0g1 1,,0gg/2o0 1,,0gg/0i8 1,,4io/1g0
1,,4kg/1h0 1,,0mo/0h0 1,,4gk/1g1 1,,0is/0g1 1,,0kk/0h1 1,,0io/2o0 1,,0kg/2p0 1,,0gk/2o1 1,,4gg/1i8 1,,0io/0i8
1,,0kg/0j8 1,,0gk/0i9 1,,0gg/2q8 1,,4mo/1h0 1,,4is/1g1 1,,4kk/1h1 1,,0ms/0h1 1,,0mo/2p0 1,,0is/2o1 1,,0kk/2p1
1,,4io/1i8 1,,4kg/1j8 1,,0mo/0j8 1,,4gk/1i9 1,,0is/0i9 1,,0kk/0j9 1,,0io/2q8 1,,0kg/2r8 1,,0gk/2q9 1,,4ms/1h1
1,,0ms/2p1 1,,4mo/1j8 1,,4is/1i9 1,,4kk/1j9 1,,0ms/0j9 1,,0mo/2r8 1,,0is/2q9 1,,0kk/2r9 1,,4ms/1j9 1,,0ms/2r9
1,,0g0/gg0 1,,0i8/gg0 1,,0k0/gh0 1,,0g4/gg1 1,,0g0/io0 1,,0g0/gi8 1,,0m8/gh0 1,,0ic/gg1 1,,0k4/gh1 1,,0i8/io0
1,,0k0/ip0 1,,0g4/io1 1,,0i8/gi8 1,,0k0/gj8 1,,0g4/gi9 1,,0g0/iq8 1,,0mc/gh1 1,,0m8/ip0 1,,0ic/io1 1,,0k4/ip1
1,,0m8/gj8 1,,0ic/gi9 1,,0k4/gj9 1,,0i8/iq8 1,,0k0/ir8 1,,0g4/iq9 1,,0mc/ip1 1,,0mc/gj9 1,,0m8/ir8 1,,0ic/iq9
1,,0k4/ir9 1,,0mc/ir9 1,,00g/gg0 1,,28g/gg0 1,,02o/gg0 1,,04g/gh0 1,,00k/gg1 1,,00g/io0 1,,00g/gi8 1,,06o/gh0
1,,28k/gg1 1,,02s/gg1 1,,04k/gh1 1,,28g/io0 1,,02o/io0 1,,04g/ip0 1,,00k/io1 1,,28g/gi8 1,,02o/gi8 1,,04g/gj8
1,,00k/gi9 1,,00g/iq8 1,,06s/gh1 1,,06o/ip0 1,,28k/io1 1,,02s/io1 1,,04k/ip1 1,,06o/gj8 1,,28k/gi9 1,,02s/gi9
1,,04k/gj9 1,,28g/iq8 1,,02o/iq8 1,,04g/ir8 1,,00k/iq9 1,,06s/ip1 1,,06s/gj9 1,,06o/ir8 1,,28k/iq9 1,,02s/iq9
1,,04k/ir9 1,,06s/ir9 1,,0gg/00g 1,,4gg/10g 1,,0io/00g 1,,0kg/01g 1,,0gk/00h 1,,0gg/28g 1,,0gg/02o 1,,4io/10g
1,,4kg/11g 1,,0mo/01g 1,,4gk/10h 1,,0is/00h 1,,0kk/01h 1,,4gg/38g 1,,0io/28g 1,,0kg/29g 1,,0gk/28h 1,,4gg/12o
1,,0io/02o 1,,0kg/03o 1,,0gk/02p 1,,0gg/2ao 1,,4mo/11g 1,,4is/10h 1,,4kk/11h 1,,0ms/01h 1,,4io/38g 1,,0mo/29g
1,,4gk/38h 1,,0is/28h 1,,0kk/29h 1,,4io/12o 1,,4kg/13o 1,,0mo/03o 1,,4gk/12p 1,,0is/02p 1,,0kk/03p 1,,0io/2ao
1,,0kg/2bo 1,,0gk/2ap 1,,4ms/11h 1,,4is/38h 1,,0ms/29h 1,,4mo/13o 1,,4is/12p 1,,4kk/13p 1,,0ms/03p 1,,0mo/2bo
1,,0is/2ap 1,,0kk/2bp 1,,4ms/13p 1,,0ms/2bp 1,,0g0/g0g 1,,0i8/g0g 1,,0k0/g1g 1,,0g4/g0h 1,,0g0/i8g 1,,0g0/g2o
1,,0m8/g1g 1,,0ic/g0h 1,,0k4/g1h 1,,0i8/i8g 1,,0k0/i9g 1,,0g4/i8h 1,,0i8/g2o 1,,0k0/g3o 1,,0g4/g2p 1,,0g0/iao
1,,0mc/g1h 1,,0m8/i9g 1,,0ic/i8h 1,,0k4/i9h 1,,0m8/g3o 1,,0ic/g2p 1,,0k4/g3p 1,,0i8/iao 1,,0k0/ibo 1,,0g4/iap
1,,0mc/i9h 1,,0mc/g3p 1,,0m8/ibo 1,,0ic/iap 1,,0k4/ibp 1,,0mc/ibp 1,,00g/g0g 1,,28g/g0g 1,,02o/g0g 1,,04g/g1g
1,,00k/g0h 1,,00g/i8g 1,,00g/g2o 1,,2cg/g1g 1,,06o/g1g 1,,28k/g0h 1,,02s/g0h 1,,04k/g1h 1,,28g/i8g 1,,02o/i8g
1,,04g/i9g 1,,00k/i8h 1,,28g/g2o 1,,02o/g2o 1,,04g/g3o 1,,00k/g2p 1,,00g/iao 1,,2ck/g1h 1,,06s/g1h 1,,06o/i9g
1,,28k/i8h 1,,02s/i8h 1,,04k/i9h 1,,06o/g3o 1,,28k/g2p 1,,02s/g2p 1,,04k/g3p 1,,28g/iao 1,,02o/iao 1,,04g/ibo
1,,00k/iap 1,,06s/i9h 1,,06s/g3p 1,,06o/ibo 1,,28k/iap 1,,02s/iap 1,,04k/ibp 1,,06s/ibp 1,,0g0/0gg 1,,4g0/1gg
1,,0i8/0gg 1,,0k0/0hg 1,,0g4/0gh 1,,0g0/2og 1,,0g0/0io 1,,4i8/1gg 1,,4k0/1hg 1,,0m8/0hg 1,,4g4/1gh 1,,0ic/0gh
1,,0k4/0hh 1,,0i8/2og 1,,0k0/2pg 1,,0g4/2oh 1,,4g0/1io 1,,0i8/0io 1,,0k0/0jo 1,,0g4/0ip 1,,0g0/2qo 1,,4m8/1hg
1,,4ic/1gh 1,,4k4/1hh 1,,0mc/0hh 1,,0m8/2pg 1,,0ic/2oh 1,,0k4/2ph 1,,4i8/1io 1,,4k0/1jo 1,,0m8/0jo 1,,4g4/1ip
1,,0ic/0ip 1,,0k4/0jp 1,,0i8/2qo 1,,0k0/2ro 1,,0g4/2qp 1,,4mc/1hh 1,,0mc/2ph 1,,4m8/1jo 1,,4ic/1ip 1,,4k4/1jp
1,,0mc/0jp 1,,0m8/2ro 1,,0ic/2qp 1,,0k4/2rp 1,,4mc/1jp 1,,0mc/2rp 1,,00g/0gg 1,,28g/0gg 1,,40g/1gg 1,,02o/0gg
1,,04g/0hg 1,,00k/0gh 1,,00g/2og 1,,00g/0io 1,,68g/1gg 1,,42o/1gg 1,,44g/1hg 1,,06o/0hg 1,,28k/0gh 1,,40k/1gh
1,,02s/0gh 1,,04k/0hh 1,,28g/2og 1,,02o/2og 1,,04g/2pg 1,,00k/2oh 1,,28g/0io 1,,40g/1io 1,,02o/0io 1,,04g/0jo
1,,00k/0ip 1,,00g/2qo 1,,46o/1hg 1,,68k/1gh 1,,42s/1gh 1,,44k/1hh 1,,06s/0hh 1,,06o/2pg 1,,28k/2oh 1,,02s/2oh
1,,04k/2ph 1,,68g/1io 1,,42o/1io 1,,44g/1jo 1,,06o/0jo 1,,28k/0ip 1,,40k/1ip 1,,02s/0ip 1,,04k/0jp 1,,28g/2qo
1,,02o/2qo 1,,04g/2ro 1,,00k/2qp 1,,46s/1hh 1,,06s/2ph 1,,46o/1jo 1,,68k/1ip 1,,42s/1ip 1,,44k/1jp 1,,06s/0jp
1,,06o/2ro 1,,28k/2qp 1,,02s/2qp 1,,04k/2rp 1,,46s/1jp 1,,06s/2rp 1,,000/ggg 1,,280/ggg 1,,028/ggg 1,,040/ghg
1,,004/ggh 1,,000/iog 1,,000/gio 1,,2a8/ggg 1,,068/ghg 1,,284/ggh 1,,02c/ggh 1,,044/ghh 1,,280/iog 1,,028/iog
1,,040/ipg 1,,004/ioh 1,,280/gio 1,,028/gio 1,,040/gjo 1,,004/gip 1,,000/iqo 1,,06c/ghh 1,,2a8/iog 1,,068/ipg
1,,284/ioh 1,,02c/ioh 1,,044/iph 1,,2a8/gio 1,,068/gjo 1,,284/gip 1,,02c/gip 1,,044/gjp 1,,280/iqo 1,,028/iqo
1,,040/iro 1,,004/iqp 1,,06c/iph 1,,06c/gjp 1,,2a8/iqo 1,,068/iro 1,,284/iqp 1,,02c/iqp 1,,044/irp 1,,06c/irp
1,,0gg/gg0 1,,0io/gg0 1,,0kg/gh0 1,,0gk/gg1 1,,0gg/io0 1,,0gg/gi8 1,,0mo/gh0 1,,0is/gg1 1,,0kk/gh1 1,,0io/io0
1,,0kg/ip0 1,,0gk/io1 1,,0io/gi8 1,,0kg/gj8 1,,0gk/gi9 1,,0gg/iq8 1,,0ms/gh1 1,,0mo/ip0 1,,0is/io1 1,,0kk/ip1
1,,0mo/gj8 1,,0is/gi9 1,,0kk/gj9 1,,0io/iq8 1,,0kg/ir8 1,,0gk/iq9 1,,0ms/ip1 1,,0ms/gj9 1,,0mo/ir8 1,,0is/iq9
1,,0kk/ir9 1,,0ms/ir9 1,,0gg/g0g 1,,0io/g0g 1,,0kg/g1g 1,,0gk/g0h 1,,0gg/i8g 1,,0gg/g2o 1,,0mo/g1g 1,,0is/g0h
1,,0kk/g1h 1,,0io/i8g 1,,0kg/i9g 1,,0gk/i8h 1,,0io/g2o 1,,0kg/g3o 1,,0gk/g2p 1,,0gg/iao 1,,0ms/g1h 1,,0mo/i9g
1,,0is/i8h 1,,0kk/i9h 1,,0mo/g3o 1,,0is/g2p 1,,0kk/g3p 1,,0io/iao 1,,0kg/ibo 1,,0gk/iap 1,,0ms/i9h 1,,0ms/g3p
1,,0mo/ibo 1,,0is/iap 1,,0kk/ibp 1,,0ms/ibp 1,,0gg/0gg 1,,4gg/1gg 1,,0io/0gg 1,,0kg/0hg 1,,0gk/0gh 1,,0gg/2og
1,,0gg/0io 1,,4io/1gg 1,,4kg/1hg 1,,0mo/0hg 1,,4gk/1gh 1,,0is/0gh 1,,0kk/0hh 1,,0io/2og 1,,0kg/2pg 1,,0gk/2oh
1,,4gg/1io 1,,0io/0io 1,,0kg/0jo 1,,0gk/0ip 1,,0gg/2qo 1,,4mo/1hg 1,,4is/1gh 1,,4kk/1hh 1,,0ms/0hh 1,,0mo/2pg
1,,0is/2oh 1,,0kk/2ph 1,,4io/1io 1,,4kg/1jo 1,,0mo/0jo 1,,4gk/1ip 1,,0is/0ip 1,,0kk/0jp 1,,0io/2qo 1,,0kg/2ro
1,,0gk/2qp 1,,4ms/1hh 1,,0ms/2ph 1,,4mo/1jo 1,,4is/1ip 1,,4kk/1jp 1,,0ms/0jp 1,,0mo/2ro 1,,0is/2qp 1,,0kk/2rp
1,,4ms/1jp 1,,0ms/2rp 1,,0g0/ggg 1,,0i8/ggg 1,,0k0/ghg 1,,0g4/ggh 1,,0g0/iog 1,,0g0/gio 1,,0m8/ghg 1,,0ic/ggh
1,,0k4/ghh 1,,0i8/iog 1,,0k0/ipg 1,,0g4/ioh 1,,0i8/gio 1,,0k0/gjo 1,,0g4/gip 1,,0g0/iqo 1,,0mc/ghh 1,,0m8/ipg
1,,0ic/ioh 1,,0k4/iph 1,,0m8/gjo 1,,0ic/gip 1,,0k4/gjp 1,,0i8/iqo 1,,0k0/iro 1,,0g4/iqp 1,,0mc/iph 1,,0mc/gjp
1,,0m8/iro 1,,0ic/iqp 1,,0k4/irp 1,,0mc/irp 1,,00g/ggg 1,,28g/ggg 1,,02o/ggg 1,,04g/ghg 1,,00k/ggh 1,,00g/iog
1,,00g/gio 1,,06o/ghg 1,,28k/ggh 1,,02s/ggh 1,,04k/ghh 1,,28g/iog 1,,02o/iog 1,,04g/ipg 1,,00k/ioh 1,,28g/gio
1,,02o/gio 1,,04g/gjo 1,,00k/gip 1,,00g/iqo 1,,06s/ghh 1,,06o/ipg 1,,28k/ioh 1,,02s/ioh 1,,04k/iph 1,,06o/gjo
1,,28k/gip 1,,02s/gip 1,,04k/gjp 1,,28g/iqo 1,,02o/iqo 1,,04g/iro 1,,00k/iqp 1,,06s/iph 1,,06s/gjp 1,,06o/iro
1,,28k/iqp 1,,02s/iqp 1,,04k/irp 1,,06s/irp 1,,0gg/ggg 1,,0io/ggg 1,,0kg/ghg 1,,0gk/ggh 1,,0gg/iog 1,,0gg/gio
1,,0mo/ghg 1,,0is/ggh 1,,0kk/ghh 1,,0io/iog 1,,0kg/ipg 1,,0gk/ioh 1,,0io/gio 1,,0kg/gjo 1,,0gk/gip 1,,0gg/iqo
1,,0ms/ghh 1,,0mo/ipg 1,,0is/ioh 1,,0kk/iph 1,,0mo/gjo 1,,0is/gip 1,,0kk/gjp 1,,0io/iqo 1,,0kg/iro 1,,0gk/iqp
1,,0ms/iph 1,,0ms/gjp 1,,0mo/iro 1,,0is/iqp 1,,0kk/irp 1,,0ms/irp 1,,0g/00/00 1,,4g/10/00 1,,0k/01/00
1,,0g/28/00 1,,0g/40/10 1,,0g/04/01 1,,0g/00/28 1,,4k/11/00 1,,4g/38/00 1,,0k/29/00 1,,4g/50/10 1,,0k/41/10
1,,0g/68/10 1,,4g/14/01 1,,0k/05/01 1,,0g/2c/01 1,,0g/44/11 1,,4g/10/28 1,,0k/01/28 1,,0g/28/28 1,,0g/40/38
1,,0g/04/29 1,,4k/51/10 1,,4g/78/10 1,,0k/69/10 1,,4k/15/01 1,,4g/3c/01 1,,0k/2d/01 1,,4g/54/11 1,,0k/45/11
1,,0g/6c/11 1,,4k/11/28 1,,4g/38/28 1,,0k/29/28 1,,4g/50/38 1,,0k/41/38 1,,0g/68/38 1,,4g/14/29 1,,0k/05/29
1,,0g/2c/29 1,,0g/44/39 1,,4k/55/11 1,,4g/7c/11 1,,0k/6d/11 1,,4k/51/38 1,,4g/78/38 1,,0k/69/38 1,,4k/15/29
1,,4g/3c/29 1,,0k/2d/29 1,,4g/54/39 1,,0k/45/39 1,,0g/6c/39 1,,4g/7c/39 1,,0k/6d/39 1,,00/g0/00 1,,28/g0/00
1,,04/g1/00 1,,00/i8/00 1,,00/k0/10 1,,00/g4/01 1,,00/g0/28 1,,2c/g1/00 1,,28/i8/00 1,,04/i9/00 1,,28/k0/10
1,,04/k1/10 1,,00/m8/10 1,,28/g4/01 1,,04/g5/01 1,,00/ic/01 1,,00/k4/11 1,,28/g0/28 1,,04/g1/28 1,,00/i8/28
1,,00/k0/38 1,,00/g4/29 1,,2c/k1/10 1,,28/m8/10 1,,04/m9/10 1,,2c/g5/01 1,,28/ic/01 1,,04/id/01 1,,28/k4/11
1,,04/k5/11 1,,00/mc/11 1,,2c/g1/28 1,,28/i8/28 1,,04/i9/28 1,,28/k0/38 1,,04/k1/38 1,,00/m8/38 1,,28/g4/29
1,,04/g5/29 1,,00/ic/29 1,,00/k4/39 1,,2c/k5/11 1,,28/mc/11 1,,04/md/11 1,,2c/k1/38 1,,28/m8/38 1,,04/m9/38
1,,2c/g5/29 1,,28/ic/29 1,,04/id/29 1,,28/k4/39 1,,04/k5/39 1,,00/mc/39 1,,28/mc/39 1,,04/md/39 1,,00/0g/00
1,,28/0g/00 1,,40/1g/00 1,,04/0h/00 1,,00/2o/00 1,,00/4g/10 1,,00/0k/01 1,,00/0g/28 1,,68/1g/00 1,,44/1h/00
1,,28/2o/00 1,,04/2p/00 1,,28/4g/10 1,,40/5g/10 1,,04/4h/10 1,,00/6o/10 1,,28/0k/01 1,,40/1k/01 1,,04/0l/01
1,,00/2s/01 1,,00/4k/11 1,,28/0g/28 1,,40/1g/28 1,,04/0h/28 1,,00/2o/28 1,,00/4g/38 1,,00/0k/29 1,,68/5g/10
1,,44/5h/10 1,,28/6o/10 1,,04/6p/10 1,,68/1k/01 1,,44/1l/01 1,,28/2s/01 1,,04/2t/01 1,,28/4k/11 1,,40/5k/11
1,,04/4l/11 1,,00/6s/11 1,,68/1g/28 1,,44/1h/28 1,,28/2o/28 1,,04/2p/28 1,,28/4g/38 1,,40/5g/38 1,,04/4h/38
1,,00/6o/38 1,,28/0k/29 1,,40/1k/29 1,,04/0l/29 1,,00/2s/29 1,,00/4k/39 1,,68/5k/11 1,,44/5l/11 1,,28/6s/11
1,,04/6t/11 1,,68/5g/38 1,,44/5h/38 1,,28/6o/38 1,,04/6p/38 1,,68/1k/29 1,,44/1l/29 1,,28/2s/29 1,,04/2t/29
1,,28/4k/39 1,,04/4l/39 1,,00/6s/39 1,,28/6s/39 1,,04/6t/39 1,,00/00/g0 1,,28/00/g0 1,,40/10/g0 1,,04/01/g0
1,,00/28/g0 1,,00/40/h0 1,,00/04/g1 1,,00/00/i8 1,,68/10/g0 1,,2c/01/g0 1,,44/11/g0 1,,28/28/g0 1,,40/38/g0
1,,04/29/g0 1,,28/40/h0 1,,04/41/h0 1,,00/68/h0 1,,28/04/g1 1,,40/14/g1 1,,04/05/g1 1,,00/2c/g1 1,,00/44/h1
1,,28/00/i8 1,,40/10/i8 1,,04/01/i8 1,,00/28/i8 1,,00/40/j8 1,,00/04/i9 1,,6c/11/g0 1,,68/38/g0 1,,2c/29/g0
1,,44/39/g0 1,,2c/41/h0 1,,28/68/h0 1,,04/69/h0 1,,68/14/g1 1,,2c/05/g1 1,,44/15/g1 1,,28/2c/g1 1,,40/3c/g1
1,,04/2d/g1 1,,28/44/h1 1,,04/45/h1 1,,00/6c/h1 1,,68/10/i8 1,,2c/01/i8 1,,44/11/i8 1,,28/28/i8 1,,40/38/i8
1,,04/29/i8 1,,28/40/j8 1,,04/41/j8 1,,00/68/j8 1,,28/04/i9 1,,40/14/i9 1,,04/05/i9 1,,00/2c/i9 1,,00/44/j9
1,,6c/39/g0 1,,6c/15/g1 1,,68/3c/g1 1,,2c/2d/g1 1,,44/3d/g1 1,,2c/45/h1 1,,28/6c/h1 1,,04/6d/h1 1,,6c/11/i8
1,,68/38/i8 1,,2c/29/i8 1,,44/39/i8 1,,2c/41/j8 1,,28/68/j8 1,,04/69/j8 1,,68/14/i9 1,,44/15/i9 1,,28/2c/i9
1,,04/2d/i9 1,,28/44/j9 1,,04/45/j9 1,,00/6c/j9 1,,6c/3d/g1 1,,6c/39/i8 1,,28/6c/j9 1,,04/6d/j9 1,,00/00/0g
1,,28/00/0g 1,,40/10/0g 1,,04/01/0g 1,,00/28/0g 1,,00/40/1g 1,,00/04/0h 1,,00/00/2o 1,,68/10/0g 1,,2c/01/0g
1,,44/11/0g 1,,28/28/0g 1,,40/38/0g 1,,04/29/0g 1,,28/40/1g 1,,40/50/1g 1,,04/41/1g 1,,00/68/1g 1,,28/04/0h
1,,40/14/0h 1,,04/05/0h 1,,00/2c/0h 1,,00/44/1h 1,,28/00/2o 1,,40/10/2o 1,,04/01/2o 1,,00/28/2o 1,,00/40/3o
1,,00/04/2p 1,,6c/11/0g 1,,68/38/0g 1,,2c/29/0g 1,,44/39/0g 1,,68/50/1g 1,,2c/41/1g 1,,44/51/1g 1,,28/68/1g
1,,40/78/1g 1,,04/69/1g 1,,68/14/0h 1,,44/15/0h 1,,28/2c/0h 1,,04/2d/0h 1,,28/44/1h 1,,40/54/1h 1,,04/45/1h
1,,00/6c/1h 1,,68/10/2o 1,,2c/01/2o 1,,44/11/2o 1,,28/28/2o 1,,40/38/2o 1,,04/29/2o 1,,28/40/3o 1,,04/41/3o
1,,00/68/3o 1,,28/04/2p 1,,40/14/2p 1,,04/05/2p 1,,00/2c/2p 1,,00/44/3p 1,,6c/39/0g 1,,6c/51/1g 1,,68/78/1g
1,,2c/69/1g 1,,44/79/1g 1,,68/54/1h 1,,44/55/1h 1,,28/6c/1h 1,,04/6d/1h 1,,6c/11/2o 1,,68/38/2o 1,,2c/29/2o
1,,44/39/2o 1,,2c/41/3o 1,,28/68/3o 1,,04/69/3o 1,,68/14/2p 1,,44/15/2p 1,,28/2c/2p 1,,04/2d/2p 1,,28/44/3p
1,,04/45/3p 1,,00/6c/3p 1,,6c/79/1g 1,,6c/39/2o 1,,28/6c/3p 1,,04/6d/3p 1,,0g/g0/00 1,,0k/g1/00 1,,0g/i8/00
1,,0g/k0/10 1,,0g/g4/01 1,,0g/g0/28 1,,0k/i9/00 1,,0k/k1/10 1,,0g/m8/10 1,,0k/g5/01 1,,0g/ic/01 1,,0g/k4/11
1,,0k/g1/28 1,,0g/i8/28 1,,0g/k0/38 1,,0g/g4/29 1,,0k/m9/10 1,,0k/id/01 1,,0k/k5/11 1,,0g/mc/11 1,,0k/i9/28
1,,0k/k1/38 1,,0g/m8/38 1,,0k/g5/29 1,,0g/ic/29 1,,0g/k4/39 1,,0k/md/11 1,,0k/m9/38 1,,0k/id/29 1,,0k/k5/39
1,,0g/mc/39 1,,0k/md/39 1,,0g/0g/00 1,,4g/1g/00 1,,0k/0h/00 1,,0g/2o/00 1,,0g/4g/10 1,,0g/0k/01 1,,0g/0g/28
1,,4k/1h/00 1,,0k/2p/00 1,,4g/5g/10 1,,0k/4h/10 1,,0g/6o/10 1,,4g/1k/01 1,,0k/0l/01 1,,0g/2s/01 1,,0g/4k/11
1,,4g/1g/28 1,,0k/0h/28 1,,0g/2o/28 1,,0g/4g/38 1,,0g/0k/29 1,,4k/5h/10 1,,0k/6p/10 1,,4k/1l/01 1,,0k/2t/01
1,,4g/5k/11 1,,0k/4l/11 1,,0g/6s/11 1,,4k/1h/28 1,,0k/2p/28 1,,4g/5g/38 1,,0k/4h/38 1,,0g/6o/38 1,,4g/1k/29
1,,0k/0l/29 1,,0g/2s/29 1,,0g/4k/39 1,,4k/5l/11 1,,0k/6t/11 1,,4k/5h/38 1,,0k/6p/38 1,,4k/1l/29 1,,0k/2t/29
1,,0k/4l/39 1,,0g/6s/39 1,,0k/6t/39 1,,00/gg/00 1,,28/gg/00 1,,04/gh/00 1,,00/io/00 1,,00/kg/10 1,,00/gk/01
1,,00/gg/28 1,,28/io/00 1,,04/ip/00 1,,28/kg/10 1,,04/kh/10 1,,00/mo/10 1,,28/gk/01 1,,04/gl/01 1,,00/is/01
1,,00/kk/11 1,,28/gg/28 1,,04/gh/28 1,,00/io/28 1,,00/kg/38 1,,00/gk/29 1,,28/mo/10 1,,04/mp/10 1,,28/is/01
1,,04/it/01 1,,28/kk/11 1,,04/kl/11 1,,00/ms/11 1,,28/io/28 1,,04/ip/28 1,,28/kg/38 1,,04/kh/38 1,,00/mo/38
1,,28/gk/29 1,,04/gl/29 1,,00/is/29 1,,00/kk/39 1,,28/ms/11 1,,04/mt/11 1,,28/mo/38 1,,04/mp/38 1,,28/is/29
1,,04/it/29 1,,28/kk/39 1,,04/kl/39 1,,00/ms/39 1,,28/ms/39 1,,04/mt/39 1,,0g/00/g0 1,,4g/10/g0 1,,0k/01/g0
1,,0g/28/g0 1,,0g/40/h0 1,,0g/04/g1 1,,0g/00/i8 1,,4k/11/g0 1,,4g/38/g0 1,,0k/29/g0 1,,0k/41/h0 1,,0g/68/h0
1,,4g/14/g1 1,,0k/05/g1 1,,0g/2c/g1 1,,0g/44/h1 1,,4g/10/i8 1,,0k/01/i8 1,,0g/28/i8 1,,0g/40/j8 1,,0g/04/i9
1,,0k/69/h0 1,,4k/15/g1 1,,4g/3c/g1 1,,0k/2d/g1 1,,0k/45/h1 1,,0g/6c/h1 1,,4k/11/i8 1,,4g/38/i8 1,,0k/29/i8
1,,0k/41/j8 1,,0g/68/j8 1,,4g/14/i9 1,,0k/05/i9 1,,0g/2c/i9 1,,0g/44/j9 1,,0k/6d/h1 1,,0k/69/j8 1,,4k/15/i9
1,,0k/2d/i9 1,,0k/45/j9 1,,0g/6c/j9 1,,0k/6d/j9 1,,00/g0/g0 1,,28/g0/g0 1,,04/g1/g0 1,,00/i8/g0 1,,00/k0/h0
1,,00/g4/g1 1,,00/g0/i8 1,,2c/g1/g0 1,,28/i8/g0 1,,04/i9/g0 1,,28/k0/h0 1,,04/k1/h0 1,,00/m8/h0 1,,28/g4/g1
1,,04/g5/g1 1,,00/ic/g1 1,,00/k4/h1 1,,28/g0/i8 1,,04/g1/i8 1,,00/i8/i8 1,,00/k0/j8 1,,00/g4/i9 1,,2c/k1/h0
1,,28/m8/h0 1,,04/m9/h0 1,,2c/g5/g1 1,,28/ic/g1 1,,04/id/g1 1,,28/k4/h1 1,,04/k5/h1 1,,00/mc/h1 1,,2c/g1/i8
1,,28/i8/i8 1,,04/i9/i8 1,,28/k0/j8 1,,04/k1/j8 1,,00/m8/j8 1,,28/g4/i9 1,,04/g5/i9 1,,00/ic/i9 1,,00/k4/j9
1,,2c/k5/h1 1,,28/mc/h1 1,,04/md/h1 1,,2c/k1/j8 1,,28/m8/j8 1,,04/m9/j8 1,,28/ic/i9 1,,04/id/i9 1,,28/k4/j9
1,,04/k5/j9 1,,00/mc/j9 1,,28/mc/j9 1,,04/md/j9 1,,00/0g/g0 1,,28/0g/g0 1,,40/1g/g0 1,,04/0h/g0 1,,00/2o/g0
1,,00/4g/h0 1,,00/0k/g1 1,,00/0g/i8 1,,68/1g/g0 1,,44/1h/g0 1,,28/2o/g0 1,,04/2p/g0 1,,28/4g/h0 1,,04/4h/h0
1,,00/6o/h0 1,,28/0k/g1 1,,40/1k/g1 1,,04/0l/g1 1,,00/2s/g1 1,,00/4k/h1 1,,28/0g/i8 1,,40/1g/i8 1,,04/0h/i8
1,,00/2o/i8 1,,00/4g/j8 1,,00/0k/i9 1,,28/6o/h0 1,,04/6p/h0 1,,68/1k/g1 1,,44/1l/g1 1,,28/2s/g1 1,,04/2t/g1
1,,28/4k/h1 1,,04/4l/h1 1,,00/6s/h1 1,,68/1g/i8 1,,44/1h/i8 1,,28/2o/i8 1,,04/2p/i8 1,,28/4g/j8 1,,04/4h/j8
1,,00/6o/j8 1,,28/0k/i9 1,,40/1k/i9 1,,04/0l/i9 1,,00/2s/i9 1,,00/4k/j9 1,,28/6s/h1 1,,04/6t/h1 1,,28/6o/j8
1,,04/6p/j8 1,,68/1k/i9 1,,44/1l/i9 1,,28/2s/i9 1,,04/2t/i9 1,,28/4k/j9 1,,04/4l/j9 1,,00/6s/j9 1,,28/6s/j9
1,,04/6t/j9 1,,0g/00/0g 1,,4g/10/0g 1,,0k/01/0g 1,,0g/28/0g 1,,0g/40/1g 1,,0g/04/0h 1,,0g/00/2o 1,,4k/11/0g
1,,4g/38/0g 1,,0k/29/0g 1,,4g/50/1g 1,,0k/41/1g 1,,0g/68/1g 1,,4g/14/0h 1,,0k/05/0h 1,,0g/2c/0h 1,,0g/44/1h
1,,4g/10/2o 1,,0k/01/2o 1,,0g/28/2o 1,,0g/40/3o 1,,0g/04/2p 1,,4k/51/1g 1,,4g/78/1g 1,,0k/69/1g 1,,4k/15/0h
1,,0k/2d/0h 1,,4g/54/1h 1,,0k/45/1h 1,,0g/6c/1h 1,,4k/11/2o 1,,4g/38/2o 1,,0k/29/2o 1,,0k/41/3o 1,,0g/68/3o
1,,4g/14/2p 1,,0k/05/2p 1,,0g/2c/2p 1,,0g/44/3p 1,,4k/55/1h 1,,0k/6d/1h 1,,0k/69/3o 1,,4k/15/2p 1,,0k/2d/2p
1,,0k/45/3p 1,,0g/6c/3p 1,,0k/6d/3p 1,,00/g0/0g 1,,28/g0/0g 1,,04/g1/0g 1,,00/i8/0g 1,,00/k0/1g 1,,00/g4/0h
1,,00/g0/2o 1,,2c/g1/0g 1,,28/i8/0g 1,,04/i9/0g 1,,28/k0/1g 1,,04/k1/1g 1,,00/m8/1g 1,,28/g4/0h 1,,04/g5/0h
1,,00/ic/0h 1,,00/k4/1h 1,,28/g0/2o 1,,04/g1/2o 1,,00/i8/2o 1,,00/k0/3o 1,,00/g4/2p 1,,2c/k1/1g 1,,28/m8/1g
1,,04/m9/1g 1,,28/ic/0h 1,,04/id/0h 1,,28/k4/1h 1,,04/k5/1h 1,,00/mc/1h 1,,2c/g1/2o 1,,28/i8/2o 1,,04/i9/2o
1,,28/k0/3o 1,,04/k1/3o 1,,00/m8/3o 1,,28/g4/2p 1,,04/g5/2p 1,,00/ic/2p 1,,00/k4/3p 1,,28/mc/1h 1,,04/md/1h
1,,2c/k1/3o 1,,28/m8/3o 1,,04/m9/3o 1,,28/ic/2p 1,,04/id/2p 1,,28/k4/3p 1,,04/k5/3p 1,,00/mc/3p 1,,28/mc/3p
1,,04/md/3p 1,,00/0g/0g 1,,28/0g/0g 1,,40/1g/0g 1,,04/0h/0g 1,,00/2o/0g 1,,00/4g/1g 1,,00/0k/0h 1,,00/0g/2o
1,,68/1g/0g 1,,44/1h/0g 1,,28/2o/0g 1,,04/2p/0g 1,,28/4g/1g 1,,40/5g/1g 1,,04/4h/1g 1,,00/6o/1g 1,,28/0k/0h
1,,40/1k/0h 1,,04/0l/0h 1,,00/2s/0h 1,,00/4k/1h 1,,28/0g/2o 1,,40/1g/2o 1,,04/0h/2o 1,,00/2o/2o 1,,00/4g/3o
1,,00/0k/2p 1,,68/5g/1g 1,,44/5h/1g 1,,28/6o/1g 1,,04/6p/1g 1,,68/1k/0h 1,,44/1l/0h 1,,28/2s/0h 1,,04/2t/0h
1,,28/4k/1h 1,,40/5k/1h 1,,04/4l/1h 1,,00/6s/1h 1,,68/1g/2o 1,,44/1h/2o 1,,28/2o/2o 1,,04/2p/2o 1,,28/4g/3o
1,,04/4h/3o 1,,00/6o/3o 1,,28/0k/2p 1,,40/1k/2p 1,,04/0l/2p 1,,00/2s/2p 1,,00/4k/3p 1,,68/5k/1h 1,,44/5l/1h
1,,28/6s/1h 1,,04/6t/1h 1,,28/6o/3o 1,,04/6p/3o 1,,68/1k/2p 1,,44/1l/2p 1,,28/2s/2p 1,,04/2t/2p 1,,28/4k/3p
1,,04/4l/3p 1,,00/6s/3p 1,,28/6s/3p 1,,04/6t/3p 1,,00/00/gg 1,,28/00/gg 1,,40/10/gg 1,,04/01/gg 1,,00/28/gg
1,,00/40/hg 1,,00/04/gh 1,,00/00/io 1,,68/10/gg 1,,2c/01/gg 1,,44/11/gg 1,,28/28/gg 1,,40/38/gg 1,,04/29/gg
1,,28/40/hg 1,,04/41/hg 1,,00/68/hg 1,,28/04/gh 1,,40/14/gh 1,,04/05/gh 1,,00/2c/gh 1,,00/44/hh 1,,28/00/io
1,,40/10/io 1,,04/01/io 1,,00/28/io 1,,00/40/jo 1,,00/04/ip 1,,6c/11/gg 1,,68/38/gg 1,,2c/29/gg 1,,44/39/gg
1,,2c/41/hg 1,,28/68/hg 1,,04/69/hg 1,,68/14/gh 1,,44/15/gh 1,,28/2c/gh 1,,04/2d/gh 1,,28/44/hh 1,,04/45/hh
1,,00/6c/hh 1,,68/10/io 1,,2c/01/io 1,,44/11/io 1,,28/28/io 1,,40/38/io 1,,04/29/io 1,,28/40/jo 1,,04/41/jo
1,,00/68/jo 1,,28/04/ip 1,,40/14/ip 1,,04/05/ip 1,,00/2c/ip 1,,00/44/jp 1,,6c/39/gg 1,,28/6c/hh 1,,04/6d/hh
1,,6c/11/io 1,,68/38/io 1,,2c/29/io 1,,44/39/io 1,,2c/41/jo 1,,28/68/jo 1,,04/69/jo 1,,68/14/ip 1,,44/15/ip
1,,28/2c/ip 1,,04/2d/ip 1,,28/44/jp 1,,04/45/jp 1,,00/6c/jp 1,,6c/39/io 1,,28/6c/jp 1,,04/6d/jp 1,,0g/gg/00
1,,0k/gh/00 1,,0g/io/00 1,,0g/kg/10 1,,0g/gk/01 1,,0g/gg/28 1,,0k/ip/00 1,,0k/kh/10 1,,0g/mo/10 1,,0k/gl/01
1,,0g/is/01 1,,0g/kk/11 1,,0k/gh/28 1,,0g/io/28 1,,0g/kg/38 1,,0g/gk/29 1,,0k/mp/10 1,,0k/it/01 1,,0k/kl/11
1,,0g/ms/11 1,,0k/ip/28 1,,0k/kh/38 1,,0g/mo/38 1,,0k/gl/29 1,,0g/is/29 1,,0g/kk/39 1,,0k/mt/11 1,,0k/mp/38
1,,0k/it/29 1,,0k/kl/39 1,,0g/ms/39 1,,0k/mt/39 1,,0g/g0/g0 1,,0k/g1/g0 1,,0g/i8/g0 1,,0g/k0/h0 1,,0g/g4/g1
1,,0g/g0/i8 1,,0k/i9/g0 1,,0k/k1/h0 1,,0g/m8/h0 1,,0k/g5/g1 1,,0g/ic/g1 1,,0g/k4/h1 1,,0k/g1/i8 1,,0g/i8/i8
1,,0g/k0/j8 1,,0g/g4/i9 1,,0k/m9/h0 1,,0k/id/g1 1,,0k/k5/h1 1,,0g/mc/h1 1,,0k/i9/i8 1,,0k/k1/j8 1,,0g/m8/j8
1,,0k/g5/i9 1,,0g/ic/i9 1,,0g/k4/j9 1,,0k/md/h1 1,,0k/m9/j8 1,,0k/id/i9 1,,0k/k5/j9 1,,0g/mc/j9 1,,0k/md/j9
1,,0g/0g/g0 1,,4g/1g/g0 1,,0k/0h/g0 1,,0g/2o/g0 1,,0g/4g/h0 1,,0g/0k/g1 1,,0g/0g/i8 1,,4k/1h/g0 1,,0k/2p/g0
1,,0k/4h/h0 1,,0g/6o/h0 1,,4g/1k/g1 1,,0k/0l/g1 1,,0g/2s/g1 1,,0g/4k/h1 1,,4g/1g/i8 1,,0k/0h/i8 1,,0g/2o/i8
1,,0g/4g/j8 1,,0g/0k/i9 1,,0k/6p/h0 1,,4k/1l/g1 1,,0k/2t/g1 1,,0k/4l/h1 1,,0g/6s/h1 1,,4k/1h/i8 1,,0k/2p/i8
1,,0k/4h/j8 1,,0g/6o/j8 1,,4g/1k/i9 1,,0k/0l/i9 1,,0g/2s/i9 1,,0g/4k/j9 1,,0k/6t/h1 1,,0k/6p/j8 1,,4k/1l/i9
1,,0k/2t/i9 1,,0k/4l/j9 1,,0g/6s/j9 1,,0k/6t/j9 1,,00/gg/g0 1,,28/gg/g0 1,,04/gh/g0 1,,00/io/g0 1,,00/kg/h0
1,,00/gk/g1 1,,00/gg/i8 1,,28/io/g0 1,,04/ip/g0 1,,28/kg/h0 1,,04/kh/h0 1,,00/mo/h0 1,,28/gk/g1 1,,04/gl/g1
1,,00/is/g1 1,,00/kk/h1 1,,28/gg/i8 1,,04/gh/i8 1,,00/io/i8 1,,00/kg/j8 1,,00/gk/i9 1,,28/mo/h0 1,,04/mp/h0
1,,28/is/g1 1,,04/it/g1 1,,28/kk/h1 1,,04/kl/h1 1,,00/ms/h1 1,,28/io/i8 1,,04/ip/i8 1,,28/kg/j8 1,,04/kh/j8
1,,00/mo/j8 1,,28/gk/i9 1,,04/gl/i9 1,,00/is/i9 1,,00/kk/j9 1,,28/ms/h1 1,,04/mt/h1 1,,28/mo/j8 1,,04/mp/j8
1,,28/is/i9 1,,04/it/i9 1,,28/kk/j9 1,,04/kl/j9 1,,00/ms/j9 1,,28/ms/j9 1,,04/mt/j9 1,,0g/g0/0g 1,,0k/g1/0g
1,,0g/i8/0g 1,,0g/k0/1g 1,,0g/g4/0h 1,,0g/g0/2o 1,,0k/i9/0g 1,,0k/k1/1g 1,,0g/m8/1g 1,,0k/g5/0h 1,,0g/ic/0h
1,,0g/k4/1h 1,,0k/g1/2o 1,,0g/i8/2o 1,,0g/k0/3o 1,,0g/g4/2p 1,,0k/m9/1g 1,,0k/id/0h 1,,0k/k5/1h 1,,0g/mc/1h
1,,0k/i9/2o 1,,0k/k1/3o 1,,0g/m8/3o 1,,0k/g5/2p 1,,0g/ic/2p 1,,0g/k4/3p 1,,0k/md/1h 1,,0k/m9/3o 1,,0k/id/2p
1,,0k/k5/3p 1,,0g/mc/3p 1,,0k/md/3p 1,,0g/0g/0g 1,,4g/1g/0g 1,,0k/0h/0g 1,,0g/2o/0g 1,,0g/4g/1g 1,,0g/0k/0h
1,,0g/0g/2o 1,,4k/1h/0g 1,,0k/2p/0g 1,,4g/5g/1g 1,,0k/4h/1g 1,,0g/6o/1g 1,,4g/1k/0h 1,,0k/0l/0h 1,,0g/2s/0h
1,,0g/4k/1h 1,,4g/1g/2o 1,,0k/0h/2o 1,,0g/2o/2o 1,,0g/4g/3o 1,,0g/0k/2p 1,,4k/5h/1g 1,,0k/6p/1g 1,,4k/1l/0h
1,,0k/2t/0h 1,,4g/5k/1h 1,,0k/4l/1h 1,,0g/6s/1h 1,,4k/1h/2o 1,,0k/2p/2o 1,,0k/4h/3o 1,,0g/6o/3o 1,,4g/1k/2p
1,,0k/0l/2p 1,,0g/2s/2p 1,,0g/4k/3p 1,,4k/5l/1h 1,,0k/6t/1h 1,,0k/6p/3o 1,,4k/1l/2p 1,,0k/2t/2p 1,,0k/4l/3p
1,,0g/6s/3p 1,,0k/6t/3p 1,,00/gg/0g 1,,28/gg/0g 1,,04/gh/0g 1,,00/io/0g 1,,00/kg/1g 1,,00/gk/0h 1,,00/gg/2o
1,,28/io/0g 1,,04/ip/0g 1,,28/kg/1g 1,,04/kh/1g 1,,00/mo/1g 1,,28/gk/0h 1,,04/gl/0h 1,,00/is/0h 1,,00/kk/1h
1,,28/gg/2o 1,,04/gh/2o 1,,00/io/2o 1,,00/kg/3o 1,,00/gk/2p 1,,28/mo/1g 1,,04/mp/1g 1,,28/is/0h 1,,04/it/0h
1,,28/kk/1h 1,,04/kl/1h 1,,00/ms/1h 1,,28/io/2o 1,,04/ip/2o 1,,28/kg/3o 1,,04/kh/3o 1,,00/mo/3o 1,,28/gk/2p
1,,04/gl/2p 1,,00/is/2p 1,,00/kk/3p 1,,28/ms/1h 1,,04/mt/1h 1,,28/mo/3o 1,,04/mp/3o 1,,28/is/2p 1,,04/it/2p
1,,28/kk/3p 1,,04/kl/3p 1,,00/ms/3p 1,,28/ms/3p 1,,04/mt/3p 1,,0g/00/gg 1,,4g/10/gg 1,,0k/01/gg 1,,0g/28/gg
1,,0g/40/hg 1,,0g/04/gh 1,,0g/00/io 1,,4k/11/gg 1,,4g/38/gg 1,,0k/29/gg 1,,0k/41/hg 1,,0g/68/hg 1,,4g/14/gh
1,,0k/05/gh 1,,0g/2c/gh 1,,0g/44/hh 1,,4g/10/io 1,,0k/01/io 1,,0g/28/io 1,,0g/40/jo 1,,0g/04/ip 1,,0k/69/hg
1,,4k/15/gh 1,,0k/2d/gh 1,,0k/45/hh 1,,0g/6c/hh 1,,4k/11/io 1,,4g/38/io 1,,0k/29/io 1,,0k/41/jo 1,,0g/68/jo
1,,4g/14/ip 1,,0k/05/ip 1,,0g/2c/ip 1,,0g/44/jp 1,,0k/6d/hh 1,,0k/69/jo 1,,4k/15/ip 1,,0k/2d/ip 1,,0k/45/jp
1,,0g/6c/jp 1,,0k/6d/jp 1,,00/g0/gg 1,,28/g0/gg 1,,04/g1/gg 1,,00/i8/gg 1,,00/k0/hg 1,,00/g4/gh 1,,00/g0/io
1,,2c/g1/gg 1,,28/i8/gg 1,,04/i9/gg 1,,28/k0/hg 1,,04/k1/hg 1,,00/m8/hg 1,,28/g4/gh 1,,04/g5/gh 1,,00/ic/gh
1,,00/k4/hh 1,,28/g0/io 1,,04/g1/io 1,,00/i8/io 1,,00/k0/jo 1,,00/g4/ip 1,,2c/k1/hg 1,,28/m8/hg 1,,04/m9/hg
1,,28/ic/gh 1,,04/id/gh 1,,28/k4/hh 1,,04/k5/hh 1,,00/mc/hh 1,,2c/g1/io 1,,28/i8/io 1,,04/i9/io 1,,28/k0/jo
1,,04/k1/jo 1,,00/m8/jo 1,,28/g4/ip 1,,04/g5/ip 1,,00/ic/ip 1,,00/k4/jp 1,,28/mc/hh 1,,04/md/hh 1,,2c/k1/jo
1,,28/m8/jo 1,,04/m9/jo 1,,28/ic/ip 1,,04/id/ip 1,,28/k4/jp 1,,04/k5/jp 1,,00/mc/jp 1,,28/mc/jp 1,,04/md/jp
1,,00/0g/gg 1,,28/0g/gg 1,,40/1g/gg 1,,04/0h/gg 1,,00/2o/gg 1,,00/4g/hg 1,,00/0k/gh 1,,00/0g/io 1,,68/1g/gg
1,,44/1h/gg 1,,28/2o/gg 1,,04/2p/gg 1,,28/4g/hg 1,,04/4h/hg 1,,00/6o/hg 1,,28/0k/gh 1,,40/1k/gh 1,,04/0l/gh
1,,00/2s/gh 1,,00/4k/hh 1,,28/0g/io 1,,40/1g/io 1,,04/0h/io 1,,00/2o/io 1,,00/4g/jo 1,,00/0k/ip 1,,28/6o/hg
1,,04/6p/hg 1,,68/1k/gh 1,,44/1l/gh 1,,28/2s/gh 1,,04/2t/gh 1,,28/4k/hh 1,,04/4l/hh 1,,00/6s/hh 1,,68/1g/io
1,,44/1h/io 1,,28/2o/io 1,,04/2p/io 1,,28/4g/jo 1,,04/4h/jo 1,,00/6o/jo 1,,28/0k/ip 1,,40/1k/ip 1,,04/0l/ip
1,,00/2s/ip 1,,00/4k/jp 1,,28/6s/hh 1,,04/6t/hh 1,,28/6o/jo 1,,04/6p/jo 1,,68/1k/ip 1,,44/1l/ip 1,,28/2s/ip
1,,04/2t/ip 1,,28/4k/jp 1,,04/4l/jp 1,,00/6s/jp 1,,28/6s/jp 1,,04/6t/jp 1,,0g/gg/g0 1,,0k/gh/g0 1,,0g/io/g0
1,,0g/kg/h0 1,,0g/gk/g1 1,,0g/gg/i8 1,,0k/ip/g0 1,,0k/kh/h0 1,,0g/mo/h0 1,,0k/gl/g1 1,,0g/is/g1 1,,0g/kk/h1
1,,0k/gh/i8 1,,0g/io/i8 1,,0g/kg/j8 1,,0g/gk/i9 1,,0k/mp/h0 1,,0k/it/g1 1,,0k/kl/h1 1,,0g/ms/h1 1,,0k/ip/i8
1,,0k/kh/j8 1,,0g/mo/j8 1,,0k/gl/i9 1,,0g/is/i9 1,,0g/kk/j9 1,,0k/mt/h1 1,,0k/mp/j8 1,,0k/it/i9 1,,0k/kl/j9
1,,0g/ms/j9 1,,0k/mt/j9 1,,0g/gg/0g 1,,0k/gh/0g 1,,0g/io/0g 1,,0g/kg/1g 1,,0g/gk/0h 1,,0g/gg/2o 1,,0k/ip/0g
1,,0k/kh/1g 1,,0g/mo/1g 1,,0k/gl/0h 1,,0g/is/0h 1,,0g/kk/1h 1,,0k/gh/2o 1,,0g/io/2o 1,,0g/kg/3o 1,,0g/gk/2p
1,,0k/mp/1g 1,,0k/it/0h 1,,0k/kl/1h 1,,0g/ms/1h 1,,0k/ip/2o 1,,0k/kh/3o 1,,0g/mo/3o 1,,0k/gl/2p 1,,0g/is/2p
1,,0g/kk/3p 1,,0k/mt/1h 1,,0k/mp/3o 1,,0k/it/2p 1,,0k/kl/3p 1,,0g/ms/3p 1,,0k/mt/3p 1,,0g/g0/gg 1,,0k/g1/gg
1,,0g/i8/gg 1,,0g/k0/hg 1,,0g/g4/gh 1,,0g/g0/io 1,,0k/i9/gg 1,,0k/k1/hg 1,,0g/m8/hg 1,,0k/g5/gh 1,,0g/ic/gh
1,,0g/k4/hh 1,,0k/g1/io 1,,0g/i8/io 1,,0g/k0/jo 1,,0g/g4/ip 1,,0k/m9/hg 1,,0k/id/gh 1,,0k/k5/hh 1,,0g/mc/hh
1,,0k/i9/io 1,,0k/k1/jo 1,,0g/m8/jo 1,,0k/g5/ip 1,,0g/ic/ip 1,,0g/k4/jp 1,,0k/md/hh 1,,0k/m9/jo 1,,0k/id/ip
1,,0k/k5/jp 1,,0g/mc/jp 1,,0k/md/jp 1,,0g/0g/gg 1,,4g/1g/gg 1,,0k/0h/gg 1,,0g/2o/gg 1,,0g/4g/hg 1,,0g/0k/gh
1,,0g/0g/io 1,,4k/1h/gg 1,,0k/2p/gg 1,,0k/4h/hg 1,,0g/6o/hg 1,,4g/1k/gh 1,,0k/0l/gh 1,,0g/2s/gh 1,,0g/4k/hh
1,,4g/1g/io 1,,0k/0h/io 1,,0g/2o/io 1,,0g/4g/jo 1,,0g/0k/ip 1,,0k/6p/hg 1,,4k/1l/gh 1,,0k/2t/gh 1,,0k/4l/hh
1,,0g/6s/hh 1,,4k/1h/io 1,,0k/2p/io 1,,0k/4h/jo 1,,0g/6o/jo 1,,4g/1k/ip 1,,0k/0l/ip 1,,0g/2s/ip 1,,0g/4k/jp
1,,0k/6t/hh 1,,0k/6p/jo 1,,4k/1l/ip 1,,0k/2t/ip 1,,0k/4l/jp 1,,0g/6s/jp 1,,0k/6t/jp 1,,00/gg/gg 1,,28/gg/gg
1,,04/gh/gg 1,,00/io/gg 1,,00/kg/hg 1,,00/gk/gh 1,,00/gg/io 1,,28/io/gg 1,,04/ip/gg 1,,28/kg/hg 1,,04/kh/hg
1,,00/mo/hg 1,,28/gk/gh 1,,04/gl/gh 1,,00/is/gh 1,,00/kk/hh 1,,28/gg/io 1,,04/gh/io 1,,00/io/io 1,,00/kg/jo
1,,00/gk/ip 1,,28/mo/hg 1,,04/mp/hg 1,,28/is/gh 1,,04/it/gh 1,,28/kk/hh 1,,04/kl/hh 1,,00/ms/hh 1,,28/io/io
1,,04/ip/io 1,,28/kg/jo 1,,04/kh/jo 1,,00/mo/jo 1,,28/gk/ip 1,,04/gl/ip 1,,00/is/ip 1,,00/kk/jp 1,,28/ms/hh
1,,04/mt/hh 1,,28/mo/jo 1,,04/mp/jo 1,,28/is/ip 1,,04/it/ip 1,,28/kk/jp 1,,04/kl/jp 1,,00/ms/jp 1,,28/ms/jp
1,,04/mt/jp 1,,0g/gg/gg 1,,0k/gh/gg 1,,0g/io/gg 1,,0g/kg/hg 1,,0g/gk/gh 1,,0g/gg/io 1,,0k/ip/gg 1,,0k/kh/hg
1,,0g/mo/hg 1,,0k/gl/gh 1,,0g/is/gh 1,,0g/kk/hh 1,,0k/gh/io 1,,0g/io/io 1,,0g/kg/jo 1,,0g/gk/ip 1,,0k/mp/hg
1,,0k/it/gh 1,,0k/kl/hh 1,,0g/ms/hh 1,,0k/ip/io 1,,0k/kh/jo 1,,0g/mo/jo 1,,0k/gl/ip 1,,0g/is/ip 1,,0g/kk/jp
1,,0k/mt/hh 1,,0k/mp/jo 1,,0k/it/ip 1,,0k/kl/jp 1,,0g/ms/jp 1,,0k/mt/jp 1,,0/g/0/0/0/0 1,,0/k/1/0/0/0
1,,0/g/4/1/0/0 1,,0/g/0/4/1/0 1,,0/g/0/0/4/1 1,,0/k/5/1/0/0 1,,0/k/1/4/1/0 1,,0/g/4/5/1/0 1,,0/k/1/0/4/1
1,,0/g/4/1/4/1 1,,0/g/0/4/5/1 1,,0/k/5/5/1/0 1,,0/k/5/1/4/1 1,,0/k/1/4/5/1 1,,0/g/4/5/5/1 1,,0/k/5/5/5/1
1,,0/0/g/0/0/0 1,,4/1/g/0/0/0 1,,0/4/h/0/0/0 1,,0/0/k/1/0/0 1,,0/0/g/4/1/0 1,,0/0/g/0/4/1 1,,4/1/k/1/0/0
1,,0/4/l/1/0/0 1,,4/1/g/4/1/0 1,,0/4/h/4/1/0 1,,0/0/k/5/1/0 1,,4/1/g/0/4/1 1,,0/4/h/0/4/1 1,,0/0/k/1/4/1
1,,0/0/g/4/5/1 1,,4/1/k/5/1/0 1,,0/4/l/5/1/0 1,,4/1/k/1/4/1 1,,0/4/l/1/4/1 1,,4/1/g/4/5/1 1,,0/4/h/4/5/1
1,,0/0/k/5/5/1 1,,4/1/k/5/5/1 1,,0/4/l/5/5/1 1,,0/0/0/g/0/0 1,,4/1/0/g/0/0 1,,0/4/1/g/0/0 1,,0/0/4/h/0/0
1,,0/0/0/k/1/0 1,,0/0/0/g/4/1 1,,4/5/1/g/0/0 1,,4/1/4/h/0/0 1,,0/4/5/h/0/0 1,,4/1/0/k/1/0 1,,0/4/1/k/1/0
1,,0/0/4/l/1/0 1,,4/1/0/g/4/1 1,,0/4/1/g/4/1 1,,0/0/4/h/4/1 1,,0/0/0/k/5/1 1,,4/5/1/k/1/0 1,,4/1/4/l/1/0
1,,0/4/5/l/1/0 1,,4/5/1/g/4/1 1,,4/1/4/h/4/1 1,,0/4/5/h/4/1 1,,4/1/0/k/5/1 1,,0/4/1/k/5/1 1,,0/0/4/l/5/1
1,,4/5/1/k/5/1 1,,4/1/4/l/5/1 1,,0/4/5/l/5/1 1,,0/0/0/0/g/0 1,,4/1/0/0/g/0 1,,0/4/1/0/g/0 1,,0/0/4/1/g/0
1,,0/0/0/4/h/0 1,,0/0/0/0/k/1 1,,4/5/1/0/g/0 1,,4/1/4/1/g/0 1,,0/4/5/1/g/0 1,,4/1/0/4/h/0 1,,0/4/1/4/h/0
1,,0/0/4/5/h/0 1,,4/1/0/0/k/1 1,,0/4/1/0/k/1 1,,0/0/4/1/k/1 1,,0/0/0/4/l/1 1,,4/5/5/1/g/0 1,,4/5/1/4/h/0
1,,4/1/4/5/h/0 1,,0/4/5/5/h/0 1,,4/5/1/0/k/1 1,,4/1/4/1/k/1 1,,0/4/5/1/k/1 1,,4/1/0/4/l/1 1,,0/4/1/4/l/1
1,,0/0/4/5/l/1 1,,4/5/5/1/k/1 1,,4/5/1/4/l/1 1,,4/1/4/5/l/1 1,,0/4/5/5/l/1 1,,0/0/0/0/0/g 1,,4/1/0/0/0/g
1,,0/4/1/0/0/g 1,,0/0/4/1/0/g 1,,0/0/0/4/1/g 1,,0/0/0/0/4/h 1,,4/5/1/0/0/g 1,,4/1/4/1/0/g 1,,0/4/5/1/0/g
1,,4/1/0/4/1/g 1,,0/4/1/4/1/g 1,,0/0/4/5/1/g 1,,4/1/0/0/4/h 1,,0/4/1/0/4/h 1,,0/0/4/1/4/h 1,,0/0/0/4/5/h
1,,4/5/5/1/0/g 1,,4/5/1/4/1/g 1,,4/1/4/5/1/g 1,,0/4/5/5/1/g 1,,4/5/1/0/4/h 1,,4/1/4/1/4/h 1,,0/4/5/1/4/h
1,,4/1/0/4/5/h 1,,0/4/1/4/5/h 1,,0/0/4/5/5/h 1,,4/5/5/5/1/g 1,,4/5/5/1/4/h 1,,4/5/1/4/5/h 1,,4/1/4/5/5/h
1,,0/4/5/5/5/h 1,,0/g/g/0/0/0 1,,0/k/h/0/0/0 1,,0/g/k/1/0/0 1,,0/g/g/4/1/0 1,,0/g/g/0/4/1 1,,0/k/l/1/0/0
1,,0/k/h/4/1/0 1,,0/g/k/5/1/0 1,,0/k/h/0/4/1 1,,0/g/k/1/4/1 1,,0/g/g/4/5/1 1,,0/k/l/5/1/0 1,,0/k/l/1/4/1
1,,0/k/h/4/5/1 1,,0/g/k/5/5/1 1,,0/k/l/5/5/1 1,,0/g/0/g/0/0 1,,0/k/1/g/0/0 1,,0/g/4/h/0/0 1,,0/g/0/k/1/0
1,,0/g/0/g/4/1 1,,0/k/5/h/0/0 1,,0/k/1/k/1/0 1,,0/g/4/l/1/0 1,,0/k/1/g/4/1 1,,0/g/4/h/4/1 1,,0/g/0/k/5/1
1,,0/k/5/l/1/0 1,,0/k/5/h/4/1 1,,0/k/1/k/5/1 1,,0/g/4/l/5/1 1,,0/k/5/l/5/1 1,,0/0/g/g/0/0 1,,4/1/g/g/0/0
1,,0/4/h/g/0/0 1,,0/0/k/h/0/0 1,,0/0/g/k/1/0 1,,0/0/g/g/4/1 1,,4/1/k/h/0/0 1,,0/4/l/h/0/0 1,,4/1/g/k/1/0
1,,0/4/h/k/1/0 1,,0/0/k/l/1/0 1,,4/1/g/g/4/1 1,,0/4/h/g/4/1 1,,0/0/k/h/4/1 1,,0/0/g/k/5/1 1,,4/1/k/l/1/0
1,,0/4/l/l/1/0 1,,4/1/k/h/4/1 1,,0/4/l/h/4/1 1,,4/1/g/k/5/1 1,,0/4/h/k/5/1 1,,0/0/k/l/5/1 1,,4/1/k/l/5/1
1,,0/4/l/l/5/1 1,,0/g/0/0/g/0 1,,0/k/1/0/g/0 1,,0/g/4/1/g/0 1,,0/g/0/4/h/0 1,,0/g/0/0/k/1 1,,0/k/5/1/g/0
1,,0/k/1/4/h/0 1,,0/g/4/5/h/0 1,,0/k/1/0/k/1 1,,0/g/4/1/k/1 1,,0/g/0/4/l/1 1,,0/k/5/5/h/0 1,,0/k/5/1/k/1
1,,0/k/1/4/l/1 1,,0/g/4/5/l/1 1,,0/k/5/5/l/1 1,,0/0/g/0/g/0 1,,4/1/g/0/g/0 1,,0/4/h/0/g/0 1,,0/0/k/1/g/0
1,,0/0/g/4/h/0 1,,0/0/g/0/k/1 1,,4/1/k/1/g/0 1,,0/4/l/1/g/0 1,,4/1/g/4/h/0 1,,0/4/h/4/h/0 1,,0/0/k/5/h/0
1,,4/1/g/0/k/1 1,,0/4/h/0/k/1 1,,0/0/k/1/k/1 1,,0/0/g/4/l/1 1,,4/1/k/5/h/0 1,,0/4/l/5/h/0 1,,4/1/k/1/k/1
1,,0/4/l/1/k/1 1,,4/1/g/4/l/1 1,,0/4/h/4/l/1 1,,0/0/k/5/l/1 1,,4/1/k/5/l/1 1,,0/4/l/5/l/1 1,,0/0/0/g/g/0
1,,4/1/0/g/g/0 1,,0/4/1/g/g/0 1,,0/0/4/h/g/0 1,,0/0/0/k/h/0 1,,0/0/0/g/k/1 1,,4/5/1/g/g/0 1,,4/1/4/h/g/0
1,,0/4/5/h/g/0 1,,4/1/0/k/h/0 1,,0/4/1/k/h/0 1,,0/0/4/l/h/0 1,,4/1/0/g/k/1 1,,0/4/1/g/k/1 1,,0/0/4/h/k/1
1,,0/0/0/k/l/1 1,,4/5/1/k/h/0 1,,4/1/4/l/h/0 1,,0/4/5/l/h/0 1,,4/5/1/g/k/1 1,,4/1/4/h/k/1 1,,0/4/5/h/k/1
1,,4/1/0/k/l/1 1,,0/4/1/k/l/1 1,,0/0/4/l/l/1 1,,4/5/1/k/l/1 1,,4/1/4/l/l/1 1,,0/4/5/l/l/1 1,,0/g/0/0/0/g
1,,0/k/1/0/0/g 1,,0/g/4/1/0/g 1,,0/g/0/4/1/g 1,,0/g/0/0/4/h 1,,0/k/5/1/0/g 1,,0/k/1/4/1/g 1,,0/g/4/5/1/g
1,,0/k/1/0/4/h 1,,0/g/4/1/4/h 1,,0/g/0/4/5/h 1,,0/k/5/5/1/g 1,,0/k/5/1/4/h 1,,0/k/1/4/5/h 1,,0/g/4/5/5/h
1,,0/k/5/5/5/h 1,,0/0/g/0/0/g 1,,4/1/g/0/0/g 1,,0/4/h/0/0/g 1,,0/0/k/1/0/g 1,,0/0/g/4/1/g 1,,0/0/g/0/4/h
1,,4/1/k/1/0/g 1,,0/4/l/1/0/g 1,,4/1/g/4/1/g 1,,0/4/h/4/1/g 1,,0/0/k/5/1/g 1,,4/1/g/0/4/h 1,,0/4/h/0/4/h
1,,0/0/k/1/4/h 1,,0/0/g/4/5/h 1,,4/1/k/5/1/g 1,,0/4/l/5/1/g 1,,4/1/k/1/4/h 1,,0/4/l/1/4/h 1,,4/1/g/4/5/h
1,,0/4/h/4/5/h 1,,0/0/k/5/5/h 1,,4/1/k/5/5/h 1,,0/4/l/5/5/h 1,,0/0/0/g/0/g 1,,4/1/0/g/0/g 1,,0/4/1/g/0/g
1,,0/0/4/h/0/g 1,,0/0/0/k/1/g 1,,0/0/0/g/4/h 1,,4/5/1/g/0/g 1,,4/1/4/h/0/g 1,,0/4/5/h/0/g 1,,4/1/0/k/1/g
1,,0/4/1/k/1/g 1,,0/0/4/l/1/g 1,,4/1/0/g/4/h 1,,0/4/1/g/4/h 1,,0/0/4/h/4/h 1,,0/0/0/k/5/h 1,,4/5/1/k/1/g
1,,4/1/4/l/1/g 1,,0/4/5/l/1/g 1,,4/5/1/g/4/h 1,,4/1/4/h/4/h 1,,0/4/5/h/4/h 1,,4/1/0/k/5/h 1,,0/4/1/k/5/h
1,,0/0/4/l/5/h 1,,4/5/1/k/5/h 1,,4/1/4/l/5/h 1,,0/4/5/l/5/h 1,,0/0/0/0/g/g 1,,4/1/0/0/g/g 1,,0/4/1/0/g/g
1,,0/0/4/1/g/g 1,,0/0/0/4/h/g 1,,0/0/0/0/k/h 1,,4/5/1/0/g/g 1,,4/1/4/1/g/g 1,,0/4/5/1/g/g 1,,4/1/0/4/h/g
1,,0/4/1/4/h/g 1,,0/0/4/5/h/g 1,,4/1/0/0/k/h 1,,0/4/1/0/k/h 1,,0/0/4/1/k/h 1,,0/0/0/4/l/h 1,,4/5/5/1/g/g
1,,4/5/1/4/h/g 1,,4/1/4/5/h/g 1,,0/4/5/5/h/g 1,,4/5/1/0/k/h 1,,4/1/4/1/k/h 1,,0/4/5/1/k/h 1,,4/1/0/4/l/h
1,,0/4/1/4/l/h 1,,0/0/4/5/l/h 1,,4/5/5/1/k/h 1,,4/5/1/4/l/h 1,,4/1/4/5/l/h 1,,0/4/5/5/l/h 1,,0/g/g/g/0/0
1,,0/k/h/g/0/0 1,,0/g/k/h/0/0 1,,0/g/g/k/1/0 1,,0/g/g/g/4/1 1,,0/k/l/h/0/0 1,,0/k/h/k/1/0 1,,0/g/k/l/1/0
1,,0/k/h/g/4/1 1,,0/g/k/h/4/1 1,,0/g/g/k/5/1 1,,0/k/l/l/1/0 1,,0/k/l/h/4/1 1,,0/k/h/k/5/1 1,,0/g/k/l/5/1
1,,0/k/l/l/5/1 1,,0/g/g/0/g/0 1,,0/k/h/0/g/0 1,,0/g/k/1/g/0 1,,0/g/g/4/h/0 1,,0/g/g/0/k/1 1,,0/k/l/1/g/0
1,,0/k/h/4/h/0 1,,0/g/k/5/h/0 1,,0/k/h/0/k/1 1,,0/g/k/1/k/1 1,,0/g/g/4/l/1 1,,0/k/l/5/h/0 1,,0/k/l/1/k/1
1,,0/k/h/4/l/1 1,,0/g/k/5/l/1 1,,0/k/l/5/l/1 1,,0/g/0/g/g/0 1,,0/k/1/g/g/0 1,,0/g/4/h/g/0 1,,0/g/0/k/h/0
1,,0/g/0/g/k/1 1,,0/k/5/h/g/0 1,,0/k/1/k/h/0 1,,0/g/4/l/h/0 1,,0/k/1/g/k/1 1,,0/g/4/h/k/1 1,,0/g/0/k/l/1
1,,0/k/5/l/h/0 1,,0/k/5/h/k/1 1,,0/k/1/k/l/1 1,,0/g/4/l/l/1 1,,0/k/5/l/l/1 1,,0/0/g/g/g/0 1,,4/1/g/g/g/0
1,,0/4/h/g/g/0 1,,0/0/k/h/g/0 1,,0/0/g/k/h/0 1,,0/0/g/g/k/1 1,,4/1/k/h/g/0 1,,0/4/l/h/g/0 1,,4/1/g/k/h/0
1,,0/4/h/k/h/0 1,,0/0/k/l/h/0 1,,4/1/g/g/k/1 1,,0/4/h/g/k/1 1,,0/0/k/h/k/1 1,,0/0/g/k/l/1 1,,4/1/k/l/h/0
1,,0/4/l/l/h/0 1,,4/1/k/h/k/1 1,,0/4/l/h/k/1 1,,4/1/g/k/l/1 1,,0/4/h/k/l/1 1,,0/0/k/l/l/1 1,,4/1/k/l/l/1
1,,0/4/l/l/l/1 1,,0/g/g/0/0/g 1,,0/k/h/0/0/g 1,,0/g/k/1/0/g 1,,0/g/g/4/1/g 1,,0/g/g/0/4/h 1,,0/k/l/1/0/g
1,,0/k/h/4/1/g 1,,0/g/k/5/1/g 1,,0/k/h/0/4/h 1,,0/g/k/1/4/h 1,,0/g/g/4/5/h 1,,0/k/l/5/1/g 1,,0/k/l/1/4/h
1,,0/k/h/4/5/h 1,,0/g/k/5/5/h 1,,0/k/l/5/5/h 1,,0/g/0/g/0/g 1,,0/k/1/g/0/g 1,,0/g/4/h/0/g 1,,0/g/0/k/1/g
1,,0/g/0/g/4/h 1,,0/k/5/h/0/g 1,,0/k/1/k/1/g 1,,0/g/4/l/1/g 1,,0/k/1/g/4/h 1,,0/g/4/h/4/h 1,,0/g/0/k/5/h
1,,0/k/5/l/1/g 1,,0/k/5/h/4/h 1,,0/k/1/k/5/h 1,,0/g/4/l/5/h 1,,0/k/5/l/5/h 1,,0/0/g/g/0/g 1,,4/1/g/g/0/g
1,,0/4/h/g/0/g 1,,0/0/k/h/0/g 1,,0/0/g/k/1/g 1,,0/0/g/g/4/h 1,,4/1/k/h/0/g 1,,0/4/l/h/0/g 1,,4/1/g/k/1/g
1,,0/4/h/k/1/g 1,,0/0/k/l/1/g 1,,4/1/g/g/4/h 1,,0/4/h/g/4/h 1,,0/0/k/h/4/h 1,,0/0/g/k/5/h 1,,4/1/k/l/1/g
1,,0/4/l/l/1/g 1,,4/1/k/h/4/h 1,,0/4/l/h/4/h 1,,4/1/g/k/5/h 1,,0/4/h/k/5/h 1,,0/0/k/l/5/h 1,,4/1/k/l/5/h
1,,0/4/l/l/5/h 1,,0/g/0/0/g/g 1,,0/k/1/0/g/g 1,,0/g/4/1/g/g 1,,0/g/0/4/h/g 1,,0/g/0/0/k/h 1,,0/k/5/1/g/g
1,,0/k/1/4/h/g 1,,0/g/4/5/h/g 1,,0/k/1/0/k/h 1,,0/g/4/1/k/h 1,,0/g/0/4/l/h 1,,0/k/5/5/h/g 1,,0/k/5/1/k/h
1,,0/k/1/4/l/h 1,,0/g/4/5/l/h 1,,0/k/5/5/l/h 1,,0/0/g/0/g/g 1,,4/1/g/0/g/g 1,,0/4/h/0/g/g 1,,0/0/k/1/g/g
1,,0/0/g/4/h/g 1,,0/0/g/0/k/h 1,,4/1/k/1/g/g 1,,0/4/l/1/g/g 1,,4/1/g/4/h/g 1,,0/4/h/4/h/g 1,,0/0/k/5/h/g
1,,4/1/g/0/k/h 1,,0/4/h/0/k/h 1,,0/0/k/1/k/h 1,,0/0/g/4/l/h 1,,4/1/k/5/h/g 1,,0/4/l/5/h/g 1,,4/1/k/1/k/h
1,,0/4/l/1/k/h 1,,4/1/g/4/l/h 1,,0/4/h/4/l/h 1,,0/0/k/5/l/h 1,,4/1/k/5/l/h 1,,0/4/l/5/l/h 1,,0/0/0/g/g/g
1,,4/1/0/g/g/g 1,,0/4/1/g/g/g 1,,0/0/4/h/g/g 1,,0/0/0/k/h/g 1,,0/0/0/g/k/h 1,,4/5/1/g/g/g 1,,4/1/4/h/g/g
1,,0/4/5/h/g/g 1,,4/1/0/k/h/g 1,,0/4/1/k/h/g 1,,0/0/4/l/h/g 1,,4/1/0/g/k/h 1,,0/4/1/g/k/h 1,,0/0/4/h/k/h
1,,0/0/0/k/l/h 1,,4/5/1/k/h/g 1,,4/1/4/l/h/g 1,,0/4/5/l/h/g 1,,4/5/1/g/k/h 1,,4/1/4/h/k/h 1,,0/4/5/h/k/h
1,,4/1/0/k/l/h 1,,0/4/1/k/l/h 1,,0/0/4/l/l/h 1,,4/5/1/k/l/h 1,,4/1/4/l/l/h 1,,0/4/5/l/l/h 1,,0/g/g/g/g/0
1,,0/k/h/g/g/0 1,,0/g/k/h/g/0 1,,0/g/g/k/h/0 1,,0/g/g/g/k/1 1,,0/k/l/h/g/0 1,,0/k/h/k/h/0 1,,0/g/k/l/h/0
1,,0/k/h/g/k/1 1,,0/g/k/h/k/1 1,,0/g/g/k/l/1 1,,0/k/l/l/h/0 1,,0/k/l/h/k/1 1,,0/k/h/k/l/1 1,,0/g/k/l/l/1
1,,0/k/l/l/l/1 1,,0/g/g/g/0/g 1,,0/k/h/g/0/g 1,,0/g/k/h/0/g 1,,0/g/g/k/1/g 1,,0/g/g/g/4/h 1,,0/k/l/h/0/g
1,,0/k/h/k/1/g 1,,0/g/k/l/1/g 1,,0/k/h/g/4/h 1,,0/g/k/h/4/h 1,,0/g/g/k/5/h 1,,0/k/l/l/1/g 1,,0/k/l/h/4/h
1,,0/k/h/k/5/h 1,,0/g/k/l/5/h 1,,0/k/l/l/5/h 1,,0/g/g/0/g/g 1,,0/k/h/0/g/g 1,,0/g/k/1/g/g 1,,0/g/g/4/h/g
1,,0/g/g/0/k/h 1,,0/k/l/1/g/g 1,,0/k/h/4/h/g 1,,0/g/k/5/h/g 1,,0/k/h/0/k/h 1,,0/g/k/1/k/h 1,,0/g/g/4/l/h
1,,0/k/l/5/h/g 1,,0/k/l/1/k/h 1,,0/k/h/4/l/h 1,,0/g/k/5/l/h 1,,0/k/l/5/l/h 1,,0/g/0/g/g/g 1,,0/k/1/g/g/g
1,,0/g/4/h/g/g 1,,0/g/0/k/h/g 1,,0/g/0/g/k/h 1,,0/k/5/h/g/g 1,,0/k/1/k/h/g 1,,0/g/4/l/h/g 1,,0/k/1/g/k/h
1,,0/g/4/h/k/h 1,,0/g/0/k/l/h 1,,0/k/5/l/h/g 1,,0/k/5/h/k/h 1,,0/k/1/k/l/h 1,,0/g/4/l/l/h 1,,0/k/5/l/l/h
1,,0/0/g/g/g/g 1,,4/1/g/g/g/g 1,,0/4/h/g/g/g 1,,0/0/k/h/g/g 1,,0/0/g/k/h/g 1,,0/0/g/g/k/h 1,,4/1/k/h/g/g
1,,0/4/l/h/g/g 1,,4/1/g/k/h/g 1,,0/4/h/k/h/g 1,,0/0/k/l/h/g 1,,4/1/g/g/k/h 1,,0/4/h/g/k/h 1,,0/0/k/h/k/h
1,,0/0/g/k/l/h 1,,4/1/k/l/h/g 1,,0/4/l/l/h/g 1,,4/1/k/h/k/h 1,,0/4/l/h/k/h 1,,4/1/g/k/l/h 1,,0/4/h/k/l/h
1,,0/0/k/l/l/h 1,,4/1/k/l/l/h 1,,0/4/l/l/l/h 1,,0/g/g/g/g/g 1,,0/k/h/g/g/g 1,,0/g/k/h/g/g 1,,0/g/g/k/h/g
1,,0/g/g/g/k/h 1,,0/k/l/h/g/g 1,,0/k/h/k/h/g 1,,0/g/k/l/h/g 1,,0/k/h/g/k/h 1,,0/g/k/h/k/h 1,,0/g/g/k/l/h
1,,0/k/l/l/h/g 1,,0/k/l/h/k/h 1,,0/k/h/k/l/h 1,,0/g/k/l/l/h 1,,0/k/l/l/l/h 1,3,6ec/551/1j8 1,,46c/551/1j8
1,,6ec/511/1g0 1,2,2c4/2t5/2b9 1,,044/2t5/2b9 1,,284/0g5/2a9 1,2,6eo/53c/129 1,,46o/53c/129 1,,6cg/53c/129
1,3,2c4/47t/391 1,,044/47t/391 1,,2c0/45g/390 1,4,2ck/6bd/381 1,,2ck/695/381 1,,2cg/6bc/381 1,5,4m8/554/3b9
1,,0m8/454/3b9 1,,4g0/544/3b9 1,1,6uc/53d/jo1 1,,0mc/43d/jo1 1,,4g4/12d/gg1 1,1,6us/55l/391 1,,4ms/15l/291
1,,4gg/54g/390 1,2,2eo/2fs/ib9 1,,04g/2fs/ib9 1,,2cg/2dg/g38 1,2,6ec/53p/jao 1,,044/43p/jao 1,,6e8/11g/g0g
1,5,6c44/53f9/1ib8 1,,6c44/5179/1ib8 1,,6c44/53f9/1g38 1,1,6a84/nae9/3838 1,,2a84/mae9/3838 1,,2a84/g2e9/2838
1,4,42s4/7eb9/13a8 1,,42s4/56b9/13a8 1,,40g4/7ea9/13a8 1,2,42e8/7efc/h111 1,,02e8/6efc/h111 1,,42e8/3efc/g111
1,4,2aec/6adh/3838 1,,286c/6adh/3838 1,,2ae8/6adg/3838 1,4,2eac/2f8l/2b81 1,,06ac/2f8l/2b81 1,,2ea8/2f8g/2b80
1,3,6eec/55l5/5539/jbao 1,,46ec/55l5/1539/ibao 1,,6eac/55g5/1529/g38g 1,2,6c2c/3va9/ifec/2bp1
1,,282c/2ua9/ifec/2bp1 1,,682c/1g29/g6ac/29g1 1,1,6qeo/7c3c/h3ed/2ab9 1,,4ieo/3c38/g3ec/2ab9
1,,4g4g/3c3c/g3ed/2ab9 1,2,4468/7vbc/57q9/3bao 1,,4468/1nbc/47q9/3bao 1,,4068/5g3c/54g1/3b8g
1,4,6846ac4/7ad12f9/16t6ab8/6d3fc6c/1129391 1,,6846ac4/78512f9/16t6ab8/6d3fc6c/1129391
1,,6846ac4/7a912f9/14g6ab8/6d2fc6c/1129391 1,15,2e86844/696bc79/3c52bbc/6fd2eep/1112938
1,,0686844/696bc79/3c52bbc/6fd2eep/1112938 1,,2e86844/696bc79/3c52bb8/6fd2ecg/1112938
1,9,2ea8468/43c2bf8/7ad2c7c/54783d5/393aap1 1,,2ea8468/4142bf8/7ad2c7c/54783d5/393aap1
1,,2ea8468/43c2bf8/7ad2c7c/5478395/393a8g1 1,1,6s6aeac/51547c1/7eb9154/57aa83d/13a82a9
1,,4k6aeac/51547c1/7eb9154/57aa83d/13a82a9 1,,4g6aeac/50547c1/7eb9154/57aa83d/13a82a9
1,16,4686c44/79693d5/787c695/7e953u9/11292b8 1,,4686c44/7969395/787c685/7e953u9/11292b8
1,,4686c44/79693d5/787c695/7e951g1/11292a8 1,4,6846c6c/5479391/7d3e86c/5jc7ad5/12b9291
1,,6846c6c/1479391/6d3e86c/5jc7ad5/12b9291 1,,6846c6c/5479391/793e86c/5g47ad5/12b9291
1,1,2uac6c/6bc3d5/12fe9l/2effe9/4793rc/3ba829 1,,0mac6c/6bc3d5/12fe9l/2effe9/4793rc/3ba829
1,,0g2c6c/6ac3d1/12fe9g/2effa8/4791g4/3ba829 1,4,2eaeas/6befe9/12vd38/k6956c/3befd5/2a9139
1,,2e868g/6bafe8/12s538/k6956c/3bc7d5/2a9139 1,,2eae8g/6bafe8/10g538/g6856c/2befd5/2a9139
1,2,2eu868/693efc/7ae97t/7c5451/555nbc/393ba9 1,,06u868/693efc/7ae97t/7c5451/555nbc/393ba9
1,,2cg068/692ef8/7ae95g/7c5050/555g3c/393aa9 1,2,6eo6ac/13ed6d/2ebf95/2rad2d/6aed69/3ab9j8
1,,46o6ac/13ed6d/2ebf95/2rad2d/6aed69/3ab9j8 1,,6cg6ac/13ed6d/2abf95/0g2d2d/6aed29/3ab9g0
""",
    "some exits walled off": """
1,1,2og 1,1,4/h/g 1,1,2og0 1,1,2oi8 1,1,2o0g 1,1,2q8g 1,1,2o2o 1,2,2aog 1,1,2ogg 1,1,2qog 1,1,2oio 1,1,2o/g0
1,1,4g/h0 1,1,2s/g1 1,1,4k/h1 1,1,2o/i8 1,1,4g/j8 1,1,2o/0g 1,1,6o/1g 1,1,2o/2o 1,2,4g/3o 1,1,40/hg 1,1,68/hg
1,2,2c/gh 1,1,44/hh 1,1,2o/gg 1,1,4g/hg 1,1,6o/hg 1,1,2s/gh 1,1,4k/hh 1,1,2o/io 1,1,4g/jo 1,1,4/h/g/0
1,1,4/h/k/1 1,1,4/h/0/g 1,1,4/l/1/g 1,1,4/h/4/h 1,2,4/5/h/g 1,1,4/h/g/g 1,1,4/l/h/g 1,1,4/h/k/h 1,1,2og00
1,1,2oi80 1,1,2og28 1,1,2oia8 1,1,2o0g0 1,1,2q8g0 1,1,2o2o0 1,1,2o0i8 1,1,2q8i8 1,1,2o2q8 1,2,2aog0 1,2,2aoi8
1,1,2o00g 1,1,2q80g 1,1,2o28g 1,1,2o02o 1,1,2qa8g 1,1,2q82o 1,1,2o2ao 1,2,2ao0g 1,2,2aq8g 1,2,2ao2o 1,3,2aaog
1,1,2ogg0 1,1,2qog0 1,1,2oio0 1,1,2ogi8 1,1,2qoi8 1,1,2oiq8 1,1,2og0g 1,1,2qo0g 1,1,2oi8g 1,1,2og2o 1,1,2qq8g
1,1,2qo2o 1,1,2oiao 1,1,2o0gg 1,1,2q8gg 1,1,2o2og 1,1,2o0io 1,1,2qaog 1,1,2q8io 1,1,2o2qo 1,2,2aogg 1,2,2aqog
1,2,2aoio 1,1,2oggg 1,1,2qogg 1,1,2oiog 1,1,2ogio 1,1,2qqog 1,1,2qoio 1,1,2oiqo 1,1,4/h/g/0/0 1,1,4/h/k/1/0
1,1,4/h/g/4/1 1,1,4/h/k/5/1 1,1,4/h/0/g/0 1,1,4/l/1/g/0 1,1,4/h/4/h/0 1,1,4/h/0/k/1 1,1,4/l/1/k/1
1,1,4/h/4/l/1 1,2,4/5/h/g/0 1,2,4/5/h/k/1 1,1,4/h/0/0/g 1,1,4/l/1/0/g 1,1,4/h/4/1/g 1,1,4/h/0/4/h
1,1,4/l/5/1/g 1,1,4/l/1/4/h 1,1,4/h/4/5/h 1,2,4/5/h/0/g 1,2,4/5/l/1/g 1,2,4/5/h/4/h 1,3,4/5/5/h/g
1,1,4/h/g/g/0 1,1,4/l/h/g/0 1,1,4/h/k/h/0 1,1,4/h/g/k/1 1,1,4/l/h/k/1 1,1,4/h/k/l/1 1,1,4/h/g/0/g
1,1,4/l/h/0/g 1,1,4/h/k/1/g 1,1,4/h/g/4/h 1,1,4/l/l/1/g 1,1,4/l/h/4/h 1,1,4/h/k/5/h 1,1,4/h/0/g/g
1,1,4/l/1/g/g 1,1,4/h/4/h/g 1,1,4/h/0/k/h 1,1,4/l/5/h/g 1,1,4/l/1/k/h 1,1,4/h/4/l/h 1,2,4/5/h/g/g
1,2,4/5/l/h/g 1,2,4/5/h/k/h 1,1,4/h/g/g/g 1,1,4/l/h/g/g 1,1,4/h/k/h/g 1,1,4/h/g/k/h 1,1,4/l/l/h/g
1,1,4/l/h/k/h 1,1,4/h/k/l/h 1,1,2og000 1,1,2oi800 1,1,2og280 1,1,2og028 1,1,2oia80 1,1,2oi828 1,1,2og2a8
1,1,2oiaa8 1,1,2o0g00 1,1,2q8g00 1,1,2o2o00 1,1,2o0i80 1,1,2o0g28 1,1,2q8i80 1,1,2o2q80 1,1,2q8g28 1,1,2o2o28
1,1,2o0ia8 1,1,2q8ia8 1,1,2o2qa8 1,2,2aog00 1,2,2aoi80 1,2,2aog28 1,2,2aoia8 1,1,2o00g0 1,1,2q80g0 1,1,2o28g0
1,1,2o02o0 1,1,2o00i8 1,1,2qa8g0 1,1,2q82o0 1,1,2o2ao0 1,1,2q80i8 1,1,2o28i8 1,1,2o02q8 1,1,2qa8i8 1,1,2q82q8
1,1,2o2aq8 1,2,2ao0g0 1,2,2aq8g0 1,2,2ao2o0 1,2,2ao0i8 1,2,2aq8i8 1,2,2ao2q8 1,3,2aaog0 1,3,2aaoi8 1,1,2o000g
1,1,2q800g 1,1,2o280g 1,1,2o028g 1,1,2o002o 1,1,2qa80g 1,1,2q828g 1,1,2o2a8g 1,1,2q802o 1,1,2o282o 1,1,2o02ao
1,1,2qaa8g 1,1,2qa82o 1,1,2q82ao 1,1,2o2aao 1,2,2ao00g 1,2,2aq80g 1,2,2ao28g 1,2,2ao02o 1,2,2aqa8g 1,2,2aq82o
1,2,2ao2ao 1,3,2aao0g 1,3,2aaq8g 1,3,2aao2o 1,4,2aaaog 1,1,2ogg00 1,1,2qog00 1,1,2oio00 1,1,2ogi80 1,1,2ogg28
1,1,2qoi80 1,1,2oiq80 1,1,2qog28 1,1,2oio28 1,1,2ogia8 1,1,2qoia8 1,1,2oiqa8 1,1,2og0g0 1,1,2qo0g0 1,1,2oi8g0
1,1,2og2o0 1,1,2og0i8 1,1,2qq8g0 1,1,2qo2o0 1,1,2oiao0 1,1,2qo0i8 1,1,2oi8i8 1,1,2og2q8 1,1,2qq8i8 1,1,2qo2q8
1,1,2oiaq8 1,1,2o0gg0 1,1,2q8gg0 1,1,2o2og0 1,1,2o0io0 1,1,2o0gi8 1,1,2qaog0 1,1,2q8io0 1,1,2o2qo0 1,1,2q8gi8
1,1,2o2oi8 1,1,2o0iq8 1,1,2qaoi8 1,1,2q8iq8 1,1,2o2qq8 1,2,2aogg0 1,2,2aqog0 1,2,2aoio0 1,2,2aogi8 1,2,2aqoi8
1,2,2aoiq8 1,1,2og00g 1,1,2qo00g 1,1,2oi80g 1,1,2og28g 1,1,2og02o 1,1,2qq80g 1,1,2qo28g 1,1,2oia8g 1,1,2qo02o
1,1,2oi82o 1,1,2og2ao 1,1,2qqa8g 1,1,2qq82o 1,1,2qo2ao 1,1,2oiaao 1,1,2o0g0g 1,1,2q8g0g 1,1,2o2o0g 1,1,2o0i8g
1,1,2o0g2o 1,1,2qao0g 1,1,2q8i8g 1,1,2o2q8g 1,1,2q8g2o 1,1,2o2o2o 1,1,2o0iao 1,1,2qaq8g 1,1,2qao2o 1,1,2q8iao
1,1,2o2qao 1,2,2aog0g 1,2,2aqo0g 1,2,2aoi8g 1,2,2aog2o 1,2,2aqq8g 1,2,2aqo2o 1,2,2aoiao 1,1,2o00gg 1,1,2q80gg
1,1,2o28gg 1,1,2o02og 1,1,2o00io 1,1,2qa8gg 1,1,2q82og 1,1,2o2aog 1,1,2q80io 1,1,2o28io 1,1,2o02qo 1,1,2qaaog
1,1,2qa8io 1,1,2q82qo 1,1,2o2aqo 1,2,2ao0gg 1,2,2aq8gg 1,2,2ao2og 1,2,2ao0io 1,2,2aqaog 1,2,2aq8io 1,2,2ao2qo
1,3,2aaogg 1,3,2aaqog 1,3,2aaoio 1,1,2oggg0 1,1,2qogg0 1,1,2oiog0 1,1,2ogio0 1,1,2oggi8 1,1,2qqog0 1,1,2qoio0
1,1,2oiqo0 1,1,2qogi8 1,1,2oioi8 1,1,2ogiq8 1,1,2qqoi8 1,1,2qoiq8 1,1,2oiqq8 1,1,2ogg0g 1,1,2qog0g 1,1,2oio0g
1,1,2ogi8g 1,1,2ogg2o 1,1,2qqo0g 1,1,2qoi8g 1,1,2oiq8g 1,1,2qog2o 1,1,2oio2o 1,1,2ogiao 1,1,2qqq8g 1,1,2qqo2o
1,1,2qoiao 1,1,2oiqao 1,1,2og0gg 1,1,2qo0gg 1,1,2oi8gg 1,1,2og2og 1,1,2og0io 1,1,2qq8gg 1,1,2qo2og 1,1,2oiaog
1,1,2qo0io 1,1,2oi8io 1,1,2og2qo 1,1,2qqaog 1,1,2qq8io 1,1,2qo2qo 1,1,2oiaqo 1,1,2o0ggg 1,1,2q8ggg 1,1,2o2ogg
1,1,2o0iog 1,1,2o0gio 1,1,2qaogg 1,1,2q8iog 1,1,2o2qog 1,1,2q8gio 1,1,2o2oio 1,1,2o0iqo 1,1,2qaqog 1,1,2qaoio
1,1,2q8iqo 1,1,2o2qqo 1,2,2aoggg 1,2,2aqogg 1,2,2aoiog 1,2,2aogio 1,2,2aqqog 1,2,2aqoio 1,2,2aoiqo 1,1,2ogggg
1,1,2qoggg 1,1,2oiogg 1,1,2ogiog 1,1,2oggio 1,1,2qqogg 1,1,2qoiog 1,1,2oiqog 1,1,2qogio 1,1,2oioio 1,1,2ogiqo
1,1,2qqqog 1,1,2qqoio 1,1,2qoiqo 1,1,2oiqqo 1,1,2og/000 1,1,6og/100 1,1,2sg/010 1,1,2ok/001 1,1,2og/280
1,1,2og/028 1,1,6sg/110 1,1,6ok/101 1,1,2sk/011 1,1,6og/380 1,1,2sg/290 1,3,4kg/390 1,1,2ok/281 1,1,6og/128
1,1,2sg/038 1,1,2ok/029 1,1,2og/2a8 1,1,6sk/111 1,1,6sg/390 1,1,6ok/381 1,1,2sk/291 1,3,4kk/391 1,1,6sg/138
1,1,6ok/129 1,1,6og/3a8 1,1,2sg/2b8 1,3,4kg/3b8 1,1,2ok/2a9 1,4,4gk/3a9 1,1,6sk/391 1,1,6sg/3b8 1,1,2o0/g00
1,1,4g0/h00 1,1,2q8/g00 1,1,4i8/h00 1,1,2s0/g10 1,1,4k0/h10 1,1,2o4/g01 1,1,4g4/h01 1,1,2o0/i80 1,1,4g0/j80
1,1,2o0/g28 1,1,4g0/h28 1,1,2u8/g10 1,1,4m8/h10 1,1,2qc/g01 1,1,4ic/h01 1,1,2s4/g11 1,1,4k4/h11 1,1,2q8/i80
1,1,4i8/j80 1,1,2o4/i81 1,1,4g4/j81 1,1,2q8/g28 1,1,4i8/h28 1,1,2s0/g38 1,1,4k0/h38 1,1,2o4/g29 1,1,4g4/h29
1,1,2o0/ia8 1,1,4g0/ja8 1,1,2uc/g11 1,1,4mc/h11 1,1,2qc/i81 1,1,4ic/j81 1,1,2u8/g38 1,1,4m8/h38 1,1,2qc/g29
1,1,4ic/h29 1,1,2s4/g39 1,1,4k4/h39 1,1,2q8/ia8 1,1,4i8/ja8 1,1,2o4/ia9 1,1,4g4/ja9 1,1,2uc/g39 1,1,4mc/h39
1,1,40g/h00 1,1,68g/h00 1,2,2ao/g00 1,1,42o/h00 1,1,44g/h10 1,1,40k/h01 1,1,40g/j80 1,1,40g/h28 1,1,6cg/h10
1,2,2eo/g10 1,1,46o/h10 1,1,68k/h01 1,2,2as/g01 1,1,42s/h01 1,1,44k/h11 1,1,68g/j80 1,2,2ao/i80 1,1,42o/j80
1,3,2cg/i90 1,1,44g/j90 1,1,40k/j81 1,1,68g/h28 1,2,2ao/g28 1,1,42o/h28 1,1,44g/h38 1,1,40k/h29 1,1,40g/ja8
1,1,6ck/h11 1,2,2es/g11 1,1,46s/h11 1,1,6cg/j90 1,1,68k/j81 1,2,2as/i81 1,1,42s/j81 1,3,2ck/i91 1,1,44k/j91
1,1,6cg/h38 1,2,2eo/g38 1,1,46o/h38 1,1,68k/h29 1,2,2as/g29 1,1,42s/h29 1,4,2ck/g39 1,1,44k/h39 1,1,68g/ja8
1,2,2ao/ia8 1,1,42o/ja8 1,3,2cg/ib8 1,1,44g/jb8 1,1,6ck/j91 1,2,2es/g39 1,1,46s/h39 1,1,6cg/jb8 1,1,2o0/0g0
1,1,6o0/1g0 1,1,2q8/0g0 1,1,2o4/0g1 1,1,2o0/2o0 1,2,4g0/3o0 1,1,2o0/0i8 1,1,6q8/1g0 1,1,6o4/1g1 1,1,2qc/0g1
1,1,2q8/2o0 1,2,4i8/3o0 1,1,2o4/2o1 1,2,4g4/3o1 1,1,6o0/1i8 1,1,2q8/0i8 1,1,2o4/0i9 1,1,2o0/2q8 1,2,4g0/3q8
1,1,6qc/1g1 1,1,2qc/2o1 1,2,4ic/3o1 1,1,6q8/1i8 1,1,6o4/1i9 1,1,2q8/2q8 1,2,4i8/3q8 1,1,2o4/2q9 1,2,4g4/3q9
1,2,2ao/0g0 1,2,2cg/0h0 1,2,40g/3o0 1,2,6ao/1g0 1,2,6cg/1h0 1,2,2as/0g1 1,2,2ck/0h1 1,2,68g/3o0 1,2,2ao/2o0
1,2,42o/3o0 1,2,2cg/2p0 1,2,44g/3p0 1,2,40k/3o1 1,2,2ao/0i8 1,2,2cg/0j8 1,2,40g/3q8 1,2,6as/1g1 1,2,6ck/1h1
1,2,6cg/3p0 1,2,68k/3o1 1,2,2as/2o1 1,2,42s/3o1 1,2,2ck/2p1 1,2,44k/3p1 1,2,6ao/1i8 1,2,6cg/1j8 1,2,68g/3q8
1,2,2ao/2q8 1,2,42o/3q8 1,2,2cg/2r8 1,2,44g/3r8 1,2,6ck/3p1 1,2,6cg/3r8 1,1,400/hg0 1,1,680/hg0 1,1,428/hg0
1,2,2c0/gh0 1,1,440/hh0 1,1,404/hg1 1,1,400/hi8 1,1,6a8/hg0 1,2,2e8/gh0 1,1,468/hh0 1,1,684/hg1 1,1,42c/hg1
1,2,2c4/gh1 1,1,444/hh1 1,1,680/hi8 1,1,428/hi8 1,2,2c0/gj8 1,1,440/hj8 1,1,404/hi9 1,1,6ac/hg1 1,2,2ec/gh1
1,1,46c/hh1 1,1,6a8/hi8 1,2,2e8/gj8 1,1,468/hj8 1,1,684/hi9 1,4,2ac/gi9 1,1,42c/hi9 1,2,2c4/gj9 1,1,444/hj9
1,2,2ec/gj9 1,1,46c/hj9 1,1,2o0/00g 1,1,6o0/10g 1,1,2q8/00g 1,1,2s0/01g 1,1,2o4/00h 1,1,2o0/28g 1,1,2o0/02o
1,1,6q8/10g 1,1,6s0/11g 1,1,2u8/01g 1,1,6o4/10h 1,1,2s4/01h 1,1,6o0/38g 1,1,2q8/28g 1,1,2s0/29g 1,3,4k0/39g
1,1,2o4/28h 1,1,6o0/12o 1,1,2q8/02o 1,1,2o4/02p 1,1,2o0/2ao 1,3,4g0/3ao 1,1,6u8/11g 1,1,6s4/11h 1,1,6q8/38g
1,1,6s0/39g 1,1,2u8/29g 1,3,4m8/39g 1,1,6o4/38h 1,1,2s4/29h 1,3,4k4/39h 1,1,6q8/12o 1,1,6o4/12p 1,1,2q8/2ao
1,3,4i8/3ao 1,1,2o4/2ap 1,3,4g4/3ap 1,1,6u8/39g 1,1,6s4/39h 1,2,2ao/00g 1,2,6ao/10g 1,2,2eo/01g 1,2,2ao/28g
1,2,2ao/02o 1,3,2cg/03o 1,3,40g/3ao 1,2,6eo/11g 1,2,6ao/38g 1,2,2eo/29g 1,4,46o/39g 1,2,6ao/12o 1,3,6cg/13o
1,3,68g/3ao 1,2,2ao/2ao 1,3,42o/3ao 1,3,2cg/2bo 1,3,44g/3bo 1,2,6eo/39g 1,3,6cg/3bo 1,1,400/h0g 1,1,680/h0g
1,1,428/h0g 1,1,440/h1g 1,1,404/h0h 1,1,400/j8g 1,1,400/h2o 1,1,6a8/h0g 1,1,6c0/h1g 1,1,468/h1g 1,1,684/h0h
1,3,2ac/g0h 1,1,42c/h0h 1,1,444/h1h 1,1,680/j8g 1,1,428/j8g 1,3,2c0/i9g 1,1,440/j9g 1,1,404/j8h 1,1,680/h2o
1,1,428/h2o 1,3,2c0/g3o 1,1,440/h3o 1,1,404/h2p 1,1,6e8/h1g 1,1,6c4/h1h 1,3,2ec/g1h 1,1,46c/h1h 1,1,6a8/j8g
1,1,6c0/j9g 1,3,2e8/i9g 1,1,468/j9g 1,1,684/j8h 1,3,2ac/i8h 1,1,42c/j8h 1,3,2c4/i9h 1,1,444/j9h 1,1,6a8/h2o
1,3,2e8/g3o 1,1,468/h3o 1,1,684/h2p 1,3,2ac/g2p 1,1,42c/h2p 1,3,2c4/g3p 1,1,444/h3p 1,1,6e8/j9g 1,1,6c4/j9h
1,3,2ec/g3p 1,1,46c/h3p 1,2,2c0/0hg 1,2,400/3og 1,2,6c0/1hg 1,2,2e8/0hg 1,3,2ac/0gh 1,2,2c4/0hh 1,2,680/3og
1,2,428/3og 1,2,2c0/2pg 1,2,440/3pg 1,2,404/3oh 1,2,6e8/1hg 1,3,6ac/1gh 1,2,6c4/1hh 1,2,6a8/3og 1,2,6c0/3pg
1,2,2e8/2pg 1,2,468/3pg 1,2,684/3oh 1,3,2ac/2oh 1,2,42c/3oh 1,2,2c4/2ph 1,2,444/3ph 1,2,6e8/3pg 1,2,6c4/3ph
1,1,2og/g00 1,1,4gg/h00 1,1,6og/h00 1,1,2qo/g00 1,1,4io/h00 1,1,2sg/g10 1,1,4kg/h10 1,1,2ok/g01 1,1,4gk/h01
1,1,2og/i80 1,1,4gg/j80 1,1,2og/g28 1,1,4gg/h28 1,1,6sg/h10 1,1,2uo/g10 1,1,4mo/h10 1,1,6ok/h01 1,1,2qs/g01
1,1,4is/h01 1,1,2sk/g11 1,1,4kk/h11 1,1,6og/j80 1,1,2qo/i80 1,1,4io/j80 1,1,2sg/i90 1,1,4kg/j90 1,1,2ok/i81
1,1,4gk/j81 1,1,6og/h28 1,1,2qo/g28 1,1,4io/h28 1,1,2sg/g38 1,1,4kg/h38 1,1,2ok/g29 1,1,4gk/h29 1,1,2og/ia8
1,1,4gg/ja8 1,1,6sk/h11 1,1,2us/g11 1,1,4ms/h11 1,1,6sg/j90 1,1,6ok/j81 1,1,2qs/i81 1,1,4is/j81 1,1,2sk/i91
1,1,4kk/j91 1,1,6sg/h38 1,1,2uo/g38 1,1,4mo/h38 1,1,6ok/h29 1,1,2qs/g29 1,1,4is/h29 1,1,2sk/g39 1,1,4kk/h39
1,1,6og/ja8 1,1,2qo/ia8 1,1,4io/ja8 1,1,2sg/ib8 1,1,4kg/jb8 1,1,2ok/ia9 1,1,4gk/ja9 1,1,6sk/j91 1,1,2us/g39
1,1,4ms/h39 1,1,6sg/jb8 1,1,2og/0g0 1,1,6og/1g0 1,1,2qo/0g0 1,1,2sg/0h0 1,1,2ok/0g1 1,1,2og/2o0 1,2,4gg/3o0
1,1,2og/0i8 1,1,6qo/1g0 1,1,6sg/1h0 1,1,6ok/1g1 1,1,2qs/0g1 1,1,2sk/0h1 1,1,6og/3o0 1,1,2qo/2o0 1,2,4io/3o0
1,1,2sg/2p0 1,2,4kg/3p0 1,1,2ok/2o1 1,2,4gk/3o1 1,1,6og/1i8 1,1,2qo/0i8 1,1,2sg/0j8 1,1,2ok/0i9 1,1,2og/2q8
1,2,4gg/3q8 1,1,6qs/1g1 1,1,6sk/1h1 1,1,6sg/3p0 1,1,6ok/3o1 1,1,2qs/2o1 1,2,4is/3o1 1,1,2sk/2p1 1,2,4kk/3p1
1,1,6qo/1i8 1,1,6sg/1j8 1,1,6ok/1i9 1,1,6og/3q8 1,1,2qo/2q8 1,2,4io/3q8 1,1,2sg/2r8 1,2,4kg/3r8 1,1,2ok/2q9
1,2,4gk/3q9 1,1,6sk/3p1 1,1,6sg/3r8 1,1,2o0/gg0 1,1,4g0/hg0 1,1,6o0/hg0 1,1,2q8/gg0 1,1,4i8/hg0 1,1,2s0/gh0
1,1,4k0/hh0 1,1,2o4/gg1 1,1,4g4/hg1 1,1,2o0/io0 1,1,4g0/jo0 1,1,2o0/gi8 1,1,4g0/hi8 1,1,6q8/hg0 1,1,2u8/gh0
1,1,4m8/hh0 1,1,6o4/hg1 1,1,2qc/gg1 1,1,4ic/hg1 1,1,2s4/gh1 1,1,4k4/hh1 1,1,2q8/io0 1,1,4i8/jo0 1,1,2o4/io1
1,1,4g4/jo1 1,1,6o0/hi8 1,1,2q8/gi8 1,1,4i8/hi8 1,1,2s0/gj8 1,1,4k0/hj8 1,1,2o4/gi9 1,1,4g4/hi9 1,1,2o0/iq8
1,1,4g0/jq8 1,1,6qc/hg1 1,1,2uc/gh1 1,1,4mc/hh1 1,1,2qc/io1 1,1,4ic/jo1 1,1,6q8/hi8 1,1,2u8/gj8 1,1,4m8/hj8
1,1,6o4/hi9 1,1,2qc/gi9 1,1,4ic/hi9 1,1,2s4/gj9 1,1,4k4/hj9 1,1,2q8/iq8 1,1,4i8/jq8 1,1,2o4/iq9 1,1,4g4/jq9
1,1,2uc/gj9 1,1,4mc/hj9 1,1,40g/hg0 1,1,68g/hg0 1,2,2ao/gg0 1,1,42o/hg0 1,2,2cg/gh0 1,1,44g/hh0 1,1,40k/hg1
1,1,40g/jo0 1,1,40g/hi8 1,1,6ao/hg0 1,1,6cg/hh0 1,2,2eo/gh0 1,1,46o/hh0 1,1,68k/hg1 1,2,2as/gg1 1,1,42s/hg1
1,2,2ck/gh1 1,1,44k/hh1 1,1,68g/jo0 1,2,2ao/io0 1,1,42o/jo0 1,2,2cg/ip0 1,1,44g/jp0 1,1,40k/jo1 1,1,68g/hi8
1,2,2ao/gi8 1,1,42o/hi8 1,2,2cg/gj8 1,1,44g/hj8 1,1,40k/hi9 1,1,40g/jq8 1,1,6as/hg1 1,1,6ck/hh1 1,2,2es/gh1
1,1,46s/hh1 1,1,6cg/jp0 1,1,68k/jo1 1,2,2as/io1 1,1,42s/jo1 1,2,2ck/ip1 1,1,44k/jp1 1,1,6ao/hi8 1,1,6cg/hj8
1,2,2eo/gj8 1,1,46o/hj8 1,1,68k/hi9 1,2,2as/gi9 1,1,42s/hi9 1,2,2ck/gj9 1,1,44k/hj9 1,1,68g/jq8 1,2,2ao/iq8
1,1,42o/jq8 1,2,2cg/ir8 1,1,44g/jr8 1,1,6ck/jp1 1,2,2es/gj9 1,1,46s/hj9 1,1,6cg/jr8 1,1,2og/00g 1,1,6og/10g
1,1,2qo/00g 1,1,2sg/01g 1,1,2ok/00h 1,1,2og/28g 1,1,2og/02o 1,1,6qo/10g 1,1,6sg/11g 1,1,2uo/01g 1,1,6ok/10h
1,1,2sk/01h 1,1,6og/38g 1,1,2qo/28g 1,1,2sg/29g 1,3,4kg/39g 1,1,2ok/28h 1,1,6og/12o 1,1,2qo/02o 1,1,2sg/03o
1,1,2ok/02p 1,1,2og/2ao 1,3,4gg/3ao 1,1,6uo/11g 1,1,6sk/11h 1,1,6qo/38g 1,1,6sg/39g 1,1,2uo/29g 1,3,4mo/39g
1,1,6ok/38h 1,1,2sk/29h 1,3,4kk/39h 1,1,6qo/12o 1,1,6sg/13o 1,1,6ok/12p 1,1,6og/3ao 1,1,2qo/2ao 1,3,4io/3ao
1,1,2sg/2bo 1,3,4kg/3bo 1,1,2ok/2ap 1,3,4gk/3ap 1,1,6uo/39g 1,1,6sk/39h 1,1,6sg/3bo 1,1,2o0/g0g 1,1,4g0/h0g
1,1,6o0/h0g 1,1,2q8/g0g 1,1,4i8/h0g 1,1,2s0/g1g 1,1,4k0/h1g 1,1,2o4/g0h 1,1,4g4/h0h 1,1,2o0/i8g 1,1,4g0/j8g
1,1,2o0/g2o 1,1,4g0/h2o 1,1,6q8/h0g 1,1,6s0/h1g 1,1,2u8/g1g 1,1,4m8/h1g 1,1,6o4/h0h 1,1,2qc/g0h 1,1,4ic/h0h
1,1,2s4/g1h 1,1,4k4/h1h 1,1,6o0/j8g 1,1,2q8/i8g 1,1,4i8/j8g 1,1,2s0/i9g 1,1,4k0/j9g 1,1,2o4/i8h 1,1,4g4/j8h
1,1,6o0/h2o 1,1,2q8/g2o 1,1,4i8/h2o 1,1,2s0/g3o 1,1,4k0/h3o 1,1,2o4/g2p 1,1,4g4/h2p 1,1,2o0/iao 1,1,4g0/jao
1,1,6u8/h1g 1,1,6s4/h1h 1,1,2uc/g1h 1,1,4mc/h1h 1,1,6q8/j8g 1,1,6s0/j9g 1,1,2u8/i9g 1,1,4m8/j9g 1,1,6o4/j8h
1,1,2qc/i8h 1,1,4ic/j8h 1,1,2s4/i9h 1,1,4k4/j9h 1,1,6q8/h2o 1,1,2u8/g3o 1,1,4m8/h3o 1,1,6o4/h2p 1,1,2qc/g2p
1,1,4ic/h2p 1,1,2s4/g3p 1,1,4k4/h3p 1,1,2q8/iao 1,1,4i8/jao 1,1,2o4/iap 1,1,4g4/jap 1,1,6u8/j9g 1,1,6s4/j9h
1,1,2uc/g3p 1,1,4mc/h3p 1,1,40g/h0g 1,1,68g/h0g 1,2,2ao/g0g 1,1,42o/h0g 1,1,44g/h1g 1,1,40k/h0h 1,1,40g/j8g
1,1,40g/h2o 1,1,6ao/h0g 1,1,6cg/h1g 1,2,2eo/g1g 1,1,46o/h1g 1,1,68k/h0h 1,2,2as/g0h 1,1,42s/h0h 1,1,44k/h1h
1,1,68g/j8g 1,2,2ao/i8g 1,1,42o/j8g 1,3,2cg/i9g 1,1,44g/j9g 1,1,40k/j8h 1,1,68g/h2o 1,2,2ao/g2o 1,1,42o/h2o
1,3,2cg/g3o 1,1,44g/h3o 1,1,40k/h2p 1,1,40g/jao 1,1,6eo/h1g 1,1,6ck/h1h 1,2,2es/g1h 1,1,46s/h1h 1,1,6ao/j8g
1,1,6cg/j9g 1,2,2eo/i9g 1,1,46o/j9g 1,1,68k/j8h 1,2,2as/i8h 1,1,42s/j8h 1,3,2ck/i9h 1,1,44k/j9h 1,1,6ao/h2o
1,1,6cg/h3o 1,2,2eo/g3o 1,1,46o/h3o 1,1,68k/h2p 1,2,2as/g2p 1,1,42s/h2p 1,3,2ck/g3p 1,1,44k/h3p 1,1,68g/jao
1,2,2ao/iao 1,1,42o/jao 1,3,2cg/ibo 1,1,44g/jbo 1,1,6eo/j9g 1,1,6ck/j9h 1,2,2es/g3p 1,1,46s/h3p 1,1,6cg/jbo
1,1,2o0/0gg 1,1,6o0/1gg 1,1,2q8/0gg 1,1,2s0/0hg 1,1,2o4/0gh 1,1,2o0/2og 1,2,4g0/3og 1,1,2o0/0io 1,1,6q8/1gg
1,1,6s0/1hg 1,1,2u8/0hg 1,1,6o4/1gh 1,1,2qc/0gh 1,1,2s4/0hh 1,1,6o0/3og 1,1,2q8/2og 1,2,4i8/3og 1,1,2s0/2pg
1,2,4k0/3pg 1,1,2o4/2oh 1,2,4g4/3oh 1,1,6o0/1io 1,1,2q8/0io 1,1,2o4/0ip 1,1,2o0/2qo 1,2,4g0/3qo 1,1,6u8/1hg
1,1,6qc/1gh 1,1,6s4/1hh 1,1,6q8/3og 1,1,6s0/3pg 1,1,2u8/2pg 1,2,4m8/3pg 1,1,6o4/3oh 1,1,2qc/2oh 1,2,4ic/3oh
1,1,2s4/2ph 1,2,4k4/3ph 1,1,6q8/1io 1,1,6o4/1ip 1,1,2q8/2qo 1,2,4i8/3qo 1,1,2o4/2qp 1,2,4g4/3qp 1,1,6u8/3pg
1,1,6s4/3ph 1,2,2ao/0gg 1,2,2cg/0hg 1,2,40g/3og 1,2,6ao/1gg 1,2,6cg/1hg 1,2,2eo/0hg 1,2,2as/0gh 1,2,2ck/0hh
1,2,68g/3og 1,2,2ao/2og 1,2,42o/3og 1,2,2cg/2pg 1,2,44g/3pg 1,2,40k/3oh 1,2,2ao/0io 1,2,2cg/0jo 1,2,40g/3qo
1,2,6eo/1hg 1,2,6as/1gh 1,2,6ck/1hh 1,2,6ao/3og 1,2,6cg/3pg 1,2,2eo/2pg 1,2,46o/3pg 1,2,68k/3oh 1,2,2as/2oh
1,2,42s/3oh 1,2,2ck/2ph 1,2,44k/3ph 1,2,6ao/1io 1,2,6cg/1jo 1,2,68g/3qo 1,2,2ao/2qo 1,2,42o/3qo 1,2,2cg/2ro
1,2,44g/3ro 1,2,6eo/3pg 1,2,6ck/3ph 1,2,6cg/3ro 1,1,400/hgg 1,1,680/hgg 1,1,428/hgg 1,2,2c0/ghg 1,1,440/hhg
1,1,404/hgh 1,1,400/jog 1,1,400/hio 1,1,6a8/hgg 1,1,6c0/hhg 1,2,2e8/ghg 1,1,468/hhg 1,1,684/hgh 1,3,2ac/ggh
1,1,42c/hgh 1,2,2c4/ghh 1,1,444/hhh 1,1,680/jog 1,1,428/jog 1,2,2c0/ipg 1,1,440/jpg 1,1,404/joh 1,1,680/hio
1,1,428/hio 1,2,2c0/gjo 1,1,440/hjo 1,1,404/hip 1,1,6e8/hhg 1,1,6ac/hgh 1,1,6c4/hhh 1,2,2ec/ghh 1,1,46c/hhh
1,1,6a8/jog 1,1,6c0/jpg 1,2,2e8/ipg 1,1,468/jpg 1,1,684/joh 1,3,2ac/ioh 1,1,42c/joh 1,2,2c4/iph 1,1,444/jph
1,1,6a8/hio 1,2,2e8/gjo 1,1,468/hjo 1,1,684/hip 1,3,2ac/gip 1,1,42c/hip 1,2,2c4/gjp 1,1,444/hjp 1,1,6e8/jpg
1,1,6c4/jph 1,2,2ec/gjp 1,1,46c/hjp 1,1,2og/gg0 1,1,4gg/hg0 1,1,6og/hg0 1,1,2qo/gg0 1,1,4io/hg0 1,1,2sg/gh0
1,1,4kg/hh0 1,1,2ok/gg1 1,1,4gk/hg1 1,1,2og/io0 1,1,4gg/jo0 1,1,2og/gi8 1,1,4gg/hi8 1,1,6qo/hg0 1,1,6sg/hh0
1,1,2uo/gh0 1,1,4mo/hh0 1,1,6ok/hg1 1,1,2qs/gg1 1,1,4is/hg1 1,1,2sk/gh1 1,1,4kk/hh1 1,1,6og/jo0 1,1,2qo/io0
1,1,4io/jo0 1,1,2sg/ip0 1,1,4kg/jp0 1,1,2ok/io1 1,1,4gk/jo1 1,1,6og/hi8 1,1,2qo/gi8 1,1,4io/hi8 1,1,2sg/gj8
1,1,4kg/hj8 1,1,2ok/gi9 1,1,4gk/hi9 1,1,2og/iq8 1,1,4gg/jq8 1,1,6qs/hg1 1,1,6sk/hh1 1,1,2us/gh1 1,1,4ms/hh1
1,1,6sg/jp0 1,1,6ok/jo1 1,1,2qs/io1 1,1,4is/jo1 1,1,2sk/ip1 1,1,4kk/jp1 1,1,6qo/hi8 1,1,6sg/hj8 1,1,2uo/gj8
1,1,4mo/hj8 1,1,6ok/hi9 1,1,2qs/gi9 1,1,4is/hi9 1,1,2sk/gj9 1,1,4kk/hj9 1,1,6og/jq8 1,1,2qo/iq8 1,1,4io/jq8
1,1,2sg/ir8 1,1,4kg/jr8 1,1,2ok/iq9 1,1,4gk/jq9 1,1,6sk/jp1 1,1,2us/gj9 1,1,4ms/hj9 1,1,6sg/jr8 1,1,2og/g0g
1,1,4gg/h0g 1,1,6og/h0g 1,1,2qo/g0g 1,1,4io/h0g 1,1,2sg/g1g 1,1,4kg/h1g 1,1,2ok/g0h 1,1,4gk/h0h 1,1,2og/i8g
1,1,4gg/j8g 1,1,2og/g2o 1,1,4gg/h2o 1,1,6qo/h0g 1,1,6sg/h1g 1,1,2uo/g1g 1,1,4mo/h1g 1,1,6ok/h0h 1,1,2qs/g0h
1,1,4is/h0h 1,1,2sk/g1h 1,1,4kk/h1h 1,1,6og/j8g 1,1,2qo/i8g 1,1,4io/j8g 1,1,2sg/i9g 1,1,4kg/j9g 1,1,2ok/i8h
1,1,4gk/j8h 1,1,6og/h2o 1,1,2qo/g2o 1,1,4io/h2o 1,1,2sg/g3o 1,1,4kg/h3o 1,1,2ok/g2p 1,1,4gk/h2p 1,1,2og/iao
1,1,4gg/jao 1,1,6uo/h1g 1,1,6sk/h1h 1,1,2us/g1h 1,1,4ms/h1h 1,1,6qo/j8g 1,1,6sg/j9g 1,1,2uo/i9g 1,1,4mo/j9g
1,1,6ok/j8h 1,1,2qs/i8h 1,1,4is/j8h 1,1,2sk/i9h 1,1,4kk/j9h 1,1,6qo/h2o 1,1,6sg/h3o 1,1,2uo/g3o 1,1,4mo/h3o
1,1,6ok/h2p 1,1,2qs/g2p 1,1,4is/h2p 1,1,2sk/g3p 1,1,4kk/h3p 1,1,6og/jao 1,1,2qo/iao 1,1,4io/jao 1,1,2sg/ibo
1,1,4kg/jbo 1,1,2ok/iap 1,1,4gk/jap 1,1,6uo/j9g 1,1,6sk/j9h 1,1,2us/g3p 1,1,4ms/h3p 1,1,6sg/jbo 1,1,2og/0gg
1,1,6og/1gg 1,1,2qo/0gg 1,1,2sg/0hg 1,1,2ok/0gh 1,1,2og/2og 1,2,4gg/3og 1,1,2og/0io 1,1,6qo/1gg 1,1,6sg/1hg
1,1,2uo/0hg 1,1,6ok/1gh 1,1,2qs/0gh 1,1,2sk/0hh 1,1,6og/3og 1,1,2qo/2og 1,2,4io/3og 1,1,2sg/2pg 1,2,4kg/3pg
1,1,2ok/2oh 1,2,4gk/3oh 1,1,6og/1io 1,1,2qo/0io 1,1,2sg/0jo 1,1,2ok/0ip 1,1,2og/2qo 1,2,4gg/3qo 1,1,6uo/1hg
1,1,6qs/1gh 1,1,6sk/1hh 1,1,6qo/3og 1,1,6sg/3pg 1,1,2uo/2pg 1,2,4mo/3pg 1,1,6ok/3oh 1,1,2qs/2oh 1,2,4is/3oh
1,1,2sk/2ph 1,2,4kk/3ph 1,1,6qo/1io 1,1,6sg/1jo 1,1,6ok/1ip 1,1,6og/3qo 1,1,2qo/2qo 1,2,4io/3qo 1,1,2sg/2ro
1,2,4kg/3ro 1,1,2ok/2qp 1,2,4gk/3qp 1,1,6uo/3pg 1,1,6sk/3ph 1,1,6sg/3ro 1,1,2o0/ggg 1,1,4g0/hgg 1,1,6o0/hgg
1,1,2q8/ggg 1,1,4i8/hgg 1,1,2s0/ghg 1,1,4k0/hhg 1,1,2o4/ggh 1,1,4g4/hgh 1,1,2o0/iog 1,1,4g0/jog 1,1,2o0/gio
1,1,4g0/hio 1,1,6q8/hgg 1,1,6s0/hhg 1,1,2u8/ghg 1,1,4m8/hhg 1,1,6o4/hgh 1,1,2qc/ggh 1,1,4ic/hgh 1,1,2s4/ghh
1,1,4k4/hhh 1,1,6o0/jog 1,1,2q8/iog 1,1,4i8/jog 1,1,2s0/ipg 1,1,4k0/jpg 1,1,2o4/ioh 1,1,4g4/joh 1,1,6o0/hio
1,1,2q8/gio 1,1,4i8/hio 1,1,2s0/gjo 1,1,4k0/hjo 1,1,2o4/gip 1,1,4g4/hip 1,1,2o0/iqo 1,1,4g0/jqo 1,1,6u8/hhg
1,1,6qc/hgh 1,1,6s4/hhh 1,1,2uc/ghh 1,1,4mc/hhh 1,1,6q8/jog 1,1,6s0/jpg 1,1,2u8/ipg 1,1,4m8/jpg 1,1,6o4/joh
1,1,2qc/ioh 1,1,4ic/joh 1,1,2s4/iph 1,1,4k4/jph 1,1,6q8/hio 1,1,2u8/gjo 1,1,4m8/hjo 1,1,6o4/hip 1,1,2qc/gip
1,1,4ic/hip 1,1,2s4/gjp 1,1,4k4/hjp 1,1,2q8/iqo 1,1,4i8/jqo 1,1,2o4/iqp 1,1,4g4/jqp 1,1,6u8/jpg 1,1,6s4/jph
1,1,2uc/gjp 1,1,4mc/hjp 1,1,40g/hgg 1,1,68g/hgg 1,2,2ao/ggg 1,1,42o/hgg 1,2,2cg/ghg 1,1,44g/hhg 1,1,40k/hgh
1,1,40g/jog 1,1,40g/hio 1,1,6ao/hgg 1,1,6cg/hhg 1,2,2eo/ghg 1,1,46o/hhg 1,1,68k/hgh 1,2,2as/ggh 1,1,42s/hgh
1,2,2ck/ghh 1,1,44k/hhh 1,1,68g/jog 1,2,2ao/iog 1,1,42o/jog 1,2,2cg/ipg 1,1,44g/jpg 1,1,40k/joh 1,1,68g/hio
1,2,2ao/gio 1,1,42o/hio 1,2,2cg/gjo 1,1,44g/hjo 1,1,40k/hip 1,1,40g/jqo 1,1,6eo/hhg 1,1,6as/hgh 1,1,6ck/hhh
1,2,2es/ghh 1,1,46s/hhh 1,1,6ao/jog 1,1,6cg/jpg 1,2,2eo/ipg 1,1,46o/jpg 1,1,68k/joh 1,2,2as/ioh 1,1,42s/joh
1,2,2ck/iph 1,1,44k/jph 1,1,6ao/hio 1,1,6cg/hjo 1,2,2eo/gjo 1,1,46o/hjo 1,1,68k/hip 1,2,2as/gip 1,1,42s/hip
1,2,2ck/gjp 1,1,44k/hjp 1,1,68g/jqo 1,2,2ao/iqo 1,1,42o/jqo 1,2,2cg/iro 1,1,44g/jro 1,1,6eo/jpg 1,1,6ck/jph
1,2,2es/gjp 1,1,46s/hjp 1,1,6cg/jro 1,1,2og/ggg 1,1,4gg/hgg 1,1,6og/hgg 1,1,2qo/ggg 1,1,4io/hgg 1,1,2sg/ghg
1,1,4kg/hhg 1,1,2ok/ggh 1,1,4gk/hgh 1,1,2og/iog 1,1,4gg/jog 1,1,2og/gio 1,1,4gg/hio 1,1,6qo/hgg 1,1,6sg/hhg
1,1,2uo/ghg 1,1,4mo/hhg 1,1,6ok/hgh 1,1,2qs/ggh 1,1,4is/hgh 1,1,2sk/ghh 1,1,4kk/hhh 1,1,6og/jog 1,1,2qo/iog
1,1,4io/jog 1,1,2sg/ipg 1,1,4kg/jpg 1,1,2ok/ioh 1,1,4gk/joh 1,1,6og/hio 1,1,2qo/gio 1,1,4io/hio 1,1,2sg/gjo
1,1,4kg/hjo 1,1,2ok/gip 1,1,4gk/hip 1,1,2og/iqo 1,1,4gg/jqo 1,1,6uo/hhg 1,1,6qs/hgh 1,1,6sk/hhh 1,1,2us/ghh
1,1,4ms/hhh 1,1,6qo/jog 1,1,6sg/jpg 1,1,2uo/ipg 1,1,4mo/jpg 1,1,6ok/joh 1,1,2qs/ioh 1,1,4is/joh 1,1,2sk/iph
1,1,4kk/jph 1,1,6qo/hio 1,1,6sg/hjo 1,1,2uo/gjo 1,1,4mo/hjo 1,1,6ok/hip 1,1,2qs/gip 1,1,4is/hip 1,1,2sk/gjp
1,1,4kk/hjp 1,1,6og/jqo 1,1,2qo/iqo 1,1,4io/jqo 1,1,2sg/iro 1,1,4kg/jro 1,1,2ok/iqp 1,1,4gk/jqp 1,1,6uo/jpg
1,1,6sk/jph 1,1,2us/gjp 1,1,4ms/hjp 1,1,6sg/jro 1,1,2o/g0/00 1,1,4g/h0/00 1,1,2s/g1/00 1,1,4k/h1/00
1,1,2o/i8/00 1,1,4g/j8/00 1,1,2o/k0/10 1,1,4g/l0/10 1,1,2o/g4/01 1,1,4g/h4/01 1,1,2o/g0/28 1,1,4g/h0/28
1,1,2s/k1/10 1,1,4k/l1/10 1,1,2o/m8/10 1,1,4g/n8/10 1,1,2s/g5/01 1,1,4k/h5/01 1,1,2o/ic/01 1,1,4g/jc/01
1,1,2o/k4/11 1,1,4g/l4/11 1,1,2s/g1/28 1,1,4k/h1/28 1,1,2o/i8/28 1,1,4g/j8/28 1,1,2o/k0/38 1,1,4g/l0/38
1,1,2o/g4/29 1,1,4g/h4/29 1,1,2s/k5/11 1,1,4k/l5/11 1,1,2o/mc/11 1,1,4g/nc/11 1,1,2s/k1/38 1,1,4k/l1/38
1,1,2o/m8/38 1,1,4g/n8/38 1,1,2s/g5/29 1,1,4k/h5/29 1,1,2o/ic/29 1,1,4g/jc/29 1,1,2o/k4/39 1,1,4g/l4/39
1,1,2o/mc/39 1,1,4g/nc/39 1,1,2o/0g/00 1,1,6o/1g/00 1,1,2o/2o/00 1,2,4g/3o/00 1,1,2o/4g/10 1,1,2o/0k/01
1,1,2o/0g/28 1,1,6o/5g/10 1,1,2o/6o/10 1,2,4g/7o/10 1,1,6o/1k/01 1,1,2o/2s/01 1,2,4g/3s/01 1,1,2o/4k/11
1,1,6o/1g/28 1,1,2o/2o/28 1,2,4g/3o/28 1,1,2o/4g/38 1,1,2o/0k/29 1,1,6o/5k/11 1,1,2o/6s/11 1,2,4g/7s/11
1,1,6o/5g/38 1,1,2o/6o/38 1,2,4g/7o/38 1,1,6o/1k/29 1,1,2o/2s/29 1,2,4g/3s/29 1,1,2o/4k/39 1,4,4g/5k/39
1,1,2o/6s/39 1,2,4g/7s/39 1,1,40/hg/00 1,1,68/hg/00 1,2,2c/gh/00 1,1,44/hh/00 1,1,40/lg/10 1,1,40/hk/01
1,1,40/hg/28 1,1,68/lg/10 1,2,2c/kh/10 1,1,44/lh/10 1,1,68/hk/01 1,2,2c/gl/01 1,1,44/hl/01 1,1,40/lk/11
1,1,68/hg/28 1,2,2c/gh/28 1,1,44/hh/28 1,1,40/lg/38 1,1,40/hk/29 1,1,68/lk/11 1,2,2c/kl/11 1,1,44/ll/11
1,1,68/lg/38 1,2,2c/kh/38 1,1,44/lh/38 1,1,68/hk/29 1,2,2c/gl/29 1,1,44/hl/29 1,1,2o/00/g0 1,1,6o/10/g0
1,1,2s/01/g0 1,1,2o/28/g0 1,1,2o/40/h0 1,2,4g/50/h0 1,1,2o/04/g1 1,1,2o/00/i8 1,1,6s/11/g0 1,1,6o/38/g0
1,1,2s/29/g0 1,3,4k/39/g0 1,1,2s/41/h0 1,2,4k/51/h0 1,1,2o/68/h0 1,2,4g/78/h0 1,1,6o/14/g1 1,1,2s/05/g1
1,1,2o/2c/g1 1,1,2o/44/h1 1,2,4g/54/h1 1,1,6o/10/i8 1,1,2s/01/i8 1,1,2o/28/i8 1,1,2o/40/j8 1,2,4g/50/j8
1,1,2o/04/i9 1,1,6s/39/g0 1,1,6s/15/g1 1,1,6o/3c/g1 1,1,2s/2d/g1 1,3,4k/3d/g1 1,1,2s/45/h1 1,2,4k/55/h1
1,1,2o/6c/h1 1,2,4g/7c/h1 1,1,6s/11/i8 1,1,6o/38/i8 1,1,2s/29/i8 1,3,4k/39/i8 1,1,2s/41/j8 1,2,4k/51/j8
1,1,2o/68/j8 1,2,4g/78/j8 1,1,6o/14/i9 1,1,2o/2c/i9 1,4,4g/3c/i9 1,1,2o/44/j9 1,2,4g/54/j9 1,1,6s/3d/g1
1,1,6s/39/i8 1,1,2o/6c/j9 1,2,4g/7c/j9 1,1,40/h0/g0 1,1,68/h0/g0 1,1,44/h1/g0 1,1,40/j8/g0 1,1,40/h4/g1
1,1,40/h0/i8 1,1,6c/h1/g0 1,1,68/j8/g0 1,3,2c/i9/g0 1,1,44/j9/g0 1,1,68/h4/g1 1,1,44/h5/g1 1,1,40/jc/g1
1,1,68/h0/i8 1,1,44/h1/i8 1,1,40/j8/i8 1,1,40/h4/i9 1,1,6c/j9/g0 1,1,6c/h5/g1 1,1,68/jc/g1 1,3,2c/id/g1
1,1,44/jd/g1 1,1,6c/h1/i8 1,1,68/j8/i8 1,3,2c/i9/i8 1,1,44/j9/i8 1,1,68/h4/i9 1,4,2c/g5/i9 1,1,44/h5/i9
1,1,6c/jd/g1 1,1,6c/j9/i8 1,2,2c/0h/g0 1,2,40/3o/g0 1,2,40/5g/h0 1,2,6c/1h/g0 1,2,68/3o/g0 1,2,2c/2p/g0
1,2,44/3p/g0 1,2,68/5g/h0 1,2,2c/4h/h0 1,2,44/5h/h0 1,2,2c/0l/g1 1,2,40/3s/g1 1,2,40/5k/h1 1,2,2c/0h/i8
1,2,40/3o/i8 1,2,40/5g/j8 1,2,6c/3p/g0 1,2,6c/1l/g1 1,2,68/3s/g1 1,2,2c/2t/g1 1,2,44/3t/g1 1,2,68/5k/h1
1,2,2c/4l/h1 1,2,44/5l/h1 1,2,6c/1h/i8 1,2,68/3o/i8 1,2,2c/2p/i8 1,2,44/3p/i8 1,2,68/5g/j8 1,2,2c/4h/j8
1,2,44/5h/j8 1,2,6c/3t/g1 1,2,6c/3p/i8 1,1,2o/00/0g 1,1,6o/10/0g 1,1,2s/01/0g 1,1,2o/28/0g 1,1,2o/40/1g
1,1,2o/04/0h 1,1,2o/00/2o 1,1,6s/11/0g 1,1,6o/38/0g 1,1,2s/29/0g 1,3,4k/39/0g 1,1,6o/50/1g 1,1,2s/41/1g
1,1,2o/68/1g 1,1,6o/14/0h 1,1,2o/2c/0h 1,3,4g/3c/0h 1,1,2o/44/1h 1,1,6o/10/2o 1,1,2s/01/2o 1,1,2o/28/2o
1,1,2o/40/3o 1,3,4g/50/3o 1,1,2o/04/2p 1,1,6s/39/0g 1,1,6s/51/1g 1,1,6o/78/1g 1,1,2s/69/1g 1,3,4k/79/1g
1,1,6o/54/1h 1,1,2o/6c/1h 1,3,4g/7c/1h 1,1,6s/11/2o 1,1,6o/38/2o 1,1,2s/29/2o 1,3,4k/39/2o 1,1,2s/41/3o
1,3,4k/51/3o 1,1,2o/68/3o 1,3,4g/78/3o 1,1,6o/14/2p 1,1,2o/2c/2p 1,3,4g/3c/2p 1,1,2o/44/3p 1,3,4g/54/3p
1,1,6s/79/1g 1,1,6s/39/2o 1,1,2o/6c/3p 1,3,4g/7c/3p 1,1,40/h0/0g 1,1,68/h0/0g 1,1,44/h1/0g 1,1,40/j8/0g
1,1,40/l0/1g 1,1,40/h4/0h 1,1,40/h0/2o 1,1,6c/h1/0g 1,1,68/j8/0g 1,3,2c/i9/0g 1,1,44/j9/0g 1,1,68/l0/1g
1,1,44/l1/1g 1,1,40/n8/1g 1,1,68/h4/0h 1,3,2c/g5/0h 1,1,44/h5/0h 1,1,40/l4/1h 1,1,68/h0/2o 1,1,44/h1/2o
1,1,40/j8/2o 1,1,40/h4/2p 1,1,6c/j9/0g 1,1,6c/l1/1g 1,1,68/n8/1g 1,3,2c/m9/1g 1,1,44/n9/1g 1,1,68/l4/1h
1,3,2c/k5/1h 1,1,44/l5/1h 1,1,6c/h1/2o 1,1,68/j8/2o 1,3,2c/i9/2o 1,1,44/j9/2o 1,1,68/h4/2p 1,3,2c/g5/2p
1,1,44/h5/2p 1,1,6c/n9/1g 1,1,6c/j9/2o 1,2,2c/0h/0g 1,2,40/3o/0g 1,2,6c/1h/0g 1,2,68/3o/0g 1,2,2c/2p/0g
1,2,44/3p/0g 1,2,2c/4h/1g 1,2,40/7o/1g 1,2,2c/0h/2o 1,2,40/3o/2o 1,3,40/5g/3o 1,2,6c/3p/0g 1,2,6c/5h/1g
1,2,68/7o/1g 1,2,2c/6p/1g 1,2,44/7p/1g 1,2,6c/1h/2o 1,2,68/3o/2o 1,2,2c/2p/2o 1,2,44/3p/2o 1,3,68/5g/3o
1,2,2c/4h/3o 1,3,44/5h/3o 1,2,6c/7p/1g 1,2,6c/3p/2o 1,2,40/50/hg 1,2,68/50/hg 1,2,44/51/hg 1,2,40/78/hg
1,3,2c/05/gh 1,3,40/3c/gh 1,2,40/54/hh 1,2,6c/51/hg 1,2,68/78/hg 1,4,2c/69/hg 1,2,44/79/hg 1,3,6c/15/gh
1,3,68/3c/gh 1,3,2c/2d/gh 1,3,44/3d/gh 1,2,68/54/hh 1,3,2c/45/hh 1,2,44/55/hh 1,2,6c/79/hg 1,3,6c/3d/gh
1,1,2o/gg/00 1,1,4g/hg/00 1,1,6o/hg/00 1,1,2s/gh/00 1,1,4k/hh/00 1,1,2o/io/00 1,1,4g/jo/00 1,1,2o/kg/10
1,1,4g/lg/10 1,1,2o/gk/01 1,1,4g/hk/01 1,1,2o/gg/28 1,1,4g/hg/28 1,1,6o/lg/10 1,1,2s/kh/10 1,1,4k/lh/10
1,1,2o/mo/10 1,1,4g/no/10 1,1,6o/hk/01 1,1,2s/gl/01 1,1,4k/hl/01 1,1,2o/is/01 1,1,4g/js/01 1,1,2o/kk/11
1,1,4g/lk/11 1,1,6o/hg/28 1,1,2s/gh/28 1,1,4k/hh/28 1,1,2o/io/28 1,1,4g/jo/28 1,1,2o/kg/38 1,1,4g/lg/38
1,1,2o/gk/29 1,1,4g/hk/29 1,1,6o/lk/11 1,1,2s/kl/11 1,1,4k/ll/11 1,1,2o/ms/11 1,1,4g/ns/11 1,1,6o/lg/38
1,1,2s/kh/38 1,1,4k/lh/38 1,1,2o/mo/38 1,1,4g/no/38 1,1,6o/hk/29 1,1,2s/gl/29 1,1,4k/hl/29 1,1,2o/is/29
1,1,4g/js/29 1,1,2o/kk/39 1,1,4g/lk/39 1,1,2o/ms/39 1,1,4g/ns/39 1,1,2o/g0/g0 1,1,4g/h0/g0 1,1,6o/h0/g0
1,1,2s/g1/g0 1,1,4k/h1/g0 1,1,2o/i8/g0 1,1,4g/j8/g0 1,1,2o/k0/h0 1,1,4g/l0/h0 1,1,2o/g4/g1 1,1,4g/h4/g1
1,1,2o/g0/i8 1,1,4g/h0/i8 1,1,6s/h1/g0 1,1,6o/j8/g0 1,1,2s/i9/g0 1,1,4k/j9/g0 1,1,2s/k1/h0 1,1,4k/l1/h0
1,1,2o/m8/h0 1,1,4g/n8/h0 1,1,6o/h4/g1 1,1,2s/g5/g1 1,1,4k/h5/g1 1,1,2o/ic/g1 1,1,4g/jc/g1 1,1,2o/k4/h1
1,1,4g/l4/h1 1,1,6o/h0/i8 1,1,2s/g1/i8 1,1,4k/h1/i8 1,1,2o/i8/i8 1,1,4g/j8/i8 1,1,2o/k0/j8 1,1,4g/l0/j8
1,1,2o/g4/i9 1,1,4g/h4/i9 1,1,6s/j9/g0 1,1,6s/h5/g1 1,1,6o/jc/g1 1,1,2s/id/g1 1,1,4k/jd/g1 1,1,2s/k5/h1
1,1,4k/l5/h1 1,1,2o/mc/h1 1,1,4g/nc/h1 1,1,6s/h1/i8 1,1,6o/j8/i8 1,1,2s/i9/i8 1,1,4k/j9/i8 1,1,2s/k1/j8
1,1,4k/l1/j8 1,1,2o/m8/j8 1,1,4g/n8/j8 1,1,6o/h4/i9 1,1,2s/g5/i9 1,1,4k/h5/i9 1,1,2o/ic/i9 1,1,4g/jc/i9
1,1,2o/k4/j9 1,1,4g/l4/j9 1,1,6s/jd/g1 1,1,6s/j9/i8 1,1,2o/mc/j9 1,1,4g/nc/j9 1,1,2o/0g/g0 1,1,6o/1g/g0
1,1,2s/0h/g0 1,1,2o/2o/g0 1,2,4g/3o/g0 1,1,2o/4g/h0 1,2,4g/5g/h0 1,1,2o/0k/g1 1,1,2o/0g/i8 1,1,6s/1h/g0
1,1,6o/3o/g0 1,1,2s/2p/g0 1,2,4k/3p/g0 1,1,6o/5g/h0 1,1,2s/4h/h0 1,2,4k/5h/h0 1,1,2o/6o/h0 1,2,4g/7o/h0
1,1,6o/1k/g1 1,1,2s/0l/g1 1,1,2o/2s/g1 1,2,4g/3s/g1 1,1,2o/4k/h1 1,2,4g/5k/h1 1,1,6o/1g/i8 1,1,2s/0h/i8
1,1,2o/2o/i8 1,2,4g/3o/i8 1,1,2o/4g/j8 1,2,4g/5g/j8 1,1,2o/0k/i9 1,1,6s/3p/g0 1,1,6s/1l/g1 1,1,6o/3s/g1
1,1,2s/2t/g1 1,2,4k/3t/g1 1,1,6o/5k/h1 1,1,2s/4l/h1 1,2,4k/5l/h1 1,1,2o/6s/h1 1,2,4g/7s/h1 1,1,6s/1h/i8
1,1,6o/3o/i8 1,1,2s/2p/i8 1,2,4k/3p/i8 1,1,6o/5g/j8 1,1,2s/4h/j8 1,2,4k/5h/j8 1,1,2o/6o/j8 1,2,4g/7o/j8
1,1,6o/1k/i9 1,1,2o/2s/i9 1,2,4g/3s/i9 1,1,2o/4k/j9 1,2,4g/5k/j9 1,1,6s/3t/g1 1,1,6s/3p/i8 1,1,2o/6s/j9
1,2,4g/7s/j9 1,1,40/hg/g0 1,1,68/hg/g0 1,2,2c/gh/g0 1,1,44/hh/g0 1,1,40/jo/g0 1,1,40/lg/h0 1,1,40/hk/g1
1,1,40/hg/i8 1,1,6c/hh/g0 1,1,68/jo/g0 1,2,2c/ip/g0 1,1,44/jp/g0 1,1,68/lg/h0 1,2,2c/kh/h0 1,1,44/lh/h0
1,1,68/hk/g1 1,2,2c/gl/g1 1,1,44/hl/g1 1,1,40/js/g1 1,1,40/lk/h1 1,1,68/hg/i8 1,2,2c/gh/i8 1,1,44/hh/i8
1,1,40/jo/i8 1,1,40/lg/j8 1,1,40/hk/i9 1,1,6c/jp/g0 1,1,6c/hl/g1 1,1,68/js/g1 1,2,2c/it/g1 1,1,44/jt/g1
1,1,68/lk/h1 1,2,2c/kl/h1 1,1,44/ll/h1 1,1,6c/hh/i8 1,1,68/jo/i8 1,2,2c/ip/i8 1,1,44/jp/i8 1,1,68/lg/j8
1,2,2c/kh/j8 1,1,44/lh/j8 1,1,68/hk/i9 1,2,2c/gl/i9 1,1,44/hl/i9 1,1,6c/jt/g1 1,1,6c/jp/i8 1,1,2o/g0/0g
1,1,4g/h0/0g 1,1,6o/h0/0g 1,1,2s/g1/0g 1,1,4k/h1/0g 1,1,2o/i8/0g 1,1,4g/j8/0g 1,1,2o/k0/1g 1,1,4g/l0/1g
1,1,2o/g4/0h 1,1,4g/h4/0h 1,1,2o/g0/2o 1,1,4g/h0/2o 1,1,6s/h1/0g 1,1,6o/j8/0g 1,1,2s/i9/0g 1,1,4k/j9/0g
1,1,6o/l0/1g 1,1,2s/k1/1g 1,1,4k/l1/1g 1,1,2o/m8/1g 1,1,4g/n8/1g 1,1,6o/h4/0h 1,1,2s/g5/0h 1,1,4k/h5/0h
1,1,2o/ic/0h 1,1,4g/jc/0h 1,1,2o/k4/1h 1,1,4g/l4/1h 1,1,6o/h0/2o 1,1,2s/g1/2o 1,1,4k/h1/2o 1,1,2o/i8/2o
1,1,4g/j8/2o 1,1,2o/k0/3o 1,1,4g/l0/3o 1,1,2o/g4/2p 1,1,4g/h4/2p 1,1,6s/j9/0g 1,1,6s/l1/1g 1,1,6o/n8/1g
1,1,2s/m9/1g 1,1,4k/n9/1g 1,1,6o/l4/1h 1,1,2s/k5/1h 1,1,4k/l5/1h 1,1,2o/mc/1h 1,1,4g/nc/1h 1,1,6s/h1/2o
1,1,6o/j8/2o 1,1,2s/i9/2o 1,1,4k/j9/2o 1,1,2s/k1/3o 1,1,4k/l1/3o 1,1,2o/m8/3o 1,1,4g/n8/3o 1,1,6o/h4/2p
1,1,2s/g5/2p 1,1,4k/h5/2p 1,1,2o/ic/2p 1,1,4g/jc/2p 1,1,2o/k4/3p 1,1,4g/l4/3p 1,1,6s/n9/1g 1,1,6s/j9/2o
1,1,2o/mc/3p 1,1,4g/nc/3p 1,1,2o/0g/0g 1,1,6o/1g/0g 1,1,2s/0h/0g 1,1,2o/2o/0g 1,2,4g/3o/0g 1,1,2o/4g/1g
1,1,2o/0k/0h 1,1,2o/0g/2o 1,1,6s/1h/0g 1,1,6o/3o/0g 1,1,2s/2p/0g 1,2,4k/3p/0g 1,1,6o/5g/1g 1,1,2s/4h/1g
1,1,2o/6o/1g 1,2,4g/7o/1g 1,1,6o/1k/0h 1,1,2o/2s/0h 1,2,4g/3s/0h 1,1,2o/4k/1h 1,1,6o/1g/2o 1,1,2s/0h/2o
1,1,2o/2o/2o 1,2,4g/3o/2o 1,1,2o/4g/3o 1,3,4g/5g/3o 1,1,2o/0k/2p 1,1,6s/3p/0g 1,1,6s/5h/1g 1,1,6o/7o/1g
1,1,2s/6p/1g 1,2,4k/7p/1g 1,1,6o/5k/1h 1,1,2o/6s/1h 1,2,4g/7s/1h 1,1,6s/1h/2o 1,1,6o/3o/2o 1,1,2s/2p/2o
1,2,4k/3p/2o 1,1,6o/5g/3o 1,1,2s/4h/3o 1,3,4k/5h/3o 1,1,2o/6o/3o 1,2,4g/7o/3o 1,1,6o/1k/2p 1,1,2o/2s/2p
1,2,4g/3s/2p 1,1,2o/4k/3p 1,3,4g/5k/3p 1,1,6s/7p/1g 1,1,6s/3p/2o 1,1,2o/6s/3p 1,2,4g/7s/3p 1,1,40/hg/0g
1,1,68/hg/0g 1,2,2c/gh/0g 1,1,44/hh/0g 1,1,40/jo/0g 1,1,40/lg/1g 1,1,40/hk/0h 1,1,40/hg/2o 1,1,6c/hh/0g
1,1,68/jo/0g 1,2,2c/ip/0g 1,1,44/jp/0g 1,1,68/lg/1g 1,2,2c/kh/1g 1,1,44/lh/1g 1,1,40/no/1g 1,1,68/hk/0h
1,2,2c/gl/0h 1,1,44/hl/0h 1,1,40/lk/1h 1,1,68/hg/2o 1,2,2c/gh/2o 1,1,44/hh/2o 1,1,40/jo/2o 1,1,40/lg/3o
1,1,40/hk/2p 1,1,6c/jp/0g 1,1,6c/lh/1g 1,1,68/no/1g 1,2,2c/mp/1g 1,1,44/np/1g 1,1,68/lk/1h 1,2,2c/kl/1h
1,1,44/ll/1h 1,1,6c/hh/2o 1,1,68/jo/2o 1,2,2c/ip/2o 1,1,44/jp/2o 1,1,68/lg/3o 1,2,2c/kh/3o 1,1,44/lh/3o
1,1,68/hk/2p 1,2,2c/gl/2p 1,1,44/hl/2p 1,1,6c/np/1g 1,1,6c/jp/2o 1,1,2o/00/gg 1,1,6o/10/gg 1,1,2s/01/gg
1,1,2o/28/gg 1,1,2o/40/hg 1,2,4g/50/hg 1,1,2o/04/gh 1,1,2o/00/io 1,1,6s/11/gg 1,1,6o/38/gg 1,1,2s/29/gg
1,3,4k/39/gg 1,1,6o/50/hg 1,1,2s/41/hg 1,2,4k/51/hg 1,1,2o/68/hg 1,2,4g/78/hg 1,1,6o/14/gh 1,1,2s/05/gh
1,1,2o/2c/gh 1,3,4g/3c/gh 1,1,2o/44/hh 1,2,4g/54/hh 1,1,6o/10/io 1,1,2s/01/io 1,1,2o/28/io 1,1,2o/40/jo
1,2,4g/50/jo 1,1,2o/04/ip 1,1,6s/39/gg 1,1,6s/51/hg 1,1,6o/78/hg 1,1,2s/69/hg 1,2,4k/79/hg 1,1,6s/15/gh
1,1,6o/3c/gh 1,1,2s/2d/gh 1,3,4k/3d/gh 1,1,6o/54/hh 1,1,2s/45/hh 1,2,4k/55/hh 1,1,2o/6c/hh 1,2,4g/7c/hh
1,1,6s/11/io 1,1,6o/38/io 1,1,2s/29/io 1,3,4k/39/io 1,1,2s/41/jo 1,2,4k/51/jo 1,1,2o/68/jo 1,2,4g/78/jo
1,1,6o/14/ip 1,1,2o/2c/ip 1,3,4g/3c/ip 1,1,2o/44/jp 1,2,4g/54/jp 1,1,6s/79/hg 1,1,6s/3d/gh 1,1,6s/39/io
1,1,2o/6c/jp 1,2,4g/7c/jp 1,1,40/h0/gg 1,1,68/h0/gg 1,1,44/h1/gg 1,1,40/j8/gg 1,1,40/l0/hg 1,1,40/h4/gh
1,1,40/h0/io 1,1,6c/h1/gg 1,1,68/j8/gg 1,3,2c/i9/gg 1,1,44/j9/gg 1,1,68/l0/hg 1,1,44/l1/hg 1,1,40/n8/hg
1,1,68/h4/gh 1,3,2c/g5/gh 1,1,44/h5/gh 1,1,40/jc/gh 1,1,40/l4/hh 1,1,68/h0/io 1,1,44/h1/io 1,1,40/j8/io
1,1,40/h4/ip 1,1,6c/j9/gg 1,1,6c/l1/hg 1,1,68/n8/hg 1,3,2c/m9/hg 1,1,44/n9/hg 1,1,6c/h5/gh 1,1,68/jc/gh
1,3,2c/id/gh 1,1,44/jd/gh 1,1,68/l4/hh 1,3,2c/k5/hh 1,1,44/l5/hh 1,1,6c/h1/io 1,1,68/j8/io 1,3,2c/i9/io
1,1,44/j9/io 1,1,68/h4/ip 1,3,2c/g5/ip 1,1,44/h5/ip 1,1,6c/n9/hg 1,1,6c/jd/gh 1,1,6c/j9/io 1,2,2c/0h/gg
1,2,40/3o/gg 1,2,40/5g/hg 1,2,6c/1h/gg 1,2,68/3o/gg 1,2,2c/2p/gg 1,2,44/3p/gg 1,2,68/5g/hg 1,2,2c/4h/hg
1,2,44/5h/hg 1,2,40/7o/hg 1,2,2c/0l/gh 1,2,40/3s/gh 1,2,40/5k/hh 1,2,2c/0h/io 1,2,40/3o/io 1,2,40/5g/jo
1,2,6c/3p/gg 1,2,6c/5h/hg 1,2,68/7o/hg 1,2,2c/6p/hg 1,2,44/7p/hg 1,2,6c/1l/gh 1,2,68/3s/gh 1,2,2c/2t/gh
1,2,44/3t/gh 1,2,68/5k/hh 1,2,2c/4l/hh 1,2,44/5l/hh 1,2,6c/1h/io 1,2,68/3o/io 1,2,2c/2p/io 1,2,44/3p/io
1,2,68/5g/jo 1,2,2c/4h/jo 1,2,44/5h/jo 1,2,6c/7p/hg 1,2,6c/3t/gh 1,2,6c/3p/io 1,1,2o/gg/g0 1,1,4g/hg/g0
1,1,6o/hg/g0 1,1,2s/gh/g0 1,1,4k/hh/g0 1,1,2o/io/g0 1,1,4g/jo/g0 1,1,2o/kg/h0 1,1,4g/lg/h0 1,1,2o/gk/g1
1,1,4g/hk/g1 1,1,2o/gg/i8 1,1,4g/hg/i8 1,1,6s/hh/g0 1,1,6o/jo/g0 1,1,2s/ip/g0 1,1,4k/jp/g0 1,1,6o/lg/h0
1,1,2s/kh/h0 1,1,4k/lh/h0 1,1,2o/mo/h0 1,1,4g/no/h0 1,1,6o/hk/g1 1,1,2s/gl/g1 1,1,4k/hl/g1 1,1,2o/is/g1
1,1,4g/js/g1 1,1,2o/kk/h1 1,1,4g/lk/h1 1,1,6o/hg/i8 1,1,2s/gh/i8 1,1,4k/hh/i8 1,1,2o/io/i8 1,1,4g/jo/i8
1,1,2o/kg/j8 1,1,4g/lg/j8 1,1,2o/gk/i9 1,1,4g/hk/i9 1,1,6s/jp/g0 1,1,6s/hl/g1 1,1,6o/js/g1 1,1,2s/it/g1
1,1,4k/jt/g1 1,1,6o/lk/h1 1,1,2s/kl/h1 1,1,4k/ll/h1 1,1,2o/ms/h1 1,1,4g/ns/h1 1,1,6s/hh/i8 1,1,6o/jo/i8
1,1,2s/ip/i8 1,1,4k/jp/i8 1,1,6o/lg/j8 1,1,2s/kh/j8 1,1,4k/lh/j8 1,1,2o/mo/j8 1,1,4g/no/j8 1,1,6o/hk/i9
1,1,2s/gl/i9 1,1,4k/hl/i9 1,1,2o/is/i9 1,1,4g/js/i9 1,1,2o/kk/j9 1,1,4g/lk/j9 1,1,6s/jt/g1 1,1,6s/jp/i8
1,1,2o/ms/j9 1,1,4g/ns/j9 1,1,2o/gg/0g 1,1,4g/hg/0g 1,1,6o/hg/0g 1,1,2s/gh/0g 1,1,4k/hh/0g 1,1,2o/io/0g
1,1,4g/jo/0g 1,1,2o/kg/1g 1,1,4g/lg/1g 1,1,2o/gk/0h 1,1,4g/hk/0h 1,1,2o/gg/2o 1,1,4g/hg/2o 1,1,6s/hh/0g
1,1,6o/jo/0g 1,1,2s/ip/0g 1,1,4k/jp/0g 1,1,6o/lg/1g 1,1,2s/kh/1g 1,1,4k/lh/1g 1,1,2o/mo/1g 1,1,4g/no/1g
1,1,6o/hk/0h 1,1,2s/gl/0h 1,1,4k/hl/0h 1,1,2o/is/0h 1,1,4g/js/0h 1,1,2o/kk/1h 1,1,4g/lk/1h 1,1,6o/hg/2o
1,1,2s/gh/2o 1,1,4k/hh/2o 1,1,2o/io/2o 1,1,4g/jo/2o 1,1,2o/kg/3o 1,1,4g/lg/3o 1,1,2o/gk/2p 1,1,4g/hk/2p
1,1,6s/jp/0g 1,1,6s/lh/1g 1,1,6o/no/1g 1,1,2s/mp/1g 1,1,4k/np/1g 1,1,6o/lk/1h 1,1,2s/kl/1h 1,1,4k/ll/1h
1,1,2o/ms/1h 1,1,4g/ns/1h 1,1,6s/hh/2o 1,1,6o/jo/2o 1,1,2s/ip/2o 1,1,4k/jp/2o 1,1,6o/lg/3o 1,1,2s/kh/3o
1,1,4k/lh/3o 1,1,2o/mo/3o 1,1,4g/no/3o 1,1,6o/hk/2p 1,1,2s/gl/2p 1,1,4k/hl/2p 1,1,2o/is/2p 1,1,4g/js/2p
1,1,2o/kk/3p 1,1,4g/lk/3p 1,1,6s/np/1g 1,1,6s/jp/2o 1,1,2o/ms/3p 1,1,4g/ns/3p 1,1,2o/g0/gg 1,1,4g/h0/gg
1,1,6o/h0/gg 1,1,2s/g1/gg 1,1,4k/h1/gg 1,1,2o/i8/gg 1,1,4g/j8/gg 1,1,2o/k0/hg 1,1,4g/l0/hg 1,1,2o/g4/gh
1,1,4g/h4/gh 1,1,2o/g0/io 1,1,4g/h0/io 1,1,6s/h1/gg 1,1,6o/j8/gg 1,1,2s/i9/gg 1,1,4k/j9/gg 1,1,6o/l0/hg
1,1,2s/k1/hg 1,1,4k/l1/hg 1,1,2o/m8/hg 1,1,4g/n8/hg 1,1,6o/h4/gh 1,1,2s/g5/gh 1,1,4k/h5/gh 1,1,2o/ic/gh
1,1,4g/jc/gh 1,1,2o/k4/hh 1,1,4g/l4/hh 1,1,6o/h0/io 1,1,2s/g1/io 1,1,4k/h1/io 1,1,2o/i8/io 1,1,4g/j8/io
1,1,2o/k0/jo 1,1,4g/l0/jo 1,1,2o/g4/ip 1,1,4g/h4/ip 1,1,6s/j9/gg 1,1,6s/l1/hg 1,1,6o/n8/hg 1,1,2s/m9/hg
1,1,4k/n9/hg 1,1,6s/h5/gh 1,1,6o/jc/gh 1,1,2s/id/gh 1,1,4k/jd/gh 1,1,6o/l4/hh 1,1,2s/k5/hh 1,1,4k/l5/hh
1,1,2o/mc/hh 1,1,4g/nc/hh 1,1,6s/h1/io 1,1,6o/j8/io 1,1,2s/i9/io 1,1,4k/j9/io 1,1,2s/k1/jo 1,1,4k/l1/jo
1,1,2o/m8/jo 1,1,4g/n8/jo 1,1,6o/h4/ip 1,1,2s/g5/ip 1,1,4k/h5/ip 1,1,2o/ic/ip 1,1,4g/jc/ip 1,1,2o/k4/jp
1,1,4g/l4/jp 1,1,6s/n9/hg 1,1,6s/jd/gh 1,1,6s/j9/io 1,1,2o/mc/jp 1,1,4g/nc/jp 1,1,2o/0g/gg 1,1,6o/1g/gg
1,1,2s/0h/gg 1,1,2o/2o/gg 1,2,4g/3o/gg 1,1,2o/4g/hg 1,2,4g/5g/hg 1,1,2o/0k/gh 1,1,2o/0g/io 1,1,6s/1h/gg
1,1,6o/3o/gg 1,1,2s/2p/gg 1,2,4k/3p/gg 1,1,6o/5g/hg 1,1,2s/4h/hg 1,2,4k/5h/hg 1,1,2o/6o/hg 1,2,4g/7o/hg
1,1,6o/1k/gh 1,1,2s/0l/gh 1,1,2o/2s/gh 1,2,4g/3s/gh 1,1,2o/4k/hh 1,2,4g/5k/hh 1,1,6o/1g/io 1,1,2s/0h/io
1,1,2o/2o/io 1,2,4g/3o/io 1,1,2o/4g/jo 1,2,4g/5g/jo 1,1,2o/0k/ip 1,1,6s/3p/gg 1,1,6s/5h/hg 1,1,6o/7o/hg
1,1,2s/6p/hg 1,2,4k/7p/hg 1,1,6s/1l/gh 1,1,6o/3s/gh 1,1,2s/2t/gh 1,2,4k/3t/gh 1,1,6o/5k/hh 1,1,2s/4l/hh
1,2,4k/5l/hh 1,1,2o/6s/hh 1,2,4g/7s/hh 1,1,6s/1h/io 1,1,6o/3o/io 1,1,2s/2p/io 1,2,4k/3p/io 1,1,6o/5g/jo
1,1,2s/4h/jo 1,2,4k/5h/jo 1,1,2o/6o/jo 1,2,4g/7o/jo 1,1,6o/1k/ip 1,1,2o/2s/ip 1,2,4g/3s/ip 1,1,2o/4k/jp
1,2,4g/5k/jp 1,1,6s/7p/hg 1,1,6s/3t/gh 1,1,6s/3p/io 1,1,2o/6s/jp 1,2,4g/7s/jp 1,1,40/hg/gg 1,1,68/hg/gg
1,2,2c/gh/gg 1,1,44/hh/gg 1,1,40/jo/gg 1,1,40/lg/hg 1,1,40/hk/gh 1,1,40/hg/io 1,1,6c/hh/gg 1,1,68/jo/gg
1,2,2c/ip/gg 1,1,44/jp/gg 1,1,68/lg/hg 1,2,2c/kh/hg 1,1,44/lh/hg 1,1,40/no/hg 1,1,68/hk/gh 1,2,2c/gl/gh
1,1,44/hl/gh 1,1,40/js/gh 1,1,40/lk/hh 1,1,68/hg/io 1,2,2c/gh/io 1,1,44/hh/io 1,1,40/jo/io 1,1,40/lg/jo
1,1,40/hk/ip 1,1,6c/jp/gg 1,1,6c/lh/hg 1,1,68/no/hg 1,2,2c/mp/hg 1,1,44/np/hg 1,1,6c/hl/gh 1,1,68/js/gh
1,2,2c/it/gh 1,1,44/jt/gh 1,1,68/lk/hh 1,2,2c/kl/hh 1,1,44/ll/hh 1,1,6c/hh/io 1,1,68/jo/io 1,2,2c/ip/io
1,1,44/jp/io 1,1,68/lg/jo 1,2,2c/kh/jo 1,1,44/lh/jo 1,1,68/hk/ip 1,2,2c/gl/ip 1,1,44/hl/ip 1,1,6c/np/hg
1,1,6c/jt/gh 1,1,6c/jp/io 1,1,2o/gg/gg 1,1,4g/hg/gg 1,1,6o/hg/gg 1,1,2s/gh/gg 1,1,4k/hh/gg 1,1,2o/io/gg
1,1,4g/jo/gg 1,1,2o/kg/hg 1,1,4g/lg/hg 1,1,2o/gk/gh 1,1,4g/hk/gh 1,1,2o/gg/io 1,1,4g/hg/io 1,1,6s/hh/gg
1,1,6o/jo/gg 1,1,2s/ip/gg 1,1,4k/jp/gg 1,1,6o/lg/hg 1,1,2s/kh/hg 1,1,4k/lh/hg 1,1,2o/mo/hg 1,1,4g/no/hg
1,1,6o/hk/gh 1,1,2s/gl/gh 1,1,4k/hl/gh 1,1,2o/is/gh 1,1,4g/js/gh 1,1,2o/kk/hh 1,1,4g/lk/hh 1,1,6o/hg/io
1,1,2s/gh/io 1,1,4k/hh/io 1,1,2o/io/io 1,1,4g/jo/io 1,1,2o/kg/jo 1,1,4g/lg/jo 1,1,2o/gk/ip 1,1,4g/hk/ip
1,1,6s/jp/gg 1,1,6s/lh/hg 1,1,6o/no/hg 1,1,2s/mp/hg 1,1,4k/np/hg 1,1,6s/hl/gh 1,1,6o/js/gh 1,1,2s/it/gh
1,1,4k/jt/gh 1,1,6o/lk/hh 1,1,2s/kl/hh 1,1,4k/ll/hh 1,1,2o/ms/hh 1,1,4g/ns/hh 1,1,6s/hh/io 1,1,6o/jo/io
1,1,2s/ip/io 1,1,4k/jp/io 1,1,6o/lg/jo 1,1,2s/kh/jo 1,1,4k/lh/jo 1,1,2o/mo/jo 1,1,4g/no/jo 1,1,6o/hk/ip
1,1,2s/gl/ip 1,1,4k/hl/ip 1,1,2o/is/ip 1,1,4g/js/ip 1,1,2o/kk/jp 1,1,4g/lk/jp 1,1,6s/np/hg 1,1,6s/jt/gh
1,1,6s/jp/io 1,1,2o/ms/jp 1,1,4g/ns/jp 1,1,4/h/g/0/0/0 1,1,4/h/k/1/0/0 1,1,4/h/g/4/1/0 1,1,4/h/g/0/4/1
1,1,4/h/k/5/1/0 1,1,4/h/k/1/4/1 1,1,4/h/g/4/5/1 1,1,4/h/k/5/5/1 1,1,4/h/0/g/0/0 1,1,4/l/1/g/0/0
1,1,4/h/4/h/0/0 1,1,4/h/0/k/1/0 1,1,4/h/0/g/4/1 1,1,4/l/1/k/1/0 1,1,4/h/4/l/1/0 1,1,4/l/1/g/4/1
1,1,4/h/4/h/4/1 1,1,4/h/0/k/5/1 1,1,4/l/1/k/5/1 1,1,4/h/4/l/5/1 1,2,4/5/h/g/0/0 1,2,4/5/h/k/1/0
1,2,4/5/h/g/4/1 1,2,4/5/h/k/5/1 1,1,4/h/0/0/g/0 1,1,4/l/1/0/g/0 1,1,4/h/4/1/g/0 1,1,4/h/0/4/h/0
1,1,4/h/0/0/k/1 1,1,4/l/5/1/g/0 1,1,4/l/1/4/h/0 1,1,4/h/4/5/h/0 1,1,4/l/1/0/k/1 1,1,4/h/4/1/k/1
1,1,4/h/0/4/l/1 1,1,4/l/5/1/k/1 1,1,4/l/1/4/l/1 1,1,4/h/4/5/l/1 1,2,4/5/h/0/g/0 1,2,4/5/l/1/g/0
1,2,4/5/h/4/h/0 1,2,4/5/h/0/k/1 1,2,4/5/l/1/k/1 1,2,4/5/h/4/l/1 1,3,4/5/5/h/g/0 1,3,4/5/5/h/k/1
1,1,4/h/0/0/0/g 1,1,4/l/1/0/0/g 1,1,4/h/4/1/0/g 1,1,4/h/0/4/1/g 1,1,4/h/0/0/4/h 1,1,4/l/5/1/0/g
1,1,4/l/1/4/1/g 1,1,4/h/4/5/1/g 1,1,4/l/1/0/4/h 1,1,4/h/4/1/4/h 1,1,4/h/0/4/5/h 1,1,4/l/5/5/1/g
1,1,4/l/5/1/4/h 1,1,4/l/1/4/5/h 1,1,4/h/4/5/5/h 1,2,4/5/h/0/0/g 1,2,4/5/l/1/0/g 1,2,4/5/h/4/1/g
1,2,4/5/h/0/4/h 1,2,4/5/l/5/1/g 1,2,4/5/l/1/4/h 1,2,4/5/h/4/5/h 1,3,4/5/5/h/0/g 1,3,4/5/5/l/1/g
1,3,4/5/5/h/4/h 1,4,4/5/5/5/h/g 1,1,4/h/g/g/0/0 1,1,4/l/h/g/0/0 1,1,4/h/k/h/0/0 1,1,4/h/g/k/1/0
1,1,4/h/g/g/4/1 1,1,4/l/h/k/1/0 1,1,4/h/k/l/1/0 1,1,4/l/h/g/4/1 1,1,4/h/k/h/4/1 1,1,4/h/g/k/5/1
1,1,4/l/h/k/5/1 1,1,4/h/k/l/5/1 1,1,4/h/g/0/g/0 1,1,4/l/h/0/g/0 1,1,4/h/k/1/g/0 1,1,4/h/g/4/h/0
1,1,4/h/g/0/k/1 1,1,4/l/l/1/g/0 1,1,4/l/h/4/h/0 1,1,4/h/k/5/h/0 1,1,4/l/h/0/k/1 1,1,4/h/k/1/k/1
1,1,4/h/g/4/l/1 1,1,4/l/l/1/k/1 1,1,4/l/h/4/l/1 1,1,4/h/k/5/l/1 1,1,4/h/0/g/g/0 1,1,4/l/1/g/g/0
1,1,4/h/4/h/g/0 1,1,4/h/0/k/h/0 1,1,4/h/0/g/k/1 1,1,4/l/5/h/g/0 1,1,4/l/1/k/h/0 1,1,4/h/4/l/h/0
1,1,4/l/1/g/k/1 1,1,4/h/4/h/k/1 1,1,4/h/0/k/l/1 1,1,4/l/5/h/k/1 1,1,4/l/1/k/l/1 1,1,4/h/4/l/l/1
1,2,4/5/h/g/g/0 1,2,4/5/l/h/g/0 1,2,4/5/h/k/h/0 1,2,4/5/h/g/k/1 1,2,4/5/l/h/k/1 1,2,4/5/h/k/l/1
1,1,4/h/g/0/0/g 1,1,4/l/h/0/0/g 1,1,4/h/k/1/0/g 1,1,4/h/g/4/1/g 1,1,4/h/g/0/4/h 1,1,4/l/l/1/0/g
1,1,4/l/h/4/1/g 1,1,4/h/k/5/1/g 1,1,4/l/h/0/4/h 1,1,4/h/k/1/4/h 1,1,4/h/g/4/5/h 1,1,4/l/l/5/1/g
1,1,4/l/l/1/4/h 1,1,4/l/h/4/5/h 1,1,4/h/k/5/5/h 1,1,4/h/0/g/0/g 1,1,4/l/1/g/0/g 1,1,4/h/4/h/0/g
1,1,4/h/0/k/1/g 1,1,4/h/0/g/4/h 1,1,4/l/5/h/0/g 1,1,4/l/1/k/1/g 1,1,4/h/4/l/1/g 1,1,4/l/1/g/4/h
1,1,4/h/4/h/4/h 1,1,4/h/0/k/5/h 1,1,4/l/5/l/1/g 1,1,4/l/5/h/4/h 1,1,4/l/1/k/5/h 1,1,4/h/4/l/5/h
1,2,4/5/h/g/0/g 1,2,4/5/l/h/0/g 1,2,4/5/h/k/1/g 1,2,4/5/h/g/4/h 1,2,4/5/l/l/1/g 1,2,4/5/l/h/4/h
1,2,4/5/h/k/5/h 1,1,4/h/0/0/g/g 1,1,4/l/1/0/g/g 1,1,4/h/4/1/g/g 1,1,4/h/0/4/h/g 1,1,4/h/0/0/k/h
1,1,4/l/5/1/g/g 1,1,4/l/1/4/h/g 1,1,4/h/4/5/h/g 1,1,4/l/1/0/k/h 1,1,4/h/4/1/k/h 1,1,4/h/0/4/l/h
1,1,4/l/5/5/h/g 1,1,4/l/5/1/k/h 1,1,4/l/1/4/l/h 1,1,4/h/4/5/l/h 1,2,4/5/h/0/g/g 1,2,4/5/l/1/g/g
1,2,4/5/h/4/h/g 1,2,4/5/h/0/k/h 1,2,4/5/l/5/h/g 1,2,4/5/l/1/k/h 1,2,4/5/h/4/l/h 1,3,4/5/5/h/g/g
1,3,4/5/5/l/h/g 1,3,4/5/5/h/k/h 1,1,4/h/g/g/g/0 1,1,4/l/h/g/g/0 1,1,4/h/k/h/g/0 1,1,4/h/g/k/h/0
1,1,4/h/g/g/k/1 1,1,4/l/l/h/g/0 1,1,4/l/h/k/h/0 1,1,4/h/k/l/h/0 1,1,4/l/h/g/k/1 1,1,4/h/k/h/k/1
1,1,4/h/g/k/l/1 1,1,4/l/l/h/k/1 1,1,4/l/h/k/l/1 1,1,4/h/k/l/l/1 1,1,4/h/g/g/0/g 1,1,4/l/h/g/0/g
1,1,4/h/k/h/0/g 1,1,4/h/g/k/1/g 1,1,4/h/g/g/4/h 1,1,4/l/l/h/0/g 1,1,4/l/h/k/1/g 1,1,4/h/k/l/1/g
1,1,4/l/h/g/4/h 1,1,4/h/k/h/4/h 1,1,4/h/g/k/5/h 1,1,4/l/l/l/1/g 1,1,4/l/l/h/4/h 1,1,4/l/h/k/5/h
1,1,4/h/k/l/5/h 1,1,4/h/g/0/g/g 1,1,4/l/h/0/g/g 1,1,4/h/k/1/g/g 1,1,4/h/g/4/h/g 1,1,4/h/g/0/k/h
1,1,4/l/l/1/g/g 1,1,4/l/h/4/h/g 1,1,4/h/k/5/h/g 1,1,4/l/h/0/k/h 1,1,4/h/k/1/k/h 1,1,4/h/g/4/l/h
1,1,4/l/l/5/h/g 1,1,4/l/l/1/k/h 1,1,4/l/h/4/l/h 1,1,4/h/k/5/l/h 1,1,4/h/0/g/g/g 1,1,4/l/1/g/g/g
1,1,4/h/4/h/g/g 1,1,4/h/0/k/h/g 1,1,4/h/0/g/k/h 1,1,4/l/5/h/g/g 1,1,4/l/1/k/h/g 1,1,4/h/4/l/h/g
1,1,4/l/1/g/k/h 1,1,4/h/4/h/k/h 1,1,4/h/0/k/l/h 1,1,4/l/5/l/h/g 1,1,4/l/5/h/k/h 1,1,4/l/1/k/l/h
1,1,4/h/4/l/l/h 1,2,4/5/h/g/g/g 1,2,4/5/l/h/g/g 1,2,4/5/h/k/h/g 1,2,4/5/h/g/k/h 1,2,4/5/l/l/h/g
1,2,4/5/l/h/k/h 1,2,4/5/h/k/l/h 1,1,4/h/g/g/g/g 1,1,4/l/h/g/g/g 1,1,4/h/k/h/g/g 1,1,4/h/g/k/h/g
1,1,4/h/g/g/k/h 1,1,4/l/l/h/g/g 1,1,4/l/h/k/h/g 1,1,4/h/k/l/h/g 1,1,4/l/h/g/k/h 1,1,4/h/k/h/k/h
1,1,4/h/g/k/l/h 1,1,4/l/l/l/h/g 1,1,4/l/l/h/k/h 1,1,4/l/h/k/l/h 1,1,4/h/k/l/l/h 1,4,46o/3dg/2b8
1,5,44g/3dk/2b9 1,,44k/39l/2a9 1,2,6as/3e9/g1g 1,2,2as/6c1/h1g 1,2,68g/7e8/h1g 1,2,68k/569/h3o 1,4,68g/3e8/g3o
1,4,42o/3e8/g3o 1,,68k/3c1/g1g 1,1,2uc/g11/0gg 1,1,2o4/mc5/1jp 1,,0mc/md5/1jp 1,1,2q8/0gg/ggg 1,1,2o4/6qt/jqp
1,,0ic/6qt/jqp 1,3,46ea8/3fre8/2fe9g/2bba8 1,3,46ea8/3fp6c/2fc1l/2bb81 1,8,46aa8/3dg6c/2fe9l/2bba9
1,,06ea8/2frec/2fe9l/2bba9 1,2,6aac4/52ed5/lg539/3a9g0 1,7,6aac4/12ed5/gmd39/2b9g0 1,6,6aac4/12ed5/gg579/2abr8
1,,2aac4/42c55/nud39/3bbq8 1,1,6og6c/5g6bd/5g141/3aab8 1,1,2oiec/6s6bd/7v941/3bab8 1,2,4gg6c/7o6bd/5g141/3aab8
1,3,4gg6c/5g6bd/7u941/3bab8 1,,4iqec/1k6bd/6v941/3bab8 1,2,6e86c/1h295/gg4g1/g038g 1,2,6a86c/5g295/hg4g1/g038g
1,,2a86c/4k2d5/jvevd/i93bp 1,1,6aaaaaaaaaa8/hggggggggggg 1,1,6o/5g/5g/5g/5g/5g/5g/5g/5g/5g/5g/1g
1,2,2eaaaaaaaaa8/ghgggggggggg 1,2,4g/7o/5g/5g/5g/5g/5g/5g/5g/5g/5g/1g 1,3,2aeaaaaaaaa8/gghggggggggg
1,3,4g/5g/7o/5g/5g/5g/5g/5g/5g/5g/5g/1g 1,4,2aaeaaaaaaa8/ggghgggggggg 1,4,4g/5g/5g/7o/5g/5g/5g/5g/5g/5g/5g/1g
1,5,2aaaeaaaaaa8/gggghggggggg 1,5,4g/5g/5g/5g/7o/5g/5g/5g/5g/5g/5g/1g 1,6,2aaaaeaaaaa8/ggggghgggggg
1,6,4g/5g/5g/5g/5g/7o/5g/5g/5g/5g/5g/1g 1,7,2aaaaaeaaaa8/gggggghggggg 1,7,4g/5g/5g/5g/5g/5g/7o/5g/5g/5g/5g/1g
1,8,2aaaaaaeaaa8/ggggggghgggg 1,8,4g/5g/5g/5g/5g/5g/5g/7o/5g/5g/5g/1g 1,9,2aaaaaaaeaa8/gggggggghggg
1,9,4g/5g/5g/5g/5g/5g/5g/5g/7o/5g/5g/1g 1,10,2aaaaaaaaea8/ggggggggghgg
1,10,4g/5g/5g/5g/5g/5g/5g/5g/5g/7o/5g/1g 1,11,2aaaaaaaaae8/gggggggggghg
1,11,4g/5g/5g/5g/5g/5g/5g/5g/5g/5g/7o/1g 1,12,2aaaaaaaaaac/gggggggggggh
1,12,4g/5g/5g/5g/5g/5g/5g/5g/5g/5g/5g/3o 1,4,6ac6e8/3ed57c/ibd7f9/6c53fc/155g55/6bfabd/3ab829
1,4,6846e8/3ed57c/ibd7f9/6c17fc/156t55/6bfbbd/3ab829 1,7,6ac6e8/3ed57c/g3d7f9/6c57fc/157t55/6bfbbd/3ab829
1,,2a86e8/2ec57c/g3d7f9/6c57fc/155l55/6bfbbd/3ab829 1,5,6aaec0/54ifdg/552d54/7bad55/3eeff9/6d7fdg/1113b8
1,6,6aaec4/54g7ft/552d55/7bad55/3eeff9/6d7fdg/1113b8 1,10,6aaec0/54g7dg/552d54/7bad55/3eeffd/6d7fdl/1113b9
1,,6a86c4/54g57t/152d55/6bad55/3eefd5/6d7fdl/1113b9 1,5,6c6s68/3bbf9g/2cg7c0/4783f8/7be87c/5g3ad5/3aaab9
1,6,6c4g6c/3bbebt/2cg7c1/4783f8/7be87c/5g3ad5/3aaab9 1,6,6c4g68/3bbe9g/2eqfc0/4783f8/7be87c/5g3ad5/3aaab9
1,14,6c4g68/3bbe9g/2cg7c0/4783f8/7fe87c/7t3ad5/3baab9 1,,446s6c/13bfbt/2eqfc1/4783f8/7fe87c/7t3ad5/3baab9
1,3,2aeo6c/g292fd/4gg695/3aadg1/2c6be8/g57efc/039391 1,1,6acg6c/na92fd/5gg695/3aadg1/2c6be8/g57efc/039391
1,1,686o6c/h692fd/6pmed5/3abdn9/6c6bf8/nd7efc/139391 1,5,2acg6c/g692fd/6pg695/3aadg1/2c6be8/g57efc/039391
1,,02eo6c/me92fd/7pmed5/3abdn9/6c6bf8/nd7efc/139391
""",
}


if __name__ == "__main__":
    main()
