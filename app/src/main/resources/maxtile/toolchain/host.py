"""Runs Python programs one after another, each in a fork of an interpreter that has already started.

Hosts.java gives the protocol.
"""

import atexit
import gc
import os
import resource
import signal
import sys
from types import CodeType
from typing import Optional

# Most programs import these, and cannot tell that they are loaded already.
import collections  # noqa: F401
import copy  # noqa: F401
import itertools  # noqa: F401

MOST_OUTPUT_BYTES = int(os.environ["MAXTILE_MOST_OUTPUT"])
MOST_MEMORY_BYTES = 2 << 30


def run(code: CodeType, output: int, millis: int) -> None:
    """In a fork, which it ends. Taking the interpreter apart would last longer than most runs."""
    os.dup2(os.open(os.environ["MAXTILE_INPUT"], os.O_RDONLY), 0)
    os.dup2(output, 1)
    resource.setrlimit(resource.RLIMIT_CORE, (0, 0))
    resource.setrlimit(resource.RLIMIT_FSIZE, (MOST_OUTPUT_BYTES, MOST_OUTPUT_BYTES))
    if sys.platform == "linux":
        resource.setrlimit(resource.RLIMIT_DATA, (MOST_MEMORY_BYTES, MOST_MEMORY_BYTES))
    signal.setitimer(signal.ITIMER_PROF, millis / 1000)
    program = type(sys)("__main__")
    program.__file__ = os.path.abspath(code.co_filename)
    sys.modules.update(host=sys.modules["__main__"], __main__=program)
    sys.argv = [code.co_filename]
    try:
        exec(code, vars(program))
    except SystemExit as leaving:
        if leaving.code:
            raise
    if "threading" in sys.modules:
        sys.modules["threading"]._shutdown()
    atexit._run_exitfuncs()
    if not sys.stdout.closed:
        sys.stdout.flush()
    vars(program).clear()
    os._exit(0)


def answer(code: CodeType, millis: int) -> str:
    reading, writing = os.pipe()
    child = os.fork()
    if child == 0:
        try:
            run(code, writing, millis)
        finally:
            os._exit(1)
    os.close(writing)
    with open(reading, "rb") as output:
        printed = output.read(MOST_OUTPUT_BYTES)
    if len(printed) == MOST_OUTPUT_BYTES:
        os.kill(child, signal.SIGKILL)
    _, status, used = os.wait4(child, 0)
    stopped = os.WIFSIGNALED(status) and os.WTERMSIG(status) == signal.SIGPROF
    ending = "stopped" if stopped else "failed" if status or len(printed) == MOST_OUTPUT_BYTES else "ok"
    return f"{ending} {int(1000 * (used.ru_utime + used.ru_stime))} {printed.hex()}"


def compiled(source: bytes, name: str) -> Optional[CodeType]:
    try:
        code: CodeType = compile(source, name, "exec", dont_inherit=True)
        return code
    except (SyntaxError, ValueError, RecursionError):
        return None


def serve() -> None:
    """The standard streams are left untouched for the programs, so this uses descriptors alone."""
    last, code = b"", None
    gc.freeze()
    for request in iter(lambda: os.read(0, 4096), b""):
        _, millis, name = request.decode().split()
        with open(name, "rb") as file:
            source = file.read()
        if source != last:
            last, code = source, compiled(source, name)
        os.write(1, f"{answer(code, int(millis)) if code else 'failed 0 '}\n".encode())


serve()
