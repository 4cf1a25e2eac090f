"""Edits to the conditions that a solution tests."""

import ast
from typing import Iterator, List, Optional, Tuple

from .program import Program, distinct
from .syntax import Edit, altered, constant_in, edit_of, expression, method_call, name_in, statements

# The ways to ask whether a search has found something.
FOUND_TESTS = ("bool(A)", "A is not None", "A is not False", "A != []")
SEEN_HINT = "Could the search come to the same cell twice here? What would stop it from going on from there?"


def conditions_in(program: Program) -> List[ast.expr]:
    tests = [node.test for node in program.nodes(ast.If, ast.While, ast.IfExp)]
    for node in program.nodes(ast.ListComp, ast.SetComp, ast.GeneratorExp):
        tests += [test for loop in node.generators for test in loop.ifs]
    return tests + [value for node in program.nodes(ast.BoolOp) for value in node.values]


def without_not(node: ast.expr) -> Optional[ast.expr]:
    return node.operand if isinstance(node, ast.UnaryOp) and isinstance(node.op, ast.Not) else None


def negations(program: Program) -> Iterator[Edit]:
    hint = "Read this condition aloud. Is it true just when you want it to be?"
    answers = [node.value for node in program.nodes(ast.Return) if node.value]
    for node in conditions_in(program) + answers:
        # A comparison has operators of its own to change.
        if not isinstance(node, ast.Compare):
            other = without_not(node) or expression("not A", A=node)
            yield edit_of(node, other, hint, "negate " + type(node).__name__)
    for node in program.nodes(ast.BoolOp):
        if any(isinstance(value, ast.BoolOp) for value in node.values) and isinstance(node.op, ast.Or):
            first, last = node.values[0], node.values[-1]
            hint = "`and` is worked out before `or`. Which parts of this condition belong together?"
            if isinstance(first, ast.BoolOp):
                inner = altered(node, values=[first.values[-1], *node.values[1:]])
                yield edit_of(node, altered(first, values=[*first.values[:-1], inner]), hint, "brackets")
            if isinstance(last, ast.BoolOp):
                inner = altered(node, values=[*node.values[:-1], last.values[0]])
                yield edit_of(node, altered(last, values=[inner, *last.values[1:]]), hint, "brackets")


def is_blank(node: ast.expr) -> bool:
    value = constant_in(node)
    return value is None or isinstance(value, bool) or (isinstance(node, ast.List) and not node.elts)


def subject_of(node: ast.expr) -> Tuple[ast.expr, bool]:
    """The value that a condition asks about, and whether the condition holds if that is something."""
    if isinstance(node, ast.Compare) and len(node.ops) == 1 and is_blank(node.comparators[0]):
        is_unequal = isinstance(node.ops[0], (ast.NotEq, ast.IsNot))
        return node.left, is_unequal != (constant_in(node.comparators[0]) is True)
    if isinstance(node, ast.Call) and name_in(node.func) == "bool" and node.args:
        return node.args[0], True
    inner = without_not(node)
    return (inner, False) if inner else (node, True)


def found_tests(program: Program) -> Iterator[Edit]:
    hint = (
        "This line tells something from nothing. Which values can come here, such as None, False, 0 or an "
        "empty list, and how does it treat each?"
    )
    answers = [node.value for node in program.nodes(ast.Return, ast.Assign) if node.value]
    for node in conditions_in(program) + [node for node in answers if subject_of(node)[0] is not node]:
        subject, is_positive = subject_of(node)
        # Asking whether a boolean is None would only switch the condition off.
        is_boolean = program.types_of(name_in(getattr(subject, "func", subject))) - {"function"} == {"bool"}
        if isinstance(subject, (ast.Name, ast.Call, ast.Subscript, ast.Attribute)):
            for code in FOUND_TESTS[:1] if is_boolean else FOUND_TESTS:
                new = expression(code if is_positive else f"not ({code})", A=subject)
                yield edit_of(node, new, hint, code + type(subject).__name__)


