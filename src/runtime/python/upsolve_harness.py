"""Calls a function on the input's values, and prints its result; see program/harness.rs."""

from __future__ import annotations

import json
import os
import sys
from typing import Any, Callable, NoReturn

FAILED = 86
# A list or a tree with more nodes has a cycle.
MAX_NODES = 2_000_000
SITE_LIBRARIES = ("numpy", "pandas", "scipy", "sortedcontainers")


class ListNode:
    def __init__(self, val: Any = 0, next: Any = None) -> None:
        self.val, self.next = val, next


class TreeNode:
    def __init__(self, val: Any = 0, left: Any = None, right: Any = None) -> None:
        self.val, self.left, self.right = val, left, right


def give_up(why: str) -> NoReturn:
    os.write(2, f"\nupsolve-harness {why}\n".encode())
    os._exit(FAILED)


class LastFinder:
    """Is asked about a module only if no other finder has it."""

    @staticmethod
    def find_spec(name: str, *_: Any) -> None:
        if name in SITE_LIBRARIES:
            give_up(f"missing {name}")


def from_json(value: Any, kind: str) -> Any:
    if "Node" not in kind:
        return value
    if not isinstance(value, list):
        give_up(f"unfit {kind}")
    if kind.endswith("[]"):
        return [from_json(item, kind[:-2]) for item in value]
    make: Any = getattr(sys.modules["__main__"], kind, ListNode if kind == "ListNode" else TreeNode)
    nodes = [None if item is None else make(item) for item in value]
    rest = iter(nodes[1:])
    for node in (node for node in nodes if node is not None):
        if kind == "ListNode":
            node.next = next(rest, None)
        else:
            node.left, node.right = next(rest, None), next(rest, None)
    return nodes[0] if nodes else None


def values_of(first: Any) -> Any:
    """A list's values in order, or a tree's level by level."""
    nodes = [first]
    for node in nodes:
        if len(nodes) > MAX_NODES:
            return "a cycle"
        if node is not None:
            nodes += [node.left, node.right] if hasattr(first, "left") else [node.next]
    while nodes[-1] is None:
        nodes.pop()
    return [None if node is None else node.val for node in nodes]


def plain(value: Any) -> Any:
    """For what JSON has no form of: a node, a generator, a deque, one of NumPy's numbers."""
    if hasattr(value, "val") and (hasattr(value, "next") or hasattr(value, "left")):
        return values_of(value)
    if hasattr(value, "tolist"):
        return value.tolist()
    return list(value) if hasattr(value, "__iter__") else repr(value)


def with_empty_nodes(value: Any, kind: str) -> Any:
    if kind.endswith("Node[]") and isinstance(value, list):
        return [with_empty_nodes(item, kind[:-2]) for item in value]
    return [] if value is None and kind.endswith("Node") else value


def at_any_size(convert: Callable[[], Any]) -> Any:
    """The solution is held to Python's limit on the digits of a number, but its values are not."""
    if not hasattr(sys, "get_int_max_str_digits"):
        return convert()
    limit = sys.get_int_max_str_digits()
    sys.set_int_max_str_digits(0)
    converted = convert()
    sys.set_int_max_str_digits(limit)
    return converted


def to_json(value: Any) -> str:
    return str(at_any_size(lambda: json.dumps(value, default=plain, separators=(",", ":"), ensure_ascii=False)))


def run(count: int, work: Callable[[list[Any]], str]) -> None:
    lines = os.pread(0, os.fstat(0).st_size, 0).splitlines()
    try:
        values = at_any_size(lambda: [json.loads(line) for line in lines if line.strip()])
    except ValueError:
        give_up("unfit JSON")
    if len(values) != count:
        give_up("unfit JSON")
    results = None
    if "UPSOLVE_OBSERVED" not in os.environ:
        results = os.dup(1)
        os.dup2(os.open(os.devnull, os.O_WRONLY), 1)
        # The source may have tried its function out, and printed that.
        os.ftruncate(results, 0)
        os.lseek(results, 0, os.SEEK_SET)
    try:
        result = work(values)
    except Exception as error:  # noqa: BLE001
        # Only the function's own lines belong in the traceback.
        stack = error.__traceback__
        while stack and stack.tb_next and stack.tb_frame.f_code.co_filename == __file__:
            stack = stack.tb_next
        sys.excepthook(type(error), error.with_traceback(stack), stack)
        sys.exit(1)
    if results is not None:
        with open(results, "wb") as output:
            output.write(result.encode(errors="backslashreplace") + b"\n")


def call(find: Callable[[], Callable[..., Any]], about: dict[str, Any]) -> None:
    [method] = about["methods"].values()

    def work(values: list[Any]) -> str:
        arguments = [from_json(values[line], kind) for line, kind in zip(about["order"], method["takes"])]
        result, kind = find()(*arguments), method["gives"]
        if kind == "Nothing" or (kind == "Unknown" and result is None and isinstance(arguments[0], list)):
            result, kind = arguments[0], method["takes"][0]
        return to_json(with_empty_nodes(result, kind))

    run(len(about["order"]), work)


def design(make: Callable[..., Any], about: dict[str, Any]) -> None:
    def work(values: list[Any]) -> str:
        instance = None
        results: list[str] = []
        for name, given in zip(*values):
            method = about["methods"].get(name) or give_up(f"unfit {name}")
            arguments = [from_json(value, kind) for value, kind in zip(given, method["takes"])]
            if not results:
                instance, result = make(*arguments), None
            else:
                result = getattr(instance, name)(*arguments)
            # A later call may change what this one has returned.
            results.append("null" if method["gives"] == "Nothing" else to_json(with_empty_nodes(result, method["gives"])))
        return "[" + ",".join(results) + "]"

    run(2, work)


sys.meta_path.append(LastFinder)
