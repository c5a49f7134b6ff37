"""Runs the program named by the first argument, and prints an event at each of its lines; see steps.rs."""

from __future__ import annotations

import ast
import contextlib
import functools
import inspect
import itertools
import json
import math
import operator
import os
import reprlib
import runpy
import sys
import tempfile
import threading
from collections import deque
from types import CodeType, FrameType
from typing import Any

MAX_BITS = 2000
# A container of more values is shown by its start, and then by each item that a line sets.
MAX_WHOLE = 150
# For so many steps every variable is watched. After that, only those that a line names.
WATCHED_STEPS = 2000
PATH, MAX_STEPS = sys.argv[1], int(os.environ["UPSOLVE_MAX_STEPS"])

events = os.fdopen(os.dup(1), "w")
descriptor, output_path = tempfile.mkstemp()
os.dup2(descriptor, 1)
output = os.fdopen(os.open(output_path, os.O_RDONLY), errors="replace")


class Short(reprlib.Repr):
    def repr_int(self, x: int, level: int) -> str:
        # Python refuses to write out a very long number.
        if x.bit_length() > MAX_BITS:
            return f"{'-' * (x < 0)}about 10^{round(math.log10(abs(x)))}"
        return super().repr_int(x, level)

    def repr_instance(self, x: Any, level: int) -> str:
        if isinstance(x, dict):
            return self.repr_dict(x, level)
        if type(x).__module__ != "__main__" or isinstance(x, tuple):
            return super().repr_instance(x, level)
        # A `__repr__` of the program's own could fail, or change something.
        fields = itertools.islice(getattr(x, "__dict__", {}).items(), 8 if level > 0 else 0)
        inside = ", ".join(f"{name}={self.repr1(value, min(level, 2) - 1)}" for name, value in fields)
        return f"{type(x).__name__}({inside or '…'})"


short = Short()
short.maxlist = short.maxtuple = short.maxdeque = short.maxdict = short.maxset = 16
short.maxstring = short.maxother = 80
depth, steps = -1, 0
DATA = (int, float, str, bytes, tuple, set, dict, list, deque, type(None))
# For each large container, which it was and how long when it was last shown.
lengths: dict[str, tuple[int, int]] = {}
# For each call under way, the line of its last step.
last_lines: dict[int, int] = {}
# For each call under way, the items that its last line sets, as they were found before it ran.
targets: dict[int, list[tuple[str, list[Any]]]] = {}
with open(PATH, "rb") as source:
    NODES = list(ast.walk(ast.parse(source.read())))
COMPREHENSIONS = [
    ((it.lineno, it.col_offset), (it.end_lineno or 0, it.end_col_offset or 0))
    for it in NODES
    if isinstance(it, (ast.ListComp, ast.SetComp, ast.DictComp))
]
# By line: the names in its statement, and the items that it assigns to.
NAMES: dict[int, set[str]] = {}
STORES: dict[int, list[ast.Subscript]] = {}
for node in NODES:
    if isinstance(node, ast.Name):
        NAMES.setdefault(node.lineno, set()).add(node.id)
    elif isinstance(node, ast.Subscript) and isinstance(node.ctx, ast.Store):
        STORES.setdefault(node.lineno, []).append(node)
OPERATORS = {ast.Add: operator.add, ast.Sub: operator.sub, ast.Mult: operator.mul,
             ast.FloorDiv: operator.floordiv, ast.Mod: operator.mod}