def needless_conditions(program: Program) -> Iterator[Edit]:
    hint = "One part of this condition gets in the way. What is each part for, and does it always hold?"
    for node in program.nodes(ast.BoolOp):
        for value in node.values:
            rest = [other for other in node.values if other is not value]
            new = altered(node, values=rest) if len(rest) > 1 else rest[0]
            yield Edit(value, hint, {node: [new]}, type(value).__name__)
    hint = (
        "This condition holds back something that has to happen. When is it false, and what is missed then?"
    )
    for node in program.nodes(ast.If):
        yield edit_of(node.test, expression("True"), hint, ast.dump(node.test))


def missing_checks(program: Program) -> Iterator[Edit]:
    """Adds a check that the solution makes elsewhere, or keeps a record for and never makes."""
    tests = [node for node in program.nodes(ast.Compare) if isinstance(node.ops[0], (ast.In, ast.NotIn))]
    records = distinct(name_in(test.comparators[0]) for test in tests)
    for node in program.steps():
        mark = method_call(node, "add", "append")
        if mark and len(mark.args) == 1 and name_in(mark.owner) not in records:
            for leave in ("continue", "return False", "return None"):
                guard = statements(f"if A in B: {leave}", A=mark.args[0], B=mark.owner)
                yield edit_of(node, [*guard, node], SEEN_HINT, leave)
    for node in program.nodes(ast.If):
        inside = [each for statement in node.body for each in ast.walk(statement)]
        pairs = [each.elts[:2] for each in inside if isinstance(each, ast.Tuple) and len(each.elts) > 1]
        for record in program.variables_at(node, "set", "list", "dict") if pairs else []:
            if record in records or "set" in program.types_of(record):
                test = expression(f"A and (B, C) not in {record}", A=node.test, B=pairs[0][0], C=pairs[0][1])
                yield edit_of(node.test, test, SEEN_HINT, record)
    hint = "Compare this condition with the others like it. What do they check that this one does not?"
    for node in program.nodes(ast.If):
        others = [each for each in program.block_of(node) if isinstance(each, ast.If) and each is not node]
        reads = [each for other in others for each in ast.walk(other.test) if isinstance(each, ast.Attribute)]
        for word in program.words if reads else []:
            if word.isidentifier() and word not in map(name_in, reads):
                test = expression("A and B", A=altered(reads[-1], attr=word), B=node.test)
                yield edit_of(node.test, test, hint)
    parts = {ast.dump(part): part for part in conditions_in(program) if not isinstance(part, ast.BoolOp)}
    for node in program.nodes(ast.If):
        for part in parts.values():
            if (
                program.function_of(part) is program.function_of(node)
                and program.statement_of(part) is not node
            ):
                yield edit_of(node.test, expression("A and B", A=part, B=node.test), hint)


def missing_marks(program: Program) -> Iterator[Edit]:
    for node in program.nodes(ast.If):
        for test in ast.walk(node.test):
            looked_up = without_not(test) if isinstance(test, ast.expr) else None
            marks: List[ast.stmt] = []
            if isinstance(test, ast.Compare) and isinstance(test.ops[0], (ast.In, ast.NotIn)):
                for code in ("B.add(A)", "B.append(A)"):
                    marks += statements(code, A=test.left, B=test.comparators[0])
            elif isinstance(looked_up or test, (ast.Subscript, ast.Attribute)):
                is_whole = test is node.test or isinstance(program.parents[test], ast.BoolOp)
                marks += statements("A = True", A=looked_up or test) if is_whole else []
            hint = "This line asks whether a cell has been seen. Where, and how soon, is each cell recorded?"
            for at, mark in enumerate(marks):
                yield edit_of(node, altered(node, body=[mark, *node.body]), hint, f"inside {at}")
                yield edit_of(node, [node, mark], hint, f"after {at}")
