"""Python's compile step: checks the syntax of each file, and notes which starts the program."""

import ast
import os
import re
import sys

ENCODING_LINE = re.compile(r"\A((?:.*\n)??[ \t\f]*#.*?coding[:=][ \t]*)[-\w.]+")


def parse(path: str) -> ast.Module:
    # The file is UTF-8 by now, whatever it declares.
    with open(path, encoding="utf-8") as file:
        text = ENCODING_LINE.sub(r"\1utf-8", file.read())
    with open(path, "w", encoding="utf-8") as file:
        file.write(text)
    tree = ast.parse(text, path)
    # Only compiling finds faults such as a `return` outside a function.
    compile(tree, path, "exec")
    return tree


def imported_names(tree: ast.Module) -> set[str]:
    names: set[str] = set()
    for node in ast.walk(tree):
        if isinstance(node, (ast.Import, ast.ImportFrom)):
            for name in [getattr(node, "module", None) or ""] + [each.name for each in node.names]:
                names.update(name.split("."))
    return names


def has_main_guard(tree: ast.Module) -> bool:
    return any(isinstance(node, ast.If) and "__main__" in ast.dump(node.test) for node in tree.body)


def choose_entry(trees: dict[str, ast.Module]) -> str:
    stems = {path: os.path.basename(path).removesuffix(".py") for path in trees}
    imported = {"__init__"}.union(*map(imported_names, trees.values()))
    candidates = set(trees)
    for preferred in (
        {path for path in trees if stems[path].lower() in ("main", "__main__")},
        {path for path in trees if stems[path] not in imported},
        {path for path in trees if has_main_guard(trees[path])},
    ):
        candidates = candidates & preferred or candidates
    if len(candidates) > 1:
        sys.exit(f"The program could start in any of {', '.join(sorted(candidates))}. "
                 "Name the right one main.py.")
    return candidates.pop()


def main() -> None:
    sys.setrecursionlimit(100_000)
    try:
        trees = {path: parse(path) for path in sys.argv[1:]}
    except (SyntaxError, RecursionError, MemoryError) as error:
        sys.__excepthook__(type(error), error.with_traceback(None), None)
        sys.exit(1)
    with open(".judge/entry", "w", encoding="utf-8") as file:
        file.write(choose_entry(trees) if len(trees) > 1 else sys.argv[1])


main()
