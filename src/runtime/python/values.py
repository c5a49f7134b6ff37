"""Runs the program named by the first argument. If it raises, prints the values on that line."""

from __future__ import annotations

import ast
import json
import os
import reprlib
import runpy
import sys
import threading
import traceback
from collections.abc import Sized
from types import FrameType, TracebackType

PATH = sys.argv[1]
# These expressions can be worked out again without changing anything.
PURE = (ast.Name, ast.Constant, ast.Subscript, ast.BinOp, ast.UnaryOp, ast.operator, ast.unaryop, ast.Load)


def names_in(node: ast.AST) -> set[str]:
    return {it.id for it in ast.walk(node) if isinstance(it, ast.Name)}


def bound_inline(tree: ast.AST, line: int) -> set[str]:
    """The variables of the comprehensions on a line. Since Python 3.12 an exception restores their outer values."""
    kinds = (ast.ListComp, ast.SetComp, ast.DictComp, ast.GeneratorExp)
    around = [it for it in ast.walk(tree) if isinstance(it, kinds) and it.lineno <= line <= (it.end_lineno or line)]
    return {name for it in around for loop in it.generators for name in names_in(loop.target)}


def values_on(line: int, frame: FrameType) -> list[str]:
    with open(PATH, "rb") as source:
        tree = ast.parse(source.read())
    nodes = [node for node in ast.walk(tree) if getattr(node, "lineno", 0) == line]
    stale = set() if frame.f_code.co_name.endswith(("comp>", "expr>")) else bound_inline(tree, line)
    subscripts = [node for node in nodes if isinstance(node, ast.Subscript)]
    indexed = [node.value for node in subscripts]
    names = [node for node in nodes if isinstance(node, ast.Name)]
    values = []
    for node in sorted([*indexed, *(it.slice for it in subscripts), *names], key=lambda it: it.col_offset):
        if isinstance(node, (ast.Constant, ast.UnaryOp)) or not all(isinstance(it, PURE) for it in ast.walk(node)):
            continue
        if stale & names_in(node):
            continue
        text = ast.unparse(node)
        try:
            value = eval(text, frame.f_globals, frame.f_locals)
        except Exception:  # noqa: BLE001, S112
            continue
        if node in indexed and isinstance(value, Sized):
            values.append(f"len({text}) = {len(value)}")
        elif isinstance(value, (int, float, str, list, tuple, set, dict, type(None))):
            values.append(f"{text} = {reprlib.repr(value)}")
    return list(dict.fromkeys(values))


def report(kind: type[BaseException], _: object, stack: TracebackType | None) -> None:
    frame, line = [place for place in traceback.walk_tb(stack) if place[0].f_code.co_filename == PATH][-1]
    os.write(2, f"\n{json.dumps([kind.__name__, line, values_on(line, frame)])}\n".encode())
    os._exit(1)


del sys.argv[0]
sys.excepthook = report
threading.excepthook = lambda raised: report(raised.exc_type, None, raised.exc_traceback)
runpy.run_path(PATH, run_name="__main__")
