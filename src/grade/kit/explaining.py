"""Putting a failure into words and a drawing."""

import re
import textwrap
from typing import List, cast

from wayout_guest.cells import FIELDS
from wayout_guest.errors import Message

from .asking import Failure, ask_all
from .judging import Cell, cell_count, cells_walked, has_field, mistake_in

PRINTED_LINES = 10
# A larger maze is too long to write out as Positions.
WRITTEN_OUT_CELLS = 16

WHAT_HAPPENED = {
    "syntax": "has a syntax error.",
    "timeout": "did not finish in time, and was stopped. Is it going round in a circle?",
    "memory": "ran out of memory. Is it going round in a circle?",
    "recursion": "kept calling itself until Python stopped it. Is it going round in a circle?",
    "input": "waited for input. Keep input() in your main section.",
    "exit": "ended the whole program. Use return instead.",
    "position": "could not be called, because your Position class raised an error.",
    "crash": "never came back: it made Python stop, or was stuck in one long operation.",
}


def draw_maze(rows: List[str], walked: List[Cell]) -> str:
    lines = ["+---" * len(rows[0]) + "+"]
    for row, digits in enumerate(rows):
        middle, bottom = "|", "+"
        for col in range(len(digits)):
            cell = (row, col)
            label = "S" if cell == (0, 0) else "E" if has_field(rows, cell, "exit") else " "
            if cell in walked and label == " ":
                label = "."
            middle += f" {label} " + (" " if has_field(rows, cell, "east") else "|")
            bottom += "   +" if has_field(rows, cell, "south") else "---+"
        lines += [middle, bottom]
    return "\n".join(lines)


def code_to_repeat(failure: Failure, loaded: Message) -> str:
    rows = failure.maze.split("/")
    if loaded["helper"] or cell_count(failure.maze) > WRITTEN_OUT_CELLS:
        position = "None" if 'type("Position"' in str(loaded["helper"]) else "Position"
        lines = ["from test_pathfinder import maze_from", f'maze = maze_from("{failure.maze}", {position})']
    else:
        lines = ["maze = ["]
        for row, digits in enumerate(rows):
            fields = [[f for f in FIELDS if has_field(rows, (row, col), f)] for col in range(len(digits))]
            cells = ("Position({})".format(", ".join(name + "=True" for name in each)) for each in fields)
            lines.append("    [{}],".format(", ".join(cells)))
        lines.append("]")
    return "\n".join([*lines, f"print({failure.function}(maze))"])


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
        return f"There is no pathfinder.py in {reply['text']}. Put it in the same folder as this file."
    if reply["kind"] == "encoding":
        return "Python cannot read pathfinder.py. Save it again, and choose UTF-8 as the encoding."
    happened = WHAT_HAPPENED.get(str(reply["kind"]), "raised an error before either function was called.")
    return "\n\n".join([f"pathfinder.py {happened}", *details_of(reply)])


def explain_failure(solution: str, loaded: Message, failure: Failure) -> str:
    function, maze, has_way_out, reply = failure
    if reply["kind"] == "undefined":
        return f"pathfinder.py has no function called {function}. Check its spelling and its indentation."
    twice = [
        "{} is defined on line {} and again on line {}. Python uses only the last one.".format(
            each["name"], cast(Message, each["first"])["number"], cast(Message, each["last"])["number"]
        )
        for each in cast(List[Message], loaded["redefined"])
    ]
    if reply["kind"] == "unwritten":
        return "\n\n".join(twice or [f"{function} is not written yet."])

    rows = maze.split("/")
    walked = cells_walked(rows, str(reply.get("steps", "")))
    legend = "S is the start and E an exit." + (" The dots are your route." if len(walked) > 1 else "")
    if reply["kind"] == "returned":
        happened = f"returned {reply['text']}. {mistake_in(function, maze, has_way_out, reply)}"
    else:
        happened = WHAT_HAPPENED.get(str(reply["kind"]), "raised an error.")
    blocks = [
        f"{function} fails on this maze. {legend}",
        quoted_block(draw_maze(rows, walked)),
        textwrap.fill(f"It {happened}", 80),
        *details_of(reply),
        *twice,
    ]
    if reply["kind"] in ("returned", "raised") and passes_alone(solution, failure):
        blocks.append(
            "It gets this maze right when that is the only call, so it may be remembering\n"
            "something from an earlier call. Look for a global variable, or a default\n"
            "argument such as seen=[]."
        )
    else:
        code = quoted_block(code_to_repeat(failure, loaded))
        blocks.append(f"To see it yourself, paste this into your main section:\n\n{code}")
    return "\n\n".join(blocks)


def passes_alone(solution: str, failure: Failure) -> bool:
    question = (failure.function, failure.maze, failure.has_way_out)
    return ask_all(solution, [[question]])[1] == [None]
