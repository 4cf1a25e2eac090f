"""Reads a solution as learners write it: with stray tests, unwritten functions and leftover stubs."""

import ast
from typing import Dict, Iterable, Iterator, List, Set, Tuple, Type, cast

DEFINITIONS = (ast.FunctionDef, ast.AsyncFunctionDef, ast.ClassDef, ast.Import, ast.ImportFrom)
# Calls that wait for a person, run tests or end the program. No solution needs them in order to load.
SCRIPT_CALLS = {
    "input",
    "exit",
    "quit",
    "sys.exit",
    "sys.stdin.read",
    "sys.stdin.readline",
    "sys.stdin.readlines",
    "unittest.main",
    "unittest.TextTestRunner",
    "pytest.main",
    "doctest.testmod",
}


def names_in(node: ast.AST, use: Type[ast.expr_context]) -> Set[str]:
    return {name.id for name in ast.walk(node) if isinstance(name, ast.Name) and isinstance(name.ctx, use)}


def dotted_name(node: ast.AST) -> str:
    if isinstance(node, ast.Attribute):
        return dotted_name(node.value) + "." + node.attr
    return node.id if isinstance(node, ast.Name) else ""


def called_in(node: ast.AST) -> Set[str]:
    """A method counts under its own name too, as in ".solve", whichever object it is called on."""
    names = {dotted_name(call.func) for call in ast.walk(node) if isinstance(call, ast.Call)}
    return names | {name[name.rindex(".") :] for name in names if "." in name}


def ways_to_call(tree: ast.Module, wanted: Iterable[str]) -> Set[str]:
    """These names, the names that they are imported under, and the functions that call any of them."""
    names = set(wanted)
    for node in tree.body:
        if isinstance(node, (ast.Import, ast.ImportFrom)):
            prefix = (node.module or "") + "." if isinstance(node, ast.ImportFrom) else ""
            for alias in node.names:
                full, local = prefix + alias.name, alias.asname or alias.name
                names |= {local + name[len(full) :] for name in names if (name + ".").startswith(full + ".")}
    calls = {node.name: called_in(node) for node in tree.body if isinstance(node, ast.FunctionDef)}
    while True:
        callers = {name for name, called in calls.items() if called & names}
        if callers <= names:
            return names
        names |= callers


def globals_read(tree: ast.Module) -> Set[str]:
    """The variables that some function reads without setting them itself."""
    names: Set[str] = set()
    for function in ast.walk(tree):
        if isinstance(function, ast.FunctionDef):
            parameters = {node.arg for node in ast.walk(function) if isinstance(node, ast.arg)}
            names |= names_in(function, ast.Load) - names_in(function, ast.Store) - parameters
    return names


def ignoring_errors(statement: ast.stmt) -> ast.stmt:
    guard = cast(ast.Try, ast.parse("try: pass\nexcept BaseException: pass").body[0])
    guard.body = [statement]
    return guard


def remove_tests(tree: ast.Module, tasks: List[str]) -> List[int]:
    """Removes the top-level statements that try out these functions, and returns their line numbers."""
    wanted = [task[task.index(".") :] if "." in task else task for task in tasks]
    testing, scripting = ways_to_call(tree, wanted), ways_to_call(tree, SCRIPT_CALLS)
    kept: List[ast.stmt] = []
    skipped: List[int] = []
    # The variables that a skipped statement would have set. A statement that uses one is skipped too.
    unset: Set[str] = set()
    for statement in tree.body:
        stored = names_in(statement, ast.Store)
        is_needed = (
            any(isinstance(node, DEFINITIONS) for node in ast.walk(statement))
            or not stored.isdisjoint(tasks)
            or (isinstance(statement, ast.Assign) and isinstance(statement.value, ast.Lambda))
            or (isinstance(statement, ast.If) and "__name__" in names_in(statement.test, ast.Load))
        )
        is_test = called_in(statement) & testing or names_in(statement, ast.Load) & unset
        is_script = called_in(statement) & scripting
        if not is_needed and not is_test and is_script and stored & globals_read(tree):
            # It sets something that the functions use, as in DEBUG = input("Debug? ") == "y".
            kept.append(ignoring_errors(statement))
        elif not is_needed and (is_test or is_script):
            skipped.append(statement.lineno)
            unset |= stored
        else:
            kept.append(statement)
            if isinstance(statement, ast.Assign):
                unset -= stored
    tree.body = kept
    return skipped


def is_filler(statement: ast.stmt) -> bool:
    """Whether a statement only holds a place: a docstring, `pass`, or a starter's own return."""
    if isinstance(statement, ast.Raise):
        return "NotImplementedError" in names_in(statement, ast.Load)
    if isinstance(statement, ast.Return):
        starters = [ast.dump(ast.parse(code, mode="eval").body) for code in ("False", "[]", "None", "-1")]
        return statement.value is not None and ast.dump(statement.value) in starters
    is_constant = isinstance(statement, ast.Expr) and not list(ast.iter_child_nodes(statement.value))
    return is_constant or isinstance(statement, ast.Pass)


def definitions_in(tree: ast.Module) -> Dict[str, List[ast.FunctionDef]]:
    found: Dict[str, List[ast.FunctionDef]] = {}
    for node in tree.body:
        if isinstance(node, ast.FunctionDef):
            found.setdefault(node.name, []).append(node)
    return found


def functions_in(tree: ast.Module) -> Dict[str, ast.FunctionDef]:
    """The last definition of each function and method, by a name such as "solve" or "Solution.solve"."""
    found = {name: definitions[-1] for name, definitions in definitions_in(tree).items()}
    for owner in tree.body:
        for node in owner.body if isinstance(owner, ast.ClassDef) else []:
            if isinstance(node, ast.FunctionDef) and not node.name.startswith("__"):
                found[cast(ast.ClassDef, owner).name + "." + node.name] = node
    return found


def is_empty(function: ast.FunctionDef) -> bool:
    return all(is_filler(statement) for statement in function.body)


def redefined_in(tree: ast.Module) -> Iterator[Tuple[ast.FunctionDef, ast.FunctionDef]]:
    """Each written function that a later one replaces, with the last one of its name."""
    for *earlier, last in definitions_in(tree).values():
        first = next((each for each in earlier if not is_empty(each)), None)
        if first:
            yield first, last
