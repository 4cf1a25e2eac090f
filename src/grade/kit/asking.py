"""Calling your functions in a second process, which can be stopped if they never finish."""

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

from wayout_guest.errors import Message
from wayout_guest.guest import MOST_CELLS, Guest, is_alone, real_sleep
from wayout_guest.judging import mistake_in
from wayout_guest.spelling import cell_count

from .mazes import ASSIGNMENT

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
