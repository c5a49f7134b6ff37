"""Runs edited copies of a program, each in a fork of this warm interpreter; see server.rs."""

import atexit
import importlib
import os
import resource
import signal
import sys
import threading
import types
from typing import BinaryIO, NoReturn

# Slow to import, and harmless to import early.
WARM = {"array", "bisect", "collections", "copy", "decimal", "fractions", "functools", "heapq",
        "itertools", "json", "math", "queue", "random", "re", "statistics", "string", "typing"}
NOT_BUILT = 113


def import_early(source: str) -> None:
    for name in WARM:
        if f"import {name}" in source or f"from {name}" in source:
            importlib.import_module(name)


def run(source: str, seconds: float, max_bytes: int) -> NoReturn:
    """In the fork: behaves as the interpreter does with a script, but ends without tidying up."""
    status = 1
    try:
        try:
            code = compile(source, "Main.py", "exec")
        except SyntaxError:
            os._exit(NOT_BUILT)
        resource.setrlimit(resource.RLIMIT_FSIZE, (max_bytes, max_bytes))
        signal.setitimer(signal.ITIMER_PROF, seconds)
        signal.setitimer(signal.ITIMER_REAL, 1 + 10 * seconds)
        # Held, or the functions that are running would lose their globals.
        server, main = sys.modules["__main__"], types.ModuleType("__main__")
        sys.modules.update(__main__=main, upsolve_server=server)
        del sys.argv[0]
        try:
            exec(code, main.__dict__)  # noqa: S102
        except SystemExit as stop:
            if stop.code:
                raise
        for thread in threading.enumerate():
            if thread is not threading.current_thread() and not thread.daemon:
                thread.join()
        atexit._run_exitfuncs()
        if not sys.stdout.closed:
            sys.stdout.flush()
        status = 0
    finally:
        os._exit(status)


def serve(replies: BinaryIO) -> None:
    seconds, max_bytes, members, folder = os.environ["UPSOLVE_BATCH"].split("\n", 3)
    for member in members.split():
        with open(os.path.join(folder, member), encoding="utf-8") as file:
            source = file.read()
        import_early(source)
        os.lseek(0, 0, os.SEEK_SET)
        os.lseek(1, 0, os.SEEK_SET)
        os.ftruncate(1, 0)
        child = os.fork()
        if child == 0:
            run(source, float(seconds), int(max_bytes))
        _, status, usage = os.wait4(child, 0)
        if os.WIFSIGNALED(status):
            is_cut = os.WTERMSIG(status) in (signal.SIGPROF, signal.SIGALRM)
            ending = "cut" if is_cut else "crashed"
        else:
            ending = {0: "printed", NOT_BUILT: "unbuilt"}.get(os.WEXITSTATUS(status), "crashed")
        printed = os.pread(1, os.fstat(1).st_size, 0) if ending == "printed" else b""
        micros = int((usage.ru_utime + usage.ru_stime) * 1e6)
        replies.write(f"{ending} {micros} {len(printed)}\n".encode() + printed)
        replies.flush()


def attach_unnamed_file(descriptor: int) -> None:
    os.dup2(os.open("file", os.O_RDWR | os.O_CREAT), descriptor)
    os.unlink("file")


with open(os.dup(1), "wb") as real_output, open(0, "rb", closefd=False) as real_input:
    test_input = real_input.read()
    attach_unnamed_file(0)
    attach_unnamed_file(1)
    os.write(0, test_input)
    serve(real_output)
