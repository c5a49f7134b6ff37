"""Run by gdb: stops at each line of the file that has `main`, and prints an event; see steps.rs."""

from __future__ import annotations

import json
import os
import sys
from pathlib import Path

import gdb

MAX_ITEMS, MAX_NESTED_ITEMS = 100, 16
MAX_STEPS = int(os.environ["UPSOLVE_MAX_STEPS"])


def items(value: gdb.Value, most: int) -> list[str] | None:
    kind = value.type.strip_typedefs().unqualified()
    if kind.code == gdb.TYPE_CODE_ARRAY and str(kind.target()) != "char":
        start, count = value, kind.range()[1] + 1
    elif str(kind).startswith("std::vector<") and not str(kind).startswith("std::vector<bool"):
        start = value["_M_impl"]["_M_start"]
        count = int(value["_M_impl"]["_M_finish"] - start)
    else:
        return None
    return [text(start[index]) or "…" for index in range(min(count, most))]


def text(value: gdb.Value) -> str | None:
    kind = value.type.strip_typedefs().unqualified()
    nested = items(value, MAX_NESTED_ITEMS + 1)
    if nested is not None:
        nested[MAX_NESTED_ITEMS:] = ["…"] * (len(nested) > MAX_NESTED_ITEMS)
        return "[" + ", ".join(nested) + "]"
    if kind.code == gdb.TYPE_CODE_ARRAY:
        return value.format_string(max_elements=80, repeat_threshold=0)
    if str(kind).startswith("std::__cxx11::basic_string<char"):
        length = min(int(value["_M_string_length"]), 80)
        return '"' + value["_M_dataplus"]["_M_p"].string(errors="replace", length=length) + '"'
    is_library = str(kind).startswith("std::") and not str(kind).startswith("std::pair")
    return None if is_library or kind.code == gdb.TYPE_CODE_PTR else str(value)


def shown(symbols: list[gdb.Symbol], frame: gdb.Frame) -> dict[str, str | list[str]]:
    values: dict[str, str | list[str]] = {}
    for symbol in symbols:
        try:
            value = symbol.value(frame)
            if value.type.code == gdb.TYPE_CODE_REF:
                value = value.referenced_value()
            found = items(value, MAX_ITEMS)
            written = text(value) if found is None else found
        except gdb.error:
            # An object that has not been constructed yet points anywhere.
            continue
        if written is not None and not symbol.name.startswith("__"):
            values.setdefault(symbol.name, written)
    return values


def declared_before(line: int, frame: gdb.Frame) -> list[gdb.Symbol]:
    symbols: list[gdb.Symbol] = []
    block: gdb.Block | None = frame.block()
    while block and not block.is_static:
        symbols += [it for it in block if it.is_argument or (it.is_variable and it.line < line)]
        block = block.superblock
    return symbols


def frame_start(frame: gdb.Frame) -> int:
    block = frame.block()
    while block.function is None and block.superblock:
        block = block.superblock
    return block.start


def emit(**event: object) -> None:
    print("\n" + json.dumps({**event, "printed": output.read()}), flush=True)


class Line(gdb.Breakpoint):
    # For each call under way: its stack pointer on entry, its line, and the addresses met on that line.
    calls: list[tuple[int, int, set[int]]] = []  # noqa: RUF012
    steps = 0

    def stop(self) -> bool:
        frame, calls = gdb.selected_frame(), Line.calls
        function = frame.function()
        if function is None or function.name.startswith(("_GLOBAL__", "__static_init")):
            return False
        address, pointer = frame.pc(), int(frame.read_register("sp"))
        line, enters = frame.find_sal().line, address == frame_start(frame)
        while calls and calls[-1][0] < pointer + enters:
            calls.pop()
        if enters or not calls:
            calls.append((pointer, 0, set()))
        entry, last_line, met = calls[-1]
        # A line has several addresses. Only coming to one of them again is another round.
        if line == last_line and address not in met:
            met.add(address)
            return False
        if Line.steps == MAX_STEPS:
            return True
        Line.steps += 1
        calls[-1] = (entry, line, {address})
        emit(
            line=line,
            depth=len(calls) - 1,
            enters=enters,
            locals={} if enters else shown(declared_before(line, frame), frame),
            globals=shown(GLOBALS, frame),
        )
        return False


Path("input").write_bytes(sys.stdin.buffer.read())
gdb.execute("set print null-stop on")
gdb.execute("set breakpoint always-inserted on")
gdb.execute(f"starti {gdb.parameter('args')} < input > output")
output = os.fdopen(os.open("output", os.O_RDONLY), errors="replace")
main = gdb.lookup_global_symbol("main")
assert main is not None
GLOBALS = [
    symbol
    for block in (main.symtab.global_block(), main.symtab.static_block())
    for symbol in block
    if symbol.is_variable and symbol.symtab.filename == main.symtab.filename
]
for place in {entry.pc for entry in main.symtab.linetable() if entry.line}:
    Line(f"*{place}", internal=True)
gdb.execute("continue")
if Line.steps == MAX_STEPS:
    emit(end="stopped")
else:
    emit(end="crashed" if gdb.selected_inferior().pid else "finished")
