"""Watches a solution line by line: to see where edits are worth trying, and where a line first goes wrong."""

import contextlib
import sys
import traceback
from collections import deque
from types import FrameType
from typing import Callable, Dict, Iterable, Iterator, List, Optional, Sequence, Set, Tuple, cast

from ..errors import Message, is_learners
from ..spelling import cell_count
from .program import Sightings
from .syntax import Edit, line_number
from .trials import Trials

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
