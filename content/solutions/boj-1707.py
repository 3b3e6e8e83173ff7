import sys
from collections import deque

input = sys.stdin.readline


def read_graph():
    n, m = map(int, input().split())
    neighbours = [[] for _ in range(n + 1)]
    for _ in range(m):
        u, v = map(int, input().split())
        neighbours[u].append(v)
        neighbours[v].append(u)
    return neighbours


def can_paint(neighbours):
    # The colours are 1 and -1. 0 means not painted yet.
    # 두 색은 1과 -1이고, 칠하기 전에는 0이다.
    colour = [0] * len(neighbours)
    # The graph may be in pieces, so try every start.
    # 그래프가 나뉘어 있을 수 있으니 모든 정점에서 시작해 본다.
    for start in range(1, len(neighbours)):
        if colour[start] != 0:
            continue
        colour[start] = 1
        queue = deque([start])
        while queue:
            u = queue.popleft()
            for v in neighbours[u]:
                if colour[v] == colour[u]:
                    return False
                if colour[v] == 0:
                    colour[v] = -colour[u]
                    queue.append(v)
    return True


for _ in range(int(input())):
    print("YES" if can_paint(read_graph()) else "NO")
