"""Makes sense of a Python solution as learners write it: with stray tests, and a Position of any design."""

import ast
import inspect
import re

FIELDS = ("north", "east", "south", "west", "exit")
DEFINITIONS = (ast.FunctionDef, ast.AsyncFunctionDef, ast.ClassDef, ast.Lambda, ast.Import, ast.ImportFrom)


def called_in(node):
    calls = (call.func for call in ast.walk(node) if isinstance(call, ast.Call))
    return {function.id for function in calls if isinstance(function, ast.Name)}


def names_in(node, use):
    return {name.id for name in ast.walk(node) if isinstance(name, ast.Name) and isinstance(name.ctx, use)}


def parse_without_tests(file, tasks):
    """The file's tree without the top-level statements that try out the functions, and their lines."""
    with open(file, "rb") as source:
        tree = ast.parse(source.read(), file)
    functions = [node for node in tree.body if isinstance(node, ast.FunctionDef)]
    testers = {function.name for function in functions if called_in(function) & set(tasks)}
    kept, skipped, results = [], [], set()
    for statement in tree.body:
        defines = any(isinstance(node, DEFINITIONS) for node in ast.walk(statement))
        is_guarded = isinstance(statement, ast.If) and "__name__" in names_in(statement.test, ast.Load)
        tests = called_in(statement) & (testers.union(tasks) if isinstance(statement, ast.Expr) else set(tasks))
        if not defines and not is_guarded and (tests or names_in(statement, ast.Load) & results):
            skipped.append(statement.lineno)
            results |= names_in(statement, ast.Store)
        else:
            kept.append(statement)
            if isinstance(statement, ast.Assign):
                results -= names_in(statement, ast.Store)
    tree.body = kept
    return tree, skipped


def empty_functions(tree, tasks):
    def is_filler(statement):
        if isinstance(statement, ast.Raise):
            return "NotImplementedError" in names_in(statement, ast.Load)
        is_text = isinstance(statement, ast.Expr) and not list(ast.iter_child_nodes(statement.value))
        return is_text or isinstance(statement, ast.Pass)

    bodies = {node.name: node.body for node in tree.body if isinstance(node, ast.FunctionDef)}
    return [task for task in tasks if task in bodies and all(map(is_filler, bodies[task]))]


class Position:
    """For a solution that has none."""


def meaning_of(parameter):
    """The field or coordinate that a constructor's parameter stands for, as in `is_exit` or `n`."""
    words = set(re.findall("[a-z]+", re.sub("([a-z])([A-Z])", r"\1 \2", parameter.name).lower()))
    for field in FIELDS:
        if field in words or words == {field[0]}:
            return field
    if parameter.default is not parameter.empty:
        return None
    return "row" if words & {"row", "r", "y"} else "col" if words & {"col", "column", "c", "x"} else "None"


def arguments_for(position_class):
    """The code of the constructor's arguments, and the fields that they leave to be set afterwards."""
    try:
        parameters = inspect.signature(position_class).parameters.values()
    except (TypeError, ValueError):
        parameters = []
    named = [each for each in parameters if each.kind in (each.POSITIONAL_OR_KEYWORD, each.KEYWORD_ONLY)]
    given = {each.name: meaning_of(each) for each in named if meaning_of(each)}
    if any(each.kind == each.VAR_KEYWORD for each in parameters):
        given.update({field: field for field in FIELDS if field not in given.values()})
    return ", ".join("%s=%s" % pair for pair in given.items()), [f for f in FIELDS if f not in given.values()]


def takes_by_name(position_class, name):
    try:
        cell = position_class(**{name: True})
        return all(getattr(cell, field) is (field == name) for field in FIELDS)
    except Exception:
        return False


def cell_maker(own_class):
    """A function that makes a cell, and its code if a learner needs that to build a maze in the same way."""
    arguments, unset = arguments_for(own_class)
    # A named tuple of row and column may be called Position too, but it is no cell.
    is_cell = isinstance(own_class, type) and not (issubclass(own_class, tuple) and unset)
    if not is_cell:
        arguments, unset = "", FIELDS
    code = [
        "def cell(row, col, %s):" % ", ".join(field + "=False" for field in FIELDS),
        "    position = " + ("Position(%s)" % arguments if is_cell else 'type("Position", (), {})()'),
        *("    position.%s = %s" % (field, field) for field in unset),
        "    return position",
    ]
    if not is_cell:
        return plain_cell, code
    scope = {"Position": own_class}
    exec("\n".join(code), scope)
    return scope["cell"], [] if all(takes_by_name(own_class, field) for field in FIELDS) else code


def plain_cell(_row, _col, *values):
    position = Position()
    vars(position).update(zip(FIELDS, values))
    return position
