"""Does the page's jobs, which ../../messages.ts describes, and keeps their time limits."""

from __future__ import annotations

import io
import json
import os
import shutil
import signal
import sys
import time
from collections.abc import Callable
from types import CodeType, FrameType
from typing import cast

from wayout_guest.cells import Maze
from wayout_guest.errors import Message, running_line
from wayout_guest.guest import DEFAULT_RECURSION_LIMIT, Guest, TimeUp, Turn, real_sleep
from wayout_guest.loader import LoadedFile
from wayout_guest.repair.searcher import Searcher

from .lookups import with_hooks
from .main_section import run_main_section
from .recorder import Recorder

FOLDER = "/solution"
TOOL = sys.monitoring.DEBUGGER_ID
# If nothing has stopped a late call after this much longer, the worker is given up.
STUBBORN_SECONDS = 1
ALIVE = '{"printed": ""}'  # Any news tells the page that the worker has not hung.


class Echo(io.RawIOBase):
    """Hands prints to a function as they happen."""

    def __init__(self, show: Callable[[str], None]) -> None:
        self._show = show

    def writable(self) -> bool:
        return True

    def write(self, data: object) -> int:
        chunk = bytes(cast(memoryview, data))
        self._show(chunk.decode("utf-8", "replace"))
        return len(chunk)


