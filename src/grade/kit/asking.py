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
from wayout_guest.guest import Guest, real_sleep

from .judging import cell_count, mistake_in

# The limits count processor time, so a busy computer fails nobody.
SECONDS_FOR_A_CALL, SECONDS_FOR_A_BIG_MAZE, SECONDS_TO_LOAD = 1, 3, 8
# After this long in one test, a slow solution is spared the rest of the thousands of tiny mazes.
SECONDS_FOR_TINY_MAZES = 2
TINY_CELLS, BIG_CELLS = 6, 100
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
    with open(solution, "rb") as source:
        # UTF-16, which Windows offers as "Unicode", gives every plain character a zero byte.
        if 0 in source.read(4):
            return {"kind": "encoding"}, []
    with tempfile.TemporaryDirectory() as folder:
        questions, log = os.path.join(folder, "questions"), os.path.join(folder, "log")
        with open(questions, "w") as file:
            json.dump(tests, file)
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
    left_out = 0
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
            reply = wrong_reply(guest, loaded, question)
            if reply:
                record(reply)
                # Each further hang would be another wait.
                if reply["kind"] in ("timeout", "memory"):
                    os._exit(1)
                break
        else:
            record(None)
    place[0] = -1
    record({**loaded, "leftOut": left_out})
    os._exit(0)


def wrong_reply(guest: Guest, loaded: Message, question: Question) -> Optional[Message]:
    """Makes one call, and returns None if the answer is right."""
    function, maze, has_way_out = question
    if function not in cast(Message, loaded["names"]):
        return {"kind": "undefined"}
    if function in cast(List[str], loaded["empty"]):
        return {"kind": "unwritten"}
    seconds = SECONDS_FOR_A_BIG_MAZE if cell_count(maze) > BIG_CELLS else SECONDS_FOR_A_CALL
    (reply,) = json.loads(
        guest.call(json.dumps({"calls": [{"task": function, "maze": maze}], "seconds": seconds}))
    )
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
            if turn and (guest.is_late(turn) or time.monotonic() - since > SECONDS_STUCK):
                record(guest.give_up(turn, sys._current_frames()[main_thread])[-1])
                os._exit(1)

    # The threading module would count this thread as one of the solution's.
    _thread.start_new_thread(watch, ())
    return guest
