"""Edits to a single term: an operator, a name, a number or a string."""

import ast
import builtins
import difflib
import itertools
from typing import Dict, Iterator, List, Sequence, Tuple, cast

from .program import Program, distinct
from .syntax import (
    Edit,
    altered,
    constant_in,
    edit_of,
    expression,
    index_of,
    line_number,
    name_in,
    number_in,
    statements,
)

COMPARISONS: Dict[type, Tuple[str, Sequence[type]]] = {
    ast.Lt: ("<", (ast.LtE, ast.Gt, ast.GtE)),
    ast.LtE: ("<=", (ast.Lt, ast.GtE, ast.Gt)),
    ast.Gt: (">", (ast.GtE, ast.Lt, ast.LtE)),
    ast.GtE: (">=", (ast.Gt, ast.LtE, ast.Lt)),
    ast.Eq: ("==", (ast.NotEq, ast.Is, ast.In)),
    ast.NotEq: ("!=", (ast.Eq, ast.IsNot, ast.NotIn)),
    ast.Is: ("is", (ast.Eq, ast.IsNot)),
    ast.IsNot: ("is not", (ast.NotEq, ast.Is)),
    ast.In: ("in", (ast.NotIn,)),
    ast.NotIn: ("not in", (ast.In,)),
}
ARITHMETIC: Dict[type, Tuple[str, Sequence[type]]] = {
    ast.Add: ("+", (ast.Sub,)),
    ast.Sub: ("-", (ast.Add,)),
    ast.Mult: ("*", (ast.Add,)),
    ast.Div: ("/", (ast.FloorDiv,)),
    ast.FloorDiv: ("//", (ast.Mod,)),
    ast.Mod: ("%", (ast.FloorDiv,)),
}
# A number above this is more likely a limit or a size than a step or an index.
LARGEST_SMALL_NUMBER = 4
LONGEST_WORD = 12


def comparisons(program: Program) -> Iterator[Edit]:
    for node in program.nodes(ast.Compare):
        for at, op in enumerate(node.ops):
            sign, others = COMPARISONS[type(op)]
            for other in others:
                hint = f"Check the `{sign}` here. When should this be true, and when is it true now?"
                if {type(op), other} in ({ast.Lt, ast.LtE}, {ast.Gt, ast.GtE}):
                    hint = f"Check the `{sign}` here. What should happen when its two sides are equal?"
                if {type(op), other} in ({ast.Is, ast.Eq}, {ast.IsNot, ast.NotEq}):
                    hint = f"Check the `{sign}` here. Do you mean equal values, or the very same object?"
                ops = [*node.ops[:at], other(), *node.ops[at + 1 :]]
                yield edit_of(node, altered(node, ops=ops), hint, f"{sign} {other}")
    for node in program.nodes(ast.BoolOp):
        word, other = ("and", ast.Or()) if isinstance(node.op, ast.And) else ("or", ast.And())
        hint = f"Check the `{word}` here. Must all of the parts be true, or is one enough?"
        yield edit_of(node, altered(node, op=other), hint, word)
        for at in range(len(node.values) - 1 if len(node.values) > 2 else 0):
            pair = altered(node, op=other, values=node.values[at : at + 2])
            values = [*node.values[:at], pair, *node.values[at + 2 :]]
            yield Edit(node.values[at], hint, {node: [altered(node, values=values)]})


def arithmetic(program: Program) -> Iterator[Edit]:
    for node in program.nodes(ast.BinOp, ast.AugAssign):
        sign, others = ARITHMETIC.get(type(node.op), ("", ()))
        left = node.left if isinstance(node, ast.BinOp) else node.target
        hint = f"Check the `{sign}` here. What value should come out, and what comes out now?"
        for other in others:
            family = ast.dump(left) if other in (ast.Add, ast.Sub) else sign
            yield edit_of(node, altered(node, op=other()), hint, family)


def assignments(program: Program) -> Iterator[Edit]:
    hint = "Should this line replace the old value, or add to it? What has been found before it runs?"
    for node in program.nodes(ast.AugAssign):
        yield edit_of(node, statements("A = B", A=node.target, B=node.value), hint, "replace")
    for node in program.nodes(ast.Assign):
        target = node.targets[0]
        for code in ("A += B", "A |= B", "A = A or B") if name_in(target) and program.holders(node) else ():
            yield edit_of(node, statements(code, A=target, B=node.value), hint, code + name_in(target))


