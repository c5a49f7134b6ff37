"""Runs the program named by the first argument, and prints where it is at each tick of CPU time."""

from __future__ import annotations

import builtins
import os
import runpy
import signal
import sys
import time
from types import FrameType
from typing import Any

PATH, TICK = sys.argv[1], 0.01
real_input, real_print = input, print
ticks = 0


def reading(*prompt: object) -> str:
    return real_input(*prompt)


def printing(*values: object, **options: Any) -> None:
    real_print(*values, **options)


def place(frame: FrameType | None) -> str | None:
    activity = "computing"
    while frame and frame.f_code.co_filename != PATH:
        # A signal that is handled on entering a call came before that call.
        has_begun = frame.f_lineno != frame.f_code.co_firstlineno
        if has_begun and frame.f_code in (reading.__code__, printing.__code__):
            activity = frame.f_code.co_name
        frame = frame.f_back
    return f"{frame.f_lineno} {activity}" if frame and frame.f_lineno else None


def sample(_: int, frame: FrameType | None) -> None:
    global ticks
    # Signals that come during one long call, such as a sort, arrive as one.
    due = int(time.process_time() / TICK) - ticks
    ticks += due
    os.write(1, f"\nsample {place(frame)}\n".encode() * due)


vars(builtins).update(input=reading, print=printing)
del sys.argv[0]
ticks = int(time.process_time() / TICK)
signal.signal(signal.SIGPROF, sample)
signal.setitimer(signal.ITIMER_PROF, TICK, TICK)
runpy.run_path(PATH, run_name="__main__")
