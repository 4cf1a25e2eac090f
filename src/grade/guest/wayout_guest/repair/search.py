"""Finds the line that holds a mistake, by experiment. For each function that fails:

1. The solution is traced on its smallest failing mazes, to see which lines they run.
2. Small edits to those lines are screened on a few mazes, beginning with the ones that failed.
3. An edit that survives is a repair if the function then passes all of its tests, and no other test breaks.
4. A line is named only if every repair is in the same place, and the search got far enough to see that.

Only a syntax tree in memory is edited.
"""

import ast
from typing import Dict, Generator, List, NamedTuple, Optional, Sequence, Set, TypeVar, cast

from ..cells import FIELDS
from ..errors import Message, line_of
from ..spelling import cell_count, functions_of
from .catalogue import ROUNDS, Change, changes_of
from .program import Program, distinct
from .syntax import line_number, name_in
from .tracing import Observer, first_wrong_visit
from .trials import OutOfWork, Trials, usual_ticks

Result = TypeVar("Result")
# Work that pauses now and then, so that its host can be heard from.
Steps = Generator[None, None, Result]

FAILURES_USED, MAZES_SCREENED, MAZES_TRACED = 6, 60, 8
# A maze of up to this many cells costs less to ask than an edit does to compile.
CHEAP_CELLS = 36
# A rival only keeps a line from being named, so it is spared most of the thousands of tiniest mazes.
TINIEST_CELLS, RIVAL_STRIDE = 6, 10
# Edited code that can reach files or programs might do harm, so it is not run.
OUTSIDE_MODULES = {"os", "io", "shutil", "pathlib", "tempfile", "subprocess", "socket", "multiprocessing"}
OUTSIDE_FUNCTIONS = {"open", "exec", "eval", "__import__", "Thread", "ThreadPoolExecutor"}


class Repair(NamedTuple):
    change: Change
    # Whether each test passes with it.
    passes: List[bool]


def cells_in(call: Message) -> int:
    return cell_count(str(call["maze"]))


