"""Loads a solution and calls its functions for the grader. Requests and replies are JSON."""

import io
import json
import sys
import time
from types import FrameType
from typing import Callable, List, Optional, cast

from .cells import Maze
from .errors import Message, describe_error, is_learners, running_line
from .loader import LoadedFile
from .prints import Prints
from .spelling import arguments_of, asked_of, cell_count
from .values import describe_answer
from .watch import Watch
from .wrapper import blame_error, blame_timeout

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