def limits(program: Program) -> Iterator[Edit]:
    for node in program.nodes(ast.expr):
        number = number_in(node)
        if number and LARGEST_SMALL_NUMBER < number < 100_000:
            hint = f"The {number} here sets a limit. Is it enough for every maze? Do you need a limit at all?"
            yield edit_of(node, expression(str(max(30 * number, 3000))), hint, str(number))


def small_numbers(program: Program) -> Iterator[Edit]:
    for node in program.nodes(ast.expr):
        number, parent = number_in(node), program.parents[node]
        if number is None or number_in(parent) is not None:
            continue
        hint = f"Check the {number} here. Try the line by hand on this maze: is that the number you need?"
        for other in distinct([number + 1, number - 1, -number, 0, 1]):
            if other != number:
                yield edit_of(node, expression(str(other)), hint, f"{number} {other} {type(parent)}")


def strings(program: Program) -> Iterator[Edit]:
    texts = {node: constant_in(node) for node in program.nodes(ast.expr)}
    words = {node: text for node, text in texts.items() if isinstance(text, str) and len(text) < LONGEST_WORD}
    for node, word in words.items():
        for meant in program.words:
            spellings = (word.strip().lower(), meant.lower())
            if meant != word and min(spellings) and max(spellings).startswith(min(spellings)):
                hint = f"Look at how {word!r} is written. How exactly does the task spell it?"
                yield edit_of(node, expression(repr(meant)), hint, "spelling")
    for node, word in words.items():
        hint = f"Check the {word!r} here. Does it go with the rest of the line?"
        near = [
            other for each, other in words.items() if program.function_of(each) is program.function_of(node)
        ]
        for other in distinct([*program.words, *near]):
            if other != word:
                yield edit_of(node, expression(repr(other)), hint, f"{word} {other}")
    for node in program.nodes(ast.List, ast.Tuple):
        listed = [words.get(each) for each in node.elts]
        for word in program.words if len(listed) > 1 and set(listed) < set(program.words) else []:
            longer = altered(node, elts=[*node.elts, expression(repr(word))])
            yield edit_of(node, longer, "Count the items here. Is everything there?")
    for (first, one), (second, other) in itertools.combinations(words.items(), 2):
        if one != other and program.function_of(first) is program.function_of(second):
            hint = f"Compare the {one!r} here with the {other!r} that comes after it. Is each in its place?"
            yield Edit(first, hint, {first: [altered(second)], second: [altered(first)]})


def variables(program: Program) -> Iterator[Edit]:
    known = [*program.functions, *(node.name for node in program.nodes(ast.ClassDef)), *dir(builtins)]
    failed = [node for node in program.nodes(ast.Name) if line_number(node) in program.seen.error_lines]
    unset = distinct(node.id for node in failed if node.id not in program.variables_at(node))
    for node in program.nodes(ast.Name):
        parent, in_scope = program.parents[node], program.variables_at(node)
        others = in_scope
        if node.id not in in_scope:
            is_misspelt = line_number(node) in program.seen.error_lines and node.id not in known
            others = in_scope + difflib.get_close_matches(node.id, known) if is_misspelt else []
        elif line_number(node) not in program.seen.error_lines:
            others = program.variables_at(node, *program.types_of(node.id))
        if isinstance(node.ctx, ast.Store):
            others = others + [name for name in unset if name not in known]
        # A name twice over, as in (row, row), is far more often the mistake than its cure.
        siblings = [each.id for each in ast.iter_child_nodes(parent) if isinstance(each, ast.Name)]
        hint = f"Check the `{node.id}` here. What does it hold at this point, and is that what you need?"
        for other in others:
            if other not in siblings:
                is_repeat = isinstance(parent, ast.expr)
                family = f"{node.id} {other} {ast.dump(parent) if is_repeat else type(parent)}"
                yield edit_of(node, altered(node, id=other), hint, family)


def pairs(program: Program) -> Iterator[Edit]:
    """One cell's row and column in place of another's."""
    found: List[Sequence[ast.expr]] = []
    for node in program.nodes(ast.Tuple, ast.Call, ast.Subscript):
        if isinstance(node, ast.Subscript):
            items = [index_of(node.value), index_of(node)] if isinstance(node.value, ast.Subscript) else []
        else:
            items = node.elts if isinstance(node, ast.Tuple) else node.args
        found += [
            pair
            for pair in zip(items, items[1:])
            if all("int" in program.types_of(name_in(each)) for each in pair)
        ]
    for first, second in found:
        hint = (
            f"Which cell do `{name_in(first)}` and `{name_in(second)}` stand for here? Is it the right one?"
        )
        others = [pair for pair in found if program.function_of(pair[0]) is program.function_of(first)]
        for one, other in {(name_in(a), name_in(b)): (a, b) for a, b in others}.values():
            if isinstance(getattr(first, "ctx", None), ast.Load) and name_in(one) != name_in(first):
                yield Edit(first, hint, {first: [expression("A", A=one)], second: [expression("A", A=other)]})


