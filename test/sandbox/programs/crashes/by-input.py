from collections import deque
def deeper(n): return deeper(n + 1)
kind = input()
if kind == "index": [][1]
if kind == "key": {}[7]
if kind == "empty": deque().popleft()
if kind == "inputEnded": input()
if kind == "notANumber": int("5 17")
if kind == "unpack": a, b = [1]
if kind == "null": None + 1
if kind == "undefinedName": visited
if kind == "noFile": open("in.txt")
if kind == "recursion": deeper(0)
