#!/usr/bin/env python3
"""Stands in where the problem has no validator. It exits 42 for any UTF-8 text that ends with a line break."""

import sys

text = sys.stdin.buffer.read().decode("utf-8", "replace")
sys.exit(42 if text.endswith("\n") and all(it in "\n\t" or (it >= " " and it != "\ufffd") for it in text) else 43)
