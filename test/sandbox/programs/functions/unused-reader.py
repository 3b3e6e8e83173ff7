import sys
input = sys.stdin.readline


def solution(n):
    print("debug", n)
    return 2 * n
