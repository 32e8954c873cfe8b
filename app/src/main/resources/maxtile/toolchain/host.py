"""Runs Python programs one after another, each in a fork of an interpreter that has already started.

Hosts.java gives the protocol. With the argument "drafts", a fork goes on to the next run, since forking takes longer
than a draft's run does. What a run leaves in a library's state is then kept, so no verdict may rest on it.
With "unforked", which is for Windows, this process makes those runs itself, and ends with the first that it stops.
"""

import atexit
import functools
import gc
import os
import signal
import sys
import _thread
import time
from types import CodeType

# Most programs import these, and cannot tell that they are loaded already.
import collections  # noqa: F401
import copy  # noqa: F401
import itertools  # noqa: F401

MOST_OUTPUT_BYTES = int(os.environ["MAXTILE_MOST_OUTPUT"])
MOST_MEMORY_BYTES = 2 << 30
RECURSION_LIMIT = sys.getrecursionlimit()
FOR_DRAFTS = len(sys.argv) > 1
FORKS = sys.argv[1:] != ["unforked"]

# How a fork ends that owes no answer. A program's own exit is caught, or else means that it failed.
ANSWERED, DISMISSED = 101, 102

REQUESTS, ANSWERS = os.dup(0), os.dup(1)
NOWHERE = os.open(os.devnull, os.O_WRONLY)
OUTPUT = open("maxtile.output", "w+b", buffering=0)
if FORKS:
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
    OUTPUT.seek(0)
    printed = OUTPUT.read(MOST_OUTPUT_BYTES)
    OUTPUT.truncate(0)
    OUTPUT.seek(0)
    ending = "failed" if len(printed) == MOST_OUTPUT_BYTES else ending
    os.write(ANSWERS, f"{ending} {int(1000 * seconds)} {printed.hex()}\n".encode())


class Watchdog:
    """Stands in for the timer's signal, where there is no fork."""

    deadline = 0.0

    @staticmethod
    def watch() -> None:
        while True:
            time.sleep(0.01)
            if Watchdog.deadline and time.process_time() > Watchdog.deadline:
                answer("stopped", 0)
                os._exit(0)


def set_timer(seconds: float) -> None:
    if FORKS:
        signal.setitimer(signal.ITIMER_PROF, seconds)
    else:
        # Windows counts processor time in steps of 16 ms.
        Watchdog.deadline = seconds and time.process_time() + seconds + 0.02


def limit_fork() -> None:
    import resource
    resource.setrlimit(resource.RLIMIT_CORE, (0, 0))
    resource.setrlimit(resource.RLIMIT_FSIZE, (MOST_OUTPUT_BYTES, MOST_OUTPUT_BYTES))
    if sys.platform == "linux":
        resource.setrlimit(resource.RLIMIT_DATA, (MOST_MEMORY_BYTES, MOST_MEMORY_BYTES))


def serve() -> int:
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
        set_timer(int(millis) / 1000)
        ending = "ok" if succeeds(source, name) else "failed"
        set_timer(0)
        seconds = time.process_time() - start
        if ending == "failed":
            # What it still holds would otherwise reach the next run's output.
            os.dup2(NOWHERE, 1)
            open_streams()
        answer(ending, seconds)
        if FORKS and (not FOR_DRAFTS or b"threading" in source):
            return ANSWERED
    return DISMISSED


def main() -> None:
    sys.modules["host"] = sys.modules["__main__"]
    gc.freeze()
    if not FORKS:
        _thread.start_new_thread(Watchdog.watch, ())
        serve()
    while FORKS:
        child = os.fork()
        if child == 0:
            status = 1
            try:
                limit_fork()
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
