"""Tests your solution in pathfinder.py, which must be in the same folder as this file.

Run it in either of these ways:

    python test_pathfinder.py
    pytest

It asks your code about thousands of mazes, and draws the smallest one that it gets wrong.
You do not need to read or change this file. It holds the mazes, but no solver and no routes.
"""

import functools
import os
import sys
import warnings
from typing import Dict, List, Optional, Set, Tuple

from wayout_guest.cells import cell_maker
from wayout_guest.errors import Message
from wayout_guest.spelling import Speller, cell_count, tasks_of
from wayout_guest.wrapper import run_wrapper

from .asking import Failure, Question, answer_questions, ask_all
from .explaining import explain_failure, explain_load_failure
from .locating import find_repairs, search_for_repairs
from .mazes import ASSIGNMENT, FILE_NAME, MAZES, TESTS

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
