"""Runs a program in Pyodide, and then puts back whatever a fresh process would not have inherited."""

import builtins
import io
import json
import linecache
import os
import sys
import threading
import traceback
from typing import Any, Dict, Optional

NAME = "main.py"
BOARD = "/tmp/board"
DEEPEST_RECURSION = 2000


class Flooded(BaseException):
    """Ends a program that prints too much."""


class Printed(io.RawIOBase):
    def __init__(self, most: int) -> None:
        self.kept = bytearray()
        self.most = most

    def writable(self) -> bool:
        return True

    def write(self, data: Any) -> int:
        if len(self.kept) > self.most:
            raise Flooded
        self.kept += data
        return len(data)


def run(source: str, board: Optional[str], most_output: int) -> str:
    """With no board it only compiles."""
    output = Printed(most_output)
    outcome: Dict[str, Any] = {"ending": "EXITED", "code": 0, "errors": ""}
    kept = [(vars(module), dict(vars(module))) for module in (builtins, sys, os, threading)]
    depth = sys.getrecursionlimit()
    linecache.cache[NAME] = (len(source), None, source.splitlines(True), NAME)
    try:
        code = compile(source, NAME, "exec")
        if board is not None:
            pretend(board, output)
            try:
                exec(code, {"__name__": "__main__", "__file__": NAME})
            finally:
                if not sys.stdout.closed:
                    sys.stdout.flush()
    except SystemExit as leaving:
        outcome["code"] = leaving.code if isinstance(leaving.code, int) else int(leaving.code is not None)
    except Flooded:
        outcome["ending"] = "FLOODED"
    except BaseException as error:
        frames = error.__traceback__ and error.__traceback__.tb_next
        outcome.update(code=1, errors="".join(traceback.format_exception(type(error), error, frames)))
    finally:
        output.most = sys.maxsize
        for names, before in kept:
            names.update(before)
        sys.setrecursionlimit(depth)
    return json.dumps({**outcome, "output": output.kept.decode(errors="replace")})


def pretend(board: str, output: Printed) -> None:
    """Gives the program its streams, files that keep nothing, and threads that run as they are started."""
    real_open = open
    real_limit = sys.setrecursionlimit
    with open(BOARD, "w") as file:
        file.write(board)
    with open(BOARD) as file:
        os.dup2(file.fileno(), 0)

    def open_file(name: Any, mode: str = "r", *rest: Any, **named: Any) -> Any:
        if name in (1, "/dev/stdout"):
            return printed.buffer if "b" in mode else printed
        if "w" in mode or "a" in mode:
            name = os.devnull
        return real_open(BOARD if name in (0, "/dev/stdin") else name, mode, *rest, **named)

    class InlineThread(threading.Thread):
        def start(self) -> None:
            self.run()

        def join(self, timeout: Optional[float] = None) -> None:
            pass

    sys.stdin = open(0, closefd=False)
    printed = io.TextIOWrapper(io.BufferedWriter(output), encoding="utf-8")
    vars(sys).update(stdin=sys.stdin, __stdin__=sys.stdin, stdout=printed, __stdout__=printed)
    vars(sys).update(setrecursionlimit=lambda depth: real_limit(min(depth, DEEPEST_RECURSION)))
    sys.stderr = open(os.devnull, "w")
    vars(builtins).update(open=open_file)
    vars(os).update(write=lambda descriptor, data: output.write(data) if descriptor == 1 else len(data))
    vars(threading).update(Thread=InlineThread, stack_size=lambda size=0: 0)