@functools.lru_cache(maxsize=None)
def comprehension_at(code: CodeType, offset: int) -> range:
    """Since Python 3.12 a comprehension runs in its statement's frame. Gives the lines of the outermost one."""
    if not hasattr(code, "co_positions"):
        return range(0)
    line, _, column, _ = next(itertools.islice(code.co_positions(), offset // 2, None))
    around = (range(start[0], end[0] + 1) for start, end in COMPREHENSIONS if start <= (line or 0, column or 0) < end)
    return next(around, range(0))


def item(container: Any, key: Any) -> Any:
    """Never calls the program's own code, and adds nothing to a `defaultdict`."""
    if isinstance(container, dict) and key in container:
        return dict.__getitem__(container, key)
    if type(container) in (list, tuple, str, deque):
        return container[key]
    raise LookupError


def evaluate(node: Any, frame: FrameType) -> Any:
    if isinstance(node, ast.Constant):
        return node.value
    if isinstance(node, ast.Name):
        return frame.f_locals[node.id] if node.id in frame.f_locals else frame.f_globals[node.id]
    if isinstance(node, ast.Subscript):
        return item(evaluate(node.value, frame), evaluate(node.slice, frame))
    if isinstance(node, ast.BinOp):
        left, right = evaluate(node.left, frame), evaluate(node.right, frame)
        if type(left) is type(right) is int:
            return OPERATORS[type(node.op)](left, right)
    if type(node).__name__ == "Index":
        return evaluate(node.value, frame)
    raise LookupError


def stores(frame: FrameType) -> list[tuple[str, list[Any]]]:
    found = []
    for store in STORES.get(frame.f_lineno, ()):
        node: ast.expr = store
        keys: list[Any] = []
        with contextlib.suppress(LookupError, TypeError, ArithmeticError):
            while isinstance(node, ast.Subscript):
                keys.insert(0, evaluate(node.slice, frame))
                node = node.value
            if isinstance(node, ast.Name):
                found.append((node.id, keys))
    return found


def text(value: Any) -> str:
    return str(value) if type(value) is int and value.bit_length() < 64 else short.repr(value)


def is_large(value: Any) -> bool:
    is_nested = isinstance(value, list) and value and isinstance(value[0], list)
    return isinstance(value, (list, deque, dict)) and len(value) * (len(value[0]) if is_nested else 1) > MAX_WHOLE


def written(value: Any, levels: int = 2) -> Any:
    if levels == 0 or not isinstance(value, (list, deque)) or len(value) > MAX_WHOLE:
        return text(value)
    return [written(inner, levels - 1) for inner in value]


def is_data(name: str, value: Any) -> bool:
    if name.startswith(("__", ".")) or callable(value):
        return False
    return type(value).__module__ == "__main__" or isinstance(value, DATA)


def shown(variables: dict[str, Any], names: set[str] | None, set_items: list[tuple[str, list[Any]]]) -> dict[str, Any]:
    values = {}
    for name in list(variables) if names is None else names:
        value = variables.get(name, shown)
        if not is_data(name, value):
            continue
        if not is_large(value):
            values[name] = written(value)
            continue
        own = [keys for root, keys in set_items if root == name]
        for keys in own:
            with contextlib.suppress(LookupError, TypeError):
                values[name + "".join(f"[{text(key)}]" for key in keys)] = text(functools.reduce(item, keys, value))
        # Its text is told once for each length, since an item that has been set is no change of the whole.
        if lengths.get(name) != (id(value), len(value)):
            lengths[name] = (id(value), len(value))
            first = ", ".join(map(text, itertools.islice(value, 4)))
            values[name] = f"{text(value) if isinstance(value, dict) else f'[{first}, …]'} (len {len(value)})"
    return values


def emit(**event: object) -> None:
    if not sys.stdout.closed:
        sys.stdout.flush()
    printed = output.read() if os.lseek(descriptor, 0, os.SEEK_CUR) > os.lseek(output.fileno(), 0, os.SEEK_CUR) else ""
    events.write(json.dumps({**event, "partial": True, "printed": printed}) + "\n")
    if steps < WATCHED_STEPS or "end" in event:
        events.flush()


def follow(frame: FrameType, kind: str, result: object) -> Any:
    global depth, steps
    name = frame.f_code.co_name
    # A comprehension or a lambda is a part of the line that has it.
    if frame.f_code.co_filename != PATH or (name.startswith("<") and name != "<module>"):
        return None
    # So is a class's body, which is neither a function nor the module.
    if name != "<module>" and not frame.f_code.co_flags & inspect.CO_OPTIMIZED:
        return None
    if kind == "exception":
        return follow
    if kind == "line" and last_lines.get(depth, 0) in comprehension_at(frame.f_code, frame.f_lasti):
        return follow
    if steps == MAX_STEPS:
        emit(end="stopped")
        os._exit(0)
    is_call, is_function = kind == "call", name != "<module>"
    last_line, set_items = last_lines.get(depth, 0), targets.get(depth, [])
    names = None if steps < WATCHED_STEPS else NAMES.get(last_line, set())
    depth += is_call
    has_line = kind == "line" or (is_call and is_function)
    steps += has_line
    last_lines[depth], targets[depth] = (frame.f_lineno, stores(frame)) if kind == "line" else (0, [])
    own = frame.f_locals if is_function and not is_call else {}
    emit(
        line=frame.f_lineno if has_line else None,
        depth=depth,
        enters=is_call,
        function=name if is_call and is_function else None,
        locals=shown(own, names if last_line else None, set_items),
        globals=shown(frame.f_globals, names, [] if is_call else [it for it in set_items if it[0] not in own]),
        returned=text(result) if kind == "return" and result is not None else None,
    )
    depth -= kind == "return"
    return follow


def main() -> None:
    del sys.argv[0]
    end = "finished"
    threading.settrace(follow)
    sys.settrace(follow)
    try:
        runpy.run_path(PATH, run_name="__main__")
    except SystemExit as stop:
        end = "crashed" if stop.code else end
    except Exception:  # noqa: BLE001
        end = "crashed"
    for thread in threading.enumerate():
        if thread is not threading.current_thread() and not thread.daemon:
            thread.join()
    emit(end=end)


main()
