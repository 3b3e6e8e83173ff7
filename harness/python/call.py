"""Calls the function in solution.py that the command line names, as LeetCode and Programmers do.

Standard input holds one JSON value for each argument.
"""
import json
import sys

# LeetCode imports these for every solution, so many solutions leave them out.
PRELUDE = """
import bisect, collections, copy, functools, heapq, itertools, math, operator, re, string, sys
from string import ascii_letters, ascii_lowercase, ascii_uppercase, digits
from copy import deepcopy
from typing import *
from collections import *
from functools import *
from itertools import *
from heapq import *
from bisect import *
from math import *
del pow  # math.pow would hide the built-in one, which takes a modulus.
"""
NAMES = {"__name__": "solution"}
exec(PRELUDE, NAMES)


def read_arguments():
    text = sys.stdin.read().strip()
    while text:
        value, end = json.JSONDecoder().raw_decode(text)
        yield value
        text = text[end:].lstrip()


def call(code, name):
    arguments = list(read_arguments())
    # These judges ignore what a function prints.
    output = sys.stdout
    sys.stdout = sys.stderr
    sys.setrecursionlimit(100000)
    exec(code, NAMES)
    is_method = hasattr(NAMES.get("Solution"), name)
    function = getattr(NAMES["Solution"](), name) if is_method else NAMES[name]
    print(function(*arguments), file=output)


if __name__ == "__main__":
    with open("solution.py", "rb") as source:
        call(compile(source.read(), "solution.py", "exec"), sys.argv[1])
