"""Runs a Python program on one board after another, each time in a fork of an interpreter that has already started.

Hosts.java gives the protocol.
"""

import binascii
import os
import resource
import sys

# Most programs import these, and cannot tell that they are loaded already.
import collections  # noqa: F401
import copy  # noqa: F401

MOST_OUTPUT_BYTES = 8192


def serve() -> None:
    """Returns in each child, which has a folder and standard streams of its own."""
    for number, board in enumerate(sys.stdin.buffer):
        folder = os.path.abspath(f"fork-{os.getpid()}-{number}")
        os.makedirs(folder + "/work")
        with open(folder + "/in", "wb") as file:
            file.write(binascii.a2b_base64(board))
        if os.fork() == 0:
            os.chdir(folder + "/work")
            os.dup2(os.open("../in", os.O_RDONLY), 0)
            os.dup2(os.open("../out", os.O_WRONLY | os.O_CREAT | os.O_APPEND), 1)
            resource.setrlimit(resource.RLIMIT_FSIZE, (MOST_OUTPUT_BYTES, MOST_OUTPUT_BYTES))
            return
        failed = os.wait()[1] != 0
        with open(folder + "/out", "rb") as output:
            printed = output.read()
        os.write(1, b"!\n" if failed or len(printed) >= MOST_OUTPUT_BYTES else binascii.b2a_base64(printed))
    os._exit(0)


def main() -> None:
    del sys.argv[0]
    with open(sys.argv[0], encoding="utf-8") as file:
        code = compile(file.read(), sys.argv[0], "exec")
    serve()
    sys.stdin = open(0, encoding="utf-8", closefd=False)
    sys.stdout = open(1, "w", encoding="utf-8", closefd=False)
    program = type(sys)("__main__")
    program.__file__ = os.path.abspath(sys.argv[0])
    sys.modules.update(host=sys.modules["__main__"], __main__=program)
    exec(code, vars(program))


main()
