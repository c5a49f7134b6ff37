"""Run by gdb: stops at each line of the file that has `main`, and prints an event; see steps.rs."""

from __future__ import annotations

import json
import os
import sys
from dataclasses import dataclass, field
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
            # Variables of one name are told apart by their lines.
            values.setdefault(f"{symbol.name}@{symbol.line}", written)
    return values


def declared(lines_run: set[int], frame: gdb.Frame) -> list[gdb.Symbol]:
    """The variables in scope whose declarations have been passed. A declaration may have no code to stop at."""
    symbols: list[gdb.Symbol] = []
    block: gdb.Block | None = frame.block()
    while block and not block.is_static:
        symbols += [it for it in block if it.is_argument or it.is_variable]
        block = block.superblock
    line = frame.find_sal().line
    return [it for it in symbols if it.is_argument or it.line in lines_run or (it.line < line and it.line not in LINES)]


def is_plain(symbol: gdb.Symbol) -> bool:
    """Whether it keeps its value when its block ends, as what has no destructor does."""
    return symbol.type is not None and symbol.type.strip_typedefs().code not in (gdb.TYPE_CODE_STRUCT, gdb.TYPE_CODE_REF)


def frame_start(frame: gdb.Frame) -> int:
    block = frame.block()
    while block.function is None and block.superblock:
        block = block.superblock
    return block.start


def emit(**event: object) -> None:
    print("\n" + json.dumps({**event, "printed": output.read()}), flush=True)


@dataclass
class Call:
    # The stack pointer on entry.
    pointer: int
    line: int = 0
    # The addresses met on that line.
    met: set[int] = field(default_factory=set)
    lines_run: set[int] = field(default_factory=set)
    symbols: list[gdb.Symbol] = field(default_factory=list)


class Line(gdb.Breakpoint):
    calls: list[Call] = []  # noqa: RUF012
    steps = 0

    def stop(self) -> bool:
        frame, calls = gdb.selected_frame(), Line.calls
        function = frame.function()
        if function is None or function.name.startswith(("_GLOBAL__", "__static_init")):
            return False
        address, pointer = frame.pc(), int(frame.read_register("sp"))
        line, enters = frame.find_sal().line, address == frame_start(frame)
        while calls and calls[-1].pointer < pointer + enters:
            calls.pop()
        if enters or not calls:
            calls.append(Call(pointer))
        call = calls[-1]
        # A line has several addresses. Only coming to one of them again is another round.
        if line == call.line and address not in call.met:
            call.met.add(address)
            return False
        if call.line <= DETOURS.get(address, -1) < line:
            return False
        if Line.steps == MAX_STEPS:
            return True
        Line.steps += 1
        symbols = [] if enters else declared(call.lines_run, frame)
        # The last line of a block changes variables that are out of scope by now.
        leaving = [it for it in call.symbols if is_plain(it)]
        call.line, call.met, call.symbols = line, {address}, symbols
        call.lines_run.add(line)
        emit(
            line=line,
            depth=len(calls) - 1,
            enters=enters,
            locals=shown(symbols + leaving, frame),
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
LINES = {entry.line for entry in main.symtab.linetable()}
# The lines that hold only a closing brace.
BRACES = set(map(int, os.environ["UPSOLVE_BRACES"].split()))
TABLE = sorted((entry.pc, entry.line) for entry in main.symtab.linetable() if entry.line)
# The compiler gives some code in the middle of a line to the block's closing brace.
DETOURS = {
    address: next((later for _, later in TABLE[at:] if later != line), -1)
    for at, (address, line) in enumerate(TABLE)
    if line in BRACES
}
for place in {entry.pc for entry in main.symtab.linetable() if entry.line}:
    Line(f"*{place}", internal=True)
gdb.execute("continue")
if Line.steps == MAX_STEPS:
    emit(end="stopped")
else:
    emit(end="crashed" if gdb.selected_inferior().pid else "finished")
