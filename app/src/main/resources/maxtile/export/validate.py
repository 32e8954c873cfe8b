#!/usr/bin/env python3
"""Exits with 42 if standard input is a board in exactly the problem's format, and with 43 if it is not."""

import sys

SIZES = {str(size) for size in range(1, 21)}
TILES = {str(2 ** exponent) for exponent in range(1, 11)}


def is_valid(text: str) -> bool:
    size, *lines = text.split("\n")
    if size not in SIZES or len(lines) != int(size) + 1 or lines.pop() != "":
        return False
    rows = [line.split(" ") for line in lines]
    tiles = {cell for row in rows for cell in row} - {"0"}
    return all(len(row) == len(rows) for row in rows) and bool(tiles) and tiles <= TILES


sys.exit(42 if is_valid(sys.stdin.buffer.read().decode("latin-1")) else 43)
