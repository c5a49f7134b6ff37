"""Runs the program named by the first argument, and prints an event at each of its lines; see steps.rs."""

from __future__ import annotations

import itertools
import json
import os
import reprlib
import runpy
import sys
import tempfile
import threading
from collections import deque
from types import FrameType, ModuleType
from typing import Any

MAX_ITEMS = 1000
PATH, MAX_STEPS = sys.argv[1], int(os.environ["UPSOLVE_MAX_STEPS"])

events = os.fdopen(os.dup(1), "w")
descriptor, output_path = tempfile.mkstemp()
os.dup2(descriptor, 1)
output = os.fdopen(os.open(output_path, os.O_RDONLY), errors="replace")
short = reprlib.Repr()
short.maxlist = short.maxtuple = short.maxdeque = short.maxdict = short.maxset = 16
short.maxstring = short.maxother = 80
depth, steps = -1, 0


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
    if steps == MAX_STEPS:
        emit(end="stopped")
        os._exit(0)
    depth += kind == "call"
    has_line = kind == "line" or (kind == "call" and name != "<module>")
    steps += has_line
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
