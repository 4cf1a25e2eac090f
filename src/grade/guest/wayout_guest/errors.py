"""Describes an error, and the line of the learner's own code that it came from."""

import linecache
import os
from types import FrameType
from typing import Dict, Optional

Message = Dict[str, object]

KINDS = {MemoryError: "memory", RecursionError: "recursion", SystemExit: "exit", EOFError: "input"}
LIBRARIES = (os.path.dirname(__file__), os.path.dirname(os.__file__))


def line_of(file: str, number: int) -> Message:
    """An unclosed bracket is reported past the end of the file, and gets the last line."""
    linecache.checkcache(file)
    try:
        lines = linecache.getlines(file)
    except (SyntaxError, UnicodeError):
        lines = []
    if not lines:
        with open(file, encoding="utf-8-sig", errors="replace") as source:
            lines = source.readlines() or [""]
    number = max(1, min(number, len(lines)))
    return {"file": os.path.basename(file), "number": number, "text": lines[number - 1].strip()[:200]}


def is_learners(file: str, solution: str) -> bool:
    """Whether a file is the solution, or a module of the learner's beside it."""
    if file == solution:
        return True
    is_library = file.startswith(LIBRARIES) or "-packages" in file or file.endswith("run_python.py")
    return not is_library and file.startswith(os.path.dirname(solution)) and os.path.isfile(file)


def running_line(frame: Optional[FrameType], solution: str) -> Optional[Message]:
    while frame:
        if is_learners(frame.f_code.co_filename, solution):
            # The jump back to the top of a loop may belong to no line.
            return line_of(frame.f_code.co_filename, frame.f_lineno or frame.f_code.co_firstlineno)
        frame = frame.f_back
    return None


def describe_error(error: BaseException, solution: str, kind: str = "raised") -> Message:
    place, step = None, error.__traceback__
    while step:
        if step.tb_lineno and is_learners(step.tb_frame.f_code.co_filename, solution):
            place = (step.tb_frame.f_code.co_filename, step.tb_lineno)
        step = step.tb_next
    message = str(error)
    if isinstance(error, SyntaxError) and error.filename and os.path.isfile(error.filename):
        kind, message, place = "syntax", error.msg, (error.filename, error.lineno or 1)
    kind = next((name for known, name in KINDS.items() if isinstance(error, known)), kind)
    stopped: Message = {"kind": kind, "text": type(error).__name__ + (message and ": " + message[:300])}
    if place:
        stopped["line"] = line_of(*place)
    return stopped
