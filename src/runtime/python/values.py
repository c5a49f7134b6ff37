"""Runs the program named by the first argument. If it raises, prints the values on that line."""

from __future__ import annotations

import ast
import builtins
import json
import os
import reprlib
import runpy
import sys
import threading
import tokenize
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


def shadowed_on(line: int, frame: FrameType, tree: ast.AST) -> tuple[str, int] | None:
    """A built-in function that the line calls in vain, and the line that gave its name to a variable."""
    for call in ast.walk(tree):
        if not (isinstance(call, ast.Call) and call.lineno == line and isinstance(call.func, ast.Name)):
            continue
        name = call.func.id
        is_local = name in frame.f_code.co_varnames or name in frame.f_locals
        value = (frame.f_locals if is_local else frame.f_globals).get(name, None if is_local else print)
        takers = [getattr(it, "lineno", 0) for it in ast.walk(tree) if takes_name(it, name)]
        if callable(getattr(builtins, name, None)) and not callable(value) and takers:
            return name, max((it for it in takers if it <= line), default=min(takers))
    return None


def takes_name(node: ast.AST, name: str) -> bool:
    if isinstance(node, ast.Name):
        return node.id == name and isinstance(node.ctx, ast.Store)
    return isinstance(node, ast.arg) and node.arg == name


def values_on(line: int, frame: FrameType, tree: ast.AST, source: str) -> list[str]:
    nodes = [node for node in ast.walk(tree) if getattr(node, "lineno", 0) == line]
    stale = set() if frame.f_code.co_name.endswith(("comp>", "expr>")) else bound_inline(tree, line)
    subscripts = [node for node in nodes if isinstance(node, ast.Subscript)]
    indexed = [node.value for node in subscripts]
    names = [node for node in nodes if isinstance(node, ast.Name)]
    # Python 3.8 wraps each index in a node of its own.
    indices = [vars(it.slice)["value"] if type(it.slice).__name__ == "Index" else it.slice for it in subscripts]
    values = []
    for node in sorted([*indexed, *indices, *names], key=lambda it: getattr(it, "col_offset", 0)):
        is_pure = all(isinstance(it, PURE) or type(it).__name__ == "Index" for it in ast.walk(node))
        if isinstance(node, (ast.Constant, ast.UnaryOp)) or not is_pure:
            continue
        if stale & names_in(node):
            continue
        text = ast.get_source_segment(source, node) or ""
        try:
            value = eval(text, frame.f_globals, frame.f_locals)
            shown = reprlib.repr(value)
        except Exception:  # noqa: BLE001, S112
            continue
        if node in indexed and isinstance(value, Sized):
            values.append(f"len({text}) = {len(value)}")
        elif isinstance(value, (int, float, str, list, tuple, set, dict, type(None))):
            values.append(f"{text} = {shown}")
    return list(dict.fromkeys(values))


def report(kind: type[BaseException], error: object, stack: TracebackType | None) -> None:
    frame, line = [place for place in traceback.walk_tb(stack) if place[0].f_code.co_filename == PATH][-1]
    with tokenize.open(PATH) as file:
        source = file.read()
    tree = ast.parse(source)
    is_call = kind is UnboundLocalError or "not callable" in str(error)
    shadowed = shadowed_on(line, frame, tree) if is_call else None
    os.write(2, f"\n{json.dumps([kind.__name__, line, values_on(line, frame, tree, source), shadowed])}\n".encode())
    os._exit(1)


del sys.argv[0]
sys.excepthook = report
threading.excepthook = lambda raised: report(raised.exc_type, raised.exc_value, raised.exc_traceback)
runpy.run_path(PATH, run_name="__main__")
