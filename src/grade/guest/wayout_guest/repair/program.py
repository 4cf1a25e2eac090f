"""A solution's code, with what was seen while it failed: all that an edit is made from."""

import ast
from typing import Dict, Iterable, Iterator, List, Optional, Sequence, Set, Type, TypeVar

from .syntax import Node, blocks_of, constant_in, line_number, name_in

Item = TypeVar("Item")

# No mistake in these parts of a node changes an answer.
IDLE_FIELDS = ("annotation", "returns", "decorator_list", "msg", "exc", "bases")


class Sightings:
    """What tracing the unedited solution showed."""

    def __init__(self) -> None:
        # The lines that each failing call ran.
        self.runs: List[Set[int]] = []
        self.error_lines: Set[int] = set()
        # The names of the functions that ran, and of those that were called from outside the file.
        self.functions: Set[str] = set()
        self.entries: Set[str] = set()
        # The names of the types that each variable has held, and each function has returned.
        self.types: Dict[str, Set[str]] = {}


def distinct(items: Iterable[Item]) -> List[Item]:
    return list(dict.fromkeys(items))


def is_main_section(node: ast.AST) -> bool:
    return isinstance(node, ast.If) and any(name_in(each) == "__name__" for each in ast.walk(node.test))


def is_print(node: ast.AST) -> bool:
    return isinstance(node, ast.Call) and name_in(node.func) == "print"


def variables_set_in(node: ast.AST) -> Iterator[str]:
    """Leaves out those of the functions and classes inside it."""
    for child in ast.iter_child_nodes(node):
        if isinstance(child, ast.arg):
            yield child.arg
        elif isinstance(child, ast.Name) and isinstance(child.ctx, ast.Store):
            yield child.id
        elif not isinstance(child, (ast.FunctionDef, ast.ClassDef)) and not is_main_section(child):
            yield from variables_set_in(child)


class Program:
    def __init__(self, tree: ast.Module, seen: Sightings, words: Sequence[str]) -> None:
        """`words` are the strings that the assignment gives a meaning to."""
        self.tree, self.seen, self.words = tree, seen, words
        self.parents = {child: node for node in ast.walk(tree) for child in ast.iter_child_nodes(node)}
        self.functions = {node.name: node for node in ast.walk(tree) if isinstance(node, ast.FunctionDef)}
        self.variables = {scope: distinct(variables_set_in(scope)) for scope in self.functions.values()}
        self.globals = distinct(variables_set_in(tree))
        self._nodes = list(self._live_nodes(tree))
        self._runs = [
            {self.statement_of(node) for node in self._nodes if line_number(node) in lines}
            for lines in seen.runs
        ]

    def _live_nodes(self, node: ast.AST) -> Iterator[ast.AST]:
        for field, value in ast.iter_fields(node):
            for child in value if isinstance(value, list) else [value]:
                if isinstance(child, ast.AST) and field not in IDLE_FIELDS and not self._is_idle(child):
                    if isinstance(child, (ast.stmt, ast.expr)):
                        yield child
                    if not is_print(child) and not isinstance(child, ast.JoinedStr):
                        yield from self._live_nodes(child)

    def _is_idle(self, node: ast.AST) -> bool:
        is_uncalled = isinstance(node, ast.FunctionDef) and node.name not in self.seen.functions
        is_docstring = isinstance(node, ast.Expr) and isinstance(constant_in(node.value), str)
        return is_uncalled or is_docstring or is_main_section(node)

    def nodes(self, *types: Type[Node]) -> List[Node]:
        """The nodes of these types, in the order of the file, but for those in functions that did not run."""
        return [node for node in self._nodes if isinstance(node, types)]

    def steps(self) -> List[ast.stmt]:
        """The statements inside functions."""
        return [node for node in self.nodes(ast.stmt) if self.function_of(node)]

    def have_run(self, nodes: Iterable[ast.AST]) -> bool:
        """Whether every failing call ran one of them. If not, changing them cannot cure that call."""
        statements = {self.statement_of(node) for node in nodes}
        is_run_on_loading = not all(map(self.function_of, statements))
        return is_run_on_loading or all(run & statements for run in self._runs)

    def ancestors(self, node: ast.AST) -> Iterator[ast.AST]:
        while node in self.parents:
            node = self.parents[node]
            yield node

    def statement_of(self, node: ast.AST) -> ast.stmt:
        return node if isinstance(node, ast.stmt) else self.statement_of(self.parents[node])

    def function_of(self, node: ast.AST) -> Optional[ast.FunctionDef]:
        return next((each for each in self.ancestors(node) if isinstance(each, ast.FunctionDef)), None)

    def block_of(self, statement: ast.stmt) -> List[ast.stmt]:
        blocks = blocks_of(self.parents[statement])
        return next(block for block in blocks if statement in block)

    def after(self, statement: ast.stmt) -> List[ast.stmt]:
        """The rest of its block."""
        block = self.block_of(statement)
        return block[block.index(statement) + 1 :]

    def holders(self, statement: ast.stmt) -> List[ast.stmt]:
        """The loops and `if`s that it is in, from the inside out. An `elif` counts as its `if`."""
        holders: List[ast.stmt] = []
        for node in self.ancestors(statement):
            if isinstance(node, (ast.FunctionDef, ast.ClassDef)):
                break
            if isinstance(node, ast.stmt) and not self.is_elif(node):
                holders.append(node)
        return holders

    def is_elif(self, node: ast.AST) -> bool:
        parent = self.parents[node]
        return isinstance(node, ast.If) and isinstance(parent, ast.If) and parent.orelse == [node]

    def variables_at(self, node: ast.AST, *types: str) -> List[str]:
        """The variables in scope there. With types, only those that have held one of them."""
        scopes = [each for each in self.ancestors(node) if isinstance(each, ast.FunctionDef)]
        names = distinct([name for scope in scopes for name in self.variables.get(scope, [])] + self.globals)
        return [name for name in names if not types or self.types_of(name) & set(types)]

    def types_of(self, name: str) -> Set[str]:
        return self.seen.types.get(name, set())

    def calls_own_function(self, node: Optional[ast.AST]) -> bool:
        return isinstance(node, ast.Call) and name_in(node.func) in self.functions
