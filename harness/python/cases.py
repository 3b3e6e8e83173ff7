"""Runs many cases, each in a new process, without starting Python for each.

This process never runs a student's code. It forks a copy of itself for each case, so every case
starts from the same untouched interpreter. In the sandbox, the copy first gives up the right to fork.

A line of input.txt is a case: a script, and its input in Base64. The arguments are the CPU
milliseconds for one case, those after which no further case is started, and the function to call,
if any. src/sandbox/languages/sharing.ts describes the output.
"""
import atexit
import binascii
import ctypes
import fcntl
import gc
import os
import sys
import _signal

# What most solutions import is loaded once, here.
import collections, heapq, itertools, math

MOST_OUTPUT_BYTES = 1 << 20
# input.txt links to this descriptor.
INPUT_COPY = 63
PR_SET_DUMPABLE = 4
PR_SET_SECCOMP = 22
SECCOMP_MODE_FILTER = 2

SECONDS_FOR_ONE = float(sys.argv[1]) / 1000
SECONDS_FOR_ALL = float(sys.argv[2]) / 1000
FUNCTION = sys.argv[3] if len(sys.argv) > 3 else None
FILTER_PATH = os.environ.pop("NUMHOP_CASE_FILTER", None)
LIBC = ctypes.CDLL(None)


class Filter(ctypes.Structure):
    _fields_ = [("length", ctypes.c_ushort), ("instructions", ctypes.c_char_p)]


def prctl(*arguments):
    if LIBC.prctl(*map(ctypes.c_ulong, arguments)) != 0:
        os._exit(125)


def read_filter():
    with open(FILTER_PATH, "rb") as file:
        instructions = file.read()
    return Filter(len(instructions) // 8, instructions)


def input_file(data):
    """The input as a regular file that cannot be changed, as judges give it."""
    file = os.memfd_create("input", os.MFD_ALLOW_SEALING)
    os.pwrite(file, data, 0)
    fcntl.fcntl(file, fcntl.F_ADD_SEALS, fcntl.F_SEAL_WRITE | fcntl.F_SEAL_GROW | fcntl.F_SEAL_SHRINK)
    return file


def become_case(code, stdin, stdout):
    """Runs in the new process, and returns its exit code."""
    os.dup2(stdin, 0)
    os.dup2(stdout, 1)
    os.dup2(os.open(os.devnull, os.O_WRONLY), 2)
    os.dup2(0, INPUT_COPY)
    os.closerange(3, INPUT_COPY)
    if FILTER:
        prctl(PR_SET_SECCOMP, SECCOMP_MODE_FILTER, ctypes.addressof(FILTER))
    prctl(PR_SET_DUMPABLE, 1)
    _signal.setitimer(_signal.ITIMER_PROF, SECONDS_FOR_ONE)
    stdout = sys.stdout
    try:
        if FUNCTION:
            numhop_call.call(code, FUNCTION)
        else:
            exec(code, {"__name__": "__main__"})
    except SystemExit as ending:
        if ending.code not in (None, 0):
            return 1
    # This is what Python does as it exits, without the slow freeing of every object.
    if "threading" in sys.modules:
        sys.modules["threading"]._shutdown()
    atexit._run_exitfuncs()
    for stream in (sys.stdout, stdout):
        if not stream.closed:
            stream.flush()
    return 0


def run(code, data):
    """Returns how the case ended, its CPU seconds, and what it printed."""
    stdin = input_file(data)
    reading, writing = os.pipe()
    child = os.fork()
    if child == 0:
        exit_code = 1
        try:
            exit_code = become_case(code, stdin, writing)
        finally:
            os._exit(exit_code)
    os.close(stdin)
    os.close(writing)
    with open(reading, "rb") as pipe:
        printed = pipe.read(MOST_OUTPUT_BYTES + 1)
    if len(printed) > MOST_OUTPUT_BYTES:
        # numhop runs a case that has no result again, alone.
        os._exit(1)
    _, status, used = os.wait4(child, 0)
    seconds = used.ru_utime + used.ru_stime
    if status == 0:
        return b"finished", seconds, printed
    was_stopped = os.WIFSIGNALED(status) and os.WTERMSIG(status) == _signal.SIGPROF
    return b"timed-out" if was_stopped else b"crashed", seconds, b""


def compiled(script):
    with open(script, "rb") as file:
        try:
            return compile(file.read(), script, "exec")
        except SyntaxError:
            return "raise SyntaxError"


def main():
    codes = {}
    spent = 0
    with open("input.txt", "rb") as cases:
        for line in cases:
            script, data = line.split(b" ")
            if script not in codes:
                codes[script] = compiled(script.decode())
            ending, seconds, printed = run(codes[script], binascii.a2b_base64(data))
            os.write(1, b"%s %d %s" % (ending, seconds * 1e6, binascii.b2a_base64(printed)))
            spent += seconds
            if spent > SECONDS_FOR_ALL:
                break


# A case runs as the same user. This keeps it out of this process's memory and descriptors.
prctl(PR_SET_DUMPABLE, 0)
FILTER = FILTER_PATH and read_filter()
if FUNCTION:
    import numhop_call
# Otherwise a case's garbage collector would copy every page of what is loaded by now.
gc.freeze()
main()
