#!/usr/bin/env python3
"""Exits 42 for an answer of the shape that all had when they were exported. Loosen SHAPE if a new one differs."""

import json
import re
import sys

# A count is null where it varies. "bytes" lists all that may occur, where a token is more than a whole number.
SHAPE = json.loads("""{}""")


def fits(line: bytes) -> bool:
    tokens = line.split()
    if SHAPE["single_spaces"] and (not tokens or b" ".join(tokens) != line):
        return False
    if SHAPE["tokens_a_line"] not in (None, len(tokens)):
        return False
    if SHAPE["bytes"] is None:
        return all(re.fullmatch(rb"0|-?[1-9][0-9]*", token) for token in tokens)
    return set(b"".join(tokens)) <= set(SHAPE["bytes"])


*lines, rest = sys.stdin.buffer.read().split(b"\n")
sys.exit(42 if not rest and SHAPE["lines"] in (None, len(lines)) and all(map(fits, lines)) else 43)
