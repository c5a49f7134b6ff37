"""Gives a `class Solution` the names that LeetCode imports for it."""

import builtins
import importlib

for name in ("typing", "collections", "itertools", "functools", "heapq", "bisect", "math", "string", "re"):
    module = importlib.import_module(name)
    offered = {it: getattr(module, it) for it in getattr(module, "__all__", dir(module)) if not it.startswith("_")}
    for known, value in {name: module, **(offered if name != "re" else {})}.items():
        vars(builtins).setdefault(known, value)
