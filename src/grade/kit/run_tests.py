"""Tests your solution in pathfinder.py, which must be in the same folder as this file.

Run it in either of these ways:

    python test_pathfinder.py
    pytest

It asks your two functions about thousands of mazes, and draws the smallest one that they get wrong.
You do not need to read or change this file. It holds the mazes, but no solver and no routes.
"""

import functools
import os
import sys
import warnings
from typing import Dict, List, Optional, Tuple

from wayout_guest.cells import Maze, build_maze, cell_maker
from wayout_guest.errors import Message

from .asking import Failure, Question, answer_questions, ask_all
from .explaining import explain_failure, explain_load_failure
from .judging import cell_count
from .mazes import MAZES, TESTS

SOLUTION_FILE = os.path.join(os.path.dirname(os.path.abspath(__file__)), "pathfinder.py")


def check(function: str, group: str) -> None:
    """One test: a group of mazes, asked of one function."""
    __tracebackhide__ = True  # pytest then shows the message without this function's code.
    loaded, results = run_all_tests()
    if loaded["kind"] != "loaded":
        raise AssertionError(explain_load_failure(loaded))
    failure = results[function, group]
    if failure:
        raise AssertionError(explain_failure(SOLUTION_FILE, loaded, failure))
    if loaded.get("leftOut"):
        warnings.warn(describe_left_out(loaded), stacklevel=1)


def describe_left_out(loaded: Message) -> str:
    return (
        f"Your code is too slow to be tried on every maze. {loaded['leftOut']} calls on mazes of up to six\n"
        "cells were left out, so a rare fault may have been missed."
    )


def questions_for(function: str, group: str) -> List[Question]:
    # See MAZES for the marks.
    marks = "+" if function == "escape_route" else "+?-"
    return [(function, word[1:], word[0] != "-") for word in MAZES[group].split() if word[0] in marks]


@functools.lru_cache(maxsize=None)
def run_all_tests() -> Tuple[Message, Dict[Tuple[str, str], Optional[Failure]]]:
    """They all run in one go, because a function must still work after it has been called before."""
    loaded, failures = ask_all(SOLUTION_FILE, [questions_for(*test) for test in TESTS])
    return loaded, dict(zip(TESTS, failures))


def maze_from(text: str, position_class: type) -> Maze:
    """Builds a maze from the short form that this file keeps it in, for use in your own main section."""
    return build_maze(text, cell_maker(position_class)[0])


def report() -> Tuple[str, bool]:
    """What `python test_pathfinder.py` prints, and whether every test passed."""
    loaded, results = run_all_tests()
    if loaded["kind"] != "loaded":
        return explain_load_failure(loaded), False

    def verdict(test: Tuple[str, str]) -> str:
        if test not in results:
            return "-"
        return "FAIL" if results[test] else "pass"

    rows = [("", "can_escape", "escape_route")]
    rows += [(group, verdict(("can_escape", group)), verdict(("escape_route", group))) for group in MAZES]
    blocks = ["\n".join("{:27}{:13}{}".format(*row) for row in rows)]
    failures = [failure for failure in results.values() if failure]
    for function in sorted({failure.function for failure in failures}):
        own = [failure for failure in failures if failure.function == function]
        smallest = min(own, key=lambda failure: cell_count(failure.maze))
        explanation = explain_failure(SOLUTION_FILE, loaded, smallest)
        if explanation not in blocks:
            blocks.append(explanation)
    passed = len(results) - len(failures)
    count = "all" if passed == len(TESTS) else f"{passed} of"
    blocks.append(f"pathfinder.py passes {count} {len(TESTS)} tests.")
    if loaded.get("leftOut"):
        blocks.append(describe_left_out(loaded))
    return "\n\n".join(blocks), passed == len(TESTS)


def main() -> None:
    if sys.argv[1:2] == ["--answer"]:
        answer_questions(*sys.argv[2:])
    text, has_passed = report()
    # A Windows terminal may not have every character that a solution printed.
    encoding = sys.stdout.encoding or "ascii"
    print(text.encode(encoding, "backslashreplace").decode(encoding))
    sys.exit(0 if has_passed else 1)
