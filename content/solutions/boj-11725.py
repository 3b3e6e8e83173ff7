import sys
from collections import deque

input = sys.stdin.readline

n = int(input())
neighbours = [[] for _ in range(n + 1)]
for _ in range(n - 1):
    u, v = map(int, input().split())
    neighbours[u].append(v)
    neighbours[v].append(u)

# 0 means not seen yet. The root is marked as its own parent.
# 방문 전에는 0. 루트는 자기 자신을 부모로 적어 표시한다.
parent = [0] * (n + 1)
parent[1] = 1
queue = deque([1])
while queue:
    u = queue.popleft()
    for v in neighbours[u]:
        # Coming from the root, every new neighbour is a child.
        # 루트에서 내려가며 처음 만나는 이웃은 모두 자식이다.
        if parent[v] == 0:
            parent[v] = u
            queue.append(v)

print("\n".join(map(str, parent[2:])))