def attributes(program: Program) -> Iterator[Edit]:
    everywhere = [node for node in ast.walk(program.tree) if isinstance(node, ast.Attribute)]
    called = {node.func for node in ast.walk(program.tree) if isinstance(node, ast.Call)}
    fields = [node.attr for node in everywhere if node not in called]
    fields += [word for word in program.words if word.isidentifier()]
    classes = program.nodes(ast.ClassDef)
    fields += [
        name_in(each.target) for own in classes for each in own.body if isinstance(each, ast.AnnAssign)
    ]
    methods = [name for name, node in program.functions.items() if program.parents[node] in classes]
    for node in program.nodes(ast.Attribute):
        hint = f"Check the `.{node.attr}` here. Is it the one that the rest of this step is about?"
        is_own_method = node.attr in methods or line_number(node) in program.seen.error_lines
        for other in distinct(fields if node not in called else methods if is_own_method else []):
            if other != node.attr and not other.startswith("__"):
                yield edit_of(node, altered(node, attr=other), hint, f"{node.attr} {other}")


def orders(program: Program) -> Iterator[Edit]:
    """Exchanges two items, arguments, operands or indexes."""
    hint = (
        "Check the order of the values here. Is it the same as where they are made, and where they are used?"
    )
    for node in program.nodes(ast.Tuple, ast.List, ast.Call, ast.Dict, ast.BinOp):
        if isinstance(node, ast.BinOp):
            hint_of_sides = "Check the order of the two sides here. Which of them should come first?"
            if number_in(node.right) is None:
                yield edit_of(node, altered(node, left=node.right, right=node.left), hint_of_sides, "sides")
            continue
        field = "args" if isinstance(node, ast.Call) else "values" if isinstance(node, ast.Dict) else "elts"
        items = cast(List[ast.expr], getattr(node, field))
        for one, other in itertools.combinations(range(len(items) if len(items) <= 8 else 0), 2):
            if ast.dump(items[one]) != ast.dump(items[other]):
                swapped = list(items)
                swapped[one], swapped[other] = items[other], items[one]
                family = f"{name_in(getattr(node, 'func', None))} {len(items)} {one} {other}"
                yield Edit(items[one], hint, {node: [altered(node, **{field: swapped})]}, family)
    for node in program.nodes(ast.Subscript):
        inner = node.value
        if isinstance(inner, ast.Subscript):
            swapped = altered(node, value=altered(inner, slice=node.slice), slice=inner.slice)
            hint = "Check the two indexes here. Which one picks the row, and which the column?"
            yield edit_of(node, swapped, hint, ast.dump(inner.value))


def sizes(program: Program) -> Iterator[Edit]:
    """The length of a grid in place of that of its rows, and the other way round."""
    hint = "Check the `len` here. Does it count the rows or the columns, and which do you need?"
    edits: List[Edit] = []
    for node in program.nodes(ast.Call):
        if name_in(node.func) == "len" and len(node.args) == 1:
            grid = node.args[0]
            other = grid.value if isinstance(grid, ast.Subscript) else expression("A[0]", A=grid)
            edits.append(edit_of(node, altered(node, args=[other]), hint, ast.dump(grid)))
    yield from edits
    for first, second in zip(edits, edits[1:]):
        if first.family != second.family:
            yield Edit(first.at, hint, {**first.replacements, **second.replacements})


def offsets(program: Program) -> Iterator[Edit]:
    hint = "A number here is out by one. Try the line by hand on this maze: what should it come to?"
    for node in program.nodes(ast.Name, ast.Call, ast.Subscript):
        is_number = "int" in program.types_of(name_in(node)) or name_in(getattr(node, "func", None)) == "len"
        is_answer = isinstance(program.parents[node], ast.Return)
        is_offset = isinstance(program.parents[node], ast.BinOp)
        if (
            (is_number or is_answer)
            and not is_offset
            and not isinstance(getattr(node, "ctx", None), ast.Store)
        ):
            for code in ("A + 1", "A - 1"):
                yield edit_of(node, expression(code, A=node), hint, code + str(type(program.parents[node])))
