"""Makes each run in a fork of this warm interpreter; see program/warm.rs."""

from __future__ import annotations

import atexit
import gc
import importlib
import os
import resource
import signal
import sys
import types

# `typing` would load modules that a program must import for itself.
TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import BinaryIO, NoReturn

# Slow to import, and harmless to import early.
WARM = {"array", "bisect", "collections", "copy", "decimal", "fractions", "functools", "heapq",
        "itertools", "json", "math", "queue", "random", "re", "statistics", "string", "typing"}
KEPT_ERROR_BYTES = 4096
OWN = sys.argv[1]


def imported(source: bytes) -> set[str]:
    """The modules that it imports outside any function or branch."""
    names = set()
    for line in source.decode(errors="replace").splitlines():
        words = line.split("#")[0].replace(",", " ").split()
        if line.startswith(("import ", "from ")):
            names.update(words[1:2] if words[0] == "from" else words[1:])
    return names


def load(path: str) -> types.CodeType:
    with open(path, "rb") as file:
        source = file.read()
    code = compile(source, OWN, "exec")
    beside = os.listdir(os.path.dirname(OWN))
    for name in WARM & imported(source):
        if name + ".py" not in beside:
            importlib.import_module(name)
    # Else the collector would touch, and so copy, every page in each fork.
    getattr(gc, "freeze", gc.collect)()
    return code


def run(code: types.CodeType, seconds: float, max_bytes: int) -> NoReturn:
    """In the fork: behaves as the interpreter does with a script, but ends without tidying up."""
    status = 1
    try:
        os.setpgid(0, 0)
        resource.setrlimit(resource.RLIMIT_FSIZE, (max_bytes, max_bytes))
        signal.setitimer(signal.ITIMER_PROF, seconds)
        signal.setitimer(signal.ITIMER_REAL, 1 + 10 * seconds)
        sys.modules["__main__"] = MAIN
        try:
            exec(code, MAIN.__dict__)  # noqa: S102
            ending = 0
        except SystemExit as stop:
            ending = stop.code if isinstance(stop.code, int) else int(stop.code is not None)
            if not isinstance(stop.code, (int, type(None))):
                print(stop.code, file=sys.stderr)
        except BaseException as error:  # noqa: BLE001
            print(f"{type(error).__name__}: {error}", file=sys.stderr)
            ending = 1
        if "threading" in sys.modules:
            sys.modules["threading"]._shutdown()
        atexit._run_exitfuncs()
        for stream in (sys.stdout, sys.stderr, sys.__stdout__):
            if stream and not stream.closed:
                stream.flush()
        # A file that the program has opened itself is written out when its name goes.
        MAIN.__dict__.clear()
        status = ending
    finally:
        os._exit(status & 255)


def clear_folder() -> None:
    for folder, folders, files in os.walk(".", topdown=False):
        for name in files + folders:
            path = os.path.join(folder, name)
            (os.rmdir if name in folders and not os.path.islink(path) else os.unlink)(path)


def serve(requests: BinaryIO, replies: BinaryIO) -> None:
    own = load(OWN)
    for line in requests:
        seconds, max_bytes, input_bytes, words = line.split()
        source, *arguments = (requests.readline()[:-1].decode() for _ in range(int(words)))
        for descriptor in range(3):
            os.ftruncate(descriptor, 0)
            os.lseek(descriptor, 0, os.SEEK_SET)
        os.pwrite(0, requests.read(int(input_bytes)), 0)
        try:
            code = load(source) if source else own
        except SyntaxError:
            replies.write(b"unbuilt 0 0 0 0\n")
            continue
        sys.argv = COMMAND + arguments
        child = os.fork()
        if child == 0:
            run(code, float(seconds), int(max_bytes))
        _, status, usage = os.wait4(child, 0)
        try:
            os.killpg(child, signal.SIGKILL)
        except OSError:
            pass
        ending = -os.WTERMSIG(status) if os.WIFSIGNALED(status) else os.WEXITSTATUS(status)
        printed, said = os.pread(1, os.fstat(1).st_size, 0), os.pread(2, KEPT_ERROR_BYTES, 0)
        is_cut = -ending in (signal.SIGPROF, signal.SIGALRM)
        micros = int((usage.ru_utime + usage.ru_stime) * 1e6)
        memory_kib = usage.ru_maxrss // (1024 if sys.platform == "darwin" else 1)
        head = f"{'cut' if is_cut else ending} {micros} {memory_kib} {len(printed)} {len(said)}\n"
        left = memoryview(head.encode() + printed + said)
        while left:
            left = left[replies.write(left):]
        if os.listdir("."):
            clear_folder()


def attach_unnamed_file(descriptor: int) -> None:
    os.dup2(os.open("file", os.O_RDWR | os.O_CREAT), descriptor)
    os.unlink("file")


# Held, or the functions that are running would lose their globals.
sys.modules["upsolve_server"] = sys.modules["__main__"]
MAIN = types.ModuleType("__main__")
MAIN.__file__ = OWN
COMMAND = sys.argv[1:]
sys.path[0] = os.path.dirname(OWN)
with open(os.dup(0), "rb") as real_input, open(os.dup(1), "wb", buffering=0) as real_output:
    for standard in range(3):
        attach_unnamed_file(standard)
    serve(real_input, real_output)
