"""Runs the script that the command line names, times its lines, reports twice, and ends it.

src/sandbox/evidence.ts describes the report.
"""
import collections
import itertools
import json
import os
import signal
import sys
import threading
import time
import traceback

try:
    import resource
except ImportError:  # Windows
    resource = None

STOP_SECONDS = float(os.environ["NUMHOP_PROBE_MS"]) / 1000
STOP_MEGABYTES = float(os.environ["NUMHOP_PROBE_MEGABYTES"])
SEQUENCES = (list, tuple, collections.deque)
CONTAINERS = SEQUENCES + (set, dict)
END_ITEMS = 60000
MOST_CELLS = 1000000
TRACED_SECONDS = 0.06
HAS_TIMER = hasattr(signal, "setitimer")

seconds_on = collections.Counter()


def megabytes():
    unit = 2**20 if sys.platform == "darwin" else 2**10
    return resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / unit if resource else 0


def written(number):
    """A vast number is given by its size, as Python refuses to print one."""
    bits = number.bit_length()
    return str(number) if bits < 100 else "%s2^%d" % ("-" if number < 0 else "", bits - 1)


def describe(name, container):
    """Repeats and rows are looked for at the two ends of a long container, as that is slow."""
    facts = {"name": name, "type": type(container).__name__, "length": len(container)}
    items = list(itertools.islice(container, END_ITEMS))
    items += itertools.islice(container, max(END_ITEMS, len(container) - END_ITEMS), None)
    is_whole = len(items) == len(container)
    cells = sum(len(item) for item in items if isinstance(item, SEQUENCES))
    if cells and is_whole:
        facts["cells"] = cells
    if cells > MOST_CELLS:
        return facts
    rows = [tuple(item) if isinstance(item, SEQUENCES) else (item,) for item in items]
    numbers = [part for part in itertools.chain.from_iterable(rows) if type(part) is int]
    if len(numbers) == len(items) > 0 and set(map(type, container)) == {int}:
        numbers = container
    if numbers:
        facts.update(least=written(min(numbers)), most=written(max(numbers)))
    if isinstance(container, SEQUENCES):
        try:
            repeats = len(set(rows)) < len(rows)
            if repeats or is_whole:
                facts["repeats"] = repeats
        except TypeError:  # Rows that hold lists cannot be put in a set.
            pass
    return facts


def is_students(frame):
    return frame.f_code.co_filename == "solution.py"


def containers_in(frames):
    """The containers that the student's variables name, from the innermost call outwards."""
    found = {}
    for frame in frames[:100]:
        variables = dict(frame.f_locals)
        for name, value in getattr(variables.get("self"), "__dict__", {}).items():
            variables["self." + name] = value
        for name, value in itertools.chain(variables.items(), frame.f_globals.items()):
            if type(value).__module__ == "queue":
                value = getattr(value, "queue", None)
            if isinstance(value, CONTAINERS) and not name.startswith(("__", ".")):
                found.setdefault(name, value)
    return found


def students_frames(frame):
    frames = []
    while frame:
        if is_students(frame):
            frames.append(frame)
        frame = frame.f_back
    return frames


def report(frames, stopped_line):
    snapshot = {
        "line": stopped_line,
        "depth": len(frames),
        "samples": seconds_on,
        "containers": [describe(name, value) for name, value in containers_in(frames).items()],
    }
    sys.__stderr__.write("\nnumhop-probe %s\n" % json.dumps(snapshot))
    sys.__stderr__.flush()


class Tracer:
    """Times each line. That is slow, so the program first runs freely, until a report is nearly due."""

    def __init__(self):
        self.reports = 0
        self.line = 0
        self.since = 0
        self.traced = 0
        self.next_look = 0
        self.stop_seconds = STOP_SECONDS
        self.is_tracing = False

    def progress(self):
        """How far the program is on the way to its next report, which is due at 1."""
        used = max(time.process_time() / self.stop_seconds, (megabytes() - AT_START) / STOP_MEGABYTES)
        return used / ((self.reports + 1) / 2)

    def on_timer(self, signal_number, frame):
        frames = [] if self.is_tracing or self.progress() < 1 else students_frames(frame)
        if frames:
            self.is_tracing = True
            self.line = 0
            for student_frame in frames:
                student_frame.f_trace = self.on_line
            sys.settrace(self.on_call)

    def on_call(self, frame, event, argument):
        return self.on_line if is_students(frame) else None

    def on_line(self, frame, event, argument):
        if self.line:
            taken = time.process_time() - self.since
            seconds_on[self.line] += taken
            self.traced += taken
        if self.traced >= self.next_look:
            self.next_look = self.traced + 0.002
            progress = self.progress()
            if self.line and progress >= 1 and (self.traced >= TRACED_SECONDS or progress >= 1.5):
                self.report(frame)
        # After a return, the time belongs to the line that made the call.
        returns = event == "return" and frame.f_back and is_students(frame.f_back)
        self.line = (frame.f_back if returns else frame).f_lineno
        self.since = time.process_time()
        return self.on_line

    def report(self, frame):
        report(students_frames(frame), self.line)
        self.reports += 1
        if self.reports == 2:
            os._exit(0)
        # The second half starts now, however long tracing and reporting have taken.
        self.stop_seconds = time.process_time() + STOP_SECONDS / 2
        self.traced = self.next_look = 0
        if HAS_TIMER and threading.current_thread() is threading.main_thread():
            sys.settrace(None)
            self.is_tracing = False


AT_START = megabytes()
if resource and sys.platform == "linux":
    # One statement that asks for far too much then raises MemoryError, and shows its line.
    room = int(2 * STOP_MEGABYTES + 192) << 20
    resource.setrlimit(resource.RLIMIT_DATA, (room, room))
    # A thread's stack counts towards that limit, and programs that recurse ask for vast ones.
    threading.stack_size(32 << 20)
    threading.stack_size = lambda size=0: 0

del sys.argv[0]
with open(sys.argv[0], "rb") as file:
    code = compile(file.read(), sys.argv[0], "exec")
tracer = Tracer()
# A timer interrupts only the main thread, so other threads are traced from their start.
threading.settrace(tracer.on_call)
if HAS_TIMER:
    signal.signal(signal.SIGPROF, tracer.on_timer)
    signal.setitimer(signal.ITIMER_PROF, 0.004, 0.004)
else:
    sys.settrace(tracer.on_call)
try:
    exec(code, {"__name__": "__main__"})
except MemoryError as error:
    sys.settrace(None)
    stack = [(frame, line) for frame, line in traceback.walk_tb(error.__traceback__) if is_students(frame)]
    if stack:
        # Room is short, so no container is looked into.
        END_ITEMS = 0
        report([frame for frame, line in reversed(stack)], stack[-1][1])
    os._exit(0)
finally:
    # While Python shuts down, the timer's signal would kill it. Other threads may still be at work.
    if HAS_TIMER:
        signal.setitimer(signal.ITIMER_PROF, 0)
