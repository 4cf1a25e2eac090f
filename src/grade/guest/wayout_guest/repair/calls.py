"""Edits to how lists, sets and functions are used."""

import ast
from typing import Dict, Iterator, Sequence, Tuple

from .program import Program
from .syntax import Edit, altered, edit_of, expression, index_of, method_call, name_in, statements

# A method and its number of arguments, with the calls that it is mistaken for. A is the owner.
CONFUSED_METHODS: Dict[Tuple[str, int], Sequence[str]] = {
    ("append", 1): ("A.extend(B)", "A.add(B)", "A.put(B)"),
    ("append", 2): ("A.append((B, C))",),
    ("appendleft", 1): ("A.append(B)",),
    ("extend", 1): ("A.append(B)",),
    ("insert", 2): ("A.append(C)",),
    ("add", 1): ("A.append(B)",),
    ("add", 2): ("A.add((B, C))",),
    ("update", 1): ("A.add(B)",),
    ("push", 1): ("A.append(B)",),
    ("remove", 1): ("A.pop()",),
    ("clear", 0): ("A.pop()",),
    ("pop", 0): ("A.pop(0)", "A.popleft()", "A[-1]"),
    ("pop", 1): ("A.pop()", "A.popleft()"),
    ("popleft", 0): ("A.pop()", "A.pop(0)"),
    ("sort", 0): ("A.reverse()",),
}
CONFUSED_FUNCTIONS = {"any": "all", "all": "any", "min": "max", "max": "min", "sorted": "reversed"}
# The methods that change a list and return None, with the value that a learner expects of them.
IN_PLACE = {
    "reverse": "A[::-1]",
    "append": "A + [B]",
    "extend": "A + B",
    "add": "A | {B}",
    "insert": "[C] + A",
}


def methods(program: Program) -> Iterator[Edit]:
    for node in program.nodes(ast.Call):
        name = name_in(node.func)
        hint = f"Check the `{name}` here. What exactly does it do, and is that what you need?"
        if isinstance(node.func, ast.Attribute):
            parts = dict(zip("ABC", [node.func.value, *node.args]))
            for code in CONFUSED_METHODS.get((name, len(node.args)), ()):
                yield edit_of(node, expression(code, **parts), hint, name + code + name_in(node.func.value))
        elif name in CONFUSED_FUNCTIONS:
            yield edit_of(node, altered(node, func=expression(CONFUSED_FUNCTIONS[name])), hint, name)
        if not node.args and not isinstance(program.parents[node], ast.Expr):
            hint = f"The brackets call `{name}`. Is it a function?"
            yield edit_of(node, node.func, hint, "brackets")
    for node in program.nodes(ast.Attribute):
        parent = program.parents[node]
        is_method = node.attr in program.functions or node.attr == "empty" or hasattr([], node.attr)
        if is_method and getattr(parent, "func", None) is not node:
            hint = f"`{node.attr}` is a method. Does this line call it, or only name it?"
            yield edit_of(node, expression("A()", A=node), hint, node.attr)


def changes_in_place(program: Program) -> Iterator[Edit]:
    """Mixes up changing a value with making a new one."""
    for node in program.nodes(ast.Call):
        call = method_call(node, *IN_PLACE)
        if call and not isinstance(program.parents[node], ast.Expr):
            hint = f"`{call.method}` makes its change in place. What does the call itself give back?"
            new = expression(IN_PLACE[call.method], **dict(zip("ABC", [call.owner, *call.args])))
            yield edit_of(node, new, hint, call.method)
    for node in program.nodes(ast.Expr):
        value = node.value
        if isinstance(value, ast.Compare) and isinstance(value.ops[0], ast.Eq):
            hint = "This line is meant to store a value. Does it store one, or only compare?"
            yield edit_of(node, statements("A = B", A=value.left, B=value.comparators[0]), hint, "store")
        elif (
            isinstance(value, (ast.BinOp, ast.Subscript))
            or name_in(getattr(value, "func", None)) == "reversed"
        ):
            hint = "This line works out a new value. Where does that value go?"
            new = expression("list(A)", A=value) if isinstance(value, ast.Call) else value
            for name in ast.walk(value):
                if isinstance(name, ast.Name) and name.id in program.variables_at(node):
                    yield edit_of(node, statements("A = B", A=name, B=new), hint, "keep " + name.id)


