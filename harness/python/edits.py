"""Runs edit0.py, edit1.py and so on in one interpreter, which is much quicker than starting one for each.

This only sorts out the edits that fail. One that passes is judged afterwards, like any program.
The arguments are the number of edits, the milliseconds for each, and the function to call, if any.
src/sandbox/languages/sharing.ts describes the output.
"""
import base64
import io
import os
import signal
import sys
import threading
import time

import numhop_call

MOST_OUTPUT_BYTES = 1 << 20


class TimeIsUp(BaseException):
    pass


class Output(io.BytesIO):
    def close(self):
        """It is still to be read, even if the program closes standard output."""


def stop(signal_number, frame):
    raise TimeIsUp


def run(file, seconds, function):
    """Returns how the edit ended."""
    try:
        signal.setitimer(signal.ITIMER_PROF, seconds)
        signal.setitimer(signal.ITIMER_REAL, 20 * seconds)
        try:
            if function:
                numhop_call.call(file, function)
            else:
                with open(file, "rb") as source:
                    exec(compile(source.read(), file, "exec"), {"__name__": "__main__"})
        except SystemExit as ending:
            if ending.code:
                return "crashed"
        for thread in threading.enumerate():
            if thread is not threading.current_thread():
                thread.join()
        return "finished"
    except TimeIsUp:
        return "timed-out"
    except Exception:
        return "crashed"
    finally:
        signal.setitimer(signal.ITIMER_PROF, 0)
        signal.setitimer(signal.ITIMER_REAL, 0)


def main(count, ms, function=None):
    results = os.dup(1)
    os.dup2(2, 1)
    signal.signal(signal.SIGPROF, stop)
    signal.signal(signal.SIGALRM, stop)
    for at in range(int(count)):
        # The last edit may have read the input to its end, or closed it.
        os.dup2(os.open("input.txt", os.O_RDONLY) or os.dup(0), 0)
        sys.stdin = open(0, closefd=False)
        output = Output()
        sys.stdout = text = io.TextIOWrapper(output)
        sys.setrecursionlimit(1000)
        began = time.process_time()
        ending = run("edit%d.py" % at, float(ms) / 1000, function)
        microseconds = (time.process_time() - began) * 1e6
        text.flush()
        printed = output.getvalue() if ending == "finished" else b""
        if len(printed) > MOST_OUTPUT_BYTES:
            break
        os.write(results, b"%s %d %s\n" % (ending.encode(), microseconds, base64.b64encode(printed)))
        if threading.active_count() > 1:
            break
    os._exit(0)


main(*sys.argv[1:])
