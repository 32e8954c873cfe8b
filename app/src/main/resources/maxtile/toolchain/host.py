"""Runs Python programs one after another, each in a fork of an interpreter that has already started.

Hosts.java gives the protocol. With the argument "drafts", a fork goes on to the next run, since forking takes longer
than a draft's run does. What a run leaves in a library's state is then kept, so no verdict may rest on it.
"""

import atexit
import functools
import gc
import os
import resource
import signal
import sys
import time
from types import CodeType

# Most programs import these, and cannot tell that they are loaded already.
import collections  # noqa: F401
import copy  # noqa: F401
import itertools  # noqa: F401

MOST_OUTPUT_BYTES = int(os.environ["MAXTILE_MOST_OUTPUT"])
MOST_MEMORY_BYTES = 2 << 30
RECURSION_LIMIT = sys.getrecursionlimit()
FOR_DRAFTS = sys.argv[1:] == ["drafts"]

# How a fork ends that owes no answer. A program's own exit is caught, or else means that it failed.
ANSWERED, DISMISSED = 101, 102

REQUESTS, ANSWERS = os.dup(0), os.dup(1)
NOWHERE = os.open(os.devnull, os.O_WRONLY)
OUTPUT = open("maxtile.output", "w+b", buffering=0)
os.remove("maxtile.output")


@functools.lru_cache(maxsize=1)
def compiled(source: bytes, name: str) -> CodeType:
    code: CodeType = compile(source, name, "exec", dont_inherit=True)
    return code


def open_streams() -> None:
    sys.stdin = sys.__stdin__ = open(0, encoding="utf-8", closefd=False)
    sys.stdout = sys.__stdout__ = open(1, "w", encoding="utf-8", closefd=False)
    sys.setrecursionlimit(RECURSION_LIMIT)


def succeeds(source: bytes, name: str) -> bool:
    program = type(sys)("__main__")
    program.__file__ = os.path.abspath(name)
    sys.modules["__main__"] = program
    sys.argv = [name]
    try:
        try:
            exec(compiled(source, name), vars(program))
        except SystemExit as leaving:
            if leaving.code:
                raise
        if "threading" in sys.modules:
            sys.modules["threading"]._shutdown()
        atexit._run_exitfuncs()
        if not sys.stdout.closed:
            sys.stdout.flush()
        return True
    except BaseException:
        return False
    finally:
        vars(program).clear()


def answer(ending: str, seconds: float) -> None:
    printed = os.pread(OUTPUT.fileno(), MOST_OUTPUT_BYTES, 0)
    OUTPUT.truncate(0)
    os.lseek(OUTPUT.fileno(), 0, os.SEEK_SET)
    ending = "failed" if len(printed) == MOST_OUTPUT_BYTES else ending
    os.write(ANSWERS, f"{ending} {int(1000 * seconds)} {printed.hex()}\n".encode())


def serve() -> int:
    """In a fork. The timer's signal ends it."""
    resource.setrlimit(resource.RLIMIT_CORE, (0, 0))
    resource.setrlimit(resource.RLIMIT_FSIZE, (MOST_OUTPUT_BYTES, MOST_OUTPUT_BYTES))
    if sys.platform == "linux":
        resource.setrlimit(resource.RLIMIT_DATA, (MOST_MEMORY_BYTES, MOST_MEMORY_BYTES))
    for request in iter(lambda: os.read(REQUESTS, 4096), b""):
        _, millis, name = request.decode().split()
        with open(name, "rb") as file:
            source = file.read()
        os.dup2(OUTPUT.fileno(), 1)
        board = os.open(os.environ["MAXTILE_INPUT"], os.O_RDONLY)
        if board != 0:
            os.dup2(board, 0)
            os.close(board)
        open_streams()
        start = time.process_time()
        signal.setitimer(signal.ITIMER_PROF, int(millis) / 1000)
        ending = "ok" if succeeds(source, name) else "failed"
        signal.setitimer(signal.ITIMER_PROF, 0)
        seconds = time.process_time() - start
        if ending == "failed":
            # What it still holds would otherwise reach the next run's output.
            os.dup2(NOWHERE, 1)
            open_streams()
        answer(ending, seconds)
        if not FOR_DRAFTS or b"threading" in source:
            return ANSWERED
    return DISMISSED


def main() -> None:
    sys.modules["host"] = sys.modules["__main__"]
    gc.freeze()
    while True:
        child = os.fork()
        if child == 0:
            status = 1
            try:
                status = serve()
            finally:
                # Taking the interpreter apart would last longer than most runs.
                os._exit(status)
        _, status, used = os.wait4(child, 0)
        code = os.WEXITSTATUS(status) if os.WIFEXITED(status) else -os.WTERMSIG(status)
        if code == DISMISSED:
            return
        if code != ANSWERED:
            answer("ok" if code == 0 else "stopped" if code == -signal.SIGPROF else "failed",
                   used.ru_utime + used.ru_stime)


main()
