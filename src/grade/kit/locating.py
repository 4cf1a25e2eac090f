"""Looking for the line that holds a mistake, in a second process."""

import json
import os
from typing import Dict, List, Optional, Sequence, Tuple, cast

from wayout_guest.errors import Message
from wayout_guest.repair.searcher import Searcher

from .asking import SECONDS_TO_LOAD, Failure, Question, run_second_process, start_guest
from .mazes import ASSIGNMENT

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
