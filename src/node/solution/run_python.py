"""Runs a Python solution with a guest beside it, and keeps its limits on time and memory."""

import _thread
import contextlib
import functools
import json
import os
import signal
import sys
import time
from types import FrameType
from typing import Callable, Optional

sys.path.append(os.path.normpath(os.path.join(os.path.dirname(__file__), "..", "..", "grade", "guest")))

from wayout_guard import confine, refusal_behind
from wayout_guest.errors import Message
from wayout_guest.guest import Guest, Turn, is_alone, real_sleep

REQUEST_FD, REPLY_FD = 3, 4
TICK_SECONDS = 0.02
# A call that uses no processor time at all for this long is waiting for something that will not come.
IDLE_SECONDS = 5


def limit_memory(amount: Optional[int]) -> None:
    """None lifts the limit. Windows has none, and macOS refuses it."""
    if sys.platform != "win32":
        import resource

        with contextlib.suppress(ValueError, OSError):
            resource.setrlimit(resource.RLIMIT_CORE, (0, 0))
            hard = resource.getrlimit(resource.RLIMIT_AS)[1]
            resource.setrlimit(resource.RLIMIT_AS, (amount or hard, hard))


def end_self_after(seconds: float) -> None:
    """The system ends the process after this much more processor time, even in the middle of C code."""
    if sys.platform != "win32":
        signal.setitimer(signal.ITIMER_PROF, seconds)


def processor_time() -> float:
    """Includes worker processes that have ended, if the solution may have started any."""
    has_workers = "multiprocessing" in sys.modules or "subprocess" in sys.modules
    return time.process_time() + (sum(os.times()[2:4]) if has_workers else 0)


class ProcessGuest(Guest):
    def __init__(self, path: str, parent: int) -> None:
        super().__init__(path, processor_time)
        self._pid, self._parent, self._thread = os.getpid(), parent, _thread.get_ident()
        self._sending = _thread.allocate_lock()
        self._is_loaded = False

    def describe(self, error: BaseException) -> Message:
        if isinstance(error, MemoryError):
            limit_memory(None)  # Reporting takes memory too.
        stopped, refusal = super().describe(error), refusal_behind(error)
        return {**stopped, "kind": "forbidden", "text": refusal.action} if refusal else stopped

    def send(self, line: str) -> None:
        # A copy of this process that the solution has forked must not answer too.
        if os.getpid() != self._pid:
            os._exit(0)
        with self._sending:
            self._write(line)
            self._is_loaded = True

    def _write(self, line: str) -> None:
        with open(REPLY_FD, "wb", closefd=False) as replies:
            replies.write(line.encode() + b"\n")

    def _report_late(self, turn: Turn, frame: Optional[FrameType]) -> None:
        if os.getpid() != self._pid:
            return
        with self._sending:
            if self.turn is turn:
                limit_memory(None)
                replies = self.give_up(turn, frame)
                self._write(json.dumps(replies if self._is_loaded else replies[0]))
                # The host finds the descendants of a live process more surely, so this one waits to be ended.
                real_sleep(IDLE_SECONDS)
                self._end()

    def _end(self) -> None:
        if sys.platform != "win32":
            os.killpg(0, signal.SIGKILL)
        os._exit(1)

    def watch_time(self) -> None:
        """Runs on a thread of its own, since Windows has no signal that could interrupt a call."""
        watched, used, idle = None, 0.0, 0.0
        # On Windows, Node itself sees to it that this process does not outlive it.
        while sys.platform == "win32" or os.getppid() == self._parent:
            real_sleep(TICK_SECONDS)
            turn = self.turn
            # A long loop in C code keeps this thread from running, and so from putting off the end.
            end_self_after(turn.seconds + 1 if turn else 0)
            if not turn:
                continue
            before, used = used, time.process_time()
            is_idle = turn is watched and used - before < TICK_SECONDS / 10
            watched, idle = turn, idle + TICK_SECONDS if is_idle else 0
            frame = sys._current_frames()[self._thread]
            # This is how `get` on an empty queue.Queue looks: with no other thread, nothing can end the wait.
            is_stuck = frame.f_code.co_filename.endswith("threading.py") and is_alone()
            if self.is_late(turn) or idle > turn.seconds + (0 if is_stuck else IDLE_SECONDS):
                self._report_late(turn, frame)
        self._end()


@functools.lru_cache(maxsize=None)
def searcher_for(guest: Guest) -> Callable[[str], str]:
    # Most processes never search, and should not have to load the code for it.
    from wayout_guest.repair.searcher import Searcher

    return Searcher(guest).step


def main() -> None:
    settings = json.loads(sys.argv[1])
    load_seconds = settings["loadSeconds"]
    guest = ProcessGuest(settings["file"], settings["parent"])
    _thread.start_new_thread(guest.watch_time, ())
    limit_memory(settings["memoryBytes"])
    if "confined" in settings:
        confine(settings["confined"]["readable"], settings["confined"]["folder"])
    with open(REQUEST_FD, encoding="utf-8") as requests:
        assignment = json.loads(requests.readline())
        end_self_after(load_seconds + 1)
        guest.send(guest.load(load_seconds, assignment))
        for request in requests:
            given = json.loads(request)
            end_self_after(given["seconds"] + 1)
            guest.send(guest.call(request) if "calls" in given else searcher_for(guest)(request))
    os._exit(0)  # Without waiting for any thread that the solution started.


if __name__ == "__main__":
    main()
