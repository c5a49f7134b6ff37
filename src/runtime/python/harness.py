"""Calls a function on the input's values, and prints its result; see program/harness.rs."""

from __future__ import annotations

import json
import os
import sys
from typing import Any, Callable


def plain(value: Any) -> Any:
    """For what JSON has no form of: a generator, a deque, one of NumPy's numbers."""
    if hasattr(value, "tolist"):
        return value.tolist()
    return list(value) if hasattr(value, "__iter__") else repr(value)


def call(function: Callable[..., Any], order: list[int]) -> None:
    values = [json.loads(line) for line in os.pread(0, os.fstat(0).st_size, 0).splitlines() if line.strip()]
    try:
        result = json.dumps(function(*(values[at] for at in order)), default=plain, separators=(",", ":"), ensure_ascii=False)
    except Exception as error:  # noqa: BLE001
        # Only the function's own lines belong in the traceback.
        stack = error.__traceback__
        while stack and stack.tb_next and stack.tb_frame.f_code.co_filename != function.__code__.co_filename:
            stack = stack.tb_next
        sys.excepthook(type(error), error.with_traceback(stack), stack)
        sys.exit(1)
    sys.stdout.write(f"\n{result}\n\x1eresult\n")
