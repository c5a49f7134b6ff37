#!/usr/bin/env python3
"""Checks standard input against the format that upsolve has put into this file, and exits 42 if it is valid."""

from __future__ import annotations

import json
import operator
import re
import sys
from typing import Any, NoReturn

FORMAT = json.loads(r"""{}""")
VARIABLES, TOGETHER = FORMAT["variables"], FORMAT["together"]
OPERATORS: dict[str, Any] = {
    "+": operator.add, "-": operator.sub, "*": operator.mul, "<": min, ">": max,
    "/": lambda a, b: None if b == 0 else abs(a) // abs(b) * (1 if (a < 0) == (b < 0) else -1),
    "%": lambda a, b: None if b == 0 else a % abs(b),
    "^": lambda a, b: a**b if 0 <= b < 128 else None,
}
NUMBER = re.compile(r"(-?)(0|[1-9][0-9]{0,23})(?:\.([0-9]+))?")

*lines, after_last = sys.stdin.buffer.read().decode("utf-8", "replace").split("\n")
at = 0
values: list[int | None] = [None] * len(VARIABLES)
# For each rule on many values, those of each of its variables so far.
columns: list[list[list[Any]]] = [[[] for _ in rule["ids"]] for rule in TOGETHER]
WANTED = [[(columns[r][c], rule["property"][0]) for r, rule in enumerate(TOGETHER) for c, own in enumerate(rule["ids"]) if own == id]
          for id in range(len(VARIABLES))]


def reject(why: str) -> NoReturn:
    print(f"line {at + 1}: {why}", file=sys.stderr)
    sys.exit(43)


def evaluate(expression: list[Any], known: list[int | None]) -> int | None:
    kind = expression[0]
    if kind == "number":
        return int(expression[1])
    if kind == "value":
        return known[int(expression[1])]
    if kind == "unknown":
        return None
    left, right = evaluate(expression[1], known), evaluate(expression[2], known)
    return None if left is None or right is None else OPERATORS[kind](left, right)


def size(expression: list[Any]) -> int:
    count = evaluate(expression, values)
    return reject("a size is negative") if count is None or count < 0 else count


def parse(token: str, kind: str, detail: Any) -> int | None:
    if kind == "word":
        return detail.index(token) if token in detail else None
    if kind == "letters":
        return len(token) if token and token.rstrip() == token and not token.strip(detail) else None
    match = NUMBER.fullmatch(token)
    if not match or len(match[3] or "") > detail:
        return None
    number = int(match[2] + (match[3] or "").ljust(detail, "0"))
    return (-number or None) if match[1] else number


def take(id: int, tokens: list[str]) -> int:
    variable = VARIABLES[id]
    kind, detail = variable["kind"]
    if not tokens:
        reject(f"{variable['name']} is missing")
    token = tokens.pop()
    while tokens and kind == "letters" and " " in detail:
        token += " " + tokens.pop()
    value = values[id] = parse(token, kind, detail)
    if value is None or token.startswith(" ") or (kind == "letters" and not (variable["is_list"] or variable["checks"]) and value != 1):
        reject(f"{variable['name']} cannot be {token[:30]!r}")
    for left, order, right, text in variable["checks"]:
        a, b = evaluate(left, values), evaluate(right, values)
        if a is not None and b is not None and not getattr(operator, order)(a, b):
            reject(f"{variable['name']} breaks {text}")
    for column, wanted in WANTED[id]:
        if kind == "letters" and wanted != "sum":
            column.extend([token] if wanted == "distinct" else token.encode())
        else:
            column.append(value)
    return value


def is_connected(ids: list[int], edges: list[tuple[int, int]], is_tree: bool) -> bool:
    outer = [None if id in ids else value for id, value in enumerate(values)]

    def bounds(id: int, side: str) -> list[int]:
        return [it for it in (evaluate(bound, outer) for bound in VARIABLES[id][side]) if it is not None]

    low, high = min(max(bounds(id, "lower")) for id in ids), max(min(bounds(id, "upper")) for id in ids)
    if not 0 <= high - low <= len(edges) or (is_tree and high - low != len(edges)):
        return False
    parents = list(range(high - low + 1))

    def root(vertex: int) -> int:
        while parents[vertex] != vertex:
            parents[vertex] = parents[parents[vertex]]
            vertex = parents[vertex]
        return vertex

    for a, b in edges:
        parents[root(a - low)] = root(b - low)
    return len(set(map(root, range(len(parents))))) == 1


def holds(rule: dict[str, Any], own: list[list[Any]]) -> bool:
    (kind, *detail), cells, rows = rule["property"], own[0], list(zip(*own))
    side = round(len(cells) ** 0.5)
    if kind == "distinct":
        return len(set(rows)) == len(rows)
    if kind == "sorted":
        return cells == sorted(cells)
    if kind == "sum":
        total = evaluate(detail[1], values)
        return total is None or bool(getattr(operator, detail[0])(sum(cells), total))
    if kind == "simple":
        return len({(min(edge), max(edge)) for edge in rows if edge[0] != edge[1]}) == len(rows)
    if kind in ("tree", "connected"):
        return is_connected(rule["ids"], rows, kind == "tree")
    if kind == "symmetric":
        return side * side == len(cells) and all(cell == cells[it % side * side + it // side] for it, cell in enumerate(cells))
    cell = int(detail[0])
    if kind == "diagonal":
        return side * side == len(cells) and all(it == cell for it in cells[:: side + 1])
    return cells.count(cell) == 1 if kind == "once" else (cells[:1] if kind == "first" else cells[-1:]) == [cell]


def close(home: list[Any]) -> None:
    for rule, own in zip(TOGETHER, columns):
        if rule["home"] == home:
            if not holds(rule, own):
                reject(f"the values break {rule['text']}")
            for column in own:
                column.clear()


def line() -> str:
    return lines[at] if at < len(lines) else reject("the input ends too soon")


def read_line(fields: list[Any]) -> None:
    global at
    tokens = line().split(" ")[::-1] if line() else []
    for kind, own, *length in fields:
        if kind == "fixed" and (not tokens or tokens.pop() != own):
            reject(f"expected {own}")
        elif kind == "one":
            take(own, tokens)
        elif kind == "many":
            count = size(length[0])
            if VARIABLES[own]["kind"][0] != "letters":
                for _ in range(count):
                    take(own, tokens)
            elif count and take(own, tokens) != count:
                reject(f"{VARIABLES[own]['name']} has the wrong length")
            close(["list", own])
    if tokens:
        reject("the line goes on")
    at += 1


def read(items: list[Any]) -> None:
    global at
    for kind, own, *loop in items:
        if kind == "line":
            read_line(own)
        elif kind == "one of":
            marked = [it for it in own if it[0][1] == line().split(" ")[0]]
            read_line(marked[0] if marked else reject("no such kind of line"))
        elif kind == "times":
            for _ in range(size(loop[0])):
                read(loop[1])
            close(["loop", own])
        else:
            while at < len(lines) if loop[0] is None else line() != loop[0]:
                read(loop[1])
            at += loop[0] is not None
            close(["loop", own])


read(FORMAT["items"])
if at < len(lines) or after_last:
    reject("expected the end of the input, after a line break")
sys.exit(42)
