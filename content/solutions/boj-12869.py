from collections import deque
from itertools import permutations

n = int(input())
# A missing enemy is one with no health.
# 없는 적은 체력이 0인 적으로 본다.
start = tuple(map(int, input().split())) + (0,) * (3 - n)

dist = {start: 0}
queue = deque([start])
while queue:
    state = queue.popleft()
    a, b, c = state
    for x, y, z in permutations((9, 3, 1)):
        # Health stops at 0, which keeps the states few.
        # 체력을 0에서 멈추면 상태의 수가 적어진다.
        after = (max(a - x, 0), max(b - y, 0), max(c - z, 0))
        if after not in dist:
            dist[after] = dist[state] + 1
            queue.append(after)

print(dist[(0, 0, 0)])