class BrowserGuest(Guest):
    def __init__(
        self, limits: dict[str, int], tell: Callable[[str], None], write: Callable[[str], int]
    ) -> None:
        super().__init__("", self._time)
        self._limits = limits
        self._tell = tell
        self._write = write
        self._job = ""
        self._printed = 0
        self._slept = 0.0
        self._recorder: Recorder | None = None
        self._searcher = Searcher(self)
        self._is_spent = False

    def work(self, request: str) -> None:
        job = json.loads(request)
        self._job, given = job["kind"], job["given"]
        self._printed, self._recorder = 0, None
        if "file" in given:
            code = given["file"]["code"]
            records_tiles = given.get("willRecord") and "tiles" in given["assignment"]
            self._save(given["file"]["name"], with_hooks(code) if records_tiles else code)
        if self._job == "load":
            result = self.load(given["seconds"], given["assignment"])
        elif self._job == "call":
            result = self.call(json.dumps(given))
        elif self._job == "search":
            result = self._searcher.step(json.dumps(given))
        elif self._job == "run":
            result = json.dumps(self._run(given["seconds"], given["assignment"]))
        else:
            result = json.dumps(self._record(given))
        self._tell(f'{{"result": {result}, "isSpent": {json.dumps(self._is_spent)}}}')

    def run(self, function: Callable[[object], object], maze: object) -> object:
        if self._job != "record":
            return function(maze)
        file = cast(LoadedFile, self._file)
        positions = [] if "tiles" in file.assignment else cast(Maze, maze)
        self._recorder = Recorder(file.names, positions, self._limits, lambda: self._printed)
        with self._recorder:
            return function(maze)

    def describe(self, error: BaseException) -> Message:
        # A worker never gives memory back.
        self._is_spent |= isinstance(error, MemoryError)
        if self._job == "run" and isinstance(error, SystemExit) and not error.code:
            return {"kind": "finished"}
        if isinstance(error, RecursionError) and self._job != "call":
            blame_the_call(error)
        return super().describe(error)

    def on_tick(self, _signal: object, frame: FrameType | None) -> None:
        turn = self.turn
        if self._recorder:
            self._tell(ALIVE)
        if (
            turn
            and turn.timeout
            and self.clock() - turn.started + turn.paused > turn.seconds + STUBBORN_SECONDS
        ):
            self.turn = None
            replies = [*self.give_up(turn, frame)[:-1], turn.timeout]
            result = replies if self._job == "call" else self._with_recording(replies[-1])
            self._tell(json.dumps({"result": result, "isSpent": True}))
        elif turn and turn.timeout:
            sys.monitoring.set_events(TOOL, sys.monitoring.events.LINE)
        self.check_time(None, frame)

    def on_line(self, code: CodeType, _line: int) -> None:
        """A bare `except` swallows the error that stops a late call, so then every line raises it again."""
        if not (self.turn and self.turn.timeout):
            sys.monitoring.set_events(TOOL, sys.monitoring.events.NO_EVENTS)
        elif code.co_filename == self.path:
            raise TimeUp

    def pause(self, seconds: float) -> None:
        """In a run, time.sleep really waits, and that does not count against the limit."""
        self._tell(ALIVE)
        self._slept += min(seconds, 1)
        real_sleep(min(seconds, 1))
        if seconds > 1:
            self.pause(seconds - 1)

    def exit(self, status: int) -> None:
        """Stands in for os._exit, with the same result for the learner and no need to start Python again."""
        self._end_turn({"kind": "crash", "text": f"exit status {status}"})

    def _time(self) -> float:
        return time.perf_counter() - self._slept - (self._recorder.seconds if self._recorder else 0)

    def _save(self, name: str, code: str) -> None:
        os.chdir("/")
        shutil.rmtree(FOLDER, ignore_errors=True)
        os.mkdir(FOLDER)
        os.chdir(FOLDER)
        self.path = os.path.join(FOLDER, name)
        with open(self.path, "w", encoding="utf-8", errors="replace") as file:
            file.write(code)

    def _echo_prints(self) -> None:
        sys.stdout = sys.stderr = io.TextIOWrapper(
            cast(io.BufferedWriter, Echo(self._show)), "utf-8", "backslashreplace", write_through=True
        )

    def _show(self, text: str) -> None:
        self._printed = self._write(text)
        if self._job == "run" and self._printed > self._limits["printed"]:
            self._end_turn({"kind": "flood"})

    def _end_turn(self, reply: Message) -> None:
        """Stops the learner's code, with this in place of its answer."""
        if self.turn:
            self.turn.timeout = self.turn.timeout or {
                **reply,
                "line": running_line(sys._getframe(), self.path),
            }
            raise TimeUp

    def _run(self, seconds: float, assignment: Message) -> Message:
        def run() -> Message:
            run_main_section(
                self.path, assignment, self._limits, lambda made: self._tell(json.dumps({"made": made}))
            )
            return {"kind": "finished"}

        sys.setrecursionlimit(DEFAULT_RECURSION_LIMIT)
        sys.argv, sys.stdin, time.sleep = [self.path], io.StringIO(), self.pause
        self._echo_prints()
        return self._take_turn(Turn(self.clock(), seconds, []), run)

    def _record(self, job: Message) -> Message:
        self._echo_prints()
        [reply] = json.loads(self.call(json.dumps({"calls": [job["call"]], "seconds": job["seconds"]})))
        return self._with_recording(reply)

    def _with_recording(self, reply: Message) -> Message:
        return (
            {"kind": "recorded", "reply": reply, "recording": self._recorder.result()}
            if self._recorder
            else reply
        )


def blame_the_call(error: BaseException) -> None:
    """Under a tracer, the last call fails on its function's `def` line. The line that made it says more."""
    step = error.__traceback__
    while step and step.tb_next:
        frame = step.tb_next.tb_frame
        if frame.f_code is step.tb_frame.f_code and step.tb_next.tb_lineno == frame.f_code.co_firstlineno:
            step.tb_next = None
        step = step.tb_next


def on_full_stack(_signal: object, _frame: object) -> None:
    raise RecursionError("maximum recursion depth exceeded")


def start(limits: str, tell: Callable[[str], None], write: Callable[[str], int]) -> Callable[[str], None]:
    guest = BrowserGuest(json.loads(limits), tell, write)
    signal.signal(signal.SIGINT, guest.on_tick)
    signal.signal(signal.SIGUSR1, on_full_stack)
    sys.monitoring.use_tool_id(TOOL, "wayout")
    sys.monitoring.register_callback(TOOL, sys.monitoring.events.LINE, guest.on_line)
    os._exit = guest.exit
    return guest.work
