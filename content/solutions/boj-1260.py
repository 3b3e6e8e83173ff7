import sys
from collections import deque

input = sys.stdin.readline
# The recursion can go 1000 nodes deep.
# 재귀 깊이가 1000까지 갈 수 있다.
sys.setrecursionlimit(2000)

n, m, start = map(int, input().split())
neighbours = [[] for _ in range(n + 1)]
for _ in range(m):
    u, v = map(int, input().split())
    neighbours[u].append(v)
    neighbours[v].append(u)
# Both searches take the smallest neighbour first.
# 두 탐색 모두 번호가 작은 이웃부터 방문한다.
for nodes in neighbours:
    nodes.sort()


def dfs(u, seen, order):
    seen.add(u)
    order.append(u)
    for v in neighbours[u]:
        if v not in seen:
            dfs(v, seen, order)
    return order


def bfs(start):
    seen = {start}
    order = []
    queue = deque([start])
    while queue:
        u = queue.popleft()
        order.append(u)
        for v in neighbours[u]:
            if v not in seen:
                seen.add(v)
                queue.append(v)
    return order


print(*dfs(start, set(), []))
print(*bfs(start))
