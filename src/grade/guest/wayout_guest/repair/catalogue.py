"""Every kind of edit, in the order in which they are tried."""

from typing import Callable, Dict, Iterator, List, Sequence, Tuple

from .calls import changes_in_place, containers, methods, needless_steps
from .conditions import found_tests, missing_checks, missing_marks, needless_conditions, negations
from .flow import branches, indentation, jumps, needless_statements, sequence
from .program import Program, distinct
from .returns import early_returns, fixed_values, missing_items, missing_returns, unfinished_answers
from .sharing import (
    copies,
    equal_objects,
    missing_undos,
    scopes,
    shared_defaults,
    shared_globals,
    shared_rows,
)
from .syntax import Edit
from .terms import (
    arithmetic,
    attributes,
    comparisons,
    limits,
    offsets,
    orders,
    sizes,
    small_numbers,
    strings,
    variables,
)

Kind = Callable[[Program], Iterator[Edit]]
# One edit, or the same edit in several places.
Change = Tuple[Edit, ...]

# A round is tried only if no earlier one has a repair, since added code can make up for a mistake elsewhere.
# Where several edits repair one line, the first gives the hint.
ROUNDS: Sequence[Sequence[Kind]] = (
    # Python's own traps, which are mistakes wherever they matter.
    (shared_rows, shared_defaults, changes_in_place, limits),
    # Something is written wrongly, or stands in the wrong place.
    (
        *(methods, sizes, arithmetic, comparisons, branches, missing_returns, early_returns, indentation),
        *(strings, attributes, orders, small_numbers, variables, fixed_values, negations, found_tests),
        *(containers, jumps, scopes, sequence),
    ),
    # Something is missing, or should not be there.
    (
        *(copies, missing_undos, shared_globals, equal_objects, unfinished_answers, offsets, missing_items),
        *(needless_steps, needless_conditions, needless_statements, missing_checks, missing_marks),
    ),
)
# These can make a line run that did not. Any other edit matters only on a line that every failing call ran.
KINDS_FOR_ANY_LINE = (
    branches,
    missing_returns,
    indentation,
    sequence,
    scopes,
    missing_undos,
    shared_defaults,
)


def changes_of(program: Program, kinds: Sequence[Kind]) -> Iterator[Change]:
    """Each edit alone, and then each family within a statement, a function and the whole file."""
    families: Dict[object, List[Edit]] = {}
    for kind in kinds:
        for edit in (edit._replace(kind=kind.__name__) for edit in kind(program)):
            if kind in KINDS_FOR_ANY_LINE or program.has_run(edit.at):
                yield (edit,)
            scopes_of_edit = [program.statement_of(edit.at), program.function_of(edit.at), None]
            for scope in distinct(scopes_of_edit) if edit.family else []:
                families.setdefault((kind, edit.family, scope), []).append(edit)
    groups = {tuple(map(id, edits)): tuple(edits) for edits in families.values() if len(edits) > 1}
    for change in groups.values():
        if any(program.has_run(edit.at) for edit in change) or change[0].family == "elif":
            yield change
