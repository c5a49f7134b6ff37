"""Run by gdb: stops at each line of the file that has `main`, and prints an event; see steps.rs."""

from __future__ import annotations

import contextlib
import itertools
import json
import os
import sys
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any, Iterator

import gdb

MAX_ITEMS, MAX_NESTED_ITEMS, LEVELS = 100, 16, 3
MAX_STEPS = int(os.environ["UPSOLVE_MAX_STEPS"])


def held(node: gdb.Value, kind: gdb.Type, offset: int) -> gdb.Value:
    """The item that a container's node has after its links."""
    start = int(node) + -(-offset // kind.alignof) * kind.alignof
    return gdb.Value(start).cast(kind.pointer()).dereference()


def in_order(node: gdb.Value, levels: int = 40) -> Iterator[gdb.Value]:
    if node and levels:
        yield from in_order(node["_M_left"], levels - 1)
        yield node
        yield from in_order(node["_M_right"], levels - 1)


def of_deque(start: gdb.Value, end: gdb.Value) -> Iterator[gdb.Value]:
    place, last, node = start["_M_cur"], start["_M_last"], start["_M_node"]
    block = int(last - start["_M_first"])
    while place != end["_M_cur"]:
        yield place.dereference()
        place += 1
        if place == last:
            node += 1
            place = node.dereference()
            last = place + block


def of_hash(node: gdb.Value, kind: gdb.Type) -> Iterator[gdb.Value]:
    while node:
        yield held(node, kind, node.type.sizeof)
        node = node["_M_nxt"]


def items(value: gdb.Value) -> Iterator[gdb.Value] | None:
    """Of an array, or of a container as libstdc++ lays it out."""
    kind = value.type.strip_typedefs().unqualified()
    name = str(kind).split("<")[0]
    if kind.code == gdb.TYPE_CODE_ARRAY and str(kind.target()) != "char":
        return (value[index] for index in range(kind.range()[1] + 1))
    if str(kind).startswith("std::vector<bool"):
        start, end = value["_M_impl"]["_M_start"]["_M_p"], value["_M_impl"]["_M_finish"]
        bits = 8 * start.type.target().sizeof
        count = int(end["_M_p"] - start) * bits + int(end["_M_offset"])
        return (gdb.Value(bool(int(start[at // bits]) >> at % bits & 1)) for at in range(count))
    if name == "std::vector":
        start = value["_M_impl"]["_M_start"]
        return (start[index] for index in range(int(value["_M_impl"]["_M_finish"] - start)))
    if name in ("std::queue", "std::stack", "std::priority_queue", "std::array"):
        return items(value["_M_elems" if name == "std::array" else "c"])
    if name == "std::deque":
        return of_deque(value["_M_impl"]["_M_start"], value["_M_impl"]["_M_finish"])
    if name in ("std::map", "std::set", "std::multimap", "std::multiset"):
        header, item = value["_M_t"]["_M_impl"]["_M_header"], value["_M_t"].type.strip_typedefs().template_argument(1)
        return (held(node, item, header.type.sizeof) for node in in_order(header["_M_parent"]))
    if name in ("std::unordered_map", "std::unordered_set"):
        table = value["_M_h"]
        return of_hash(table["_M_before_begin"]["_M_nxt"], table.type.strip_typedefs().template_argument(1))
    return None


def written(value: gdb.Value, levels: int) -> Any:
    """A list for what has items in order, else a text. None for what is not shown."""
    kind, found = value.type.strip_typedefs().unqualified(), items(value)
    name = str(kind).split("<")[0]
    if found is not None:
        most = MAX_ITEMS if levels == LEVELS else MAX_NESTED_ITEMS if levels > 0 else 0
        first = list(itertools.islice(found, most + 1))
        if name.endswith("map"):
            texts = [f"{text(it['first'], levels - 1)}: {text(it['second'], levels - 1)}" for it in first[:most]]
        else:
            texts = [written(it, levels - 1) for it in first[:most]]
        texts = ["…" if it is None else it for it in texts] + ["…"] * (len(first) > most)
        return "{" + ", ".join(map(flat, texts)) + "}" if name.endswith(("map", "set")) else texts
    if kind.code == gdb.TYPE_CODE_ARRAY:
        return value.format_string(max_elements=80, repeat_threshold=0)
    if str(kind).startswith("std::__cxx11::basic_string<char"):
        length = min(int(value["_M_string_length"]), 80)
        return '"' + value["_M_dataplus"]["_M_p"].string(errors="replace", length=length) + '"'
    if name == "std::pair":
        return f"({text(value['first'], levels)}, {text(value['second'], levels)})"
    if kind.code == gdb.TYPE_CODE_STRUCT and not name.startswith("std::"):
        fields = (it for it in kind.fields() if hasattr(it, "bitpos") and it.name)
        return "{" + ", ".join(f"{it.name} = {text(value[it], levels - 1)}" for it in fields) + "}"
    return None if name.startswith("std::") or kind.code == gdb.TYPE_CODE_PTR else str(value)


def flat(shown: Any) -> str:
    return "[" + ", ".join(map(flat, shown)) + "]" if isinstance(shown, list) else shown or "…"


def text(value: gdb.Value, levels: int) -> str:
    return flat(written(value, levels))


def shown(symbols: list[gdb.Symbol], frame: gdb.Frame) -> dict[str, Any]:
    values: dict[str, Any] = {}
    for symbol in symbols:
        try:
            value = symbol.value(frame)
            if value.type.code == gdb.TYPE_CODE_REF or symbol.name == "this":
                value = value.referenced_value()
            found = written(value, LEVELS)
        except (RuntimeError, OverflowError):
            # An object that has not been constructed yet points anywhere.
            continue
        if found is not None and not symbol.name.startswith("__"):
            # Variables of one name are told apart by their lines.
            values.setdefault(f"{symbol.name}@{symbol.line}", found)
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


class Return(gdb.FinishBreakpoint):
    def __init__(self, frame: gdb.Frame, depth: int) -> None:
        super().__init__(frame, internal=True)
        self.depth = depth

    def stop(self) -> bool:
        if self.return_value is not None:
            with contextlib.suppress(RuntimeError, OverflowError):
                emit(depth=self.depth, partial=True, returned=text(self.return_value, LEVELS))
        return False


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
            if len(calls) > 1 and function.type is not None and function.type.target().code != gdb.TYPE_CODE_VOID:
                Return(frame, len(calls) - 1)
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
            function=function.name.split("(")[0] if enters else None,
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
