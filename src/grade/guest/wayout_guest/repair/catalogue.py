"""Every kind of edit, in the order in which they are tried."""

from typing import Callable, Dict, Iterator, List, Sequence, Tuple

from .calls import changes_in_place, containers, joined_keys, methods, missing_arguments, needless_steps
from .conditions import found_tests, missing_checks, missing_marks, needless_conditions, negations
from .flow import branches, indentation, jumps, needless_statements, redefinitions, sequence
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
    assignments,
    attributes,
    comparisons,
    limits,
    offsets,
    orders,
    pairs,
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
    (redefinitions, shared_rows, shared_defaults, changes_in_place, limits, joined_keys),
    # Something is written wrongly, or stands in the wrong place.
    (
        *(methods, sizes, arithmetic, comparisons, branches, missing_returns, early_returns, indentation),
        *(strings, attributes, orders, small_numbers, variables, fixed_values, negations, found_tests),
        *(pairs, assignments, containers, missing_arguments, jumps, scopes, sequence),
    ),
    # Something is missing, or should not be there.
    (
        *(copies, missing_undos, shared_globals, equal_objects, unfinished_answers, offsets, missing_items),
        *(needless_steps, needless_conditions, needless_statements, missing_checks, missing_marks),
    ),
)
# These can make a line run that did not. Any other edit matters only on lines that the failing calls ran.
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
    families: List[Change] = []
    for kind in kinds:
        edits = [edit._replace(kind=kind.__name__) for edit in kind(program)]
        for change in [*((edit,) for edit in edits), *families_of(program, edits)]:
            nodes = [node for edit in change for node in (edit.at, *edit.replacements)]
            if kind not in KINDS_FOR_ANY_LINE and not program.have_run(nodes):
                continue
            if len(change) > 1:
                families.append(change)
            else:
                yield change
    yield from families


def families_of(program: Program, edits: Sequence[Edit]) -> List[Change]:
    members: Dict[object, List[int]] = {}
    for at, edit in enumerate(edits):
        for scope in distinct([program.statement_of(edit.at), program.function_of(edit.at), None]):
            members.setdefault((edit.family, scope), []).append(at)
    groups = distinct(tuple(group) for group in members.values() if len(group) > 1 and edits[group[0]].family)
    return [tuple(edits[at] for at in group) for group in groups]
