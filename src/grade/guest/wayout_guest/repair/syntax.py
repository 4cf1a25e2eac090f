"""Reads and makes syntax trees, in the same way on every version of Python. No node is ever changed."""

import ast
import functools
from typing import Dict, List, NamedTuple, Optional, Sequence, TypeVar, Union, cast

Node = TypeVar("Node", bound=ast.AST)
# Each node with the nodes that take its place. Among those, the node itself stands for its old self.
Replacements = Dict[ast.AST, Sequence[ast.AST]]

JUMPS = (ast.Return, ast.Break, ast.Continue, ast.Raise)
LOOPS = (ast.For, ast.While)
NOT_CONSTANT = object()
# Before Python 3.8 each type of constant had a node of its own.
CONSTANT_FIELDS = {"Constant": "value", "NameConstant": "value", "Num": "n", "Str": "s"}


class Edit(NamedTuple):
    # The learner is shown this node's line.
    at: ast.AST
    hint: str
    replacements: Replacements
    # A mistake is often made several times over, so edits with the same family are also tried together.
    family: str = ""
    # The name of the function that made it.
    kind: str = ""


def line_number(node: ast.AST) -> int:
    return cast(ast.stmt, node).lineno


def constant_in(node: Optional[ast.AST]) -> object:
    field = CONSTANT_FIELDS.get(type(node).__name__)
    return getattr(node, field) if field else NOT_CONSTANT


def number_in(node: ast.AST) -> Optional[int]:
    is_negative = isinstance(node, ast.UnaryOp) and isinstance(node.op, ast.USub)
    value = constant_in(node.operand if isinstance(node, ast.UnaryOp) and is_negative else node)
    return (-value if is_negative else value) if type(value) is int else None


def name_in(node: Optional[ast.AST]) -> str:
    """The name of a variable or an attribute."""
    return node.id if isinstance(node, ast.Name) else node.attr if isinstance(node, ast.Attribute) else ""


def method_call(node: ast.AST, *methods: str) -> "Optional[MethodCall]":
    """The parts of a call, or of a statement that is one, if it is to one of these methods."""
    call = node.value if isinstance(node, ast.Expr) else node
    if isinstance(call, ast.Call) and isinstance(call.func, ast.Attribute) and call.func.attr in methods:
        return MethodCall(call.func.value, call.func.attr, call.args)
    return None


class MethodCall(NamedTuple):
    owner: ast.expr
    method: str
    args: List[ast.expr]


def index_of(node: ast.Subscript) -> ast.expr:
    """Before Python 3.9 an index was wrapped in a node of its own."""
    index: ast.AST = node.slice
    return cast(ast.expr, index if isinstance(index, ast.expr) else getattr(index, "value", index))


def blocks_of(node: ast.AST) -> List[List[ast.stmt]]:
    blocks = [getattr(node, field, None) for field in ("body", "orelse", "finalbody")]
    blocks += [handler.body for handler in getattr(node, "handlers", [])]
    return [cast(List[ast.stmt], block) for block in blocks if isinstance(block, list) and block]


def altered(node: Node, **fields: object) -> Node:
    """A shallow copy, with these fields in place of its own."""
    copy = cast(Node, ast.AST.__new__(type(node)))
    vars(copy).update(vars(node), **fields)
    return copy


@functools.lru_cache(maxsize=None)
def template_of(code: str) -> List[ast.stmt]:
    tree = ast.parse(code)
    for node in ast.walk(tree):
        # Without a place of its own, a node gets that of the code that it replaces.
        for field in node._attributes:
            vars(node).pop(field, None)
    return tree.body


def filled(node: object, parts: Dict[str, ast.AST]) -> object:
    if isinstance(node, list):
        return [filled(each, parts) for each in cast(List[object], node)]
    if isinstance(node, ast.Name) and node.id in parts:
        part = parts[node.id]
        return (
            altered(part, ctx=node.ctx)
            if not isinstance(node.ctx, ast.Load) or isinstance(getattr(part, "ctx", None), ast.Store)
            else part
        )
    if not isinstance(node, ast.AST) or not node._fields:
        return node
    return altered(node, **{field: filled(value, parts) for field, value in ast.iter_fields(node)})


def statements(code: str, **parts: ast.AST) -> List[ast.stmt]:
    """Parses code in which capital letters stand for nodes, as in `statements("return A", A=call)`."""
    return cast(List[ast.stmt], filled(template_of(code), parts))


def expression(code: str, **parts: ast.AST) -> ast.expr:
    return cast(ast.Expr, statements(code, **parts)[0]).value


def edit_of(node: ast.AST, new: Union[ast.AST, Sequence[ast.AST]], hint: str, family: str = "") -> Edit:
    return Edit(node, hint, {node: [new] if isinstance(new, ast.AST) else new}, family)
