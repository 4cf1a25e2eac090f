"""Putting a failure into words."""

import re
import textwrap
from typing import List, Optional, cast

from wayout_guest.errors import Message
from wayout_guest.judging import cells_walked, mistake_in, steps_of
from wayout_guest.spelling import rows_of

from .asking import Failure, ask_all
from .drawing import code_to_repeat, draw_cells, draw_tiles
from .mazes import ASSIGNMENT, FILE_NAME

PRINTED_LINES = 10
DRAWN_SIDE = 30

WHAT_HAPPENED = {
    "syntax": "has a syntax error.",
    "timeout": "did not finish in time, and was stopped. Is it going round in a circle?",
    "memory": "ran out of memory. Is it going round in a circle?",
    "recursion": "kept calling itself until Python stopped it. Is it going round in a circle?",
    "input": "waited for input. Keep input() in your main section.",
    "exit": "ended the whole program. Use return instead.",
    "position": "could not be called, because your Position class raised an error.",
    "wrapper": "could not be tried, because your teacher's wrapper failed. Tell your teacher, unless your\n"
    "file lacks a name that the task asks for, or returns some other kind of value.",
    "crash": "never came back: it made Python stop, or was stuck in one long operation.",
}


def quoted_block(text: str) -> str:
    """Indents text, and replaces the characters that a terminal would take as commands."""
    return textwrap.indent(re.sub(r"[\x00-\x08\x0b-\x1f\x7f-\x9f]", "?", text), "    ")


def details_of(reply: Message) -> List[str]:
    blocks: List[str] = []
    if reply["kind"] != "returned" and "text" in reply:
        blocks.append(quoted_block(str(reply["text"])))
    if "line" in reply:
        line = cast(Message, reply["line"])
        blocks.append(f"{line['file']}, line {line['number']}:\n{quoted_block(str(line['text']))}")
    if "printed" in reply:
        lines = str(cast(Message, reply["printed"])["text"]).splitlines()[:PRINTED_LINES]
        blocks.append("Its prints began with:\n" + quoted_block("\n".join(line[:160] for line in lines)))
    return blocks


def explain_load_failure(reply: Message) -> str:
    if reply["kind"] == "missing":
        return f"There is no {FILE_NAME} in {reply['text']}. Put it in the same folder as this file."
    if reply["kind"] == "encoding":
        return f"Python cannot read {FILE_NAME}. Save it again, and choose UTF-8 as the encoding."
    happened = WHAT_HAPPENED.get(str(reply["kind"]), "raised an error before any function was called.")
    return "\n\n".join([f"{FILE_NAME} {happened}", *details_of(reply)])


def picture_of(failure: Failure) -> List[str]:
    task, packed = failure.question.task, failure.question.maze
    rows, walked = rows_of(packed), cells_walked(packed, steps_of(failure.reply))
    if max(len(rows), len(rows[0])) > DRAWN_SIDE:
        return [f"{task} fails on a maze of {len(rows)}x{len(rows[0])}, too large to draw here."]
    if "tiles" not in ASSIGNMENT:
        legend = "S is the start and E an exit." + (" The dots are your route." if len(walked) > 1 else "")
        return [f"{task} fails on this maze. {legend}", quoted_block(draw_cells(packed, walked))]
    legend = "The start is in [ ] and an exit is in < >." + (
        " Your route is in ( )." if len(walked) > 2 else ""
    )
    return [f"{task} fails on this maze. {legend}", quoted_block(draw_tiles(packed, walked))]


def explain_failure(solution: str, loaded: Message, failure: Failure, repair: Optional[Message]) -> str:
    question, reply = failure
    function = question.task
    if reply["kind"] == "undefined":
        return f"{FILE_NAME} has no function called {function}. Check its spelling and its indentation."
    twice = [
        "{} is defined on line {} and again on line {}. Python uses only the last one.".format(
            each["name"], cast(Message, each["first"])["number"], cast(Message, each["last"])["number"]
        )
        for each in cast(List[Message], loaded["redefined"])
    ]
    if reply["kind"] == "unwritten":
        name = FILE_NAME if "wrapper" in ASSIGNMENT else function
        return "\n\n".join(twice or [f"{name} is not written yet."])

    if reply["kind"] == "returned":
        happened = f"returned {reply['text']}. {mistake_in(ASSIGNMENT, question.as_call(), reply)}"
    else:
        happened = WHAT_HAPPENED.get(str(reply["kind"]), "raised an error.")
    blocks = [*picture_of(failure), textwrap.fill(f"It {happened}", 80), *details_of(reply)]
    if repair:
        line = cast(Message, repair["suspect"])
        blocks.append(f"Look at {line['file']}, line {line['number']}:\n{quoted_block(str(line['text']))}")
        blocks.append(textwrap.fill(str(repair["hint"]), 80))
    else:
        blocks += twice
    if reply["kind"] in ("returned", "raised") and passes_alone(solution, failure):
        blocks.append(
            "It gets this maze right when that is the only call, so it may be remembering\n"
            "something from an earlier call. Look for a global variable, or a default\n"
            "argument such as seen=[]."
        )
    else:
        code = quoted_block(code_to_repeat(function, question.maze, loaded))
        blocks.append(f"To see it yourself, paste this into your main section:\n\n{code}")
    return "\n\n".join(blocks)


def passes_alone(solution: str, failure: Failure) -> bool:
    return ask_all(solution, [[failure.question]])[1] == [None]