def spread_over(calls: Sequence[Message], count: int) -> List[Message]:
    return list(calls[:: max(1, len(calls) // count)])


def reaches_outside(program: Program) -> bool:
    outside = set(OUTSIDE_MODULES)
    for node in ast.walk(program.tree):
        for alias in node.names if isinstance(node, (ast.Import, ast.ImportFrom)) else []:
            if (getattr(node, "module", None) or alias.name).split(".")[0] in OUTSIDE_MODULES:
                outside.add(alias.asname or alias.name)
    return any(name_in(node.func) in OUTSIDE_FUNCTIONS for node in program.nodes(ast.Call)) or any(
        node.id in outside and name_in(program.parents[node]) != "path" for node in program.nodes(ast.Name)
    )


def are_together(program: Program, one: Change, other: Change) -> bool:
    """Whether two changes are in one place: they share a line, or one begins right after the other."""
    lines = sorted({line_number(node) for node in program.nodes(ast.stmt, ast.expr)})
    ranks = [[lines.index(line_number(edit.at)) for edit in change] for change in (one, other)]
    return any(abs(a - b) <= 1 for a in ranks[0] for b in ranks[1])


class Suite:
    """One function's tests."""

    def __init__(self, tests: Sequence[Message], failures: Sequence[Message]) -> None:
        self.is_broken = not all(test["passed"] for test in tests)
        different = {(call["task"], call["maze"]): call for call in failures}
        self.failures: List[Message] = [{**call, "hasFailed": True} for call in different.values()][
            :FAILURES_USED
        ]
        each = max(2, MAZES_SCREENED // len(tests))
        sample = [call for test in tests for call in spread_over(cast(List[Message], test["calls"]), each)]
        self.sample = sorted((call for call in sample if not call.get("isLarge")), key=cells_in)
        # A few cheap mazes go before a costly failure, since they dispose of most edits.
        is_costly = any(cells_in(call) > CHEAP_CELLS for call in self.failures[:1])
        self.screen = [
            *(spread_over(self.sample[: len(sample) // 2], 4) if is_costly else []),
            *self.failures,
        ]
        self.screen += self.sample
        # The functions of the solution that it runs.
        self.functions: Set[str] = set()


class Search:
    def __init__(self, trials: Trials, request: Message) -> None:
        self._trials = trials
        self._tests = cast(List[Message], request["tests"])
        self._examples = {
            str(calls[-1]["task"]): calls for calls in cast(List[List[Message]], request["examples"])
        }
        self._suites: Dict[str, Suite] = {}
        for task in dict.fromkeys(str(test["task"]) for test in self._tests):
            failures = [call for call in cast(List[Message], request["failures"]) if call["task"] == task]
            failures = self._examples.get(task, [])[:-1] + failures
            self._suites[task] = Suite([test for test in self._tests if test["task"] == task], failures)

    def run(self) -> Steps[List[Message]]:
        found: List[Message] = []
        cured: Set[str] = set()
        try:
            programs = {task: self._observe(task) for task in self._suites}
            for task in self._examples:
                program = programs[task]
                repair = (yield from self._repair(task, program)) if program and task not in cured else None
                if repair:
                    found.append(self._describe(task, repair))
                    failing = {test["task"] for test, passes in zip(self._tests, repair.passes) if not passes}
                    cured |= self._suites.keys() - failing
        except OutOfWork:
            pass
        return found

    def _observe(self, task: str) -> Optional[Program]:
        """The program as this function runs it, or None if it is not one to experiment on."""
        trials, suite = self._trials, self._suites[task]
        observer = Observer(trials)
        runs: List[Set[int]] = []
        for call in [call for call in suite.failures if cells_in(call) <= CHEAP_CELLS] or suite.failures[:1]:
            observer.lines = set()
            if trials.load(()) and not observer.is_right(call):
                runs.append(observer.lines)
        observer.lines = set()
        errors = set(observer.seen.error_lines)
        trials.load(())
        cheap = [call for call in suite.sample if cells_in(call) <= CHEAP_CELLS] or suite.sample[:1]
        for call in spread_over(cheap, MAZES_TRACED):
            observer.is_right(call)
        # A failure that does not come alone comes from what some earlier call ran.
        observer.seen.runs = runs or [observer.lines]
        observer.seen.error_lines = errors
        suite.functions = observer.seen.functions

        trials.leeway[task], slowest = 10, 0.0
        for call in spread_over(cheap, MAZES_TRACED):
            trials.is_right(call)
            slowest = max(slowest, trials.ticks / usual_ticks(call))
        trials.leeway[task] = max(1, 4 * slowest)
        program = Program(trials.file.tree, observer.seen, self._words())
        is_safe = not observer.has_left_the_file() and not reaches_outside(program)
        return program if is_safe and not self._passes_screen((), task) else None

    def _words(self) -> List[str]:
        assignment = self._trials.file.assignment
        tiles = cast(Message, assignment.get("tiles", {}))
        words = [tiles[role] for role in ("wall", "floor", "start", "exit") if role in tiles]
        for asked in functions_of(assignment):
            words += cast(List[str], asked["directions"]) if asked["returns"] == "directions" else []
        return distinct(word for word in [*words, *([] if tiles else FIELDS)] if isinstance(word, str))

    def _repair(self, task: str, program: Program) -> Steps[Optional[Repair]]:
        others = [other for other, suite in self._suites.items() if suite.is_broken and other != task]
        for kinds in ROUNDS:
            survivors: List[Change] = []
            for change in changes_of(program, kinds):
                yield
                if self._passes_screen(change, task):
                    survivors.append(change)
            # An edit that cures both functions is nearer to the mistake than one that cures only this.
            cures = [sum(self._passes_screen(change, other) for other in others) for change in survivors]
            for most in sorted(set(cures), reverse=True):
                best = [change for change, count in zip(survivors, cures) if count == most]
                repair = None
                for change in best:
                    if not repair:
                        repair = yield from self._confirm(change, task, program, 1)
                        continue
                    is_elsewhere = not are_together(program, repair.change, self._least_of(change, task))
                    if is_elsewhere and (yield from self._confirm(change, task, program, RIVAL_STRIDE)):
                        return None
                if repair:
                    return repair
        return None

    def _passes_screen(self, change: Change, task: str) -> bool:
        screen = self._suites[task].screen
        if not self._trials.load(change):
            return False
        for at, call in enumerate(screen):
            if not self._trials.is_right(call):
                # A maze that disposes of one edit tends to dispose of the next.
                if cells_in(call) <= max(CHEAP_CELLS, cells_in(screen[0])):
                    screen.insert(0, screen.pop(at))
                return False
        return True

    def _least_of(self, change: Change, task: str) -> Change:
        """Leaves out the edits of a family that make no difference, so that none of their lines is named."""
        for edit in change:
            rest = tuple(other for other in change if other is not edit)
            if rest and self._passes_screen(rest, task):
                change = rest
        return tuple(sorted(change, key=lambda edit: line_number(edit.at)))

    def _confirm(self, change: Change, task: str, program: Program, stride: int) -> Steps[Optional[Repair]]:
        """The change as a repair, if it is one. Of the tiniest mazes, it is asked one in `stride`."""
        suite = self._suites[task]
        # Each failure joins the screen, where it may show that more of a family is needed.
        while self._passes_screen(change, task):
            least = self._least_of(change, task)
            if not self._passes_screen(least, task):
                break
            edited = {program.function_of(node) for edit in least for node in edit.replacements}
            passes: List[bool] = []
            for test in self._tests:
                functions = self._suites[str(test["task"])].functions
                is_affected = any(function is None or function.name in functions for function in edited)
                failure = (yield from self._first_failure(test, stride)) if is_affected else None
                if failure and (test["passed"] or test["task"] == task):
                    if failure in suite.screen:
                        return None
                    suite.screen.insert(0 if cells_in(failure) <= CHEAP_CELLS else 1, failure)
                    break
                passes.append(not failure if is_affected else bool(test["passed"]))
            else:
                # The learner can watch a line that the failing mazes run.
                return Repair(tuple(sorted(least, key=lambda edit: not program.have_run([edit.at]))), passes)
        return None

    def _first_failure(self, test: Message, stride: int) -> Steps[Optional[Message]]:
        for at, call in enumerate(cast(List[Message], test["calls"])):
            yield
            if (at % stride == 0 or cells_in(call) > TINIEST_CELLS) and not self._trials.is_right(call):
                return call
        return None

    def _describe(self, task: str, repair: Repair) -> Message:
        first = repair.change[0]
        others = len({line_number(edit.at) for edit in repair.change}) - 1
        also = f" The same goes for {others} more line{'s' * (others > 1)} like it." if others else ""
        visit = first_wrong_visit(self._trials, repair.change, self._examples[task])
        return {
            "task": task,
            "suspect": line_of(self._trials.file.path, line_number(first.at)),
            "hint": first.hint + also,
            "kind": first.kind,
            "passes": repair.passes,
            **({"visit": visit} if visit else {}),
        }
