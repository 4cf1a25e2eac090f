"""Edits for values that are shared by mistake: between rows, routes, branches or calls."""

import ast
from typing import Iterator, List, Sequence, cast

from .program import Program, distinct
from .syntax import JUMPS, Edit, Replacements, altered, edit_of, expression, method_call, name_in, statements

CONTAINERS = {"list", "set", "dict", "deque"}
DISPLAYS = (ast.List, ast.Set, ast.Dict, ast.ListComp, ast.Call, ast.BinOp)


def shared_rows(program: Program) -> Iterator[Edit]:
    hint = (
        "`*` repeats what is in a list without copying it. "
        "If you change one of these items, which others change?"
    )
    for node in program.nodes(ast.BinOp):
        for items, count in ((node.left, node.right), (node.right, node.left)):
            if isinstance(node.op, ast.Mult) and isinstance(items, ast.List) and len(items.elts) == 1:
                yield edit_of(
                    node, expression("[A for _ in range(B)]", A=items.elts[0], B=count), hint, "rows"
                )


def copies(program: Program) -> Iterator[Edit]:
    for node in program.nodes(ast.Name, ast.Attribute, ast.Subscript):
        parent, name = program.parents[node], name_in(node)
        is_handed_on = isinstance(parent, (ast.Assign, ast.Tuple)) or node in getattr(parent, "args", [])
        may_be_container = not isinstance(node, ast.Name) or program.types_of(name) & CONTAINERS
        if is_handed_on and may_be_container and isinstance(node.ctx, ast.Load):
            what = f"`{name}`" if name else "a value"
            hint = f"This hands on {what} itself, not a copy. Who else sees it when it is changed later?"
            yield edit_of(node, expression("A.copy()", A=node), hint, name + type(parent).__name__)


def changed_by(statement: ast.stmt) -> Sequence[ast.expr]:
    """The variables that it gives a new value that is made from their old one."""
    call = method_call(statement, "append", "add", "insert", "extend")
    if call:
        return [call.owner]
    if isinstance(statement, ast.AugAssign):
        return [statement.target]
    if not isinstance(statement, ast.Assign):
        return []
    read = [each.id for each in ast.walk(statement.value) if isinstance(each, ast.Name)]
    return [each for each in ast.walk(statement.targets[0]) if isinstance(each, ast.Name) and each.id in read]


def missing_undos(program: Program) -> Iterator[Edit]:
    steps = program.steps()
    for node in steps:
        call = method_call(node, "append")
        if not call:
            continue
        name, undo = name_in(call.owner), statements("del A[-1:]", A=call.owner)
        hint = f"This line adds to `{name}`. What becomes of that item if this way turns out to lead nowhere?"
        for level, start in enumerate([node, *program.holders(node)]):
            ends = [each for each in [start, *program.after(start)] if not isinstance(each, JUMPS)]
            for back, end in enumerate(reversed(ends)):
                if end is not node:
                    yield Edit(node, hint, {end: [end, *undo]}, f"{name} {level} {back}")
        hint = f"The search goes back a step here. Does `{name}` go back with it?"
        for other in steps:
            if method_call(getattr(other, "value", other), "pop") and program.function_of(
                other
            ) is program.function_of(node):
                yield edit_of(other, [other, *undo], hint)
    for node in steps:
        names, rest = distinct(map(name_in, changed_by(node))), program.after(node)
        if rest and names and program.holders(node) and set(names) <= set(program.variables_at(node)):
            own = ", ".join(
                f"{name}.copy()" if program.types_of(name) & CONTAINERS else name for name in names
            )
            listed, saved = ", ".join(names), f"_wayout_saved_{node.lineno}"
            keep = statements(f"{saved} = {listed}\n{listed} = {own}")
            hint = (
                f"This changes `{names[0]}` for one way on. "
                f"What does `{names[0]}` hold when the next way is tried?"
            )
            family = own if isinstance(node, ast.Expr) else type(node).__name__
            restore = statements(f"{listed} = {saved}")
            yield Edit(node, hint, {node: [*keep, node], rest[-1]: [rest[-1], *restore]}, family)


