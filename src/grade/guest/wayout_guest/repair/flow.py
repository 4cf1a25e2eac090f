"""Edits to which statements run, and in what order."""

import ast
from typing import Iterator, List, Sequence

from ..source import redefined_in
from .program import Program
from .syntax import JUMPS, LOOPS, Edit, Replacements, altered, blocks_of, edit_of, statements

# How many statements one is moved past, at most.
FARTHEST_MOVE = 6


def redefinitions(program: Program) -> Iterator[Edit]:
    for first, last in redefined_in(program.tree):
        if last in program.nodes(ast.FunctionDef):
            hint = (
                f"`{last.name}` is also defined on line {first.lineno}. Which of the two do you mean to keep?"
            )
            yield edit_of(last, [], hint, "twice")


def branches(program: Program) -> Iterator[Edit]:
    for node in program.nodes(ast.If):
        if node.orelse:
            first = node.orelse[0]
            hint = (
                "This runs only if the condition above it was false. Could both be needed in the same turn?"
            )
            yield Edit(first, hint, {node: [altered(node, orelse=[]), *node.orelse]}, "elif")
        following = program.after(node)[:1]
        if following and not node.orelse:
            hint = "This runs even if the `if` above it has just run. Should it?"
            joined: Replacements = {node: [altered(node, orelse=[altered(following[0])])], following[0]: []}
            yield Edit(following[0], hint, joined)
        if not node.orelse:
            hint = "An `if` runs its block at most once. Is once enough here?"
            yield edit_of(node, ast.While(test=node.test, body=node.body, orelse=[]), hint)
    for node in program.nodes(ast.While):
        hint = "A `while` runs its block again and again. Is that what you mean here?"
        yield edit_of(node, ast.If(test=node.test, body=node.body, orelse=[]), hint)


def jumps(program: Program) -> Iterator[Edit]:
    for node in program.nodes(ast.Break, ast.Continue, ast.Return, ast.Pass):
        word = type(node).__name__.lower()
        hint = f"Where does the program go on after this `{word}`, and where should it go on?"
        if any(isinstance(holder, LOOPS) for holder in program.holders(node)):
            for other in ("continue", "break"):
                if other != word:
                    yield edit_of(node, statements(other), hint, word + other)


def moved(group: Sequence[ast.stmt], anchor: ast.stmt, is_after: bool) -> Replacements:
    copies = [altered(statement) for statement in group]
    removals: Replacements = {statement: [] for statement in group}
    return {**removals, anchor: [anchor, *copies] if is_after else [*copies, anchor]}


def ends_of(statement: ast.stmt) -> Iterator[ast.stmt]:
    """The last statement of each block inside it that the next line could be indented to join."""
    for block in blocks_of(statement) if not isinstance(statement, ast.FunctionDef) else []:
        yield block[-1]
        yield from ends_of(block[-1])


def indentation(program: Program) -> Iterator[Edit]:
    for node in program.steps():
        if program.is_elif(node):
            continue
        block, rest, family = program.block_of(node), program.after(node), ast.dump(node)
        groups = [[node], [node, *rest]] if rest else [[node]]
        for level, holder in enumerate(program.holders(node)):
            word = "a loop" if isinstance(holder, LOOPS) else "a branch"
            hint = f"This line is inside {word}. Look at its indentation: when, and how often, should it run?"
            for group in groups:
                yield Edit(node, hint, moved(group, holder, True), f"out {level} {len(group)} {family}")
            if not isinstance(node, JUMPS):
                yield Edit(node, hint, moved([node], holder, False), f"before {level} {family}")
        previous = block[: block.index(node)][-1:]
        for end in ends_of(previous[0]) if previous else []:
            hint = "Look at the indentation of this line. Which block should it be part of?"
            # After a jump it would never run, which is the same as deleting it.
            for group in groups if not isinstance(end, JUMPS) else []:
                yield Edit(node, hint, moved(group, end, True), f"in {len(group)} {family}")
        if rest and isinstance(rest[0], (*LOOPS, ast.If)) and not isinstance(node, JUMPS):
            hint = "This line runs once, before the block below it. When, and how often, should it run?"
            yield Edit(node, hint, moved([node], rest[0].body[0], False))


def sequence(program: Program) -> Iterator[Edit]:
    # Two neighbours can be exchanged by moving either, and the shorter is the one to point at.
    for node in sorted(program.steps(), key=lambda step: bool(blocks_of(step))):
        block = program.block_of(node)
        at = block.index(node)
        earlier: List[ast.stmt] = block[:at][::-1][:FARTHEST_MOVE]
        for anchor in earlier if not isinstance(node, JUMPS) else []:
            hint = "Look at when this line runs. Does anything above it need it to have run already?"
            yield Edit(
                node, hint, moved([node], anchor, False), f"up {at - block.index(anchor)} {type(node)}"
            )
        for anchor in block[at + 1 :][:FARTHEST_MOVE]:
            hint = "Look at when this line runs. Does anything below it have to happen first?"
            if not isinstance(anchor, JUMPS):
                yield Edit(node, hint, moved([node], anchor, True))


def needless_statements(program: Program) -> Iterator[Edit]:
    hint = (
        "What is this line for? Follow what it does on this maze, and what that means for the lines after it."
    )
    for node in program.steps():
        if not isinstance(node, (ast.FunctionDef, *LOOPS)):
            yield edit_of(node, node.orelse if isinstance(node, ast.If) else [], hint, ast.dump(node))
