"""Gives a class the names and the depth of recursion that LeetCode gives it."""

from __future__ import annotations

import builtins
import importlib
import sys
from typing import Any, Callable

import upsolve_harness

# Of two that have a name, the earlier one gives it. A module's own name outweighs them all.
MODULES = ("collections", "typing", "json", "sys", "io", "operator", "functools", "itertools", "statistics",
           "random", "math", "copy", "bisect", "heapq", "datetime", "re", "string")


def on_first_use(name: str) -> Callable[..., Any]:
    return lambda *values, **options: getattr(importlib.import_module("sortedcontainers"), name)(*values, **options)


names = vars(builtins)
modules = {name: importlib.import_module(name) for name in MODULES}
names.update(modules, array=importlib.import_module("array"))
names.update(ListNode=upsolve_harness.ListNode, TreeNode=upsolve_harness.TreeNode)
names.update({name: on_first_use(name) for name in ("SortedList", "SortedDict", "SortedSet")})
for module in modules.values():
    for name in getattr(module, "__all__", dir(module)):
        if not name.startswith("_"):
            names.setdefault(name, getattr(module, name))
sys.setrecursionlimit(550_000)
