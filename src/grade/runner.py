"""Loads a Python solution and answers the grader's requests. protocol.ts describes the messages."""

import json
import os
import reprlib
import signal
import sys
import time
import types
from collections import deque

from learner_code import cell_maker, empty_functions, parse_without_tests

try:
    import resource
except ImportError:  # Windows has no memory cap.
    resource = None

FILE, MEMORY_BYTES, LOAD_SECONDS = sys.argv[1], int(sys.argv[2]), float(sys.argv[3])
FOLDER = os.path.dirname(FILE)
TASKS = ("can_escape", "escape_route")
DIRECTIONS = ("north", "east", "south", "west")

requests = open(3, encoding="utf-8")
replies = open(4, "w", encoding="utf-8")
# Whole lines go out at once, so they survive a crash.
output = open(1, "w", buffering=1, encoding="utf-8", errors="backslashreplace", closefd=False)


def reply(**fields):
    try:
        output.flush()
    except (ValueError, RuntimeError):  # The solution closed it, or was stopped in the middle of a print.
        pass
    replies.write(json.dumps(fields) + "\n")
    replies.flush()


def set_limit(name, amount):
    try:
        limit = getattr(resource, name)
        hard = resource.getrlimit(limit)[1]
        resource.setrlimit(limit, (hard if amount is None else amount, hard))
    except (AttributeError, ValueError, OSError):
        pass


def end_self_after(seconds):
    """The grader stops a slow call well before this. The alarm is for when the grader has been killed."""
    if hasattr(signal, "alarm"):
        signal.alarm(int(seconds) + 3 if seconds else 0)


def learners_place(frame, line):
    file = frame.f_code.co_filename
    elsewhere = (os.path.dirname(__file__), os.path.dirname(os.__file__))
    is_sibling = file.startswith(FOLDER) and not file.startswith(elsewhere) and "-packages" not in file
    return {"file": file, "line": line} if line and (file == FILE or is_sibling) else None


def report_timeout(_signal, frame):
    while frame and not learners_place(frame, frame.f_lineno):
        frame = frame.f_back
    reply(kind="timeout", place=frame and learners_place(frame, frame.f_lineno))
    os._exit(1)


def report_error(error, kind="raised"):
    if isinstance(error, MemoryError):
        set_limit("RLIMIT_AS", None)  # Reporting takes memory too.
    place, step = None, error.__traceback__
    while step:
        place = learners_place(step.tb_frame, step.tb_lineno) or place
        step = step.tb_next
    message = str(error)
    if isinstance(error, SyntaxError) and os.path.isfile(error.filename or ""):
        kind, message, place = "syntax", error.msg, {"file": error.filename, "line": error.lineno or 1}
    kinds = {MemoryError: "memory", RecursionError: "recursion", SystemExit: "exit", EOFError: "input"}
    text = type(error).__name__ + (": " + message[:300] if message else "")
    reply(kind=kinds.get(type(error), kind), text=text, place=place)


def show(value):
    brief = reprlib.Repr()
    brief.maxlist = brief.maxtuple = brief.maxdeque = 12
    brief.maxstring = brief.maxother = 60
    return brief.repr(value)[:200]


def describe(value):
    fields = {"text": show(value), "type": type(value).__name__, "nothing": value is None}
    if isinstance(value, bool):
        fields["truth"] = value
    if isinstance(value, (list, tuple, deque)):
        initials = []
        for step in value:
            if not (isinstance(step, str) and step in DIRECTIONS):
                fields["odd"] = show(step)
                break
            initials.append(step[0])
        fields["steps"] = "".join(initials)
    return fields


def load():
    tree, skipped = parse_without_tests(FILE, TASKS)
    # Any name but "__main__" leaves out the main section. Dataclasses and siblings look the module up by it.
    name = os.path.splitext(os.path.basename(FILE))[0]
    module = types.ModuleType("solution" if name in sys.modules else name)
    module.__file__ = FILE
    sys.modules[module.__name__] = module
    exec(compile(tree, FILE, "exec"), vars(module))
    make_cell, helper = cell_maker(getattr(module, "Position", None))
    names = {task: task for task in TASKS if callable(getattr(module, task, None))}
    reply(kind="loaded", names=names, empty=empty_functions(tree, TASKS), skipped=skipped, helper=helper)
    return module, make_cell


def answer(module, make_cell, request):
    flags = [[bool(bits >> bit & 1) for bit in range(5)] for bits in range(32)]
    try:
        maze = [
            [make_cell(row, col, *flags[bits]) for col, bits in enumerate(cells)]
            for row, cells in enumerate(request["cells"])
        ]
    except Exception as error:
        return report_error(error, "position")
    if hasattr(sys.modules.get("random"), "seed"):
        sys.modules["random"].seed(0)  # The same maze must get the same answer, or it cannot be shrunk.
    started = time.perf_counter()
    value = getattr(module, request["task"])(maze)
    reply(kind="returned", ms=1000 * (time.perf_counter() - started), **describe(value))


def main():
    sys.path[0] = FOLDER
    sys.argv = [FILE]
    sys.stdout = sys.stderr = output
    signal.signal(signal.SIGTERM, report_timeout)
    set_limit("RLIMIT_CORE", 0)
    set_limit("RLIMIT_AS", MEMORY_BYTES)
    end_self_after(LOAD_SECONDS)
    try:
        module, make_cell = load()
    except BaseException as error:
        return report_error(error)
    end_self_after(None)
    for line in requests:
        request = json.loads(line)
        end_self_after(request["seconds"])
        try:
            answer(module, make_cell, request)
        except BaseException as error:
            report_error(error)
        end_self_after(None)


main()
os._exit(0)  # Without waiting for any thread that the solution started.
