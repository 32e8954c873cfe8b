"""Compiles a program, and prints the packages that it imports from outside the standard library."""

import ast
import importlib.util
import sys
import traceback
from typing import Iterator


def imports(node: ast.AST) -> Iterator[str]:
    """An import that is tried may fail."""
    if isinstance(node, ast.Import):
        yield from (alias.name for alias in node.names)
    elif isinstance(node, ast.ImportFrom) and node.module:
        yield node.module
    elif not isinstance(node, ast.Try):
        for child in ast.iter_child_nodes(node):
            yield from imports(child)


def is_standard(name: str) -> bool:
    """This script runs with no site packages on its path."""
    return name in sys.modules or importlib.util.find_spec(name) is not None


def main(path: str) -> None:
    with open(path, "rb") as file:
        source = file.read()
    try:
        compile(source, path, "exec", dont_inherit=True)
    except (SyntaxError, ValueError) as error:
        sys.exit("".join(traceback.format_exception_only(type(error), error)))
    for name in sorted({name.split(".")[0] for name in imports(ast.parse(source))}):
        if not is_standard(name):
            print(name)


if __name__ == "__main__":
    main(sys.argv[1])