def renewals(program: Program, at: ast.AST, reset: List[ast.stmt], hint: str) -> Iterator[Edit]:
    """Resets something whenever the grader calls, or else whenever a recursion begins."""
    entries = [node for node in program.nodes(ast.FunctionDef) if node.name in program.seen.entries]
    calls = [node for node in program.nodes(ast.Call) if program.calls_own_function(node)]
    inner = [call for call in calls if program.functions[name_in(call.func)] is program.function_of(call)]
    recursive = {name_in(call.func) for call in inner}
    outer = [call for call in calls if name_in(call.func) in recursive and call not in inner]
    for family, anchors in (
        ("call", [function.body[0] for function in entries]),
        ("recursion", [program.statement_of(call) for call in outer]),
    ):
        yield Edit(at, hint, {anchor: [*reset, anchor] for anchor in anchors}, family)


def shared_defaults(program: Program) -> Iterator[Edit]:
    for function in program.nodes(ast.FunctionDef):
        defaults, owner = function.args.defaults, program.parents[function]
        shared = [each for each in defaults if isinstance(each, DISPLAYS)]
        if shared:
            name = f"{owner.name}.{function.name}" if isinstance(owner, ast.ClassDef) else function.name
            reset = statements(f"{name}.__defaults__ = A", A=ast.Tuple(elts=defaults, ctx=ast.Load()))
            hint = (
                "A default value is made only once, when the function is defined. "
                "What is in it at the next call?"
            )
            yield from renewals(program, shared[0], reset, hint)


def shared_globals(program: Program) -> Iterator[Edit]:
    for node in program.nodes(ast.Assign, ast.AnnAssign):
        target = node.targets[0] if isinstance(node, ast.Assign) else node.target
        if node.value and isinstance(target, ast.Name) and not program.function_of(node):
            owner = program.parents[node]
            place = (
                f"{owner.name}.{target.id}"
                if isinstance(owner, ast.ClassDef)
                else f"globals()[{target.id!r}]"
            )
            hint = (
                "This line runs only once, when the file is loaded. "
                f"What is in `{target.id}` when the next search begins?"
            )
            yield from renewals(program, node, statements(place + " = A", A=node.value), hint)


def scopes(program: Program) -> Iterator[Edit]:
    """A variable that is one function's own, where it was meant to be another's."""
    for function in program.nodes(ast.FunctionDef):
        own = program.variables.get(function, [])
        names = [node for node in program.nodes(ast.Name) if program.function_of(node) is function]
        for node in names:
            if isinstance(node.ctx, ast.Store) and node.id in program.variables_at(function):
                word = "global" if node.id in program.globals else "nonlocal"
                hint = (
                    f"Setting `{node.id}` here makes a variable of this function's own. "
                    "Is that the one you mean?"
                )
                declared = altered(function, body=[*statements(f"{word} {node.id}"), *function.body])
                yield Edit(node, hint, {function: [declared]}, word)
        calls = [node for node in program.nodes(ast.Call) if name_in(node.func) == function.name]
        callers = [program.function_of(call) for call in calls]
        theirs = {name for caller in callers if caller for name in program.variables.get(caller, [])}
        for name in distinct(node.id for node in names if node.id in theirs and node.id not in own):
            keyword = ast.keyword(arg=name, value=expression(name))
            replacements: Replacements = {
                call: [altered(call, keywords=[*call.keywords, keyword])] for call in calls
            }
            extra = cast(ast.FunctionDef, statements(f"def f(*, {name}): pass")[0]).args
            signature = altered(function.args, kwonlyargs=extra.kwonlyargs, kw_defaults=extra.kw_defaults)
            hint = (
                f"`{function.name}` has no `{name}` of its own. "
                f"Which `{name}` does it get, and which do you mean?"
            )
            first = next(node for node in names if node.id == name)
            yield Edit(first, hint, {**replacements, function.args: [signature]}, name)


def equal_objects(program: Program) -> Iterator[Edit]:
    """Objects of a class that compares by value, as a dataclass does, cannot be told apart."""
    for node in program.nodes(ast.ClassDef):
        code = "\n".join(f"{node.name}.{method} = object.{method}" for method in ("__eq__", "__hash__"))
        lookups = [
            each for each in program.nodes(ast.Compare) if isinstance(each.ops[0], (ast.In, ast.NotIn))
        ]
        lookups = [each for each in lookups if node.name in program.types_of(name_in(each.left))]
        if lookups:
            hint = f"`in` compares with `==`. When do two different {node.name} objects count as equal?"
            yield Edit(lookups[0], hint, {node: [node, *statements(code)]})
