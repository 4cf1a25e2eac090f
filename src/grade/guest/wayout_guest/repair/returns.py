"""Edits to what a function returns, and to what its caller does with that."""

import ast
from typing import Iterator

from .conditions import is_blank
from .program import Program, is_print
from .syntax import (
    JUMPS,
    Edit,
    altered,
    constant_in,
    edit_of,
    expression,
    line_number,
    name_in,
    number_in,
    statements,
)

BLANKS = ("True", "False", "None", "[]")
PASS_ON = (
    "_wayout_result = A\nif _wayout_result: return _wayout_result",
    "_wayout_result = A\nif _wayout_result is not None: return _wayout_result",
)
# What may be left to do to an answer.
FINISHES = (
    ("A[::-1]", "Look at the order of what this returns. Which end of the route comes first?"),
    ("A[1:]", "Look at the first item of what this returns. Does it belong there?"),
    ("A[:-1]", "Look at the last item of what this returns. Does it belong there?"),
    ("list(A)", "What type of value does this return, and what type does the task ask for?"),
    ("bool(A)", "What type of value does this return, and what type does the task ask for?"),
    ("A is not None", "What type of value does this return, and what type does the task ask for?"),
)


def fixed_values(program: Program) -> Iterator[Edit]:
    for node in program.nodes(ast.expr):
        if is_blank(node) and not isinstance(program.parents[node], (ast.Return, ast.Compare)):
            hint = "Check the value that this line sets. What does the rest of your code take it to mean?"
            for code in BLANKS:
                yield edit_of(node, expression(code), hint, code + ast.dump(node))
    for node in program.nodes(ast.While):
        hint = "When does this loop end, if the search finds nothing?"
        for name in program.variables_at(node, "list", "deque") if constant_in(node.test) is True else []:
            yield edit_of(node.test, expression(name), hint)
    for node in program.nodes(ast.Return):
        hint = "What does the caller get from this `return`, and what should it get in this case?"
        is_fixed = node.value is None or is_blank(node.value) or number_in(node.value) is not None
        is_fixed = is_fixed or isinstance(constant_in(node.value), str)
        others = ["-1", *program.variables_at(node, "list", "bool")] if is_fixed else []
        for code in [*BLANKS, *others] if is_fixed or isinstance(node.value, ast.Name) else []:
            yield edit_of(node, altered(node, value=expression(code)), hint, code + ast.dump(node))


def missing_returns(program: Program) -> Iterator[Edit]:
    for node in program.nodes(ast.Expr):
        call = node.value
        if isinstance(call, ast.Call) and is_print(call):
            hint = "Printing only shows a value on the screen. How does the caller get it?"
            for value in call.args:
                yield edit_of(node, statements("return A", A=value), hint, "print")
        elif isinstance(call, ast.Call) and program.calls_own_function(call):
            hint = f"`{name_in(call.func)}` gives back a result. What happens to that result here?"
            for code in ("return A", *PASS_ON):
                yield edit_of(node, statements(code, A=call), hint, code + name_in(call.func))
        elif not isinstance(call, ast.Call):
            hint = "This line works out a value. How does the caller get it?"
            yield edit_of(node, statements("return A", A=call), hint, "value")
    for function in program.nodes(ast.FunctionDef):
        last = function.body[-1]
        if not isinstance(last, JUMPS):
            inside = [each for each in ast.walk(last) if isinstance(each, ast.stmt)]
            hint = f"`{function.name}` can get past this line and come to its end. What does it return then?"
            for code in [*BLANKS, "-1", *program.variables_at(last, "list", "bool", "int")]:
                yield Edit(max(inside, key=line_number), hint, {last: [last, *statements("return " + code)]})


def early_returns(program: Program) -> Iterator[Edit]:
    hint = "This returns even if the call has found nothing. What about the ways that are still to be tried?"
    for node in program.nodes(ast.Return):
        if node.value and program.calls_own_function(node.value) and program.holders(node):
            for code in PASS_ON:
                yield edit_of(node, statements(code, A=node.value), hint, code)


def unfinished_answers(program: Program) -> Iterator[Edit]:
    results = [node for node in program.nodes(ast.Assign) if program.calls_own_function(node.value)]
    for node in program.nodes(ast.Return):
        value, function = node.value, program.function_of(node)
        if value is None or is_blank(value):
            continue
        own = [name_in(each.targets[0]) for each in results if program.function_of(each) is function]
        is_passed_on = program.calls_own_function(value) or name_in(value) in own
        for code, hint in FINISHES:
            # A route is put in order where it is made, or the same cure would work at every caller too.
            if not (is_passed_on and code.startswith(("A[", "list"))):
                yield edit_of(value, expression(code, A=value), hint, code)


def missing_items(program: Program) -> Iterator[Edit]:
    for node in program.nodes(ast.Name):
        is_handed_on = isinstance(program.parents[node], (ast.Return, ast.Tuple, ast.Call))
        if is_handed_on and isinstance(node.ctx, ast.Load) and "list" in program.types_of(node.id):
            hint = f"Does `{node.id}` hold every step that it should when this line hands it on?"
            for item in [*program.variables_at(node, "str", "tuple"), *map(repr, program.words)]:
                for code in (f"A + [{item}]", f"[{item}] + A"):
                    yield edit_of(node, expression(code, A=node), hint)
