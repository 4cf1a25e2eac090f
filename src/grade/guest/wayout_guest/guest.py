"""Loads a solution and calls its functions for the grader. Requests and replies are JSON."""

import io
import json
import sys
import time
from types import FrameType
from typing import Callable, List, Optional, cast

from .cells import Maze, build_maze
from .errors import Message, describe_error, is_learners, running_line
from .loader import LoadedFile
from .prints import Prints
from .values import describe_route, describe_truth
from .watch import Watch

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
