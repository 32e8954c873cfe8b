"""Runs a Python program, and copies its grids and lines as it goes. Recorder.java gives the format."""

import os
import sys
import threading
from collections import deque
from types import CodeType, FrameType
from typing import Any, Callable, Dict, List, Optional, Set

SEQUENCES = (list, tuple, deque)
SCALARS = {int, bool, str, float, type(None)}
MOST_BYTES = 24 << 20
MOST_STACKED = 12
DEEPEST_FIELD = 2


class Enough(BaseException):
    """Ends the program when the recording is full."""


class Recorder:
    def __init__(self, path: str, size: int, events: int, save: Callable[[str], object]) -> None:
        self.path = path
        self.size = size
        self.cells = size * size
        self.events_left = events
        self.bytes_left = MOST_BYTES
        self.save = save
        self.records: List[str] = []
        self.copies: Dict[str, Any] = {}
        self.names: Dict[CodeType, str] = {}
        self.gridless: Set[type] = set(SCALARS)

    def run(self, source: str) -> None:
        code = compile(source, self.path, "exec")
        threading.settrace(self.trace)
        sys.settrace(self.trace)
        try:
            exec(code, {"__name__": "__main__", "__file__": self.path})
        except (SystemExit, Enough):
            pass
        finally:
            sys.settrace(None)
            for thread in threading.enumerate():
                if thread is not threading.current_thread() and not thread.daemon:
                    thread.join()
            if self.events_left > 0:
                self.save("".join(self.records) + "e\n")

    def trace(self, frame: FrameType, event: str, result: Any) -> Any:
        code = frame.f_code
        if code.co_filename != self.path or code.co_name == "<genexpr>":
            return None
        if event == "call" and code.co_name == "<listcomp>":
            # Only its result matters, which may be a whole board.
            frame.f_trace_lines = False
        function = self.names.get(code) or self.name(code)
        variables, shared, gridless = frame.f_locals, frame.f_globals, self.gridless
        if variables is not shared:
            for name, value in variables.items():
                if type(value) not in gridless:
                    self.look(function + ":" + name, value, 0)
        for name in code.co_names:
            value = shared.get(name)
            if type(value) not in gridless:
                self.look(name, value, 0)
        if event == "line":
            self.add(f"l {frame.f_lineno}\n")
        elif event == "call":
            self.add(f"c {function}\n")
        elif event == "return":
            self.look("return", result, 0)
            self.add("r\n")
        return self.trace

    def name(self, code: CodeType) -> str:
        self.names[code] = f"{code.co_name}@{code.co_firstlineno}.{len(code.co_code)}".replace(" ", "")
        return self.names[code]

    def add(self, event: str) -> None:
        self.records.append(event)
        self.events_left -= 1
        if self.events_left <= 0 or self.bytes_left <= 0:
            self.events_left = 0
            self.save("".join(self.records))
            raise Enough

    def look(self, place: str, value: Any, depth: int) -> None:
        if isinstance(value, SEQUENCES):
            self.look_at_sequence(place, value, depth)
        elif type(value).__name__ == "ndarray":
            self.look(place, value.tolist(), depth)
        elif isinstance(value, dict):
            key = next(iter(value), None)
            if type(key) is tuple and len(key) == 2 and type(key[0]) is int:
                side = range(self.size + 2)
                self.look(place, [[value.get((row, column), 0) for column in side] for row in side], depth)
        elif type(value).__module__ != "__main__":
            self.gridless.add(type(value))
        elif depth < DEEPEST_FIELD:
            names: Any = getattr(value, "__dict__", None) or getattr(value, "__slots__", ())
            for name in names:
                field = getattr(value, name, None)
                if type(field) not in SCALARS:
                    self.look(place + "." + name, field, depth + 1)

    def look_at_sequence(self, place: str, value: Any, depth: int) -> None:
        if not value or (type(value[0]) is int and len(value) < self.cells) or same(self.copies.get(place), value):
            return
        first = value[0]
        side = self.size + 2
        if type(first) is int:
            self.keep(place, [list(value)[:side * side]], type(value)(value) if type(value) in SEQUENCES else None)
        elif len(value) >= self.size and is_grid(value, side):
            rows = [list(row)[:side] for row in list(value)[:side]]
            self.keep(place, rows, [row if type(first) is list else tuple(row) for row in rows])
        elif len(value) <= MOST_STACKED and depth < DEEPEST_FIELD and type(value) is not deque:
            for index, item in enumerate(value):
                # A list is a stack of boards. A tuple is a board with its depth or its score.
                if type(item) not in SCALARS:
                    self.look(f"{place}[{index}]" if type(value) is list else place, item, depth + 1)

    def keep(self, place: str, rows: List[List[Any]], copy: Any) -> None:
        self.copies[place] = copy
        record = "g " + place + " " + "/".join([" ".join(map(tile, row)) for row in rows]) + "\n"
        if self.copies.get(" " + place) != record:
            self.copies[" " + place] = record
            self.bytes_left -= len(record)
            self.records.append(record)


def same(copy: Any, value: Any) -> bool:
    try:
        return bool(copy == value)
    except ValueError:  # NumPy rows refuse to be compared as a whole.
        return False


def is_grid(value: Any, side: int) -> bool:
    for index, row in enumerate(value):
        if index == side:
            break
        if not isinstance(row, SEQUENCES) or (row and number(row[0]) is None):
            return False
    return True


def number(cell: Any) -> Optional[int]:
    """A cell may be a number, or a pair of it and a flag."""
    if isinstance(cell, SEQUENCES) and len(cell) == 2 and type(cell[1]) is bool:
        cell = cell[0]
    return int(cell) if type(cell) is int or (type(cell) is float and cell.is_integer()) else None


def tile(cell: Any) -> str:
    return str(cell if type(cell) is int else number(cell) or 0)


def main() -> None:
    def save(recording: str) -> None:
        with open(trace_path, "w", encoding="utf-8", newline="") as file:
            file.write(recording)

    trace_path = os.path.abspath("maxtile.trace")
    path = os.path.abspath(sys.argv.pop())
    with open(path, encoding="utf-8") as file:
        source = file.read()
    Recorder(path, int(os.environ["MAXTILE_SIZE"]), int(os.environ["MAXTILE_EVENTS"]), save).run(source)


if __name__ == "__main__":
    main()
