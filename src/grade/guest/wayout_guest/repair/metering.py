"""Compiles edited code so that it counts its own work, and stops when it has done too much.

Unlike a clock, a count is the same on every run and on every computer, and needs no signal or thread.
"""

import ast
import builtins
import itertools
import operator
from types import CodeType
from typing import Dict, List, Sequence, Set, Sized, cast

from ..loader import compiled
from .syntax import Edit, altered, expression, method_call, number_in, statements

# A value that doubles at each turn would fill the memory long before the turns ran out.
LARGEST_OPERAND = 20_000


class Meter:
    """Each turn of a loop, and each call, takes a tick. When none is left, they all raise an error."""

    def __init__(self) -> None:
        builtins.__dict__["_wayout_operand"] = self._operand
        self.allow(0)

    def allow(self, ticks: int) -> None:
        self._allowed, self._ticks = ticks, itertools.repeat(True, ticks)
        builtins.__dict__["_wayout_tick"] = self._ticks.__next__

    def used(self) -> int:
        return self._allowed - operator.length_hint(self._ticks)

    def is_spent(self) -> bool:
        return self.used() == self._allowed

    def _operand(self, value: object) -> object:
        is_long = type(value) in (list, str, tuple) and len(cast(Sized, value)) > LARGEST_OPERAND
        if is_long or (type(value) is int and value.bit_length() > LARGEST_OPERAND):
            self.allow(0)
            raise StopIteration
        return value


def metered(node: ast.AST) -> ast.AST:
    def operand(value: ast.expr) -> ast.expr:
        is_fixed = number_in(value) is not None or isinstance(value, ast.List)
        return value if is_fixed else expression("_wayout_operand(A)", A=value)

    if isinstance(node, (ast.For, ast.While, ast.FunctionDef)):
        # On the block's first line, so that a tracer sees no more lines than before.
        tick = ast.copy_location(statements("_wayout_tick()")[0], node.body[0])
        return altered(node, body=[tick, *node.body])
    if isinstance(node, ast.comprehension):
        return altered(node, ifs=[expression("_wayout_tick()"), *node.ifs])
    if isinstance(node, ast.Lambda):
        return altered(node, body=expression("_wayout_tick() and A", A=node.body))
    if isinstance(node, ast.BinOp) and isinstance(node.op, (ast.Add, ast.Mult)):
        return altered(node, right=operand(node.right))
    if isinstance(node, ast.AugAssign):
        return altered(node, value=operand(node.value))
    if isinstance(node, ast.Call) and method_call(node, "extend"):
        return altered(node, args=[operand(value) for value in node.args])
    return node


class Compiler:
    """Only what an edit touches is built and compiled again."""

    def __init__(self, tree: ast.Module, path: str) -> None:
        self._tree, self._path = tree, path
        self._parents = {child: node for node in ast.walk(tree) for child in ast.iter_child_nodes(node)}
        self._unedited: Dict[ast.AST, ast.AST] = {}
        self._replacements: Dict[ast.AST, Sequence[ast.AST]] = {}
        self._touched: Set[ast.AST] = set()
        self._codes = {statement: self._compile(statement) for statement in tree.body}
        self._sizes = {statement: len(list(ast.walk(statement))) for statement in tree.body}
        # How many nodes have been compiled for edits.
        self.work = 0

    def codes_for(self, edits: Sequence[Edit]) -> List[CodeType]:
        """The code of each statement at the top level."""
        self._replacements, self._touched = {}, set()
        for edit in edits:
            for node, new in edit.replacements.items():
                # If two edits keep a node and add to it, both additions stay.
                earlier = self._replacements.get(node, [node])
                self._replacements[node] = [x for each in earlier for x in (new if each is node else [each])]
                while node is not self._tree:
                    self._touched.add(node)
                    node = self._parents[node]
        self.work += sum(size for statement, size in self._sizes.items() if statement in self._touched)
        return [self._compile(each) if each in self._touched else code for each, code in self._codes.items()]

    def _compile(self, statement: ast.stmt) -> CodeType:
        return compiled(altered(self._tree, body=self._built(statement, statement)), self._path)

    def _built(self, node: ast.AST, place: ast.AST) -> List[ast.AST]:
        """What stands for a node, edited and metered. A new node is given the line of `place`."""
        if node in self._replacements:
            place = node if hasattr(node, "lineno") else place
            return [each for new in self._replacements.pop(node) for each in self._built(new, place)]
        if not node._fields and not node._attributes:
            return [node]
        if node in self._unedited and node not in self._touched:
            return [self._unedited[node]]
        copy = altered(metered(node))
        if hasattr(copy, "lineno"):
            place = copy
        else:
            ast.copy_location(copy, place)
        for field, value in ast.iter_fields(copy):
            if isinstance(value, ast.AST):
                setattr(copy, field, self._built(value, place)[0])
            elif isinstance(value, list):
                items = [
                    x
                    for each in value
                    for x in (self._built(each, place) if isinstance(each, ast.AST) else [each])
                ]
                setattr(copy, field, items or (self._built(ast.Pass(), place) if field == "body" else []))
        if node in self._parents and node not in self._touched:
            self._unedited[node] = copy
        return [copy]
