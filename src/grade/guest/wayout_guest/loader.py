"""Loads a solution as a module, without its main section or its test code."""

import __future__

import ast
import importlib
import inspect
import os
import sys
from types import CodeType, ModuleType
from typing import Callable, Dict, List, Sequence, cast

from .cells import cell_maker
from .errors import Message, is_learners, line_of
from .source import functions_in, is_empty, redefined_in, remove_tests
from .spelling import Speller, tasks_of
from .wrapper import callable_named, run_wrapper

# Since Python 3.14 an annotation may name a class that is defined later. This lets older versions agree.
LAZY_ANNOTATIONS = __future__.annotations.compiler_flag if (3, 7) <= sys.version_info < (3, 14) else 0


def forget_modules(solution: str) -> None:
    """An interpreter that is used again must not remember the learner's modules."""
    for name, module in list(sys.modules.items()):
        if name != "__main__" and is_learners(
            getattr(module, "__dict__", {}).get("__file__") or "", solution
        ):
            del sys.modules[name]
    importlib.invalidate_caches()


def compiled(tree: ast.Module, path: str) -> CodeType:
    return compile(tree, path, "exec", LAZY_ANNOTATIONS, dont_inherit=True)


class LoadedFile:
    def __init__(self, path: str, assignment: Message) -> None:
        """Runs the file, and raises whatever that raises."""
        forget_modules(path)
        if os.path.dirname(path) not in sys.path:
            sys.path.insert(0, os.path.dirname(path))
        with open(path, "rb") as source:
            tree = ast.parse(source.read(), path)
        self.path, self.tree, self.assignment = path, tree, assignment
        tasks = tasks_of(assignment)
        self._definitions = functions_in(tree)
        # Under a wrapper, the student's own functions are those that it uses.
        wrapper = cast(Message, assignment.get("wrapper", {}))
        uses = cast(List[str], wrapper.get("uses", []))
        used = [name for name in self._definitions if name.split(".")[0] in uses]
        skipped = remove_tests(tree, used if wrapper else tasks)
        # Any name but "__main__" leaves out the main section. Dataclasses look the module up by its name.
        name = os.path.splitext(os.path.basename(path))[0]
        self._module_name = "solution" if name in sys.modules else name
        self.run([compiled(tree, path)])
        self.summary: Message = {
            "kind": "loaded",
            "names": {task: task for task in tasks if callable_named(self._callables, task)},
            "empty": [task for task in tasks if self._are_stubs(used if wrapper else [task])],
            "skipped": skipped,
            "redefined": [
                {"name": first.name, "first": line_of(path, first.lineno), "last": line_of(path, last.lineno)}
                for first, last in redefined_in(tree)
            ],
            "helper": self._helper,
        }

    def run(self, codes: Sequence[CodeType]) -> None:
        """Runs the file's code, or an edit of it, as a new module."""
        assignment, module = self.assignment, ModuleType(self._module_name)
        module.__file__ = self.path
        sys.modules[module.__name__] = module
        self.names: Dict[str, object] = vars(module)
        for code in codes:
            exec(code, self.names)
        self.make_cell, self._helper = cell_maker(
            None if "tiles" in assignment else self.names.get("Position")
        )
        self.speller = Speller(assignment, self.make_cell)
        self._callables = run_wrapper(assignment, module) if "wrapper" in assignment else self.names

    def function(self, task: str) -> Callable[..., object]:
        """A method gets a new object each time, so that nothing is left over from the last call."""
        name, _, method = task.partition(".")
        owner = cast(Callable[..., object], self._callables[name])
        if not method:
            return owner
        needs_object = isinstance(owner, type) and not isinstance(
            inspect.getattr_static(owner, method), (staticmethod, classmethod)
        )
        return getattr(owner() if needs_object else owner, method)

    def _are_stubs(self, names: List[str]) -> bool:
        return bool(names) and all(name in self._definitions and self._is_stub(name) for name in names)

    def _is_stub(self, name: str) -> bool:
        """An assignment or an import further down may have replaced the stub with a real function."""
        last = self._definitions[name]
        code = getattr(callable_named(self.names, name), "__code__", None)
        return is_empty(last) and getattr(code, "co_firstlineno", None) == last.lineno
