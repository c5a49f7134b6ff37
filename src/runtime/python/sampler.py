"""Runs the program named by the first argument, and prints where it is at each tick of CPU time."""

from __future__ import annotations

import builtins
import dis
import os
import runpy
import signal
import sys
import threading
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
    if frame is None:
        return None
    if frame.f_lineno:
        return f"{frame.f_lineno} {activity}"
    # The jump that ends a loop's round may have no line of its own.
    lines = [line for start, line in dis.findlinestarts(frame.f_code) if line and start <= frame.f_lasti]
    return f"{lines[-1]} {activity}" if lines else None


def write_due(frame: FrameType | None) -> None:
    global ticks
    # Signals that come during one long call, such as a sort, arrive as one.
    due = int(time.process_time() / TICK) - ticks
    ticks += due
    os.write(1, f"\nsample {place(frame)}\n".encode() * due)


def sample_threads() -> None:
    """Only the main thread handles signals, and it may just be waiting for the one that works."""
    signal.pthread_sigmask(signal.SIG_BLOCK, [signal.SIGPROF])
    while True:
        time.sleep(TICK)
        frames = working_threads()
        if frames:
            write_due(frames[-1])


def working_threads() -> list[FrameType]:
    others = {it.ident for it in threading.enumerate() if it not in (watcher, threading.main_thread())}
    return [frame for ident, frame in sys._current_frames().items() if ident in others]


def sample(_: int, frame: FrameType | None) -> None:
    if threading.active_count() <= 2:
        write_due(frame)


watcher = threading.Thread(target=sample_threads, daemon=True)
vars(builtins).update(input=reading, print=printing)
del sys.argv[0]
ticks = int(time.process_time() / TICK)
watcher.start()
signal.signal(signal.SIGPROF, sample)
signal.setitimer(signal.ITIMER_PROF, TICK, TICK)
runpy.run_path(PATH, run_name="__main__")
