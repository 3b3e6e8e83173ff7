import sys
from collections import deque

# There may be 500000 lines, and this reads them much faster.
# 입력이 50만 줄에 가까울 수 있어 빠른 입력을 쓴다.
input = sys.stdin.readline

n, m = map(int, input().split())
neighbours = [[] for _ in range(n + 1)]
for _ in range(m):
    u, v = map(int, input().split())
    neighbours[u].append(v)
    neighbours[v].append(u)

seen = [False] * (n + 1)
components = 0
for start in range(1, n + 1):
    if seen[start]:
        continue
    # No search has come here, so this is a new component.
    # 지금까지의 탐색이 닿지 않았으니 새 연결 요소다.
    components += 1
    seen[start] = True
    queue = deque([start])
    while queue:
        for v in neighbours[queue.popleft()]:
            if not seen[v]:
                seen[v] = True
                queue.append(v)

print(components)
