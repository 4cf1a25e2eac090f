"""Records a call step by step, with no change to the learner's code. ../recording.ts describes the result.

sys.settrace reports the lines and the calls. To see which cells the code reads and marks, the cells' class is
given a __getattribute__ and a __setattr__ of ours for as long as the recording lasts.
"""

from __future__ import annotations

import dis
import sys
import time
from collections import Counter
from collections.abc import Callable
from types import FrameType

from . import lookups
from .heap import CODE, Heap, Watched, atom_of

Tracer = Callable[[FrameType, str, object], "Tracer | None"]
YIELD = dis.opmap["YIELD_VALUE"]


class Recorder:
    """Use it in a `with` statement around the call, and then ask for its `result`.

    `maze` is the rows of Positions. It is empty for a grid of tiles, which is recorded like any other value.
    """

    def __init__(
        self,
        names: dict[str, object],
        maze: list[list[object]],
        limits: dict[str, int],
        printed: Callable[[], int],
    ) -> None:
        # The time that recording has added, which does not count against the call's limit.
        self.seconds = 0.0
        self._names = names
        self._limits = limits
        self._printed = printed
        self._heap = Heap(str(names["__name__"]), limits["items"])
        self._steps: list[dict[str, object]] = []
        self._calls: dict[FrameType, Watched] = {}
        self._globals = self._heap.container("object", "globals")
        self._marks = self._heap.container("object", "marks")
        self._marked: dict[str, dict[object, object]] = {}
        # The frame of the last step, and the lists of what that step reads.
        self._frame: FrameType | None = None
        self._reads: list[list[object]] = []
        self._lookups: list[tuple[int, int, int]] = []
        self._visits: Counter[int] = Counter()
        self._error: BaseException | None = None
        self._is_unwinding = False
        self._is_listening = False
        self._is_cut = False
        self._hooks: dict[str, object] = {}
        cells = [cell for row in maze for cell in row]
        self._class = type(cells[0]) if cells else object
        self._places = {id(cell): at for at, cell in enumerate(cells)}
        # These stand for the cells as keys, since a learner's Position may not be hashable.
        self._keys = [object() for _ in cells]
        self._heap.fix({"kind": "maze"}, maze)
        for at, cell in enumerate(cells):
            self._heap.fix({"kind": "position", "at": at}, cell, self._keys[at])

    def __enter__(self) -> None:
        if self._places:
            self._hook_cells()
        lookups.listen(self._note_lookup)
        self._is_listening = True
        sys.settrace(self._on_event)

    def _hook_cells(self) -> None:
        read, write = self._class.__getattribute__, self._class.__setattr__

        def on_read(cell: object, field: str) -> object:
            value = read(cell, field)  # pyright: ignore[reportCallIssue]
            if self._is_listening and id(cell) in self._places and not field.startswith("__"):
                self._note_read(self._places[id(cell)], field, value)
            return value

        def on_write(cell: object, field: str, value: object) -> None:
            write(cell, field, value)  # pyright: ignore[reportCallIssue]
            if id(cell) in self._places:
                self._marked.setdefault(field, {})[self._keys[self._places[id(cell)]]] = value

        for name, hook in (("__getattribute__", on_read), ("__setattr__", on_write)):
            self._hooks[name] = vars(self._class).get(name)
            setattr(self._class, name, hook)

    def __exit__(self, *_: object) -> None:
        sys.settrace(None)
        lookups.listen()
        self._is_listening = False
        while self._hooks:
            name, own = self._hooks.popitem()
            if own:
                setattr(self._class, name, own)
            else:
                delattr(self._class, name)

    def result(self) -> dict[str, object]:
        return {
            "things": self._heap.things,
            "steps": self._steps,
            "globals": self._globals.number,
            "marks": self._marks.number,
            "isCut": self._is_cut,
        }

    def _is_shown(self, frame: FrameType) -> bool:
        """A lambda or a generator expression is part of its line, and __eq__ is part of an operator."""
        code = frame.f_code
        is_method = code.co_name.startswith("__") and code.co_name != "__init__"
        return frame.f_globals is self._names and not code.co_name.startswith("<") and not is_method

    def _nearest_shown(self, frame: FrameType | None) -> FrameType | None:
        while frame and frame not in self._calls:
            frame = frame.f_back
        return frame

    def _on_event(self, frame: FrameType, event: str, argument: object) -> Tracer | None:
        if event == "call":
            if not self._is_shown(frame):
                return self._count_visit if frame.f_globals is self._names else None
            caller = self._nearest_shown(frame.f_back)
            call = self._calls[frame] = self._heap.container("call", frame.f_code.co_name)
            if caller:
                self._heap.things[call.number]["caller"] = [self._calls[caller].number, caller.f_lineno]
            self._add_step("call", frame)
        elif event == "line":
            self._is_unwinding = False
            self._visits[frame.f_lineno] += 1
            # A comprehension reports its line for each item. That is a step only if it reads the maze.
            last = self._steps[-1]
            is_repeat = frame is self._frame and last["event"] == "line" and last["line"] == frame.f_lineno
            if self._reads or not is_repeat:
                self._add_step("line", frame)
        elif event == "exception" and isinstance(argument, tuple):
            error = argument[1]
            # A for loop ends with a StopIteration that the learner never sees.
            self._is_unwinding = True
            if error is not self._error and not isinstance(error, (StopIteration, GeneratorExit)):
                self._error = error
                if isinstance(error, (Exception, SystemExit)):
                    self._add_step("raise", frame, type(error).__name__)
        elif event == "return":
            if not self._is_unwinding:
                self._add_step(
                    "yield" if frame.f_code.co_code[frame.f_lasti] == YIELD else "return", frame, argument
                )
            del self._calls[frame]
        return None if self._is_cut else self._on_event

    def _count_visit(self, frame: FrameType, event: str, _argument: object) -> Tracer:
        self._visits[frame.f_lineno] += event == "line"
        return self._count_visit

    def _add_step(self, event: str, frame: FrameType, *value: object) -> None:
        heap, count = self._heap, len(self._steps)
        if count >= self._limits["steps"] or heap.checks > self._limits["checks"]:
            self._is_cut = True
            self.__exit__()
            return
        self._is_listening = False
        began = time.perf_counter()
        call = self._calls[frame]
        heap.note(count, call, frame.f_locals.items())
        heap.note(count, self._globals, [pair for pair in self._names.items() if pair[0][:1] != "_"])
        heap.note(count, self._marks, self._marked.items())
        self._frame, self._reads, self._lookups = frame, [], []
        step: dict[str, object] = {
            "event": event,
            "line": frame.f_lineno or frame.f_code.co_firstlineno,
            "call": call.number,
            "printed": self._printed(),
            "reads": self._reads,
            "lookups": self._lookups,
            "visit": self._visits[frame.f_lineno],
        }
        if value:
            step["value"] = heap.note_value(value[0])
        self._steps.append(step)
        self.seconds += time.perf_counter() - began
        self._is_listening = True

    def _note_read(self, at: int, field: str, value: object) -> None:
        if not isinstance(value, CODE) and self._is_on_a_step() and len(self._reads) < self._limits["reads"]:
            self._reads.append([at, field, atom_of(value)["text"]])

    def _note_lookup(self, grid: object, first: object, second: object) -> None:
        number = self._heap.known_number(grid)
        if self._places or number is None or type(first) is not int or type(second) is not int:
            return
        if self._is_listening and self._is_on_a_step() and len(self._lookups) < self._limits["reads"]:
            self._lookups.append((number, first, second))

    def _is_on_a_step(self) -> bool:
        """Whether the learner's code is running. A line that goes on after a call gets a new step."""
        frame = self._nearest_shown(sys._getframe())
        if frame and frame is not self._frame:
            self._add_step("line", frame)
        return frame is not None
