"""Runs a teacher's wrapper, and tells its errors from the solution's."""

import inspect
import sys
import traceback
from types import FrameType, ModuleType
from typing import Callable, Dict, Iterable, List, Optional, Tuple, cast

from .errors import Message
from .spelling import functions_of

# It arrives as text, so it is no file of the learner's.
WRAPPER_FILE = "<wrapper>"


class WrapperError(Exception):
    """The wrapper lacks something that the rubric asks of it."""


def callable_named(names: Dict[str, object], task: str) -> Optional[Callable[..., object]]:
    """A function, or a method as its class has it."""
    owner, _, method = task.partition(".")
    found = getattr(names.get(owner), method, None) if method else names.get(owner)
    return found if callable(found) else None


def run_wrapper(assignment: Message, solution: ModuleType) -> Dict[str, object]:
    """Returns the names that it defines."""
    sys.modules["solution"] = solution
    # Dataclasses look a module up by its name.
    module = sys.modules["wayout_wrapper"] = ModuleType("wayout_wrapper")
    code = str(cast(Message, assignment["wrapper"])["code"])
    exec(compile(code, WRAPPER_FILE, "exec", dont_inherit=True), vars(module))
    for asked in functions_of(assignment):
        name, parameters = str(asked["name"]), cast(List[str], asked["parameters"])
        function = callable_named(vars(module), name)
        if not function:
            raise WrapperError(f"It does not define {name}")
        if "." not in name and getattr(function, "__module__", None) == module.__name__:
            try:
                inspect.signature(function).bind(*parameters)
            except TypeError:
                raise WrapperError(
                    "It cannot be called as {}({})".format(name, ", ".join(parameters))
                ) from None
    return vars(module)


def innermost_wrapper_line(frames: Iterable[Tuple[FrameType, int]]) -> Optional[int]:
    return next((line or 1 for frame, line in frames if frame.f_code.co_filename == WRAPPER_FILE), None)


def blame_error(stopped: Message, error: BaseException) -> Message:
    """An error is the wrapper's if it came from there while none of the learner's code was running."""
    if isinstance(error, WrapperError):
        return {"kind": "wrapper", "text": str(error)}
    if isinstance(error, SyntaxError) and error.filename == WRAPPER_FILE:
        return {"kind": "wrapper", "text": f"It has a syntax error on line {error.lineno}: {error.msg}"}
    frames = list(traceback.walk_tb(error.__traceback__))[::-1]
    number = innermost_wrapper_line(frames)
    # The solution may call back into the wrapper, but cannot be the cause of a name that is misspelt there.
    is_misspelt = isinstance(error, NameError) and innermost_wrapper_line(frames[:1])
    if number and (is_misspelt or "line" not in stopped):
        return {"kind": "wrapper", "text": f"It raised an error on line {number}: {stopped['text']}"}
    return stopped


def blame_timeout(line: Optional[Message], frame: Optional[FrameType]) -> Message:
    """`line` is where the learner's own code is, if any of it is running."""
    if line:
        return {"kind": "timeout", "line": line}
    number = frame and innermost_wrapper_line(traceback.walk_stack(frame))
    return (
        {"kind": "wrapper", "text": f"It ran out of time on line {number}"} if number else {"kind": "timeout"}
    )
