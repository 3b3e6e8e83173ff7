"""Prints "fresh" if it finds nothing of an earlier case, and then does what its input says."""
import collections
import os
import sys

action = open("input.txt").read()
print("stale" if hasattr(collections, "left") or os.path.exists("/tmp/left") else "fresh")
collections.left = True
if action == "file":
    open("/tmp/left", "w")
if action == "exit":
    sys.exit()
if action == "fork" and os.fork() == 0:
    os._exit(0)
if action == "memory file":
    os.memfd_create("a")
if action == "parent":
    open("/proc/%d/mem" % os.getppid(), "rb")
if action == "memory":
    kept = b"x" * (200 << 20)
if action == "flood":
    print("x" * (20 << 20))
while action == "loop":
    pass
