"""Runs the program named by the first argument, and prints an event at each of its lines; see steps.rs."""

from __future__ import annotations

import ast
import functools
import itertools
import json
import math
import os
import reprlib
import runpy
import sys
import tempfile
import threading
from collections import deque
from types import CodeType, FrameType, ModuleType
from typing import Any

MAX_ITEMS, MAX_BITS = 1000, 2000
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
        # A `__repr__` of the program's own could fail, or change something.
        is_own = type(x).__module__ == "__main__" and not isinstance(x, tuple)
        return f"<{type(x).__name__}>" if is_own else super().repr_instance(x, level)


short = Short()
short.maxlist = short.maxtuple = short.maxdeque = short.maxdict = short.maxset = 16
short.maxstring = short.maxother = 80
depth, steps = -1, 0
# For each call under way, the line of its last step.
last_lines: dict[int, int] = {}
with open(PATH, "rb") as source:
    KINDS = (ast.ListComp, ast.SetComp, ast.DictComp)
    COMPREHENSIONS = [
        ((it.lineno, it.col_offset), (it.end_lineno or 0, it.end_col_offset or 0))
        for it in ast.walk(ast.parse(source.read()))
        if isinstance(it, KINDS)
    ]


@functools.lru_cache(maxsize=None)
def comprehension_at(code: CodeType, offset: int) -> range:
    """Since Python 3.12 a comprehension runs in its statement's frame. Gives the lines of the outermost one."""
    if not hasattr(code, "co_positions"):
        return range(0)
    line, _, column, _ = next(itertools.islice(code.co_positions(), offset // 2, None))
    around = (range(start[0], end[0] + 1) for start, end in COMPREHENSIONS if start <= (line or 0, column or 0) < end)
    return next(around, range(0))


def shown(variables: dict[str, Any]) -> dict[str, str | list[str]]:
    values: dict[str, str | list[str]] = {}
    for name, value in list(variables.items()):
        if name.startswith(("__", ".")) or callable(value) or isinstance(value, ModuleType):
            continue
        if isinstance(value, (list, deque)):
            values[name] = [short.repr(item) for item in itertools.islice(value, MAX_ITEMS)]
        elif isinstance(value, (int, float, str, bytes, tuple, set, dict, type(None))):
            values[name] = short.repr(value)
    return values


def emit(**event: object) -> None:
    if not sys.stdout.closed:
        sys.stdout.flush()
    print(json.dumps({**event, "printed": output.read()}), file=events, flush=True)


def follow(frame: FrameType, kind: str, _: object) -> Any:
    global depth, steps
    name = frame.f_code.co_name
    # A comprehension or a lambda is a part of the line that has it.
    if frame.f_code.co_filename != PATH or (name.startswith("<") and name != "<module>"):
        return None
    if kind == "exception":
        return follow
    if kind == "line" and last_lines.get(depth, 0) in comprehension_at(frame.f_code, frame.f_lasti):
        return follow
    if steps == MAX_STEPS:
        emit(end="stopped")
        os._exit(0)
    depth += kind == "call"
    has_line = kind == "line" or (kind == "call" and name != "<module>")
    steps += has_line
    last_lines[depth] = frame.f_lineno if kind == "line" else 0
    has_locals = kind != "call" and name != "<module>"
    emit(
        line=frame.f_lineno if has_line else None,
        depth=depth,
        enters=kind == "call",
        locals=shown(frame.f_locals) if has_locals else {},
        globals=shown(frame.f_globals),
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
    except SystemExit:
        pass
    except Exception:  # noqa: BLE001
        end = "crashed"
    for thread in threading.enumerate():
        if thread is not threading.current_thread() and not thread.daemon:
            thread.join()
    emit(end=end)


main()