def containers(program: Program) -> Iterator[Edit]:
    """Mixes up an item with a list of items, or one kind of container with another."""
    hint = "Python takes this value apart into its items. Do you want its items, or the whole of it as one?"
    for node in program.nodes(ast.AugAssign, ast.BinOp, ast.Call):
        if isinstance(node, ast.Call):
            wholes = node.args if name_in(node.func) in ("set", "list", "deque") else []
        else:
            sides = [node.left, node.right] if isinstance(node, ast.BinOp) else [node.value]
            wholes = sides if isinstance(node.op, ast.Add) else []
        for whole in wholes:
            if program.types_of(name_in(whole)) != {"int"}:
                yield edit_of(whole, expression("[A]", A=whole), hint, "whole " + type(whole).__name__)
    for node in program.nodes(ast.List, ast.Tuple, ast.Dict):
        hint = "Check what kind of container this makes. Is it the kind that the rest of your code expects?"
        if isinstance(node, ast.Dict):
            if not node.keys:
                yield edit_of(node, expression("set()"), hint, "set")
        elif isinstance(node.ctx, ast.Load):
            other = ast.Tuple if isinstance(node, ast.List) else ast.List
            yield edit_of(node, other(elts=node.elts, ctx=node.ctx), hint, f"{other} {len(node.elts)}")
            if len(node.elts) == 1:
                hint = "This makes a list with one item in it. Does that item belong here?"
                yield edit_of(node, node.elts[0], hint, "item")
                yield edit_of(node, altered(node, elts=[]), hint)


def needless_steps(program: Program) -> Iterator[Edit]:
    """Uses a value as it is, where the solution slices it, converts it or looks it up."""
    hint = (
        "This line does something to a value before using it. "
        "Compare the value before and after: which do you need?"
    )
    for node in program.nodes(ast.Subscript, ast.Call, ast.Attribute):
        if isinstance(program.parents[node], ast.Expr) or program.calls_own_function(node):
            continue
        if isinstance(node, ast.Call):
            inner = [node.func.value] if isinstance(node.func, ast.Attribute) else []
            inner += [*node.args, expression("list(A)", A=node.args[0])] if len(node.args) == 1 else []
        elif isinstance(node, ast.Attribute):
            inner = [node.value] if isinstance(node.value, ast.Attribute) else []
        else:
            inner = [node.value if isinstance(node.slice, ast.Slice) else index_of(node)]
        for value in inner:
            yield edit_of(node, value, hint, name_in(getattr(node, "func", None)) + ast.dump(value))


def joined_keys(program: Program) -> Iterator[Edit]:
    hint = "This joins two numbers into one text. Can two different pairs give the same text?"
    for node in program.nodes(ast.JoinedStr, ast.BinOp):
        if isinstance(node, ast.JoinedStr):
            parts = [each.value for each in node.values if isinstance(each, ast.FormattedValue)]
        else:
            calls = [each for each in (node.left, node.right) if isinstance(each, ast.Call)]
            parts = [each for each in calls if name_in(each.func) == "str"]
        if len(parts) == 2:
            yield edit_of(node, expression("str((A, B))", A=parts[0], B=parts[1]), hint, "key")


def missing_arguments(program: Program) -> Iterator[Edit]:
    """A call that starts afresh with an empty container or a default, where it should hand on its own."""
    for node in program.nodes(ast.Call):
        if not program.calls_own_function(node):
            continue
        signature = program.functions[name_in(node.func)].args
        for name in [each.arg for each in signature.args[::-1][: len(signature.defaults)]]:
            if name in program.variables_at(node):
                hint = f"Which `{name}` does this call get: the one that is in use here, or another?"
                keywords = [*node.keywords, ast.keyword(arg=name, value=expression(name))]
                yield edit_of(node, altered(node, keywords=keywords), hint, name)
        hint = "This call is given a new, empty container. What does it then know of the search so far?"
        for argument in node.args:
            is_empty = ast.dump(argument) in [ast.dump(expression(code)) for code in ("[]", "{}", "set()")]
            for name in program.variables_at(node, "list", "set", "dict") if is_empty else []:
                yield edit_of(argument, expression(name), hint, "empty " + name)
